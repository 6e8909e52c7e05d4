//! The local game's controller, one behaviour at a time.
#![cfg(test)]

use noughts_engine::{Budget, Engine, Level};
use noughts_play::{
    Computer, Refusal, Score,
    local::{Command, GameCommand, Happening, Local, MatchCommand, MoveCommand, SeatCommand, Turn},
    words,
};
use noughts_rules::{
    Ending, Mark, Rules, Size,
    record::{Assumed, Record},
};
use noughts_words::ToText;

const WON: &str = "moves=1,4,2,5,3&x=Ann";

fn open(link: &str) -> Local {
    Local::from_link(link).unwrap()
}

fn play(number: usize) -> Command {
    MoveCommand::Play(Size::CLASSIC.numbered(number).unwrap()).into()
}

fn after<const N: usize>(link: &str, commands: [Command; N]) -> Local {
    let mut local = open(link);
    for command in commands {
        local.apply(command).unwrap();
    }
    local
}

fn think(local: &mut Local) {
    while let Some(job) = local.job() {
        local.answer(job.run(&mut Engine::new(0), Budget::nodes(100_000)));
    }
}

/// The main variation first, and every other after the number of moves that it shares.
fn tree(local: &Local) -> Vec<(usize, Vec<usize>)> {
    let (variations, size) = (local.games().tree().variations(), local.game().size());
    let numbered = |(shared, cells): (usize, Vec<_>)| (shared, size.numbers(&cells));
    variations.into_iter().map(numbered).collect()
}

fn table(local: &Local) -> [(&str, u32); 2] {
    Mark::BOTH.map(|mark| {
        (
            &*local.games().name(mark).to_string().leak(),
            local.games().score().wins(mark),
        )
    })
}

#[test]
fn undo_changes_the_game_and_keeps_what_was_undone() {
    let local = after(
        "",
        [play(1), play(4), MoveCommand::Undo.into(), play(5), play(2)],
    );
    assert_eq!(tree(&local), [(0, vec![1, 5, 2]), (1, vec![4])]);
}

#[test]
fn a_move_from_an_earlier_position_starts_a_variation_or_follows_one() {
    let local = after(WON, [MoveCommand::Travel(0).into(), play(1), play(5)]);
    assert_eq!(tree(&local), [(0, vec![1, 4, 2, 5, 3]), (1, vec![5])]);
    assert_eq!(table(&local), [("Ann", 1), ("Player 2", 0)]);
}

#[test]
fn a_move_after_looking_at_undone_moves_goes_on_with_the_game() {
    let looking = after("moves=1,4&redo=2,5", [MoveCommand::Travel(4).into()]);
    assert_eq!(looking.games().tree().main().moves().len(), 2);
    let won = after(&looking.link(), [play(3)]);
    assert_eq!(won.games().score(), Score::new(1, 0, 0));
}

#[test]
fn an_earlier_game_keeps_the_names_that_it_was_played_under() {
    let names = SeatCommand::Names(["Cy", "Di"].map(|name| name.parse().ok())).into();
    let local = after(
        WON,
        [
            MatchCommand::PlayAgain.into(),
            names,
            MatchCommand::Previous.into(),
        ],
    );
    assert_eq!(table(&local), [("Ann", 1), ("Cy", 0)]);
}

#[test]
fn undo_only_looks_back_while_an_earlier_move_is_being_looked_at() {
    let mut local = after(
        WON,
        [MoveCommand::Travel(1).into(), MoveCommand::Undo.into()],
    );
    assert_eq!(local.apply(MoveCommand::Undo), Err(Refusal::NothingToUndo));
    assert_eq!(tree(&local), [(0, vec![1, 4, 2, 5, 3])]);
}

#[test]
fn a_variation_can_be_entered_promoted_and_deleted_and_each_can_be_taken_back() {
    let link = "moves=1,5,2&tree=1,5,2_1-4,7";
    let promoted = after(
        link,
        [
            GameCommand::NextVariation.into(),
            GameCommand::Promote.into(),
        ],
    );
    assert_eq!(tree(&promoted), [(0, vec![1, 4, 7]), (1, vec![5, 2])]);
    let deleted = after(
        link,
        [
            GameCommand::NextVariation.into(),
            GameCommand::Delete.into(),
        ],
    );
    assert_eq!(tree(&deleted), [(0, vec![1, 5, 2])]);
    for mut local in [promoted, deleted] {
        local.apply(MoveCommand::Undo).unwrap();
        local.apply(Command::BackToGame).unwrap();
        assert_eq!(local.link(), format!("?{link}"));
        assert_eq!(
            local.apply(GameCommand::Delete),
            Err(Refusal::NotInVariation)
        );
    }
}

