//! History and score in a local session.
#![cfg(test)]

use noughts_engine::Level;
use noughts_play::{Computer, Refusal, Score, Session};
use noughts_rules::{Game, Mark, Rules, Size};

fn session(moves: &str) -> Session {
    Session::new(Game::from_move_list(Rules::CLASSIC, moves).unwrap())
}

fn play(session: &mut Session, numbers: &[usize]) {
    for &number in numbers {
        let cell = Size::CLASSIC.numbered(number).unwrap();
        session.play(cell).unwrap();
    }
}

fn history(session: &Session) -> Vec<usize> {
    Size::CLASSIC.numbers(session.history())
}

#[test]
fn a_game_lost_undone_and_won_is_scored_once() {
    let mut session = session("1 4 2 5 9 6");
    assert_eq!(session.score(), Score::new(0, 1, 0));
    session.undo().unwrap();
    session.undo().unwrap();
    assert_eq!(session.score(), Score::default());
    play(&mut session, &[3]);
    session.undo().unwrap();
    session.redo().unwrap();
    session.reset();
    assert_eq!(session.score(), Score::new(1, 0, 0));
}

#[test]
fn a_move_from_the_past_starts_a_new_history() {
    let mut session = session("1 2 3 4");
    session.travel(1);
    play(&mut session, &[2, 9]);
    assert_eq!(history(&session), [1, 2, 9]);
    assert_eq!(session.redo(), Err(Refusal::NothingToRedo));
}

#[test]
fn a_refused_move_keeps_the_undone_ones() {
    let mut session = session("1 2 3");
    session.travel(1);
    let before = session.clone();
    assert!(session.play(session.history()[0]).is_err());
    assert_eq!(session, before);
}

#[test]
fn travel_stops_at_both_ends() {
    let mut session = session("1 2");
    session.travel(0);
    assert_eq!(session.undo(), Err(Refusal::NothingToUndo));
    session.travel(usize::MAX);
    assert_eq!(session.cursor(), 2);
}

#[test]
fn names_and_wins_follow_the_players_through_a_rematch() {
    let mut session = session("1 4 2 5 3");
    session.set_name(Mark::X, "Ann".parse().ok());
    session.rematch();
    assert_eq!(
        Mark::BOTH.map(|mark| session.name(mark)),
        ["Player 2", "Ann"]
    );
    play(&mut session, &[1, 2, 3, 5, 4, 6, 8, 7, 9]);
    assert_eq!(session.score(), Score::new(0, 1, 1));
}

#[test]
fn an_abandoned_game_is_not_scored() {
    let mut session = session("1 2");
    session.reset();
    assert_eq!(session.score(), Score::default());
    assert_eq!(session.history(), []);
}

#[test]
fn against_the_computer_undo_and_redo_stop_at_the_persons_turns() {
    let mut session = session("1 2 3 4");
    session.set_computer(Computer::Plays(Mark::X), Level::Easy);
    let mut cursors = Vec::new();
    while session.undo().is_ok() {
        cursors.push(session.cursor());
    }
    while session.redo().is_ok() {
        cursors.push(session.cursor());
    }
    assert_eq!(cursors, [3, 1, 3, 4]);
    assert!(session.awaits_computer());
}

#[test]
fn nobody_moves_out_of_turn_and_the_computer_waits_in_the_past() {
    let (mut session, cell) = (session("1 2 3"), Size::CLASSIC.centre());
    session.set_computer(Computer::Plays(Mark::O), Level::Easy);
    assert_eq!(session.play(cell), Err(Refusal::OutOfTurn));
    for cursor in [2, 1] {
        session.travel(cursor);
        assert_eq!(session.play_for_computer(cell), Err(Refusal::OutOfTurn));
    }
    session.resume();
    assert_eq!(session.play_for_computer(cell), Ok(()));
    session.rematch();
    assert_eq!(
        (session.name(Mark::X), session.awaits_computer()),
        ("Computer", true)
    );
}
