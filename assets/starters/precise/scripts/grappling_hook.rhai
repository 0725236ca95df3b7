// A move for a hero with the item "hook": in the air, hold Up and Jump to hook what is ahead and above, and hang from it.
extends("hero");

const reach = 12; // Cells
const pull = 18; // Cells a second
const rope = 3; // Cells that are left between the hook and the hero
let hook_x = 0;
let hook_y = 0;

fn while_free() {
    if !has("hook") || player.grounded || !player.holds("up") || !player.presses("jump") { return; }
    let length = ray(x, y, facing, -1, reach.cells);
    if length < reach.cells {
        hook_x = x + facing * length * cos(45);
        hook_y = y - length * sin(45);
        effect("hit", hook_x, hook_y);
        play("hit");
        go("hooked");
    }
}

fn while_hooked() {
    if player.is_down || !player.holds("jump") {
        player.refill();
        go("free");
        return;
    }
    line(x, y, hook_x, hook_y, "#ffee9f");
    player.animate("hang");
    player.launch(speed_over(hook_x - x), speed_over(hook_y + rope.cells - y));
}

// It slows down as the gap closes.
fn speed_over(gap) {
    clamp(gap * 12, -pull.cells, pull.cells)
}
