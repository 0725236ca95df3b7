//! A project's own game code: built in the background when a source is saved, and loaded once it is trusted.

mod cargo;
mod sources;

pub(crate) use cargo::{build_library, build_player};
pub(crate) use sources::write_code;

use crate::editor::Task;
use eframe::egui;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_game::Platformer;
use talus_sim::Game;
use talus_workbench::{Configuration, Notice, Problem, Watch, Workbench};

/// A game, or the compiler's errors.
pub(crate) type Built = Result<Arc<dyn Game>, Vec<Problem>>;

/// The crate that must be built to play the project as it is meant: `Some(None)` if the built-in game will do, and
/// `None` if it will not but the code is not trusted.
pub(crate) fn own_code(configuration: &Configuration, is_trusted: bool) -> Option<Option<PathBuf>> {
    Some(configuration.code.clone().filter(|code| !sources::is_built_in(code)))
        .filter(|code| code.is_none() || is_trusted)
}

pub(crate) fn failure(problems: Vec<Problem>) -> anyhow::Error {
    anyhow::anyhow!(
        "the game's code cannot be built:\n{}",
        Vec::from_iter(problems.iter().map(Problem::to_string)).join("\n")
    )
}

pub(crate) struct Code {
    /// The last that was good.
    pub(crate) game: Arc<dyn Game>,
    pub(crate) problems: Vec<Problem>,
    /// The crate that is being followed.
    followed: Option<(PathBuf, Option<Watch>)>,
    building: Option<Task<Built>>,
    is_stale: bool,
    /// The crate that the project names, and whether that differed from the built-in game when it was first seen.
    named: Option<(PathBuf, bool)>,
}

impl Default for Code {
    fn default() -> Self {
        Self {
            game: Arc::new(Platformer),
            problems: Vec::new(),
            followed: None,
            building: None,
            is_stale: false,
            named: None,
        }
    }
}

impl Code {
    pub(crate) fn is_building(&self) -> bool {
        self.building.is_some()
    }

    /// Whether the project has code of its own that is not running, because it is not trusted.
    pub(crate) fn awaits_trust(&self) -> bool {
        self.followed.is_none() && self.named.as_ref().is_some_and(|(_, differs)| *differs)
    }

    fn install(&mut self, game: Arc<dyn Game>, bench: &mut Workbench) {
        bench.set_catalogue(game.catalogue());
        (self.game, self.problems) = (game, Vec::new());
    }

    /// `trusted` is the project's crate, if the user has trusted it. Returns whether the problems may have changed.
    pub(crate) fn catch_up(&mut self, trusted: Option<&Path>, bench: &mut Workbench, context: &egui::Context) -> bool {
        let named = &bench.configuration().code;
        if named.as_ref() != self.named.as_ref().map(|(code, _)| code) {
            self.named = named.clone().map(|code| (code.clone(), !sources::is_built_in(&code)));
        }
        if trusted != self.followed.as_ref().map(|(folder, _)| &**folder) {
            let (waker, had_own) = (context.clone(), self.followed.is_some());
            let watch = trusted.map(|folder| Watch::of_folder(folder, move || waker.request_repaint()));
            let failure = watch.as_ref().and_then(|watch| watch.as_ref().err());
            bench.notices.extend(
                failure.map(|error| Notice::Failed(format!("Changes to the game's code will not be noticed: {error}"))),
            );
            self.followed = trusted.map(|folder| (folder.into(), watch.and_then(Result::ok)));
            (self.building, self.is_stale) = (None, true);
            if had_own {
                self.install(Arc::new(Platformer), bench);
            }
        }
        let Some((folder, watch)) = &self.followed else { return false };
        // Editors' swap files and cargo's own output are no reason to build.
        let is_source = |path: &PathBuf| path.strip_prefix(folder).is_ok_and(sources::is_source);
        self.is_stale |= watch.as_ref().and_then(Watch::take).is_some_and(|touched| touched.iter().any(is_source));
        let (folder, finished) = (folder.clone(), self.building.as_ref().and_then(Task::poll));
        self.building.take_if(|_| finished.is_some());
        if self.building.is_none() && std::mem::take(&mut self.is_stale) {
            let folder = folder.clone();
            self.building = Some(Task::spawn(context, move || build_library(&folder)));
        }
        match finished.map(|built| built.unwrap_or_else(|error| Err(vec![Problem::error(&folder, error.to_string())])))
        {
            None => return false,
            Some(Ok(game)) => {
                self.install(game, bench);
                bench.notices.push(Notice::Done("Loaded the game's new code".into()));
            }
            Some(Err(problems)) => {
                let first =
                    problems.first().map(|first| format!("{}: {}", first.place(&bench.project.folder), first.message));
                bench.notices.push(Notice::Failed(format!("The old code plays on. {}", first.unwrap_or_default())));
                self.problems = problems;
            }
        }
        true
    }
}
