//! Names the engine's and the game's sources.

mod source_hash;

fn main() -> std::io::Result<()> {
    // Not all of `src`: a project may change `main.rs`, and add modules beside it.
    let engine = ["src/pack.rs", "src/net", "src/player", "sim/src", "lockstep/src", "shell/src"];
    source_hash::define("TALUS_ENGINE", &engine)?;
    source_hash::define("TALUS_GAME", &["game/src"])
}
