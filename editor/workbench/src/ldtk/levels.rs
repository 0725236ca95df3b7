//! One LDtk level as a map.

use super::Importer;
use super::format::{LayerDef, LayerInstance, Level};
use super::rules::Imported;
use super::tilesets::{id_at, is_opaque};
use crate::project::{FORMAT_VERSION, write_new_document};
use crate::{Sheet, Tiles, sketch};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Cells, Error, Node, format_number, relative_path};
use talus_sim::{CellPos, CellRect, Flip, Gid, Grid, Point};

/// Tiles that are stacked deeper than this become objects.
const MOST_STACKED: usize = 8;

/// A map that is being written.
pub(super) struct Draft<'a> {
    pub(super) path: &'a Path,
    pub(super) root: Node,
    area: CellRect,
    tiles: Tiles,
    next_layer: u32,
    next_object: u32,
}

impl Draft<'_> {
    pub(super) fn number(&mut self, sheet: &Arc<Sheet>, id: u32) -> Gid {
        self.tiles.number(sheet, id, (self.path, &self.root))
    }

    pub(super) fn new_object(&mut self) -> Node {
        self.next_object += 1;
        Node::new("object").with("id", self.next_object - 1)
    }

    pub(super) fn new_layer(&mut self, tag: &str, name: &str) -> Node {
        self.next_layer += 1;
        Node::new(tag).with("id", self.next_layer - 1).with("name", name)
    }

    /// A layer that lies and shows as one of LDtk's does.
    pub(super) fn layer_like(
        &mut self,
        tag: &str,
        name: &str,
        (def, layer): (&LayerDef, &LayerInstance),
        opacity: f64,
    ) -> Node {
        let mut node = self.new_layer(tag, name);
        node.set_unless("visible", u8::from(layer.visible), "1");
        node.set_unless("opacity", format_number(opacity * layer.opacity), "1");
        node.set_unless("offsetx", layer.offset_x.0, "0");
        node.set_unless("offsety", layer.offset_y.0, "0");
        node.set_unless("parallaxx", format_number(1.0 - def.parallax_factor_x), "1");
        node.set_unless("parallaxy", format_number(1.0 - def.parallax_factor_y), "1");
        node
    }

    fn tile_layer(&mut self, name: &str, like: (&LayerDef, &LayerInstance), opacity: f64, cells: Grid) -> Node {
        let mut node = self
            .layer_like("layer", name, like, opacity)
            .with("width", self.area.width)
            .with("height", self.area.height);
        node.cells_mut(Some(self.area)).grid = cells;
        node
    }

    pub(super) fn push(&mut self, layer: Node) {
        self.root.children.push(Arc::new(layer));
    }
}

