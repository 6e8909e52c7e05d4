//! Seeded random commands against a model that knows only lists of moves and who won what.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use noughts_engine::{Budget, Engine, Level};
use noughts_play::{
    Computer, Score,
    local::{Command, Event, Job, Local},
};
use noughts_rules::{
    Game, Mark, Rules, Size, Tree,
    record::{Assumed, Record},
};

type Position = Vec<usize>;

/// Every position of a tree, found without its own list of variations.
fn positions(tree: &Tree) -> BTreeSet<Position> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![Vec::new()]);
    while let Some(moves) = waiting.pop() {
        for cell in tree.next_moves(&moves) {
            let longer = [&moves[..], &[cell]].concat();
            found.insert(tree.main().size().numbers(&longer));
            waiting.push(longer);
        }
    }
    found
}

fn position(game: &Game) -> Position {
    game.size().numbers(game.moves())
}

fn any_command(rng: &mut Rng, local: &Local) -> Command {
    let size = local.game().size();
    let branch = rng.choice(local.branches());
    match rng.u8(..50) {
        0..=2 => Command::Undo,
        3 => Command::Redo,
        4..=5 => Command::Travel(rng.usize(..8)),
        6 => Command::Step(rng.isize(-2..=2)),
        7 => branch.map_or(Command::PlayOn, Command::Enter),
        8 => Command::NextVariation,
        9..=11 => Command::BackToGame,
        12 => Command::Promote,
        13 => Command::Delete,
        14 => Command::PlayOn,
        15 => rng.choice([Command::Hint, Command::Resign]).unwrap(),
        16..=17 => {
            let wide = Rules::new(Size::new(4, 3).unwrap(), None, false).unwrap();
            let board = Command::Board(rng.choice([Rules::CLASSIC, wide]).unwrap());
            let (again, previous) = (Command::PlayAgain, Command::Previous);
            let changes = [Command::Reset, again, Command::Swap, board, previous];
            rng.choice(changes).unwrap()
        }
        _ => Command::Play(size.numbered(rng.usize(1..=size.area())).unwrap()),
    }
}

fn any_seating(rng: &mut Rng, local: &Local) -> Command {
    let file = Record::read(b"(;SZ[3];B[aa](;W[bb])(;W[cc]C[no]))", Assumed::default());
    let names = [Mark::O, Mark::X].map(|mark| local.given_name(mark).cloned());
    match rng.u8(..8) {
        0 => Command::Open(Box::new(file.unwrap())),
        1 => Command::ClearScore,
        2 => Command::Level(rng.choice([Level::Easy, Level::Medium]).unwrap()),
        3 => Command::Names(names),
        4 => Command::Names(["Ann", "Bob"].map(|name| name.parse().ok())),
        _ => Command::Computer(rng.choice(Computer::ALL).unwrap()),
    }
}

/// Lets the engine do one job, or else applies `command`. A refusal must change nothing.
fn step(local: &mut Local, command: Command, rng: &mut Rng) -> (Option<Command>, Vec<Event>) {
    if let Some(job @ Job::Move(..)) = local.job().filter(|_| rng.u8(..4) > 0) {
        let answer = job.run(&mut Engine::new(rng.u64(..)), Budget::nodes(0));
        return (None, local.answer(answer));
    }
    let before = local.state(usize::MAX);
    let events = local.apply(command.clone()).unwrap_or_else(|_| {
        assert_eq!(local.state(usize::MAX), before, "{command:?}");
        Vec::new()
    });
    (Some(command), events)
}

