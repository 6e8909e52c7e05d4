//! The Gomocup protocol.

use crate::support::{BINARY, run};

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
    assert_eq!(first_words("INFO rule 4|START 15|BEGIN"), ["OK", "ERROR"]);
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
    let mut brain = Command::new(BINARY);
    brain
        .arg0("engines/pbrain-noughts")
        .stdin(script.reopen().unwrap());
    assert_eq!(brain.output().unwrap().stdout, b"OK\n");
}
