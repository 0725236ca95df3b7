//! The project's scripts: reading them, and adding what they declare to the game's catalogue.

use super::Project;
use crate::files::has_extension;
use crate::words::normalised;
use crate::{Edit, Files, Problem};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use talus_document::File;
use talus_sim::{
    Catalogue, Class, ClassProperty, Footprint, Media, PIXEL, ScriptFile, ScriptOutline, ScriptProperty, Size, Value,
};

const USUAL_SIZE: Size = Size::new(32, 32);
/// The schema has these classes apart from the game's.
const RESERVED: [&str; 2] = ["spawn", "solid"];

/// One script, as the editor shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct ProjectScript {
    pub path: PathBuf,
    /// With plain line ends.
    pub text: String,
}

/// What has been read of a project's scripts.
#[derive(Clone, Default)]
pub(super) struct Scripts {
    /// Each with the version that was read, if it could be.
    sources: Vec<(PathBuf, Option<File>)>,
    pub(super) shown: Vec<ProjectScript>,
    /// Those that the game runs. A script that has an error is here as it last was without one.
    pub(super) working: BTreeMap<PathBuf, (ScriptFile, ScriptOutline)>,
    pub(super) problems: Vec<Problem>,
}

/// A catalogue's names last for as long as the program. Each text is kept only once, however often it is read.
fn kept(text: &str) -> &'static str {
    static KEPT: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut all = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = all.get(text) {
        return known;
    }
    let text = String::leak(text.into());
    all.insert(text);
    text
}

/// A script's value as the default of a built-in property.
fn as_default_of(inherited: &ClassProperty, value: &Value) -> Option<Value> {
    match (&inherited.default, value) {
        (Value::Integer(_), Value::Decimal(number)) if number % Value::DECIMAL_ONE == 0 => {
            Some(Value::Integer((number / Value::DECIMAL_ONE) as i32))
        }
        (Value::Fraction(_), Value::Decimal(number)) => {
            Some(Value::Fraction((number * i64::from(PIXEL) / Value::DECIMAL_ONE) as i32))
        }
        (Value::Text(_), Value::Text(text))
            if !inherited.choices.is_empty() && !inherited.choices.contains(&&**text) =>
        {
            None
        }
        (Value::Text(_), Value::Text(_))
        | (Value::Flag(_), Value::Flag(_))
        | (Value::Integer(_), Value::Integer(_)) => Some(value.clone()),
        _ => None,
    }
}

/// A property that has the name of one that the class already has gives that another default.
fn add_property(class: &mut Class, own: &ScriptProperty) -> Result<(), String> {
    let Some(inherited) = class.properties.iter_mut().find(|other| other.name.eq_ignore_ascii_case(&own.name)) else {
        class.properties.push(own.to_declared(kept));
        return Ok(());
    };
    let default = as_default_of(inherited, &own.default).filter(|_| inherited.name == own.name);
    inherited.default = default.ok_or_else(|| {
        let choices = if inherited.choices.is_empty() { "its kind".into() } else { inherited.choices.join(", ") };
        format!(
            "the class already has `{}`, so yours needs the same spelling and a default of {choices}",
            inherited.name
        )
    })?;
    Ok(())
}

/// An error has a word of the script that it is about.
fn class_of<'a>(outline: &'a ScriptOutline, game: &Catalogue) -> Result<Class, (&'a str, String)> {
    let name = kept(&outline.class);
    let mut class = match &outline.extends {
        Some(base) => {
            let base = game.classes.iter().find(|class| class.name == base).ok_or_else(|| {
                let known = Vec::from_iter(game.classes.iter().map(|class| class.name)).join(", ");
                ("extends", format!("\"{base}\" is not hero, game, or one of {known}"))
            })?;
            let sprites = Vec::from_iter(base.sprites.first().map(|_| (name, None)));
            Class { scripted_as: Some(base.name), stands_for: Vec::new(), sprites, ..base.clone() }
        }
        None => {
            let plain = Class { scripted_as: Some(name), ..Class::new(name, USUAL_SIZE.width, USUAL_SIZE.height, "") };
            if outline.follows_a_path { plain.travels(0).skinned() } else { plain.skinned() }
        }
    };
    class.name = name;
    class.help = kept(&outline.help);
    class.footprint = outline.size.map_or(class.footprint, Footprint::Rectangle);
    let inherited = class.properties.len();
    for property in &outline.properties {
        add_property(&mut class, property).map_err(|cause| (&*property.name, cause))?;
    }
    class.properties.rotate_left(inherited);
    Ok(class)
}

/// The line of the first use of a word, or else the first line.
fn line_of(word: &str, source: &str) -> u32 {
    talus_sim::tokens_of(source).iter().find(|token| token.text.trim_matches('"') == word).map_or(1, |token| token.line)
}

fn problem_at(line: u32, problem: Problem) -> Problem {
    Problem { line: Some(line as usize), ..problem }
}

impl Scripts {
    pub(super) fn is_current(&self, files: &Files) -> bool {
        self.sources.iter().all(|(path, source)| files.shown(path) == source.as_ref())
    }

