//! Scripted enemies beside built-in ones, and how soon a saved script is in the game.

use crate::{editing, median, middle};
use anyhow::Context;
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use talus_game::Platformer;
use talus_sim::{Buttons, Content, Game, Inputs, Size, Start};
use talus_workbench::{Starter, Waker, Watch, Workbench, create_project};

const CHARGER: &str = include_str!("../../../assets/starters/classic/scripts/charger.rhai");
const SCRIPT: &str = "scripts/charger.rhai";

/// A blank project with the charger's script, and `count` objects on a ledge over the player, from `left` on.
fn project(folder: &Path, class: &str, count: i32, left: i32) -> anyhow::Result<Workbench> {
    create_project(folder, Starter::Blank { cell: Size::new(32, 32), preset: "momentum" })?;
    std::fs::create_dir(folder.join("scripts"))?;
    std::fs::write(folder.join(SCRIPT), CHARGER)?;
    let mut objects = format!(r#"<object id="9" type="solid" x="{left}" y="400" width="640" height="32"/>"#);
    for index in 0..count {
        let (id, x) = (10 + index, left + 32 + index * 3 % 500);
        objects += &format!(r#"<object id="{id}" type="{class}" x="{x}" y="368" width="48" height="32"/>"#);
    }
    let map = folder.join("maps/level.tmx");
    let text = std::fs::read_to_string(&map)?;
    std::fs::write(&map, text.replacen("</objectgroup>", &format!("{objects}</objectgroup>"), 1))?;
    editing::open(folder)
}

fn content_of(bench: &mut Workbench) -> anyhow::Result<Arc<Content>> {
    let map = bench.baked().context("it has a map")?.path.clone();
    Ok(bench.build_around(&map).context("it plays")?.content)
}

fn tick_among(class: &str, count: i32, left: i32) -> anyhow::Result<Duration> {
    let folder = tempfile::tempdir()?;
    let content = content_of(&mut project(folder.path(), class, count, left)?)?;
    let mut state = Platformer.start(&content, &Start::default());
    let time = median(2000, || state.update(&content, &Inputs::of(&[Buttons::NONE])));
    anyhow::ensure!(state.messages_since(0).is_empty(), "a script failed");
    Ok(time)
}

pub(crate) fn measure() -> anyhow::Result<()> {
    println!("A tick with no objects: {:.2?}", tick_among("charger", 0, 0)?);
    for class in ["charger", "enemy"] {
        let (near, far) = (tick_among(class, 200, 0)?, tick_among(class, 200, 1200)?);
        println!("A tick among 200 of the class {class}: {near:.2?} near the player, {far:.2?} far away");
    }

    let folder = tempfile::tempdir()?;
    let mut bench = project(folder.path(), "charger", 200, 0)?;
    let mut state = Platformer.start(&*content_of(&mut bench)?, &Start::default());
    let (waker, wakes) = mpsc::channel();
    let mut watch = Watch::new(&(Arc::new(move || _ = waker.send(())) as Waker));
    bench.follow_disk(&mut watch);
    let mut times = Vec::new();
    for round in 0..9 {
        let revision = bench.revision();
        let began = Instant::now();
        std::fs::write(folder.path().join(SCRIPT), format!("{CHARGER}fn signal() {{ print({round}); }}"))?;
        while bench.revision() == revision {
            wakes.recv()?;
            bench.follow_disk(&mut watch).inspect(|touched| bench.reload(touched));
        }
        state.update(&*content_of(&mut bench)?, &Inputs::of(&[Buttons::NONE]));
        times.push(began.elapsed());
    }
    println!("From saving a script until a tick has run with it: {:.0?}", middle(times));
    Ok(())
}
