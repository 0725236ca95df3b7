//! Talus's solver. It plays the real game through [`talus_sim::Game`], and claims only what it has replayed.
//!
//! A [`Stage`] is a game with its [`Sight`]s. A [`Search`] explores it. A [`Solver`] searches a whole game and gives a
//! [`Report`], and a [`Scout`] keeps a search going beside the editor.

mod archive;
mod attempt;
mod chart;
mod era;
mod leads;
mod mend;
mod moves;
mod reach;
mod replay;
mod report;
mod run;
mod scout;
mod search;
mod sights;
mod stage;
mod tidy;
mod traps;
mod windows;

pub use mend::mended;
pub use reach::Reach;
pub use report::{Budget, Finding, Problem, Report, Solver, StandIn, Trouble};
pub use run::{Purpose, Run};
pub use scout::{Question, Scout, Shown, Sighting};
pub use search::{Search, usual_threads};
pub use sights::{Kind, Sight, sights_in};
pub use stage::{Held, Place, Stage};
pub use windows::JumpWindow;
