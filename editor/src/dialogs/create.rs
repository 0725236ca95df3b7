//! Dialogs that make a new project, map, tileset or world.

use super::files::{ask_path, unused};
use super::picker::Picker;
use super::{Dialog, footer};
use crate::app::Request;
use crate::graphics::fitted;
use crate::widgets::{color, flag, hint, number, row};
use eframe::egui::{self, Color32, Ui, vec2};
use std::path::{Path, PathBuf};
use talus_sim::{Color, Gid, Image, Rect, Size};
use talus_workbench::{FileKind, MapPlan, Starter, TilesetPlan, Workbench, World, create_project, write_blockout};

const USUAL_CELL: Size = Size::new(32, 32);

pub(super) fn pair(ui: &mut Ui, label: &str, width: &mut i32, height: &mut i32, most: i32, unit: &str) {
    row(ui, label, |ui| {
        number(ui, &format!("{label} width"), width, 1..=most, 0.2);
        ui.label("by");
        number(ui, &format!("{label} height"), height, 1..=most, 0.2);
        ui.weak(unit);
    });
}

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

pub(crate) fn new_project(folder: &Path, mut starter: Starter) -> Dialog {
    let (mut picker, mut cell) = (Picker::new("Folder", folder), USUAL_CELL);
    Dialog::new("New project", move |ui, shell| {
        ui.radio_value(&mut starter, Starter::Blank(cell), "Blank, with blockout tiles to play at once");
        ui.radio_value(&mut starter, Starter::Sample, "A copy of the sample");
        ui.radio_value(&mut starter, Starter::Adopt, "Adopt a folder of Tiled files");
        match starter {
            Starter::Blank(_) => {
                pair(ui, "Cell", &mut cell.width, &mut cell.height, 255, "px");
                starter = Starter::Blank(cell);
            }
            Starter::Sample => hint(ui, "Highland, a game for two in eight rooms, with its art and music."),
            Starter::Adopt => hint(ui, "This adds one file, talus.toml, and changes no other."),
        }
        picker.show(ui);
        footer(ui, "Create", || {
            create_project(&picker.path(), starter)?;
            shell.requests.push(Request::Open(picker.path()));
            Ok(())
        })
    })
}

pub(super) fn new_map(bench: &Workbench) -> Dialog {
    let like = bench.baked();
    let mut picker = Picker::new(
        "Map file, .tmx or .tmj",
        &unused(&folder_for(bench, like.as_ref().map(|baked| &*baked.path), "maps"), "room", "tmx"),
    );
    let (tilesets, mut shares_tilesets) = (tileset_files(bench), true);
    let mut plan = MapPlan {
        columns: 40,
        rows: 20,
        cell: like.map_or(USUAL_CELL, |baked| baked.map.cell),
        is_infinite: false,
        tilesets: Vec::new(),
        floor: Gid::EMPTY,
    };
    Dialog::new("New map", move |ui, shell| {
        picker.show(ui);
        pair(ui, "Cell", &mut plan.cell.width, &mut plan.cell.height, 255, "px");
        ui.add_enabled_ui(!plan.is_infinite, |ui| {
            pair(ui, "Map", &mut plan.columns, &mut plan.rows, talus_document::MAX_CELLS_A_SIDE, "cells")
        });
        ui.checkbox(&mut plan.is_infinite, "Infinite");
        if !tilesets.is_empty() {
            ui.checkbox(&mut shares_tilesets, "Use the tilesets of the open map");
        }
        footer(ui, "Create", || {
            let path = picker.file("tmx")?;
            MapPlan { tilesets: if shares_tilesets { tilesets.clone() } else { Vec::new() }, ..plan.clone() }
                .write(&path)?;
            let editor = shell.editor()?;
            (editor.is_listing_stale, editor.world) = (true, None);
            Ok(editor.bench.open_map(&path)?)
        })
    })
}

/// The image with the lines along which it would be cut.
fn cutting_preview(ui: &mut Ui, graphics: &mut crate::graphics::Graphics, image: &Image, plan: &TilesetPlan) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 150.0), egui::Sense::hover());
    let (size, painter, area) = (image.size(), ui.painter(), fitted(room, image.size()));
    painter.rect_filled(area, 0.0, Color32::from_gray(58));
    graphics.paint_image(painter, area, image, Rect::of_size(size));
    let scale = area.width() / size.width as f32;
    let cuts = |length: i32, tile: i32| {
        let starts = (plan.margin..=length - tile)
            .step_by((tile + plan.spacing) as usize)
            .filter(move |_| tile as f32 * scale >= 3.0);
        starts.flat_map(move |start| [start, start + tile]).map(move |at| at as f32 * scale)
    };
    cuts(size.width, plan.tile.width)
        .for_each(|x| _ = painter.vline(area.left() + x, area.y_range(), (1.0, Color32::from_white_alpha(60))));
    cuts(size.height, plan.tile.height)
        .for_each(|y| _ = painter.hline(area.x_range(), area.top() + y, (1.0, Color32::from_white_alpha(60))));
}

