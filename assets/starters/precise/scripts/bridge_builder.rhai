// When its signal comes on, it lays a bridge to the right, out of copies of the tile that it stands on.
size(32, 32);

const needed = needs("bridge");
const length = whole(8); // Cells
const speed = 10; // Cells a second
let laid = 0;

fn while_waiting() {
    if is_on(needed) {
        animate("active");
        fly_to(home_x + length.cells, home_y, speed.cells);
        go("building");
    }
}

fn while_building() {
    if x < home_x + laid.cells { return; }
    laid += 1;
    let floor_y = home_y + height / 2 + 0.5.cells;
    copy_tile(home_x, floor_y, home_x + laid.cells, floor_y);
    effect("dust", home_x + laid.cells, floor_y);
    play("bump");
    if laid >= length { go("done"); }
}

fn while_done() {
    animate("idle");
}
