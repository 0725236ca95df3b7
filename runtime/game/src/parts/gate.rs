//! A barrier that slides up for a signal or an item.

use crate::art::ART;
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::part::{Blocks, Look, Obstacles, Part, Restless, Surroundings, Thing, Things, Tick};
use crate::signals::Condition;
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Block, Class, Entity, Link, Picture, Quad, Rect, Scene};

/// Ticks from shut to open.
const OPEN: u8 = 24;
/// At a scale of 1. A gate that needs only an item waits until a player is this near, so that it is seen to open.
const KEY_REACH: i32 = 64;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Gates {
    /// By id, the ticks that each had risen for a tick ago, and has now. One that is shut is left out.
    risen: BTreeMap<u32, [u8; 2]>,
    #[serde(skip)]
    restless: Restless,
}

pub(super) struct Tuning {
    /// Without one it never changes.
    condition: Option<Condition>,
    /// Whether it needs only an item.
    is_keyed: bool,
    stays_open: bool,
    is_inverted: bool,
}

type Gate = Thing<Gates>;

fn solid_part(gate: &Gate, risen: u8) -> Rect {
    Rect { height: gate.area.height * i32::from(OPEN - risen.min(OPEN)) / i32::from(OPEN), ..gate.area }
}

fn is_allowed(gate: &Gate, stage: &Stage, ledger: &Ledger) -> bool {
    gate.tuning.condition.as_ref().is_some_and(|condition| ledger.allows(condition, stage.rules))
}

/// `has_body_in` tells whether a hero or something heavy is in an area.
fn wants_to_open(gate: &Gate, stage: &Stage, ledger: &Ledger, has_body_in: impl Fn(Rect) -> bool) -> bool {
    let is_seen = || has_body_in(gate.area.grown(stage.scaled(KEY_REACH)));
    let is_called = is_allowed(gate, stage, ledger) && (!gate.tuning.is_keyed || is_seen());
    is_called != gate.tuning.is_inverted || ledger.is_done(stage.level, gate.id)
}

impl Gates {
    fn solid_parts(&self, gate: &Gate) -> [Rect; 2] {
        self.risen.get(&gate.id).copied().unwrap_or_default().map(|risen| solid_part(gate, risen))
    }
}

impl Part for Gates {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class = Class::new("gate", 32, 96, "Solid until its signals are on and the players have its item.")
            .icon(ART.gate.icon(1, 0))
            .link("signal", Link::NeedsSignals, "", "Signals that must all be on, with spaces between")
            .link("item", Link::NeedsItem, "", "An item that the players must have")
            .flag("stays_open", false, "Once open it never shuts again")
            .flag("inverted", false, "It shuts when it would open, and opens when it would shut");
        vec![class.stretchy().skinned()]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        let condition = Condition::of(entity);
        let is_inverted = entity.flag("inverted");
        Tuning {
            is_keyed: condition.item.is_some() && !condition.has_signals() && !is_inverted,
            condition: Some(condition).filter(|condition| condition.item.is_some() || condition.has_signals()),
            stays_open: entity.flag("stays_open"),
            is_inverted,
        }
    }

    fn enter(&mut self, things: &Things<Self>, stage: &Stage, ledger: &Ledger) {
        let open = things.all.iter().filter(|gate| wants_to_open(gate, stage, ledger, |_| false));
        self.risen = open.map(|gate| (gate.id, [OPEN; 2])).collect();
    }

    /// A gate never comes down on a hero or on something heavy.
    fn move_solids(
        &mut self,
        things: &Things<Self>,
        heroes: &mut [&mut Hero],
        others: &dyn Surroundings,
        tick: &mut Tick,
    ) {
        let Tick { stage, ledger, .. } = tick;
        let has_body_in = |area: Rect| {
            heroes.iter().any(|hero| hero.body.area(stage.movement).overlaps(area)) || others.has_weight_in(area)
        };
        self.restless.update(things.all.len(), ledger.revision(), |index| {
            let gate = &things.all[index];
            let opens = wants_to_open(gate, stage, ledger, has_body_in);
            let old = self.risen.get(&gate.id).map_or(0, |[_, now]| OPEN.min(*now));
            let new = if opens {
                OPEN.min(old + 1)
            } else if old > 0 && !has_body_in(solid_part(gate, old - 1)) {
                old - 1
            } else {
                old
            };
            if new != old && (old == 0 || old == OPEN) {
                ledger.note(stage, Kind::Gate, gate.area.feet(), gate.id);
            }
            if opens && gate.tuning.stays_open && !ledger.is_done(stage.level, gate.id) {
                ledger.finish(stage.level, gate.id);
            }
            if old == 0 && new == 0 {
                self.risen.remove(&gate.id);
            } else {
                self.risen.insert(gate.id, [old, new]);
            }
            let waits_for_a_player = gate.tuning.is_keyed && is_allowed(gate, stage, ledger);
            new != old || (new > 0 && !opens) || waits_for_a_player
        });
    }

    fn blocks_in(&self, things: &Things<Self>, area: Rect, _: &Stage, blocks: &mut Blocks) {
        for gate in things.touching(area) {
            let [_, now] = self.solid_parts(gate);
            if now.overlaps(area) {
                blocks.push(Block { area: now, one_way: false, moves: false });
            }
        }
    }

    fn obstacles_in(&self, things: &Things<Self>, area: Rect, _: &Stage, found: &mut Obstacles) {
        found.extend(things.near(area).map(|gate| self.solid_parts(gate)));
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for gate in things.touching(look.seen) {
            let entity = things.entity(gate);
            let [_, solid] = self.solid_parts(gate);
            // Its foot stays in sight, so that an open gate can be recognised.
            let shown = Rect { height: solid.height.max(gate.area.height.min(look.stage.scaled(6))), ..gate.area };
            if !look.costume(entity).draw_own(scene, Quad::of(shown)) {
                draw_bars(scene, gate.area, shown, !entity.text("item").is_empty(), look.stage);
            }
        }
    }
}

/// The lowest part of a gate of the size of `whole`, in the area `shown`.
fn draw_bars(scene: &mut Scene, whole: Rect, shown: Rect, has_lock: bool, stage: &Stage) {
    let side = stage.scaled(ART.gate.frame.width);
    let columns = (whole.width / side).clamp(1, 64);
    let rows = (whole.height / side).clamp(1, 64);
    for cell in Rect::new(0, 0, columns, rows).positions() {
        let [left, right] = [cell.x, cell.x + 1].map(|x| whole.width * x / columns);
        let [top, bottom] = [cell.y, cell.y + 1].map(|y| whole.height * y / rows);
        let piece = Rect::new(whole.x + left, shown.bottom() - whole.height + top, right - left, bottom - top);
        let seen = piece.intersection(shown);
        if seen.is_empty() {
            continue;
        }
        let picture = ART.gate.at(u32::from(cell.y > 0) + u32::from(cell.y == rows - 1), has_lock.into());
        let hidden = picture.source.height * (piece.height - seen.height) / piece.height;
        let source = Rect { y: picture.source.y + hidden, height: picture.source.height - hidden, ..picture.source };
        scene.sprite(Picture { source, ..picture }, Quad::of(seen));
    }
}
