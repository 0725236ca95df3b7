//! Making a material's rules from tiles that the designer has picked.

use super::layouts::{Joins, Layout, neighbours};
use super::materials::{Form, Material};
use super::slope_art::{Edge, facing, picture_of, write_tileset};
use crate::automap::{Condition, Output, Put, Rule, RuleMap, SPECIAL_TILESET, Test};
use crate::collision::Silhouette;
use crate::{Mask, Project, Sheet, Solidity};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use talus_document::{Error, Node, relative_path};
use talus_sim::{CellPos, CellRect, Direction, Flip, Gid, Image, Size};

const ART: &str = "Art";
const DECORATION: &str = "Decoration";
const CENTRE: CellPos = CellPos::new(0, 0);
/// A tile serves for a shape if no more than one pixel in so many differs.
pub(super) const SHAPE_TOLERANCE: usize = 16;

/// Tiles of the theme to choose among, with their weights.
pub(super) type Choices = Vec<(Gid, f64)>;

/// The art that there is for one material. Shapes are known by their index among its forms.
#[derive(Default)]
pub(super) struct Wardrobe {
    pub(super) blocks: BTreeMap<Joins, Choices>,
    pub(super) shapes: BTreeMap<usize, Choices>,
    /// For the block under a shape.
    pub(super) under: BTreeMap<usize, Choices>,
}

/// A theme that is being changed.
pub struct ThemeDraft<'a> {
    pub rules: RuleMap,
    pub(crate) project: &'a mut Project,
}

/// A rule map without rules, for sketches that are painted with `tileset`.
pub(crate) fn blank_theme(path: &Path, tileset: &Sheet, cell: Size) -> Node {
    let sized = |node: Node| node.with("width", 16).with("height", 8);
    let mut map = Node::new("map").with("version", crate::project::FORMAT_VERSION).with("orientation", "orthogonal");
    map = sized(map)
        .with("tilewidth", cell.width)
        .with("tileheight", cell.height)
        .with("infinite", 0)
        .with("nextlayerid", 3);
    map.set_property("OverflowBorder", "bool", "true");
    map.set_property("ShowUndressed", "bool", "true");
    map.add(Node::new("tileset").with("firstgid", 1).with("source", relative_path(path, &tileset.key.file)));
    map.add(Node::new("tileset").with("firstgid", 1 + tileset.id_limit()).with("source", SPECIAL_TILESET));
    for (id, name) in [(1, "input_Sketch"), (2, "output_Art")] {
        let mut layer = sized(Node::new("layer").with("id", id).with("name", name));
        layer.cells_mut(Some(CellRect::new(0, 0, 16, 8)));
        map.add(layer);
    }
    map
}

fn flipped(choices: &Choices, flip: Flip) -> Choices {
    choices.iter().map(|(gid, weight)| (gid.flipped(flip), *weight)).collect()
}

/// The form that is nearest to a shape, if it is within one pixel in `tolerance`.
pub(super) fn nearest_form(forms: &[Form], mask: &Mask, is_one_way: bool, tolerance: usize) -> Option<usize> {
    let alike =
        forms.iter().enumerate().filter(|(_, form)| form.is_one_way == is_one_way && form.mask.size() == mask.size());
    let (difference, index) = alike.map(|(index, form)| (form.mask.difference(mask), index)).min()?;
    (difference * tolerance <= (mask.size().width * mask.size().height) as usize).then_some(index)
}

impl Wardrobe {
    /// The tiles that are drawn for a case, or else the nearest, which may be flipped.
    fn block(&self, wanted: Joins) -> Choices {
        let upside_down = Flip::VERTICAL.then(Flip::HORIZONTAL);
        let mut best: Option<(u32, Choices)> = None;
        for (flip, cost) in [(Flip::NONE, 0), (Flip::HORIZONTAL, 1), (Flip::VERTICAL, 15), (upside_down, 16)] {
            for (case, choices) in &self.blocks {
                let cost = cost + wanted.distance(case.flipped(flip));
                if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                    best = Some((cost, flipped(choices, flip)));
                }
            }
        }
        best.map(|(_, choices)| choices).unwrap_or_default()
    }

    /// Gives each shape that has no art that of its mirror image.
    fn mirror(&mut self, forms: &[Form]) {
        for (index, form) in forms.iter().enumerate() {
            let Some(other) =
                nearest_form(forms, &form.mask.flipped(Flip::HORIZONTAL), form.is_one_way, usize::MAX >> 32)
            else {
                continue;
            };
            for art in [&mut self.shapes, &mut self.under] {
                if let Some(choices) = art.get(&other).filter(|_| !art.contains_key(&index)) {
                    art.insert(index, flipped(choices, Flip::HORIZONTAL));
                }
            }
        }
    }
}

