//! Talus's editor window and command line.
//!
//! Panels draw the workbench's state, and commit edits or ask for commands. None of them changes a file itself.

mod app;
mod cli;
mod code;
mod commands;
mod dialogs;
mod editor;
mod export;
mod graphics;
mod panels;
mod play;
mod playtests;
mod theme;
mod viewport;
mod widgets;

#[doc(hidden)]
pub use app::{App, Environment};
pub use cli::run;
