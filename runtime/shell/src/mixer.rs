//! Mixes what a game says is to be heard.

use kira::backend::{Backend, Renderer};
use kira::sound::static_sound::StaticSoundData;
use kira::{AudioManager, AudioManagerSettings, Decibels, Panning, Tween};
use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;
use talus_sim::{Audio, Cue, Media};

// Streaming decodes on a thread of its own, which a browser does not have.
#[cfg(target_arch = "wasm32")]
type MusicData = StaticSoundData;
#[cfg(not(target_arch = "wasm32"))]
type MusicData = kira::sound::streaming::StreamingSoundData<kira::sound::FromFileError>;

pub const SAMPLE_RATE: u32 = 48_000;
/// The loudest step of a volume setting.
pub(crate) const FULL_VOLUME: u8 = 10;
/// At equal settings the music stays under the effects.
const MUSIC_GAIN: f32 = 0.5;
const FADE: Duration = Duration::from_millis(600);

/// Fills a buffer with left and right samples in turn.
pub type SampleSource = Box<dyn FnMut(&mut [f32]) + Send>;

/// A platform's device for sound. Dropping it stops the sound.
pub trait SoundOutput {
    /// Begins to pull samples at [`SAMPLE_RATE`]. Returns false if there is nothing to play them on.
    fn start(&mut self, source: SampleSource) -> bool;
}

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
type Music = (Arc<Vec<u8>>, Option<<MusicData as kira::sound::SoundData>::Handle>);

pub struct Mixer {
    manager: AudioManager<Handover>,
    built_in: BTreeMap<&'static str, &'static [u8]>,
    decoded: BTreeMap<String, (File, Option<StaticSoundData>)>,
    /// The cues of the last call. `None` if there was none, or the run has jumped since.
    known: Option<Vec<Cue>>,
    music: Option<Music>,
    /// Of the effects and of the music.
    volumes: [u8; 2],
    /// With the project's own volume for music.
    music_gain: f32,
    _output: Box<dyn SoundOutput>,
}

/// Loudness is heard as about the square of the amplitude.
fn decibels(volume: u8, gain: f32) -> Decibels {
    let amplitude = (f32::from(volume.min(FULL_VOLUME)) / f32::from(FULL_VOLUME)).powi(2) * gain;
    Decibels((20.0 * amplitude.log10()).max(Decibels::SILENCE.0))
}

impl Mixer {
    /// `sounds` are the game's. `None` if the machine has no audio device.
    pub fn open(sounds: &[(&'static str, &'static [u8])], mut output: Box<dyn SoundOutput>) -> Option<Self> {
        let Ok(mut manager) = AudioManager::<Handover>::new(AudioManagerSettings::default());
        let mut renderer = manager.backend_mut().0.take().expect("a new manager has started its backend");
        let source = move |samples: &mut [f32]| {
            renderer.on_start_processing();
            renderer.process(samples, 2);
        };
        output.start(Box::new(source)).then(|| Self {
            manager,
            built_in: sounds.iter().copied().collect(),
            decoded: BTreeMap::new(),
            known: Some(Vec::new()),
            music: None,
            volumes: [FULL_VOLUME; 2],
            music_gain: MUSIC_GAIN,
            _output: output,
        })
    }

    pub fn set_volumes(&mut self, effects: u8, music: u8) {
        self.volumes = [effects, music];
        if let Some((_, Some(playing))) = &mut self.music {
            playing.set_volume(decibels(music, self.music_gain), Tween::default());
        }
    }

    pub fn effect(&mut self, name: &str, pan: i32, media: &Media) {
        let choice = media.sounds.get(name);
        let gain = choice.map_or(1.0, |choice| f32::from(choice.volume) / 100.0);
        if gain == 0.0 {
            return;
        }
        let file = choice.and_then(|choice| media.audio.get(choice.file.as_ref()?)).cloned();
        if self.decoded.get(name).is_none_or(|(known, _)| *known != file) {
            let bytes = file.as_deref().map(Vec::as_slice).or(self.built_in.get(name).copied());
            let sound = bytes.and_then(|bytes| StaticSoundData::from_cursor(Cursor::new(bytes.to_vec())).ok());
            self.decoded.insert(name.into(), (file, sound));
        }
        if let Some((_, Some(sound))) = self.decoded.get(name) {
            // It only fails with 128 sounds playing, among which one more is not missed.
            _ = self.manager.play(sound.volume(decibels(self.volumes[0], gain)).panning(Panning(pan as f32 / 256.0)));
        }
    }

    /// Fades over to a file of `media`, unless it is playing already.
    pub fn music(&mut self, file: Option<&String>, media: &Media) {
        let (wanted, fade) =
            (file.and_then(|file| media.audio.get(file)), Tween { duration: FADE, ..Tween::default() });
        let gain = MUSIC_GAIN * media.sounds.get(Media::MUSIC).map_or(1.0, |choice| f32::from(choice.volume) / 100.0);
        if wanted.is_some() && gain != self.music_gain {
            self.music_gain = gain;
            self.set_volumes(self.volumes[0], self.volumes[1]);
        }
        if self.music.as_ref().map(|(playing, _)| playing) == wanted {
            return;
        }
        if let Some((_, Some(mut old))) = self.music.take() {
            old.stop(fade);
        }
        self.music = wanted.map(|bytes| {
            let stream = MusicData::from_cursor(Cursor::new(Shared(bytes.clone()))).ok();
            let looped = stream.map(|stream| {
                stream.loop_region(..).volume(decibels(self.volumes[1], self.music_gain)).fade_in_tween(fade)
            });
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
