//! The workbench and the disk: saving, other programs' changes, and recovered edits.

use super::{Notice, Workbench};
use crate::files::merge_files;
use crate::project::write_new;
use crate::{Conflict, File, Leftover, Project, Readings, SaveTexts, Sheet, Unsaved, Watch, file_name};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Error, Format, Kind, Side};

fn named(paths: &[PathBuf]) -> String {
    if let [path] = paths { file_name(path) } else { format!("{} files", paths.len()) }
}

impl Project {
    pub fn save_texts(&self) -> SaveTexts {
        self.files.save_texts()
    }

    /// For [`Workbench::reload_with`]. Files in `touched` are read even if they look untouched.
    pub fn read_changes(&self, touched: &BTreeSet<PathBuf>) -> Readings {
        self.files.read_changes(touched)
    }
}

impl Workbench {
    pub fn is_slow_to_save(&self) -> bool {
        self.project.files.is_slow_to_save()
    }

    pub fn unsaved(&self) -> &[PathBuf] {
        &self.unsaved
    }

    /// For [`crate::Recovery`].
    pub fn unsaved_versions(&self) -> Unsaved {
        Unsaved(
            self.project.path().into(),
            self.project
                .files
                .unsaved()
                .map(|(path, saved, edited)| (path.clone(), saved.clone(), edited.clone()))
                .collect(),
        )
    }

    /// Writes every unsaved file that can be written. Returns whether all could.
    pub fn save(&mut self) -> bool {
        self.save_with(SaveTexts::default())
    }

    /// As [`Self::save`], but a file that is among `texts` is written as it was then. Later edits to it stay unsaved.
    pub fn save_with(&mut self, mut texts: SaveTexts) -> bool {
        // A change on disk that has not been noticed yet must not be written over.
        self.reload(&self.unsaved.iter().cloned().collect());
        let mut saved = Vec::new();
        for path in self.unsaved.clone() {
            match self.project.files.save(&path, texts.0.remove(&path)) {
                Ok(spare) => {
                    let kept = spare.map(|spare| {
                        format!(
                            "{} on disk could not be read, so it is kept as {}",
                            file_name(&path),
                            file_name(&spare)
                        )
                    });
                    self.notices.extend(kept.map(Notice::Failed));
                    saved.push(path);
                }
                Err(error) => self.notices.push(Notice::Failed(error.to_string())),
            }
        }
        self.refresh();
        self.notices.extend((!saved.is_empty()).then(|| Notice::Done(format!("Saved {}", named(&saved)))));
        self.unsaved.is_empty()
    }

    /// Writes the current map to a new file, in the format of its extension, and opens that.
    pub fn save_copy(&mut self, path: &Path) -> Result<(), Error> {
        let Some(baked) = self.baked() else { return Ok(()) };
        let format = Format::of_path(path).filter(|_| Kind::of_path(path).is_none_or(|kind| kind == Kind::Map));
        let format = format.ok_or_else(|| Error::new(path, "a map's name must end in .tmx, .tmj or .json"))?;
        let (mut copy, lost) = self.snapshot().files.document(&baked.path, Kind::Map)?.converted(format);
        copy.root_mut().rebase_paths(&baked.path, path);
        write_new(path, copy.to_text().as_bytes())?;
        self.notices.extend(lost.into_iter().map(|note| Notice::Failed(format!("In {}, {note}", file_name(path)))));
        self.open_map(path)
    }

    /// Gives the current map a tileset file, and shows it in the palette.
    pub fn add_tileset(&mut self, path: &Path) -> Result<Arc<Sheet>, Error> {
        self.reload(&[path.into()].into());
        let sheet = Sheet::of_file(&mut self.project.files, path, None)?;
        self.change("Add a tileset", |baked, edit| baked.adopt(edit, &[(sheet.clone(), 0)]));
        self.toolbox.tileset = Some(sheet.key.clone());
        Ok(sheet)
    }

    /// Call it when the watch wakes, and after opening files. Returns what to reload, if anything may have changed.
    pub fn follow_disk(&self, watch: &mut Watch) -> Option<BTreeSet<PathBuf>> {
        watch.poll(self.project.files.paths())
    }

    pub fn is_slow_to_reload(&self, touched: &BTreeSet<PathBuf>) -> bool {
        self.project.files.is_slow_to_read(touched)
    }

    /// Takes in what has changed on disk, as one undo step. Files in `touched` are read even if they look untouched.
    pub fn reload(&mut self, touched: &BTreeSet<PathBuf>) {
        self.reload_with(self.project.read_changes(touched));
    }

    pub fn reload_with(&mut self, readings: Readings) {
        let state = |this: &Self| {
            (
                this.project.files.outside_revision,
                this.project.files.troubles().count(),
                this.project.files.unsaved().count(),
            )
        };
        let (before, changes) = (state(self), self.project.files.take_in_changes(readings));
        let paths: Vec<_> = changes.keys().cloned().collect();
        let mut edit = self.edit(&format!("Reload {}", named(&paths)));
        changes.into_iter().for_each(|(path, file)| edit.replace(&path, file));
        if !paths.is_empty() {
            self.commit(edit);
            self.notices.push(Notice::Done(format!("Reloaded {}, changed by another program", named(&paths))));
        } else if state(self) != before {
            self.refresh();
        }
        if paths.iter().any(|path| crate::files::has_extension(path, &["tiled-project"])) {
            self.project.reload_schema();
            self.refresh();
        }
    }

    /// The first file that needs the user to choose.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.project.files.conflicts().first()
    }

    /// Changes that do not clash are kept from both sides, whichever wins.
    pub fn resolve_conflict(&mut self, winner: Side) {
        if let Some((path, merged)) = self.project.files.resolve_conflict(winner) {
            let mut edit = self.edit(&format!("Merge {}", file_name(&path)));
            edit.replace(&path, merged);
            self.commit(edit);
            self.refresh();
        }
    }

    /// Puts a dead editor's unsaved edits on top of the files as they are now, as one undo step.
    pub fn recover(&mut self, leftover: &Leftover) -> Result<(), Error> {
        let (mut merged, mut first_map) = (Vec::new(), None);
        for file in leftover.files() {
            let [saved, edited] =
                [&file.saved, &file.edited].map(|text| File::parse(&file.path, text.clone().into_bytes()));
            let (saved, edited) = (saved?, edited?);
            let on_disk = self.project.files.get_or(&file.path, &saved);
            first_map = first_map
                .or(edited.document().filter(|document| document.kind() == Kind::Map).map(|_| file.path.clone()));
            let (mut version, _) = merge_files(&saved, &edited, &on_disk, Side::Ours);
            if let (File::Tiled(version), File::Tiled(on_disk)) = (&mut version, &on_disk) {
                version.adopt_ids(on_disk);
            }
            merged.push((&file.path, version));
        }
        let mut edit = self.edit("Recover unsaved edits");
        merged.into_iter().for_each(|(path, version)| edit.replace(path, version));
        self.commit(edit);
        self.refresh();
        first_map.map_or(Ok(()), |map| self.open_map(&map))
    }
}
