//! Applying rule maps to a map once, as Tiled's AutoMap command does.

use super::read::cells_of;
use super::{Border, Fitting, Output, RuleMap, Variant, WHOLLY_SOLID, solid_sides};
use crate::{Edit, Problem, Progress, Project, Tiles};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;
use std::sync::Arc;
use talus_document::{Error, Fault, Layer, LayerKind, Map, Node, NodeId, Object, format_number};
use talus_sim::{CellPos, CellRect, Gid, Grid};

/// A layer that a rule map reads or writes. It may be one that the map lacks.
#[derive(Default)]
struct Target {
    id: Option<NodeId>,
    is_locked: bool,
    cells: Grid,
    /// The cells that this run has written, which it does not delete again.
    written: Grid,
    /// The cells whose objects are to be deleted.
    cleared: Grid,
    new_objects: Vec<Node>,
    is_touched: bool,
}

/// One rule map at work on one map.
struct Run<'a> {
    rules: &'a RuleMap,
    map: &'a Map,
    fitting: Fitting,
    /// By their names, and whether they hold objects.
    keys: Vec<(&'a str, bool)>,
    targets: Vec<Target>,
    /// Indexes into those, for the rule map's inputs and outputs.
    inputs: Vec<usize>,
    outputs: Vec<usize>,
    used_tiles: BTreeSet<u32>,
    /// The cells that have changed.
    changed: CellRect,
}

impl<'a> Run<'a> {
    fn new(rules: &'a RuleMap, map: &'a Map, fitting: Fitting) -> Self {
        let mut run = Self {
            rules,
            map,
            fitting,
            keys: Vec::new(),
            targets: Vec::new(),
            inputs: Vec::new(),
            outputs: Vec::new(),
            used_tiles: BTreeSet::new(),
            changed: CellRect::default(),
        };
        run.inputs = rules.inputs.iter().map(|name| run.target(name, false)).collect();
        run.outputs = rules.outputs.iter().map(|output| run.target(&output.name, output.has_objects)).collect();
        run
    }

    fn target(&mut self, name: &'a str, has_objects: bool) -> usize {
        if let Some(index) = self.keys.iter().position(|key| *key == (name, has_objects)) {
            return index;
        }
        let is_of_the_kind = |layer: &Layer| {
            if has_objects { matches!(layer.kind, LayerKind::Objects { .. }) } else { layer.grid().is_some() }
        };
        let layer = self.map.layers.iter().find(|layer| layer.name() == name && is_of_the_kind(layer));
        self.keys.push((name, has_objects));
        self.targets.push(Target {
            id: layer.map(Layer::id),
            is_locked: layer.is_some_and(|layer| layer.look.locked),
            cells: layer.and_then(Layer::grid).cloned().unwrap_or_default(),
            ..Target::default()
        });
        self.targets.len() - 1
    }

    fn sides_of(&self, gid: Gid) -> u16 {
        let Some((sheet, id)) = self.fitting.tiles.find(gid.tile()) else { return 0 };
        sheet.own_shape(id).map_or(WHOLLY_SOLID, |shape| solid_sides(&shape.heightmaps.to_mask().flipped(gid.flip())))
    }

    fn matches(&self, variant: &Variant, centre: CellPos) -> bool {
        let border = self.rules.options.border;
        let fits = variant.rule.patterns.iter().any(|pattern| {
            pattern.iter().all(|condition| {
                let cell = centre.moved(condition.at.x, condition.at.y);
                let source = if self.map.is_infinite { Some(cell) } else { border.source(self.map.area, cell) };
                let gid = source.map_or(Gid::EMPTY, |cell| self.targets[self.inputs[condition.input]].cells.get(cell));
                condition.accepts(gid, || self.sides_of(gid))
            })
        });
        fits && variant.may_apply(0, centre)
    }

    /// Where a rule's centre can be, for its input to touch `area`.
    fn centres(&self, variant: &Variant, area: CellRect) -> CellRect {
        let input = variant.input_area;
        let map = self.map.area;
        let touching = CellRect::new(
            area.x - input.right() + 1,
            area.y - input.bottom() + 1,
            area.width + input.width - 1,
            area.height + input.height - 1,
        );
        if self.map.is_infinite || self.rules.options.border != Border::Closed {
            return touching;
        }
        let width = (map.width - input.width + 1).max(0);
        let height = (map.height - input.height + 1).max(0);
        touching.intersection(CellRect::new(-input.x, -input.y, width, height))
    }

