//! The deterministic core of Talus: what a level is, how a body moves through it, and the interface between a game
//! and the platform that runs it.
//!
//! Nothing here has a clock, a file, a thread or a float, so equal levels and inputs give equal states everywhere.

#![warn(clippy::float_arithmetic)]

mod angle;
mod area_index;
mod body;
mod catalogue;
mod changes;
mod class;
mod font;
mod frame;
mod game;
mod geometry;
mod gid;
mod grid;
mod image;
mod input;
mod level;
mod media;
mod pacer;
mod progress;
mod scripts;
mod settings;
mod shape;
mod sweep;
mod terrain;
mod text_screen;
mod tokens;
mod widget;
mod words;

pub use angle::Angle;
pub use area_index::AreaIndex;
pub use body::{Body, Mode, SensorReading};
pub use catalogue::{Archetype, Button, Catalogue, MovementPreset, SavedField, TileRole};
pub use changes::MovementChanges;
pub use class::{Class, ClassProperty, Footprint, InJumps, Link};
pub use font::{Font, Glyph};
pub use frame::{Color, Command, Frame, Quad, Scene, Sprite};
pub use game::{
    Audio, Clue, Clues, Comforts, Content, Cue, Game, PlayerReport, RestoreError, Start, State, Stopwatch, View,
};
pub use geometry::{CellPos, CellRect, Direction, PIXEL, Point, Rect, Size, Subpixels};
pub use gid::{Flip, Gid, GidTable};
pub use grid::Grid;
pub use image::{Image, ImageKey, Images, Picture};
pub use input::{Buttons, Inputs, MAX_PLAYERS, TICKS_PER_SECOND, time_of};
pub use level::{
    Blend, Entity, Layer, LayerContent, Level, PARALLAX_ONE, Prop, RenderOrder, Role, RoleLayer, TileArt, TileLayer,
    Value,
};
pub use media::{Achievement, Character, Feat, Media, SoundChoice};
pub use pacer::Pacer;
pub use progress::{MapProgress, Progress, Saved};
pub use scripts::*;
pub use settings::{Camera, Effects, Menus, Movement, Parameter, Settings, Unit};
pub use shape::Shape;
pub use terrain::{Block, Collider, Hit, Plane, SolidLayer, Solids, Terrain};
pub use text_screen::TextScreen;
pub use tokens::{Token, TokenKind, tokens_of};
pub use widget::{ANCHORS, SCREENS, Shown, Widget, WidgetKind, values_in};
pub use words::{DialoguePage, Language, title_of};
