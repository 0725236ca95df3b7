//! Finding a file whose name was written on a system that ignores letter case, or stores accents another way.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

/// Each folder's names, by their folded form.
#[derive(Clone, Default)]
pub(super) struct Locator(HashMap<PathBuf, Arc<HashMap<String, Vec<OsString>>>>);

fn folded(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase().nfc().collect()
}

impl Locator {
    /// The files on disk that `path`, named in `file`, may mean. Empty if it is spelt right, or nothing is like it.
    pub(super) fn spellings(&mut self, file: &Path, path: &Path) -> Vec<PathBuf> {
        let shared = file.components().zip(path.components()).take_while(|(a, b)| a == b).count();
        let mut found = vec![path.components().take(shared).collect::<PathBuf>()];
        for name in path.iter().skip(shared) {
            found = found
                .iter()
                .flat_map(|folder| self.names_like(folder, name).into_iter().map(|name| folder.join(name)))
                .collect();
        }
        found.retain(|found| found != path);
        found
    }

    fn names_like(&mut self, folder: &Path, name: &OsStr) -> Vec<OsString> {
        let names = self.0.entry(folder.into()).or_insert_with(|| {
            let mut names: HashMap<_, Vec<_>> = HashMap::new();
            for entry in folder.read_dir().into_iter().flatten().flatten() {
                names.entry(folded(&entry.file_name())).or_default().push(entry.file_name());
            }
            Arc::new(names)
        });
        let mut like = names.get(&folded(name)).cloned().unwrap_or_default();
        like.sort();
        if like.iter().any(|other| other == name) { vec![name.into()] } else { like }
    }
}
