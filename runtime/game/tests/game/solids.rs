//! What things stand on, and what happens when solids meet a player.

use crate::*;

/// Gives the last object that was put this rectangle.
fn resize(trial: &mut Trial, area: Rect) {
    let entities = Arc::make_mut(&mut trial.content.levels[0].entities);
    entities.iter_mut().max_by_key(|entity| entity.id).unwrap().area = area;
}

#[test]
fn a_platform_that_presses_a_player_against_a_floor_or_a_wall_hurts_and_leaves_them_on_their_side() {
    let presses =
        [(Rect::new(32, 100, 256, 64), "travel_x=0 travel_y=156"), (Rect::new(0, 100, 96, 220), "travel_x=160")];
    for (area, travel) in presses {
        let mut trial = Trial::over_floor(&["        #"; 10]);
        trial.content.levels[0].spawn.x = 160;
        resize(trial.put("platform", 0, &format!("{travel} one_way=false")), area);
        for _ in 0..240 {
            let (x, y) = trial.play("1").feet(0);
            assert!(x < 256 && y <= FLOOR, "{travel}: at {x}, {y}");
        }
        assert!(trial.energy()[0] <= 80, "{travel}");
    }
}

#[test]
fn a_large_crate_that_falls_on_a_player_hurts_and_leaves_them_above_the_floor() {
    let mut trial = Trial::flat();
    trial.content.levels[0].spawn.x = 400;
    resize(trial.put("crate", 0, ""), Rect::new(272, 0, 256, 200));
    for _ in 0..200 {
        assert!(trial.play("1").feet(0).1 <= FLOOR);
    }
    let body = trial.player(0).body.area(&Movement::DEFAULT);
    assert!(trial.state.blocks(&trial.content, 0).iter().all(|block| !block.area.overlaps(body)));
    assert!(trial.energy()[0] <= 80);
}

#[test]
fn enemies_and_crates_stand_on_the_second_plane() {
    let mut trial = Trial::flat();
    let mut ledge = level("", &[&[""; 6][..], &["      ########"]].concat()).solids.remove(0);
    ledge.plane = Some(Plane::B);
    trial.content.levels[0].solids.push(ledge);
    trial.put_in(0, "enemy", (250, 192), "").put_in(0, "crate", (420, 180), "").play("60");
    assert_eq!((trial.drawn("enemy")[0].y < 192, trial.drawn("crate")[0].y), (true, 176));
}

#[test]
fn many_crates_that_share_the_solver_all_come_to_rest_where_they_fall() {
    let mut trial = Trial::flat();
    let columns = Vec::from_iter((0..20).map(|index| 120 + 56 * index));
    for x in &columns {
        trial.put_in(0, "crate", (*x, FLOOR - 40), "");
    }
    let rested = trial.set("camera", "width", 4096).play("120").drawn("crate");
    assert_eq!(rested, Vec::from_iter(columns.iter().map(|x| Point::new(*x, FLOOR - 16))));
}
