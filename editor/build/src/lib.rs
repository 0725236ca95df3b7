//! What Talus makes of a project with the game's runtime: its own code built and loaded, its playtests replayed, and
//! its exported game. The window and the command line both use this, and it knows neither.

mod checks;
mod code;
mod export;
mod playtests;
pub mod solving;
mod web_page;

pub use checks::{Checker, Checks};
pub use code::{Code, GameCode, build_failure, build_library, built_in_game, own_code, own_player, write_code};
pub use export::{Export, Exported, ICON, Target, default_player};
pub use playtests::{PLAYTEST_FOLDER, Replayer, clock, list_playtests};
