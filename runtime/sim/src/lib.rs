//! The deterministic core of Talus: what a level is, how a body moves through it, and the interface between a game
//! and the platform that runs it.
//!
//! Nothing here has a clock, a file, a thread or a float, so equal levels and inputs give equal states everywhere.

#![warn(clippy::float_arithmetic)]

mod angle;
mod body;
mod frame;
mod game;
mod geometry;
mod gid;
mod grid;
mod image;
mod input;
mod level;
mod pacer;
mod settings;
mod shape;
mod terrain;

pub use angle::Angle;
pub use body::{Body, Mode, SensorReading};
pub use frame::{Color, Command, Frame, Quad, Scene, Sprite};
pub use game::{Class, ClassProperty, Content, Footprint, Game, PlayerReport, RestoreError, Start, State, View};
pub use geometry::{CellPos, CellRect, Direction, PIXEL, Point, Rect, Size};
pub use gid::{Flip, Gid, GidTable};
pub use grid::Grid;
pub use image::{Image, ImageKey, Images, Picture};
pub use input::{Buttons, Inputs, MAX_PLAYERS, TICKS_PER_SECOND};
pub use level::{Entity, Layer, LayerContent, Level, PARALLAX_ONE, Prop, RenderOrder, TileArt, TileLayer, Value};
pub use pacer::Pacer;
pub use settings::{Camera, KNOBS, Knob, Movement, Settings};
pub use shape::Shape;
pub use terrain::{Block, Collider, Hit, Plane, SolidLayer, Solids, Terrain};