    /// `self` is what was read before.
    pub(super) fn read_again(&self, folder: &Path, files: &mut Files, game: &Catalogue) -> Self {
        let mut scripts = Self::default();
        let Some(reader) = &game.script_reader else { return scripts };
        let mut paths = BTreeSet::from_iter(files.listed(&folder.join(ScriptFile::FOLDER)));
        // One that has been deleted outside stays for as long as it has unsaved edits.
        paths.extend(files.unsaved().filter(|path| self.sources.iter().any(|(known, _)| known == *path)).cloned());
        for path in paths.into_iter().filter(|path| has_extension(path, &[ScriptFile::EXTENSION])) {
            match files.text(&path) {
                Ok(text) => scripts
                    .shown
                    .push(ProjectScript { path: path.clone(), text: text.replace("\r\n", "\n").replace('\r', "\n") }),
                Err(error) => scripts.problems.push(error.into()),
            }
            let source = files.shown(&path).cloned();
            scripts.sources.push((path, source));
        }
        let file_of = |script: &ProjectScript| ScriptFile {
            name: normalised(&format!("{}/{}", ScriptFile::FOLDER, crate::file_name(&script.path))),
            source: normalised(&script.text),
        };
        let read: Vec<_> = scripts.shown.iter().map(file_of).collect();
        let mut taken =
            Vec::from_iter(game.classes.iter().map(|class| class.name).chain(RESERVED).map(str::to_lowercase));
        for ((script, file), (outline, faults)) in scripts.shown.iter().zip(&read).zip(reader.read(&read)) {
            let path = &script.path;
            let mut problems = Vec::from_iter(faults.into_iter().map(|fault| {
                let make = if fault.is_error { Problem::error } else { Problem::warning };
                problem_at(fault.line, make(path, fault.cause))
            }));
            let class = outline.class.to_lowercase();
            let is_named_well = !taken.contains(&class);
            if !is_named_well {
                problems.push(Problem::error(
                    path,
                    format!("there is already a class `{class}`; give this file another name"),
                ));
            } else if let Some(Err((word, cause))) = outline.is_placed.then(|| class_of(&outline, game)) {
                problems.push(problem_at(line_of(word, &file.source), Problem::error(path, cause)));
            }
            taken.push(class);
            let last_working = self.working.get(path).filter(|_| problems.iter().any(Problem::is_error));
            if is_named_well {
                scripts.working.insert(path.clone(), last_working.cloned().unwrap_or((file.clone(), outline)));
            }
            scripts.problems.extend(problems);
        }
        scripts
    }

    pub(super) fn outlines(&self) -> Vec<ScriptOutline> {
        self.working.values().map(|(_, outline)| outline.clone()).collect()
    }

    /// A warning for each sound that a script plays, and that neither the game nor the project has.
    pub(super) fn silent_sounds(&self, media: &Media) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (path, (file, outline)) in &self.working {
            for sound in &outline.sounds {
                if media.sounds.get(sound).is_none_or(|choice| choice.file.is_none() && choice.volume > 0) {
                    let message = format!("the sound \"{sound}\" has no file; choose one under Sounds in the Game tab");
                    problems.push(problem_at(line_of(sound, &file.source), Problem::warning(path, message)));
                }
            }
        }
        problems
    }
}

/// The game's catalogue, with the classes, values, sounds and words of scripts.
pub(super) fn with_scripts(game: &Arc<Catalogue>, outlines: &[ScriptOutline]) -> Arc<Catalogue> {
    if outlines.is_empty() {
        return game.clone();
    }
    let mut catalogue = Catalogue::clone(game);
    let add = |list: &mut Vec<&'static str>, names: &[String]| {
        for name in names {
            if !list.contains(&&**name) {
                list.push(kept(name));
            }
        }
    };
    let mut sounds = Vec::new();
    for outline in outlines {
        catalogue.classes.extend(outline.is_placed.then(|| class_of(outline, game).ok()).flatten());
        add(&mut catalogue.values, &outline.values);
        add(&mut catalogue.words, &outline.words);
        add(&mut catalogue.signals, &outline.sent_signals);
        add(&mut catalogue.given_items, &outline.given_items);
        add(&mut sounds, &outline.sounds);
    }
    catalogue.sounds.extend(sounds.into_iter().map(|name| (name, &[][..])));
    Arc::new(catalogue)
}

impl Project {
    /// Where the script for a class of this name is, or would be.
    pub fn script_path(&self, class: &str) -> PathBuf {
        self.folder.join(ScriptFile::FOLDER).join(format!("{class}.{}", ScriptFile::EXTENSION))
    }

    /// Gives a script another text. It keeps its kind of line ends.
    pub fn rewrite_script(&self, path: &Path, text: &str) -> Option<Edit> {
        let mut edit = self.edit(&format!("Edit {}", crate::file_name(path)));
        let file = File::text_like(&edit.file(path)?.to_text(), text);
        edit.replace(path, file);
        Some(edit)
    }
}
