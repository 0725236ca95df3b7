//! What a part is: one kind of thing that designers place, with its class, its tuning, its state, its tick and its look.

use crate::costume::Costume;
use crate::drops::Drops;
use crate::hero::Hero;
use crate::ledger::Ledger;
use crate::medium::Medium;
use crate::shots::{Hit, Shots};
use crate::stage::{Numbers, Spot, Stage};
use serde::Serialize;
use serde::de::DeserializeOwned;
use smallvec::SmallVec;
use std::sync::Arc;
use talus_sim::{
    AreaIndex, Block, Class, Color, Content, DialoguePage, Entity, Level, Point, Progress, Quad, Rect, RunningScript,
    Scene, Terrain,
};

pub(crate) type Blocks = SmallVec<[Block; 16]>;
/// What each covered a tick ago, and covers now.
pub(crate) type Obstacles = SmallVec<[[Rect; 2]; 8]>;

/// The type that implements this is the state of all such things in one room. A part writes only the methods that it
/// needs. Within each phase of a tick, the parts take their turns in the order of their list.
pub(crate) trait Part: Clone + Default + Serialize + DeserializeOwned {
    /// One object's properties, read once for each version of the level.
    type Tuning: Send + Sync;

    const DEPTH: Depth = Depth::Middle;
    /// Whether it has turns also in a level that has no object of its classes.
    const IS_EVERYWHERE: bool = false;

    /// Whether its objects are those that have a script, of whatever class. It has turns in any project that has scripts.
    const RUNS_SCRIPTS: bool = false;

    fn classes() -> Vec<Class>;

    fn tune(entity: &Entity, numbers: &Numbers) -> Self::Tuning;

    /// All that the object may ever cover. [`Things::near`] goes by this.
    fn range(entity: &Entity, _: &Self::Tuning) -> Rect {
        entity.area
    }

    /// A state may come from a stranger, so check every number that could overflow.
    fn is_plausible(&self) -> bool {
        true
    }

    /// When a player enters the room, which is then new.
    fn enter(&mut self, _: &Things<Self>, _: &Stage, _: &Ledger) {}

    /// After that, and whenever its objects may have been edited. It must change nothing if they have not.
    fn follow_edits(&mut self, _: &Things<Self>, _: &Stage) {}

    /// When the ground in an area has been painted or broken.
    fn follow_ground(&mut self, _area: Rect) {}

    /// The first phase of a tick, in which solid things move.
    fn move_solids(&mut self, _: &Things<Self>, _: &mut [&mut Hero], _others: &dyn Surroundings, _: &mut Tick) {}

    /// How far one of its solids has carried this hero in that phase.
    fn carry(&self, _: &Things<Self>, _: &Hero, _: &Stage) -> Option<Point> {
        None
    }

    /// Adds what is solid of it in `area`.
    fn blocks_in(&self, _: &Things<Self>, _area: Rect, _: &Stage, _: &mut Blocks) {}

    /// Adds what each of its solids near `area` covered a tick ago and covers now, if rigid bodies are to feel it.
    fn obstacles_in(&self, _: &Things<Self>, _area: Rect, _: &Stage, _: &mut Obstacles) {}

    /// What one of its objects covers now, unless that is gone. A script that extends its class goes by this.
    fn area_of(&self, thing: &Thing<Self>, _: &Stage) -> Option<Rect> {
        Some(thing.area)
    }

    /// Whether it has something heavy in `area`, which presses plates and holds up gates.
    fn has_weight_in(&self, _area: Rect) -> bool {
        false
    }

    /// Just before a hero moves: changes the numbers that it moves by.
    fn surround(&self, _: &Things<Self>, _: &Hero, _: &Stage, _: &Ledger, _: &mut Medium) {}

    /// Just after a hero has moved, from the place `from`.
    fn deflect(&self, _: &Things<Self>, _: &mut Hero, _from: Point, _: &Terrain, _: &Stage, _: &mut Ledger) {}

    /// After that, for whatever the hero has touched on the way.
    fn touch(&mut self, _: &Things<Self>, _: &mut Hero, _: &mut Tick) {}

    /// Once in a tick, after all heroes have moved.
    fn tick(&mut self, _: &Things<Self>, _: &mut [&mut Hero], _others: &dyn Surroundings, _: &mut Tick) {}