#[test]
fn a_win_stays_in_the_score_when_the_board_is_reset_from_an_earlier_move() {
    let local = after(
        WON,
        [MoveCommand::Travel(2).into(), MatchCommand::Reset.into()],
    );
    assert_eq!(local.games().score(), Score::new(1, 0, 0));
}

#[test]
fn asking_for_what_is_so_changes_nothing() {
    let link = "?moves=5,1&computer=o&score=2-1-0";
    let (board, level) = (MatchCommand::Board(Rules::CLASSIC).into(), Level::Medium);
    let computer = Command::from(SeatCommand::Computer(Computer::Plays(Mark::O)));
    let local = after(link, [board, computer, SeatCommand::Level(level).into()]);
    assert_eq!(local.link(), link);
}

#[test]
fn playing_again_twice_swaps_once_even_if_the_computer_has_opened() {
    for link in [WON, &format!("{WON}&computer=o")] {
        let mut local = after(link, [MatchCommand::PlayAgain.into()]);
        think(&mut local);
        assert_eq!(local.apply(MatchCommand::PlayAgain), Ok(vec![]));
        assert_eq!(table(&local)[1], ("Ann", 1));
    }
}

#[test]
fn changing_sides_takes_names_and_wins_along() {
    let sides = Command::from(SeatCommand::Computer(Computer::Plays(Mark::X)));
    let running = after("moves=5&computer=o&x=Ann&score=2-1-0", [sides.clone()]);
    assert_eq!(table(&running), [("Computer", 1), ("Ann", 2)]);
    let finished = after(&format!("{WON}&computer=o"), [sides]);
    assert_eq!(table(&finished), [("Computer", 0), ("Ann", 1)]);
    assert_eq!(finished.games().tree().ending(), None);
    let names = ["Bob", "Ann"].map(|name| name.parse().ok());
    let renamed = after(
        "x=Ann&o=Bob&score=2-1-0",
        [SeatCommand::Names(names).into()],
    );
    assert_eq!(table(&renamed), [("Bob", 1), ("Ann", 2)]);
}

#[test]
fn a_new_opponent_or_level_starts_a_new_score_and_inherits_no_name() {
    let mut local = open("moves=1,4,2,5,9,6&x=Bob&o=Ann&score=2-1-3&swapped=1");
    let computer = Command::from(SeatCommand::Computer(local.games().against_computer()));
    local.apply(computer).unwrap();
    assert_eq!(table(&local), [("Computer", 0), ("Ann", 0)]);
    local.apply(MoveCommand::Undo).unwrap();
    assert_eq!(table(&local), [("Bob", 2), ("Ann", 2)]);
    let harder = after(
        "computer=o&score=2-1-3",
        [SeatCommand::Level(Level::Best).into()],
    );
    assert_eq!(harder.games().score(), Score::default());
}

#[test]
fn a_new_opponent_in_mid_game_can_be_taken_back_even_after_it_has_moved() {
    let link = "?moves=5&x=Ann&o=Bob&score=2-1-0";
    let mut local = after(
        link,
        [SeatCommand::Computer(Computer::Plays(Mark::O)).into()],
    );
    think(&mut local);
    assert_eq!(
        (local.cursor(), table(&local)),
        (2, [("Ann", 0), ("Computer", 0)])
    );
    local.apply(MoveCommand::Undo).unwrap();
    assert_eq!(local.link(), link);
}

#[test]
fn a_new_opponent_can_take_over_an_earlier_position_of_a_finished_game() {
    let computer = Command::from(SeatCommand::Computer(Computer::Plays(Mark::O)));
    let local = after(WON, [MoveCommand::Travel(2).into(), computer]);
    assert_eq!(tree(&local), [(0, vec![1, 4]), (2, vec![2, 5, 3])]);
    assert_eq!(local.games().score(), Score::default());
}

#[test]
fn a_cleared_score_stays_clear_until_a_game_is_finished() {
    let link = format!("{WON}&score=2-1-3");
    let next = after(
        &link,
        [
            MatchCommand::ClearScore.into(),
            MatchCommand::PlayAgain.into(),
        ],
    );
    assert_eq!(next.games().score(), Score::default());
    let back = after(
        &link,
        [MatchCommand::ClearScore.into(), MoveCommand::Undo.into()],
    );
    assert_eq!(back.games().score(), Score::new(3, 1, 3));
}

