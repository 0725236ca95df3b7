//! Keeping the art of maps in step with their sketches and themes.

use super::theme::Theme;
use super::{BY_HAND, KEEPS_ART, NAME, OUTPUT, Sketch, has_sketch_layers, value_of};
use crate::automap::{Fitting, RuleMap, Special};
use crate::edit::Changes;
use crate::edits::put_layer;
use crate::{Edit, FileKind, LayerPlace, Problem, Progress, Project, list_files};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{ChangeSet, Error, File, Kind, Layer, Map, Node, NodeId};
use talus_sim::{CellPos, CellRect, Gid, Grid};

/// The side of the blocks in which a whole map is dressed.
const BLOCK: i32 = 64;

/// What becomes of art that differs from what the rules give, where the sketch has not changed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Differences {
    Stay,
    BecomeHandPlaced,
    AreReplaced,
}

#[derive(Clone)]
pub(crate) struct Dressing<'a> {
    differences: Differences,
    /// Whether the user has asked for all of the art to be derived.
    is_afresh: bool,
    /// Whether art that is another program's is left wholly alone.
    spares_kept_art: bool,
    /// The only map that is dressed, if only one is.
    pub(crate) only: Option<&'a Path>,
    pub(crate) most_cells: i64,
    progress: Progress,
}

/// How all of a map's art is derived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Redress {
    /// Art that another program has made stays.
    Stale,
    All,
    /// Tiles that the rules would not give count as placed by hand.
    KeepingDifferences,
}

/// More cells would have to be dressed than was allowed.
pub(crate) struct TooSlow;

impl Dressing<'_> {
    pub(crate) fn of_edit() -> Self {
        let differences = Differences::BecomeHandPlaced;
        let progress = Progress::default();
        Self { differences, is_afresh: false, spares_kept_art: false, only: None, most_cells: i64::MAX, progress }
    }

    pub(crate) fn of_merge() -> Self {
        Self { differences: Differences::Stay, spares_kept_art: true, ..Self::of_edit() }
    }
}

fn root_of(file: &File) -> Option<&Arc<Node>> {
    Some(file.document()?.root()).filter(|root| root.tag() == "map")
}

fn grid_of(layer: &Layer) -> Grid {
    layer.grid().cloned().unwrap_or_default()
}

/// A rectangle around the cells that differ in each chunk.
fn changed_areas(old: &Grid, new: &Grid) -> Vec<CellRect> {
    let mut areas = Vec::new();
    old.changed_chunks(new, |chunk, old, new| {
        let changed = chunk.positions().zip(old.iter().zip(new)).filter(|(_, (old, new))| old != new);
        let area = changed.fold(CellRect::default(), |area, (cell, _)| area.union(CellRect::spanning(cell, cell)));
        if !area.is_empty() {
            areas.push(area);
        }
    });
    areas
}

/// The blocks that touch any of `areas`.
fn blocks_under(areas: impl Iterator<Item = CellRect>) -> Vec<CellRect> {
    let block_of = |x: i32, y: i32| CellPos::new(x.div_euclid(BLOCK), y.div_euclid(BLOCK));
    let mut blocks = BTreeSet::new();
    for area in areas.filter(|area| !area.is_empty()) {
        blocks.extend(
            CellRect::spanning(block_of(area.x, area.y), block_of(area.right() - 1, area.bottom() - 1)).positions(),
        );
    }
    blocks.into_iter().map(|block| CellRect::new(block.x * BLOCK, block.y * BLOCK, BLOCK, BLOCK)).collect()
}

/// The layers of one output of one sketch.
#[derive(Default)]
struct Canvas {
    layer: Option<NodeId>,
    art: Grid,
    /// The first layer of tiles that are placed by hand, and the tiles of all such layers.
    hand_layer: Option<NodeId>,
    by_hand: Grid,
    /// Those that join them.
    newly_by_hand: Grid,
}

