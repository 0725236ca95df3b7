//! Speakers for a platform whose device wants samples, which are decoded and mixed here.

use crate::{FADE, SoundFile, Speakers};
use kira::backend::{Backend, Renderer};
use kira::sound::FromFileError;
use kira::sound::static_sound::StaticSoundData;
use kira::sound::streaming::{StreamingSoundData, StreamingSoundHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Panning, Tween};
use std::collections::BTreeMap;
use std::io::Cursor;

pub const SAMPLE_RATE: u32 = 48_000;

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

struct Shared(SoundFile);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

pub struct Sampler {
    manager: AudioManager<Handover>,
    /// By the effect's name. `None` if the file cannot be played.
    decoded: BTreeMap<String, (SoundFile, Option<StaticSoundData>)>,
    music: Option<StreamingSoundHandle<FromFileError>>,
    _output: Box<dyn SoundOutput>,
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

impl Sampler {
    /// `None` if the machine has no audio device.
    pub fn open(mut output: Box<dyn SoundOutput>) -> Option<Box<dyn Speakers>> {
        let Ok(mut manager) = AudioManager::<Handover>::new(AudioManagerSettings::default());
        let mut renderer = manager.backend_mut().0.take().expect("a new manager has started its backend");
        let source = move |samples: &mut [f32]| {
            renderer.on_start_processing();
            renderer.process(samples, 2);
        };
        output
            .start(Box::new(source))
            .then(|| Box::new(Self { manager, decoded: BTreeMap::new(), music: None, _output: output }) as _)
    }
}

impl Speakers for Sampler {
    fn effect(&mut self, name: &str, file: &SoundFile, gain: f32, pan: f32) {
        if self.decoded.get(name).is_none_or(|(known, _)| known != file) {
            let sound = StaticSoundData::from_cursor(Cursor::new(Shared(file.clone()))).ok();
            self.decoded.insert(name.into(), (file.clone(), sound));
        }
        if let Some((_, Some(sound))) = self.decoded.get(name) {
            // It only fails with 128 sounds playing, among which one more is not missed.
            _ = self.manager.play(sound.volume(decibels(gain)).panning(Panning(pan)));
        }
    }

    fn music(&mut self, file: Option<&SoundFile>, gain: f32) {
        let fade = Tween { duration: FADE, ..Tween::default() };
        if let Some(mut old) = self.music.take() {
            old.stop(fade);
        }
        if let Some(Ok(stream)) = file.map(|file| StreamingSoundData::from_cursor(Cursor::new(Shared(file.clone())))) {
            self.music = self.manager.play(stream.loop_region(..).volume(decibels(gain)).fade_in_tween(fade)).ok();
        }
    }

    fn set_music_gain(&mut self, gain: f32) {
        if let Some(playing) = &mut self.music {
            playing.set_volume(decibels(gain), Tween::default());
        }
    }
}
