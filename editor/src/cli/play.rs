//! The commands that play without a window.

use crate::cli::subject::{LoadedProject, error_of};
use std::io::{self, Write};
use std::path::Path;
use talus_build::{PLAYTEST_FOLDER, Replayer, list_playtests};
use talus_shell::play_script;
use talus_workbench::guarded;

pub(crate) fn run(mut loaded: LoadedProject, inputs: &Path, trace: bool) -> anyhow::Result<()> {
    let content = loaded.content()?;
    let script = talus_runtime::load_script(inputs, &content, &loaded.project.schema.catalogue)?;
    let mut out = io::BufWriter::new(io::stdout().lock());
    let played = guarded(|| {
        play_script(&*loaded.game, &content, &script, trace.then_some(&mut out as &mut dyn Write), |message| {
            eprintln!("{message}")
        })
    });
    played.map_err(|message| anyhow::anyhow!("the game's code crashed: {message}"))??;
    Ok(())
}

pub(crate) fn test(mut loaded: LoadedProject) -> anyhow::Result<bool> {
    loaded.content()?;
    let playtests = list_playtests(&loaded.project);
    if playtests.is_empty() {
        eprintln!("{} has no .inputs files", loaded.project.folder.join(PLAYTEST_FOLDER).display());
    }
    let mut replayer = Replayer::new(&mut loaded.project);
    let mut have_passed = true;
    for playtest in playtests {
        let verdict = match replayer.replay(&*loaded.game, &playtest) {
            Ok(()) => "passed".into(),
            Err(problem) if problem.is_error() => return Err(error_of(&problem)),
            Err(problem) => {
                have_passed = false;
                format!("FAILED: {}", problem.message)
            }
        };
        // The verdict must not depend on whether anyone reads this.
        _ = writeln!(io::stdout(), "{}: {verdict}", replayer.project.name_of(&playtest));
    }
    Ok(have_passed)
}
