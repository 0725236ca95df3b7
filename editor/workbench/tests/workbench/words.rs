//! Fonts, scripts and translations.

use crate::*;

fn sign(text: &str) -> String {
    let properties = format!(r#"<properties><property name="text" value="{text}"/></properties>"#);
    format!(r#"<object id="2" type="sign" x="320" y="544" width="32" height="32">{properties}</object>"#)
}

fn project_that_says(text: &str) -> Folder {
    let folder = Folder::new();
    folder.add_objects(MAP, &sign(text));
    folder
}

fn use_a_font_of_many_scripts(folder: &Folder) {
    folder.write("sans.ttf", dejavu::sans::regular());
    folder.add_settings("[font]\nfile = 'sans.ttf'\nsize = 24\n");
}

#[test]
fn the_built_in_font_has_polish_greek_and_russian_and_names_the_letters_that_it_lacks() {
    let folder = project_that_says("Żółć, λόγος, Привет");
    assert_eq!(folder.problems(), [""; 0]);
    let font = folder.content().media.font.clone().unwrap();
    assert_ne!(font.letter('Ż').unwrap().picture, font.letter('П').unwrap().picture);

    let lacking = "maps/level.tmx, cell 10,17: warning: the font lacks 日 本, as in \"Go to 日本\"";
    let problems = project_that_says("Go to 日本").problems();
    assert!(problems.len() == 1 && problems[0].starts_with(lacking), "{problems:?}");
}

#[test]
fn an_arabic_word_is_shaped_as_one_and_reads_from_the_right() {
    let word = "مرحبا";
    let folder = project_that_says(word);
    use_a_font_of_many_scripts(&folder);
    assert_eq!(folder.problems(), [""; 0]);
    let font = folder.content().media.font.clone().unwrap();
    let spelt_out: i32 = word.chars().map(|letter| font.letter(letter).unwrap().advance).sum();
    let joined = font.glyphs[word];
    assert!(joined.is_reversed && joined.advance < spelt_out * 4 / 5, "{joined:?}, against {spelt_out}");
}

#[test]
fn a_sheet_of_capitals_serves_for_small_letters_and_each_letter_is_as_wide_as_its_pixels() {
    let folder = project_that_says("ża");
    folder.draw("font.png", 16, 8, |x, _| (1..4).contains(&x) || (8..14).contains(&x));
    folder.add_settings("[font]\nfile = 'font.png'\nframe = [8, 8]\nletters = 'AŻ'\n");
    let font = folder.content().media.font.clone().unwrap();
    assert_eq!(['a', 'ż'].map(|letter| font.letter(letter).unwrap().advance), [4, 7]);
    // The sign can be shown, and the menus cannot.
    let problems = folder.problems();
    assert!(problems.len() == 1 && problems[0].starts_with("talus.toml: warning: the font lacks"), "{problems:?}");
}

#[test]
fn a_translation_finds_its_text_however_the_accents_were_saved_and_a_stale_one_is_a_problem() {
    let folder = project_that_says("Cafe\u{301}");
    folder.replace(PROJECT_FILE, "scale", "languages = ['English', 'Polski']\nscale");
    folder.add_settings("[words.English]\nQuit = 'Leave'\n[words.Polski]\n'Café' = 'Kawiarnia'\nInn = 'Karczma'\n");
    let content = folder.content();
    let text = content.levels[0].entities_of("sign")[0].text("text");
    assert_eq!([0, 1].map(|language| content.media.say(text, language)), ["Café", "Kawiarnia"]);
    assert_eq!(content.media.say("Quit", 1), "Leave");
    assert_eq!(folder.problems(), ["talus.toml: warning: [words.Polski] has \"Inn\", which the game does not say"]);
}

#[test]
fn a_damaged_font_is_an_error_or_is_drawn_and_never_panics() {
    let folder = project_that_says("Привет");
    use_a_font_of_many_scripts(&folder);
    let whole = epaint_default_fonts::HACK_REGULAR;
    folder.write("sans.ttf", &whole[..200]);
    assert!(folder.problems()[0].starts_with("talus.toml:9: error: \"sans.ttf\": "), "{:?}", folder.problems());
    for seed in 0..4 {
        let mut bytes = whole.to_vec();
        let mut random = fastrand::Rng::with_seed(seed);
        for _ in 0..2000 {
            bytes[random.usize(400..whole.len())] = random.u8(..);
        }
        folder.write("sans.ttf", bytes);
        let problems = folder.problems();
        assert!(problems.iter().all(|problem| problem.contains("font")), "{problems:?}");
    }
}
