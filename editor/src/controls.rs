//! Controls that both a panel and a dialog or the toolbar show.

use crate::widgets::{choice, icon_toggle, number, row};
use eframe::egui::{Slider, Ui};
use lucide_icons::Icon;
use talus_sim::Direction;
use talus_workbench::{Brush, BrushKind, FileKind, Listing, Project, Setting, Tracing};

/// Returns the brush if it was changed. `place` ends each button's name.
pub(crate) fn brush_options(ui: &mut Ui, old: Brush, place: &str) -> Option<Brush> {
    let kinds = [
        (BrushKind::Heights, Icon::ChartColumn, "Drag heights"),
        (BrushKind::Line, Icon::Slash, "Line"),
        (BrushKind::Arc, Icon::Spline, "Arc"),
        (BrushKind::Pencil, Icon::Pencil, "Pencil"),
        (BrushKind::Eraser, Icon::Eraser, "Rub out"),
    ];
    let sides = [
        (Direction::Up, Icon::ArrowDownToLine, "top"),
        (Direction::Down, Icon::ArrowUpToLine, "bottom"),
        (Direction::Left, Icon::ArrowRightToLine, "left"),
        (Direction::Right, Icon::ArrowLeftToLine, "right"),
    ];
    let mut new = None;
    for (kind, icon, name) in kinds {
        if icon_toggle(ui, icon, &format!("{name}{place}"), old.kind == kind).clicked() {
            new = Some(Brush { kind, ..old });
        }
    }
    ui.separator();
    if matches!(old.kind, BrushKind::Pencil | BrushKind::Eraser) {
        ui.label("Width ");
        let mut width = old.width;
        if number(ui, &format!("Pencil width{place}"), &mut width, 1..=64, 0.1) {
            new = Some(Brush { width, ..old });
        }
        return new;
    }
    for (side, icon, name) in sides {
        if icon_toggle(ui, icon, &format!("From the {name}{place}"), old.side == side).clicked() {
            new = Some(Brush { side, ..old });
        }
    }
    new
}

/// Returns the options if they were changed.
pub(crate) fn tracing_options(ui: &mut Ui, old: Tracing) -> Option<Tracing> {
    let mut new = old;
    row(ui, "Least alpha", |ui| {
        ui.add(Slider::new(&mut new.threshold, 1..=255))
            .accessible_name("Least alpha")
            .on_hover_text("Fainter pixels are not solid")
    });
    row(ui, "Smoothing", |ui| {
        ui.add(Slider::new(&mut new.smoothing, 0..=16).suffix(" px"))
            .accessible_name("Smoothing")
            .on_hover_text("Tufts and roots up to this wide are left out")
    });
    (new != old).then_some(new)
}

/// A row that offers the project's files of some kinds.
pub(crate) struct FileChoice<'a> {
    pub(crate) label: &'a str,
    /// What it says while no file is chosen. If this is empty, a file cannot be taken away.
    pub(crate) none: &'a str,
    pub(crate) current: Option<&'a String>,
    pub(crate) kinds: &'a [FileKind],
}

impl FileChoice<'_> {
    /// Returns what was clicked, as a setting.
    pub(crate) fn show<'a>(&self, ui: &mut Ui, project: &Project, listing: &'a Listing) -> Option<Setting<'a>> {
        let files = || self.kinds.iter().flat_map(|kind| listing.of_kind(*kind));
        let nothing = Some(self.none.to_owned()).filter(|none| !none.is_empty());
        let first_file = usize::from(nothing.is_some());
        let current = self.current.or(nothing.as_ref()).map_or("Choose a file".into(), String::clone);
        let options = nothing.into_iter().chain(files().map(|path| project.name_of(path)));
        let index = row(ui, self.label, |ui| choice(ui, self.label, &current, options))?;
        let file = index.checked_sub(first_file).and_then(|index| files().nth(index));
        Some(file.map_or(Setting::Unset, |path| Setting::File(path)))
    }
}
