//! Making a sprite from a file that a designer has chosen, and from the files beside it.

use super::{Configuration, Setting, Wearer};
use crate::files::{files_of, images_in, pattern_of};
use crate::{Edit, FileKind, Files, Frames, Project, file_name};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use talus_document::Error;
use talus_sim::{PIXEL, Point, Rect, Size};

/// The words that packs of art use for our states, apart from the states' own names. Of two that fit, the first counts.
const OTHER_WORDS: [(&str, &str); 20] = [
    ("stand", "idle"),
    ("standing", "idle"),
    ("walking", "walk"),
    ("running", "run"),
    ("run", "walk"),
    ("fly", "walk"),
    ("move", "walk"),
    ("jumping", "jump"),
    ("falling", "fall"),
    ("hit", "hurt"),
    ("damage", "hurt"),
    ("dead", "down"),
    ("death", "down"),
    ("die", "down"),
    ("duck", "crouch"),
    ("slide", "wall"),
    ("ladder", "climb"),
    ("attack", "shoot"),
    ("fire", "attack"),
    ("shoot", "attack"),
];

/// The series that `file` is one frame of, or else `file` itself. Sheets that only have numbers in their names are no series.
fn animation_of(file: &Path, files: &mut Files) -> PathBuf {
    let Some(pattern) = pattern_of(file).filter(|_| FileKind::of(file) == Some(FileKind::Image)) else {
        return file.into();
    };
    let is_one_figure =
        |file: &PathBuf| files.image(file, None).is_ok_and(|image| Frames::frame_between_figures(&image).is_none());
    let is_only_a_number = file_name(&pattern).starts_with('*');
    let frames = files_of(&pattern);
    if frames.len() > 1 && (is_only_a_number || frames.iter().take(2).all(is_one_figure)) {
        pattern
    } else {
        file.into()
    }
}

/// Of its file's name, or of its folder's where that has only numbers.
fn words_of(animation: &Path) -> (Vec<String>, bool) {
    let words_in = |path: &Path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let words = stem.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.len() > 1);
        words.map(String::from).collect::<Vec<_>>()
    };
    match words_in(animation) {
        words if words.is_empty() => (words_in(animation.parent().unwrap_or(animation)), true),
        words => (words, false),
    }
}

