// A platform that sinks while it is stood on, and bobs up again.
size(96, 16);

const depth = 3; // Cells
const speed = 1.5; // Cells a second

fn start() {
    set_one_way(true);
    set_ghostly(true);
}

fn tick() {
    let is_loaded = false;
    for other in players {
        if other.is_riding { is_loaded = true; }
    }
    fly_to(home_x, if is_loaded { home_y + depth.cells } else { home_y }, speed.cells);
}
