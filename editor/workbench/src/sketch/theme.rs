//! A *theme* is the rules of a sketch. This makes one ready for a map, and remembers it.

use super::Sketch;
use super::shapes::{Seen, Shapes};
use crate::automap::{Border, Fitting, OutputLayer, RuleMap, Variant};
use crate::{Project, Tiles};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use talus_document::{Error, Map, Node};
use talus_sim::{CellPos, CellRect, Gid};

/// So many pairs of a theme and a map's tilesets are remembered.
const MOST_REMEMBERED: usize = 16;

/// One rule map of a theme.
pub(super) struct Part {
    pub(super) rules: Arc<RuleMap>,
    pub(super) variants: Vec<Variant>,
    /// What each of those sees past the map's edge, if it says so itself.
    pub(super) outside: Vec<Option<Seen>>,
    /// For each of its outputs, the index among the theme's.
    pub(super) outputs: Vec<usize>,
}

pub(crate) struct Theme {
    pub(crate) maps: Vec<Arc<RuleMap>>,
    /// One for each of those.
    pub(super) parts: Vec<Part>,
    pub(super) outputs: Vec<OutputLayer>,
    /// The files whose change can change any cell's art.
    pub(super) files: Vec<PathBuf>,
    pub(super) fitting: Fitting,
    pub(super) shapes: Mutex<Shapes>,
    /// How far from its centre a rule looks, and how far its centre can be from a cell that it has a say in.
    pub(super) sight: i32,
    pub(super) sway: i32,
    map: PathBuf,
    tiles: Tiles,
}

/// The rule that has made a cell of one output.
pub struct Maker {
    pub output: String,
    pub rules: Arc<RuleMap>,
    pub index: usize,
}

fn radius_of(area: CellRect) -> i32 {
    [area.x, area.y, area.right() - 1, area.bottom() - 1].map(i32::abs).into_iter().max().unwrap_or(0)
}

impl Theme {
    fn new(
        maps: &[Arc<RuleMap>],
        files: Vec<PathBuf>,
        (path, root): (&Path, &Node),
        tiles: &Tiles,
    ) -> Result<Self, Error> {
        let mut theme = Self {
            maps: maps.into(),
            parts: Vec::new(),
            outputs: Vec::new(),
            files,
            fitting: Fitting::new(tiles),
            shapes: Mutex::default(),
            sight: 0,
            sway: 0,
            map: path.into(),
            tiles: tiles.clone(),
        };
        for rules in maps {
            if rules.inputs.len() > 1 || rules.outputs.iter().any(|output| output.has_objects) {
                let cause = "a sketch's rules can read only one layer, the sketch, and can put down only tiles";
                return Err(Error::new(&rules.path, cause));
            }
            let variants = theme.fitting.fit(rules, root, path).map_err(|fault| fault.in_file(path))?;
            theme.add(rules, variants);
        }
        Ok(theme)
    }

    fn add(&mut self, rules: &Arc<RuleMap>, variants: Vec<Variant>) {
        let mut part = Part { rules: rules.clone(), variants, outside: Vec::new(), outputs: Vec::new() };
        for output in &rules.outputs {
            let index = self.outputs.iter().position(|own| own.name == output.name).unwrap_or(self.outputs.len());
            if index == self.outputs.len() {
                self.outputs.push(output.clone());
            }
            part.outputs.push(index);
        }
        let tiles = &self.fitting.tiles;
        let shapes = self.shapes.get_mut().unwrap_or_else(PoisonError::into_inner);
        let sketch_sheet = rules.tiles.sheets().next();
        self.files.extend(sketch_sheet.map(|sheet| sheet.key.file.clone()));
        let first_gid =
            sketch_sheet.and_then(|sheet| tiles.index_of(sheet)).map_or(1, |index| tiles.0[index].first_gid);
        for variant in &mut part.variants {
            let rule = &mut variant.rule;
            rule.change_tested_tiles(|gid| shapes.see(tiles, gid).gid);
            let outside = u32::try_from(rule.options.outside).ok();
            part.outside.push(
                outside.map(|id| if id == 0 { Seen::default() } else { shapes.see(tiles, Gid(first_gid + id - 1)) }),
            );
            self.sight = self.sight.max(radius_of(variant.input_area));
            let spread = if rule.options.avoids_overlap { 3 } else { 1 };
            self.sway = self.sway.max(spread * radius_of(rule.output_area().union(CellRect::new(0, 0, 1, 1))));
        }
        self.parts.push(part);
    }

