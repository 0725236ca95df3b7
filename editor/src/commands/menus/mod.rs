//! The commands of each menu. A new command is one row; a row has a name only if a panel shows it too.

pub(crate) mod edit;
pub(crate) mod file;
pub(crate) mod layer;
pub(crate) mod map;
pub(crate) mod objects;
pub(crate) mod play;
pub(crate) mod solve;
pub(crate) mod view;
