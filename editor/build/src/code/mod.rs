//! A project's own game code: built in the background when a source is saved, and loaded once it is trusted.

mod cargo;
mod sources;

pub use cargo::{build_failure, build_library};
pub(crate) use cargo::{build_player, build_web_player};
pub use sources::write_code;

use cargo::Built;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_game::Platformer;
use talus_sim::Game;
use talus_workbench::{Configuration, Notice, Problem, Task, Waker, Watch, Workbench};

/// The game that plays a project which has no code of its own. Nothing else in the editor knows it by name.
pub fn built_in_game() -> Arc<dyn Game> {
    Arc::new(Platformer)
}

/// The crate whose workspace must be built to export the project; `None` if the installed player will do.
pub fn own_player(configuration: &Configuration) -> Option<PathBuf> {
    configuration.code.clone().filter(|code| !sources::is_built_in(code) || !sources::has_stock_platform(code))
}

/// The crate that must be built to play the project as it is meant; `None` if the built-in game will do.
pub fn own_code(configuration: &Configuration) -> Option<PathBuf> {
    configuration.code.clone().filter(|code| !sources::is_built_in(code))
}

/// The code that plays a project.
#[derive(Clone)]
pub struct GameCode {
    pub game: Arc<dyn Game>,
    pub is_built_in: bool,
}

impl Default for GameCode {
    fn default() -> Self {
        Self { game: built_in_game(), is_built_in: true }
    }
}

/// A trusted crate, which is built whenever one of its sources changes.
struct Followed {
    folder: PathBuf,
    watch: Watch,
    is_stale: bool,
    building: Option<Task<Built>>,
}

#[derive(Default)]
pub struct Code {
    /// The last that was good.
    pub loaded: GameCode,
    pub problems: Vec<Problem>,
    followed: Option<Followed>,
    /// The crate that the project names, and whether that differed from the built-in game when it was first seen.
    named: Option<(PathBuf, bool)>,
}

impl Code {
    pub fn game(&self) -> &Arc<dyn Game> {
        &self.loaded.game
    }

    pub fn is_building(&self) -> bool {
        self.followed.as_ref().is_some_and(|followed| followed.building.is_some())
    }

    /// Whether the project has code of its own that is not running, because it is not trusted.
    pub fn awaits_trust(&self) -> bool {
        self.followed.is_none() && self.named.as_ref().is_some_and(|(_, differs)| *differs)
    }

    /// Why changes to the sources go unnoticed, if they do.
    pub fn watch_failure(&self) -> Option<&str> {
        self.followed.as_ref()?.watch.failure()
    }

    fn install(&mut self, code: GameCode, bench: &mut Workbench) {
        bench.set_catalogue(code.game.catalogue());
        self.loaded = code;
        self.problems.clear();
    }

    /// `trusted` is the project's crate, if the user has trusted it. Returns whether the problems may have changed.
    pub fn catch_up(&mut self, trusted: Option<&Path>, bench: &mut Workbench, waker: &Waker) -> bool {
        let named = &bench.configuration().code;
        if named.as_ref() != self.named.as_ref().map(|(code, _)| code) {
            self.named = named.clone().map(|code| (code.clone(), !sources::is_built_in(&code)));
        }
        if trusted != self.followed.as_ref().map(|followed| &*followed.folder) {
            if self.followed.is_some() {
                self.install(GameCode::default(), bench);
            }
            let follow = |folder: &Path| Followed {
                folder: folder.into(),
                watch: Watch::new(waker),
                is_stale: true,
                building: None,
            };
            self.followed = trusted.map(follow);
        }
        match self.followed.as_mut().and_then(|followed| followed.poll(waker)) {
            None => return false,
            Some(Ok(game)) => {
                self.install(GameCode { game, is_built_in: false }, bench);
                bench.notices.push(Notice::Done("Loaded the game's new code".into()));
            }
            Some(Err(problems)) => {
                let describe = |first: &Problem| format!("{}: {}", first.place(&bench.project.folder), first.message);
                let first = problems.first().map(describe).unwrap_or_default();
                bench.notices.push(Notice::Failed(format!("The old code plays on. {first}")));
                self.problems = problems;
            }
        }
        true
    }
}

impl Followed {
    /// Starts a build if one is due, and returns the outcome of one that has ended.
    fn poll(&mut self, waker: &Waker) -> Option<Built> {
        // Editors' swap files and cargo's own output are no reason to build.
        let is_source = |path: &PathBuf| path.strip_prefix(&self.folder).is_ok_and(sources::is_source);
        self.is_stale |= self.watch.poll_folder(&self.folder).iter().any(is_source);
        let finished = self.building.as_ref().and_then(Task::poll);
        if finished.is_some() {
            self.building = None;
        }
        if self.building.is_none() && self.is_stale {
            self.is_stale = false;
            let folder = self.folder.clone();
            self.building = Some(Task::spawn(waker, move || build_library(&folder)));
        }
        Some(finished?.unwrap_or_else(|error| Err(vec![Problem::error(&self.folder, error.to_string())])))
    }
}
