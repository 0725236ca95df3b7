//! The rules of a theme, one at a time. Every change shows in the map at once.

use crate::graphics::Graphics;
use crate::state::action::{Action, EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::theme::ACCENT;
use crate::widgets::{canvas, choice, hint, icon_button, icon_text_button, number, outline, pair, row, text};
use eframe::egui::{self, Align2, Button, Color32, FontId, Painter, Ui, Vec2, vec2};
use lucide_icons::Icon;
use std::path::PathBuf;
use std::sync::Arc;
use talus_sim::{CellPos, CellRect, Gid};
use talus_workbench::{Condition, Output, Put, Rule, RuleMap, RuleOptions, Sketch, Test, ThemeDraft};

/// The tiles that are picked in the palette, each with its place in the block.
#[derive(Clone)]
pub(super) struct Picked {
    pub(super) sheet: Arc<talus_workbench::Sheet>,
    pub(super) tiles: Vec<(CellPos, u32)>,
    pub(super) area: CellRect,
}

const THUMBNAIL: f32 = 30.0;
const LARGEST_CELL: f32 = 34.0;
const LARGEST_RADIUS: i32 = 7;

#[derive(Default)]
pub(super) struct RuleEditor {
    /// The rule map that shows, and the index of the rule. An index past the end is the last rule.
    map: Option<PathBuf>,
    rule: Option<usize>,
    /// What a click in the pattern asks of a cell: 0 is ground, 1 is nothing at all, and 2 is the tile that is being painted with.
    wish: usize,
}

fn paint_gid(painter: &Painter, graphics: &mut Graphics, area: egui::Rect, rules: &RuleMap, gid: Gid) {
    if let Some((image, source)) = rules.tiles.find(gid.tile()).and_then(|(sheet, id)| sheet.picture(id)) {
        graphics.paint_pixels(painter, area, (image.key(), source, gid.flip()), gid.flip().size(source.size()), |at| {
            talus_sim::Color(image.pixel(source.corner() + gid.flip().source_pixel(at, gid.flip().size(source.size()))))
        });
    }
}

fn paint_condition(
    painter: &Painter,
    graphics: &mut Graphics,
    area: egui::Rect,
    rules: &RuleMap,
    condition: &Condition,
) {
    let (tests, is_negated) = if condition.any.is_empty() { (&condition.none, true) } else { (&condition.any, false) };
    match tests.first() {
        Some(Test::Tile { gid, .. }) => paint_gid(painter, graphics, area, rules, *gid),
        Some(Test::Ground) => _ = painter.rect_filled(area, 2.0, Color32::from_rgb(0xb8, 0x98, 0x48)),
        Some(Test::Empty) => _ = painter.rect_filled(area, 2.0, Color32::from_rgb(0x50, 0x88, 0xc0)),
        None => return,
    }
    if is_negated {
        painter.rect_filled(area, 2.0, Color32::from_black_alpha(140));
        for line in [[area.left_top(), area.right_bottom()], [area.right_top(), area.left_bottom()]] {
            painter.line_segment(line, (2.0, Color32::from_rgb(0xf0, 0x60, 0x60)));
        }
    }
    if condition.any.len() + condition.none.len() > 1 {
        painter.text(area.right_bottom(), Align2::RIGHT_BOTTOM, "+", FontId::proportional(14.0), Color32::WHITE);
    }
}

fn describe(rules: &RuleMap, condition: &Condition) -> String {
    let name = |test: &Test| match test {
        Test::Empty => "empty".into(),
        Test::Ground => "ground".into(),
        Test::Tile { gid, .. } => {
            let found = rules.tiles.find(gid.tile());
            let class = found.and_then(|(sheet, id)| sheet.tileset.tiles.get(&id)).map_or("", |tile| tile.node.class());
            format!("{class} tile {}", found.map_or(0, |(_, id)| id)).trim().to_owned()
        }
    };
    let wanted = Vec::from_iter(condition.any.iter().map(name)).join(" or ");
    let parts = [wanted].into_iter().chain(condition.none.iter().map(|test| format!("not {}", name(test))));
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join(", ")
}

fn change_rules(rules: &RuleMap, label: &'static str, change: impl FnOnce(&mut ThemeDraft) + Send + 'static) -> Action {
    let path = rules.path.clone();
    EditorAction::CommitMade(Box::new(move |bench| {
        Ok(bench.change_rules(label, &path, |theme| {
            change(theme);
            Ok(())
        })?)
    }))
    .into()
}

/// One rule that is being edited.
struct Open<'a> {
    rules: &'a RuleMap,
    index: usize,
    rule: &'a Rule,
}

