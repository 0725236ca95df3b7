//! The player before a game has been put in it. The editor's tests play exported ones.

use std::process::Command;

fn run(arguments: &[&str]) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_talus-player")).args(arguments).output().expect("the player runs");
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into())
}

#[test]
fn a_bare_player_says_how_to_make_a_game() {
    assert_eq!(
        run(&[]),
        (Some(1), "error: this player holds no game; make one with `talus export PATH -o GAME`\n".into())
    );
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in [&["--headless"][..], &["--inputs", "x"], &["--password", "x"], &["--host", "x", "--join", "y"]] {
        assert_eq!(run(arguments).0, Some(2), "{arguments:?}");
    }
}
