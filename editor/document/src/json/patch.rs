//! Applies the difference between two JSON values to the text that the older came from.

use super::Json;
use super::raw::Raw;
use std::collections::HashMap;

/// Members from before Tiled 1.2, with the member whose newer form replaces them.
const SUPERSEDED: [(&str, &str); 3] =
    [("propertytypes", "properties"), ("tileproperties", "tiles"), ("tilepropertytypes", "tiles")];

/// Writes `source`, which means `old`, changed to mean `new`. `line` starts a line at its depth.
pub(super) fn patch(source: Raw, old: &Json, new: &Json, line: &str, out: &mut String) {
    match (old, new) {
        _ if old == new => *out += source.0,
        (Json::Cells(old), Json::Cells(new)) if old.area == new.area => new.rewrite_numbers(source.0, out),
        (Json::Object(_), Json::Object(members)) => match source.members().filter(|members| !members.is_empty()) {
            Some(written) => patch_object(source, &written, old, (new, members), line, out),
            None => new.print(out, line),
        },
        (Json::Array(old), Json::Array(items)) => {
            match source.items().filter(|written| written.len() == old.len() && !old.is_empty()) {
                Some(written) => patch_array(source, &written, old, items, line, out),
                None => new.print(out, line),
            }
        }
        _ => new.print(out, line),
    }
}

/// The line break and indentation that `gap` has, else one more level than `outer`.
fn line_in(gap: &str, outer: &str) -> String {
    let Some((_, last)) = gap.rsplit_once('\n') else { return format!("{outer} ") };
    format!("{}{}", outer.trim_end_matches([' ', '\t']), &last[..last.len() - last.trim_start().len()])
}

fn patch_object(
    source: Raw,
    written: &[(String, Raw)],
    old: &Json,
    (new, members): (&Json, &[(String, Json)]),
    line: &str,
    out: &mut String,
) {
    let is_changed = |key: &str| old.member(key) != new.member(key);
    let is_new_form = |key: &str| !matches!(new.member(key).or(old.member(key)), Some(Json::Object(_)));
    let mut from = 1;
    let mut is_first = true;
    let mut inner = String::new();
    let mut comma = |out: &mut String| *out += if std::mem::take(&mut is_first) { "" } else { "," };
    out.push('{');
    for (index, (key, value)) in written.iter().enumerate() {
        // The key and the space around it.
        let gap = &source.0[from..value.offset_in(source.0)];
        let (before_comma, gap) = gap.split_once(',').filter(|_| index > 0).unwrap_or(("", gap));
        from = value.end_in(source.0);
        inner = line_in(gap, line);
        let is_superseded = SUPERSEDED.iter().any(|(legacy, by)| legacy == key && is_changed(by) && is_new_form(by));
        if is_superseded || (is_changed(key) && new.member(key).is_none()) {
            continue;
        }
        *out += before_comma;
        comma(out);
        *out += gap;
        match (old.member(key), new.member(key)) {
            (Some(old), Some(new)) => patch(*value, old, new, &inner, out),
            (None, Some(new)) => new.print(out, &inner),
            _ => *out += value.0,
        }
    }
    for (key, value) in members.iter().filter(|(key, _)| is_changed(key) && written.iter().all(|(own, _)| own != key)) {
        comma(out);
        value.print_member(key, out, &inner);
    }
    *out += &source.0[from..];
}

/// What stays the same about an item through edits, if anything does.
fn identity(item: &Json) -> Option<&str> {
    ["id", "firstgid", "name"].iter().find_map(|key| match item.member(key) {
        Some(Json::Literal(text)) => Some(text.as_str()),
        _ => None,
    })
}

fn patch_array(source: Raw, written: &[Raw], old: &[Json], new: &[Json], line: &str, out: &mut String) {
    let mut places: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, item) in old.iter().enumerate().rev() {
        places.entry(identity(item)).or_default().push(index);
    }
    let gap_before = |index: usize| {
        &source.0[if index == 0 { 1 } else { written[index - 1].end_in(source.0) }..written[index].offset_in(source.0)]
    };
    let usual_gap = if written.len() > 1 { gap_before(1).to_owned() } else { format!(",{}", gap_before(0)) };
    let inner = line_in(gap_before(0), line);
    out.push('[');
    for (index, item) in new.iter().enumerate() {
        *out += if index < written.len() { gap_before(index) } else { &usual_gap };
        match places.get_mut(&identity(item)).and_then(Vec::pop) {
            Some(place) => patch(written[place], &old[place], item, &inner, out),
            None => item.print(out, &inner),
        }
    }
    *out += &source.0[written[written.len() - 1].end_in(source.0)..];
}
