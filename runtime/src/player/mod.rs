//! An exported game: its command line, and which of its ways to run that asks for.

mod console;
mod display;
mod keyboard;
mod online;
mod storage;
mod window;

use crate::pack::Pack;
use crate::{SoundCard, Tcp, is_closed_pipe, load_script, play_script};
use anyhow::anyhow;
use clap::Parser;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use talus_shell::{AchievementHook, Platform, Program, Shell};
use talus_sim::{Achievement, Game};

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
    /// Play from the start, leaving the saved game alone, and write the last run to an inputs file on quitting
    #[arg(long, value_name = "FILE", conflicts_with = "headless")]
    record: Option<PathBuf>,
    #[command(flatten)]
    online: online::Options,
}

fn open_shell(program: Program, on_achievement: AchievementHook) -> Shell {
    let data = directories::BaseDirs::new().map_or_else(std::env::temp_dir, |home| home.data_dir().into());
    let storage = Box::new(storage::Folder::of_game(&data, &program.content.settings));
    Shell::new(
        program,
        Platform { storage, sound: Box::<SoundCard>::default(), transport: Arc::new(Tcp), on_achievement },
    )
}

fn run(options: &Options, game: Arc<dyn Game>, hook: AchievementHook) -> anyhow::Result<()> {
    let Pack { content, checksum } = Pack::of_this_program()?;
    let script = options.inputs.as_deref().map(|path| load_script(path, &content, &game.catalogue())).transpose()?;
    let program = Program { game, content, build: crate::BUILD, checksum };
    if options.online.is_asked_for() {
        return online::run(options, program, script, hook);
    }
    if let Some(script) = script {
        let mut out = io::BufWriter::new(io::stdout().lock());
        play_script(
            &*program.game,
            &program.content,
            &script,
            options.trace.then_some(&mut out as &mut dyn Write),
            |message| eprintln!("{message}"),
        )?;
        return Ok(());
    }
    if let Some(path) = options.record.as_ref().filter(|path| path.symlink_metadata().is_ok()) {
        anyhow::bail!("{}: there is a file of this name already", path.display());
    }
    let mut shell = open_shell(program, hook);
    if options.record.is_some() {
        shell.record();
    }
    let shell = window::run(shell)?;
    let (Some(path), Some(text)) = (&options.record, shell.recording()) else { return Ok(()) };
    storage::replace(path, text.as_bytes()).map_err(|error| anyhow!("{}: cannot be written: {error}", path.display()))
}

/// The whole of a player's `main`.
///
/// `on_achievement` is where a store's library is told. It is called when an achievement is earned, and at the start
/// for each one in the saved game.
pub fn run_player(game: impl Game + 'static, on_achievement: impl FnMut(&Achievement) + 'static) -> ExitCode {
    console::attach();
    match run(&Options::parse(), Arc::new(game), Box::new(on_achievement)) {
        Err(error) if !is_closed_pipe(&error) => {
            console::report(&error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
