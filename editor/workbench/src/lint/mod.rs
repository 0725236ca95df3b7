//! Faults in a level's collision that a player would feel and a designer can hardly see. It reads every cell, so the
//! editor runs it on another thread.

mod ground;

use crate::collision::{Solidity, Tracing};
use crate::properties::misplaced_properties;
use crate::{Baked, Problem, ShapeSource, Sheet, Spawn};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::{Arc, PoisonError};
use talus_sim::{Direction, Gid, Level, Point, Settings, Solids, Terrain};

/// Columns that are sampled on each side of a seam.
const REACH: i32 = 4;
const MOST_SEAMS: usize = 100;

pub struct Findings {
    /// A missing spawn is not among them, since a room that is walked into needs none.
    pub problems: Vec<Problem>,
    pub spawn: Spawn,
}

/// The bake remembers what was found, so a map that has not changed is not read again.
pub fn lint(baked: &Baked, settings: &Settings) -> Arc<Findings> {
    let mut known = baked.findings.lock().unwrap_or_else(PoisonError::into_inner);
    known.take_if(|(old, _)| old != settings);
    known.get_or_insert_with(|| (settings.clone(), Arc::new(find(baked, settings)))).1.clone()
}

fn find(baked: &Baked, settings: &Settings) -> Findings {
    let (level, spawn) = baked.playable(settings);
    let mut problems: Vec<_> = spawn.misplaced(baked).into_iter().collect();
    problems.extend(ground::unsolid_ground(baked));
    problems.extend(ground::ignored_heightmaps(baked));
    problems.extend(misplaced_properties(baked));
    problems.extend(seams(baked, &level));
    let mut shaped = BTreeSet::new();
    for layer in baked.map.layers.iter().filter(|layer| layer.look.visible) {
        if baked.rules_of(layer.id()).collision.uses_shapes() {
            shaped.extend(baked.uses_in(layer.id()).into_iter().map(|(tile, _)| tile));
        }
    }
    problems.extend(
        shaped.into_iter().filter_map(|tile| baked.tiles.find(tile)).filter_map(|(sheet, id)| far_from_art(sheet, id)),
    );
    Findings { problems, spawn }
}

/// What is wrong with the floor that crosses the seam to the left of `at.x`, at about the height `at.y`.
fn seam_fault(terrain: &Terrain, at: Point) -> Option<String> {
    let highest_step = (terrain.cell.height / 5).clamp(3, 12);
    let above = highest_step + 2 * REACH;
    let depth = |x: i32| {
        terrain
            .cast(Point::new(at.x + x, at.y - above), Direction::Down, 2 * above, Solids::Both)
            .map(|hit| hit.distance)
    };
    let depths: Vec<_> = (-REACH..REACH).map(depth).collect();
    let (first, last) = (depths[0]?, depths[depths.len() - 1]?);
    if depths.contains(&Some(0)) {
        return None;
    }
    let sunken = depths.iter().filter(|depth| depth.is_none_or(|depth| depth > first.max(last) + highest_step)).count();
    if sunken > 0 {
        return ((first - last).abs() <= 2 * REACH)
            .then(|| format!("there is a gap of {sunken} px in the ground between two tiles"));
    }
    let mut changes: Vec<_> = depths.windows(2).filter_map(|pair| Some(pair[1]? - pair[0]?)).collect();
    let step = changes.remove(REACH as usize - 1);
    let (least, most) = (*changes.iter().min()?, *changes.iter().max()?);
    let is_step = least >= -2
        && most <= 2
        && step.abs() <= highest_step
        && !(least - 1..=most + 1).contains(&step)
        && step.abs() >= 2;
    is_step.then(|| format!("there is a step of {} px in the ground between two tiles", step.abs()))
}

/// One problem for each pair of tiles, however often it occurs.
fn seams(baked: &Baked, level: &Level) -> Vec<Problem> {
    let (cell, mut found, mut places) =
        (level.cell, BTreeMap::<(String, Gid, Gid), (Point, u32)>::new(), BTreeSet::new());
    // Layers that lie on each other have the same seams.
    let mut tried = HashSet::new();
    for solid in level.solids.iter().filter(|_| cell.width >= 2 * REACH) {
        let terrain = level.terrain(solid.plane.unwrap_or_default(), &[]);
        let full: talus_sim::GidTable<_> = solid
            .colliders
            .iter()
            .filter(|(_, collider)| collider.shape.is_full())
            .map(|(tile, _)| (tile, ()))
            .collect();
        let is_covered = |place: talus_sim::CellPos| full.get(solid.cells.get(place.moved(0, -1)).tile()).is_some();
        for (place, gid) in
            solid.cells.iter().filter(|(place, gid)| solid.colliders.get(gid.tile()).is_some() && !is_covered(*place))
        {
            let seam = cell.corner_of(place.moved(1, 0)) + solid.offset;
            if !tried.insert((seam, solid.plane.unwrap_or_default() as u8)) {
                continue;
            }
            let floor = terrain
                .cast(seam - Point::new(REACH, 1), Direction::Down, cell.height + 1, Solids::Both)
                .filter(|hit| hit.distance > 0);
            let Some(at) = floor.map(|hit| seam + Point::new(0, hit.distance - 1)) else { continue };
            if let Some(message) =
                seam_fault(&terrain, at).filter(|_| found.len() < MOST_SEAMS && places.insert((at.x, at.y)))
            {
                found.entry((message, gid, solid.cells.get(place.moved(1, 0)))).or_insert((at, 0)).1 += 1;
            }
        }
    }
    let problems = found.into_iter().map(|((message, ..), (at, count))| {
        let more = if count > 1 { format!(", here and in {} more places", count - 1) } else { String::new() };
        Problem::warning(&baked.path, message + &more).at(at, cell)
    });
    problems.collect()
}

fn far_from_art(sheet: &Sheet, id: u32) -> Option<Problem> {
    let (shape, (image, source)) =
        (sheet.own_shape(id).filter(|shape| shape.source != ShapeSource::Full)?, sheet.picture(id)?);
    let art = Tracing { threshold: 64, smoothing: 0 }.mask(&image, source);
    let (art_heights, tolerance) = (art.top_heights(), (source.height / 4).max(3));
    // A tile with no art is an invisible wall on purpose, and one that is all art shows nothing about its surface.
    if sheet.solidity(id) == Solidity::None || art.is_empty() {
        return None;
    }
    let columns = || art_heights.iter().zip(&shape.heightmaps.sides[0]).filter(|(_, solid)| **solid > 0);
    let floating = columns().filter(|(art, solid)| *solid - *art > tolerance).count();
    let sunken = columns().filter(|(art, solid)| **art < source.height && *art - *solid > tolerance).count();
    let side = if floating >= sunken { "above" } else { "below" };
    let message = format!(
        "tile {id} of \"{}\": its shape's surface is more than {tolerance} px {side} its art's",
        sheet.tileset.name()
    );
    let node = sheet.tileset.tiles.get(&id).map_or(&sheet.tileset.node, |tile| &tile.node);
    (floating.max(sunken) * 3 > source.width as usize)
        .then(|| Problem::warning(&sheet.key.file, message).on(node).about(sheet.key_of(id)))
}
