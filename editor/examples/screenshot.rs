//! Draws moments of a recorded run as the game shows them, three to a row. The pictures of New Project are made so:
//!
//!     cargo run --release --example screenshot PROJECT INPUTS OUTPUT.png TICK...

use anyhow::{Context, anyhow, bail, ensure};
use image::{Rgba, RgbaImage, imageops};
use talus_game::Platformer;
use talus_render::{Gpu, Offscreen, Pass, Renderer, render_to_pixels};
use talus_sim::{Frame, Game, PIXEL, View};
use talus_workbench::Project;

const MOST_COLUMNS: u32 = 3;

fn picture_of(frame: &Frame, renderer: &mut Renderer) -> anyhow::Result<RgbaImage> {
    let mut picture = RgbaImage::from_pixel(frame.size.width as u32, frame.size.height as u32, Rgba([0, 0, 0, 255]));
    for pass in Pass::of_frame(frame, frame.size) {
        let pixels = render_to_pixels(renderer, &pass)?;
        let part = RgbaImage::from_raw(pass.area.width as u32, pass.area.height as u32, pixels);
        imageops::overlay(
            &mut picture,
            &part.context("a pass is short of pixels")?,
            pass.area.x.into(),
            pass.area.y.into(),
        );
    }
    Ok(picture)
}

fn main() -> anyhow::Result<()> {
    let [project, inputs, output, ticks @ ..] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        bail!("usage: screenshot PROJECT INPUTS OUTPUT.png TICK...")
    };
    let ticks: Vec<usize> = ticks.iter().map(|tick| tick.parse()).collect::<Result<_, _>>()?;
    let mut project = Project::open(project.as_ref(), Platformer.catalogue())?;
    let start = project.start()?;
    let content = project.checked_content(&start, &Default::default()).0.context("the project has errors")?.content;
    let script = talus_runtime::load_script(inputs.as_ref(), &content, &Platformer.catalogue());
    let script = script.map_err(|error| anyhow!(error.cause))?;

    let gpu = Gpu::without_display()?;
    let mut renderer = Renderer::new(&gpu.device, &gpu.queue, Offscreen::FORMAT);
    let mut state = Platformer.start(&content, &script.start);
    let mut pictures = Vec::new();
    for (tick, inputs) in (1..).zip(script.inputs()) {
        state.update(&content, &inputs);
        if ticks.contains(&tick) {
            let local_players = &[0, 1][..state.players().len().min(2)];
            let view = View { local_players, blend: PIXEL, ..View::default() };
            pictures.push(picture_of(&state.draw(&content, &view), &mut renderer)?);
        }
    }
    ensure!(!pictures.is_empty(), "name at least one tick from 1 to {}", script.ticks());

    let (width, height) = pictures[0].dimensions();
    let columns = MOST_COLUMNS.min(pictures.len() as u32);
    let mut sheet = RgbaImage::new(width * columns, height * (pictures.len() as u32).div_ceil(columns));
    for (index, picture) in (0..).zip(&pictures) {
        imageops::replace(&mut sheet, picture, (index % columns * width).into(), (index / columns * height).into());
    }
    Ok(sheet.save(output)?)
}
