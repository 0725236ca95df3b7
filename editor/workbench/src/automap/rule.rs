//! Rules as plain data. Every place in a rule is counted from its centre, which is the middle of its input.

use super::{MapOptions, RuleOptions};
use crate::{Mask, Problem, Sheet, Tiles};
use std::path::PathBuf;
use std::sync::Arc;
use talus_document::Node;
use talus_sim::{CellPos, CellRect, Gid, Point, Size};

/// The value of [`solid_sides`] for a full block.
pub(crate) const WHOLLY_SOLID: u16 = 0x1ff;

#[derive(Clone)]
pub struct RuleMap {
    pub path: PathBuf,
    pub(crate) root: Arc<Node>,
    pub(crate) cell: Size,
    /// The tile numbers in its rules are numbers of these.
    pub tiles: Tiles,
    pub options: MapOptions,
    /// The options of a rule that has none of its own.
    pub(crate) defaults: RuleOptions,
    /// The names of the layers that it reads.
    pub inputs: Vec<String>,
    /// The layers that it writes, the lowest first.
    pub outputs: Vec<OutputLayer>,
    /// A later rule draws over an earlier one.
    pub rules: Vec<Rule>,
    /// Whether writing it anew from its rules would lose nothing.
    pub is_plain: bool,
    /// About rules that can never do anything.
    pub warnings: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OutputLayer {
    pub name: String,
    pub has_objects: bool,
    /// They are copied to the layer that is written.
    pub properties: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub name: String,
    /// The cells of its input, whether or not they are tested.
    pub region: Vec<CellPos>,
    /// It matches where every condition of any one of these holds.
    pub patterns: Vec<Vec<Condition>>,
    pub always: Output,
    /// One of these is put down too, chosen by their weights.
    pub choices: Vec<(Output, f64)>,
    pub options: RuleOptions,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Condition {
    /// An index into the rule map's inputs.
    pub input: usize,
    pub at: CellPos,
    /// The cell must pass one of these, if there are any.
    pub any: Vec<Test>,
    pub none: Vec<Test>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Test {
    Empty,
    /// `ignored` has the bits of the flips that do not matter.
    Tile {
        gid: Gid,
        ignored: u32,
    },
    /// A tile that is solid where it faces the rule's centre.
    Ground,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Output {
    pub tiles: Vec<Put>,
    /// Each with the index of its layer, and placed from the corner of the centre cell.
    pub objects: Vec<(usize, Node)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Put {
    /// An index into the rule map's outputs.
    pub output: usize,
    pub at: CellPos,
    /// An empty one erases.
    pub gid: Gid,
}

fn side_bit(x: i32, y: i32) -> u16 {
    1 << ((y + 1) * 3 + x + 1)
}

/// A bit for each side and each corner of a shape that a neighbour would join, and one for the shape itself.
pub(crate) fn solid_sides(mask: &Mask) -> u16 {
    let Size { width, height } = mask.size();
    let span = |way: i32, length: i32| match way {
        -1 => 0..1,
        0 => 0..length,
        _ => length - 1..length,
    };
    let mut sides = side_bit(0, 0);
    for way in CellRect::new(-1, -1, 3, 3).positions() {
        let (columns, rows) = (span(way.x, width), span(way.y, height));
        let pixels = columns.clone().flat_map(|x| rows.clone().map(move |y| Point::new(x, y)));
        if 2 * pixels.filter(|pixel| mask.get(*pixel)).count() > columns.len() * rows.len() {
            sides |= side_bit(way.x, way.y);
        }
    }
    sides
}

impl Test {
    pub fn tile(gid: Gid) -> Self {
        Self::Tile { gid, ignored: 0 }
    }
}

impl Condition {
    pub fn is(at: CellPos, test: Test) -> Self {
        Self { at, any: vec![test], ..Self::default() }
    }

    pub fn is_not(at: CellPos, test: Test) -> Self {
        Self { at, none: vec![test], ..Self::default() }
    }

    /// `sides` gives the cell's [`solid_sides`].
    #[inline]
    pub(crate) fn accepts(&self, cell: Gid, sides: impl Fn() -> u16) -> bool {
        let passes = |test: &Test| match *test {
            Test::Empty => cell.is_empty(),
            Test::Tile { gid, ignored } => (cell.0 ^ gid.0) & !ignored == 0,
            Test::Ground => {
                let touches = self.at.x.abs() <= 1 && self.at.y.abs() <= 1;
                sides() & if touches { side_bit(-self.at.x, -self.at.y) } else { side_bit(0, 0) } != 0
            }
        };
        (self.any.is_empty() || self.any.iter().any(passes)) && !self.none.iter().any(passes)
    }
}

impl Output {
    pub fn of(tiles: impl IntoIterator<Item = Put>) -> Self {
        Self { tiles: tiles.into_iter().collect(), objects: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty() && self.objects.is_empty()
    }
}

pub(crate) fn bounds_of(cells: impl IntoIterator<Item = CellPos>) -> CellRect {
    let mut bounds = CellRect::default();
    for cell in cells {
        bounds = bounds.union(CellRect::spanning(cell, cell));
    }
    bounds
}

impl Rule {
    /// A rule with one pattern, whose input is the smallest square around its centre that holds that.
    pub fn new(name: &str, pattern: Vec<Condition>, outputs: Vec<(Output, f64)>) -> Self {
        let mut rule = Self {
            name: name.into(),
            region: Vec::new(),
            patterns: vec![pattern],
            always: Output::default(),
            choices: Vec::new(),
            options: RuleOptions::default(),
        };
        rule.fit_region();
        rule.set_outputs(outputs);
        rule
    }

    fn fit_region(&mut self) {
        let radius = self.patterns.iter().flatten().map(|own| own.at.x.abs().max(own.at.y.abs())).max().unwrap_or(0);
        self.region = CellRect::new(0, 0, 1, 1).grown(radius).positions().collect();
    }

    /// It then puts down one of these, by their weights.
    pub fn set_outputs(&mut self, outputs: Vec<(Output, f64)>) {
        (self.always, self.choices) = match &outputs[..] {
            [(only, _)] => (only.clone(), Vec::new()),
            _ => (Output::default(), outputs),
        };
    }

    /// Makes a cell of its first pattern ask for `test`; for anything else if it does so already; and for nothing after that.
    pub fn cycle(&mut self, at: CellPos, test: Option<Test>) {
        let corner = self.input_area().corner();
        let Some(pattern) = self.patterns.first_mut() else { return };
        let old = pattern.iter().position(|own| own.at == at).map(|index| pattern.remove(index));
        match test {
            Some(test) if old == Some(Condition::is(at, test)) => pattern.push(Condition::is_not(at, test)),
            Some(test) if old != Some(Condition::is_not(at, test)) => pattern.push(Condition::is(at, test)),
            _ => {}
        }
        self.fit_region();
        // The modulo counts from the input's corner, which may have moved.
        let moved = [corner.x - self.input_area().x, corner.y - self.input_area().y];
        for (axis, modulo) in self.options.modulo.into_iter().enumerate().filter(|(_, modulo)| *modulo > 1) {
            self.options.offset[axis] = (self.options.offset[axis] + moved[axis]).rem_euclid(2 * modulo);
        }
    }

    pub fn input_area(&self) -> CellRect {
        bounds_of(self.region.iter().copied())
    }

    pub fn outputs(&self) -> impl Iterator<Item = &Output> {
        std::iter::once(&self.always).chain(self.choices.iter().map(|(output, _)| output))
    }

    pub(crate) fn outputs_mut(&mut self) -> impl Iterator<Item = &mut Output> {
        std::iter::once(&mut self.always).chain(self.choices.iter_mut().map(|(output, _)| output))
    }

    /// Every tile that it may put down.
    pub fn puts(&self) -> impl Iterator<Item = &Put> {
        self.outputs().flat_map(|output| &output.tiles)
    }

    pub fn puts_mut(&mut self) -> impl Iterator<Item = &mut Put> {
        self.outputs_mut().flat_map(|output| &mut output.tiles)
    }

    pub fn output_area(&self) -> CellRect {
        bounds_of(self.puts().map(|put| put.at))
    }

    /// Changes each tile that it tests for.
    pub(crate) fn change_tested_tiles(&mut self, mut change: impl FnMut(Gid) -> Gid) {
        for condition in self.patterns.iter_mut().flatten() {
            for test in condition.any.iter_mut().chain(&mut condition.none) {
                if let Test::Tile { gid, .. } = test {
                    *gid = change(*gid);
                }
            }
        }
    }
}

impl RuleMap {
    /// The number of a tile here. Its tileset is added if need be.
    pub fn number(&mut self, sheet: &Arc<Sheet>, id: u32) -> Gid {
        self.tiles.number(sheet, id, (&self.path, &self.root))
    }

    /// The index of the output layer of this name, which is added on top if need be.
    pub fn output_named(&mut self, name: &str) -> usize {
        self.outputs.iter().position(|own| own.name == name).unwrap_or_else(|| {
            self.outputs.push(OutputLayer { name: name.into(), has_objects: false, properties: Vec::new() });
            self.outputs.len() - 1
        })
    }
}
