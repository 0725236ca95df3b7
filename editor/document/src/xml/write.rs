//! A tree into XML text: a node's own spans where it is unchanged, and Tiled's layout where it is new.

use super::{Spans, attribute_value};
use crate::cells::Block;
use crate::node::{COMMENT, FOREIGN_PREFIX};
use crate::{Cells, Node};
use std::fmt::Write;

/// `source` is the text that the tree was read from, with the tree it gave.
pub(crate) fn write(root: &Node, source: Option<(&str, &Node)>) -> String {
    let (text, original) = source.unzip();
    let text = text.unwrap_or("");
    let newline = if text.split('\n').next().is_some_and(|line| line.ends_with('\r')) { "\r\n" } else { "\n" };
    let first_lead =
        original.and_then(|root| spans_of(root.children.first()?)).map(|(text, spans)| &text[spans.lead.clone()]);
    let indent = first_lead
        .and_then(|lead| lead.rsplit_once('\n'))
        .map(|(_, indent)| indent)
        .filter(|indent| indent.trim().is_empty());
    let mut writer = Writer { out: String::with_capacity(text.len()), newline, indent: indent.unwrap_or(" ") };
    let outer = original.and_then(spans_of).map(|(_, spans)| (&text[spans.lead.clone()], &text[spans.end_tag.end..]));
    let (prologue, epilogue) = outer.unwrap_or(("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", "\n"));
    writer.out += prologue;
    writer.node(root, 0);
    writer.out + epilogue
}

fn spans_of(node: &Node) -> Option<(&str, &Spans)> {
    let origin = node.origin.as_ref()?;
    Some((&origin.text, origin.xml.as_ref()?))
}

struct Writer<'a> {
    out: String,
    newline: &'a str,
    indent: &'a str,
}