impl Importer<'_> {
    /// The cells of an IntGrid layer. On another grid, each cell takes the value at its middle.
    fn values_in(&mut self, map: &mut Draft, def: &LayerDef, layer: &LayerInstance) -> Result<Grid, Error> {
        let sheet = self.values(def)?;
        let first = map.number(&sheet, 0).0;
        let columns = i64::from(layer.columns.0.max(1));
        let side = def.grid_size.0;
        if side % self.cell.width != 0 {
            self.notes.insert(format!(
                "The values of the layer \"{}\" were fitted from its grid of {side} px to the maps' {} px",
                def.identifier, self.cell.width
            ));
        }
        let old = std::collections::HashMap::<_, _>::from_iter(
            layer.int_grid.iter().flatten().map(|own| (i64::from(own.coord_id.0), own.v.0 + 1)),
        );
        let mut cells = Grid::default();
        for cell in map.area.positions() {
            let middle = self.cell.corner_of(cell) + Point::new(self.cell.width / 2, self.cell.height / 2);
            let index = i64::from(middle.y / side) * columns + i64::from(middle.x / side);
            let value =
                layer.int_grid_csv.get(index as usize).map(|value| value.0).or_else(|| old.get(&index).copied());
            if let Some(id) =
                def.values().position(|(own, _)| Some(own) == value).filter(|_| i64::from(middle.x / side) < columns)
            {
                cells.set(cell, Gid(first + id as u32));
            }
        }
        Ok(cells)
    }

    /// Adds the tiles that a layer has stored. Those that no cell can hold become objects.
    fn add_tiles(
        &mut self,
        map: &mut Draft,
        like: (&LayerDef, &LayerInstance),
        rules: Option<&Imported>,
        sketch: &str,
    ) -> Result<(), Error> {
        let (def, layer) = like;
        let Some(atlas) = layer.tileset.and_then(|uid| self.atlas_def(uid)) else { return Ok(()) };
        let mut planes =
            vec![Grid::default(); rules.map_or(usize::from(def.kind != "IntGrid"), |rules| rules.planes.len())];
        let mut loose = Vec::new();
        for tile in layer.auto_layer_tiles.iter().chain(&layer.grid_tiles) {
            let pixel = Point::new(tile.px[0].0, tile.px[1].0);
            let cell: CellPos = self.cell.cell_at(pixel);
            let shift = pixel - self.cell.corner_of(cell);
            let is_on_grid =
                shift == Point::ZERO || rules.is_some_and(|rules| rules.shifts.contains(&[shift.x, shift.y]));
            let plain = self.atlas(atlas, Point::ZERO)?;
            let Some(id) = id_at(&plain, atlas.0.place_at(tile.src)) else {
                self.notes.insert(format!(
                    "Tiles of the layer \"{}\" that lie past the edge of their image were left out",
                    def.identifier
                ));
                continue;
            };
            let flip = Flip { horizontal: tile.f & 1 != 0, vertical: tile.f & 2 != 0, diagonal: false };
            let is_free = |plane: &Grid| plane.get(cell).is_empty();
            let plane = match rules {
                _ if !is_on_grid || !map.area.contains(cell) => None,
                Some(rules) => {
                    let plane = tile.d.first().and_then(|uid| rules.plane_of_rule.get(&(*uid as i32))).copied();
                    plane.filter(|plane| {
                        is_free(&planes[*plane]) || (tile.a == 1.0 && shift == Point::ZERO && is_opaque(&plain, id))
                    })
                }
                None => {
                    let above = planes.iter().rposition(|plane| !is_free(plane)).map_or(0, |top| top + 1);
                    Some(above).filter(|plane| *plane < MOST_STACKED && tile.a == 1.0)
                }
            };
            let side = atlas.0.tile_grid_size.0;
            if let Some(plane) = plane {
                planes.resize(planes.len().max(plane + 1), Grid::default());
                planes[plane].set(cell, map.number(&self.atlas(atlas, shift)?, id).flipped(flip));
            } else if talus_sim::Rect::new(pixel.x, pixel.y, side, side).overlaps(self.cell.pixels_of(map.area)) {
                let object = map.new_object().with("gid", map.number(&plain, id).flipped(flip).0);
                let mut object = object
                    .with("x", pixel.x)
                    .with("y", pixel.y + side - plain.tileset.offset.y)
                    .with("width", side)
                    .with("height", side);
                object.set_unless("opacity", format_number(tile.a), "1");
                loose.push(Arc::new(object));
            }
        }
        for (index, cells) in planes.into_iter().enumerate() {
            let numbered = if index == 0 && def.kind != "IntGrid" {
                def.identifier.clone()
            } else {
                format!("{} {}", def.identifier, index + 1)
            };
            let (name, opacity) = rules.map_or((numbered, 1.0), |rules| rules.planes[index].clone());
            let mut node = map.tile_layer(&name, like, opacity, cells);
            if rules.is_some() {
                node.set_property(sketch::OUTPUT, "string", &format!("{sketch}/{name}"));
            }
            if def.kind != "Tiles" {
                node.set_property("collision", "string", "none");
            }
            map.push(node);
        }
        if !loose.is_empty() {
            let mut node = map
                .layer_like("objectgroup", &format!("{} loose tiles", def.identifier), like, 1.0)
                .with("draworder", "index");
            node.set_property("collision", "string", "none");
            node.children.extend(loose);
            map.push(node);
        }
        Ok(())
    }

    fn add_sketch(
        &mut self,
        map: &mut Draft,
        like: (&LayerDef, &LayerInstance),
        theme: Option<PathBuf>,
        is_seen: bool,
    ) -> Result<(), Error> {
        let (def, layer) = like;
        let cells = self.values_in(map, def, layer)?;
        let mut node = map.tile_layer(&def.identifier, like, f64::from(u8::from(is_seen)), cells);
        node.set_property(sketch::NAME, "string", &def.identifier);
        if let Some(theme) = theme {
            node.set_property(sketch::RULES, "file", &relative_path(map.path, &theme));
            node.set_property(sketch::KEEPS_ART, "bool", "true");
            crate::Sketch::set_seed(&mut node, layer.seed.0);
        }
        map.push(node);
        Ok(())
    }

    pub(super) fn write_level(&mut self, level: &Level, path: &Path) -> Result<(), Error> {
        let cells_in = |pixels: i32| (pixels.max(1) + self.cell.width - 1) / self.cell.width;
        let area = CellRect::new(0, 0, cells_in(level.px_wid.0), cells_in(level.px_hei.0));
        let too_large = |fault: talus_document::Fault| {
            Error::new(self.source, format!("the level \"{}\" cannot be imported: {}", level.identifier, fault.cause))
        };
        Cells::check_size(area, self.defs.layers.len()).map_err(too_large)?;
        let mut root = Node::new("map")
            .with("version", FORMAT_VERSION)
            .with("orientation", "orthogonal")
            .with("renderorder", "right-down");
        root = root
            .with("width", area.width)
            .with("height", area.height)
            .with("tilewidth", self.cell.width)
            .with("tileheight", self.cell.height);
        root.set("infinite", 0);
        root.set_unless("backgroundcolor", level.background.as_deref().unwrap_or(""), "");

        let instances = level.layer_instances.iter().flatten().rev();
        let defs = &self.defs.layers;
        let layers = Vec::from_iter(
            instances.filter_map(|layer| Some((defs.iter().find(|def| def.uid == layer.layer_def_uid)?, layer))),
        );
        let entity_count: usize = layers.iter().map(|(_, layer)| layer.entity_instances.len()).sum();
        let mut map =
            Draft { path, root, area, tiles: Tiles::default(), next_layer: 1, next_object: entity_count as u32 + 1 };
        self.add_level_fields(&mut map, level);
        self.add_background(&mut map, level);
        let mut rules = Vec::new();
        for (def, layer) in &layers {
            rules.push(self.rules_of(def, layer, level)?);
        }
        let has_art =
            layers.iter().any(|(_, layer)| !layer.auto_layer_tiles.is_empty() || !layer.grid_tiles.is_empty());
        let mut next_entity = 1;
        for (like @ (def, _), own_rules) in layers.iter().zip(&rules) {
            let source_of =
                |def: &LayerDef| if def.kind == "IntGrid" { Some(def.uid) } else { def.auto_source_layer_def_uid };
            if def.kind == "IntGrid" {
                let readers = layers.iter().zip(&rules).filter(|((other, _), _)| source_of(other) == Some(def.uid));
                let theme = self.theme_of(
                    &def.identifier,
                    readers.filter_map(|(_, rules)| Some(rules.as_ref()?.path.clone())).collect(),
                )?;
                let is_seen = theme.is_none() && !has_art;
                self.add_sketch(&mut map, *like, theme, is_seen)?;
            }
            let sketch = defs.iter().find(|own| Some(own.uid) == source_of(def)).map_or("", |own| &own.identifier);
            self.add_tiles(&mut map, *like, own_rules.as_deref(), sketch)?;
            if def.kind == "Entities" {
                self.add_entities(&mut map, *like, &mut next_entity);
            }
        }
        for slot in &map.tiles.0 {
            map.root.add(Node::clone(&slot.node));
        }
        write_new_document(path, map.root.with("nextlayerid", map.next_layer).with("nextobjectid", map.next_object))
    }
}
