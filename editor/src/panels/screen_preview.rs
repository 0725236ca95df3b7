//! The picture in the Screens panel: one screen over the game's first moment, with widgets that can be dragged.

use crate::graphics::{fitted, pixels_in};
use crate::state::action::PanelContext;
use crate::state::editor::Editor;
use crate::theme::MARK;
use crate::widgets::{canvas, hint, outline};
use eframe::egui::{self, Ui, vec2};
use talus_render::Pass;
use talus_sim::{
    Buttons, Color, Content, Frame, Inputs, Media, Point, Rect, Shown, Size, Start, TextScreen, View, Widget,
    WidgetKind, time_of,
};
use talus_workbench::guarded;

const VEIL: u8 = 170;

/// What has been done to a widget in the picture.
pub(crate) enum Handled {
    Chosen(String),
    /// With its new offset.
    Moved(String, Point),
}

#[derive(Default)]
pub(crate) struct ScreenPreview {
    /// The name of the widget that is being dragged, and its offset when that began.
    dragged: Option<(String, Point)>,
}

/// A value of the usual length, so that a layout can be judged.
fn sample_of(name: &str, content: &Content) -> Shown {
    match name {
        "title" => Shown::text(content.settings.title.clone()),
        "level" => Shown::text(content.levels[0].title()),
        "time" | "best" => Shown::text(time_of(2715)),
        "new_best" => Shown::text("A new best time".into()),
        "score" => Shown::number(4200, 4200),
        _ if name.starts_with("energy") || name == "lives" || name == "dashes" => Shown::number(2, 3),
        _ => Shown::number(12, 12),
    }
}

/// The last game that was checked, with the settings and the screens as they are on this very frame.
fn current_content(editor: &Editor) -> Option<Content> {
    let checked = editor.checked_content()?;
    let configuration = editor.bench.configuration();
    let media = Media { font: checked.media.font.clone(), ..Media::clone(&configuration.media) };
    Some(Content { settings: configuration.settings.clone(), levels: checked.levels.clone(), media: media.into() })
}

/// With the area of each widget, in the game's pixels.
fn picture_of(name: &str, content: &Content, language: usize, editor: &Editor) -> (Frame, Vec<Rect>) {
    let mut state = editor.code.game().start(content, &Start::default());
    state.update(content, &Inputs::of(&[Buttons::NONE]));
    let mut frame = state.draw(content, &View { local_players: &[0], blend: 256, language, ..View::default() });
    let widgets = content.media.screens.get(name);
    if name != "hud" || widgets.is_some() {
        frame.scenes.truncate(1);
    }
    let mut screen = TextScreen::over(&frame, &content.media, language);
    if name != "hud" {
        screen.veil(if name == "game_over" { 255 } else { VEIL });
    }
    let area_of = |widget: &Widget| match widget.kind {
        WidgetKind::Menu => widget.place(Size::new(frame.size.width / 3, frame.size.height / 3), frame.size),
        _ => widget.draw(&mut screen, 0, &|value| sample_of(value, content)),
    };
    let areas = widgets.into_iter().flatten().map(area_of).collect();
    if matches!(name, "title" | "pause") {
        let catalogue = &editor.bench.project.schema.catalogue;
        return (talus_shell::preview_menu(name == "title", frame, content, catalogue, language), areas);
    }
    frame.scenes.push(screen.finish());
    (frame, areas)
}

impl ScreenPreview {
    /// `chosen` names the widget that is marked.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        (name, chosen): (&str, &str),
        editor: &Editor,
        context: &mut PanelContext,
    ) -> Option<Handled> {
        let drawn = current_content(editor)
            .and_then(|content| guarded(|| picture_of(name, &content, editor.language, editor)).ok());
        let Some((frame, areas)) = drawn else {
            hint(ui, "The preview shows once the game has no errors.");
            return None;
        };
        let width = ui.available_width();
        let height = (width * frame.size.height as f32 / frame.size.width as f32).min(width);
        let (response, painter) = canvas(ui, "Screen preview", vec2(width, height));
        let size = pixels_in(ui.ctx(), response.rect);
        context.graphics.preview.render(size, Color::BLACK, &Pass::scaled(&frame, size, false));
        context.graphics.preview.paint(&painter, response.rect);

        let picture = fitted(response.rect, frame.size);
        let zoom = picture.width() / frame.size.width as f32;
        let on_screen = |area: Rect| {
            let corner = picture.min + vec2(area.x as f32, area.y as f32) * zoom;
            egui::Rect::from_min_size(corner, vec2(area.width as f32, area.height as f32) * zoom).expand(2.0)
        };
        let widgets = editor.bench.configuration().media.screens.get(name).map_or(&[][..], Vec::as_slice);
        let placed = || widgets.iter().zip(areas.iter().map(|area| on_screen(*area)));
        if let Some((_, area)) = placed().find(|(widget, _)| widget.name == chosen) {
            outline(&painter, area, 1.0, MARK);
        }
        let pointer = response.interact_pointer_pos()?;
        let origin = ui.input(|input| input.pointer.press_origin());
        if ui.input(|input| input.pointer.any_pressed()) {
            let hit = placed().rfind(|(_, area)| area.contains(origin.unwrap_or(pointer)));
            self.dragged = hit.map(|(widget, _)| (widget.name.clone(), widget.offset));
            return self.dragged.clone().map(|(name, _)| Handled::Chosen(name));
        }
        let (name, offset) = self.dragged.clone().filter(|_| response.dragged())?;
        let moved = ((pointer - origin?) / zoom).round();
        Some(Handled::Moved(name, offset + Point::new(moved.x as i32, moved.y as i32)))
    }
}
