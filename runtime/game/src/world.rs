//! The whole state of a run, the order of a tick, and the order of drawing.

use crate::art::ART;
use crate::hero::{Hero, Surroundings};
use crate::{platform, spring};
use serde::{Deserialize, Serialize};
use talus_sim::{
    Block, Command, Content, Frame, Inputs, Level, MAX_PLAYERS, PIXEL, PlayerReport, Point, Rect, Scene, Start, State,
    TICKS_PER_SECOND, View,
};

/// How far above and below the map the walls at its sides reach, and how far outside it a player may be.
const OUTSKIRTS: i32 = 8192;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct World {
    tick: u32,
    start: Start,
    /// In order of id.
    heroes: Vec<Hero>,
    /// The springs that are still moving, with the tick that set each off.
    sprung: Vec<(u32, u32)>,
}

impl World {
    pub(crate) fn new(start: Start) -> Self {
        Self { tick: 0, start, heroes: Vec::new(), sprung: Vec::new() }
    }

    pub(crate) fn is_plausible(&self, content: &Content) -> bool {
        let is_level = |level: usize| level < content.levels.len();
        is_level(self.start.level)
            && self.tick < 1 << 30
            && self
                .start
                .feet
                .is_none_or(|feet| content.levels[self.start.level].bounds.grown(OUTSKIRTS).contains(feet))
            && self.heroes.is_sorted_by(|a, b| a.id < b.id)
            && self
                .heroes
                .iter()
                .all(|hero| usize::from(hero.id) < MAX_PLAYERS && is_level(hero.level) && hero.is_plausible())
            && self.sprung.iter().all(|(_, tick)| *tick <= self.tick)
    }

    fn scene(&self, content: &Content, level: &Level, centre: Point, screen: Rect, blend: i32) -> Scene {
        let origin = centre - Point::new(screen.width, screen.height) * (PIXEL / 2);
        let millis = u64::from(self.tick) * 1000 / u64::from(TICKS_PER_SECOND);
        let mut scene = Scene {
            screen,
            origin,
            millis,
            images: vec![level.images.clone(), ART.images.clone()],
            commands: Vec::new(),
        };
        let layers = |foreground| {
            level.layers.iter().filter(move |layer| layer.foreground == foreground).cloned().map(Command::Layer)
        };
        let seen = Rect::at(Point::new(origin.x / PIXEL, origin.y / PIXEL), screen.size()).grown(2);
        scene.fill(seen, level.background);
        scene.commands.extend(layers(false));
        platform::draw(&mut scene, level, self.tick, blend);
        spring::draw(&mut scene, level, |id| {
            self.sprung.iter().find(|(spring, _)| *spring == id).map(|(_, tick)| self.tick - tick)
        });
        let movement = content.settings.scaled_movement();
        for hero in self.heroes.iter().rev().filter(|hero| hero.present) {
            hero.draw(&mut scene, &movement, self.tick, blend);
        }
        scene.commands.extend(layers(true));
        scene
    }
}

/// The map's left and right edges stop players.
fn side_walls(level: &Level) -> [Block; 2] {
    let bounds = level.bounds;
    [bounds.x - 1, bounds.right()]
        .map(|x| Block { area: Rect::new(x, bounds.y - OUTSKIRTS, 1, bounds.height + 2 * OUTSKIRTS), one_way: false })
}

impl State for World {
    fn update(&mut self, content: &Content, inputs: &Inputs) {
        self.tick += 1;
        let (tick, settings) = (self.tick, &content.settings);
        let (level, movement) = (&content.levels[self.start.level], settings.scaled_movement());
        let blocks = self.blocks(content, self.start.level);
        let around = Surroundings { level, blocks: &blocks, settings, movement: &movement, tick };
        let newcomer = |id| Hero::new(id, self.start.level, self.start.feet.unwrap_or(level.spawn), &around);

        for (id, _) in inputs.present() {
            if let Err(place) = self.heroes.binary_search_by_key(&id, |hero| hero.id) {
                self.heroes.insert(place, newcomer(id));
            }
        }
        self.sprung.retain(|(_, since)| tick - since < spring::SETTLE_TICKS);
        for hero in &mut self.heroes {
            let buttons = inputs.0[usize::from(hero.id)];
            hero.present = buttons.is_some();
            let Some(buttons) = buttons else { continue };
            self.sprung.extend(hero.update(buttons, &around).map(|spring| (spring, tick)));
            let has_fallen = hero.body.area(&movement).y > level.bounds.bottom() + settings.camera.margin;
            if has_fallen || !level.bounds.grown(OUTSKIRTS).contains(hero.body.position) {
                *hero = newcomer(hero.id);
            }
        }
    }

    fn draw(&self, content: &Content, view: &View) -> Frame {
        let (size, level) = (content.settings.camera.screen(), &content.levels[self.start.level]);
        let local = self.heroes.iter().filter(|hero| view.local_players.contains(&hero.id));
        let mut centres: Vec<_> = local.map(|hero| hero.camera_centre(view.blend)).collect();
        match centres[..] {
            [] => centres.push(crate::camera_view(level.spawn, level, &content.settings).centre() * PIXEL),
            // Two players share the screen while both fit on it, and split it when they part.
            [a, b] if (a.x - b.x).abs() < size.width * (PIXEL / 2) && (a.y - b.y).abs() < size.height * (PIXEL / 2) => {
                centres = vec![crate::hero::between(a, b, 128)];
            }
            _ => centres.sort_by_key(|centre| centre.x),
        }
        let count = centres.len() as i32;
        let scenes = (0..).zip(centres).map(|(index, centre)| {
            let (left, right) = (size.width * index / count + index.min(1), size.width * (index + 1) / count);
            self.scene(content, level, centre, Rect::new(left, 0, right - left, size.height), view.blend)
        });
        Frame { size, scenes: scenes.collect() }
    }

    fn players(&self) -> Vec<PlayerReport> {
        let present = self.heroes.iter().filter(|hero| hero.present);
        present
            .map(|hero| PlayerReport { id: hero.id, level: hero.level, body: hero.body.clone(), energy: hero.energy })
            .collect()
    }

    fn blocks(&self, content: &Content, level: usize) -> Vec<Block> {
        platform::blocks(&content.levels[level], self.tick).chain(side_walls(&content.levels[level])).collect()
    }

    fn fork(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }

    fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("plain data always serialises")
    }
}
