// When its signal comes on, it lays a bridge to the right, out of copies of the tile that it stands on.
size(32, 32);

const needed = needs("bridge");
const length = whole(8); // Cells
let laid = 0;

fn while_waiting() {
    if is_on(needed) { animate("active"); go("building"); }
}

fn while_building() {
    if !every(0.1) { return; }
    laid += 1;
    let floor_y = y + height / 2 + 0.5.cells;
    copy_tile(x, floor_y, x + laid.cells, floor_y);
    effect("sparkle", x + laid.cells, floor_y);
    play("bump");
    if laid >= length { go("done"); }
}

fn while_done() {
    if timer < 0.5 { look_at(x + length.cells / 2, y); }
}
