//! An exported game: its command line, and which of its ways to run that asks for.

mod console;
mod keeper;
mod menu;
mod online;
mod pages;
mod shell;
mod storage;
mod window;

use crate::pack::Pack;
use crate::{Script, Speaker, is_closed_pipe, play_script};
use anyhow::anyhow;
use clap::Parser;
use keeper::{AchievementHook, Keeper};
use shell::Shell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use storage::Storage;
use talus_sim::{Achievement, Content, Game};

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

/// The code and the content that this executable holds.
struct Program {
    game: Arc<dyn Game>,
    content: Arc<Content>,
    checksum: u64,
}

fn open_shell(program: Program, options: &Options, hook: AchievementHook) -> Shell {
    let mut keeper = Keeper::new(Storage::of_game(&program.content.settings.title), hook, &program.content);
    let speaker = Speaker::open(&program.game.catalogue().sounds);
    if options.record.is_some() {
        keeper.set_game_aside();
    }
    let mut shell = Shell::new(program, keeper, speaker);
    shell.recording = options.record.as_ref().map(|_| Script::default());
    shell
}

fn run(options: &Options, game: Arc<dyn Game>, hook: AchievementHook) -> anyhow::Result<()> {
    let Pack { content, checksum } = Pack::of_this_program()?;
    let script = options.inputs.as_deref().map(|path| Script::load(path, &content, &game.catalogue())).transpose()?;
    let program = Program { game, content, checksum };
    if options.online.is_asked_for() {
        return online::run(options, program, script, hook);
    }
    if let Some(script) = script {
        let mut out = io::BufWriter::new(io::stdout().lock());
        play_script(&*program.game, &program.content, &script, options.trace.then_some(&mut out as &mut dyn Write))?;
        return Ok(());
    }
    if let Some(path) = options.record.as_ref().filter(|path| path.symlink_metadata().is_ok()) {
        anyhow::bail!("{}: there is a file of this name already", path.display());
    }
    let shell = window::run(open_shell(program, options, hook))?;
    let Some((path, recording)) = options.record.as_ref().zip(shell.recording) else { return Ok(()) };
    let text = recording.to_text(&shell.program.content);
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
