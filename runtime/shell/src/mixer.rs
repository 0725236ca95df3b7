//! Decides what is heard, from what a game says is to be heard.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;
use talus_sim::{Audio, Cue, Media};

/// The loudest step of a volume setting.
pub(crate) const FULL_VOLUME: u8 = 10;
/// At equal settings the music stays under the effects.
const MUSIC_GAIN: f32 = 0.5;
pub const FADE: Duration = Duration::from_millis(600);

/// The bytes of a WAV, Ogg or MP3 file.
pub type SoundFile = Arc<Vec<u8>>;

/// What plays sounds on a platform. A gain multiplies the amplitude, and a pan goes from -1 on the left to 1.
pub trait Speakers {
    fn effect(&mut self, name: &str, file: &SoundFile, gain: f32, pan: f32);
    /// Fades over to a file that loops, or to silence, in the time [`FADE`].
    fn music(&mut self, file: Option<&SoundFile>, gain: f32);
    fn set_music_gain(&mut self, gain: f32);
}

pub struct Mixer {
    speakers: Box<dyn Speakers>,
    built_in: BTreeMap<&'static str, SoundFile>,
    /// The cues of the last call. `None` if there was none, or the run has jumped since.
    known: Option<Vec<Cue>>,
    music: Option<SoundFile>,
    /// Of the effects and of the music.
    volumes: [u8; 2],
    /// With the project's own volume for music.
    music_gain: f32,
}

/// Loudness is heard as about the square of the amplitude.
fn gain_at(volume: u8) -> f32 {
    (f32::from(volume.min(FULL_VOLUME)) / f32::from(FULL_VOLUME)).powi(2)
}

impl Mixer {
    /// `sounds` are the game's.
    pub fn new(sounds: &[(&'static str, &'static [u8])], speakers: Box<dyn Speakers>) -> Self {
        let built_in = sounds.iter().map(|(name, bytes)| (*name, Arc::new(bytes.to_vec()))).collect();
        Self {
            speakers,
            built_in,
            known: Some(Vec::new()),
            music: None,
            volumes: [FULL_VOLUME; 2],
            music_gain: MUSIC_GAIN,
        }
    }

    pub fn set_volumes(&mut self, effects: u8, music: u8) {
        self.volumes = [effects, music];
        self.speakers.set_music_gain(gain_at(music) * self.music_gain);
    }

    pub fn effect(&mut self, name: &str, pan: i32, media: &Media) {
        let choice = media.sounds.get(name);
        let gain = gain_at(self.volumes[0]) * choice.map_or(1.0, |choice| f32::from(choice.volume) / 100.0);
        let own = choice.and_then(|choice| media.audio.get(choice.file.as_ref()?));
        if let Some(file) = own.or(self.built_in.get(name)).filter(|_| gain > 0.0) {
            self.speakers.effect(name, file, gain, pan as f32 / 256.0);
        }
    }

    /// Fades over to a file of `media`, unless it is playing already.
    pub fn music(&mut self, file: Option<&String>, media: &Media) {
        let wanted = file.and_then(|file| media.audio.get(file));
        let gain = MUSIC_GAIN * media.sounds.get(Media::MUSIC).map_or(1.0, |choice| f32::from(choice.volume) / 100.0);
        if wanted.is_some() && gain != self.music_gain {
            self.music_gain = gain;
            self.set_volumes(self.volumes[0], self.volumes[1]);
        }
        if self.music.as_ref() != wanted {
            self.speakers.music(wanted, gain_at(self.volumes[1]) * self.music_gain);
        }
        self.music = wanted.cloned();
    }

    /// Call it once a frame. It plays each cue once, however often a rollback runs its tick again.
    pub fn play(&mut self, audio: Audio, media: &Media) {
        self.music(audio.music.as_ref(), media);
        let Some(known) = self.known.replace(audio.cues.clone()) else { return };
        let is_alike = |a: &Cue, b: &Cue| (&a.sound, a.source) == (&b.sound, b.source);
        let is_in = |cue: &Cue, list: &[Cue]| list.iter().any(|other| is_alike(cue, other) && cue.tick == other.tick);
        let mut withdrawn: Vec<_> = known.iter().filter(|cue| !is_in(cue, &audio.cues)).collect();
        for cue in audio.cues.iter().filter(|cue| !is_in(cue, &known)) {
            // A rollback may move a sound that has been played by a few ticks.
            match withdrawn.iter().position(|old| is_alike(old, cue) && old.tick.abs_diff(cue.tick) <= 12) {
                Some(moved) => _ = withdrawn.swap_remove(moved),
                None => self.effect(&cue.sound, cue.pan, media),
            }
        }
    }

    /// Stops the music. The cues of the next call may be from any time, so they are not played.
    pub fn hush(&mut self) {
        self.music(None, &Media::default());
        self.known = None;
    }
}
