// Falls, fizzes for a moment, and bursts. The bomb dropper spawns it.
size(20, 20);

const blast = 1.5; // Cells

fn while_falling() {
    walk(0);
    if grounded { go("fizzing"); }
}

fn while_fizzing() {
    animate("active");
    if timer < 0.8 { return; }
    for other in players {
        if distance(other) < blast.cells { other.hurt(15); }
    }
    attack(x, y, blast.cells);
    effect("burst", x, y);
    play("defeat");
    remove();
}
