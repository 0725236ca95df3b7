mod cli;
mod export;
pub use cli::run;
mod app { pub(crate) fn run(_: Option<std::path::PathBuf>) -> anyhow::Result<()> { Ok(()) } }
