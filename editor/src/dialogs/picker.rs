//! A path, typed or found by browsing. The list under the field always shows the folder that the field names.

use crate::dialogs::thumbnails::{Thumbnails, waker_of};
use crate::widgets::{hint, icon_button};
use anyhow::ensure;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{self, Atom, AtomExt, Button, TextEdit, Ui, vec2};
use lucide_icons::Icon;
use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use talus_workbench::{FileKind, Task, absolute, file_name};

const ROW_HEIGHT: f32 = 34.0;
const LIST_HEIGHT: f32 = 204.0;
const THUMBNAIL_WIDTH: f32 = 52.0;

pub(crate) struct Picker {
    name: &'static str,
    text: String,
    /// What a relative path starts from.
    base: PathBuf,
    wanted: fn(FileKind) -> bool,
    /// The name of a file that is yet to be made stays when the folder changes.
    is_new: bool,
    is_browsing: bool,
    wants_focus: bool,
    /// A folder, and its entries with whether each is a folder.
    listing: Option<(PathBuf, Vec<(bool, PathBuf)>)>,
    thumbnails: Thumbnails,
    /// Whether it is yet to go to the folder where a picker of its name was last left.
    recalls_its_folder: bool,
    /// The system's own dialog, while that is open.
    system_dialog: Option<Task<Option<PathBuf>>>,
    has_system_given_nothing: bool,
}

impl Picker {
    pub(crate) fn existing(name: &'static str, folder: &Path, wanted: fn(FileKind) -> bool) -> Self {
        Self {
            text: folder.join("").display().to_string(),
            wanted,
            is_new: false,
            is_browsing: true,
            recalls_its_folder: true,
            ..Self::new(name, &folder.join("_"))
        }
    }

    pub(crate) fn new(name: &'static str, path: &Path) -> Self {
        let base = path.parent().unwrap_or(path).into();
        Self {
            name,
            text: path.display().to_string(),
            base,
            wanted: |_| false,
            is_new: true,
            is_browsing: false,
            wants_focus: true,
            listing: None,
            thumbnails: Thumbnails::default(),
            recalls_its_folder: false,
            system_dialog: None,
            has_system_given_nothing: false,
        }
    }

    pub(crate) fn relative_to(self, base: &Path) -> Self {
        Self { base: base.into(), ..self }
    }

    pub(crate) fn unfocused(self) -> Self {
        Self { wants_focus: false, ..self }
    }

    pub(crate) fn stop_browsing(&mut self) {
        self.is_browsing = false;
    }

    pub(crate) fn set(&mut self, path: &Path) {
        self.text = path.display().to_string();
        self.recalls_its_folder = false;
    }

    pub(crate) fn path(&self) -> PathBuf {
        absolute(&self.base.join(self.text.trim()))
    }

    /// With `extension` added to a name that has none.
    pub(crate) fn file(&self, extension: &str) -> anyhow::Result<PathBuf> {
        let path = self.path();
        ensure!(!path.is_dir(), "{} is a folder; add a file's name", path.display());
        Ok(if path.extension().is_none() && self.is_new { path.with_extension(extension) } else { path })
    }

    fn go_to(&mut self, folder: &Path) {
        let path = self.path();
        let kept = path.file_name().filter(|_| self.is_new && !self.text.ends_with(MAIN_SEPARATOR_STR));
        self.set(&folder.join(kept.unwrap_or_default()));
    }

    /// So that typing replaces the name of a new file, and else goes on from the end.
    fn select_the_name(&self, context: &egui::Context, field: egui::Id) {
        let path = Path::new(&self.text);
        let length_of = |part: Option<&OsStr>| {
            part.filter(|_| self.is_new).map_or(0, |part| part.to_string_lossy().chars().count())
        };
        let start = self.text.chars().count().saturating_sub(length_of(path.file_name()));
        let range = CCursorRange::two(CCursor::new(start), CCursor::new(start + length_of(path.file_stem())));
        let mut state = TextEdit::load_state(context, field).unwrap_or_default();
        state.cursor.set_char_range(Some(range));
        state.store(context, field);
    }

    /// egui keeps the folder under this from one run to the next.
    fn memory_id(&self) -> egui::Id {
        egui::Id::unique(("folder", self.name, &self.base))
    }

    /// A whole path that is pasted, or typed after the folder, takes the folder's place.
    fn take_whole_path(&mut self, ui: &Ui) {
        let pasted_in =
            |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
        let pasted = ui.input(|input| input.events.iter().find_map(pasted_in));
        let typed = || self.text.rfind("//").filter(|start| *start > 0).map(|start| self.text[start + 1..].to_owned());
        if let Some(text) = pasted.or_else(typed) {
            let path = Path::new(text.trim().trim_matches(['"', '\'']).trim_start_matches("file://"));
            if path.is_absolute() {
                self.set(path);
            }
        }
    }

    fn ask_the_system(&mut self, context: &egui::Context) {
        let path = self.path();
        let folder = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(&self.base);
        let dialog = rfd::AsyncFileDialog::new().set_title(self.name).set_directory(folder);
        // macOS needs the dialog to be begun on this thread.
        let answer: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = if self.is_new {
            Box::pin(dialog.set_file_name(file_name(&path)).save_file())
        } else {
            Box::pin(dialog.pick_file())
        };
        self.system_dialog = Some(Task::spawn(&waker_of(context), || pollster::block_on(answer).map(PathBuf::from)));
    }

