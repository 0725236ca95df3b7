//! Crates, balls and see-saws.
//!
//! Their whole state is a few integers each. The solver's world is built from those on every tick and thrown away, so a
//! snapshot is exact, small, covered by the hash, and safe to take from a stranger.

mod outline;
mod patches;
mod prop;
mod solver;

use crate::art::{ART, draw_in_parts};
use crate::drops::Drops;
use crate::event::Kind;
use crate::hero::{Hero, Mover};
use crate::ledger::Ledger;
use crate::part::{Blocks, Look, Obstacles, Part, Surroundings, Thing, Things, Tick};
use crate::shots::Hit;
use crate::stage::{Numbers, Stage};
use patches::Patches;
use prop::{Form, Prop};
use serde::{Deserialize, Serialize};
use solver::Load;
use std::collections::BTreeMap;
use talus_sim::{AreaIndex, Class, Clue, Entity, PIXEL, Point, Quad, Rect, Scene, Size};

const MOST_LONE_GROUPS: usize = 16;
/// Small enough that the solver's floats keep a thousandth of a pixel.
const DISTRICT: Size = Size::new(4096, 4096);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct RigidBodies {
    /// In order of id.
    all: Vec<Prop>,
    /// Whether any was awake on the last tick.
    were_moving: bool,
    #[serde(skip)]
    patches: Patches,
}

fn blocks_of(prop: &Prop, within: Rect) -> Blocks {
    let mut blocks = Blocks::new();
    prop.add_blocks(prop.pose(), within, &mut blocks);
    blocks
}

impl RigidBodies {
    fn with_id(&self, id: u32) -> Option<&Prop> {
        self.all.binary_search_by_key(&id, |prop| prop.id).ok().map(|index| &self.all[index])
    }

    /// Lets the hero push, kick or weigh on what it touches.
    fn feel(&mut self, hero: &mut Hero, stage: &Stage, loads: &mut Vec<Load>) {
        let body = &hero.body;
        let area = body.area(stage.movement);
        let side = hero.held.sideways();
        let can_push = body.grounded && side != 0 && hero.can_act();
        // From the knees up, and as far as the wall sensor keeps the body from a wall.
        let hands =
            Rect { height: area.height - stage.movement.step_height.min(area.height / 2), ..area }.moved(3 * side, 0);
        hero.pushing = None;
        for prop in self.all.iter_mut().filter(|prop| prop.area.overlaps(area.grown(4))) {
            let toward = (prop.pose().centre.to_pixels().x - body.position.x).signum();
            let touches = |part: Rect| blocks_of(prop, part).iter().any(|block| block.area.overlaps(part));
            match prop.form {
                Form::Crate if can_push && toward == side && hero.pushing.is_none() && touches(hands) => {
                    hero.pushing = Some(prop.id);
                    prop.push(side, stage.moves.push_speed);
                }
                Form::Ball if toward * body.velocity.x > 0 && prop.area.overlaps(area) => {
                    prop.drive(toward, (body.velocity.x.abs() * 5 / 4).max(stage.moves.push_speed));
                }
                Form::Seesaw if body.grounded && touches(Rect { y: area.bottom(), height: 1, ..area }) => {
                    loads.push(Load {
                        prop: prop.id,
                        at: area.feet(),
                        speed: stage.movement.gravity + i32::from(hero.impact),
                    });
                    prop.wake();
                    continue;
                }
                _ => continue,
            }
            // It goes on over the ground of whoever moves it.
            prop.plane = body.plane;
        }
    }
    fn wake_at_moving_obstacles(&mut self, others: &dyn Surroundings) {
        let mut obstacles = Obstacles::new();
        for prop in &mut self.all {
            obstacles.clear();
            others.obstacles_in(prop.area.grown(2), &mut obstacles);
            if obstacles.iter().any(|[was, is]| was != is && was.union(*is).grown(2).overlaps(prop.area)) {
                prop.wake();
            }
        }
    }

