//! What can be placed: the game's classes, plain shapes, and the project's templates.

use crate::graphics::{Graphics, fitted};
use crate::panels::files::file_menu;
use crate::panels::panel::Panel;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{hint, with_icon};
use eframe::egui::{self, Align2, Button, FontId, Response, Ui, vec2};
use lucide_icons::Icon;
use std::path::Path;
use talus_sim::{Class, Image, Media, Rect};
use talus_workbench::{Insertable, TemplateCard, Tool};

const CARD_WIDTH: f32 = 102.0;
const CARD_HEIGHT: f32 = 64.0;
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
        let templates = &editor.library.shown.templates;
        if !templates.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for (path, template) in templates {
                    template_card(ui, editor, context, path, template);
                }
            });
            ui.separator();
        }
        ui.horizontal_wrapped(|ui| {
            // The project's own come first.
            let (own, built_in): (Vec<_>, Vec<_>) =
                project.schema.classes.iter().partition(|class| class.scripted_as.is_some());
            for class in own.into_iter().chain(built_in) {
                class_card(ui, editor, context, class);
            }
        });
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            for (icon, name, insertable) in SHAPES {
                let button = Button::new(with_icon(icon, name)).min_size(vec2(CARD_WIDTH, 26.0));
                if ui
                    .add(button.selected(is_chosen(editor, &insertable)))
                    .accessible_name(format!("Insert {name}"))
                    .clicked()
                {
                    context.send(EditorAction::ChooseInsertable(insertable));
                }
            }
        });
        if templates.is_empty() {
            hint(
                ui,
                "Templates are listed here too. To make one, select objects and choose Objects > Save as a template.",
            );
        }
    }
}

fn is_chosen(editor: &Editor, insertable: &Insertable) -> bool {
    editor.bench.toolbox.tool == Tool::Insert && editor.bench.toolbox.insertable == *insertable
}

/// The first picture of the project's own sprite for the class, or else the game's.
fn picture_of<'a>(class: &'a Class, media: &'a Media) -> Option<(&'a Image, Rect)> {
    let own = class.sprites.first().and_then(|(name, _)| {
        let (picture, _) = media.sprites.get(*name)?.states.get("idle")?.frames.first()?;
        Some((&**media.images.get(&picture.image)?, picture.source))
    });
    own.or(class.icon.as_ref().map(|(image, source)| (&**image, *source)))
}

/// A button with a picture over its name.
pub(super) struct Card<'a> {
    pub(super) name: &'a str,
    pub(super) picture: Option<(&'a Image, Rect)>,
    pub(super) stand_in: Icon,
    pub(super) height: f32,
    pub(super) is_chosen: bool,
}

impl Card<'_> {
    /// `verb` begins its name for screen readers.
    pub(super) fn show(&self, ui: &mut Ui, graphics: &mut Graphics, verb: &str) -> Response {
        let button = Button::new("").min_size(vec2(CARD_WIDTH, self.height)).selected(self.is_chosen);
        let response = ui.add(button).accessible_name(format!("{verb} {}", self.name));
        let area = response.rect.shrink(5.0);
        let room = area.with_max_y(area.bottom() - 18.0).shrink(3.0);
        let painter = ui.painter();
        let ink = ui.visuals().text_color();
        match self.picture {
            Some((image, source)) => graphics.paint_image(painter, fitted(room, source.size()), image, source),
            None => {
                _ = painter.text(
                    room.center(),
                    Align2::CENTER_CENTER,
                    self.stand_in.unicode(),
                    FontId::proportional(24.0),
                    ink,
                )
            }
        }
        let mut job = egui::text::LayoutJob::simple_singleline(self.name.into(), FontId::proportional(12.0), ink);
        job.wrap = egui::text::TextWrapping::truncate_at_width(CARD_WIDTH - 4.0);
        let name = painter.layout_job(job);
        painter.galley(Align2::CENTER_BOTTOM.anchor_size(area.center_bottom(), name.size()).min, name, ink);
        response
    }
}

fn class_card(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, class: &Class) {
    let stand_in = match class.name {
        "spawn" => Icon::Flag,
        "solid" => Icon::BrickWall,
        _ if class.scripted_as.is_some() => Icon::FileCode,
        _ => Icon::SquareDashed,
    };
    let insertable = Insertable::Class(class.name);
    let picture = picture_of(class, &editor.bench.configuration().media);
    let card =
        Card { name: class.name, picture, stand_in, height: CARD_HEIGHT, is_chosen: is_chosen(editor, &insertable) };
    if card.show(ui, context.graphics, "Insert").on_hover_text(class.help).clicked() {
        context.send(EditorAction::ChooseInsertable(insertable));
    }
}

fn template_card(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, path: &Path, template: &TemplateCard) {
    let insertable = Insertable::Template(path.into());
    // A rule in the settings may give its instances their class.
    let instance = editor.bench.tab().filter(|_| template.class.is_empty()).and_then(|tab| tab.baked.instance_of(path));
    let class = editor.bench.project.schema.class(instance.map_or(&template.class, |placed| placed.class()));
    let of_class = || picture_of(class?, &editor.bench.configuration().media);
    let card = Card {
        name: &path.file_stem().unwrap_or_default().to_string_lossy(),
        picture: template.picture.as_ref().map(|(image, source)| (&**image, *source)).or_else(of_class),
        stand_in: Icon::FileBox,
        height: CARD_HEIGHT,
        is_chosen: is_chosen(editor, &insertable),
    };
    let help = format!("The template {}. Double-click to edit it.", editor.bench.project.name_of(path));
    let response = card.show(ui, context.graphics, "Insert").on_hover_text(help);
    file_menu(&response, editor, context, path);
    if response.double_clicked() {
        context.send(EditorAction::OpenTemplate(Some(path.into())));
    } else if response.clicked() {
        context.send(EditorAction::ChooseInsertable(insertable));
    }
}
