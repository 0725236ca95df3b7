//! A coarse map of the whole game, for guessing how far one place is from another.
//!
//! The guess is that of something that flies, and dislikes rising far above the ground. It only says where to try first.

use crate::Place;
use crate::sights::{Kind, Sight};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use talus_sim::{Catalogue, CellPos, CellRect, Content, Direction, Level, Link, Plane, Point, Rect, Size, Solids};

/// A larger game is charted in larger squares.
const MOST_SQUARES: i64 = 1 << 20;
/// What passing through a wall counts as, so that every square has a distance.
const WALL: u32 = 150;
/// In heights of a hero.
const JUMP: i32 = 3;

#[derive(Clone, Copy, Default)]
struct Square {
    is_solid: bool,
    /// Whether it is further above the ground than a jump.
    is_high: bool,
    /// Whether something there is used by pressing Up.
    is_usable: bool,
    /// Whether a hero who waits there may help the other.
    is_a_post: bool,
}

struct Sheet {
    square: Size,
    squares: CellRect,
    first: usize,
    course: usize,
    corner: Point,
}

/// The squares of something that lets heroes by only with an item, which may be none.
struct Lock {
    item: String,
    squares: Vec<usize>,
    /// Where it leads, if it is a door and not a barrier.
    leads_to: Option<usize>,
}

pub(crate) struct Chart {
    /// One for each level.
    sheets: Vec<Sheet>,
    squares: Vec<Square>,
    locks: Vec<Lock>,
}

/// From each square to the nearest of some places.
pub(crate) struct Distances(Vec<u16>);

impl Distances {
    #[inline]
    pub(crate) fn at(&self, square: usize) -> u16 {
        self.0[square]
    }
}

fn is_solid(level: &Level, catalogue: &Catalogue, area: Rect) -> bool {
    let breaks = |at: Point| {
        let mut roles = level
            .roles
            .iter()
            .filter_map(|layer| catalogue.role(layer.role_at(level.cell.cell_at(at - layer.offset))?));
        roles.any(|role| role.is_removable)
    };
    let probes = [1, 3].map(|quarters| Point::new(area.centre().x, area.y + area.height * quarters / 4));
    probes.into_iter().all(|at| {
        [Plane::A, Plane::B].into_iter().all(|plane| level.terrain(plane, &[]).is_solid(at, Solids::Hard))
            && !breaks(at)
    })
}

impl Chart {
    pub(crate) fn new(content: &Content, catalogue: &Catalogue, sights: &[Sight]) -> Self {
        let cells: i64 = content.levels.iter().map(|level| level.cell.cells_under(level.bounds).area()).sum();
        let coarseness = (cells / MOST_SQUARES).isqrt() as i32 + 1;
        let jump = JUMP * content.settings.scaled_movement().body_size().height;
        let mut chart = Self { sheets: Vec::new(), squares: Vec::new(), locks: Vec::new() };
        for level in &content.levels {
            let square = Size::new(level.cell.width * coarseness, level.cell.height * coarseness);
            let sheet = Sheet {
                square,
                squares: square.cells_under(level.bounds),
                first: chart.squares.len(),
                course: level.course,
                corner: level.corner,
            };
            for place in sheet.squares.positions() {
                let area = Rect::at(square.corner_of(place), square);
                let is_solid = is_solid(level, catalogue, area);
                let has_a_floor =
                    || level.terrain(Plane::A, &[]).cast(area.centre(), Direction::Down, jump, Solids::Both).is_some();
                chart.squares.push(Square { is_solid, is_high: !is_solid && !has_a_floor(), ..Square::default() });
            }
            chart.sheets.push(sheet);
        }
        chart.add_things(content, catalogue);
        for sender in sights.iter().filter(|sight| matches!(sight.kind, Kind::Sender(_))) {
            for square in chart.squares_in(sender.level, sender.area.grown(jump / JUMP)) {
                chart.squares[square].is_a_post = true;
            }
        }
        chart
    }

    fn add_things(&mut self, content: &Content, catalogue: &Catalogue) {
        let mut pairs = BTreeMap::<&str, Vec<(usize, u32, usize)>>::new();
        for (index, level) in content.levels.iter().enumerate() {
            for (name, door) in catalogue.links(level, Link::Pair) {
                pairs.entry(name).or_default().push((
                    index,
                    door.id,
                    self.square_at(Place { level: index, at: door.area.centre() }),
                ));
            }
        }
        for (index, level) in content.levels.iter().enumerate() {
            let mut usable = Vec::from_iter(
                [Link::Pair, Link::Dialogue]
                    .into_iter()
                    .flat_map(|link| catalogue.links(level, link))
                    .map(|(_, entity)| entity.area),
            );
            usable.extend(
                level
                    .entities
                    .iter()
                    .filter(|entity| entity.properties.contains_key(talus_sim::Class::SCRIPT))
                    .map(|entity| entity.area),
            );
            for square in Vec::from_iter(usable.into_iter().flat_map(|area| self.squares_in(index, area))) {
                self.squares[square].is_usable = true;
            }
            let needs =
                BTreeMap::from_iter(catalogue.links(level, Link::NeedsItem).map(|(item, entity)| (entity.id, item)));
            let doors = BTreeMap::from_iter(catalogue.links(level, Link::Pair).map(|(name, door)| (door.id, name)));
            for entity in level.entities.iter() {
                let item = needs.get(&entity.id).copied().unwrap_or("");
                let pair = doors
                    .get(&entity.id)
                    .and_then(|name| pairs[name].iter().find(|(own, id, _)| (*own, *id) != (index, entity.id)));
                if pair.is_some() || (!item.is_empty() && !doors.contains_key(&entity.id)) {
                    self.locks.push(Lock {
                        item: item.into(),
                        squares: self.squares_in(index, entity.area),
                        leads_to: pair.map(|(.., square)| *square),
                    });
                }
            }
        }
    }

