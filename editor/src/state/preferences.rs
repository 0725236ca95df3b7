//! What the editor remembers for one user. It is kept in their data folder, never in a project.

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use talus_workbench::Workbench;

const MOST_RECENT: usize = 10;

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    /// The newest first.
    pub(crate) recent: Vec<PathBuf>,
    pub(crate) is_light: bool,
    pub(crate) grid: bool,
    pub(crate) collision: bool,
    pub(crate) angles: bool,
    pub(crate) camera: bool,
    pub(crate) parallax: bool,
    pub(crate) animation: bool,
    pub(crate) dims_others: bool,
    pub(crate) problems: bool,
    pub(crate) sensors: bool,
    pub(crate) is_muted: bool,
    pub(crate) arcs: bool,
    /// Whether the jump's arc shows with its handle.
    pub(crate) shapes_jump: bool,
    pub(crate) profiler: bool,
    /// Each project whose code may be built and run, with the folder of that code.
    pub(crate) trusted: BTreeSet<(PathBuf, PathBuf)>,
    pub(crate) palette_shapes: bool,
    /// The names of the panels that have been brought to the front of their docks, the latest first.
    pub(crate) front_panels: Vec<String>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            recent: Vec::new(),
            is_light: false,
            grid: true,
            collision: false,
            angles: true,
            camera: true,
            parallax: false,
            animation: false,
            dims_others: false,
            problems: false,
            sensors: false,
            is_muted: false,
            arcs: false,
            shapes_jump: false,
            profiler: false,
            trusted: BTreeSet::new(),
            palette_shapes: false,
            front_panels: Vec::new(),
        }
    }
}

impl Preferences {
    pub(crate) fn remember(&mut self, project: &Path) {
        self.recent.retain(|known| known != project);
        self.recent.insert(0, project.into());
        self.recent.truncate(MOST_RECENT);
    }

    /// The project's game crate, if it has one that the user has trusted.
    pub(crate) fn trusted_code(&self, bench: &Workbench) -> Option<PathBuf> {
        bench
            .configuration()
            .code
            .clone()
            .filter(|code| self.trusted.contains(&(bench.project.folder.clone(), code.clone())))
    }

    pub(crate) fn bring_to_front(&mut self, panel: &str) {
        self.front_panels.retain(|known| known != panel);
        self.front_panels.insert(0, panel.into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Stored(&'static str);

    impl eframe::Storage for Stored {
        fn get_string(&self, _: &str) -> Option<String> {
            Some(self.0.into())
        }

        fn set_string(&mut self, _: &str, _: String) {}

        fn remove_string(&mut self, _: &str) {}

        fn flush(&mut self) {}
    }

    #[test]
    fn those_of_the_first_release_are_still_read() {
        let stored = Stored(
            r#"(recent:["/game"],is_light:true,trusted:[("/game","/game/code")],left_tab:Files,right_tab:Game)"#,
        );
        let preferences: Preferences = eframe::get_value(&stored, eframe::APP_KEY).unwrap();
        assert_eq!(
            (preferences.recent, preferences.is_light, preferences.trusted.len()),
            (vec!["/game".into()], true, 1)
        );
    }
}
