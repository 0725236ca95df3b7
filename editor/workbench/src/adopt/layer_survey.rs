//! What one map shows about its layers and their tiles.

use super::object_survey::reading_of;
use super::survey::Survey;
use crate::bake::rounded;
use crate::collision::Silhouette;
use crate::table::{self, Owner, ROLE};
use crate::vocabulary::{Purpose, Thing, purpose_in};
use crate::{Baked, LayerCollision, Placed, Sheet, Subject};
use std::ops::AddAssign;
use talus_document::{Layer, LayerKind, ObjectShape, Property};
use talus_sim::{Grid, Point, Rect};

/// So many cells of a layer are searched for floors.
const MOST_CELLS: usize = 1 << 20;
/// So many of its floors are compared with the other layers.
const MOST_SAMPLES: usize = 256;
/// A marker stands on a floor that is at most this many cells below it.
const STANDING_CELLS: i32 = 2;

/// Cells or objects, counted by what their tiles are like.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TileCounts {
    pub(super) all: u64,
    /// With a collision shape.
    pub(super) shaped: u64,
    /// Of those, the ones that are drawn as level ledges and shaped as slopes.
    pub(super) misshapen: u64,
    /// With no shape, and a mark which says that it is ground.
    pub(super) marked: u64,
    /// These three count the tiles that have no shape, and are not blocks.
    pub(super) blank: u64,
    pub(super) ledges: u64,
    pub(super) partial: u64,
}

impl TileCounts {
    fn of(sheet: &Sheet, id: u32, count: u64) -> Self {
        let mut counts = Self { all: count, ..Self::default() };
        if let Some(shape) = sheet.own_shape(id) {
            let tops = &shape.heightmaps.sides[0];
            let unevenness = tops.iter().max().zip(tops.iter().min()).map_or(0, |(highest, lowest)| highest - lowest);
            let is_sloped = 2 * unevenness > shape.heightmaps.size().height && !tops.contains(&0);
            counts.shaped = count;
            counts.misshapen = if is_sloped && sheet.silhouette(id) == Silhouette::Ledge { count } else { 0 };
            return counts;
        }
        match sheet.silhouette(id) {
            Silhouette::Blank => counts.blank = count,
            Silhouette::Ledge => counts.ledges = count,
            Silhouette::Partial => counts.partial = count,
            Silhouette::Block => {}
        }
        counts
    }
}

impl AddAssign for TileCounts {
    fn add_assign(&mut self, other: Self) {
        self.all += other.all;
        self.shaped += other.shaped;
        self.misshapen += other.misshapen;
        self.marked += other.marked;
        self.blank += other.blank;
        self.ledges += other.ledges;
        self.partial += other.partial;
    }
}

/// Of all the layers of one name.
#[derive(Default)]
pub(super) struct LayerFacts {
    pub(super) name: String,
    pub(super) purpose: Option<Purpose>,
    pub(super) has_cells: bool,
    /// In any map.
    pub(super) is_visible: bool,
    /// Its cells, or its tile objects that are nothing in particular.
    pub(super) tiles: TileCounts,
    /// Its rectangles, polygons and lines that are nothing in particular.
    pub(super) shapes: u64,
    /// Those of them that have no name and no class.
    pub(super) nameless_shapes: u64,
    /// Its cells with nothing above them, and its objects that are no higher than a cell.
    pub(super) thin: u64,
    /// Of the floors that were tried, and of those the ones that a layer for collision lies over.
    pub(super) sampled_floors: u64,
    pub(super) covered_floors: u64,
    /// The cells of the maps that have it.
    pub(super) room: u64,
    /// The mark of the tile that fills the most cells of one map, with their count.
    pub(super) commonest: Option<(u64, String)>,
}

impl LayerFacts {
    /// Whether it leaves next to no cell empty, so that one of its tiles must be the air, or else all of it a backdrop.
    pub(super) fn is_filled(&self) -> bool {
        self.has_cells && 10 * self.tiles.all >= 9 * self.room
    }
}

pub(super) struct LayerInMap {
    pub(super) subject: Subject,
    /// How much it looks like this map's ground.
    pub(super) score: u64,
}

/// What a tile's mark says that the tile is for.
pub(super) fn purpose_of_mark(mark: &str) -> Option<Purpose> {
    if mark.contains('#') {
        return None;
    }
    if let Some((name, value)) = mark.split_once('=') {
        if value.eq_ignore_ascii_case("false") {
            return (purpose_in(name) == Some(Purpose::Collision)).then_some(Purpose::Scenery);
        }
        let says_what_it_is =
            ["type", "kind", "class", "material", "tag"].iter().any(|word| name.to_lowercase().ends_with(word));
        return purpose_in(value).filter(|_| says_what_it_is || purpose_in(name) == Some(Purpose::Collision));
    }
    // An image called `wall.png` may as well be the wall behind the player.
    let is_image = crate::FileKind::of(mark.as_ref()).is_some();
    purpose_in(mark)
        .filter(|purpose| !is_image || matches!(purpose, Purpose::Hazard | Purpose::Ladder | Purpose::Pickup))
}

