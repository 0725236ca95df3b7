//! Reading, writing and merging Tiled files.

mod broken;
mod lossless;
mod merging;
mod second_reader;
mod writing;

use talus_document::*;
use talus_sim::{CellPos, Gid, Grid};

const ODD: &str = include_str!("odd.tmx");

fn parse(text: &str) -> Document {
    Document::parse(text.into()).expect(text)
}

fn map_of(document: &Document) -> Map {
    Map::read(document.root()).expect("it is a map")
}

fn ground(document: &Document) -> Grid {
    map_of(document).layers[0].grid().expect("the first layer has tiles").clone()
}

fn painted(document: &Document, x: i32, y: i32, gid: u32) -> Document {
    changed(document, "Ground", |layer| layer.cells_mut(None).grid.set(CellPos::new(x, y), Gid(gid)))
}

/// With a change to the node of this name.
fn changed(document: &Document, name: &str, mut change: impl FnMut(&mut Node)) -> Document {
    let mut document = document.clone();
    document.root_mut().change_all(&|node| node.get("name") == Some(name), &mut change);
    document
}

fn as_json(document: &Document) -> Document {
    parse(&document.converted(Format::Json).0.to_text())
}