impl ThemeDraft<'_> {
    /// The tileset that the theme's sketches are painted with, which is its first.
    pub(super) fn sketch_sheet(&self) -> Result<Arc<Sheet>, Error> {
        self.rules
            .tiles
            .sheets()
            .next()
            .cloned()
            .ok_or_else(|| Error::new(&self.rules.path, "this rule map has no tileset"))
    }

    /// The theme's number for a tile whose gid counts from 1 in `sheet`.
    pub(super) fn number(&mut self, sheet: &Arc<Sheet>, gid: Gid) -> Gid {
        gid.with_tile(self.rules.number(sheet, gid.tile() - 1).tile())
    }

    fn block_of(&mut self, material: &Material) -> Result<Condition, Error> {
        let sheet = self.sketch_sheet()?;
        Ok(Condition::is(CENTRE, Test::tile(self.rules.number(&sheet, material.tiles[0]))))
    }

    fn rule(&mut self, name: &str, pattern: Vec<Condition>, choices: &Choices) -> Rule {
        let output = self.rules.output_named(ART);
        let outputs =
            choices.iter().map(|(gid, weight)| (Output::of([Put { output, at: CENTRE, gid: *gid }]), *weight));
        Rule::new(name, pattern, outputs.collect())
    }

    fn block_rules(&mut self, name: &str, block: &Condition, wardrobe: &Wardrobe) -> Vec<Rule> {
        let is_side = |way: &CellPos| way.x == 0 || way.y == 0;
        let mut by_sides = BTreeMap::<Joins, Vec<(Joins, Choices)>>::new();
        for case in Joins::cases() {
            let sides = Joins::of(|way| is_side(&way) && case.has(way));
            by_sides.entry(sides).or_default().push((case, wardrobe.block(case)));
        }
        let mut rules = Vec::new();
        for mut cases in by_sides.into_values() {
            // A tileset without inner corners needs no rules for them.
            let minds_corners = cases.iter().any(|(_, choices)| *choices != cases[0].1);
            cases.truncate(if minds_corners { cases.len() } else { 1 });
            for (case, choices) in cases {
                let counts = |way: &CellPos| {
                    is_side(way)
                        || (minds_corners && case.has(CellPos::new(way.x, 0)) && case.has(CellPos::new(0, way.y)))
                };
                let test = |way| {
                    if case.has(way) { Condition::is(way, Test::Ground) } else { Condition::is_not(way, Test::Ground) }
                };
                let pattern = std::iter::once(block.clone()).chain(neighbours().filter(counts).map(test));
                rules.push(self.rule(name, pattern.collect(), &choices));
            }
        }
        rules
    }

    fn picture(&self, choices: &Choices) -> Image {
        let cell = self.rules.cell;
        let commonest = choices.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Gid::EMPTY, |(gid, _)| *gid);
        match self.rules.tiles.find(commonest.tile()) {
            Some((sheet, id)) => picture_of(sheet, commonest.with_tile(id + 1), cell),
            None => Image::from_fn(cell, |_| [0; 4]),
        }
    }

    /// Draws the shapes that have no art into a tileset beside the theme.
    fn draw_missing(&mut self, material: &Material, forms: &[Form], wardrobe: &mut Wardrobe) -> Result<(), Error> {
        let fill = self.picture(&wardrobe.block(Joins::ALL));
        let edges = Direction::ALL.map(|way| {
            let case = Joins::of(|other| (other.x, other.y) != (way.step().x, way.step().y));
            Edge::new(way, self.picture(&wardrobe.block(case)), &fill)
        });
        let mut pictures = Vec::new();
        // Each with whether it is for the block under the shape, and the index of its picture.
        let mut drawn = Vec::new();
        for (index, form) in forms.iter().enumerate().skip(1).filter(|(index, _)| !wardrobe.shapes.contains_key(index))
        {
            let way = if form.is_one_way { Direction::Up } else { facing(&form.mask) };
            let edge = &edges[way as usize];
            drawn.push((index, false, pictures.len()));
            pictures.push((edge.along(&form.mask), Some(form.mask.clone())));
            if way == Direction::Up && !form.is_one_way {
                drawn.push((index, true, pictures.len()));
                pictures.push((edge.under(&form.mask), None));
            }
        }
        if pictures.is_empty() {
            return Ok(());
        }
        let folder = self.rules.path.parent().unwrap_or(&self.project.folder);
        let word = material.name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "-");
        let stem = format!(
            "{}-{word}-slopes",
            self.rules.path.file_stem().unwrap_or_default().to_string_lossy().replace('.', "-")
        );
        let path = write_tileset(folder, &stem, &pictures, self.rules.cell)?;
        let sheet = Sheet::of_file(&mut self.project.files, &self.project.schema, &path, None)?;
        for (index, is_under, id) in drawn {
            let art = if is_under { &mut wardrobe.under } else { &mut wardrobe.shapes };
            art.insert(index, vec![(self.rules.number(&sheet, id as u32), 1.0)]);
        }
        Ok(())
    }

    /// Replaces the material's rules for blocks and shapes. Its other rules stay, and draw over these.
    pub(super) fn wear(
        &mut self,
        material: &Material,
        mut wardrobe: Wardrobe,
        draws_slopes: bool,
    ) -> Result<(), Error> {
        let sheet = self.sketch_sheet()?;
        let forms = material.forms(&sheet);
        let block = self.block_of(material)?;
        wardrobe.mirror(&forms);
        if draws_slopes {
            self.draw_missing(material, &forms, &mut wardrobe)?;
        }
        let names = ["block", "shape", "block under a shape"].map(|kind| format!("{} {kind}", material.name));
        let mut rules = self.block_rules(&names[0], &block, &wardrobe);
        for (index, form) in forms.iter().enumerate().skip(1) {
            let tile = Test::tile(self.number(&sheet, form.gid));
            let nearest = wardrobe.shapes.iter().min_by_key(|(other, _)| {
                (forms[**other].is_one_way != form.is_one_way, forms[**other].mask.difference(&form.mask))
            });
            let choices =
                nearest.map_or_else(|| wardrobe.block(Joins::of(|way| way.y >= 0)), |(_, choices)| choices.clone());
            rules.push(self.rule(&names[1], vec![Condition::is(CENTRE, tile)], &choices));
            if let Some(choices) = wardrobe.under.get(&index) {
                let mut pattern = vec![block.clone(), Condition::is(CellPos::new(0, -1), tile)];
                pattern.extend([(-1, 0), (1, 0), (0, 1)].map(|(x, y)| Condition::is(CellPos::new(x, y), Test::Ground)));
                rules.push(self.rule(&names[2], pattern, choices));
            }
        }
        self.rules.rules.retain(|rule| !names.contains(&rule.name));
        self.rules.rules.splice(..0, rules);
        Ok(())
    }

    /// Dresses a material in a block of a tileset. Picked tiles that are no part of the layout serve for the shapes that they have.
    pub fn dress(
        &mut self,
        material: &Material,
        (sheet, picked): (&Arc<Sheet>, &[(CellPos, u32)]),
        layout: Layout,
        draws_slopes: bool,
    ) -> Result<(), Error> {
        let mut wardrobe = Wardrobe::default();
        let cases = layout.cases(sheet, picked);
        if cases.is_empty() {
            return Err(Error::new(&sheet.key.file, "the picked tiles are empty where this layout has its blocks"));
        }
        for (case, gid) in &cases {
            let gid = self.number(sheet, *gid);
            wardrobe.blocks.entry(*case).or_default().push((gid, 1.0));
        }
        let forms = material.forms(&*self.sketch_sheet()?);
        let is_spare = |id: u32| cases.iter().all(|(_, gid)| gid.tile() != id + 1);
        for (place, id) in picked.iter().filter(|(_, id)| is_spare(*id)) {
            let own = sheet.own_shape(*id).map(|shape| shape.heightmaps.to_mask());
            let Some(mask) =
                own.or_else(|| sheet.picture(*id).and_then(|(image, source)| Silhouette::mask(&image, source)))
            else {
                continue;
            };
            let is_one_way = sheet.solidity(*id) == Solidity::OneWay || sheet.silhouette(*id) == Silhouette::Ledge;
            let tolerance = if is_one_way { SHAPE_TOLERANCE / 4 } else { SHAPE_TOLERANCE };
            let found = nearest_form(&forms, &mask.resized(self.rules.cell), is_one_way, tolerance);
            let Some(form) = found.filter(|form| *form > 0 && !wardrobe.shapes.contains_key(form)) else { continue };
            wardrobe.shapes.insert(form, vec![(self.rules.number(sheet, *id), 1.0)]);
            let below = picked.iter().find(|(other, id)| {
                *other == place.moved(0, 1) && is_spare(*id) && sheet.silhouette(*id) == Silhouette::Block
            });
            if let Some((_, id)) = below.filter(|_| !is_one_way) {
                wardrobe.under.insert(form, vec![(self.rules.number(sheet, *id), 1.0)]);
            }
        }
        self.wear(material, wardrobe, draws_slopes)
    }

    /// Adds a rule that puts one of these tiles in blocks with at least `depth` cells of ground on every side.
    pub fn fill_deep(
        &mut self,
        material: &Material,
        (sheet, picked): (&Arc<Sheet>, &[(CellPos, u32)]),
        depth: i32,
    ) -> Result<(), Error> {
        let mut pattern = vec![self.block_of(material)?];
        for distance in 1..=depth {
            pattern.extend(
                neighbours().map(|way| Condition::is(CellPos::new(way.x * distance, way.y * distance), Test::Ground)),
            );
        }
        let choices = picked.iter().map(|(_, id)| (self.rules.number(sheet, *id), 1.0)).collect();
        let rule = self.rule(&format!("{} deep inside", material.name), pattern, &choices);
        self.rules.rules.push(rule);
        Ok(())
    }

    /// Adds a rule that stands one of `things` on blocks, or hangs it from them. Each is a column of tiles, from the block outward.
    pub(super) fn scatter_things(
        &mut self,
        material: &Material,
        things: &[(Vec<Gid>, f64)],
        way: Direction,
        chance: f64,
    ) -> Result<(), Error> {
        let at = |distance: usize| CellPos::new(0, way.step().y * (distance as i32 + 1));
        let tallest = things.iter().map(|(column, _)| column.len()).max().unwrap_or(1);
        let mut pattern = vec![self.block_of(material)?];
        pattern.extend((0..tallest).map(|distance| Condition::is(at(distance), Test::Empty)));
        self.rules.output_named(ART);
        let output = self.rules.output_named(DECORATION);
        let puts = |column: &[Gid]| {
            Output::of(column.iter().enumerate().map(|(distance, gid)| Put { output, at: at(distance), gid: *gid }))
        };
        let name = format!("{} {}", material.name, if way == Direction::Up { "scatter" } else { "hanging" });
        let mut rule =
            Rule::new(&name, pattern, things.iter().map(|(column, weight)| (puts(column), *weight)).collect());
        rule.options.chance = chance;
        self.rules.rules.push(rule);
        Ok(())
    }

    /// Each column of the picked tiles is one thing to scatter.
    pub fn scatter(
        &mut self,
        material: &Material,
        (sheet, picked): (&Arc<Sheet>, &[(CellPos, u32)]),
        way: Direction,
    ) -> Result<(), Error> {
        let mut picked = Vec::from_iter(picked.iter().filter(|(_, id)| {
            sheet.picture(*id).is_some_and(|(image, source)| source.positions().any(|at| image.pixel(at)[3] > 0))
        }));
        picked.sort_by_key(|(place, _)| (place.x, place.y * way.step().y));
        let mut things = Vec::new();
        for column in picked.chunk_by(|(a, _), (b, _)| a.x == b.x) {
            things.push((column.iter().map(|(_, id)| self.rules.number(sheet, *id)).collect(), 1.0));
        }
        self.scatter_things(material, &things, way, 0.3)
    }

    /// Adds a rule that puts one of these tiles on every block of the material, to be narrowed down in the rule editor.
    pub fn add_plain(
        &mut self,
        material: &Material,
        (sheet, picked): (&Arc<Sheet>, &[(CellPos, u32)]),
    ) -> Result<(), Error> {
        let choices = picked.iter().map(|(_, id)| (self.rules.number(sheet, *id), 1.0)).collect();
        let pattern = vec![self.block_of(material)?];
        let rule = self.rule("New rule", pattern, &choices);
        self.rules.rules.push(rule);
        Ok(())
    }
}
