//! No game is lost: variations in files, `--continue`, and saves that fail.

use std::{fs, path::Path};

use serde_json::json;

use crate::support::{moves, run};

const NAMED: [&str; 4] = ["--x", "Ann", "--o", "Bob"];

fn saving(path: &Path) -> Vec<&str> {
    [&NAMED[..], &["--save", path.to_str().unwrap()]].concat()
}

/// What follows the header, on one line.
fn tree(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap();
    text.split_once('\n').unwrap().1.replace('\n', "")
}

#[test]
fn a_slip_that_is_undone_is_kept_beside_the_game() {
    let file = tempfile::NamedTempFile::new().unwrap();
    run(&saving(file.path()), "1\n4\nundo\n5\n2\nquit\n");
    assert_eq!(moves(file.path()), json!([1, 5, 2]));
    assert_eq!(tree(file.path()), ";B[aa](;W[bb];B[ba])(;W[ab]))");
}

#[test]
fn line_mode_enters_leaves_promotes_and_deletes_variations() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let typed = "1,4,2,go 1,5,9,back,back,7,game,moves,go 2 7,delete,variation,main,quit";
    let game = run(&saving(file.path()), typed.replace(',', "\n"));
    assert_eq!(
        game.lines("Also played")[0],
        "Also played: 2. O 5. Type go 2 5 to see it."
    );
    assert_eq!(tree(file.path()), ";B[aa](;W[bb];B[cc])(;W[ab];B[ba]))");
}

#[test]
fn a_file_with_variations_and_comments_is_saved_over_and_keeps_them() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let text = "(;GM[1]SZ[3]PB[A]PW[B]EV[Cup];B[aa]LB[bb:1](;W[bb]C[Draw\n\x1b[2J])(;W[cc]))";
    fs::write(path, text).unwrap();
    let game = run(&[path, "--save", path], "2\nquit\n");
    assert_eq!(game.lines("Comment"), ["Comment: Draw [2J"]);
    assert!(fs::read_to_string(path).unwrap().contains("EV[Cup]"));
    assert_eq!(
        tree(file.path()),
        ";B[aa]LB[bb:1](;W[bb]C[Draw\x1b[2J];B[ba])(;W[cc]))"
    );
}

#[test]
fn a_file_that_cant_be_written_back_whole_is_copied_first() {
    let folder = tempfile::tempdir().unwrap();
    let [path, copy] = ["g.sgf", "g.sgf.orig"].map(|name| folder.path().join(name));
    let bytes = b"(;CA[UTF-8]SZ[3]C[\xcc\xec];B[aa])";
    fs::write(&path, bytes).unwrap();
    let args = [&saving(&path)[..], &[path.to_str().unwrap()]].concat();
    assert!(run(&args, "5\nquit\n").err.contains("g.sgf.orig"));
    assert_eq!(
        (moves(&path), fs::read(copy).unwrap()),
        (json!([1, 5]), bytes.to_vec())
    );
}

#[test]
fn a_file_remembers_the_computers_seat_and_flags_move_no_name() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    run(&["--level", "best", "--save", path], "Ann\n1\nquit\n");
    assert_eq!(
        run(&[path], "2\nquit\n").lines("O ("),
        ["O (Computer) played 3."]
    );
    let swapped = run(&[path, "--computer", "x"], "quit\n");
    assert_eq!(
        swapped.lines("Next"),
        ["Next: X (Computer)", "Next: O (Ann)"]
    );
}

#[test]
fn flags_start_no_other_game_and_lose_no_name_for_good() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("g.sgf");
    let file = path.to_str().unwrap();
    run(&saving(&path), "1\n4\n2\n5\n3\n");
    let renamed = run(&[file, "--x", "Bob", "--o", "Ann", "--level", "hard"], "");
    assert_eq!(renamed.lines("Winner"), ["Winner: X (Bob) with 1 2 3"]);

    run(&[file, "--save", file], "undo\nquit\n");
    let game = run(&[file, "--save", file, "--computer", "o"], "undo\nquit\n");
    assert_eq!(
        (game.lines("Taken back").len(), moves(&path)),
        (1, json!([1, 4]))
    );
    let original = fs::read_to_string(folder.path().join("g.sgf.orig")).unwrap();
    assert!(original.contains("PW[Bob]"));
}

