// A boss with phases. Each wound makes her quicker, and in her last phase she spits.
size(64, 48);

const title = words("The hornet queen");
const beaten = sends("queen beaten");
let phase = 1;

fn start() { set_health(3); set_ghostly(true); }
fn tick() { if state != "sleeping" { show_health(title); } }

fn while_sleeping() {
    if distance(player) < 7.cells { play("roar"); go("circling"); }
}

fn while_circling() {
    face(player.x);
    fly_to(home_x + sin(timer * 60 * phase) * 5.cells, home_y, 8.cells);
    if phase == 3 && every(1) { shoot_at(player.x, player.y, 5.cells); }
    if timer > 3 { go("diving"); }
}

fn while_diving() {
    if entered { fly_to(player.x, ground_below(player.x, y) - height / 2, (5 + phase).cells); }
    if arrived { shake(3); go("resting"); }
}

fn while_resting() {
    animate("spent");
    if timer > 2.5 - phase / 2 { animate(); go("circling"); }
}

fn touch() { if state == "diving" { player.hurt(20); } }
fn hit() { stomp(); }
fn stomp() {
    if state == "resting" { wound(1); phase += 1; animate(); go("circling"); }
}
fn defeated() { send(beaten); add_score(1000); remove_for_good(); }
