//! The whole game's tick, scrubbing, and the trail.

use crate::{SAMPLE, editing, median, middle};
use anyhow::{Context, anyhow};
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Instant;
use talus_game::Platformer;
use talus_sim::{Game, Start};
use talus_workbench::{Build, Run, Timeline, Tool, Tracer};

const MINUTE: usize = 3600;

pub(crate) fn measure() -> anyhow::Result<()> {
    let mut bench = editing::open(SAMPLE.as_ref())?;
    let game = Arc::new(Platformer) as Arc<dyn Game>;
    let map = bench.baked().context("the sample has a map")?.path.clone();
    let Build { content, maps, .. } = bench.build_around(&map).context("the sample plays")?;
    let script = talus_runtime::load_script(
        &Path::new(SAMPLE).join("playtests/whole-game.inputs"),
        &content,
        &game.catalogue(),
    )?;

    let mut timeline =
        Timeline::new(game.clone(), content.clone(), Start::default()).map_err(|panic| anyhow!(panic))?;
    let inputs = script.inputs().chain(std::iter::repeat(script.inputs().last().context("it has ticks")?));
    let ticks: Vec<_> = inputs
        .take((10 * MINUTE).max(script.ticks() as usize))
        .map(|inputs| median(1, || timeline.advance(inputs)))
        .collect();
    let played = &ticks[..script.ticks() as usize];
    println!(
        "A tick of the recorded game takes {:.0?}, and at worst {:.1?}",
        middle(played.into()),
        played.iter().max().context("it ran")?
    );
    let mut random = fastrand::Rng::with_seed(1);
    let scrubs: Vec<_> = (0..2000).map(|_| median(1, || timeline.seek(random.u32(..ticks.len() as u32)))).collect();
    println!(
        "A scrub in {} minutes takes {:.2?}, and at worst {:.1?}",
        ticks.len() / MINUTE,
        middle(scrubs.clone()),
        scrubs.iter().max().context("it ran")?
    );

    let (waker, wakes) = mpsc::channel();
    let mut tracer = Tracer::new(move || _ = waker.send(()));
    let inputs = Arc::from_iter(script.inputs().take(MINUTE));
    let run = |content| Run { game: game.clone(), content, start: Start::default(), inputs: inputs.clone() };
    let finish =
        |tracer: &Tracer| std::iter::from_fn(|| tracer.is_busy().then(|| wakes.recv())).try_for_each(|wake| wake);
    tracer.trace(run(content));
    finish(&tracer)?;
    let before = tracer.trail().ticks.clone();
    let mut first = Vec::new();
    let mut whole = Vec::new();
    for tick in (300..MINUTE).step_by(300) {
        let step = before[tick][0];
        bench.open_map(&maps[step.level].path)?;
        let cell = [step.position.x / 32, step.position.y / 32];
        let began = Instant::now();
        editing::drag(&mut bench, Tool::Stamp, 17..18, cell, cell);
        tracer.trace(run(bench.build_around(&map).context("it still plays")?.content));
        while tracer.is_busy() && tracer.trail().ticks[tick] == before[tick] {
            wakes.recv()?;
        }
        first.push(began.elapsed());
        finish(&tracer)?;
        whole.push(began.elapsed());
        anyhow::ensure!(tracer.trail().ticks != before, "the edit at tick {tick} changed nothing");
        bench.undo();
        tracer.trace(run(bench.build_around(&map).context("it still plays")?.content));
        finish(&tracer)?;
    }
    println!(
        "A minute's trail begins to bend at worst {:.1?} after an edit, and is whole after {:.0?}",
        first.iter().max().context("it ran")?,
        middle(whole)
    );
    Ok(())
}