impl Canvas {
    fn of(map: &Map, sketch: &Sketch, output: &str) -> Self {
        let with = |property| map.layers.iter().filter(move |layer| sketch.output_of(layer, property) == Some(output));
        let mut canvas = Self::default();
        if let Some(layer) = with(OUTPUT).next() {
            canvas.layer = Some(layer.id());
            canvas.art = grid_of(layer);
        }
        let mut hand_layers = with(BY_HAND);
        if let Some(layer) = hand_layers.next() {
            canvas.hand_layer = Some(layer.id());
            canvas.by_hand = grid_of(layer);
        }
        // Two teammates may each have begun one.
        for (cell, gid) in hand_layers.filter_map(Layer::grid).flat_map(Grid::iter) {
            canvas.by_hand.set(cell, gid);
        }
        canvas
    }
}

/// Copies of a sketch become sketches of their own, and art whose sketch is gone or that is a copy becomes an ordinary layer.
fn tidy_layers(root: &mut Node, map: &Map, before: Option<&Map>) -> bool {
    let mut layers = Vec::from_iter(&map.layers);
    layers.sort_by_key(|layer| before.is_none_or(|before| before.layer(layer.id()).is_none()));
    let all_names = BTreeSet::from_iter(layers.iter().filter_map(|layer| value_of(layer, NAME)));
    let mut names = BTreeSet::new();
    let mut outputs = BTreeSet::new();
    let mut has_changed = false;
    for layer in layers {
        if let Some(name) = value_of(layer, NAME).filter(|name| !names.insert(name.to_string())) {
            let numbered = (2..).map(|number| format!("{name} {number}"));
            let fresh = numbered
                .into_iter()
                .find(|name| !all_names.contains(&**name) && !names.contains(name))
                .unwrap_or_default();
            if let Some(node) = root.find_mut(layer.id()) {
                node.set_property(NAME, "string", &fresh);
            }
            names.insert(fresh);
            has_changed = true;
        }
        let has_sketch = |output: &str| {
            all_names.iter().any(|name| output.strip_prefix(name).is_some_and(|rest| rest.starts_with('/')))
        };
        if value_of(layer, OUTPUT).is_some_and(|output| !has_sketch(output) || !outputs.insert(output)) {
            if let Some(node) = root.find_mut(layer.id()) {
                node.remove_property(OUTPUT);
            }
            has_changed = true;
        }
    }
    has_changed
}

/// One sketch whose art is being brought up to date.
struct Follower<'a> {
    map: &'a Map,
    sketch: &'a Sketch,
    theme: &'a Theme,
    canvases: Vec<Canvas>,
    /// The cells of each canvas that may have been placed by hand.
    touched: Vec<Grid>,
    used_tiles: BTreeSet<u32>,
}

