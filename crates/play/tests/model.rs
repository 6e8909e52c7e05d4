//! Seeded random commands against a model that knows only lists of moves and who won what.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use noughts_engine::{Budget, Engine, Level};
use noughts_play::{
    Computer, Score,
    local::{
        CoachCommand, Command, GameCommand, Happening, Job, Local, MatchCommand, MoveCommand,
        SeatCommand,
    },
};
use noughts_rules::{
    Game, Mark, Rules, Size, Tree,
    record::{Assumed, Record},
};
use noughts_words::Text;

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
    let branch = rng.choice(local.activity().move_list().branches);
    match rng.u8(..50) {
        0..=2 => MoveCommand::Undo.into(),
        3 => MoveCommand::Redo.into(),
        4..=5 => MoveCommand::Travel(rng.usize(..8)).into(),
        6 => MoveCommand::Step(rng.isize(-2..=2)).into(),
        7 => branch.map_or(GameCommand::PlayOn.into(), |branch| {
            GameCommand::Enter(branch).into()
        }),
        8 => GameCommand::NextVariation.into(),
        9..=11 => Command::BackToGame,
        12 => GameCommand::Promote.into(),
        13 => GameCommand::Delete.into(),
        14 => GameCommand::PlayOn.into(),
        15 => rng
            .choice([CoachCommand::Hint.into(), GameCommand::Resign.into()])
            .unwrap(),
        16..=17 => {
            let wide = Rules::new(Size::new(4, 3).unwrap(), None, false).unwrap();
            let board = MatchCommand::Board(rng.choice([Rules::CLASSIC, wide]).unwrap()).into();
            let (again, previous) = (
                MatchCommand::PlayAgain.into(),
                MatchCommand::Previous.into(),
            );
            let changes = [
                MatchCommand::Reset.into(),
                again,
                MatchCommand::Swap.into(),
                board,
                previous,
            ];
            rng.choice(changes).unwrap()
        }
        _ => MoveCommand::Play(size.numbered(rng.usize(1..=size.area())).unwrap()).into(),
    }
}

fn any_seating(rng: &mut Rng, local: &Local) -> Command {
    let file = Record::read(b"(;SZ[3];B[aa](;W[bb])(;W[cc]C[no]))", Assumed::default());
    let names = [Mark::O, Mark::X].map(|mark| local.games().given_name(mark).cloned());
    match rng.u8(..8) {
        0 => MatchCommand::Open(Box::new(file.unwrap())).into(),
        1 => MatchCommand::ClearScore.into(),
        2 => SeatCommand::Level(rng.choice([Level::Easy, Level::Medium]).unwrap()).into(),
        3 => SeatCommand::Names(names).into(),
        4 => SeatCommand::Names(["Ann", "Bob"].map(|name| name.parse().ok())).into(),
        _ => SeatCommand::Computer(rng.choice(Computer::ALL).unwrap()).into(),
    }
}

/// Lets the engine do one job, or else applies `command`. A refusal must change nothing.
fn step(local: &mut Local, command: Command, rng: &mut Rng) -> (Option<Command>, Vec<Happening>) {
    if let Some(job @ Job::Move(..)) = local.job().filter(|_| rng.u8(..4) > 0) {
        let answer = job.run(&mut Engine::new(rng.u64(..)), Budget::nodes(0));
        return (None, local.answer(answer));
    }
    let before = local.state(usize::MAX);
    let happenings = local.apply(command.clone()).unwrap_or_else(|_| {
        assert_eq!(local.state(usize::MAX), before, "{command:?}");
        Vec::new()
    });
    (Some(command), happenings)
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
            let (command, happenings) = step(&mut local, command, &mut rng);
            let own = entered.entry(local.games().game_number()).or_default();
            match happenings[..] {
                [Happening::Moved(..), ..] if command.is_some() => {
                    own.insert(position(local.game()));
                }
                [Happening::Deleted] => {
                    let doomed = &position(before.game())[..=local.cursor()];
                    own.retain(|moves| !moves.starts_with(doomed));
                    deletions += 1;
                }
                _ => {}
            }
            assert!(
                own.is_subset(&positions(local.games().tree())),
                "seed {seed}"
            );
            let only_looked = match happenings[..] {
                [Happening::Travelled | Happening::Deleted] => true,
                [Happening::Moved(..), ..] => {
                    let (main, over) = (
                        before.games().tree().main(),
                        before.games().tree().ending().is_some(),
                    );
                    over || !before.game().moves().starts_with(main.moves())
                }
                _ => false,
            };
            if only_looked {
                assert_eq!(
                    local.games().tree().main(),
                    before.games().tree().main(),
                    "seed {seed}"
                );
                assert_eq!(local.games().score(), before.games().score(), "seed {seed}");
            }
        }
        for _ in 0..=entered.len() {
            let own = entered
                .remove(&local.games().game_number())
                .unwrap_or_default();
            assert!(
                own.is_subset(&positions(local.games().tree())),
                "seed {seed}"
            );
            let _ = local.apply(MatchCommand::Previous);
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
        local
            .apply(SeatCommand::Computer(computer.unwrap()))
            .unwrap();
        let names = ["Ann", "Bob"].map(|name| name.parse().ok());
        local.apply(SeatCommand::Names(names)).unwrap();
        // The winner of each finished game, by name, as of its last change of result.
        let mut results = BTreeMap::new();
        for _ in 0..300 {
            let crossed = [Mark::O, Mark::X].map(|mark| local.games().given_name(mark).cloned());
            let command = match rng.u8(..60) {
                0 => SeatCommand::Names(crossed).into(),
                1 => SeatCommand::Computer(local.games().computer().swapped()).into(),
                _ => any_command(&mut rng, &local),
            };
            step(&mut local, command, &mut rng);
            let (number, ending) = (local.games().game_number(), local.games().tree().ending());
            if results.get(&number).map(|(ending, _)| *ending) != Some(ending) {
                let winner = ending.and_then(|ending| ending.winner());
                let winner = winner.map(|mark| local.games().name(mark));
                results.insert(number, (ending, winner));
            }
            let count = |name: Option<Text>| {
                let finished = results.values().filter(|(ending, _)| ending.is_some());
                finished.filter(|(_, won)| *won == name).count() as u32
            };
            let [x, o] = Mark::BOTH.map(|mark| count(Some(local.games().name(mark))));
            assert_eq!(
                local.games().score(),
                Score::new(x, o, count(None)),
                "seed {seed}"
            );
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
            let happenings = step(&mut reopened, command.clone(), &mut rng.clone());
            assert_eq!(step(&mut kept, command, &mut rng), happenings);
            assert_eq!(reopened.state(usize::MAX), kept.state(usize::MAX));
            let shared = Local::from_link(&kept.link()).unwrap();
            assert_eq!(shared.games().record(), kept.games().record());
            assert_eq!(
                (shared.game(), shared.games().score()),
                (kept.game(), kept.games().score())
            );
        }
    }
}
