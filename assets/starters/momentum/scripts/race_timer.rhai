// A rule of the whole game: a countdown from the signal "race" to the signal "finish", with a prize for beating it.
extends("game");

const limit = 12; // Seconds
const prize = 10; // Gems

fn while_waiting() {}

fn while_racing() {
    show("race", clock(max(limit - timer, 0)));
    if timer >= limit { call_off("Too slow! Go back to try again."); }
}

fn while_won() {}

fn signal(name) {
    if name == "race" && state != "won" {
        say("Race to the flag!");
        go("racing");
    } else if name == "finish" && state == "racing" {
        add_gems(prize);
        play("victory");
        hide("race");
        say("You beat the clock!");
        go("won");
    }
}

fn died() {
    if state == "racing" { call_off("The race is off."); }
}

fn call_off(message) {
    hide("race");
    say(message);
    go("waiting");
}
