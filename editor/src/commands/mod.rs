//! The commands: one table that feeds the menus, the shortcuts, the toolbar, the command finder and the manual.

pub(crate) mod buttons;
pub(crate) mod command;
pub(crate) mod conditions;
pub(crate) mod finder;
pub(crate) mod menus;
pub(crate) mod preferences;
pub(crate) mod rows;
pub(crate) mod table;
