// Drifts through walls towards a player, and freezes while it is looked at.
size(40, 40);

const speed = 3; // Cells a second
const range = 14; // Cells from its home

fn start() {
    set_ghostly(true);
}

fn tick() {
    let is_watched = player.facing == sign(x - player.x);
    if abs(player.x - home_x) > range.cells || abs(player.y - home_y) > range.cells {
        animate();
        fly_to(home_x, home_y, speed.cells);
    } else if is_watched {
        animate("spent");
        stop();
    } else {
        animate();
        face(player.x);
        fly_to(player.x, player.y + sin(time * 180) * 1.cells, speed.cells);
    }
}

fn touch() {
    player.hurt(20);
}
