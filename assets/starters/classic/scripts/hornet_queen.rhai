// A boss to stomp while she rests. Each wound makes her quicker, and in her last phase she spits.
size(64, 48);

const title = words("The hornet queen");
const beaten = sends("queen_beaten");
const reach = 8; // How far she sees and dives, in cells
let phase = 1;

fn start() { set_health(3); set_ghostly(true); face(player.x); }
fn tick() { if state != "waiting" { show_health(title); } }

fn while_waiting() {
    if distance(player) < reach.cells { play("roar"); go("circling"); }
}

fn while_circling() {
    if entered { animate(); }
    face(player.x);
    fly_to(home_x + sin(timer * 60 * phase) * 5.cells, home_y, 8.cells);
    if phase == 3 && every(1) { shoot_at(player.x, player.y, 5.cells); }
    if timer > 3 { play("roar"); animate("active"); go("diving"); }
}

fn while_diving() {
    let aim = clamp(player.x, home_x - reach.cells, home_x + reach.cells);
    if entered { fly_to(aim, ground_below(aim, y) - height / 2, (4 + phase).cells); }
    if arrived { shake(3); play("pound"); animate("spent"); go("resting"); }
}

fn while_resting() { if timer > 3 - phase / 2 { go("circling"); } }

fn touch() { if state == "diving" { player.hurt(20); go("circling"); } }
fn hit() { stomp(); }
fn stomp() {
    if state == "resting" { wound(1); phase += 1; go("circling"); }
}
fn defeated() { send(beaten); add_score(1000); remove_for_good(); }
