//! Working out how to play another game's maps.
//!
//! A survey gathers evidence from every map: names, properties, shapes, and what the tiles look like. Guesses are made
//! from that, each with its reason. Accepting them writes rules into `talus.toml`, and changes no other file.

mod guess;
mod jump;
mod layer_guesses;
mod layer_survey;
mod object_guesses;
mod object_survey;
mod survey;

pub use guess::{Guess, Meaning, TileKind};
pub(crate) use object_survey::subject_of_foreign;

use crate::{Edit, FileKind, Problem, Progress, Project, Setting, fresh_id, suggested_scale};
use serde::Serialize;
use std::collections::BTreeSet;
use std::path::PathBuf;
use survey::{MapFacts, Survey};
use talus_document::Error;
use talus_sim::{Movement, PIXEL, Settings};
use toml_edit::ser::ValueSerializer;

/// A proposal for a project's rules. The user may correct any part of it before it is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Adoption {
    /// The scenery comes last.
    pub guesses: Vec<Guess>,
    /// The map or world that the game starts in.
    pub start: PathBuf,
    pub start_reason: String,
    /// In 1/256ths.
    pub scale: i32,
    pub scale_reason: String,
    /// The maps that could not be read, and so gave no evidence.
    pub problems: Vec<Problem>,
    /// How many cells a jump clears. `None` leaves a project's own movement alone.
    pub jump_cells: Option<i32>,
    pub jump_reason: String,
    /// The images and tilesets that are missing. Without their art, the guesses are poorer.
    pub missing_files: usize,
    /// For a project that gets its first settings file.
    id: String,
    /// Of the map that the game starts in.
    cell_height: i32,
}

/// So many maps are tried with each height of jump.
const MOST_TRIED_MAPS: usize = 3;
/// The smallest share of the scale that the cells call for, in quarters. A body at that scale passes a gap of one cell.
const SMALLEST_QUARTERS: i32 = 3;

impl Adoption {
    /// Call it on a snapshot, since it reads every map. What `talus.toml` says already is kept.
    pub fn propose(project: &mut Project, progress: &Progress) -> Result<Self, Error> {
        let mut survey = Survey::of(project, progress)?;
        let mut guesses = layer_guesses::guess(&mut survey, &project.schema);
        guesses.extend(object_guesses::guess(&mut survey, &project.schema));
        guesses.sort_by_key(|guess| guess.meaning.is_scenery());

        let (start, start_reason) = choose_start(project, &survey);
        let rooms = project.maps_of(&start).unwrap_or_default();
        let in_start = || survey.maps.iter().filter(|map| rooms.contains(&map.path));
        let first = in_start().find(|map| map.has_start).or(in_start().next()).unwrap_or(&survey.maps[0]);
        let mut adoption = Self {
            guesses,
            start,
            start_reason: start_reason.into(),
            scale: project.configuration().settings.scale,
            scale_reason: "the project has this scale already".into(),
            problems: Vec::new(),
            jump_cells: None,
            jump_reason: String::new(),
            missing_files: survey.missing.len(),
            id: fresh_id(),
            cell_height: first.cell.height,
        };
        if project.schema.is_bare {
            adoption.fit_scale_to(first);
            adoption.fit_jump_to(project, &survey, first)?;
        }
        Ok(Self { problems: survey.problems, ..adoption })
    }

    fn fit_scale_to(&mut self, map: &MapFacts) {
        let of_cells = suggested_scale(map.cell);
        self.scale = of_cells;
        self.scale_reason = format!("the cells are {} px high", map.cell.height);
        // A marker that is much smaller than a cell is only a marker, and not the player's size.
        let Some(height) = map.player_height.filter(|height| 2 * height > map.cell.height) else { return };
        let fitting = height * PIXEL / Movement::DEFAULT.body_size().height;
        let smallest = (of_cells * SMALLEST_QUARTERS / 4).max(*Settings::SCALES.start());
        if fitting < of_cells && smallest < of_cells {
            self.scale = fitting.max(smallest);

            self.scale_reason += &format!(", and the player is drawn {height} px high");
        }
    }

