//! The saved game: kept up to date, merged with what other running copies save, and fitted to maps that have been edited.

mod fit;
mod merge;

use crate::Store;
use fit::Survey;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;
use talus_sim::{Achievement, Catalogue, Content, Progress};

const FILE: &str = "save.json";
/// Things to collect come by the dozen, so they are written only this often. All else is written at once.
const SMALL_GAINS_EVERY: Duration = Duration::from_secs(20);
const RETRY_EVERY: Duration = Duration::from_secs(2);

pub type AchievementHook = Box<dyn FnMut(&Achievement)>;

#[derive(Default, Serialize, Deserialize)]
struct SaveData {
    #[serde(flatten)]
    progress: Progress,
    /// What each map of the progress was like when it was saved.
    #[serde(default)]
    surveys: BTreeMap<String, Survey>,
}

pub struct SavedGame {
    pub(crate) store: Store,
    content: Arc<Content>,
    catalogue: Catalogue,
    /// The progress of this copy's run.
    progress: Arc<Progress>,
    /// How much of that is in the file.
    written: Arc<Progress>,
    /// The player has started over, and the file does not say so yet.
    must_erase: bool,
    tried_at: Duration,
    has_failed: bool,
    hook: AchievementHook,
    reported: BTreeSet<String>,
    is_saving: bool,
}

/// What outlasts starting over.
fn lasting_part(progress: &Progress, catalogue: &Catalogue) -> Progress {
    let mut values = progress.values.clone();
    values.retain(|name, _| {
        let field = name.split_once(':').map_or(name.as_str(), |(field, _)| field);
        catalogue.saved.iter().any(|own| own.name == field && own.is_lasting)
    });
    Progress { achievements: progress.achievements.clone(), values, ..Progress::default() }
}

impl SavedGame {
    pub fn open(store: Store, content: Arc<Content>, catalogue: Catalogue, hook: AchievementHook) -> Self {
        let mut saved = Self {
            store,
            content,
            catalogue,
            progress: Arc::default(),
            written: Arc::default(),
            must_erase: false,
            tried_at: Duration::ZERO,
            has_failed: false,
            hook,
            reported: BTreeSet::new(),
            is_saving: true,
        };
        saved.reload();
        saved
    }

    /// What has gone wrong with its file.
    pub fn messages(&self) -> &[String] {
        &self.store.messages
    }

    pub fn progress(&self) -> &Arc<Progress> {
        &self.progress
    }

    /// Between runs, takes in what other copies of the game have saved.
    pub(crate) fn reload(&mut self) {
        if !self.is_saving || self.has_unwritten() {
            return;
        }
        if let Ok(Some(data)) = self.store.load(FILE) {
            self.progress = Arc::new(fit::fitted(data, &self.content, &self.catalogue).progress);
            self.written = self.progress.clone();
            self.report();
        }
    }

    /// From now on every run starts afresh, and none is saved.
    pub fn set_aside(&mut self) {
        self.progress = Arc::default();
        self.written = Arc::default();
        self.is_saving = false;
    }

    pub fn start_over(&mut self) {
        self.progress = Arc::new(lasting_part(&self.progress, &self.catalogue));
        self.written = Arc::new(lasting_part(&self.written, &self.catalogue));
        self.must_erase = self.is_saving;
        self.write();
    }

    fn report(&mut self) {
        for achievement in &self.content.media.achievements {
            if self.progress.achievements.contains(&achievement.id) && self.reported.insert(achievement.id.clone()) {
                (self.hook)(achievement);
            }
        }
    }

    /// Call it on every frame of a run.
    pub fn keep(&mut self, progress: Arc<Progress>, now: Duration) {
        if !self.is_saving {
            return;
        }
        self.progress = progress;
        let (old, new) = (&self.written, &self.progress);
        let is_milestone = old.checkpoint != new.checkpoint
            || old.items != new.items
            || old.signals != new.signals
            || old.achievements != new.achievements
            || old.values != new.values;
        if self.has_failed {
            self.retry(now);
        } else if is_milestone || now >= self.tried_at + SMALL_GAINS_EVERY {
            self.tried_at = now;
            self.write();
        }
        if is_milestone {
            self.report();
        }
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Writes again now and then, if the last try failed.
    pub(crate) fn retry(&mut self, now: Duration) {
        if self.has_failed && now >= self.tried_at + RETRY_EVERY {
            self.tried_at = now;
            self.write();
        }
    }

    /// In someone else's match, only the achievements that came after `on_joining` are one's own.
    pub fn keep_achievements(&mut self, on_joining: &Progress, theirs: &Progress, now: Duration) {
        let mut progress = self.progress.clone();
        for id in theirs.achievements.difference(&on_joining.achievements) {
            let is_known = self.content.media.achievements.iter().any(|achievement| achievement.id == *id);
            if is_known && !progress.achievements.contains(id) {
                Arc::make_mut(&mut progress).achievements.insert(id.clone());
            }
        }
        self.keep(progress, now);
    }

    fn has_unwritten(&self) -> bool {
        self.must_erase || self.written != self.progress
    }

    /// Adds what this copy has gained since its last write to whatever the file holds now.
    pub fn write(&mut self) {
        if !self.has_unwritten() {
            return;
        }
        let outcome = self.store.update(FILE, |old: Option<SaveData>| {
            let mut data = match old {
                Some(old) => fit::fitted(old, &self.content, &self.catalogue),
                None => SaveData { progress: Progress::clone(&self.written), ..SaveData::default() },
            };
            if self.must_erase {
                data = SaveData { progress: lasting_part(&data.progress, &self.catalogue), ..SaveData::default() };
            }
            merge::add_gains(&mut data.progress, &self.written, &self.progress);
            fit::survey(&mut data, &self.content, &self.catalogue);
            data
        });
        self.has_failed = outcome.is_err();
        if outcome.is_ok() {
            self.written = self.progress.clone();
            self.must_erase = false;
        }
    }
}
