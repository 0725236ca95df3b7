//! The program that every exported game is a copy of.

#![windows_subsystem = "windows"]

/// Export looks for these bytes, to be sure that the player plays as the editor does.
static MARK: &str =
    concat!("talus-player build ", env!("CARGO_PKG_VERSION"), "-", env!("TALUS_ENGINE"), env!("TALUS_GAME"));

fn main() -> std::process::ExitCode {
    std::hint::black_box(MARK);
    talus_runtime::run_player(talus_game::Platformer, |achievement| eprintln!("achievement: {}", achievement.id))
}
