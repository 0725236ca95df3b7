//! The built-in game as a dynamic library, which the tests compare with the game that is linked in.

talus_reload::export_game!(talus_game::Platformer);
