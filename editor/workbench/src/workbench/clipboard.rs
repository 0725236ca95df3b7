//! What acts on the selection: the selected objects with an object tool, and otherwise the selected cells.

use super::Tab;
use super::Workbench;
use crate::tools::{erase_selected, selected_stamp};
use crate::{Button, Gesture, Placed, Selection, Stamp, Tool};
use std::path::PathBuf;
use std::sync::Arc;
use talus_sim::CellPos;

pub(super) enum Clipboard {
    /// With the cell that its first was in.
    Tiles(Stamp, CellPos),
    Objects(PathBuf, Vec<Arc<Placed>>),
}

impl Workbench {
    fn selection(&self) -> Selection {
        self.tab().map(|tab| tab.selection.clone()).unwrap_or_default()
    }

    fn acts_on_objects(&self) -> bool {
        let selection = self.selection();
        !selection.objects.is_empty() && (self.toolbox.tool.works_on_objects() || selection.cells.is_empty())
    }

    pub fn selected_objects(&self) -> Vec<Arc<Placed>> {
        let Some(tab) = self.tab().filter(|tab| !tab.selection.objects.is_empty()) else { return Vec::new() };
        tab.baked
            .objects()
            .filter(|(_, placed)| tab.selection.objects.contains(&placed.id()))
            .map(|(_, placed)| placed.clone())
            .collect()
    }

    pub fn select_all(&mut self) {
        let wants_objects = self.toolbox.tool.works_on_objects();
        let Some(tab) = self.tab_mut() else { return };
        if wants_objects {
            tab.selection.objects = tab
                .baked
                .objects()
                .filter(|(layer, _)| layer.look.visible && !layer.look.locked)
                .map(|(_, placed)| placed.id())
                .collect();
        } else {
            tab.selection.select_area(tab.baked.map.cell.cells_under(tab.baked.level.bounds));
        }
    }

    pub fn select_none(&mut self) {
        if let Some(tab) = self.tab_mut() {
            tab.selection.cells = Default::default();
            tab.selection.objects.clear();
        }
    }

    pub fn invert_selection(&mut self) {
        let old = self.selection().objects;
        let wants_objects = self.toolbox.tool.works_on_objects();
        if wants_objects {
            self.select_all();
        }
        let Some(tab) = self.tab_mut() else { return };
        if wants_objects {
            tab.selection.objects.retain(|id| !old.contains(id));
        } else {
            tab.selection.invert_cells(tab.baked.map.cell.cells_under(tab.baked.level.bounds));
        }
    }

    /// Returns whether there was anything to copy.
    pub fn copy(&mut self) -> bool {
        let Some(baked) = self.baked() else { return false };
        let objects = self.acts_on_objects().then(|| Clipboard::Objects(baked.path.clone(), self.selected_objects()));
        objects
            .or_else(|| {
                selected_stamp(&baked, &self.selection()).map(|(stamp, corner)| Clipboard::Tiles(stamp, corner))
            })
            .map(|copied| self.clipboard = Some(copied))
            .is_some()
    }

    pub fn cut(&mut self) {
        if self.copy() {
            self.delete();
            self.select_none();
        }
    }

    pub fn delete(&mut self) {
        let selection = self.selection();
        let is_objects = self.acts_on_objects();
        self.change("Delete", |baked, edit| {
            if is_objects {
                baked.remove_objects(edit, &selection.objects)
            } else {
                erase_selected(baked, &selection, edit)
            }
        });
    }

    pub fn can_paste(&self) -> bool {
        self.clipboard.is_some()
    }

    /// Tiles become the stamp, as in Tiled. Objects are centred on `at`.
    pub fn paste(&mut self, at: [f64; 2]) {
        match &self.clipboard {
            Some(Clipboard::Tiles(stamp, _)) => {
                self.toolbox.stamp = Some(stamp.clone());
                self.toolbox.is_random = false;
                self.choose_tool(Tool::Stamp);
                self.select_none();
            }
            Some(Clipboard::Objects(source, objects)) => {
                let [low, high] = crate::bake::extent_of(objects.iter().flat_map(|placed| placed.extent));
                let shift = [0, 1].map(|axis| (at[axis].clamp(-4e6, 4e6) - (low[axis] + high[axis]) / 2.0).round());
                self.add_copies("Paste objects", &source.clone(), &objects.clone(), shift);
            }
            None => {}
        }
    }

    /// Puts what was copied at the very place that it had.
    pub fn paste_in_place(&mut self) {
        match &self.clipboard {
            Some(Clipboard::Tiles(stamp, corner)) => {
                let middle = corner.moved(stamp.area.width / 2, stamp.area.height / 2);
                self.paste([0.0; 2]);
                let Some(Tab { baked, selection, .. }) = self.tab() else { return };
                let offset =
                    selection.layer.and_then(|id| baked.map.layer(id)).map_or([0.0; 2], |layer| layer.look.offset);
                let pixel = baked.map.cell.corner_of(middle);
                let points = vec![[f64::from(pixel.x) + offset[0].round(), f64::from(pixel.y) + offset[1].round()]];
                self.gesture(
                    Some(&Gesture { points, button: Some(Button::Primary), modifiers: Default::default(), reach: 0.0 }),
                    true,
                );
            }
            Some(Clipboard::Objects(source, objects)) => {
                self.add_copies("Paste objects", &source.clone(), &objects.clone(), [0.0; 2])
            }
            None => {}
        }
    }

    pub fn duplicate(&mut self) {
        if let Some(baked) = self.baked().filter(|_| self.acts_on_objects()) {
            self.add_copies(
                "Duplicate objects",
                &baked.path,
                &self.selected_objects(),
                [baked.map.cell.width.into(), 0.0],
            );
        }
    }

    fn add_copies(&mut self, label: &str, source: &std::path::Path, objects: &[Arc<Placed>], shift: [f64; 2]) {
        let layer = self.selection().layer;
        let copies =
            self.change(label, |baked, edit| baked.paste_objects(edit, layer, source, objects, shift)).flatten();
        for (tab, copies) in self.tab_mut().into_iter().zip(copies) {
            tab.selection.objects = copies;
        }
        self.toolbox.tool = Tool::Objects;
    }
}
