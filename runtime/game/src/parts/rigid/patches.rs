//! The squares of ground that have been traced for the solver. They only save time: without any, the results are the same.

#![expect(clippy::float_arithmetic, clippy::disallowed_types, reason = "these are the solver's shapes")]

use super::outline::{PATCH, trace};
use crate::stage::Stage;
use rapier2d::parry::shape::{Polyline, PolylineFlags};
use rapier2d::prelude::{SharedShape, Vector};
use std::collections::BTreeMap;
use std::sync::Arc;
use talus_sim::{CellPos, CellRect, Plane, Rect, Size};

const GRID: Size = Size::new(PATCH, PATCH);
/// With more than this, and four times as many as one tick needs, all are forgotten.
const USUAL_COUNT: usize = 4096;

type Shapes = BTreeMap<(CellPos, Plane), Option<SharedShape>>;

#[derive(Clone, Debug, Default)]
pub(super) struct Patches {
    /// Shared between forks. A patch of air or of solid rock has no shape.
    traced: Option<Arc<Shapes>>,
    /// How many this tick has asked for.
    used: usize,
}

impl Patches {
    /// `metre` is the solver's, in pixels.
    pub(super) fn get(&mut self, patch: CellPos, plane: Plane, metre: f32, stage: &Stage) -> Option<SharedShape> {
        self.used += 1;
        let traced = self.traced.get_or_insert_default();
        if let Some(known) = traced.get(&(patch, plane)) {
            return known.clone();
        }
        let mut vertices = Vec::new();
        let mut segments = Vec::new();
        for line in trace(&stage.ground.terrain(plane, &[]), GRID.corner_of(patch)) {
            let first = vertices.len() as u32;
            segments.extend((first..first + line.len() as u32 - 1).map(|start| [start, start + 1]));
            vertices.extend(line.iter().map(|point| Vector::new(point.x as f32, point.y as f32) / (2.0 * metre)));
        }
        let shape = (!segments.is_empty())
            .then(|| SharedShape::new(Polyline::with_flags(vertices, Some(segments), PolylineFlags::ORIENTED)));
        Arc::make_mut(traced).insert((patch, plane), shape.clone());
        shape
    }

    pub(super) fn end_tick(&mut self) {
        let most = USUAL_COUNT.max(4 * std::mem::take(&mut self.used));
        self.traced.take_if(|traced| traced.len() > most);
    }

    /// For when the ground there has changed.
    pub(super) fn forget(&mut self, area: Rect) {
        // A patch reads one pixel past its right and bottom edges.
        let changed: CellRect = GRID.cells_under(area.grown(1));
        if let Some(traced) =
            self.traced.as_mut().filter(|traced| traced.keys().any(|(patch, _)| changed.contains(*patch)))
        {
            Arc::make_mut(traced).retain(|(patch, _), _| !changed.contains(*patch));
        }
    }
}
