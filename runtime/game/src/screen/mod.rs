//! What the players at one machine see and hear. Nothing here changes the world.

mod hud;
mod map;

use crate::art::ART;
use crate::camera::confined;
use crate::event::Kind;
use crate::hero::Hero;
use crate::part::Look;
use crate::prepared::Prepared;
use crate::room::Room;
use crate::world::World;
use talus_sim::{
    Audio, Command, Content, Frame, PIXEL, Point, Rect, Scene, Size, Subpixels, TICKS_PER_SECOND, TextScreen, View,
};

/// `default` plays in the maps that have no music of their own.
pub(crate) const OCCASIONS: [(&str, &str); 3] =
    [("default", "Other maps"), ("boss", "Boss fights"), ("ending", "Ending")];
/// At a scale of 1: how far outside its range a thing may be drawn.
const OVERHANG: i32 = 256;
/// The gap between the halves of a split screen.
const DIVIDER: i32 = 2;

/// What one camera looks at.
struct Pane {
    level: usize,
    centre: Subpixels,
    screen: Rect,
}

fn local<'a>(world: &'a World, view: &View) -> Vec<&'a Hero> {
    world.present().filter(|hero| view.local_players.contains(&hero.id)).collect()
}

fn panes(world: &World, content: &Content, view: &View) -> Vec<Pane> {
    let (settings, blend, whole) = (&content.settings, view.blend, Rect::of_size(content.settings.camera.screen()));
    let looking = |level: usize, focus: Subpixels, position: Point, screen: Rect| Pane {
        level,
        centre: confined(focus, position, &content.levels[level], settings, screen.size()),
        screen,
    };
    match local(world, view)[..] {
        [] => {
            let home = world.home(content);
            let feet = home.feet.unwrap_or(content.levels[home.level].spawn);
            vec![looking(home.level, feet.to_subpixels(), feet, whole)]
        }
        [hero] => vec![Pane { level: hero.level, centre: hero.camera.centre(blend), screen: whole }],
        // Two share the screen while both fit on it, and split it when they part.
        [a, b, ..] if a.is_with(b) => {
            let focus = a.camera.focus(blend).toward(b.camera.focus(blend), 128);
            vec![looking(a.level, focus, a.body.position.toward(b.body.position, 128), whole)]
        }
        [a, b, ..] => {
            let half = Size::new((whole.width - DIVIDER) / 2, whole.height);
            let halves =
                [(a, 0), (b, whole.width - half.width)].map(|(hero, x)| (hero, Rect::at(Point::new(x, 0), half)));
            halves
                .map(|(hero, screen)| looking(hero.level, hero.camera.focus(blend), hero.body.position, screen))
                .into()
        }
    }
}

fn scene(world: &World, content: &Content, prepared: &Prepared, pane: &Pane, blend: i32) -> Scene {
    let stage = prepared.stage(content, pane.level, world.tick);
    let things = prepared.things(pane.level);
    let ledger = &world.ledger;
    let events = ledger.events.iter().filter(|event| event.level == Some(pane.level));
    let quake = events
        .clone()
        .filter(|event| matches!(event.kind, Kind::Slam | Kind::Roar))
        .map(|event| world.tick - event.tick)
        .min();
    let shake =
        quake.map_or(0, |age| stage.scaled(PIXEL) * (16 - age.min(16) as i32) / 4 * (age as i32 / 2 % 2 * 2 - 1));
    let origin =
        pane.centre - Subpixels::new(pane.screen.width, pane.screen.height) * (PIXEL / 2) + Subpixels::new(0, shake);
    let mut scene = Scene {
        screen: pane.screen,
        origin,
        millis: u64::from(world.tick) * 1000 / u64::from(TICKS_PER_SECOND),
        images: vec![stage.level.images.clone(), ART.images.clone(), content.media.images.clone()],
        commands: Vec::new(),
    };
    let (front, back): (Vec<_>, _) =
        stage.ground.drawn_layers(stage.level).into_iter().partition(|layer| layer.foreground);
    let seen = Rect::at(origin.to_pixels(), pane.screen.size());
    scene.fill(seen.grown(2), stage.level.background);
    scene.commands.extend(back.into_iter().map(Command::Layer));
    // A hero who has just crossed an edge is in a room that starts on the next tick.
    let unentered = std::cell::LazyCell::new(|| Room::new(things, &stage, ledger));
    let room = world.rooms.get(&pane.level).unwrap_or_else(|| &unentered);
    room.draw(things, &mut scene, &Look { stage: &stage, ledger, blend, seen: seen.grown(stage.scaled(OVERHANG)) });
    for hero in world.present().rev().filter(|hero| hero.level == pane.level) {
        hero.draw(&mut scene, &stage, blend, world.present().nth(1).is_some());
    }
    room.shots.draw(&mut scene, &stage, blend);
    for event in events {
        event.draw(&mut scene, world.tick, content.settings.scale);
    }
    scene.commands.extend(front.into_iter().map(Command::Layer));
    scene
}

pub(crate) fn draw(world: &World, content: &Content, view: &View) -> Frame {
    let panes = panes(world, content, view);
    let local = local(world, view);
    let levels = panes.iter().map(|pane| pane.level).chain(local.iter().map(|hero| hero.level));
    let prepared = world.prepared_for(content, levels);
    let scenes = panes.iter().map(|pane| scene(world, content, &prepared, pane, view.blend)).collect();
    let mut frame = Frame { size: content.settings.camera.screen(), scenes };
    if !local.is_empty() {
        let mut screen = TextScreen::over(&frame).with_images(ART.images.clone());
        if view.shows_map && content.settings.menus.map == 1 {
            map::draw(&mut screen, world, content, local[0]);
        } else {
            hud::draw(&mut screen, world, content, &prepared, &local);
        }
        frame.scenes.push(screen.finish());
    }
    frame
}

pub(crate) fn audio(world: &World, content: &Content, view: &View) -> Audio {
    let (panes, width) = (panes(world, content, view), content.settings.camera.width);
    let cues = world.ledger.events.iter().filter_map(|event| {
        let Some(level) = event.level else { return Some(event.cue(0)) };
        let gaps =
            panes.iter().filter(|pane| pane.level == level).map(|pane| (pane, event.at - pane.centre.to_pixels()));
        let (pane, gap) = gaps.min_by_key(|(_, gap)| gap.x.abs() + gap.y.abs())?;
        let on_screen = pane.screen.centre().x + gap.x - width / 2;
        (gap.x.abs().max(gap.y.abs()) < width * 3 / 4).then(|| event.cue((on_screen * 256 / width).clamp(-160, 160)))
    });
    let wanted = [
        world.shows_ending().then_some("ending"),
        panes.iter().find_map(|pane| world.rooms.get(&pane.level)?.parts.music()),
        panes.first().map(|pane| content.levels[pane.level].name.as_str()),
        Some("default"),
    ];
    Audio {
        cues: cues.collect(),
        music: wanted.into_iter().flatten().find_map(|name| content.media.music.get(name)).cloned(),
    }
}