fn is_ground(purpose: Purpose) -> bool {
    matches!(purpose, Purpose::Collision | Purpose::Ground | Purpose::Slope | Purpose::OneWay | Purpose::Platform)
}

fn purpose_of_layer(layer: &Layer) -> Option<Purpose> {
    let denies_collision = |property: Property| {
        property.value().trim().eq_ignore_ascii_case("false") && purpose_in(property.name()) == Some(Purpose::Collision)
    };
    let flags = layer.node.properties().filter(|property| property.is_true()).map(|property| property.name());
    let groups = layer.groups.iter().rev().filter_map(|group| group.get("name"));
    let purpose = flags.chain([layer.name(), layer.node.class()]).chain(groups).find_map(purpose_in);
    let is_passable = matches!(purpose, Some(Purpose::Hazard | Purpose::Ladder | Purpose::Pickup));
    if !is_passable && layer.node.properties().any(denies_collision) { Some(Purpose::Scenery) } else { purpose }
}

/// The top middles of the cells that have nothing above them.
fn floors_of(baked: &Baked, layer: &Layer, cells: &Grid) -> Vec<Point> {
    let cell = baked.map.cell;
    let shift = rounded(layer.look.offset) + Point::new(cell.width / 2, 0);
    let places = cells.iter().take(MOST_CELLS).map(|(place, _)| place);
    let floors =
        places.filter(|place| cells.get(place.moved(0, -1)).is_empty() && (baked.map.is_infinite || place.y > 0));
    floors.map(|place| cell.corner_of(place) + shift).collect()
}

fn has_tile_at(baked: &Baked, layer: &Layer, pixel: Point) -> bool {
    let cell = baked.map.cell.cell_at(pixel - rounded(layer.look.offset));
    layer.grid().is_some_and(|cells| !cells.get(cell).is_empty())
}

/// Whether a layer for collision has a tile or a shape in the cell below `floor`.
fn is_covered(baked: &Baked, covers: &[&Layer], floor: Point) -> bool {
    let cell = baked.map.cell;
    let column = Rect::new(floor.x, floor.y - 1, 1, cell.height);
    let lies_over = |placed: &std::sync::Arc<Placed>| placed.area().grown(1).overlaps(column);
    covers
        .iter()
        .any(|layer| has_tile_at(baked, layer, column.centre()) || baked.objects_in(layer.id()).iter().any(lies_over))
}

impl Survey {
    /// The map is the last of `self.maps`.
    pub(super) fn add_layers(&mut self, baked: &Baked) {
        let is_cover = |layer: &&Layer| purpose_of_layer(layer) == Some(Purpose::Collision);
        let covers: Vec<_> = baked.map.layers.iter().filter(is_cover).collect();
        let stands = |(layer, placed): &(&Layer, &std::sync::Arc<Placed>)| {
            let thing = reading_of(baked.schema(), placed, layer.name()).and_then(|reading| reading.thing);
            matches!(thing, Some(Thing::Start { .. } | Thing::Enemy { flies: false } | Thing::Exit))
        };
        let feet: Vec<_> = baked.objects().filter(stands).take(MOST_SAMPLES).map(|(_, placed)| placed.feet()).collect();

        let mut layers = Vec::new();
        let mut has_ground = baked.objects().any(|(_, placed)| placed.class() == crate::properties::SOLID);
        for layer in baked.map.layers.iter().filter(|layer| !layer.look.has_parallax()) {
            let rules = baked.rules_of(layer.id());
            let rule = baked.schema().key_of_layer(layer.name());
            let tiles = baked.uses_in(layer.id());
            let has_role = |(tile, _): &(u32, u64)| {
                baked
                    .tiles
                    .find(*tile)
                    .and_then(|(sheet, id)| sheet.scope_of(id).get(ROLE.name))
                    .is_some_and(|role| !role.is_from_rule)
            };
            if rule.is_none() && !tiles.is_empty() && tiles.iter().all(has_role) && !rules.is_decided {
                continue;
            }
            if rule.is_none() && (rules.is_decided || rules.role.is_some()) {
                has_ground |= rules.collision != LayerCollision::None && rules.role.is_none();
                continue;
            }
            let mut facts = LayerFacts { is_visible: layer.look.visible, ..LayerFacts::default() };
            let score = match &layer.kind {
                LayerKind::Tiles(cells) => {
                    self.count_tiles(baked, layer, &mut facts);
                    score_cells(baked, layer, cells, &covers, &feet, &mut facts)
                }
                LayerKind::Objects { .. } => count_objects(baked, layer, &mut facts),
                LayerKind::Image { .. } | LayerKind::Group => continue,
            };
            if facts.tiles.all + facts.shapes > 0 {
                let subject = Subject::Layer(layer.name().into()).folded();
                let name = rule.unwrap_or(layer.name()).into();
                let first = || LayerFacts { name, purpose: purpose_of_layer(layer), ..LayerFacts::default() };
                self.layers.entry(subject.clone()).or_insert_with(first).add(facts);
                layers.push(LayerInMap { subject, score });
            }
        }
        if let Some(map) = self.maps.last_mut() {
            map.layers = layers;
            map.has_ground = has_ground;
        }
    }

