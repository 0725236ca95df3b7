//! Guessing which layers and tiles are ground, hazards, ladders or pickups, and what of them collides.

use super::guess::{Guess, Meaning, TileKind};
use super::layer_survey::{LayerFacts, LayerInMap, TileCounts, purpose_of_mark};
use super::survey::Survey;
use crate::vocabulary::Purpose;
use crate::{LayerCollision, Schema, Subject};
use std::collections::{BTreeMap, BTreeSet};

const FROM_THE_FILE: &str = "talus.toml says so";

/// A meaning with its reason.
type Verdict = (Meaning, String);

fn percent(part: u64, whole: u64) -> u64 {
    100 * part / whole.max(1)
}

impl LayerFacts {
    /// Whether nearly all of it is one cell thick.
    fn is_thin(&self) -> bool {
        percent(self.thin, self.tiles.all + self.shapes) >= 80
    }
}

impl TileCounts {
    /// Whether the other game has said which of these tiles collide, so that the rest are decoration.
    fn are_chosen(&self) -> bool {
        percent(self.marked, self.all) >= 30 || percent(self.shaped + self.marked, self.all - self.blank) >= 60
    }
}

/// How tiles that are ground collide, and why. `may_be_unseen` keeps tiles with no art, which are then invisible walls.
fn collision_of(tiles: &TileCounts, may_be_unseen: bool) -> (LayerCollision, &'static str) {
    if tiles.shaped == tiles.all && tiles.all > 0 {
        (LayerCollision::Shapes, ", and its tiles have collision shapes")
    } else if tiles.partial + tiles.ledges > 0 && !(may_be_unseen && tiles.blank > 0) {
        (LayerCollision::ShapesOrArt, ", and some of its tiles are not square")
    } else if tiles.blank > 0 && !may_be_unseen {
        (LayerCollision::ShapesOrArt, ", and some of its tiles are empty")
    } else if tiles.all > 0 {
        (LayerCollision::ShapesOrFull, ", and its tiles fill their cells")
    } else {
        (LayerCollision::ShapesOrFull, "")
    }
}

fn as_ground(facts: &LayerFacts, kind: TileKind, reason: &str) -> Verdict {
    let is_for_collision = facts.purpose == Some(Purpose::Collision);
    let (collision, how) = if facts.shapes == 0 && facts.tiles.are_chosen() && !is_for_collision {
        (LayerCollision::Shapes, ", and shapes or properties say which of its tiles collide")
    } else {
        collision_of(&facts.tiles, is_for_collision && !facts.is_filled())
    };
    // Only the other modes make an object layer's rectangles solid.
    let collision =
        if facts.shapes > 0 && collision == LayerCollision::Shapes { LayerCollision::ShapesOrFull } else { collision };
    (Meaning::Tiles(kind, collision), format!("{reason}{how}"))
}

/// `None` if that depends on what else is in its maps.
fn verdict_from_itself(facts: &LayerFacts) -> Option<Verdict> {
    let passable =
        |kind, noun: &str| Some((Meaning::passable(kind), format!("its name or a property says that it is {noun}")));
    let is_covered = percent(facts.covered_floors, facts.sampled_floors) >= 50;
    // Names such as `main` or `level` also hold whatever objects a level has.
    let holds_things = !facts.has_cells && 2 * facts.nameless_shapes < facts.shapes;
    match facts.purpose {
        Some(Purpose::Scenery) => passable(TileKind::Scenery, "decoration"),
        Some(Purpose::Hazard) if facts.has_cells => passable(TileKind::Hazard, "dangerous"),
        Some(Purpose::Ladder) if facts.has_cells => passable(TileKind::Ladder, "for climbing"),
        Some(Purpose::Pickup) if facts.has_cells => passable(TileKind::Pickup, "for collecting"),
        Some(Purpose::Hazard | Purpose::Ladder | Purpose::Pickup) => None,
        Some(Purpose::OneWay) => {
            Some(as_ground(facts, TileKind::OneWay, "its name or a property says that it is one-way"))
        }
        Some(Purpose::Collision) => {
            Some(as_ground(facts, TileKind::Solid, "its name or a property says that it collides"))
        }
        // It may be an old draft. It is still taken if the map has no other ground.
        _ if !facts.is_visible && facts.has_cells => None,
        _ if is_covered && !facts.tiles.are_chosen() => {
            Some((Meaning::SCENERY, "a layer for collision lies over it".into()))
        }
        Some(Purpose::Ground | Purpose::Slope) if !holds_things && (!facts.is_filled() || facts.tiles.are_chosen()) => {
            Some(as_ground(facts, TileKind::Solid, "its name says that it is ground"))
        }
        None | Some(Purpose::Foreground) if facts.shapes == 0 && facts.tiles.are_chosen() => Some((
            Meaning::Tiles(TileKind::Solid, LayerCollision::Shapes),
            "shapes or properties say which of its tiles collide".into(),
        )),
        _ => None,
    }
}

