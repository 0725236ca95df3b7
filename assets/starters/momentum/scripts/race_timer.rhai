// A rule of the whole game: a countdown from the signal "race" to the signal "finish", with a prize for beating it.
extends("game");

const limit = 12; // Seconds
const prize = 10; // Gems

fn while_waiting() {}

fn while_racing() {
    show("race", clock(limit - timer));
    if timer >= limit { end_with("Too slow!"); }
}

fn while_over() {}

fn signal(name) {
    if name == "race" && state == "waiting" {
        say("Race to the flag!");
        go("racing");
    } else if name == "finish" && state == "racing" {
        add_gems(prize);
        play("victory");
        end_with("You beat the clock!");
    }
}

fn end_with(message) {
    hide("race");
    say(message);
    go("over");
}
