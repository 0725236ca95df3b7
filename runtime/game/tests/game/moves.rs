//! What items, ladders, doors and the edges of maps let a hero do.

use crate::*;

#[test]
fn the_second_jump_needs_its_item_and_works_once() {
    let highest = |items: &[&str]| {
        let mut trial = Trial::flat();
        for item in items {
            trial.put("item", 48, &format!("item={item}"));
        }
        let presses = (0..120).map(|tick| if tick % 30 == 0 { "1" } else { "1 jump" });
        FLOOR - presses.map(|line| trial.play(line).feet(0).1).min().unwrap()
    };
    assert_eq!([highest(&[]), highest(&["dash"]), highest(&["double_jump"])], [100, 100, 185]);
}

#[test]
fn a_dash_crosses_a_pit_without_falling() {
    let deaths = |has_dash| {
        let mut trial = Trial::of(vec![level("pit", &["############", "", "", "###    #####"])]);
        trial.set("abilities", "dash", has_dash);
        trial.play("44 right, 1 right action, 60 right").player(0).deaths
    };
    assert_eq!([deaths(0), deaths(1)], [1, 0]);
}

#[test]
fn shots_open_a_way_through_blocks_and_tough_ones_need_the_blast() {
    let mut trial = Trial::over_floor(&[&["    #   #"; 6][..], &["    B   T"; 2]].concat());
    assert_eq!(trial.play("1 shoot, 20, 200 right shoot").feet(0).0, 245);
    trial.set("abilities", "blast", 1);
    assert!(trial.play("90 right shoot").feet(0).0 > 300);
    assert_eq!(trial.state.progress().count("blocks"), 4);
}

#[test]
fn a_ladder_leads_up_through_a_hole_and_down_again() {
    let mut trial = Trial::over_floor(&["#H##", " H", " H", " H", " H"]);
    trial.content.levels[0].spawn.x = 36;
    assert_eq!(trial.play("100 up, 20").feet(0), (48, FLOOR - 160));
    let halfway = trial.play("40 down").feet(0);
    assert_eq!((halfway, trial.play("60").feet(0)), ((48, FLOOR - 80), halfway));
    assert_eq!(trial.play("60 down").feet(0), (48, FLOOR));
}

fn two_rooms(second: &[&str], corner: Point) -> Trial {
    Trial::of(vec![level("one", &["", "", "", "##########"]), Level { corner, ..level("two", second) }])
}

#[test]
fn a_player_runs_into_the_next_map_at_full_speed_and_the_screen_splits() {
    let mut trial = two_rooms(&["", "", "", "", &"#".repeat(30)], Point::new(320, -32));
    let panes = |trial: &Trial| {
        trial.state.draw(&trial.content, &View { local_players: &[0, 1], ..View::default() }).scenes.len() - 1
    };
    assert_eq!(panes(trial.play("60 right |")), 1);
    trial.play("68 right");
    assert_eq!(
        (trial.player(0).level, trial.feet(0), trial.player(0).body.ground_speed),
        (1, (48 + 387 - 320, 128), 1536)
    );
    assert_eq!((trial.player(1).level, panes(&trial), trial.state.progress().count("rooms")), (0, 2, 2));
}

#[test]
fn a_wall_in_the_next_map_or_no_map_at_all_stops_a_player_at_the_edge() {
    for mut trial in [two_rooms(&["#", "#", "#", "###"], Point::new(320, 0)), two_rooms(&["###"], Point::new(320, 500))]
    {
        assert_eq!((trial.play("200 right").feet(0), trial.player(0).level), ((309, 96), 0));
    }
}

#[test]
fn a_player_falls_into_the_map_below_and_climbs_back() {
    let below = Level { corner: Point::new(0, 128), ..level("two", &["    H", "    H", "    H", "########"]) };
    let mut trial = Trial::of(vec![level("one", &["", "", "", "####H###"]), below]);
    trial.content.levels[0].spawn.x = 144;
    assert_eq!((trial.play("1, 90 down").player(0).level, trial.feet(0)), (1, (144, 96)));
    assert_eq!((trial.play("90 up, 9").player(0).level, trial.feet(0)), (0, (144, 96)));
}

#[test]
fn a_door_leads_to_its_twin_once_its_key_is_held() {
    let mut trial = two_rooms(&["", "", "########"], Point::new(9000, 0));
    trial.put_in(0, "door", (48, 96), "link=cellar item=key").put_in(1, "door", (100, 64), "link=cellar");
    assert_eq!(trial.play("5, 5 up").player(0).level, 0);
    trial.put_in(0, "item", (48, 96), "item=key").play("5, 30 up");
    assert_eq!((trial.player(0).level, trial.feet(0)), (1, (100, 64)));
    assert_eq!(trial.play("1, 1 up").player(0).level, 0);
}
