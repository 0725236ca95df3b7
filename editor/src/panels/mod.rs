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
mod inspector_objects;
mod layers;
mod minimap;
mod objects;
mod outline;
mod palette;
pub(crate) mod panel;
mod prefabs;
mod problems;
mod properties;
mod rule_editor;
mod rules;
mod screen_preview;
mod screens;
mod script_editor;
mod script_text;
mod scripts;
mod search;
mod shape_canvas;
mod solver;
mod sprite_canvases;
mod sprites;
mod terrain;
mod terrain_marks;
mod words;

use crate::state::docks::Dock;
use panel::Row;

/// The panels of one dock are its tabs, in this order.
pub(crate) const TABLE: &[Row] = &[
    Row::new::<layers::Layers>("Layers", Dock::LeftTop).for_maps(),
    Row::new::<outline::Outline>("Outline", Dock::LeftTop).for_maps(),
    Row::new::<files::Files>("Files", Dock::LeftTop).scrolled(),
    Row::new::<scripts::Scripts>("Scripts", Dock::LeftTop).scrolled(),
    Row::new::<history::History>("History", Dock::LeftTop),
    Row::new::<inspector::Inspector>("Inspector", Dock::LeftMiddle).leaving_with_the_map(),
    Row::new::<scripts::Watch>("Watch", Dock::Fixed).scrolled(),
    Row::new::<minimap::Minimap>("Minimap", Dock::LeftBottom).leaving_with_the_map().hidden_below(760.0),
    Row::new::<palette::Palette>("Tiles", Dock::RightTop).for_maps(),
    Row::new::<heightmap::Heightmap>("Collision", Dock::RightMiddle).for_maps().scrolled(),
    Row::new::<rules::Rules>("Rules", Dock::RightMiddle).for_maps().scrolled(),
    Row::new::<terrain::Terrain>("Terrain", Dock::RightMiddle).for_maps().scrolled(),
    Row::new::<animation::Animation>("Animation", Dock::RightMiddle).for_maps().scrolled(),
    Row::new::<objects::Objects>("Objects", Dock::RightMiddle).for_maps().scrolled(),
    Row::new::<prefabs::Prefabs>("Prefabs", Dock::RightMiddle).for_maps().scrolled(),
    Row::new::<solver::Solver>("Solver", Dock::RightMiddle).for_maps().scrolled(),
    Row::new::<sprites::Sprites>("Sprites", Dock::RightMiddle).scrolled(),
    Row::new::<screens::Screens>("Screens", Dock::RightMiddle).scrolled(),
    Row::new::<words::Words>("Words", Dock::RightMiddle).scrolled(),
    Row::new::<game::GameSettings>("Game", Dock::RightMiddle).scrolled(),
    Row::new::<script_editor::ScriptEditor>("Script", Dock::Fixed),
    Row::new::<scripts::Console>("Console", Dock::Fixed),
    Row::new::<problems::Problems>("Problems", Dock::BelowTheMap).hidden(),
    Row::new::<search::Search>("Search", Dock::BelowTheMap).hidden(),
    Row::new::<clashes::Clashes>("Clashes", Dock::Fixed).scrolled(),
];
