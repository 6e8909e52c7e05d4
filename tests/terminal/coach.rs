//! `review`, `analyse` and `puzzle`, and the coach in both terminal modes.

use std::fs;

use serde_json::json;

use crate::support::{moves, run, run_in};

#[test]
fn a_review_marks_the_move_that_lost_the_game() {
    let review = run(&["review", "--moves", "5 2 1 9 7 3 4"], "");
    let [line] = review.lines("?")[..] else {
        panic!("{}", review.out)
    };
    assert!(line.starts_with("?? Move 2, O on 2, lost the game (proven). It lets X play "));
    let drawn = run(&["review", "--moves", "1 5 9 2 8 7 3 6 4"], "");
    assert!(
        drawn
            .out
            .ends_with("No move gave anything away (proven).\n")
    );
}

#[test]
fn a_review_tells_a_proof_from_an_estimate() {
    let args = [
        "review",
        "--json",
        "--size",
        "15",
        "--moves",
        "h8 h9 j10 i9 a1 g9 o1",
    ];
    let review = run(&args, "").json();
    let idle = &review["mistakes"][0];
    assert_eq!(
        [&idle["move"], &idle["has"], &idle["proven"]],
        [&json!(5), &json!("loss"), &json!(false)]
    );
    assert_eq!(review["complete"], true);
}

#[cfg(unix)]
#[test]
fn full_screen_tries_a_reviews_better_move_and_leaves_the_game_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("g.sgf").display().to_string();
    let mut pty = crate::support::pty::Pty::start(&["--save", path]);
    pty.see("Next: X").keys("5219734w").see("O 2 ??");
    pty.see("lets Player 1 force a win").see("x5");
    pty.keys("9").see("Well done!");
    pty.keys("q").see("Winner: X (Player 1) with 1 4 7");
    pty.see("Score: Player 1: 1, Player 2: 0, ties: 0");
    assert!(pty.end().success());
    assert_eq!(moves(path), json!([5, 2, 1, 9, 7, 3, 4]));
}

#[test]
fn a_review_as_json_has_its_turning_point_and_each_mistakes_kind_and_variations() {
    let review = run(&["review", "--json", "--moves", "1 2 5 3 9"], "").json();
    let block = &review["mistakes"][1];
    assert_eq!([&review["turning_point"], &block["move"]], [2, 4]);
    assert_eq!(
        [&block["kind"], &block["variation"]],
        [&json!("missed_block"), &json!([9])]
    );
    assert_eq!(block["better_variation"][0], block["better"]);
    let empty = run(&["review", "--json", "--moves", ""], "").json();
    assert!(empty["turning_point"].is_null() && empty["mistakes"] == json!([]));
}

#[test]
fn a_review_keeps_a_files_result_and_leaves_its_setup_stones_alone() {
    let file = "(;SZ[3]RE[B+R]AB[bb]AW[ba];B[aa];W[cc])";
    assert_eq!(
        run(&["review", "-"], file).lines("Winner"),
        ["Winner: X. O resigned."]
    );
    let review = run(&["review", "--json", "-"], file).json();
    assert_eq!(
        [&review["turning_point"], &review["mistakes"]],
        [&json!(4), &json!([])]
    );
    assert_eq!(run(&["show", "--json", "-"], file).json()["given"], 2);
}

#[test]
fn a_review_that_runs_out_of_time_says_so() {
    let args = [
        "review", "--json", "--time", "0", "--size", "15", "--moves", "h8 i9",
    ];
    assert_eq!(run(&args, "").json()["complete"], false);
}

#[test]
fn a_review_is_saved_beside_its_game_and_never_over_another() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("r.sgf").display().to_string();
    let save = |moves| run(&["review", "--moves", moves, "--save", path], "");
    assert_eq!(save("1 5 9 3 7 4 8").code, Some(0));
    let saved = fs::read_to_string(path).unwrap();
    assert!(saved.contains("two threats at once") && moves(path) == json!([1, 5, 9, 3, 7, 4, 8]));
    assert_eq!(
        [save("1 5 9 3 7 4 8").code, save("5 2").code],
        [Some(0), Some(1)]
    );
    assert_eq!(fs::read_to_string(path).unwrap(), saved);
}

#[test]
fn analyse_lists_the_best_moves_with_their_variations() {
    let analyse = |args: &[&str]| {
        run(&[&["analyse", "--json"], args].concat(), "").json()["candidates"].clone()
    };
    let best = analyse(&["--moves", "1 5 9 3", "--top", "9"]);
    assert_eq!(best.as_array().unwrap().len(), 5);
    let keys = ["cell", "value", "wins_in", "chances"].map(|key| best[0][key].clone());
    assert_eq!(keys, [json!(7), json!("X"), json!(2), json!(100)]);
    assert_eq!(
        [&best[1]["value"], &best[1]["variation"][1]],
        [&json!("O"), &json!(7)]
    );
    let guess = analyse(&["--size", "15", "--moves", "h8", "--time", "0"]);
    assert!(
        guess[2]["value"].is_null() && guess[2]["wins_in"].is_null() && guess[2]["cell"].is_u64()
    );
    assert_eq!(analyse(&["--moves", "1 4 2 5 3"]), json!([]));
}

