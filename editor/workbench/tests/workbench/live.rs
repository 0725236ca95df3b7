//! The timeline and the trail, on long runs.

use crate::*;
use talus_sim::{Buttons, Inputs, Start};

fn random_inputs(ticks: usize) -> Arc<[Inputs]> {
    let mut random = fastrand::Rng::with_seed(2);
    std::iter::repeat_with(|| [Inputs::of(&[Buttons(random.u8(..64).into())]); 25]).flatten().take(ticks).collect()
}

#[test]
fn any_tick_of_half_an_hour_with_edits_has_its_first_hash_and_keyframes_stay_bounded() {
    let folder = Folder::new();
    let mut random = fastrand::Rng::with_seed(1);
    let mut bench = folder.open();
    let map = folder.path(MAP);
    let mut timeline =
        Timeline::new(Arc::new(Platformer), bench.build_around(&map).unwrap().content, Start::default()).unwrap();
    let mut hashes = vec![timeline.state().hash()];
    for inputs in &*random_inputs(108_000) {
        if random.u32(..2000) == 0 {
            let at = timeline.state().players().first().map_or(5, |player| player.body.position.x / 32);
            paint(&mut bench, 3, at + random.i32(0..2), 17);
            timeline.revise(bench.build_around(&map).unwrap().content);
        }
        timeline.advance(*inputs).unwrap();
        hashes.push(timeline.state().hash());
    }
    assert!(timeline.keyframe_count() <= 4000 && steps_done(&bench) > 10);
    for tick in [0, 108_000].into_iter().chain((0..1000).map(|_| random.u32(..108_000))) {
        timeline.seek(tick).unwrap();
        assert_eq!((timeline.tick(), timeline.state().hash()), (tick, hashes[tick as usize]));
    }
}

#[test]
fn a_trail_that_is_edited_again_and_again_ends_as_a_fresh_one() {
    let folder = Folder::new();
    let inputs = random_inputs(3600);
    let mut bench = folder.open();
    let map = folder.path(MAP);
    let game = Arc::new(Platformer);
    let run = |bench: &mut Workbench| Run {
        game: game.clone(),
        content: bench.build_around(&map).unwrap().content,
        start: Start::default(),
        inputs: inputs.clone(),
    };
    let finished = |tracer: &Tracer| {
        wait_until("the trail is whole", || !tracer.is_busy());
        tracer.trail().ticks.clone()
    };
    let mut edited = Tracer::new(|| {});
    let mut fresh = Tracer::new(|| {});
    edited.trace(run(&mut bench));
    let first = finished(&edited);
    for tick in [3500, 2000, 3000, 900, 2500] {
        paint(&mut bench, 0, first[tick][0].position.x / 32, first[tick][0].position.y / 32);
        edited.trace(run(&mut bench));
    }
    fresh.trace(run(&mut bench));
    assert!(finished(&edited) == finished(&fresh) && finished(&fresh) != first);
}
