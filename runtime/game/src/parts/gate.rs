//! A barrier that slides up for a signal or an item.

use crate::art::{ART, draw_own};
use crate::event::Kind;
use crate::ledger::Ledger;
use crate::stage::Stage;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Block, Class, Entity, Link, Picture, Quad, Rect, Scene};

const CLASS: &str = "gate";
/// Ticks from shut to open.
const OPEN: u8 = 24;
/// At a scale of 1. A gate that needs only an item waits until a player is this near, so that it is seen to open.
const KEY_REACH: i32 = 64;

pub(crate) fn class() -> Class {
    Class::new(CLASS, 32, 96, "Solid until its signals are on and the players have its item.")
        .icon(ART.gate.icon(1, 0))
        .link("signal", Link::NeedsSignals, "", "Signals that must all be on, with spaces between")
        .link("item", Link::NeedsItem, "", "An item that the players must have")
        .flag("stays_open", false, "Once open it never shuts again")
        .flag("inverted", false, "It shuts when it would open, and opens when it would shut")
}

/// How many ticks each gate has risen for, by id.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Gates(BTreeMap<u32, u8>);

fn solid_part(gate: &Entity, risen: u8) -> Rect {
    Rect { height: gate.area.height * i32::from(OPEN - risen.min(OPEN)) / i32::from(OPEN), ..gate.area }
}

fn wants_to_open(gate: &Entity, stage: &Stage, ledger: &Ledger, bodies: &[Rect]) -> bool {
    let is_seen = || bodies.iter().any(|body| gate.area.grown(stage.scaled(KEY_REACH)).overlaps(*body));
    let is_keyed = !gate.text("item").is_empty() && gate.text("signal").is_empty() && !gate.flag("inverted");
    let has_condition = !gate.text("item").is_empty() || !gate.text("signal").is_empty();
    let is_allowed = has_condition && ledger.allows(gate, stage.rules) && (!is_keyed || is_seen());
    ledger.is_done(&stage.level, gate) || is_allowed != gate.flag("inverted")
}

impl Gates {
    pub(crate) fn new(stage: &Stage, ledger: &Ledger) -> Self {
        let open = stage.level.entities_of(CLASS).iter().filter(|gate| wants_to_open(gate, stage, ledger, &[]));
        Self(open.map(|gate| (gate.id, OPEN)).collect())
    }

    fn risen(&self, gate: &Entity) -> u8 {
        self.0.get(&gate.id).map_or(0, |risen| OPEN.min(*risen))
    }

    /// A gate never comes down on one of `bodies`. Returns what each gate covered before, and covers now.
    pub(crate) fn update(&mut self, stage: &Stage, ledger: &mut Ledger, bodies: &[Rect]) -> Vec<[Rect; 2]> {
        let mut areas = Vec::new();
        for gate in stage.level.entities_of(CLASS) {
            let (old, opens) = (self.risen(gate), wants_to_open(gate, stage, ledger, bodies));
            let is_held_up = || bodies.iter().any(|body| solid_part(gate, old.saturating_sub(1)).overlaps(*body));
            let new = if opens { OPEN.min(old + 1) } else { old.saturating_sub((!is_held_up()).into()) };
            if new != old && (old == 0 || old == OPEN) {
                ledger.note(stage, Kind::Gate, gate.area.feet(), gate.id);
            }
            if opens && gate.flag("stays_open") && !ledger.is_done(&stage.level, gate) {
                ledger.finish(&stage.level, gate);
            }
            self.0.insert(gate.id, new);
            areas.push([old, new].map(|risen| solid_part(gate, risen)));
        }
        areas
    }

    pub(crate) fn blocks(&self, stage: &Stage) -> impl Iterator<Item = Block> {
        let areas = stage.level.entities_of(CLASS).iter().map(|gate| solid_part(gate, self.risen(gate)));
        areas.filter(|area| !area.is_empty()).map(|area| Block { area, one_way: false })
    }

    pub(crate) fn draw(&self, scene: &mut Scene, stage: &Stage) {
        for gate in stage.level.entities_of(CLASS).iter().filter(|gate| !gate.area.is_empty()) {
            let (whole, row) = (gate.area, u32::from(!gate.text("item").is_empty()));
            // Its foot stays in sight, so that an open gate can be recognised.
            let shown = Rect {
                height: solid_part(gate, self.risen(gate)).height.max(whole.height.min(stage.scaled(6))),
                ..whole
            };
            if draw_own(scene, gate, Quad::of(shown)) {
                continue;
            }
            let side = stage.scaled(ART.gate.frame.width);
            let (columns, parts) = ((whole.width / side).clamp(1, 64), (whole.height / side).clamp(1, 64));
            for cell in Rect::new(0, 0, columns, parts).positions() {
                let edge = |x: i32, y: i32| (whole.width * x / columns, whole.height * y / parts);
                let ((left, top), (right, bottom)) = (edge(cell.x, cell.y), edge(cell.x + 1, cell.y + 1));
                let piece = Rect::new(whole.x + left, shown.bottom() - whole.height + top, right - left, bottom - top);
                let (seen, picture) = (
                    piece.intersection(shown),
                    ART.gate.at(u32::from(cell.y > 0) + u32::from(cell.y == parts - 1), row),
                );
                if !seen.is_empty() {
                    let hidden = picture.source.height * (piece.height - seen.height) / piece.height;
                    let source =
                        Rect { y: picture.source.y + hidden, height: picture.source.height - hidden, ..picture.source };
                    scene.sprite(Picture { source, ..picture }, Quad::of(seen));
                }
            }
        }
    }
}
