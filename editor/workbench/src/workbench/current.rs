//! What acts on the current layer, the stamp or the selected objects.

use super::Workbench;
use crate::edits::set_position;
use crate::{Button, Gesture, LayerPlace, Modifiers, NewLayer, Tool};
use talus_document::{NodeId, ObjectShape, format_number, format_points};
use talus_sim::Flip;

impl Workbench {
    fn layer(&self) -> Option<NodeId> {
        self.tab()?.selection.layer
    }

    pub fn choose_layer(&mut self, layer: Option<NodeId>) {
        self.tab_mut().into_iter().for_each(|tab| tab.selection.layer = layer.or(tab.selection.layer));
    }

    /// A tile tool goes back to the last tile layer, if an object layer has become current since.
    pub fn choose_tool(&mut self, tool: Tool) {
        let was_on_objects = std::mem::replace(&mut self.toolbox.tool, tool).works_on_objects();
        self.toolbox.corners.clear();
        if let Some(tab) = self.tab_mut().filter(|_| was_on_objects && !tool.works_on_objects()) {
            let has_tiles = |id: &NodeId| tab.baked.map.layer(*id).is_some_and(|layer| layer.grid().is_some());
            tab.selection.layer =
                tab.selection.layer.filter(has_tiles).or(tab.last_tile_layer.filter(has_tiles)).or(tab.selection.layer);
        }
    }

    /// Ends the polygon or path that is being drawn.
    pub fn finish_polygon(&mut self) {
        if let Some(last) = self.toolbox.corners.last().copied().filter(|_| self.toolbox.tool == Tool::Insert) {
            self.gesture(
                Some(&Gesture {
                    points: vec![last],
                    button: Some(Button::Secondary),
                    modifiers: Modifiers::default(),
                    reach: 0.0,
                }),
                true,
            );
        }
    }

    pub fn choose_next_layer(&mut self, is_up: bool) {
        let Some(baked) = self.baked() else { return };
        let index = baked.map.layers.iter().position(|layer| Some(layer.id()) == self.layer());
        self.choose_layer(
            index
                .and_then(|index| baked.map.layers.get(index.checked_add_signed(if is_up { 1 } else { -1 })?))
                .map(|layer| layer.id()),
        );
    }

    /// Above the current one.
    pub fn add_layer(&mut self, kind: &NewLayer) {
        let place = self.layer().map_or(LayerPlace::Top, LayerPlace::Above);
        let added = self.change("Add a layer", |baked, edit| baked.add_layer(edit, kind, place));
        self.choose_layer(added.flatten());
    }

    pub fn duplicate_layer(&mut self) {
        let copy = self
            .layer()
            .and_then(|layer| self.change("Duplicate a layer", |baked, edit| baked.duplicate_layer(edit, layer)));
        self.choose_layer(copy.flatten());
    }

    pub fn shift_layer(&mut self, is_up: bool) {
        let layer = self.layer();
        self.change("Move a layer", |baked, edit| {
            baked.move_layer(edit, layer?, baked.next_layer_place(layer?, is_up)?)
        });
    }

    pub fn remove_layer(&mut self) {
        let layer = self.layer();
        self.choose_next_layer(false);
        self.change("Remove a layer", |baked, edit| edit.root(&baked.path)?.take(layer?));
    }

    /// The selected objects with the object tool, each about its own middle; otherwise the stamp.
    pub fn flip(&mut self, flip: Flip) {
        if self.toolbox.tool != Tool::Objects {
            self.toolbox.stamp = self.toolbox.stamp.as_ref().map(|stamp| stamp.flipped(flip));
            return;
        }
        let objects = self.tab().map(|tab| tab.selection.objects.clone()).unwrap_or_default();
        self.change(if flip.diagonal { "Turn objects" } else { "Flip objects" }, |baked, edit| {
            // An instance that overrides its template's tile needs the tileset in the map.
            let tiles: Vec<_> = baked
                .objects()
                .filter(|(_, placed)| objects.contains(&placed.id()) && !flip.diagonal)
                .filter_map(|(_, placed)| placed.tile.clone())
                .collect();
            let mut firsts = baked
                .adopt(edit, &tiles.iter().map(|(sheet, id)| (sheet.clone(), id + 1)).collect::<Vec<_>>())
                .unwrap_or_default()
                .into_iter();
            let numbers: Vec<_> =
                tiles.iter().map(|(sheet, id)| (sheet.key_of(*id), firsts.next().unwrap_or(1) + id)).collect();
            baked.change_objects(edit, &objects, |placed, node| {
                let ([left, top, width, height], mut object) = (placed.local_box, placed.object.clone());
                let middle = [left + width / 2.0, top + height / 2.0];
                let before = object.to_layer(middle);
                object.rotation = if flip.diagonal {
                    (object.rotation + if flip == Flip::CLOCKWISE { 270.0 } else { 90.0 }).rem_euclid(360.0) - 180.0
                } else {
                    -object.rotation
                };
                let after = object.to_layer(middle);
                set_position(node, [0, 1].map(|axis| object.position[axis] + before[axis] - after[axis]));
                if object.rotation != placed.object.rotation {
                    node.set_unless(
                        "rotation",
                        format_number(object.rotation),
                        if placed.template.is_some() { "" } else { "0" },
                    );
                }
                let mirrored = |point: &[f64; 2]| {
                    [0, 1].map(|axis| {
                        if [flip.horizontal, flip.vertical][axis] {
                            2.0 * middle[axis] - point[axis]
                        } else {
                            point[axis]
                        }
                    })
                };
                match &object.shape {
                    _ if flip.diagonal => {}
                    ObjectShape::Tile(gid) => {
                        let number = numbers
                            .iter()
                            .find(|(key, _)| placed.tile.as_ref().is_some_and(|(sheet, id)| sheet.key_of(*id) == *key));
                        node.set(
                            "gid",
                            gid.with_tile(number.map_or(gid.tile(), |(_, number)| *number)).flipped(flip).0,
                        );
                    }
                    ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => {
                        let tag = if object.encloses_area() { "polygon" } else { "polyline" };
                        node.child_or_new(tag)
                            .set("points", format_points(&points.iter().map(mirrored).collect::<Vec<_>>()));
                    }
                    _ => {}
                }
            });
        });
    }
}
