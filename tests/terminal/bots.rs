//! Matches between programs, and a person against one.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    thread,
    time::Duration,
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::json;

use crate::support::{BINARY, command, run};

/// A bot that runs `script` for each `$line`. `$first` is its first legal cell.
fn bot(script: &str) -> String {
    let first = r#"first=${line#*legal\":[}; first=${first%%[],]*}"#;
    format!("bot:sh -c 'while read -r line; do {first}; {script}; done'")
}

#[test]
fn the_bots_in_the_docs_play_a_round_robin_without_a_forfeit() {
    let (python, node) = (
        "bot:python3 docs/examples/my_bot.py",
        "bot:node docs/examples/my_bot.mjs",
    );
    let played = run(
        &[
            "match",
            python,
            node,
            "level:best",
            "--games=4",
            "--think=20000",
            "--json",
        ],
        "",
    )
    .json();
    assert_eq!(played["games"], 12);
    for (player, name) in
        played["players"]
            .as_array()
            .unwrap()
            .iter()
            .zip([python, node, "level:best"])
    {
        let games: u64 = ["wins", "draws", "losses"]
            .map(|key| player[key].as_u64().unwrap())
            .iter()
            .sum();
        assert_eq!(
            (&player["name"], &player["forfeits"], games),
            (&json!(name), &json!(0), 8)
        );
    }
    assert_eq!(played["players"][2]["losses"], 0);
}

#[test]
fn a_bot_gets_the_documented_line() {
    let told = run(
        &[
            "match",
            &bot("echo 5"),
            &bot("echo \"$line\" >&2; exit"),
            "--games=1",
        ],
        "",
    )
    .err;
    let line = r#"{"width":3,"height":3,"k":3,"exact":false,"renju":false,"moves":[5],"board":["...",".X.","..."],"mark":"O","legal":[1,2,3,4,6,7,8,9],"time_ms":1000}"#;
    assert!(
        told.contains(line) && told.contains("The position, after 5:"),
        "{told}"
    );
}

#[test]
fn each_kind_of_fault_forfeits_the_game_and_is_named() {
    let unflushed = "bot:python3 -E -c 'import sys\nfor line in sys.stdin: print(9)'".to_owned();
    for (player, cause) in [
        (
            bot("echo oops >&2; exit 3"),
            "answers each line.\nThe end of its stderr:\n  oops",
        ),
        (bot("sleep 600"), "didn't answer within 100 ms.\n"),
        (bot("yes | tr -d \"\\n\""), "flooded"),
        (bot("yes \"\""), "flooded"),
        (
            bot("echo thinking; echo $first"),
            "answered \"thinking\", which is no cell",
        ),
        (bot("echo 1"), "It answered \"1\". Cell 1 is taken by X."),
        (unflushed, "forgot to flush"),
    ] {
        let played = run(
            &[
                "match",
                &bot("echo $first"),
                &player,
                "--games=1",
                "--think=100",
                "--json",
            ],
            "",
        );
        assert!(played.err.contains(cause), "{player}: {}", played.err);
        let [winner, loser] = [0, 1].map(|place| played.json()["players"][place].clone());
        assert_eq!(
            [&winner["wins"], &loser["forfeits"], &loser["elo"]],
            [&json!(1), &json!(1), &json!(null)]
        );
    }
}

#[test]
fn a_forbidden_cell_forfeits_and_is_the_last_move_of_the_saved_game() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.sgf").display().to_string();
    let x = "bot:sh -c 'for cell in f8 g8 h6 h7 h8; do read -r line; echo $cell; done'";
    let played = run(
        &[
            "match",
            x,
            &bot("echo $((first + 20 * ${n:=0})); n=$((n + 1))"),
            "--renju",
            "--games=1",
            "--save",
            &file,
        ],
        "",
    );
    assert!(
        played.err.contains("forfeits as X. It answered \"h8\"."),
        "{}",
        played.err
    );
    let shown = run(&["show", &file, "--json"], "").json();
    assert_eq!(
        (&shown["result"], &shown["moves"][8]),
        (&json!("O"), &json!(113))
    );
}

#[test]
fn starting_up_is_not_counted_and_a_command_that_cannot_start_is_one_error() {
    let slow = bot("echo $first").replace("while", "sleep 2; while");
    assert_eq!(
        run(&["match", &slow, "level:1", "--games=1", "--think=500"], "").err,
        ""
    );
    for player in [
        "bot:./no-such-program",
        "gomocup:./Cargo.toml",
        "bot:python3 missing.py",
    ] {
        let refused = run(&["match", "level:1", player], "");
        assert_eq!(
            (
                refused.code,
                refused.out.as_str(),
                refused.err.lines().count()
            ),
            (Some(1), "", 1)
        );
        assert!(refused.err.contains("can't start"), "{}", refused.err);
    }
    assert_eq!(run(&["match", "mine.py", "level:1"], "").code, Some(2));
}

