//! Faults in a level's collision that a player would feel and a designer can hardly see. It reads every cell, so the
//! editor runs it on another thread.

mod ground;
mod planes;
mod seams;

use crate::collision::{Solidity, Tracing};
use crate::properties::misplaced_properties;
use crate::{Baked, Problem, ShapeSource, Sheet, Spawn};
use std::collections::BTreeSet;
use std::sync::{Arc, PoisonError};
use talus_sim::Settings;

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
    problems.extend(seams::seams(baked, &level));
    problems.extend(planes::unreachable_planes(baked));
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

fn far_from_art(sheet: &Sheet, id: u32) -> Option<Problem> {
    let shape = sheet.own_shape(id).filter(|shape| shape.source != ShapeSource::Full)?;
    let (image, source) = sheet.picture(id)?;
    let art = Tracing { threshold: 64, smoothing: 0 }.mask(&image, source);
    let art_heights = art.top_heights();
    let tolerance = (source.height / 4).max(3);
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
