//! The Layer menu.

use crate::commands::command::Command;
use crate::commands::conditions::{has_layer, has_map};
use crate::commands::rows::{call, ctrl, ctrl_shift, plain, send};
use crate::dialogs::{files, reshaping};
use eframe::egui::Key;
use lucide_icons::Icon;
use talus_workbench::{NewLayer, Workbench};

pub(crate) const MENU: &[&[Command]] = &[
    &NEW_LAYERS,
    &OF_A_LAYER,
    &[
        ALL_LAYERS,
        Command::new("Choose the layer above", Icon::ChevronUp, has_map, |_| {
            call(|bench| bench.choose_next_layer(true))
        })
        .keys(&[ctrl(Key::PageUp)]),
        Command::new("Choose the layer below", Icon::ChevronDown, has_map, |_| {
            call(|bench| bench.choose_next_layer(false))
        })
        .keys(&[ctrl(Key::PageDown)]),
    ],
];

pub(crate) const OF_A_LAYER: [Command; 6] = [
    DUPLICATE_LAYER,
    RAISE_LAYER,
    LOWER_LAYER,
    Command::new("Merge down", Icon::ArrowDownToLine, has_layer, |_| call(Workbench::merge_down)),
    Command::new("Offset…", Icon::Move, has_layer, |_| send(reshaping::offset())),
    REMOVE_LAYER,
];

pub(crate) const ALL_LAYERS: Command =
    Command::new("Work on all layers", Icon::Layers, has_map, |_| call(Workbench::toggle_all_layers))
        .keys(&[plain(Key::A)])
        .checked_if(|state| state.tab().is_some_and(|tab| !tab.selection.more_layers.is_empty()));

pub(crate) const NEW_LAYERS: [Command; 4] = [
    Command::new("New tile layer", Icon::Grid3x3, has_map, |_| call(|bench| bench.add_layer(&NewLayer::Tiles))),
    Command::new("New object layer", Icon::Shapes, has_map, |_| call(|bench| bench.add_layer(&NewLayer::Objects))),
    Command::new("New image layer…", Icon::Image, has_map, |state| send(files::new_image_layer(state.bench()?))),
    Command::new("New group", Icon::Folder, has_map, |_| call(|bench| bench.add_layer(&NewLayer::Group))),
];

pub(crate) const DUPLICATE_LAYER: Command =
    Command::new("Duplicate layer", Icon::CopyPlus, has_layer, |_| call(Workbench::duplicate_layer))
        .keys(&[ctrl_shift(Key::D)]);

pub(crate) const RAISE_LAYER: Command =
    Command::new("Raise layer", Icon::ArrowUp, has_layer, |_| call(|bench| bench.shift_layer(true)))
        .keys(&[ctrl_shift(Key::ArrowUp)]);

pub(crate) const LOWER_LAYER: Command =
    Command::new("Lower layer", Icon::ArrowDown, has_layer, |_| call(|bench| bench.shift_layer(false)))
        .keys(&[ctrl_shift(Key::ArrowDown)]);

pub(crate) const REMOVE_LAYER: Command =
    Command::new("Remove layer", Icon::Trash2, has_layer, |_| call(Workbench::remove_layer));
