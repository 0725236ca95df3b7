//! The field in which a script is typed: with line numbers, colours, its faults in place, indenting and completion.

use crate::theme::to_egui;
use eframe::egui::text::{CCursor, CCursorRange, LayoutJob};
use eframe::egui::text_edit::{TextEditOutput, TextEditState};
use eframe::egui::{
    self, Align, Align2, Color32, FontId, Id, Key, Modifiers, Rect, RichText, TextBuffer, TextEdit, TextFormat, Ui,
    vec2,
};
use std::ops::Range;
use talus_sim::{Color, ScriptWord, Token, TokenKind, tokens_of};
use talus_workbench::{Completion, Problem, completions};

const FONT: FontId = FontId::monospace(13.0);
const GUTTER: f32 = 34.0;
const INDENT: &str = "    ";
const MOST_OFFERED: usize = 8;

/// The list of completions that is open.
struct Offer {
    /// The bytes that one of them would replace.
    range: Range<usize>,
    all: Vec<Completion>,
    chosen: usize,
}

#[derive(Default)]
pub(crate) struct ScriptText {
    offer: Option<Offer>,
    /// In bytes.
    pub(crate) cursor: usize,
    /// The line that the cursor is to go to.
    pub(crate) wanted_line: Option<u32>,
}

fn color_of(token: &Token, words: &[ScriptWord], ui: &Ui) -> Color32 {
    let [dark, light] = match token.kind {
        TokenKind::Comment => [0x7f8a99, 0x66707e],
        TokenKind::Keyword => [0xd79bff, 0x8a2fc4],
        TokenKind::Number => [0xffb86b, 0xa85a00],
        TokenKind::Text | TokenKind::TemplatePiece => [0x9fdc84, 0x2f7d1f],
        TokenKind::Name if words.iter().any(|word| word.name == token.text) => [0x74c3ff, 0x1560b8],
        TokenKind::Name | TokenKind::Symbol => return ui.visuals().text_color(),
        TokenKind::Unknown => return ui.visuals().error_fg_color,
    };
    to_egui(Color::rgb(if ui.visuals().dark_mode { dark } else { light }))
}

fn colored(source: &str, words: &[ScriptWord], ui: &Ui) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut start = 0;
    for token in tokens_of(source) {
        job.append(&source[start..token.end()], 0.0, TextFormat::simple(FONT, color_of(&token, words, ui)));
        start = token.end();
    }
    job.append(&source[start..], 0.0, TextFormat::simple(FONT, ui.visuals().text_color()));
    job
}

fn put_cursor(context: &egui::Context, id: Id, text: &str, byte: usize) {
    let mut state = TextEditState::load(context, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text[..byte].chars().count()))));
    state.store(context, id);
}

/// Adjusts the indent for the one letter that has just been typed before `cursor`. Returns where the cursor then is.
fn indent_after_typing(text: &mut String, cursor: usize) -> usize {
    let Some(typed) = text[..cursor].chars().next_back().filter(char::is_ascii) else { return cursor };
    let line = text[..cursor - 1].rsplit('\n').next().unwrap_or("");
    let (replaced, with) = match typed {
        '\n' => {
            let more = if line.trim_end().ends_with('{') { INDENT } else { "" };
            (cursor..cursor, [&line[..line.len() - line.trim_start().len()], more].concat())
        }
        '\t' => (cursor - 1..cursor, INDENT.into()),
        '}' if line.trim().is_empty() && line.ends_with(INDENT) => (cursor - 1 - INDENT.len()..cursor, "}".into()),
        _ => return cursor,
    };
    text.replace_range(replaced.clone(), &with);
    replaced.start + with.len()
}

