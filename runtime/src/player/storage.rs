//! An exported game's folder among the platform's data folders.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use talus_shell::Storage;
use talus_sim::Settings;

const LARGEST_FILE: u64 = 64 << 20;
/// Another copy holds the lock only while it writes. If that takes longer than all these tries, the save is tried later.
const LOCK_TRIES: u32 = 40;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

pub(super) struct Folder {
    path: PathBuf,
    /// Where the game kept its files before it had an id. They are read until it has written its own, and never changed,
    /// since other games of the same title may share them.
    former: Option<PathBuf>,
}

fn plain(name: &str) -> String {
    name.chars().take(60).map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect()
}

fn read(path: &Path) -> io::Result<Option<String>> {
    match File::open(path) {
        Ok(file) => io::read_to_string(file.take(LARGEST_FILE)).map(Some),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

impl Folder {
    /// `data` is the platform's folder for all programs' data.
    pub(super) fn of_game(data: &Path, settings: &Settings) -> Self {
        let by_title = data.join(format!("talus-{}", plain(&settings.title)));
        if settings.id.is_empty() {
            return Self { path: by_title, former: None };
        }
        Self { path: data.join("talus-games").join(plain(&settings.id)), former: Some(by_title) }
    }

    /// The folder inside this one for a server, which is known by the port that it was told to take.
    pub(super) fn for_a_server(self, port: u16) -> Self {
        Self { path: self.path.join(format!("server-{port}")), former: None }
    }
}

impl Storage for Folder {
    fn read(&mut self, name: &str) -> io::Result<Option<String>> {
        match (read(&self.path.join(name))?, &self.former) {
            (None, Some(former)) => read(&former.join(name)),
            (text, _) => Ok(text),
        }
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        replace(&self.path.join(name), text.as_bytes())
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let path = self.path.join(name);
        if path.symlink_metadata().is_err()
            && let Some(former) = &self.former
        {
            return Ok(former.join(name).display().to_string());
        }
        let stem = name.trim_end_matches(".json");
        let mut spares = (1..u32::MAX).map(|number| self.path.join(format!("{stem}-set-aside-{number}.json")));
        let spare = spares.find(|spare| spare.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(&path, &spare)?;
        Ok(spare.display().to_string())
    }

    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.path)?;
        let file = File::options().append(true).read(true).create(true).open(self.path.join("lock"))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                // Some network folders have no locks, and saving there without one is better than not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err(io::Error::other("another copy of the game is writing it"))
    }

    fn place(&self, name: &str) -> String {
        self.path.join(name).display().to_string()
    }
}

pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder(data: &Path, id: &str) -> Folder {
        let mut settings = Settings::new("My Game".into(), 256);
        settings.id = id.into();
        Folder::of_game(data, &settings)
    }

    #[test]
    fn games_of_one_title_start_from_the_released_save_and_then_keep_their_own() {
        let data = tempfile::tempdir().unwrap();
        replace(&data.path().join("talus-My-Game/save.json"), b"released").unwrap();
        let [mut without_id, mut first, mut second] = ["", "one", "../two"].map(|id| folder(data.path(), id));
        assert_eq!(first.read("save.json").unwrap().unwrap(), "released");
        first.write("save.json", "first").unwrap();
        second.write("save.json", "second").unwrap();
        let texts = [&mut without_id, &mut first, &mut second].map(|game| game.read("save.json").unwrap().unwrap());
        assert_eq!(texts, ["released", "first", "second"]);
        assert!(data.path().join("talus-games/---two/save.json").is_file());
    }

    #[test]
    fn one_copy_holds_the_lock_at_a_time() {
        let data = tempfile::tempdir().unwrap();
        let held = folder(data.path(), "game").lock().unwrap();
        assert!(folder(data.path(), "game").lock().is_err());
        drop(held);
        assert!(folder(data.path(), "game").lock().is_ok());
    }

    #[test]
    fn each_file_that_is_set_aside_gets_a_name_of_its_own() {
        let data = tempfile::tempdir().unwrap();
        let mut game = folder(data.path(), "game");
        let places = ["first", "second"].map(|text| {
            game.write("save.json", text).unwrap();
            game.set_aside("save.json").unwrap()
        });
        assert_eq!(places.map(|place| fs::read_to_string(place).unwrap()), ["first", "second"]);
        assert_eq!(game.read("save.json").unwrap(), None);
    }
}
