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
    for side in -1..2 { effect("burst", x + side * blast.cells / 2, y); }
    shake(2);
    play("break");
    remove();
}
