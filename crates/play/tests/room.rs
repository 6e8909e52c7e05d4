//! Offers, tokens and clocks in a room.
#![cfg(test)]

use noughts_engine::Value;
use noughts_play::{
    Opening,
    local::{Local, Swap2Step},
    room::{Act, Offer, Refusal, Room},
    words::{self, Voice},
};
use noughts_rules::{Game, Mark, PlayError, Rules};

/// Each seat's key is its first mark.
fn room(clock: Option<&str>) -> Room {
    let mut room = Room::new(
        Rules::CLASSIC,
        Mark::X,
        clock.map(|clock| clock.parse().unwrap()),
    );
    room.join("x", "Ann", true, 0).unwrap();
    room.join("o", "Bob", true, 0).unwrap();
    room
}

fn play(room: &mut Room, key: &str, cell: i64, now: u64) {
    let turn = room.state(0, now).turn();
    room.act(key, Act::Move { cell, turn }, now).unwrap();
}

fn agree(room: &mut Room, [asker, other]: [&str; 2], offer: Offer) {
    room.act(asker, Act::Offer { offer }, 0).unwrap();
    assert_eq!(
        room.act(asker, Act::Accept { offer }, 0),
        Err(Refusal::NoOffer)
    );
    room.act(other, Act::Accept { offer }, 0).unwrap();
}

#[test]
fn an_offer_does_not_make_a_move_stale_and_the_reply_declines_it() {
    let mut room = room(None);
    room.act("x", Act::Offer { offer: Offer::Draw }, 0).unwrap();
    room.act("x", Act::Move { cell: 5, turn: 0 }, 0).unwrap();
    assert_eq!(room.state(0, 0).offered_by(Offer::Draw), Some(Mark::X));
    play(&mut room, "o", 1, 0);
    assert_eq!(room.state(0, 0).offered_by(Offer::Draw), None);
}

#[test]
fn a_takeback_returns_to_the_askers_turn_and_revives_no_old_move() {
    let mut room = room(None);
    play(&mut room, "x", 5, 0);
    assert_eq!(
        room.act(
            "o",
            Act::Offer {
                offer: Offer::Takeback
            },
            0
        ),
        Err(Refusal::NothingToTakeBack)
    );
    play(&mut room, "o", 1, 0);
    agree(&mut room, ["x", "o"], Offer::Takeback);
    assert_eq!(room.state(0, 0).game().moves(), []);
    assert_eq!(
        room.act("x", Act::Move { cell: 5, turn: 0 }, 0),
        Err(Refusal::StaleTurn)
    );
}

#[test]
fn a_rematch_swaps_marks_and_the_score_follows_the_players() {
    let mut room = room(None);
    assert_eq!(
        room.act(
            "x",
            Act::Offer {
                offer: Offer::Rematch
            },
            0
        ),
        Err(Refusal::GameRunning)
    );
    room.act("o", Act::Resign, 0).unwrap();
    agree(&mut room, ["o", "x"], Offer::Rematch);
    agree(&mut room, ["o", "x"], Offer::Draw);
    assert_eq!(room.mark_of("x"), Some(Mark::O));
    assert_eq!(room.state(0, 0).score(), noughts_play::Score::new(0, 1, 1));
}

fn times(room: &Room, now: u64) -> [u64; 2] {
    Mark::BOTH.map(|mark| room.state(0, now).time_left(mark, 0).unwrap())
}

/// The clock is one minute plus two seconds, and X's has run since moment 0.
fn timed_room() -> Room {
    let mut room = room(Some("1+2"));
    play(&mut room, "x", 5, 0);
    play(&mut room, "o", 1, 0);
    room
}

#[test]
fn the_clock_starts_once_both_have_moved_adds_the_increment_and_falls() {
    let mut room = room(Some("1+2"));
    play(&mut room, "x", 5, 100_000);
    assert_eq!(room.deadline(), None);
    play(&mut room, "o", 1, 500_000);
    play(&mut room, "x", 2, 510_000);
    assert_eq!(times(&room, 515_000), [52_000, 55_000]);
    room.check_flag(569_999);
    assert_eq!(room.deadline(), Some(570_000));
    room.check_flag(570_000);
    assert_eq!(
        (room.state(0, 0).result(), room.deadline()),
        (Some(Value::Win(Mark::X)), None)
    );
}

