//! Names the build as the desktop player does, so that the two can share a match.

#[path = "../source_hash.rs"]
mod source_hash;

fn main() -> std::io::Result<()> {
    source_hash::define_build("..")
}
