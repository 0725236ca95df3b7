//! What the window remembers, the actions that change it, and the one function that applies them.

pub(crate) mod action;
pub(crate) mod apply;
pub(crate) mod comparison;
pub(crate) mod disk;
pub(crate) mod docks;
pub(crate) mod editor;
pub(crate) mod last_run;
pub(crate) mod library;
pub(crate) mod lifecycle;
pub(crate) mod local_play;
pub(crate) mod messages;
pub(crate) mod navigation;
pub(crate) mod online_test;
pub(crate) mod play;
pub(crate) mod playing;
pub(crate) mod preferences;
pub(crate) mod question;
pub(crate) mod shared;
pub(crate) mod shell;
pub(crate) mod solving;
pub(crate) mod viewport;
pub(crate) mod world_view;
