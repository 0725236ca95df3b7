// Paces to and fro, and charges at a player whom it sees. A wall dazes it.
size(48, 32);

const pace = 1.5; // Cells a second
const charge = 8; // Cells a second
const sight = 6; // Cells

fn start() {
    set_health(2);
    face(player.x);
}

fn while_pacing() {
    walk(pace.cells);
    if blocked || at_edge { turn(); }
    if sees(player, sight.cells) && abs(player.y - y) < height { go("stamping"); }
}

fn while_stamping() {
    if entered { stop(); face(player.x); animate("active"); }
    if every(0.15) { effect("dust", x - facing * width / 2, y + height / 2); }
    if timer > 0.6 { go("charging"); }
}

fn while_charging() {
    walk(charge.cells);
    if blocked { shake(2); play("pound"); }
    if blocked || at_edge || timer > 2 { go("dazed"); }
}

fn while_dazed() {
    if entered { stop(); animate("spent"); }
    if timer > 1.5 { animate(); turn(); go("pacing"); }
}

fn touch() { if state != "dazed" { player.hurt(20); } }
fn stomp() { hit(1); }
fn hit(damage) { wound(damage); go("dazed"); }
