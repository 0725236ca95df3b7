// An object that does little yet. This first line is its help.
size(32, 32);

const speed = 2; // A property, which each object can have its own value of
let touches = 0;

fn start() {
    walk(speed.cells);
}

fn tick() {
    if blocked || at_edge {
        turn();
    }
}

fn touch() {
    touches += 1;
}
