//! Files that are damaged, unreadable, or written by two terminals at once.

use std::{
    fs::{self, File},
    os::unix::{fs::PermissionsExt, process::CommandExt},
    path::Path,
};

use serde_json::json;

use crate::support::{BINARY, moves, pty::Pty, run, run_in};

const UNNAMED: [&str; 5] = ["--plain", "--x", "", "--o", ""];

fn at_terminal(data: &Path, args: &[&str]) -> Pty {
    let args = [&UNNAMED[..], args].concat();
    Pty::start_with(&args, &[("NOUGHTS_DATA", data.to_str().unwrap())])
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn what_can_be_read_of_the_last_games_opens_and_the_rest_is_kept_aside() {
    for damage in [
        &b"?moves=5,5"[..],
        b"\0\0\0",
        b"?x=\xff\xfe&moves=77",
        b"a note",
    ] {
        let data = tempfile::tempdir().unwrap();
        let sound = b"\n?earlier=%3Fmoves%3D9%26&earlier=%3Fmoves%3D99%26&round=1&moves=1,2\n";
        let bytes = [damage, sound].concat();
        fs::write(data.path().join("last-game.txt"), &bytes).unwrap();
        let game = run_in(data.path(), &["--continue"], "moves\nprevious\nquit\n");
        assert!(game.out.contains(" X | O | 3") && game.out.contains(" 7 | 8 | X"));
        assert!(game.err.contains("last-game.txt.damaged"), "{}", game.err);
        assert_eq!(
            fs::read(data.path().join("last-game.txt.damaged")).unwrap(),
            bytes
        );
        assert_eq!(run_in(data.path(), &["--continue"], "quit\n").err, "");
    }
}

#[test]
fn a_file_that_is_cut_off_in_a_number_invents_no_move() {
    let data = tempfile::tempdir().unwrap();
    fs::write(
        data.path().join("last-game.txt"),
        "?size=15x15&k=5&moves=113,99,13",
    )
    .unwrap();
    let game = run_in(data.path(), &["--continue"], "quit\n");
    assert!(game.err.contains("last-game.txt.damaged"));
    assert_eq!(game.lines("Next"), ["Next: X (Player 1)"]);
}

#[test]
fn a_new_game_keeps_the_earlier_ones_of_a_damaged_file() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("last-game.txt"), "?moves=1,2\n?moves=0\n").unwrap();
    let mut game = at_terminal(data.path(), &[]);
    game.see("last-game.txt can't be read")
        .see("Next: X")
        .keys("5\r")
        .see("Next: O");
    game.keys("quit\r").end();
    let again = run_in(data.path(), &["--continue"], "previous\nquit\n");
    assert!(again.out.contains(" X | O | 3"));
}

#[test]
fn damaged_puzzle_ranks_and_a_damaged_last_room_are_kept_aside_too() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("puzzles.txt"), "9x9k5-?_3x3k3-3").unwrap();
    fs::write(data.path().join("last-room.json"), "{\"url\":").unwrap();
    let puzzle = run_in(data.path(), &["puzzle"], "quit\n");
    assert!(puzzle.out.contains("to win in 3") && puzzle.err.contains("puzzles.txt.damaged"));
    assert!(
        run_in(data.path(), &["join"], "")
            .err
            .contains("last-room.json.damaged")
    );
    let kept = fs::read_to_string(data.path().join("last-room.json.damaged"));
    assert_eq!(kept.unwrap(), "{\"url\":");
}

#[test]
fn a_file_that_may_not_be_read_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let [path, program] = ["p.sgf", "noughts"].map(|name| folder.path().join(name));
    fs::write(&path, "(;B[hh])").unwrap();
    fs::set_permissions(&path, PermissionsExt::from_mode(0o222)).unwrap();
    fs::set_permissions(&folder, PermissionsExt::from_mode(0o777)).unwrap();
    // Root may read anything, and anybody else may be unable to reach the program where it was built.
    assert!(
        std::process::Command::new("cp")
            .arg(BINARY)
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    for args in [&["--plain"][..], &["review", "--moves", "5 1"]] {
        let mut command = std::process::Command::new(&program);
        if rustix::process::geteuid().is_root() {
            command.uid(65534);
        }
        command.env("NOUGHTS_DATA", folder.path()).args(args);
        let output = command.arg("--save").arg(&path).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            said.contains("can't be checked: Permission denied"),
            "{said}"
        );
    }
    fs::set_permissions(&path, PermissionsExt::from_mode(0o644)).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "(;B[hh])");
}

#[test]
fn two_terminals_that_save_at_the_same_moment_keep_both_games() {
    let (data, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let path = folder.path().join("g.sgf");
    let mut terminals = [(); 2].map(|()| {
        let mut game = at_terminal(data.path(), &["--save", path.to_str().unwrap()]);
        game.see("Next: X");
        game
    });
    // Both are held at their save, so neither can have read what the other then writes.
    let held = File::open(data.path()).unwrap();
    held.lock().unwrap();
    for (terminal, cell) in terminals.iter_mut().zip(["1\r", "9\r"]) {
        terminal.keys(cell).see(&format!("> {}", cell.trim()));
    }
    assert!(names(data.path()).is_empty());
    held.unlock().unwrap();
    for terminal in &mut terminals {
        terminal.see("Next: O").keys("quit\r").end();
    }
    let last = fs::read_to_string(data.path().join("last-game.txt")).unwrap();
    assert!(last.contains("moves=1") && last.contains("moves=9"));
    let saved = ["g.sgf", "g-2.sgf"].map(|name| moves(folder.path().join(name)));
    assert!(saved.contains(&json!([1])) && saved.contains(&json!([9])));
}

#[test]
fn the_next_save_clears_away_what_a_killed_one_left() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(".noughts-saving"), "(;FF[4]").unwrap();
    let path = folder.path().join("g.sgf");
    run(&["--save", path.to_str().unwrap()], "\n\n5\nquit\n");
    assert_eq!(names(folder.path()), ["g.sgf"]);
}

#[test]
fn a_file_that_grows_past_the_limit_is_saved_over_itself_and_opens_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("g.sgf").display().to_string();
    let comment = vec![0xe9; 5 << 20];
    fs::write(
        &path,
        [&b"(;CA[latin1]SZ[3]C["[..], &comment, b"];B[aa])"].concat(),
    )
    .unwrap();
    run(&[&path, "--save", &path], "\n\n5\nquit\n");
    assert_eq!(moves(&path), json!([1, 5]));
}