    /// The cell that is written for `cell`, if any is.
    fn writable(&self, cell: CellPos, paintable: CellRect) -> Option<CellPos> {
        if self.rules.options.border == Border::Wrap && !self.map.is_infinite {
            return Border::Wrap.source(paintable, cell);
        }
        paintable.contains(cell).then_some(cell)
    }

    fn set(&mut self, target: usize, cell: CellPos, gid: Gid) {
        let target = &mut self.targets[target];
        if target.cells.get(cell) != gid {
            target.cells.set(cell, gid);
            self.changed = self.changed.union(CellRect::spanning(cell, cell));
        }
    }

    fn delete_under(&mut self, variant: &Variant, centre: CellPos) {
        for index in self.outputs.clone() {
            if self.targets[index].is_locked && !variant.rule.options.ignores_lock {
                continue;
            }
            for cell in variant.rule.region.iter().map(|at| centre.moved(at.x, at.y)) {
                self.targets[index].cleared.set(cell, Gid(1));
                if self.targets[index].written.get(cell).is_empty() {
                    self.set(index, cell, Gid::EMPTY);
                }
            }
        }
    }

    /// `taken` has the cells of each output layer that this rule has filled, if it avoids those.
    fn apply(
        &mut self,
        variant: &Variant,
        centre: CellPos,
        paintable: CellRect,
        taken: &mut HashSet<(usize, CellPos)>,
    ) {
        let outputs: Vec<&Output> = variant.outputs(0, centre).collect();
        let options = &variant.rule.options;
        if options.avoids_overlap {
            let mut cells = Vec::from_iter(outputs.iter().flat_map(|own| &own.tiles).map(|put| (put.output, put.at)));
            for (layer, object) in outputs.iter().flat_map(|own| &own.objects) {
                let area = Object::read(&Arc::new(object.clone())).map(|own| cells_of(&own, self.rules.cell));
                cells.extend(area.unwrap_or_default().positions().map(|at| (*layer, at)));
            }
            let cells = cells.iter().map(|(layer, at)| (*layer, centre.moved(at.x, at.y)));
            if cells.clone().any(|cell| taken.contains(&cell)) {
                return;
            }
            taken.extend(cells);
        }
        if self.rules.options.deletes_tiles {
            self.delete_under(variant, centre);
        }
        let is_open = |target: &Target| !target.is_locked || options.ignores_lock;
        for put in outputs.iter().flat_map(|output| &output.tiles) {
            let index = self.outputs[put.output];
            let cell = self.writable(centre.moved(put.at.x, put.at.y), paintable);
            let Some(cell) = cell.filter(|_| is_open(&self.targets[index])) else { continue };
            self.set(index, cell, put.gid);
            self.targets[index].is_touched = true;
            if self.rules.options.deletes_tiles {
                self.targets[index].written.set(cell, Gid(1));
            }
            if put.gid.tile() >= self.fitting.first_absent() {
                self.used_tiles.insert(put.gid.tile());
            }
        }
        let corner = self.map.cell.corner_of(centre);
        for (layer, object) in outputs.iter().flat_map(|output| &output.objects) {
            let target = &mut self.targets[self.outputs[*layer]];
            if is_open(target) {
                let moved =
                    |name, by: i32| format_number(object.number(name).ok().flatten().unwrap_or(0.0) + f64::from(by));
                target
                    .new_objects
                    .push(object.duplicate().with("x", moved("x", corner.x)).with("y", moved("y", corner.y)));
                target.is_touched = true;
                self.used_tiles.extend(object.unsigned("gid").ok().flatten().map(|gid| Gid(gid).tile()));
            }
        }
    }

    fn run(&mut self, variants: &[Variant], area: CellRect, progress: &Progress) {
        let paintable = self.map.paintable();
        // Unless rules match in order, each sees the map as it was. A copy of a grid shares its cells.
        let before =
            (!self.rules.options.matches_in_order).then(|| Self::new(self.rules, self.map, self.fitting.clone()));
        for variant in progress.through(variants.iter().collect()) {
            let mut taken = HashSet::new();
            for centre in self.centres(variant, area).positions() {
                if before.as_ref().unwrap_or(self).matches(variant, centre) {
                    self.apply(variant, centre, paintable, &mut taken);
                }
            }
        }
    }

