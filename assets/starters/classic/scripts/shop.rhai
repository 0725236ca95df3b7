// A stall that sells a life for gems, a few times in the whole game.
size(64, 64);

const price = whole(15); // In gems
const stock = whole(3);

fn touch() {
    if !player.presses("up") { return; }
    if saved("lives sold", 0) >= stock {
        player.ask("Sold out!");
    } else {
        show("price", price);
        player.ask("Another life for {price}?", "Yes, please", "No, thanks");
    }
}

fn answer(choice) {
    hide("price");
    if choice != "Yes, please" { return; }
    if gems < price {
        say("Come back when you can pay.");
        return;
    }
    add_gems(-price);
    add_life();
    save("lives sold", saved("lives sold", 0) + 1);
}
