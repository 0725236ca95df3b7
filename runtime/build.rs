//! Names the engine's and the game's sources.

mod source_hash;

fn main() -> std::io::Result<()> {
    source_hash::define_build(".")
}
