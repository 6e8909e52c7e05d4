//! Balanced openings and swap2.
#![cfg(test)]

use fastrand::Rng;
use noughts_engine::{Budget, Engine};
use noughts_play::{
    Computer, Opening, Refusal,
    local::{
        CoachCommand, Command, GameCommand, Happening, Local, MatchCommand, MoveCommand,
        SeatCommand, Swap2Move, Swap2Step, Turn,
    },
};
use noughts_rules::{
    Ending, Mark, Rules,
    record::{Assumed, Record},
};

const SWAP2: &str = "size=15&opening=swap2&x=Ann&o=Bob";

fn open(link: &str) -> Local {
    Local::from_link(link).unwrap()
}

/// Applies cells and the words `x`, `o`, `add`, `undo`, `redo`, `resign`, `reset` and `again`.
fn apply_words(local: &mut Local, words: &str) {
    for word in words.split(' ') {
        let command: Command = match word {
            "x" => GameCommand::Take(Mark::X).into(),
            "o" => GameCommand::Take(Mark::O).into(),
            "add" => GameCommand::AddTwo.into(),
            "undo" => MoveCommand::Undo.into(),
            "redo" => MoveCommand::Redo.into(),
            "resign" => GameCommand::Resign.into(),
            "reset" => MatchCommand::Reset.into(),
            "again" => MatchCommand::PlayAgain.into(),
            cell => MoveCommand::Play(local.game().size().parse_cell(cell).unwrap()).into(),
        };
        local.apply(command).unwrap();
    }
}

fn after(link: &str, words: &str) -> Local {
    let mut local = open(link);
    apply_words(&mut local, words);
    local
}

fn think(local: &mut Local, seed: u64) -> Vec<Happening> {
    let mut happenings = Vec::new();
    while let Some(job) = local.job() {
        happenings.extend(local.answer(job.run(&mut Engine::new(seed), Budget::nodes(0))));
    }
    happenings
}

fn through_a_file(local: &Local) -> Local {
    let record = Record::read(
        local.games().record().to_sgf().as_bytes(),
        Assumed::default(),
    )
    .unwrap();
    assert_eq!(record.warnings, []);
    Local::from_record(&record)
}

fn name(local: &Local, mark: Mark) -> &'static str {
    local.games().name(mark).to_string().leak()
}

/// Who has X, the step, who acts, and the marks on the board.
fn standing(local: &Local) -> (&str, Option<Swap2Step>, &str, usize) {
    let actor = name(local, local.actor().unwrap());
    (
        name(local, Mark::X),
        local.swap2_step(),
        actor,
        local.cursor(),
    )
}

#[test]
fn each_way_through_a_swap2_gives_the_right_player_each_mark_in_links_and_files_too() {
    use Swap2Step::*;
    for (words, expected) in [
        ("h8", ("Ann", Some(Open), "Ann", 1)),
        ("h8 i9 j6", ("Ann", Some(Choose), "Bob", 3)),
        ("h8 i9 j6 x", ("Bob", None, "Ann", 3)),
        ("h8 i9 j6 o", ("Ann", None, "Bob", 3)),
        ("h8 i9 j6 g7", ("Ann", None, "Ann", 4)),
        ("h8 i9 j6 add g7", ("Ann", Some(Add), "Bob", 4)),
        ("h8 i9 j6 add g7 c3", ("Ann", Some(ChooseAgain), "Ann", 5)),
        ("h8 i9 j6 add g7 c3 x", ("Ann", None, "Bob", 5)),
        ("h8 i9 j6 add g7 c3 o", ("Bob", None, "Ann", 5)),
        ("h8 i9 j6 add g7 c3 d4", ("Bob", None, "Bob", 6)),
        ("h8 undo g8 i9 j6 x a1 undo", ("Bob", None, "Ann", 3)),
    ] {
        let local = after(SWAP2, words);
        for copy in [open(&local.link()), through_a_file(&local), local] {
            assert_eq!(standing(&copy), expected, "{words}");
            assert_eq!(name(&copy, copy.games().opener()), "Ann", "{words}");
        }
    }
}

#[test]
fn unnamed_players_keep_their_marks_through_a_file() {
    let local = after("size=15&opening=swap2", "h8 i9 j6 x");
    assert_eq!(name(&through_a_file(&local), Mark::X), "Player 2");
}

