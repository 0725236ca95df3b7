//! The game's parts, each in a small level that is drawn as text.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod abilities;
mod allocation;
mod blocks;
mod energy;
mod feel;
mod flow;
mod foes;
mod logic;
mod media;
mod moves;
mod paths;
mod puzzles;
mod rigid;
mod script_faults;
mod scripts;
mod snapshots;
mod solids;

use std::sync::Arc;
use talus_game::{BREAKABLE, HAZARD, LADDER, PICKUP, Platformer, TOUGH};
use talus_sim::*;

const CELL: Size = Size::new(32, 32);
/// The top of the floor in [`Trial::flat`].
const FLOOR: i32 = 320;

/// `#` is solid, `/` and `\` are 45° slopes, `a` to `d` fall by one cell in four, `^` is a solid hazard, `H` a ladder,
/// `o` a gem, `B` breaks, `T` is tough, `I` is ice, `M` mud, `>` a conveyor, `~` water, `W` wind and `U` an updraught.
fn level(name: &str, rows: &[&str]) -> Level {
    let shape = |letter: char| {
        Shape::from_fn(CELL, |at| match letter {
            '/' => at.x + at.y >= 31,
            '\\' => at.y >= at.x,
            'a'..='d' => 4 * at.y >= at.x + 32 * (letter as i32 - 'a' as i32),
            _ => true,
        })
    };
    let colliders = "#/\\abcd^BTIM>".chars().map(|letter| (letter.into(), Collider::new(Arc::new(shape(letter)))));
    let catalogue = Platformer.catalogue();
    let surfaces = ["ice", "mud", "conveyor_right", "water", "wind_right", "wind_up"]
        .map(|name| catalogue.role_named(name).unwrap());
    let roles = "^HoBTIM>~WU"
        .chars()
        .map(u32::from)
        .zip([HAZARD, LADDER, PICKUP, BREAKABLE, TOUGH].into_iter().chain(surfaces));
    let letters = (0..)
        .zip(rows)
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| (CellPos::new(x, y), Gid(letter.into()))));
    let (cells, offset): (Grid, _) = (letters.collect(), Point::ZERO);
    Level {
        name: name.into(),
        cell: CELL,
        bounds: Rect::new(0, 0, 32 * rows.iter().map(|row| row.len() as i32).max().unwrap(), 32 * rows.len() as i32),
        solids: vec![SolidLayer {
            cells: cells.clone(),
            colliders: Arc::new(colliders.collect()),
            offset,
            plane: None,
        }],
        roles: vec![RoleLayer { id: 1, cells, roles: Arc::new(roles.collect()), offset, drawn: None, solid: Some(0) }],
        spawn: Point::new(48, 32 * (rows.len() as i32 - 1)),
        ..Level::default()
    }
}

struct Trial {
    content: Content,
    state: Box<dyn State>,
    /// The same run, restored from its bytes before every tick. It must stay equal.
    twin: Option<Box<dyn State>>,
    players: usize,
    /// Each sound so far.
    heard: Vec<Cue>,
}

impl Trial {
    fn of(levels: Vec<Level>) -> Self {
        let content = Content { settings: Settings::new("Trial".into(), PIXEL), levels, media: Arc::default() };
        Self {
            state: Platformer.start(&content, &Start::default()),
            twin: None,
            content,
            players: 1,
            heard: Vec::new(),
        }
    }

    /// Call it before playing. It also gives the run a twin.
    fn with_preset(mut self, name: &str) -> Self {
        let catalogue = Platformer.catalogue();
        self.content
            .settings
            .take_preset(catalogue.presets.iter().find(|preset| preset.name == name).unwrap(), &catalogue);
        self.twin = Some(self.state.fork());
        self
    }

    /// Changes the object that was put last.
    fn change_last(&mut self, change: impl FnOnce(&mut Entity)) -> &mut Self {
        change(Arc::make_mut(&mut self.content.levels[0].entities).iter_mut().max_by_key(|entity| entity.id).unwrap());
        self
    }

    fn put_over(&mut self, class: &str, area: Rect, properties: &str) -> &mut Self {
        self.put(class, 0, properties).change_last(|entity| entity.area = area)
    }

    fn start_at(&mut self, x: i32, y: i32) -> &mut Self {
        self.content.levels[0].spawn = Point::new(x, y);
        self
    }

    fn velocity(&self) -> Subpixels {
        self.player(0).body.velocity
    }

    /// The first player's feet after each tick of these lines.
    fn path(&mut self, lines: &str) -> Vec<(i32, i32)> {
        let mut path = Vec::new();
        for line in lines.split(',').map(str::trim) {
            let (ticks, buttons) = line.split_once(' ').unwrap_or((line, ""));
            path.extend((0..ticks.parse().unwrap()).map(|_: u32| self.play(&format!("1 {buttons}")).feet(0)));
        }
        path
    }

    /// How far above [`FLOOR`] the feet come during these lines.
    fn highest(&mut self, lines: &str) -> i32 {
        FLOOR - self.path(lines).iter().map(|(_, y)| *y).min().unwrap()
    }

    fn blocks(&self) -> Vec<Rect> {
        let inside = self.content.levels[0].bounds;
        self.state
            .blocks(&self.content, 0)
            .iter()
            .map(|block| block.area)
            .filter(|area| area.overlaps(inside))
            .collect()
    }

    fn frame(&self) -> Frame {
        self.state.draw(&self.content, &View { local_players: &[0], blend: 256, ..View::default() })
    }

