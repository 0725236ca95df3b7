// Drops on whoever passes below, and then rises slowly. Its top can be ridden.
size(96, 96);

const fall = 24; // Cells a second
const rise = 4; // Cells a second

fn start() {
    set_solid(true);
}

fn while_waiting() {
    if abs(player.x - x) < width && player.y > y && sees(player, 12.cells) { go("shaking"); }
}

fn while_shaking() {
    animate("active");
    if timer > 0.3 { go("falling"); }
}

fn while_falling() {
    fly(0, min(timer * 4, 1) * fall.cells);
    if blocked {
        shake(2);
        play("thud");
        effect("dust", x, y + height / 2);
        go("rising");
    }
}

fn while_rising() {
    animate();
    if timer > 0.8 { fly_to(home_x, home_y, rise.cells); }
    if arrived { stop(); go("waiting"); }
}
