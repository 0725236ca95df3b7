//! Tiled's JSON, translated to and from the tree.
//!
//! To save, the tree as it was read and the tree as it is now are both exported, and only their differences are applied
//! to the source text. What the translation does not know is in neither, so it stays as it is.

mod export;
mod import;
mod patch;
mod raw;
mod schema;
mod value;

pub(crate) use import::read;
pub(crate) use schema::has_place;
pub(crate) use value::Json;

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
    patch::patch(raw::Raw(body), &export::export(original), &export::export(root), newline, &mut out);
    out + &text[start + body.len()..]
}