#[test]
fn undo_goes_back_through_every_step_even_from_a_link() {
    let (mut local, mut steps) = (open(SWAP2), Vec::new());
    for word in "h8 i9 j6 add g7 c3 o d4 e5".split(' ') {
        steps.push(local.clone());
        apply_words(&mut local, word);
    }
    for earlier in steps.iter().rev() {
        local = after(&local.link(), "undo");
        assert_eq!(standing(&local), standing(earlier));
    }
    assert!(!local.activity().can_undo());
    apply_words(&mut local, "redo redo redo");
    assert_eq!(local.apply(MoveCommand::Redo), Err(Refusal::ChooseAgain));
    apply_words(&mut local, "x redo");
    assert_eq!(standing(&local), ("Bob", None, "Bob", 4));
}

#[test]
fn a_slip_in_placing_is_forgotten_but_an_undone_game_is_kept() {
    let slipped = after(SWAP2, "h8 i9 j6 undo g7 x g8");
    assert_eq!(
        (
            slipped.activity().move_list().first,
            slipped.activity().move_list().branches
        ),
        (3, vec![])
    );

    let mut local = after(SWAP2, "h8 i9 j6 o a1 undo undo undo g7 x g8");
    assert_eq!(local.activity().move_list().branches.len(), 1);
    // Making a variation of two marks the game reopens the choice, with the same opener.
    local.apply(MoveCommand::Travel(1)).unwrap();
    apply_words(&mut local, "b2");
    local.apply(GameCommand::Promote).unwrap();
    assert_eq!(standing(&local), ("Ann", Some(Swap2Step::Open), "Ann", 2));
}

#[test]
fn a_choice_out_of_its_turn_is_refused() {
    for (words, command, refusal) in [
        (
            "h8",
            Command::from(GameCommand::Take(Mark::X)),
            Refusal::NoChoice,
        ),
        (
            "h8 i9 j6 add g7 c3",
            GameCommand::AddTwo.into(),
            Refusal::NoChoice,
        ),
        (
            "h8 i9 j6 o",
            GameCommand::Take(Mark::X).into(),
            Refusal::NoChoice,
        ),
        (
            "h8 i9 j6",
            MoveCommand::Travel(1).into(),
            Refusal::InOpening,
        ),
    ] {
        assert_eq!(after(SWAP2, words).apply(command), Err(refusal));
    }
    let mut local = after(&format!("{SWAP2}&computer=o"), "h8 i9 j6");
    assert_eq!(
        local.apply(GameCommand::Take(Mark::O)),
        Err(Refusal::OutOfTurn)
    );
}

#[test]
fn a_win_goes_to_the_player_and_the_other_opens_the_rematch() {
    for choice in ["x", "o"] {
        let mut local = after(SWAP2, &format!("h8 a1 i8 {choice} a2 j8 a3 k8 a4 l8"));
        let winner = name(&local, Mark::X);
        apply_words(&mut local, "again");
        assert_eq!(standing(&local), ("Bob", Some(Swap2Step::Open), "Bob", 0));
        let holder = Mark::after((winner == "Ann").into());
        assert_eq!(local.games().score().wins(holder), 1);
        apply_words(&mut local, "h8 i9 j6 x reset");
        assert_eq!(standing(&local), ("Bob", Some(Swap2Step::Open), "Bob", 0));
    }
}

#[test]
fn a_change_of_seats_after_a_swapped_game_is_about_the_marks_that_it_ended_with() {
    let won_by_bob = after(SWAP2, "h8 i9 j6 x resign");
    let mut local = won_by_bob.clone();
    local
        .apply(SeatCommand::Names(
            ["Ann", "Bob"].map(|name| name.parse().ok()),
        ))
        .unwrap();
    assert_eq!(
        (name(&local, Mark::O), local.games().score().wins(Mark::O)),
        ("Bob", 1)
    );
    let mut local = won_by_bob;
    local
        .apply(SeatCommand::Computer(Computer::Plays(Mark::O)))
        .unwrap();
    assert_eq!(
        Mark::BOTH.map(|mark| name(&local, mark)),
        ["Bob", "Computer"]
    );
}

#[test]
fn the_computer_takes_the_better_mark_and_undo_returns_to_the_persons_step() {
    for (opening, mark) in [("h8 a1 i8", Mark::X), ("a1 h8 o15", Mark::O)] {
        let mut local = after("size=15&opening=swap2&computer=o", opening);
        assert_eq!(think(&mut local, 0)[0], Happening::Took(mark));
        assert_eq!(
            (local.games().computer(), local.turn()),
            (Computer::Plays(mark), Turn::Person)
        );
        apply_words(&mut local, "undo");
        assert_eq!(
            standing(&local),
            ("Player", Some(Swap2Step::Open), "Player", 2)
        );
    }
}

