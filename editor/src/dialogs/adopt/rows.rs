//! The list of guesses, each with its reason and the controls that correct it.

use crate::widgets::{choice, flag, hint, number, plural, row, text};
use eframe::egui::{self, Frame, RichText, Ui};
use serde_json::Value as Json;
use talus_sim::{ClassProperty, PIXEL, Value};
use talus_workbench::table::{COLLISION, SOLIDITY};
use talus_workbench::{Alias, Guess, LayerCollision, Meaning, Schema, Subject, TileKind};

pub(super) const BY_HAND: &str = "this was chosen by hand";
const SCENERY: &str = "Scenery";
const MEANING_WIDTH: f32 = 104.0;

/// A reason as a sentence of its own.
pub(super) fn sentence(reason: &str) -> String {
    let mut letters = reason.chars();
    match letters.next().filter(|_| !reason.starts_with("talus.")) {
        Some(first) => format!("{}{}.", first.to_uppercase(), letters.as_str()),
        None => format!("{reason}."),
    }
}

/// `pointed` is the guess whose tag on the map is under the pointer. Returns the guess whose row is.
pub(super) fn show(ui: &mut Ui, schema: &Schema, guesses: &mut [Guess], pointed: Option<usize>) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = 3.0;
    if guesses.is_empty() {
        hint(ui, "The maps say themselves what each layer and object is.");
    }
    let mut hovered = None;
    for (index, guess) in guesses.iter_mut().enumerate() {
        let fill = if pointed == Some(index) { ui.visuals().selection.bg_fill } else { ui.visuals().faint_bg_color };
        let frame = Frame::NONE.fill(fill).inner_margin(5).corner_radius(4);
        let shown = ui.push_id(index, |ui| frame.show(ui, |ui| show_guess(ui, schema, guess))).inner;
        if let Some(meaning) = shown.inner {
            guess.meaning = meaning;
            guess.reason = BY_HAND.into();
        }
        if shown.response.contains_pointer() {
            hovered = Some(index);
        }
        if pointed == Some(index) {
            shown.response.scroll_to_me(None);
        }
    }
    hovered
}

/// Returns the meaning that the user has given it.
fn show_guess(ui: &mut Ui, schema: &Schema, guess: &Guess) -> Option<Meaning> {
    ui.set_width(ui.available_width());
    let title = guess.subject.to_string();
    let chosen = ui.horizontal(|ui| {
        let size = egui::vec2(
            ui.available_width() - MEANING_WIDTH - ui.spacing().item_spacing.x,
            ui.spacing().interact_size.y,
        );
        ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.set_min_size(size);
            ui.add(egui::Label::new(RichText::new(&title).strong()).truncate());
        });
        match &guess.meaning {
            Meaning::Tiles(kind, collision) => choose_kind(ui, &title, guess, *kind, *collision),
            Meaning::Object(alias) => choose_class(ui, &title, schema, guess, alias),
        }
    });
    let count = plural(guess.count as usize, if guess.is_about_cells { "cell" } else { "object" });
    hint(ui, &format!("{count}. {}", sentence(&guess.reason)));
    let detail = match &guess.meaning {
        Meaning::Tiles(kind, collision) => choose_collision(ui, &title, guess, *kind, *collision),
        Meaning::Object(alias) => edit_properties(ui, &title, schema, alias).map(Meaning::Object),
    };
    chosen.inner.or(detail)
}

fn choose_kind(ui: &mut Ui, title: &str, guess: &Guess, kind: TileKind, collision: LayerCollision) -> Option<Meaning> {
    let is_possible = |option: &TileKind| guess.is_about_cells || option.is_ground() || *option == TileKind::Scenery;
    let options: Vec<_> = TileKind::ALL.into_iter().filter(is_possible).collect();
    let chosen = options[choice(ui, title, kind.label(), options.iter().map(|option| option.label()))?];
    Some(match (chosen.is_ground(), kind.is_ground()) {
        (true, true) => Meaning::Tiles(chosen, collision),
        (true, false) => Meaning::Tiles(chosen, LayerCollision::ShapesOrArt),
        (false, _) => Meaning::passable(chosen),
    })
}

/// Ground must collide, a hazard may, and nothing else can.
fn choose_collision(
    ui: &mut Ui,
    title: &str,
    guess: &Guess,
    kind: TileKind,
    collision: LayerCollision,
) -> Option<Meaning> {
    let is_possible = |option: &LayerCollision| match option {
        LayerCollision::None => kind == TileKind::Hazard,
        // Tiles have their shapes without any rule.
        LayerCollision::Shapes => !matches!(guess.subject, Subject::Tiles(_)) || collision == LayerCollision::Shapes,
        _ => true,
    };
    if !kind.is_ground() && kind != TileKind::Hazard {
        return None;
    }
    let label = |option: &LayerCollision| COLLISION.choices[*option as usize].1;
    let options: Vec<_> = LayerCollision::ALL.into_iter().filter(is_possible).collect();
    let name = format!("Collision of {title}");
    let index = row(ui, "Collision", |ui| choice(ui, &name, label(&collision), options.iter().map(label)))?;
    Some(Meaning::Tiles(kind, options[index]))
}

