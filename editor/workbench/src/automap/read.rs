//! Finding the rules in a rule map, as Tiled's manual describes them.

use super::options::{flag, number};
use super::rule::bounds_of;
use super::{Condition, MapOptions, Output, OutputLayer, Put, Rule, RuleMap, RuleOptions, Special, Test};
use crate::{Problem, Tiles};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use talus_document::{Fault, Layer, LayerKind, Map, Node, Object, ObjectShape, format_number};
use talus_sim::{CellPos, CellRect, Gid, Grid, Point, Rect, Size};

pub(super) const OPTIONS_LAYER: &str = "rule_options";
pub(super) const WEIGHT: &str = "Probability";
/// A rule is tried at each cell of a map, so a huge one would take for ever.
const LARGEST_RULE: i32 = 256;
const IGNORED_FLIPS: [(&str, u32); 4] = [
    ("IgnoreHorizontalFlip", 1 << 31),
    ("IgnoreVerticalFlip", 1 << 30),
    ("IgnoreDiagonalFlip", 1 << 29),
    ("IgnoreHexRotate120", 1 << 28),
];

struct InputLayer<'a> {
    cells: &'a Grid,
    target: usize,
    is_negated: bool,
    /// Whether its empty cells test for emptiness.
    is_strict: bool,
    ignored: u32,
}

/// The output layers of one index.
struct OutputSet<'a> {
    index: &'a str,
    weight: f64,
    tile_layers: Vec<(usize, &'a Grid)>,
    objects: Vec<(usize, Object)>,
}

struct Reader<'a> {
    map: &'a Map,
    tiles: &'a Tiles,
    inputs: Vec<String>,
    outputs: Vec<OutputLayer>,
    input_sets: BTreeMap<&'a str, Vec<InputLayer<'a>>>,
    output_sets: Vec<OutputSet<'a>>,
    /// The cells of the input and the output regions, where layers from before Tiled 1.9 mark those.
    marked: [Option<BTreeSet<CellPos>>; 2],
    option_areas: Vec<(CellRect, Object)>,
}

fn without_prefix<'a>(name: &'a str, prefix: &str) -> Option<&'a str> {
    name.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}

/// Whether rules are stored in a layer of this name.
pub(super) fn holds_rules(name: &str) -> bool {
    ["input", "output", OPTIONS_LAYER].iter().any(|prefix| without_prefix(name, prefix).is_some())
}

fn objects_of(layer: &Layer) -> Result<Vec<Object>, Fault> {
    layer.node.children_named("object").map(Object::read).collect()
}

/// The cells that an object counts as being in. Neither its rotation nor a polygon's points count.
pub(super) fn cells_of(object: &Object, cell: Size) -> CellRect {
    let [x, mut y] = object.position;
    let [width, height] = object.size;
    if matches!(object.shape, ObjectShape::Tile(_)) {
        y -= height;
    }
    let corner = Point::new(x.floor() as i32, y.floor() as i32);
    let size = Size::new((x + width).ceil() as i32 - corner.x, (y + height).ceil() as i32 - corner.y);
    cell.cells_under(Rect::at(corner, Size::new(size.width.max(1), size.height.max(1))))
}

/// The groups of cells that touch at a side or a corner, from the top and then from the left.
fn regions_of(mut cells: BTreeSet<CellPos>) -> Vec<BTreeSet<CellPos>> {
    let mut regions = Vec::new();
    while let Some(first) = cells.pop_first() {
        let mut region = BTreeSet::new();
        let mut pending = vec![first];
        while let Some(cell) = pending.pop() {
            region.insert(cell);
            pending.extend(CellRect::spanning(cell, cell).grown(1).positions().filter(|near| cells.remove(near)));
        }
        regions.push(region);
    }
    regions.sort_by_cached_key(|region| {
        let bounds = bounds_of(region.iter().copied());
        (bounds.y, bounds.x)
    });
    regions
}

impl<'a> Reader<'a> {
    fn is_legacy(&self) -> bool {
        self.marked.iter().any(Option::is_some)
    }

