//! The commands that play without a window.

use super::{content_of, open_project};
use std::io::{self, Write};
use std::path::Path;
use talus_game::Platformer;
use talus_runtime::{Script, play_script};
use talus_sim::{Content, Game};

const PLAYTESTS: &str = "playtests";

pub(super) fn run(content: &Content, inputs: &Path, trace: bool) -> anyhow::Result<()> {
    let (script, mut out) =
        (Script::load(inputs, content, &Platformer.catalogue())?, io::BufWriter::new(io::stdout().lock()));
    play_script(&Platformer, content, &script, trace.then_some(&mut out as &mut dyn Write))?;
    Ok(())
}

pub(super) fn test(path: &Path) -> anyhow::Result<bool> {
    let mut project = open_project(path)?;
    let (start, folder) = (project.start()?, project.folder.join(PLAYTESTS));
    let content = content_of(&mut project, &start)?;
    let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut playtests: Vec<_> = entries
        .filter(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("inputs")))
        .collect();
    playtests.sort();
    if playtests.is_empty() {
        eprintln!("{} has no .inputs files", folder.display());
    }
    let mut have_passed = true;
    for playtest in playtests {
        let script = Script::load(&playtest, &content, &project.schema.catalogue)?;
        anyhow::ensure!(
            script.goal.is_some(),
            "{}: a playtest needs a line `@goal X Y WIDTH HEIGHT`",
            playtest.display()
        );
        let has_passed = !play_script(&Platformer, &content, &script, None)?.has_missed_goal;
        have_passed &= has_passed;
        // The verdict must not depend on whether anyone reads this.
        _ = writeln!(
            io::stdout(),
            "{}: {}",
            project.name_of(&playtest),
            if has_passed { "passed" } else { "FAILED: it does not reach its goal" }
        );
    }
    Ok(have_passed)
}
