//! The properties of the selected objects, the current layer, the map, the picked tiles or their tileset.

use crate::commands::menus::map::{EDIT_TILESET, RESIZE};
use crate::commands::menus::view::SHOW_PARALLAX;
use crate::panels::form::Form;
use crate::panels::inspector_objects;
use crate::panels::panel::Panel;
use crate::panels::properties::Properties;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::{Editor, Inspected};
use crate::widgets::{flag, hint, plural, row, tabs, text};
use eframe::egui::{self, Ui};
use std::path::Path;
use talus_document::{BLEND_MODES, LayerKind, Node, Property};
use talus_sim::Color;
use talus_workbench::table::{self, COLLISION, COLLISION_IMAGE, FOREGROUND, Owner, PLANE, ROLE, SOLID, SOLIDITY};
use talus_workbench::{Baked, LayerCollision, Scope};

const PIXELS: std::ops::RangeInclusive<f64> = -1_000_000.0..=1_000_000.0;
const TABS: [(Inspected, &str); 5] = [
    (Inspected::Object, "Object"),
    (Inspected::Layer, "Layer"),
    (Inspected::Map, "Map"),
    (Inspected::Tile, "Tile"),
    (Inspected::Tileset, "Tileset"),
];

#[derive(Default)]
pub(crate) struct Inspector {
    /// The count of requests to rename a layer that it has met.
    rename_requests: u64,
}

impl Panel for Inspector {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let Some(tab) = editor.bench.tab() else { return hint(ui, "Properties show here once a map is open.") };
        if let Some(inspected) = tabs(ui, &editor.inspected, &TABS) {
            context.send(EditorAction::Inspect(inspected));
        }
        let renames = std::mem::replace(&mut self.rename_requests, editor.rename_requests) != editor.rename_requests;
        let baked = &tab.baked;
        // A field that is left must not hand its text to whatever is shown next.
        let in_map = (&editor.template, baked.map.node.id(), tab.selection.layer, tab.selection.objects.first());
        let in_tileset = (editor.slot().map(|slot| slot.node.id()), editor.picked().first().copied());
        egui::ScrollArea::vertical().id_salt(editor.inspected).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 3.0);
            ui.push_id((in_map, in_tileset), |ui| match editor.inspected {
                Inspected::Object => inspector_objects::show(ui, editor, context, baked),
                Inspected::Layer => layer(ui, editor, context, baked, renames),
                Inspected::Map => map(ui, editor, context, baked),
                Inspected::Tile => tiles(ui, editor, context, baked),
                Inspected::Tileset => tileset(ui, editor, context, baked),
            });
        });
    }
}

/// The properties of this kind of thing that have controls of their own.
fn own_controls(owner: Owner) -> Vec<&'static str> {
    table::of_owner(owner).map(|declared| declared.name).filter(|name| *name != SOLID.name).collect()
}

/// A node's class, and its custom properties apart from the `hidden` ones.
fn custom(form: &mut Form, editor: &Editor, baked: &Baked, (file, node): (&Path, &Node), hidden: &[&str]) {
    let schema = &*editor.bench.project.schema;
    form.class(schema.defaults.keys().map(String::as_str));
    let inherited = Vec::from_iter(schema.defaults_of(node.class()).map(|node| &**node));
    form.changes.add_property(
        Properties { editor, baked, file, schema, class: None, hidden, scopes: &[] }.show(form.ui, node, &inherited),
    );
}

fn layer(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, baked: &Baked, renames: bool) {
    let Some(layer) = editor.bench.tab().and_then(|tab| baked.map.layer(tab.selection.layer?)) else {
        return hint(ui, "Add a layer first.");
    };
    let mut form = Form::new(ui, &layer.node, None);
    let mut name = layer.name().to_owned();
    let field = row(form.ui, "Name", |ui| {
        ui.add(egui::TextEdit::singleline(&mut name).desired_width(ui.available_width())).accessible_name("Layer name")
    });
    if renames {
        let mut state = egui::TextEdit::load_state(form.ui.ctx(), field.id).unwrap_or_default();
        state.cursor.set_char_range(Some(egui::text::CCursorRange::two(
            egui::text::CCursor::default(),
            egui::text::CCursor::new(name.chars().count()),
        )));
        state.store(form.ui.ctx(), field.id);
        field.request_focus();
    }
    if field.changed() {
        form.changes.push(move |node| node.set("name", &name));
    }
    let scope = Scope::of_layer(&editor.bench.project.schema, layer, &baked.path);
    if let LayerKind::Image { image, .. } = &layer.kind {
        row(form.ui, "Image", |ui| {
            ui.add(egui::Label::new(image.as_ref().map_or("", |image| image.name())).truncate())
        });
        form.flag("Repeat across", "repeatx", false);
        form.flag("Repeat down", "repeaty", false);
    } else {
        // `solid = true` and the class `solid` say it too.
        let collision = baked.collision_of(layer.id());
        if scope.get(COLLISION.name).is_none() && collision == LayerCollision::ShapesOrFull {
            form.property_shown_as(&COLLISION, &scope, Some(collision.word()));
        } else {
            form.property(&COLLISION, &scope);
        }
        form.property(&SOLIDITY, &scope);
        form.property(&PLANE, &scope);
    }
    if ROLE.owners.contains(&Owner::of_layer(&layer.node)) {
        form.property(&ROLE, &scope);
    }
    form.property(&FOREGROUND, &scope);
    form.choice("Blend", "mode", &BLEND_MODES.map(|(word, label, _)| (word, label)));
    form.numbers("Opacity", &["opacity"], 1.0, 0.0..=1.0, 0.01);
    form.color("Tint", "tintcolor", Color::WHITE);
    form.numbers("Offset", &["offsetx", "offsety"], 0.0, PIXELS, 1.0);
    form.numbers("Parallax", &["parallaxx", "parallaxy"], 1.0, -100.0..=100.0, 0.01);
    if layer.look.has_parallax() {
        let mut is_previewed = context.state.preferences.parallax;
        if row(form.ui, "", |ui| ui.checkbox(&mut is_previewed, "Preview it")).changed() {
            context.send(SHOW_PARALLAX.deferred());
        }
        hint(form.ui, "A layer with parallax does not collide.");
    }
    if matches!(layer.kind, LayerKind::Objects { .. }) {
        form.choice("Draw order", "draworder", &[("topdown", "Top down"), ("index", "As listed")]);
        form.color("Outlines", "color", Color::WHITE);
    }
    custom(&mut form, editor, baked, (&baked.path, &layer.node), &own_controls(Owner::of_layer(&layer.node)));
    if !form.changes.is_empty() {
        context.change_node("Edit a layer", &baked.key(layer.id()), |node| form.changes.apply(node));
    }
}

