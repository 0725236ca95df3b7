//! The project that a command works on, with its game.

use anyhow::{anyhow, ensure};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_build::{build_failure, build_library, built_in_game, own_code, own_player};
use talus_sim::{Content, Game};
use talus_workbench::{Problem, Progress, Project};

#[derive(clap::Args)]
pub(crate) struct Subject {
    /// A project's folder, a Tiled world or a Tiled map
    pub(crate) path: PathBuf,
    /// Build and run the project's own game code, if it has any
    #[arg(long)]
    pub(crate) trust: bool,
}

pub(crate) struct LoadedProject {
    pub(crate) project: Project,
    pub(crate) game: Arc<dyn Game>,
}

pub(crate) fn open_project(path: &Path) -> Result<Project, talus_document::Error> {
    Project::open(path, built_in_game().catalogue())
}

impl Subject {
    fn ensure_trust(&self) -> anyhow::Result<()> {
        ensure!(
            self.trust,
            "{}: this project has game code of its own; if you trust it, add --trust to build and run it",
            self.path.display()
        );
        Ok(())
    }

    pub(crate) fn load(&self) -> anyhow::Result<LoadedProject> {
        let mut project = open_project(&self.path)?;
        let Some(folder) = own_code(&project.configuration()) else {
            return Ok(LoadedProject { project, game: built_in_game() });
        };
        self.ensure_trust()?;
        eprintln!("Building {}", folder.display());
        let game = build_library(&folder).map_err(build_failure)?;
        project.set_catalogue(game.catalogue());
        Ok(LoadedProject { project, game })
    }

    /// The crate whose workspace makes the project's player, if the installed player will not do.
    pub(crate) fn player_code(&self, project: &mut Project) -> anyhow::Result<Option<PathBuf>> {
        let code = own_player(&project.configuration());
        if code.is_some() {
            self.ensure_trust()?;
        }
        Ok(code)
    }
}

impl LoadedProject {
    /// Prints the game's problems, and fails if one is an error.
    pub(crate) fn content(&mut self) -> anyhow::Result<Arc<Content>> {
        let start = self.project.start()?;
        let (build, mut problems) = self.project.checked_content(&start, &Progress::default());
        let first_error = problems.iter().position(Problem::is_error).map(|index| problems.remove(index));
        for problem in problems {
            eprintln!("{problem}");
        }
        match (build, first_error) {
            (Some(build), _) => Ok(build.content),
            (None, Some(error)) => Err(error_of(&error)),
            (None, None) => Err(anyhow!("the game has errors")),
        }
    }
}

/// Its file is named as seen from the current folder.
pub(crate) fn error_of(problem: &Problem) -> anyhow::Error {
    anyhow!("{}: {}", problem.place(&std::env::current_dir().unwrap_or_default()), problem.message)
}
