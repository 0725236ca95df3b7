//! What scripts can do. Each run has a twin that is restored from its bytes on every tick.

use crate::*;

pub(crate) fn file(class: &str, source: &str) -> ScriptFile {
    ScriptFile { name: format!("scripts/{class}.rhai"), source: source.into() }
}

pub(crate) fn read(files: &[ScriptFile]) -> Vec<(ScriptOutline, Vec<ScriptFault>)> {
    Platformer.catalogue().script_reader.unwrap().read(files)
}

impl Trial {
    /// Adds a script, or gives one another text. It may have errors.
    pub(crate) fn with_unchecked(&mut self, class: &str, source: &str) -> &mut Self {
        let mut media = Media::clone(&self.content.media);
        media.scripts.retain(|script| script.class() != class);
        media.scripts.push(file(class, source));
        self.content.media = Arc::new(media);
        self
    }

    pub(crate) fn script(&mut self, class: &str, source: &str) -> &mut Self {
        self.with_unchecked(class, source);
        assert_eq!(read(&self.content.media.scripts).pop().unwrap().1, []);
        self.twin.get_or_insert_with(|| self.state.fork());
        self
    }

    /// An object of a script's class, whose feet are at `x`, `y`.
    pub(crate) fn put_scripted(&mut self, class: &str, (x, y): (i32, i32)) -> &mut Self {
        let outlines = read(&self.content.media.scripts);
        let (outline, _) = outlines.into_iter().find(|(outline, _)| outline.class == class).unwrap();
        let size = outline.size.unwrap_or(CELL);
        self.put_in(0, outline.extends.as_deref().unwrap_or("sign"), (x, y), "").change_last(|entity| {
            entity.class = outline.extends.unwrap_or(class.into());
            entity.area = Rect::at(Point::new(x - size.width / 2, y - size.height), size);
            entity.properties.insert(Class::SCRIPT.into(), Value::Text(class.into()));
        });
        Arc::make_mut(&mut self.content.levels[0].entities).sort_by(|a, b| a.class.cmp(&b.class));
        self
    }

    /// A script called `thing`, with one object on the floor at `x`.
    pub(crate) fn thing_at(&mut self, x: i32, source: &str) -> &mut Self {
        self.script("thing", source).put_scripted("thing", (x, FLOOR))
    }

    pub(crate) fn printed(&self) -> Vec<String> {
        self.state.messages_since(0).into_iter().map(|message| message.text).collect()
    }

    pub(crate) fn running(&self) -> Vec<RunningScript> {
        self.state.inspect(&self.content, 0)
    }

    /// Of the first script that is running.
    pub(crate) fn value(&self, name: &str) -> String {
        self.running().remove(0).values.into_iter().find(|(own, _)| own == name).unwrap().1
    }

    fn area(&self) -> Rect {
        self.running()[0].area.unwrap()
    }
}

fn value_of(expression: &str) -> String {
    let mut trial = Trial::flat();
    trial.thing_at(400, &format!("fn start() {{ print({expression}); }}")).play("1").printed().remove(0)
}

#[test]
fn numbers_have_exact_fractions_and_every_operator_knows_it() {
    for (expression, value) in [
        ("0.1 + 0.2 == 0.3", "true"),
        ("7 / 2", "3.5"),
        ("-1.5 * 2.25", "-3.375"),
        ("2 / 3", "0.666667"),
        ("-2 / 3", "-0.666667"),
        ("7.5 % 2", "1.5"),
        ("100000 * 100000", "10000000000"),
        ("2.5.cells + (-x).cells", "-12720"),
        ("{ let n = 3; n *= 0.5; n /= 4; n += 1; n }", "1.375"),
        ("{ let sum = 0; for n in 1..4 { sum += n; } for n in 0..=1 { sum += n; } sum }", "7"),
        ("2.5 in 2..3", "true"),
        ("switch 1 + 1 { 1 => \"one\", 2 | 3 => \"more\", _ => \"many\" }", "more"),
        ("`${x} and ${1 / 4}` + \" \" + 3 + `${!true}`", "400 and 0.25 3false"),
        ("round(-2.5) + floor(-0.5) + sqrt(6.25) + abs(-1) + clamp(9, 0, 2) + sign(-0.1)", "0.5"),
        ("sin(30) + cos(-180)", "-0.5"),
        ("clock(65.25)", "1:05.25"),
        ("{ let new = 1; let default = 2; let eval = 3; new + default + eval }", "6"),
    ] {
        assert_eq!(value_of(expression), value, "{expression}");
    }
}