pub(crate) fn new_tileset(bench: &Workbench, image: Option<&Path>) -> Dialog {
    let mut source = Picker::existing("Image", &bench.project.folder, |kind| kind == FileKind::Image);
    image.into_iter().for_each(|image| source.set(image));
    let folder = folder_for(bench, tileset_files(bench).first().map(PathBuf::as_path), "tilesets");
    let mut target = Picker::new("Tileset file", &unused(&folder, "tiles", "tsx")).unfocused();
    let mut plan = TilesetPlan {
        image: None,
        tile: bench.tab().map_or(USUAL_CELL, |tab| tab.baked.map.cell),
        margin: 0,
        spacing: 0,
        color_key: None,
    };
    let (mut is_collection, mut loaded) = (false, None::<(PathBuf, std::sync::Arc<Image>)>);
    Dialog::new("New tileset", move |ui, shell| {
        ui.horizontal(|ui| {
            ui.radio_value(&mut is_collection, false, "One image, cut into tiles");
            ui.radio_value(&mut is_collection, true, "A collection of images");
        });
        if !is_collection {
            source.show(ui);
            if loaded.as_ref().is_none_or(|(path, _)| *path != source.path()) {
                let path = Some(source.path()).filter(|path| path.is_file());
                loaded = path.and_then(|path| Some((path.clone(), shell.bench().ok()?.project.image(&path).ok()?)));
                if let Some((path, _)) = &loaded {
                    target.set(&unused(
                        path.parent().unwrap_or(&folder),
                        &path.file_stem().unwrap_or_default().to_string_lossy(),
                        "tsx",
                    ));
                    source.stop_browsing();
                }
            }
            loaded.iter().for_each(|(_, image)| cutting_preview(ui, &mut shell.graphics, image, &plan));
            pair(ui, "Tile", &mut plan.tile.width, &mut plan.tile.height, 16_384, "px");
            row(ui, "Margin", |ui| {
                number(ui, "Margin", &mut plan.margin, 0..=1024, 0.1);
                ui.label("   Spacing");
                number(ui, "Spacing", &mut plan.spacing, 0..=1024, 0.1);
                ui.label("   Colour key");
                if flag(ui, "Colour key", &mut plan.color_key.is_some()) {
                    plan.color_key =
                        plan.color_key.xor(Some(loaded.as_ref().map_or(Color::rgb(0xff00ff), |(_, image)| {
                            Color(image.pixel(Default::default())).with_alpha(255)
                        })));
                }
                plan.color_key.iter_mut().for_each(|key| _ = color(ui, "Transparent colour", key));
            });
        }
        target.show(ui);
        footer(ui, "Create", || {
            let path = target.file("tsx")?;
            TilesetPlan { image: (!is_collection).then(|| source.path()), ..plan.clone() }.write(&path)?;
            Ok(shell.bench()?.add_tileset(&path).map(drop)?)
        })
    })
}

pub(super) fn new_blockout(bench: &Workbench) -> Option<Dialog> {
    let (cell, folder) = (
        bench.tab()?.baked.map.cell,
        folder_for(bench, tileset_files(bench).first().map(PathBuf::as_path), "tilesets"),
    );
    Some(ask_path(
        "New blockout tileset",
        "Create",
        Picker::new("Tileset file", &unused(&folder, "blockout", "tsx")),
        move |shell, picker| {
            write_blockout(&picker.file("tsx")?, cell)?;
            Ok(shell.bench()?.add_tileset(&picker.file("tsx")?).map(drop)?)
        },
    ))
}

pub(super) fn new_world(bench: &Workbench) -> Dialog {
    ask_path(
        "New world",
        "Create",
        Picker::new("World file", &unused(&bench.project.folder, "game", "world")),
        |shell, picker| {
            let (path, editor) = (picker.file("world")?, shell.editor()?);
            World::create(&path, editor.bench.baked().as_deref())?;
            editor.is_listing_stale = true;
            editor.show_world(path);
            Ok(())
        },
    )
}
