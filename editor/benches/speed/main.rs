//! The figures in docs/speed.md: `cargo bench --workspace --bench speed`.

mod editing;
mod network;

fn main() -> anyhow::Result<()> {
    editing::measure()?;
    network::measure()
}
