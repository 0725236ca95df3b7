//! The game that Talus ships with. It knows only `talus-sim`, and has one file for each kind of thing in a level.
//!
//! Each struct of the state has `#[serde(default)]`, so that a running game takes in a new field when its code is
//! reloaded.

#![warn(clippy::float_arithmetic)]

mod art;
mod camera;
mod event;
mod hero;
mod ledger;
mod parts;
mod rigid;
mod room;
mod screen;
mod stage;
mod travel;
mod world;

pub use camera::camera_view;
pub use screen::TextScreen;

use talus_sim::{Catalogue, Content, Game, RestoreError, Start, State};
use world::World;

pub struct Platformer;

impl Game for Platformer {
    fn catalogue(&self) -> Catalogue {
        Catalogue {
            classes: parts::classes(),
            sounds: event::SOUNDS.into(),
            counts: ledger::COUNTS.into(),
            abilities: ledger::ABILITIES.into(),
        }
    }

    fn start(&self, _: &Content, start: &Start) -> Box<dyn State> {
        Box::new(World::new(start))
    }

    fn restore(&self, content: &Content, bytes: &[u8]) -> Result<Box<dyn State>, RestoreError> {
        checked(postcard::from_bytes(bytes), content)
    }

    fn adopt(&self, content: &Content, description: &[u8]) -> Result<Box<dyn State>, RestoreError> {
        checked(rmp_serde::from_slice(description), content)
    }
}

fn checked(world: Result<World, impl ToString>, content: &Content) -> Result<Box<dyn State>, RestoreError> {
    match world.map_err(|error| RestoreError(error.to_string()))? {
        world if world.is_plausible(content) => Ok(Box::new(world)),
        _ => Err(RestoreError("a value is out of range".into())),
    }
}

#[cfg(feature = "reload")]
talus_reload::export_game!(Platformer);