impl Follower<'_> {
    fn all_areas(&self) -> Vec<CellRect> {
        if self.theme.dresses_the_void() && !self.map.is_infinite {
            return blocks_under(std::iter::once(self.map.area));
        }
        let mut areas = Vec::new();
        for cells in self.canvases.iter().map(|canvas| &canvas.art).chain([&self.sketch.cells()]) {
            Grid::default().changed_chunks(cells, |chunk, _, _| areas.push(chunk.grown(self.theme.reach())));
        }
        blocks_under(areas.into_iter())
    }

    /// Where the art may be wrong now, if it was right in `before`. `None` is everywhere.
    fn areas_since(&mut self, before: &Map, differences: Differences) -> Option<Vec<CellRect>> {
        let old = Sketch::all_in(before).into_iter().find(|old| old.name == self.sketch.name)?;
        let frame = |map: &Map| (map.area, map.is_infinite);
        if (&old.rules, old.seed) != (&self.sketch.rules, self.sketch.seed)
            || self.canvases.iter().any(|own| own.layer.is_none())
        {
            return None;
        }
        if frame(before) != frame(self.map) {
            return self.sketch.keeps_art.then(Vec::new);
        }
        let strokes = changed_areas(&old.cells(), &self.sketch.cells());
        if !strokes.is_empty() && self.theme.wraps() {
            return None;
        }
        let mut areas = Vec::from_iter(strokes.iter().map(|area| area.grown(self.theme.reach())));
        let mut near_strokes = None;
        let near_count = areas.len();
        for ((output, canvas), touched) in self.theme.outputs.iter().zip(&self.canvases).zip(&mut self.touched) {
            let was = Canvas::of(before, &old, &output.name);
            areas.extend(changed_areas(&was.by_hand, &canvas.by_hand));
            if differences == Differences::Stay {
                continue;
            }
            areas.extend(changed_areas(&was.art, &canvas.art));
            // Art that goes with its tileset was not erased by hand.
            if differences == Differences::BecomeHandPlaced && before.tilesets.len() <= self.map.tilesets.len() {
                was.art.changed_cells(&canvas.art, |cell, _, _| {
                    let near: &Grid = near_strokes.get_or_insert_with(|| {
                        areas[..near_count]
                            .iter()
                            .flat_map(|area| area.positions())
                            .map(|cell| (cell, Gid(1)))
                            .collect()
                    });
                    if near.get(cell).is_empty() {
                        touched.set(cell, Gid(1));
                    }
                });
            }
        }
        areas.sort_unstable_by_key(|area| (area.corner(), area.width, area.height));
        areas.dedup();
        Some(areas)
    }

    /// `keeps_all` takes every tile that differs from the rules' as placed by hand.
    fn dress(&mut self, area: CellRect, keeps_all: bool, blank: Option<Gid>) {
        let block = self.theme.dress(self.map, self.sketch, area);
        let width = area.width as usize;
        let mut row = vec![Gid::EMPTY; width];
        let mut by_hand = vec![Gid::EMPTY; width];
        for ((canvas, touched), art) in self.canvases.iter_mut().zip(&self.touched).zip(block) {
            for (y, art) in (area.y..).zip(art.chunks(width)) {
                let start = CellPos::new(area.x, y);
                canvas.art.read_row(start, &mut row);
                canvas.by_hand.read_row(start, &mut by_hand);
                for (x, stored) in row.iter_mut().enumerate() {
                    let cell = start.moved(x as i32, 0);
                    let mut derived = if by_hand[x].is_empty() { art[x].gid } else { Gid::EMPTY };
                    if *stored != derived
                        && (keeps_all || !touched.get(cell).is_empty())
                        && canvas.newly_by_hand.get(cell).is_empty()
                        && let Some(own) = Some(*stored).filter(|gid| !gid.is_empty()).or(blank)
                    {
                        canvas.by_hand.set(cell, own);
                        canvas.newly_by_hand.set(cell, own);
                        derived = Gid::EMPTY;
                    }
                    if derived.tile() >= self.theme.fitting.first_absent() {
                        self.used_tiles.insert(derived.tile());
                    }
                    *stored = derived;
                }
                canvas.art.write_row(start, &row);
            }
        }
    }

    /// A layer that lies as the sketch does, and does not collide.
    fn new_layer(&self, root: &mut Node, name: &str, property: &str, output: &str) -> Node {
        let is_taken = self.map.layers.iter().any(|layer| layer.name() == name);
        let name = if is_taken { format!("{} {name}", self.sketch.layer.name()) } else { name.into() };
        let mut layer = Node::new("layer").with("id", root.claim_id("layer")).with("name", name);
        for attribute in ["width", "height", "offsetx", "offsety", "parallaxx", "parallaxy"] {
            layer.set_unless(attribute, self.sketch.layer.node.get(attribute).unwrap_or(""), "");
        }
        layer.set_property("collision", "string", "none");
        layer.set_property(property, "string", &format!("{}/{output}", self.sketch.name));
        layer
    }

    fn write(&self, root: &mut Node) {
        self.theme.fitting.add_tilesets(root, self.used_tiles.iter().copied());
        let area = (!self.map.is_infinite).then_some(self.map.area);
        let mut below = self.sketch.layer.id();
        for (output, canvas) in self.theme.outputs.iter().zip(&self.canvases) {
            let add = |root: &mut Node, above: NodeId, name: &str, property: &str| {
                let mut layer = self.new_layer(root, name, property, &output.name);
                for copied in output.properties.iter().filter(|own| own.get("name") != Some("collision")) {
                    layer.put_property(copied.duplicate());
                }
                let id = layer.id();
                put_layer(root, layer, LayerPlace::Above(above));
                id
            };
            let layer = canvas.layer.unwrap_or_else(|| add(root, below, &output.name, OUTPUT));
            if root.find(layer).and_then(Node::grid) != Some(&canvas.art)
                && let Some(node) = root.find_mut(layer)
            {
                node.cells_mut(area).grid = canvas.art.clone();
            }
            below = canvas.hand_layer.unwrap_or(layer);
            if !canvas.newly_by_hand.is_empty() {
                below =
                    canvas.hand_layer.unwrap_or_else(|| add(root, layer, &format!("{} by hand", output.name), BY_HAND));
                if let Some(node) = root.find_mut(below) {
                    let cells = &mut node.cells_mut(area).grid;
                    for (cell, gid) in canvas.newly_by_hand.iter() {
                        cells.set(cell, gid);
                    }
                }
            }
        }
        let is_dropped = |name: &str| self.theme.outputs.iter().all(|output| output.name != name);
        for layer in self.map.layers.iter().filter(|layer| self.sketch.output_of(layer, OUTPUT).is_some_and(is_dropped))
        {
            root.take(layer.id());
        }
    }
}