fn choose_class(ui: &mut Ui, title: &str, schema: &Schema, guess: &Guess, alias: &Alias) -> Option<Meaning> {
    let current = schema.class(alias.class()).map_or(SCENERY, |class| class.name);
    let options: Vec<_> = [SCENERY].into_iter().chain(schema.classes.iter().map(|class| class.name)).collect();
    let chosen = options[choice(ui, title, current, &options)?];
    let class = if chosen == SCENERY { Alias::SCENERY } else { chosen };
    (chosen != current).then(|| Meaning::Object(guess.as_class(schema, class)))
}

fn edit_properties(ui: &mut Ui, title: &str, schema: &Schema, alias: &Alias) -> Option<Alias> {
    let class = schema.class(alias.class())?;
    let value_of = |name: &str| alias.properties().find(|(own, _)| *own == name).map(|(_, value)| value);
    if class.name == "solid" {
        let index =
            value_of(SOLIDITY.name).and_then(Json::as_str).and_then(|word| SOLIDITY.choice_named(word)).unwrap_or(0);
        let labels = SOLIDITY.choices[..2].iter().map(|(_, label)| label);
        let name = format!("Solidity of {title}");
        let index = row(ui, SOLIDITY.label, |ui| choice(ui, &name, SOLIDITY.choices[index].1, labels))?;
        return Some(alias.with(SOLIDITY.name, (index > 0).then(|| SOLIDITY.choices[index].0.into())));
    }
    if class.properties.is_empty() {
        return None;
    }
    let set: Vec<_> = alias
        .properties()
        .map(|(name, value)| format!("{name} {}", value.as_str().map_or_else(|| value.to_string(), String::from)))
        .collect();
    let heading = if set.is_empty() { "Properties".into() } else { format!("Properties: {}", set.join(", ")) };
    let mut edited = None;
    let shown = egui::CollapsingHeader::new(heading).id_salt("properties").show(ui, |ui| {
        for property in &class.properties {
            let name = format!("{} of {title}", property.name);
            let changed =
                ui.scope(|ui| row(ui, property.name, |ui| edit_value(ui, &name, property, value_of(property.name))));
            changed.response.on_hover_text(property.help);
            if let Some(value) = changed.inner {
                edited = Some(alias.with(property.name, Some(value).filter(|value| *value != default_of(property))));
            }
        }
    });
    shown.header_response.accessible_name(format!("Properties of {title}"));
    edited
}

fn default_of(property: &ClassProperty) -> Json {
    match &property.default {
        Value::Flag(flag) => (*flag).into(),
        Value::Integer(integer) => (*integer).into(),
        Value::Fraction(fraction) => (f64::from(*fraction) / f64::from(PIXEL)).into(),
        Value::Decimal(number) => (*number as f64 / Value::DECIMAL_ONE as f64).into(),
        Value::Text(text) => text.as_str().into(),
        Value::Sprite(_) => "".into(),
        Value::Object(id) => (*id).into(),
    }
}

/// Returns the new value.
fn edit_value(ui: &mut Ui, name: &str, property: &ClassProperty, value: Option<&Json>) -> Option<Json> {
    let value = value.cloned().unwrap_or_else(|| default_of(property));
    match property.default {
        Value::Flag(_) => {
            let mut is_set = value.as_bool().unwrap_or(false);
            flag(ui, name, &mut is_set).then_some(is_set.into())
        }
        Value::Integer(_) => {
            let mut integer = value.as_i64().unwrap_or(0);
            number(ui, name, &mut integer, -1_000_000..=1_000_000, 0.5).then_some(integer.into())
        }
        Value::Fraction(_) | Value::Decimal(_) => {
            let mut fraction = value.as_f64().unwrap_or(0.0);
            number(ui, name, &mut fraction, -1e6..=1e6, 0.05).then_some(fraction.into())
        }
        Value::Object(_) => {
            ui.weak("Set on each object");
            None
        }
        Value::Text(_) | Value::Sprite(_) => {
            let mut words = value.as_str().unwrap_or("").to_owned();
            if property.choices.is_empty() {
                text(ui, name, &mut words).then_some(words.into())
            } else {
                choice(ui, name, &words, &property.choices).map(|index| property.choices[index].into())
            }
        }
    }
}
