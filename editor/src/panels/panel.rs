//! What a panel is, and a row of the table of panels.

use crate::state::action::PanelContext;
use crate::state::editor::Editor;
use eframe::egui::Ui;

/// A panel reads the editor, keeps what only it needs in itself, and changes anything else by sending actions. It is
/// made afresh for each project.
pub(crate) trait Panel {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext);
}

/// A place in the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Dock {
    /// The left column, from the top.
    Lists,
    Inspector,
    /// In place of the inspector, while a running script is watched.
    Watch,
    Minimap,
    /// The right column, from the top.
    Palette,
    Details,
    /// In place of those two, while a script is open.
    Script,
    /// Below the map.
    Console,
    Problems,
    Clashes,
}

pub(crate) struct Row {
    pub(crate) name: &'static str,
    pub(crate) dock: Dock,
    /// Whether it is disabled while a world shows in place of the map.
    pub(crate) is_for_maps: bool,
    /// Whether the dock scrolls it. Any other panel scrolls its own parts.
    pub(crate) is_scrolled: bool,
    pub(crate) make: fn() -> Box<dyn Panel>,
}

impl Row {
    pub(crate) const fn new<P: Panel + Default + 'static>(name: &'static str, dock: Dock) -> Self {
        Self { name, dock, is_for_maps: false, is_scrolled: false, make: || Box::new(P::default()) }
    }

    pub(crate) const fn for_maps(self) -> Self {
        Self { is_for_maps: true, ..self }
    }

    pub(crate) const fn scrolled(self) -> Self {
        Self { is_scrolled: true, ..self }
    }
}
