//! The local game's controller, one behaviour at a time.
#![cfg(test)]

use noughts_engine::{Budget, Engine, Level};
use noughts_play::{
    Computer, Refusal, Score,
    local::{Command, Event, Local, Turn},
    words,
};
use noughts_rules::{
    Ending, Mark, Rules, Size,
    record::{Assumed, Record},
};

const WON: &str = "moves=1,4,2,5,3&x=Ann";

fn open(link: &str) -> Local {
    Local::from_link(link).unwrap()
}

fn play(number: usize) -> Command {
    Command::Play(Size::CLASSIC.numbered(number).unwrap())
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
    let (variations, size) = (local.tree().variations(), local.game().size());
    let numbered = |(shared, cells): (usize, Vec<_>)| (shared, size.numbers(&cells));
    variations.into_iter().map(numbered).collect()
}

fn table(local: &Local) -> [(&str, u32); 2] {
    Mark::BOTH.map(|mark| (local.name(mark), local.score().wins(mark)))
}

#[test]
fn undo_changes_the_game_and_keeps_what_was_undone() {
    let local = after("", [play(1), play(4), Command::Undo, play(5), play(2)]);
    assert_eq!(tree(&local), [(0, vec![1, 5, 2]), (1, vec![4])]);
}

#[test]
fn a_move_from_an_earlier_position_starts_a_variation_or_follows_one() {
    let local = after(WON, [Command::Travel(0), play(1), play(5)]);
    assert_eq!(tree(&local), [(0, vec![1, 4, 2, 5, 3]), (1, vec![5])]);
    assert_eq!(table(&local), [("Ann", 1), ("Player 2", 0)]);
}

#[test]
fn a_move_after_looking_at_undone_moves_goes_on_with_the_game() {
    let looking = after("moves=1,4&redo=2,5", [Command::Travel(4)]);
    assert_eq!(looking.tree().main().moves().len(), 2);
    let won = after(&looking.link(), [play(3)]);
    assert_eq!(won.score(), Score::new(1, 0, 0));
}

#[test]
fn an_earlier_game_keeps_the_names_that_it_was_played_under() {
    let names = Command::Names(["Cy", "Di"].map(|name| name.parse().ok()));
    let local = after(WON, [Command::PlayAgain, names, Command::Previous]);
    assert_eq!(table(&local), [("Ann", 1), ("Cy", 0)]);
}

#[test]
fn undo_only_looks_back_while_an_earlier_move_is_being_looked_at() {
    let mut local = after(WON, [Command::Travel(1), Command::Undo]);
    assert_eq!(local.apply(Command::Undo), Err(Refusal::NothingToUndo));
    assert_eq!(tree(&local), [(0, vec![1, 4, 2, 5, 3])]);
}

#[test]
fn a_variation_can_be_entered_promoted_and_deleted_and_each_can_be_taken_back() {
    let link = "moves=1,5,2&tree=1,5,2_1-4,7";
    let promoted = after(link, [Command::NextVariation, Command::Promote]);
    assert_eq!(tree(&promoted), [(0, vec![1, 4, 7]), (1, vec![5, 2])]);
    let deleted = after(link, [Command::NextVariation, Command::Delete]);
    assert_eq!(tree(&deleted), [(0, vec![1, 5, 2])]);
    for mut local in [promoted, deleted] {
        local.apply(Command::Undo).unwrap();
        local.apply(Command::BackToGame).unwrap();
        assert_eq!(local.link(), format!("?{link}"));
        assert_eq!(local.apply(Command::Delete), Err(Refusal::NotInVariation));
    }
}

#[test]
fn a_win_stays_in_the_score_when_the_board_is_reset_from_an_earlier_move() {
    let local = after(WON, [Command::Travel(2), Command::Reset]);
    assert_eq!(local.score(), Score::new(1, 0, 0));
}

