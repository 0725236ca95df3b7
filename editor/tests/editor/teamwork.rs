//! Other people's changes, as the window shows them and asks about them.

use crate::driver::*;
use crate::*;
use eframe::egui::Key;

const OTHER_MAP: &str = "maps/other.tmx";
const FIRST_CELL: &str = "layer \"Ground\", cell 0,0";

impl User {
    /// Waits first, since the list of clashes ignores the second click of a double-click.
    fn answer(&mut self, label: &str) {
        self.harness.run_steps(45);
        self.click(label);
    }

    fn paint_first_cell(&mut self) {
        self.pick(1, 1);
        self.drag(&[cell(0, 0)]);
    }
}

fn gems(count: u32) -> String {
    (0..count).map(|index| format!(r#"<object id="{}" type="gem" x="{}" y="300"/>"#, 10 + index, 32 * index)).collect()
}

#[test]
fn two_maps_in_conflict_are_each_asked_about_once_and_each_answer_decides_its_own() {
    let home = Home::blank();
    home.write(OTHER_MAP, home.read(MAP));
    let mut user = User::of(home);
    user.paint_first_cell();
    user.click("Files tab");
    user.click("other.tmx");
    user.paint_first_cell();
    for map in [MAP, OTHER_MAP] {
        let theirs = user.home.read(map).replacen("\n0,", "\n9,", 1);
        user.home.write(map, theirs.replace("</objectgroup>", &format!("{}</objectgroup>", gems(50))));
    }
    user.wait_until("both are asked about", |user| user.bench().conflicts().count() == 2);

    user.answer(&format!("Keep mine at {FIRST_CELL} in {MAP}"));
    user.settle();
    assert!(!user.sees(&format!("{FIRST_CELL} in {MAP}")));
    user.answer(&format!("Take theirs at {FIRST_CELL} in {OTHER_MAP}"));
    assert!(!user.sees("to settle"));
    user.press(CTRL, Key::S);
    for (map, first_cell) in [(MAP, "\n2,"), (OTHER_MAP, "\n9,")] {
        let text = user.home.read(map);
        assert!(text.contains(first_cell) && text.matches("\"gem\"").count() == 50, "{map}");
    }
}

#[test]
fn a_clash_is_framed_on_the_map_and_their_version_can_be_seen_but_not_edited() {
    let mut user = User::new();
    user.paint_first_cell();
    user.home.replace(MAP, "\n0,", "\n1,");
    user.wait_until("it asks", |user| user.sees(FIRST_CELL));
    user.click(&format!("Go to {FIRST_CELL} in {MAP}"));
    user.harness.run_steps(120);
    assert!((user.place_of(cell(0, 0)) - user.area_of("Map").center()).length() < 2.0);
    // Their tile is a whole block, and mine its lower half.
    let upper_half = [16.0, 6.0];
    let frame = [16.0, -1.5];
    let mine = user.color_at(upper_half);
    assert_ne!(user.color_at(frame), user.color_at([16.0, -12.0]));
    user.click("Show theirs");
    assert_ne!(user.color_at(upper_half), mine);
    user.drag(&[cell(1, 1)]);
    assert_eq!(user.row(1, 1..2), [0]);
    user.click("Back to mine");
    assert_eq!(user.color_at(upper_half), mine);
}

#[test]
fn recovering_asks_where_the_disk_has_changed_since_the_crash() {
    let mut user = User::new();
    user.paint_first_cell();
    user.drag(&[cell(2, 0)]);
    let User { harness, home, .. } = user;
    drop(harness);
    home.replace(MAP, "\n0,0,0,0,0,", "\n9,0,0,0,9,");

    let mut user = User::of(home);
    user.click("Recover");
    assert_eq!(user.row(0, 0..5), [2, 0, 2, 0, 9]);
    user.press(CTRL, Key::S);
    assert!(user.home.read(MAP).contains("\n9,0,0,0,9,") && user.sees("was not saved"));
    user.answer(&format!("Take theirs at {FIRST_CELL} in {MAP}"));
    user.press(CTRL, Key::S);
    assert!(user.home.read(MAP).contains("\n9,0,2,0,9,"));
}

#[test]
fn another_programs_change_is_listed_in_the_history_and_only_revert_takes_it_back() {
    let mut user = User::new();
    user.paint_first_cell();
    user.home.replace(MAP, "\n0,0,", "\n0,7,");
    user.wait_until("the change is merged", |user| user.row(0, 0..2) == [2, 7]);
    user.press(CTRL, Key::Z);
    user.press(CTRL, Key::Z);
    assert_eq!((user.row(0, 0..2), user.bench().unsaved().len()), (vec![0, 7], 0));
    user.click("History tab");
    user.click("Revert step 2");
    assert_eq!(user.row(0, 0..2), [0, 0]);
}

#[test]
fn a_conflicted_merge_fails_the_check_until_it_is_settled_in_the_window() {
    let home = Home::blank();
    home.write("base.old", home.read(MAP));
    home.write("theirs.old", home.read(MAP).replacen("\n0,0,0,", "\n9,0,9,", 1));
    home.replace(MAP, "\n0,", "\n2,");
    assert_eq!(fail(&mut home.talus(&format!("merge base.old {MAP} theirs.old"))).0, 1);
    for command in ["check .", "export . -o game"] {
        let (code, said) = fail(&mut home.talus(command));
        assert!(code == 1 && said.contains("a merge conflict is not settled"), "{said}");
    }
    let mut user = User::of(home);
    user.answer(&format!("Take theirs at {FIRST_CELL} in {MAP}"));
    user.save_and_read_back();
    assert_eq!(user.home.read(MAP), user.home.read("theirs.old"));
    succeed(&mut user.home.talus("check ."));
}

#[test]
fn a_setting_goes_beside_the_bare_map_that_it_was_changed_for() {
    let home = Home::blank();
    std::fs::remove_file(home.path("talus.toml")).unwrap();
    std::fs::create_dir(home.path("elsewhere")).unwrap();
    home.write("elsewhere/second.tmx", home.read(MAP));
    let first = home.path(MAP);
    let mut user = User::at(home, Some(first));
    user.press(CTRL, Key::O);
    user.type_in(
        "A project's folder, a map, a world or an LDtk project path",
        &user.home.path("elsewhere/second.tmx").to_string_lossy(),
    );
    user.click("Open it");
    user.click("Game tab");
    user.type_in("Title", "Second");
    user.press(CTRL, Key::S);
    assert!(user.home.read("elsewhere/talus.toml").contains("Second") && !user.home.path("maps/talus.toml").exists());
}
