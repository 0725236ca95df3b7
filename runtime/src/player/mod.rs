//! An exported game: its command line, and which of its ways to run that asks for.

mod menu;
#[cfg(feature = "net")]
mod online;
mod shell;
mod window;

use crate::pack::Pack;
use crate::{Script, is_closed_pipe, play_script};
use clap::Parser;
use shell::Shell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use talus_game::Platformer;

/// A game made with Talus. With no options it opens its title menu.
#[derive(Parser)]
#[command(version = crate::BUILD)]
struct Options {
    /// Play the inputs file without a window
    #[arg(long, requires = "inputs")]
    headless: bool,
    /// The buttons to hold on each tick
    #[arg(long, value_name = "FILE", requires = "headless")]
    inputs: Option<PathBuf>,
    /// Without a window, print a line of JSON after each tick
    #[arg(long)]
    trace: bool,
    #[cfg(feature = "net")]
    #[command(flatten)]
    online: online::Options,
}

fn run(options: &Options) -> anyhow::Result<()> {
    let pack = Pack::of_this_program()?;
    let script = options.inputs.as_deref().map(|path| Script::load(path, &pack.content)).transpose()?;
    #[cfg(feature = "net")]
    if options.online.is_asked_for() {
        return online::run(&options.online, pack, script, options.trace);
    }
    let Some(script) = script else { return window::run(Shell::new(pack)) };
    let mut out = io::BufWriter::new(io::stdout().lock());
    play_script(&Platformer, &pack.content, &script, options.trace.then_some(&mut out as &mut dyn Write))?;
    Ok(())
}

/// The whole of the player's `main`.
pub fn run_player() -> ExitCode {
    match run(&Options::parse()) {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
