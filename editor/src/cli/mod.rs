//! The command line. Results go to standard output, and messages to standard error.

mod adopt;
mod files;
mod play;
mod render;
mod rules;
mod solve;
mod subject;

use clap::{CommandFactory, Parser, Subcommand};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use subject::{Subject, open_project};
use talus_build::{Export, Exported, Target, default_player, write_code};
use talus_sim::Size;
use talus_workbench::{Progress, STARTERS, Starter, create_project};

const EXAMPLES: &str = "Examples:
  talus new my-game && talus my-game      Start from the sample, and open it
  talus new my-game --starter classic     Start from another small game
  talus level.tmx                         Open any Tiled map
  talus adopt their-game                  Make a folder of Tiled maps playable
  talus check my-game                     List what is wrong
  talus test my-game                      Replay its playtests
  talus solve my-game                     Find out what can be reached
  talus export my-game -o highland        Write one executable
  talus export my-game -o highland.exe --target windows
  talus export my-game -o highland.html --target web
  talus completions bash > ~/.local/share/bash-completion/completions/talus";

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
    /// Write a new project: a copy of a small finished game, or a blank one
    New {
        dir: PathBuf,
        /// The game to copy; with --blank, the kind of game. It is co-op, the sample, unless it is given
        #[arg(long, value_name = "NAME", value_parser = STARTERS.map(|(name, _)| name))]
        starter: Option<String>,
        /// One small map and a blockout tileset, for one player
        #[arg(long)]
        blank: bool,
        /// Add the game's Rust sources, to change how it plays
        #[arg(long)]
        with_code: bool,
        /// The blank project's cell size
        #[arg(long, value_name = "PIXELS", default_value_t = 32, requires = "blank")]
        #[arg(value_parser = clap::value_parser!(i32).range(1..=i64::from(talus_document::MAX_CELL_PIXELS)))]
        cell: i32,
    },
    /// Work out how to play a folder of Tiled maps, and write that into its talus.toml
    Adopt {
        /// The folder, or one map or world in it
        dir: PathBuf,
        /// Print the guesses, and write nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Write a new project from an LDtk file, and list what was left out
    Import {
        #[arg(value_name = "FILE.ldtk")]
        file: PathBuf,
        dir: PathBuf,
    },
    /// Apply Tiled's automapping rules to a map, and derive the art of its sketches
    Automap {
        map: PathBuf,
        /// A list or a rule map, instead of the map's rules.txt
        #[arg(long, value_name = "FILE")]
        rules: Option<PathBuf>,
        /// Where to write the result, instead of over the map
        #[arg(short, long, value_name = "OUT")]
        output: Option<PathBuf>,
    },
    /// List problems; exit 1 if any is an error
    Check {
        #[command(flatten)]
        subject: Subject,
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
        /// Draw text objects too
        #[arg(long, conflicts_with = "collision")]
        texts: bool,
    },
    /// Write a map, tileset or template in the format of OUT's extension
    Convert {
        #[arg(value_name = "IN")]
        input: PathBuf,
        #[arg(value_name = "OUT")]
        output: PathBuf,
    },
    /// Merge two versions of a Tiled file, a world or talus.toml into OURS, as a git merge driver; exit 1 on a conflict
    Merge {
        base: PathBuf,
        ours: PathBuf,
        theirs: PathBuf,
        /// The file's name, for messages; git gives it as %P
        name: Option<PathBuf>,
    },
    /// Play an inputs file without a window, as fast as possible
    Run {
        #[command(flatten)]
        subject: Subject,
        #[arg(long, value_name = "FILE")]
        inputs: PathBuf,
        /// Print a line of JSON after each tick
        #[arg(long)]
        trace: bool,
    },
    /// Replay the project's playtests; exit 1 if one misses its goal
    Test {
        #[command(flatten)]
        subject: Subject,
    },
    /// Play the game by itself, and list what it reached; exit 1 if it found no run to the ending
    Solve(solve::Solve),
    /// Write the game as one executable, or as a web page
    Export {
        #[command(flatten)]
        subject: Subject,
        #[arg(short, long, value_name = "GAME")]
        output: PathBuf,
        /// The system that it is for; this one unless it is given
        #[arg(long)]
        target: Option<Target>,
        /// The talus-player to make it from, instead of one that is installed with talus
        #[arg(long, value_name = "FILE")]
        player: Option<PathBuf>,
    },
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
}

