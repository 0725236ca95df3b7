//! Tiled's XML. Every byte of a file belongs to a span of some node, so writing the spans in order gives the file back.

mod read;
mod write;

pub(crate) use read::read;
pub(crate) use write::write;

use crate::Cells;
use std::ops::Range;

pub(crate) struct Spans {
    /// Between the previous node and this one.
    lead: Range<usize>,
    /// For a comment, all of it.
    start_tag: Range<usize>,
    /// Between the last child and the end tag.
    tail: Range<usize>,
    /// Empty for `<tag/>`.
    end_tag: Range<usize>,
    depth: usize,
    /// The node's text as it was read.
    text: String,
    /// A layer's cells as they were read, and the content of each of their blocks.
    cells: Option<(Cells, Vec<Range<usize>>)>,
}

/// XML reads every line ending as a line feed.
fn with_line_feeds(raw: &str) -> std::borrow::Cow<'_, str> {
    if raw.contains('\r') { raw.replace("\r\n", "\n").replace('\r', "\n").into() } else { raw.into() }
}

/// As Qt reads it: a line break written as such in a value stays one, as old versions of Tiled relied on.
fn attribute_value(raw: &str) -> Result<String, quick_xml::escape::EscapeError> {
    Ok(quick_xml::escape::unescape(&with_line_feeds(raw))?.into_owned())
}
