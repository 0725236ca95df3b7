//! An item, which all players then have: an ability or a key.

use crate::art::{self, ART};
use crate::event::Kind;
use crate::hero::Hero;
use crate::ledger::{ABILITIES, Banner, Count, DOUBLE_JUMP, Ledger};
use crate::stage::Stage;
use talus_sim::{Angle, Class, Entity, Level, Link, PIXEL, Picture, Point, Quad, Scene};

const CLASS: &str = "item";

pub(crate) fn class() -> Class {
    Class::new(CLASS, 24, 24, "Gives all players an ability or a key.").icon(ART.items.icon(0, 0)).link(
        "item",
        Link::GivesItem,
        DOUBLE_JUMP,
        "double_jump, dash or blast; any other name is a key",
    )
}

pub(crate) fn picture(item: &str) -> Picture {
    ART.items.at(ABILITIES.iter().position(|ability| *ability == item).unwrap_or(ABILITIES.len()) as u32, 0)
}

/// A title, and how to use it.
pub(crate) fn description(item: &str) -> (String, &'static str) {
    let uses = [
        "Press Jump again in the air.",
        "Press Action to dash, also in the air.",
        "Your shots now break tough blocks.",
    ];
    let ability = ABILITIES.iter().position(|ability| *ability == item);
    let mut letters = item.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    let title = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    (title, ability.map_or("It opens a way that was locked.", |ability| uses[ability]))
}

pub(crate) fn untaken<'a>(level: &'a Level, ledger: &Ledger) -> impl Iterator<Item = &'a Entity> {
    level.entities_of(CLASS).iter().filter(|item| !ledger.progress.items.contains(item.text("item")))
}

pub(crate) fn touch(hero: &Hero, stage: &Stage, ledger: &mut Ledger) {
    let Some(item) = untaken(&stage.level, ledger).find(|item| item.area.overlaps(hero.reach(stage))) else { return };
    ledger.gain().items.insert(item.text("item").into());
    ledger.add(Count::Items);
    // Before any achievement that it earns.
    ledger.banners.push_back(Banner::Item(item.text("item").into()));
    ledger.note(stage, Kind::Item, item.area.centre(), item.id);
}

/// A gentle rise and fall, in subpixels.
pub(crate) fn bob(stage: &Stage, seed: u32) -> Point {
    let angle = Angle::degrees(((stage.tick % 90 + seed % 90 * 13) * 4) as i32);
    Point::new(0, stage.scaled(angle.sin(2) * PIXEL))
}

pub(crate) fn draw(scene: &mut Scene, stage: &Stage, ledger: &Ledger) {
    for item in untaken(&stage.level, ledger) {
        let glow = item.area.grown(item.area.width / 2);
        scene.sprite(ART.effects.at(stage.tick / 7 % 6, 3), Quad::of(glow));
        art::draw(scene, item, picture(item.text("item")), Quad::of(item.area).moved(bob(stage, item.id)));
    }
}
