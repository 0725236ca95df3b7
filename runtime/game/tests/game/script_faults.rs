//! Scripts that are wrong, run away or have been damaged, and snapshots of theirs that have been.

use crate::scripts::{file, read};
use crate::*;

/// The starters' scripts.
fn examples() -> Vec<ScriptFile> {
    let starters = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/starters")).unwrap();
    let paths = starters.flat_map(|starter| std::fs::read_dir(starter.unwrap().path().join("scripts")).unwrap());
    #[expect(clippy::disallowed_methods, reason = "the game itself reads no file")]
    let example = |path: std::path::PathBuf| {
        file(path.file_stem().unwrap().to_str().unwrap(), &std::fs::read_to_string(&path).unwrap())
    };
    let mut examples: Vec<_> = paths.map(|entry| example(entry.unwrap().path())).collect();
    examples.sort_by(|a, b| a.name.cmp(&b.name));
    examples
}

#[test]
fn each_mistake_is_found_before_the_script_runs() {
    for (source, line, said) in [
        ("fn tick() {\n let a = 1;\n let = 2;\n}", 3, "expecting name of a variable"),
        ("fn tick() {\n turn()\n\n    stop();\n}", 2, "a `;` is missing"),
        ("fn tick() {\n wlak(1);\n}", 2, "there is no function `wlak`; did you mean `walk`?"),
        ("let speed = 1;\nfn tick() { walk(sped); }", 2, "there is no variable or value `sped`; did you mean `speed`?"),
        ("fn tick() { if true { let a = 1; }\n print(a); }", 2, "there is no variable or value `a`"),
        ("fn tick() { print(`${timerr}`); }", 1, "did you mean `timer`?"),
        ("\nfn tuoch() {}", 2, "`tuoch` is not a handler or a state, and nothing calls it; did you mean `touch`?"),
        ("fn on_start() {}", 1, "did you mean `start`?"),
        ("fn touch(who) {}", 1, "this handler must begin `fn touch()`"),
        ("fn touch() { player.hurts(1); }", 1, "a player has no function `hurts`; did you mean `hurt`?"),
        ("fn touch() { hurt(1); }", 1, "did you mean `player.hurt`?"),
        ("fn tick() { fly(1); }", 1, "this must be called as `fly(vx, vy)`"),
        ("fn tick() { walk(\"fast\"); }", 1, "in `walk`, `speed` must be a number"),
        ("fn while_idle() { go(\"idel\"); }", 1, "there is no `fn while_idel()`; did you mean `idle`?"),
        ("fn tick() { spawn(\"bat\", x, y); }", 1, "\"bat\" is not one of thing, gem, energy"),
        ("fn tick() { if player.holds(\"fire\") {} }", 1, "\"fire\" is not one of left, right"),
        ("fn tick() { x += 1; }", 1, "`x` can only be read"),
        ("const a = 1;\nfn tick() { a = 2; }", 2, "`a` is a property"),
        ("let health = 3;", 1, "`health` is one of the game's values"),
        ("let a = 1 + 1;", 1, "a variable must begin as a plain number"),
        ("walk(1);", 1, "move this into `fn start()`"),
        ("extends(\"hero\");\nfn tick() { walk(1); }", 2, "`walk` cannot be used in a script of the hero"),
        ("fn tick() { let a = [1]; }", 1, "scripts have no lists"),
        ("fn tick() { print(1e9); }", 1, "`1e9` is not a number"),
        ("fn tick() { eval(\"1\"); }", 1, "there is no function `eval`"),
        ("fn tick() { sleep(1); }", 1, "there is no function `sleep`"),
        (&"/".repeat(70_000), 1, "the limit is 64 KiB"),
        (&format!("fn tick() {{ {} }}", "(".repeat(5000)), 1, "nested too deeply"),
    ] {
        let faults = read(&[file("thing", source)]).remove(0).1;
        assert!(
            faults.first().is_some_and(|own| own.is_error && own.line == line && own.cause.contains(said)),
            "{said}: {faults:?}"
        );
    }
}

