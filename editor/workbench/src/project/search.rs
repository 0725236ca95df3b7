//! Searching all of a project's maps and scripts.

use super::{FileKind, Project, list_files};
use crate::{Baked, Placed, Progress, Sheet, file_name};
use std::path::PathBuf;
use std::sync::Arc;
use talus_document::Kind;
use talus_sim::{Point, Rect};

/// A search ends when it has found so many.
pub const MOST_FOUND: usize = 1000;

pub enum Query {
    /// In any letter case: an object's name, class or template, the value of one of its properties, or a line of a script.
    Text(String),
    /// Any of these tiles of a tileset.
    Tiles(Arc<Sheet>, Vec<u32>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub file: PathBuf,
    pub text: String,
    /// Of a map.
    pub place: Option<Point>,
    /// By Tiled's id.
    pub object: Option<u32>,
    /// Of a script.
    pub line: Option<u32>,
}

/// What in an object holds the `wanted` text, which is in small letters. It is empty if the description says it.
fn match_in(placed: &Placed, wanted: &str) -> Option<String> {
    let holds = |text: &str| text.to_lowercase().contains(wanted);
    if [placed.object.name(), placed.class(), placed.written_class()].into_iter().any(holds) {
        return Some(String::new());
    }
    if let Some(template) = placed.template.as_ref().map(|own| file_name(&own.path)).filter(|name| holds(name)) {
        return Some(format!(": {template}"));
    }
    let property = placed.object.node.properties().find(|property| holds(property.value()))?;
    Some(format!(": {} = {}", property.name(), property.value().lines().find(|line| holds(line)).unwrap_or("")))
}

fn search_map(baked: &Baked, query: &Query, found: &mut Vec<Found>) {
    let at = |text, place, object| Found { file: baked.path.clone(), text, place: Some(place), object, line: None };
    for (_, placed) in baked.objects() {
        let reason = match query {
            Query::Text(wanted) => match_in(placed, wanted),
            Query::Tiles(sheet, ids) => {
                placed.tile.as_ref().filter(|(own, id)| own.key == sheet.key && ids.contains(id)).map(|_| String::new())
            }
        };
        if let Some(reason) = reason {
            found.push(at(format!("{}{reason}", placed.description()), placed.area().centre(), Some(placed.object.id)));
        }
    }
    let Query::Tiles(sheet, ids) = query else { return };
    let Some(slot) = baked.tiles.index_of(sheet).map(|index| &baked.tiles.0[index]) else { return };
    let is_wanted = |tile: u32| {
        baked.tiles.slot_of(tile).is_some_and(|own| own.first_gid == slot.first_gid)
            && ids.contains(&(tile - slot.first_gid))
    };
    for layer in &baked.map.layers {
        let cells = layer.grid().into_iter().flat_map(|grid| grid.iter()).filter(|(_, gid)| is_wanted(gid.tile()));
        for (cell, _) in cells.take(MOST_FOUND) {
            let middle = Rect::at(baked.map.cell.corner_of(cell), baked.map.cell).centre()
                + crate::bake::rounded(layer.look.offset);
            found.push(at(format!("{}, cell {}, {}", layer.name(), cell.x, cell.y), middle, None));
        }
    }
}

impl Project {
    /// It has the unsaved edits. Call it on a snapshot, since it reads every map.
    pub fn search(&mut self, mut query: Query, progress: &Progress) -> Vec<Found> {
        let mut found = Vec::new();
        if let Query::Text(wanted) = &mut query {
            *wanted = wanted.trim().to_lowercase();
            for script in &self.configuration().scripts {
                for (number, line) in
                    (1..).zip(script.text.lines()).filter(|(_, line)| line.to_lowercase().contains(&*wanted))
                {
                    let text = format!("{number}: {}", line.trim());
                    found.push(Found {
                        file: script.path.clone(),
                        text,
                        place: None,
                        object: None,
                        line: Some(number),
                    });
                }
            }
        }
        let listing = list_files(&self.folder, progress);
        for map in progress.through(listing.of_kind(FileKind::Tiled(Kind::Map)).collect()) {
            // It is baked in a copy, so that only one map is in memory at a time.
            let mut copy = self.clone();
            match copy.bake(map) {
                Ok(baked) => search_map(&baked, &query, &mut found),
                Err(error) => {
                    let text = format!("Not searched: {}", error.cause);
                    found.push(Found { file: map.clone(), text, place: None, object: None, line: None });
                }
            }
            self.files.share_media_of(copy.files);
            if found.len() >= MOST_FOUND {
                break;
            }
        }
        found.truncate(MOST_FOUND);
        found
    }
}