#[test]
fn the_clock_waits_for_a_player_who_is_away_only_until_it_has_started() {
    let mut room = room(Some("1"));
    let attend = |room: &mut Room, keys: &[&str]| {
        room.attend(
            1,
            &Vec::from_iter(keys.iter().map(ToString::to_string)),
            |_| true,
        );
    };
    play(&mut room, "x", 5, 0);
    attend(&mut room, &["o"]);
    play(&mut room, "o", 1, 0);
    assert_eq!(room.deadline(), None);
    attend(&mut room, &["o", "x"]);
    room.join("x", "", false, 7000).unwrap();
    assert_eq!(room.deadline(), Some(67_000));
    attend(&mut room, &["x"]);
    play(&mut room, "x", 2, 8000);
    assert_eq!(room.deadline(), Some(68_000));
}

#[test]
fn nothing_but_a_rematch_is_taken_after_the_flag_though_nobody_checked_it() {
    let (mut room, offer) = (timed_room(), Offer::Draw);
    room.act("o", Act::Offer { offer }, 0).unwrap();
    let before = room.clone();
    for act in [Act::Move { cell: 2, turn: 2 }, Act::Resign] {
        assert_eq!(room.act("x", act, 60_000), Err(PlayError::Over.into()));
    }
    assert_eq!(
        room.act("x", Act::Accept { offer }, 60_000),
        Err(Refusal::NoOffer)
    );
    assert_eq!(room, before);
    let offer = Offer::Rematch;
    room.act("x", Act::Offer { offer }, 60_000).unwrap();
    assert_eq!(room.state(0, 0).result(), Some(Value::Win(Mark::O)));
}

#[test]
fn a_takeback_returns_the_increments_that_its_moves_earned_and_no_others() {
    let mut room = timed_room();
    for _ in 0..3 {
        play(&mut room, "x", 2, 0);
        play(&mut room, "o", 8, 0);
        assert_eq!(times(&room, 0), [62_000; 2]);
        agree(&mut room, ["x", "o"], Offer::Takeback);
        assert_eq!(times(&room, 0), [60_000; 2]);
    }
    agree(&mut room, ["x", "o"], Offer::Takeback);
    assert_eq!(times(&room, 0), [60_000; 2]);
    play(&mut room, "x", 5, 0);
    agree(&mut room, ["x", "o"], Offer::Takeback);
    assert_eq!(times(&room, 0), [60_000; 2]);
}

#[test]
fn a_takeback_drops_no_flag() {
    let (mut room, offer) = (timed_room(), Offer::Takeback);
    play(&mut room, "x", 2, 0);
    play(&mut room, "o", 8, 0);
    room.act("x", Act::Offer { offer }, 60_500).unwrap();
    room.act("o", Act::Accept { offer }, 60_500).unwrap();
    assert_eq!(times(&room, 60_500), [1000, 60_000]);
}

#[test]
fn takebacks_that_cross_return_one_move_of_each_player() {
    for askers in [["x", "o"], ["o", "x"]] {
        let (mut room, offer) = (timed_room(), Offer::Takeback);
        play(&mut room, "x", 2, 0);
        for key in askers {
            room.act(key, Act::Offer { offer }, 0).unwrap();
        }
        let state = room.state(0, 0);
        assert_eq!(
            (state.game().moves().len(), state.offered_by(offer)),
            (1, None)
        );
    }
}

#[test]
fn an_offer_that_is_declined_by_word_or_by_a_move_is_told_from_one_that_is_withdrawn() {
    let offer = Offer::Draw;
    let news = |key, act| {
        let mut room = timed_room();
        room.act("o", Act::Offer { offer }, 0).unwrap();
        let before = room.state(0, 0);
        room.act(key, act, 0).unwrap();
        let news = words::room_news(&room.state(0, 0), &before, Voice::Terminal);
        news.last().unwrap().to_string()
    };
    for act in [Act::Decline { offer }, Act::Move { cell: 2, turn: 2 }] {
        assert_eq!(news("x", act), "X (Ann) declined the draw.");
    }
    assert_eq!(news("o", Act::Decline { offer }), "The draw is off.");
}

