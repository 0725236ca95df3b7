//! The command that adopts a folder of Tiled maps.

use crate::cli::subject::open_project;
use anyhow::bail;
use std::fmt::Write as _;
use std::io::{self, Write as _};
use std::path::Path;
use talus_document::format_number;
use talus_sim::PIXEL;
use talus_workbench::{Adoption, Notice, Progress, Workbench};

pub(crate) fn adopt(path: &Path, is_dry_run: bool) -> anyhow::Result<()> {
    let mut project = open_project(path)?;
    let adoption = Adoption::propose(&mut project, &Progress::default())?;
    let edit = adoption.edit(&mut project)?;
    for problem in &adoption.problems {
        eprintln!("{problem}");
    }
    if adoption.missing_files > 0 {
        eprintln!(
            "warning: {} of the files that the maps name cannot be found, so some guesses are blind; `talus check` lists them",
            adoption.missing_files
        );
    }
    let mut text = format!("Start: {}, because {}\n", project.name_of(&adoption.start), adoption.start_reason);
    let scale = format_number(f64::from(adoption.scale) / f64::from(PIXEL));
    writeln!(text, "Scale: {scale}, because {}", adoption.scale_reason)?;
    if let Some(cells) = adoption.jump_cells {
        writeln!(text, "Jump: {cells} cells, because {}", adoption.jump_reason)?;
    }
    for guess in &adoption.guesses {
        writeln!(text, "{}: {}, because {}", guess.subject, guess.meaning, guess.reason)?;
    }
    // The file is written whether or not anyone reads this.
    _ = io::stdout().write_all(text.as_bytes());
    if is_dry_run {
        return Ok(());
    }

    let settings = project.settings_path();
    let mut bench = Workbench::open(project, &Progress::default());
    bench.notices.clear();
    bench.commit(edit);
    if bench.unsaved().is_empty() {
        eprintln!("{} has all of this already", settings.display());
        return Ok(());
    }
    bench.save();
    for notice in &bench.notices {
        if let Notice::Failed(cause) = notice {
            bail!("{cause}");
        }
    }
    eprintln!("Wrote {}", settings.display());
    Ok(())
}
