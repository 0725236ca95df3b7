//! Tiled's JSON, translated to and from the tree.
//!
//! To save, the tree as it was read and the tree as it is now are both exported, and only their differences are applied
//! to the source text. What the translation does not know is in neither, so it stays as it is.

mod export;
mod import;
mod old_form;
mod patch;
mod raw;
mod schema;
mod value;

pub(crate) use import::read;
pub(crate) use schema::{has_place, is_number};
use value::Json;

use crate::Node;

pub(crate) fn write(root: &Node) -> String {
    let mut out = String::new();
    export::export(root).print(&mut out, "\n");
    out + "\n"
}

/// `text`, which was read as `original`, changed to hold `root`.
pub(crate) fn rewrite(text: &str, original: &Node, root: &Node) -> String {
    let body = text.trim_start_matches('\u{feff}').trim();
    let start = raw::Raw(body).offset_in(text);
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut out = text[..start].to_owned();
    let mut old = export::export(original);
    let mut new = export::export(root);
    // The game that reads an old file may know no other form.
    if original.origin.as_ref().is_some_and(|origin| origin.is_old_json) && old_form::can_hold(root) {
        old_form::convert(&mut old);
        old_form::convert(&mut new);
    }
    patch::patch(raw::Raw(body), &old, &new, newline, &mut out);
    out + &text[start + body.len()..]
}
