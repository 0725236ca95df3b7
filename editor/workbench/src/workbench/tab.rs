//! An open map.

use crate::{Baked, Selection};
use std::sync::Arc;
use talus_document::{Layer, LayerKind, NodeId};

pub struct Tab {
    /// The map without any preview.
    pub baked: Arc<Baked>,
    /// The map as the viewport draws it, with the preview.
    pub shown: Arc<Baked>,
    pub selection: Selection,
    /// The tile layer that was current before an object tool chose another.
    pub(super) last_tile_layer: Option<NodeId>,
}

impl Tab {
    pub(super) fn new(baked: Arc<Baked>) -> Self {
        Self { shown: baked.clone(), baked, selection: Selection::default(), last_tile_layer: None }
    }

    /// Takes a new version of the map, and drops from the selection what has gone or been locked.
    pub(super) fn show(&mut self, baked: Arc<Baked>) {
        let old = std::mem::replace(&mut self.baked, baked.clone());
        self.shown = baked.clone();
        let selection = &mut self.selection;
        if selection.layer.is_none_or(|id| baked.map.layer(id).is_none()) {
            // The top tile layer, and one that can be painted if possible.
            // A sketch comes before its art.
            let rank = |layer: &&Layer| {
                let is_a_sketch = layer.grid().is_some() && layer.node.property(crate::sketch::NAME).is_some();
                (matches!(layer.kind, LayerKind::Tiles(_)), layer.look.visible && !layer.look.locked, is_a_sketch)
            };
            selection.layer = baked.map.layers.iter().max_by_key(rank).map(Layer::id);
        }
        selection.more_layers.retain(|id| baked.map.layer(*id).is_some());
        if !selection.objects.is_empty() && !baked.has_same_objects(&old) {
            let selectable = baked.objects().filter(|(layer, _)| !layer.look.locked).map(|(_, placed)| placed.id());
            selection.objects = selectable.filter(|id| selection.objects.contains(id)).collect();
        }
    }

    pub(super) fn is_tile_layer(&self, id: NodeId) -> bool {
        self.baked.map.layer(id).is_some_and(|layer| layer.grid().is_some())
    }
}
