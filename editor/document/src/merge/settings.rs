//! `talus.toml`, merged key by key. Comments are merged too, each with the key or the table that it stands at.

use super::referee::{DELETED, Referee};
use super::sides::Sides;
use crate::Side;
use toml_edit::{Decor, DocumentMut, Item, Key, RawString, Table, TableLike, Value};

/// The one section that describes a single thing. The others only gather keys, and go when their last key does.
const CHARACTER: &str = "character";

/// `None` if a side is not TOML.
pub(super) fn merge(referee: &mut Referee, texts: Sides<&str>) -> Option<String> {
    let documents = texts.map(|text| text.parse::<DocumentMut>().ok()).complete()?;
    let mut merged = documents.theirs.clone();
    let tables = documents.as_ref().map(|document| document.as_table() as &dyn TableLike);
    merge_tables(referee, tables, merged.as_table_mut(), "");
    let closing = documents.as_ref().map(|document| comments_in(Some(document.trailing())));
    if referee.choose("the comments at the end", &closing, |comments| describe_comments(comments)) == Side::Ours {
        merged.set_trailing(documents.ours.trailing().clone());
    }
    Some(merged.to_string())
}

/// Makes our changes in `merged`, which starts as a copy of their table. `prefix` is the table's own dotted name.
fn merge_tables(referee: &mut Referee, tables: Sides<&dyn TableLike>, merged: &mut dyn TableLike, prefix: &str) {
    let mut names: Vec<_> = tables.ours.iter().map(|(name, _)| name).collect();
    names.extend(tables.base.iter().map(|(name, _)| name).filter(|name| !tables.ours.contains_key(name)));
    for name in names {
        let place = format!("{prefix}{name}");
        let entries = tables.map(|table| table.get_key_value(name));
        let items = entries.map(|entry| entry.map(|(_, item)| item));
        let is_gathering = prefix.is_empty() && name != CHARACTER;
        let are_tables = items.all().iter().all(|item| item.is_none_or(Item::is_table_like));
        let is_in_both = items.ours.is_some() && items.theirs.is_some();
        if are_tables && (is_in_both || (is_gathering && items.base.is_some())) {
            merge_inner_tables(referee, entries, merged, name, &place);
        } else if referee.choose(&place, &items.map(|item| item.map(plain)), describe) == Side::Ours {
            match entries.ours {
                Some((key, item)) => put(merged, key, item.clone()),
                None => _ = merged.remove(name),
            }
        }
        if let (Some(ours), Some(theirs)) = (entries.ours, entries.theirs) {
            let comments = entries.map(|entry| entry.map(comments_at).unwrap_or_default());
            let winner =
                referee.choose(&format!("the comment at {place}"), &comments, |comments| describe_comments(comments));
            copy_comments(if winner == Side::Ours { ours } else { theirs }, merged);
        }
    }
}

fn merge_inner_tables(
    referee: &mut Referee,
    entries: Sides<Option<(&Key, &Item)>>,
    merged: &mut dyn TableLike,
    name: &str,
    place: &str,
) {
    let empty = Table::new();
    let tables = entries.map(|entry| entry.and_then(|(_, item)| item.as_table_like()).unwrap_or(&empty));
    if let (None, Some((key, item))) = (entries.theirs, entries.ours) {
        let mut emptied = item.clone();
        if let Some(table) = emptied.as_table_like_mut() {
            table.clear();
        }
        put(merged, key, emptied);
    }
    let Some(inner) = merged.get_mut(name).and_then(Item::as_table_like_mut) else { return };
    merge_tables(referee, tables, inner, &format!("{place}."));
    if inner.is_empty() && (entries.ours.is_none() || entries.theirs.is_none()) {
        merged.remove(name);
    }
}

fn put(table: &mut dyn TableLike, key: &Key, item: Item) {
    if let Some(old) = table.get_mut(key.get()).filter(|old| old.is_value() && item.is_value()) {
        *old = item;
        return;
    }
    // Through `insert`, since an inline table must turn a section into a value.
    table.insert(key.get(), item);
    if let Some(mut new) = table.key_mut(key.get()) {
        *new.leaf_decor_mut() = key.leaf_decor().clone();
    }
}

/// A value without its layout and its comments.
fn plain(item: &Item) -> String {
    if let Some(table) = item.as_table_like() {
        let mut entries: Vec<_> = table.iter().map(|(name, item)| format!("{name} = {}", plain(item))).collect();
        entries.sort();
        return format!("{{ {} }}", entries.join(", "));
    }
    match item.as_value() {
        Some(Value::String(text)) => format!("{:?}", text.value()),
        Some(Value::Integer(integer)) => integer.value().to_string(),
        Some(Value::Float(float)) => float.value().to_string(),
        Some(Value::Array(items)) => {
            let items: Vec<_> = items.iter().map(|value| plain(&Item::Value(value.clone()))).collect();
            format!("[{}]", items.join(", "))
        }
        Some(value) => value.clone().decorated("", "").to_string(),
        None => item.to_string(),
    }
}

fn describe(value: &Option<String>) -> String {
    value.clone().unwrap_or_else(|| DELETED.into())
}

fn describe_comments(comments: &[String]) -> String {
    if comments.is_empty() { DELETED.into() } else { comments.join(" ") }
}

fn comments_in(space: Option<&RawString>) -> Vec<String> {
    let lines = space.and_then(RawString::as_str).unwrap_or("").lines().map(str::trim);
    lines.filter(|line| line.starts_with('#')).map(String::from).collect()
}

fn decor_of(item: &Item) -> Option<&Decor> {
    item.as_table().map(Table::decor).or(item.as_value().map(Value::decor))
}

/// The comments above a key or a table's header, and at the end of its line.
fn comments_at((key, item): (&Key, &Item)) -> Vec<String> {
    let decors = [Some(key.leaf_decor()), decor_of(item)].into_iter().flatten();
    decors.flat_map(|decor| [decor.prefix(), decor.suffix()]).flat_map(comments_in).collect()
}

fn copy_comments((key, item): (&Key, &Item), table: &mut dyn TableLike) {
    let Some((mut own_key, own_item)) = table.get_key_value_mut(key.get()) else { return };
    match (own_item, item) {
        (Item::Table(own), Item::Table(source)) => *own.decor_mut() = source.decor().clone(),
        (Item::Value(own), Item::Value(source)) => *own.decor_mut() = source.decor().clone(),
        _ => return,
    }
    *own_key.leaf_decor_mut() = key.leaf_decor().clone();
}
