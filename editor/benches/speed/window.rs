//! The whole editor without a display: panning, resting, starting play, and reloading code.

use crate::{TALUS, editing, middle};
use anyhow::{Context, ensure};
use cpu_time::ThreadTime;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use talus::{App, Environment};

type Window = Harness<'static, App>;

fn settle(window: &mut Window) {
    window.run_steps(3);
    while window.state().is_busy() {
        std::thread::sleep(Duration::from_millis(15));
        window.step();
    }
    window.run_steps(3);
}

fn open(path: &Path, folder: &Path) -> Window {
    let environment = Environment {
        data_folder: folder.join("data"),
        documents_folder: folder.into(),
        player: PathBuf::new(),
        has_devices: false,
    };
    let builder = Harness::builder()
        .with_size(vec2(1440.0, 900.0))
        .with_step_dt(1.0 / 60.0)
        .with_accessibility_check(false)
        .wgpu();
    let mut window = builder.build_eframe(|creation| App::new(creation, environment, Some(path.into())));
    settle(&mut window);
    window
}

/// This thread's time for the panels, the renderer's batches and egui's triangles. Rasterising is on other threads.
fn frame(window: &mut Window, event: Event) -> Duration {
    window.input_mut().events.push(event);
    let began = ThreadTime::now();
    window.step();
    let stepped = began.elapsed();
    let shapes = window.output().shapes.clone();
    let began = ThreadTime::now();
    std::hint::black_box(window.ctx.tessellate(shapes, 1.0));
    stepped + began.elapsed()
}

fn pan(path: &Path, folder: &Path) -> Window {
    let mut window = open(path, folder);
    let centre = pos2(660.0, 460.0);
    let button = |pressed| Event::PointerButton {
        pos: centre,
        button: PointerButton::Middle,
        pressed,
        modifiers: Modifiers::NONE,
    };
    for event in [Event::PointerMoved(centre), button(true)] {
        frame(&mut window, event);
    }
    let frames =
        (0..101).map(|step| frame(&mut window, Event::PointerMoved(centre + vec2(step as f32, 0.0)))).collect();
    for event in [button(false), Event::PointerGone] {
        frame(&mut window, event);
    }
    window.run_steps(120);
    let asked = (0..100).filter(|_| (window.step(), window.ctx.has_requested_repaint()).1).count();
    println!(
        "{}: a frame of panning, zoomed out, takes {:.2?}; {asked} of 100 idle frames ask for another",
        talus_workbench::file_name(path),
        middle(frames)
    );
    window
}

/// The three frames of a click with the stamp: the pointer arrives, presses and lets go.
fn click(window: &mut Window, pos: Pos2, button: PointerButton) -> Duration {
    let event = |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    [Event::PointerMoved(pos), event(true), event(false)].into_iter().map(|event| frame(window, event)).sum()
}

fn measure_dabs_among_objects(folder: &Path) -> anyhow::Result<()> {
    editing::write_map(folder, 1024)?;
    for count in [100, 100_000] {
        // With a data folder of its own, it is not offered the last window's unsaved edits.
        let mut window = open(&editing::write_map_with_objects(folder, count)?, &folder.join(count.to_string()));
        for view in ["the whole map", "the map at 100%"] {
            let steps = |window: &Window| window.state().workbench().map_or(0, |bench| bench.history().len());
            let steps_before = steps(&window);
            click(&mut window, pos2(660.0, 460.0), PointerButton::Secondary);
            let mut dabs = Vec::new();
            for step in 0..41 {
                dabs.push(click(
                    &mut window,
                    pos2(400.0 + 40.0 * (step % 10) as f32, 300.0 + 40.0 * (step / 10) as f32),
                    PointerButton::Primary,
                ));
            }
            ensure!(steps(&window) > steps_before + 20, "the clicks painted nothing");
            println!("Among {count} objects, showing {view}, the three frames of a dab take {:.2?}", middle(dabs));
            window.key_press(Key::Num0);
            settle(&mut window);
        }
    }
    Ok(())
}

pub(crate) fn measure() -> anyhow::Result<()> {
    let folder = editing::folder_with_tiles()?;
    let mut window = pan(&editing::write_map(folder.path(), 4096)?, folder.path());
    let f5 =
        |pressed| Event::Key { key: Key::F5, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
    let mut starts = Vec::new();
    for _ in 0..9 {
        // One frame takes the key, and the next runs the first tick.
        starts.push(frame(&mut window, f5(true)) + frame(&mut window, f5(false)));
        ensure!(window.state().timeline().is_some_and(|timeline| timeline.tick() > 0), "no tick has run");
        for pressed in [true, false] {
            frame(&mut window, f5(pressed));
        }
    }
    println!("    from F5 until the first tick is drawn takes {:.1?}", middle(starts));
    for map in std::env::args().filter(|word| word.ends_with(".tmx")) {
        drop(pan(map.as_ref(), folder.path()));
    }
    measure_dabs_among_objects(folder.path())
}

pub(crate) fn measure_reload() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let project = folder.path().join("game");
    ensure!(std::process::Command::new(TALUS).args(["new", "--with-code"]).arg(&project).output()?.status.success());
    let target = format!("build.target-dir = {:?}", concat!(env!("CARGO_TARGET_TMPDIR"), "/own-code"));
    std::fs::write(project.join("code/.cargo/config.toml"), target)?;
    let source = project.join("code/game/src/hero/mod.rs");
    let original = std::fs::read_to_string(&source)?;
    let retune = |ticks: u32| {
        std::fs::write(&source, original.replace("STUN_TICKS: u8 = ", &format!("STUN_TICKS: u8 = {ticks} + ")))
    };
    retune(1)?;
    let mut window = open(&project, folder.path());
    for label in ["The project's code is not running", "Trust it", "Play the game"] {
        window.get_by_label(label).click();
        settle(&mut window);
    }
    let game =
        |window: &Window| window.state().timeline().map(|timeline| timeline.game().clone()).context("it is playing");
    let mut times = Vec::new();
    for ticks in 2..7 {
        let old = game(&window)?;
        let began = Instant::now();
        retune(ticks)?;
        while Arc::ptr_eq(&old, &game(&window)?) {
            // Few frames, since drawing them in software would take the compiler's cores.
            std::thread::sleep(Duration::from_millis(100));
            window.step();
        }
        times.push(began.elapsed());
        settle(&mut window);
    }
    println!("Saved game code is running after {:.2?}", middle(times));
    Ok(())
}
