//! The small pictures in a list of files, made one at a time on another thread.

use crate::graphics::fitted;
use eframe::egui::{self, Color32, ColorImage, Context, Rect, TextureHandle, TextureOptions, Ui, pos2};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_sim::{Image, Size};
use talus_workbench::{Task, Waker, thumbnail_of};

pub(super) fn waker_of(context: &Context) -> Waker {
    let context = context.clone();
    Arc::new(move || context.request_repaint())
}

#[derive(Default)]
pub(super) struct Thumbnails {
    /// `None` for a file that has none.
    made: HashMap<PathBuf, Option<TextureHandle>>,
    making: Option<(PathBuf, Task<Option<Image>>)>,
}

fn texture_of(context: &Context, image: &Image) -> TextureHandle {
    let area = talus_sim::Rect::of_size(image.size());
    let pixels = area.positions().map(|at| crate::theme::to_egui(talus_sim::Color(image.pixel(at)))).collect();
    context.load_texture(
        "thumbnail",
        ColorImage::new([area.width as usize, area.height as usize], pixels),
        TextureOptions::LINEAR,
    )
}

impl Thumbnails {
    /// Returns whether it has painted one.
    pub(super) fn paint(&mut self, ui: &Ui, room: Rect, path: &Path) -> bool {
        if let Some((path, task)) = &self.making
            && let Some(image) = task.poll()
        {
            self.made.insert(path.clone(), image.ok().flatten().map(|image| texture_of(ui.ctx(), &image)));
            self.making = None;
        }
        if self.making.is_none() && !self.made.contains_key(path) {
            let own = path.to_owned();
            self.making = Some((path.into(), Task::spawn(&waker_of(ui.ctx()), move || thumbnail_of(&own))));
        }
        let Some(Some(texture)) = self.made.get(path) else { return false };
        let [width, height] = texture.resolution();
        let area = fitted(room, Size::new(width as i32, height as i32));
        ui.painter().rect_filled(area, 0.0, Color32::from_gray(70));
        ui.painter().image(texture.id(), area, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        let name = format!("Picture of {}", talus_workbench::file_name(path));
        ui.interact(area, ui.scope_id().with(path), egui::Sense::hover())
            .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &name));
        true
    }
}
