//! The values that the HUD and the other screens show.

use crate::hero::Hero;
use crate::ledger::{COUNTS, Count};
use crate::stage::Numbers;
use crate::world::World;
use talus_sim::{Content, Level, Shown, TextScreen, time_of};

/// Apart from these, a screen can show any count.
pub(crate) const VALUES: [&str; 11] = [
    "energy",
    "energy_2",
    "lives",
    "dashes",
    "time",
    "best",
    "new_best",
    "level",
    "title",
    "level_gems",
    "level_deaths",
];

/// What the screens over the game are drawn from.
pub(super) struct Status<'a> {
    pub(super) world: &'a World,
    pub(super) content: &'a Content,
    pub(super) numbers: &'a Numbers,
    /// The heroes at this screen. It is never empty.
    pub(super) local: &'a [&'a Hero],
}

impl Status<'_> {
    pub(super) fn first_map(&self) -> &Level {
        &self.content.levels[self.content.start_of_course(self.local[0].level)]
    }

    pub(super) fn best_time(&self) -> Option<u32> {
        self.world.ledger.progress.best_time(&self.first_map().name)
    }

    fn value(&self, name: &str) -> Shown {
        let World { ledger, course, .. } = self.world;
        let Numbers { rules, moves, .. } = self.numbers;
        let hero = self.local[0];
        let energy = |hero: &Hero| Shown::number(hero.energy.into(), rules.most_energy as u32);
        let plain = |count: u32| Shown::number(count, count);
        if let Some(own) = ledger.scripts.shown.iter().find(|own| own.name == name) {
            return Shown { text: own.text.clone(), count: own.count, most: own.most };
        }
        match name {
            "energy" => energy(hero),
            "energy_2" => self.world.present().find(|other| other.id != hero.id).map(energy).unwrap_or_default(),
            "lives" => Shown::number(ledger.lives(rules) as u32, rules.lives as u32),
            "dashes" => {
                let charges = moves.dash_charges as u32 * u32::from(ledger.has("dash", rules));
                Shown::number(charges.saturating_sub(hero.dashes_used().into()), charges)
            }
            "time" => Shown::text(time_of(course.ticks)),
            "best" => Shown::text(self.best_time().map_or("-".into(), time_of)),
            "new_best" => Shown::text(if course.is_best { crate::words::NEW_BEST.into() } else { String::new() }),
            "level" => Shown::text(self.first_map().title()),
            "title" => Shown::text(self.content.settings.title.clone()),
            "level_gems" => plain(ledger.count_in_level(Count::Gems)),
            "level_deaths" => plain(ledger.count_in_level(Count::Deaths)),
            count if COUNTS.contains(&count) => plain(ledger.progress.count(count)),
            // A script has not shown it yet.
            _ => Shown::default(),
        }
    }

    /// Draws the screen of this name as the project has arranged it. Returns whether it has.
    pub(super) fn draw_arranged(&self, screen: &mut TextScreen, name: &str) -> bool {
        let Some(widgets) = self.content.media.screens.get(name) else { return false };
        for widget in widgets {
            widget.draw(screen, crate::costume::millis_of(self.world.tick), &|name| self.value(name));
        }
        true
    }
}
