// An ordinary enemy that bursts into gems when it is beaten.
extends("enemy");

const prize = whole(5); // The gems that it holds
const drops = "none";

fn defeated() {
    for gem in 0..prize {
        spawn("gem", x + (gem - (prize - 1) / 2) * width, y - random(0, 2.cells));
    }
}
