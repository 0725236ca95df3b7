//! A block or a bridge that gives way under whoever stands on it, and comes back.

use crate::art::{ART, row};
use crate::costume::Act;
use crate::event::Kind;
use crate::hero::Hero;
use crate::medium::soles;
use crate::part::{Blocks, Look, Obstacles, Part, Surroundings, Thing, Things, Tick};
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Block, Class, Entity, InJumps, Quad, Rect, Scene};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct CrumblingBlocks {
    /// By an object's id and a piece's index: the ticks since that was stepped on.
    ages: BTreeMap<(u32, i32), u32>,
}

pub(super) struct Tuning {
    holds_for: u32,
    /// The age at which it is back, unless it stays away.
    is_back_at: Option<u32>,
    one_way: bool,
    is_in_pieces: bool,
}

/// The index and the area of each piece that has columns in `area`. A piece is about a cell wide.
fn pieces_in(block: &Thing<CrumblingBlocks>, area: Rect, stage: &Stage) -> impl Iterator<Item = (i32, Rect)> + use<> {
    let whole = block.area;
    let width = if block.tuning.is_in_pieces { stage.level.cell.width } else { whole.width.max(1) };
    let count = ((whole.width + width / 2) / width).max(1);
    let index_at = |x: i32| ((x - whole.x) / width).clamp(0, count - 1);
    (index_at(area.x)..=index_at(area.right() - 1)).map(move |index| {
        let right = if index == count - 1 { whole.width } else { (index + 1) * width };
        (index, Rect { x: whole.x + index * width, width: right - index * width, ..whole })
    })
}

impl CrumblingBlocks {
    fn age(&self, block: &Thing<Self>, piece: i32) -> u32 {
        self.ages.get(&(block.id, piece)).copied().unwrap_or(0)
    }
}

impl Part for CrumblingBlocks {
    type Tuning = Tuning;

    fn classes() -> Vec<Class> {
        let class =
            Class::new("crumbling_block", 32, 32, "Gives way soon after it is stood on. Drag a wide one for a bridge.")
                .icon(ART.parts.icon(1, row::CRUMBLING))
                .integer("ticks", 30, "How long it holds")
                .integer("back_after", 180, "Ticks until it is back; 0 is never")
                .flag("one_way", false, "Players can jump up through it")
                .flag("in_pieces", true, "Each cell of its width gives way by itself")
                .stretchy()
                .skinned()
                .in_jumps(InJumps::Block);
        vec![class]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        let holds_for = entity.integer("ticks").max(1) as u32;
        let back_after = u32::try_from(entity.integer("back_after")).ok().filter(|ticks| *ticks > 0);
        Tuning {
            holds_for,
            is_back_at: back_after.map(|ticks| holds_for + ticks),
            one_way: entity.flag("one_way"),
            is_in_pieces: entity.flag("in_pieces"),
        }
    }

    /// A piece never comes back inside a hero.
    fn move_solids(&mut self, things: &Things<Self>, heroes: &mut [&mut Hero], _: &dyn Surroundings, tick: &mut Tick) {
        let Tick { stage, ledger, .. } = tick;
        self.ages.retain(|(id, index), age| {
            let Some(block) = things.with_id(*id) else { return false };
            *age = age.saturating_add(1);
            let is_in_the_way = |hero: &&mut Hero| {
                let body = hero.area(stage).grown(1);
                pieces_in(block, body, stage).any(|(own, piece)| own == *index && piece.overlaps(body))
            };
            block.tuning.is_back_at.is_none_or(|back| *age < back) || heroes.iter().any(is_in_the_way)
        });
        for hero in heroes.iter() {
            let soles = soles(&hero.body, stage);
            for block in things.touching(soles).filter(|block| block.area.y == soles.y) {
                for (index, piece) in pieces_in(block, soles, stage) {
                    self.ages.entry((block.id, index)).or_insert_with(|| {
                        ledger.note(stage, Kind::Crumble, piece.centre(), block.id);
                        1
                    });
                }
            }
        }
    }

    fn blocks_in(&self, things: &Things<Self>, area: Rect, stage: &Stage, blocks: &mut Blocks) {
        for block in things.touching(area) {
            for (index, piece) in pieces_in(block, area, stage) {
                if self.age(block, index) <= block.tuning.holds_for {
                    blocks.push(Block { area: piece, one_way: block.tuning.one_way, moves: false });
                }
            }
        }
    }

    fn obstacles_in(&self, things: &Things<Self>, area: Rect, stage: &Stage, found: &mut Obstacles) {
        for block in things.touching(area) {
            for (index, piece) in pieces_in(block, area, stage) {
                let age = self.age(block, index);
                let solid_at =
                    |age: u32| if age <= block.tuning.holds_for { piece } else { Rect { height: 0, ..piece } };
                found.push([solid_at(age.saturating_sub(1)), solid_at(age)]);
            }
        }
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        let stage = look.stage;
        for block in things.touching(look.seen) {
            let costume = look.costume(things.entity(block));
            for (index, piece) in pieces_in(block, look.seen, stage) {
                let age = self.age(block, index);
                if age <= block.tuning.holds_for {
                    let quad = Quad::of(piece).moved(stage.tremble(age > 0));
                    let built_in = ART.parts.at((age > 0).into(), row::CRUMBLING);
                    costume.acting(Act::ACTIVE.since(age.checked_sub(1))).draw(scene, built_in, quad);
                }
            }
        }
    }
}
