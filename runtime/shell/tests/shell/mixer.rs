//! What the mixer puts out.

use crate::*;
use std::collections::BTreeMap;
use std::sync::mpsc::{self, Sender};

struct Tap(Sender<SampleSource>);

impl SoundOutput for Tap {
    fn start(&mut self, source: SampleSource) -> bool {
        self.0.send(source).is_ok()
    }
}

fn mixer_of(sounds: &[(&'static str, &'static [u8])]) -> (Mixer, SampleSource) {
    let (sender, receiver) = mpsc::channel();
    (Mixer::new(sounds, Sampler::open(Box::new(Tap(sender))).unwrap()), receiver.try_recv().unwrap())
}

/// The energy in the left and the right channel of the next two seconds, which no effect outlasts.
fn listen(fill: &mut impl FnMut(&mut [f32])) -> [f32; 2] {
    let mut samples = vec![0.0; 4 * SAMPLE_RATE as usize];
    fill(&mut samples);
    [0, 1].map(|channel| samples.iter().skip(channel).step_by(2).map(|sample| sample * sample).sum())
}

fn heard(cues: &[(u32, i32)]) -> Audio {
    let cue = |(tick, pan): &(u32, i32)| Cue { sound: "jump".into(), tick: *tick, pan: *pan, ..Cue::default() };
    Audio { cues: cues.iter().map(cue).collect(), music: None }
}

#[test]
fn a_cue_plays_once_through_rollbacks_with_its_pan_and_volume() {
    let (mut mixer, mut fill) = mixer_of(&Platformer.catalogue().sounds);
    let media = Media::default();
    let mut play = |mixer: &mut Mixer, cues| {
        mixer.play(heard(cues), &media);
        listen(&mut fill)
    };
    let [left, right] = play(&mut mixer, &[(10, 0)]);
    assert!(left > 1.0 && left == right);
    assert_eq!(play(&mut mixer, &[(10, 0)]), [0.0; 2], "run again");
    assert_eq!(play(&mut mixer, &[(12, 0)]), [0.0; 2], "moved by a rollback");
    let panned = play(&mut mixer, &[(12, 0), (14, -160)]);
    assert!(panned[0] > 3.0 * panned[1]);
    mixer.set_volumes(5, 5);
    assert!((play(&mut mixer, &[(90, 0)])[0] / left - 1.0 / 16.0).abs() < 0.01);
    mixer.set_volumes(0, 5);
    assert_eq!(play(&mut mixer, &[(190, 0)]), [0.0; 2]);
}

#[test]
fn every_built_in_sound_decodes_and_a_projects_own_replaces_it() {
    let sounds = Platformer.catalogue().sounds;
    let (mut mixer, mut fill) = mixer_of(&sounds);
    let mut energy = |name: &str, media: &Media| {
        mixer.effect(name, 0, media);
        listen(&mut fill)[0]
    };
    let own: BTreeMap<_, _> = sounds.iter().map(|(name, _)| (*name, energy(name, &Media::default()))).collect();
    assert!(own.values().all(|energy| *energy > 0.1), "{own:?}");
    let roar = sounds.iter().find(|(name, _)| *name == "roar").unwrap().1;
    let sounds = [("jump".into(), talus_sim::SoundChoice { file: Some("a.wav".into()), volume: 100 })].into();
    let audio = [("a.wav".into(), Arc::new(roar.to_vec()))].into();
    assert!((energy("jump", &Media { sounds, audio, ..Media::default() }) / own["roar"] - 1.0).abs() < 0.01);
}

#[test]
fn a_project_sets_each_sounds_volume_or_silences_it() {
    let (mut mixer, mut fill) = mixer_of(&Platformer.catalogue().sounds);
    let [full, half, none] = [100, 50, 0].map(|volume| {
        let sounds = [("jump".into(), SoundChoice { file: None, volume })].into();
        mixer.effect("jump", 0, &Media { sounds, ..Media::default() });
        listen(&mut fill)[0]
    });
    assert!((half / full - 0.25).abs() < 0.01 && none == 0.0, "{full} {half} {none}");
}

#[test]
fn an_mp3_file_plays_whole() {
    let (mut mixer, mut fill) = mixer_of(&Platformer.catalogue().sounds);
    let sounds = [("jump".into(), SoundChoice { file: Some("tone.mp3".into()), volume: 100 })].into();
    // Half a second at 440 Hz.
    let audio = [("tone.mp3".into(), Arc::new(include_bytes!("tone.mp3").to_vec()))].into();
    mixer.effect("jump", 0, &Media { sounds, audio, ..Media::default() });
    let mut samples = vec![0.0; 2 * SAMPLE_RATE as usize];
    fill(&mut samples);
    let left: Vec<_> = samples.iter().step_by(2).collect();
    let waves = left.windows(2).filter(|pair| *pair[0] < 0.1 && *pair[1] >= 0.1).count();
    assert!((215..=225).contains(&waves), "{waves}");
}
