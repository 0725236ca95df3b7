//! The Map menu.

use crate::commands::command::Command;
use crate::commands::conditions::{
    has_cells, has_finite_map, has_map, has_plain_tile_layer, has_project, has_tileset, names_a_tileset, tileset_is,
};
use crate::commands::rows::{call, ctrl, send};
use crate::dialogs::{adopt, collision, files, map, reshaping, rules, tileset};
use crate::state::action::Action;
use eframe::egui::Key;
use lucide_icons::Icon;
use talus_workbench::Workbench;

pub(crate) const MENU: &[&[Command]] = &[
    &[
        RESIZE,
        Command::new(
            "Crop to the selection",
            Icon::Crop,
            |state| has_cells(state) && has_finite_map(state),
            |state| send(reshaping::crop(state.editor.as_ref()?)?),
        ),
        ADOPT,
        Command::new("Replace a tile everywhere…", Icon::Replace, has_tileset, |state| {
            send(map::replace_tile(state.editor.as_ref()?)?)
        }),
    ],
    &[
        NEW_SKETCH,
        SKETCH_OF_LAYER,
        REDRESS,
        Command::new("Automap", Icon::Sparkles, has_map, |state| send(rules::automap(state.bench()?)?))
            .keys(&[ctrl(Key::M)]),
        Command::new("Automap while drawing", Icon::Sparkle, has_map, |_| call(|bench| bench.toolbox.automaps ^= true))
            .checked_if(|state| state.bench().is_some_and(|bench| bench.toolbox.automaps)),
    ],
    &OF_TILESETS,
];

pub(crate) const RESIZE: Command =
    Command::new("Resize map…", Icon::Scaling, has_finite_map, |state| send(reshaping::resize(state.bench()?)?));

pub(crate) const OF_TILESETS: [Command; 6] = [
    ADD_TILESET,
    EDIT_TILESET,
    Command::new(
        "Embed the tileset in the map",
        Icon::FileInput,
        |state| tileset_is(state, |sheet| !sheet.is_embedded()),
        |state| {
            let sheet = state.editor.as_ref()?.sheet()?.clone();
            send(Action::call(move |bench| {
                _ = bench.change("Embed a tileset", |baked, edit| baked.embed_tileset(edit, &sheet))
            }))
        },
    ),
    Command::new(
        "Export the tileset to a file…",
        Icon::FileOutput,
        |state| tileset_is(state, |sheet| sheet.is_embedded()),
        |state| send(tileset::export(state.editor.as_ref()?.sheet()?)?),
    ),
    TRACE_TILESET,
    REMOVE_TILESET,
];

pub(crate) const EDIT_TILESET: Command = Command::new(
    "Change the tileset's image or cut…",
    Icon::Scissors,
    |state| tileset_is(state, |sheet| sheet.tileset.image.is_some()),
    |state| send(tileset::edit(state.editor.as_ref()?.sheet()?)?),
);

pub(crate) const ADOPT: Command = Command::new("Adopt the maps…", Icon::BrickWall, has_project, |state| {
    send(adopt::survey(state.bench()?.snapshot(), true))
});

pub(crate) const ADD_TILESET: Command =
    Command::new("Add a tileset…", Icon::Images, has_map, |state| send(files::add_tileset(state.bench()?)));

pub(crate) const TRACE_TILESET: Command =
    Command::new("Trace collision for the whole tileset…", Icon::ScanLine, has_tileset, |state| {
        send(collision::trace_tileset(state.editor.as_ref()?)?)
    });

pub(crate) const NEW_SKETCH: Command = Command::new("New sketch layer…", Icon::PencilRuler, has_map, |state| {
    let about = "A sketch says where the ground is. A theme is the rules that dress it in art.";
    send(rules::with_theme(state.editor.as_ref()?, "New sketch layer", about, Workbench::add_sketch))
});

pub(crate) const SKETCH_OF_LAYER: Command =
    Command::new("Make a sketch of this layer…", Icon::WandSparkles, has_plain_tile_layer, |state| {
        let about =
            "The layer's ground keeps its shape, and the theme gives it art. Tiles with other shapes stay as they are.";
        send(rules::with_theme(
            state.editor.as_ref()?,
            "Make a sketch of this layer",
            about,
            Workbench::make_sketch_of_layer,
        ))
    });

pub(crate) const REDRESS: Command = Command::new(
    "Derive the art afresh",
    Icon::RefreshCw,
    |state| state.bench().is_some_and(|bench| bench.sketch().is_some()),
    |state| send(rules::redress(state.bench()?, talus_workbench::Redress::All)?),
);

pub(crate) const REMOVE_TILESET: Command =
    Command::new("Remove the tileset…", Icon::ImageMinus, names_a_tileset, |state| {
        send(map::remove_tileset(state.editor.as_ref()?)?)
    });
