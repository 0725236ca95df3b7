//! The small controls that many panels use. Each has a name for screen readers and tests.

use eframe::egui::emath::Numeric;
use eframe::egui::{self, Button, Color32, ComboBox, DragValue, Response, RichText, TextEdit, Ui, vec2};
use lucide_icons::Icon;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use talus_sim::Color;

const LABEL_WIDTH: f32 = 88.0;
const MOST_MIXED: usize = 200;

pub(crate) fn with_icon(icon: Icon, text: &str) -> String {
    format!("{}  {text}", icon.unicode())
}

pub(crate) fn icon_toggle(ui: &mut Ui, icon: Icon, name: &str, is_on: bool) -> Response {
    let button = Button::selectable(is_on, RichText::new(icon.unicode()).size(15.0)).min_size(vec2(26.0, 24.0));
    let response = ui.add(button);
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, ui.is_enabled(), is_on, name));
    response.on_hover_text(name).on_disabled_hover_text(name)
}

pub(crate) fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> bool {
    icon_toggle(ui, icon, name, false).clicked()
}

/// For the end of a row of a list. Tab passes over it, from one row's value to the next.
pub(crate) fn small_icon(ui: &mut Ui, icon: Icon, name: &str) -> bool {
    ui.add(Button::new(icon.unicode().to_string()).frame(false).sense(egui::Sense::CLICK).min_size(vec2(16.0, 18.0)))
        .accessible_name(name)
        .on_hover_text(name)
        .clicked()
}

pub(crate) fn icon_text_button(ui: &mut Ui, icon: Icon, text: &str) -> Response {
    ui.button(with_icon(icon, text)).accessible_name(text)
}

pub(crate) fn dialog_button(label: &str) -> Button<'_> {
    Button::new(label).min_size(vec2(72.0, 26.0))
}

/// The button that does what a dialog is for.
pub(crate) fn main_button(label: &str) -> Button<'_> {
    let text = RichText::new(label).color(Color32::WHITE);
    Button::new(text).fill(Color32::from_rgb(0x2f, 0x6f, 0xd0)).min_size(vec2(72.0, 26.0))
}

/// The last row of a dialog. It fills from the right.
pub(crate) fn button_row<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(8.0);
    ui.horizontal(|ui| ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), add).inner).inner
}

/// A row of a list, as wide as the list.
pub(crate) fn list_row(ui: &mut Ui, text: impl Into<RichText>, name: &str, is_chosen: bool) -> Response {
    let button = Button::selectable(is_chosen, (text.into(), egui::Atom::grow())).truncate();
    let response = ui.add(button.min_size(vec2(ui.available_width(), 0.0))).accessible_name(name);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// A part of a panel that folds away.
pub(crate) fn section(ui: &mut Ui, heading: &str, add: impl FnOnce(&mut Ui)) {
    egui::CollapsingHeader::new(heading).show_unindented(ui, add);
}

/// What to do next, where a panel has nothing to show.
pub(crate) fn hint(ui: &mut Ui, text: &str) {
    ui.add(egui::Label::new(RichText::new(text).weak()).wrap());
}

/// A row for [`tab`]s.
pub(crate) fn tab_row(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(1.0, 2.0);
        ui.spacing_mut().button_padding.x = 4.0;
        add(ui);
    });
    ui.add_space(2.0);
}

pub(crate) fn tab(ui: &mut Ui, name: &str, is_chosen: bool, sense: egui::Sense) -> Response {
    let text = RichText::new(name);
    let button = Button::new(if is_chosen { text.strong() } else { text.weak() });
    let response = ui.add(button.frame_when_inactive(false).sense(sense));
    if is_chosen {
        ui.painter().hline(response.rect.x_range().shrink(3.0), response.rect.bottom(), (2.0, crate::theme::ACCENT));
    }
    response.accessible_name(format!("{name} tab"))
}

/// Returns a tab that was clicked.
pub(crate) fn tabs<T: Copy + PartialEq>(ui: &mut Ui, chosen: &T, tabs: &[(T, &str)]) -> Option<T> {
    let mut clicked = None;
    tab_row(ui, |ui| {
        for (own, name) in tabs {
            if tab(ui, name, chosen == own, egui::Sense::click()).clicked() {
                clicked = Some(*own);
            }
        }
    });
    clicked
}

