// A move for the hero that does little yet.
extends("hero");

fn action() {
    print("Action was pressed at " + player.x);
}
