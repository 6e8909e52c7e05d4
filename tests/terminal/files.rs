//! Saving, loading and reviewing.

use std::fs;

use serde_json::json;

use crate::support::{moves, run};

#[test]
fn a_saved_game_goes_on_with_its_board_and_names_and_the_next_gets_its_own_file() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] =
        ["g.sgf", "g-2.sgf"].map(|name| folder.path().join(name).display().to_string());
    run(
        &["--size", "4x3", "--exact", "--save", &first],
        "A]n\\n\n李\n1\n5\n12\nundo\n",
    );
    assert_eq!(moves(&first), json!([1, 5]));

    let game = run(
        &["--load", &first, "--save", &first],
        "2\n6\n3\nyes\n9\nquit\n",
    );
    assert!(game.out.contains("Exactly three in a row wins on 4×3"));
    assert_eq!(game.lines("Winner: X (A]n\\n)").len(), 1);
    assert_eq!(game.lines("Saving"), ["Saving this game as \"g-2.sgf\"."]);
    assert_eq!(
        [moves(&first), moves(&second)],
        [json!([1, 5, 2, 6, 3]), json!([9])]
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn saving_never_replaces_a_different_game_or_a_file_of_another_kind() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    run(&["--save", path], "\n\n5\n");
    let ours = fs::read(path).unwrap();
    for (before, args) in [
        (&ours[..], &["--save", path][..]),
        (b"(;B[hh])(;B[aa])", &["--save", path, "--load", path]),
        (b"5 1", &["--save", path, "--load", path]),
    ] {
        fs::write(path, before).unwrap();
        let refused = run(args, "\n\n1\n");
        assert!(refused.code == Some(1) && refused.err.contains("another name"));
        assert_eq!(fs::read(path).unwrap(), before);
    }
}

#[test]
fn warnings_go_to_stderr_and_a_declared_charset_is_read() {
    let two = b"(;CA[gb2312]PB[\xc0\xee];B[hh];W[hh])(;B[aa])";
    let first = run(&["show", "-"], two);
    assert!(first.code == Some(0) && first.out.starts_with("X: 李\n"));
    assert!(first.err.contains("holds 2 games") && first.err.contains("Move 2"));
    assert_eq!(
        run(&["show", "-", "--game", "2", "--json"], two).json()["moves"],
        json!([1])
    );
}

#[test]
fn picking_a_game_without_a_file_is_bad_usage() {
    for args in [
        &["--game", "2"][..],
        &["solve", "--game", "2"],
        &["show", "--moves", "5", "--game", "2"],
    ] {
        assert_eq!(run(args, "").code, Some(2), "{args:?}");
    }
}

#[test]
fn a_game_can_be_given_as_text_and_printed_in_each_form() {
    for form in ["link", "moves", "diagram", "sgf"] {
        let printed = run(&["show", "--moves", "1. h8 i9 2. j7", "--as", form], "").out;
        for args in [
            &["show", "--json", &printed][..],
            &["show", "--json", "--moves", &printed],
        ] {
            let shown = run(args, "").json();
            let mut cells = Vec::from_iter(
                shown["moves"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|cell| cell.as_u64()),
            );
            cells.sort();
            assert_eq!(cells, [99, 113, 130].map(Some), "{printed}");
        }
    }
    let copied = run(&["XO./.X./..."], "\n\n9\ncopy\nquit\n").out;
    assert!(copied.contains("?moves=1,2,5,9&given=3") && copied.contains("\n1 2 5 9\n"));
    let missing = run(&["show", "game1.sgf"], "").err;
    assert!(missing.contains("No such file"), "{missing}");
}

#[cfg(unix)]
#[test]
fn a_file_of_several_games_is_listed_to_choose_from() {
    let two = "(;SZ[3]PB[Ann];B[aa])(;SZ[3]PB[Cat]DT[2026-01-02];B[cc];W[aa])";
    let second = "2. Cat – O, 2026-01-02, unfinished, 2 moves";
    assert_eq!(run(&["show", "--list", "-"], two).lines("2."), [second]);
    let mut game = crate::support::pty::Pty::start(&[two]);
    game.see(second).keys("3\r2\r").see("Next: X (Cat)");
}

#[test]
fn a_slip_in_a_list_for_a_large_board_is_blamed_on_its_own_move() {
    let refused = run(&["show", "--moves", "h8 i9 h8"], "");
    assert!(refused.code == Some(1) && refused.err.contains("Move 3: Cell h8"));
}
