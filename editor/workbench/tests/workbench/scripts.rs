//! A project's scripts as files: their classes, their problems, their merges and their completion.

use crate::*;

const RHINO: &str = "scripts/rhino.rhai";
const SOURCE: &str = "// It charges.\nsize(48, 24);\n\nconst speed = 2.5; // Cells a second\nconst mood = one_of(\"calm\", \"cross\");\n\nfn tick() {\n    print(`${speed} ${mood} é`);\n}\n";

fn with_rhino(source: impl AsRef<[u8]>, properties: &str) -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("scripts")).unwrap();
    folder.write(RHINO, source);
    let object = r#"<object id="9" type="rhino" x="200" y="552" width="48" height="24">"#;
    folder.add_objects(MAP, &format!("{object}<properties>{properties}</properties></object>"));
    folder
}

fn first_printed(content: &Content) -> String {
    let mut state = Platformer.start(content, &Start::default());
    state.update(content, &Inputs::of(&[Buttons::NONE]));
    state.messages_since(0).remove(0).text
}

fn in_the_editor(bench: &mut Workbench) -> String {
    let map = bench.baked().unwrap().path.clone();
    first_printed(&bench.build_around(&map).unwrap().content)
}

#[test]
fn a_script_is_a_class_whose_objects_have_their_own_values() {
    let folder = with_rhino(SOURCE, r#"<property name="speed" type="float" value="0.1"/>"#);
    assert_eq!((folder.problems(), &*first_printed(&folder.content())), (vec![], "0.1 calm é"));
    let project = folder.project();
    let class = project.schema.class("rhino").unwrap();
    assert_eq!((class.help, class.properties[0].help), ("It charges.", "Cells a second"));
    assert_eq!(class.properties[1].choices, ["calm", "cross"]);

    folder.replace(MAP, r#"name="speed" type="float" value="0.1""#, r#"name="mood" value="happy""#);
    assert!(folder.problems()[0].contains("calm, cross"), "{:?}", folder.problems());
}

#[test]
fn a_script_plays_the_same_however_it_was_saved() {
    let clean = with_rhino(SOURCE, "").content();
    for variant in [
        format!("\u{feff}{SOURCE}"),
        SOURCE.replace('\n', "\r\n"),
        SOURCE.replace('\n', "\r"),
        SOURCE.replace('é', "e\u{301}"),
    ] {
        assert_eq!(with_rhino(variant, "").content().media.scripts, clean.media.scripts);
    }
    let problems = with_rhino(b"// caf\xe9\n", "").problems();
    assert!(problems.iter().any(|problem| problem.starts_with(RHINO) && problem.contains("UTF-8")), "{problems:?}");
}

#[test]
fn mistakes_are_problems_with_their_lines() {
    for (source, said) in [
        ("\nfn tick() { wlak(1); }", "scripts/rhino.rhai:2: error: there is no function `wlak`"),
        ("\n\nextends(\"enmy\");", "scripts/rhino.rhai:3: error: \"enmy\" is not hero, game, or one of"),
        ("extends(\"enemy\");\nconst health = \"a\";", "scripts/rhino.rhai:2: error: the class already has `health`"),
        ("fn tick() {\nplay(\"moo\"); }", "scripts/rhino.rhai:2: warning: the sound \"moo\" has no file"),
    ] {
        let problems = with_rhino(source, "").problems();
        assert!(problems.iter().any(|problem| problem.starts_with(said)), "{said}: {problems:?}");
    }
    let folder = with_rhino("", "");
    folder.write("scripts/Spring.rhai", "");
    assert!(folder.problems()[0].contains("there is already a class `spring`"), "{:?}", folder.problems());
}

#[test]
fn scripts_come_change_and_go_on_disk_and_one_with_an_error_plays_as_it_last_worked() {
    let folder = with_rhino(SOURCE, "");
    let mut bench = folder.open_on(MAP);
    folder.write("scripts/bat.rhai", "");
    folder.replace(RHINO, "2.5", "4");
    reload(&mut bench);
    assert!(bench.project.schema.class("bat").is_some());
    assert_eq!(in_the_editor(&mut bench), "4 calm é");

    folder.replace(RHINO, "4;", "5; {");
    std::fs::remove_file(folder.path("scripts/bat.rhai")).unwrap();
    reload(&mut bench);
    assert!(bench.project.schema.class("bat").is_none());
    assert_eq!((&*in_the_editor(&mut bench), bench.configuration().problems.len()), ("4 calm é", 1));
}

#[test]
fn edits_of_different_lines_merge_and_keep_the_line_ends_and_edits_of_one_line_clash() {
    let folder = with_rhino(SOURCE.replace('\n', "\r\n"), "");
    let mut bench = folder.open_on(MAP);
    let retype = |bench: &mut Workbench, old: &str, new: &str| {
        let text = bench.configuration().scripts[0].text.replace(old, new);
        bench.commit(bench.project.rewrite_script(&folder.path(RHINO), &text).unwrap());
    };
    retype(&mut bench, "2.5", "3");
    folder.replace(RHINO, " é", "!");
    assert!(bench.save());
    assert_eq!(folder.read(RHINO), SOURCE.replace('\n', "\r\n").replace("2.5", "3").replace(" é", "!"));

    retype(&mut bench, "= 3", "= 6");
    folder.replace(RHINO, "= 3", "= 7");
    assert!(!bench.save() && clashes(&bench).len() == 1);
    answer_all(&mut bench, "rhino.rhai", Side::Ours);
    assert!(bench.save() && folder.read(RHINO).contains("= 6"));
}

#[test]
fn completion_offers_what_can_stand_at_the_cursor() {
    let words = Platformer.catalogue().script_words;
    let offered =
        |source: &str| Vec::from_iter(completions(source, source.len(), &words).1.into_iter().map(|own| own.signature));
    assert_eq!(offered("let walls = 1; fn tick() { wal"), ["walls", "walk(speed)"]);
    assert_eq!(offered("fn tick() { player.hu"), ["player.hurt(damage)"]);
    assert_eq!(offered("fn to"), ["fn touch()"]);
    assert_eq!(offered("fn tick() { 2.ce"), ["number.cells"]);
    assert_eq!(offered("fn tick() { // wal"), [""; 0]);
    assert_eq!(word_at("fn tick() { fly(abs(1), ", 24, &words).unwrap().name, "fly");
}

/// If it fails, it has written the page again.
#[test]
fn the_reference_is_made_from_the_interface() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/script-reference.md");
    let old = std::fs::read_to_string(path).unwrap();
    let mut page = old[..old.find("\n## ").unwrap()].to_owned();
    for topic in Platformer.catalogue().script_words.chunk_by(|a, b| a.topic == b.topic) {
        page += &format!("\n## {}\n\n| Word | Meaning | Only in |\n|---|---|---|\n", topic[0].topic);
        for word in topic {
            page += &format!("| `{}` | {} | {} |\n", word.signature(), word.help, word.only_in.unwrap_or(""));
        }
    }
    if page != old {
        std::fs::write(path, page).unwrap();
        panic!("the reference was out of date");
    }
}