    /// What is written over the game in the built-in font, without spaces.
    fn written(&self) -> String {
        let glyphs = &Font::built_in().glyphs;
        let mut text = String::new();
        for command in &self.frame().scenes.last().unwrap().commands {
            if let Command::Sprite(sprite) = command
                && sprite.tint != TextScreen::INK
            {
                text.extend(
                    glyphs.iter().find(|(_, glyph)| glyph.picture == sprite.picture).map(|(letter, _)| letter.as_str()),
                );
            }
        }
        text
    }

    /// The rows stand on a floor at [`FLOOR`], 40 cells long.
    fn over_floor(rows: &[&str]) -> Self {
        Self::of(vec![level("one", &[&[""; 10][rows.len()..], rows, &[&"#".repeat(40)]].concat())])
    }

    fn flat() -> Self {
        Self::over_floor(&[])
    }

    /// An object of its class's usual size, standing at `x`, `y`, with properties such as `health=3`.
    fn put_in(&mut self, level: usize, class: &str, (x, y): (i32, i32), properties: &str) -> &mut Self {
        let class = Platformer.catalogue().classes.into_iter().find(|own| own.name == class).unwrap();
        let Footprint::Rectangle(size) = class.footprint else { panic!("{} has no size", class.name) };
        let given: Vec<_> = properties.split_whitespace().map(|pair| pair.split_once('=').unwrap()).collect();
        assert!(given.iter().all(|(name, _)| class.properties.iter().any(|own| own.name == *name)));
        let value = |own: &ClassProperty| match (given.iter().find(|(name, _)| *name == own.name), &own.default) {
            (None, default) => default.clone(),
            (Some((_, text)), Value::Flag(_)) => Value::Flag(text.parse().unwrap()),
            (Some((_, text)), Value::Text(_)) => Value::Text(text.replace('+', " ")),
            (Some((_, text)), Value::Fraction(_)) => Value::Fraction(text.parse::<i32>().unwrap() * PIXEL),
            (Some((_, text)), _) => Value::Integer(text.parse().unwrap()),
        };
        let entities = Arc::make_mut(&mut self.content.levels[level].entities);
        let area = Rect::at(Point::new(x - size.width / 2, y - size.height), size);
        let properties = class.properties.iter().map(|own| (own.name.into(), value(own)));
        entities.push(Entity {
            id: entities.len() as u32 + 1,
            class: class.name.into(),
            area,
            properties: properties.collect(),
            ..Entity::default()
        });
        entities.sort_by(|a, b| a.class.cmp(&b.class));
        self
    }

    fn set(&mut self, section: &str, key: &str, value: i32) -> &mut Self {
        let catalogue = Platformer.catalogue();
        let parameter = catalogue.all_parameters().find(|own| (own.section, own.key) == (section, key)).unwrap();
        self.content.settings.set(parameter, value);
        self
    }

    fn put(&mut self, class: &str, x: i32, properties: &str) -> &mut Self {
        self.put_in(0, class, (x, FLOOR), properties)
    }

    /// As in an inputs file, with commas between the lines.
    fn play(&mut self, lines: &str) -> &mut Self {
        for line in lines.split(',').map(str::trim) {
            let (ticks, columns) = line.split_once(' ').unwrap_or((line, ""));
            let catalogue = Platformer.catalogue();
            let button = |word| catalogue.all_buttons().find(|(button, _)| button.name == word).unwrap().1;
            let mut held: Vec<_> = columns
                .split('|')
                .map(|column| column.split_whitespace().map(button).fold(Buttons::NONE, |a, b| a | b))
                .collect();
            self.players = self.players.max(held.len());
            held.resize(self.players, Buttons::NONE);
            for _ in 0..ticks.parse().unwrap() {
                self.state.update(&self.content, &Inputs::of(&held));
                if let Some(twin) = &mut self.twin {
                    *twin = Platformer.restore(&self.content, &twin.to_bytes()).unwrap();
                    twin.update(&self.content, &Inputs::of(&held));
                    assert_eq!(twin.hash(), self.state.hash(), "a snapshot lacks something");
                }
                let cues = self.state.audio(&self.content, &View { local_players: &[0, 1], ..View::default() }).cues;
                let known = |cue: &Cue| {
                    self.heard
                        .iter()
                        .any(|old| (&old.sound, old.tick, old.source) == (&cue.sound, cue.tick, cue.source))
                };
                self.heard.extend(Vec::from_iter(cues.into_iter().filter(|cue| !known(cue))));
            }
        }
        self
    }

    fn player(&self, id: usize) -> PlayerReport {
        self.state.players().remove(id)
    }

    fn feet(&self, id: usize) -> (i32, i32) {
        let Point { x, y } = self.player(id).body.area(&self.content.settings.scaled_movement()).feet();
        (x, y)
    }

    fn energy(&self) -> Vec<i32> {
        self.state.players().iter().map(|player| player.meters[0]).collect()
    }

    fn times_heard(&self, sound: &str) -> usize {
        self.heard.iter().filter(|cue| cue.sound == sound).count()
    }

    /// The middles of what is drawn from the frames of this class's sheet.
    fn drawn(&self, class: &str) -> Vec<Point> {
        let sheet =
            Platformer.catalogue().classes.into_iter().find(|own| own.name == class).unwrap().icon.unwrap().0.key();
        let frame = self.frame();
        let sprites = frame.scenes[0]
            .commands
            .iter()
            .filter_map(|command| if let Command::Sprite(sprite) = command { Some(sprite) } else { None });
        let middle = |Quad { corner, across, down }| (corner + Subpixels::ZERO.toward(across + down, 128)).rounded();
        sprites.filter(|sprite| sprite.picture.image == sheet).map(|sprite| middle(sprite.quad)).collect()
    }
}
