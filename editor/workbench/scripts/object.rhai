// An object that does little yet. This first line is its help.
size(32, 32);

const speed = 2; // Cells a second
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
