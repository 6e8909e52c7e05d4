//! The course, sets and drills from the command line.

use std::fs;

use serde_json::json;

use crate::support::{run, run_in};

const GAMES: &str = "(;SZ[3]PB[Ann]PW[Bob];B[aa];W[bb];B[cc];W[ca];B[ac];W[ab];B[bc])
(;GM[3])(;SZ[3]PB[Bob]PW[Ann];B[bb];W[ba];B[cb];W[aa];B[ab])(;SZ[3]PB[Bob]PW[Cy];B[aa];W[bb];B[cc];W[ca];B[ba];W[ba])";

#[test]
fn a_lesson_is_played_by_its_published_answers_and_is_remembered() {
    let (data, course) = (
        tempfile::tempdir().unwrap(),
        run(&["learn", "--json"], "").json(),
    );
    let block = &course["lessons"][2];
    assert_eq!(
        (&block["id"], &block["steps"][0]["k"]),
        (&json!("block"), &json!(3))
    );
    let steps = block["steps"].as_array().unwrap().iter();
    let lines = Vec::from_iter(steps.map(|step| format!("{}\nnext\n", step["answers"][0])));
    let first = run_in(data.path(), &["learn", "Block"], lines[..2].concat());
    assert_eq!((first.code, first.err.as_str()), (Some(0), ""));
    let rest = run_in(data.path(), &["learn"], lines[2..].concat());
    assert!(
        rest.out.contains("Block, 3 of 5.") && !rest.out.contains("2 of 5"),
        "{}",
        rest.out
    );
    assert!(rest.out.contains("Lesson done! Next: Make a fork."));
    assert_eq!(
        run_in(data.path(), &["learn", "--list"], "").lines("3."),
        ["3. Block (block): finished"]
    );
    assert!(
        run(&["learn", "forks!"], "")
            .err
            .contains("The lessons are: three, win,")
    );
}

#[test]
fn damaged_progress_is_kept_aside_and_the_rest_is_used() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("progress.txt"), "three.33333_<?>").unwrap();
    let played = run_in(data.path(), &["learn"], "");
    assert!(played.out.contains("Take the win, 1 of 5.") && played.err.contains("damaged"));
}

#[test]
fn a_set_is_saved_added_to_printed_and_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let [file, paper] =
        ["set.sgf", "set.html"].map(|name| folder.path().join(name).display().to_string());
    let make = [
        "puzzle",
        "--count=4",
        "--idea=Forks",
        "--seed=1",
        "--save",
        &file,
        "--json",
    ];
    let made = run(&make, "").json();
    assert_eq!(
        run(&["puzzle", &file, "--json"], "").json()["link"],
        made["link"]
    );
    let shown = run(&["show", &file, "--json"], "").json();
    let solution = &shown["moves"].as_array().unwrap()[shown["given"].as_u64().unwrap() as usize..];
    assert_eq!(json!(solution), made["puzzles"][0]["solution"]);
    assert!(run(&make, "").err.contains("exists already"));

    run(&["puzzle", "1 5 2", "--save", &file, "--append"], "");
    let whole = run(&["puzzle", &file, "--worksheet", &paper, "--json"], "").json();
    let lengths = whole["puzzles"]
        .as_array()
        .unwrap()
        .iter()
        .map(|puzzle| puzzle["wins_in"].clone());
    assert_eq!(json!(Vec::from_iter(lengths)), json!([2, 2, 2, 2, null]));
    let paper = fs::read_to_string(paper).unwrap();
    assert_eq!(paper.matches("<figure>").count(), 10);
    assert!(
        paper
            .split_once("class=\"solutions\"")
            .unwrap()
            .1
            .contains("Play c3.")
    );
    assert_eq!(run(&["puzzle", "--idea=trap"], "").code, Some(2));
}

#[test]
fn one_players_mistakes_become_drills_and_a_damaged_game_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let drills = folder.path().join("drills.sgf").display().to_string();
    let args = [
        "review",
        "-",
        "--all",
        "--player=bob",
        "--drills",
        &drills,
        "--json",
    ];
    let all = run(&args, GAMES);
    assert!(all.err.contains("Game 2 is left out.") && all.err.contains("Game 4 is reviewed only"));
    let all = all.json();
    assert_eq!(all["games"].as_array().unwrap().len(), 3);
    assert_eq!(all["kinds"], json!({"gave_away": 1, "missed_block": 1}));
    assert_eq!(all["games"][0]["mistakes"][0]["lesson"], "stop-fork");
    let puzzles = &run(&["puzzle", &drills, "--json"], "").json()["puzzles"];
    assert_eq!(
        (&puzzles[0]["moves"], &puzzles[0]["wins_in"]),
        (&json!([1, 5, 9]), &json!(null))
    );

    let told = run(&args[..6], GAMES);
    assert_eq!(told.code, Some(0), "drills may replace drills");
    assert!(
        told.out
            .contains("Allowing a fork: 1. For example: Game 1, move 4."),
        "{}",
        told.out
    );
    fs::write(&drills, GAMES).unwrap();
    assert_eq!(run(&args, GAMES).code, Some(1));
    assert_eq!(fs::read_to_string(&drills).unwrap(), GAMES);
}
