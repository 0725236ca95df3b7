//! Highland, from its start to its ending.

use crate::*;
use std::sync::Arc;
use talus_game::Platformer;
use talus_shell::{Script, play_script};
use talus_sim::{Content, Game, Point, Progress, Rect, Start};
use talus_solver::{Sight, Stage};
use talus_workbench::Project;

const WHOLE_GAME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/playtests/whole-game.inputs");

pub(crate) fn sample() -> (Content, Script) {
    let mut project = Project::open(SAMPLE.as_ref(), Platformer.catalogue()).unwrap();
    let start = project.start().unwrap();
    let content = project.checked_content(&start, &Default::default()).0.unwrap().content;
    (
        Content::clone(&content),
        talus_runtime::load_script(WHOLE_GAME.as_ref(), &content, &Platformer.catalogue()).unwrap(),
    )
}

#[test]
fn the_recorded_game_has_the_same_hashes_when_exported_and_when_restored_on_every_tick() {
    let home = Home::blank();
    let (content, script) = sample();
    succeed(talus().args(["export", SAMPLE, "-o"]).arg(home.path("game")));
    let trace = succeed(home.command(home.path("game"), "--headless --trace --inputs").arg(WHOLE_GAME));
    assert_eq!(trace.lines().count(), script.ticks() as usize);
    let mut state = Platformer.start(&content, &script.start);
    for (line, inputs) in trace.lines().zip(script.inputs()) {
        state = Platformer.restore(&content, &state.to_bytes()).unwrap();
        state.update(&content, &inputs);
        assert!(line.contains(&format!("{:016x}", state.hash())), "{line}");
    }
    assert!(state.has_ended() && state.players().len() == 2 && state.progress().maps.len() == content.levels.len());
}

#[test]
fn the_boss_outlasts_all_the_energy_in_its_room() {
    let (mut content, script) = sample();
    let rules = talus_game::Rules::read(&content.settings);
    let lair = content.levels.iter().find(|level| !level.entities_of("boss").is_empty()).unwrap();
    let shots = 2 * (rules.most_energy / rules.shot_cost);
    assert!(lair.entities_of("boss")[0].integer("health") > shots && lair.entities_of("pickup").is_empty());
    content.settings.set(talus_game::Rules::PARAMETERS.iter().find(|own| own.key == "partner_gain").unwrap(), 0);
    assert!(play_script(&Platformer, &content, &script, None, |_| {}).unwrap().has_missed_goal);
}

/// The same search that passes with the item, given five times as long, finds no way with all the others.
#[test]
fn each_item_opens_a_place_that_cannot_be_reached_without_it() {
    let gates = [
        ("dash", "maps/caves.tmx", Point::new(3248, 448), Rect::new(3812, 384, 28, 65)),
        ("double_jump", "maps/pass.tmx", Point::new(4240, 544), Rect::new(4640, 288, 160, 97)),
        ("blast", "maps/temple.tmx", Point::new(1232, 1088), Rect::new(1536, 992, 64, 97)),
        ("sun_key", "maps/temple.tmx", Point::new(4016, 1088), Rect::new(4288, 992, 128, 97)),
    ];
    let (mut content, _) = sample();
    for level in &mut content.levels {
        Arc::make_mut(&mut level.entities).retain(|entity| entity.class != "item");
    }
    let stage = Arc::new(Stage::new(Arc::new(Platformer), Platformer.catalogue(), Arc::new(content), Some(1)));
    for (item, map, feet, goal) in gates {
        let level = stage.content.levels.iter().position(|level| level.name == map).unwrap();
        let ticks_to_pass = |has_it: bool, patience: u64| {
            let items = gates.iter().map(|(other, ..)| *other).filter(|other| has_it || *other != item);
            let progress = Arc::new(Progress { items: items.map(String::from).collect(), ..Progress::default() });
            let start = Start { level, feet: Some(feet), progress };
            crate::solver::ticks_to_reach(&stage, start, Sight::place(level, goal), patience)
        };
        let needed = ticks_to_pass(true, 200_000).unwrap_or_else(|| panic!("{item} does not open its gate"));
        assert_eq!(ticks_to_pass(false, (5 * needed).max(30_000)), None, "{item}");
    }
}
