//! The Gomocup protocol.

use std::io::{BufRead, BufReader, Write};

use crate::support::{BINARY, command, run};

/// The replies to commands that are separated by `|`, sent with Windows line ends.
fn replies(commands: &str) -> Vec<String> {
    let brain = run(
        &["gomocup"],
        format!("INFO timeout_turn 0|{commands}|").replace('|', "\r\n"),
    );
    assert_eq!((brain.code, brain.err.as_str()), (Some(0), ""));
    brain.out.lines().map(str::to_owned).collect()
}

fn first_words(commands: &str) -> Vec<String> {
    let word = |reply: String| reply.split([' ', '=']).next().unwrap().to_owned();
    replies(commands).into_iter().map(word).collect()
}

#[test]
fn stones_in_any_order_are_ours_or_theirs_whoever_moved_first() {
    let theirs = "2,19,2|1,19,2|0,19,2|3,19,2";
    let ours = "9,9,1|12,3,1|15,15,1";
    assert_eq!(
        replies(&format!("START 20|BOARD|{theirs}|{ours}|DONE")),
        ["OK", "4,19"]
    );
    let four = "19,0,1|19,3,1|19,1,1|19,2,1";
    assert_eq!(
        replies(&format!("START 20|BOARD|{four}|{theirs}|DONE")),
        ["OK", "19,4"]
    );
    assert_eq!(
        replies(&format!("RECTSTART 20,9|BOARD|{four}|DONE")),
        ["OK", "19,4"]
    );
}

#[test]
fn the_exact_rule_is_followed_and_other_rules_are_refused() {
    let six = "BOARD|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|0,9,2|1,9,2|2,9,2|3,9,2|9,14,2|DONE";
    assert_eq!(
        replies(&format!("START 15|{six}|INFO rule 1|RESTART|{six}")),
        ["OK", "3,0", "OK", "4,9"]
    );
    assert_eq!(
        first_words("INFO rule 2|START 15|BEGIN|INFO rule 8|BEGIN"),
        ["OK", "ERROR", "ERROR"]
    );
}

#[test]
fn a_move_taken_back_is_free_again() {
    let four = "BOARD|0,0,2|1,0,2|2,0,2|9,9,1|9,12,1|12,9,1|3,0,2|DONE";
    let commands = format!("START 15|{four}|TAKEBACK 4,0|TAKEBACK 3,0|TURN 3,0");
    assert_eq!(replies(&commands), ["OK", "4,0", "OK", "OK", "4,0"]);
}

#[test]
fn bad_and_unknown_commands_are_answered_and_only_end_ends_it() {
    let commands = "BEGIN|START 99|start 15|DANCE||TURN 15,0|BOARD|1,1,1|1,1,2|x|DONE|TAKEBACK 0,0|ABOUT|END|ABOUT";
    assert_eq!(
        first_words(commands),
        [
            "ERROR", "ERROR", "OK", "UNKNOWN", "ERROR", "ERROR", "ERROR", "name"
        ]
    );
}

#[test]
fn the_match_clock_overrules_a_generous_turn() {
    let commands =
        "INFO timeout_turn 99999999|INFO time_left -5|INFO max_memory 1|START 15|TURN 7,7";
    assert!(replies(commands)[1].contains(','));
}

#[cfg(unix)]
#[test]
fn a_binary_named_pbrain_speaks_the_protocol() {
    use std::{os::unix::process::CommandExt, process::Command};

    let script = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&script, "START 15\nEND\n").unwrap();
    for name in ["engines/pbrain-noughts", "PBRAIN-NOUGHTS.EXE"] {
        let mut brain = Command::new(BINARY);
        brain.arg0(name).stdin(script.reopen().unwrap());
        assert_eq!(brain.output().unwrap().stdout, b"OK\n");
    }
}

/// X, which is 1, would make two threes on 7,5. O has a four on the diagonal that ends there.
const TRAPPED: &str = "5,5,1|8,6,2|6,5,1|9,7,2|7,4,1|10,8,2|7,3,1|0,14,2|12,10,1|11,9,2|DONE";

#[test]
fn under_renju_a_forbidden_block_is_listed_and_never_played() {
    assert_eq!(replies(&format!("START 15|BOARD|{TRAPPED}"))[1], "7,5");
    for start in ["START 15|INFO rule 4", "start 15 15|INFO rule 2"] {
        let replies = replies(&format!(
            "{start}|yxboard|{TRAPPED}|yxshowforbid|BOARD|{TRAPPED}|yxshowforbid"
        ));
        assert_eq!([&replies[1], &replies[3]], ["FORBID 0705.", "FORBID ."]);
        assert!(replies[2].contains(',') && replies[2] != "7,5");
    }
}

