//! The table of commands. A new command is one row in a menu; a row has a name only if a panel shows it too.

use crate::camera::Zoom;
use crate::commands::command::{Command, Menu, Submenu};
use crate::commands::conditions::{
    always, can_paste, can_play, can_play_beside, can_revert, has_cells, has_finite_map, has_instances, has_layer,
    has_map, has_objects, has_plain_tile_layer, has_project, has_selection, has_tileset, has_view, is_playing,
    names_a_tileset, names_code, shows_trail, shows_world, tileset_is,
};
use crate::commands::finder::find_command;
use crate::commands::preferences::preferences;
use crate::dialogs::{adopt, collision, create, export, files, map, open, play, rules};
use crate::dialogs::{file_operations, reshaping, tileset, types};
use crate::state::action::{Action, EditorAction};
use crate::state::local_play::PlayControl;
use crate::state::play::PlayMode;
use crate::state::preferences::Preferences;
use crate::state::shared::State;
use eframe::egui::{Event, Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;
use std::sync::LazyLock;
use talus_sim::Flip;
use talus_workbench::{NewLayer, Notice, Tool, Wearer, Workbench};

pub(crate) static MENUS: LazyLock<Vec<Menu>> = LazyLock::new(|| {
    vec![
        Menu { submenu: Some((1, Submenu::RecentProjects)), ..Menu::new("File", FILE) },
        Menu::new("Edit", EDIT),
        Menu { groups: TOOLS.clone(), ..Menu::new("Tools", &[]) },
        Menu::new("Objects", OBJECTS),
        Menu::new("Map", MAP),
        Menu::new("Layer", LAYER),
        Menu { submenu: Some((3, Submenu::Panels)), ..Menu::new("View", VIEW) },
        Menu::new("Play", PLAY_MENU),
        Menu::new("Help", HELP),
    ]
});

/// The workbench's tools, in their groups.
pub(crate) static TOOLS: LazyLock<Vec<Vec<Command>>> = LazyLock::new(|| {
    let groups = Tool::ALL.chunk_by(|a, b| a.info().group == b.info().group);
    groups.map(|group| group.iter().copied().map(Command::of_tool).collect()).collect()
});

const FILE: &[&[Command]] = &[
    &[
        NEW_PROJECT,
        NEW_MAP,
        NEW_TILESET,
        NEW_BLOCKOUT,
        NEW_SCRIPT,
        Command::new("New world…", Icon::Globe, has_project, |state| send(create::new_world(state.bench()?))),
    ],
    &[OPEN],
    &[
        SAVE,
        Command::new("Save map as…", Icon::SaveAll, has_map, |state| send(files::save_copy(state.bench()?)?))
            .keys(&[ctrl_shift(Key::S)])
            .while_typing(),
        Command::new("Rename or move the map…", Icon::FilePen, has_map, |state| {
            send(file_operations::rename(&state.tab()?.baked.path))
        }),
        Command::new("Revert to the saved version", Icon::RotateCcw, can_revert, |_| {
            call(|bench| bench.revert_files(&bench.unsaved_in_view()))
        }),
        Command::new("Recover unsaved edits…", Icon::LifeBuoy, always, |_| send(Action::OfferRecovery(true))),
    ],
    &[
        Command::new("Export…", Icon::Package, has_project, |state| send(export::export(state.editor.as_ref()?)))
            .keys(&[ctrl(Key::E)])
            .while_typing(),
        SHARE_CLASSES,
    ],
    &[
        Command::new("Close map", Icon::X, has_map, |state| {
            send(EditorAction::CloseMap(state.tab()?.baked.path.clone()))
        })
        .keys(&[ctrl(Key::W)]),
        Command::new("Close project", Icon::FolderX, has_project, |_| leave(Action::CloseProject)),
        QUIT,
    ],
];

pub(crate) const NEW_PROJECT: Command = Command::new("New project…", Icon::FolderPlus, always, |state| {
    send(crate::dialogs::new_project::new_project(&state.environment.documents_folder.join("my-game")))
})
.keys(&[ctrl_shift(Key::N)])
.while_typing();
pub(crate) const NEW_MAP: Command =
    Command::new("New map…", Icon::FilePlus, has_project, |state| send(create::new_map(state.bench()?)))
        .keys(&[ctrl(Key::N)])
        .while_typing();
pub(crate) const NEW_TILESET: Command =
    Command::new("New tileset…", Icon::ImagePlus, has_map, |state| send(create::new_tileset(state.bench()?, None)));
pub(crate) const NEW_BLOCKOUT: Command =
    Command::new("New blockout tileset…", Icon::Blocks, has_map, |state| send(create::new_blockout(state.bench()?)?));
pub(crate) const NEW_SCRIPT: Command =
    Command::new("New script…", Icon::FileCode, has_project, |_| send(crate::dialogs::new_script::new_script()));
pub(crate) const OPEN: Command =
    Command::new("Open…", Icon::FolderOpen, always, |state| send(open::ask_what_to_open(state)))
        .keys(&[ctrl(Key::O)])
        .while_typing();
pub(crate) const SAVE: Command =
    Command::new("Save", Icon::Save, has_project, |_| send(Action::Save(None))).keys(&[ctrl(Key::S)]).while_typing();
pub(crate) const SHARE_CLASSES: Command =
    Command::new("Write the classes for Tiled", Icon::Share2, has_project, |_| send(Action::try_call(share_classes)));
pub(crate) const QUIT: Command =
    Command::new("Quit", Icon::LogOut, always, |_| leave(Action::CloseWindow)).keys(&[ctrl(Key::Q)]).while_typing();

const EDIT: &[&[Command]] = &[
    &[UNDO, REDO],
    &[
        CUT,
        COPY,
        Command::new("Paste", Icon::ClipboardPaste, can_paste, |_| send(EditorAction::Paste))
            .keys(&[ctrl(Key::V)])
            .on_event(|event| matches!(event, Event::Paste(_) | Event::PasteImage(_))),
        Command::new("Paste in place", Icon::ClipboardPaste, can_paste, |_| call(Workbench::paste_in_place))
            .keys(&[shift(Key::V)]),
        DELETE,
    ],
    &[
        SELECT_ALL,
        Command::new("Select none", Icon::SquareX, has_selection, |_| call(Workbench::select_none))
            .keys(&[ctrl_shift(Key::A)]),
        Command::new("Invert the selection", Icon::SquareSlash, has_map, |_| call(Workbench::invert_selection))
            .keys(&[ctrl(Key::I)]),
        SAVE_PREFAB,
    ],
    &[FLIP_ACROSS, FLIP_OVER, ROTATE_RIGHT, ROTATE_LEFT, RANDOM],
    &[
        Command::new("Search the project", Icon::Search, has_project, |_| {
            send(Action::ShowPanel("Search").then(Action::set_window(|window| window.search_requests += 1)))
        })
        .keys(&[ctrl_shift(Key::F)])
        .while_typing(),
        Command::new("Classes and enums…", Icon::ListTree, has_project, |_| {
            send(Action::Plan(Box::new(|state| Ok(types::edit_types(&state.open_editor()?.bench)?.into()))))
        }),
        Command::new("Preferences…", Icon::Settings, always, |_| send(preferences(&MENUS)))
            .keys(&[ctrl(Key::Comma)])
            .while_typing(),
    ],
];

pub(crate) const SELECT_ALL: Command =
    Command::new("Select all", Icon::SquareDashed, has_map, select_all).keys(&[ctrl(Key::A)]);
pub(crate) const SAVE_PREFAB: Command =
    Command::new("Save the selection as a prefab…", Icon::Boxes, has_cells, |state| {
        send(files::save_prefab(state.bench()?))
    });

const OBJECTS: &[&[Command]] =
    &[&[DUPLICATE, TO_FRONT, TO_BACK, MOVE_TO_LAYER, SNAP], &[CREATE_TEMPLATE], &OF_INSTANCES];

pub(crate) const MOVE_TO_LAYER: Command =
    Command::new("Move to layer…", Icon::Layers, has_objects, |_| send(reshaping::move_to_layer()));
pub(crate) const OF_INSTANCES: [Command; 5] = [
    Command::new("Edit the template", Icon::FilePen, has_instances, |state| {
        send(EditorAction::OpenTemplate(Some(template_of(state)?)))
    }),
    Command::new("Apply to the template", Icon::ArrowUpFromLine, has_instances, |state| {
        let placed = first_instance(state)?;
        send(Action::try_call(move |bench| {
            bench.change("Apply to the template", |baked, edit| baked.apply_to_template(edit, &placed)).transpose()?;
            Ok(())
        }))
    }),
    Command::new("Reset to the template", Icon::RotateCcw, has_instances, |_| call(Workbench::reset_to_templates)),
    Command::new("Detach from the template", Icon::Unlink, has_instances, |_| call(Workbench::detach_templates)),
    Command::new("Select all instances", Icon::Group, has_instances, |state| {
        let template = template_of(state)?;
        send(Action::call(move |bench| bench.select_instances(&template)))
    }),
];

pub(crate) const UNDO: Command = Command::new(
    "Undo",
    Icon::Undo2,
    |state| state.bench().is_some_and(Workbench::can_undo),
    |_| call(Workbench::undo),
)
.keys(&[ctrl(Key::Z)]);
pub(crate) const REDO: Command = Command::new(
    "Redo",
    Icon::Redo2,
    |state| state.bench().is_some_and(Workbench::can_redo),
    |_| call(Workbench::redo),
)
.keys(&[ctrl(Key::Y), ctrl_shift(Key::Z)]);
pub(crate) const CUT: Command =
    Command::new("Cut", Icon::Scissors, has_selection, |_| send(EditorAction::Copy { cuts: true }))
        .keys(&[ctrl(Key::X)])
        .on_event(|event| *event == Event::Cut);
pub(crate) const COPY: Command =
    Command::new("Copy", Icon::Copy, has_selection, |_| send(EditorAction::Copy { cuts: false }))
        .keys(&[ctrl(Key::C)])
        .on_event(|event| *event == Event::Copy);
pub(crate) const DUPLICATE: Command =
    Command::new("Duplicate objects", Icon::CopyPlus, has_objects, |_| call(Workbench::duplicate))
        .keys(&[ctrl(Key::D)]);
pub(crate) const DELETE: Command = Command::new("Delete", Icon::Trash2, has_selection, |_| call(Workbench::delete))
    .keys(&[plain(Key::Delete), plain(Key::Backspace)]);
pub(crate) const FLIP_ACROSS: Command =
    Command::new("Flip horizontally", Icon::FlipVertical2, has_map, |_| flip(Flip::HORIZONTAL)).keys(&[plain(Key::X)]);
pub(crate) const FLIP_OVER: Command =
    Command::new("Flip vertically", Icon::FlipHorizontal2, has_map, |_| flip(Flip::VERTICAL)).keys(&[plain(Key::Y)]);
pub(crate) const ROTATE_RIGHT: Command =
    Command::new("Rotate right", Icon::RotateCw, has_map, |_| flip(Flip::CLOCKWISE)).keys(&[plain(Key::Z)]);
pub(crate) const ROTATE_LEFT: Command =
    Command::new("Rotate left", Icon::RotateCcw, has_map, |_| flip(Flip::ANTICLOCKWISE)).keys(&[shift(Key::Z)]);
pub(crate) const RANDOM: Command =
    Command::new("Random mode", Icon::Dices, has_map, |_| call(|bench| bench.toolbox.is_random ^= true))
        .keys(&[plain(Key::D)])
        .checked_if(|state| state.bench().is_some_and(|bench| bench.toolbox.is_random));
pub(crate) const TO_FRONT: Command =
    Command::new("Bring objects to the front", Icon::BringToFront, has_objects, |_| call(|bench| bench.restack(true)))
        .keys(&[plain(Key::Home)]);
pub(crate) const TO_BACK: Command =
    Command::new("Send objects to the back", Icon::SendToBack, has_objects, |_| call(|bench| bench.restack(false)))
        .keys(&[plain(Key::End)]);
pub(crate) const CREATE_TEMPLATE: Command = Command::new("Save as a template…", Icon::FileBox, has_objects, |state| {
    send(files::create_template(state.bench()?)?)
});
pub(crate) const SNAP: Command = Command::new("Snap objects to cells", Icon::Magnet, has_map, |_| {
    call(|bench| bench.toolbox.snaps_to_cells ^= true)
})
.checked_if(|state| state.bench().is_some_and(|bench| bench.toolbox.snaps_to_cells));

const MAP: &[&[Command]] = &[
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

const LAYER: &[&[Command]] = &[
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

const VIEW: &[&[Command]] = &[
    &[
        Command::new("Zoom in", Icon::ZoomIn, has_view, |_| send(EditorAction::Zoom(Zoom::In))).keys(&[
            plain(Key::Plus),
            plain(Key::Equals),
            shift(Key::Plus),
            shift(Key::Equals),
        ]),
        Command::new("Zoom out", Icon::ZoomOut, has_view, |_| send(EditorAction::Zoom(Zoom::Out)))
            .keys(&[plain(Key::Minus)]),
        Command::new("Actual size", Icon::Scan, has_view, |_| send(EditorAction::Zoom(Zoom::ActualSize)))
            .keys(&[plain(Key::Num0)]),
        FIT,
        Command::new("Reset the panels", Icon::PanelsTopLeft, always, |_| {
            send(Action::prefer(|own| own.panels.reset()))
        }),
    ],
    &[
        SHOW_GRID,
        SHOW_COLLISION,
        Command::new("Show angles", Icon::DraftingCompass, has_map, |_| prefer(|own| own.angles ^= true))
            .keys(&[shift(Key::Q)])
            .checked_if(|state| state.preferences.angles),
        Command::new("Show the camera and the body", Icon::Video, has_map, |_| prefer(|own| own.camera ^= true))
            .checked_if(|state| state.preferences.camera),
        Command::new("Show neighbouring rooms", Icon::LayoutDashboard, has_map, |_| {
            prefer(|own| own.neighbours ^= true)
        })
        .checked_if(|state| state.preferences.neighbours),
        SHOW_PARALLAX,
        Command::new("Animate tiles", Icon::Clapperboard, has_map, |_| prefer(|own| own.animation ^= true))
            .checked_if(|state| state.preferences.animation),
        Command::new("Dim the other layers", Icon::Contrast, has_map, |_| prefer(|own| own.dims_others ^= true))
            .keys(&[plain(Key::H)])
            .checked_if(|state| state.preferences.dims_others),
    ],
    &[
        SHOW_PROBLEMS,
        SHOW_WORLD,
        Command::new("Next map", Icon::ArrowRightToLine, has_map, next_map).keys(&[ctrl(Key::Tab)]),
    ],
    &[ONLY_THE_MAP],
];

const HELP: &[&[Command]] = &[
    &[
        Command::new("Manual", Icon::BookOpen, always, |_| manual("editor.md")).keys(&[plain(Key::F1)]).while_playing(),
        Command::new("Tutorial", Icon::GraduationCap, always, |_| manual("tutorial.md")),
        Command::new("Shortcuts", Icon::Keyboard, always, |_| manual("shortcuts.md")),
    ],
    &[
        Command::new("Find a command…", Icon::Search, always, |_| send(find_command(&MENUS)))
            .keys(&[ctrl_shift(Key::P), ctrl(Key::K)])
            .while_typing(),
        Command::new("Go to the menus", Icon::Menu, always, |_| {
            send(Action::set_window(|window| window.menu_requests += 1))
        })
        .keys(&[plain(Key::F10)])
        .while_typing(),
        Command::new("Go to the next panel", Icon::PanelRight, has_project, |_| {
            send(Action::set_window(|window| window.panel_requests += 1))
        })
        .keys(&[ctrl(Key::F6)])
        .while_typing(),
    ],
];

pub(crate) const ONLY_THE_MAP: Command = Command::new("Show only the map", Icon::Fullscreen, has_project, |_| {
    send(Action::set_window(|window| window.shows_only_the_map ^= true))
})
.keys(&[plain(Key::F11)])
.while_playing()
.checked_if(|state| state.window.shows_only_the_map);
pub(crate) const FIT: Command =
    Command::new("Fit the map", Icon::Maximize, has_view, |_| send(EditorAction::Zoom(Zoom::Fit)))
        .keys(&[plain(Key::Slash)]);
pub(crate) const SHOW_GRID: Command =
    Command::new("Show the grid", Icon::Grid3x3, has_map, |_| prefer(|own| own.grid ^= true))
        .keys(&[ctrl(Key::G)])
        .checked_if(|state| state.preferences.grid);
pub(crate) const SHOW_COLLISION: Command =
    Command::new("Show collision", Icon::Layers2, has_map, |_| prefer(|own| own.collision ^= true))
        .keys(&[plain(Key::Q)])
        .checked_if(|state| state.preferences.collision);
pub(crate) const SHOW_PARALLAX: Command =
    Command::new("Preview parallax", Icon::GalleryHorizontalEnd, has_map, |_| prefer(|own| own.parallax ^= true))
        .checked_if(|state| state.preferences.parallax);
pub(crate) const SHOW_PROBLEMS: Command = Command::new("Problems", Icon::TriangleAlert, has_project, toggle_problems)
    .keys(&[ctrl_shift(Key::M)])
    .checked_if(|state| state.shows_panel("Problems"));
pub(crate) const SHOW_WORLD: Command = Command::new("World view", Icon::Globe, has_project, toggle_world)
    .keys(&[ctrl_shift(Key::W)])
    .checked_if(shows_world);

const PLAY_MENU: &[&[Command]] = &[
    &[
        PLAY,
        Command::new("Play from the pointer", Icon::MapPin, has_map, |_| {
            send(EditorAction::TogglePlay(PlayMode::FromPointer))
        })
        .keys(&[shift(Key::F5)])
        .while_playing(),
        Command::new("Play the other player beside the last run", Icon::Users, can_play_beside, |_| {
            send(EditorAction::TogglePlay(PlayMode::BesideLastRun))
        })
        .keys(&[ctrl_shift(Key::F5)])
        .while_playing(),
        Command::new("Online test", Icon::Network, can_play, |_| send(EditorAction::TogglePlay(PlayMode::OnlineTest)))
            .keys(&[ctrl(Key::F5)])
            .while_playing(),
        Command::new("Invite to this playtest", Icon::UserPlus, can_play, |_| {
            send(EditorAction::TogglePlay(PlayMode::Invite))
        })
        .while_playing(),
        Command::new("End the invitation", Icon::UserX, crate::commands::conditions::has_invited, |_| {
            send(EditorAction::EndInvitation)
        })
        .while_playing(),
        Command::new("Relay, web address and Steam…", Icon::Globe, has_map, |state| {
            send(play::addresses(&state.editor.as_ref()?.bench))
        }),
        Command::new("Items to start with…", Icon::Backpack, has_map, |state| {
            send(play::start_items(state.editor.as_ref()?)?)
        }),
    ],
    &[LIVE_EDIT, PAUSE, STEP_BACK, STEP_ON, SLOW_MOTION, TAKE_OVER],
    &[
        WATCH_RUN,
        Command::new("Save the run as a playtest…", Icon::ClipboardCheck, shows_trail, |state| {
            send(play::save_playtest(state.bench()?)?)
        }),
        Command::new("Clear the trail", Icon::Footprints, shows_trail, |_| send(EditorAction::ClearTrail)),
        SHOW_ARCS,
    ],
    &[
        Command::new("Show what can be reached", Icon::Radar, has_map, |state| {
            let settings = state.editor.as_ref()?.solving.settings.clone();
            let toggle =
                EditorAction::SetSolver(crate::state::solving::Settings { is_on: !settings.is_on, ..settings });
            send(Action::from(toggle).then(Action::ShowPanel("Solver")))
        })
        .keys(&[plain(Key::F2)])
        .checked_if(|state| state.editor.as_ref().is_some_and(|editor| editor.solving.settings.is_on)),
        Command::new("Show me a run to the pointer", Icon::Route, has_map, |state| {
            let [x, y] = state.editor.as_ref()?.viewport.pointer?;
            send(EditorAction::ShowMe(talus_sim::Point::new(x.floor() as i32, y.floor() as i32)))
        })
        .keys(&[shift(Key::F2)]),
        Command::new("Check the whole game", Icon::Bot, has_map, |state| {
            send(crate::dialogs::solver::check_the_game(state.editor.as_ref()?, 60))
        }),
    ],
    &[SHOW_SENSORS, SHOW_PROFILER, MUTE],
    &[CHOOSE_CHARACTER, TRUST_CODE],
];

pub(crate) const WATCH_RUN: Command = Command::new("Watch the last run", Icon::Clapperboard, shows_trail, |_| {
    send(EditorAction::TogglePlay(PlayMode::WatchLastRun))
});
pub(crate) const PLAY: Command =
    Command::new("Play or stop", Icon::Play, can_play, |_| send(EditorAction::TogglePlay(PlayMode::FromSpawn)))
        .keys(&[plain(Key::F5)])
        .while_playing();
pub(crate) const LIVE_EDIT: Command =
    Command::new("Edit while playing", Icon::PencilRuler, is_playing, |_| control(PlayControl::ToggleLiveEdit))
        .keys(&[plain(Key::F4)])
        .while_playing()
        .checked_if(|state| state.local_play().is_some_and(|local| local.shows_map));
pub(crate) const PAUSE: Command =
    Command::new("Pause or go on", Icon::Pause, is_playing, |_| control(PlayControl::TogglePause))
        .keys(&[plain(Key::F6)])
        .while_playing();
pub(crate) const STEP_BACK: Command =
    Command::new("Step back", Icon::StepBack, is_playing, |_| control(PlayControl::StepBack))
        .keys(&[plain(Key::F7)])
        .while_playing()
        .repeating();
pub(crate) const STEP_ON: Command =
    Command::new("Step on", Icon::StepForward, is_playing, |_| control(PlayControl::StepOn))
        .keys(&[plain(Key::F8)])
        .while_playing()
        .repeating();
pub(crate) const SLOW_MOTION: Command =
    Command::new("Slow motion", Icon::Snail, is_playing, |_| control(PlayControl::SlowDown))
        .keys(&[plain(Key::F9)])
        .while_playing()
        .checked_if(|state| state.local_play().is_some_and(|local| local.slowness > 1));
pub(crate) const TAKE_OVER: Command =
    Command::new("Take over from this tick", Icon::Gamepad2, is_playing, |_| control(PlayControl::TakeOver));
pub(crate) const SHOW_ARCS: Command =
    Command::new("Show jump arcs", Icon::Spline, has_map, |_| prefer(|own| own.arcs ^= true))
        .keys(&[plain(Key::J)])
        .checked_if(|state| state.preferences.arcs);
pub(crate) const SHOW_SENSORS: Command =
    Command::new("Show sensors", Icon::Radar, has_map, |_| prefer(|own| own.sensors ^= true))
        .keys(&[plain(Key::F3)])
        .while_playing()
        .checked_if(|state| state.preferences.sensors);
pub(crate) const SHOW_PROFILER: Command =
    Command::new("Profiler", Icon::Gauge, has_map, |_| prefer(|own| own.profiler ^= true))
        .checked_if(|state| state.preferences.profiler);
pub(crate) const MUTE: Command = Command::new("Mute", Icon::VolumeX, has_map, |_| prefer(|own| own.is_muted ^= true))
    .checked_if(|state| state.preferences.is_muted);
pub(crate) const CHOOSE_CHARACTER: Command =
    Command::new("Choose the character's sprite…", Icon::PersonStanding, has_project, |state| {
        send(Action::ShowPanel("Sprites").then(EditorAction::ChooseWearer(Wearer::Hero)).then(files::choose_sprite(
            state.bench()?,
            Wearer::Hero,
            None,
        )))
    });
pub(crate) const TRUST_CODE: Command =
    Command::new("Trust the project's code", Icon::ShieldCheck, names_code, toggle_trust)
        .checked_if(|state| state.trusted_code().is_some());

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

fn send(action: impl Into<Action>) -> Option<Action> {
    Some(action.into())
}

fn call(operation: fn(&mut Workbench)) -> Option<Action> {
    Some(Action::call(operation))
}

fn prefer(change: fn(&mut Preferences)) -> Option<Action> {
    Some(Action::prefer(change))
}

fn leave(next: Action) -> Option<Action> {
    Some(Action::LeaveProject(Box::new(next)))
}

fn flip(flip: Flip) -> Option<Action> {
    Some(Action::call(move |bench| bench.flip(flip)))
}

fn control(control: PlayControl) -> Option<Action> {
    send(EditorAction::ControlPlay(control))
}

fn manual(page: &'static str) -> Option<Action> {
    send(Action::set_window(|window| window.manual = Some(page.into())))
}

fn toggle_problems(state: &State) -> Option<Action> {
    if state.shows_panel("Problems") {
        prefer(|own| own.panels.hide("Problems"))
    } else {
        send(Action::ShowPanel("Problems"))
    }
}

/// While the Outline shows with a filter, only what that lists.
fn select_all(state: &State) -> Option<Action> {
    let editor = state.editor.as_ref()?;
    if !state.shows_panel("Outline") || editor.outline_filter.trim().is_empty() {
        return call(Workbench::select_all);
    }
    let listed = editor.outlined_objects().filter(|(layer, _)| !layer.look.locked);
    send(EditorAction::SelectObjects { objects: listed.map(|(_, placed)| placed.id()).collect(), seen: None })
}

fn first_instance(state: &State) -> Option<std::sync::Arc<talus_workbench::Placed>> {
    state.bench()?.selected_objects().into_iter().find(|placed| placed.template.is_some())
}

fn template_of(state: &State) -> Option<std::path::PathBuf> {
    Some(first_instance(state)?.template.as_ref()?.path.clone())
}

fn share_classes(bench: &mut Workbench) -> anyhow::Result<()> {
    let edit = bench.project.share_classes()?;
    let news = if bench.commit(edit) {
        "Save, and open the .tiled-project in Tiled"
    } else {
        "Tiled has all the classes already"
    };
    bench.notices.push(Notice::Done(news.into()));
    Ok(())
}

fn next_map(state: &State) -> Option<Action> {
    let tabs = state.bench()?.tabs();
    let current = state.tab()?;
    let index = tabs.iter().position(|tab| tab.baked.path == current.baked.path)?;
    send(EditorAction::OpenMap(tabs[(index + 1) % tabs.len()].baked.path.clone()))
}

fn toggle_world(state: &State) -> Option<Action> {
    let editor = state.editor.as_ref()?;
    match editor.known_world() {
        _ if shows_world(state) => send(EditorAction::ShowWorld(None)),
        Some(world) => send(EditorAction::ShowWorld(Some(world))),
        None => send(create::new_world(&editor.bench)),
    }
}

fn toggle_trust(state: &State) -> Option<Action> {
    let bench = state.bench()?;
    let project = bench.project.folder.clone();
    let code = bench.configuration().code.clone()?;
    match state.trusted_code() {
        Some(_) => send(Action::Trust { project, code, is_trusted: false }),
        None => send(play::trust(project, code)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn commands() -> Vec<&'static Command> {
        MENUS.iter().flat_map(Menu::commands).collect()
    }

    #[test]
    fn no_two_commands_share_a_shortcut_or_a_label() {
        let commands = commands();
        for (index, command) in commands.iter().enumerate() {
            for other in &commands[..index] {
                assert_ne!(command.label, other.label);
                assert!(!command.keys.iter().any(|shortcut| other.keys.contains(shortcut)), "{}", command.label);
            }
        }
    }

    #[test]
    fn the_manual_lists_every_shortcut() {
        let manual = include_str!("../../../docs/shortcuts.md");
        let rows = commands().into_iter().filter_map(|command| {
            let keys = command.keys.first()?.format(&eframe::egui::ModifierNames::NAMES, false);
            Some(format!("| {} | `{keys}` |", command.label.trim_end_matches('…')))
        });
        let missing: Vec<_> = rows.filter(|row| !manual.contains(row)).collect();
        assert!(missing.is_empty(), "docs/shortcuts.md lacks:\n{}", missing.join("\n"));
    }
}
