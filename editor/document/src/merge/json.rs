//! Worlds and Tiled projects, merged member by member. A world's maps go by their files, and a project's types by name.

use super::order;
use super::referee::{DELETED, Referee};
use super::sides::Sides;
use crate::json_text;
use serde_json::{Map, Value};
use std::collections::{HashMap, HashSet};

/// The members that can name an item of a list.
const NAMING_MEMBERS: [&str; 2] = ["fileName", "name"];

/// `None` if a side is not JSON. An empty text is a file that does not exist.
pub(super) fn merge(referee: &mut Referee, texts: Sides<&str>) -> Option<String> {
    let parse = |text: &str| match text.trim() {
        "" => Some(Value::Object(Map::new())),
        text => serde_json::from_str(text).ok(),
    };
    let values = texts.map(parse).complete()?;
    let mut merged = merge_values(referee, values.as_ref().map(Some))?;
    if merged == values.theirs {
        return Some(texts.theirs.into());
    }
    separate_type_ids(&mut merged);
    Some(json_text(&merged))
}

fn merge_values(referee: &mut Referee, values: Sides<Option<&Value>>) -> Option<Value> {
    if let Some(side) = values.undisputed() {
        return values.get(side).cloned();
    }
    match (values.ours, values.theirs) {
        (Some(Value::Object(_)), Some(Value::Object(_))) => {
            let placed = with_one_position(referee, values);
            let values = placed.as_ref().map_or(values, |placed| placed.as_ref().map(Some));
            let members = values.map(|value| {
                let members = value.and_then(Value::as_object).into_iter().flatten();
                members.map(|(key, value)| (key.as_str(), value)).collect()
            });
            let merged = merge_entries(referee, &members, |key| if key == "maps" { String::new() } else { key.into() });
            return Some(Value::Object(merged.into_iter().map(|(key, value)| (key.into(), value)).collect()));
        }
        (Some(Value::Array(_)), Some(Value::Array(_))) => {
            if let Some(items) = values.map(named_items).complete() {
                let merged = merge_entries(referee, &items, |name| format!("\"{name}\""));
                return Some(merged.into_iter().map(|(_, value)| value).collect());
            }
        }
        _ => {}
    }
    let side = referee.choose("", &values, |value| value.map_or(DELETED.into(), Value::to_string));
    values.get(side).cloned()
}

/// If both sides have moved a world's map, asks about `x` and `y` at once, and gives all sides the chosen position.
fn with_one_position(referee: &mut Referee, values: Sides<Option<&Value>>) -> Option<Sides<Value>> {
    let positions = values.map(|value| Some([value?.get("x")?, value?.get("y")?])).complete()?;
    if positions.undisputed().is_some() {
        return None;
    }
    let [x, y] = *positions.get(referee.choose("position", &positions, |[x, y]| format!("{x}, {y}")));
    let mut placed = values.complete()?.map(Value::clone);
    for value in placed.all_mut() {
        value["x"] = x.clone();
        value["y"] = y.clone();
    }
    Some(placed)
}

/// The items of a list with their names, if each has one of its own.
fn named_items(list: Option<&Value>) -> Option<Vec<(&str, &Value)>> {
    let mut seen = HashSet::new();
    let mut items = Vec::new();
    for item in list.and_then(Value::as_array).into_iter().flatten() {
        let name = item.as_str().or_else(|| NAMING_MEMBERS.iter().find_map(|member| item.get(member)?.as_str()))?;
        if !seen.insert(name) {
            return None;
        }
        items.push((name, item));
    }
    Some(items)
}

fn merge_entries<'a>(
    referee: &mut Referee,
    entries: &Sides<Vec<(&'a str, &Value)>>,
    place_of: impl Fn(&str) -> String,
) -> Vec<(&'a str, Value)> {
    let keys = entries.as_ref().map(|entries| entries.iter().map(|(key, _)| *key).collect());
    let values = entries.as_ref().map(|entries| entries.iter().copied().collect::<HashMap<_, _>>());
    let mut merged = Vec::new();
    for key in order::merge(referee, None, &keys, |_| String::new()) {
        let own = values.as_ref().map(|values| values.get(key).copied());
        if let Some(value) = referee.within(place_of(key), None, |referee| merge_values(referee, own)) {
            merged.push((key, value));
        }
    }
    merged
}

/// Two sides that each add a type to a Tiled project take the same next id for it. Nothing refers to those ids.
fn separate_type_ids(project: &mut Value) {
    let Some(types) = project.get_mut("propertyTypes").and_then(Value::as_array_mut) else { return };
    let mut highest = types.iter().filter_map(|own| own["id"].as_u64()).max().unwrap_or(0);
    let mut seen = HashSet::new();
    for own in types {
        if own["id"].as_u64().is_some_and(|id| !seen.insert(id)) {
            highest = highest.saturating_add(1);
            own["id"] = highest.into();
        }
    }
}
