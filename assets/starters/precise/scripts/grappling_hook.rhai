// A move for the hero: hold Up and Jump in the air to hook what is ahead and above, and be pulled to it.
extends("hero");

const reach = 10; // Cells
const pull = 18; // Cells a second
let hook_x = 0;
let hook_y = 0;

fn while_free() {
    if !has("hook") || player.grounded || !player.holds("up") || !player.presses("jump") { return; }
    let length = ray(x, y, facing, -1, reach.cells);
    if length < reach.cells {
        hook_x = x + facing * length * cos(45);
        hook_y = y - length * sin(45);
        play("wall_jump");
        go("hooked");
    }
}

fn while_hooked() {
    let dx = hook_x - x;
    let dy = hook_y - y;
    let length = sqrt(dx * dx + dy * dy);
    if length < height || timer > 1 || !player.holds("jump") {
        player.refill();
        go("free");
        return;
    }
    line(x, y, hook_x, hook_y, "#ffee9f");
    player.animate("hang");
    player.launch(dx / length * pull.cells, dy / length * pull.cells);
}
