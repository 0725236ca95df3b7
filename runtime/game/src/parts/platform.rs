//! A platform that swings to and fro, or a lift that follows a signal.

use crate::art::{ART, draw_in_parts, draw_own};
use crate::ledger::Ledger;
use crate::room::Mover;
use crate::stage::Stage;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Angle, Class, Entity, Link, PIXEL, Quad, Rect, Scene};

const CLASS: &str = "platform";
const FULL_TURN: i64 = 1440;

pub(crate) fn class() -> Class {
    Class::new(CLASS, 96, 16, "Moves to and fro, and carries what is on it. With a signal it is a lift.")
        .icon(ART.platform.whole_icon())
        .travels(128)
        .flag("one_way", true, "Players can jump up through it")
        .link(
            "signal",
            Link::NeedsSignals,
            "",
            "It goes to its far end while these signals are all on, and else returns",
        )
}

fn period(entity: &Entity) -> u32 {
    entity.integer("period").max(2) as u32
}

/// Where a thing that travels is at a tick of its swing.
pub(crate) fn swung(entity: &Entity, tick: u32) -> Rect {
    let period = i64::from(period(entity));
    let phase = Angle::from_quarter_degrees((i64::from(tick) % period * FULL_TURN / period) as i32);
    let swing = |travel: i32| (travel - phase.cos(travel)) / 2;
    entity.area.moved(swing(entity.integer("travel_x")), swing(entity.integer("travel_y")))
}

/// The tick of its swing that each lift was at a tick ago and is at now, by id.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lifts(BTreeMap<u32, [u32; 2]>);

fn lifts<'a>(stage: &'a Stage) -> impl Iterator<Item = &'a Entity> {
    stage.level.entities_of(CLASS).iter().filter(|platform| !platform.text("signal").is_empty())
}

impl Lifts {
    pub(crate) fn new(stage: &Stage, ledger: &Ledger) -> Self {
        let raised = lifts(stage).filter(|lift| ledger.allows(lift, stage.rules));
        Self(raised.map(|lift| (lift.id, [period(lift) / 2; 2])).collect())
    }

    pub(crate) fn update(&mut self, stage: &Stage, ledger: &Ledger) {
        for lift in lifts(stage) {
            let phases = self.0.entry(lift.id).or_default();
            let next = phases[1].saturating_add_signed(if ledger.allows(lift, stage.rules) { 1 } else { -1 });
            *phases = [phases[1], next.min(period(lift) / 2)];
        }
    }

    fn area(&self, platform: &Entity, tick: u32, latest: bool) -> Rect {
        let of_lift = || self.0.get(&platform.id).map_or(0, |phases| phases[usize::from(latest)]);
        swung(platform, if platform.text("signal").is_empty() { tick } else { of_lift() })
    }

    /// Lifts are where they were last moved to, and other platforms where they are at `tick`.
    pub(crate) fn movers(&self, stage: &Stage, tick: u32) -> impl Iterator<Item = Mover> {
        let platforms = stage.level.entities_of(CLASS).iter();
        platforms.map(move |platform| {
            Mover::of_block(platform.id, self.area(platform, tick, true), platform.flag("one_way"))
        })
    }

    pub(crate) fn draw(&self, scene: &mut Scene, stage: &Stage, blend: i32) {
        for platform in stage.level.entities_of(CLASS).iter().filter(|platform| !platform.area.is_empty()) {
            let was = self.area(platform, stage.tick.saturating_sub(1), false).corner() * PIXEL;
            let (is, size) = (self.area(platform, stage.tick, true).corner() * PIXEL, platform.area.size());
            let quad = Quad::of(Rect::of_size(size)).moved(was.toward(is, blend));
            if !draw_own(scene, platform, quad) {
                draw_in_parts(scene, quad, size.width / size.height, |part| ART.platform.at(part, 0));
            }
        }
    }
}