impl Open<'_> {
    /// `change` gets the theme without the rule, and the rule.
    fn change(&self, change: impl FnOnce(&mut RuleMap, &mut Rule) + Send + 'static) -> Action {
        let index = self.index;
        change_rules(self.rules, "Change a rule", move |theme| {
            if let Some(mut rule) = theme.rules.rules.get(index).cloned() {
                change(&mut theme.rules, &mut rule);
                theme.rules.rules[index] = rule;
            }
        })
    }

    /// A click asks for the test, then for anything but that, and then for nothing. A right-click asks for nothing.
    fn pattern(&self, ui: &mut Ui, context: &mut PanelContext, wish: usize, painted: Option<Picked>) {
        let area = self.rule.input_area();
        let radius = (area.width.max(area.height) / 2 + 1).clamp(2, LARGEST_RADIUS);
        let square = CellRect::new(0, 0, 1, 1).grown(radius);
        let side = (ui.available_width() / square.width as f32).min(LARGEST_CELL).floor();
        let (response, painter) = canvas(ui, "Pattern", Vec2::splat(side * square.width as f32));
        let pattern = self.rule.patterns.first().map_or(&[][..], Vec::as_slice);
        for cell in square.positions() {
            let corner = response.rect.min + vec2((cell.x + radius) as f32, (cell.y + radius) as f32) * side;
            let place = egui::Rect::from_min_size(corner, Vec2::splat(side));
            painter.rect_filled(place.shrink(1.0), 2.0, ui.visuals().extreme_bg_color);
            let condition = pattern.iter().find(|own| own.at == cell);
            if let Some(condition) = condition {
                paint_condition(&painter, context.graphics, place.shrink(3.0), self.rules, condition);
            }
            if cell == CellPos::default() {
                outline(&painter, place, 2.0, ACCENT);
            }
            if !response.hover_pos().is_some_and(|pointer| place.contains(pointer)) {
                continue;
            }
            response
                .clone()
                .on_hover_text_at_pointer(condition.map_or("anything".into(), |own| describe(self.rules, own)));
            if response.clicked() || response.secondary_clicked() {
                let clears = response.secondary_clicked();
                let painted = painted.clone();
                context.send(self.change(move |rules, rule| {
                    let test = match (wish, painted) {
                        (2, Some(painted)) => Test::tile(rules.number(&painted.sheet, painted.tiles[0].1)),
                        (1, _) => Test::Empty,
                        _ => Test::Ground,
                    };
                    rule.cycle(cell, Some(test).filter(|_| !clears));
                }));
            }
        }
    }

    fn outputs(&self, ui: &mut Ui, context: &mut PanelContext, art: Option<Picked>) {
        let first =
            self.rule.puts().next().copied().unwrap_or(Put { output: 0, at: CellPos::default(), gid: Gid::EMPTY });
        row(ui, "Puts down", |ui| {
            ui.horizontal_wrapped(|ui| {
                for put in self.rule.puts().take(24) {
                    let (area, _) = ui.allocate_exact_size(Vec2::splat(THUMBNAIL), egui::Sense::hover());
                    paint_gid(ui.painter(), context.graphics, area, self.rules, put.gid);
                }
            });
        });
        if let Some(art) = art {
            ui.horizontal_wrapped(|ui| {
                for (label, is_one_stamp) in [("Use one of the picked", false), ("Use them as a block", true)] {
                    if (art.tiles.len() > 1 || !is_one_stamp) && ui.button(label).clicked() {
                        let art = art.clone();
                        context.send(self.change(move |rules, rule| {
                            let at =
                                |place: CellPos| if is_one_stamp { first.at.moved(place.x, place.y) } else { first.at };
                            let puts = art.tiles.iter().map(|(place, id)| Put {
                                at: at(*place),
                                gid: rules.number(&art.sheet, *id),
                                ..first
                            });
                            rule.set_outputs(if is_one_stamp {
                                vec![(Output::of(puts), 1.0)]
                            } else {
                                puts.map(|put| (Output::of([put]), 1.0)).collect()
                            });
                        }));
                    }
                }
            });
        }
        let names = Vec::from_iter(self.rules.outputs.iter().map(|output| &*output.name).chain(["A new layer"]));
        if let Some(chosen) = row(ui, "In layer", |ui| choice(ui, "Output layer", names[first.output], &names)) {
            context.send(self.change(move |rules, rule| {
                let output = if chosen < rules.outputs.len() {
                    chosen
                } else {
                    rules.output_named(&format!("Art {}", chosen + 1))
                };
                for put in rule.puts_mut() {
                    put.output = output;
                }
            }));
        }
        if let Some([x, y]) = pair(ui, "Shifted by", ["x", "y"], [first.at.x, first.at.y], -16..=16) {
            context.send(self.change(move |_, rule| {
                for put in rule.puts_mut() {
                    put.at = put.at.moved(x - first.at.x, y - first.at.y);
                }
            }));
        }
    }

    fn options(&self, ui: &mut Ui) -> RuleOptions {
        let mut options = self.rule.options.clone();
        let percentage = |ui: &mut Ui, name: &str, share: &mut f64| {
            let mut percent = *share * 100.0;
            if number(ui, name, &mut percent, 0.0..=100.0, 0.5) {
                *share = percent / 100.0;
            }
            ui.weak("%");
        };
        row(ui, "Chance", |ui| percentage(ui, "Chance", &mut options.chance));
        row(ui, "Also flipped", |ui| {
            ui.checkbox(&mut options.flips[0], "Across");
            ui.checkbox(&mut options.flips[1], "Over");
        });
        options.modulo = pair(ui, "Every", ["x", "y"], options.modulo, 1..=64).unwrap_or(options.modulo);
        if options.modulo != [1; 2] {
            options.offset = pair(ui, "Offset", ["x", "y"], options.offset, 0..=64).unwrap_or(options.offset);
        }
        row(ui, "In patches of", |ui| {
            number(ui, "Patch size", &mut options.noise_size, 0.0..=256.0, 0.1);
            ui.weak("cells");
            if options.noise_size > 0.0 {
                percentage(ui, "Patch cover", &mut options.noise_cover);
            }
        });
        ui.checkbox(&mut options.is_exclusive, "Earlier rules skip its cells");
        ui.checkbox(&mut options.is_disabled, "Switched off");
        options
    }

    /// Returns the index that the rule is about to have, unless it is being closed.
    fn header(&self, ui: &mut Ui, context: &mut PanelContext) -> Option<usize> {
        let index = self.index;
        let last = self.rules.rules.len() - 1;
        let mut next = Some(index);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            if icon_button(ui, Icon::X, "Close the rule") {
                next = None;
            }
            for (icon, name, other) in [
                (Icon::ArrowLeft, "Draw it earlier", index.saturating_sub(1)),
                (Icon::ArrowRight, "Draw it later", last.min(index + 1)),
            ] {
                if icon_button(ui, icon, name) && other != index {
                    next = Some(other);
                    context.send(change_rules(self.rules, "Move a rule", move |theme| {
                        theme.rules.rules.swap(index, other)
                    }));
                }
            }
            if icon_button(ui, Icon::CopyPlus, "Duplicate the rule") {
                next = Some(index + 1);
                let copy = self.rule.clone();
                context.send(change_rules(self.rules, "Duplicate a rule", move |theme| {
                    theme.rules.rules.insert(index + 1, copy)
                }));
            }
            if icon_button(ui, Icon::Trash2, "Delete the rule") {
                next = None;
                context
                    .send(change_rules(self.rules, "Delete a rule", move |theme| _ = theme.rules.rules.remove(index)));
            }
            let mut name = self.rule.name.clone();
            if text(ui, "Rule name", &mut name) {
                context.send(self.change(move |_, rule| rule.name = name));
            }
        });
        next
    }
}

