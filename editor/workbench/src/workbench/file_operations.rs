//! Renaming, moving, duplicating and deleting files.
//!
//! These reach the disk at once, with the mending of what names the file, so that the project on disk is always whole.
//! Other unsaved edits stay unsaved. Each is one step of the history, which is undone by doing its opposite.

use super::steps::inverse;
use super::{Notice, Workbench};
use crate::edit::Changes;
use crate::files::{Forgotten, Move, Rewrite};
use crate::history::{Author, FileOperation, Step, ToolState};
use crate::project::Deletion;
use crate::{FileKind, Insertable, Stamp, file_name, read_bytes, write_new};
use std::path::{Path, PathBuf};
use talus_document::{Error, File, Prefer};
use xxhash_rust::xxh3::xxh3_64;

fn check_destination(from: &Path, to: &Path) -> Result<(), Error> {
    // Where letter case does not matter, a file's new name may seem to be taken by the file itself.
    let is_a_change_of_case =
        from != to && from.as_os_str().eq_ignore_ascii_case(to) && same_file::is_same_file(from, to).unwrap_or(false);
    let extension_of = |path: &Path| path.extension().map(|extension| extension.to_ascii_lowercase());
    if to.symlink_metadata().is_ok() && !is_a_change_of_case {
        Err(Error::new(to, "there is a file or a folder of this name already"))
    } else if to.starts_with(from) {
        Err(Error::new(to, "a folder cannot go into itself"))
    } else if !from.is_dir() && extension_of(from) != extension_of(to) {
        Err(Error::new(
            to,
            format!("the name must end as {} does, since that says what the file holds", file_name(from)),
        ))
    } else {
        Ok(())
    }
}

impl Workbench {
    /// Renames or moves a file or a folder.
    pub fn move_file(&mut self, from: &Path, to: &Path) -> Result<(), Error> {
        let verb = if from.parent() == to.parent() { "Rename" } else { "Move" };
        let moved = Move { from: from.into(), to: to.into() };
        self.record_operation(format!("{verb} {}", file_name(from)), FileOperation::Move(moved))
    }

    /// The copy has the file's unsaved edits.
    pub fn duplicate_file(&mut self, from: &Path, to: &Path) -> Result<(), Error> {
        check_destination(from, to)?;
        let mut project = self.snapshot();
        let bytes = match FileKind::of(from) {
            Some(FileKind::Tiled(_) | FileKind::World | FileKind::Script) => {
                // Its paths are those that it would have if it only went to the other folder.
                let moved = Move { from: from.into(), to: to.with_file_name(file_name(from)) };
                let file = project.files.get(from)?;
                project.mender(&moved).mended(from, &file).to_text().into_bytes()
            }
            _ => read_bytes(from)?,
        };
        let create =
            FileOperation::Create { path: to.into(), bytes, known: Forgotten::default(), changes: Changes::new() };
        self.record_operation(format!("Duplicate {}", file_name(from)), create)
    }

    pub fn delete_file(&mut self, Deletion { path, edit, .. }: Deletion) -> Result<(), Error> {
        let delete = FileOperation::Delete { path, changes: edit.changes(), as_made: None };
        self.record_operation(edit.label, delete)
    }

    /// It changes whenever the editor has moved, made or deleted a file.
    pub fn file_operations(&self) -> usize {
        self.project.files.operations
    }

    fn record_operation(&mut self, label: String, operation: FileOperation) -> Result<(), Error> {
        let opposite = self.perform(operation).inspect_err(|_| self.refresh())?;
        let step = Step {
            label,
            author: Author::User,
            made_in: None,
            changes: Changes::new(),
            base_changes: Changes::new(),
            tool_state: ToolState::default(),
            file_operation: Some(opposite),
        };
        self.history.push(step, &self.view(), None);
        self.refresh();
        Ok(())
    }

