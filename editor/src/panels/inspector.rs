//! The properties of the selected objects, the current layer, the map, the picked tiles or their tileset.

use crate::commands::table::{RESIZE, SHOW_PARALLAX};
use crate::panels::form::Form;
use crate::panels::panel::Panel;
use crate::panels::properties::Properties;
use crate::state::action::{Action, EditorAction, PanelContext};
use crate::state::editor::{Editor, Inspected};
use crate::widgets::{flag, hint, icon_text_button, plural, row, tabs, text};
use eframe::egui::{self, Ui};
use lucide_icons::Icon;
use std::collections::BTreeSet;
use std::path::Path;
use talus_document::{BLEND_MODES, LayerKind, Node, ObjectShape, Property};
use talus_sim::{Class, Color};
use talus_workbench::table::{self, COLLISION, COLLISION_IMAGE, FOREGROUND, Owner, PLANE, ROLE, SOLID, SOLIDITY};
use talus_workbench::{Baked, LayerCollision, Placed, ProjectScript, Scope, Wearer};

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
        let in_map = (baked.map.node.id(), tab.selection.layer, tab.selection.objects.first());
        let in_tileset = (editor.slot().map(|slot| slot.node.id()), editor.picked().first().copied());
        egui::ScrollArea::vertical().id_salt(editor.inspected).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 3.0);
            ui.push_id((in_map, in_tileset), |ui| match editor.inspected {
                Inspected::Object => objects(ui, editor, context, baked),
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
    form.changes
        .add_property(Properties { editor, baked, file, schema, class: None, hidden }.show(form.ui, node, &inherited));
}

/// The buttons that lead from one object to its path and to its sprite.
fn shortcuts(ui: &mut Ui, context: &mut PanelContext, class: &Class, placed: &Placed, baked: &Baked) {
    let Some(entity) = class.entities_in(&baked.level).find(|entity| entity.id == placed.object.id) else {
        return;
    };
    ui.horizontal_wrapped(|ui| {
        let lacks_a_path = entity.properties.contains_key(Class::PATH) && entity.points.is_empty();
        if lacks_a_path && icon_text_button(ui, Icon::Waypoints, "Draw a path").clicked() {
            context.send(EditorAction::DrawPath(placed.id()));
        }
        if let Some(bench) = context.state.bench().filter(|_| class.scripted_as.is_some())
            && icon_text_button(ui, Icon::FileCode, "Its script").clicked()
        {
            let is_its_own = |script: &&ProjectScript| script.path.file_stem().is_some_and(|stem| stem == class.name);
            let script = bench.configuration().scripts.iter().find(is_its_own);
            context.send(EditorAction::ShowScript(script.map(|script| (script.path.clone(), None))));
        }
        if let Some(name) = class.sprite_of(entity)
            && icon_text_button(ui, Icon::PersonStanding, "Its sprite").clicked()
        {
            context.send(Action::ShowPanel("Sprites").then(EditorAction::ChooseWearer(Wearer::Named(name.into()))));
        }
    });
}

fn objects(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, baked: &Baked) {
    let selected = editor.bench.selected_objects();
    let schema = &*editor.bench.project.schema;
    let Some(placed) = selected.first() else {
        return hint(ui, "Select an object (O), or place one from the Objects tab.");
    };
    let ids = selected.iter().map(|placed| placed.id()).collect();
    let class = schema.class(placed.class());
    match (selected.len(), class) {
        (1, Some(class)) => hint(ui, class.help),
        (1, None) => hint(ui, &format!("Object {}", placed.object.id)),
        (count, _) => hint(ui, &format!("{}. A change goes to all.", plural(count, "object"))),
    }
    if let Some(subject) = placed.ruled_as() {
        hint(ui, &format!("talus.toml has a rule for it: {subject}."));
    }
    if let Some(template) = placed.raw.get("template") {
        row(ui, "Template", |ui| ui.add(egui::Label::new(template).truncate()));
        ui.horizontal(|ui| {
            if icon_text_button(ui, Icon::RotateCcw, "Reset all").clicked() {
                context.change("Reset to the template", |edit| {
                    baked.change_objects(edit, &ids, |placed, node| {
                        if placed.template.is_some() {
                            Baked::reset_to_template(node);
                        }
                    })
                });
            }
            if selected.len() == 1
                && placed.template.is_some()
                && icon_text_button(ui, Icon::Unlink, "Detach").clicked()
            {
                context.change("Detach from the template", |edit| _ = baked.detach_template(edit, placed));
            }
        });
    }
    if let Some(class) = class.filter(|_| selected.len() == 1) {
        shortcuts(ui, context, class, placed, baked);
    }
    let mut form = Form::new(ui, &placed.object.node, placed.template.as_ref().map(|_| &*placed.raw));
    form.text("Name", "name");
    form.class(
        schema
            .classes
            .iter()
            .map(|class| class.name)
            .chain(schema.defaults.keys().map(String::as_str))
            .collect::<BTreeSet<_>>()
            .into_iter(),
    );
    form.numbers("Position", &["x", "y"], 0.0, -4e6..=4e6, 1.0);
    if !matches!(placed.object.shape, ObjectShape::Point | ObjectShape::Polygon(_) | ObjectShape::Polyline(_)) {
        form.numbers("Size", &["width", "height"], 0.0, 0.0..=1e6, 1.0);
    }
    form.numbers("Rotation", &["rotation"], 0.0, -360.0..=360.0, 1.0);
    form.flag("Visible", "visible", true);
    if let ObjectShape::Text(mut words) = placed.object.shape.clone()
        && row(form.ui, "Text", |ui| text(ui, "Text", &mut words))
    {
        form.changes.push(move |node| node.child_or_new("text").text.clone_from(&words));
    }
    let scope = Scope::of_object(schema, placed, &baked.path);
    let mut hidden: Vec<_> = table::HEIGHTMAPS.iter().map(|declared| declared.name).collect();
    if class.is_some_and(|class| class.name == "solid") {
        form.property(&SOLIDITY, &scope);
        hidden.push(SOLIDITY.name);
    }
    let properties = Properties { editor, baked, file: &baked.path, schema, class, hidden: &hidden };
    form.changes.add_property(properties.show(form.ui, &placed.raw, &scope.inherited()));
    if !form.changes.is_empty() {
        context.change("Edit objects", |edit| baked.change_objects(edit, &ids, |_, node| form.changes.apply(node)));
    }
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
    let (node, size) = (&sheet.tileset.node, sheet.tileset.tile_size);
    hint(ui, &format!("{}x{} px tiles in {}", size.width, size.height, editor.bench.project.name_of(&sheet.key.file)));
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