/// With text selected, Tab indents its lines and Shift+Tab takes an indent away.
fn indent_selection(ui: &Ui, id: Id, text: &mut String) {
    let mut state = TextEditState::load(ui.ctx(), id).unwrap_or_default();
    let Some([first, last]) =
        state.cursor.char_range().filter(|range| !range.is_empty()).map(|range| range.sorted_cursors())
    else {
        return;
    };
    let is_pressed = |modifiers| ui.input_mut(|input| input.consume_key(modifiers, Key::Tab));
    let removes = is_pressed(Modifiers::SHIFT);
    if !removes && !is_pressed(Modifiers::NONE) {
        return;
    }
    let [start, end] =
        [first, last].map(|cursor| text.char_indices().nth(cursor.index.into()).map_or(text.len(), |(byte, _)| byte));
    let start = text[..start].rfind('\n').map_or(0, |line_end| line_end + 1);
    let changed =
        |line: &str| if removes { line.strip_prefix(INDENT).unwrap_or(line).into() } else { [INDENT, line].concat() };
    let lines: String = text[start..end].split_inclusive('\n').map(changed).collect();
    text.replace_range(start..end, &lines);
    let [first, last] = [start, start + lines.len()].map(|byte| CCursor::new(text[..byte].chars().count()));
    state.cursor.set_char_range(Some(CCursorRange::two(first, last)));
    state.store(ui.ctx(), id);
}

/// Paints the line numbers, and marks each line that has a problem.
fn paint_margins(ui: &Ui, output: &TextEditOutput, problems: &[&Problem]) {
    let painter = ui.painter();
    for (number, row) in (1..).zip(&output.galley.rows) {
        let area = row.rect().translate(output.galley_pos.to_vec2());
        if !ui.clip_rect().y_range().intersects(area.y_range()) {
            continue;
        }
        let mut color = ui.visuals().weak_text_color();
        if let Some(problem) = problems.iter().find(|problem| problem.line == Some(number)) {
            color = if problem.is_error() { ui.visuals().error_fg_color } else { ui.visuals().warn_fg_color };
            painter.rect_filled(
                Rect::from_x_y_ranges(ui.clip_rect().x_range(), area.y_range()),
                0.0,
                color.gamma_multiply(0.16),
            );
            let place = area.right_center() + vec2(16.0, 0.0);
            painter.text(place, Align2::LEFT_CENTER, &problem.message, FontId::proportional(12.0), color);
        }
        painter.text(area.left_center() - vec2(10.0, 0.0), Align2::RIGHT_CENTER, number, FONT, color);
    }
}

impl Offer {
    /// Takes the keys that work the list. Returns whether the chosen one is wanted, or `None` to close the list.
    fn take_keys(&mut self, ui: &Ui) -> Option<bool> {
        let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let count = self.all.len();
        self.chosen = (self.chosen + count + usize::from(is_pressed(Key::ArrowDown))
            - usize::from(is_pressed(Key::ArrowUp)))
            % count;
        if is_pressed(Key::Escape) { None } else { Some(is_pressed(Key::Tab) | is_pressed(Key::Enter)) }
    }

    /// Returns whether one was clicked, which is then the chosen one.
    fn show(&mut self, ui: &Ui, below: egui::Pos2) -> bool {
        let first = self.chosen.saturating_sub(MOST_OFFERED - 1);
        let mut is_clicked = false;
        let area = egui::Area::new(Id::unique("completions")).order(egui::Order::Foreground).fixed_pos(below);
        area.show(ui.ctx(), |ui| {
            egui::Frame::popup(ui.style()).show(ui, |ui| {
                ui.set_width(300.0);
                ui.spacing_mut().item_spacing.y = 0.0;
                for (index, own) in self.all.iter().enumerate().skip(first).take(MOST_OFFERED) {
                    let button =
                        egui::Button::selectable(index == self.chosen, RichText::new(&own.signature).font(FONT));
                    // A press is enough, since by the release the field would have lost the keyboard.
                    if ui.add(button.truncate()).is_pointer_button_down_on() {
                        self.chosen = index;
                        is_clicked = true;
                    }
                }
                if !self.all[self.chosen].help.is_empty() {
                    ui.add_space(4.0);
                    ui.label(self.all[self.chosen].help.replace('`', ""));
                }
            });
        });
        is_clicked
    }
}