    /// Returns whether one of its things took a player's shot.
    fn strike(&mut self, _: &Things<Self>, _: &Hit, _: &Stage, _: &mut Ledger, _: &mut Drops) -> bool {
        false
    }

    /// Where a hero comes out who leaves by one of its things on this tick.
    fn exit(_: &Things<Self>, _: &Hero, _: &Stage, _: &Ledger) -> Option<Spot> {
        None
    }

    /// Where players return to after a fall.
    fn home(_: &Content, _: &Progress) -> Option<Spot> {
        None
    }

    fn draw(&self, _: &Things<Self>, _: &mut Scene, _: &Look) {}

    /// What it writes at the bottom of this hero's screen.
    fn caption<'a>(&'a self, _: &'a Things<Self>, _: &Hero, _: &Stage) -> Option<Caption<'a>> {
        None
    }

    /// The occasion whose music it wants played.
    fn music(&self) -> Option<&'static str> {
        None
    }

    /// Adds what the editor can show of its scripts.
    fn inspect(&self, _: &Things<Self>, _: &Stage, _: &mut Vec<RunningScript>) {}

    /// Adds what the solver should know of its things, for a hero who covers `hero`: whatever changes where they can get.
    fn clues(&self, _: &Things<Self>, _hero: Rect, _: &Stage, _: &mut Vec<talus_sim::Clue>) {}

    /// Its marks on the map screen.
    fn chart(_: &Level, _: &Ledger) -> Option<Marks> {
        None
    }
}

/// The order in which parts are drawn. All but the last are behind the heroes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    Back,
    Middle,
    Front,
    Over,
}

/// What a part may change in its turn, apart from itself and the heroes.
pub(crate) struct Tick<'a> {
    pub(crate) stage: &'a Stage<'a>,
    pub(crate) ledger: &'a mut Ledger,
    pub(crate) shots: &'a mut Shots,
    pub(crate) drops: &'a mut Drops,
}

/// What a part is drawn by.
pub(crate) struct Look<'a> {
    pub(crate) stage: &'a Stage<'a>,
    pub(crate) ledger: &'a Ledger,
    /// How far from the previous tick to the latest, in 1/256ths.
    pub(crate) blend: i32,
    /// The pixels that show, with a margin for what is drawn around an object.
    pub(crate) seen: Rect,
}

impl<'a> Look<'a> {
    /// What the object wears, if the sprite of its class's name is the one for it.
    pub(crate) fn costume(&self, entity: &'a Entity) -> Costume<'a> {
        Costume::new(&self.stage.content.media, entity, &entity.class)
    }

    /// Where a thing is drawn that covered the first area a tick ago, and covers the second now.
    pub(crate) fn between(&self, [was, is]: [Rect; 2]) -> Quad {
        let corner = was.corner().to_subpixels().toward(is.corner().to_subpixels(), self.blend);
        Quad::of(Rect::of_size(is.size())).moved(corner)
    }
}

/// The other parts of a room, as one part can feel them.
pub(crate) trait Surroundings {
    /// With the walls at the map's sides.
    fn blocks_in(&self, area: Rect) -> Blocks;

    fn obstacles_in(&self, area: Rect, found: &mut Obstacles);

    fn has_weight_in(&self, area: Rect) -> bool;

