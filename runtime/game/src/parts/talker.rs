//! A character who talks in pages, and may ask a question whose answers send signals.

use crate::art::{ART, SMALL, row};
use crate::costume::{self, Act, SPEECH};
use crate::event::Kind;
use crate::hero::Hero;
use crate::part::{Caption, Depth, Look, Part, Thing, Things, Tick};

use crate::signals::{Condition, Signals};
use crate::stage::{Numbers, Stage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use talus_sim::{Angle, Buttons, Class, Clue, DialoguePage, Entity, Link, PIXEL, Quad, Rect, Scene, Subpixels};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Conversation {
    talker: u32,
    /// Whether it is of the pages that come later.
    is_later: bool,
    page: usize,
    /// An index of that page's answers.
    chosen: usize,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Talkers {
    /// By the listener's id.
    conversations: BTreeMap<u8, Conversation>,
}

pub(super) struct Tuning {
    pages: Vec<DialoguePage>,
    later_pages: Vec<DialoguePage>,
    later_when: Condition,
    signals: Signals,
}

fn earshot(talker: &Thing<Talkers>) -> Rect {
    Rect { x: talker.area.x - talker.area.width, width: 3 * talker.area.width, ..talker.area }
}

impl Conversation {
    fn page<'a>(&self, talker: &'a Thing<Talkers>) -> Option<&'a DialoguePage> {
        let pages = if self.is_later { &talker.tuning.later_pages } else { &talker.tuning.pages };
        pages.get(self.page)
    }

    /// Returns whether it goes on.
    fn follow(&mut self, talker: &Thing<Talkers>, hero: &Hero, tick: &mut Tick) -> bool {
        let Some(page) = self.page(talker) else { return false };
        let count = page.choices.len().max(1);
        self.chosen = (self.chosen % count + count).saturating_add_signed(hero.pressed.downward() as isize) % count;
        if !hero.pressed.has(Buttons::JUMP) {
            return true;
        }
        if let Some((_, signals)) = page.choices.get(self.chosen) {
            tick.ledger.send(&Signals::named(signals), None);
        }
        tick.ledger.note(tick.stage, Kind::Talk, talker.area.centre(), talker.id);
        self.page += 1;
        self.chosen = 0;
        if self.page(talker).is_none() && !self.is_later {
            tick.ledger.send(&talker.tuning.signals, None);
        }
        self.page(talker).is_some()
    }
}

impl Talkers {
    fn begin(&mut self, things: &Things<Self>, hero: &mut Hero, tick: &mut Tick) {
        let Tick { stage, ledger, .. } = tick;
        let body = hero.area(stage);
        let Some(talker) = things.near(body).find(|talker| earshot(talker).overlaps(body)) else { return };
        let Tuning { later_pages, later_when, .. } = &talker.tuning;
        let is_later = !later_pages.is_empty() && later_when.has_signals() && ledger.allows(later_when, stage.rules);
        let conversation = Conversation { talker: talker.id, is_later, ..Conversation::default() };
        if conversation.page(talker).is_some() {
            hero.face((talker.area.centre().x - hero.body.position.x).signum());
            hero.body.ground_speed = 0;
            hero.listen();
            ledger.note(stage, Kind::Talk, talker.area.centre(), talker.id);
            self.conversations.insert(hero.id, conversation);
        }
    }
}

impl Part for Talkers {
    type Tuning = Tuning;

    const DEPTH: Depth = Depth::Back;

    fn classes() -> Vec<Class> {
        let says =
            "An empty line begins a page. A line like \"> Yes = open\" is an answer that sends the signal `open`";
        let class = Class::new("talker", 32, 32, "Talks when a player presses Up nearby. Jump turns the page.")
            .icon(ART.parts.icon(0, row::TALKER))
            .link("speaker", Link::Words, "", "The name over what it says")
            .link("says", Link::Dialogue, "Hello!", says)
            .link("portrait", Link::Sprite, "", "One of the project's sprites, which shows beside its words")
            .link("signal", Link::SendsSignal, "", "On for good once it has been heard out")
            .link("then_needs", Link::NeedsSignals, "", "While these signals are on, it says its other words")
            .link("then_says", Link::Dialogue, "", "Its other words")
            .skinned();
        vec![class]
    }

    fn tune(entity: &Entity, _: &Numbers) -> Tuning {
        Tuning {
            pages: DialoguePage::all_in(entity.text("says")),
            later_pages: DialoguePage::all_in(entity.text("then_says")),
            later_when: Condition::parse(entity.text("then_needs")),
            signals: Signals::of(entity),
        }
    }

    fn range(entity: &Entity, _: &Tuning) -> Rect {
        entity.area.grown(entity.area.width)
    }

    fn touch(&mut self, things: &Things<Self>, hero: &mut Hero, tick: &mut Tick) {
        let Some(conversation) = self.conversations.get_mut(&hero.id) else {
            if hero.pressed.has(Buttons::UP) && hero.body.grounded && hero.can_act() {
                self.begin(things, hero, tick);
            }
            return;
        };
        let talker = things.with_id(conversation.talker).filter(|_| hero.is_listening());
        if talker.is_some_and(|talker| conversation.follow(talker, hero, tick)) {
            hero.listen();
        } else {
            self.conversations.remove(&hero.id);
        }
    }

    fn caption<'a>(&'a self, things: &'a Things<Self>, hero: &Hero, _: &Stage) -> Option<Caption<'a>> {
        let conversation = self.conversations.get(&hero.id)?;
        let talker = things.with_id(conversation.talker)?;
        let entity = things.entity(talker);
        Some(Caption::Speech {
            name: entity.text("speaker"),
            portrait: entity.text("portrait"),
            page: conversation.page(talker)?,
            chosen: conversation.chosen,
        })
    }

    fn draw(&self, things: &Things<Self>, scene: &mut Scene, look: &Look) {
        let stage = look.stage;
        for talker in things.near(look.seen) {
            let is_talking = self.conversations.values().any(|conversation| conversation.talker == talker.id);
            let built_in = ART.parts.at(u32::from(is_talking) * (stage.beat(10) % 2), row::TALKER);
            let costume = look.costume(things.entity(talker)).acting(Act::ACTIVE.when(is_talking));
            costume.draw(scene, built_in, Quad::of(talker.area));
            if is_talking || talker.tuning.pages.is_empty() {
                continue;
            }
            let size = Subpixels::new(SMALL.width, SMALL.height) * stage.settings.scale;
            let top = Subpixels::new(talker.area.centre().x, talker.area.y) * PIXEL;
            let bubble =
                Quad::centred(top - Subpixels::new(0, size.y * 3 / 2) + stage.bob(talker.id), size, Angle::FLAT);
            if !costume::draw_centred(scene, &stage.content.media, SPEECH, Act::IDLE, bubble) {
                scene.sprite(ART.parts.middle(stage.beat(24) % 2, row::SPEECH, SMALL), bubble);
            }
        }
    }

    fn clues(&self, _: &Things<Self>, _: talus_sim::Rect, _: &Stage, found: &mut Vec<Clue>) {
        for talk in self.conversations.values() {
            found.push(Clue::new("talk", [talk.talker as i32, talk.page as i32, talk.chosen as i32]));
        }
    }
}
