//! Dialogs that make a new map, tileset or world.

use crate::dialogs::form::{ask_path, footer, size_row, unused_path};
use crate::dialogs::picker::Picker;
use crate::dialogs::tileset::cutting_rows;
use crate::state::action::{Action, Dialog, EditorAction};
use std::path::{Path, PathBuf};
use talus_document::MAX_CELL_PIXELS;
use talus_sim::{Gid, Image, Size};
use talus_workbench::{FileKind, MapPlan, TilesetPlan, Workbench, World, write_blockout};

const USUAL_CELL: Size = Size::new(32, 32);

/// Beside `neighbour`, else in the project's folder of this `name`.
fn folder_for(bench: &Workbench, neighbour: Option<&Path>, name: &str) -> PathBuf {
    neighbour.and_then(Path::parent).map_or_else(|| bench.project.folder.join(name), Path::to_owned)
}

fn tileset_files(bench: &Workbench) -> Vec<PathBuf> {
    bench
        .tab()
        .iter()
        .flat_map(|tab| tab.baked.tiles.sheets())
        .filter(|sheet| !sheet.is_embedded())
        .map(|sheet| sheet.key.file.clone())
        .collect()
}

pub(crate) fn new_map(bench: &Workbench) -> Dialog {
    let like = bench.baked();
    let mut picker = Picker::new(
        "Map file, .tmx or .tmj",
        &unused_path(&folder_for(bench, like.as_ref().map(|baked| &*baked.path), "maps"), "room", "tmx"),
    );
    let tilesets = tileset_files(bench);
    let mut shares_tilesets = true;
    let mut plan = MapPlan {
        columns: 40,
        rows: 20,
        cell: like.map_or(USUAL_CELL, |baked| baked.map.cell),
        is_infinite: false,
        tilesets: Vec::new(),
        floor: Gid::EMPTY,
    };
    Dialog::new("New map", move |ui, _| {
        picker.show(ui);
        size_row(ui, "Cell", &mut plan.cell.width, &mut plan.cell.height, MAX_CELL_PIXELS, "px");
        ui.add_enabled_ui(!plan.is_infinite, |ui| {
            size_row(ui, "Map", &mut plan.columns, &mut plan.rows, talus_document::MAX_CELLS_A_SIDE, "cells")
        });
        ui.checkbox(&mut plan.is_infinite, "Infinite");
        if !tilesets.is_empty() {
            ui.checkbox(&mut shares_tilesets, "Use the tilesets of the open map");
        }
        footer(ui, "Create", || {
            let path = picker.file("tmx")?;
            let plan =
                MapPlan { tilesets: if shares_tilesets { tilesets.clone() } else { Vec::new() }, ..plan.clone() };
            Ok(Action::perform(move || {
                plan.write(&path)?;
                Ok(Action::from(EditorAction::ListFilesAgain).then(EditorAction::OpenMap(path)))
            }))
        })
    })
}

pub(crate) fn new_tileset(bench: &Workbench, image: Option<&Path>) -> Dialog {
    let mut source = Picker::existing("Image", &bench.project.folder, |kind| kind == FileKind::Image);
    if let Some(image) = image {
        source.set(image);
    }
    let folder = folder_for(bench, tileset_files(bench).first().map(PathBuf::as_path), "tilesets");
    let mut target = Picker::new("Tileset file", &unused_path(&folder, "tiles", "tsx")).unfocused();
    let mut plan = TilesetPlan {
        image: None,
        tile: bench.tab().map_or(USUAL_CELL, |tab| tab.baked.map.cell),
        margin: 0,
        spacing: 0,
        color_key: None,
    };
    let mut is_collection = false;
    let mut loaded: Option<(PathBuf, std::sync::Arc<Image>)> = None;
    Dialog::new("New tileset", move |ui, context| {
        ui.horizontal(|ui| {
            ui.radio_value(&mut is_collection, false, "One image, cut into tiles");
            ui.radio_value(&mut is_collection, true, "A collection of images");
        });
        if !is_collection {
            source.show(ui);
            if loaded.as_ref().is_none_or(|(path, _)| *path != source.path()) {
                let path = Some(source.path()).filter(|path| path.is_file());
                loaded = path.and_then(|path| Some((path.clone(), context.state.bench()?.project.image(&path).ok()?)));
                if let Some((path, _)) = &loaded {
                    target.set(&unused_path(
                        path.parent().unwrap_or(&folder),
                        &path.file_stem().unwrap_or_default().to_string_lossy(),
                        "tsx",
                    ));
                    source.stop_browsing();
                }
            }
            cutting_rows(ui, context.graphics, loaded.as_ref().map(|(_, image)| &**image), &mut plan);
        }
        target.show(ui);
        footer(ui, "Create", || {
            let path = target.file("tsx")?;
            let plan = TilesetPlan { image: (!is_collection).then(|| source.path()), ..plan.clone() };
            Ok(Action::try_call(move |bench| {
                plan.write(&path)?;
                bench.add_tileset(&path)?;
                Ok(())
            }))
        })
    })
}

pub(crate) fn new_blockout(bench: &Workbench) -> Option<Dialog> {
    let cell = bench.tab()?.baked.map.cell;
    let folder = folder_for(bench, tileset_files(bench).first().map(PathBuf::as_path), "tilesets");
    let picker = Picker::new("Tileset file", &unused_path(&folder, "blockout", "tsx"));
    Some(ask_path("New blockout tileset", "Create", picker, move |_, picker| {
        let path = picker.file("tsx")?;
        Ok(Action::try_call(move |bench| {
            write_blockout(&path, cell)?;
            bench.add_tileset(&path)?;
            Ok(())
        }))
    }))
}

pub(crate) fn new_world(bench: &Workbench) -> Dialog {
    let picker = Picker::new("World file", &unused_path(&bench.project.folder, "game", "world"));
    ask_path("New world", "Create", picker, |state, picker| {
        let path = picker.file("world")?;
        let first_map = state.open_editor()?.bench.baked();
        Ok(Action::perform(move || {
            World::create(&path, first_map.as_deref())?;
            Ok(Action::from(EditorAction::ListFilesAgain).then(EditorAction::ShowWorld(Some(path))))
        }))
    })
}
