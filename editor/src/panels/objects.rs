//! What can be placed: the game's classes, plain shapes, and the project's templates.

use crate::graphics::fitted;
use crate::panels::panel::Panel;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{hint, with_icon};
use eframe::egui::{self, Align2, Button, FontId, Response, Ui, vec2};
use lucide_icons::Icon;
use talus_document::Kind;
use talus_sim::{Class, Image, Media, Rect};
use talus_workbench::{FileKind, Insertable, Tool};

const SHAPES: [(Icon, &str, Insertable); 7] = [
    (Icon::Dot, "Point", Insertable::Point),
    (Icon::Square, "Rectangle", Insertable::Rectangle),
    (Icon::Circle, "Ellipse", Insertable::Ellipse),
    (Icon::Pentagon, "Polygon", Insertable::Polygon),
    (Icon::Waypoints, "Path", Insertable::Path),
    (Icon::Type, "Text", Insertable::Text),
    (Icon::Image, "Tile", Insertable::Tile),
];

#[derive(Default)]
pub(crate) struct Objects;

impl Panel for Objects {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        if editor.bench.tab().is_none() {
            return hint(ui, "Open a map to place objects in it.");
        }
        let project = &editor.bench.project;
        ui.horizontal_wrapped(|ui| {
            // The project's own come first.
            let (own, built_in): (Vec<_>, Vec<_>) =
                project.schema.classes.iter().partition(|class| class.scripted_as.is_some());
            for class in own.into_iter().chain(built_in) {
                card(ui, editor, context, class);
            }
        });
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            for (icon, name, insertable) in SHAPES {
                option(ui, context, Button::new(with_icon(icon, name)).min_size(vec2(108.0, 26.0)), name, insertable);
            }
        });
        ui.separator();
        let mut templates = editor.listing.of_kind(FileKind::Tiled(Kind::Template)).peekable();
        if templates.peek().is_none() {
            hint(
                ui,
                "Templates are listed here. To make one, select an object and choose Edit > Save object as a template.",
            );
        }
        ui.horizontal_wrapped(|ui| {
            for path in templates {
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                let button = Button::new(with_icon(Icon::FileBox, &name));
                option(ui, context, button, &name, Insertable::Template(path.clone()))
                    .on_hover_text(project.name_of(path));
            }
        });
    }
}

fn option(ui: &mut Ui, context: &mut PanelContext, button: Button, name: &str, insertable: Insertable) -> Response {
    let toolbox = context.state.bench().map(|bench| &bench.toolbox);
    let is_chosen = toolbox.is_some_and(|toolbox| toolbox.tool == Tool::Insert && toolbox.insertable == insertable);
    let response = ui.add(button.selected(is_chosen)).accessible_name(format!("Insert {name}"));
    if response.clicked() {
        context.send(EditorAction::ChooseInsertable(insertable));
    }
    response
}

/// The first picture of the project's own sprite for the class, or else the game's.
fn picture_of<'a>(class: &'a Class, media: &'a Media) -> Option<(&'a Image, Rect)> {
    let own = class.sprites.first().and_then(|(name, _)| {
        let (picture, _) = media.sprites.get(*name)?.states.get("idle")?.frames.first()?;
        Some((&**media.images.get(&picture.image)?, picture.source))
    });
    own.or(class.icon.as_ref().map(|(image, source)| (&**image, *source)))
}

fn card(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, class: &Class) {
    let button = Button::new("").min_size(vec2(108.0, 64.0));
    let area = option(ui, context, button, class.name, Insertable::Class(class.name)).on_hover_text(class.help).rect;
    let room = egui::Rect::from_center_size(area.center() - vec2(0.0, 9.0), vec2(72.0, 24.0));
    let painter = ui.painter();
    let ink = ui.visuals().text_color();
    if let Some((image, source)) = picture_of(class, &editor.bench.configuration().media) {
        context.graphics.paint_image(painter, fitted(room, source.size()), image, source);
    } else {
        let stand_in = match class.name {
            "spawn" => Icon::Flag,
            "solid" => Icon::BrickWall,
            _ if class.scripted_as.is_some() => Icon::FileCode,
            _ => Icon::SquareDashed,
        };
        painter.text(room.center(), Align2::CENTER_CENTER, stand_in.unicode(), FontId::proportional(24.0), ink);
    }
    painter.text(
        area.center_bottom() - vec2(0.0, 5.0),
        Align2::CENTER_BOTTOM,
        class.name,
        FontId::proportional(12.0),
        ink,
    );
}