struct Guesser<'a> {
    survey: &'a mut Survey,
    verdicts: BTreeMap<Subject, Verdict>,
}

impl Guesser<'_> {
    fn decide(&mut self, subject: &Subject, verdict: Verdict) {
        if matches!(verdict.0, Meaning::Tiles(kind, _) if kind.is_ground()) {
            for map in &mut self.survey.maps {
                map.has_ground |= map.layers.iter().any(|layer| layer.subject == *subject);
            }
        }
        self.verdicts.insert(subject.clone(), verdict);
    }

    fn undecided(&self) -> Vec<Subject> {
        self.survey.layers.keys().filter(|subject| !self.verdicts.contains_key(subject)).cloned().collect()
    }

    /// The layer's scores in the maps that have no ground, if those are at least half of the maps that have the layer.
    fn score_where_needed(&self, subject: &Subject) -> Option<u64> {
        let mut needing = 0;
        let mut others = 0;
        let mut score = 0;
        for map in &self.survey.maps {
            for layer in map.layers.iter().filter(|layer| layer.subject == *subject) {
                if map.has_ground {
                    others += 1;
                } else {
                    needing += 1;
                    score += layer.score;
                }
            }
        }
        (needing > 0 && needing >= others).then_some(score)
    }

    /// Some games call all their ground platforms, and some only the ledges that can be jumped through.
    fn decide_platforms(&mut self) {
        for subject in self.undecided() {
            let facts = &self.survey.layers[&subject];
            if facts.purpose != Some(Purpose::Platform) || facts.is_filled() || (!facts.is_visible && facts.has_cells) {
                continue;
            }
            let verdict = if percent(facts.tiles.ledges, facts.tiles.all) >= 50 {
                as_ground(facts, TileKind::OneWay, "its name says that it has platforms, they are drawn thin")
            } else if facts.is_thin() && self.score_where_needed(&subject).is_none() {
                as_ground(facts, TileKind::OneWay, "it has platforms one cell thick beside the main ground")
            } else {
                as_ground(facts, TileKind::Solid, "its name says that it has platforms")
            };
            self.decide(&subject, verdict);
        }
    }

    /// A few ledges are seldom all that a map has to stand on. So if a map's other layers have no telling names, the one
    /// that looks more like ground than the ledges do is its floor.
    fn decide_floors_under_ledges(&mut self) {
        let is_ledges =
            |facts: &LayerFacts| matches!(facts.purpose, Some(Purpose::OneWay | Purpose::Platform)) && facts.is_thin();
        let mut floors = BTreeSet::new();
        for map in self.survey.maps.iter().filter(|map| !map.has_ground) {
            let facts_of = |layer: &LayerInMap| &self.survey.layers[&layer.subject];
            let Some(of_ledges) =
                map.layers.iter().filter(|layer| is_ledges(facts_of(layer))).map(|layer| layer.score).max()
            else {
                continue;
            };
            let may_be_floor = |layer: &&LayerInMap| {
                let facts = facts_of(layer);
                matches!(facts.purpose, None | Some(Purpose::Foreground))
                    && facts.has_cells
                    && facts.is_visible
                    && !facts.is_filled()
            };
            let best = map.layers.iter().filter(may_be_floor).max_by_key(|layer| layer.score);
            floors.extend(best.filter(|layer| layer.score > of_ledges).map(|layer| layer.subject.clone()));
        }
        for subject in floors {
            if !self.verdicts.contains_key(&subject) && self.score_where_needed(&subject).is_some() {
                let verdict = as_ground(
                    &self.survey.layers[&subject],
                    TileKind::Solid,
                    "it looks like the floor under its maps' ledges",
                );
                self.decide(&subject, verdict);
            }
        }
    }

    /// Gives each map that still has no ground the layer that looks most like it. A filled layer is the last resort.
    fn decide_by_looks(&mut self) {
        loop {
            let rank = |subject: &Subject| {
                let facts = &self.survey.layers[subject];
                let may_be_ground = facts.has_cells || facts.purpose.is_none();
                let score = self.score_where_needed(subject).filter(|score| may_be_ground && *score > 1)?;
                Some((facts.has_cells && !facts.is_filled(), !facts.has_cells, score))
            };
            let ranked = self.undecided().into_iter().filter_map(|subject| Some((rank(&subject)?, subject)));
            let Some((_, best)) = ranked.max() else { return };
            let verdict =
                as_ground(&self.survey.layers[&best], TileKind::Solid, "of its maps' layers it looks most like ground");
            self.decide(&best, verdict);
        }
    }
}