/// A label, and controls beside it.
pub(crate) fn row<R>(ui: &mut Ui, label: impl Into<RichText>, add: impl FnOnce(&mut Ui) -> R) -> R {
    let label = label.into();
    ui.push_id(label.text().to_owned(), |ui| {
        ui.horizontal(|ui| {
            let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
            let layout = egui::Layout::left_to_right(egui::Align::Center);
            ui.allocate_ui_with_layout(size, layout, |ui| {
                ui.set_min_size(size);
                ui.add(egui::Label::new(label).truncate());
            });
            add(ui)
        })
    })
    .inner
    .inner
}

/// A field keeps the keyboard and its drag when controls appear before it, as a reset button does on the first change.
fn steady<R>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.scope_builder(egui::UiBuilder::new().scope_id(ui.scope_id().with(name)), add).inner
}

/// Returns whether the value changed. It changes as it is typed, so that saving never leaves it out.
pub(crate) fn number<T: Numeric>(ui: &mut Ui, name: &str, value: &mut T, range: RangeInclusive<T>, speed: f64) -> bool {
    let before = *value;
    let field = DragValue::new(value).range(range).clamp_existing_to_range(false).speed(speed);
    let field =
        if T::INTEGRAL { field } else { field.custom_formatter(|value, _| talus_document::format_number(value)) };
    steady(ui, name, |ui| ui.add(field).accessible_name(name).changed()) && *value != before
}

/// A row of two whole numbers. Returns them if one changed.
pub(crate) fn pair(
    ui: &mut Ui,
    label: &str,
    names: [&str; 2],
    mut values: [i32; 2],
    range: RangeInclusive<i32>,
) -> Option<[i32; 2]> {
    let changes = row(ui, label, |ui| {
        [0, 1].map(|axis| number(ui, &format!("{label} {}", names[axis]), &mut values[axis], range.clone(), 0.2))
    });
    changes.contains(&true).then_some(values)
}

/// A field in which Enter begins a new line.
pub(crate) fn paragraphs(ui: &mut Ui, name: &str, value: &mut String) -> bool {
    let field = TextEdit::multiline(value).desired_rows(3).desired_width(ui.available_width());
    steady(ui, name, |ui| ui.add(field).accessible_name(name).changed())
}

pub(crate) fn text(ui: &mut Ui, name: &str, value: &mut String) -> bool {
    let field =
        if value.contains('\n') { TextEdit::multiline(value).desired_rows(2) } else { TextEdit::singleline(value) };
    steady(ui, name, |ui| ui.add(field.desired_width(ui.available_width())).accessible_name(name).changed())
}

/// A text with a list, named `list`, of values to choose from.
pub(crate) fn text_or_known(
    ui: &mut Ui,
    [name, list]: [&str; 2],
    value: &mut String,
    known: impl Iterator<Item = impl AsRef<str>>,
) -> bool {
    let shown = ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        // Tab passes over it, as over a reset button.
        let button = Button::new(Icon::ChevronDown.unicode().to_string()).sense(egui::Sense::CLICK);
        let (response, menu) = egui::containers::menu::MenuButton::from_button(button).ui(ui, |ui| {
            let mut known = known.peekable();
            if known.peek().is_none() {
                ui.weak("None yet");
            }
            egui::ScrollArea::vertical()
                .show(ui, |ui| known.filter(|name| ui.button(name.as_ref()).clicked()).last())
                .inner
        });
        response.accessible_name(list);
        text(ui, name, value) | menu.and_then(|menu| menu.inner).map(|chosen| *value = chosen.as_ref().into()).is_some()
    });
    shown.inner
}

pub(crate) fn flag(ui: &mut Ui, name: &str, value: &mut bool) -> bool {
    ui.add(egui::Checkbox::without_text(value)).accessible_name(name).changed()
}

pub(crate) fn color(ui: &mut Ui, name: &str, value: &mut Color) -> bool {
    steady(ui, name, |ui| ui.color_edit_button_srgba_unmultiplied(&mut value.0).accessible_name(name).changed())
}

/// A longer list has a field for searching it.
const MOST_UNSEARCHED: usize = 30;

/// The field at the top of a long list. Returns what it holds, in small letters.
fn search_field(ui: &mut Ui, list: &str) -> String {
    let id = ui.scope_id().with("search");
    let frame = ui.ctx().cumulative_frame_nr();
    // It is empty again, and takes the keyboard, each time that the list is opened.
    let known = ui.data(|data| data.get_temp::<(String, u64)>(id)).filter(|(_, shown)| shown + 1 >= frame);
    let mut wanted = known.map(|(wanted, _)| wanted).unwrap_or_default();
    let field = ui.add(TextEdit::singleline(&mut wanted).hint_text("Search")).accessible_name(format!("Search {list}"));
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    ui.data_mut(|data| data.insert_temp(id, (wanted.clone(), frame)));
    wanted.to_lowercase()
}

