//! Names the sources that both sides of the table must share.

#[path = "../source_hash.rs"]
mod source_hash;

fn main() -> std::io::Result<()> {
    source_hash::define("TALUS_INTERFACE", &["src", "../sim/src"])
}