#[test]
fn a_seed_repeats_a_match_in_which_each_opening_is_played_from_both_sides() {
    let folder = tempfile::tempdir().unwrap();
    let saved = ["1", "3"].map(|threads| {
        let file = folder.path().join(threads).display().to_string();
        let args = [
            "match",
            "level:2",
            "level:3",
            "--size=9",
            "--opening=balanced",
            "--games=4",
            "--seed=5",
            "--concurrency",
            threads,
            "--save",
            &file,
        ];
        assert_eq!(run(&args, "").code, Some(0));
        assert!(run(&args, "").err.contains("exists already"));
        fs::read_to_string(file).unwrap()
    });
    assert_eq!(saved[0], saved[1]);
    let opening = |game: &str| {
        let shown = run(&["show", "-", "--game", game, "--json"], &saved[0]).json();
        shown["moves"].as_array().unwrap()[..shown["given"].as_u64().unwrap() as usize].to_vec()
    };
    assert!(
        opening("1") == opening("2")
            && opening("3") == opening("4")
            && opening("1") != opening("3")
    );
    assert_eq!(saved[0].matches("PB[level:2]").count(), 2);
}

#[test]
fn a_gomocup_engine_plays_on_any_board_that_the_protocol_can_name() {
    let engine = format!("gomocup:'{BINARY}' gomocup --level 3");
    for board in ["--size=3", "--size=9x7", "--renju"] {
        let played = run(
            &[
                "match",
                &engine,
                "level:1",
                board,
                "--games=2",
                "--think=20000",
            ],
            "",
        );
        assert_eq!((played.code, played.err.as_str()), (Some(0), ""), "{board}");
    }
    assert!(
        run(&["match", &engine, "level:1", "--size=9", "--k=4"], "")
            .err
            .contains("4 in a row")
    );
}

/// One that has been ended may still wait for its parent to notice.
#[cfg(target_os = "linux")]
fn is_running(id: &str) -> bool {
    let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    status.contains("State:") && !status.contains("zombie")
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_match_keeps_its_games_and_leaves_no_process() {
    let folder = tempfile::tempdir().unwrap();
    let [file, ids] =
        ["games.sgf", "ids"].map(|name| folder.path().join(name).display().to_string());
    // It forfeits as X, and as O it hangs with a child of its own.
    let hang = format!("sleep 600 & echo $$ $! > {ids}.new; mv {ids}.new {ids}; wait");
    let player = bot(&format!(
        "case $line in *\\\"O\\\"*) {hang};; *) exit;; esac"
    ));
    let args = [
        "match",
        &player,
        "level:1",
        "--concurrency=1",
        "--think=600000",
        "--save",
        &file,
    ];
    let mut playing = command(&args).spawn().unwrap();
    let mut errors = BufReader::new(playing.stderr.take().unwrap());
    errors.read_line(&mut String::new()).unwrap();
    assert_eq!(
        fs::read_to_string(&file).unwrap().matches("RE[W+]").count(),
        1
    );
    while !Path::new(&ids).exists() {
        thread::sleep(Duration::from_millis(10));
    }
    kill(Pid::from_raw(playing.id() as i32), Signal::SIGINT).unwrap();
    let output = String::from_utf8(playing.wait_with_output().unwrap().stdout).unwrap();
    assert!(
        output.starts_with("Stopped after 1 of 20 games."),
        "{output}"
    );
    assert_eq!(fs::read_to_string(&file).unwrap().matches("(;").count(), 1);
    let ids = fs::read_to_string(ids).unwrap();
    let are_gone = |_| {
        thread::sleep(Duration::from_millis(10));
        !ids.split_whitespace().any(is_running)
    };
    assert!((0..2_000).any(are_gone));
}

#[test]
fn every_opponent_is_tried_and_the_shortest_loss_is_shown() {
    let perfect = run(&["match", "level:best", "--exhaust"], "");
    assert!(perfect.out.contains("never loses"), "{}", perfect.out);
    let beaten = run(&["match", &bot("echo $first"), "--exhaust", "--json"], "").json();
    assert_eq!(
        beaten["loss"],
        json!({"mark": "O", "moves": [1, 2, 7, 3, 4], "forfeit": false})
    );
    assert_eq!(beaten["never_loses"], false);
}

#[test]
fn a_person_plays_a_bot_and_wins_if_it_forfeits() {
    let played = run(&["--x=Ann", "--bot", &bot("echo $first")], "5\n3\n7\n");
    assert_eq!(played.lines("Winner"), ["Winner: X (Ann) with 3 5 7"]);
    assert!(
        played.out.contains("O (sh (bot)) played 2."),
        "{}",
        played.out
    );
    let forfeited = run(&["--x=Ann", "--computer=o", "--bot", &bot("echo 5")], "5\n");
    assert!(forfeited.out.contains("forfeits as O.") && forfeited.out.contains("Winner: X"));
    let undone = run(&["--x=Ann", "--bot", &bot("echo 5")], "5\nundo\n1\nquit\n");
    assert!(
        undone.out.contains("O (sh (bot)) played 5."),
        "{}",
        undone.out
    );
}
