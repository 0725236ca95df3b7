//! Finding which of many rectangles touch another, without going through them all.

use crate::Rect;
use smallvec::SmallVec;

/// So many rectangles are quicker to try one by one than to divide.
const LEAF: usize = 8;

/// A tree of boxes, each around two smaller ones or a few rectangles.
#[derive(Clone, Debug, Default)]
pub struct AreaIndex {
    /// Each rectangle with its index. Every box of the tree holds a stretch of these: the whole, its halves, and so on.
    areas: Vec<(Rect, u32)>,
    /// The whole comes first, and the halves of box `n` are `2n + 1` and `2n + 2`.
    boxes: Vec<Rect>,
}

impl AreaIndex {
    pub fn new(areas: impl IntoIterator<Item = Rect>) -> Self {
        let mut areas: Vec<_> = areas.into_iter().zip(0..).collect();
        let mut boxes = Vec::new();
        if areas.len() > LEAF {
            divide(&mut areas, 0, &mut boxes);
        }
        Self { areas, boxes }
    }

    /// The indexes of the rectangles that overlap `area`, in rising order.
    pub fn overlapping(&self, area: Rect) -> SmallVec<[u32; 32]> {
        let mut found = SmallVec::new();
        self.search(&self.areas, 0, area, &mut found);
        if found.len() > 1 {
            found.sort_unstable();
        }
        found
    }

    fn search(&self, areas: &[(Rect, u32)], node: usize, wanted: Rect, found: &mut SmallVec<[u32; 32]>) {
        if areas.len() <= LEAF {
            for (area, index) in areas {
                if area.overlaps(wanted) {
                    found.push(*index);
                }
            }
        } else if self.boxes[node].overlaps(wanted) {
            let (first, second) = areas.split_at(areas.len() / 2);
            self.search(first, 2 * node + 1, wanted, found);
            self.search(second, 2 * node + 2, wanted, found);
        }
    }
}

fn divide(areas: &mut [(Rect, u32)], node: usize, boxes: &mut Vec<Rect>) {
    if areas.len() <= LEAF {
        return;
    }
    let around = areas.iter().fold(Rect::default(), |around, (area, _)| around.union(*area));
    boxes.resize(boxes.len().max(node + 1), Rect::default());
    boxes[node] = around;
    let middle = areas.len() / 2;
    areas.select_nth_unstable_by_key(middle, |(area, _)| {
        if around.width >= around.height { area.centre().x } else { area.centre().y }
    });
    let (first, second) = areas.split_at_mut(middle);
    divide(first, 2 * node + 1, boxes);
    divide(second, 2 * node + 2, boxes);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_what_trying_every_rectangle_finds() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut any = || Rect::new(random.i32(-500..500), random.i32(-200..200), random.i32(0..90), random.i32(0..90));
        for count in [0, 1, 8, 9, 17, 500] {
            let areas: Vec<_> = (0..count).map(|_| any()).collect();
            let index = AreaIndex::new(areas.iter().copied());
            for wanted in (0..100).map(|_| any()) {
                let expected: Vec<_> =
                    (0..).zip(&areas).filter(|(_, area)| area.overlaps(wanted)).map(|(index, _)| index).collect();
                assert_eq!(index.overlapping(wanted)[..], expected);
            }
        }
    }
}