impl Writer<'_> {
    fn line(&mut self, depth: usize) {
        self.out += self.newline;
        self.out.extend(std::iter::repeat_n(self.indent, depth));
    }

    /// `quote` is `None` for an element's text.
    fn escaped(&mut self, text: &str, quote: Option<char>) {
        for letter in text.chars() {
            match letter {
                '&' => self.out += "&amp;",
                '<' => self.out += "&lt;",
                '>' => self.out += "&gt;",
                '"' if quote == Some('"') => self.out += "&quot;",
                '\'' if quote == Some('\'') => self.out += "&apos;",
                '\n' if quote.is_none() => self.out += self.newline,
                '\n' | '\r' | '\t' => _ = write!(self.out, "&#{};", u32::from(letter)),
                // XML has no way to hold these, and Tiled would refuse the whole file.
                '\0'..' ' | '\u{fffe}' | '\u{ffff}' => self.out.push(char::REPLACEMENT_CHARACTER),
                _ => self.out.push(letter),
            }
        }
    }

    /// Writes the start tag without its closing bracket. Returns whether all its attributes are as they were.
    fn start_tag(&mut self, node: &Node, old: Option<&str>) -> bool {
        let from = self.out.len();
        _ = write!(self.out, "<{}", node.tag());
        let old = old.map(|old| old.trim_end_matches('>').trim_end_matches('/'));
        let mut rest = old.map_or("", |old| &old[1 + node.tag().len()..]);
        let mut written = Vec::new();
        // The reader has checked the tag, so each attribute is a name, a quote, a value and the same quote.
        while let Some(open) = rest.find(['"', '\'']) {
            let quote = char::from(rest.as_bytes()[open]);
            let Some((raw, after)) = rest[open + 1..].split_once(quote) else { break };
            let name = rest[..open].trim().trim_end_matches('=').trim_end();
            if let Some(value) = node.get(name) {
                self.out += &rest[..=open];
                if attribute_value(raw).is_ok_and(|old| old == value) {
                    self.out += raw
                } else {
                    self.escaped(value, Some(quote))
                }
                self.out.push(quote);
                written.push(name);
            }
            rest = after;
        }
        for (name, value) in
            node.attributes().filter(|(name, _)| !written.contains(name) && !name.starts_with(FOREIGN_PREFIX))
        {
            _ = write!(self.out, " {name}=\"");
            self.escaped(value, Some('"'));
            self.out.push('"');
        }
        self.out += rest;
        old == Some(&self.out[from..])
    }

    fn node(&mut self, node: &Node, depth: usize) {
        let source = spans_of(node);
        if node.tag() == COMMENT {
            self.out += source.map_or(&node.text, |(text, spans)| &text[spans.start_tag.clone()]);
            return;
        }
        let is_tag_unchanged = self.start_tag(node, source.map(|(text, spans)| &text[spans.start_tag.clone()]));
        let end_tag = source.map_or("", |(text, spans)| &text[spans.end_tag.clone()]);
        let has_cells = node
            .cells
            .as_ref()
            .is_some_and(|cells| cells.area.is_some() || !cells.grid.is_empty() || !end_tag.is_empty());
        let was_emptied =
            source.is_none_or(|(_, spans)| spans.tail.start != spans.start_tag.end || spans.text != node.text);
        if !has_cells && node.children.is_empty() && node.text.is_empty() && (end_tag.is_empty() || was_emptied) {
            self.out += "/>";
            return;
        }
        self.out.push('>');
        let source = source.filter(|_| !end_tag.is_empty());
        match &node.cells {
            Some(cells) => self.cells(node, cells, source.filter(|_| is_tag_unchanged), depth),
            None => self.content(node, source, depth),
        }
        if end_tag.is_empty() { _ = write!(self.out, "</{}>", node.tag()) } else { self.out += end_tag }
    }

    fn content(&mut self, node: &Node, source: Option<(&str, &Spans)>, depth: usize) {
        // Text lives in the spans between the children, so those are kept only while it is unchanged.
        let kept = source.filter(|(_, spans)| spans.text == node.text);
        let has_new_text = kept.is_none() && !node.text.is_empty();
        for child in &node.children {
            let lead = spans_of(child)
                .filter(|(_, spans)| spans.depth == depth + 1)
                .map(|(text, spans)| &text[spans.lead.clone()]);
            match lead {
                _ if has_new_text => {}
                Some(lead) if kept.is_some() || lead.trim().is_empty() => self.out += lead,
                _ => self.line(depth + 1),
            }
            self.node(child, depth + 1);
        }
        match kept {
            Some((text, spans)) if spans.depth == depth || !node.text.is_empty() => {
                self.out += &text[spans.tail.clone()]
            }
            _ if has_new_text => self.escaped(&node.text, None),
            _ => self.line(depth),
        }
    }

    fn cells(&mut self, data: &Node, cells: &Cells, source: Option<(&str, &Spans)>, depth: usize) {
        let old = source.and_then(|(text, spans)| Some((text, spans, spans.cells.as_ref()?)));
        let old = old.filter(|(_, _, (old, _))| old.area == cells.area && old.chunks == cells.chunks);
        let mut blocks = cells.blocks().into_iter().map(|area| Block { grid: cells.grid.clone(), area });
        let mut comments = data.children.iter();
        if let Some((text, spans, (old, contents))) = old {
            let mut from = spans.start_tag.end;
            for (content, block) in contents.iter().zip(&mut blocks) {
                self.out += &text[from..content.start];
                from = content.end;
                let content = &text[content.clone()];
                let own_comments =
                    comments.by_ref().take(content.matches("<!--").count() + content.matches("<?").count());
                let own_comments: String = own_comments.map(|comment| comment.text.as_str()).collect();
                if block == (Block { grid: old.grid.clone(), area: block.area }) {
                    self.out += content;
                } else if is_encoded(data, "csv") && !content.contains(['<', '&']) {
                    block.rewrite_numbers(content, &mut self.out);
                } else {
                    self.out += &own_comments;
                    self.block(data, &block, depth + usize::from(cells.area.is_none()));
                }
            }
            self.out += &text[from..spans.tail.start];
        }
        self.out.extend(comments.map(|comment| comment.text.as_str()));
        for block in blocks {
            if cells.area.is_some() {
                self.block(data, &block, depth);
                continue;
            }
            let area = block.area;
            self.line(depth + 1);
            _ = write!(
                self.out,
                r#"<chunk x="{}" y="{}" width="{}" height="{}">"#,
                area.x, area.y, area.width, area.height
            );
            self.block(data, &block, depth + 1);
            self.out += "</chunk>";
        }
        match old {
            Some((text, spans, _)) => self.out += &text[spans.tail.clone()],
            None if cells.area.is_none() => self.line(depth),
            None => {}
        }
    }

    fn block(&mut self, data: &Node, block: &Block, depth: usize) {
        if is_encoded(data, "csv") {
            self.line(0);
            block.write_numbers(",", &format!(",{}", self.newline), &mut self.out);
            return self.line(0);
        }
        if is_encoded(data, "base64") {
            self.line(depth + 1);
            self.out += &block.base64(&data.get("compression").unwrap_or("").to_ascii_lowercase());
        } else {
            for gid in block.area.positions().map(|cell| block.grid.get(cell).0) {
                self.line(depth + 1);
                if gid == 0 { self.out += "<tile/>" } else { _ = write!(self.out, r#"<tile gid="{gid}"/>"#) }
            }
        }
        self.line(depth);
    }
}

fn is_encoded(data: &Node, encoding: &str) -> bool {
    data.get("encoding").is_some_and(|own| own.eq_ignore_ascii_case(encoding))
}
