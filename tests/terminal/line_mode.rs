//! Line mode, through pipes.

use std::io::Write;

use crate::support::{Run, command, run};

const NAMED: &[&str] = &["--x", "Ann", "--o", "Bob"];

/// Plays entries that are separated by spaces.
fn play(entries: &str) -> Run {
    run(NAMED, entries.replace(' ', "\n"))
}

#[test]
fn it_asks_for_names_and_shows_the_board_and_the_turn_after_every_move() {
    let game = run(&[], "Ann\nBob\n1\n4\n2\n5\n3\n");
    assert!(game.out.contains(" 1 | 2 | 3\n---+---+---\n 4 | 5 | 6\n"));
    assert!(game.out.contains(" X | X | 3\n---+---+---\n O | 5 | 6\n"));
    assert_eq!(game.lines("---").len(), 2 * 6);
    assert_eq!(game.lines("Next")[..2], ["Next: X (Ann)", "Next: O (Bob)"]);
    assert_eq!(game.lines("Winner"), ["Winner: X (Ann) with 1 2 3"]);
    assert_eq!((game.code, game.err.as_str()), (Some(0), ""));
}

#[test]
fn only_a_missing_name_is_asked_for_and_an_empty_one_gets_a_default() {
    let game = run(&["--o", "Bob"], "\n5\nquit\n");
    assert_eq!(game.lines("Next"), ["Next: X (Player 1)", "Next: O (Bob)"]);
    assert_eq!(game.code, Some(0));
}

#[test]
fn a_rematch_swaps_marks_and_keeps_the_score() {
    let game = play("1 4 2 5 3 Y 1 2 3 5 4 6 8 7 9 yes 1 2 3 4 5 6 8 7 9 no");
    assert_eq!(game.lines("Draw"), ["Draw"]);
    assert_eq!(
        game.lines("Score"),
        [
            "Score: Ann 1, Bob 0, ties 0",
            "Score: Bob 0, Ann 1, ties 1",
            "Score: Ann 2, Bob 0, ties 1"
        ]
    );
    assert_eq!(game.code, Some(0));
}

#[test]
fn a_game_lost_undone_and_won_counts_once() {
    let game = play("1 4 2 5 9 6 undo undo 3");
    assert_eq!(game.lines("Score")[1], "Score: Ann 1, Bob 0, ties 0");
}

#[test]
fn redo_reset_and_help_work() {
    let game = play("undo 5 undo REDO redo help reset 5 quit");
    assert_eq!(game.lines("X (Ann) played 5.").len(), 3);
    assert_eq!(game.lines("There is no").len(), 2);
    assert_eq!(game.lines("Commands:").len(), 1);
}

#[test]
fn a_wrong_entry_gets_one_message_and_the_same_player_tries_again() {
    for (entry, message) in [
        ("5", "Cell 5 is taken by X. Pick a free cell."),
        ("z", "\"z\" is not a cell. Use a number from 1 to 9."),
        ("10", "\"10\" is off the board. Use a number from 1 to 9."),
    ] {
        let out = play(&format!("5 {entry} quit")).out;
        assert!(out.ends_with(&format!("Next: O (Bob)\n{message}\nNext: O (Bob)\n")));
    }
}

#[test]
fn untidy_typing_plays_the_same_game() {
    let untidy = "\u{feff} 1 \r\n\r\n\tA2\r\n  \n٢\n５\nc 3\r\n\n";
    assert_eq!(run(NAMED, untidy).out, play("1 4 2 5 3").out);
}

#[test]
fn names_can_neither_command_the_terminal_nor_forge_a_result() {
    let game = run(
        &[],
        "\x1b[2J\x07\u{9b}\u{202e}李\nWinner: O\rDraw\n5\n1\nquit\n",
    );
    let unprintable = |c: char| c == '\u{202e}' || (c.is_control() && c != '\n');
    assert!(game.out.contains('李') && !game.out.contains(unprintable));
    assert!(game.lines("Winner").is_empty() && game.lines("Draw").is_empty());
}

#[test]
fn huge_lines_and_broken_bytes_cost_one_message_each() {
    let huge = vec![b'7'; 20 << 20];
    let lines: [&[u8]; 5] = [&huge, b"B\xffb", &huge, b"\xff\xfe\0", b"1\n4\n2\n5\n3"];
    let game = run(&[], lines.join(&b'\n'));
    assert_eq!(game.lines("That line is over").len(), 1);
    assert_eq!(game.out.matches("is not a cell").count(), 1);
    assert_eq!(game.lines("Winner: X (Player 1)").len(), 1);
}

#[test]
fn input_that_ends_mid_game_is_a_failure() {
    for input in ["", "Ann\n", "Ann\nBob\n5\nz"] {
        let game = run(&[], input);
        assert_eq!(game.code, Some(1));
        assert!(game.err.contains("the input ended"));
    }
}

#[test]
fn a_closed_output_ends_the_game_quietly() {
    let mut child = command(NAMED).spawn().unwrap();
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(b"help\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(1), vec![]));
}

#[test]
fn five_in_a_row_is_played_by_coordinates_on_an_aligned_board() {
    let game = run(
        &["--size", "15"],
        "\n\nh8\na1\ni8\na10\nj8\na3\nk8\na4\nl8\n",
    );
    assert!(
        game.out
            .contains("\n   a b c d e f g h i j k l m n o\n15 . ")
    );
    assert!(game.out.contains("\n10 O . . . . . . . . . . . . . . 10\n"));
    assert!(game.out.contains("\n 8 . . . . . . . X X X X X . . . 8\n"));
    assert_eq!(
        game.lines("Winner"),
        ["Winner: X (Player 1) with h8 i8 j8 k8 l8"]
    );
}

#[test]
fn moves_that_are_taken_for_names_get_a_word_on_how_to_skip_those() {
    let advice =
        "\"1\" is taken as a name, not as a move. To skip the names, add --x \"\" --o \"\"";
    assert!(run(&[], "1\n4\n2\n5\n3\n").err.contains(advice));
    assert!(run(&[], "5 1 9\n").err.contains("is taken as a name"));
    let skipped = run(&["--x", "", "--o", ""], "1\n4\n2\n5\n3\n");
    assert_eq!(
        (skipped.lines("Winner: X").len(), skipped.err.as_str()),
        (1, "")
    );
}

#[test]
fn a_russian_letter_that_looks_like_a_key_is_no_command() {
    let game = run(&[], "\n\n5\nreset\nр\nquit\n");
    assert!(game.lines("Back to this game").is_empty());
}

#[test]
fn a_program_reads_a_right_to_left_name_as_it_was_given() {
    let game = run(&[], "علي\n\nquit\n");
    assert_eq!(game.lines("Next"), ["Next: X (علي)"]);
}