fn export(subject: &Subject, output: &Path, target: Target, player: Option<PathBuf>) -> anyhow::Result<()> {
    let mut project = subject.load()?.project;
    let code = subject.player_code(&mut project)?;
    let is_anonymous = !project.schema.is_bare && project.configuration().settings.id.is_empty();
    let settings_path = project.settings_path();
    let start = project.start()?;
    let export = Export { start, output: output.into(), target, installed: default_player(), chosen: player, code };
    let Exported { game, warnings, outside } = export.build(project, &Progress::default())?;
    export.write(&game)?;
    for warning in warnings {
        eprintln!("{warning}");
    }
    if is_anonymous {
        let advice = format!(
            "add `id = \"{}\"`, or it shares its saves with every game of the same title",
            talus_workbench::fresh_id()
        );
        eprintln!("{}: note: the game has no id; {advice}", settings_path.display());
    }
    for file in outside {
        eprintln!("{}: note: this is in the game, and not in the project's folder", file.display());
    }
    if output.extension().is_some_and(|extension| extension == "exe") && !game.starts_with(b"MZ") {
        eprintln!("{}: warning: this game is not for Windows; for that, add --target windows", output.display());
    }
    Ok(())
}

/// Returns whether it found nothing wrong.
fn carry_out(command: Command) -> anyhow::Result<bool> {
    match command {
        Command::New { dir, starter, blank, with_code, cell } => {
            let name = STARTERS.iter().map(|(name, _)| *name).find(|name| Some(*name) == starter.as_deref());
            let game = name.map_or(Starter::SAMPLE, Starter::Game);
            let preset = name.filter(|_| game != Starter::SAMPLE).unwrap_or("momentum");
            let starter = if blank { Starter::Blank { cell: Size::new(cell, cell), preset } } else { game };
            create_project(&dir, starter)?;
            if with_code {
                write_code(&dir)?;
            }
            eprintln!("Wrote a project to {}", dir.display());
        }
        Command::Adopt { dir, dry_run } => adopt::adopt(&dir, dry_run)?,
        Command::Import { file, dir } => rules::import(&file, &dir)?,
        Command::Automap { map, rules, output } => rules::automap(&map, rules.as_deref(), output.as_deref())?,
        Command::Check { subject, json } => {
            let project = if subject.trust { Ok(subject.load()?.project) } else { open_project(&subject.path) };
            return Ok(files::check(project, json));
        }
        Command::Render { map, output, collision, texts } => return render::render(&map, &output, collision, texts),
        Command::Convert { input, output } => files::convert(&input, &output)?,
        Command::Merge { base, ours, theirs, name } => return files::merge(&base, &ours, &theirs, name.as_deref()),
        Command::Run { subject, inputs, trace } => play::run(subject.load()?, &inputs, trace)?,
        Command::Solve(options) => return solve::solve(&options),
        Command::Test { subject } => return play::test(subject.load()?),
        Command::Export { subject, output, target, player } => {
            export(&subject, &output, target.unwrap_or(Target::HOST), player)?;
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "talus", &mut script);
            std::io::Write::write_all(&mut std::io::stdout(), &script)?;
        }
    }
    Ok(true)
}

/// The whole of `main`.
pub fn run() -> ExitCode {
    let Arguments { path, command } = Arguments::parse();
    match command.map_or_else(|| crate::window::run(path).map(|()| true), carry_out) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if talus_runtime::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
