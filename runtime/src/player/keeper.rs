//! Keeps the saved game up to date, and reports achievements.

use super::storage::{SAVE, Storage};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;
use talus_sim::{Achievement, Content, Progress};

/// Gems come by the dozen, so they are written only this often. All else is written at once.
const SMALL_GAINS_EVERY: Duration = Duration::from_secs(20);

pub(super) type AchievementHook = Box<dyn FnMut(&Achievement)>;

pub(super) struct Keeper {
    pub(super) storage: Storage,
    pub(super) progress: Arc<Progress>,
    /// What is on disk, and since when.
    written: (Arc<Progress>, Duration),
    hook: AchievementHook,
    reported: BTreeSet<String>,
    is_saving: bool,
}

impl Keeper {
    pub(super) fn new(mut storage: Storage, hook: AchievementHook, content: &Content) -> Self {
        let progress = Arc::new(storage.load(SAVE).unwrap_or_default());
        let mut keeper = Self {
            storage,
            written: (Arc::clone(&progress), Duration::ZERO),
            progress,
            hook,
            reported: BTreeSet::new(),
            is_saving: true,
        };
        keeper.report(content);
        keeper
    }

    /// Whether there is a game to continue.
    pub(super) fn has_game(&self) -> bool {
        !self.progress.maps.is_empty()
    }

    /// From now on every run starts afresh, and none is saved.
    pub(super) fn set_game_aside(&mut self) {
        (self.progress, self.written.0, self.is_saving) = Default::default();
    }

    /// Achievements outlast a new game.
    pub(super) fn start_over(&mut self) {
        self.progress = Arc::new(Progress { achievements: self.progress.achievements.clone(), ..Progress::default() });
        self.write();
    }

    fn report(&mut self, content: &Content) {
        for achievement in
            content.media.achievements.iter().filter(|achievement| self.progress.achievements.contains(&achievement.id))
        {
            if self.reported.insert(achievement.id.clone()) {
                (self.hook)(achievement);
            }
        }
    }

    pub(super) fn keep(&mut self, progress: Arc<Progress>, content: &Content, now: Duration) {
        if !self.is_saving {
            return;
        }
        self.progress = progress;
        let ((old, since), new) = (&self.written, &self.progress);
        let is_milestone = (&old.checkpoint, &old.items, &old.signals, &old.achievements)
            != (&new.checkpoint, &new.items, &new.signals, &new.achievements);
        if is_milestone || now >= *since + SMALL_GAINS_EVERY {
            self.write();
            self.written.1 = now;
            self.report(content);
        }
    }

    /// In someone else's match, only the achievements that came after `on_joining` are one's own.
    pub(super) fn keep_achievements(
        &mut self,
        on_joining: &Progress,
        theirs: &Progress,
        content: &Content,
        now: Duration,
    ) {
        let is_known = |id: &&String| content.media.achievements.iter().any(|achievement| achievement.id == **id);
        let earned = theirs.achievements.difference(&on_joining.achievements).filter(is_known);
        let mut progress = self.progress.clone();
        for id in earned.filter(|id| !self.progress.achievements.contains(*id)) {
            Arc::make_mut(&mut progress).achievements.insert(id.clone());
        }
        self.keep(progress, content, now);
    }

    pub(super) fn write(&mut self) {
        if std::mem::replace(&mut self.written.0, self.progress.clone()) != self.progress {
            self.storage.store(SAVE, &*self.progress);
        }
    }
}
