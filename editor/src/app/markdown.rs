//! Showing a page of the manual. Its pictures are left out.

use eframe::egui::{self, Align, Layout, RichText, Ui, vec2};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

#[derive(Clone, Default)]
struct Span {
    text: String,
    is_code: bool,
    is_strong: bool,
    is_emphasised: bool,
    link: Option<String>,
}

type Line = Vec<Span>;

enum Block {
    /// With its level, from 1.
    Heading(usize, String),
    /// With the mark of a list's item, if it is one.
    Paragraph(Option<String>, Line),
    Code(String),
    Table(Vec<Vec<Line>>),
}

pub(super) struct Page(Vec<Block>);

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    line: Line,
    style: Span,
    rows: Vec<Vec<Line>>,
    /// The number of the list's next item, if it has numbers; and the mark of the item that has begun.
    number: Option<u64>,
    mark: Option<String>,
    is_in_a_picture: bool,
}

impl Reader {
    fn add(&mut self, text: &str, is_code: bool) {
        if !self.is_in_a_picture {
            self.line.push(Span { text: text.into(), is_code, ..self.style.clone() });
        }
    }

    fn take_text(&mut self) -> String {
        self.line.drain(..).map(|span| span.text).collect()
    }

    fn end_paragraph(&mut self) {
        if !self.line.is_empty() {
            self.blocks.push(Block::Paragraph(self.mark.take(), std::mem::take(&mut self.line)));
        }
    }

    fn take(&mut self, event: Event) {
        match event {
            Event::Text(text) => self.add(&text, false),
            Event::Code(text) => self.add(&text, true),
            Event::SoftBreak | Event::HardBreak => self.add(" ", false),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => self.style.is_strong ^= true,
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => self.style.is_emphasised ^= true,
            Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => self.is_in_a_picture ^= true,
            Event::Start(Tag::Link { dest_url, .. }) => self.style.link = Some(dest_url.to_string()),
            Event::End(TagEnd::Link) => self.style.link = None,
            Event::Start(Tag::List(first)) => self.number = first,
            Event::Start(Tag::Item) => {
                self.mark = Some(self.number.map_or("•".into(), |number| format!("{number}.")));
                self.number = self.number.map(|number| number + 1);
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item) | Event::Start(Tag::CodeBlock(_)) => self.end_paragraph(),
            Event::End(TagEnd::Heading(level)) => {
                let text = self.take_text();
                self.blocks.push(Block::Heading(level as usize, text));
            }
            Event::End(TagEnd::CodeBlock) => {
                let text = self.take_text();
                self.blocks.push(Block::Code(text.trim_end().into()));
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => self.rows.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                if let Some(row) = self.rows.last_mut() {
                    row.push(std::mem::take(&mut self.line));
                }
            }
            Event::End(TagEnd::Table) => self.blocks.push(Block::Table(std::mem::take(&mut self.rows))),
            _ => {}
        }
    }
}

/// How a link names a heading.
fn anchor_of(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
}

/// Sets `followed` to a link that was clicked.
fn show_line(ui: &mut Ui, line: &Line, is_heading: bool, followed: &mut Option<String>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 1.0);
        for span in line {
            let mut text = RichText::new(&span.text);
            if span.is_code {
                text = text.code();
            }
            if span.is_strong || is_heading {
                text = text.strong();
            }
            if span.is_emphasised {
                text = text.italics();
            }
            if span.link.is_none() {
                ui.label(text);
            } else if ui.link(text).clicked() {
                followed.clone_from(&span.link);
            }
        }
    });
}

/// A column's share of the width grows with its longest text, but more slowly.
fn show_table(ui: &mut Ui, rows: &[Vec<Line>], followed: &mut Option<String>) {
    let length_of = |line: &Line| line.iter().map(|span| span.text.len()).sum::<usize>();
    let longest = |column| rows.iter().filter_map(|row| row.get(column)).map(length_of).max().unwrap_or(0);
    let weights =
        Vec::from_iter((0..rows.first().map_or(0, Vec::len)).map(|column| (longest(column) as f32 + 6.0).sqrt()));
    let room = ui.available_width() - (weights.len() as f32 + 1.0) * ui.spacing().item_spacing.x;
    for (index, row) in rows.iter().enumerate() {
        ui.horizontal_top(|ui| {
            for (cell, weight) in row.iter().zip(&weights) {
                let width = room * weight / weights.iter().sum::<f32>();
                ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
                    ui.set_width(width);
                    show_line(ui, cell, index == 0, followed);
                });
            }
        });
        ui.add(egui::Separator::default().spacing(0.0));
    }
}

impl Page {
    pub(super) fn read(text: &str) -> Self {
        let mut reader = Reader::default();
        for event in Parser::new_ext(text, Options::ENABLE_TABLES) {
            reader.take(event);
        }
        Self(reader.blocks)
    }

    /// Scrolls to the heading with this `anchor`, or with an empty one to the first. Returns a link that was clicked.
    pub(super) fn show(&self, ui: &mut Ui, anchor: Option<&str>) -> Option<String> {
        let mut followed = None;
        for block in &self.0 {
            match block {
                Block::Heading(level, text) => {
                    ui.add_space(6.0);
                    let heading = ui.label(RichText::new(text).strong().size(25.0 - 4.0 * (*level).min(3) as f32));
                    if anchor.is_some_and(|anchor| anchor == anchor_of(text) || (anchor.is_empty() && *level == 1)) {
                        heading.scroll_to_me(Some(Align::TOP));
                    }
                }
                Block::Paragraph(None, line) => show_line(ui, line, false, &mut followed),
                Block::Paragraph(Some(mark), line) => {
                    ui.horizontal_top(|ui| {
                        ui.add_sized(vec2(16.0, 18.0), egui::Label::new(mark));
                        ui.vertical(|ui| show_line(ui, line, false, &mut followed));
                    });
                }
                Block::Code(text) => {
                    egui::Frame::NONE.fill(ui.visuals().extreme_bg_color).inner_margin(8).corner_radius(4).show(
                        ui,
                        |ui| {
                            ui.set_width(ui.available_width());
                            ui.label(RichText::new(text).monospace());
                        },
                    );
                }
                Block::Table(rows) => show_table(ui, rows, &mut followed),
            }
            ui.add_space(4.0);
        }
        followed
    }
}