    fn take_layer(&mut self, layer: &'a Layer) -> Result<(), Fault> {
        let name = layer.name();
        let misnamed = |form: &str| layer.node.fault(format!("the layer \"{name}\" must be {form}"));
        if name.eq_ignore_ascii_case(OPTIONS_LAYER) {
            for object in objects_of(layer)? {
                if object.shape == ObjectShape::Rectangle {
                    self.option_areas.push((cells_of(&object, self.map.cell), object));
                }
            }
        } else if let Some(rest) = without_prefix(name, "regions") {
            let cells = layer.grid().ok_or_else(|| misnamed("a tile layer"))?;
            for (marked, other) in self.marked.iter_mut().zip(["_output", "_input"]) {
                if without_prefix(rest, other).is_none() {
                    marked.get_or_insert_default().extend(cells.iter().map(|(cell, _)| cell));
                }
            }
        } else if let Some(rest) = without_prefix(name, "input") {
            let (index, target) = rest.split_once('_').ok_or_else(|| misnamed("named like input_Ground"))?;
            self.take_input(layer, layer.grid().ok_or_else(|| misnamed("a tile layer"))?, index, target)?;
        } else if let Some(rest) = without_prefix(name, "output") {
            let (index, target) = rest.split_once('_').ok_or_else(|| misnamed("named like output_Ground"))?;
            if matches!(layer.kind, LayerKind::Image { .. }) {
                return Err(misnamed("a tile layer or an object layer"));
            }
            self.take_output(layer, index, target)?;
        }
        Ok(())
    }

    fn take_input(&mut self, layer: &Layer, cells: &'a Grid, index: &'a str, name: &str) -> Result<(), Fault> {
        let target = self.inputs.iter().position(|own| own == name).unwrap_or(self.inputs.len());
        if target == self.inputs.len() {
            self.inputs.push(name.into());
        }
        let mut ignored = 0;
        for (property, bit) in IGNORED_FLIPS {
            if flag(&layer.node, property)? == Some(true) {
                ignored |= bit;
            }
        }
        let is_strict = flag(&layer.node, "AutoEmpty")?.or(flag(&layer.node, "StrictEmpty")?) == Some(true);
        let negated = without_prefix(index, "not");
        let input = InputLayer { cells, target, is_negated: negated.is_some(), is_strict, ignored };
        self.input_sets.entry(negated.unwrap_or(index)).or_default().push(input);
        Ok(())
    }

    fn take_output(&mut self, layer: &'a Layer, index: &'a str, name: &str) -> Result<(), Fault> {
        let has_objects = layer.grid().is_none();
        let known = self.outputs.iter().position(|own| own.name == name && own.has_objects == has_objects);
        let target = known.unwrap_or(self.outputs.len());
        if known.is_none() {
            self.outputs.push(OutputLayer { name: name.into(), has_objects, properties: Vec::new() });
        }
        let copied = layer.node.properties().filter(|own| !own.name().eq_ignore_ascii_case(WEIGHT));
        self.outputs[target].properties.extend(copied.map(|property| property.0.clone()));

        let place = self.output_sets.iter().position(|set| set.index == index).unwrap_or(self.output_sets.len());
        if place == self.output_sets.len() {
            self.output_sets.push(OutputSet { index, weight: 1.0, tile_layers: Vec::new(), objects: Vec::new() });
        }
        let set = &mut self.output_sets[place];
        set.weight = number(&layer.node, WEIGHT, 0.0, 1e9)?.unwrap_or(set.weight);
        set.tile_layers.extend(layer.grid().map(|cells| (target, cells)));
        set.objects.extend(objects_of(layer)?.into_iter().map(|object| (target, object)));
        Ok(())
    }

    /// The cells of all inputs, and those of all outputs.
    fn used_cells(&self) -> Result<[BTreeSet<CellPos>; 2], Fault> {
        let inputs = self.input_sets.values().flatten().flat_map(|layer| layer.cells.iter()).map(|(cell, _)| cell);
        let tile_layers = self.output_sets.iter().flat_map(|set| &set.tile_layers);
        let mut outputs: BTreeSet<_> = tile_layers.flat_map(|(_, cells)| cells.iter()).map(|(cell, _)| cell).collect();
        for (_, object) in self.output_sets.iter().flat_map(|set| &set.objects) {
            let area = cells_of(object, self.map.cell);
            if area.width.max(area.height) > LARGEST_RULE {
                return Err(object.node.fault("this object is too large for a rule; the limit is 256 cells a side"));
            }
            outputs.extend(area.positions());
        }
        let [marked_inputs, marked_outputs] = self.marked.clone();
        Ok([marked_inputs.unwrap_or_else(|| inputs.collect()), marked_outputs.unwrap_or(outputs)])
    }

