//! Running the current tool on what the pointer does.

use super::{Notice, Workbench};
use crate::history::ToolState;
use crate::tools::ToolContext;
use crate::{Baked, Canvas, Gesture};
use std::collections::HashSet;
use std::mem::replace;

impl Workbench {
    /// Previews a gesture, or carries it out if it `has_ended`. `None` is a pointer that has left, or a cancelled
    /// gesture.
    pub fn gesture(&mut self, gesture: Option<&Gesture>, has_ended: bool) {
        self.end_gesture_preview();
        let (Some(gesture), Some(tab)) = (gesture, self.tabs.get_mut(self.current)) else { return self.preview(None) };
        let mut context = ToolContext {
            baked: &tab.baked,
            schema: &self.project.schema,
            scale: self.configuration.settings.scale,
            media: &self.configuration.media,
            gesture,
            edit: self.project.edit(""),
            toolbox: self.toolbox.clone(),
            selection: tab.selection.clone(),
            guides: Vec::new(),
        };
        let outcome = context.run();
        let ToolContext { mut edit, toolbox, selection, guides, .. } = context;
        if toolbox.automaps
            && outcome.is_ok()
            && gesture.button.is_some()
            && let Err(error) = self.automap_stroke(&mut edit)
            && has_ended
        {
            self.notices.push(Notice::Failed(error.to_string()));
        }
        let tab = &mut self.tabs[self.current];
        match outcome {
            Ok(()) if has_ended => {
                let old_drafts = replace(&mut self.toolbox, toolbox).drafts;
                let old_selection = replace(&mut tab.selection, selection);
                if old_selection.layer.is_some_and(|layer| tab.is_tile_layer(layer)) {
                    tab.last_tile_layer = old_selection.layer;
                }
                let tool_state = ToolState {
                    selected_cells: Some(old_selection.cells).filter(|cells| *cells != tab.selection.cells),
                    drafts: Some(old_drafts).filter(|drafts| *drafts != self.toolbox.drafts),
                };
                self.commit_step(edit, tool_state, None);
            }
            Ok(()) => {
                self.previewed_selection = gesture.button.is_some().then_some(selection);
                self.guides = guides;
                self.preview(Some(&edit));
            }
            Err(advice) => {
                self.advice = Some(advice);
                self.guides = guides;
                if has_ended {
                    self.notices.push(Notice::Advice(advice.into()));
                }
                self.preview(None);
            }
        }
    }

    /// The stamp's tiles from the tileset of its first, as `baked` has that tileset.
    pub fn canvas(&self, baked: &Baked) -> Option<Canvas> {
        let stamp = self.toolbox.stamp.as_ref()?;
        let sheet = baked.tiles.sheet(&stamp.first_tile()?.0.key)?;
        let mut seen = HashSet::new();
        let own_tiles = stamp.tiles().filter(|(_, tile, _)| tile.tileset == sheet.key && seen.insert(tile.id));
        let picked: Vec<_> = own_tiles.map(|(cell, tile, _)| (cell, tile.id)).collect();
        Canvas::new(sheet.clone(), &picked, baked.solid_property().map(String::from))
    }
}