impl Project {
    /// Brings the art of the sketch `name` up to date. A theme that cannot be read leaves it as it is.
    fn follow_sketch(
        &mut self,
        (path, root): (&Path, &mut Node),
        before: Option<&Map>,
        name: &str,
        changed_files: &BTreeSet<PathBuf>,
        how: &mut Dressing,
    ) -> Result<(), TooSlow> {
        let read = |root: &Node| {
            let map = Map::read(&Arc::new(root.clone())).ok()?;
            Some((Sketch::all_in(&map).into_iter().find(|sketch| sketch.name == name)?, map))
        };
        let Some((sketch, _)) = read(root).filter(|(sketch, _)| sketch.rules.is_some()) else { return Ok(()) };
        let Ok(list) = self.rules_of_sketch(path, &sketch) else { return Ok(()) };
        if sketch.keeps_art && how.spares_kept_art {
            return Ok(());
        }
        let mut tiles = self.tiles_of(root, path);
        for rules in &list.maps {
            Fitting::make_room(&mut tiles, root, rules);
        }
        let Some((sketch, map)) = read(root) else { return Ok(()) };
        let Ok(theme) = self.theme((path, root), &tiles, &sketch) else { return Ok(()) };
        let mut follower = Follower {
            map: &map,
            sketch: &sketch,
            theme: &theme,
            canvases: theme.outputs.iter().map(|output| Canvas::of(&map, &sketch, &output.name)).collect(),
            touched: vec![Grid::default(); theme.outputs.len()],
            used_tiles: BTreeSet::new(),
        };
        let has_same_theme = !how.is_afresh && theme.files.iter().all(|file| !changed_files.contains(file));
        let since = before.filter(|_| has_same_theme).and_then(|before| follower.areas_since(before, how.differences));
        let is_whole = since.is_none();
        let bounds = if map.is_infinite { map.paintable().grown(theme.reach()) } else { map.area };
        let mut areas = since.unwrap_or_else(|| follower.all_areas());
        areas = areas.into_iter().map(|area| area.intersection(bounds)).filter(|area| !area.is_empty()).collect();
        how.most_cells -= areas.iter().map(|area| area.area()).sum::<i64>();
        if how.most_cells < 0 {
            return Err(TooSlow);
        }
        let keeps_all = how.is_afresh && how.differences == Differences::BecomeHandPlaced;
        let blank = Special::Empty.number_in(&tiles);
        for area in how.progress.through(areas) {
            follower.dress(area, keeps_all, blank);
        }
        follower.write(root);
        if is_whole
            && sketch.keeps_art
            && let Some(layer) = root.find_mut(sketch.layer.id())
        {
            layer.remove_property(KEEPS_ART);
        }
        Ok(())
    }

