//! A *sight* is anything that a search may want to reach. They are found by what the game's catalogue says of its classes.

use talus_sim::{Archetype, Catalogue, CellPos, Content, Entity, Level, Link, PlayerReport, Progress, Rect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Goal,
    Exit,
    Item(String),
    /// An object.
    Gem,
    /// By the id of its layer.
    GemTile(u32, CellPos),
    Room,
    Checkpoint,
    /// A place that a designer has marked as needing this item. It counts as reached only without that.
    Skip(String),
    /// Something that sends these signals, and so may be on the way to the rest.
    Sender(Vec<String>),
    /// A place that has been asked for. With `true`, a hero must stand there.
    Place(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub kind: Kind,
    pub level: usize,
    pub area: Rect,
    /// Of its object, or else 0.
    pub id: u32,
}

impl Sight {
    pub fn place(level: usize, area: Rect) -> Self {
        Self { kind: Kind::Place(false), level, area, id: 0 }
    }

    /// What the report calls it, if it is listed there.
    pub fn noun(&self) -> Option<&'static str> {
        match self.kind {
            Kind::Goal => Some("goal"),
            Kind::Exit => Some("exit"),
            Kind::Item(_) => Some("item"),
            Kind::Gem | Kind::GemTile(..) => Some("gem"),
            Kind::Room => Some("room"),
            _ => None,
        }
    }

    pub fn is_gem(&self) -> bool {
        matches!(self.kind, Kind::Gem | Kind::GemTile(..))
    }

    /// Whether it is reached by being somewhere, and not by a change in the progress.
    pub(crate) fn is_a_place(&self) -> bool {
        matches!(self.kind, Kind::Goal | Kind::Exit | Kind::Skip(_) | Kind::Place(_))
    }

    /// `is_leaving` is whether the level has just been finished, and `margin` how far from its exit a hero may then be.
    pub(crate) fn is_reached(
        &self,
        content: &Content,
        progress: &Progress,
        players: &[PlayerReport],
        (is_leaving, margin): (bool, i32),
    ) -> bool {
        let here = || players.iter().filter(|player| player.level == self.level);
        let is_within = |margin: i32| here().any(|player| self.area.grown(margin).contains(player.body.position));
        let name = &content.levels[self.level].name;
        let map = || progress.maps.get(name);
        match &self.kind {
            Kind::Goal | Kind::Exit => is_leaving && is_within(margin),
            Kind::Item(item) => progress.items.contains(item) && is_within(margin),
            Kind::Gem => map().is_some_and(|map| map.objects.contains(&self.id)),
            Kind::GemTile(layer, cell) => map().is_some_and(|map| map.cells.contains(&(*layer, *cell))),
            Kind::Room => here().next().is_some(),
            Kind::Checkpoint => progress.checkpoint.as_ref().is_some_and(|(map, id)| map == name && *id == self.id),
            Kind::Skip(item) => !progress.items.contains(item) && is_within(0),
            Kind::Sender(_) => false,
            Kind::Place(stands) => {
                here().any(|player| self.area.contains(player.body.position) && (player.body.grounded || !stands))
            }
        }
    }
}

fn standing_for<'a>(
    catalogue: &'a Catalogue,
    level: &'a Level,
    archetype: Archetype,
) -> impl Iterator<Item = &'a Entity> {
    catalogue.classes.iter().flat_map(move |class| {
        let roles = class.stands_for.iter().filter(move |(own, _)| *own == archetype);
        roles.flat_map(move |(_, when)| {
            class.entities_in(level).filter(move |entity| when.is_none_or(|(name, value)| entity.text(name) == value))
        })
    })
}

pub fn sights_in(content: &Content, catalogue: &Catalogue) -> Vec<Sight> {
    let mut sights = Vec::new();
    for (index, level) in content.levels.iter().enumerate() {
        sights.push(Sight { kind: Kind::Room, level: index, area: level.bounds, id: 0 });
        let mut add =
            |kind: Kind, entity: &Entity| sights.push(Sight { kind, level: index, area: entity.area, id: entity.id });
        for (archetype, kind) in [
            (Archetype::Exit, Kind::Goal),
            (Archetype::Checkpoint, Kind::Checkpoint),
            (Archetype::Collectible, Kind::Gem),
        ] {
            for entity in standing_for(catalogue, level, archetype) {
                add(kind.clone(), entity);
            }
        }
        for (_, entity) in catalogue.links(level, Link::Level) {
            add(Kind::Exit, entity);
        }
        for (link, kind) in [(Link::GivesItem, Kind::Item as fn(String) -> Kind), (Link::KeptBehind, Kind::Skip)] {
            for (item, entity) in catalogue.links(level, link).filter(|(item, _)| !item.is_empty()) {
                add(kind(item.into()), entity);
            }
        }
        for link in [Link::SendsSignal, Link::Dialogue] {
            let senders = catalogue.links(level, link).map(|(text, entity)| (link.signals_in(text), entity));
            for (signals, entity) in senders.filter(|(signals, _)| !signals.is_empty()) {
                add(Kind::Sender(signals), entity);
            }
        }
        for layer in &level.roles {
            let is_a_gem = |cell: &CellPos| {
                layer.role_at(*cell).and_then(|role| catalogue.role(role)?.as_object) == Some(Archetype::Collectible)
            };
            for cell in layer.cells.iter().map(|(cell, _)| cell).filter(is_a_gem) {
                let area = Rect::at(level.cell.corner_of(cell) + layer.offset, level.cell);
                sights.push(Sight { kind: Kind::GemTile(layer.id, cell), level: index, area, id: 0 });
            }
        }
    }
    sights
}