#[test]
fn a_script_that_fails_stops_its_own_object_with_its_line_and_tick() {
    for (body, said) in [
        ("loop {}", "one call took more than 20000 operations"),
        ("loop { attack(x, y, 256); }", "one call took more than 20000 operations"),
        ("for n in 0..1000000000 {}", "one call took more than 20000 operations"),
        ("tick();", "functions call each other more than 8 deep"),
        ("let s = \"x\"; loop { s += s; }", "a text grew longer than 512 bytes"),
        ("let n = 2; loop { n *= n; }", "the number is too large"),
        ("print(1 / (x - x));", "it divides by zero"),
        ("print(1 % (x - x));", "it divides by zero"),
        ("walk(grounded);", "`walk` cannot be used with (true or false)"),
        ("print(grounded + 1);", "`+` cannot be used with (true or false, number)"),
        ("if x {}", "this must be true or false, and is number"),
        ("print(timer.x);", "what stands before this dot has no such value"),
        ("go(state + \"a\");", "there is no `fn while_a()`"),
        ("for n in 0..100 { for m in 0..50 { erase_tile(n.cells, 0); } }", "operations"),
    ] {
        let mut trial = Trial::flat();
        trial.script("other", "let ticks = 0; fn tick() { ticks += 1; }").put_scripted("other", (300, FLOOR));
        trial.thing_at(400, &format!("fn tick() {{\n if timer < 0.05 {{ return; }}\n {body}\n}}")).play("10");
        let messages = trial.state.messages_since(0);
        let [ScriptMessage { tick: 4, line, is_failure: true, text, file }] = &messages[..] else {
            panic!("{body}: {messages:?}")
        };
        assert!(text.contains(said) && file == "scripts/thing.rhai", "{body}: {text}");
        // For a limit, Rhai names only the function.
        let is_a_limit = ["operations", "deep", "longer"].iter().any(|word| said.contains(word));
        assert!(*line == 3 || (is_a_limit && *line == 1), "{body}: {line}");
        assert_eq!(trial.value("ticks"), "10");
    }
}

#[test]
fn a_tick_and_a_room_have_limits_too() {
    let mut trial = Trial::flat();
    trial.script("thing", "fn tick() { for n in 0..5000 {} }");
    for _ in 0..100 {
        trial.put_scripted("thing", (400, FLOOR));
    }
    trial.twin = None;
    assert!(trial.play("1").printed()[0].starts_with("all scripts together took more than 400000 operations"));
    assert_eq!(trial.running().iter().filter(|own| own.is_stopped).count(), 1);

    let mut trial = Trial::flat();
    trial.thing_at(400, "fn tick() { spawn(\"thing\", x, y); }").play("12");
    assert_eq!((trial.running().len(), &*trial.printed()[0]), (257, "the room has too many spawned objects"));
}

/// The stack of a browser, and of a program's main thread on Windows.
#[test]
fn the_deepest_script_that_is_allowed_needs_no_more_than_a_small_stack() {
    let source_of = |depth: usize| format!("fn tick() {{ {} tick() {}; }}", "abs(".repeat(depth), ")".repeat(depth));
    let deepest =
        (1..100).take_while(|depth| read(&[file("thing", &source_of(*depth))])[0].1.is_empty()).last().unwrap();
    let run = move || Trial::flat().thing_at(400, &source_of(deepest)).play("1").printed();
    let printed = std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap().join().unwrap();
    assert_eq!(printed, ["functions call each other more than 8 deep"]);
}

/// Every example, with an object of each near the player.
fn menagerie(examples: &[ScriptFile]) -> Trial {
    let mut trial = Trial::over_floor(&["############", "", "", "", "", ""]);
    trial.content.media = Arc::new(Media { scripts: examples.into(), ..Media::default() });
    for (index, (outline, _)) in (0..).zip(read(examples)) {
        if outline.is_placed && outline.extends.as_deref().is_none_or(|base| base == "enemy") {
            trial.put_scripted(&outline.class, (120 + 40 * index, FLOOR - 40 * (index % 3)));
        }
    }
    trial.script("opener", "extends(\"game\"); fn start() { give(\"hook\"); send(\"race bridge\"); }");
    trial
}

const ROMP: &str = "20 right, 20 right jump, 2 right, 20 right up jump, 30 right shoot | right, 10 up action | jump";

#[test]
fn the_examples_are_short_and_faultless_and_play_together() {
    let examples = examples();
    assert!(examples.len() >= 10 && examples.iter().all(|example| example.source.lines().count() < 40));
    assert!(read(&examples).iter().all(|(outline, faults)| faults.is_empty() && !outline.help.is_empty()));
    let mut trial = menagerie(&examples);
    for _ in 0..5 {
        trial.play(ROMP);
    }
    assert_eq!(trial.printed(), [""; 0]);
}

