//! A state: its version, what is left of a damaged one, and the first format.
#![cfg(test)]

use noughts_play::{
    local::{DraftCommand, Local, MatchCommand, MoveCommand, Sequel},
    words::{self, Voice},
};
use noughts_rules::{Mark, Size};

/// Three games, of which the last is on the board.
fn three_games() -> Local {
    let mut local = Local::from_link("x=Zoë&moves=1").unwrap();
    for number in [2, 3] {
        local.apply(MatchCommand::Reset).unwrap();
        let cell = Size::CLASSIC.numbered(number).unwrap();
        local.apply(MoveCommand::Play(cell)).unwrap();
    }
    local
}

/// The moves of each game, from the latest.
fn games(mut local: Local) -> Vec<String> {
    let mut lists = vec![local.game().move_list()];
    while local.apply(MatchCommand::Previous).is_ok() && local.game().move_list() != lists[0] {
        lists.push(local.game().move_list());
    }
    lists
}

#[test]
fn a_game_with_nothing_more_to_keep_is_just_its_link() {
    let local = Local::from_link("moves=5,1&computer=x").unwrap();
    assert_eq!(local.state(usize::MAX), local.link());
}

#[test]
fn a_state_of_this_version_is_as_it_is_written_here() {
    let json = r#"{"version":2,"place":[2,0,null],"earlier":[["?moves=1",[0,0,null]],["?moves=2",[1,0,null]]],
        "draft":["","o",["xa3","ob2","-a3"]]}"#;
    let mut local = Local::from_state(&format!("?moves=3&kept={json}")).unwrap();
    assert_eq!(local.draft().unwrap().pen(), Mark::O);
    local.apply(MoveCommand::Undo).unwrap();
    local.apply(DraftCommand::Done(Sequel::Play)).unwrap();
    assert_eq!(games(local), ["1 5", "3", "2", "1"]);
}

#[test]
fn a_later_version_is_refused_and_its_games_are_still_salvaged() {
    let state = three_games().state(usize::MAX);
    let later = state.replace("version%22%3A2", "version%22%3A3");
    let refusal = Local::from_state(&later).unwrap_err();
    assert!(refusal.to_string().contains("newer release"));
    assert_eq!(games(Local::salvage(&later).unwrap()), ["3", "2", "1"]);
}

#[test]
fn a_state_that_is_cut_short_keeps_the_games_that_are_whole() {
    let state = three_games().state(usize::MAX);
    let cut = &state[..state.find("moves%3D2").unwrap()];
    assert!(Local::from_state(cut).is_err());
    assert_eq!(games(Local::salvage(cut).unwrap()), ["1"]);
}

fn in_full(speech: words::Speech) -> noughts_words::Text {
    noughts_words::sentences![speech.line, speech.why]
}

#[test]
fn what_the_first_format_stored_opens_and_is_stored_anew() {
    for line in include_str!("../../../tests/released/states.txt").lines() {
        let (state, told) = line.split_once('\t').unwrap();
        let old = Local::from_state(state).unwrap();
        let new = Local::from_state(&old.state(usize::MAX)).unwrap();
        for local in [old, new] {
            let marks = local.draft().map(|draft| Voice::Terminal.marks(draft));
            let advice = marks.or_else(|| Voice::Page.speech(&local).map(in_full));
            let said = advice.unwrap_or_else(|| words::title(local.games()));
            assert!(said.to_string().starts_with(told), "{state}: {said}");
        }
    }
}

#[test]
fn nesting_without_end_is_refused() {
    for key in ["other", "earlier", "review"] {
        let state = format!("?kept={{\"{key}\":{}", "[".repeat(1 << 20));
        assert!(Local::from_link(&state).is_err() && Local::salvage(&state).is_none());
    }
}
