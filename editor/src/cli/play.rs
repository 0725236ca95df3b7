//! The commands that play without a window.

use super::Opened;
use crate::playtests::{self, Replayer};
use std::io::{self, Write};
use std::path::Path;
use talus_runtime::{Script, play_script};
use talus_workbench::guarded;

pub(super) fn run(mut opened: Opened, inputs: &Path, trace: bool) -> anyhow::Result<()> {
    let content = opened.content()?;
    let (script, mut out) =
        (Script::load(inputs, &content, &opened.project.schema.catalogue)?, io::BufWriter::new(io::stdout().lock()));
    let played = guarded(|| play_script(&*opened.game, &content, &script, trace.then_some(&mut out as &mut dyn Write)));
    played.map_err(|message| anyhow::anyhow!("the game's code panicked: {message}"))??;
    Ok(())
}

pub(super) fn test(mut opened: Opened) -> anyhow::Result<bool> {
    opened.content()?;
    let (listed, here) = (playtests::listed(&opened.project), std::env::current_dir().unwrap_or_default());
    if listed.is_empty() {
        eprintln!("{} has no .inputs files", opened.project.folder.join(playtests::FOLDER).display());
    }
    let (mut replayer, mut have_passed) = (Replayer::new(opened.project), true);
    for playtest in listed {
        let verdict = match replayer.replay(&*opened.game, &playtest) {
            Ok(()) => "passed".into(),
            Err(problem) if problem.is_error() => anyhow::bail!("{}: {}", problem.place(&here), problem.message),
            Err(problem) => format!("FAILED: {}", problem.message),
        };
        have_passed &= verdict == "passed";
        // The verdict must not depend on whether anyone reads this.
        _ = writeln!(io::stdout(), "{}: {verdict}", replayer.project.name_of(&playtest));
    }
    Ok(have_passed)
}