    /// The indexes of each group of bodies that could touch, if any of them is awake. Those that sleep cost nothing more.
    fn awake_groups(&self) -> Vec<Vec<usize>> {
        let reaches: Vec<_> = self.all.iter().map(Prop::reach).collect();
        let index = AreaIndex::new(reaches.iter().copied());
        let mut is_grouped = vec![false; self.all.len()];
        let mut groups = Vec::new();
        for first in (0..self.all.len()).filter(|first| self.all[*first].is_awake()) {
            if std::mem::replace(&mut is_grouped[first], true) {
                continue;
            }
            let mut group = vec![first];
            let mut next = 0;
            while let Some(member) = group.get(next) {
                let near = index.overlapping(reaches[*member]).into_iter().map(|other| other as usize);
                group.extend(near.filter(|other| !std::mem::replace(&mut is_grouped[*other], true)));
                next += 1;
            }
            groups.push(group);
        }
        groups
    }

    /// The groups that share one of the solver's worlds. A group that has its own moves the same whatever happens elsewhere.
    /// But a world costs as much as several bodies, so among many groups those in one district share.
    fn batches(&self, groups: Vec<Vec<usize>>) -> Vec<Vec<Vec<usize>>> {
        if groups.len() <= MOST_LONE_GROUPS {
            return groups.into_iter().map(|group| vec![group]).collect();
        }
        let mut districts = BTreeMap::<_, Vec<_>>::new();
        for group in groups {
            districts.entry(DISTRICT.cell_at(self.all[group[0]].area.centre())).or_default().push(group);
        }
        districts.into_values().collect()
    }

    fn solve(&mut self, loads: &[Load], others: &dyn Surroundings, stage: &Stage) {
        let batches = self.batches(self.awake_groups());
        let mut unsolved: Vec<_> = self.all.iter_mut().map(Some).collect();
        for batch in batches {
            let mut props: Vec<_> = batch.iter().flatten().filter_map(|index| unsolved[*index].take()).collect();
            solver::step(&mut props, loads, others, &mut self.patches, stage);
            let mut rest = &mut props[..];
            for group in batch {
                let group = rest.split_off_mut(..group.len()).unwrap_or_default();
                let mut is_at_rest = true;
                for prop in group.iter_mut() {
                    is_at_rest &= prop.settle(stage);
                }
                for prop in group {
                    prop.end_tick(is_at_rest, stage);
                }
            }
        }
        self.patches.end_tick();
    }
}

impl Part for RigidBodies {
    type Tuning = Form;

