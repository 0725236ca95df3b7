//! Talus's editor window and command line.
//!
//! A frame takes input, draws, and then applies actions. Panels, dialogs and commands only read the state, and say
//! what should happen by sending an action. Each module uses only those that stand below it here:
//!
//! - `cli`, `window`, and `app`, which is the frame
//! - `panels` and `viewport`
//! - `commands`
//! - `dialogs`
//! - `state`: what the window remembers, the actions, and the function that applies them
//! - `controls`, `sheet_grid`, `profiler`, `camera`, `graphics`, `widgets`, `keyboard` and `theme`

mod app;
mod camera;
mod cli;
mod commands;
mod controls;
mod dialogs;
mod graphics;
mod keyboard;
mod panels;
mod profiler;
mod sheet_grid;
mod state;
mod theme;
mod viewport;
mod widgets;
mod window;

pub use cli::run;
#[doc(hidden)]
pub use {app::App, state::shared::Environment};