impl RuleEditor {
    pub(super) fn is_open(&self) -> bool {
        self.rule.is_some()
    }

    pub(super) fn choose_the_last(&mut self) {
        self.map = None;
        self.rule = Some(usize::MAX);
    }

    /// Says which rules made the cell under the pointer. A click of the middle button opens the topmost.
    fn makers(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext, sketch: &Sketch) {
        let (Some(tab), Some([x, y])) = (editor.bench.tab(), editor.viewport.pointer) else {
            return hint(ui, "Point at a cell to see its rule; middle-click to open that.");
        };
        let [left, top] = sketch.layer.look.offset;
        let cell =
            tab.baked.map.cell.cell_at(talus_sim::Point::new((x - left).floor() as i32, (y - top).floor() as i32));
        let makers = editor.bench.makers_of(sketch, cell);
        let named = Vec::from_iter(
            makers.iter().map(|maker| format!("rule {}, {}", maker.index + 1, maker.rules.rules[maker.index].name)),
        );
        let named = if named.is_empty() { "no rule".into() } else { named.join("; ") };
        ui.add(egui::Label::new(format!("Cell {},{}: {named}", cell.x, cell.y)).wrap());
        if let Some(maker) =
            makers.first().filter(|_| ui.input(|input| input.pointer.button_clicked(egui::PointerButton::Middle)))
        {
            self.map = Some(maker.rules.path.clone());
            self.rule = Some(maker.index);
            context.send(Action::NOTHING);
        }
    }

