//! A numbered frame around each clash in the map. The numbers are those of the list of clashes.

use crate::state::comparison::area_in;
use crate::state::editor::Editor;
use crate::theme::{CLASH, MARK};
use crate::viewport::object_marks::paint_outline;
use crate::viewport::picture::Shown;
use crate::viewport::strokes::frame;
use crate::widgets::tag;
use eframe::egui::{Align2, Color32, Painter, Stroke, vec2};
use talus_document::Spot;
use talus_workbench::Baked;

/// With more frames in view, only the chosen one has its number.
const MOST_NUMBERS: usize = 200;
const NUMBER_HEIGHT: f32 = 17.0;

/// `ours` is the user's version of the map, whichever is shown.
pub(crate) fn paint(painter: &Painter, editor: &Editor, ours: &Baked, shown: &Shown) {
    let comparison = &editor.comparison;
    let lens = shown.lens;
    let (other, other_name) = if comparison.shown_instead_of(ours).is_some() {
        (Some(ours), "mine")
    } else {
        (comparison.theirs_of(ours).map(|theirs| &**theirs), "theirs")
    };
    let mut number_places = Vec::new();
    for conflict in editor.bench.conflicts().filter(|conflict| conflict.path == ours.path) {
        for (number, clash) in (1..).zip(conflict.clashes()) {
            let Some(spot) = clash.spot else { continue };
            let is_chosen = comparison.is_chosen(conflict, clash);
            let stroke = if is_chosen { Stroke::new(3.0, MARK) } else { Stroke::new(2.0, CLASH) };
            let own_area = area_in(shown.map, spot);
            let other_area = other.and_then(|other| area_in(other, spot)).filter(|area| Some(*area) != own_area);
            for (area, is_other) in [(own_area, false), (other_area, true)] {
                let Some(area) = area.map(|area| lens.rect(area).expand(3.0)) else { continue };
                if !area.intersects(lens.area) {
                    continue;
                }
                let mut text = number.to_string();
                if is_other {
                    // The object stands elsewhere in the version that is not shown, or only there.
                    if let (Spot::Object(id), Some(other)) = (spot, other)
                        && let Some(placed) = other.object(id)
                    {
                        paint_outline(painter, lens, placed, Stroke::new(1.5, stroke.color.gamma_multiply(0.7)));
                    }
                    text = format!("{number}: {other_name}");
                } else {
                    frame(painter, area, stroke);
                }
                if is_chosen || number_places.len() < MOST_NUMBERS {
                    // One object can have several clashes.
                    let above = number_places.iter().filter(|place| **place == area.right_top()).count();
                    number_places.push(area.right_top());
                    let at = area.right_top() + vec2(4.0, NUMBER_HEIGHT * above as f32);
                    tag(painter, at, Align2::LEFT_TOP, &text, Color32::WHITE);
                }
            }
        }
    }
}
