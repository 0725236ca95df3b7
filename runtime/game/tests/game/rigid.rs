//! Crates, balls and see-saws.

use crate::*;

#[test]
fn crates_fall_into_a_stack_that_a_player_can_stand_on() {
    let mut trial = Trial::flat();
    for index in 0..5 {
        trial.put_in(0, "crate", (200 + index % 2, FLOOR - 10 - 36 * index), "");
    }
    trial.play("200");
    let resting = trial.drawn("crate");
    let bytes = trial.state.to_bytes().len();
    assert!(
        (0..).zip(&resting).all(|(index, at)| (at.x - 200).abs() <= 3 && (at.y - (FLOOR - 16 - 32 * index)).abs() <= 1),
        "{resting:?}"
    );
    assert_eq!((trial.play("600").drawn("crate"), trial.state.to_bytes().len()), (resting, bytes));
    trial.content.levels[0].spawn = Point::new(200, 100);
    assert!((trial.play("60 |").feet(1).1 - (FLOOR - 160)).abs() <= 1 && trial.player(1).body.grounded);
}

#[test]
fn a_player_pushes_crates_over_seams_into_a_hole_and_onto_a_heavy_plate() {
    let mut trial = Trial::over_floor(&["############ ###########"]);
    trial.content.levels[0].spawn.y = FLOOR - 32;
    trial.put_in(0, "crate", (120, FLOOR - 32), "").put("plate", 400, "heavy=true signal=on").put(
        "gate",
        900,
        "signal=on stays_open=true",
    );
    let path: Vec<_> = (0..16).map(|_| trial.play("10 right").drawn("crate")[0].x).collect();
    assert!(path[6..].windows(2).all(|pair| (10..=13).contains(&(pair[1] - pair[0]))), "{path:?}");
    trial.play("500 right");
    assert_eq!((trial.drawn("crate"), trial.times_heard("plate")), (vec![Point::new(400, FLOOR - 16)], 1));
    assert!(trial.feet(0).0 > 1000);
}

#[test]
fn a_ball_rolls_down_heightmap_slopes_without_snagging() {
    let rows = ["", "", "\\", "#\\", "##abcd", "######abcd", "##########abcd", &"#".repeat(90)];
    let mut trial = Trial::of(vec![level("hill", &rows)]);
    trial.content.levels[0].spawn = Point::new(2000, 224);
    trial.set("camera", "width", 4096).put_in(0, "ball", (100, 132), "");
    let path: Vec<_> = (0..22).map(|_| trial.play("10").drawn("ball")[0]).collect();
    let steps: Vec<_> = path.windows(2).filter(|pair| pair[1].x < 448).map(|pair| pair[1].x - pair[0].x).collect();
    assert!(steps.len() > 8 && steps.windows(2).all(|pair| pair[1] >= pair[0] - 1), "{steps:?}");
    assert!(path[21].x > 460 && path[21].y == 208, "{path:?}");
    let resting = trial.play("1200").drawn("ball");
    assert_eq!(trial.play("60").drawn("ball"), resting);
}

#[test]
fn players_and_shots_kick_a_ball() {
    for line in ["50 right", "1 shoot"] {
        assert!(Trial::flat().put("ball", 100, "").play(line).play("90").drawn("ball")[0].x > 150, "{line}");
    }
}

#[test]
fn a_seesaw_sinks_under_one_player_and_lifts_the_other() {
    let mut trial = Trial::flat();
    trial.put("seesaw", 300, "").content.levels[0].spawn = Point::new(325, FLOOR - 32);
    let near_the_hinge = trial.play("200").feet(0).1;
    trial.content.levels[0].spawn = Point::new(232, 200);
    trial.play("200 |");
    let raised = trial.feet(0).1;
    let sunk = trial.feet(1).1;
    assert!(
        near_the_hinge > FLOOR - 31 && raised < FLOOR - 38 && sunk > FLOOR - 20,
        "{near_the_hinge} {raised} {sunk}"
    );
    assert!(trial.player(0).body.grounded && trial.player(1).body.grounded && sunk < FLOOR);
}

#[test]
fn a_crate_rides_a_platform_falls_when_its_block_breaks_and_follows_an_edit() {
    let mut trial = Trial::over_floor(&["      B"]);
    trial.put_in(0, "crate", (208, FLOOR - 32), "").put_in(0, "platform", (500, 200), "").put_in(
        0,
        "crate",
        (500, 184),
        "",
    );
    let [on_block, riding] = trial.play("120").drawn("crate")[..] else { panic!() };
    assert!(on_block.y == FLOOR - 48 && (riding.x - 628).abs() < 6 && riding.y == 168, "{on_block:?} {riding:?}");
    assert_eq!(trial.play("1 shoot, 100").drawn("crate")[0].y, FLOOR - 16);
    trial.content.levels[0].solids[0].cells.set(CellPos::new(6, 10), Gid::EMPTY);
    trial.content.levels[0].roles[0].cells.set(CellPos::new(6, 10), Gid::EMPTY);
    assert!(trial.play("20").drawn("crate")[0].y > FLOOR);
}