#[test]
fn a_reset_is_undone_into_its_own_file_and_resigning_asks() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("g.sgf");
    let typed = "1\nreset\nundo\n5\nresign\nno\n9\nresign\nyes\nno\n";
    let game = run(&saving(&path), typed);
    assert_eq!(game.lines("Score"), ["Score: Ann 1, Bob 0, ties 0"]);
    assert!(fs::read_to_string(&path).unwrap().contains("RE[B+R]"));
    assert_eq!(moves(&path), json!([1, 5, 9]));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_piped_game_writes_nothing_and_leaves_nothing_to_continue() {
    let data = tempfile::tempdir().unwrap();
    crate::support::run_in(data.path(), &NAMED, "1\n4\nquit\n");
    assert_eq!(fs::read_dir(&data).unwrap().count(), 0);
    let refused = crate::support::run_in(data.path(), &["--continue"], "");
    assert!(refused.code == Some(1) && refused.err.contains("no game has been played"));
}

#[cfg(unix)]
mod live {
    use nix::sys::signal::Signal;

    use super::*;
    use crate::support::pty::{HOME, Pty};

    #[test]
    fn looking_back_never_shortens_the_file() {
        for (keys, seen, game) in [
            (format!("142{HOME}u"), "no move to undo", json!([1, 4, 2])),
            ("142[u".to_owned(), "> 1.   X 1", json!([1, 4, 2])),
            (format!("1425{HOME}1"), "played 1.", json!([1, 4, 2, 5])),
        ] {
            let file = tempfile::NamedTempFile::new().unwrap();
            let mut pty = Pty::start(&saving(file.path()));
            pty.see("Next: X").keys(&keys).see(seen);
            assert!(pty.keys("q").end().success());
            assert_eq!(moves(file.path()), game);
        }
    }

    #[test]
    fn a_killed_game_goes_on_in_either_mode_and_from_the_setup() {
        let data = tempfile::tempdir().unwrap();
        let env = [("NOUGHTS_DATA", data.path().to_str().unwrap())];
        let mut first = Pty::start_with(&NAMED, &env);
        first.see("Next: X").keys("14253\r59").see("played 9.");
        first.signal(Signal::SIGKILL).exit();

        let mut second = Pty::start_with(&["--continue", "--plain"], &env);
        second.see("Next: X (Bob)").keys("1\r").see("Next: O (Ann)");
        second.signal(Signal::SIGKILL).exit();

        let mut idle = Pty::start_with(&[], &env);
        assert!(
            idle.see("Last game")
                .keys("\r")
                .see("Next: X")
                .keys("q")
                .end()
                .success()
        );

        let mut third = Pty::start_with(&[], &env);
        third.see("3 moves, Bob v Ann").keys("c").see("> 3.   X 1");
        third
            .see("O Ann ············ 1")
            .keys("p")
            .see("Winner: X (Ann)");
    }

    #[test]
    fn two_terminals_at_once_both_keep_their_games() {
        let data = tempfile::tempdir().unwrap();
        let env = [("NOUGHTS_DATA", data.path().to_str().unwrap())];
        let [mut ann, mut cat] = ["Ann", "Cat"].map(|name| Pty::start_with(&["--x", name], &env));
        cat.see("Next: X");
        ann.see("Next: X").keys("14253").see("Winner: X");
        cat.keys("5").see("Next: O");
        let mut later = Pty::start_with(&["--continue"], &env);
        later
            .see("X (Cat) played 5.")
            .keys("p")
            .see("Winner: X (Ann)");
    }

    #[test]
    fn a_failed_save_is_tried_again_on_the_way_out() {
        for (is_mended, by_signal) in [(true, false), (false, false), (true, true), (false, true)] {
            let top = tempfile::tempdir().unwrap();
            let folder = top.path().join("games");
            let path = folder.join("g.sgf");
            fs::create_dir(&folder).unwrap();
            let mut pty = Pty::start(&saving(&path));
            pty.see("Next: X").keys("1").see("Next: O");
            fs::remove_dir_all(&folder).unwrap();
            pty.keys("5").see("Not saved");
            if is_mended {
                fs::create_dir(&folder).unwrap();
            }
            if by_signal {
                pty.signal(Signal::SIGTERM);
            } else {
                pty.keys("q");
            }
            let status = pty.end();
            if is_mended {
                assert_eq!(
                    (moves(&path), status.success()),
                    (json!([1, 5]), !by_signal)
                );
            } else {
                assert_eq!((status.exit_code(), status.signal()), (1, None));
                pty.see("the last moves are not saved");
            }
        }
    }
}