/// Returns the index of an option that was clicked.
pub(crate) fn choice(
    ui: &mut Ui,
    name: &str,
    current: &str,
    options: impl IntoIterator<Item = impl AsRef<str>>,
) -> Option<usize> {
    let combo = ComboBox::from_id_salt(name)
        .selected_text(current)
        .width(ui.available_width().min(220.0))
        .height(400.0)
        .truncate();
    let shown = combo.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, |ui| {
        let options = Vec::from_iter(options);
        let wanted = if options.len() > MOST_UNSEARCHED { search_field(ui, name) } else { String::new() };
        let mut chosen = None;
        let mut rows = Vec::new();
        for (index, option) in options.iter().map(AsRef::as_ref).enumerate() {
            if option.to_lowercase().contains(&wanted) {
                let row = ui.selectable_label(option == current, option);
                if row.clicked() {
                    chosen = Some(index);
                    ui.close();
                }
                rows.push(row);
            }
        }
        crate::keyboard::walk(ui, &rows);
        chosen
    });
    shown.response.accessible_name(name);
    shown.inner.flatten()
}

/// In place of a control, for things that have different values. It lists those, and returns the one that was clicked.
pub(crate) fn mixed(ui: &mut Ui, name: &str, counts: &BTreeMap<String, usize>) -> Option<String> {
    let options = counts.iter().map(|(value, count)| format!("{} ({count})", value.lines().next().unwrap_or("None")));
    let index = choice(ui, &format!("Mixed {name}"), "Mixed", options.take(MOST_MIXED))?;
    counts.keys().nth(index).cloned()
}

/// How many have each value, unless all have the same.
pub(crate) fn mixture(values: impl Iterator<Item = String>) -> Option<BTreeMap<String, usize>> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    (counts.len() > 1).then_some(counts)
}

/// A place that is drawn by hand, and takes clicks and drags.
pub(crate) fn canvas(ui: &mut Ui, name: &str, size: egui::Vec2) -> (Response, egui::Painter) {
    let (response, painter) = ui.allocate_painter(size, egui::Sense::CLICK | egui::Sense::DRAG);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, name));
    (response, painter)
}

pub(crate) fn outline(painter: &egui::Painter, area: egui::Rect, width: f32, color: Color32) {
    painter.rect_stroke(area, 0.0, (width, color), egui::StrokeKind::Inside);
}

const TAG_FONT: egui::FontId = egui::FontId::proportional(11.0);

pub(crate) fn tag_area(painter: &egui::Painter, at: egui::Pos2, anchor: egui::Align2, text: &str) -> egui::Rect {
    anchor.anchor_size(at, painter.layout_no_wrap(text.into(), TAG_FONT, Color32::PLACEHOLDER).size() + vec2(6.0, 2.0))
}

/// Text that can be read over any picture.
pub(crate) fn tag(painter: &egui::Painter, at: egui::Pos2, anchor: egui::Align2, text: &str, color: Color32) {
    let area = tag_area(painter, at, anchor, text);
    let galley = painter.layout_no_wrap(text.into(), TAG_FONT, Color32::PLACEHOLDER);
    painter.rect_filled(area, 3.0, crate::theme::SHADOW);
    painter.galley(area.min + vec2(3.0, 1.0), galley, color);
}

pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A framed row that floats at the top of `area`.
pub(crate) fn banner(ui: &Ui, area: egui::Rect, id: &str, color: Color32, add: impl FnOnce(&mut Ui)) {
    let place = area.center_top() + egui::vec2(0.0, 10.0);
    let floating = egui::Area::new(egui::Id::unique(id)).pivot(egui::Align2::CENTER_TOP).fixed_pos(place);
    // Any higher, it would cover a dialog.
    let floating = floating.order(egui::Order::Background);
    floating.show(ui.ctx(), |ui| {
        egui::Frame::popup(ui.style()).stroke((1.0, color)).show(ui, |ui| {
            ui.set_max_width(area.width() - 32.0);
            ui.horizontal_wrapped(add);
        });
    });
}

/// Whether a button that answers a question was clicked. The next question may take its place under the pointer, so
/// the second click of a double-click does not count.
pub(crate) fn is_answered(response: &Response) -> bool {
    response.clicked() && !response.double_clicked() && !response.triple_clicked()
}