    fn follow_map(
        &mut self,
        path: &Path,
        change: &mut ChangeSet,
        changed_files: &BTreeSet<PathBuf>,
        how: &mut Dressing,
    ) -> Result<(), TooSlow> {
        let Some(mut document) = change.after.document().cloned() else { return Ok(()) };
        let Ok(mut map) = Map::read(document.root()) else { return Ok(()) };
        let before = root_of(&change.before).and_then(|root| Map::read(root).ok());
        if tidy_layers(document.root_mut(), &map, before.as_ref()) {
            map = Map::read(document.root()).unwrap_or(map);
        }
        for sketch in Sketch::all_in(&map) {
            self.follow_sketch((path, document.root_mut()), before.as_ref(), &sketch.name, changed_files, how)?;
        }
        let dressed = File::Tiled(document);
        if dressed != change.after && dressed.validate().is_ok() {
            change.after = dressed;
        }
        Ok(())
    }

    /// Reads the maps that may have sketches, once, so that a change to a theme reaches all of them.
    fn read_sketched_maps(&mut self, progress: &Progress) {
        if std::mem::replace(&mut self.has_read_sketched_maps, true) {
            return;
        }
        for path in list_files(&self.folder, progress).of_kind(FileKind::Tiled(Kind::Map)) {
            let names_rules = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).contains(super::RULES);
            if self.files.version(path).is_none() && crate::read_bytes(path).is_ok_and(names_rules) {
                _ = self.files.get(path);
            }
        }
    }

    /// Adds to `changes` what they mean for the art of every sketch.
    pub(crate) fn follow_sketches(&mut self, changes: &mut Changes, mut how: Dressing) -> Result<(), TooSlow> {
        let changed_files = BTreeSet::from_iter(changes.keys().cloned());
        let is_of_a_theme = |path: &PathBuf| {
            self.rule_maps.contains_key(path) || self.themes.iter().any(|own| own.files.contains(path))
        };
        let mut maps = changed_files.clone();
        if changed_files.iter().any(is_of_a_theme) {
            if how.only.is_none() {
                self.read_sketched_maps(&how.progress);
            }
            maps.extend(self.files.paths().cloned());
        }
        let mut candidates = Vec::new();
        for path in maps.into_iter().filter(|path| how.only.is_none_or(|only| only == path)) {
            let change = changes
                .get(&path)
                .cloned()
                .or_else(|| self.files.version(&path).map(|own| ChangeSet::between(own, own)));
            candidates.extend(
                change
                    .filter(|change| root_of(&change.after).is_some_and(|root| has_sketch_layers(root)))
                    .map(|change| (path, change)),
            );
        }
        if candidates.is_empty() {
            return Ok(());
        }
        let preview = self.files.take_preview();
        self.files.set_preview(changes.iter().map(|(path, change)| (path.clone(), change.after.clone())).collect());
        let outcome = candidates
            .iter_mut()
            .try_for_each(|(path, change)| self.follow_map(path, change, &changed_files, &mut how));
        self.files.set_preview(preview);
        outcome?;
        changes.extend(candidates.into_iter().filter(|(_, change)| !change.before.is_same_version(&change.after)));
        Ok(())
    }

    /// `edit` with the art that follows from it, however long that takes.
    pub fn dressed(&mut self, edit: &Edit, progress: &Progress) -> Edit {
        let mut changes = edit.changes();
        _ = self.follow_sketches(&mut changes, Dressing { progress: progress.clone(), ..Dressing::of_edit() });
        Edit::dressed(&edit.label, changes)
    }

    /// `edit` with all the art of `map` derived afresh.
    pub fn redressed(&mut self, edit: &Edit, map: &Path, redress: Redress, progress: &Progress) -> Edit {
        let mut changes = edit.changes();
        if let Some(file) = edit.file(map) {
            changes.entry(map.into()).or_insert_with(|| ChangeSet::between(file, file));
        }
        let differences = if redress == Redress::KeepingDifferences {
            Differences::BecomeHandPlaced
        } else {
            Differences::AreReplaced
        };
        let how = Dressing {
            differences,
            is_afresh: true,
            spares_kept_art: redress != Redress::All,
            only: Some(map),
            progress: progress.clone(),
            ..Dressing::of_edit()
        };
        _ = self.follow_sketches(&mut changes, how);
        Edit::dressed(&edit.label, changes)
    }

    /// The map at `path` as `merged`, with its art derived again near the strokes that the text `ours` lacks.
    pub fn dress_merged(path: &Path, ours: &[u8], merged: File) -> File {
        let has_sketches = root_of(&merged).is_some_and(|root| has_sketch_layers(root));
        let Some(Ok(ours)) = has_sketches.then(|| File::parse_tiled(ours.into())) else { return merged };
        let mut change = ChangeSet::between(&ours.with_ids_of(&merged), &merged);
        _ = Self::for_converting(path).follow_map(path, &mut change, &BTreeSet::new(), &mut Dressing::of_merge());
        change.after
    }
}

