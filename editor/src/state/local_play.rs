//! A run on this machine, which can be paused, rewound and edited.

use crate::profiler::Profiler;
use std::sync::Arc;
use std::time::Duration;
use talus_shell::{Controls, Impacts, Seats};
use talus_sim::{Audio, Buttons, Content, Game, Inputs, Pacer, PlayerReport, Start, Stopwatch, View};
use talus_workbench::{Notice, Swap, Timeline, guarded};

/// How many times slower than life.
const SLOWNESS: [u32; 4] = [1, 2, 4, 8];
const PLAYERS: [u8; 2] = [0, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayControl {
    TogglePause,
    StepBack,
    StepOn,
    Seek(u32),
    SlowDown,
    TakeOver,
    ToggleLiveEdit,
}

/// One player's recorded buttons, while the keys drive the other.
pub(crate) struct Track {
    pub(crate) player: usize,
    pub(crate) inputs: Arc<[Inputs]>,
}

pub(crate) struct LocalPlay {
    pub(crate) timeline: Timeline,
    pub(crate) is_paused: bool,
    /// It shows in the editor's view of the map, where the tools work.
    pub(crate) shows_map: bool,
    pub(crate) slowness: u32,
    /// The message of a panic in the game's code.
    pub(crate) fault: Option<String>,
    /// An index of the game's.
    pub(crate) language: usize,
    pub(crate) impacts: Impacts,
    partner: Option<Track>,
    seats: Seats,
    pacer: Pacer,
    /// The game's own time, which slow motion stretches.
    game_time: Duration,
    /// The real time when the game's was last moved on.
    updated_at: Option<Duration>,
    /// The code that it was last offered, even if that panicked.
    offered: Arc<dyn Game>,
    /// The level that the view last went to.
    pub(crate) followed_level: Option<usize>,
    /// The tick at which it last went to the player. While that stays, the user may look elsewhere.
    pub(crate) followed_tick: Option<u32>,
}

impl LocalPlay {
    pub(crate) fn new(
        game: Arc<dyn Game>,
        content: Arc<Content>,
        start: Start,
        partner: Option<Track>,
    ) -> Result<Self, String> {
        Ok(Self {
            timeline: Timeline::new(game.clone(), content, start)?,
            is_paused: false,
            shows_map: false,
            slowness: 1,
            fault: None,
            language: 0,
            impacts: Impacts::default(),
            partner,
            seats: Seats::new(1),
            pacer: Pacer::default(),
            game_time: Duration::ZERO,
            updated_at: None,
            offered: game,
            followed_level: None,
            followed_tick: None,
        })
    }

    /// The player whom the first seat drives.
    pub(crate) fn driven(&self) -> usize {
        self.partner.as_ref().map_or(0, |track| 1 - track.player)
    }

    /// Pauses if the game's code has panicked.
    pub(crate) fn note_outcome(&mut self, outcome: Result<(), String>) {
        self.is_paused |= outcome.is_err();
        self.fault = outcome.err();
    }

    fn seek(&mut self, tick: u32) {
        let outcome = self.timeline.seek(tick);
        self.note_outcome(outcome);
        self.is_paused = true;
    }

    /// Takes in new content and new code.
    pub(crate) fn follow(&mut self, game: &Arc<dyn Game>, content: Option<&Arc<Content>>) -> Option<Notice> {
        if let Some(content) = content {
            self.timeline.revise(content.clone());
        }
        if Arc::ptr_eq(&std::mem::replace(&mut self.offered, game.clone()), game) {
            return None;
        }
        let swap = self.timeline.swap(game.clone());
        // A run that a panic paused goes on with the mended code.
        self.is_paused &= self.fault.is_none();
        self.note_outcome(swap.clone().map(drop));
        let Ok(Swap::Replayed(cause)) = swap else { return None };
        Some(Notice::Failed(format!(
            "The new code could not take over the game's state ({cause}), so the run's inputs were played again"
        )))
    }

    /// Replays a tick that has been run before, unless a button is pressed: then the player takes over.
    fn step(&mut self, controls: &mut Controls, content: &Content, stopwatch: &mut dyn Stopwatch) {
        let tick = self.timeline.tick();
        let mut inputs = self.seats.inputs(controls, content);
        let is_pressing = inputs.present().any(|(_, buttons)| buttons != Buttons::NONE);
        if let Some(Track { player, inputs: recorded }) = &self.partner {
            let mut held = [inputs.present().fold(Buttons::NONE, |all, (_, buttons)| all | buttons); 2];
            held[*player] = recorded.get(tick as usize).and_then(|recorded| recorded.0[*player]).unwrap_or_default();
            inputs = Inputs::of(&held);
        }
        if self.timeline.is_at_end() || is_pressing {
            self.timeline.record(inputs);
        }
        let outcome = self.timeline.seek_timed(tick + 1, stopwatch);
        self.note_outcome(outcome);
    }

    pub(crate) fn update(
        &mut self,
        now: Duration,
        controls: &mut Controls,
        content: &Content,
        profiler: &mut Profiler,
    ) {
        let passed = now.saturating_sub(self.updated_at.replace(now).unwrap_or(now));
        self.game_time += if self.is_paused { Duration::ZERO } else { passed / self.slowness };
        for _ in 0..self.pacer.due(self.game_time) {
            if !self.is_paused && !self.impacts.holds_back() {
                profiler.time_tick(|laps| self.step(controls, content, laps));
                let view = self.view(controls);
                _ = guarded(|| self.impacts.feel(self.timeline.state(), self.timeline.content(), &view));
            }
        }
    }

    pub(crate) fn control(&mut self, control: PlayControl, controls: &mut Controls, content: &Content) {
        match control {
            PlayControl::Seek(tick) => self.seek(tick),
            PlayControl::TogglePause => self.is_paused ^= true,
            PlayControl::StepBack => self.seek(self.timeline.tick().saturating_sub(1)),
            PlayControl::StepOn => {
                self.step(controls, content, &mut ());
                self.is_paused = true;
            }
            PlayControl::SlowDown => {
                self.slowness = SLOWNESS.into_iter().find(|slower| *slower > self.slowness).unwrap_or(1)
            }
            PlayControl::TakeOver => {
                self.timeline.take_over();
                self.is_paused = false;
            }
            PlayControl::ToggleLiveEdit => {
                self.shows_map ^= true;
                self.followed_level = None;
                self.followed_tick = None;
            }
        }
    }

    pub(crate) fn view(&self, controls: &Controls) -> View<'static> {
        let blend = if self.is_paused || self.impacts.is_pausing() { 256 } else { self.pacer.blend(self.game_time) };
        let view = View { language: self.language, ..self.seats.view(controls, blend) };
        if self.partner.is_some() { View { local_players: &PLAYERS[self.driven()..][..1], ..view } } else { view }
    }

    /// The player whom the view follows.
    pub(crate) fn watched(&self, controls: &Controls) -> Option<PlayerReport> {
        let first = *self.view(controls).local_players.first()?;
        guarded(|| self.timeline.state().players()).ok()?.into_iter().find(|player| player.id == first)
    }

    pub(crate) fn audio(&self, controls: &Controls) -> Option<Audio> {
        if self.is_paused {
            return None;
        }
        guarded(|| self.timeline.state().audio(self.timeline.content(), &self.view(controls))).ok()
    }
}