    /// It plays the first maps by the rules so far.
    fn fit_jump_to(&mut self, project: &mut Project, survey: &Survey, first: &MapFacts) -> Result<(), Error> {
        let edit = self.edit(project)?;
        let settings = Settings::new(String::new(), self.scale);
        let others = survey
            .maps
            .iter()
            .filter(|map| map.path != first.path && map.cell == first.cell && map.has_start && map.has_ground);
        let mut levels = Vec::new();
        for map in [first].into_iter().chain(others).take(MOST_TRIED_MAPS) {
            levels.push(project.clone().bake_with(&edit, &map.path)?.playable(&settings).0);
        }
        let cells = jump::height_for(&levels, self.scale, &project.schema.catalogue);
        self.jump_cells = Some(cells);
        self.jump_reason = jump::reason_for(cells).into();
        Ok(())
    }

    /// Whether accepting it would make the maps play otherwise than they do now.
    pub fn changes_the_game(&self) -> bool {
        self.guesses.iter().any(Guess::is_change)
    }

    /// The edit that writes it into `talus.toml`, with each reason as a comment.
    pub fn edit(&self, project: &mut Project) -> Result<Edit, Error> {
        let configuration = project.configuration();
        let path = project.settings_path();
        let things = self.guesses.iter().filter(|guess| !guess.meaning.is_scenery());
        let things: BTreeSet<_> = things.map(|guess| guess.subject.folded()).collect();
        // A patrol's end among the enemies needs a rule to stay scenery.
        let needs_rule = |guess: &&Guess| guess.is_change() || !guess.fallbacks.is_disjoint(&things);
        let changed: Vec<_> = self.guesses.iter().filter(needs_rule).collect();
        let mut rules = project.schema.rules.clone();
        for guess in &changed {
            guess.write_into(&mut rules);
        }
        let mut entries = Vec::new();
        for guess in changed {
            let keys @ [table, key] = guess.subject.keys();
            let value = match table {
                "layers" => rules.layers[key].serialize(ValueSerializer::new()),
                "tiles" => rules.tiles[key].serialize(ValueSerializer::new()),
                "classes" => rules.classes[key].serialize(ValueSerializer::new()),
                _ => rules.names[key].serialize(ValueSerializer::new()),
            };
            let value = value
                .map_err(|error| Error::new(&path, format!("the rule for \"{key}\" cannot be written: {error}")))?;
            entries.push((keys, Setting::Explained(value, &guess.reason)));
        }

        let mut changes: Vec<(&[&str], _)> = Vec::new();
        if project.schema.is_bare {
            changes.push((&["id"], Setting::Text(&self.id)));
        }
        if project.schema.is_bare || configuration.start.as_ref() != Some(&self.start) {
            changes.push((&["start"], Setting::File(&self.start)));
        }
        if project.schema.is_bare || configuration.settings.scale != self.scale {
            changes.push((&["scale"], Setting::Number(f64::from(self.scale) / f64::from(PIXEL))));
        }
        let speed = self.jump_cells.map(|cells| jump::speed_for(cells, self.cell_height, self.scale));
        let about_the_jump = format!("clears {} cells, because {}", self.jump_cells.unwrap_or(0), self.jump_reason);
        if let Some(speed) = speed.filter(|speed| *speed != Movement::DEFAULT.jump) {
            changes.push((&["movement", "jump"], Setting::Explained(i64::from(speed).into(), &about_the_jump)));
        }
        changes.extend(entries.iter().map(|(keys, setting)| (&keys[..], setting.clone())));
        project
            .set("Adopt the maps", &changes)
            .ok_or_else(|| Error::new(&path, "mend this file first; it is not valid TOML"))
    }
}

/// With the reason.
fn choose_start(project: &mut Project, survey: &Survey) -> (PathBuf, &'static str) {
    if let Some(start) = project.configuration().start.clone() {
        return (start, "talus.toml says so");
    }
    if let Some(opened) = project.opened.clone() {
        return (opened, "it is what was opened");
    }
    let is_playable = |map: &&MapFacts| map.has_start && map.has_ground;
    let (first, reason) = if let Some(map) = survey.maps.iter().find(is_playable) {
        (map, "it is the first map with ground and a place to start")
    } else if let Some(map) = survey.maps.iter().find(|map| map.has_ground) {
        (map, "it is the first map with ground; it has no marker, so the player starts on its first free floor")
    } else {
        (&survey.maps[0], "it is the first map")
    };
    for world in survey.listing.of_kind(FileKind::World) {
        if project.maps_of(world).is_ok_and(|maps| maps.contains(&first.path)) {
            return (world.clone(), "this world has the first map that can be played");
        }
    }
    (first.path.clone(), reason)
}
