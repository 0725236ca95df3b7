//! The game that Talus ships with. It knows only `talus-sim`, and has one file for each kind of thing in a level.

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
        let world: World = postcard::from_bytes(bytes).map_err(|error| RestoreError(error.to_string()))?;
        if !world.is_plausible(content) {
            return Err(RestoreError("a value is out of range".into()));
        }
        Ok(Box::new(world))
    }
}
