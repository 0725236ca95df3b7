//! Sketches and automapping in the open map: what follows from each edit, and the commands.

use super::{Notice, Workbench};
use crate::automap::RuleMap;
use crate::edit::Changes;
use crate::files::Versions;
use crate::sketch::{self, Dressing, TooSlow};
use crate::{
    Baked, Edit, LayerPlace, Material, NewLayer, Progress, Sheet, Sketch, Stamp, ThemeDraft, Tool, materials_of,
};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{ChangeSet, Error, Node, relative_path};
use talus_sim::{CellPos, CellRect};

/// Dressing more cells than this would hold up the window.
const QUICK_CELLS: i64 = 1 << 18;

impl Workbench {
    fn quick_cells(&self) -> i64 {
        if self.defers_slow_edits { QUICK_CELLS } else { i64::MAX }
    }

    /// `versions` with the art that follows from them. `is_preview` keeps that to the current map.
    pub(super) fn with_art(&mut self, versions: Versions, is_preview: bool) -> Result<Versions, TooSlow> {
        let changed = |(path, after): (PathBuf, _)| {
            Some((path.clone(), ChangeSet::between(self.project.files.version(&path)?, &after)))
        };
        let mut changes: Changes = versions.into_iter().filter_map(changed).collect();
        let current = self.tab().map(|tab| tab.baked.path.clone()).unwrap_or_default();
        let mut how = Dressing::of_edit();
        how.only = is_preview.then_some(&current);
        how.most_cells = self.quick_cells();
        self.project.follow_sketches(&mut changes, how)?;
        Ok(changes.into_iter().map(|(path, change)| (path, change.after)).collect())
    }

    /// Derives the art again where `changes`, which have been merged into the files, have made it wrong. That is no step:
    /// no merge asks about art, so every step can still be undone.
    pub(super) fn mend_art(&mut self, changes: &Changes) {
        let mut mended = changes.clone();
        let mut how = Dressing::of_merge();
        how.most_cells = self.quick_cells();
        if self.project.follow_sketches(&mut mended, how).is_ok() {
            for (path, change) in mended {
                if changes.get(&path).is_none_or(|merged| !merged.after.is_same_version(&change.after)) {
                    self.project.files.set_version(&path, change.after);
                }
            }
        }
    }

    /// Applies the map's automapping rules around the cells that a tool has changed in `edit`.
    pub(super) fn automap_stroke(&mut self, edit: &mut Edit) -> Result<(), Error> {
        let Some(baked) = self.baked().filter(|baked| !baked.map.node.is_rule_map()) else { return Ok(()) };
        let Some(root) = edit.file(&baked.path).and_then(|file| file.document()).map(|map| map.root()) else {
            return Ok(());
        };
        let mut area = CellRect::default();
        for layer in &baked.map.layers {
            if let Some((old, new)) = layer.grid().and_then(|old| Some((old, root.find(layer.id())?.grid()?))) {
                old.changed_cells(new, |cell, _, _| area = area.union(CellRect::spanning(cell, cell)));
            }
        }
        if area.is_empty() {
            return Ok(());
        }
        self.without_preview(|project| {
            let Ok(rules) = project.rules_for(&baked.path) else { return Ok(()) };
            project.automap(edit, (&baked.path, &rules), Some((area, true)), &Progress::default()).map(drop)
        })
    }

    /// An edit that was not committed because its art takes long to derive. Give it to [`crate::Project::dressed`].
    pub fn take_slow_edit(&mut self) -> Option<Edit> {
        self.slow_edit.take()
    }

    /// The sketch that the current layer is or belongs to, or else the topmost.
    pub fn sketch(&self) -> Option<Sketch> {
        let tab = self.tab()?;
        let current = tab.selection.layer.and_then(|id| tab.baked.map.layer(id));
        Sketch::all_in(&tab.baked.map).into_iter().max_by_key(|sketch| current.is_some_and(|layer| sketch.owns(layer)))
    }

    /// The rule maps of a sketch of the current map, as of the last step.
    pub fn theme_of(&self, sketch: &Sketch) -> Result<&[Arc<RuleMap>], &Error> {
        self.themes.get(&sketch.name).map_or(Ok(&[]), |theme| theme.as_ref().map(|theme| &theme.maps[..]))
    }

    /// The rules that make the art of a cell of the current map, the topmost first.
    pub fn makers_of(&self, sketch: &Sketch, cell: CellPos) -> Vec<crate::Maker> {
        let (Some(tab), Some(Ok(theme))) = (self.tab(), self.themes.get(&sketch.name)) else { return Vec::new() };
        theme.makers_of(&tab.baked.map, sketch, cell)
    }

    pub(super) fn read_themes(&mut self) {
        self.themes.clear();
        let Some(baked) = self.baked() else { return };
        for sketch in Sketch::all_in(&baked.map) {
            self.themes.insert(sketch.name.clone(), self.project.theme_in(&baked, &sketch));
        }
    }

    fn open_map_or_error(&self) -> Result<Arc<Baked>, Error> {
        self.baked().ok_or_else(|| Error::new(&self.project.folder, "no map is open"))
    }

