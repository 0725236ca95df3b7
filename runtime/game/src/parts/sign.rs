//! A sign, whose text shows while a player stands at it.

use crate::art::{self, ART};
use crate::stage::Stage;
use talus_sim::{Class, Level, Quad, Rect, Scene, Value};

const CLASS: &str = "sign";

pub(crate) fn class() -> Class {
    Class::new(CLASS, 32, 32, "Shows its text while a player stands at it.").icon(ART.sign.icon(0, 0)).property(
        "text",
        Value::Text(String::new()),
        "What it says",
    )
}

pub(crate) fn text_at(level: &Level, body: Rect) -> Option<&str> {
    let near = level.entities_of(CLASS).iter().filter(|sign| sign.area.grown(body.width).overlaps(body));
    near.map(|sign| sign.text("text")).find(|text| !text.is_empty())
}

pub(crate) fn draw(scene: &mut Scene, stage: &Stage) {
    for sign in stage.level.entities_of(CLASS) {
        art::draw(scene, sign, ART.sign.at(0, 0), Quad::of(sign.area));
    }
}