impl ScriptText {
    /// Puts the chosen completion into `text`.
    fn complete(&mut self, ui: &Ui, id: Id, text: &mut String) {
        let Some(Offer { range, all, chosen }) =
            self.offer.take().filter(|offer| text.get(offer.range.clone()).is_some())
        else {
            return;
        };
        text.replace_range(range.clone(), &all[chosen].text);
        self.cursor = range.start + all[chosen].text.len() - all[chosen].after_cursor;
        put_cursor(ui.ctx(), id, text, self.cursor);
        ui.memory_mut(|memory| memory.request_focus(id));
    }

    fn follow_typing(
        &mut self,
        ui: &Ui,
        id: Id,
        output: &TextEditOutput,
        old_length: usize,
        text: &mut String,
        words: &[ScriptWord],
    ) {
        let Some(range) = output.cursor_range else { return };
        let cursor = text.char_indices().nth(range.primary.index.into()).map_or(text.len(), |(byte, _)| byte);
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            self.offer = None;
        }
        if !output.response.changed() {
            return;
        }
        if text.len() == old_length + 1 {
            self.cursor = indent_after_typing(text, cursor);
            put_cursor(ui.ctx(), id, text, self.cursor);
        }
        let (range, all) = completions(text, self.cursor, words);
        self.offer = Some(Offer { range, all, chosen: 0 }).filter(|offer| !offer.all.is_empty());
    }

    /// `id` tells one script's field from another's, so that each keeps its own cursor.
    pub(crate) fn show(&mut self, ui: &mut Ui, id: Id, text: &mut String, words: &[ScriptWord], problems: &[&Problem]) {
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        match self.offer.as_mut().filter(|_| has_focus).map(|offer| offer.take_keys(ui)) {
            Some(Some(true)) => self.complete(ui, id, text),
            Some(None) => self.offer = None,
            _ => {}
        }
        if has_focus {
            indent_selection(ui, id, text);
        }
        let wanted_line = self.wanted_line.take();
        if let Some(line) = wanted_line {
            self.cursor = text.split_inclusive('\n').take(line.saturating_sub(1) as usize).map(str::len).sum();
            put_cursor(ui.ctx(), id, text, self.cursor);
            ui.memory_mut(|memory| memory.request_focus(id));
        }

        let old_length = text.len();
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
            let job = colored(text.as_str(), words, ui);
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let frame =
            egui::Frame::NONE.inner_margin(egui::Margin { left: GUTTER as i8 + 6, right: 4, top: 4, bottom: 4 });
        let field = TextEdit::multiline(text).id(id).code_editor().frame(frame).layouter(&mut layouter);
        let output = field.desired_width(f32::INFINITY).min_size(ui.available_size()).show(ui);
        output.response.response.clone().accessible_name("Text of the script");
        paint_margins(ui, &output, problems);
        self.follow_typing(ui, id, &output, old_length, text, words);

        let caret = output
            .cursor_range
            .map(|range| output.galley.pos_from_cursor(range.primary).translate(output.galley_pos.to_vec2()));
        if let Some(caret) = caret.filter(|_| wanted_line.is_some()) {
            ui.scroll_to_rect(caret.expand2(vec2(2.0 * GUTTER, 0.0)), Some(Align::Center));
        }
        let place = caret.map(|caret| caret.left_bottom()).or(ui.data(|data| data.get_temp(id.with("caret"))));
        if let (Some(offer), Some(place)) = (&mut self.offer, place) {
            ui.data_mut(|data| data.insert_temp(id.with("caret"), place));
            if offer.show(ui, place) {
                self.complete(ui, id, text);
            }
        }
        if !output.response.has_focus() && !ui.input(|input| input.pointer.any_down()) {
            self.offer = None;
        }
    }
}
