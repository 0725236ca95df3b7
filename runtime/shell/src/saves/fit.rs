//! Fitting a saved game to maps that a designer has since renamed, resized or repainted.
//!
//! Progress names a map by its file and a tile by its cell, and both can change. So a save also holds a *survey* of each
//! map: where some of its objects stood, and what each cleared tile was. Nothing that fails to fit a map that is gone is
//! thrown away, since the map may come back.

use super::SaveData;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use talus_sim::{Catalogue, CellPos, Content, Level, MapProgress, Point, Size};

const MOST_LANDMARKS: usize = 32;
/// Without landmarks, fewer tiles than this could fit somewhere else by chance.
const LEAST_PATTERN: usize = 3;
/// No map reaches this many cells from its origin.
const FURTHEST_CELL: u32 = 1 << 24;

/// A layer's id, and a cell of it.
type LayerCell = (u32, CellPos);
/// In cells.
type Shift = (i32, i32);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Survey {
    size: Size,
    spawn: Point,
    /// The id, the class and the corner of some objects.
    landmarks: Vec<(u32, String, Point)>,
    /// The cleared tiles, by the name of their role.
    tiles: BTreeMap<String, Vec<LayerCell>>,
}

fn removable_role(level: &Level, (layer, cell): LayerCell, catalogue: &Catalogue) -> Option<&'static str> {
    let role = catalogue.role(level.roles.iter().find(|own| own.id == layer)?.role_at(cell)?)?;
    role.is_removable.then_some(role.name)
}

/// Brings the survey of each map that the game still has up to date.
pub(super) fn survey(data: &mut SaveData, content: &Content, catalogue: &Catalogue) {
    for level in &content.levels {
        let Some(map) = data.progress.maps.get(&level.name) else { continue };
        let spread = level.entities.iter().step_by(level.entities.len().div_ceil(MOST_LANDMARKS).max(1));
        let landmarks = spread.map(|entity| (entity.id, entity.class.clone(), entity.area.corner())).collect();
        let mut survey = Survey { size: level.bounds.size(), spawn: level.spawn, landmarks, tiles: BTreeMap::new() };
        for cell in &map.cells {
            if let Some(role) = removable_role(level, *cell, catalogue) {
                survey.tiles.entry(role.into()).or_default().push(*cell);
            }
        }
        data.surveys.insert(level.name.clone(), survey);
    }
}

/// One map of a save, held against one level of the game.
struct Comparison<'a> {
    map: &'a MapProgress,
    /// The first release wrote none.
    survey: Option<&'a Survey>,
    /// Each cleared tile, with its role if that is known.
    tiles: Vec<(LayerCell, Option<&'a str>)>,
    level: &'a Level,
    catalogue: &'a Catalogue,
}

impl<'a> Comparison<'a> {
    fn new(data: &'a SaveData, name: &str, level: &'a Level, catalogue: &'a Catalogue) -> Self {
        let map = &data.progress.maps[name];
        let survey = data.surveys.get(name);
        let mut roles = BTreeMap::new();
        for (role, cells) in survey.iter().flat_map(|survey| &survey.tiles) {
            roles.extend(cells.iter().map(|cell| (cell, role.as_str())));
        }
        let sane =
            map.cells.iter().filter(|(_, cell)| cell.x.unsigned_abs().max(cell.y.unsigned_abs()) < FURTHEST_CELL);
        Self { map, survey, tiles: sane.map(|cell| (*cell, roles.get(cell).copied())).collect(), level, catalogue }
    }

    /// Where a cleared tile is after `shift`, if a tile of its kind is there.
    fn moved(&self, ((layer, cell), role): (LayerCell, Option<&str>), (x, y): Shift) -> Option<LayerCell> {
        let moved = (layer, cell.moved(x, y));
        let found = removable_role(self.level, moved, self.catalogue)?;
        role.is_none_or(|role| role == found).then_some(moved)
    }

    fn cells_after(&self, shift: Shift) -> BTreeSet<LayerCell> {
        self.tiles.iter().filter_map(|tile| self.moved(*tile, shift)).collect()
    }

    /// The shift in whole cells that most landmarks have made, and how many they are. The spawn is one of them.
    fn commonest_shift(&self) -> Option<(Shift, usize)> {
        let survey = self.survey?;
        let cell = self.level.cell;
        let places: BTreeMap<_, _> = self.level.entities.iter().map(|entity| (entity.id, entity)).collect();
        let mut moves = vec![(survey.spawn, self.level.spawn)];
        for (id, class, corner) in &survey.landmarks {
            if let Some(entity) = places.get(id).filter(|entity| entity.class == *class) {
                moves.push((*corner, entity.area.corner()));
            }
        }
        let mut votes = BTreeMap::<Shift, usize>::new();
        for (from, to) in moves {
            let (Some(x), Some(y)) = (to.x.checked_sub(from.x), to.y.checked_sub(from.y)) else { continue };
            if x % cell.width == 0 && y % cell.height == 0 && x.unsigned_abs().max(y.unsigned_abs()) < FURTHEST_CELL {
                *votes.entry((x / cell.width, y / cell.height)).or_default() += 1;
            }
        }
        votes.into_iter().max_by_key(|(shift, count)| (*count, *shift == (0, 0)))
    }

