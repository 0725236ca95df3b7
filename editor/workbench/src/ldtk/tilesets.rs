//! The tilesets of an import: LDtk's atlases, and one for the values of each IntGrid layer.

use super::Importer;
use super::format::{Int, LayerDef, TilesetDef};
use crate::automap::{MATCH_TYPE, Special};
use crate::project::write_new_document;
use crate::{FileKind, Sheet, TilesetPlan, encode_png, read_bytes, write_new};
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Error, Node, parse_color};
use talus_sim::{Color, Image, Point, Size};

const VALUES_IN_A_ROW: i32 = 8;

#[derive(Default)]
pub(super) struct Tilesets {
    /// The copy of each picture, by its path in the LDtk file.
    pictures: HashMap<String, (PathBuf, Size)>,
    /// By the atlas's uid and by how far its tiles are shifted.
    atlases: BTreeMap<(Int, [i32; 2]), Arc<Sheet>>,
    /// By the layer's uid.
    values: BTreeMap<Int, Arc<Sheet>>,
}

impl TilesetDef {
    fn pitch(&self) -> i32 {
        (self.tile_grid_size.0 + self.spacing.0).max(1)
    }

    /// LDtk counts a last column that the image holds only a part of, and Tiled does not.
    pub(super) fn place_of(&self, id: Int) -> Point {
        let columns = ((self.px_wid.0 - 2 * self.padding.0 + self.pitch() - 1) / self.pitch()).max(1);
        Point::new(id.0 % columns, id.0 / columns)
    }

    pub(super) fn place_at(&self, source: [Int; 2]) -> Point {
        Point::new((source[0].0 - self.padding.0) / self.pitch(), (source[1].0 - self.padding.0) / self.pitch())
    }
}

/// The id of the tile in a column and a row, if the tileset has one there.
pub(super) fn id_at(sheet: &Sheet, place: Point) -> Option<u32> {
    let (column, row) = (u32::try_from(place.x).ok()?, u32::try_from(place.y).ok()?);
    row.checked_mul(sheet.columns())?
        .checked_add(column)
        .filter(|id| column < sheet.columns() && *id < sheet.id_limit())
}

pub(super) fn is_opaque(sheet: &Sheet, id: u32) -> bool {
    sheet.picture(id).is_some_and(|(image, source)| source.positions().all(|at| image.pixel(at)[3] == 255))
}

impl<'a> Importer<'a> {
    /// Copies a picture into the project. Aseprite's becomes a PNG, so that Tiled can show it.
    pub(super) fn picture(&mut self, named: &str) -> Result<(PathBuf, Size), Error> {
        if let Some(known) = self.tilesets.pictures.get(named) {
            return Ok(known.clone());
        }
        let source = self.files.find(self.source, named, &mut Vec::new());
        let image = self.files.image(&source, None).map_err(|error| {
            Error::new(self.source, format!("the image \"{named}\" cannot be used: {}", error.cause))
        })?;
        let (bytes, extension) = match FileKind::of(&source) {
            Some(FileKind::Image) => {
                (read_bytes(&source)?, source.extension().unwrap_or_default().to_string_lossy().to_lowercase())
            }
            _ => (encode_png(image.size(), image.rgba()), "png".into()),
        };
        let path = self.claim_path("tilesets", &source.file_stem().unwrap_or_default().to_string_lossy(), &extension);
        write_new(&path, &bytes)?;
        self.tilesets.pictures.insert(named.into(), (path.clone(), image.size()));
        Ok((path, image.size()))
    }

    pub(super) fn write_tileset(&mut self, path: &Path, tileset: Node) -> Result<Arc<Sheet>, Error> {
        write_new_document(path, tileset)?;
        Sheet::of_file(&mut self.files, &self.schema, path, None)
    }

    /// The atlas with this uid and the path of its image. LDtk's own icons are not in the project, and so have none.
    pub(super) fn atlas_def(&mut self, uid: Int) -> Option<(&'a TilesetDef, &'a str)> {
        let def = self.defs.tilesets.iter().find(|own| own.uid == uid)?;
        if def.rel_path.is_none() {
            self.notes.insert(format!(
                "The tileset \"{}\" is part of LDtk or has no image, so its pictures were left out",
                def.identifier
            ));
        }
        Some((def, def.rel_path.as_deref()?))
    }