#[test]
fn no_change_to_an_example_makes_the_game_panic_or_hang() {
    let examples = examples();
    let extremes =
        ["0", "-1", "0.000001", "999999", "9000000000000", "-9000000000000", "\"\"", "true", "player", "x", "loop {}"];
    let mut ran = 0;
    for seed in 0..600 {
        let mut random = fastrand::Rng::with_seed(seed);
        let example = &examples[random.usize(..examples.len())];
        let mut source = example.source.clone();
        for _ in 0..random.usize(1..4) {
            let tokens = tokens_of(&source);
            // Most changes keep the syntax, so that they get as far as running.
            let numbers: Vec<_> = tokens.iter().filter(|token| token.kind == TokenKind::Number).collect();
            let (token, with) = match random.choice(numbers).filter(|_| random.u8(..4) > 0) {
                Some(number) => (*number, extremes[random.usize(..extremes.len())]),
                None => (tokens[random.usize(..tokens.len())], tokens[random.usize(..tokens.len())].text),
            };
            source = [&source[..token.start], with, &source[token.end()..]].concat();
        }
        let mut trial = Trial::over_floor(&["############", "", "", "", "", ""]);
        trial.with_unchecked("bomb", "").with_unchecked(example.class(), &source);
        let (outline, faults) = read(&trial.content.media.scripts).pop().unwrap();
        if faults.iter().any(|fault| fault.is_error) {
            continue;
        }
        if outline.is_placed && outline.extends.as_deref().is_none_or(|base| base == "enemy") {
            trial.put_scripted(example.class(), (110, FLOOR));
        }
        trial.with_unchecked("opener", "extends(\"game\"); fn start() { give(\"hook\"); send(\"race bridge\"); }");
        trial.play(ROMP).frame();
        assert!(Platformer.restore(&trial.content, &trial.state.to_bytes()).is_ok(), "{source}");
        ran += 1;
    }
    assert!(ran > 150, "{ran}");
}

#[test]
fn every_function_takes_the_largest_and_the_smallest_numbers() {
    let words = Platformer.catalogue().script_words;
    for word in words.iter().filter(|word| word.kind == WordKind::Function) {
        for (index, extreme) in ["9000000000000", "-9000000000000", "0", "4000000"].into_iter().enumerate() {
            let argument = |(place, name): (usize, &String)| match name.trim_end_matches('?') {
                "player" => "player",
                "on" => "true",
                "colour" => "\"#ffffff\"",
                "class" => "\"thing\"",
                "key" => "\"top_speed\"",
                "name" if word.name == "effect" => "\"dust\"",
                "state" | "button" => "\"jump\"",
                "name" | "text" | "signal" | "signals" | "item" | "sound" | "sprite" | "title" | "next" | "heading" => {
                    "\"a\""
                }
                "first" | "second" | "third" | "fourth" => "\"a\"",
                _ if place % 2 == 1 && index == 3 => "-4000000",
                _ => extreme,
            };
            let arguments = Vec::from_iter(word.parameters.iter().enumerate().map(argument)).join(", ");
            let receiver = if word.receiver.is_some() { "player." } else { "" };
            let source = format!("fn while_jump() {{ {receiver}{}({arguments}); }}", word.name);
            Trial::flat().thing_at(60, &source).play("4 right").frame();
        }
    }
}

#[test]
fn a_damaged_snapshot_of_scripts_is_refused_or_plays_on_without_a_panic() {
    let mut trial = menagerie(&examples());
    trial.twin = None;
    let bytes = trial.play(ROMP).state.to_bytes();
    let mut random = fastrand::Rng::with_seed(9);
    let mut refused = 0;
    for _ in 0..500 {
        let mut damaged = bytes.clone();
        let place = random.usize(..bytes.len());
        let long = [0xff - random.u8(..2), 0xff, 0xff, random.u8(128..), random.u8(..16)];
        damaged.splice(
            place..=place,
            if random.bool() { long[random.usize(..5)..].to_vec() } else { vec![random.u8(..)] },
        );
        let Ok(mut state) = Platformer.restore(&trial.content, &damaged) else {
            refused += 1;
            continue;
        };
        for _ in 0..3 {
            state.update(&trial.content, &Inputs::of(&[Buttons::RIGHT | Buttons::JUMP; 2]));
        }
        drop((
            state.draw(&trial.content, &View { local_players: &[0, 1], ..View::default() }),
            state.inspect(&trial.content, 0),
        ));
    }
    assert!((50..450).contains(&refused), "{refused}");
}

#[test]
fn a_snapshot_whose_text_is_longer_than_any_script_could_make_is_refused() {
    let mut trial = Trial::flat();
    let bytes = trial.thing_at(400, "let name = \"marker\";").play("1").state.to_bytes();
    let place = bytes.windows(7).position(|window| window == b"\x06marker").unwrap();
    for (length, is_taken) in [(512_usize, true), (513, false)] {
        let text = [&[length as u8 | 0x80, (length >> 7) as u8], &vec![b'a'; length][..]].concat();
        let changed = [&bytes[..place], &text, &bytes[place + 7..]].concat();
        assert_eq!(Platformer.restore(&trial.content, &changed).is_ok(), is_taken);
    }
}