    /// The one shift after which every cleared tile lies on a tile of its kind.
    fn shift_by_pattern(&self) -> Option<Shift> {
        let ((layer, first), _) = *self.tiles.first().filter(|_| self.tiles.len() >= LEAST_PATTERN)?;
        let cells = self.level.roles.iter().find(|own| own.id == layer)?.cells.iter();
        let shifts = cells.map(|(cell, _)| (cell.x - first.x, cell.y - first.y));
        let mut fitting = shifts.filter(|shift| self.tiles.iter().all(|tile| self.moved(*tile, *shift).is_some()));
        fitting.next().filter(|_| fitting.next().is_none())
    }

    /// How far the map's contents have moved since the save.
    fn shift(&self) -> Shift {
        let unmoved = self.cells_after((0, 0)).len();
        if let (Some(survey), Some((shift, votes))) = (self.survey, self.commonest_shift()) {
            // One thing may have been moved by itself, but not together with the map's edge.
            let is_general = votes > 1 || survey.size != self.level.bounds.size();
            if is_general && self.cells_after(shift).len() >= unmoved {
                return shift;
            }
        }
        if unmoved < self.tiles.len() { self.shift_by_pattern().unwrap_or((0, 0)) } else { (0, 0) }
    }

    /// How much speaks for the level being that map under another name. 0 if too little does.
    fn likeness(&self, checkpoint: Option<u32>) -> usize {
        let tiles = self.cells_after(self.shift()).len();
        let (found, sought) = match self.survey {
            Some(survey) => {
                let landmarks = self.commonest_shift().map_or(0, |(_, votes)| votes);
                let size = usize::from(survey.size == self.level.bounds.size());
                (tiles + landmarks + size, self.tiles.len() + survey.landmarks.len() + 2)
            }
            None => {
                let ids: BTreeSet<_> = self.level.entities.iter().map(|entity| entity.id).collect();
                let objects = self.map.objects.iter().copied().chain(checkpoint);
                let found = tiles + objects.clone().filter(|id| ids.contains(id)).count();
                let sought = self.tiles.len() + objects.count();
                (if found == sought { found } else { 0 }, sought)
            }
        };
        if 2 * found > sought { found } else { 0 }
    }
}

/// The level that the saved map `name` has become, if one of those that the save does not know is likelier than the rest.
fn renamed<'a>(data: &SaveData, name: &str, content: &'a Content, catalogue: &Catalogue) -> Option<&'a Level> {
    let checkpoint = data.progress.checkpoint.as_ref().filter(|(map, _)| map == name).map(|(_, id)| *id);
    let stem = |path: &str| std::path::Path::new(path).file_stem().map(|stem| stem.to_ascii_lowercase());
    let mut candidates = Vec::new();
    for level in content.levels.iter().filter(|level| !data.progress.maps.contains_key(&level.name)) {
        let likeness = Comparison::new(data, name, level, catalogue).likeness(checkpoint);
        if likeness > 0 {
            candidates.push(((likeness, stem(&level.name) == stem(name)), level));
        }
    }
    candidates.sort_by_key(|(rank, _)| *rank);
    let (rank, best) = candidates.pop()?;
    candidates.last().is_none_or(|(second, _)| *second < rank).then_some(best)
}

/// The save with its maps under their present names, and its tiles in their present cells. A cleared tile whose cell now
/// holds something else is forgotten.
pub(super) fn fitted(mut data: SaveData, content: &Content, catalogue: &Catalogue) -> SaveData {
    for name in Vec::from_iter(data.progress.maps.keys().cloned()) {
        let same = content.levels.iter().find(|level| level.name == name);
        let Some(level) = same.or_else(|| renamed(&data, &name, content, catalogue)) else { continue };
        let comparison = Comparison::new(&data, &name, level, catalogue);
        let map =
            MapProgress { objects: comparison.map.objects.clone(), cells: comparison.cells_after(comparison.shift()) };

        data.surveys.remove(&name);
        data.progress.maps.remove(&name);
        data.progress.maps.insert(level.name.clone(), map);
        if let Some((map, _)) = data.progress.checkpoint.as_mut().filter(|(map, _)| *map == name) {
            map.clone_from(&level.name);
        }
        let ending = format!(":{name}");
        let values_of_the_map =
            Vec::from_iter(data.progress.values.extract_if(.., |field, _| field.ends_with(&ending)));
        for (field, value) in values_of_the_map {
            data.progress.values.insert(format!("{}:{}", &field[..field.len() - ending.len()], level.name), value);
        }
    }
    data
}
