//! Rules made ready for one map: in its tile numbers, mirrored where they ask for that, and with their own dice.

use super::{Output, Rule, RuleMap, RuleOptions};
use crate::Tiles;
use crate::tools::{chance, weighted};
use std::path::Path;

use talus_document::{Fault, Node};
use talus_sim::{CellPos, CellRect, Flip, Gid};
use xxhash_rust::xxh3::Xxh3;

/// The numbers that the tiles of rule maps have in a map. A tileset that the map lacks gets numbers too, and joins the
/// map when one of its tiles is put there.
#[derive(Clone)]
pub(crate) struct Fitting {
    pub(crate) tiles: Tiles,
    /// How many of those the map has.
    present: usize,
}

/// One rule, in one of the ways that it can be mirrored.
pub(crate) struct Variant {
    pub(crate) rule: Rule,
    /// Its index in its rule map.
    pub(crate) index: usize,
    pub(crate) input_area: CellRect,
    /// It follows from what the rule does, and not from its place, so that no edit reshuffles the other rules.
    salt: u64,
}

fn salt_of(rule: &Rule, tiles: &Tiles) -> u64 {
    let mut hasher = Xxh3::new();
    for put in rule.puts() {
        let id = tiles.find(put.gid.tile()).map_or(0, |(_, id)| id);
        hasher.update([put.at.x, put.at.y, id as i32].map(i32::to_le_bytes).as_flattened());
    }
    for condition in rule.patterns.iter().flatten() {
        hasher.update([condition.at.x, condition.at.y].map(i32::to_le_bytes).as_flattened());
    }
    hasher.digest()
}

fn mirrored(rule: &Rule, flip: Flip) -> Rule {
    let area = rule.input_area();
    let mirror = |at: &mut CellPos| {
        if flip.horizontal {
            at.x = area.x + area.right() - 1 - at.x;
        }
        if flip.vertical {
            at.y = area.y + area.bottom() - 1 - at.y;
        }
    };
    let mut rule = rule.clone();
    rule.change_tested_tiles(|gid| gid.flipped(flip));
    rule.region.iter_mut().for_each(mirror);
    for condition in rule.patterns.iter_mut().flatten() {
        mirror(&mut condition.at);
    }
    for put in rule.puts_mut() {
        mirror(&mut put.at);
        put.gid = put.gid.flipped(flip);
    }
    rule
}

/// Smooth noise from 0 to 1, which rules with the same size and seed share.
fn noise(options: &RuleOptions, seed: u64, cell: CellPos) -> f64 {
    let [x, y] = [cell.x, cell.y].map(|at| f64::from(at) / options.noise_size.max(1.0));
    let corner = CellPos::new(x.floor() as i32, y.floor() as i32);
    let at = |right, down| chance(!seed ^ ((options.noise_seed as u64) << 32), corner.moved(right, down));
    let blend = |from: f64, to: f64, part: f64| from + (to - from) * part * part * (3.0 - 2.0 * part);
    let (across, down) = (x - x.floor(), y - y.floor());
    blend(blend(at(0, 0), at(1, 0), across), blend(at(0, 1), at(1, 1), across), down)
}

impl Variant {
    /// A number from 0 up to 1 for this rule at this cell. Each `purpose` has its own.
    pub(crate) fn roll(&self, seed: u64, purpose: u64, centre: CellPos) -> f64 {
        chance(self.salt ^ seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ purpose, centre)
    }

    /// Whether its modulo, its chance and its noise let it apply here.
    pub(crate) fn may_apply(&self, seed: u64, centre: CellPos) -> bool {
        let options = &self.rule.options;
        (options.modulo == [1; 2] || options.is_on_beat(centre.moved(self.input_area.x, self.input_area.y)))
            && (options.chance >= 1.0 || self.roll(seed, 0, centre) < options.chance)
            && (options.noise_size == 0.0 || noise(options, seed, centre) < options.noise_cover)
    }

    /// What it puts down here.
    pub(crate) fn outputs(&self, seed: u64, centre: CellPos) -> impl DoubleEndedIterator<Item = &Output> {
        let choices = &self.rule.choices;
        let chosen = if choices.is_empty() { None } else { weighted(choices, self.roll(seed, 1, centre)) };
        std::iter::once(&self.rule.always).chain(chosen)
    }
}

impl Fitting {
    pub(crate) fn new(tiles: &Tiles) -> Self {
        Self { tiles: tiles.clone(), present: tiles.0.len() }
    }

    /// Renumbers the map if a tileset has grown into the next one's numbers. Do it before reading any cells.
    pub(crate) fn make_room(tiles: &mut Tiles, root: &mut Node, rules: &RuleMap) {
        for sheet in rules.tiles.sheets() {
            if let Some(index) = tiles.index_of(sheet) {
                tiles.make_room(root, index, sheet.id_limit());
            }
        }
    }

    /// The enabled rules of `rules` for the map `root`, which is the file `path`.
    pub(crate) fn fit(&mut self, rules: &RuleMap, root: &Node, path: &Path) -> Result<Vec<Variant>, Fault> {
        let mut firsts = Vec::new();
        for sheet in rules.tiles.sheets() {
            firsts.push(self.tiles.number(sheet, 0, (path, root)).0);
        }
        if self.tiles.first_free_gid(root) >= Gid::MAX_TILE {
            return Err(Fault::new("the map has no room for more tile numbers"));
        }
        let renumbered = |gid: Gid| match rules.tiles.0.iter().rposition(|slot| slot.first_gid <= gid.tile()) {
            Some(index) => {
                gid.with_tile((firsts[index] + gid.tile() - rules.tiles.0[index].first_gid).min(Gid::MAX_TILE))
            }
            None => Gid::EMPTY,
        };
        let mut variants = Vec::new();
        for (index, rule) in rules.rules.iter().enumerate().filter(|(_, rule)| !rule.options.is_disabled) {
            let salt = salt_of(rule, &rules.tiles);
            let mut rule = rule.clone();
            rule.change_tested_tiles(renumbered);
            for output in rule.outputs_mut() {
                for put in &mut output.tiles {
                    put.gid = renumbered(put.gid);
                }
                for (_, object) in &mut output.objects {
                    object.rebase_paths(&rules.path, path);
                    if let Ok(Some(gid)) = object.unsigned("gid") {
                        object.set("gid", renumbered(Gid(gid)).0);
                    }
                }
            }
            // The rule as it is drawn comes last, so that it wins where a mirrored one matches too.
            for [horizontal, vertical] in [[true, true], [false, true], [true, false], [false, false]] {
                if horizontal <= rule.options.flips[0] && vertical <= rule.options.flips[1] {
                    let rule = mirrored(&rule, Flip { horizontal, vertical, diagonal: false });
                    variants.push(Variant { input_area: rule.input_area(), rule, index, salt });
                }
            }
        }
        Ok(variants)
    }

    /// The lowest number of a tileset that the map lacks.
    pub(crate) fn first_absent(&self) -> u32 {
        self.tiles.0.get(self.present).map_or(u32::MAX, |slot| slot.first_gid)
    }

    /// Gives the map the tilesets of these tiles.
    pub(crate) fn add_tilesets(&self, root: &mut Node, used: impl IntoIterator<Item = u32>) {
        let firsts = std::collections::BTreeSet::from_iter(
            used.into_iter().filter_map(|tile| Some(self.tiles.slot_of(tile)?.first_gid)),
        );
        for slot in self.tiles.0[self.present..].iter().filter(|slot| firsts.contains(&slot.first_gid)) {
            root.add(slot.node.duplicate());
        }
    }
}
