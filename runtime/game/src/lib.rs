//! The game that Talus ships with. It knows only `talus-sim`.
//!
//! Each kind of thing in a level is a *part*: one file in `parts`, and one line in the list there. Each struct of the state
//! has `#[serde(default)]`, so that a running game takes in a new field when its code is reloaded.

#![warn(clippy::float_arithmetic)]

mod art;
mod camera;
mod costume;
mod course;
mod drops;
mod event;
mod ground;
mod hero;
mod inventory;
mod ledger;
mod medium;
mod number;
mod part;
mod part_list;
mod parts;
mod prepared;
mod presets;
mod program;
mod room;
mod rules;
mod screen;
mod script_state;
mod scripting;
mod shots;
mod signals;
mod stage;
mod state;
mod swing;
mod travel;
mod words;
mod world;

pub use rules::{ACTION, BREAKABLE, HAZARD, LADDER, Moves, PICKUP, RETRY, RUN, Rules, SHOOT, TOUGH};
pub use state::Platformer;

#[cfg(feature = "reload")]
talus_reload::export_game!(Platformer);