    fn count_tiles(&mut self, baked: &Baked, layer: &Layer, facts: &mut LayerFacts) {
        let schema = baked.schema();
        let bounds = baked.map.cell.cells_under(baked.level.bounds);
        facts.has_cells = true;
        facts.room = bounds.area() as u64;
        for (tile, count) in baked.uses_in(layer.id()) {
            // A tile whose tileset is missing may still be the ground.
            let Some((sheet, id)) = baked.tiles.find(tile) else {
                facts.tiles.all += count;
                continue;
            };
            let mut counts = TileCounts::of(sheet, id, count);
            let marks = schema.marks_of_tile(&sheet.tileset, id);
            let mut is_marked = sheet.is_marked(id, baked.solid_property());
            for mark in &marks {
                let purpose = purpose_of_mark(mark);
                let rule = schema.key_of_mark(mark);
                // A tile that has our own properties has said what it is.
                let is_ours = mark.split_once('=').is_some_and(|(name, value)| {
                    table::named(name).is_some_and(|ours| {
                        ours.owners.contains(&Owner::Tile) && schema.completed(ours).choice_named(value).is_some()
                    })
                });
                if rule.is_some() || (purpose.is_some() && !is_ours) {
                    let first = || (rule.unwrap_or(mark).into(), TileCounts::default());
                    self.marks.entry(Subject::Tiles(mark.clone()).folded()).or_insert_with(first).1 += counts;
                    is_marked |= purpose.is_some_and(is_ground);
                }
            }
            if is_marked {
                counts.marked = count - counts.shaped;
            }
            facts.tiles += counts;
            if facts.commonest.as_ref().is_none_or(|(most, _)| count > *most) {
                facts.commonest = Some((count, marks[0].clone()));
            }
        }
    }
}

impl LayerFacts {
    fn add(&mut self, other: Self) {
        self.has_cells |= other.has_cells;
        self.is_visible |= other.is_visible;
        self.tiles += other.tiles;
        self.shapes += other.shapes;
        self.nameless_shapes += other.nameless_shapes;
        self.thin += other.thin;
        self.sampled_floors += other.sampled_floors;
        self.covered_floors += other.covered_floors;
        self.room += other.room;
        self.commonest = self.commonest.take().max(other.commonest);
    }
}

/// Ground has many floors, is made of blocks, and has the map's characters standing on it.
fn score_cells(
    baked: &Baked,
    layer: &Layer,
    cells: &Grid,
    covers: &[&Layer],
    feet: &[Point],
    facts: &mut LayerFacts,
) -> u64 {
    let floors = floors_of(baked, layer, cells);
    facts.thin = floors.len() as u64;
    if purpose_of_layer(layer) != Some(Purpose::Collision) {
        for floor in floors.iter().step_by(floors.len().div_ceil(MOST_SAMPLES).max(1)) {
            facts.sampled_floors += 1;
            facts.covered_floors += u64::from(is_covered(baked, covers, *floor));
        }
    }
    let height = baked.map.cell.height;
    let stands_on_it = |feet: &&Point| {
        let has_tile = |down: i32| has_tile_at(baked, layer, **feet + Point::new(0, down * height + height / 2));
        !has_tile(-1) && (0..STANDING_CELLS).any(has_tile)
    };
    let standing = feet.iter().filter(stands_on_it).count() as u64;
    let TileCounts { all, blank, partial, .. } = facts.tiles;
    let percent_of_blocks = 100 * (all - blank - partial) / all.max(1);
    let score = (facts.thin + 1) * (percent_of_blocks + 5) * (1 + 2 * standing.min(4));
    if layer.look.visible { score } else { score / 2 }
}

/// Returns the layer's score, which is below that of any tile layer with a few floors.
fn count_objects(baked: &Baked, layer: &Layer, facts: &mut LayerFacts) -> u64 {
    for placed in baked.objects_in(layer.id()) {
        let Some(reading) = reading_of(baked.schema(), placed, layer.name()) else { continue };
        let is_about_the_layer = matches!(reading.subject, Subject::ObjectsIn(_));
        if reading.thing.is_some() && !is_about_the_layer {
            continue;
        }
        let area = placed.area();
        if let Some((sheet, id)) = &placed.tile {
            facts.tiles += TileCounts::of(sheet, *id, 1);
        } else if area.size() != talus_sim::Size::default() && !matches!(placed.object.shape, ObjectShape::Text(_)) {
            facts.shapes += 1;
            facts.nameless_shapes += u64::from(placed.object.name().is_empty() && placed.written_class().is_empty());
        } else {
            continue;
        }
        facts.thin += u64::from(area.height <= baked.map.cell.height);
    }
    facts.nameless_shapes + facts.tiles.all / 4
}