fn map(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, baked: &Baked) {
    let map = &baked.map;
    row(ui, "Cells", |ui| ui.label(format!("{}x{} px", map.cell.width, map.cell.height)));
    row(ui, "Size", |ui| {
        ui.label(if map.is_infinite { "Infinite".into() } else { format!("{}x{}", map.area.width, map.area.height) });
        if !map.is_infinite && ui.button("Resize…").clicked() {
            context.send(RESIZE.deferred());
        }
    });
    let mut form = Form::new(ui, &map.node, None);
    form.color("Background", "backgroundcolor", baked.level.background);
    form.choice(
        "Tile order",
        "renderorder",
        &[
            ("right-down", "Right, down"),
            ("right-up", "Right, up"),
            ("left-down", "Left, down"),
            ("left-up", "Left, up"),
        ],
    );
    form.numbers("Parallax origin", &["parallaxoriginx", "parallaxoriginy"], 0.0, PIXELS, 1.0);
    custom(&mut form, editor, baked, (&baked.path, &map.node), &[]);
    if !form.changes.is_empty() {
        context.change_node("Edit the map", &baked.key(map.node.id()), |node| form.changes.apply(node));
    }
}

fn tiles(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, baked: &Baked) {
    let picked = editor.picked();
    let Some((sheet, first)) = editor.sheet().zip(picked.first()) else {
        return hint(ui, "Pick tiles in the tileset.");
    };
    hint(
        ui,
        &if picked.len() == 1 {
            format!("Tile {first}")
        } else {
            format!("{}. A change goes to all.", plural(picked.len(), "tile"))
        },
    );
    let node = sheet.tileset.tiles.get(first).map_or_else(|| Node::new("tile").into(), |tile| tile.node.clone());
    let mut form = Form::new(ui, &node, None);
    form.property(&ROLE, &sheet.scope_of(*first));
    form.numbers("Probability", &["probability"], 1.0, 0.0..=1000.0, 0.01);
    custom(&mut form, editor, baked, (&sheet.key.file, &node), &own_controls(Owner::Tile));
    if !form.changes.is_empty() {
        context.change("Edit tiles", |edit| {
            for id in &picked {
                edit.change_tile(&sheet.key_of(*id), |node| form.changes.apply(node));
            }
        });
    }
}

fn tileset(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, baked: &Baked) {
    let Some(sheet) = editor.sheet() else { return hint(ui, "This map has no tileset yet.") };
    let node = &sheet.tileset.node;
    let size = sheet.tileset.tile_size;
    hint(ui, &format!("{}x{} px tiles in {}", size.width, size.height, editor.bench.project.name_of(&sheet.key.file)));
    if sheet.tileset.image.is_some() && ui.button("Change the image or its cut…").clicked() {
        context.send(EDIT_TILESET.deferred());
    }
    if sheet.old_columns().is_some() && ui.button("Renumber for the new image…").clicked() {
        context.send(EditorAction::NoteAskedWidth(None));
    }
    let mut form = Form::new(ui, node, None);
    form.text("Name", "name");
    let mut image = node.property(COLLISION_IMAGE.name).map_or("", Property::value).to_owned();
    if row(form.ui, COLLISION_IMAGE.label, |ui| text(ui, COLLISION_IMAGE.label, &mut image)) {
        form.changes.push(move |node| {
            if image.is_empty() {
                node.remove_property(COLLISION_IMAGE.name)
            } else {
                node.set_property(COLLISION_IMAGE.name, COLLISION_IMAGE.kind, &image)
            }
        });
    }
    for (label, name) in [("Terrain flips", "hflip"), ("…upside down", "vflip"), ("…and turns", "rotate")] {
        let mut is_allowed = node.child("transformations").is_some_and(|own| own.flag(name) == Ok(Some(true)));
        if row(form.ui, label, |ui| flag(ui, label, &mut is_allowed)) {
            form.changes.push(move |node| node.child_or_new("transformations").set(name, u8::from(is_allowed)));
        }
    }
    custom(&mut form, editor, baked, (&sheet.key.file, node), &own_controls(Owner::Tileset));
    if !form.changes.is_empty() {
        context.change_node("Edit a tileset", &sheet.key, |node| form.changes.apply(node));
    }
}
