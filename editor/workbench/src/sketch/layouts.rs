//! The ways in which tilesets lay out the edges and corners of one kind of ground.

use crate::Sheet;
use crate::collision::Silhouette;
use std::collections::BTreeMap;
use talus_sim::{CellPos, CellRect, Flip, Gid, Point, Rect, Size};

/// Which of a block's eight neighbours are ground. The bits go in reading order through three rows of three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Joins(u16);

pub(super) fn neighbours() -> impl Iterator<Item = CellPos> {
    CellRect::new(-1, -1, 3, 3).positions().filter(|way| *way != CellPos::default())
}

impl Joins {
    pub(super) const ALL: Self = Self(0x1ff);

    fn bit(way: CellPos) -> u16 {
        1 << ((way.y + 1) * 3 + way.x + 1)
    }

    /// A corner counts only between two sides that join, which leaves 47 cases.
    pub(super) fn of(is_ground: impl Fn(CellPos) -> bool) -> Self {
        let joins = |way: &CellPos| {
            [*way, CellPos::new(way.x, 0), CellPos::new(0, way.y)]
                .iter()
                .all(|own| *own == CellPos::default() || is_ground(*own))
        };
        Self(neighbours().filter(joins).fold(Self::bit(CellPos::default()), |bits, way| bits | Self::bit(way)))
    }

    pub(super) fn cases() -> std::collections::BTreeSet<Self> {
        (0..=Self::ALL.0).map(|bits| Self::of(|way| Self(bits).has(way))).collect()
    }

    pub(super) fn has(self, way: CellPos) -> bool {
        self.0 & Self::bit(way) != 0
    }

    pub(super) fn flipped(self, flip: Flip) -> Self {
        let mirror = |at: i32, is_mirrored| if is_mirrored { -at } else { at };
        Self::of(|way| self.has(CellPos::new(mirror(way.x, flip.horizontal), mirror(way.y, flip.vertical))))
    }

    /// How wrong a tile that is drawn for `drawn` looks in this case. A wrong top shows most, and a corner least.
    pub(super) fn distance(self, drawn: Self) -> u32 {
        let cost = |way: CellPos| match (way.x, way.y) {
            (0, -1) => 60,
            (0, _) | (_, 0) if self.has(way) => 30,
            (0, _) | (_, 0) => 20,
            _ if self.has(way) => 3,
            _ => 2,
        };
        neighbours().filter(|way| self.has(*way) != drawn.has(*way)).map(cost).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One tile for every block.
    Single,
    Three,
    Four,
    Blob,
    AnyOrder,
}

/// The usual template of 47 tiles, in four rows of twelve. The gap in it is 0.
const BLOB: [[u16; 12]; 4] = [
    [144, 176, 184, 152, 187, 440, 248, 190, 432, 506, 504, 216],
    [146, 178, 186, 154, 434, 510, 507, 218, 438, 254, 0, 251],
    [18, 50, 58, 26, 182, 447, 255, 155, 446, 511, 443, 219],
    [16, 48, 56, 24, 250, 62, 59, 442, 54, 63, 191, 27],
];

impl Layout {
    pub const ALL: [(Self, &str); 5] = [
        (Self::Single, "One tile"),
        (Self::Three, "3x3: corners, sides and middle"),
        (Self::Four, "4x4: 3x3, a column and a row"),
        (Self::Blob, "47 tiles: Godot's 12x4 template"),
        (Self::AnyOrder, "47 tiles in any order, by their look"),
    ];

    pub fn suiting(block: CellRect) -> Self {
        match (block.width, block.height) {
            _ if block.area() >= 47 => Self::AnyOrder,
            (4, 4) => Self::Four,
            (3.., 3..) => Self::Three,
            _ => Self::Single,
        }
    }

