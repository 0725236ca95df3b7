// Patrols its path, and drops a bomb where a player below is about to be.
size(40, 32);

const reload = 2; // Seconds
const lead = 0.8; // Seconds by which it aims ahead of a player

fn start() {
    follow_path();
}

fn while_ready() {
    animate("idle");
    if abs(player.x + player.vx * lead - x) < 1.cells && player.y > y {
        spawn("bomb", x, y + height / 2);
        go("reloading");
    }
}

fn while_reloading() {
    animate("spent");
    if timer > reload { go("ready"); }
}

fn touch() { player.hurt(15); }
fn stomp() { wound(1); }
fn hit(damage) { wound(damage); }