    fn classes() -> Vec<Class> {
        vec![
            Class::new("crate", 32, 32, "A rigid box to push, stack and stand on.")
                .icon(ART.crates.icon(0, 0))
                .skinned(),
            Class::new("ball", 32, 32, "Rolls down slopes. Players and their shots kick it.")
                .icon(ART.ball.icon(0, 0))
                .skinned(),
            Class::new("seesaw", 160, 32, "A plank, hinged at the middle of its top edge, that weight tilts.")
                .icon(ART.pivot.icon(0, 0))
                .skinned(),
        ]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Form {
        match entity.class.as_str() {
            "ball" => Form::Ball,
            "seesaw" => Form::Seesaw,
            _ => Form::Crate,
        }
    }

    fn is_plausible(&self) -> bool {
        self.all.is_sorted_by(|a, b| a.id < b.id) && self.all.iter().all(Prop::is_plausible)
    }

    /// An object that is new or has been moved starts where it is, and any such edit wakes all.
    fn follow_edits(&mut self, things: &Things<Self>, stage: &Stage) {
        // The scale may have changed, and with it the size of the solver's shapes.
        self.patches = Patches::default();
        let unedited = |thing: &Thing<Self>| {
            self.with_id(thing.id).filter(|prop| prop.home == thing.area && prop.form == thing.tuning)
        };
        if things.all.len() == self.all.len() && things.all.iter().all(|thing| unedited(thing).is_some()) {
            return;
        }
        let prop_of =
            |thing| unedited(thing).cloned().unwrap_or_else(|| Prop::new(thing.id, thing.tuning, thing.area, stage));
        self.all = things.all.iter().map(prop_of).collect();
        self.all.sort_by_key(|prop| prop.id);
        for prop in &mut self.all {
            prop.wake();
        }
    }

    fn follow_ground(&mut self, area: Rect) {
        self.patches.forget(area);
        for prop in self.all.iter_mut().filter(|prop| prop.reach().overlaps(area)) {
            prop.wake();
        }
    }

    fn move_solids(&mut self, _: &Things<Self>, heroes: &mut [&mut Hero], others: &dyn Surroundings, tick: &mut Tick) {
        let mut loads = Vec::new();
        for hero in heroes {
            self.feel(hero, tick.stage, &mut loads);
        }
        self.wake_at_moving_obstacles(others);
        let are_moving = self.all.iter().any(Prop::is_awake);
        if are_moving || self.were_moving {
            for prop in &mut self.all {
                prop.begin_tick();
            }
        }
        self.were_moving = are_moving;
        if are_moving {
            self.solve(&loads, others, tick.stage);
        }
    }

    fn carry(&self, _: &Things<Self>, hero: &Hero, stage: &Stage) -> Option<Point> {
        if !self.were_moving {
            return None;
        }
        // A rider is left behind by anything that has moved further.
        let near =
            hero.body.area(stage.movement).grown(stage.movement.max_speed / PIXEL + stage.movement.snap_limit + 1);
        self.all.iter().filter(|prop| prop.form != Form::Ball && prop.area.overlaps(near)).find_map(|prop| {
            let [was, is] = [prop.previous, prop.pose()].map(|pose| pose.centre.to_pixels());
            if hero.pushing == Some(prop.id) {
                return Some(Point::new(is.x - was.x, 0)).filter(|moved| moved.x * hero.facing() > 0);
            }
            let mut old_blocks = Blocks::new();
            prop.add_blocks(prop.previous, near, &mut old_blocks);
            hero.carried_by(
                &Mover { at: was, blocks: &old_blocks },
                &Mover { at: is, blocks: &blocks_of(prop, near) },
                stage,
            )
        })
    }

    fn blocks_in(&self, _: &Things<Self>, area: Rect, _: &Stage, blocks: &mut Blocks) {
        for prop in self.all.iter().filter(|prop| prop.area.overlaps(area) && prop.form != Form::Ball) {
            prop.add_blocks(prop.pose(), area, blocks);
        }
    }

    fn has_weight_in(&self, area: Rect) -> bool {
        self.all.iter().any(|prop| prop.area.overlaps(area) && prop.form != Form::Seesaw)
    }

    fn strike(&mut self, _: &Things<Self>, hit: &Hit, stage: &Stage, ledger: &mut Ledger, _: &mut Drops) -> bool {
        let Some(prop) = self.all.iter_mut().find(|prop| prop.area.overlaps(hit.area) && prop.form != Form::Seesaw)
        else {
            return false;
        };
        prop.nudge(hit.velocity, if prop.form == Form::Ball { 3 } else { 8 });
        ledger.note(stage, Kind::Thud, hit.area.centre(), prop.id);
        true
    }

    fn area_of(&self, thing: &Thing<Self>, _: &Stage) -> Option<Rect> {
        let prop = self.all.binary_search_by_key(&thing.id, |prop| prop.id).ok().map(|index| &self.all[index]);
        Some(prop.map_or(thing.area, |prop| Rect::around(prop.reach().centre(), thing.area.size())))
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for thing in &things.all {
            let Some(prop) = self.with_id(thing.id).filter(|prop| prop.area.overlaps(look.seen)) else { continue };
            let entity = things.entity(thing);
            let quad = prop.quad(look.blend);
            match prop.form {
                Form::Crate => look.costume(entity).draw(scene, ART.crates.at(0, 0), quad),
                Form::Ball => look.costume(entity).draw(scene, ART.ball.at(0, 0), quad),
                Form::Seesaw => {
                    let stand = Rect::around(thing.area.centre(), Size::new(thing.area.height, thing.area.height));
                    scene.sprite(ART.pivot.at(0, 0), Quad::of(stand));
                    if !look.costume(entity).draw_own(scene, quad) {
                        let size = prop.size();
                        draw_in_parts(scene, quad, size.width / (2 * size.height), |part| ART.plank.at(part, 0));
                    }
                }
            }
        }
    }

    fn clues(&self, _: &Things<Self>, hero: Rect, _: &Stage, found: &mut Vec<Clue>) {
        let side = hero.height.max(2);
        for prop in self.all.iter().filter(|prop| prop.area != prop.home && prop.area.overlaps(hero.grown(8 * side))) {
            // A see-saw stays where it is, and covers more as it tilts.
            let tilt = if prop.form == Form::Seesaw { prop.turn.signum() * (2 * prop.area.height / side) } else { 0 };
            let moved = prop.area.centre() - prop.home.centre();
            let values = [prop.id as i32, moved.x / side, moved.y / side, tilt];
            if values[1..] != [0; 3] {
                found.push(Clue::new("prop", values));
            }
        }
    }
}
