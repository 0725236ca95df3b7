//! The command that draws a map into a PNG.

use crate::cli::subject::open_project;
use anyhow::{anyhow, ensure};
use std::io::BufReader;
use std::path::Path;
use talus_document::write_atomically;
use talus_render::{Gpu, Offscreen, Pass, Renderer, render_to_pixels};
use talus_sim::{Command, Rect, Size};
use talus_workbench::{Baked, Problem, absolute, collision_pixels};

/// Two gigabytes of pixels.
const MOST_PIXELS: i64 = 1 << 29;
/// The keyword and the text of the chunk that marks a picture as this command's, which it may then replace.
const MARK: (&str, &str) = ("Software", "talus render");

/// What is missing is drawn as a placeholder, and makes the command fail all the same.
pub(crate) fn render(map: &Path, output: &Path, is_collision: bool, has_texts: bool) -> anyhow::Result<bool> {
    let has_other_extension = output.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("png"));
    ensure!(!has_other_extension, "{}: the picture's name must end in .png", output.display());
    let mut project = open_project(map)?;
    let baked = project.bake(&absolute(map))?;
    // Reading the settings makes the pictures that they name known as the project's own.
    project.configuration();
    project.check_output(output, || is_marked(output))?;
    for problem in &baked.problems {
        eprintln!("{problem}");
    }
    let frame = baked.frame();
    ensure!(
        (1..=MOST_PIXELS).contains(&frame.area()),
        "{}: the picture would be {}x{} px; the limit is 1 to 2^29 pixels",
        map.display(),
        frame.width,
        frame.height
    );
    let pixels =
        if is_collision { collision_pixels(&baked.level, frame) } else { art_pixels(&baked, frame, has_texts)? };
    let png = marked_png(frame.size(), &pixels)?;
    write_atomically(output, &png, false)
        .map_err(|error| anyhow!("{}: cannot be written: {error}", output.display()))?;
    Ok(!baked.problems.iter().any(Problem::is_error))
}

fn art_pixels(baked: &Baked, frame: Rect, has_texts: bool) -> anyhow::Result<Vec<u8>> {
    let gpu = Gpu::without_display()?;
    let layers = if has_texts { baked.layers.clone() } else { baked.layers_without_texts() };
    let commands: Vec<_> = layers.into_iter().map(|(_, layer)| Command::Layer(layer)).collect();
    let pass = Pass {
        area: Rect::of_size(frame.size()),
        origin: [frame.x.into(), frame.y.into()],
        zoom: 1.0,
        parallax_centre: None,
        images: std::slice::from_ref(&baked.level.images),
        millis: 0,
        commands: &commands,
    };
    Ok(render_to_pixels(&mut Renderer::new(&gpu.device, &gpu.queue, Offscreen::FORMAT), &pass)?)
}

fn marked_png(size: Size, rgba: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.add_text_chunk(MARK.0.into(), MARK.1.into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgba)?;
    writer.finish()?;
    Ok(bytes)
}

fn is_marked(path: &Path) -> bool {
    let Ok(file) = std::fs::File::open(path) else { return false };
    let Ok(reader) = png::Decoder::new(BufReader::new(file)).read_info() else { return false };
    reader.info().uncompressed_latin1_text.iter().any(|chunk| (&*chunk.keyword, &*chunk.text) == MARK)
}