    /// The case that the tile at this place of the block is drawn for.
    fn case_at(self, place: CellPos) -> Option<Joins> {
        // Along each axis: the first, the middle and the last of a stretch, and then a stretch of one.
        let goes_on = |at: i32, way: i32| way == 0 || (at < 3 && (0..3).contains(&(at + way)));
        let in_a_square = || Joins::of(|way| goes_on(place.x, way.x) && goes_on(place.y, way.y));
        match self {
            Self::Single => (place == CellPos::default()).then_some(Joins::ALL),
            Self::Three => (place.x < 3 && place.y < 3).then(in_a_square),
            Self::Four => (place.x < 4 && place.y < 4).then(in_a_square),
            Self::Blob => {
                BLOB.get(place.y as usize)?.get(place.x as usize).filter(|bits| **bits != 0).map(|bits| Joins(*bits))
            }
            Self::AnyOrder => None,
        }
    }

    /// The case of each picked tile that has one. Gids count from 1.
    pub(super) fn cases(self, sheet: &Sheet, picked: &[(CellPos, u32)]) -> Vec<(Joins, Gid)> {
        if self == Self::AnyOrder {
            let blocks = picked.iter().map(|(_, id)| *id).filter(|id| sheet.silhouette(*id) == Silhouette::Block);
            return cases_by_look(sheet, &Vec::from_iter(blocks));
        }
        let drawn = picked.iter().filter(|(_, id)| sheet.silhouette(*id) != Silhouette::Blank);
        drawn.filter_map(|(place, id)| Some((self.case_at(*place)?, Gid(id + 1)))).collect()
    }
}

/// The pixels at one side, one corner or the middle of a tile.
pub(super) fn patch(sheet: &Sheet, id: u32, way: CellPos) -> Vec<[u8; 4]> {
    let Some((image, source)) = sheet.picture(id) else { return Vec::new() };
    let size = Size::new((source.width / 4).max(1), (source.height / 4).max(1));
    let corner =
        Point::new((source.width - size.width) * (way.x + 1) / 2, (source.height - size.height) * (way.y + 1) / 2);
    Rect::at(source.corner() + corner, size).positions().map(|at| image.pixel(at)).collect()
}

/// A tile joins its neighbour wherever it looks like the plain fill, which is the tile whose rim is most like its middle.
fn cases_by_look(sheet: &Sheet, ids: &[u32]) -> Vec<(Joins, Gid)> {
    use crate::tools::mismatch;
    let rim_contrast = |id: u32| {
        neighbours().map(|way| mismatch(&patch(sheet, id, way), &patch(sheet, id, CellPos::default()))).sum::<f64>()
    };
    let Some(fill) = ids.iter().copied().min_by(|a, b| rim_contrast(*a).total_cmp(&rim_contrast(*b))) else {
        return Vec::new();
    };
    let unlikeness = |id: u32, way: CellPos| mismatch(&patch(sheet, id, way), &patch(sheet, fill, way));
    // At each place, the edges begin where the unlikeness takes its greatest leap.
    let limits = BTreeMap::from_iter(neighbours().map(|way| {
        let mut all = Vec::from_iter(ids.iter().map(|id| unlikeness(*id, way)));
        all.sort_by(f64::total_cmp);
        // The fill itself is always 0, however grainy the rest are.
        let leap = |pair: &&[f64]| (pair[1] + 0.01) / (pair[0] + 0.01);
        (way, all[all.len() / 8..].windows(2).max_by(|a, b| leap(a).total_cmp(&leap(b))).map_or(0.0, |pair| pair[0]))
    }));
    // Of several tiles for one case, the plainest is the one that is meant for it.
    let mut plainest = BTreeMap::<Joins, (f64, u32)>::new();
    for id in ids.iter().copied() {
        let case = Joins::of(|way| unlikeness(id, way) <= limits[&way]);
        let marks: f64 = neighbours().filter(|way| case.has(*way)).map(|way| unlikeness(id, way)).sum();
        if plainest.get(&case).is_none_or(|(least, _)| marks < *least) {
            plainest.insert(case, (marks, id));
        }
    }
    plainest.into_iter().map(|(case, (_, id))| (case, Gid(id + 1))).collect()
}
