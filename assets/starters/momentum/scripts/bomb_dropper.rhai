// Patrols its path, and drops a bomb when a player is below.
size(40, 32);

const reload = 2; // Seconds

fn start() {
    follow_path();
}

fn while_ready() {
    if abs(player.x - x) < 3.cells && player.y > y {
        spawn("bomb", x, y + height / 2);
        go("reloading");
    }
}

fn while_reloading() {
    if timer > reload { go("ready"); }
}

fn touch() { player.hurt(15); }
fn stomp() { wound(1); }
fn hit(damage) { wound(damage); }
