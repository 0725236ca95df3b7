//! XML text into a tree that remembers its spans.

use super::{Spans, attribute_value, with_line_feeds};
use crate::cells::{Budget, Filler};
use crate::node::{COMMENT, MAX_DEPTH, Origin};
use crate::{Cells, Fault, Node};
use quick_xml::events::{BytesStart, Event};
use std::ops::Range;
use std::sync::Arc;
use talus_sim::{CellRect, Grid};

/// `start` skips a byte order mark.
pub(crate) fn read(text: &Arc<String>, start: usize) -> Result<Node, Fault> {
    let reader = quick_xml::Reader::from_str(&text[start..]);
    let mut parser =
        Parser { text, lines: Default::default(), start, reader, budget: Budget::default(), is_infinite: false };
    let mut root = None;
    loop {
        match parser.next()? {
            (Event::Start(tag), span) if root.is_none() => root = Some(parser.element(&tag, span, 0, false, None, 0)?),
            (Event::Empty(tag), span) if root.is_none() => root = Some(parser.element(&tag, span, 0, true, None, 0)?),
            (Event::Start(_) | Event::Empty(_), span) => {
                return Err(parser.fault(span.start, "there is a second top element"));
            }
            (Event::Text(text), span) if !text.trim().is_empty() => {
                return Err(parser.fault(span.end - text.trim_start().len(), "there is text outside the top element"));
            }
            (Event::Eof, span) => return root.ok_or_else(|| parser.fault(span.start, "the file has no element")),
            _ => {}
        }
    }
}

struct Parser<'a> {
    text: &'a Arc<String>,
    lines: crate::lines::Lines,
    start: usize,
    reader: quick_xml::Reader<&'a [u8]>,
    budget: Budget,
    is_infinite: bool,
}

impl<'a> Parser<'a> {
    fn fault(&self, offset: usize, cause: impl ToString) -> Fault {
        Fault::at(self.text, offset, cause.to_string())
    }

    fn next(&mut self) -> Result<(Event<'a>, Range<usize>), Fault> {
        let from = self.start + self.reader.buffer_position() as usize;
        let event = self.reader.read_event();
        let event = event.map_err(|error| {
            let cause = std::error::Error::source(&error).unwrap_or(&error);
            self.fault(self.start + self.reader.error_position() as usize, format!("broken XML: {cause}"))
        })?;
        Ok((event, from..self.start + self.reader.buffer_position() as usize))
    }

    fn cut_short(&self, node: &Node) -> Fault {
        self.fault(self.text.len(), format!("the file ends before </{}>; it may have been cut short", node.tag()))
    }

    fn origin(&self, offset: usize, xml: Option<Spans>) -> Option<Arc<Origin>> {
        Some(Arc::new(Origin { text: self.text.clone(), lines: self.lines.clone(), offset, xml, is_old_json: false }))
    }

    /// A node with only its attributes.
    fn open(&self, tag: &BytesStart, offset: usize) -> Result<Node, Fault> {
        let mut node = Node::new(tag.name().0);
        for attribute in tag.attributes() {
            let attribute = attribute
                .map_err(|error| self.fault(offset, format!("broken attribute in <{}>: {error}", node.tag())))?;
            let value = attribute_value(&attribute.value).map_err(|error| {
                self.fault(
                    offset,
                    format!("`{}`: {}", attribute.key.0, std::error::Error::source(&error).unwrap_or(&error)),
                )
            })?;
            node.attributes.push((attribute.key.0.into(), value));
        }
        node.origin = self.origin(offset, None);
        Ok(node)
    }

    fn element(
        &mut self,
        tag: &BytesStart,
        start_tag: Range<usize>,
        lead_from: usize,
        is_empty: bool,
        parent: Option<&Node>,
        depth: usize,
    ) -> Result<Node, Fault> {
        let mut node = self.open(tag, start_tag.start)?;
        // The map, the innermost layer and what it holds come on top of the nested groups.
        if depth > MAX_DEPTH + 8 {
            return Err(node.fault("the file is nested too deeply; the limit is 64 levels"));
        }
        if depth == 0 && node.tag() == "map" {
            Budget::area_of(&node)?;
            self.is_infinite = node.flag("infinite")?.unwrap_or(false);
        }
        let after = start_tag.end;
        let mut spans = Spans {
            lead: lead_from..start_tag.start,
            start_tag,
            tail: after..after,
            end_tag: after..after,
            depth,
            text: String::new(),
            cells: None,
        };
        match parent.filter(|parent| parent.tag() == "layer" && node.tag() == "data") {
            Some(layer) => self.data(&mut node, layer, is_empty, &mut spans)?,
            None if is_empty => {}
            None => self.content(&mut node, &mut spans)?,
        }
        node.origin = self.origin(spans.start_tag.start, Some(spans));
        Ok(node)
    }

    fn content(&mut self, node: &mut Node, spans: &mut Spans) -> Result<(), Fault> {
        let mut from = spans.start_tag.end;
        loop {
            let (event, span) = self.next()?;
            let child = match &event {
                Event::Start(tag) | Event::Empty(tag) => {
                    self.element(tag, span, from, matches!(event, Event::Empty(_)), Some(node), spans.depth + 1)?
                }
                Event::Comment(_) | Event::PI(_) => self.comment(from, span, spans.depth + 1),
                Event::End(_) => {
                    spans.tail = from..span.start;
                    spans.end_tag = span;
                    break;
                }
                Event::Eof => return Err(self.cut_short(node)),
                _ => {
                    node.text += &self.characters(&event, span)?;
                    continue;
                }
            };
            from = self.start + self.reader.buffer_position() as usize;
            node.children.push(Arc::new(child));
        }
        let holds_text = matches!(node.tag(), "property" | "item" | "text") && node.children.is_empty();
        if !holds_text && node.text.trim().is_empty() {
            node.text.clear();
        }
        spans.text.clone_from(&node.text);
        Ok(())
    }

