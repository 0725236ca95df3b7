//! The figures in docs/speed.md: `cargo bench --workspace --bench speed [-- PART... [MAP...]]`.
//!
//! Any Tiled map that is named is also panned across.

mod crowds;
mod editing;
mod files;
mod live;
mod movement;
mod network;
mod rules;
mod scripts;
mod solver;
mod window;

use std::time::{Duration, Instant};

type Part = fn() -> anyhow::Result<()>;

const PARTS: [(&str, Part); 12] = [
    ("files", files::measure),
    ("editing", editing::measure),
    ("rules", rules::measure),
    ("window", window::measure),
    ("movement", movement::measure),
    ("crowds", crowds::measure),
    ("scripts", scripts::measure),
    ("live", live::measure),
    ("overlay", solver::measure_overlay),
    ("solver", solver::measure),
    ("reload", window::measure_reload),
    ("network", network::measure),
];
const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets");
const TALUS: &str = env!("CARGO_BIN_EXE_talus");

fn middle(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

fn median<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    middle((0..runs).map(|_| (Instant::now(), std::hint::black_box(work())).0.elapsed()).collect())
}

fn main() -> anyhow::Result<()> {
    let named: Vec<_> = PARTS.into_iter().filter(|(name, _)| std::env::args().any(|word| word == *name)).collect();
    if named.is_empty() { &PARTS[..] } else { &named }.iter().try_for_each(|(_, measure)| measure())
}
