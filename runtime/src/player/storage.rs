//! What an exported game keeps in the platform's data folder: the saved game and the player's settings.
//!
//! Each is a JSON file with a format number, replaced atomically. One that cannot be read is set aside and never
//! written over.

use crate::controls::Bindings;
use crate::speaker::FULL_VOLUME;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const FORMAT: u32 = 1;
const LARGEST_FILE: u64 = 64 << 20;

pub(super) const SAVE: &str = "save";
pub(super) const SETTINGS: &str = "settings";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    pub(super) effects_volume: u8,
    pub(super) music_volume: u8,
    pub(super) full_screen: bool,
    /// Scales the picture by whole numbers only.
    pub(super) whole_pixels: bool,
    pub(super) bindings: Bindings,
}

impl Default for Preferences {
    fn default() -> Self {
        let volume = FULL_VOLUME * 8 / 10;
        Self {
            effects_volume: volume,
            music_volume: volume,
            full_screen: false,
            whole_pixels: true,
            bindings: Bindings::default(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: u32,
    data: T,
}

pub(super) struct Storage {
    /// `None` keeps nothing.
    folder: Option<PathBuf>,
    /// What the player should be told, oldest first.
    pub(super) messages: Vec<String>,
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T, String> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes));
    file.map_err(|error| format!("cannot be read ({error})"))?;
    let (bytes, damaged) = (bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes), |_| "is damaged".to_owned());
    match serde_json::from_slice::<Stored<serde::de::IgnoredAny>>(bytes).map_err(damaged)?.format {
        FORMAT => Ok(serde_json::from_slice::<Stored<T>>(bytes).map_err(damaged)?.data),
        _ => Err("is from a newer version of the game".into()),
    }
}

impl Storage {
    pub(super) fn in_folder(folder: Option<PathBuf>) -> Self {
        Self { folder, messages: Vec::new() }
    }

    pub(super) fn of_game(title: &str) -> Self {
        let name: String =
            title.chars().take(60).map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
        Self::in_folder(directories::BaseDirs::new().map(|home| home.data_dir().join(format!("talus-{name}"))))
    }

    fn tell(&mut self, message: String) {
        if !self.messages.contains(&message) {
            eprintln!("{message}");
            self.messages.push(message);
        }
    }

    pub(super) fn load<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let path = self.folder.as_ref()?.join(format!("{name}.json"));
        path.symlink_metadata().ok()?;
        let cause = match read(&path) {
            Ok(data) => return Some(data),
            Err(cause) => cause,
        };
        let mut spares = (1..).map(|number| path.with_file_name(format!("{name}-set-aside-{number}.json")));
        let spare = spares.find(|spare| spare.symlink_metadata().is_err())?;
        match std::fs::rename(&path, &spare) {
            Ok(()) => self.tell(format!("{name}.json {cause}. It is kept as {}", spare.display())),
            Err(error) => {
                self.folder = None;
                self.tell(format!(
                    "{} {cause}, and cannot be set aside ({error}), so nothing will be saved",
                    path.display()
                ));
            }
        }
        None
    }

    pub(super) fn store<T: Serialize>(&mut self, name: &str, data: &T) {
        let Some(path) = self.folder.as_ref().map(|folder| folder.join(format!("{name}.json"))) else { return };
        let text = serde_json::to_vec(&Stored { format: FORMAT, data }).expect("plain data always serialises");
        if let Err(error) = replace(&path, &text) {
            self.tell(format!("{} cannot be written: {error}", path.display()));
        }
    }
}

pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes).and_then(|()| file.as_file().sync_all())?;
    Ok(file.persist(&path).map(drop)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use talus_sim::{CellPos, Progress};

    /// As format 1 wrote it. It must always open.
    const SAVED: &str = r#"{"format":1,"data":{"checkpoint":["maps/caves.tmx",4],"items":["dash"],"signals":["boss"],
        "counts":{"gems":3},"achievements":["first"],"maps":{"maps/caves.tmx":{"objects":[9],"cells":[[7,{"y":2,"x":1}]]}}}}"#;

    fn load(bytes: &[u8]) -> (Option<Progress>, Storage, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("save.json"), bytes).unwrap();
        let mut storage = Storage::in_folder(Some(folder.path().into()));
        (storage.load(SAVE), storage, folder)
    }

    #[test]
    fn a_save_of_format_1_opens_whole_and_is_written_back_the_same() {
        let (progress, mut storage, folder) = load(format!("\u{feff}{SAVED}\r\n").as_bytes());
        let progress = progress.unwrap();
        assert_eq!(
            (progress.count("gems"), &progress.maps["maps/caves.tmx"].cells),
            (3, &[(7, CellPos::new(1, 2))].into())
        );
        storage.store(SAVE, &progress);
        assert_eq!(
            std::fs::read_to_string(folder.path().join("save.json")).unwrap(),
            SAVED.split_whitespace().collect::<String>()
        );
    }

    #[test]
    fn a_save_that_is_cut_short_or_too_new_is_set_aside_with_a_message() {
        let cut = (0..SAVED.len()).step_by(7).map(|length| (SAVED[..length].to_owned(), "is damaged"));
        for (text, cause) in cut.chain([(SAVED.replace("\"format\":1", "\"format\":2"), "is from a newer version")]) {
            let (progress, mut storage, folder) = load(text.as_bytes());
            assert!(progress.is_none() && storage.messages[0].contains(cause), "{:?}", storage.messages);
            storage.store(SAVE, &Progress::default());
            assert_eq!(std::fs::read_to_string(folder.path().join("save-set-aside-1.json")).unwrap(), text);
        }
    }
}
