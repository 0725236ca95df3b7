//! The dialog for the classes and enums of the project's `.tiled-project`.

use crate::dialogs::form::footer;
use crate::state::action::{Dialog, EditorAction};
use crate::widgets::{choice, flag, hint, icon_text_button, number, row, small_icon, text};
use anyhow::ensure;
use eframe::egui::{ScrollArea, TextEdit, Ui, vec2};
use lucide_icons::Icon;
use serde_json::{Value as Json, json};
use std::collections::BTreeSet;
use talus_workbench::{Workbench, file_name};

const KINDS: [&str; 7] = ["string", "int", "float", "bool", "color", "file", "object"];
/// All that a class can be the class of, as Tiled names it.
const USES: [&str; 9] = ["property", "map", "layer", "object", "tile", "tileset", "wangcolor", "wangset", "project"];

fn text_of(value: &Json) -> &str {
    value.as_str().unwrap_or("")
}

fn name_of(own: &Json) -> &str {
    own.as_str().unwrap_or(text_of(&own["name"]))
}

fn is_class(own: &Json) -> bool {
    own["type"] == "class"
}

/// An enum's values, or a class's members.
fn parts_of(own: &Json) -> &[Json] {
    own[if is_class(own) { "members" } else { "values" }].as_array().map_or(&[], Vec::as_slice)
}

fn unused_name(stem: &str, taken: &[Json]) -> String {
    let mut names = (1..).map(|number| if number == 1 { stem.into() } else { format!("{stem}{number}") });
    names.find(|name| taken.iter().all(|other| name_of(other) != name)).unwrap_or_default()
}

fn text_field(ui: &mut Ui, name: &str, value: &mut Json, width: f32) {
    let mut typed = text_of(value).to_owned();
    if ui.add(TextEdit::singleline(&mut typed).desired_width(width)).accessible_name(name).changed() {
        *value = typed.into();
    }
}

/// A member of this name, whose type is the plain kind or the declared type called `kind`.
fn member_of(name: &str, kind: &str, types: &[Json]) -> Json {
    let declared = types.iter().find(|own| name_of(own) == kind).filter(|_| !KINDS.contains(&kind));
    let (stored, value) = match (declared, kind) {
        (Some(class), _) if is_class(class) => ("class", json!({})),
        (Some(own), _) if own["storageType"] == "int" => ("int", json!(0)),
        (Some(own), _) => {
            ("string", parts_of(own).first().filter(|_| own["valuesAsFlags"] != true).cloned().unwrap_or(json!("")))
        }
        (None, "int" | "float" | "object") => (kind, json!(0)),
        (None, "bool") => (kind, json!(false)),
        (None, _) => (kind, json!("")),
    };
    let mut member = json!({"name": name, "type": stored, "value": value});
    if declared.is_some() {
        member["propertyType"] = kind.into();
    }
    member
}

fn default_field(ui: &mut Ui, label: &str, member: &mut Json, types: &[Json]) {
    let declared = types
        .iter()
        .find(|own| own["name"] == member["propertyType"] && !is_class(own) && own["valuesAsFlags"] != true);
    let kind = text_of(&member["type"]).to_owned();
    let value = &mut member["value"];
    if let Some(words) = declared.map(|own| Vec::from_iter(parts_of(own).iter().map(text_of))) {
        let current =
            value.as_u64().and_then(|index| words.get(index as usize).copied()).unwrap_or(text_of(value)).to_owned();
        if let Some(index) = choice(ui, label, &current, &words) {
            *value = if kind == "int" { index.into() } else { words[index].into() };
        }
        return;
    }
    let mut is_on = value == true;
    let mut whole = value.as_i64().unwrap_or(0);
    let mut fraction = value.as_f64().unwrap_or(0.0);
    match &*kind {
        "bool" if flag(ui, label, &mut is_on) => *value = is_on.into(),
        "int" if number(ui, label, &mut whole, i32::MIN.into()..=i32::MAX.into(), 0.5) => *value = whole.into(),
        "float" if number(ui, label, &mut fraction, -1e12..=1e12, 0.05) => *value = fraction.into(),
        "string" | "color" | "file" => text_field(ui, label, value, ui.available_width()),
        _ => {}
    }
}

/// `types` are the others, which a member can be of.
fn member_row(ui: &mut Ui, place: usize, member: &mut Json, types: &[Json]) {
    text_field(ui, &format!("Name of member {place}"), &mut member["name"], 120.0);
    let kinds = Vec::from_iter(KINDS.into_iter().chain(types.iter().map(name_of)));
    let current = member["propertyType"].as_str().unwrap_or(text_of(&member["type"]));
    let chosen =
        ui.allocate_ui(vec2(110.0, 20.0), |ui| choice(ui, &format!("Type of member {place}"), current, &kinds)).inner;
    if let Some(index) = chosen {
        *member = member_of(name_of(member), kinds[index], types);
    }
    default_field(ui, &format!("Default of member {place}"), member, types);
}

