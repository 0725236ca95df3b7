//! Names that lead nowhere: a signal that nothing sends, an item that lies in no map, a door without its other end.

use crate::{Problem, Project};
use std::collections::{BTreeMap, BTreeSet};
use talus_sim::{Content, Entity, Feat, Level, Link};

impl Project {
    /// They are warnings, since a map may be played apart from its world.
    pub fn loose_ends(&self, content: &Content) -> Vec<Problem> {
        let catalogue = &self.schema.catalogue;
        let all = |link| {
            content
                .levels
                .iter()
                .flat_map(move |level| catalogue.links(level, link).map(move |(text, entity)| (level, text, entity)))
        };
        let signals: BTreeSet<_> = all(Link::SendsSignal).flat_map(|(_, text, _)| text.split_whitespace()).collect();
        let (items, mut ends) = (catalogue.items(content), BTreeMap::<_, usize>::new());
        all(Link::Pair).for_each(|(_, name, _)| *ends.entry(name).or_default() += 1);

        let mut problems = Vec::new();
        let mut warn = |level: &Level, entity: &Entity, text: String| {
            let file = self.path_of(&level.name);
            problems.push(
                Problem::warning(&file, format!("this {} {text}", entity.class))
                    .at(entity.area.centre(), level.cell)
                    .shown_in(file),
            );
        };
        for (level, names, entity) in all(Link::NeedsSignals) {
            for name in names.split_whitespace().filter(|name| !signals.contains(name)) {
                warn(level, entity, format!("waits for the signal \"{name}\", which nothing sends"));
            }
        }
        for (level, name, entity) in
            all(Link::NeedsItem).filter(|(_, name, _)| !name.is_empty() && !items.contains(name))
        {
            warn(level, entity, format!("needs the item \"{name}\", which lies in no map"));
        }
        for (level, name, entity) in all(Link::Pair) {
            match ends[name] {
                _ if name.is_empty() => warn(level, entity, "has no link, so it leads nowhere".into()),
                2 => {}
                count => {
                    warn(level, entity, format!("has the link \"{name}\", which {count} have in all; there must be 2"))
                }
            }
        }
        for achievement in &content.media.achievements {
            let lacking = match &achievement.earned_by {
                Feat::Item(name) if !items.contains(name.as_str()) => format!("the item \"{name}\" lies in no map"),
                Feat::Signal(name) if !signals.contains(name.as_str()) => {
                    format!("nothing sends the signal \"{name}\"")
                }
                _ => continue,
            };
            problems.push(Problem::warning(
                &self.settings_path(),
                format!("the achievement `{}` cannot be earned: {lacking}", achievement.id),
            ));
        }
        problems
    }
}