    /// What the layers that read one target say about `cell`. `used` is all that they test for in this rule.
    fn condition(&self, layers: &[&InputLayer], cell: CellPos, used: &[Test]) -> Condition {
        let mut any = Vec::new();
        let mut none = Vec::new();
        let mut is_negated = false;
        for layer in layers {
            let (wanted, unwanted) = if layer.is_negated { (&mut none, &mut any) } else { (&mut any, &mut none) };
            let gid = layer.cells.get(cell);
            match Special::of(self.tiles, gid) {
                None if gid.is_empty() => wanted.extend(layer.is_strict.then_some(Test::Empty)),
                None => wanted.push(Test::Tile { gid, ignored: layer.ignored }),
                Some(Special::Empty) => wanted.push(Test::Empty),
                Some(Special::Ground) => wanted.push(Test::Ground),
                Some(Special::NonEmpty) => unwanted.push(Test::Empty),
                Some(Special::Other) => unwanted.extend(used),
                Some(Special::Negate) => is_negated = true,
                Some(Special::Ignore) => {}
            }
        }
        if self.is_legacy() && any.is_empty() && layers.iter().all(|layer| !layer.is_negated) {
            none.extend(used);
            none.push(Test::Empty);
        }
        if is_negated {
            std::mem::swap(&mut any, &mut none);
        }
        Condition { input: layers[0].target, at: cell, any, none }
    }

    /// `None` if these layers have nothing in the rule.
    fn pattern(&self, layers: &[InputLayer], region: &[CellPos], centre: CellPos) -> Option<Vec<Condition>> {
        let takes_part =
            |layer: &InputLayer| layer.is_strict || region.iter().any(|cell| !layer.cells.get(*cell).is_empty());
        if !self.is_legacy() && !layers.iter().any(takes_part) {
            return None;
        }
        let mut pattern = Vec::new();
        for target in BTreeSet::from_iter(layers.iter().map(|layer| layer.target)) {
            let layers = Vec::from_iter(layers.iter().filter(|layer| layer.target == target));
            let mut used = BTreeSet::new();
            for layer in layers.iter().filter(|layer| !layer.is_negated) {
                for gid in region.iter().map(|cell| layer.cells.get(*cell)).filter(|gid| !gid.is_empty()) {
                    match Special::of(self.tiles, gid) {
                        None => used.insert(Test::Tile { gid, ignored: layer.ignored }),
                        Some(Special::Empty) => used.insert(Test::Empty),
                        Some(_) => continue,
                    };
                }
            }
            let used = Vec::from_iter(used);
            for cell in region {
                let condition = self.condition(&layers, *cell, &used);
                if !condition.any.is_empty() || !condition.none.is_empty() {
                    pattern.push(Condition { at: cell.moved(-centre.x, -centre.y), ..condition });
                }
            }
        }
        Some(pattern)
    }

    /// `None` if these layers have nothing in the rule, not even a tile that is ignored.
    fn output(&self, set: &OutputSet, region: &BTreeSet<CellPos>, centre: CellPos) -> Option<Output> {
        let mut output = Output::default();
        let mut takes_part = self.is_legacy();
        for (target, cells) in &set.tile_layers {
            for (cell, gid) in region.iter().map(|cell| (cell, cells.get(*cell))).filter(|(_, gid)| !gid.is_empty()) {
                takes_part = true;
                let gid = match Special::of(self.tiles, gid) {
                    None => gid,
                    Some(Special::Empty) => Gid::EMPTY,
                    Some(_) => continue,
                };
                output.tiles.push(Put { output: *target, at: cell.moved(-centre.x, -centre.y), gid });
            }
        }
        let corner = self.map.cell.corner_of(centre);
        for (target, object) in &set.objects {
            if cells_of(object, self.map.cell).positions().any(|cell| region.contains(&cell)) {
                let x = format_number(object.position[0] - f64::from(corner.x));
                let y = format_number(object.position[1] - f64::from(corner.y));
                output.objects.push((*target, Node::clone(&object.node).with("x", x).with("y", y)));
            }
        }
        (takes_part || !output.is_empty()).then_some(output)
    }

