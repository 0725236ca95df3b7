//! Records a run from a route, so that the whole-game playtests of the sample and the starters can be made again after a change:
//!
//!     cargo run --release --example pilot assets assets/source/whole-game.route assets/playtests/whole-game.inputs
//!
//! A route has one step a line. Lines that start with `@` say where it starts, as in an inputs file.
//!
//!     1 go caves 400 320     The first player (or `2`, or `both`) stops with their feet within 10 px of there, at a scale of 1
//!     2 pass caves 400 320   The same within 32 px, at any speed
//!     1 leave caves 900 320  They touch the exit there, and wait for what comes next
//!     30 right | jump        A line of an inputs file
//!     heal                   They shoot each other until both are nearly full
//!     fight 640              They fight near that column until a boss is beaten

mod fight;
mod search;

use anyhow::{Context, anyhow, bail, ensure};
use search::{Arrival, Trip};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use talus_game::Platformer;
use talus_shell::{Goal, Script, Waypoint};
use talus_sim::{Content, Game, Inputs, PIXEL, Point, Rect, Size, State};
use talus_workbench::Project;

const PATIENCE: usize = 6000;
const LONGEST_INTERLUDE: usize = 300;
const LONGEST_FIGHT: usize = 1500;

struct Pilot {
    content: Content,
    state: Box<dyn State>,
    script: Script,
}

fn script_of(text: &str, content: &Content) -> anyhow::Result<Script> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, text)?;
    talus_runtime::load_script(file.path(), content, &Platformer.catalogue()).map_err(|error| anyhow!(error.cause))
}

impl Pilot {
    fn play(&mut self, ticks: impl IntoIterator<Item = Inputs>) {
        for mut inputs in ticks {
            if self.content.settings.menus.players > 1 {
                inputs.0[1].get_or_insert_default();
            }
            self.state.update(&self.content, &inputs);
            self.script.push(&inputs);
        }
    }

    fn go(&mut self, player: usize, arrival: Arrival, map: &str, feet: Point) -> anyhow::Result<()> {
        let is_it = |name: &str| Path::new(name).file_stem().is_some_and(|stem| stem == map);
        let level = self.content.levels.iter().position(|level| is_it(&level.name)).context("there is no such map")?;
        let side = if arrival == Arrival::Stopping { 20 } else { 64 } * self.content.settings.scale / PIXEL;
        let goal = Rect::around(feet, Size::new(side, side));
        let trip = Trip { content: &self.content, player, level, goal, arrival, patience: PATIENCE };
        let ticks = trip.find(&*self.state).map_err(|(level, at)| {
            anyhow!(
                "player {} found no way; the nearest was {} {} in {}",
                player + 1,
                at.x,
                at.y,
                self.content.levels[level].name
            )
        })?;
        self.play(ticks);
        Ok(())
    }

    fn fight_until(&mut self, middle: i32, is_over: impl Fn(&dyn State) -> bool) -> anyhow::Result<()> {
        for _ in 0..LONGEST_FIGHT {
            if is_over(&*self.state) {
                return Ok(());
            }
            self.play(fight::next_moves(&*self.state, &self.content, middle));
        }
        bail!("it did not end")
    }