fn guess_of_layer(facts: &LayerFacts, (meaning, reason): Verdict, is_ruled: bool) -> Guess {
    let has_colliders = facts.tiles.shaped + facts.tiles.marked > 0;
    let without_rule =
        if has_colliders { Meaning::Tiles(TileKind::Solid, LayerCollision::Shapes) } else { Meaning::SCENERY };
    Guess {
        subject: Subject::Layer(facts.name.clone()),
        current: Some(if is_ruled { meaning.clone() } else { without_rule }),
        meaning,
        reason,
        count: facts.tiles.all + facts.shapes,
        is_about_cells: facts.has_cells,
        property_names: BTreeSet::new(),
        fallbacks: BTreeSet::new(),
    }
}

fn guess_of_tiles(mark: &str, count: u64, (meaning, reason): Verdict, is_ruled: bool) -> Guess {
    Guess {
        subject: Subject::Tiles(mark.into()),
        current: is_ruled.then(|| meaning.clone()),
        meaning,
        reason,
        count,
        is_about_cells: true,
        property_names: BTreeSet::new(),
        fallbacks: BTreeSet::new(),
    }
}

fn verdict_of_mark(mark: &str, tiles: &TileCounts) -> Option<Verdict> {
    let ground = |kind| Meaning::Tiles(kind, collision_of(tiles, true).0);
    let (meaning, noun) = match purpose_of_mark(mark)? {
        // Their shapes make them solid as it is.
        Purpose::Collision | Purpose::Ground | Purpose::Platform | Purpose::Slope if tiles.shaped == tiles.all => {
            return None;
        }
        Purpose::Foreground => return None,
        Purpose::Scenery => (Meaning::SCENERY, "not solid"),
        Purpose::Hazard => (Meaning::passable(TileKind::Hazard), "dangerous"),
        Purpose::Ladder => (Meaning::passable(TileKind::Ladder), "for climbing"),
        Purpose::Pickup => (Meaning::passable(TileKind::Pickup), "for collecting"),
        // Engines that go by such a mark do not read the shape, so it may be anything.
        Purpose::OneWay if tiles.misshapen == tiles.all => {
            (Meaning::Tiles(TileKind::OneWay, LayerCollision::Art), "one-way, and their shapes do not fit their art")
        }
        Purpose::OneWay => (ground(TileKind::OneWay), "one-way"),
        Purpose::Platform if tiles.ledges > 0 => (ground(TileKind::OneWay), "platforms, and they are drawn thin"),
        Purpose::Slope => (Meaning::Tiles(TileKind::Solid, LayerCollision::ShapesOrArt), "slopes"),
        Purpose::Collision | Purpose::Ground | Purpose::Platform => (ground(TileKind::Solid), "solid"),
    };
    Some((meaning, format!("this mark says that they are {noun}")))
}

