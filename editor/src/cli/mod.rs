//! The command line. Results go to standard output, and messages to standard error.

mod files;
mod play;

use clap::{Parser, Subcommand};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use talus_game::Platformer;
use talus_sim::{Content, Game, Size};
use talus_workbench::{Problem, Project, Starter};

const EXAMPLES: &str = "Examples:
  talus new my-game && talus my-game      Start from the sample, and open it
  talus level.tmx                         Open any Tiled map
  talus check my-game                     List what is wrong
  talus export my-game -o highland        Write one executable";

/// A level editor for 2D platformers, with the game running inside it.
#[derive(Parser)]
#[command(name = "talus", version = talus_runtime::BUILD, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
struct Arguments {
    /// The project folder, Tiled world or Tiled map to open in the editor
    path: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Write a new project from the sample
    New {
        dir: PathBuf,
        /// One small map and a blockout tileset instead of the sample
        #[arg(long)]
        blank: bool,
        /// The blank project's cell size
        #[arg(long, value_name = "PIXELS", default_value_t = 32, requires = "blank")]
        #[arg(value_parser = clap::value_parser!(u8).range(1..))]
        cell: u8,
    },
    /// List problems; exit 1 if any is an error
    Check {
        path: PathBuf,
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Draw a map into a PNG
    Render {
        map: PathBuf,
        #[arg(short, long, value_name = "PNG")]
        output: PathBuf,
        /// Draw what is solid in white, and what is one-way in grey
        #[arg(long)]
        collision: bool,
    },
    /// Write a map, tileset or template in the format of OUT's extension
    Convert {
        #[arg(value_name = "IN")]
        input: PathBuf,
        #[arg(value_name = "OUT")]
        output: PathBuf,
    },
    /// Merge two versions of a Tiled file into OURS, as a git merge driver; exit 1 on a conflict
    Merge { base: PathBuf, ours: PathBuf, theirs: PathBuf },
    /// Play an inputs file without a window, as fast as possible
    Run {
        path: PathBuf,
        #[arg(long, value_name = "FILE")]
        inputs: PathBuf,
        /// Print a line of JSON after each tick
        #[arg(long)]
        trace: bool,
    },
    /// Replay the project's playtests; exit 1 if one misses its goal
    Test { path: PathBuf },
    /// Write the game as one executable
    Export {
        path: PathBuf,
        #[arg(short, long, value_name = "GAME")]
        output: PathBuf,
        /// The talus-player to make it from, instead of the one beside talus
        #[arg(long, value_name = "FILE")]
        player: Option<PathBuf>,
    },
}

pub(crate) fn open_project(path: &Path) -> Result<Project, talus_document::Error> {
    Project::open(path, Platformer.catalogue())
}

/// Prints the game's problems, and fails if one is an error.
fn content_of(project: &mut Project, start: &Path) -> anyhow::Result<Content> {
    let (content, mut problems) = project.content(start, &Default::default());
    let first_error = problems.iter().position(Problem::is_error).map(|index| problems.remove(index));
    problems.iter().for_each(|problem| eprintln!("{problem}"));
    content.ok_or_else(|| {
        let folder = std::env::current_dir().unwrap_or_default();
        anyhow::anyhow!(
            first_error.map(|error| format!("{}: {}", error.place(&folder), error.message)).unwrap_or_default()
        )
    })
}

fn game_at(path: &Path) -> anyhow::Result<Content> {
    let mut project = open_project(path)?;
    let start = project.start()?;
    content_of(&mut project, &start)
}

/// Returns whether it found nothing wrong.
fn carry_out(command: Command) -> anyhow::Result<bool> {
    match command {
        Command::New { dir, blank, cell } => {
            talus_workbench::create_project(
                &dir,
                if blank { Starter::Blank(Size::new(cell.into(), cell.into())) } else { Starter::Sample },
            )?;
            eprintln!("Wrote a project to {}", dir.display());
        }
        Command::Check { path, json } => return files::check(&path, json),
        Command::Render { map, output, collision } => return files::render(&map, &output, collision),
        Command::Convert { input, output } => files::convert(&input, &output)?,
        Command::Merge { base, ours, theirs } => return files::merge(&base, &ours, &theirs),
        Command::Run { path, inputs, trace } => play::run(&game_at(&path)?, &inputs, trace)?,
        Command::Test { path } => return play::test(&path),
        Command::Export { path, output, player } => {
            let player = player.unwrap_or_else(crate::export::default_player);
            crate::export::write(&crate::export::build(&game_at(&path)?, &player)?, &output, &player)?;
        }
    }
    Ok(true)
}

/// The whole of `main`.
pub fn run() -> ExitCode {
    let Arguments { path, command } = Arguments::parse();
    match command.map_or_else(|| crate::app::run(path).map(|()| true), carry_out) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if talus_runtime::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
