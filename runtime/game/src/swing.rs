//! The way of a thing that travels: to and fro along a line or a path, or round a polygon. Its place is a function of the
//! time alone.

use talus_sim::{Angle, Entity, Point, Rect};

/// In quarter degrees.
const FULL_TURN: i64 = 1440;
/// Lengths along a way are in this share of a pixel.
const FINE: i64 = 16;

/// From one stop to the next, with the wait after it.
#[derive(Clone, Debug)]
struct Leg {
    starts_at: u32,
    ticks: u32,
    /// The lengths of the way at its ends.
    span: [i64; 2],
}

#[derive(Clone, Debug)]
struct Route {
    /// From the thing's own place, each with the length of the way so far. The last is the first again.
    points: Vec<(Point, i64)>,
    legs: Vec<Leg>,
    eases: bool,
}

#[derive(Clone, Debug)]
enum Way {
    /// Eased, without waits, to this far end.
    Straight(Point),
    Route(Box<Route>),
}

#[derive(Clone, Debug)]
pub(crate) struct Swing {
    way: Way,
    /// Ticks until it is back, with its waits.
    cycle: u32,
    /// The tick of the cycle at which it reaches its far end.
    pub(crate) far_end: u32,
    head_start: u32,
}

fn length_of(step: Point) -> i64 {
    ((i64::from(step.x) * FINE).pow(2) + (i64::from(step.y) * FINE).pow(2)).isqrt()
}

impl Route {
    /// `corners` are not all the same point.
    fn new(corners: &[Point], period: u32, wait: u32, eases: bool) -> Self {
        let is_closed = corners.first() == corners.last();
        let way_back = corners.iter().rev().skip(if is_closed { corners.len() } else { 1 });
        let mut points: Vec<(Point, i64)> = Vec::new();
        for corner in corners.iter().chain(way_back) {
            let length = points.last().map_or(0, |(last, length)| length + length_of(*corner - *last));
            points.push((*corner, length));
        }
        let whole = points[points.len() - 1].1;
        let tick_at = |length: i64| (i128::from(length) * i128::from(period) / i128::from(whole)) as u32;
        let mut stops = match (wait, is_closed) {
            (1.., _) => points.iter().map(|(_, length)| *length).collect(),
            (0, false) => vec![0, whole / 2, whole],
            (0, true) => vec![0, whole],
        };
        stops.dedup();
        let legs = (0_u32..).zip(stops.windows(2)).map(|(index, ends)| Leg {
            starts_at: tick_at(ends[0]).saturating_add(index.saturating_mul(wait)),
            ticks: tick_at(ends[1]) - tick_at(ends[0]),
            span: [ends[0], ends[1]],
        });
        // What goes round and round never stops.
        Self { legs: legs.collect(), points, eases: eases && (wait > 0 || !is_closed) }
    }

    fn offset_at(&self, tick: u32) -> Point {
        let leg = &self.legs[self.legs.partition_point(|leg| leg.starts_at <= tick) - 1];
        let [from, to] = leg.span;
        let done = i64::from(tick - leg.starts_at);
        let ticks = i64::from(leg.ticks);
        let share = if done >= ticks {
            1 << 16
        } else if self.eases {
            let phase = Angle::from_quarter_degrees((done * FULL_TURN / 2 / ticks) as i32);
            i64::from((1 << 15) - phase.cos(1 << 15))
        } else {
            (done << 16) / ticks
        };
        let length = from + (((to - from) * share) >> 16);
        let next = self.points.partition_point(|(_, own)| *own < length).clamp(1, self.points.len() - 1);
        let [(start, start_length), (end, end_length)] = [self.points[next - 1], self.points[next]];
        let part = |step: i32| (i64::from(step) * (length - start_length) / (end_length - start_length).max(1)) as i32;
        start + Point::new(part(end.x - start.x), part(end.y - start.y))
    }
}

impl Swing {
    /// Of an object whose class `travels` or `follows_a_path`.
    pub(crate) fn of(entity: &Entity) -> Self {
        let travel = Point::new(entity.integer("travel_x"), entity.integer("travel_y"));
        let period = entity.integer("period").max(2) as u32;
        let wait = entity.integer("wait_ticks").max(0) as u32;
        let eases = entity.flag("eases");
        let mut corners: Vec<_> = entity.points.iter().map(|point| *point - entity.area.centre()).collect();
        corners.dedup();
        if corners.len() < 2 {
            corners.clear();
            if travel != Point::ZERO && (wait > 0 || !eases) {
                corners = vec![Point::ZERO, travel];
            }
        }
        let mut swing = Self { way: Way::Straight(travel), cycle: period, far_end: period / 2, head_start: 0 };
        if !corners.is_empty() {
            let route = Route::new(&corners, period, wait, eases);
            let waits = |legs: usize| u32::try_from(legs).unwrap_or(u32::MAX).saturating_mul(wait);
            swing.cycle = period.saturating_add(waits(route.legs.len()));
            swing.far_end = swing.far_end.saturating_add(waits((route.legs.len() / 2).saturating_sub(1)));
            swing.way = Way::Route(Box::new(route));
        }
        swing.head_start = (u64::from(swing.cycle) * entity.integer("head_start").rem_euclid(100) as u64 / 100) as u32;
        swing
    }

    pub(crate) fn is_still(&self) -> bool {
        matches!(self.way, Way::Straight(Point::ZERO))
    }

    /// Where a thing whose own place is `area` is when the level's clock shows `tick`.
    pub(crate) fn area_at(&self, area: Rect, tick: u32) -> Rect {
        self.area_after(area, tick.wrapping_add(self.head_start))
    }

    /// A tick before that, and then.
    pub(crate) fn areas(&self, area: Rect, tick: u32) -> [Rect; 2] {
        [tick.saturating_sub(1), tick].map(|tick| self.area_at(area, tick))
    }

    /// Where it is so many ticks from the start of its way.
    pub(crate) fn area_after(&self, area: Rect, ticks: u32) -> Rect {
        let offset = match &self.way {
            Way::Straight(Point::ZERO) => return area,
            Way::Straight(travel) => {
                let turned = i64::from(ticks % self.cycle) * FULL_TURN / i64::from(self.cycle);
                let phase = Angle::from_quarter_degrees(turned as i32);
                let swing = |travel: i32| (travel - phase.cos(travel)) / 2;
                Point::new(swing(travel.x), swing(travel.y))
            }
            Way::Route(route) => route.offset_at(ticks % self.cycle),
        };
        area.moved(offset.x, offset.y)
    }

    /// All that it covers on its way.
    pub(crate) fn range(&self, area: Rect) -> Rect {
        let at = |offset: Point| area.grown(1).moved(offset.x, offset.y);
        match &self.way {
            Way::Straight(travel) => at(Point::ZERO).union(at(*travel)),
            Way::Route(route) => route.points.iter().fold(Rect::default(), |all, (point, _)| all.union(at(*point))),
        }
    }
}
