//! The workbench and the disk: other programs' changes, saving, and recovered edits.
//!
//! Each has a slow half, which reads, merges and bakes on a snapshot and so can run on another thread, and a quick half,
//! in which the workbench takes the result in. A file that was edited between the two is named, to be done again.

use super::{Notice, Workbench};
use crate::files::{Readings, SaveFailure, StagedFile};
use crate::project::write_new;
use crate::{Author, Leftover, Problem, Progress, Project, Sheet, Unsaved, Watch, WrittenMap, file_name};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Error, Format, Kind};

/// Another program that writes a file again and again is waited for so many times.
const MOST_TRIES: usize = 5;

fn named<'a>(mut paths: impl ExactSizeIterator<Item = &'a PathBuf>) -> String {
    match (paths.len(), paths.next()) {
        (1, Some(path)) => file_name(path),
        (count, _) => format!("{count} files"),
    }
}

/// What has changed on disk, merged and baked.
pub struct Reload {
    readings: Readings,
    snapshot: Project,
}

/// The unsaved files, merged with what has changed on disk and written beside the old ones.
pub struct Save {
    reload: Reload,
    files: Vec<(PathBuf, Result<StagedFile, SaveFailure>)>,
}

/// A dead editor's edits, merged with the files as they are.
pub struct Recovered {
    reload: Reload,
    /// The files as they were read, before the edits.
    unedited: Project,
    maps: Vec<PathBuf>,
}

impl Reload {
    /// Files in `touched` are read even if they look untouched.
    pub fn prepare(snapshot: Project, touched: &BTreeSet<PathBuf>, progress: &Progress) -> Self {
        let readings = snapshot.files.read_changes(touched, progress);
        Self::with(snapshot, readings, progress)
    }

    fn with(mut snapshot: Project, readings: Readings, progress: &Progress) -> Self {
        if snapshot.files.take_in(readings.clone()).has_news {
            snapshot.bake_known_maps(progress);
        }
        Self { readings, snapshot }
    }
}

impl Save {
    pub fn prepare(snapshot: Project, progress: &Progress) -> Self {
        // A change on disk that has not been noticed yet must not be written over.
        let unsaved = snapshot.files.unsaved().cloned().collect();
        let reload = Reload::prepare(snapshot, &unsaved, progress);
        let files = &reload.snapshot.files;
        let staged = progress.through(files.unsaved().collect()).map(|path| (path.clone(), files.stage(path)));
        Self { files: staged.collect(), reload }
    }
}

impl Recovered {
    pub fn prepare(mut snapshot: Project, leftover: &Leftover, progress: &Progress) -> Result<Self, Error> {
        let readings = snapshot.files.read_recovered(&leftover.edits, progress)?;
        let edited_maps = leftover.edits.iter().filter(|(_, edit)| edit.after.kind() == Some(Kind::Map));
        let maps: Vec<_> = edited_maps.map(|(path, _)| path.clone()).collect();
        let unedited = snapshot.clone();
        let mut reload = Reload::with(snapshot, readings, progress);
        for map in progress.through(maps.iter().collect()) {
            reload.snapshot.bake(map)?;
        }
        Ok(Self { reload, unedited, maps })
    }
}

impl Workbench {
    pub fn unsaved(&self) -> &[PathBuf] {
        &self.unsaved
    }

    /// For [`crate::Recovery`].
    pub fn unsaved_edits(&self) -> Unsaved {
        Unsaved { project: self.project.path().into(), edits: self.project.files.unsaved_changes(&self.unsaved) }
    }

    /// Call it when the watch wakes, and after opening files. Returns what to reload, if anything may have changed.
    pub fn follow_disk(&self, watch: &mut Watch) -> Option<BTreeSet<PathBuf>> {
        watch.poll_files(self.project.files.paths(), self.project.files.paths_mark())
    }

    pub fn is_slow_to_reload(&self, touched: &BTreeSet<PathBuf>) -> bool {
        self.project.files.is_slow_to_read(touched)
    }

    /// Takes in what has changed on disk. Files in `touched` are read even if they look untouched.
    pub fn reload(&mut self, touched: &BTreeSet<PathBuf>) {
        let readings = self.project.files.read_changes(touched, &Progress::default());
        self.take_reload(Reload { readings, snapshot: self.snapshot() });
    }

    /// Returns the files that were edited or saved while they were being read, and so must be read again.
    pub fn take_reload(&mut self, reload: Reload) -> BTreeSet<PathBuf> {
        let taken = self.project.files.take_in(reload.readings);
        if !taken.has_news {
            return taken.outdated;
        }
        self.without_preview(|project| project.absorb(reload.snapshot));
        if !taken.changes.is_empty() {
            let names = named(taken.changes.keys());
            self.notices.push(Notice::Done(format!("Reloaded {names}, changed by another program")));
        }
        self.mend_art(&taken.changes);
        self.record_outside_changes(taken.changes);
        self.refresh();
        taken.outdated
    }

    pub fn is_slow_to_save(&self) -> bool {
        self.project.files.are_slow(&self.unsaved)
    }

