//! What can be placed: the game's classes, plain shapes, and the project's templates.

use crate::editor::Desk;
use crate::graphics::fitted;
use crate::widgets::{hint, with_icon};
use eframe::egui::{self, Align2, Button, FontId, Ui, vec2};
use lucide_icons::Icon;
use talus_document::Kind;
use talus_sim::Class;
use talus_workbench::{FileKind, Insertable, Tool};

fn option(ui: &mut Ui, desk: &mut Desk, button: Button, name: &str, insertable: Insertable) -> egui::Response {
    let toolbox = &mut desk.editor.bench.toolbox;
    let response = ui
        .add(button.selected(toolbox.tool == Tool::Insert && toolbox.insertable == insertable))
        .accessible_name(format!("Insert {name}"));
    if response.clicked() {
        (toolbox.tool, toolbox.insertable, toolbox.corners) = (Tool::Insert, insertable, Vec::new());
    }
    response
}

fn card(ui: &mut Ui, desk: &mut Desk, class: &Class) {
    let area = option(ui, desk, Button::new("").min_size(vec2(108.0, 64.0)), class.name, Insertable::Class(class.name))
        .on_hover_text(class.help)
        .rect;
    let (room, ink) =
        (egui::Rect::from_center_size(area.center() - vec2(0.0, 9.0), vec2(72.0, 24.0)), ui.visuals().text_color());
    let stand_in = match class.name {
        "spawn" => Icon::Flag,
        "solid" => Icon::BrickWall,
        _ => Icon::SquareDashed,
    };
    match &class.icon {
        Some((image, source)) => desk.graphics.paint_image(ui.painter(), fitted(room, source.size()), image, *source),
        None => {
            _ = ui.painter().text(
                room.center(),
                Align2::CENTER_CENTER,
                stand_in.unicode(),
                FontId::proportional(24.0),
                ink,
            )
        }
    }
    ui.painter().text(
        area.center_bottom() - vec2(0.0, 5.0),
        Align2::CENTER_BOTTOM,
        class.name,
        FontId::proportional(12.0),
        ink,
    );
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    if desk.editor.bench.tab().is_none() {
        return hint(ui, "Open a map to place objects in it.");
    }
    ui.horizontal_wrapped(|ui| {
        desk.editor.bench.project.schema.clone().classes.iter().for_each(|class| card(ui, desk, class))
    });
    ui.separator();
    let shapes = [
        (Icon::Dot, "Point", Insertable::Point),
        (Icon::Square, "Rectangle", Insertable::Rectangle),
        (Icon::Circle, "Ellipse", Insertable::Ellipse),
        (Icon::Pentagon, "Polygon", Insertable::Polygon),
        (Icon::Waypoints, "Path", Insertable::Path),
        (Icon::Type, "Text", Insertable::Text),
        (Icon::Image, "Tile", Insertable::Tile),
    ];
    ui.horizontal_wrapped(|ui| {
        for (icon, name, insertable) in shapes {
            option(ui, desk, Button::new(with_icon(icon, name)).min_size(vec2(108.0, 26.0)), name, insertable);
        }
    });
    ui.separator();
    let templates: Vec<_> = desk
        .editor
        .listing
        .iter()
        .filter(|(_, kind)| *kind == FileKind::Tiled(Kind::Template))
        .map(|(path, _)| path.clone())
        .collect();
    if templates.is_empty() {
        hint(
            ui,
            "Templates are listed here. To make one, select an object and choose Edit > Save object as a template.",
        );
    }
    ui.horizontal_wrapped(|ui| {
        for path in templates {
            let (name, place) = (
                path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
                desk.editor.bench.project.name_of(&path),
            );
            option(ui, desk, Button::new(with_icon(Icon::FileBox, &name)), &name, Insertable::Template(path))
                .on_hover_text(place);
        }
    });
}