#[test]
fn the_computer_opens_and_chooses_after_two_are_added_and_a_hint_names_the_step() {
    let mut local = open("size=15&opening=swap2&computer=x");
    think(&mut local, 0);
    assert_eq!(
        standing(&local),
        ("Computer", Some(Swap2Step::Choose), "Player", 3)
    );
    assert!(!local.activity().can_undo());
    apply_words(&mut local, "add");
    local.apply(CoachCommand::Hint).unwrap();
    assert_eq!(think(&mut local, 0), [Happening::Advised]);
    let command: Command = match local.tip().unwrap() {
        Swap2Move::Play(cell) => MoveCommand::Play(cell).into(),
        Swap2Move::Take(mark) => GameCommand::Take(mark).into(),
        Swap2Move::AddTwo => GameCommand::AddTwo.into(),
    };
    local.apply(command).unwrap();
    apply_words(&mut local, "a1");
    assert_eq!(think(&mut local, 0)[0], Happening::Took(Mark::O));
}

#[test]
fn a_balanced_opening_is_played_once_with_each_mark() {
    let mut local = open("size=9&opening=balanced&x=Ann&o=Bob");
    assert_eq!(
        local.apply(MoveCommand::Play(local.game().size().centre())),
        Err(Refusal::OutOfTurn)
    );
    assert_eq!(think(&mut local, 1), [Happening::Dealt]);
    let first = local.game().clone();
    assert_eq!(
        (
            first.moves().len(),
            local.games().tree().given(),
            local.activity().can_undo()
        ),
        (4, 4, false)
    );

    apply_words(&mut local, "reset");
    think(&mut local, 2);
    apply_words(&mut local, "undo");
    assert_eq!(local.game(), &first);

    local = through_a_file(&local);
    apply_words(&mut local, "resign again again");
    assert_eq!(
        (local.game(), name(&local, Mark::X), local.job()),
        (&first, "Bob", None)
    );
    local = after(&local.link(), "resign again");
    think(&mut local, 2);
    assert_eq!(
        (name(&local, Mark::X), local.games().tree().given()),
        ("Ann", 4)
    );
    assert_ne!(local.game(), &first);
}

#[test]
fn a_small_board_has_no_such_openings() {
    let refused = Local::new(Rules::CLASSIC).apply(MatchCommand::Opening(Opening::Swap2));
    assert_eq!(refused, Err(Refusal::NoSuchOpening));
    assert!(Local::from_link("opening=balanced").is_err());
    let mut local = open(SWAP2);
    local.apply(MatchCommand::Board(Rules::CLASSIC)).unwrap();
    assert_eq!(local.games().opening(), Opening::Free);
}

#[test]
fn a_game_that_ended_on_a_forbidden_move_keeps_it_through_links_and_undo() {
    let mut local = open("renju=1&moves=f8,a1,g8,a3,h7,o1,h6,o3,h8");
    apply_words(&mut local, "undo");
    let forbidden = MoveCommand::Play(Rules::RENJU.size().centre());
    assert!(matches!(local.apply(forbidden), Err(Refusal::Illegal(_))));
    local = after(&local.link(), "redo");
    assert!(matches!(local.ending(), Some(Ending::Foul(_))));
    assert_eq!(local.games().score().wins(Mark::O), 1);
}

#[test]
fn whatever_is_asked_no_choice_is_skipped_and_the_state_holds_everything() {
    for seed in 0..150 {
        let (mut rng, mut local) = (
            Rng::with_seed(seed),
            open("size=6&opening=swap2&x=Ann&o=Bob"),
        );
        for _ in 0..80 {
            let size = local.game().size();
            let command = match rng.u8(..24) {
                0..=4 => MoveCommand::Undo.into(),
                5..=6 => MoveCommand::Redo.into(),
                7..=9 => GameCommand::Take(Mark::after(rng.usize(..))).into(),
                10..=11 => GameCommand::AddTwo.into(),
                12 => MoveCommand::Travel(rng.usize(..8)).into(),
                13 => {
                    let rare = [
                        MatchCommand::Reset.into(),
                        MatchCommand::PlayAgain.into(),
                        MatchCommand::Previous.into(),
                        GameCommand::Resign.into(),
                        Command::BackToGame,
                    ];
                    rng.choice(rare).unwrap()
                }
                _ => MoveCommand::Play(size.numbered(rng.usize(1..=size.area())).unwrap()).into(),
            };
            let before = local.state(usize::MAX);
            if local.apply(command.clone()).is_err() {
                assert_eq!(local.state(usize::MAX), before, "seed {seed} {command:?}");
            }
            let (state, tree) = (local.state(usize::MAX), local.games().tree());
            let copy = Local::from_state(&state).unwrap();
            assert_eq!(
                (copy.state(usize::MAX), copy.games().tree()),
                (state, tree),
                "seed {seed}"
            );
            assert!(
                tree.main().moves().len() <= 5 || tree.given() >= 3,
                "seed {seed}"
            );
        }
    }
}
