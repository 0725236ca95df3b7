//! The interface between a game and the platform that runs it. The platform does all I/O; the game only answers.

use crate::{Block, Body, Frame, Image, Inputs, Level, Point, Rect, Settings, Size, Value};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// All that a game reads and never changes. It is lent for each call, so the editor can swap it between ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Content {
    pub settings: Settings,
    /// The game starts in the first. Never empty.
    pub levels: Vec<Level>,
}

/// Where a run begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub level: usize,
    /// Replaces the level's spawn.
    pub feet: Option<Point>,
}

#[derive(Debug, thiserror::Error)]
#[error("the saved state does not fit this game: {0}")]
pub struct RestoreError(pub String);

pub trait Game: Send + Sync {
    /// The object classes that designers can place.
    fn classes(&self) -> Vec<Class>;

    fn start(&self, content: &Content, start: Start) -> Box<dyn State>;

    /// The inverse of [`State::to_bytes`]. The bytes may come from a stranger.
    fn restore(&self, content: &Content, bytes: &[u8]) -> Result<Box<dyn State>, RestoreError>;
}

/// All that changes during a run.
pub trait State: Send {
    /// Advances one tick.
    fn update(&mut self, content: &Content, inputs: &Inputs);

    fn draw(&self, content: &Content, view: &View) -> Frame;

    /// The players who are present, by id.
    fn players(&self) -> Vec<PlayerReport>;

    /// The things in a level that are solid now, apart from its ground.
    fn blocks(&self, content: &Content, level: usize) -> Vec<Block>;

    fn fork(&self) -> Box<dyn State>;

    fn to_bytes(&self) -> Vec<u8>;

    /// Covers the whole state.
    fn hash(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&self.to_bytes())
    }
}

/// What only drawing may know.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    /// The ids of the players at this screen.
    pub local_players: &'a [u8],
    /// How far from the previous tick to the latest, in 1/256ths.
    pub blend: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerReport {
    pub id: u8,
    pub level: usize,
    pub body: Body,
    pub energy: i32,
}

/// A kind of object, as the editor's palette and inspector show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    pub name: &'static str,
    pub help: &'static str,
    /// A part of an image. Things that players do not see have none.
    pub icon: Option<(Arc<Image>, Rect)>,
    pub footprint: Footprint,
    /// The two properties that say how far it moves across and down, so that the editor can show where it goes.
    pub travel: Option<[&'static str; 2]>,
    pub properties: Vec<ClassProperty>,
}

/// What a new object of a class looks like in the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footprint {
    Point,
    /// At a project scale of 1.
    Rectangle(Size),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassProperty {
    pub name: &'static str,
    pub help: &'static str,
    /// Also gives the type.
    pub default: Value,
    /// The values that a text may have; empty allows any.
    pub choices: &'static [&'static str],
}