    fn step(&mut self, line: &str) -> anyhow::Result<()> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [who @ ("1" | "2" | "both"), how @ ("go" | "pass"), map, x, y] => {
                let feet = Point::new(x.parse()?, y.parse()?);
                let mut players = (0..2).filter(|player| who != ["2", "1"][*player]);
                let arrival = if how == "go" { Arrival::Stopping } else { Arrival::Passing };
                players.try_for_each(|player| self.go(player, arrival, map, feet))
            }
            ["1", "leave", map, x, y] => {
                let level = self.state.players()[0].level;
                self.go(
                    0,
                    Arrival::Leaving(self.state.progress().count("levels")),
                    map,
                    Point::new(x.parse()?, y.parse()?),
                )?;
                for _ in 0..LONGEST_INTERLUDE {
                    if self.state.players()[0].level == level && !self.state.has_ended() {
                        self.play([Inputs::of(&[Default::default()])]);
                    }
                }
                Ok(())
            }
            ["heal"] => {
                let (middle, most) = (
                    self.state.players()[0].body.position.x,
                    talus_game::Rules::read(&self.content.settings).most_energy,
                );
                self.fight_until(middle, |state| state.players().iter().all(|player| player.meters[0] * 10 >= most * 8))
            }
            ["fight", middle] => {
                let beaten = self.state.progress().count("bosses");
                self.fight_until(middle.parse()?, |state| state.progress().count("bosses") > beaten)
            }
            _ => script_of(line, &self.content).map(|script| self.play(Vec::from_iter(script.inputs()))),
        }
    }

    /// Searching is slow, so a step's buttons are kept, and used again for as long as they give the same state.
    fn remembered_step(&mut self, line: &str) -> anyhow::Result<()> {
        let name = format!(
            "talus-pilot-{:016x}",
            BuildHasherDefault::<DefaultHasher>::new().hash_one((self.state.hash(), line))
        );
        let (memory, before) = (std::env::temp_dir().join(name), (self.state.fork(), self.script.clone()));
        let text = std::fs::read_to_string(&memory).unwrap_or_default();
        self.play(Vec::from_iter(script_of(&text, &self.content).unwrap_or_default().inputs()));
        if !text.starts_with(&format!("# {}\n", self.state.hash())) {
            let (first_tick, mut own) = (before.1.ticks() as usize, Script::default());
            (self.state, self.script) = before;
            self.step(line)?;
            self.script.inputs().skip(first_tick).for_each(|inputs| own.push(&inputs));
            std::fs::write(
                memory,
                format!("# {}\n{}", self.state.hash(), own.to_text(&self.content, &Platformer.catalogue())),
            )?;
        }
        Ok(())
    }

    fn report(&self) -> String {
        let movement = self.content.settings.scaled_movement();
        let players = self.state.players().into_iter().map(|player| {
            let feet = player.body.area(&movement).feet();
            format!("{} {} {} energy {}", self.content.levels[player.level].name, feet.x, feet.y, player.meters[0])
        });
        let progress = self.state.progress();
        format!(
            "tick {}: {} {:?} {:?}",
            self.script.ticks(),
            Vec::from_iter(players).join(" | "),
            progress.items,
            progress.signals
        )
    }
}

fn main() -> anyhow::Result<()> {
    let [project, route, output] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        bail!("usage: pilot PROJECT ROUTE OUTPUT")
    };
    let mut project = Project::open(project.as_ref(), Platformer.catalogue())?;
    let start = project.start()?;
    let (content, route) = (
        project.checked_content(&start, &Default::default()).0.context("the project has errors")?.content,
        std::fs::read_to_string(route)?,
    );
    let lines = (1..).zip(route.lines().map(|line| line.split('#').next().unwrap_or("").trim()));
    let (header, steps): (Vec<_>, Vec<_>) =
        lines.filter(|(_, line)| !line.is_empty()).partition(|(_, line)| line.starts_with('@'));
    let script = script_of(&Vec::from_iter(header.iter().map(|(_, line)| *line)).join("\n"), &content)?;
    let mut pilot = Pilot {
        state: Platformer.start(&content, &script.start),
        content: std::sync::Arc::unwrap_or_clone(content),
        script,
    };
    pilot.play([Inputs::of(&[Default::default()])]);
    let outcome = steps.into_iter().try_for_each(|(number, line)| {
        pilot.remembered_step(line).with_context(|| format!("line {number}, `{line}`, at {}", pilot.report()))?;
        let positions = pilot.state.players().iter().map(|player| player.body.position).collect();
        pilot.script.waypoints.push(Waypoint { tick: pilot.script.ticks(), positions });
        println!("{number}: {line} -> {}", pilot.report());
        anyhow::Ok(())
    });
    pilot.script.goal.get_or_insert(Goal::Ending);
    std::fs::write(output, pilot.script.to_text(&pilot.content, &Platformer.catalogue()))?;
    outcome?;
    ensure!(pilot.script.goal != Some(Goal::Ending) || pilot.state.has_ended(), "the route stops before the ending");
    Ok(())
}
