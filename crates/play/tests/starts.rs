//! Local games that start from a set-up, and turning a game.
#![cfg(test)]

use noughts_engine::{Budget, Engine};
use noughts_play::{
    Refusal,
    local::{Command, DraftCommand, Grade, Happening, Local, MatchCommand, MoveCommand, Sequel},
    open,
};
use noughts_rules::{
    Mark, Rules, Size, Transform,
    record::{Assumed, source::Source},
};

fn play(number: usize) -> Command {
    MoveCommand::Play(Size::CLASSIC.numbered(number).unwrap()).into()
}

/// Each command goes through the stored state, as on a page.
fn after(link: &str, commands: impl IntoIterator<Item = Command>) -> Local {
    let mut local = Local::from_link(link).unwrap();
    for command in commands {
        local.apply(command).unwrap();
        local = Local::from_state(&local.state(usize::MAX)).unwrap();
    }
    local
}

#[test]
fn the_editor_takes_any_marks_and_either_side_to_move() {
    let marks = [DraftCommand::SetUp.into(), play(1), play(2)];
    let done = || DraftCommand::Done(Sequel::Play).into();
    let usual = after("", marks.clone().into_iter().chain([done(), play(3)]));
    assert_eq!(usual.link(), "?setup-x=1,2&next=o&moves=3");
    let steps = [
        DraftCommand::Next(Mark::X).into(),
        Transform::Turn.into(),
        Transform::Left.into(),
    ];
    let more = [Transform::Down.into(), MoveCommand::Undo.into(), done()];
    let chosen = after("", marks.into_iter().chain(steps).chain(more));
    assert_eq!(chosen.link(), "?setup-x=2,5&next=x");
}

#[test]
fn against_the_computer_undo_stops_at_the_person_s_turn_and_at_the_set_up() {
    let mut local = Local::from_link("setup-o=5&next=o&computer=x&moves=1,9").unwrap();
    local.apply(MoveCommand::Undo).unwrap();
    assert_eq!(
        (local.cursor(), local.game().status().next()),
        (0, Some(Mark::O))
    );
    assert_eq!(local.apply(MoveCommand::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_puzzle_can_have_a_set_up() {
    let mut local = after("setup-o=1,9&setup-x=5&next=o&puzzle=2", []);
    assert_eq!(local.link(), "?setup-x=5&setup-o=1,9&next=o&puzzle=2");
    local.apply(play(3)).unwrap();
    let answer = local
        .job()
        .unwrap()
        .run(&mut Engine::new(0), Budget::nodes(100_000));
    assert!(
        local
            .answer(answer)
            .contains(&Happening::Graded(Grade::Right))
    );
    let kept = Local::from_state(&local.state(0)).unwrap();
    assert_eq!(kept.game(), local.game());
}

#[test]
fn a_game_is_turned_with_its_variations_and_its_place_and_undo_turns_it_back() {
    let link = "?moves=1,2&tree=1,5,9_1-2";
    let mut local = after(link, [Transform::Turn.into()]);
    assert_eq!(local.link(), "?moves=3,6&tree=3,5,7_1-6");
    assert_eq!(local.apply(Transform::Up), Err(Refusal::PushedOff));
    local.apply(MoveCommand::Undo).unwrap();
    assert_eq!(local.link(), link);
}

#[test]
fn renju_note_s_links_have_moves_free_stones_and_either_side_first() {
    for (end, moves, first, stones) in [
        ("g:H8I9G7,c:3", "h8 i9 g7", Mark::X, 0),
        ("g:H8I9,o:i,c:2", "h8 i9", Mark::O, 0),
        ("g:A1,c:1,b:H8I9G7,w:J10,p:B2", "a1", Mark::X, 4),
        ("b:H8I9G7", "", Mark::X, 3),
    ] {
        for start in ["#", "https://renju-note.example/#"] {
            let source = Source::from_text(&format!("{start}{end}")).unwrap();
            let record = open::read(&source, Assumed::default(), &[]).unwrap();
            let game = record.game();
            let set_up = game.setup().map_or(0, |setup| setup.marks().count());
            assert_eq!(
                (&*game.move_list(), game.mover_after(0), set_up),
                (moves, first, stones)
            );
            assert_eq!(game.rules(), Rules::RENJU);
        }
    }
}

#[test]
fn a_head_start_stays_with_its_player_in_the_next_game() {
    let link = "?setup-x=1,2&next=o&moves=5,3&x=Ann&o=Bob";
    let again = after(link, [MatchCommand::PlayAgain.into()]);
    assert_eq!(again.link(), "?setup-x=1,2&next=o&x=Ann&o=Bob&score=1-0-0");
}
