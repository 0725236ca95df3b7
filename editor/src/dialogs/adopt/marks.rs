//! The guesses as they show on the map: a tag for each, and all the places of the one that is pointed at.

use crate::camera::Lens;
use crate::dialogs::adopt::rows::sentence;
use crate::state::editor::Editor;
use crate::theme::{MARK, SHADOW};
use crate::widgets::outline;
use eframe::egui::{self, Align2, Color32, FontId, Painter, Pos2, vec2};
use std::path::PathBuf;
use talus_sim::Rect;
use talus_workbench::{Guess, Meaning};

const OF_OBJECTS: Color32 = Color32::from_rgb(0x7d, 0xf0, 0xc8);
/// So many places of a guess are tried for its tag.
const MOST_TRIES: usize = 200;
const REASON_WIDTH: f32 = 260.0;

#[derive(Default)]
pub(super) struct Marks {
    map: PathBuf,
    /// For each guess, those nearest the map's middle first.
    places: Vec<Vec<Rect>>,
    /// The guess whose tag is under the pointer.
    pub(super) pointed: Option<usize>,
}

impl Marks {
    /// `hovered` is the guess whose row is under the pointer.
    pub(super) fn paint(
        &mut self,
        context: &egui::Context,
        editor: &Editor,
        guesses: &[Guess],
        hovered: Option<usize>,
    ) {
        let (Some(tab), Some(lens)) = (editor.bench.tab(), editor.viewport.lens) else { return };
        if self.map != tab.baked.path {
            self.map.clone_from(&tab.baked.path);
            self.places = guesses.iter().map(|guess| guess.places_in(&tab.baked)).collect();
            let middle = tab.baked.level.bounds.centre();
            for places in &mut self.places {
                places.sort_by_key(|place| (place.centre().x - middle.x).abs() + (place.centre().y - middle.y).abs());
            }
        }
        let painter = context.layer_painter(egui::LayerId::background()).with_clip_rect(lens.area);
        let chosen = hovered.or(self.pointed);
        for (index, (guess, places)) in guesses.iter().zip(&self.places).enumerate() {
            let is_a_thing = matches!(guess.meaning, Meaning::Object(_)) && !guess.meaning.is_scenery();
            for area in
                places.iter().filter(|_| is_a_thing || chosen == Some(index)).map(|place| on_screen(lens, *place))
            {
                if chosen == Some(index) {
                    painter.rect_filled(area, 0.0, MARK.gamma_multiply(0.35));
                }
                outline(&painter, area, 1.5, if chosen == Some(index) { MARK } else { OF_OBJECTS });
            }
        }

        let mut taken = Vec::new();
        let mut explained = None;
        self.pointed = None;
        for (index, (guess, places)) in guesses.iter().zip(&self.places).enumerate() {
            if guess.meaning.is_scenery() && hovered != Some(index) {
                continue;
            }
            let color = if chosen == Some(index) { MARK } else { Color32::WHITE };
            let Some(tag) = paint_tag(&painter, lens, guess, places, &taken, color) else { continue };
            taken.push(tag);
            if context.pointer_latest_pos().is_some_and(|pointer| tag.contains(pointer)) && !context.any_popup_open() {
                self.pointed = Some(index);
            }
            if chosen == Some(index) {
                explained = Some((tag.left_bottom(), guess));
            }
        }
        if let Some((corner, guess)) = explained {
            paint_reason(&painter, lens, corner, guess);
        }
    }
}

/// A point gets a little room.
fn on_screen(lens: Lens, place: Rect) -> egui::Rect {
    let area = lens.rect(place);
    egui::Rect::from_center_size(area.center(), area.size().max(vec2(9.0, 9.0)))
}

/// At the first of `places` where it is in view and covers no other tag. Returns where that is.
fn paint_tag(
    painter: &Painter,
    lens: Lens,
    guess: &Guess,
    places: &[Rect],
    taken: &[egui::Rect],
    color: Color32,
) -> Option<egui::Rect> {
    let text = format!("{}: {}", guess.subject.keys()[1], guess.meaning.name());
    let galley = painter.layout_no_wrap(text, FontId::proportional(12.0), color);
    let size = galley.size() + vec2(10.0, 4.0);
    let in_view = places.iter().map(|place| on_screen(lens, *place)).filter(|area| lens.area.intersects(*area));
    let beside = in_view.take(MOST_TRIES).flat_map(|area| {
        let area = area.intersect(lens.area);
        [
            Align2::CENTER_BOTTOM.anchor_size(area.center_top(), size),
            Align2::CENTER_TOP.anchor_size(area.center_bottom(), size),
        ]
    });
    let tag =
        beside.map(|tag| moved_into(tag, lens.area)).find(|tag| !taken.iter().any(|other| other.intersects(*tag)))?;
    painter.rect(tag, 4.0, Color32::from_black_alpha(215), (1.0, color.gamma_multiply(0.6)), egui::StrokeKind::Inside);
    painter.galley(tag.min + vec2(5.0, 2.0), galley, color);
    Some(tag)
}

fn paint_reason(painter: &Painter, lens: Lens, corner: Pos2, guess: &Guess) {
    let galley = painter.layout(sentence(&guess.reason), FontId::proportional(12.0), Color32::WHITE, REASON_WIDTH);
    let area =
        moved_into(egui::Rect::from_min_size(corner + vec2(0.0, 2.0), galley.size() + vec2(10.0, 6.0)), lens.area);
    painter.rect(area, 4.0, Color32::from_black_alpha(235), (1.0, SHADOW), egui::StrokeKind::Inside);
    painter.galley(area.min + vec2(5.0, 3.0), galley, Color32::WHITE);
}

fn moved_into(area: egui::Rect, room: egui::Rect) -> egui::Rect {
    let corner = area.min.min(room.max - area.size()).max(room.min);
    egui::Rect::from_min_size(corner, area.size())
}
