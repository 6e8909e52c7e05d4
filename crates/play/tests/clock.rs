//! The clock of a local game.
#![cfg(test)]

use noughts_play::local::{
    ClockCommand, DraftCommand, Happening, Local, MatchCommand, MoveCommand,
};
use noughts_rules::{Ending, Mark, Size};

fn play(local: &mut Local, number: usize, thought: u64) {
    assert_eq!(local.spend(thought), []);
    let cell = Size::CLASSIC.numbered(number).unwrap();
    local.apply(MoveCommand::Play(cell)).unwrap();
    *local = Local::from_state(&local.state(0)).unwrap();
}

fn times(local: &Local) -> [Option<u64>; 2] {
    Mark::BOTH.map(|mark| local.games().time_left(mark))
}

/// Both have moved, and X has used five of its 60 seconds on a second move.
fn started() -> Local {
    let mut local = Local::from_link("clock=1+2").unwrap();
    for (number, thought) in [(1, 99_000), (2, 99_000), (3, 5_000)] {
        play(&mut local, number, thought);
    }
    local
}

#[test]
fn it_starts_once_both_have_moved_and_undo_takes_an_increment_back() {
    let mut local = started();
    assert_eq!(
        (times(&local), local.timed()),
        ([Some(57_000), Some(60_000)], Some(Mark::O))
    );
    local.apply(MoveCommand::Undo).unwrap();
    assert_eq!(
        (times(&local), local.timed()),
        ([Some(55_000), Some(60_000)], Some(Mark::X))
    );
}

#[test]
fn a_pause_a_set_up_or_opening_the_link_stops_it_and_a_move_starts_it() {
    let (mut paused, mut drafting) = (started(), started());
    paused.apply(ClockCommand::Pause).unwrap();
    drafting.apply(DraftCommand::SetUp).unwrap();
    assert!(drafting.spend(99_000).is_empty());
    for mut local in [paused, Local::from_link(&started().link()).unwrap()] {
        assert!(local.is_paused());
        play(&mut local, 4, 99_000);
        assert_eq!(
            (times(&local), local.timed()),
            ([Some(57_000), Some(62_000)], Some(Mark::X))
        );
    }
}

#[test]
fn running_out_loses_once_and_the_next_game_has_full_clocks() {
    let mut local = started();
    local.apply(MoveCommand::Step(-1)).unwrap();
    assert_eq!(
        local.spend(60_000),
        [Happening::Ended(Ending::Time(Mark::X))]
    );
    assert!(local.spend(1).is_empty() && local.games().score().wins(Mark::X) == 1);

    let mut forgiven = local.clone();
    forgiven.apply(MoveCommand::Undo).unwrap();
    assert!(forgiven.is_paused() && times(&forgiven)[1] == Some(10_000));
    local.apply(MatchCommand::PlayAgain).unwrap();
    assert_eq!((times(&local), local.timed()), ([Some(60_000); 2], None));
}

#[test]
fn the_computer_is_not_timed() {
    let local = Local::from_link("clock=1&computer=o").unwrap();
    assert_eq!(times(&local), [Some(60_000), None]);
}