    /// Writes every unsaved file that can be written. Returns whether all could.
    pub fn save(&mut self) -> bool {
        for _ in 0..MOST_TRIES {
            if self.take_save(Save::prepare(self.snapshot(), &Progress::default())) {
                return self.unsaved.is_empty();
            }
        }
        self.notices
            .push(Notice::Failed("Not all was saved, because another program keeps writing the same files".into()));
        false
    }

    /// Puts the staged files in place; edits that were made since they were staged stay unsaved. Returns false if a file
    /// changed on disk meanwhile, so that the save must be prepared again.
    pub fn take_save(&mut self, save: Save) -> bool {
        let mut is_finished = self.take_reload(save.reload).is_empty();
        let mut saved = Vec::new();
        for (path, staged) in save.files {
            match staged.and_then(|staged| self.project.files.put_in_place(&path, staged)) {
                Ok(outcome) => {
                    if let Some(copy) = outcome.damaged_copy {
                        let name = file_name(&path);
                        let copy = file_name(&copy);
                        self.notices.push(Notice::Done(format!("What was in {name} is kept as {copy}")));
                    }
                    self.written_maps.extend(outcome.written_map);
                    saved.push(path);
                }
                Err(SaveFailure::Conflict) => {
                    self.project.files.ask_about_writing(&path);
                    let message =
                        format!("{} was not saved: choose between your version and the disk's first", file_name(&path));
                    self.notices.push(Notice::Failed(message));
                }
                Err(SaveFailure::Outdated) => is_finished = false,
                Err(SaveFailure::Error(error)) => self.notices.push(Notice::Failed(error.to_string())),
            }
        }
        self.refresh();
        if !saved.is_empty() {
            self.notices.push(Notice::Done(format!("Saved {}", named(saved.iter()))));
        }
        is_finished
    }

    /// The next saved map for the second reader. Hand what it finds to [`Self::take_verdict`] before taking another.
    pub fn next_written_map(&mut self) -> Option<WrittenMap> {
        if self.written_maps.is_empty() {
            return None;
        }
        let mut map = self.written_maps.remove(0);
        map.kept_version = self.objections.get(&map.path).and_then(|(_, copy)| copy.clone());
        Some(map)
    }

    /// Takes in what [`WrittenMap::verify`] found in the map at `path`.
    pub fn take_verdict(&mut self, path: &Path, objection: Option<(Problem, Option<PathBuf>)>) {
        match objection {
            Some(objection) => {
                self.notices.push(Notice::Failed(format!("{}: {}", file_name(path), objection.0.message)));
                self.objections.insert(path.into(), objection);
            }
            None => _ = self.objections.remove(path),
        }
    }

    /// Puts a dead editor's unsaved edits on top of the files, as a step for each, and opens the maps among them.
    pub fn recover(&mut self, leftover: &Leftover) -> Result<(), Error> {
        self.take_recovered(Recovered::prepare(self.snapshot(), leftover, &Progress::default())?)
    }

    /// It fails, and changes nothing, if a file has changed in the editor since `recovered` was prepared.
    pub fn take_recovered(&mut self, recovered: Recovered) -> Result<(), Error> {
        let mut files = self.project.files.clone();
        files.absorb(recovered.unedited.files);
        let unedited = files.clone();
        let taken = files.take_in(recovered.reload.readings);
        if let Some(path) = taken.outdated.first() {
            return Err(Error::new(path, "it changed while its edits were being recovered; recover them again"));
        }
        self.project.files = files;
        self.without_preview(|project| project.absorb(recovered.reload.snapshot));
        let opened = recovered.maps.iter().try_for_each(|map| self.open_map(map));
        self.mend_art(&taken.changes);
        for (path, change) in taken.changes {
            let bases = unedited.base(&path).map(|base| (path.clone(), base.clone())).into_iter().collect();
            let label = format!("Recover edits to {}", file_name(&path));
            self.record(Author::User, label, [(path, change)].into(), self.base_changes_since(&bases));
        }
        self.refresh();
        opened
    }

    /// Writes the current map to a new file, in the format of its extension, and opens that.
    pub fn save_copy(&mut self, path: &Path) -> Result<(), Error> {
        let Some(baked) = self.baked() else { return Ok(()) };
        let format = Format::of_path(path).filter(|_| Kind::of_path(path).is_none_or(|kind| kind == Kind::Map));
        let format = format.ok_or_else(|| Error::new(path, "a map's name must end in .tmx, .tmj or .json"))?;
        let map = self.snapshot().files.document(&baked.path, Kind::Map)?;
        let (copy, lost) = self.project.converted(&map, &baked.path, path, format);
        let text = copy.to_text();
        write_new(path, text.as_bytes())?;
        self.written_maps.extend(WrittenMap::new(path, &copy, text));
        for note in lost {
            self.notices.push(Notice::Failed(format!("In {}, {note}", file_name(path))));
        }
        self.open_map(path)
    }

    /// Gives the current map a tileset file, and shows it in the palette.
    pub fn add_tileset(&mut self, path: &Path) -> Result<Arc<Sheet>, Error> {
        self.reload(&[path.into()].into());
        let sheet = Sheet::of_file(&mut self.project.files, &self.project.schema, path, None)?;
        self.change("Add a tileset", |baked, edit| baked.adopt(edit, &[(sheet.clone(), 0)]));
        self.toolbox.tileset = Some(sheet.key.clone());
        Ok(sheet)
    }
}
