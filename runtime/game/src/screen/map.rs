//! The map screen: the rooms that have been visited, laid out as in their world.

use super::TextScreen;
use crate::art::{ART, colors_of};
use crate::parts::{checkpoint, door, item};
use crate::stage::cleared;
use crate::world::World;
use talus_sim::{Color, Content, Level, Plane, Point, Rect, Size, Solids};

const AIR: Color = Color::rgb(0x27356b);
const GROUND: Color = Color::rgb(0x6f8fc4);
const FRAME: Color = Color::rgb(0xd9e4f5);
const LANTERN: Color = Color::rgb(0x87cb4b);
/// The side of a dot of ground.
const DOT: i32 = 2;

/// From the world to the screen.
struct Chart {
    corner: Point,
    screen: Point,
    /// World pixels in one of the screen's.
    zoom: i32,
}

impl Chart {
    fn place(&self, level: &Level, at: Point) -> Point {
        let from = level.corner + at - self.corner;
        self.screen + Point::new(from.x / self.zoom, from.y / self.zoom)
    }

    fn room(&self, screen: &mut TextScreen, level: &Level) {
        let (bounds, terrain) = (level.bounds, level.terrain(Plane::A, &[]));
        let (corner, end) =
            (self.place(level, bounds.corner()), self.place(level, Point::new(bounds.right(), bounds.bottom())));
        let area = Rect::new(corner.x, corner.y, end.x - corner.x, end.y - corner.y);
        screen.shade(area, AIR);
        for y in (0..area.height).step_by(DOT as usize) {
            let sample = |x: &i32| {
                terrain.is_solid(bounds.corner() + Point::new(x + DOT / 2, y + DOT / 2) * self.zoom, Solids::Hard)
            };
            let dots: Vec<_> = (0..area.width).step_by(DOT as usize).filter(sample).collect();
            for run in dots.chunk_by(|a, b| a + DOT == *b) {
                screen.shade(
                    Rect::new(area.x + run[0], area.y + y, run.len() as i32 * DOT, DOT).intersection(area),
                    GROUND,
                );
            }
        }
        screen.outline(area, FRAME.with_alpha(110));
    }

    fn mark(&self, screen: &mut TextScreen, level: &Level, at: Point, color: Color) {
        let area = Rect::around(self.place(level, at), Size::new(3, 4));
        screen.shade(area.grown(1), TextScreen::INK);
        screen.shade(area, color);
    }
}

pub(super) fn draw(screen: &mut TextScreen, world: &World, content: &Content) {
    let (ledger, size) = (&world.ledger, screen.size());
    screen.shade(Rect::of_size(size).grown(1), TextScreen::INK.with_alpha(235));
    screen.centred("Map", 12, 2, TextScreen::GOLD);
    let visited: Vec<_> =
        content.levels.iter().filter(|level| ledger.progress.maps.contains_key(&level.name)).collect();
    let known = visited
        .iter()
        .map(|level| level.bounds.moved(level.corner.x, level.corner.y))
        .fold(Rect::default(), Rect::union);
    let room = Rect::new(16, 44, (size.width - 32).max(1), size.height - 84);
    let zoom = (known.width / room.width).max(known.height / room.height).max(content.levels[0].cell.height / 8) + 1;
    let shown = Rect::around(room.centre(), Size::new(known.width / zoom, known.height / zoom));
    let chart = Chart { corner: known.corner(), screen: shown.corner(), zoom };
    visited.iter().for_each(|level| chart.room(screen, &cleared(level, &ledger.progress)));
    for level in visited {
        door::all(level).iter().for_each(|door| chart.mark(screen, level, door.area.centre(), FRAME));
        item::untaken(level, ledger).for_each(|item| chart.mark(screen, level, item.area.centre(), TextScreen::GOLD));
        checkpoint::all(level).iter().for_each(|lantern| chart.mark(screen, level, lantern.area.centre(), LANTERN));
    }
    for hero in world.present().rev() {
        let level = &content.levels[hero.level];
        chart.mark(screen, level, hero.body.position, colors_of(hero.id)[0]);
        if content.media.character.is_none() {
            let beside = Point::new(i32::from(hero.id % 2) * 10 - 13, -19);
            screen.picture(
                ART.hud.of_player(hero.id, hero.is_down().into(), 0),
                chart.place(level, hero.body.position) + beside,
            );
        }
    }
    for (column, (name, color)) in (-1..).zip([("Checkpoint", LANTERN), ("Item", TextScreen::GOLD), ("Door", FRAME)]) {
        let corner = Point::new((size.width - TextScreen::width_of(name, 1)) / 2 + 90 * column, size.height - 24);
        screen.shade(Rect::at(corner + Point::new(-7, 2), Size::new(3, 4)), color);
        screen.write(name, corner, 1, Color::WHITE);
    }
}