    fn rule(&self, input: &[CellPos], output: &BTreeSet<CellPos>, defaults: &RuleOptions) -> Result<Rule, Fault> {
        let area = bounds_of(input.iter().copied());
        let centre = area.corner().moved((area.width - 1) / 2, (area.height - 1) / 2);
        let mut rule = Rule {
            name: String::new(),
            region: input.iter().map(|cell| cell.moved(-centre.x, -centre.y)).collect(),
            patterns: self.input_sets.values().filter_map(|layers| self.pattern(layers, input, centre)).collect(),
            always: Output::default(),
            choices: Vec::new(),
            options: defaults.clone(),
        };
        for set in &self.output_sets {
            match self.output(set, output, centre) {
                Some(output) if set.index.is_empty() && !self.is_legacy() => rule.always = output,
                Some(output) => rule.choices.push((output, set.weight)),
                None => {}
            }
        }
        let whole = area.union(bounds_of(output.iter().copied()));
        for (_, object) in self.option_areas.iter().filter(|(own, _)| own.holds(whole)) {
            rule.options.read(&object.node)?;
            rule.name = object.name().into();
        }
        Ok(rule)
    }

    fn is_plain(&self) -> bool {
        let has_flip_options = self.input_sets.values().flatten().any(|layer| layer.ignored != 0);
        let has_objects = self.outputs.iter().any(|output| output.has_objects);
        !self.is_legacy() && !has_flip_options && !has_objects && self.tiles.0.iter().all(|slot| slot.sheet.is_some())
    }
}

impl RuleMap {
    pub(super) fn read(path: &Path, map: &Map, tiles: Tiles) -> Result<Self, Fault> {
        let mut reader = Reader {
            map,
            tiles: &tiles,
            inputs: Vec::new(),
            outputs: Vec::new(),
            input_sets: BTreeMap::new(),
            output_sets: Vec::new(),
            marked: [None, None],
            option_areas: Vec::new(),
        };
        for layer in map.layers.iter().filter(|layer| !matches!(layer.kind, LayerKind::Group)) {
            reader.take_layer(layer)?;
        }
        for (kind, is_missing) in [("input", reader.inputs.is_empty()), ("output", reader.outputs.is_empty())] {
            if is_missing {
                return Err(map.node.fault(format!("a rule map needs an {kind} layer, named like {kind}_Ground")));
            }
        }
        let mut defaults = RuleOptions::default();
        defaults.read(&map.node)?;

        let [input_cells, output_cells] = reader.used_cells()?;
        let mut rules = Vec::new();
        let mut warnings = Vec::new();
        for region in regions_of(&input_cells | &output_cells) {
            let area = bounds_of(region.iter().copied());
            if area.width.max(area.height) > LARGEST_RULE {
                let (x, y) = (area.x, area.y);
                return Err(Fault::new(format!(
                    "the rule at cell {x},{y} is too large; the limit is 256 cells a side"
                )));
            }
            let input = Vec::from_iter(region.iter().copied().filter(|cell| input_cells.contains(cell)));
            let output = BTreeSet::from_iter(region.iter().copied().filter(|cell| output_cells.contains(cell)));
            if input.is_empty() || output.is_empty() {
                let lacking = if input.is_empty() { "input" } else { "output" };
                let message = format!("this rule has no {lacking}, so it does nothing; its parts must touch");
                warnings.push(Problem::warning(path, message).at(map.cell.corner_of(area.corner()), map.cell));
            } else {
                rules.push(reader.rule(&input, &output, &defaults)?);
            }
        }
        let options = MapOptions::read(&map.node, reader.is_legacy())?;
        let is_plain = reader.is_plain() && warnings.is_empty();
        let Reader { inputs, outputs, .. } = reader;
        let path = path.into();
        let root = map.node.clone();
        Ok(Self { path, root, cell: map.cell, tiles, options, defaults, inputs, outputs, rules, is_plain, warnings })
    }
}
