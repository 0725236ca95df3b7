//! Hit pause and rumble. They follow a game's cues, and change nothing in its state.

use talus_sim::{Comforts, Content, State, View};

#[derive(Clone, Copy, Debug, Default)]
pub struct Impacts {
    /// The tick of the newest cue that has been felt.
    felt_until: u32,
    pause_ticks: u8,
    rumble: u8,
}

impl Impacts {
    /// Call it after each tick that is run.
    pub fn feel(&mut self, state: &dyn State, content: &Content, view: &View) {
        if content.settings.effects.hit_pause == 0 && content.settings.effects.rumble == 0 {
            return;
        }
        let Comforts { hit_pause, rumble, .. } = view.comforts;
        let cues = state.audio(content, view).cues;
        for cue in cues.iter().filter(|cue| cue.tick > self.felt_until) {
            self.pause_ticks = self.pause_ticks.max(cue.pause * u8::from(hit_pause));
            self.rumble = self.rumble.max(cue.rumble * u8::from(rumble));
        }
        // This goes back when a run is rewound.
        self.felt_until = cues.iter().map(|cue| cue.tick).max().unwrap_or(0);
    }

    pub fn is_pausing(&self) -> bool {
        self.pause_ticks > 0
    }

    /// Call it for each tick that is due. Returns whether that one is to be left out.
    pub fn holds_back(&mut self) -> bool {
        let is_pausing = self.is_pausing();
        self.pause_ticks = self.pause_ticks.saturating_sub(1);
        is_pausing
    }

    /// How hard gamepads are to shake now, in percent.
    pub fn take_rumble(&mut self) -> u8 {
        std::mem::take(&mut self.rumble)
    }
}
