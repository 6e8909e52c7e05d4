//! The levels that are suggested after a run of wins or losses.
#![cfg(test)]

use noughts_engine::{Budget, Engine, Level};
use noughts_play::{
    local::{GameCommand, Local, MatchCommand, MoveCommand, SeatCommand},
    view,
};

const BRISK: Budget<'_> = Budget::nodes(20_000);

/// Plays the game out with the best level in the person's place, who resigns at once unless they are to win.
fn finish(local: &mut Local, wins: bool) {
    let mut engine = Engine::new(0);
    while local.ending().is_none() {
        if let Some(job) = local.job() {
            local.answer(job.run(&mut engine, BRISK));
        } else if wins || local.cursor() < 2 {
            let choice = engine.choose(local.game(), Level::Best, BRISK).unwrap();
            local.apply(MoveCommand::Play(choice.cell)).unwrap();
        } else {
            local.apply(GameCommand::Resign).unwrap();
        }
    }
}

/// The person's wins and losses on 15×15, with the state stored and read again between games.
fn series(level: usize, results: &str) -> Local {
    let mut local = Local::from_link(&format!("size=15&computer=o&level={level}")).unwrap();
    for (number, result) in results.chars().enumerate() {
        if number > 0 {
            local.apply(MatchCommand::PlayAgain).unwrap();
        }
        local = Local::from_state(&local.state(0)).unwrap();
        assert_eq!(local.games().suggested_level(), None);
        finish(&mut local, result == 'W');
    }
    local
}

#[test]
fn two_wins_in_a_row_suggest_a_step_up_and_three_losses_a_step_down() {
    for (level, results, suggested) in [
        (2, "W", None),
        (2, "WW", Some(3)),
        (2, "WLW", None),
        (2, "LWW", Some(3)),
        (2, "LL", None),
        (2, "LLWL", None),
        (2, "WLLL", Some(1)),
        (1, "LLL", None),
    ] {
        let ours = series(level, results).games().suggested_level();
        assert_eq!(ours.map(Level::number), suggested, "{level} {results}");
    }
}

#[test]
fn a_new_level_starts_a_new_game_and_a_new_streak() {
    let mut local = series(2, "WW");
    local.apply(SeatCommand::Level(Level::Three)).unwrap();
    assert!(local.ending().is_none());
    finish(&mut local, true);
    assert_eq!(local.games().suggested_level(), None);
}

#[test]
fn the_classic_board_steps_by_name_and_only_against_the_computer() {
    let after_a_second_win = |settings| {
        let link = format!("moves=1,4,2,5,3&score=1-0-0&{settings}");
        let local = Local::from_link(&link).unwrap();
        view::page::local(&local, &Default::default(), false)
            .shell
            .notice
            .line
            .to_string()
    };
    assert_eq!(
        after_a_second_win("computer=o&level=easy"),
        "2 wins in a row! Step up to medium?"
    );
    for settings in ["computer=o&level=best", "computer=x", "computer=both", ""] {
        assert_eq!(after_a_second_win(settings), "", "{settings}");
    }
}
