//! The map screen: the rooms that have been visited, laid out as in their world.

use super::hud::{fitted, icon};
use crate::art::{ART, colors_of};
use crate::ground::Ground;
use crate::hero::Hero;
use crate::parts::Parts;
use crate::words;
use crate::world::World;
use talus_sim::{Color, Content, Level, Plane, Point, Rect, Size, Solids, TextScreen};

const AIR: Color = Color::rgb(0x27356b);
const GROUND: Color = Color::rgb(0x6f8fc4);
const FRAME: Color = Color::rgb(0xd9e4f5);
/// The side of a dot of ground.
const DOT: i32 = 2;
const OVERVIEW_HEIGHT: i32 = 72;

/// A part of the world in a part of the screen.
struct Chart {
    area: Rect,
    /// The world's pixel in the middle of `area`.
    centre: Point,
    /// World pixels in one of the screen's.
    zoom: i32,
}

impl Chart {
    fn of_all(area: Rect, known: Rect, least_zoom: i32) -> Self {
        let fitting = (known.width / area.width).max(known.height / area.height) + 1;
        Self { area, centre: known.centre(), zoom: fitting.max(least_zoom) }
    }

    /// As near to `focus` as keeps `area` filled with what is known.
    fn around(area: Rect, known: Rect, focus: Point, zoom: i32) -> Self {
        let axis = |focus: i32, middle: i32, length: i32, shown: i32| {
            let slack = (length - shown * zoom).max(0) / 2;
            focus.clamp(middle - slack, middle + slack)
        };
        let middle = known.centre();
        let centre = Point::new(
            axis(focus.x, middle.x, known.width, area.width),
            axis(focus.y, middle.y, known.height, area.height),
        );
        Self { area, centre, zoom }
    }

    fn place(&self, level: &Level, at: Point) -> Point {
        let from = level.corner + at - self.centre;
        self.area.centre() + Point::new(from.x.div_euclid(self.zoom), from.y.div_euclid(self.zoom))
    }

    fn room(&self, screen: &mut TextScreen, level: &Level, ground: &Ground) {
        let bounds = level.bounds;
        let terrain = ground.terrain(Plane::A, &[]);
        let corner = self.place(level, bounds.corner());
        let end = self.place(level, Point::new(bounds.right(), bounds.bottom()));
        let shown = Rect::new(corner.x, corner.y, end.x - corner.x, end.y - corner.y).intersection(self.area);
        if shown.is_empty() {
            return;
        }
        screen.shade(shown, AIR);
        for y in (shown.y..shown.bottom()).step_by(DOT as usize) {
            let pixel = |x: i32| bounds.corner() + (Point::new(x + DOT / 2, y + DOT / 2) - corner) * self.zoom;
            let dots: Vec<_> = (shown.x..shown.right())
                .step_by(DOT as usize)
                .filter(|x| terrain.is_solid(pixel(*x), Solids::Both))
                .collect();
            for run in dots.chunk_by(|a, b| a + DOT == *b) {
                screen.shade(Rect::new(run[0], y, run.len() as i32 * DOT, DOT).intersection(shown), GROUND);
            }
        }
        screen.outline(shown, FRAME.with_alpha(110));
    }

    /// Returns where it is, if it shows.
    fn mark(&self, screen: &mut TextScreen, level: &Level, at: Point, color: Color) -> Option<Point> {
        let place = Some(self.place(level, at)).filter(|place| self.area.contains(*place))?;
        let area = Rect::around(place, Size::new(3, 4));
        screen.shade(area.grown(1), TextScreen::INK);
        screen.shade(area, color);
        Some(place)
    }

    fn draw(&self, screen: &mut TextScreen, visited: &[&Level], world: &World, content: &Content, has_faces: bool) {
        let ledger = &world.ledger;
        for level in visited {
            let cleared = ledger.progress.maps.get(&level.name).into_iter().flat_map(|map| map.cells.iter().copied());
            self.room(screen, level, &Ground::new(level, std::iter::empty(), cleared));
        }
        for level in visited {
            for marks in Parts::chart(level, ledger) {
                for place in marks.places {
                    self.mark(screen, level, place, marks.color);
                }
            }
        }
        for hero in world
            .present()
            .rev()
            .filter(|hero| visited.iter().any(|level| level.course == content.levels[hero.level].course))
        {
            let place = self.mark(screen, &content.levels[hero.level], hero.body.position, colors_of(hero.id)[0]);
            if let Some(place) = place.filter(|_| has_faces && content.media.character.is_none()) {
                let beside = Point::new(fitted(screen, i32::from(hero.id % 2) * 10 - 13), fitted(screen, -19));
                icon(screen, ART.hud.of_player(hero.id, hero.is_down().into(), 0), place + beside);
            }
        }
    }
}

/// A world too large to read at once shows the part around `viewer`, over a small picture of the whole.
pub(super) fn draw(screen: &mut TextScreen, world: &World, content: &Content, viewer: &Hero) {
    let size = screen.size();
    let own = &content.levels[viewer.level];
    screen.veil(235);
    let top = screen.centred(screen.say(words::MAP), fitted(screen, 12), screen.large(), TextScreen::GOLD)
        + fitted(screen, 8);
    let legend_top = size.height - screen.line_height(1) - fitted(screen, 12);
    let overview_height = fitted(screen, OVERVIEW_HEIGHT);
    let visited: Vec<_> = content
        .levels
        .iter()
        .filter(|level| level.course == own.course && world.ledger.progress.maps.contains_key(&level.name))
        .collect();
    let known = visited
        .iter()
        .map(|level| level.bounds.moved(level.corner.x, level.corner.y))
        .fold(Rect::default(), Rect::union);
    let area =
        Rect::new(16, top, (size.width - 32).max(1), (legend_top - top - fitted(screen, 16)).max(overview_height + 16));
    let readable = (own.cell.height / 2).max(1);
    match Chart::of_all(area, known, readable.div_euclid(4).max(1)) {
        whole if whole.zoom <= readable => whole.draw(screen, &visited, world, content, true),
        _ => {
            let upper = Rect { height: area.height - overview_height - 8, ..area };
            let lower = Rect { y: area.bottom() - overview_height, height: overview_height, ..area };
            Chart::around(upper, known, own.corner + viewer.body.position, readable)
                .draw(screen, &visited, world, content, true);
            Chart::of_all(lower, known, readable).draw(screen, &visited, world, content, false);
        }
    }
    let legend: Vec<_> = Parts::chart(own, &world.ledger).map(|marks| (screen.say(marks.label), marks.color)).collect();
    for (column, (name, color)) in (0..).zip(legend.iter().copied()) {
        let shift = 90 * column - 45 * (legend.len() as i32 - 1);
        let corner = Point::new((size.width - screen.width_of(name, 1)) / 2 + shift, legend_top);
        screen.shade(Rect::at(corner + Point::new(-7, 2), Size::new(3, 4)), color);
        screen.write(name, corner, 1, Color::WHITE);
    }
}