    /// The atlas as a tileset whose tiles have their top left corner `shift` from their cell's.
    pub(super) fn atlas(&mut self, (def, image): (&TilesetDef, &str), shift: Point) -> Result<Arc<Sheet>, Error> {
        let key = (def.uid, [shift.x, shift.y]);
        if let Some(known) = self.tilesets.atlases.get(&key) {
            return Ok(known.clone());
        }
        let (image, _) = self.picture(image)?;
        let name = if shift == Point::ZERO {
            def.identifier.clone()
        } else {
            format!("{} at {} {}", def.identifier, shift.x, shift.y)
        };
        let path = self.claim_path("tilesets", &name, "tsx");
        let side = def.tile_grid_size.0;
        let plan = TilesetPlan {
            image: Some(image),
            tile: Size::new(side, side),
            margin: def.padding.0,
            spacing: def.spacing.0,
            color_key: None,
        };
        let mut tileset = plan.node(&path)?;
        // Tiled stands a tile on the bottom of its cell.
        let offset = shift + Point::new(0, side - self.cell.height);
        if offset != Point::ZERO {
            tileset.add(Node::new("tileoffset").with("x", offset.x).with("y", offset.y));
        }
        let plain = Sheet::of_node(&mut self.files, &self.schema, &path, &Arc::new(tileset.clone()), None)?;
        let tags = def
            .enum_tags
            .iter()
            .flat_map(|tag| tag.tile_ids.iter().map(|id| (*id, &*tag.enum_value_id, "bool", "true")));
        for (id, name, kind, value) in
            tags.chain(def.custom_data.iter().map(|own| (own.tile_id, "data", "string", &*own.data)))
        {
            if let Some(id) = id_at(&plain, def.place_of(id)) {
                tileset.change_tile(id, |tile| tile.set_property(name, kind, value));
            }
        }
        let sheet = self.write_tileset(&path, tileset)?;
        self.tilesets.atlases.insert(key, sheet.clone());
        Ok(sheet)
    }

    /// A square of its colour for each of the layer's values in turn, with its name as its class.
    pub(super) fn values(&mut self, layer: &LayerDef) -> Result<Arc<Sheet>, Error> {
        if let Some(known) = self.tilesets.values.get(&layer.uid) {
            return Ok(known.clone());
        }
        let cell = self.cell;
        let count = layer.int_grid_values.len() as i32;
        let size = Size::new(VALUES_IN_A_ROW * cell.width, (count / VALUES_IN_A_ROW + 1) * cell.height);
        let colors =
            Vec::from_iter(layer.int_grid_values.iter().map(|value| parse_color(&value.color).unwrap_or(Color::WHITE)));
        let picture = Image::from_fn(size, |at| {
            let place = cell.cell_at(at);
            colors.get((place.y * VALUES_IN_A_ROW + place.x) as usize).map_or([0; 4], |color| color.0)
        });
        let name = format!("{} values", layer.identifier);
        let image = self.claim_path("tilesets", &name, "png");
        let path = self.claim_path("tilesets", &name, "tsx");
        write_new(&image, &encode_png(size, picture.rgba()))?;
        let mut tileset =
            TilesetPlan { image: Some(image), tile: cell, margin: 0, spacing: 0, color_key: None }.node(&path)?;
        for (id, (number, value)) in (0..).zip(layer.values()) {
            let class = value.identifier.clone().unwrap_or_else(|| format!("{} {number}", layer.identifier));
            tileset.change_tile(id, |tile| tile.set_class(&class));
        }
        tileset.change_tile(count as u32, |tile| tile.set_property(MATCH_TYPE, "string", Special::Empty.name()));
        let sheet = self.write_tileset(&path, tileset)?;
        self.tilesets.values.insert(layer.uid, sheet.clone());
        Ok(sheet)
    }
}