/// It notes in the survey which maps then have ground.
pub(super) fn guess(survey: &mut Survey, schema: &Schema) -> Vec<Guess> {
    let rule_of = |facts: &LayerFacts| schema.rules.layers.get(&facts.name).filter(|rule| !rule.values.is_empty());
    let mut guesser = Guesser { survey, verdicts: BTreeMap::new() };
    let mut ledges = Vec::new();
    for subject in guesser.undecided() {
        let facts = &guesser.survey.layers[&subject];
        let ruled = rule_of(facts).map(|rule| (Meaning::of_values(&rule.values), FROM_THE_FILE.into()));
        match ruled.or_else(|| verdict_from_itself(facts)) {
            Some(verdict @ (Meaning::Tiles(TileKind::OneWay, _), _)) => ledges.push((subject, verdict)),
            Some(verdict) => guesser.decide(&subject, verdict),
            None => {}
        }
    }
    guesser.decide_floors_under_ledges();
    for (subject, verdict) in ledges {
        guesser.decide(&subject, verdict);
    }
    guesser.decide_platforms();
    guesser.decide_by_looks();

    let Guesser { survey, mut verdicts } = guesser;
    let mut guesses = Vec::new();
    for (subject, facts) in &survey.layers {
        let verdict = match verdicts.remove(subject) {
            // The objects of such a layer have guesses of their own.
            Some((meaning, _))
                if meaning.is_scenery() && !facts.has_cells && facts.tiles.shaped == 0 && rule_of(facts).is_none() =>
            {
                continue;
            }
            Some(verdict) => verdict,
            None if !facts.is_visible && facts.has_cells => {
                (Meaning::SCENERY, "it is hidden, and its maps have other ground".into())
            }
            None if facts.tiles.shaped + facts.tiles.marked > 0 => (
                Meaning::Tiles(TileKind::Solid, LayerCollision::Shapes),
                "a few of its tiles have shapes, or are marked as solid".into(),
            ),
            None if facts.is_filled() => (Meaning::SCENERY, "it fills the map, as a backdrop does".into()),
            None if facts.has_cells || facts.nameless_shapes > 0 => {
                (Meaning::SCENERY, "nothing says that it is solid".into())
            }
            None => continue,
        };
        let fills_cells = matches!(verdict.0, Meaning::Tiles(_, collision) if collision.fills_shapes());
        guesses.push(guess_of_layer(facts, verdict, rule_of(facts).is_some()));
        if let Some((count, air)) = facts
            .commonest
            .as_ref()
            .filter(|_| fills_cells && facts.is_filled() && 4 * facts.tiles.blank < facts.tiles.all)
            && schema.key_of_mark(air).is_none()
            && !guesses.iter().any(|guess| guess.subject.keys() == ["tiles", air])
        {
            let reason = format!("layer \"{}\" has no empty cells, so its commonest tile must be the air", facts.name);
            guesses.push(guess_of_tiles(air, *count, (Meaning::SCENERY, reason), false));
        }
    }
    for (mark, tiles) in survey.marks.values() {
        if let Some(values) = schema.rules.tiles.get(mark) {
            guesses.push(guess_of_tiles(mark, tiles.all, (Meaning::of_values(values), FROM_THE_FILE.into()), true));
        } else if let Some(verdict) = verdict_of_mark(mark, tiles) {
            guesses.push(guess_of_tiles(mark, tiles.all, verdict, false));
        }
    }
    guesses
}
