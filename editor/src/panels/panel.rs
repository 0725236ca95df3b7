//! What a panel is, and a row of the table of panels.

use crate::state::action::PanelContext;
use crate::state::docks::Dock;
use crate::state::editor::Editor;
use eframe::egui::Ui;

/// A panel reads the editor, keeps what only it needs in itself, and changes anything else by sending actions. It is
/// made afresh for each project.
pub(crate) trait Panel {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext);
}

pub(crate) struct Row {
    pub(crate) name: &'static str,
    /// Unless the user has moved it.
    pub(crate) dock: Dock,
    /// In a lower window it is hidden, unless the user has asked for it.
    pub(crate) least_window_height: f32,
    /// Whether it is hidden while a world shows in place of the map.
    pub(crate) leaves_with_the_map: bool,
    /// Whether it is disabled while a world shows in place of the map.
    pub(crate) is_for_maps: bool,
    /// Whether the dock scrolls it. Any other panel scrolls its own parts.
    pub(crate) is_scrolled: bool,
    pub(crate) make: fn() -> Box<dyn Panel>,
}

impl Row {
    pub(crate) const fn new<P: Panel + Default + 'static>(name: &'static str, dock: Dock) -> Self {
        Self {
            name,
            dock,
            least_window_height: 0.0,
            leaves_with_the_map: false,
            is_for_maps: false,
            is_scrolled: false,
            make: || Box::new(P::default()),
        }
    }

    pub(crate) const fn for_maps(self) -> Self {
        Self { is_for_maps: true, ..self }
    }

    pub(crate) const fn leaving_with_the_map(self) -> Self {
        Self { leaves_with_the_map: true, ..self }
    }

    pub(crate) const fn hidden_below(self, least_window_height: f32) -> Self {
        Self { least_window_height, ..self }
    }

    pub(crate) const fn hidden(self) -> Self {
        self.hidden_below(f32::INFINITY)
    }

    pub(crate) const fn scrolled(self) -> Self {
        Self { is_scrolled: true, ..self }
    }
}
