//! The computer, hints and `solve`.

use crate::support::run;

#[test]
fn only_the_person_is_asked_for_a_name_and_undo_returns_to_their_turn() {
    let game = run(&["--computer", "o"], "Ann\n5\nundo\n5\nquit\n");
    let turns = ["Next: X (Ann)", "Next: O (Computer)"];
    assert_eq!(
        game.lines("Next"),
        [0, 1, 0, 0, 1, 0].map(|turn| turns[turn])
    );
    assert_eq!(game.lines("O (Computer) played").len(), 2);
}

#[test]
fn the_computer_plays_itself_the_same_way_only_with_the_same_seed() {
    let game = |seed| {
        run(
            &[
                "--computer",
                "both",
                "--size",
                "9",
                "--level",
                "hard",
                "--seed",
                seed,
            ],
            "",
        )
        .out
    };
    assert_eq!(game("1"), game("1"));
    assert_ne!(game("1"), game("2"));
    let perfect = run(&["--computer", "both", "--level", "best"], "");
    assert_eq!((perfect.lines("Draw").len(), perfect.code), (1, Some(0)));
    assert_eq!(
        perfect.lines("Score"),
        ["Score: Computer 1: 0, Computer 2: 0, ties: 1"]
    );
}

#[test]
fn line_mode_gives_hints_and_outcomes() {
    let game = run(&[], "\n\n1\n5\n4\nhint\nhint\noutcomes\nquit\n");
    assert_eq!(
        game.lines("Try"),
        ["Try 7: it blocks Player 1. Proven: best play is a draw."]
    );
    assert_eq!(
        game.lines("Outcomes"),
        ["Outcomes: draw 7; loss 2 3 6 8 9."]
    );
}

#[test]
fn solve_gives_the_value_and_a_best_move() {
    let solve = |args: &[&str]| run(&[&["solve", "--json"], args].concat(), "").json();
    assert_eq!(solve(&[])["value"], "draw");
    assert_eq!(solve(&["--size", "4x3", "--threads", "2"])["value"], "X");
    assert_eq!(solve(&["--moves", "1 4 2 5 9"])["best"], 6);
    let over = solve(&["--moves", "1 4 2 5 3"]);
    assert!(over["value"] == "X" && over["best"].is_null());
    let unknown = solve(&["--size", "15", "--time", "0"]);
    assert!(unknown["value"].is_null() && unknown["best"].is_u64());
}

#[cfg(unix)]
mod live {
    use crate::support::pty::{Pty, RIGHT};

    /// A search that only cancelling can end within a test's patience.
    const ENDLESS: &[&str] = &[
        "--size",
        "15",
        "--computer",
        "o",
        "--level",
        "best",
        "--think",
        "9999999",
    ];

    #[test]
    fn setup_offers_the_computer_and_its_move_is_marked_and_told() {
        let mut pty = Pty::start(&[]);
        pty.see("Two people").keys(RIGHT).see("medium").keys("\r");
        pty.see("Next: X")
            .keys("1")
            .see("O (Computer) played")
            .see("( ");
        pty.keys("u").see("> Start");
    }

    #[test]
    fn undo_and_reset_cancel_a_search_in_full_screen() {
        let mut pty = Pty::start(ENDLESS);
        pty.see("Next: X").keys("h8\r").see("Thinking");
        pty.keys("a1\r").see("other player's turn");
        pty.keys("u").see("Next: X").keys("g7\r").see("Next: O");
        pty.keys("n\r").see("Next: X").see("> Start");
        assert!(pty.keys("q").end().success());
    }

    #[test]
    fn in_line_mode_a_blind_move_is_dropped_and_undo_cancels_a_search() {
        let mut pty = Pty::start(&[ENDLESS, &["--plain", "--x", "Ann"]].concat());
        pty.see("Next: X").keys("h8\r").see("Next: O");
        pty.keys("a1\r").see("other player's turn");
        assert!(
            pty.keys("undo\r")
                .see("Taken back")
                .keys("quit\r")
                .end()
                .success()
        );
    }

    #[test]
    fn full_screen_gives_hints_and_outcomes() {
        let mut pty = Pty::start(&["--x", "Ann"]);
        pty.see("Next: X")
            .keys("154t")
            .see("Ann can win here.")
            .see("(!)")
            .keys("t")
            .see("Try 7: it blocks Ann.");
        pty.keys("v").see("2 loss");
    }

    #[test]
    fn solve_shows_progress_and_says_not_proven_on_ctrl_c() {
        let mut pty = Pty::start(&["solve", "--size", "15", "--time", "9999"]);
        pty.see("Solving: ").keys("\x03").see("Value: not proven");
        assert!(pty.end().success());
    }
}