#[test]
fn given_moves_are_not_taken_back_and_start_every_game() {
    let given = Game::from_move_list(Rules::CLASSIC, "1 5 9").unwrap();
    let mut room = room(Some("1")).starting(Opening::Free, given.clone());
    play(&mut room, "o", 2, 0);
    let offer = Offer::Takeback;
    assert_eq!(
        room.act("x", Act::Offer { offer }, 0),
        Err(Refusal::NothingToTakeBack)
    );
    assert_eq!(room.deadline(), None);
    room.act("x", Act::Resign, 0).unwrap();
    agree(&mut room, ["x", "o"], Offer::Rematch);
    let state = room.state(0, 0);
    assert_eq!((state.game(), state.record().tree.given()), (&given, 3));
}

#[test]
fn a_swap2_ends_with_the_marks_that_were_chosen_and_the_other_player_opens_next() {
    let take = |mark, turn| Act::Take { mark, turn };
    let place = |cell, turn| Act::Move { cell, turn };
    let adding = [
        ("o", Act::AddTwo { turn: 3 }),
        ("o", place(1, 4)),
        ("o", place(2, 5)),
    ];
    for (has_added, choice, ann) in [
        (false, ("o", take(Mark::X, 3)), Mark::O),
        (false, ("o", take(Mark::O, 3)), Mark::X),
        (false, ("o", place(50, 3)), Mark::X),
        (true, ("x", take(Mark::X, 6)), Mark::X),
        (true, ("x", place(50, 6)), Mark::O),
    ] {
        let mut room = room(Some("1")).starting(Opening::Swap2, Game::new(Rules::RENJU));
        assert_eq!(room.act("x", take(Mark::X, 0), 0), Err(Refusal::NoChoice));
        for cell in [113, 114, 98] {
            play(&mut room, "x", cell, 0);
        }
        assert_eq!(
            room.act("x", take(Mark::X, 3), 0),
            Err(Refusal::NotYourTurn)
        );
        assert!(room.act("o", place(113, 3), 0).is_err());
        for &(key, act) in adding.iter().filter(|_| has_added).chain([&choice]) {
            room.act(key, act, 0).unwrap();
        }
        assert_eq!((room.mark_of("x"), room.deadline()), (Some(ann), None));
        let stored = serde_json::to_string(&room).unwrap();
        assert_eq!(serde_json::from_str::<Room>(&stored).unwrap(), room);
        let local = Local::from_record(&room.state(0, 0).record());
        assert_eq!(
            (local.games().opener(), local.games().name(ann).to_string()),
            (ann, "Ann".to_owned())
        );
        assert_eq!(local.games().tree().given(), if has_added { 5 } else { 3 });

        room.act("o", Act::Resign, 0).unwrap();
        agree(&mut room, ["x", "o"], Offer::Rematch);
        let state = room.state(0, 0);
        assert_eq!(
            (room.mark_of("o"), state.swap2_step()),
            (Some(Mark::X), Some(Swap2Step::Open))
        );
        assert_eq!(state.score().wins(Mark::O), 1);
    }
}

/// Databases hold this form, so it must go on opening.
#[test]
fn a_stored_room_opens_whole_and_its_clock_goes_on() {
    let stored = r#"{"game":{"width":3,"height":3,"k":3,"exact":false,"moves":[5]},"turn":1,"ending":null,
        "first":"X","seats":[{"name":"Ann","key":"x","nodes":[]},{"name":"Bob","key":"o","nodes":[]}],
        "offers":[null,null,null],"earlier":{"wins":[0,0],"draws":0},
        "clock":{"control":{"initial":60000,"increment":2000},"left":[60000,60000],"running":["O",7]}}"#;
    let mut room: Room = serde_json::from_str(stored).unwrap();
    assert_eq!(
        (
            room.state(0, 0).name(Mark::O).unwrap().as_str(),
            room.deadline()
        ),
        ("Bob", Some(60_007))
    );
    play(&mut room, "o", 1, 1007);
    assert_eq!(times(&room, 1007), [60_000, 61_000]);
    agree(&mut room, ["x", "o"], Offer::Takeback);
    assert_eq!(times(&room, 1007), [60_000, 59_000]);
}

