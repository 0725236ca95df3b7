//! Reading ground that is already painted: as a sketch, and as an example to learn rules from.

use super::layouts::{Joins, neighbours, patch};
use super::materials::{Form, Material};
use super::wizard::{Choices, SHAPE_TOLERANCE, ThemeDraft, Wardrobe, nearest_form};
use crate::{Baked, Condition, Mask, Sheet, Solidity, Test};
use std::collections::{BTreeMap, HashMap};
use talus_document::{Error, Layer};
use talus_sim::{CellPos, Direction, Gid, Grid, Point, Size};

/// A tile is turned into a sketch's only if no more than one pixel in so many differs, so that the level plays as it did.
const SKETCH_TOLERANCE: usize = 50;
/// A tile that is rarer than the commonest of its case by more than this is an exception, and no variation.
const RAREST: u32 = 8;
/// By how much of 255 the mean colour at a side of a variation may differ.
const RIM_TOLERANCE: usize = 32;

/// How one tile of a layer collides.
#[derive(Clone, Copy, Default)]
struct Footing {
    form: Option<usize>,
    sides: u16,
    is_ground: bool,
}

/// Finds the footing of each tile of one layer once.
struct Surveyor<'a> {
    baked: &'a Baked,
    layer: &'a Layer,
    forms: &'a [Form],
    tolerance: usize,
    known: HashMap<Gid, Footing>,
}

impl Surveyor<'_> {
    fn shape(&self, sheet: &Sheet, id: u32) -> Option<(Mask, bool)> {
        let rules = self.baked.rules_of(self.layer.id());
        let solidity = sheet.surface_under(id, rules).solidity;
        let is_plain = solidity != Solidity::None && sheet.rules_of(id).is_none_or(|own| own.role.is_none());
        Some((sheet.shape_under(id, rules).filter(|_| is_plain)?.heightmaps.to_mask(), solidity == Solidity::OneWay))
    }

    fn footing(&mut self, gid: Gid) -> Footing {
        if let Some(known) = self.known.get(&gid) {
            return *known;
        }
        let shape = self.baked.tiles.find(gid.tile()).and_then(|(sheet, id)| self.shape(sheet, id));
        let footing = shape.map_or_else(Footing::default, |(mask, is_one_way)| {
            let mask = mask.flipped(gid.flip());
            let sides = if is_one_way { 0 } else { crate::automap::solid_sides(&mask) };
            Footing { form: nearest_form(self.forms, &mask, is_one_way, self.tolerance), sides, is_ground: true }
        });
        self.known.insert(gid, footing);
        footing
    }
}

impl Baked {
    /// The layer's cells with each tile that collides as one of the material's does replaced by that. `first_gid` is
    /// that of `sheet`, the material's tileset.
    pub(crate) fn as_sketch(&self, layer: &Layer, material: &Material, (sheet, first_gid): (&Sheet, u32)) -> Grid {
        let forms = material.forms(sheet);
        let surveyor =
            Surveyor { baked: self, layer, forms: &forms, tolerance: SKETCH_TOLERANCE, known: HashMap::new() };
        let surveyor = std::cell::RefCell::new(surveyor);
        talus_document::mapped_cells(&layer.grid().cloned().unwrap_or_default(), |gid| {
            let form = surveyor.borrow_mut().footing(gid).form.map(|form| forms[form].gid);
            form.map_or(gid, |own| own.with_tile(first_gid + own.tile() - 1))
        })
    }
}

type Tally = BTreeMap<Gid, u32>;

/// Whether two tiles have about the same colour at each side.
fn has_same_rim(baked: &Baked, first: Gid, second: Gid) -> bool {
    let color_at = |gid: Gid, way: CellPos| {
        let source = gid.flip().source_pixel(Point::new(way.x + 1, way.y + 1), Size::new(3, 3));
        let found = baked.tiles.find(gid.tile());
        let pixels =
            found.map(|(sheet, id)| patch(sheet, id, CellPos::new(source.x - 1, source.y - 1))).unwrap_or_default();
        [0, 1, 2, 3]
            .map(|channel| pixels.iter().map(|pixel| usize::from(pixel[channel])).sum::<usize>() / pixels.len().max(1))
    };
    let mut sides = neighbours().filter(|way| way.x == 0 || way.y == 0);
    sides.all(|way| {
        color_at(first, way).iter().zip(color_at(second, way)).all(|(own, other)| own.abs_diff(other) <= RIM_TOLERANCE)
    })
}

