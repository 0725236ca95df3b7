//! What a game keeps between runs. Each file is JSON with a format number. One that cannot be read is set aside and
//! never written over.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::io;

const FORMAT: u32 = 1;

/// A platform's place for one game's files.
pub trait Storage {
    /// `None` if there is no such file.
    fn read(&mut self, name: &str) -> io::Result<Option<String>>;

    /// Replaces the file whole, or leaves it as it was.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;

    /// Gives the file a name that is not in use, and returns where it then is.
    fn set_aside(&mut self, name: &str) -> io::Result<String>;

    /// Keeps other running copies of the game from locking until the result is dropped. It fails rather than wait long.
    fn lock(&mut self) -> io::Result<Box<dyn Any>>;

    /// Where the file is, for a message.
    fn place(&self, name: &str) -> String;
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: u32,
    data: T,
}

/// Reads and writes values, and collects what the player should be told about that.
pub struct Store {
    storage: Box<dyn Storage>,
    /// Oldest first.
    pub(crate) messages: Vec<String>,
}

/// The player has been told why.
pub(crate) struct Failed;

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, &'static str> {
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str::<Stored<IgnoredAny>>(text) {
        Ok(Stored { format: FORMAT, .. }) => {}
        Ok(_) => return Err("is from a newer version of the game"),
        Err(_) => return Err("is damaged"),
    }
    serde_json::from_str::<Stored<T>>(text).map(|stored| stored.data).map_err(|_| "is damaged")
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, messages: Vec::new() }
    }

    fn fail(&mut self, message: String) -> Failed {
        if !self.messages.contains(&message) {
            self.messages.push(message);
        }
        Failed
    }

    /// `None` if there is no such file, or it has just been set aside. After a failure the file must not be written.
    pub(crate) fn load<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, Failed> {
        let cause = match self.storage.read(name) {
            Ok(None) => return Ok(None),
            Ok(Some(text)) => match parse(&text) {
                Ok(data) => return Ok(Some(data)),
                Err(cause) => cause,
            },
            Err(error) if error.kind() == io::ErrorKind::InvalidData => "is damaged",
            Err(error) => return Err(self.fail(format!("{} cannot be read: {error}", self.storage.place(name)))),
        };
        match self.storage.set_aside(name) {
            Ok(place) => {
                self.fail(format!("{name} {cause}. It is kept as {place}"));
                Ok(None)
            }
            Err(error) => {
                let place = self.storage.place(name);
                Err(self.fail(format!("{place} {cause}, and cannot be set aside ({error}), so it will not be saved")))
            }
        }
    }

    /// Replaces a file by what `change` makes of its present value. No other copy of the game writes in between.
    pub(crate) fn update<T: Serialize + DeserializeOwned>(
        &mut self,
        name: &str,
        change: impl FnOnce(Option<T>) -> T,
    ) -> Result<T, Failed> {
        let cannot_write =
            |store: &mut Self, error| store.fail(format!("{} cannot be written: {error}", store.storage.place(name)));
        let _lock = self.storage.lock().map_err(|error| cannot_write(self, error))?;
        let stored = Stored { format: FORMAT, data: change(self.load(name)?) };
        let text = serde_json::to_string(&stored).expect("plain data always serialises");
        self.storage.write(name, &text).map_err(|error| cannot_write(self, error))?;

        let failure = format!("{} cannot be ", self.storage.place(name));
        self.messages.retain(|message| !message.starts_with(&failure));
        Ok(stored.data)
    }
}
