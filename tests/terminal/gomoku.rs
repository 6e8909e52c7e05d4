//! Renju and the openings, in both terminal modes.

use serde_json::json;

#[cfg(unix)]
use crate::support::pty::{DOWN, LEFT, Pty, RIGHT};
use crate::support::{moves, run};

/// X's two threes would cross on h8.
const CROSS: &str = "f8 a1 g8 a3 h7 o1 h6 o3";

fn lines(words: &str) -> String {
    words.replace(' ', "\n") + "\n"
}

#[test]
fn show_lists_the_forbidden_cells_and_a_file_that_ends_on_one_is_lost() {
    let shown = run(&["show", "--json", "--renju", "--moves", CROSS], "").json();
    assert_eq!(
        [&shown["width"], &shown["renju"], &shown["forbidden"]],
        [&json!(15), &json!(true), &json!([113])]
    );
    let fouled = format!("{CROSS} h8");
    assert_eq!(
        run(&["show", "--json", "--renju", "-"], &fouled).json()["result"],
        "O"
    );
    let text = run(&["show", "--renju", "-"], &fouled).out;
    assert!(text.ends_with("X lost by a forbidden move, which made two open threes.\nWinner: O\n"));
}

#[test]
fn flags_that_do_not_go_together_are_refused_with_the_cause() {
    for (flags, cause) in [
        (&["--renju", "--k", "4"][..], "must be 5"),
        (&["--renju", "--size", "4"], "doesn't fit"),
        (&["--renju", "--exact"], "--exact"),
        (&["--opening", "swap2"], "--size 15"),
        (
            &["--size", "15", "--opening", "pro"],
            "free, balanced or swap2",
        ),
    ] {
        let refused = run(flags, "");
        assert!(
            refused.code == Some(2) && refused.err.contains(cause),
            "{}",
            refused.err
        );
    }
}

#[test]
fn line_mode_marks_and_names_a_forbidden_cell_and_refuses_it() {
    let game = run(
        &["--renju", "--x", "Ann", "--o", "Bob"],
        lines(&format!("{CROSS} h8 quit")),
    );
    assert!(game.out.contains(" 8 . . . . . X X # . "));
    assert_eq!(
        game.lines("Forbidden"),
        ["Forbidden for X: h8 (two open threes)."]
    );
    assert!(
        game.out
            .contains("Cell h8 is forbidden for X in renju: it makes two open threes.")
    );
}

#[test]
fn line_mode_guides_a_swap2_and_the_file_says_who_has_which_mark() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    let flags = [
        "--size",
        "15",
        "--opening",
        "swap2",
        "--save",
        path.to_str().unwrap(),
    ];
    let game = run(
        &flags,
        lines("Ann Bob h8 i9 j6 X undo add g7 c3 swap d4 quit"),
    );
    assert_eq!(
        game.lines("The choice: "),
        ["The choice: Bob takes X.", "The choice: Ann takes O."]
    );
    assert!(game.out.contains("Type x, o or add.") && game.out.contains("O (Ann) played d4."));
    let saved = std::fs::read_to_string(&path).unwrap();
    assert!(saved.contains("PB[Bob]PW[Ann]XO[swap2 added W]"), "{saved}");
}

#[test]
fn a_seed_gives_the_balanced_opening_and_the_rematch_has_it_again() {
    let folder = tempfile::tempdir().unwrap();
    let open = |name: &str, seed, input| {
        let path = folder.path().join(name);
        let flags = [
            "--size",
            "9",
            "--opening",
            "balanced",
            "--think",
            "0",
            "--seed",
            seed,
            "--save",
            path.to_str().unwrap(),
        ];
        run(&flags, lines(input));
        moves(path)
    };
    let first = open("a.sgf", "1", "Ann Bob resign yes yes quit");
    assert_eq!(first.as_array().unwrap().len(), 4);
    assert_eq!(moves(folder.path().join("a-2.sgf")), first);
    assert_eq!(open("b.sgf", "1", "Ann Bob quit"), first);
    assert_ne!(open("c.sgf", "2", "Ann Bob quit"), first);
}

#[cfg(unix)]
#[test]
fn the_setup_page_offers_renju_and_swap2_only_beyond_the_classic_board() {
    let mut pty = Pty::start(&[]);
    assert!(!pty.see("Who is X").screen().contents().contains("Opening"));
    pty.keys(&format!("\tAnn\tBob\t{DOWN}{LEFT}{LEFT}"))
        .see("Five or more");
    pty.keys(&format!("{DOWN}{LEFT}{DOWN}{RIGHT}{RIGHT}\r"))
        .see("Renju: five");
    pty.see("Ann places X, O and X")
        .keys("f8\ra1\rg8\r")
        .see("take X");
    pty.keys("x\r").see("Bob is X and Ann is O");
    pty.keys("x\r").see("That choice isn't open now");
    pty.keys("u").click("add two").see("Bob adds O and X");
    pty.keys("a3\rh7\ro\r").see("Next: O (Ann)");
    pty.keys("o1\rh6\ro3\r").see("Forbidden for X: h8");
    pty.keys("h8\r").see("it makes two open threes");
    // A new game gives X back to the opener, with their own name.
    pty.keys("s")
        .see("Who opens")
        .keys(&format!("\t\t\t\t\t{LEFT}\r"));
    pty.see("Exactly five").see("Ann places X, O and X");
}
