//! The commands that read and write files.

use super::open_project;
use anyhow::{anyhow, ensure};
use image::ImageEncoder;
use std::io::{self, Write};
use std::path::Path;
use talus_document::{Document, Error, Format, Kind, Side, write_atomically};
use talus_render::{Gpu, Offscreen, Pass, Renderer, render_to_pixels};
use talus_sim::{Command, Rect};
use talus_workbench::{Baker, File, Problem, Project, absolute, collision_pixels, merge_files};

/// Two gigabytes of pixels.
const MOST_PIXELS: i64 = 1 << 29;

fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    write_atomically(path, bytes, false).map_err(|error| Error::new(path, format!("cannot be written: {error}")))
}

pub(super) fn check(project: Result<Project, Error>, as_json: bool) -> anyhow::Result<bool> {
    let problems = project.map_or_else(|error| vec![error.into()], |mut project| project.check());
    let json = problems.iter().map(|problem| {
        let cell = problem.spot.map(|(_, cell)| [cell.x, cell.y]);
        let (severity, file) = (problem.severity.name(), problem.file.to_string_lossy());
        serde_json::json!({"severity": severity, "file": file, "line": problem.line, "cell": cell, "message": problem.message})
    });
    let text = if as_json {
        format!("{:#}\n", serde_json::Value::from_iter(json))
    } else {
        problems.iter().map(|problem| format!("{problem}\n")).collect()
    };
    // The verdict must not depend on whether anyone reads this.
    _ = io::stdout().write_all(text.as_bytes());
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    eprintln!("errors: {errors}, warnings: {}", problems.len() - errors);
    Ok(errors == 0)
}

/// What is missing is drawn as a placeholder, and makes the command fail all the same.
pub(super) fn render(map: &Path, output: &Path, is_collision: bool) -> anyhow::Result<bool> {
    ensure!(
        output.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("png")),
        "{}: the picture's name must end in .png",
        output.display()
    );
    let baked = Baker::default().bake(&mut open_project(map)?, &absolute(map))?;
    baked.problems.iter().for_each(|problem| eprintln!("{problem}"));
    let frame = baked.frame();
    let Rect { width, height, .. } = frame;
    ensure!(
        (1..=MOST_PIXELS).contains(&frame.area()),
        "{}: the picture would be {width}x{height} px; the limit is 1 to 2^29 pixels",
        map.display()
    );
    let pixels = if is_collision {
        collision_pixels(&baked.level, frame)
    } else {
        let (gpu, commands) = (
            Gpu::without_display()?,
            Vec::from_iter(baked.layers.iter().map(|(_, layer)| Command::Layer(layer.clone()))),
        );
        let (origin, images) = ([frame.x.into(), frame.y.into()], std::slice::from_ref(&baked.level.images));
        let pass = Pass {
            area: Rect::of_size(frame.size()),
            origin,
            zoom: 1.0,
            parallax_centre: None,
            images,
            millis: 0,
            commands: &commands,
        };
        render_to_pixels(&mut Renderer::new(&gpu.device, &gpu.queue, Offscreen::FORMAT), &pass)?
    };
    let mut png = Vec::new();
    image::codecs::png::PngEncoder::new(&mut png).write_image(
        &pixels,
        width as u32,
        height as u32,
        image::ExtendedColorType::Rgba8,
    )?;
    write(output, &png)?;
    Ok(!baked.problems.iter().any(Problem::is_error))
}

pub(super) fn convert(input: &Path, output: &Path) -> anyhow::Result<()> {
    let format = Format::of_path(output).ok_or_else(|| {
        anyhow!("{}: the name must end in .tmx, .tsx, .tx, .xml, .tmj, .tsj, .tj or .json", output.display())
    })?;
    let document = Document::load(input)?;
    let kind = document.kind();
    ensure!(
        Kind::of_path(output).is_none_or(|named| named == kind),
        "{}: this is not a name for a {}",
        output.display(),
        kind.name()
    );
    let (mut converted, lost) = document.converted(format);
    let old_format = document.format();
    // Its text need not be in memory beside the new one.
    drop(document);
    if format != old_format {
        converted.root_mut().rebase_paths(&absolute(input), &absolute(output));
    }
    lost.iter().for_each(|note| eprintln!("{}: warning: {note}", input.display()));
    Ok(write(output, converted.to_text().as_bytes())?)
}

/// Where both sides changed the same thing, ours stays, so that the result is always a file that opens.
pub(super) fn merge(base: &Path, ours: &Path, theirs: &Path) -> anyhow::Result<bool> {
    let (merged, conflicts) = merge_files(&File::read(base)?, &File::read(ours)?, &File::read(theirs)?, Side::Ours);
    write(ours, merged.to_text().as_bytes())?;
    conflicts.iter().for_each(|place| eprintln!("conflict: {place}; ours is kept"));
    Ok(conflicts.is_empty())
}