#[test]
fn a_clock_that_waits_after_a_restart_runs_again_when_its_player_is_back() {
    let mut room = room(Some("1"));
    for (key, cell, turn) in [("x", 5, 0), ("o", 1, 1)] {
        room.act(key, Act::Move { cell, turn }, 0).unwrap();
    }
    // It went down at 10 s, and at 30 s it gives that time back with 5 s to reconnect in.
    room.postpone(60_000 + 25_000, 35_000);
    let left = |room: &Room, now| room.state(0, now).time_left(Mark::X, 0);
    assert_eq!(left(&room, 35_000), Some(50_000));
    room.join("o", "", false, 31_000).unwrap();
    assert_eq!(left(&room, 32_000), Some(50_000));
    room.join("x", "", false, 32_000).unwrap();
    assert_eq!(left(&room, 33_000), Some(49_000));
}

#[test]
fn a_game_is_called_off_with_no_result_until_both_have_moved() {
    let mut room = room(Some("1+0"));
    play(&mut room, "x", 5, 0);
    let mut begun = room.clone();
    play(&mut begun, "o", 1, 0);
    assert_eq!(begun.act("o", Act::CallOff, 0), Err(Refusal::TooLate));
    assert!(room.state(0, 0).can_call_off() && !begun.state(0, 0).can_call_off());

    room.act("o", Act::CallOff, 0).unwrap();
    let room_as_stored = serde_json::to_string(&room).unwrap();
    let mut room: Room = serde_json::from_str(&room_as_stored).unwrap();
    let off = room.state(0, 0);
    assert_eq!((off.next(), off.result(), off.finished()), (None, None, 0));
    assert_eq!(
        room.act("o", Act::Move { cell: 1, turn: 1 }, 0),
        Err(PlayError::Over.into())
    );

    agree(&mut room, ["x", "o"], Offer::Rematch);
    let again = room.state(0, 0);
    assert_eq!(
        (room.mark_of("x"), room.number(), again.next()),
        (Some(Mark::X), 1, Some(Mark::X))
    );
    let news = words::room_news(&again, &off, Voice::Page);
    assert_eq!(news[0].to_string(), "New game: X (Ann) against O (Bob).");
}

#[test]
fn whoever_places_a_swap2s_marks_takes_them_back_one_at_a_time() {
    let mut room = room(None).starting(Opening::Swap2, Game::new(Rules::GOMOKU));
    let takeback = Act::Offer {
        offer: Offer::Takeback,
    };
    let placed = |room: &Room| room.state(0, 0).game().moves().len();
    assert_eq!(room.act("x", takeback, 0), Err(Refusal::NothingToTakeBack));
    play(&mut room, "x", 113, 0);
    play(&mut room, "x", 114, 0);
    assert_eq!(room.act("o", takeback, 0), Err(Refusal::NothingToTakeBack));
    room.act("x", takeback, 0).unwrap();
    assert_eq!(placed(&room), 1);

    // Once the other player is choosing, it needs their consent.
    play(&mut room, "x", 99, 0);
    play(&mut room, "x", 145, 0);
    agree(&mut room, ["x", "o"], Offer::Takeback);
    assert_eq!(
        (placed(&room), room.state(0, 0).swap2_step()),
        (2, Some(Swap2Step::Open))
    );

    play(&mut room, "x", 146, 0);
    room.act(
        "o",
        Act::AddTwo {
            turn: room.state(0, 0).turn(),
        },
        0,
    )
    .unwrap();
    assert_eq!(room.act("o", takeback, 0), Err(Refusal::NothingToTakeBack));
    play(&mut room, "o", 1, 0);
    room.act("o", takeback, 0).unwrap();
    assert_eq!(
        (placed(&room), room.state(0, 0).swap2_step()),
        (3, Some(Swap2Step::Add))
    );
}

#[test]
fn a_player_keeps_their_place_through_rematches() {
    let mut room = room(None);
    for _ in 0..3 {
        for is_over in [false, true] {
            if is_over {
                room.act("o", Act::Resign, 0).unwrap();
            }
            assert_eq!(Some(room.state(0, 0).first_player()), room.mark_of("x"));
        }
        agree(&mut room, ["x", "o"], Offer::Rematch);
    }
}