    fn characters(&self, event: &Event, span: Range<usize>) -> Result<String, Fault> {
        let raw = &self.text[span.clone()];
        match event {
            Event::CData(_) => Ok(with_line_feeds(&raw["<![CDATA[".len()..raw.len() - "]]>".len()]).into()),
            Event::Text(_) | Event::GeneralRef(_) => {
                attribute_value(raw).map_err(|error| self.fault(span.start, error))
            }
            _ => Err(self.fault(span.start, "a declaration cannot be inside an element")),
        }
    }

    fn comment(&self, lead_from: usize, span: Range<usize>, depth: usize) -> Node {
        let mut node = Node::new(COMMENT);
        node.text = with_line_feeds(&self.text[span.clone()]).into();
        let end = span.end..span.end;
        let spans = Spans {
            lead: lead_from..span.start,
            start_tag: span,
            tail: end.clone(),
            end_tag: end,
            depth,
            text: String::new(),
            cells: None,
        };
        node.origin = self.origin(spans.start_tag.start, Some(spans));
        node
    }

    /// Cells never become nodes: there may be millions.
    fn data(&mut self, data: &mut Node, layer: &Node, is_empty: bool, spans: &mut Spans) -> Result<(), Fault> {
        let mut grid = Grid::default();
        let mut chunks = Vec::new();
        let mut contents = Vec::new();
        let area = if self.is_infinite { None } else { Some(self.budget.spend(layer)?) };
        let named = |fault: Fault| Fault {
            cause: format!("layer \"{}\": {}", layer.get("name").unwrap_or(""), fault.cause),
            ..fault
        };
        match area {
            Some(area) if is_empty => {
                Filler::new(&mut grid, area).finish().map_err(|cause| named(data.fault(cause)))?
            }
            Some(area) => {
                spans.end_tag = self.block(data, spans.start_tag.end, &mut grid, area).map_err(named)?;
                contents.push(spans.start_tag.end..spans.end_tag.start);
                spans.tail = spans.end_tag.start..spans.end_tag.start;
            }
            None if is_empty => {}
            None => loop {
                match self.next()? {
                    (Event::Start(tag), span) if tag.name().0 == "chunk" => {
                        let area = self.budget.spend(&self.open(&tag, span.start)?)?;
                        let end_tag = self.block(data, span.end, &mut grid, area).map_err(named)?;
                        chunks.push(area);
                        contents.push(span.end..end_tag.start);
                        spans.tail.start = end_tag.end;
                    }
                    (Event::End(_), span) => {
                        spans.tail.end = span.start;
                        spans.end_tag = span;
                        break;
                    }
                    (Event::Comment(_), _) => {}
                    (Event::Text(text), _) if text.trim().is_empty() => {}
                    (Event::Eof, _) => return Err(self.cut_short(data)),
                    (_, span) => {
                        return Err(named(
                            self.fault(span.start, "the map is infinite, so its cells must be in chunks"),
                        ));
                    }
                }
            },
        }
        let cells = Cells { grid, area, chunks: Arc::new(chunks) };
        spans.cells = Some((cells.clone(), contents));
        data.cells = Some(cells);
        Ok(())
    }

    /// Reads the cells of `area`, which start at `from`, and returns the span of the end tag after them.
    fn block(&mut self, data: &mut Node, from: usize, grid: &mut Grid, area: CellRect) -> Result<Range<usize>, Fault> {
        let mut filler = Filler::new(grid, area);
        let encoding = data.get("encoding").unwrap_or("").to_ascii_lowercase();
        let source: &'a str = self.text;
        let mut text = std::borrow::Cow::Borrowed("");
        let end_tag = loop {
            let (event, span) = self.next()?;
            match &event {
                Event::Start(tag) | Event::Empty(tag) if tag.name().0 == "tile" && encoding.is_empty() => {
                    filler.push(self.open(tag, span.start)?.unsigned("gid")?.unwrap_or(0));
                    if matches!(event, Event::Start(_)) {
                        self.reader.read_to_end(tag.name()).map_err(|error| self.fault(span.start, error))?;
                    }
                }
                Event::Start(tag) | Event::Empty(tag) => {
                    let hint = if tag.name().0 == "chunk" { ": the map is not marked infinite" } else { "" };
                    return Err(
                        self.fault(span.start, format!("<{}> does not belong among these cells{hint}", tag.name().0))
                    );
                }
                Event::Comment(_) | Event::PI(_) => {
                    data.children.push(Arc::new(self.comment(span.start, span, 0).duplicate()))
                }
                Event::End(_) => break span,
                Event::Eof => return Err(self.cut_short(data)),
                Event::Text(_) if encoding.is_empty() => {}
                Event::Text(_) if text.is_empty() => text = source[span].into(),
                _ => *text.to_mut() += &self.characters(&event, span)?,
            }
        };
        let filled = match encoding.as_str() {
            "" => filler.finish().map_err(|cause| (0, cause)),
            "csv" => filler.csv(&text),
            "base64" => filler
                .base64(&text, &data.get("compression").unwrap_or("").to_ascii_lowercase())
                .map_err(|cause| (0, cause)),
            other => Err((0, format!("the encoding \"{other}\" is neither csv nor base64"))),
        };
        filled.map(|()| end_tag).map_err(|(offset, cause)| self.fault(from + offset, cause))
    }
}
