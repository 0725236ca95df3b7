//! A project's scripts, and what a game that runs them tells the editor about them.

use crate::{ClassProperty, Link, Rect, Size, Value};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptFile {
    /// Its path inside the project.
    pub name: String,
    pub source: String,
}

impl ScriptFile {
    pub const FOLDER: &str = "scripts";
    pub const EXTENSION: &str = "rhai";

    /// The name of the class that it defines, which is its own without folders and extension.
    pub fn class(&self) -> &str {
        let file_name = self.name.rsplit('/').next().unwrap_or("");
        file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem)
    }
}

/// One word of the interface that a game offers to scripts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptWord {
    pub name: &'static str,
    pub kind: WordKind,
    /// What stands before its dot, if it has one.
    pub receiver: Option<&'static str>,
    /// Those that may be left out end in `?`.
    pub parameters: Vec<String>,
    /// The heading that it stands under in the reference.
    pub topic: &'static str,
    pub help: &'static str,
    /// The kinds of script that can use it, in words, unless all can.
    pub only_in: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WordKind {
    /// It is called outside any function, and says what the class is.
    Declaration,
    /// A script defines it, and the game calls it.
    Handler,
    Value,
    Function,
}

impl ScriptWord {
    /// As a script writes it.
    pub fn signature(&self) -> String {
        let before = match (self.kind, self.receiver) {
            (WordKind::Handler, _) => "fn ".into(),
            (_, Some(receiver)) => format!("{receiver}."),
            (_, None) => String::new(),
        };
        match self.kind {
            WordKind::Value => format!("{before}{}", self.name),
            _ => format!("{before}{}({})", self.name, self.parameters.join(", ")),
        }
    }
}

/// Reads scripts without running them.
pub trait ScriptReader: Send + Sync + std::fmt::Debug {
    /// Gives an outline for each file, and all that is wrong with it.
    fn read(&self, files: &[ScriptFile]) -> Vec<(ScriptOutline, Vec<ScriptFault>)>;
}

/// All that the editor needs to know of one script.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptOutline {
    pub class: String,
    pub help: String,
    /// Whether it is for objects in maps, and not for the hero or the whole game.
    pub is_placed: bool,
    /// At a scale of 1.
    pub size: Option<Size>,
    /// The built-in class that its objects also are.
    pub extends: Option<String>,
    pub follows_a_path: bool,
    pub properties: Vec<ScriptProperty>,
    /// The values that it shows on the HUD.
    pub values: Vec<String>,
    /// The sounds that it plays and the game does not have.
    pub sounds: Vec<String>,
    /// The texts that it shows to players.
    pub words: Vec<String>,
    pub sent_signals: Vec<String>,
    pub given_items: Vec<String>,
}

/// A [`ClassProperty`] that owns its texts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptProperty {
    pub name: String,
    pub help: String,
    pub default: Value,
    pub choices: Vec<String>,
    pub link: Option<Link>,
}

impl ScriptProperty {
    /// `keep` makes a text last for as long as the program does.
    pub fn to_declared(&self, keep: impl Fn(&str) -> &'static str) -> ClassProperty {
        ClassProperty {
            name: keep(&self.name),
            help: keep(&self.help),
            default: self.default.clone(),
            choices: self.choices.iter().map(|choice| keep(choice)).collect(),
            link: self.link,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptFault {
    /// Counted from 1.
    pub line: u32,
    pub cause: String,
    /// With an error a script does not run. Any other fault is a warning.
    pub is_error: bool,
}

/// A line that a script has printed, or the reason why it has stopped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptMessage {
    pub tick: u32,
    /// The [`ScriptFile::name`].
    pub file: String,
    pub line: u32,
    pub text: String,
    pub is_failure: bool,
}

impl std::fmt::Display for ScriptMessage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let verb = if self.is_failure { "stopped at" } else { "printed at" };
        write!(formatter, "{}:{}: {verb} tick {}: {}", self.file, self.line, self.tick, self.text)
    }
}

/// What one running script holds at some tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunningScript {
    /// The [`ScriptFile::name`].
    pub file: String,
    /// Tells apart those of one file, for as long as they last.
    pub id: u32,
    /// What its object or its hero covers. A script of the whole game has none.
    pub area: Option<Rect>,
    pub is_stopped: bool,
    /// Each name with its value, as a script would write that.
    pub values: Vec<(String, String)>,
}
