//! What acts on the current layer, the stamp or the selected objects.

use super::Tab;
use super::{Notice, Workbench};
use crate::edits::set_position;
use crate::project::place_in_world;
use crate::{Button, Gesture, LayerPlace, Modifiers, NewLayer, Tool, file_name};
use std::path::PathBuf;
use talus_document::{Fault, Layer, LayerKind, NodeId, ObjectShape, format_number, format_points};
use talus_sim::{CellPos, CellRect, Flip};

impl Workbench {
    fn layer(&self) -> Option<NodeId> {
        self.tab()?.selection.layer
    }

    pub fn choose_layer(&mut self, layer: Option<NodeId>) {
        if let Some(tab) = self.tab_mut().filter(|_| layer.is_some()) {
            tab.selection.layer = layer;
            tab.selection.more_layers.clear();
        }
    }

    /// Adds a layer to the chosen ones or takes it away. With `is_range`, it adds all from the current one to it.
    pub fn choose_more_layers(&mut self, layer: NodeId, is_range: bool) {
        let Some(Tab { baked, selection, .. }) = self.tab_mut() else { return };
        let layers = &baked.map.layers;
        let index_of = |id: Option<NodeId>| layers.iter().position(|own| Some(own.id()) == id);
        if let (true, Some(first), Some(last)) = (is_range, index_of(selection.layer), index_of(Some(layer))) {
            selection.more_layers.extend(layers[first.min(last)..=first.max(last)].iter().map(Layer::id));
        } else if !selection.more_layers.remove(&layer) {
            selection.more_layers.insert(layer);
        }
        selection.more_layers.retain(|own| Some(*own) != selection.layer);
    }

    /// Chooses every layer that lies where it seems to, which leaves out those with parallax; or else only the current one.
    pub fn toggle_all_layers(&mut self) {
        let Some(Tab { baked, selection, .. }) = self.tab_mut() else { return };
        let is_wanted = |layer: &&Layer| {
            selection.more_layers.is_empty() && !layer.look.has_parallax() && !matches!(layer.kind, LayerKind::Group)
        };
        selection.more_layers = baked.map.layers.iter().filter(is_wanted).map(Layer::id).collect();
    }

    /// A tile tool goes back to the last tile layer, if an object layer has become current since.
    pub fn choose_tool(&mut self, tool: Tool) {
        let was_on_objects = std::mem::replace(&mut self.toolbox.tool, tool).works_on_objects();
        self.toolbox.corners.clear();
        if let Some(tab) = self.tab_mut().filter(|_| was_on_objects && !tool.works_on_objects()) {
            let mut layers = [tab.selection.layer, tab.last_tile_layer].into_iter().flatten();
            tab.selection.layer = layers.find(|layer| tab.is_tile_layer(*layer)).or(tab.selection.layer);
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

    /// Moves the selected objects to the front of their layers, or to the back.
    pub fn restack(&mut self, to_front: bool) {
        let objects = self.tab().map(|tab| tab.selection.objects.clone()).unwrap_or_default();
        self.change("Restack objects", |baked, edit| baked.restack_objects(edit, &objects, to_front));
    }

    /// Keeps `area` of the current map, in its present cells. The map moves by as much in each of `worlds` that lists
    /// it, so that its tiles stay where they were there.
    pub fn resize_map(&mut self, area: CellRect, worlds: &[PathBuf]) -> Result<(), Fault> {
        let Some(baked) = self.baked() else { return Ok(()) };
        let placings: Vec<_> = worlds.iter().filter_map(|path| Some((path, self.project.world(path).ok()?))).collect();
        let mut edit = self.edit("Resize the map");
        baked.resize(&mut edit, area)?;
        let pixels = baked.map.cell.pixels_of(area);
        for (path, world) in placings {
            for placed in world.maps.iter().filter(|placed| placed.path == baked.path) {
                match placed.entry {
                    Some(entry) => {
                        _ = place_in_world(&mut edit, path, entry, pixels.moved(placed.corner.x, placed.corner.y))
                    }
                    None if area.corner() != CellPos::default() => {
                        let name = file_name(path);
                        let message = format!(
                            "{name} places this map by its file's name, so the map's corner stays put and its tiles have moved in that world"
                        );
                        self.notices.push(Notice::Failed(message));
                    }
                    None => {}
                }
            }
        }
        self.commit(edit);
        Ok(())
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
                let [left, top, width, height] = placed.local_box;
                let mut object = placed.object.clone();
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
