//! The game that is searched, and what the solver learns of it before it begins.

use crate::chart::Chart;
use crate::sights::{self, Sight};
use std::sync::Arc;
use talus_sim::{Buttons, Catalogue, Content, Game, Inputs, PlayerReport, Point, Start, State};

/// What each hero holds. With one hero the second is never looked at.
pub type Held = [Buttons; 2];

/// A pixel of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub level: usize,
    pub at: Point,
}

impl Place {
    pub(crate) fn of(player: &PlayerReport) -> Self {
        Self { level: player.level, at: player.body.position }
    }
}

pub struct Stage {
    pub game: Arc<dyn Game>,
    pub content: Arc<Content>,
    pub catalogue: Catalogue,
    /// 1 or 2.
    pub heroes: usize,
    pub sights: Vec<Sight>,
    pub(crate) chart: Chart,
    /// The game's own buttons that are worth pressing.
    pub(crate) extras: Vec<Buttons>,
}

impl Stage {
    /// Without a count of `heroes` it takes as many as the game is for, up to two.
    pub fn new(game: Arc<dyn Game>, catalogue: Catalogue, content: Arc<Content>, heroes: Option<usize>) -> Self {
        let heroes = heroes.unwrap_or(content.settings.menus.players as usize).clamp(1, 2);
        let sights = sights::sights_in(&content, &catalogue);
        let chart = Chart::new(&content, &catalogue, &sights);
        let mut stage = Self { game, content, catalogue, heroes, sights, chart, extras: Vec::new() };
        let declared = stage.catalogue.all_buttons().skip(Buttons::OF_MOVEMENT.len());
        let offered =
            declared.filter(|(button, _)| stage.catalogue.is_offered(button, &stage.content)).map(|(_, bit)| bit);
        stage.extras = offered.filter(|button| !stage.gives_up(*button)).collect();
        stage
    }

    /// Whether pressing a button costs a life by itself, as Retry does.
    fn gives_up(&self, button: Buttons) -> bool {
        let mut state = self.game.start(&self.content, &Start::default());
        for held in [Buttons::NONE, button, Buttons::NONE] {
            self.tick(&mut *state, [held; 2]);
        }
        state.players().iter().any(|player| player.deaths > 0)
    }

    pub fn inputs(&self, held: Held) -> Inputs {
        Inputs::of(&held[..self.heroes])
    }

    pub(crate) fn tick(&self, state: &mut dyn State, held: Held) {
        state.update(&self.content, &self.inputs(held));
    }

    /// The solver measures in these, so that it works alike at any scale. It is about a hero's width.
    pub(crate) fn stride(&self) -> i32 {
        (self.content.settings.scaled_movement().body_size().height * 3 / 5).max(2)
    }

    /// From one place to another, in pixels. `None` if they lie in different courses.
    pub(crate) fn gap(&self, from: Place, to: Place) -> Option<Point> {
        let [first, second] = [from, to].map(|place| &self.content.levels[place.level]);
        (first.course == second.course).then(|| second.corner + to.at - first.corner - from.at)
    }

    /// Whether two places are no more than so many strides apart, across and down.
    pub(crate) fn is_near(&self, from: Place, to: Place, strides: i32) -> bool {
        self.gap(from, to).is_some_and(|gap| gap.x.abs().max(gap.y.abs()) <= strides * self.stride())
    }
}