#[test]
fn asking_for_what_is_so_changes_nothing() {
    let link = "?moves=5,1&computer=o&score=2-1-0";
    let (board, level) = (Command::Board(Rules::CLASSIC), Level::Medium);
    let computer = Command::Computer(Computer::Plays(Mark::O));
    let local = after(link, [board, computer, Command::Level(level)]);
    assert_eq!(local.link(), link);
}

#[test]
fn playing_again_twice_swaps_once_even_if_the_computer_has_opened() {
    for link in [WON, &format!("{WON}&computer=o")] {
        let mut local = after(link, [Command::PlayAgain]);
        think(&mut local);
        assert_eq!(local.apply(Command::PlayAgain), Ok(vec![]));
        assert_eq!(table(&local)[1], ("Ann", 1));
    }
}

#[test]
fn changing_sides_takes_names_and_wins_along() {
    let sides = Command::Computer(Computer::Plays(Mark::X));
    let running = after("moves=5&computer=o&x=Ann&score=2-1-0", [sides.clone()]);
    assert_eq!(table(&running), [("Computer", 1), ("Ann", 2)]);
    let finished = after(&format!("{WON}&computer=o"), [sides]);
    assert_eq!(table(&finished), [("Computer", 0), ("Ann", 1)]);
    assert_eq!(finished.tree().ending(), None);
    let names = ["Bob", "Ann"].map(|name| name.parse().ok());
    let renamed = after("x=Ann&o=Bob&score=2-1-0", [Command::Names(names)]);
    assert_eq!(table(&renamed), [("Bob", 1), ("Ann", 2)]);
}

#[test]
fn a_new_opponent_or_level_starts_a_new_score_and_inherits_no_name() {
    let mut local = open("moves=1,4,2,5,9,6&x=Bob&o=Ann&score=2-1-3&swapped=1");
    let computer = Command::Computer(local.against_computer());
    local.apply(computer).unwrap();
    assert_eq!(table(&local), [("Computer", 0), ("Ann", 0)]);
    local.apply(Command::Undo).unwrap();
    assert_eq!(table(&local), [("Bob", 2), ("Ann", 2)]);
    let harder = after("computer=o&score=2-1-3", [Command::Level(Level::Best)]);
    assert_eq!(harder.score(), Score::default());
}

#[test]
fn a_new_opponent_in_mid_game_can_be_taken_back_even_after_it_has_moved() {
    let link = "?moves=5&x=Ann&o=Bob&score=2-1-0";
    let mut local = after(link, [Command::Computer(Computer::Plays(Mark::O))]);
    think(&mut local);
    assert_eq!(
        (local.cursor(), table(&local)),
        (2, [("Ann", 0), ("Computer", 0)])
    );
    local.apply(Command::Undo).unwrap();
    assert_eq!(local.link(), link);
}

#[test]
fn a_new_opponent_can_take_over_an_earlier_position_of_a_finished_game() {
    let computer = Command::Computer(Computer::Plays(Mark::O));
    let local = after(WON, [Command::Travel(2), computer]);
    assert_eq!(tree(&local), [(0, vec![1, 4]), (2, vec![2, 5, 3])]);
    assert_eq!(local.score(), Score::default());
}

#[test]
fn a_cleared_score_stays_clear_until_a_game_is_finished() {
    let link = format!("{WON}&score=2-1-3");
    let next = after(&link, [Command::ClearScore, Command::PlayAgain]);
    assert_eq!(next.score(), Score::default());
    let back = after(&link, [Command::ClearScore, Command::Undo]);
    assert_eq!(back.score(), Score::new(3, 1, 3));
}

