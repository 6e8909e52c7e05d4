//! Offers, tokens and clocks in a room.
#![cfg(test)]

use noughts_engine::Value;
use noughts_play::room::{Act, Offer, Refusal, Room};
use noughts_rules::{Mark, Rules};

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

#[test]
fn the_clock_starts_at_the_first_move_adds_the_increment_and_falls() {
    let mut room = room(Some("1+2"));
    assert_eq!(room.deadline(), None);
    play(&mut room, "x", 5, 500_000);
    play(&mut room, "o", 1, 510_000);
    let state = room.state(0, 515_000);
    assert_eq!(
        Mark::BOTH.map(|mark| state.time_left(mark, 0)),
        [Some(55_000), Some(52_000)]
    );
    room.check_flag(569_999);
    assert_eq!(room.deadline(), Some(570_000));
    room.check_flag(570_000);
    assert_eq!(
        (room.state(0, 0).result(), room.deadline()),
        (Some(Value::Win(Mark::O)), None)
    );
}

/// Databases hold this form, so it must go on opening.
#[test]
fn a_stored_room_opens_whole() {
    let stored = r#"{"game":{"width":3,"height":3,"k":3,"exact":false,"moves":[5]},"turn":1,"ending":null,
        "first":"X","seats":[{"name":"Ann","key":"x","nodes":[]},{"name":"Bob","key":"o","nodes":[]}],
        "offers":[null,null,null],"earlier":{"wins":[0,0],"draws":0},
        "clock":{"control":{"initial":60000,"increment":2000},"left":[60000,60000],"running":["O",7]}}"#;
    let mut room = room(Some("1+2"));
    play(&mut room, "x", 5, 7);
    assert_eq!(serde_json::from_str::<Room>(stored).unwrap(), room);
}
