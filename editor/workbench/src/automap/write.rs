//! Laying rules out as a rule map, in rows, each with a rectangle that has its name and its options.

use super::read::{OPTIONS_LAYER, WEIGHT, holds_rules};
use super::{Output, Rule, RuleMap, Special, Test};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use talus_document::{Node, format_number};
use talus_sim::{CellPos, CellRect, Gid, Grid};

/// In cells: a row of rules ends after so many.
const ROW_WIDTH: i32 = 64;

/// A layer's name, and how many layers of that name come before it.
type LayerKey = (String, usize);

#[derive(Default)]
struct Layout {
    inputs: BTreeMap<LayerKey, Grid>,
    /// By the index of the output, and the index in the layer's name. Each has its weight.
    outputs: BTreeMap<(usize, String), (Grid, f64)>,
    /// Where each rule lies.
    areas: Vec<CellRect>,
}

impl RuleMap {
    fn special(&self, special: Special) -> Gid {
        special.number_in(&self.tiles).unwrap_or_default()
    }

    fn lay_out_input(&self, layout: &mut Layout, rule: &Rule, centre: CellPos, ignore: Gid) {
        for (number, pattern) in rule.patterns.iter().enumerate() {
            let index = if number == 0 { String::new() } else { number.to_string() };
            let first = layout.inputs.entry((format!("input{index}_{}", self.inputs[0]), 0)).or_default();
            for cell in &rule.region {
                first.set(centre.moved(cell.x, cell.y), ignore);
            }
            for condition in pattern {
                for (prefix, tests) in [("input", &condition.any), ("inputnot", &condition.none)] {
                    for (depth, test) in tests.iter().enumerate() {
                        let gid = match test {
                            Test::Tile { gid, .. } => *gid,
                            Test::Empty => self.special(Special::Empty),
                            Test::Ground => self.special(Special::Ground),
                        };
                        let key = (format!("{prefix}{index}_{}", self.inputs[condition.input]), depth);
                        layout.inputs.entry(key).or_default().set(centre.moved(condition.at.x, condition.at.y), gid);
                    }
                }
            }
        }
    }

    fn lay_out_output(&self, layout: &mut Layout, output: &Output, (index, weight): (&str, f64), centre: CellPos) {
        let mut put = |output: usize, at: CellPos, gid: Gid| {
            let (cells, _) = layout.outputs.entry((output, index.into())).or_insert((Grid::default(), weight));
            cells.set(centre.moved(at.x, at.y), gid);
        };
        // A choice of nothing must hold something to count as a choice.
        if output.is_empty() {
            put(0, CellPos::default(), self.special(Special::Ignore));
        }
        for tile in &output.tiles {
            put(tile.output, tile.at, if tile.gid.is_empty() { self.special(Special::Empty) } else { tile.gid });
        }
    }

    fn layout(&self) -> Layout {
        let ignore = self.special(Special::Ignore);
        let mut layout = Layout::default();
        layout.inputs.insert((format!("input_{}", self.inputs[0]), 0), Grid::default());
        for output in 0..self.outputs.len() {
            layout.outputs.insert((output, String::new()), (Grid::default(), 1.0));
        }
        let mut next = CellPos::new(1, 1);
        let mut bottom = 1;
        for rule in &self.rules {
            let own = rule.input_area().union(rule.output_area());
            if next.x > 1 && next.x + own.width > ROW_WIDTH {
                next = CellPos::new(1, bottom + 1);
            }
            let centre = next.moved(-own.x, -own.y);
            let area = own.moved(centre.x, centre.y);
            self.lay_out_input(&mut layout, rule, centre, ignore);
            if own != rule.input_area() {
                // The parts of a rule must touch.
                let (first, _) = layout.outputs.entry((0, String::new())).or_default();
                for cell in area.positions() {
                    first.set(cell, ignore);
                }
            }
            self.lay_out_output(&mut layout, &rule.always, ("", 1.0), centre);
            for (number, (output, weight)) in (1..).zip(&rule.choices) {
                // A weight belongs to a whole layer, so each weight has layers of its own.
                let index =
                    if *weight == 1.0 { number.to_string() } else { format!("{number}x{}", format_number(*weight)) };
                self.lay_out_output(&mut layout, output, (&index, *weight), centre);
            }
            layout.areas.push(area);
            next.x = area.right() + 1;
            bottom = bottom.max(area.bottom());
        }
        layout
    }

