//! The macro that turns the list of parts into one type, which gives each part its turn in every phase.

/// Each line is a module in `parts`, and the type in it that implements `Part`.
macro_rules! parts {
    ($($name:ident :: $part:ident,)*) => {
        $(mod $name;)*

        use crate::drops::Drops;
        use crate::hero::Hero;
        use crate::ledger::Ledger;
        use crate::medium::Medium;
        use crate::part::{Blocks, Caption, Depth, Look, Marks, Obstacles, Part, Surroundings, Things, Tick};
        use crate::shots::Hit;
        use crate::stage::{Numbers, Spot, Stage};
        use std::sync::LazyLock;
        use talus_sim::{Class, Content, Level, Point, Progress, Rect, Scene, Terrain};

        /// The state of every part in one room.
        #[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        pub(crate) struct Parts {
            $($name: $name::$part,)*
        }

        /// Every part's objects in one level.
        pub(crate) struct AllThings {
            $($name: Things<$name::$part>,)*
        }

        impl AllThings {
            pub(crate) fn new(level: &Level, numbers: &Numbers) -> Self {
                $(
                    let $name = {
                        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| $name::$part::classes().iter().map(|class| class.name).collect());
                        Things::new(&NAMES, level, numbers)
                    };
                )*
                Self { $($name,)* }
            }

            pub(crate) fn exit(&self, hero: &Hero, stage: &Stage, ledger: &Ledger) -> Option<Spot> {
                None$(.or_else(|| Part::exit(&self.$name, hero, stage, ledger)))*
            }
        }

        /// A room's parts with all that is needed to ask them.
        pub(crate) struct Placed<'a> {
            pub(crate) parts: &'a Parts,
            pub(crate) things: &'a AllThings,
            pub(crate) stage: &'a Stage<'a>,
        }

        impl Surroundings for Placed<'_> {
            fn blocks_in(&self, area: Rect) -> Blocks {
                let mut blocks = Blocks::new();
                $(if self.things.$name.is_there {
                    self.parts.$name.blocks_in(&self.things.$name, area, self.stage, &mut blocks);
                })*
                crate::travel::walls_in(self.stage.content, self.stage.index, area, |wall| blocks.push(wall));
                blocks
            }

            fn obstacles_in(&self, area: Rect, found: &mut Obstacles) {
                $(if self.things.$name.is_there {
                    self.parts.$name.obstacles_in(&self.things.$name, area, self.stage, found);
                })*
            }

            fn has_weight_in(&self, area: Rect) -> bool {
                $(self.parts.$name.has_weight_in(area))||*
            }

            fn area_of(&self, id: u32) -> Option<Rect> {
                $(if let Some(thing) = self.things.$name.with_id(id) {
                    return self.parts.$name.area_of(thing, self.stage);
                })*
                None
            }
        }

        impl<'a> Placed<'a> {
            pub(crate) fn carry(&self, hero: &Hero) -> Option<Point> {
                None$(.or_else(|| self.parts.$name.carry(&self.things.$name, hero, self.stage)))*
            }

            pub(crate) fn surround(&self, hero: &Hero, ledger: &Ledger, medium: &mut Medium) {
                $(if self.things.$name.is_there {
                    self.parts.$name.surround(&self.things.$name, hero, self.stage, ledger, medium);
                })*
            }

            pub(crate) fn deflect(&self, hero: &mut Hero, from: Point, terrain: &Terrain, ledger: &mut Ledger) {
                $(if self.things.$name.is_there {
                    self.parts.$name.deflect(&self.things.$name, hero, from, terrain, self.stage, ledger);
                })*
            }

            pub(crate) fn draw(&self, depths: &[Depth], scene: &mut Scene, look: &Look) {
                for depth in depths {
                    $(if $name::$part::DEPTH == *depth {
                        self.parts.$name.draw(&self.things.$name, scene, look);
                    })*
                }
            }

            pub(crate) fn inspect(&self, found: &mut Vec<talus_sim::RunningScript>) {
                $(self.parts.$name.inspect(&self.things.$name, self.stage, found);)*
            }

            pub(crate) fn clues(&self, hero: Rect, found: &mut Vec<talus_sim::Clue>) {
                $(if self.things.$name.is_there {
                    self.parts.$name.clues(&self.things.$name, hero, self.stage, found);
                })*
            }

            pub(crate) fn caption(&self, hero: &Hero) -> Option<Caption<'a>> {
                None$(.or_else(|| self.parts.$name.caption(&self.things.$name, hero, self.stage)))*
            }
        }

        impl Parts {
            pub(crate) fn classes() -> Vec<Class> {
                [$($name::$part::classes(),)*].concat()
            }

            pub(crate) fn home(content: &Content, progress: &Progress) -> Option<Spot> {
                None$(.or_else(|| $name::$part::home(content, progress)))*
            }

            pub(crate) fn chart(level: &Level, ledger: &Ledger) -> impl Iterator<Item = Marks> {
                [$($name::$part::chart(level, ledger),)*].into_iter().flatten()
            }

            pub(crate) fn is_plausible(&self) -> bool {
                $(self.$name.is_plausible())&&*
            }

            pub(crate) fn music(&self) -> Option<&'static str> {
                None$(.or_else(|| self.$name.music()))*
            }

            pub(crate) fn enter(&mut self, things: &AllThings, stage: &Stage, ledger: &Ledger) {
                $(self.$name.enter(&things.$name, stage, ledger);)*
                self.follow_edits(things, stage);
            }

            pub(crate) fn follow_edits(&mut self, things: &AllThings, stage: &Stage) {
                $(self.$name.follow_edits(&things.$name, stage);)*
            }

            pub(crate) fn follow_ground(&mut self, area: Rect) {
                $(self.$name.follow_ground(area);)*
            }

            // In this phase and in `tick`, a part steps out of the room for its turn, so that it can feel the others.
            pub(crate) fn move_solids(&mut self, things: &AllThings, heroes: &mut [&mut Hero], tick: &mut Tick) {
                $(if things.$name.is_there {
                    let mut own = std::mem::take(&mut self.$name);
                    own.move_solids(&things.$name, heroes, &Placed { parts: self, things, stage: tick.stage }, tick);
                    self.$name = own;
                })*
            }

            pub(crate) fn touch(&mut self, things: &AllThings, hero: &mut Hero, tick: &mut Tick) {
                $(if things.$name.is_there {
                    self.$name.touch(&things.$name, hero, tick);
                })*
            }

            pub(crate) fn tick(&mut self, things: &AllThings, heroes: &mut [&mut Hero], tick: &mut Tick) {
                $(if things.$name.is_there {
                    let mut own = std::mem::take(&mut self.$name);
                    own.tick(&things.$name, heroes, &Placed { parts: self, things, stage: tick.stage }, tick);
                    self.$name = own;
                })*
            }

            pub(crate) fn strike(&mut self, things: &AllThings, hit: &Hit, stage: &Stage, ledger: &mut Ledger, drops: &mut Drops) -> bool {
                $((things.$name.is_there && self.$name.strike(&things.$name, hit, stage, ledger, drops)))||*
            }
        }
    };
}

pub(crate) use parts;
