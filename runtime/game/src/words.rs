//! All that the game's code writes on the screen. A project can replace and translate each.

talus_sim::words! {
    DOWN = "Down! Shoot me";
    TIME = "Time {}";
    BEST = "Best {}";
    NEW_BEST = "A new best time";
    GEMS = "Gems {}";
    SCORE = "Score {}";
    DEATHS = "Deaths {}";
    ACHIEVEMENTS = "Achievements {} of {}";
    THANKS = "Thank you for playing";
    THE_END = "The end";
    GAME_OVER = "Game over";
    MAP = "Map";
    CHECKPOINT = "Checkpoint";
    DOOR = "Door";
    ITEM = "Item";
    KEY_USE = "It opens a way that was locked.";
    DOUBLE_JUMP_USE = "Press Jump again in the air.";
    DASH_USE = "Press Action to dash, also in the air.";
    BLAST_USE = "Your shots now break tough blocks.";
    WALL_JUMP_USE = "Press Jump beside a wall.";
    LEDGE_GRAB_USE = "Hold toward a ledge as you fall past it.";
    CROUCH_USE = "Hold Down to crouch.";
    RUN_USE = "Hold Run to go faster.";
    GLIDE_USE = "Press and hold Jump in the air.";
    GROUND_POUND_USE = "Press Down in the air.";
    SPIN_DASH_USE = "Hold Down, tap Jump, and let go.";
    SWIM_USE = "Press Jump under water.";
}