#[test]
fn swap2_is_opened_answered_and_played_on() {
    let step = |commands: &str| {
        replies(&format!(
            "INFO timeout_turn 99999|INFO max_node 60000|START 15|SWAP2BOARD|{commands}"
        ))
    };
    let cells = |reply: &str| reply.split(' ').filter(|word| word.contains(',')).count();
    assert_eq!(cells(&step("DONE")[1]), 3);
    assert_eq!(step("7,7|0,0|8,7|DONE")[1], "SWAP");
    assert_eq!(cells(&step("0,0|7,7|14,14|DONE")[1]), 1);
    assert_eq!(cells(&step("0,0,1|7,7,2|14,14,1|8,7,2|0,14,1|DONE")[1]), 1);
    assert!(step("7,7|DONE")[1].starts_with("ERROR"));
    // Having taken X, it makes its own five, and doesn't block it as if the marks were the opponent's.
    let later = step("6,7|0,0|7,7|14,0|8,7|DONE|TURN 0,14|TURN 14,14|TURN 0,7");
    assert_eq!(later[1], "SWAP");
    assert_eq!(later[4], "ERROR the game is over", "{later:?}");
}

#[test]
fn yixin_board_gets_each_step_of_a_swap2_in_its_own_words() {
    let opened = replies("start 15 15|yxswap2step1");
    assert!(opened.len() == 4 && opened[3].starts_with("MESSAGE SWAP2 MOVE3 "));
    let commands = "INFO timeout_turn 99999|INFO max_node 60000|start 15 15|yxboard|7,7,2|0,0,1|8,7,2|done|yxswap2step2";
    assert_eq!(replies(commands)[1], "MESSAGE SWAP2 SWAP1 YES");
    let declined = replies(&commands.replace("7,7,2|0,0,1|8,7,2", "0,0,2|7,7,1|14,14,2"));
    assert_eq!(declined, ["OK", "MESSAGE SWAP2 SWAP1 NO"]);
}

#[test]
fn end_stops_a_plain_search() {
    assert_eq!(
        replies("INFO timeout_turn 999999999|START 15|TURN 7,7|END").len(),
        2
    );
}

#[test]
fn a_board_without_room_for_five_has_its_default_length() {
    assert_eq!(
        replies("START 3|BOARD|0,0,1|0,1,2|1,0,1|1,1,2|DONE"),
        ["OK", "2,0"]
    );
    assert_eq!(
        replies("START 4|BOARD|0,0,2|3,3,1|1,0,2|0,3,1|2,0,2|DONE"),
        ["OK", "3,0"]
    );
}

#[test]
fn both_builds_of_yixin_board_get_the_variation_as_they_show_it() {
    let board = "yxboard|2,7,1|2,6,2|2,8,1|14,14,2|2,9,1|9,0,2|2,10,1|14,0,2|done|yxnbest 1";
    for start in ["start 15 15", "START 15"] {
        let replies = replies(&format!(
            "INFO timeout_turn 9999|INFO max_depth 1|{start}|{board}"
        ));
        assert_eq!(
            replies[replies.len() - 2..],
            ["MESSAGE REALTIME PV l13", "2,11"]
        );
    }
}

#[test]
fn the_best_moves_are_told_at_each_depth_with_the_row_first() {
    let board = "yxboard|2,7,1|14,0,2|2,8,1|14,14,2|2,9,1|9,0,2|done";
    let replies = replies(&format!(
        "INFO timeout_turn 99999|INFO max_depth 3|start 20 15|{board}|yxnbest 2"
    ));
    let told = |start: &str| {
        replies
            .iter()
            .filter(|line| line.starts_with(start))
            .count()
    };
    assert_eq!(
        [
            told("MESSAGE depth 1 multipv"),
            told("MESSAGE depth 3 multipv"),
            told("MESSAGE depth 4")
        ],
        [2, 2, 0]
    );
    let (cell, name) = match replies.last().unwrap().as_str() {
        "2,6" => ("2,6", "g13"),
        _ => ("2,10", "k13"),
    };
    assert_eq!(replies.last().unwrap(), cell);
    assert!(
        told(&format!("MESSAGE REALTIME PV {name} ")) > 0 && told("MESSAGE REALTIME VAL 30997") > 0,
        "{replies:?}"
    );
}

#[test]
fn a_search_without_an_end_answers_when_it_is_stopped() {
    let mut brain = command(&["gomocup"]).spawn().unwrap();
    let (mut input, output) = (brain.stdin.take().unwrap(), brain.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    // The first stop comes while it is idle, and must not end the search after it.
    write!(
        input,
        "yxstop\ninfo show_detail 1\nINFO timeout_turn 999999999\nSTART 15 15\nTURN 7,7\n"
    )
    .unwrap();
    let mut early = lines
        .by_ref()
        .take_while(|line| !line.starts_with("MESSAGE depth 7"));
    assert!(early.all(|line| line == "OK" || line.starts_with("MESSAGE")));
    writeln!(input, "yxstop").unwrap();
    assert!(
        lines
            .find(|line| !line.starts_with("MESSAGE"))
            .unwrap()
            .contains(',')
    );
    drop(input);
    assert!(brain.wait().unwrap().success());
}

#[test]
fn a_level_below_the_best_counts_its_own_nodes() {
    let commands = "INFO timeout_turn 60000\nSTART 15\nTURN 7,7\n";
    let brain = run(&["gomocup", "--level", "1", "--verbose"], commands);
    assert!(brain.out.contains("depth 0 nodes 0 "), "{}", brain.out);
    let refused = run(&["gomocup", "--level", "13"], "");
    assert!(refused.err.contains("from 1 to 12"), "{}", refused.err);
}
