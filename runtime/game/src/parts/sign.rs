//! A sign, whose text shows while a player stands at it.

use crate::art::ART;
use crate::hero::Hero;
use crate::part::{Caption, Depth, Look, Part, Things};
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use talus_sim::{Class, Entity, Link, Quad, Scene};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Signs {}

impl Part for Signs {
    /// Its text.
    type Tuning = String;

    const DEPTH: Depth = Depth::Back;

    fn classes() -> Vec<Class> {
        let class = Class::new("sign", 32, 32, "Shows its text while a player stands at it.").icon(ART.sign.icon(0, 0));
        vec![class.link("text", Link::Words, "", "What it says").skinned()]
    }

    fn tune(entity: &Entity, _: &Numbers) -> String {
        entity.text("text").into()
    }

    fn caption<'a>(&'a self, things: &'a Things<Self>, hero: &Hero, stage: &Stage) -> Option<Caption<'a>> {
        let body = hero.body.area(stage.movement);
        things
            .touching(body.grown(body.width))
            .find(|sign| !sign.tuning.is_empty())
            .map(|sign| Caption::Text(&sign.tuning))
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        for sign in things.near(look.seen) {
            look.costume(things.entity(sign)).draw(scene, ART.sign.at(0, 0), Quad::of(sign.area));
        }
    }
}