    fn list(&mut self, ui: &mut Ui, context: &mut PanelContext, rules: &RuleMap) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(2.0);
            for (index, rule) in rules.rules.iter().enumerate() {
                let button =
                    ui.add(Button::new("").selected(self.rule == Some(index)).min_size(Vec2::splat(THUMBNAIL)));
                if let Some(put) = rule.puts().next().filter(|_| ui.is_rect_visible(button.rect)) {
                    paint_gid(ui.painter(), context.graphics, button.rect.shrink(3.0), rules, put.gid);
                }
                if rule.options.is_disabled {
                    ui.painter().rect_filled(button.rect, 2.0, Color32::from_black_alpha(160));
                }
                let name = format!("Rule {}", index + 1);
                if button.on_hover_text(format!("{name}: {}", rule.name)).accessible_name(name).clicked() {
                    self.rule = Some(index).filter(|_| self.rule != Some(index));
                    ui.scroll_to_rect(ui.min_rect().translate(vec2(0.0, -400.0)).with_max_y(ui.min_rect().top()), None);
                }
            }
        });
    }

    fn open_rule(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext, open: &Open) {
        let is_of_the_sketch =
            |picked: &Picked| editor.bench.sketch_sheet().is_some_and(|sheet| sheet.key == picked.sheet.key);
        let picked = Picked::of(editor);
        self.rule = open.header(ui, context);
        ui.horizontal_wrapped(|ui| {
            ui.label("A click asks for");
            for (index, name) in ["Ground", "Empty", "The brush's tile"].into_iter().enumerate() {
                ui.add_enabled_ui(index < 2 || picked.as_ref().is_some_and(is_of_the_sketch), |ui| {
                    ui.selectable_value(&mut self.wish, index, name)
                });
            }
        });
        open.pattern(ui, context, self.wish, picked.clone().filter(is_of_the_sketch));
        open.outputs(ui, context, picked.filter(|picked| !is_of_the_sketch(picked)));
        let options = open.options(ui);
        if options != open.rule.options {
            context.send(open.change(move |_, rule| rule.options = options));
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext, sketch: &Sketch) {
        ui.separator();
        let maps: &[Arc<RuleMap>] = match editor.bench.theme_of(sketch) {
            Ok(maps) => maps,
            Err(error) => {
                ui.colored_label(ui.visuals().error_fg_color, error.to_string());
                return;
            }
        };
        self.makers(ui, editor, context, sketch);
        let Some(rules) = maps.iter().find(|own| Some(&own.path) == self.map.as_ref()).or(maps.last()) else { return };
        if maps.len() > 1 {
            let name = |rules: &Arc<RuleMap>| crate::dialogs::rules::theme_name(&rules.path);
            if let Some(index) = row(ui, "Rule map", |ui| choice(ui, "Rule map", &name(rules), maps.iter().map(name))) {
                self.map = Some(maps[index].path.clone());
                self.rule = None;
            }
        }
        if let Some(index) = self.rule.filter(|_| !rules.rules.is_empty()).map(|index| index.min(rules.rules.len() - 1))
        {
            let is_waiting_for_a_new_one = self.rule == Some(usize::MAX) && !context.actions.is_empty();
            if !rules.is_plain {
                hint(ui, "This rule map has things that cannot be edited here. Open it as a map to change it.");
            }
            ui.add_enabled_ui(rules.is_plain, |ui| {
                self.open_rule(ui, editor, context, &Open { rules, index, rule: &rules.rules[index] })
            });
            if is_waiting_for_a_new_one {
                self.rule = Some(usize::MAX);
            }
        }
        self.rule.take_if(|index| rules.rules.is_empty() && *index != usize::MAX);
        self.list(ui, context, rules);
        if icon_text_button(ui, Icon::Map, "Open the rules as a map").clicked() {
            context.send(EditorAction::OpenMap(rules.path.clone()));
        }
    }
}
