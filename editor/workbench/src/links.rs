//! Names that lead nowhere: a signal that nothing sends, an item that lies in no map, a door without its other end, and a
//! map that nothing leads to.

use crate::{FileKind, Problem, Progress, Project, list_files};
use std::collections::{BTreeMap, BTreeSet};
use talus_document::Kind;
use talus_sim::{Catalogue, Content, Entity, Feat, Level, Link};

/// Each text that an object has for such a link, with the index of its level and the object.
fn all_of<'a>(
    link: Link,
    content: &'a Content,
    catalogue: &'a Catalogue,
) -> impl Iterator<Item = (usize, &'a str, &'a Entity)> {
    let of_level = move |(index, level)| catalogue.links(level, link).map(move |(text, entity)| (index, text, entity));
    content.levels.iter().enumerate().flat_map(of_level)
}

/// The indexes of the maps that can be come to from the first, across edges, through doors and by exits.
fn entered_maps(content: &Content, catalogue: &Catalogue) -> BTreeSet<usize> {
    let mut doors = BTreeMap::<_, Vec<usize>>::new();
    for (level, name, _) in all_of(Link::Pair, content, catalogue) {
        doors.entry(name).or_default().push(level);
    }
    let area = |level: &Level| level.bounds.moved(level.corner.x, level.corner.y);
    let mut entered = BTreeSet::from([0]);
    let mut pending = vec![0];
    while let Some(index) = pending.pop() {
        let own = &content.levels[index];
        let touches = |other: &Level| other.course == own.course && area(other).overlaps(area(own).grown(1));
        let beside = (0..content.levels.len()).filter(|other| touches(&content.levels[*other]));
        let behind_doors = catalogue.links(own, Link::Pair).flat_map(|(name, _)| doors[name].iter().copied());
        let behind_exits = catalogue.links(own, Link::Level).filter_map(|(name, _)| content.level_after(index, name));
        pending.extend(beside.chain(behind_doors).chain(behind_exits).filter(|other| entered.insert(*other)));
    }
    entered
}

impl Project {
    pub(crate) fn warning_about(&self, level: &Level, entity: &Entity, message: String) -> Problem {
        let file = self.path_of(&level.name);
        Problem::warning(&file, message).at(entity.area.centre(), level.cell).shown_in(file)
    }

    /// Whether `content` is the game that the project's settings start, and not some map by itself.
    fn is_whole_game(&self, content: &Content) -> bool {
        let mut project = self.clone();
        project.opened = None;
        let first = project.start().and_then(|start| project.maps_of(&start)).unwrap_or_default();
        !self.schema.is_bare && first.contains(&self.path_of(&content.levels[0].name))
    }

    /// Gaps between rooms, and floors that do not meet.
    pub fn problems_between_rooms(&self, content: &Content) -> Vec<Problem> {
        let faults = crate::room_edges::faults_between_rooms(content).into_iter().map(|(level, place, message)| {
            let level = &content.levels[level];
            let file = self.path_of(&level.name);
            Problem::warning(&file, message).at(place, level.cell).shown_in(file)
        });
        faults.collect()
    }

    /// They are warnings, since a map may be played apart from its world.
    pub fn loose_ends(&self, content: &Content) -> Vec<Problem> {
        let catalogue = &self.schema.catalogue;
        let all = |link| all_of(link, content, catalogue);
        let sent = |link: Link| all(link).flat_map(move |(_, text, _)| link.signals_in(text));
        let signals: BTreeSet<_> = sent(Link::SendsSignal)
            .chain(sent(Link::Dialogue))
            .chain(catalogue.signals.iter().map(|name| (*name).into()))
            .collect();
        let items = catalogue.items(content);
        let mut ends = BTreeMap::<_, usize>::new();
        for (_, name, _) in all(Link::Pair) {
            *ends.entry(name).or_default() += 1;
        }

        let mut problems = Vec::new();
        let mut warn = |level: usize, entity: &Entity, text: String| {
            problems.push(self.warning_about(&content.levels[level], entity, format!("this {} {text}", entity.class)));
        };
        let named = |link| all(link).filter(|(_, name, _)| !name.is_empty());
        for (level, names, entity) in named(Link::NeedsSignals) {
            for name in Link::NeedsSignals.signals_in(names).into_iter().filter(|name| !signals.contains(name)) {
                warn(level, entity, format!("waits for the signal \"{name}\", which nothing sends"));
            }
        }
        for (level, name, entity) in
            named(Link::NeedsItem).chain(named(Link::KeptBehind)).filter(|(_, name, _)| !items.contains(name))
        {
            warn(level, entity, format!("needs the item \"{name}\", which lies in no map"));
        }
        for (level, name, entity) in named(Link::Level).filter(|(_, name, _)| content.course_named(name).is_none()) {
            warn(
                level,
                entity,
                format!("leads to \"{name}\", which is not one of the game's levels; add that in the Game tab"),
            );
        }
        for (level, name, entity) in
            named(Link::Sprite).filter(|(_, name, _)| !content.media.sprites.contains_key(*name))
        {
            warn(level, entity, format!("names the sprite \"{name}\", which the project does not have"));
        }
        for (level, name, entity) in all(Link::Pair) {
            match ends[name] {
                _ if name.is_empty() => warn(level, entity, "has no link, so it leads nowhere".into()),
                2 => {}
                1 => warn(level, entity, format!("leads nowhere: give the link \"{name}\" to its other end too")),
                count => warn(
                    level,
                    entity,
                    format!("is one of {count} with the link \"{name}\", and a link can join only two"),
                ),
            }
        }
        for achievement in &content.media.achievements {
            let lacking = match &achievement.earned_by {
                Feat::Item(name) if !items.contains(name.as_str()) => format!("the item \"{name}\" lies in no map"),
                Feat::Signal(name) if !signals.contains(name) => format!("nothing sends the signal \"{name}\""),
                _ => continue,
            };
            let message = format!("the achievement `{}` cannot be earned: {lacking}", achievement.id);
            problems.push(Problem::warning(&self.settings_path(), message));
        }

        problems.extend(self.lacking_letters(content));
        if !content.media.languages.is_empty() && self.is_whole_game(content) {
            problems.extend(self.stale_translations(content));
        }
        problems
    }

    /// A warning for each map of the game that nothing leads to, and for each of the project's that is not in the game.
    pub fn unentered_maps(&self, content: &Content) -> Vec<Problem> {
        let entered = entered_maps(content, &self.schema.catalogue);
        let mut problems = Vec::new();
        for (_, level) in content.levels.iter().enumerate().filter(|(index, _)| !entered.contains(index)) {
            let message = "the game can never enter this map: no edge, door or exit leads to it";
            problems.push(Problem::warning(&self.path_of(&level.name), message));
        }
        if self.opened.is_some() || !self.is_whole_game(content) {
            return problems;
        }
        let in_the_game: BTreeSet<_> = content.levels.iter().map(|level| self.path_of(&level.name)).collect();
        let listing = list_files(&self.folder, &Progress::default());
        for map in listing.of_kind(FileKind::Tiled(Kind::Map)).filter(|map| !in_the_game.contains(*map)) {
            if self.files.clone().document(map, Kind::Map).is_ok_and(|map| map.root().is_level()) {
                let message = "this map is left out of the game; add it to the levels in the Game tab, or to a world";
                problems.push(Problem::warning(map, message));
            }
        }
        problems
    }
}