fn show_parts(ui: &mut Ui, own: &mut Json, others: &[Json]) {
    let is_class = is_class(own);
    let noun = if is_class { "member" } else { "value" };
    let mut parts = parts_of(own).to_vec();
    let mut places = 1..;
    ScrollArea::vertical().max_height(240.0).min_scrolled_height(240.0).auto_shrink(false).show(ui, |ui| {
        parts.retain_mut(|part| {
            let place = places.next().unwrap_or(0);
            let row = ui.horizontal(|ui| {
                let is_removed = small_icon(ui, Icon::X, &format!("Remove {noun} {place}"));
                if !is_class {
                    text_field(ui, &format!("Value {place}"), part, 240.0);
                } else if part.is_object() {
                    member_row(ui, place, part, others);
                }
                !is_removed
            });
            row.inner
        });
        if icon_text_button(ui, Icon::Plus, &format!("Add a {noun}")).clicked() {
            let name = unused_name(noun, &parts);
            parts.push(if is_class { member_of(&name, KINDS[0], others) } else { name.into() });
        }
    });
    if parts != parts_of(own) {
        own[format!("{noun}s")] = parts.into();
    }
}

fn show_type(ui: &mut Ui, types: &mut [Json], index: usize) {
    let old = types[index]["name"].clone();
    let mut name = text_of(&old).to_owned();
    if row(ui, "Name", |ui| text(ui, "Name of the type", &mut name)) {
        let members = types.iter_mut().filter_map(|own| own.get_mut("members")?.as_array_mut()).flatten();
        for member in members.filter(|member| member["propertyType"] == old) {
            member["propertyType"] = name.clone().into();
        }
        types[index]["name"] = name.into();
    }
    let others = [&types[..index], &types[index + 1..]].concat();
    let own = &mut types[index];
    let mut has_flags = own["valuesAsFlags"] == true;
    if !is_class(own) && ui.checkbox(&mut has_flags, "Several values can be chosen at once").changed() {
        own["valuesAsFlags"] = has_flags.into();
    }
    ui.push_id(index, |ui| show_parts(ui, own, &others));
}

fn check_names(list: &[Json]) -> anyhow::Result<()> {
    let mut seen = BTreeSet::new();
    for own in list {
        ensure!(!name_of(own).trim().is_empty(), "Every type, member and value needs a name");
        ensure!(seen.insert(name_of(own)), "\"{}\" is there twice", name_of(own));
        check_names(parts_of(own))?;
    }
    Ok(())
}

pub(crate) fn edit_types(bench: &Workbench) -> anyhow::Result<Dialog> {
    let mut draft = bench.project.draft_types("Edit classes and enums")?;
    let mut chosen = 0;
    Ok(Dialog::new("Classes and enums", move |ui, _| {
        hint(
            ui,
            &format!(
                "A class gives properties to whatever has it, and an enum is a list of choices. They are kept in {}, which Tiled reads too.",
                file_name(&draft.path)
            ),
        );
        ui.horizontal(|ui| {
            let labels = Vec::from_iter(draft.types.iter().map(|own| format!("{} ({})", name_of(own), text_of(&own["type"]))));
            let list = ui.allocate_ui(vec2(170.0, 20.0), |ui| choice(ui, "Type", labels.get(chosen).map_or("None yet", String::as_str), &labels));
            chosen = list.inner.unwrap_or(chosen);
            let class = json!({"members": [], "name": unused_name("Class", &draft.types), "type": "class", "useAs": USES});
            let choices = json!({"name": unused_name("Enum", &draft.types), "storageType": "string", "type": "enum", "values": [], "valuesAsFlags": false});
            for (label, new) in [("New class", class), ("New enum", choices)] {
                if icon_text_button(ui, Icon::Plus, label).clicked() {
                    chosen = draft.types.len();
                    draft.add(new);
                }
            }
            if chosen < draft.types.len() && small_icon(ui, Icon::Trash2, "Remove the type") {
                draft.types.remove(chosen);
                chosen = chosen.saturating_sub(1);
            }
        });
        if chosen < draft.types.len() {
            show_type(ui, &mut draft.types, chosen);
        }
        footer(ui, "Keep the changes", || {
            check_names(&draft.types)?;
            Ok(EditorAction::CommitStep(draft.clone().into_edit()).into())
        })
    }))
}
