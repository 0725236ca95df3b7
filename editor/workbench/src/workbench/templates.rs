//! What the user does with templates and prefabs.

use super::Workbench;
use crate::tools::Piece;
use crate::{Baked, Placed, Stamp, Tool, write_new};
use std::path::Path;
use std::sync::Arc;
use talus_document::{Document, Error, File, Format, Kind, Node};
use talus_sim::CellPos;

/// A map of a piece's size, with no layers.
fn empty_prefab(piece: &Piece, model: &Baked) -> Node {
    let mut map = Node::new("map").with("version", crate::project::FORMAT_VERSION).with("class", Node::PREFAB);
    map = map.with("orientation", "orthogonal").with("renderorder", "right-down");
    map = map.with("width", piece.area.width).with("height", piece.area.height);
    map.with("tilewidth", model.map.cell.width).with("tileheight", model.map.cell.height).with("infinite", 0)
}

impl Workbench {
    /// Reads a template, so that it can be shown and edited.
    pub fn open_template(&mut self, path: &Path) -> Result<(), Error> {
        self.without_preview(|project| project.files.document(path, Kind::Template)).map(drop)
    }

    /// The object of a template that has been read.
    pub fn template_object(&self, path: &Path) -> Option<&Arc<Node>> {
        self.project.files.version(path)?.document()?.root().child("object")
    }

    /// Takes the selected instances' overrides away.
    pub fn reset_to_templates(&mut self) {
        let instances = self.selected_objects().into_iter().filter(|placed| placed.template.is_some());
        let ids = instances.map(|placed| placed.id()).collect();
        self.change("Reset to the template", |baked, edit| {
            baked.change_objects(edit, &ids, |_, node| Baked::reset_to_template(node))
        });
    }

    pub fn detach_templates(&mut self) {
        let objects = self.selected_objects();
        self.change("Detach from the template", |baked, edit| baked.detach_templates(edit, &objects));
    }

    /// In the current map.
    pub fn select_instances(&mut self, template: &Path) {
        self.choose_tool(Tool::Objects);
        let Some(tab) = self.tab_mut() else { return };
        let is_instance = |placed: &Placed| placed.template.as_ref().is_some_and(|own| own.path == template);
        let found = tab.baked.objects().filter(|(layer, placed)| !layer.look.locked && is_instance(placed));
        tab.selection.objects = found.map(|(_, placed)| placed.id()).collect();
    }

    /// The selected objects become instances of a template, and keep all in which they differ from it.
    pub fn link_to_template(&mut self, template: &Path) -> Result<(), Error> {
        self.open_template(template)?;
        let (Some(baked), objects) = (self.baked(), self.selected_objects()) else { return Ok(()) };
        let Some(first) = objects.first().map(|placed| placed.id()) else { return Ok(()) };
        let mut trial = self.edit("");
        baked.replace_with_template(&mut trial, &[first].into(), template, [0.0; 2]);
        let tried = self.snapshot().bake_with(&trial, &baked.path)?;
        if let Some(model) = tried.object(first) {
            self.change("Link to a template", |baked, edit| baked.link_to_template(edit, &objects, model, template));
        }
        Ok(())
    }

    /// The selected objects become plain instances of a template, which stand where they stood.
    pub fn replace_with_template(&mut self, template: &Path) -> Result<(), Error> {
        self.open_template(template)?;
        let Some(tab) = self.tab() else { return Ok(()) };
        let baked = tab.baked.clone();
        let objects = tab.selection.objects.clone();
        let Some(first) = objects.first() else { return Ok(()) };
        // Only a bake knows where a template's feet are, since that may depend on its tileset.
        let mut trial = self.edit("");
        baked.replace_with_template(&mut trial, &objects, template, [0.0; 2]);
        let tried = self.snapshot().bake_with(&trial, &baked.path)?;
        let Some(placed) = tried.object(*first) else { return Ok(()) };
        let [low, high] = placed.extent;
        let [x, y] = placed.to_map([0.0; 2]);
        let feet = [(low[0] + high[0]) / 2.0 - x, high[1] - y];
        self.change("Replace with a template", |baked, edit| {
            baked.replace_with_template(edit, &objects, template, feet)
        });
        Ok(())
    }

    /// Writes what lies in the selected cells of the chosen layers to a new map.
    pub fn save_prefab(&mut self, path: &Path) -> Result<(), Error> {
        let Some(tab) = self.tab() else { return Ok(()) };
        let piece = Piece::of_selection(&tab.baked, &tab.selection);
        let piece = piece.ok_or_else(|| Error::new(path, "the selected cells hold nothing in the chosen layers"))?;
        let format = Format::of_path(path).filter(|_| Kind::of_path(path) == Some(Kind::Map));
        let format = format.ok_or_else(|| Error::new(path, "a prefab's name must end in .tmx or .tmj"))?;
        let empty = Document::new(empty_prefab(&piece, &tab.baked), format).map_err(|fault| fault.in_file(path))?;
        let mut project = self.snapshot();
        project.files.imagine(path, File::Tiled(empty));
        let target = project.bake(path)?;
        let mut edit = project.edit("");
        piece.place(&target, &mut edit, CellPos::default()).map_err(|refusal| Error::new(path, refusal))?;
        write_new(path, edit.file(path).map(File::to_text).unwrap_or_default().as_bytes())
    }

    pub(super) fn stamp_of_prefab(&mut self, path: &Path) -> Result<Stamp, Error> {
        let baked = self.without_preview(|project| project.bake(path))?;
        Piece::of_prefab(&baked).map(Stamp::of_piece).ok_or_else(|| Error::new(path, "this prefab is empty"))
    }

    /// Makes a prefab the stamp.
    pub fn pick_prefab(&mut self, path: &Path) -> Result<(), Error> {
        self.toolbox.stamp = Some(self.stamp_of_prefab(path)?);
        self.choose_tool(Tool::Stamp);
        self.select_none();
        Ok(())
    }
}