    /// `old` is the layer as it was. Its objects are used again, so that a diff of the file stays small.
    fn options_layer(&self, root: &mut Node, mut layer: Node, areas: &[CellRect]) -> Node {
        let mut old = VecDeque::from_iter(layer.children_named("object").cloned());
        layer.remove_children("object");
        let mut next_id = root.claim_id("object");
        for (rule, area) in self.rules.iter().zip(areas) {
            let mut object = old.pop_front().map(Arc::unwrap_or_clone).unwrap_or_else(|| {
                next_id += 1;
                Node::new("object").with("id", next_id - 1)
            });
            let pixels = self.cell.pixels_of(*area);
            object.set_unless("name", &rule.name, "");
            object = object
                .with("x", pixels.x)
                .with("y", pixels.y)
                .with("width", pixels.width)
                .with("height", pixels.height);
            object.children.clear();
            rule.options.write(&mut object, &self.defaults);
            layer.children.push(Arc::new(object));
        }
        root.set("nextobjectid", next_id);
        layer
    }

    /// The rule map with its rules as they are now. It must have the special tiles. Layers that hold no rules stay.
    pub(crate) fn to_node(&self) -> Node {
        let layout = self.layout();
        let mut root = Node::clone(&self.root);
        for slot in &self.tiles.0 {
            if root.find(slot.node.id()).is_none() {
                root.add(Node::clone(&slot.node));
            }
        }
        let used = layout.areas.iter().fold(CellRect::new(0, 0, 1, 1), |all, area| all.union(*area));
        let declared = |name| root.integer(name).ok().flatten().unwrap_or(0);
        let area =
            CellRect::new(0, 0, declared("width").max(used.right() + 1), declared("height").max(used.bottom() + 1));
        let is_infinite = root.flag("infinite") == Ok(Some(true));
        if !is_infinite {
            talus_document::resize_map(&mut root, area);
        }

        let is_old =
            |node: &Node| node.is_layer() && node.tag() != "group" && holds_rules(node.get("name").unwrap_or(""));
        let mut old = Vec::new();
        root.walk(&mut |node| old.extend(is_old(node).then(|| node.clone())));
        let mut reuse = |root: &mut Node, tag: &str, name: &str| match old
            .iter()
            .position(|own| own.tag() == tag && own.get("name") == Some(name))
        {
            Some(index) => old.remove(index),
            None => Node::new(tag).with("id", root.claim_id("layer")).with("name", name),
        };
        let mut tile_layer = |root: &mut Node, name: &str, cells: Grid| {
            let mut layer = reuse(root, "layer", name).with("width", area.width).with("height", area.height);
            layer.remove_children("properties");
            layer.cells_mut((!is_infinite).then_some(area)).grid = cells;
            layer
        };
        let mut layers = Vec::new();
        for ((name, _), cells) in layout.inputs {
            layers.push(tile_layer(&mut root, &name, cells));
        }
        for ((output, index), (cells, weight)) in layout.outputs {
            let output = &self.outputs[output];
            let mut layer = tile_layer(&mut root, &format!("output{index}_{}", output.name), cells);
            for property in output.properties.iter().filter(|_| index.is_empty()) {
                layer.put_property(property.clone());
            }
            if weight != 1.0 {
                layer.set_property(WEIGHT, "float", &format_number(weight));
            }
            layers.push(layer);
        }
        let options = reuse(&mut root, "objectgroup", OPTIONS_LAYER);
        layers.push(self.options_layer(&mut root, options, &layout.areas));

        root.children.retain(|child| !is_old(child));
        root.change_all(&|node| node.tag() == "group", &mut |group| group.children.retain(|child| !is_old(child)));
        root.children.extend(layers.into_iter().map(Arc::new));
        root
    }
}
