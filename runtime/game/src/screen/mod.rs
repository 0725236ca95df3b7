//! What the players at one machine see and hear. Nothing here changes the world.

mod captions;
mod endings;
mod hud;
mod map;
mod script_events;
mod values;

use crate::art::{ART, Coarse};
use crate::camera::confined;
use crate::costume::millis_of;
use crate::hero::{Appearance, Hero};
use crate::part::Look;
use crate::prepared::Prepared;
use crate::room::Room;
use crate::script_state::ScriptEventKind;
use crate::world::World;
use talus_sim::{Audio, Command, Content, Cue, Frame, PIXEL, Point, Rect, Scene, Size, Subpixels, TextScreen, View};

use values::Status;
pub(crate) use values::VALUES;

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

fn blend_of(world: &World, content: &Content, view: &View) -> i32 {
    if world.stands_still(content) { 256 } else { view.blend }
}

fn panes(world: &World, content: &Content, view: &View) -> Vec<Pane> {
    let settings = &content.settings;
    let whole = Rect::of_size(settings.camera.screen());
    let blend = blend_of(world, content, view);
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

fn scene(world: &World, content: &Content, prepared: &Prepared, pane: &Pane, view: &View) -> Scene {
    let stage = prepared.stage(content, pane.level, world.time());
    let things = prepared.things(pane.level);
    let ledger = &world.ledger;
    let blend = blend_of(world, content, view);
    let events = ledger.events.iter().filter(|event| event.level == Some(pane.level));
    let around = stage.surroundings(pane.centre.to_pixels());
    let felt = events.clone().filter(|event| view.comforts.shake && around.contains(event.at));
    let of_scripts = ledger.scripts.events.iter().filter(|event| event.level == pane.level);
    let felt_of_scripts = of_scripts.clone().filter(|event| view.comforts.shake && around.contains(event.at));
    let shakes = felt.map(|event| event.shake(world.tick, content));
    let shakes = shakes.chain(felt_of_scripts.map(|event| script_events::shake(event, world.tick)));
    let shake = shakes.max_by_key(|shake| shake.abs()).unwrap_or(0);
    let origin =
        pane.centre - Subpixels::new(pane.screen.width, pane.screen.height) * (PIXEL / 2) + Subpixels::new(0, shake);
    let mut scene = Scene {
        screen: pane.screen,
        origin,
        millis: millis_of(world.tick),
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
    let look = Look { stage: &stage, ledger, blend, seen: seen.union(view.also_draws).grown(stage.scaled(OVERHANG)) };
    room.draw(things, &mut scene, &look);
    let first_map = content.start_of_course(pane.level);
    if stage.rules.ghost == 1
        && let Some((snapshots, blend)) = world.course.ghost(&content.levels[first_map], &ledger.progress, blend)
        && first_map + snapshots[1].map() == pane.level
    {
        Hero::draw_ghost(&mut scene, &stage, snapshots, blend);
    }
    let squashes = content.settings.effects.squash == 1 && view.comforts.squash;
    for hero in world.present().rev().filter(|hero| hero.level == pane.level) {
        let squash = if squashes { hero.squash(&stage, ledger) } else { 0 };
        hero.draw(
            &mut scene,
            &stage,
            Appearance { blend, is_marked: world.present().nth(1).is_some(), squash, alpha: 255 },
        );
    }
    room.draw_over_heroes(things, &mut scene, &look);
    for event in events {
        event.draw(&mut scene, world.tick, content);
    }
    for event in of_scripts {
        script_events::draw(event, &mut scene, world.tick, content);
    }
    scene.commands.extend(front.into_iter().map(Command::Layer));
    if let Some(coarse) = Coarse::at_scale(content.settings.scale) {
        coarse.apply(&mut scene);
    }
    scene
}

/// All that is written over the level.
fn overlay(screen: &mut TextScreen, status: &Status, prepared: &Prepared, view: &View) {
    let Status { world, content, .. } = *status;
    if let Some(ended_at) = world.ledger.ended_at.filter(|_| world.shows_ending(content)) {
        endings::ending(screen, status, ended_at);
    } else if let Some(interlude) = world.course.interlude {
        endings::interlude(screen, status, interlude);
    } else {
        hud::draw(screen, status);
        for hero in status.local.iter().filter(|_| !view.is_under_a_menu) {
            let stage = prepared.stage(content, hero.level, world.time());
            let room = world.rooms.get(&hero.level).map(|room| room.placed(prepared.things(hero.level), &stage));
            if let Some(caption) = room.and_then(|room| room.caption(hero)) {
                captions::caption(screen, status, caption);
                break;
            }
        }
    }
    captions::banner(screen, status);
    // The screen darkens over the second half of the wait for a retry.
    let retry_ticks = status.numbers.rules.retry_ticks;
    let darkness = (2 * i32::from(world.wipe) - retry_ticks) * 255 / retry_ticks;
    if darkness > 0 && world.course.interlude.is_none() {
        screen.veil(darkness.min(255) as u8);
    }
}

pub(crate) fn draw(world: &World, content: &Content, view: &View) -> Frame {
    let panes = panes(world, content, view);
    let local = local(world, view);
    let levels = panes.iter().map(|pane| pane.level).chain(local.iter().map(|hero| hero.level));
    let prepared = world.prepared_for(content, levels);
    let scenes = panes.iter().map(|pane| scene(world, content, &prepared, pane, view)).collect();
    let mut frame = Frame { size: content.settings.camera.screen(), scenes };
    if !local.is_empty() {
        let mut screen = TextScreen::over(&frame, &content.media, view.language).with_images(ART.images.clone());
        if view.shows_map && content.settings.menus.map == 1 {
            map::draw(&mut screen, world, content, local[0]);
        } else {
            overlay(
                &mut screen,
                &Status { world, content, numbers: prepared.numbers(), local: &local },
                &prepared,
                view,
            );
        }
        let coarse = Coarse::at_scale(PIXEL * screen.large() / 2);
        let mut scene = screen.finish();
        if let Some(coarse) = coarse {
            coarse.apply(&mut scene);
        }
        frame.scenes.push(scene);
    }
    frame
}

pub(crate) fn audio(world: &World, content: &Content, view: &View) -> Audio {
    let panes = panes(world, content, view);
    let width = content.settings.camera.width;
    // `None` if it is too far away to be heard.
    let pan_of = |level: usize, at: Point| {
        let gaps = panes.iter().filter(|pane| pane.level == level).map(|pane| (pane, at - pane.centre.to_pixels()));
        let (pane, gap) = gaps.min_by_key(|(_, gap)| gap.x.abs() + gap.y.abs())?;
        let on_screen = pane.screen.centre().x + gap.x - width / 2;
        (gap.x.abs().max(gap.y.abs()) < width * 3 / 4).then(|| (on_screen * 256 / width).clamp(-160, 160))
    };
    let cues = world.ledger.events.iter().filter_map(|event| {
        let pan = event.level.map_or(Some(0), |level| pan_of(level, event.at))?;
        Some(event.cue(pan, content))
    });
    let of_scripts = world.ledger.scripts.events.iter().filter_map(|event| {
        let ScriptEventKind::Sound(sound) = &event.kind else { return None };
        let pan = pan_of(event.level, event.at)?;
        Some(Cue { sound: sound.clone(), tick: event.tick, source: event.source, pan, ..Cue::default() })
    });
    let wanted = [
        world.shows_ending(content).then_some("ending"),
        panes.iter().find_map(|pane| world.rooms.get(&pane.level)?.parts.music()),
        panes.first().map(|pane| content.levels[pane.level].name.as_str()),
        Some("default"),
    ];
    Audio {
        cues: cues.chain(of_scripts).collect(),
        music: wanted.into_iter().flatten().find_map(|name| content.media.music.get(name)).cloned(),
    }
}
