//! The panels around the map. A new panel is one file here and one row in [`TABLE`].

mod animation;
mod clashes;
mod files;
mod form;
mod game;
mod game_levels;
mod game_media;
mod game_numbers;
mod heightmap;
mod history;
mod inspector;
mod layers;
mod minimap;
mod objects;
mod outline;
mod palette;
pub(crate) mod panel;
mod problems;
mod properties;
mod screen_preview;
mod screens;
mod script_editor;
mod script_text;
mod scripts;
mod shape_canvas;
mod sprite_canvases;
mod sprites;
mod terrain;
mod terrain_marks;
mod words;

use panel::{Dock, Row};

/// The panels of one dock are its tabs, in this order.
pub(crate) const TABLE: &[Row] = &[
    Row::new::<layers::Layers>("Layers", Dock::Lists).for_maps(),
    Row::new::<outline::Outline>("Outline", Dock::Lists).for_maps(),
    Row::new::<files::Files>("Files", Dock::Lists).scrolled(),
    Row::new::<scripts::Scripts>("Scripts", Dock::Lists).scrolled(),
    Row::new::<history::History>("History", Dock::Lists),
    Row::new::<inspector::Inspector>("Inspector", Dock::Inspector),
    Row::new::<scripts::Watch>("Watch", Dock::Watch).scrolled(),
    Row::new::<minimap::Minimap>("Minimap", Dock::Minimap),
    Row::new::<palette::Palette>("Tiles", Dock::Palette).for_maps(),
    Row::new::<heightmap::Heightmap>("Collision", Dock::Details).for_maps().scrolled(),
    Row::new::<terrain::Terrain>("Terrain", Dock::Details).for_maps().scrolled(),
    Row::new::<animation::Animation>("Animation", Dock::Details).for_maps().scrolled(),
    Row::new::<objects::Objects>("Objects", Dock::Details).for_maps().scrolled(),
    Row::new::<sprites::Sprites>("Sprites", Dock::Details).scrolled(),
    Row::new::<screens::Screens>("Screens", Dock::Details).scrolled(),
    Row::new::<words::Words>("Words", Dock::Details).scrolled(),
    Row::new::<game::GameSettings>("Game", Dock::Details).scrolled(),
    Row::new::<script_editor::ScriptEditor>("Script", Dock::Script),
    Row::new::<scripts::Console>("Console", Dock::Console),
    Row::new::<problems::Problems>("Problems", Dock::Problems),
    Row::new::<clashes::Clashes>("Clashes", Dock::Clashes).scrolled(),
];