impl ThemeDraft<'_> {
    /// The commoner tiles of a tally; of ground, only those that could stand in for the commonest.
    /// Weights are powers of two, since each weight takes a layer of the rule map.
    fn choices(&mut self, baked: &Baked, tally: &Tally, are_things: bool) -> Choices {
        let most = tally.values().copied().max().unwrap_or(1);
        let mut counted = Vec::from_iter(tally.iter().filter(|(_, count)| **count * RAREST >= most));
        counted.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        let mut choices = Choices::new();
        let commonest = counted.first().map_or(Gid::EMPTY, |(gid, _)| **gid);
        for (gid, count) in counted.into_iter().filter(|(gid, _)| are_things || has_same_rim(baked, **gid, commonest)) {
            if let Some((sheet, id)) = baked.tiles.find(gid.tile()) {
                choices.push((self.number(sheet, gid.with_tile(id + 1)), 1.0 / f64::from(1 << (most / count).ilog2())));
            }
        }
        choices
    }

    /// Makes a material's rules from the ground of `layer`, where it is `selected`, or everywhere if nothing is.
    /// What stands on that ground, in any layer that does not scroll apart, is scattered.
    pub fn learn(&mut self, material: &Material, baked: &Baked, layer: &Layer, selected: &Grid) -> Result<(), Error> {
        let forms = material.forms(&*self.sketch_sheet()?);
        let mut surveyor = Surveyor { baked, layer, forms: &forms, tolerance: SHAPE_TOLERANCE, known: HashMap::new() };
        let cells = layer.grid().cloned().unwrap_or_default();
        let inside = if baked.map.is_infinite { baked.paintable } else { baked.map.area };
        let still_layers = Vec::from_iter(
            baked.map.layers.iter().filter(|own| own.look.visible && !own.look.has_parallax()).filter_map(Layer::grid),
        );
        let mut blocks = BTreeMap::<Joins, Tally>::new();
        let (mut shapes, mut under) = (BTreeMap::<usize, Tally>::new(), BTreeMap::<usize, Tally>::new());
        let mut things = Tally::new();
        let mut tops = 0;
        for (cell, gid) in cells.iter().filter(|(cell, _)| selected.is_empty() || !selected.get(*cell).is_empty()) {
            let Footing { form: Some(form), sides, .. } = surveyor.footing(gid) else { continue };
            let mut near = |way: CellPos| {
                let source = crate::automap::Border::Overflow.source(inside, cell.moved(way.x, way.y));
                surveyor.footing(cells.get(source.unwrap_or(cell)))
            };
            let around = BTreeMap::from_iter(neighbours().map(|way| (way, near(way))));
            let case = Joins::of(|way| Condition::is(way, Test::Ground).accepts(gid, || around[&way].sides));
            let above = around[&CellPos::new(0, -1)];
            let is_a_cliff = |x: i32| {
                Condition::is(CellPos::new(-x, 0), Test::Ground).accepts(gid, || sides) && !case.has(CellPos::new(x, 0))
            };
            let tally = match above.form {
                // A shape at the edge of a cliff is drawn with that edge.
                _ if form > 0 && [-1, 1].into_iter().any(is_a_cliff) => continue,
                _ if form > 0 => shapes.entry(form).or_default(),
                Some(shape) if shape > 0 && above.sides != 0 => {
                    if ![(-1, 0), (1, 0), (0, 1)].iter().all(|(x, y)| case.has(CellPos::new(*x, *y))) {
                        continue;
                    }
                    under.entry(shape).or_default()
                }
                // The block under a shape that sketches lack is drawn for that shape alone.
                None if above.sides != 0 => continue,
                _ => blocks.entry(case).or_default(),
            };
            *tally.entry(gid).or_default() += 1;
            if form == 0 && !above.is_ground {
                tops += 1;
                // A part of something larger would be cut off.
                let stands_alone = |cells: &&&Grid| {
                    [(0, -2), (-1, -1), (1, -1)].iter().all(|(x, y)| cells.get(cell.moved(*x, *y)).is_empty())
                };
                for thing in still_layers.iter().filter(stands_alone).map(|cells| cells.get(cell.moved(0, -1))) {
                    let is_scenery = |(sheet, id): (&std::sync::Arc<Sheet>, u32)| {
                        sheet.own_shape(id).is_none() && sheet.rules_of(id).is_none_or(|own| own.role.is_none())
                    };
                    if baked.tiles.find(thing.tile()).is_some_and(is_scenery) {
                        *things.entry(thing).or_default() += 1;
                    }
                }
            }
        }
        if blocks.is_empty() {
            return Err(Error::new(
                &baked.path,
                format!("there are no solid blocks to learn from here in the layer \"{}\"", layer.name()),
            ));
        }

        let wardrobe = Wardrobe {
            blocks: blocks.iter().map(|(case, tally)| (*case, self.choices(baked, tally, false))).collect(),
            shapes: shapes.iter().map(|(form, tally)| (*form, self.choices(baked, tally, false))).collect(),
            under: under.iter().map(|(form, tally)| (*form, self.choices(baked, tally, false))).collect(),
        };
        self.wear(material, wardrobe, true)?;
        if !things.is_empty() {
            let chance = (f64::from(things.values().sum::<u32>()) / f64::from(tops)).min(1.0);
            let things =
                Vec::from_iter(self.choices(baked, &things, true).into_iter().map(|(gid, weight)| (vec![gid], weight)));
            self.rules.rules.retain(|rule| rule.name != format!("{} scatter", material.name));
            self.scatter_things(material, &things, Direction::Up, chance)?;
        }
        Ok(())
    }
}