    /// See [`Part::area_of`].
    fn area_of(&self, id: u32) -> Option<Rect>;
}

pub(crate) enum Caption<'a> {
    Text(&'a str),
    Bar {
        title: &'a str,
        left: u32,
        most: u32,
    },
    /// `portrait` names a sprite, and `chosen` is an index of the page's answers.
    Speech {
        name: &'a str,
        portrait: &'a str,
        page: &'a DialoguePage,
        chosen: usize,
    },
}

pub(crate) struct Marks {
    pub(crate) label: &'static str,
    pub(crate) color: Color,
    pub(crate) places: Vec<Point>,
}

/// One placed object.
pub(crate) struct Thing<P: Part> {
    /// A part keeps an object's state by this, so that an edit to the map takes effect at once.
    pub(crate) id: u32,
    pub(crate) area: Rect,
    pub(crate) tuning: P::Tuning,
    /// Its index in the level's entities.
    entity: usize,
}

/// All the objects of one part in one level, by class and then in the map's order.
pub(crate) struct Things<P: Part> {
    pub(crate) all: Vec<Thing<P>>,
    /// Whether the part has turns in this level.
    pub(crate) is_there: bool,
    ranges: AreaIndex,
    /// Each id with its index in `all`, in order of id.
    by_id: Vec<(u32, u32)>,
    entities: Arc<Vec<Entity>>,
}

impl<P: Part> Things<P> {
    /// `classes` are the names of the part's.
    pub(crate) fn new(classes: &[&str], level: &Level, numbers: &Numbers) -> Self {
        let has_scripts = P::RUNS_SCRIPTS && !numbers.programs.all.is_empty();
        let mut indexes = Vec::new();
        for class in classes {
            let first = level.entities.partition_point(|entity| *entity.class < **class);
            indexes.extend(first..first + level.entities_of(class).len());
        }
        if has_scripts {
            let is_scripted = |index: &usize| level.entities[*index].properties.contains_key(Class::SCRIPT);
            indexes.extend((0..level.entities.len()).filter(is_scripted));
        }
        let thing_at = |index: usize| {
            let entity = &level.entities[index];
            Thing::<P> { id: entity.id, area: entity.area, tuning: P::tune(entity, numbers), entity: index }
        };
        let all: Vec<_> = indexes.into_iter().map(thing_at).collect();
        // An object with no width is still drawn, and is still there for whatever goes by its middle.
        let ranges =
            AreaIndex::new(all.iter().map(|thing| P::range(&level.entities[thing.entity], &thing.tuning).grown(1)));
        let mut by_id: Vec<_> = all.iter().map(|thing| thing.id).zip(0..).collect();
        by_id.sort_unstable();
        let is_there = P::IS_EVERYWHERE || has_scripts || !all.is_empty();
        Self { all, is_there, ranges, by_id, entities: level.entities.clone() }
    }

    /// The indexes of those whose range may overlap `area`, in order.
    pub(crate) fn indexes_near(&self, area: Rect) -> SmallVec<[u32; 32]> {
        self.ranges.overlapping(area)
    }

    /// Those whose range may overlap `area`, in order.
    pub(crate) fn near(&self, area: Rect) -> impl Iterator<Item = &Thing<P>> {
        self.indexes_near(area).into_iter().map(|index| &self.all[index as usize])
    }

    /// Those whose own rectangle overlaps `area`, in order.
    pub(crate) fn touching(&self, area: Rect) -> impl Iterator<Item = &Thing<P>> {
        self.near(area).filter(move |thing| thing.area.overlaps(area))
    }

    /// Those that any of the heroes could see or hear, in order.
    pub(crate) fn around(&self, heroes: &[&mut Hero], stage: &Stage) -> impl Iterator<Item = &Thing<P>> + use<'_, P> {
        let mut indexes = SmallVec::<[u32; 32]>::new();
        for hero in heroes {
            indexes.extend(self.indexes_near(stage.surroundings(hero.body.position)));
            indexes.sort_unstable();
            indexes.dedup();
        }
        indexes.into_iter().map(|index| &self.all[index as usize])
    }

    pub(crate) fn index_of(&self, id: u32) -> Option<u32> {
        self.by_id.binary_search_by_key(&id, |(id, _)| *id).ok().map(|place| self.by_id[place].1)
    }

    pub(crate) fn with_id(&self, id: u32) -> Option<&Thing<P>> {
        self.index_of(id).map(|index| &self.all[index as usize])
    }

    /// For its picture.
    pub(crate) fn entity(&self, thing: &Thing<P>) -> &Entity {
        &self.entities[thing.entity]
    }
}

/// The things of one part that wait for conditions, and must be looked at on this tick. Those that have come to rest are
/// left alone until a condition may have changed, so thousands of them cost nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Restless {
    /// The ledger's revision when all were last looked at.
    revision: Option<u64>,
    indexes: Vec<usize>,
}

impl Restless {
    /// `update` moves the thing with an index below `count`, and returns whether it may move on the next tick too.
    pub(crate) fn update(&mut self, count: usize, revision: u64, mut update: impl FnMut(usize) -> bool) {
        if self.revision.replace(revision) == Some(revision) {
            self.indexes.retain(|index| update(*index));
        } else {
            self.indexes.clear();
            self.indexes.extend((0..count).filter(|index| update(*index)));
        }
    }
}
