//! An exported game: its command line, and which of its ways to run that asks for.

mod clipboard;
mod console;
mod display;
mod keyboard;
mod online;
mod steam;
mod storage;
mod window;

use crate::{Desktop, SoundCard, load_script};
use anyhow::anyhow;
use clap::Parser;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use talus_shell::{AchievementHook, Pack, Platform, Program, Sampler, Shell, play_script};
use talus_sim::{Achievement, Content, Game, Level, PIXEL, Rect, Settings, Size};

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

fn folder_of(program: &Program) -> storage::Folder {
    let data = directories::BaseDirs::new().map_or_else(std::env::temp_dir, |home| home.data_dir().into());
    storage::Folder::of_game(&data, &program.content.settings)
}

fn open_shell(options: &Options, program: Program, mut hook: AchievementHook) -> Shell {
    #[expect(unsafe_code, reason = "Steam takes the game's id from the environment")]
    // SAFETY: Talus starts no thread before it has a shell.
    let steam = program.content.settings.steam_app_id.and_then(|id| unsafe { steam::Steam::open(id) });
    let on_achievement = move |achievement: &Achievement| {
        if let Some(steam) = &steam {
            steam.report(&achievement.id);
        }
        hook(achievement);
    };
    let platform = Platform {
        storage: Box::new(folder_of(&program)),
        speakers: Sampler::open(Box::<SoundCard>::default()),
        clipboard: Box::<clipboard::SystemClipboard>::default(),
        download: None,
        transport: Arc::new(Desktop),
        on_achievement: Box::new(on_achievement),
    };
    let mut shell = Shell::new(program, platform);
    shell.relay.clone_from(&options.online.relay);
    shell
}

/// What a bare player shows until the host of a playtest has sent its game.
fn empty_pack() -> Pack {
    let level = Level { cell: Size::new(32, 32), bounds: Rect::new(0, 0, 640, 360), ..Level::default() };
    let content =
        Content { settings: Settings::new("Talus".into(), PIXEL), levels: vec![level], media: Arc::default() };
    Pack { content: Arc::new(content), checksum: 0 }
}

fn run(options: &Options, game: Arc<dyn Game>, hook: AchievementHook) -> anyhow::Result<()> {
    let pack = crate::pack::of_this_program()?.or_else(|| options.online.is_invited().then(empty_pack));
    let Pack { content, checksum } =
        pack.ok_or(anyhow!("this player holds no game; make one with `talus export PATH -o GAME`"))?;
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
    let mut shell = open_shell(options, program, hook);
    if options.record.is_some() {
        shell.record();
    }
    let shell = window::run(shell)?;
    let (Some(path), Some(text)) = (&options.record, shell.recording()) else { return Ok(()) };
    storage::replace(path, text.as_bytes()).map_err(|error| anyhow!("{}: cannot be written: {error}", path.display()))
}

/// Whether `error` only says that the reader of the output has stopped reading, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// The whole of a player's `main`.
///
/// `on_achievement` is where a store's library is told. It is called when an achievement is earned, and at the start
/// for each one in the saved game.
pub fn run_player(game: impl Game + 'static, on_achievement: impl FnMut(&Achievement) + 'static) -> ExitCode {
    console::attach();
    let outcome = run(&Options::parse(), Arc::new(game), Box::new(on_achievement));
    talus_invite::wait_for_goodbyes();
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            console::report(&error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
