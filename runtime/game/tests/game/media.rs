//! Tiles and zones that change how a hero moves.

use crate::*;

fn on(floor: &str) -> Trial {
    Trial::of(vec![level("one", &[&[""; 10][..], &[&floor.repeat(60)]].concat())]).with_preset("precise")
}

fn in_zone(properties: &str) -> Trial {
    let mut trial = on("#");
    trial.put_over("movement_zone", Rect::new(0, 0, 1920, FLOOR), properties);
    trial
}

#[test]
fn ice_mud_and_conveyors_act_alike_as_tiles_and_as_zones() {
    for (tile, zone, lines, x) in [
        ("I", "kind=ice", "130 right, 200", 957),
        ("M", "kind=mud", "100 right", 207),
        (">", "kind=conveyor", "100", 248),
    ] {
        let mut of_tiles = on(tile);
        of_tiles.set("movement", "conveyor_speed", 512);
        assert_eq!([of_tiles.play(lines).feet(0).0, in_zone(zone).play(lines).feet(0).0], [x; 2], "{zone}");
    }
}

#[test]
fn a_conveyor_lets_go_of_a_jump_and_wind_does_not() {
    let carried = |zone| in_zone(zone).set("movement", "platform_momentum", 0).play("30 jump").feet(0).0 - 48;
    assert_eq!([carried("kind=conveyor"), carried("kind=wind")], [2, 60]);
    assert_eq!(Trial::over_floor(&["WWWWWWWW"; 2]).with_preset("precise").play("30").feet(0).0, 108);
}

#[test]
fn an_updraught_lifts_a_hero_to_its_top() {
    assert!((170..230).contains(&Trial::over_floor(&["UUU"; 6]).with_preset("precise").highest("200")));
    assert!(in_zone("kind=wind direction=up").highest("100") > 150);
}

#[test]
fn a_zone_changes_any_number_while_its_signal_is_on() {
    let with = |changes: &str, signal: &str| {
        let mut trial = in_zone(&format!("kind=plain {signal}"));
        trial.change_last(|zone| _ = zone.properties.insert("changes".into(), Value::Text(changes.into())));
        trial
    };
    assert_eq!(with("top_speed=50%", "").play("20 right").velocity().x, 512);
    assert_eq!(with("top_speed=50%", "signal=never").play("20 right").velocity().x, 1024);
    assert_eq!(with("dash_speed = 1000", "").set("abilities", "dash", 1).play("3 action up").feet(0).1, FLOOR - 12);
}

#[test]
fn a_project_says_what_its_ice_does() {
    let mut trial = on("I");
    Arc::make_mut(&mut trial.content.settings.surfaces).insert("ice".into(), "top_speed=2000".into());
    assert_eq!(trial.play("20 right").velocity().x, 2000);
}

#[test]
fn a_faulty_change_is_named() {
    let fault = |text| MovementChanges::parse(text, &[]).unwrap_err();
    assert_eq!(fault("gravty=3"), "[movement] has no `gravty`");
    assert_eq!(fault("gravity=-1"), "`gravity` must be a whole number from 0 to 4096, or a percentage");
    assert_eq!(fault("gravity"), "\"gravity\" is not like gravity=20 or jump=50%");
}
