//! Set-ups, pictures, collections and the clock, from the command line.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::support::{command, run};

const UNEVEN: &str = "(;SZ[3]PB[<Ann> & co]AB[aa][ba]PL[W];W[ca])";

#[test]
fn a_set_up_is_in_the_json_and_comes_back_from_every_form() {
    let setup = json!({"X": [1, 2], "O": [], "next": "O"});
    for form in ["sgf", "link", "moves"] {
        let text = run(&["show", "-", "--as", form], UNEVEN).out;
        let shown = run(&["show", "-", "--json"], text).json();
        assert_eq!(
            (&shown["setup"], &shown["moves"], &shown["given"]),
            (&setup, &json!([3]), &json!(0)),
            "{form}"
        );
    }
    for reachable in ["X../.O./...", "?setup-x=1&setup-o=5"] {
        let shown = run(&["show", reachable, "--json"], "").json();
        assert_eq!(
            (&shown["setup"], &shown["given"]),
            (&json!(null), &json!(2))
        );
    }
    assert_eq!(
        run(&["solve", "XX./.../...", "--json"], "").json()["value"],
        "X"
    );
}

#[test]
fn a_picture_has_names_as_text_and_numbers_only_when_asked() {
    let svg = |flags: &[&str]| run(&[&["show", "-", "--as", "svg"], flags].concat(), UNEVEN).out;
    let plain = svg(&[]);
    assert!(plain.starts_with("<svg ") && plain.contains(">&lt;Ann&gt; &amp; co</text>"));
    let texts = |svg: &str| svg.matches("<text").count();
    assert_eq!(texts(&svg(&["--numbers"])), texts(&plain) + 1);
    assert!(!svg(&["--stones"]).contains("M-11-11") && plain.contains("M-11-11"));
    assert_eq!(
        run(&["show", "5", "--as", "sgf", "--stones"], "").code,
        Some(2)
    );
}

#[test]
fn a_collection_is_searched_by_name() {
    let games = "(;PB[Ann]PW[Bob];B[hh])(;PB[Cy]PW[Di]EV[Cup];B[hh])";
    let found = run(&["show", "-", "--list", "--player", "di"], games);
    assert_eq!(found.out, "2. Cy – Di, Cup, unfinished, 1 move\n");
    let missing = run(&["show", "-", "--list", "--player", "Eve"], games);
    assert!(missing.code == Some(1) && missing.err.contains("Eve"));
}

#[test]
fn a_clock_ends_the_game_while_line_mode_waits() {
    let data = tempfile::tempdir().unwrap();
    let mut child = command(&["--x=", "--o=", "--clock", "0.005"])
        .env("NOUGHTS_DATA", data.path())
        .spawn()
        .unwrap();
    child.stdin.as_mut().unwrap().write_all(b"1\n2\n").unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .map(Result::unwrap);
    assert_eq!(
        lines.find(|line| line.starts_with("Winner")).unwrap(),
        "Winner: O (Player 2)"
    );
    drop(child.stdin.take());
    assert!(child.wait().unwrap().success());
}

#[test]
fn gomocup_plays_from_just_the_stones_that_it_is_given() {
    let own = ["4,0", "4,1", "4,2", "4,3"];
    let stones = String::from_iter(own.map(|cell| format!("{cell},1\n")));
    let reply = run(&["gomocup"], format!("START 5\nBOARD\n{stones}DONE\nEND\n"));
    assert_eq!(reply.out.lines().last(), Some("4,4"));
    // The opponent has more stones than there are free cells, so none could be made up to match them.
    let others = (0..24).filter(|cell| ![4, 9, 12, 16, 18, 20].contains(cell) && cell % 6 != 1);
    let stones = String::from_iter(others.map(|cell| format!("{},{},2\n", cell % 5, cell / 5)));
    let reply = run(&["gomocup"], format!("START 5\nBOARD\n{stones}DONE\nEND\n"));
    assert!(!reply.out.contains("ERROR"), "{}", reply.out);
}