#[test]
fn undo_takes_back_a_reset_a_board_change_and_a_file() {
    let link = "?moves=5,1&x=Ann&score=2-1-0";
    let file = Record::read(b"(;PB[Cat]XW[hard];B[hh])", Assumed::default()).unwrap();
    let board = Command::from(MatchCommand::Board(Rules::RECOMMENDED[1]));
    for change in [
        MatchCommand::Reset.into(),
        board,
        MatchCommand::Open(Box::new(file)).into(),
    ] {
        let local = after(link, [change.clone(), MoveCommand::Undo.into()]);
        assert_eq!(local.link(), link, "{change:?}");
    }
    let twice = after(
        link,
        [
            MatchCommand::Reset.into(),
            MatchCommand::Reset.into(),
            MoveCommand::Undo.into(),
        ],
    );
    assert_eq!(twice.link(), link);
}

#[test]
fn a_file_brings_its_own_players_and_keeps_the_computers_seat() {
    let record = open("moves=5&computer=o&level=hard&x=Cat").games().record();
    let file = Record::read(record.to_sgf().as_bytes(), Assumed::default()).unwrap();
    let local = after(WON, [MatchCommand::Open(Box::new(file)).into()]);
    assert_eq!(local.link(), "?moves=5&computer=o&level=hard&x=Cat");
}

#[test]
fn a_move_in_the_computers_turn_is_refused_and_a_late_answer_is_dropped() {
    let mut local = open("moves=5&computer=o");
    let job = local.job().unwrap();
    let late = job.run(&mut Engine::new(0), Budget::nodes(0));
    assert_eq!(local.apply(play(1)), Err(Refusal::OutOfTurn));
    local.apply(MatchCommand::Reset).unwrap();
    local.apply(play(1)).unwrap();
    assert_eq!((local.answer(late), local.cursor()), (vec![], 1));
}

#[test]
fn the_computer_waits_while_there_are_later_moves_but_answers_a_move() {
    let link = "moves=5,1,9&computer=o";
    assert_eq!(
        after(link, [MoveCommand::Travel(1).into()]).turn(),
        Turn::Paused
    );
    let again = after(link, [MoveCommand::Travel(0).into(), play(5)]);
    assert_eq!(again.turn(), Turn::Computer);
}

#[test]
fn a_resignation_is_the_persons_counts_and_can_be_undone() {
    let mut local = open("moves=5&computer=o");
    let ended = Happening::Ended(Ending::Resignation(Mark::O));
    assert_eq!(local.apply(GameCommand::Resign), Ok(vec![ended]));
    assert_eq!(
        (local.games().score(), local.job()),
        (Score::new(0, 1, 0), None)
    );
    assert_eq!(local.link(), "?moves=5&ended=x-resigned&computer=o");
    local.apply(MoveCommand::Undo).unwrap();
    assert_eq!(local.link(), "?moves=5&computer=o");
}

#[test]
fn a_link_that_would_be_too_long_has_the_main_variation_and_the_state_has_it_all() {
    let text = format!("(;SZ[3];B[aa]C[{}](;W[bb])(;W[cc]))", "word ".repeat(900));
    let local = Local::from_record(&Record::read(text.as_bytes(), Assumed::default()).unwrap());
    assert_eq!(
        (local.link().as_str(), local.fits_link()),
        ("?moves=1,5", false)
    );
    let resumed = Local::from_state(&local.state(0)).unwrap();
    assert_eq!(resumed.games().tree(), local.games().tree());
}

#[test]
fn the_score_keeps_a_names_number_apart_from_its_wins() {
    assert_eq!(
        words::score(
            [&"Computer 1".text(), &"Computer 2".text()],
            Score::new(1, 0, 0)
        )
        .to_string(),
        "Score: Computer 1: 1, Computer 2: 0, ties: 0"
    );
}

#[test]
fn finished_games_never_push_out_an_unfinished_one() {
    let mut local = Local::from_link("size=15&moves=h8").unwrap();
    local.apply(MatchCommand::Board(Rules::CLASSIC)).unwrap();
    for _ in 0..50 {
        for number in [1, 4, 2, 5, 3] {
            let cell = Rules::CLASSIC.size().numbered(number).unwrap();
            local.apply(MoveCommand::Play(cell)).unwrap();
        }
        local.apply(MatchCommand::PlayAgain).unwrap();
    }
    let mut local = Local::from_state(&local.state(usize::MAX)).unwrap();
    for _ in 0..21 {
        local.apply(MatchCommand::Previous).unwrap();
    }
    assert_eq!(local.game().move_list(), "h8");
}
