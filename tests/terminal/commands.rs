//! `show`, `completions`, `--help` and bad usage.

use serde_json::json;

use crate::support::run;

#[test]
fn show_prints_the_json_contract() {
    assert_eq!(
        run(&["show", "--moves", "1 4 2 5 3", "--json"], "")
            .out
            .trim(),
        r#"{"width":3,"height":3,"k":3,"exact":false,"moves":[1,4,2,5,3],"result":"X","line":[1,2,3],"given":0,"setup":null,"renju":false,"forbidden":[],"recorded":null}"#
    );
    let result = |moves| run(&["show", "--json", "--moves", moves], "").json()["result"].clone();
    assert_eq!(result("1 2 3 5 4 6 8 7 9"), "draw");
    assert!(result("").is_null());
}

#[test]
fn show_reads_a_file_or_standard_input() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "b2\r\na1\r\n").unwrap();
    let shown = run(&["show", file.path().to_str().unwrap()], "").out;
    assert!(shown.ends_with(" 4 | X | 6\n---+---+---\n O | 8 | 9\n\nNext: X\n"));
    assert_eq!(run(&["show", "-"], "5 7").out, shown);
}

#[test]
fn bad_input_exits_1_and_bad_usage_exits_2_naming_the_cause() {
    for (args, code, cause) in [
        (
            &["show", "--moves", "5 5"][..],
            1,
            "Move 2: Cell 5 is taken",
        ),
        (&["show", "missing.txt"], 1, "missing.txt"),
        (&["missing.sgf"], 1, "missing.sgf"),
        (&["sovle"], 2, "neither a command nor a file"),
        (&["--continue", "--size", "4"], 2, "cannot be used with"),
        (&["show"], 2, "--moves"),
        (&["show", "-", "--moves", "5"], 2, "cannot be used with"),
        (&["--size", "27"], 2, "from 3 to 26"),
        (&["--size", "4", "--k", "5"], 2, "from 3 to 4"),
        (&["--x", &"n".repeat(41)], 2, "at most 40"),
    ] {
        let failed = run(args, "");
        assert_eq!(
            (failed.code, failed.out.as_str()),
            (Some(code), ""),
            "{args:?}"
        );
        assert!(failed.err.contains(cause), "{}", failed.err);
    }
}

#[test]
fn completions_and_help_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&["completions", shell], "").out.contains("exact"));
    }
    let bash = run(&["completions", "bash"], "").out;
    for words in ["x o both", "easy medium hard best", "free balanced swap2"] {
        assert!(bash.contains(words), "{words}");
    }
    assert!(run(&["--help"], "").out.contains("Examples:"));
}

#[test]
fn show_gives_a_result_that_the_board_does_not() {
    for (result, recorded, text) in [
        (
            "W+R",
            json!({"result": "O", "ending": "resignation"}),
            "Winner: O. X resigned.",
        ),
        (
            "B+",
            json!({"result": "X", "ending": null}),
            "Winner: X. X was given the game.",
        ),
        (
            "0",
            json!({"result": "draw", "ending": "agreement"}),
            "Draw. The players agreed to a draw.",
        ),
    ] {
        let file = format!("(;SZ[3]RE[{result}];B[aa];W[bb])");
        let shown = run(&["show", "-", "--json"], &file).json();
        assert_eq!(
            (&shown["result"], &shown["recorded"]),
            (&json!(null), &recorded)
        );
        assert_eq!(run(&["show", "-"], &file).out.lines().last(), Some(text));
    }
}

#[test]
fn show_lists_every_game_of_a_large_file() {
    let list = run(&["show", "-", "--list"], "(;SZ[3];B[aa])".repeat(2500));
    assert_eq!(list.lines("2500. "), ["2500. X – O, unfinished, 1 move"]);
}

#[test]
fn show_prints_no_escape_code_of_a_file() {
    let file = "(;SZ[3]PB[A\x1b[2J]GN[\u{9b}2J];B[aa]C[a\x1b\\]0;b\x07\nc])";
    let sgf = run(&["show", "-", "--as", "sgf"], file).out;
    assert!(sgf.contains("C[a?\\]0;b?\nc]"));
    assert!(!sgf.contains(|c: char| c.is_control() && c != '\n'));
}