    /// Writes a theme without rules into the project's folder `rules`, and returns its path.
    pub fn write_theme(&mut self, stem: &str) -> Result<PathBuf, Error> {
        let cell = self.open_map_or_error()?.map.cell;
        let sheet = match self.sketch_sheet().filter(|sheet| !sheet.is_embedded()) {
            Some(sheet) => sheet,
            None => {
                let tileset = self.project.sketch_tileset(cell)?;
                Sheet::of_file(&mut self.project.files, &self.project.schema, &tileset, None)?
            }
        };
        let stem = stem.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "-");
        let names =
            (1..).map(|number| if number == 1 { format!("{stem}.tmx") } else { format!("{stem}-{number}.tmx") });
        let path = names
            .map(|name| self.project.folder.join("rules").join(name))
            .find(|path| !path.exists())
            .unwrap_or_default();
        crate::project::write_new_document(&path, sketch::blank_theme(&path, &sheet, cell))?;

        Ok(path)
    }

    /// Gives the map the tileset that `theme`'s sketches are painted with, and returns it with its first gid.
    fn adopt_sketch_tiles(&mut self, edit: &mut Edit, theme: &Path) -> Result<(Arc<Sheet>, u32), Error> {
        let baked = self.open_map_or_error()?;
        let maps = self.project.rule_list(theme, &baked.path)?.maps;
        let sheet = maps.first().and_then(|rules| rules.tiles.sheets().next()).cloned();
        let sheet = sheet.ok_or_else(|| Error::new(theme, "these rules have no tileset to sketch with"))?;
        let firsts = baked.adopt(edit, &[(sheet.clone(), sheet.id_limit())]);
        Ok((sheet, firsts.ok_or_else(|| Error::new(&baked.path, "the map has no room for more tile numbers"))?[0]))
    }

    fn mark_as_sketch(layer: &mut Node, baked: &Baked, theme: &Path) {
        let name = layer.get("name").filter(|name| !name.is_empty()).unwrap_or("Sketch").replace('/', " ");
        layer.set("opacity", 0);
        layer.set_property(sketch::NAME, "string", &name);
        layer.set_property(sketch::RULES, "file", &relative_path(&baked.path, theme));
    }

    /// Adds an empty sketch above the current layer in `edit`.
    fn add_sketch_in(&mut self, edit: &mut Edit, theme: &Path) -> Result<(), Error> {
        let baked = self.open_map_or_error()?;
        self.adopt_sketch_tiles(edit, theme)?;
        let current = self.tab().and_then(|tab| tab.selection.layer);
        let id = baked.add_layer(edit, &NewLayer::Sketch, current.map_or(LayerPlace::Top, LayerPlace::Above));
        if let Some(layer) = id.and_then(|id| edit.node(&baked.key(id))) {
            Self::mark_as_sketch(layer, &baked, theme);
        }
        Ok(())
    }

    pub fn add_sketch(&mut self, theme: &Path) -> Result<(), Error> {
        let mut edit = self.edit("Add a sketch");
        self.add_sketch_in(&mut edit, theme)?;
        let known = self.baked().map(|baked| Sketch::all_in(&baked.map)).unwrap_or_default();
        self.commit(edit);
        let all = self.baked().map(|baked| Sketch::all_in(&baked.map)).unwrap_or_default();
        let new = all.into_iter().find(|sketch| known.iter().all(|old| old.layer.id() != sketch.layer.id()));
        self.choose_layer(new.map(|sketch| sketch.layer.id()));
        self.paint_with(0);
        Ok(())
    }

    /// Makes the current layer a sketch in `theme`'s first material. Tiles whose shapes that lacks stay as they are.
    pub fn make_sketch_of_layer(&mut self, theme: &Path) -> Result<(), Error> {
        let baked = self.open_map_or_error()?;
        let layer =
            self.tab().and_then(|tab| baked.map.layer(tab.selection.layer?)).filter(|layer| layer.grid().is_some());
        let layer = layer.ok_or_else(|| Error::new(&baked.path, "choose a tile layer first"))?;
        let mut edit = self.edit("Make a sketch of a layer");
        let (sheet, first_gid) = self.adopt_sketch_tiles(&mut edit, theme)?;
        let material = materials_of(&sheet).into_iter().next();
        let material =
            material.ok_or_else(|| Error::new(&sheet.key.file, "no tile here has a class to name its material"))?;
        if let Some(node) = edit.node(&baked.key(layer.id())) {
            node.cells_mut((!baked.map.is_infinite).then_some(baked.map.area)).grid =
                baked.as_sketch(layer, &material, (&sheet, first_gid));
            Self::mark_as_sketch(node, &baked, theme);
        }
        self.commit(edit);
        self.paint_with(0);
        Ok(())
    }

    /// Makes a sketch of the current layer, with a new theme named `stem`, if that layer is a blockout and the map has no sketch.
    pub fn sketch_the_blockout(&mut self, stem: &str) -> Result<(), Error> {
        let Some((tab, layer)) = self.tab().and_then(|tab| Some((tab, tab.selection.layer?))) else { return Ok(()) };
        let is_blockout = |(tile, _): &(u32, u64)| {
            tab.baked.tiles.find(*tile).is_some_and(|(sheet, _)| sheet.tileset.name().starts_with("blockout"))
        };
        let used = tab.baked.uses_in(layer);
        if self.sketch().is_some() || used.is_empty() || !used.iter().all(is_blockout) {
            return Ok(());
        }
        let theme = self.write_theme(stem)?;
        self.make_sketch_of_layer(&theme)
    }

    pub fn choose_theme(&mut self, theme: &Path) -> Result<(), Error> {
        let (baked, Some(sketch)) = (self.open_map_or_error()?, self.sketch()) else { return self.add_sketch(theme) };
        self.project.rule_list(theme, &baked.path)?;
        let mut edit = self.edit("Choose a theme");
        if let Some(layer) = edit.node(&baked.key(sketch.layer.id())) {
            layer.set_property(sketch::RULES, "file", &relative_path(&baked.path, theme));
        }
        self.commit(edit);
        Ok(())
    }

    /// The tileset that the sketch is painted with.
    pub fn sketch_sheet(&self) -> Option<Arc<Sheet>> {
        let tab = self.tab()?;
        let sketch = self.sketch()?;
        let of_theme = self.theme_of(&sketch).ok()?.first().and_then(|rules| rules.tiles.sheets().next());
        let painted = || tab.baked.tiles.find(sketch.cells().iter().next()?.1.tile()).map(|(sheet, _)| sheet);
        let sheet = of_theme.or_else(painted)?;
        Some(tab.baked.tiles.sheet(&sheet.key).unwrap_or(sheet).clone())
    }

    pub fn materials(&self) -> Vec<Material> {
        self.sketch_sheet().map(|sheet| materials_of(&sheet)).unwrap_or_default()
    }

    /// Makes the sketch current, and the block of its material with this index the stamp.
    pub fn paint_with(&mut self, material: usize) {
        let Some((sketch, sheet)) = self.sketch().zip(self.sketch_sheet()) else { return };
        let Some(block) = self.materials().get(material).map(|material| material.tiles[0]) else { return };
        if !matches!(self.toolbox.tool, Tool::Fill | Tool::Shapes | Tool::Slope) {
            self.choose_tool(Tool::Stamp);
        }
        self.choose_layer(Some(sketch.layer.id()));
        self.toolbox.stamp = Stamp::of_tiles(&sheet, [(CellPos::default(), block)]);
        self.toolbox.tileset = Some(sheet.key.clone());
    }

    /// The edit that `change` makes to the rule map at `path`.
    pub fn change_rules(
        &mut self,
        label: &str,
        path: &Path,
        change: impl FnOnce(&mut ThemeDraft) -> Result<(), Error>,
    ) -> Result<Edit, Error> {
        self.without_preview(|project| {
            let rules = RuleMap::clone(&*project.rule_map(path)?);
            if !rules.is_plain {
                return Err(Error::new(
                    path,
                    "this rule map has things that the rule editor would lose; open it as a map to change it",
                ));
            }
            let special = Sheet::special(&mut project.files, &project.schema, None)?;
            let mut draft = ThemeDraft { rules, project };
            change(&mut draft)?;
            draft.rules.number(&special, 0);
            let node = draft.rules.to_node();
            let mut edit = project.edit(label);
            if let Some(root) = edit.root(path) {
                *root = node.clone();
            }
            Ok(edit)
        })
    }

    /// Changes the theme of the sketch, for one of its materials. A map without a sketch gets one, with a new theme named `stem`.
    pub fn teach(
        &mut self,
        (label, stem): (&str, &str),
        material: usize,
        change: impl FnOnce(&mut ThemeDraft, &Material) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let sketch = self.sketch();
        let known = sketch.as_ref().map(|sketch| self.theme_of(sketch).map_err(Error::clone)).transpose()?;
        let known = known.and_then(<[_]>::last).map(|rules| rules.path.clone());
        let theme = match known.clone() {
            Some(theme) => theme,
            None => self.write_theme(stem)?,
        };
        let mut edit = self.change_rules(label, &theme, |draft| {
            let materials = draft.rules.tiles.sheets().next().map(|sheet| materials_of(sheet)).unwrap_or_default();
            let material = materials
                .get(material)
                .ok_or_else(|| Error::new(&theme, "the first tileset of these rules has no such material"))?;
            change(draft, material)
        })?;
        match sketch.filter(|_| known.is_none()).zip(self.baked()) {
            Some((sketch, baked)) => edit.node(&baked.key(sketch.layer.id())).into_iter().for_each(|layer| {
                layer.set("opacity", 0);
                layer.set_property(sketch::RULES, "file", &relative_path(&baked.path, &theme));
            }),
            None if known.is_none() => self.add_sketch_in(&mut edit, &theme)?,
            None => {}
        }
        if !self.commit(edit) && self.slow_edit.is_none() {
            self.notices.push(Notice::Advice("The rules say that already".into()));
        }
        Ok(())
    }
}
