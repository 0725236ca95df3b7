//! Mixes what a game says is to be heard.

use crate::devices::{SAMPLE_RATE, SoundCard};
use kira::backend::{Backend, Renderer};
use kira::sound::FromFileError;
use kira::sound::static_sound::StaticSoundData;
use kira::sound::streaming::{StreamingSoundData, StreamingSoundHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Panning, Tween};
use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;
use talus_sim::{Audio, Cue, Media};

/// The loudest step of a volume setting.
pub(crate) const FULL_VOLUME: u8 = 10;
/// At equal settings the music stays under the effects.
const MUSIC_GAIN: f32 = 0.5;
const FADE: Duration = Duration::from_millis(600);

/// A backend that only hands its renderer over.
struct Handover(Option<Renderer>);

impl Backend for Handover {
    type Settings = ();
    type Error = std::convert::Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Self::Error> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Self::Error> {
        self.0 = Some(renderer);
        Ok(())
    }
}

struct Shared(Arc<Vec<u8>>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// A project's file, or `None` for the game's own sound.
type File = Option<Arc<Vec<u8>>>;
/// A file, and its stream unless it cannot be played.
type Music = (Arc<Vec<u8>>, Option<StreamingSoundHandle<FromFileError>>);

pub struct Speaker {
    manager: AudioManager<Handover>,
    built_in: BTreeMap<&'static str, &'static [u8]>,
    decoded: BTreeMap<String, (File, Option<StaticSoundData>)>,
    /// The cues of the last call. `None` if there was none, or the run has jumped since.
    known: Option<Vec<Cue>>,
    music: Option<Music>,
    /// Of the effects and of the music.
    volumes: [u8; 2],
    _card: Option<SoundCard>,
}

/// Loudness is heard as about the square of the amplitude.
fn decibels(volume: u8, gain: f32) -> Decibels {
    let amplitude = (f32::from(volume.min(FULL_VOLUME)) / f32::from(FULL_VOLUME)).powi(2) * gain;
    Decibels((20.0 * amplitude.log10()).max(Decibels::SILENCE.0))
}

impl Speaker {
    /// With the function that fills a buffer from it.
    fn mixer(sounds: &[(&'static str, &'static [u8])]) -> (Self, impl FnMut(&mut [f32]) + Send + use<>) {
        let Ok(mut manager) = AudioManager::<Handover>::new(AudioManagerSettings::default());
        let mut renderer = manager.backend_mut().0.take().expect("a new manager has started its backend");
        let (built_in, decoded, volumes) = (sounds.iter().copied().collect(), BTreeMap::new(), [FULL_VOLUME; 2]);
        let fill = move |samples: &mut [f32]| {
            renderer.on_start_processing();
            renderer.process(samples, 2);
        };
        (Self { manager, built_in, decoded, known: Some(Vec::new()), music: None, volumes, _card: None }, fill)
    }

    /// `sounds` are the game's. `None` if the machine has no audio device.
    pub fn open(sounds: &[(&'static str, &'static [u8])]) -> Option<Self> {
        let (speaker, fill) = Self::mixer(sounds);
        Some(Self { _card: Some(SoundCard::open(Box::new(fill))?), ..speaker })
    }

    pub(crate) fn set_volumes(&mut self, effects: u8, music: u8) {
        self.volumes = [effects, music];
        if let Some((_, Some(playing))) = &mut self.music {
            playing.set_volume(decibels(music, MUSIC_GAIN), Tween::default());
        }
    }

    pub(crate) fn effect(&mut self, name: &str, pan: i32, media: &Media) {
        let file = media.sounds.get(name).and_then(|file| media.audio.get(file)).cloned();
        if self.decoded.get(name).is_none_or(|(known, _)| *known != file) {
            let bytes = file.as_deref().map(Vec::as_slice).or(self.built_in.get(name).copied());
            let sound = bytes.and_then(|bytes| StaticSoundData::from_cursor(Cursor::new(bytes.to_vec())).ok());
            self.decoded.insert(name.into(), (file, sound));
        }
        if let Some((_, Some(sound))) = self.decoded.get(name) {
            // It only fails with 128 sounds playing, among which one more is not missed.
            _ = self.manager.play(sound.volume(decibels(self.volumes[0], 1.0)).panning(Panning(pan as f32 / 256.0)));
        }
    }

    /// Fades over to a file of `media`, unless it is playing already.
    pub(crate) fn music(&mut self, file: Option<&String>, media: &Media) {
        let (wanted, fade) =
            (file.and_then(|file| media.audio.get(file)), Tween { duration: FADE, ..Tween::default() });
        if self.music.as_ref().map(|(playing, _)| playing) == wanted {
            return;
        }
        self.music.take().and_then(|(_, old)| old).into_iter().for_each(|mut old| old.stop(fade));
        self.music = wanted.map(|bytes| {
            let stream = StreamingSoundData::from_cursor(Cursor::new(Shared(bytes.clone()))).ok();
            let looped = stream
                .map(|stream| stream.loop_region(..).volume(decibels(self.volumes[1], MUSIC_GAIN)).fade_in_tween(fade));
            (bytes.clone(), looped.and_then(|looped| self.manager.play(looped).ok()))
        });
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

#[cfg(test)]
mod tests {
    use super::*;
    use talus_sim::Game;

    /// The energy in the left and the right channel of the next two seconds, which no effect outlasts.
    fn listen(fill: &mut impl FnMut(&mut [f32])) -> [f32; 2] {
        let mut samples = vec![0.0; 4 * SAMPLE_RATE as usize];
        fill(&mut samples);
        [0, 1].map(|channel| samples.iter().skip(channel).step_by(2).map(|sample| sample * sample).sum())
    }

    fn heard(cues: &[(u32, i32)]) -> Audio {
        let cue = |(tick, pan): &(u32, i32)| Cue { sound: "jump".into(), tick: *tick, source: 0, pan: *pan };
        Audio { cues: cues.iter().map(cue).collect(), music: None }
    }

    #[test]
    fn a_cue_plays_once_through_rollbacks_with_its_pan_and_volume() {
        let ((mut speaker, mut fill), media) =
            (Speaker::mixer(&talus_game::Platformer.catalogue().sounds), Media::default());
        let mut play = |speaker: &mut Speaker, cues| {
            speaker.play(heard(cues), &media);
            listen(&mut fill)
        };
        let [left, right] = play(&mut speaker, &[(10, 0)]);
        assert!(left > 1.0 && left == right);
        assert_eq!(play(&mut speaker, &[(10, 0)]), [0.0; 2], "run again");
        assert_eq!(play(&mut speaker, &[(12, 0)]), [0.0; 2], "moved by a rollback");
        let panned = play(&mut speaker, &[(12, 0), (14, -160)]);
        assert!(panned[0] > 3.0 * panned[1]);
        speaker.set_volumes(5, 5);
        assert!((play(&mut speaker, &[(90, 0)])[0] / left - 1.0 / 16.0).abs() < 0.01);
        speaker.set_volumes(0, 5);
        assert_eq!(play(&mut speaker, &[(190, 0)]), [0.0; 2]);
    }

    #[test]
    fn every_built_in_sound_decodes_and_a_projects_own_replaces_it() {
        let sounds = talus_game::Platformer.catalogue().sounds;
        let (mut speaker, mut fill) = Speaker::mixer(&sounds);
        let mut energy = |name: &str, media: &Media| {
            speaker.effect(name, 0, media);
            listen(&mut fill)[0]
        };
        let own: BTreeMap<_, _> = sounds.iter().map(|(name, _)| (*name, energy(name, &Media::default()))).collect();
        assert!(own.values().all(|energy| *energy > 0.1), "{own:?}");
        let roar = sounds.iter().find(|(name, _)| *name == "roar").unwrap().1;
        let (sounds, audio) =
            ([("jump".into(), "a.wav".into())].into(), [("a.wav".into(), Arc::new(roar.to_vec()))].into());
        assert!((energy("jump", &Media { sounds, audio, ..Media::default() }) / own["roar"] - 1.0).abs() < 0.01);
    }
}
