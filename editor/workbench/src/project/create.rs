//! New maps and tilesets. Nothing here replaces a file.

use crate::Files;
use std::path::{Path, PathBuf};
use talus_document::{Document, Error, File, Format, Kind, Map, Node, format_color, relative_path};
use talus_sim::{CellRect, Color, Gid, Size};

pub(crate) const FORMAT_VERSION: &str = "1.10";

/// Refuses to replace a file.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    if path.symlink_metadata().is_ok() {
        return Err(Error::new(path, "there is a file of this name already"));
    }
    let written = path
        .parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .and_then(|()| talus_document::write_atomically(path, bytes, false));
    written.map_err(|error| Error::new(path, format!("cannot be written: {error}")))
}

pub(crate) fn write_new_document(path: &Path, root: Node) -> Result<(), Error> {
    let format = Format::of_path(path)
        .ok_or_else(|| Error::new(path, "the name must end as a Tiled file's does, such as .tmx, .tmj, .tsx or .tx"))?;
    let document = Document::new(root, format).map_err(|fault| fault.in_file(path))?;
    if Kind::of_path(path).is_some_and(|kind| kind != document.kind()) {
        return Err(Error::new(
            path,
            format!("this name's ending is for another kind of file, not for a {}", document.kind().name()),
        ));
    }
    let file = File::Tiled(document);
    file.validate().map_err(|fault| fault.in_file(path))?;
    write_new(path, file.to_text().as_bytes())
}

#[derive(Clone, Debug)]
pub struct MapPlan {
    pub columns: i32,
    pub rows: i32,
    pub cell: Size,
    pub is_infinite: bool,
    pub tilesets: Vec<PathBuf>,
    /// Fills the lowest rows, so that the map can be played at once.
    pub floor: Gid,
}

impl MapPlan {
    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let sized = |node: Node| node.with("width", self.columns).with("height", self.rows);
        let map = sized(
            Node::new("map")
                .with("version", FORMAT_VERSION)
                .with("orientation", "orthogonal")
                .with("renderorder", "right-down"),
        );
        let map = map
            .with("tilewidth", self.cell.width)
            .with("tileheight", self.cell.height)
            .with("infinite", u8::from(self.is_infinite));
        let mut map = map.with("nextlayerid", 3).with("nextobjectid", 2);
        Map::read(&map.clone().into()).map_err(|fault| fault.in_file(path))?;
        let mut files = Files::default();
        let mut first_gid = 1;
        let schema = crate::Schema::new(Default::default(), Default::default(), Default::default(), path, false).into();
        for tileset in &self.tilesets {
            map.add(Node::new("tileset").with("firstgid", first_gid).with("source", relative_path(path, tileset)));
            first_gid += crate::Sheet::of_file(&mut files, &schema, tileset, None)?.id_limit().max(1);
        }
        let area = CellRect::new(0, 0, self.columns, self.rows);
        let surface = (self.rows - 2).max(0);
        let mut ground = sized(Node::new("layer").with("id", 1).with("name", "Ground"));
        let cells = ground.cells_mut((!self.is_infinite).then_some(area));
        for cell in area.moved(0, surface).intersection(area).positions() {
            cells.grid.set(cell, self.floor);
        }
        let spawn = Node::new("object")
            .with("id", 1)
            .with("type", "spawn")
            .with("x", self.cell.width * self.columns.min(7) / 2);
        let spawn = spawn.with("y", self.cell.height * surface).with_child(Node::new("point"));
        write_new_document(
            path,
            map.with_child(ground)
                .with_child(Node::new("objectgroup").with("id", 2).with("name", "Things").with_child(spawn)),
        )
    }
}

#[derive(Clone, Debug)]
pub struct TilesetPlan {
    /// `None` makes a collection of images, to be added later.
    pub image: Option<PathBuf>,
    pub tile: Size,
    pub margin: i32,
    pub spacing: i32,
    pub color_key: Option<Color>,
}

impl TilesetPlan {
    pub(crate) fn node(&self, path: &Path) -> Result<Node, Error> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut node = Node::new("tileset")
            .with("version", FORMAT_VERSION)
            .with("name", name)
            .with("tilewidth", self.tile.width)
            .with("tileheight", self.tile.height);
        let Some(source) = &self.image else { return Ok(node.with("tilecount", 0).with("columns", 0)) };
        node.set_unless("spacing", self.spacing, "0");
        node.set_unless("margin", self.margin, "0");
        let size = Files::default().image(source, None)?.size();
        let mut image = crate::edits::image_node(path, source, size);
        image.set_unless(
            "trans",
            self.color_key.map(|key| format_color(key.with_alpha(255)).replace('#', "")).unwrap_or_default(),
            "",
        );
        node.add(image);
        let (columns, rows) =
            talus_document::Tileset::read(&node.clone().into()).map_err(|fault| fault.in_file(path))?.grid_in(size);
        if columns * rows == 0 {
            return Err(Error::new(
                source,
                format!("the image is {}x{} px, which is smaller than one tile", size.width, size.height),
            ));
        }
        Ok(node.with("tilecount", columns * rows).with("columns", columns))
    }

    pub fn write(&self, path: &Path) -> Result<(), Error> {
        write_new_document(path, self.node(path)?)
    }
}
