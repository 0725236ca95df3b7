// A rule of the whole game that does little yet.
extends("game");

fn tick() {
    show("seconds", floor(timer));
}