    fn squares_in(&self, level: usize, area: Rect) -> Vec<usize> {
        let sheet = &self.sheets[level];
        sheet
            .square
            .cells_under(area)
            .intersection(sheet.squares)
            .positions()
            .map(|place| sheet.index_of(place))
            .collect()
    }

    /// A place outside its level counts as the nearest inside.
    #[inline]
    pub(crate) fn square_at(&self, place: Place) -> usize {
        let sheet = &self.sheets[place.level];
        let own = sheet.square.cell_at(place.at);
        let all = sheet.squares;
        sheet.index_of(CellPos::new(own.x.min(all.right() - 1).max(all.x), own.y.min(all.bottom() - 1).max(all.y)))
    }

    pub(crate) fn is_usable(&self, square: usize) -> bool {
        self.squares[square].is_usable
    }

    pub(crate) fn is_a_post(&self, square: usize) -> bool {
        self.squares[square].is_a_post
    }

    /// The square beside one, which may be in another level.
    fn beside(&self, square: usize, way: Direction) -> Option<usize> {
        let sheet = &self.sheets[self.sheets.partition_point(|sheet| sheet.first <= square) - 1];
        let within = (square - sheet.first) as i32;
        let place = sheet
            .squares
            .corner()
            .moved(within % sheet.squares.width + way.step().x, within / sheet.squares.width + way.step().y);
        if sheet.squares.contains(place) {
            return Some(sheet.index_of(place));
        }
        let in_world = sheet.corner + Rect::at(sheet.square.corner_of(place), sheet.square).centre();
        self.sheets.iter().filter(|other| other.course == sheet.course).find_map(|other| {
            let place = other.square.cell_at(in_world - other.corner);
            other.squares.contains(place).then(|| other.index_of(place))
        })
    }

    /// The items that open something.
    pub(crate) fn keys_among(&self, items: &BTreeSet<String>) -> BTreeSet<String> {
        items.iter().filter(|item| self.locks.iter().any(|lock| lock.item == **item)).cloned().collect()
    }

    pub(crate) fn distances_to<'a>(
        &self,
        sights: impl Iterator<Item = &'a Sight>,
        keys: &BTreeSet<String>,
    ) -> Distances {
        let mut squares = self.squares.clone();
        let mut doors = BTreeMap::<usize, Vec<usize>>::new();
        for lock in &self.locks {
            match (lock.leads_to, lock.item.is_empty() || keys.contains(&lock.item)) {
                (Some(other), true) => doors.entry(other).or_default().extend(&lock.squares),
                (None, false) => lock.squares.iter().for_each(|square| squares[*square].is_solid = true),
                _ => {}
            }
        }
        let mut distances = vec![u16::MAX; squares.len()];
        let mut queue = BinaryHeap::new();
        for square in sights.flat_map(|sight| self.squares_in(sight.level, sight.area)) {
            distances[square] = 0;
            queue.push(Reverse((0, square)));
        }
        // It goes backward: each step is from `before` to `square`.
        while let Some(Reverse((distance, square))) = queue.pop() {
            if distance > distances[square] {
                continue;
            }
            let steps = Direction::ALL.into_iter().filter_map(|way| Some((self.beside(square, way)?, way)));
            for (before, way) in
                steps.chain(doors.get(&square).into_iter().flatten().map(|door| (*door, Direction::Left)))
            {
                let cost = match (squares[square], way) {
                    (Square { is_solid: true, .. }, _) => WALL,
                    (Square { is_high: true, .. }, Direction::Down) => 6,
                    (Square { is_high: true, .. }, Direction::Left | Direction::Right) => 2,
                    _ => 1,
                };
                let further = (u32::from(distance) + cost).min(u32::from(u16::MAX - 1)) as u16;
                if further < distances[before] {
                    distances[before] = further;
                    queue.push(Reverse((further, before)));
                }
            }
        }
        Distances(distances)
    }

    /// -1 or 1 if the way from a square sets out to the left or the right, and otherwise 0.
    pub(crate) fn heading(&self, distances: &Distances, mut square: usize) -> i32 {
        for _ in 0..6 {
            let steps = Direction::ALL.into_iter().filter_map(|way| Some((self.beside(square, way)?, way)));
            let best =
                steps.filter(|(next, _)| !self.squares[*next].is_solid).min_by_key(|(next, _)| distances.at(*next));
            match best.filter(|(next, _)| distances.at(*next) < distances.at(square)) {
                Some((next, way)) if way.is_vertical() => square = next,
                Some((_, way)) => return way.step().x,
                None => break,
            }
        }
        0
    }
}

impl Sheet {
    #[inline]
    fn index_of(&self, place: CellPos) -> usize {
        self.first + ((place.y - self.squares.y) * self.squares.width + place.x - self.squares.x) as usize
    }
}
