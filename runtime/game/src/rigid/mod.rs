//! Crates, balls and see-saws.
//!
//! Their whole state is a few integers each. The solver's world is built from those on every tick and thrown away, so a
//! snapshot is exact, small, covered by the hash, and safe to take from a stranger.

mod outline;
mod prop;
mod solver;

use crate::art::{self, ART, draw_in_parts, draw_own};
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::room::Mover;
use crate::stage::Stage;
use prop::{FINE, Form, Prop};
use serde::{Deserialize, Serialize};
use solver::{Load, Outlines};
use std::collections::BTreeMap;
use std::sync::Arc;
use talus_sim::{Class, Entity, PIXEL, Point, Quad, Rect, Scene, Size, SolidLayer};

const FORMS: [(&str, Form); 3] = [("crate", Form::Crate), ("ball", Form::Ball), ("seesaw", Form::Seesaw)];

pub(crate) fn classes() -> [Class; 3] {
    [
        Class::new(FORMS[0].0, 32, 32, "A rigid box to push, stack and stand on.").icon(ART.crates.icon(0, 0)),
        Class::new(FORMS[1].0, 32, 32, "Rolls down slopes. Players and their shots kick it.").icon(ART.ball.icon(0, 0)),
        Class::new(FORMS[2].0, 160, 32, "A plank, hinged at the middle of its top edge, that weight tilts.")
            .icon(ART.pivot.icon(0, 0)),
    ]
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Props {
    /// By id.
    all: BTreeMap<u32, Prop>,
    /// The level's ground as last seen, only to notice an edit. Without edits it has no effect.
    #[serde(skip)]
    seen: Option<Arc<Vec<SolidLayer>>>,
    #[serde(skip)]
    outlines: Outlines,
}

fn entities<'a>(stage: &'a Stage) -> impl Iterator<Item = (&'a Entity, Form)> {
    FORMS.into_iter().flat_map(|(class, form)| stage.level.entities_of(class).iter().map(move |entity| (entity, form)))
}

impl Props {
    pub(crate) fn is_plausible(&self) -> bool {
        self.all.values().all(Prop::is_plausible)
    }

    pub(crate) fn wake_all(&mut self) {
        self.all.values_mut().for_each(Prop::wake);
    }

    /// An object that is new or has been moved starts where it is; any edit to these or to the ground wakes all.
    pub(crate) fn follow_edits(&mut self, stage: &Stage) {
        let is_known = |(entity, form): (&Entity, Form)| {
            self.all.get(&entity.id).is_some_and(|prop| (prop.home, prop.form) == (entity.area, form))
        };
        if !entities(stage).all(is_known) || entities(stage).count() != self.all.len() {
            let kept = |(entity, form): (&Entity, Form)| {
                let known = self.all.get(&entity.id).filter(|_| is_known((entity, form)));
                (entity.id, known.cloned().unwrap_or_else(|| Prop::new(form, entity.area)))
            };
            self.all = entities(stage).map(kept).collect();
            self.wake_all();
        }
        let solids = &stage.content.levels[stage.index].solids;
        if !self.all.is_empty()
            && self.seen.as_deref() != Some(solids)
            && self.seen.replace(Arc::new(solids.clone())).is_some()
        {
            self.wake_all();
        }
    }

    /// Of the things that press plates and hold up gates.
    pub(crate) fn areas(&self) -> impl Iterator<Item = Rect> {
        self.all.values().filter(|prop| prop.form != Form::Seesaw).map(Prop::area)
    }

    pub(crate) fn movers(&self) -> impl Iterator<Item = Mover> {
        let solid = self.all.iter().filter(|(_, prop)| prop.form != Form::Ball);
        solid.map(|(id, prop)| Mover { id: *id, at: prop.centre().to_pixels(), blocks: prop.blocks() })
    }