/// Finds art that does not follow its rules. It remembers the last map that was right, and then looks only at what changed.
#[derive(Default)]
pub struct ArtCheck {
    right: Option<(PathBuf, File, Vec<Arc<RuleMap>>)>,
    /// The last map that was looked at, if its art differs.
    pub stale_map: Option<PathBuf>,
}

impl ArtCheck {
    pub fn problems(&mut self, project: &mut Project, path: &Path) -> Vec<Problem> {
        self.stale_map = None;
        self.look(project, path).unwrap_or_else(|error| vec![Problem::from(error).as_warning()])
    }

    fn look(&mut self, project: &mut Project, path: &Path) -> Result<Vec<Problem>, Error> {
        let file = project.files.get(path)?;
        let Some(root) = root_of(&file).filter(|root| has_sketch_layers(root)) else { return Ok(Vec::new()) };
        let map = Map::read(root).map_err(|fault| fault.in_file(path))?;
        let tiles = project.tiles_of(root, path);
        let mut rule_maps = Vec::new();
        for sketch in Sketch::all_in(&map) {
            rule_maps.extend(project.theme((path, root), &tiles, &sketch)?.maps.iter().cloned());
        }
        let has_same_rules =
            |old: &[Arc<RuleMap>]| old.iter().map(|own| &own.root).eq(rule_maps.iter().map(|own| &own.root));
        let right = self.right.take().filter(|(known, _, old)| known == path && has_same_rules(old));
        let mut how =
            Dressing { differences: Differences::AreReplaced, is_afresh: right.is_none(), ..Dressing::of_merge() };
        let mut change = ChangeSet::between(right.as_ref().map_or(&file, |(_, old, _)| old), &file);
        _ = project.follow_map(path, &mut change, &BTreeSet::new(), &mut how);

        let mut problems = Vec::from_iter(rule_maps.iter().flat_map(|rules| rules.warnings.iter().cloned()));
        let dressed = root_of(&change.after).and_then(|root| Map::read(root).ok());
        for layer in
            dressed.iter().flat_map(|dressed| &dressed.layers).filter(|layer| value_of(layer, OUTPUT).is_some())
        {
            let stored = map.layer(layer.id()).map(grid_of).unwrap_or_default();
            if let Some(area) = changed_areas(&stored, &grid_of(layer)).first() {
                let message = format!(
                    "the layer \"{}\" differs from what its sketch's rules give; the editor or `talus automap` can derive it again",
                    layer.name()
                );
                problems.push(Problem::warning(path, message).at(map.cell.corner_of(area.corner()), map.cell));
                self.stale_map = Some(path.into());
            }
        }
        if self.stale_map.is_none() {
            self.right = Some((path.into(), file.clone(), rule_maps));
        }
        Ok(problems)
    }
}