    /// Returns the operation that takes it back.
    pub(super) fn perform(&mut self, operation: FileOperation) -> Result<FileOperation, Error> {
        self.preview(None);
        self.reload(&Default::default());
        if let Some(conflict) = self.conflicts().next() {
            return Err(Error::new(&conflict.path, "settle its clashes before you move, copy or delete files"));
        }
        match operation {
            FileOperation::Nothing => Ok(FileOperation::Nothing),
            FileOperation::Move(moved) => self.perform_move(&moved).map(|()| FileOperation::Move(moved.inverse())),
            FileOperation::Create { path, bytes, known, changes } => {
                write_new(&path, &bytes)?;
                self.project.files.remember(&path, known);
                self.write_through(&changes)?;
                let as_made = Some(self.condition_of(&path, &bytes));
                Ok(FileOperation::Delete { path, changes: inverse(&changes), as_made })
            }
            FileOperation::Delete { path, changes, as_made } => {
                let bytes = read_bytes(&path)?;
                if as_made.is_some_and(|as_made| as_made != self.condition_of(&path, &bytes)) {
                    return Err(Error::new(&path, "it has been changed since it was made, so it is not deleted"));
                }
                self.write_through(&changes)?;
                if let Err(error) = std::fs::remove_file(&path) {
                    self.write_through(&inverse(&changes))?;
                    return Err(Error::new(&path, format!("cannot be deleted: {error}")));
                }
                let known = self.project.files.forget(&path);
                self.follow_files(|own| (own != path).then(|| own.into()));
                Ok(FileOperation::Create { path, bytes, known, changes: inverse(&changes) })
            }
        }
    }

    /// A checksum of the file's bytes, and whether it has unsaved edits.
    fn condition_of(&self, path: &Path, bytes: &[u8]) -> (u64, bool) {
        (xxh3_64(bytes), self.project.files.unsaved().any(|own| own == path))
    }

    fn write_through(&mut self, changes: &Changes) -> Result<(), Error> {
        let mut rewrites = Vec::new();
        for (path, change) in changes {
            self.project.files.get(path)?;
            rewrites.extend(self.project.files.rewrite(path, |file: &File| change.apply_to(file, Prefer::Target).file));
        }
        self.project.files.write_through(rewrites)
    }

    fn perform_move(&mut self, moved: &Move) -> Result<(), Error> {
        let Move { from, to } = moved;
        check_destination(from, to)?;
        let users = self.project.users_of(moved);
        let mender = self.project.mender(moved);
        let rewrite = |path: &PathBuf| self.project.files.rewrite(path, |file| mender.mended(path, file));
        let mut rewrites: Vec<Rewrite> = users.paths.iter().filter_map(rewrite).collect();
        for rewrite in &mut rewrites {
            rewrite.path = moved.place_of(&rewrite.path);
        }

        let made_folder = to.parent().map_or(Ok(()), std::fs::create_dir_all);
        made_folder
            .and_then(|()| std::fs::rename(from, to))
            .map_err(|error| Error::new(from, format!("cannot be moved: {error}")))?;
        self.project.files.follow_move(moved);
        if let Err(error) = self.project.files.write_through(rewrites) {
            if std::fs::rename(to, from).is_ok() {
                self.project.files.follow_move(&moved.inverse());
            }
            return Err(error);
        }
        self.history.follow_move(moved);
        self.follow_files(|path| Some(moved.place_of(path)));
        self.notices.extend(users.warnings.into_iter().map(Notice::Failed));
        let count = users.paths.len();
        let files = if count == 1 { "file" } else { "files" };
        self.notices.push(Notice::Done(format!("It is now {}; mended {count} {files}", self.project.name_of(to))));
        Ok(())
    }

    /// Brings all that names files up to date. `place_of` gives a file's new path, or `None` if it is gone.
    fn follow_files(&mut self, place_of: impl Fn(&Path) -> Option<PathBuf>) {
        let stays = |path: &Path| place_of(path).is_some_and(|new| new == path);
        self.project.forget_maps(|map| !stays(map));
        self.project.opened = self.project.opened.take().and_then(|path| place_of(&path));
        self.world = self.world.take().and_then(|path| place_of(&path));
        self.objections.retain(|path, _| stays(path));
        for index in (0..self.tabs.len()).rev() {
            let map = self.tabs[index].baked.path.clone();
            match place_of(&map).and_then(|new| self.project.bake(&new).ok()) {
                Some(baked) => self.tabs[index].show(baked),
                None => self.close_tab(&map),
            }
        }

        // What has been picked or copied could bring an old path back.
        self.clipboard = None;
        let toolbox = &mut self.toolbox;
        for stamp in toolbox.stored_stamps.iter_mut().chain([&mut toolbox.stamp]) {
            stamp.take_if(|stamp: &mut Stamp| {
                stamp.piece.is_some() || stamp.tiles().any(|(_, tile, _)| !stays(&tile.tileset.file))
            });
        }
        if let Some(key) = &mut toolbox.tileset {
            key.file = place_of(&key.file).unwrap_or_default();
        }
        if let Insertable::Template(path) = &toolbox.insertable {
            toolbox.insertable = place_of(path).map(Insertable::Template).unwrap_or_default();
        }
    }
}
