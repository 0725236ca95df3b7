//! A level that players are in: what moves there, the order of its tick, and the order of its drawing.
//!
//! A thing's state is kept by its object's id, and its tuning is read from the object on every tick. So an edit to the
//! map takes effect at once.

use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::parts::boss::Bosses;
use crate::parts::enemy::Enemies;
use crate::parts::gate::Gates;
use crate::parts::pickup::Drops;
use crate::parts::platform::Lifts;
use crate::parts::shot::Shots;
use crate::parts::switch::Switches;
use crate::parts::{checkpoint, door, goal, hazard, item, plate, sign, spring, tiles};
use crate::rigid::Props;
use crate::stage::Stage;
use crate::travel;
use serde::{Deserialize, Serialize};
use talus_sim::{Block, Point, Rect, Scene, Stopwatch};

/// A solid thing that may move, and carries whoever stands on it.
pub(crate) struct Mover {
    pub(crate) id: u32,
    pub(crate) at: Point,
    pub(crate) blocks: Vec<Block>,
}

impl Mover {
    pub(crate) fn of_block(id: u32, area: Rect, one_way: bool) -> Self {
        Self { id, at: area.corner(), blocks: vec![Block { area, one_way }] }
    }

    /// Its highest row under `area`'s columns.
    pub(crate) fn top_under(&self, area: Rect) -> Option<i32> {
        let under = self.blocks.iter().filter(|block| area.x < block.area.right() && block.area.x < area.right());
        under.map(|block| block.area.y).min()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Room {
    gates: Gates,
    lifts: Lifts,
    pub(crate) switches: Switches,
    pub(crate) props: Props,
    pub(crate) enemies: Enemies,
    pub(crate) bosses: Bosses,
    pub(crate) shots: Shots,
    pub(crate) drops: Drops,
    /// The ids of the plates that are down.
    pressed: Vec<u32>,
}

impl Room {
    pub(crate) fn new(stage: &Stage, ledger: &Ledger) -> Self {
        let (gates, lifts) = (Gates::new(stage, ledger), Lifts::new(stage, ledger));
        let mut room = Self { gates, lifts, ..Self::default() };
        room.props.follow_edits(stage);
        room
    }

    pub(crate) fn is_plausible(&self) -> bool {
        self.props.is_plausible()
            && self.enemies.is_plausible()
            && self.bosses.is_plausible()
            && self.shots.is_plausible()
            && self.drops.is_plausible()
    }

    pub(crate) fn blocks(&self, stage: &Stage) -> Vec<Block> {
        let movers = self.lifts.movers(stage, stage.tick).chain(self.props.movers());
        movers.flat_map(|mover| mover.blocks).chain(self.gates.blocks(stage)).chain(travel::walls(stage)).collect()
    }

    /// Moves gates, platforms and rigid bodies, and their riders with them.
    fn move_solids(&mut self, heroes: &mut [&mut Hero], stage: &Stage, ledger: &mut Ledger) {
        self.props.follow_edits(stage);
        let mut were: Vec<_> = self.lifts.movers(stage, stage.tick - 1).collect();
        let bodies = heroes.iter().map(|hero| hero.body.area(&stage.movement));
        let shut = self.gates.update(stage, ledger, &bodies.chain(self.props.areas()).collect::<Vec<_>>());
        self.lifts.update(stage, ledger);
        let mut are: Vec<_> = self.lifts.movers(stage, stage.tick).collect();
        let platforms = were.iter().zip(&are).map(|(was, is)| [was, is].map(|mover| mover.blocks[0].area));
        let obstacles: Vec<_> = platforms.chain(shut).collect();
        were.extend(self.props.movers());
        self.props.update(heroes, &obstacles, stage);
        are.extend(self.props.movers());
        heroes.iter_mut().for_each(|hero| hero.ride(&were, &are, stage));
    }

    pub(crate) fn update(
        &mut self,
        heroes: &mut [&mut Hero],
        stage: &Stage,
        ledger: &mut Ledger,
        stopwatch: &mut dyn Stopwatch,
    ) {
        self.move_solids(heroes, stage, ledger);
        let (blocks, cleared) = (self.blocks(stage), tiles::cleared_count(stage, ledger));
        stopwatch.lap("Moving solids");
        for hero in heroes.iter_mut() {
            hero.update(stage, &blocks, ledger);
            self.shots.fire(hero, stage, ledger);
            hazard::touch(hero, stage, ledger);
            tiles::touch(hero, stage, ledger);
            self.drops.touch(hero, stage, ledger);
            item::touch(hero, stage, ledger);
            checkpoint::touch(hero, stage, ledger);
            goal::touch(hero, stage, ledger);
        }
        plate::update(&mut self.pressed, heroes, &self.props, stage, ledger);
        self.switches.update();
        stopwatch.lap("Players");
        self.enemies.update(heroes, &blocks, &mut self.shots, &mut self.drops, stage, ledger);
        self.bosses.update(heroes, &mut self.shots, stage, ledger);
        stopwatch.lap("Enemies");
        self.drops.update(&blocks, stage);
        Shots::update(self, heroes, &blocks, stage, ledger);
        if tiles::cleared_count(stage, ledger) != cleared {
            self.props.wake_all();
        }
        stopwatch.lap("Shots and drops");
    }

    /// All that is behind the heroes.
    pub(crate) fn draw(&self, scene: &mut Scene, stage: &Stage, ledger: &Ledger, blend: i32) {
        door::draw(scene, stage, ledger);
        goal::draw(scene, stage, ledger);
        checkpoint::draw(scene, stage, ledger);
        sign::draw(scene, stage);
        self.gates.draw(scene, stage);
        self.switches.draw(scene, stage, ledger);
        plate::draw(scene, stage, &self.pressed);
        hazard::draw(scene, stage, blend);
        self.lifts.draw(scene, stage, blend);
        spring::draw(scene, stage, ledger);
        self.props.draw(scene, stage, blend);
        item::draw(scene, stage, ledger);
        self.drops.draw(scene, stage, ledger);
        self.bosses.draw(scene, stage, ledger, blend);
        self.enemies.draw(scene, stage, ledger, blend);
    }
}