    /// Lets the hero push, kick or weigh on what it touches.
    fn feel(&mut self, hero: &mut Hero, stage: &Stage, loads: &mut Vec<Load>) {
        let (body, area, side) = (hero.body.clone(), hero.body.area(&stage.movement), hero.held.sideways());
        let can_push = body.grounded && side != 0 && hero.can_act();
        // From the knees up, and as far as the wall sensor keeps the body from a wall.
        let hands =
            Rect { height: area.height - stage.movement.step_height.min(area.height / 2), ..area }.moved(3 * side, 0);
        hero.pushing = None;
        for (id, prop) in self.all.iter_mut().filter(|(_, prop)| prop.area().overlaps(area.grown(4))) {
            let toward = (prop.centre().to_pixels().x - body.position.x).signum();
            let touches = |part: Rect| prop.blocks().iter().any(|block| block.area.overlaps(part));
            match prop.form {
                Form::Crate if can_push && toward == side && hero.pushing.is_none() && touches(hands) => {
                    hero.pushing = Some(*id);
                    prop.push(side, stage.movement.push_speed);
                }
                Form::Ball if toward * body.velocity.x > 0 && prop.area().overlaps(area) => {
                    prop.drive(toward, (body.velocity.x.abs() * 5 / 4).max(stage.movement.push_speed));
                }
                Form::Seesaw if body.grounded && touches(Rect { y: area.bottom(), height: 1, ..area }) => {
                    loads.push(Load {
                        prop: *id,
                        at: area.feet(),
                        speed: stage.movement.gravity + i32::from(hero.impact),
                    });
                    prop.wake();
                }
                _ => {}
            }
        }
    }

    /// `obstacles` are what each gate and platform covered a tick ago, and covers now.
    pub(crate) fn update(&mut self, heroes: &mut [&mut Hero], obstacles: &[[Rect; 2]], stage: &Stage) {
        let mut loads = Vec::new();
        heroes.iter_mut().for_each(|hero| self.feel(hero, stage, &mut loads));
        for prop in self.all.values_mut() {
            prop.begin_tick();
            if obstacles.iter().any(|[was, is]| was != is && was.union(*is).grown(2).overlaps(prop.area())) {
                prop.wake();
            }
        }
        let mut waiting: Vec<_> = self.all.iter_mut().map(|(id, prop)| (*id, prop.reach(), prop)).collect();
        // Each group of bodies that could touch is solved on its own, and one that sleeps costs nothing.
        while let Some(first) = waiting.iter().position(|(.., prop)| prop.is_awake()) {
            let (mut group, mut next) = (vec![waiting.remove(first)], 0);
            while let Some((_, reach, _)) = group.get(next) {
                let reach = *reach;
                group.extend(waiting.extract_if(.., |(_, other, _)| other.overlaps(reach)));
                next += 1;
            }
            let mut group: Vec<_> = group.into_iter().map(|(id, _, prop)| (id, prop)).collect();
            solver::step(&mut group, &loads, obstacles, &mut self.outlines, stage);
            let is_at_rest = group.iter_mut().fold(true, |all, (_, prop)| prop.settle(stage) & all);
            for (_, prop) in group {
                prop.end_tick(is_at_rest, stage);
            }
        }
    }

    /// Returns whether a shot in `area` met a crate or a ball.
    pub(crate) fn strike(&mut self, area: Rect, velocity: Point, stage: &Stage, ledger: &mut Ledger) -> bool {
        let struck = self.all.iter_mut().find(|(_, prop)| prop.form != Form::Seesaw && prop.area().overlaps(area));
        let Some((id, prop)) = struck else { return false };
        prop.nudge(velocity * (FINE / PIXEL / if prop.form == Form::Ball { 3 } else { 8 }));
        ledger.note(stage, Kind::Thud, area.centre(), *id);
        true
    }

    pub(crate) fn draw(&self, scene: &mut Scene, stage: &Stage, blend: i32) {
        for (entity, form) in entities(stage) {
            let Some(prop) = self.all.get(&entity.id) else { continue };
            let quad = prop.quad(blend);
            match form {
                Form::Crate => art::draw(scene, entity, ART.crates.at(0, 0), quad),
                Form::Ball => art::draw(scene, entity, ART.ball.at(0, 0), quad),
                Form::Seesaw => {
                    let (area, size) = (entity.area, prop.size());
                    let stand = Rect::around(area.centre(), Size::new(area.height, area.height));
                    scene.sprite(ART.pivot.at(0, 0), Quad::of(stand));
                    if !draw_own(scene, entity, quad) {
                        draw_in_parts(scene, quad, size.width / (2 * size.height), |part| ART.plank.at(part, 0));
                    }
                }
            }
        }
    }
}