/// The state that an animation's name speaks of, and the other words of that name, which say whose it is.
fn state_of(animation: &Path, states: &[(&'static str, &str)]) -> Option<(&'static str, Vec<String>)> {
    let (mut words, _) = words_of(animation);
    let meanings = states.iter().map(|(state, _)| (*state, *state)).chain(OTHER_WORDS);
    let mut known = meanings.filter(|(_, state)| states.iter().any(|(own, _)| own == state));
    let (word, state) = known.find(|(word, _)| words.iter().any(|own| own == word))?;
    words.retain(|own| own != word);
    Some((state, words))
}

/// The animations of the same figure, by state. It is empty unless `chosen` is named after a state.
fn family_of(chosen: &Path, states: &[(&'static str, &str)], files: &mut Files) -> BTreeMap<&'static str, PathBuf> {
    let (Some((state, figure)), Some(folder)) = (state_of(chosen, states), chosen.parent()) else {
        return BTreeMap::new();
    };
    let mut candidates = images_in(folder);
    if words_of(chosen).1 {
        let beside = folder.parent().and_then(|above| above.read_dir().ok()).into_iter().flatten().flatten();
        candidates = beside.filter_map(|entry| images_in(&entry.path()).into_iter().next()).collect();
        candidates.sort();
    }
    let mut family = BTreeMap::from([(state, chosen.to_owned())]);
    for file in candidates {
        if let Some((state, _)) = state_of(&file, states).filter(|(_, other)| *other == figure) {
            family.entry(state).or_insert_with(|| animation_of(&file, files));
        }
    }
    family
}

/// The pixels of a frame that show, from the frame's corner.
fn figure_in(sheet: &Frames, frame: Rect) -> Rect {
    let shown = frame.positions().filter(|at| sheet.image.pixel(*at)[3] > 0);
    let figure = shown.fold(Rect::default(), |figure, at| figure.union(Rect::spanning(at, at)));
    if figure.is_empty() { Rect::of_size(frame.size()) } else { figure.moved(-frame.x, -frame.y) }
}

impl Project {
    /// As [`Self::set`], with keys that start from the table of one sprite.
    pub fn set_for(&self, label: &str, wearer: &Wearer, changes: &[(Vec<&str>, Setting)]) -> Result<Edit, Error> {
        let keys: Vec<_> = changes.iter().map(|(keys, _)| wearer.keys(keys)).collect();
        let changes: Vec<_> =
            keys.iter().zip(changes).map(|(keys, (_, setting))| (&keys[..], setting.clone())).collect();
        self.set(label, &changes)
            .ok_or_else(|| Error::new(&self.settings_path(), "mend this file first; it is not valid TOML"))
    }

    /// A sheet laid out as the current one keeps the sprite's settings. Any other starts it afresh, standing on the lowest
    /// pixel of its first frame, and shrunk if it would fill half the screen.
    pub fn set_sprite(&self, wearer: &Wearer, file: &Path, current: &Configuration) -> Result<Edit, Error> {
        let files = &mut Files::default();
        let chosen = animation_of(file, files);
        let family = family_of(&chosen, wearer.states(&self.schema.catalogue), files);
        let main = family.get("idle").unwrap_or(&chosen);
        let sheet = files.frames(main, None)?;
        let layout = |sheet: &Frames| (sheet.image.size(), sheet.tags.clone());
        let is_redrawn = current.sheets.get(wearer).is_some_and(|old| layout(&old.main) == layout(&sheet));
        if is_redrawn && family.is_empty() {
            return self.set_for("Choose a sprite", wearer, &[(vec!["sprite"], Setting::File(main))]);
        }

        let mut changes = vec![(vec![], Setting::Unset), (vec!["sprite"], Setting::File(main))];
        let is_sheet = FileKind::of(main) == Some(FileKind::Image) && main.is_file();
        let guess = Frames::likely_frame(&sheet.image).filter(|size| is_sheet && *size != sheet.frames[0].0.size());
        if let Some(Size { width, height }) = guess {
            changes.push((vec!["frame"], Setting::Pair([width, height])));
        }
        let frame = guess.map_or(sheet.frames[0].0, Rect::of_size);
        let figure = figure_in(&sheet, frame);
        if figure.bottom() < frame.height && frame.size() != sheet.image.size() {
            changes.push((vec!["origin"], Setting::Pair([frame.width / 2, figure.bottom()])));
        }
        if figure.bottom() > current.settings.camera.height / 2 {
            let body = current.settings.scaled_movement().body_size().height;
            changes.push((vec!["zoom"], Setting::Number((f64::from(body) / f64::from(figure.bottom())).max(0.02))));
        }
        let classes = &self.schema.catalogue.classes;
        if matches!(wearer, Wearer::Named(name) if classes.iter().any(|class| class.name == name && class.is_stretchy))
        {
            changes.push((vec!["repeats"], Setting::Flag(true)));
        }
        for (state, file) in &family {
            changes.push((vec!["states", state, "sprite"], Setting::File(file)));
        }
        self.set_for("Choose a sprite", wearer, &changes)
    }

    /// Gives one state a file of its own, or the series that the file is a frame of.
    pub fn set_state_file(&self, wearer: &Wearer, state: &str, file: &Path) -> Result<Edit, Error> {
        let files = &mut Files::default();
        let animation = animation_of(file, files);
        files.frames(&animation, None)?;
        let changes =
            [(vec!["states", state], Setting::Unset), (vec!["states", state, "sprite"], Setting::File(&animation))];
        self.set_for("Choose a state's file", wearer, &changes)
    }

    /// Makes the hitbox, or the hero's body, as large as the figure in the first frame of `idle`, and stands the figure on it.
    pub fn fit_hitbox(&self, wearer: &Wearer, current: &Configuration) -> Option<Edit> {
        let sprite = current.sprite(wearer)?;
        let (picture, _) = sprite.states.get("idle")?.frames.first()?;
        let sheet = current.sheets.get(wearer)?.of_state("idle");
        let mut figure = figure_in(sheet, picture.source);
        // A sword or a tail sticks out on one side, so the middle is that of the feet, and the nearer side gives the width.
        let lowest = Rect { y: figure.bottom() - (figure.height + 7) / 8, height: (figure.height + 7) / 8, ..figure };
        let feet = figure_in(sheet, lowest.moved(picture.source.x, picture.source.y)).moved(lowest.x, 0);
        let half_width = (feet.centre().x - figure.x).min(figure.right() - feet.centre().x).max(figure.width / 4);
        if half_width * 2 + 1 < figure.width {
            figure = Rect { x: feet.centre().x - half_width, width: 2 * half_width, ..figure };
        }
        let size = Point::new(figure.width, figure.height) * sprite.zoom;
        let origin = wearer.keys(&["origin"]);
        let hitbox = wearer.keys(&["hitbox"]);
        let mut changes = vec![(&origin[..], Setting::Pair([figure.centre().x, figure.bottom()]))];
        if *wearer == Wearer::Hero {
            // Arms and hats overhang, as players expect, so that a near miss is one.
            let half = |length: i32, eighths: i32| {
                let pixels = (length * eighths / 8 / PIXEL - 1).max(2) / 2;
                Setting::Integer(((pixels * PIXEL + current.settings.scale - 1) / current.settings.scale).clamp(1, 64))
            };
            changes.push((&["body", "half_width"], half(size.x, 5)));
            changes.push((&["body", "half_height"], half(size.y, 7)));
        } else {
            changes.push((&hitbox[..], Setting::Pair([size.x, size.y].map(|length| (length / PIXEL).clamp(1, 4096)))));
        }
        self.set("Fit the hitbox to the art", &changes)
    }
}