#[test]
fn the_best_win_is_said_to_be_the_fastest_and_to_end_on_a_forbidden_cell() {
    let problem = "(;GM[4]SZ[15]RU[renju]PL[W]AB[gg][gf][hg][ie][jh][jg][ld][lf]AW[fg][hf][ig][if][jf][ke][kf])";
    let told = run(&["analyse", "-", "--top", "1", "--time", "60"], problem);
    let line = told.lines("g7 wins in 4")[0];
    assert!(
        line.ends_with("X may not block on i8, as that cell is forbidden. No win is faster."),
        "{line}"
    );
    assert!(!line.contains("X a1"), "{line}");
}

#[test]
fn a_puzzle_comes_by_seed_and_a_board_without_one_says_so() {
    let args = [
        "puzzle",
        "--json",
        "--size",
        "7x6",
        "--k",
        "4",
        "--exact",
        "--wins-in",
        "3",
        "--seed",
        "5",
    ];
    let puzzle = run(&args, "").json();
    assert_eq!(puzzle, run(&args, "").json());
    assert_eq!(
        [&puzzle["width"], &puzzle["height"], &puzzle["wins_in"]],
        [7, 6, 3]
    );
    assert_eq!(puzzle["solution"].as_array().unwrap().len(), 5);
    let none = run(&["puzzle", "--wins-in", "4"], "");
    assert!(none.code == Some(1) && none.err.contains("Try a lower --wins-in"));
    assert_eq!(run(&["puzzle", "--wins-in", "0"], "").code, Some(2));
}

#[test]
fn a_solved_puzzle_makes_the_next_runs_harder() {
    let data = tempfile::tempdir().unwrap();
    let args = ["puzzle", "--wins-in", "1", "--seed", "3"];
    let answer = run(&[&args[..], &["--json"]].concat(), "").json()["solution"][0].to_string();
    let solved = run_in(data.path(), &args, answer);
    assert_eq!((solved.lines("Solved!").len(), solved.code), (1, Some(0)));
    assert!(
        run_in(data.path(), &["puzzle"], "quit")
            .out
            .contains("to win in 2.")
    );
}

#[test]
fn line_mode_reads_a_review_out_and_lets_the_mistake_be_tried_again() {
    let game = run(
        &[],
        "\n\n1\n5\n9\n3\n7\n4\n8\nreview\nwhy\ngame\ntry\n7\ntry\n2\ngame\ngame\nno\n",
    );
    assert_eq!(game.lines("?? Move 4").len(), 1);
    assert!(
        game.out
            .contains("X has a line through 7 8 9. It wins at 8.")
    );
    assert!(game.lines("The whole variation")[0].starts_with("The whole variation: 1. X 7, 2. O"));
    assert_eq!(
        [
            game.lines("Not that one.").len(),
            game.lines("Well done!").len()
        ],
        [1, 1]
    );
    assert_eq!(game.code, Some(0));
}

#[test]
fn line_mode_sets_up_a_position_and_analyses_it() {
    let game = run(
        &[],
        "\n\nposition\nx 1 9\nnext x\no 5 3\ndone\nanalyse\nquit\n",
    );
    assert_eq!(game.lines("X moves first.").len(), 1);
    assert!(
        game.lines("  7")[0].starts_with("  7 wins in 2: it blocks O's diagonal and makes two")
    );
}

#[cfg(unix)]
#[test]
fn full_screen_sets_up_analyses_steps_through_a_win_and_plays_a_puzzle() {
    let mut pty = crate::support::pty::Pty::start(&["--x", "Ann"]);
    pty.see("Next: X")
        .keys("+19\t53")
        .see("Placing: O")
        .keys("+")
        .see("The position is set up.");
    pty.keys("a\r")
        .see("7   wins in 2")
        .keys("y")
        .see("1. X plays 7");
    pty.keys("2")
        .see("X wins with")
        .keys("g")
        .see("Next: X (Ann)");
    pty.keys("z")
        .see("to win in 1.")
        .keys("t")
        .see("You can win here.")
        .see("(+)");
    pty.keys("t").see("Try ").keys("\r").see("Solved!");
}

#[test]
fn line_mode_warns_of_a_fork_and_tells_what_would_be_drawn() {
    let game = run(&[], "Ann\nBob\nwarn\n1\n5\n9\n3\nanyway\nquit\n");
    assert_eq!(
        game.lines("Careful!"),
        ["Careful! Then Ann can make a fork. Try another place."]
    );
    assert!(game.lines("Moves to come")[0].contains("Danger: X has a line through 7 8 9."));
    assert_eq!(game.lines("O (Bob) played 3.").len(), 1);
}