#[test]
fn undo_takes_back_a_reset_a_board_change_and_a_file() {
    let link = "?moves=5,1&x=Ann&score=2-1-0";
    let file = Record::read(b"(;PB[Cat]XW[hard];B[hh])", Assumed::default()).unwrap();
    let board = Command::Board(Rules::RECOMMENDED[1]);
    for change in [Command::Reset, board, Command::Open(Box::new(file))] {
        let local = after(link, [change.clone(), Command::Undo]);
        assert_eq!(local.link(), link, "{change:?}");
    }
    let twice = after(link, [Command::Reset, Command::Reset, Command::Undo]);
    assert_eq!(twice.link(), link);
}

#[test]
fn a_file_brings_its_own_players_and_keeps_the_computers_seat() {
    let record = open("moves=5&computer=o&level=hard&x=Cat").record();
    let file = Record::read(record.to_sgf().as_bytes(), Assumed::default()).unwrap();
    let local = after(WON, [Command::Open(Box::new(file))]);
    assert_eq!(local.link(), "?moves=5&computer=o&level=hard&x=Cat");
}

#[test]
fn the_better_move_of_a_review_is_tried_in_place_of_the_mistake() {
    let mut local = open("moves=5,2,1,9,7,3,4&review=1");
    think(&mut local);
    local.apply(Command::Travel(2)).unwrap();
    let better = local.better_move().unwrap();
    let events = local.apply(Command::Play(better));
    assert_eq!(events, Ok(vec![Event::Moved(Mark::O, better)]));
    assert_eq!(tree(&local)[0], (0, vec![5, 2, 1, 9, 7, 3, 4]));
    assert!(local.cursor() == 2 && local.review().is_some());
}

#[test]
fn a_move_in_the_computers_turn_is_refused_and_a_late_answer_is_dropped() {
    let mut local = open("moves=5&computer=o");
    let job = local.job().unwrap();
    let late = job.run(&mut Engine::new(0), Budget::nodes(0));
    assert_eq!(local.apply(play(1)), Err(Refusal::OutOfTurn));
    local.apply(Command::Reset).unwrap();
    local.apply(play(1)).unwrap();
    assert_eq!((local.answer(late), local.cursor()), (vec![], 1));
}

#[test]
fn the_computer_waits_while_there_are_later_moves_but_answers_a_move() {
    let link = "moves=5,1,9&computer=o";
    assert_eq!(after(link, [Command::Travel(1)]).turn(), Turn::Paused);
    let again = after(link, [Command::Travel(0), play(5)]);
    assert_eq!(again.turn(), Turn::Computer);
}

#[test]
fn a_resignation_is_the_persons_counts_and_can_be_undone() {
    let mut local = open("moves=5&computer=o");
    let ended = Event::Ended(Ending::Resignation(Mark::O));
    assert_eq!(local.apply(Command::Resign), Ok(vec![ended]));
    assert_eq!((local.score(), local.job()), (Score::new(0, 1, 0), None));
    assert_eq!(local.link(), "?moves=5&ended=x-resigned&computer=o");
    local.apply(Command::Undo).unwrap();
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
    assert_eq!(resumed.tree(), local.tree());
}

#[test]
fn the_score_keeps_a_names_number_apart_from_its_wins() {
    assert_eq!(
        words::score(["Computer 1", "Computer 2"], Score::new(1, 0, 0)),
        "Score: Computer 1: 1, Computer 2: 0, ties: 0"
    );
}

#[test]
fn finished_games_never_push_out_an_unfinished_one() {
    let mut local = Local::from_link("size=15&moves=h8").unwrap();
    local.apply(Command::Board(Rules::CLASSIC)).unwrap();
    for _ in 0..50 {
        for number in [1, 4, 2, 5, 3] {
            let cell = Rules::CLASSIC.size().numbered(number).unwrap();
            local.apply(Command::Play(cell)).unwrap();
        }
        local.apply(Command::PlayAgain).unwrap();
    }
    let mut local = Local::from_state(&local.state(usize::MAX)).unwrap();
    for _ in 0..21 {
        local.apply(Command::Previous).unwrap();
    }
    assert_eq!(local.game().move_list(), "h8");
}