    /// Returns whether a file was double-clicked.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> bool {
        if std::mem::take(&mut self.recalls_its_folder)
            && let Some(folder) =
                ui.data_mut(|data| data.get_persisted::<PathBuf>(self.memory_id())).filter(|folder| folder.is_dir())
        {
            self.set(&folder.join(""));
        }
        if let Some(answer) = self.system_dialog.as_ref().and_then(Task::poll) {
            self.system_dialog = None;
            match answer.ok().flatten() {
                Some(path) => self.set(&path),
                None => self.has_system_given_nothing = true,
            }
        }
        ui.label(self.name);
        ui.horizontal(|ui| {
            let field = ui
                .add(TextEdit::singleline(&mut self.text).desired_width(ui.available_width() - 68.0))
                .accessible_name(format!("{} path", self.name));
            if field.changed() {
                self.take_whole_path(ui);
            }
            // Enter takes the keyboard away, and the dialog stays if it refuses the path.
            if field.lost_focus() && ui.input(|input| input.key_pressed(eframe::egui::Key::Enter)) {
                self.wants_focus = true;
            } else if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
                field.request_focus();
                self.select_the_name(ui.ctx(), field.id);
            }
            self.is_browsing ^= icon_button(ui, Icon::FolderSearch, &format!("Browse: {}", self.name));
            if icon_button(ui, Icon::AppWindow, "The system's file dialog") && self.system_dialog.is_none() {
                self.ask_the_system(ui.ctx());
            }
        });
        if self.has_system_given_nothing && self.system_dialog.is_none() {
            hint(ui, "The system's dialog gave no file. Some desktops have no such dialog.");
        }
        self.is_browsing
            && egui::Frame::NONE
                .fill(ui.visuals().extreme_bg_color)
                .inner_margin(4)
                .corner_radius(4)
                .show(ui, |ui| self.browse(ui))
                .inner
    }

    fn browse(&mut self, ui: &mut Ui) -> bool {
        let path = self.path();
        let skipped = usize::from(self.is_new && !self.text.ends_with(MAIN_SEPARATOR_STR));
        let folder = path.ancestors().skip(skipped).find(|folder| folder.is_dir()).unwrap_or(&self.base).to_owned();
        if !self.is_new {
            ui.data_mut(|data| data.insert_persisted(self.memory_id(), folder.clone()));
        }
        self.listing.take_if(|(listed, _)| *listed != folder);
        let (_, entries) = self.listing.get_or_insert_with(|| {
            let paths = folder
                .read_dir()
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.path())
                .filter(|path| !file_name(path).starts_with('.'));
            let mut entries: Vec<_> = paths
                .map(|path| (path.is_dir(), path))
                .filter(|(is_folder, path)| *is_folder || FileKind::of(path).is_some_and(self.wanted))
                .collect();
            entries.sort_by_cached_key(|(is_folder, path)| (!is_folder, file_name(path).to_lowercase()));
            entries.splice(0..0, folder.parent().map(|parent| (true, parent.to_owned())));
            (folder.clone(), entries)
        });
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = egui::ScrollArea::vertical()
            .id_salt(&folder)
            .auto_shrink(false)
            .max_height(LIST_HEIGHT)
            .min_scrolled_height(LIST_HEIGHT);
        list.show_rows(ui, ROW_HEIGHT, entries.len(), |ui, rows| {
            for (is_folder, entry) in &entries[rows] {
                let (icon, name) = match is_folder {
                    true if folder.starts_with(entry) => (Icon::CornerLeftUp, "Up".into()),
                    _ => (if *is_folder { Icon::Folder } else { Icon::File }, file_name(entry)),
                };
                let atoms = ("".atom_size(vec2(THUMBNAIL_WIDTH, 1.0)), name.as_str().atom_shrink(true), Atom::grow());
                let button = Button::selectable(*entry == path, atoms)
                    .truncate()
                    .min_size(vec2(ui.available_width(), ROW_HEIGHT));
                let response = ui.add(button).accessible_name(format!("Choose {name}"));
                let room =
                    egui::Rect::from_min_size(response.rect.min, vec2(THUMBNAIL_WIDTH + 6.0, ROW_HEIGHT)).shrink(2.0);
                if *is_folder || !self.thumbnails.paint(ui, room, entry) {
                    let font = egui::FontId::proportional(18.0);
                    ui.painter().text(
                        room.center(),
                        egui::Align2::CENTER_CENTER,
                        icon.unicode(),
                        font,
                        ui.visuals().text_color(),
                    );
                }
                clicked = clicked
                    .take()
                    .or(response.clicked().then(|| (*is_folder, entry.clone(), response.double_clicked())));
            }
            if entries.len() <= 1 && !self.is_new {
                hint(ui, "Nothing of this kind is here.");
            }
        });
        let Some((is_folder, entry, is_double)) = clicked else { return false };
        if is_folder {
            self.go_to(&entry)
        } else {
            self.set(&entry)
        }
        ui.ctx().request_repaint();
        is_double && !is_folder && entry == path
    }
}