    /// How far from a cell of the sketch the art can depend on it.
    pub(super) fn reach(&self) -> i32 {
        self.sight + self.sway
    }

    pub(super) fn wraps(&self) -> bool {
        self.parts.iter().any(|part| part.rules.options.border == Border::Wrap)
    }

    /// Whether there can be art far from any cell of the sketch.
    pub(super) fn dresses_the_void(&self) -> bool {
        let sees_ground_outside = |part: &Part| part.outside.iter().flatten().any(|seen| !seen.gid.is_empty());
        self.parts.iter().any(|part| part.variants.iter().any(matches_the_void) || sees_ground_outside(part))
    }

    fn is_for(&self, maps: &[Arc<RuleMap>], path: &Path, tiles: &Tiles) -> bool {
        self.map == path
            && self.tiles.is_same(tiles)
            && self.maps.iter().map(Arc::as_ptr).eq(maps.iter().map(Arc::as_ptr))
    }
}

pub(super) fn matches_the_void(variant: &Variant) -> bool {
    variant.rule.patterns.iter().any(|pattern| pattern.iter().all(|condition| condition.accepts(Gid::EMPTY, || 0)))
}

impl Project {
    /// The rule maps of a sketch of `map`. There are none if it has no theme.
    pub fn rules_of_sketch(&mut self, map: &Path, sketch: &Sketch) -> Result<crate::automap::RuleList, Error> {
        let Some(named) = &sketch.rules else { return Ok(Default::default()) };
        let path = self.files.find(map, named, &mut Vec::new());
        self.rule_list(&path, map)
    }

    pub(super) fn theme(
        &mut self,
        (path, root): (&Path, &Node),
        tiles: &Tiles,
        sketch: &Sketch,
    ) -> Result<Arc<Theme>, Error> {
        let list = self.rules_of_sketch(path, sketch)?;
        let known = self.themes.iter().position(|theme| theme.is_for(&list.maps, path, tiles));
        let theme = match known {
            Some(index) => self.themes.remove(index),
            None => Arc::new(Theme::new(&list.maps, list.files, (path, root), tiles)?),
        };
        self.themes.insert(0, theme.clone());
        self.themes.truncate(MOST_REMEMBERED);
        Ok(theme)
    }

    /// The theme of a sketch of a baked map, ready to be asked about cells.
    pub(crate) fn theme_in(&mut self, baked: &crate::Baked, sketch: &Sketch) -> Result<Arc<Theme>, Error> {
        self.theme((&baked.path, &baked.map.node), &baked.tiles, sketch)
    }
}

impl Theme {
    /// The rules that make the art of a cell, the topmost first.
    pub(crate) fn makers_of(&self, map: &Map, sketch: &Sketch, cell: CellPos) -> Vec<Maker> {
        if !map.paintable().contains(cell) {
            return Vec::new();
        }
        let block = self.dress(map, sketch, CellRect::spanning(cell, cell));
        let mut makers = Vec::new();
        for (output, art) in self.outputs.iter().zip(block).rev() {
            if let Some((part, variant)) = art[0].maker {
                let part = &self.parts[usize::from(part)];
                makers.push(Maker {
                    output: output.name.clone(),
                    rules: part.rules.clone(),
                    index: part.variants[variant as usize].index,
                });
            }
        }
        makers
    }
}
