//! Dialogs. Each is a title and a function that owns its state, and ends by confirming an action.

pub(crate) mod adopt;
pub(crate) mod collision;
pub(crate) mod create;
pub(crate) mod export;
pub(crate) mod file_operations;
pub(crate) mod files;
pub(crate) mod form;
pub(crate) mod import;
pub(crate) mod map;
pub(crate) mod new_project;
pub(crate) mod new_script;
pub(crate) mod open;
pub(crate) mod picker;
pub(crate) mod plan;
pub(crate) mod play;
pub(crate) mod reshaping;
pub(crate) mod rules;
pub(crate) mod solver;
mod thumbnails;
pub(crate) mod tileset;
pub(crate) mod types;