#[test]
fn no_move_is_lost_unless_it_is_deleted_and_looking_changes_no_game() {
    let mut deletions = 0;
    for seed in 0..200 {
        let (mut rng, mut local) = (Rng::with_seed(seed), Local::new(Rules::CLASSIC));
        let mut entered: BTreeMap<u32, BTreeSet<Position>> = BTreeMap::new();
        for _ in 0..120 {
            let command = match rng.u8(..30) {
                0 => any_seating(&mut rng, &local),
                _ => any_command(&mut rng, &local),
            };
            let before = local.clone();
            let (command, events) = step(&mut local, command, &mut rng);
            let own = entered.entry(local.game_number()).or_default();
            match events[..] {
                [Event::Moved(..), ..] if command.is_some() => {
                    own.insert(position(local.game()));
                }
                [Event::Deleted] => {
                    let doomed = &position(before.game())[..=local.cursor()];
                    own.retain(|moves| !moves.starts_with(doomed));
                    deletions += 1;
                }
                _ => {}
            }
            assert!(own.is_subset(&positions(local.tree())), "seed {seed}");
            let only_looked = match events[..] {
                [Event::Travelled | Event::Deleted] => true,
                [Event::Moved(..), ..] => {
                    let (main, over) = (before.tree().main(), before.tree().ending().is_some());
                    over || !before.game().moves().starts_with(main.moves())
                }
                _ => false,
            };
            if only_looked {
                assert_eq!(local.tree().main(), before.tree().main(), "seed {seed}");
                assert_eq!(local.score(), before.score(), "seed {seed}");
            }
        }
        for _ in 0..=entered.len() {
            let own = entered.remove(&local.game_number()).unwrap_or_default();
            assert!(own.is_subset(&positions(local.tree())), "seed {seed}");
            let _ = local.apply(Command::Previous);
        }
        assert!(entered.values().all(BTreeSet::is_empty), "seed {seed}");
    }
    assert!(deletions > 50);
}

#[test]
fn the_score_is_the_finished_games_by_the_names_that_won_them() {
    let mut most = 0;
    for seed in 0..200 {
        let (mut rng, mut local) = (Rng::with_seed(seed), Local::new(Rules::CLASSIC));
        let computer = rng.choice([Computer::Neither, Computer::Plays(Mark::O)]);
        local.apply(Command::Computer(computer.unwrap())).unwrap();
        let names = ["Ann", "Bob"].map(|name| name.parse().ok());
        local.apply(Command::Names(names)).unwrap();
        // The winner of each finished game, by name, as of its last change of result.
        let mut results = BTreeMap::new();
        for _ in 0..300 {
            let crossed = [Mark::O, Mark::X].map(|mark| local.given_name(mark).cloned());
            let command = match rng.u8(..60) {
                0 => Command::Names(crossed),
                1 => Command::Computer(local.computer().swapped()),
                _ => any_command(&mut rng, &local),
            };
            step(&mut local, command, &mut rng);
            let (number, ending) = (local.game_number(), local.tree().ending());
            if results.get(&number).map(|(ending, _)| *ending) != Some(ending) {
                let winner = ending.and_then(|ending| ending.winner());
                let winner = winner.map(|mark| local.name(mark).to_owned());
                results.insert(number, (ending, winner));
            }
            let count = |name: Option<&str>| {
                let finished = results.values().filter(|(ending, _)| ending.is_some());
                finished.filter(|(_, won)| won.as_deref() == name).count() as u32
            };
            let [x, o] = Mark::BOTH.map(|mark| count(Some(local.name(mark))));
            assert_eq!(local.score(), Score::new(x, o, count(None)), "seed {seed}");
            most = most.max(x + o);
        }
    }
    assert!(most >= 5);
}

#[test]
fn a_game_that_is_reopened_from_its_state_at_every_step_behaves_the_same() {
    for seed in 0..60 {
        let (mut rng, mut kept) = (Rng::with_seed(seed), Local::new(Rules::CLASSIC));
        for _ in 0..100 {
            let command = match rng.u8(..10) {
                0 => any_seating(&mut rng, &kept),
                _ => any_command(&mut rng, &kept),
            };
            let mut reopened = Local::from_state(&kept.state(usize::MAX)).unwrap();
            let events = step(&mut reopened, command.clone(), &mut rng.clone());
            assert_eq!(step(&mut kept, command, &mut rng), events);
            assert_eq!(reopened.state(usize::MAX), kept.state(usize::MAX));
            let shared = Local::from_link(&kept.link()).unwrap();
            assert_eq!(shared.record(), kept.record());
            assert_eq!((shared.game(), shared.score()), (kept.game(), kept.score()));
        }
    }
}
