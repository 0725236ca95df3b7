//! Unsaved edits, kept apart from the user's files in case the editor dies.
//!
//! Each running editor has a journal and a lock file in the recovery store. The system frees the lock however the editor
//! ends, so a journal whose lock can be had is one that was left behind.

mod journal;
mod leftover;
mod writer;

pub use leftover::Leftover;
pub use writer::{Recovery, Unsaved};