#[test]
fn a_state_has_its_first_tick_and_its_timer_and_functions_share_the_variables() {
    let source = "let laps = 0;
        fn while_a() { if entered { note(); } if timer >= 0.5 { go(\"b\"); } }
        fn while_b() { if entered { note(); } if every(0.25) { laps += 1; go(\"a\"); } }
        fn note() { laps += 10; print(`${state} ${laps}`); }";
    let mut trial = Trial::flat();
    trial.thing_at(400, source).play("50");
    let lines = Vec::from_iter(trial.state.messages_since(0).into_iter().map(|own| (own.tick, own.line, own.text)));
    assert_eq!(lines, [(1, 4, "a 10".into()), (32, 4, "b 20".into()), (48, 4, "a 31".into())]);
}

#[test]
fn a_walker_follows_slopes_and_feels_walls_and_edges() {
    let source = "fn tick() { walk(2.cells); if blocked || at_edge { print(`${round(x)} ${y + height / 2} ${blocked}`); turn(); } }";
    let mut trial = Trial::over_floor(&["       #", "       #    /##"]);
    trial.thing_at(320, source).play("400");
    assert_eq!(trial.printed(), ["465 288 false", "269 320 true"]);
}

#[test]
fn it_jumps_as_high_as_it_is_told_and_flies_until_something_stops_it() {
    let mut trial = Trial::flat();
    trial.thing_at(400, "fn start() { jump(3.cells); }");
    let highest = (0..80).map(|_| FLOOR - trial.play("1").area().bottom()).max().unwrap();
    assert!((93..=99).contains(&highest) && trial.area().bottom() == FLOOR, "{highest}");

    for (start, right) in [("", 480), ("set_ghostly(true);", 534)] {
        let mut trial = Trial::over_floor(&["               #"]);
        trial.thing_at(400, &format!("fn start() {{ fly(120, 0); {start} }}"));
        assert_eq!(trial.play("60").area().right(), right);
    }
    let mut trial = Trial::flat();
    trial.thing_at(
        400,
        "fn tick() { if arrived { print(`${x} ${y}`); stop(); } else if timer == 0 { fly_to(430, 264, 100); } }",
    );
    assert_eq!(trial.play("31").printed(), [""; 0]);
    assert_eq!(trial.play("3").printed(), ["430 264"]);
}

#[test]
fn it_follows_its_path() {
    let mut trial = Trial::flat();
    trial.thing_at(400, "fn start() { follow_path(); }").change_last(|entity| {
        entity.points = vec![Point::new(400, 304), Point::new(400, 104)];
        entity.properties.insert("period".into(), Value::Integer(100));
    });
    assert_eq!(trial.play("50").area().centre(), Point::new(400, 104));
    assert!(read(&trial.content.media.scripts)[0].0.follows_a_path);
}

#[test]
fn a_solid_one_carries_its_rider_and_knows_it() {
    let mut trial = Trial::flat();
    let source = "size(96, 16); fn start() { set_solid(true); } fn tick() { if player.is_riding { fly(60, -30); } }";
    trial.start_at(100, 250).thing_at(100, source).play("30");
    let before = trial.feet(0);
    assert_eq!(trial.play("60").feet(0), (before.0 + 60, before.1 - 30));
    assert_eq!(trial.blocks(), [trial.area()]);
}

#[test]
fn it_senses_ground_tiles_and_players() {
    let mut trial = Trial::over_floor(&["      #     ~"]);
    let source = "fn start() {
        print(`${sees(player, 500)} ${round(distance(player))} ${ray(x, y, -1, 0, 500)} ${ray(x, y, 1, -1, 90)}`);
        print(`${solid_at(200, 300)} ${solid_at(x, y)} ${ground_below(200, 0)} ${role_at(400, 300)}`);
    }";
    assert_eq!(trial.thing_at(300, source).play("1").printed(), ["false 252 77 90", "true false 288 water"]);
    assert_eq!(Trial::flat().thing_at(300, source).play("1").printed()[0], "true 252 301 90");
}

const FOE: &str = "fn start() { set_health(3); }
    fn touch() { player.hurt(30); }
    fn stomp() { print(\"stomp\"); wound(1); }
    fn hit(damage) { print(damage); wound(damage); }
    fn defeated() { print(\"defeated\"); spawn(\"gem\", x, y); }";

#[test]
fn it_hurts_and_is_stomped_shot_and_defeated() {
    assert_eq!(Trial::flat().thing_at(120, FOE).play("70 right").energy(), [70]);

    let mut trial = Trial::flat();
    trial.start_at(48, 200).thing_at(48, FOE).play("200");
    assert_eq!(
        (trial.printed(), trial.energy()),
        (["stomp", "stomp", "stomp", "defeated"].map(String::from).into(), vec![100])
    );
    let progress = trial.state.progress();
    assert_eq!((progress.count("enemies"), progress.count("gems"), trial.running().len()), (1, 1, 0));

    assert_eq!(Trial::flat().thing_at(200, FOE).play("90 shoot").printed(), ["1", "1", "1", "defeated"]);
}

#[test]
fn spawned_objects_run_their_own_script_until_they_are_removed_or_left_behind() {
    let mut trial = Trial::flat();
    trial.script("spark", "size(8, 8); fn tick() { if timer > 0.5 && vx < 0 { print(round(x)); remove(); } }");
    trial.thing_at(400, "fn start() { spawn(\"spark\", x, y, -100, 0); spawn(\"spark\", x, y - 50, 600, 0); }");
    assert_eq!(trial.play("20").running().len(), 3);
    assert_eq!((trial.play("20").printed(), trial.running().len()), (vec!["347".into()], 1));
}

#[test]
fn it_changes_tiles_until_the_players_start_again() {
    let mut trial = Trial::over_floor(&["        #"]);
    let source = "fn action() { copy_tile(48, 330, 140, 300); erase_tile(270, 300); }";
    trial.thing_at(48, source).put("hazard", 600, "damage=100");
    assert_eq!(trial.play("1, 1 action, 90 right").feet(0).0, 117);
    assert!(trial.play("20 right jump, 90 right").feet(0).0 > 300);
    assert_eq!(trial.play("100 right, 200, 200 right").feet(0).0, 245);
}

#[test]
fn signals_items_counts_and_saved_values_are_the_games_own() {
    let mut trial = Trial::flat();
    trial.script(
        "rule",
        "extends(\"game\"); fn signal(name) { print(name + `${is_on(\"a !b\")}`); show(\"heard\", name); }",
    );
    let source = "fn action() {
        send(\"a\"); send(\"b\", 0.1); give(\"dash\"); add_gems(5); add_gems(-2); add_score(7);
        save(\"visits\", saved(\"visits\", 0.5) + 1); remove_for_good();
    }";
    trial.thing_at(48, source).put("gate", 200, "signal=a").play("1, 1 action, 1, 1 action, 150 right");
    let progress = trial.state.progress();
    assert_eq!(trial.printed(), ["afalse", "bfalse"]);
    assert_eq!((progress.count("gems"), progress.count("score"), progress.items.len()), (3, 7, 1));
    assert_eq!(progress.values["script:visits"], Saved::Integer(1_500_000));
    assert!(trial.feet(0).0 > 300 && trial.written().contains("Heardb"), "{}", trial.written());

    trial.state = Platformer.start(&trial.content, &Start { progress, ..Start::default() });
    trial.twin = None;
    assert_eq!(trial.play("2").running().len(), 1, "only the rule is left");
}

#[test]
fn a_question_stops_the_player_until_it_is_answered() {
    let mut trial = Trial::flat();
    let source = "fn action() { show(\"n\", 3); player.ask(\"Tea at {n}?\", \"Yes\", \"No\"); } fn answer(choice) { say(choice + \"!\"); play(\"gem\"); }";
    trial.thing_at(48, source).play("1, 1 action, 20 right");
    assert!(trial.feet(0).0 == 48 && trial.written().contains("Teaat3?"));
    assert_eq!(trial.highest("1 down, 1, 10 jump"), 0);
    assert!(trial.written().contains("No!") && trial.times_heard("gem") == 1);
    assert!(trial.play("30 right").feet(0).0 > 60);
}

#[test]
fn it_leads_the_camera_and_ends_the_level_or_the_game() {
    let mut trial = Trial::flat();
    trial.thing_at(48, "fn tick() { if timer < 2 { look_at(900, y); } if timer > 4 { win(\"Well done\"); } }");
    assert_eq!(trial.play("119").frame().scenes[0].origin.rounded().x, 580);
    assert_eq!(trial.play("119").frame().scenes[0].origin.rounded().x, 0);
    assert!(!trial.state.has_ended() && trial.play("200").written().contains("Welldone"));

    let mut trial = Trial::flat();
    trial.content.levels.push(Level { name: "two".into(), course: 1, ..trial.content.levels[0].clone() });
    assert_eq!(trial.thing_at(48, "fn touch() { finish_level(); }").play("200").player(0).level, 1);
}

#[test]
fn a_script_of_the_hero_gives_each_player_a_move_with_variables_of_their_own() {
    let source = "extends(\"hero\"); let uses = 0;
        fn action() { uses += 1; player.jump(uses.cells); attack(x + 100, y, 20, 2); }
        fn tick() { if player.holds(\"up\") { player.scale(\"top_speed\", 0.5); } }";
    let mut trial = Trial::flat();
    trial.script("leap", source).put("enemy", 150, "speed=0");
    let heights = [(); 2].map(|()| trial.highest("1, 1 action, 80"));
    assert!((30..=34).contains(&heights[0]) && (62..=66).contains(&heights[1]), "{heights:?}");
    assert_eq!(trial.state.progress().count("enemies"), 1);
    trial.play("1 | action, 100 right up | right");
    assert_eq!(Vec::from_iter(trial.running().iter().map(|own| own.values[1].1.clone())), ["2", "1"]);
    assert_eq!(trial.velocity().x, 768);
}

#[test]
fn a_script_that_extends_a_class_follows_its_object_and_hears_of_its_end() {
    let source = "extends(\"enemy\"); fn hit() { print(x < home_x || x > home_x); } fn defeated() { print(\"gone\"); }";
    let mut trial = Trial::flat();
    assert_eq!(trial.thing_at(250, source).play("120 shoot").printed(), ["true", "gone"]);
    assert_eq!(trial.state.progress().count("enemies"), 1);
}

#[test]
fn an_edit_keeps_variables_by_name_and_revives_what_had_stopped() {
    let mut trial = Trial::flat();
    trial.thing_at(400, "let a = 0; let b = 0; fn tick() { a += 1; b += 2; if a == 5 { throw \"five\"; } }").play("10");
    assert_eq!((trial.value("a"), trial.running()[0].is_stopped), ("5".into(), true));
    trial.script("thing", "let c = 7; let b = 0; fn tick() { b += c; }").play("2");
    assert_eq!((trial.value("b"), trial.running()[0].is_stopped), ("24".into(), false));
}

#[test]
fn an_object_far_from_every_player_has_no_turn_unless_it_is_always_awake() {
    for (declaration, lines) in [("", 0), ("always_awake();", 3)] {
        let mut trial = Trial::flat();
        trial.thing_at(1200, &format!("{declaration} fn tick() {{ print(1); }}"));
        assert_eq!(trial.play("3").printed().len(), lines);
    }
}

#[test]
fn random_numbers_differ_between_objects_and_ticks_and_not_between_runs() {
    let drawn = || {
        let mut trial = Trial::flat();
        trial.thing_at(400, "fn tick() { print(floor(random(2, 6))); }").put_scripted("thing", (300, FLOOR));
        trial.play("40").printed()
    };
    assert_eq!(drawn(), drawn());
    assert_eq!(std::collections::BTreeSet::from_iter(drawn()), ["2", "3", "4", "5"].map(String::from).into());
}