    /// Gives the new objects ids. Those that one match has put down go on naming each other.
    fn number_objects(&mut self, root: &mut Node) {
        if self.targets.iter().all(|target| target.new_objects.is_empty()) {
            return;
        }
        let mut next = root.claim_id("object");
        let mut copies = BTreeMap::<String, Vec<u32>>::new();
        let mut turns = Vec::new();
        for object in self.targets.iter_mut().flat_map(|target| &mut target.new_objects) {
            let ids = copies.entry(object.get("id").unwrap_or("").into()).or_default();
            turns.push(ids.len());
            ids.push(next);
            object.set("id", next);
            next = next.saturating_add(1);
        }
        root.set("nextobjectid", next);
        for (object, turn) in self.targets.iter_mut().flat_map(|target| &mut target.new_objects).zip(turns) {
            object.change_all(&|node| node.get("type") == Some("object") && node.get("value").is_some(), &mut |link| {
                let copy = link.get("value").and_then(|old| copies.get(old)?.get(turn).copied());
                link.set("value", copy.unwrap_or(0));
            });
        }
    }

    fn write(mut self, root: &mut Node, path: &Path) {
        self.number_objects(root);
        self.fitting.add_tilesets(root, self.used_tiles);
        let area = self.map.area;
        for (output, index) in self.rules.outputs.iter().zip(self.outputs) {
            let target = std::mem::take(&mut self.targets[index]);
            let is_blank = target.cells.is_empty() && target.new_objects.is_empty();
            let id = match target.id {
                Some(id) if target.is_touched || !target.cleared.is_empty() => id,
                None if !is_blank => {
                    let tag = if output.has_objects { "objectgroup" } else { "layer" };
                    let mut layer = Node::new(tag).with("id", root.claim_id("layer")).with("name", &output.name);
                    if !output.has_objects {
                        layer = layer.with("width", area.width).with("height", area.height);
                    }
                    let id = layer.id();
                    root.children.push(Arc::new(layer));
                    id
                }
                _ => continue,
            };
            let Some(layer) = root.find_mut(id) else { continue };
            for property in &output.properties {
                let mut property = property.duplicate();
                property.rebase_paths(&self.rules.path, path);
                layer.put_property(property);
            }
            if output.has_objects {
                let is_cleared = |object: Object| {
                    let cells = cells_of(&object, self.map.cell).intersection(target.cleared.extent());
                    cells.positions().any(|cell| !target.cleared.get(cell).is_empty())
                };
                layer.children.retain(|child| child.tag() != "object" || !Object::read(child).is_ok_and(is_cleared));
                layer.children.extend(target.new_objects.into_iter().map(Arc::new));
            } else {
                layer.cells_mut((!self.map.is_infinite).then_some(area)).grid = target.cells;
            }
        }
    }
}

impl Project {
    /// Applies the list or rule map `rules` to `map` in `edit`, and returns its warnings. `near` keeps it to the rules
    /// that touch those cells; with `is_drawing`, each rule map's radius widens that.
    pub fn automap(
        &mut self,
        edit: &mut Edit,
        (map, rules): (&Path, &Path),
        near: Option<(CellRect, bool)>,
        progress: &Progress,
    ) -> Result<Vec<Problem>, Error> {
        let list = self.rule_list(rules, map)?;
        let root = edit.root(map).ok_or_else(|| Error::new(map, "this is not a map"))?;
        let mut near = near;
        for rules in &list.maps {
            let mut tiles = self.tiles_of(root, map);
            let changed = apply(rules, root, map, &mut tiles, near, progress).map_err(|fault| fault.in_file(map))?;
            // Later rule maps go on from what earlier ones have put down.
            near = near.map(|(area, is_drawing)| (area.union(changed), is_drawing));
        }
        Ok(list.maps.iter().flat_map(|rules| rules.warnings.iter().cloned()).collect())
    }
}

/// Returns the cells that have changed.
fn apply(
    rules: &RuleMap,
    root: &mut Node,
    path: &Path,
    tiles: &mut Tiles,
    near: Option<(CellRect, bool)>,
    progress: &Progress,
) -> Result<CellRect, Fault> {
    Fitting::make_room(tiles, root, rules);
    let mut fitting = Fitting::new(tiles);
    let variants = fitting.fit(rules, root, path)?;
    let map = Map::read(&Arc::new(root.clone()))?;
    let area = match near {
        Some((area, is_drawing)) => {
            area.grown(if is_drawing { rules.options.radius } else { 0 }).intersection(map.paintable())
        }
        None if map.is_infinite => {
            map.layers.iter().filter_map(Layer::grid).map(Grid::bounds).fold(CellRect::default(), CellRect::union)
        }
        None => map.area,
    };
    let mut run = Run::new(rules, &map, fitting);
    if !area.is_empty() {
        run.run(&variants, area, progress);
    }
    let changed = run.changed;
    run.write(root, path);
    Ok(changed)
}
