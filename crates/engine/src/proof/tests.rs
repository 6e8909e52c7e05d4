//! Checks of the shortcuts against provers that do without them, and against methods that share
//! no code with them.

use std::collections::HashMap;

use noughts_rules::{Game, Mark, Rules};

use super::{BlockingFirst, Judge, Memory, Ruling, Shortcut, Shortcuts};
use crate::{
    Budget, Engine,
    board::scramble,
    budget::Account,
    search::{Options, score},
};

const BYTES: usize = 4 << 20;
const NODES: u64 = 20_000;
const SHORTCUTS: [Shortcut; 9] = [
    Shortcut::Symmetry,
    Shortcut::Forks,
    Shortcut::Chains,
    Shortcut::Pairing,
    Shortcut::Sparseness,
    Shortcut::Zones,
    Shortcut::Domination,
    Shortcut::Reduction,
    Shortcut::Parts,
];

/// Size, K, whether lines must be exact, and the cells left free.
type Stock = (&'static str, usize, bool, usize);

const MID_GAMES: [Stock; 7] = [
    ("4x4", 4, false, 14),
    ("6x5", 4, false, 20),
    ("9x4", 4, false, 26),
    ("7x7", 5, false, 30),
    ("8x8", 5, false, 38),
    ("6x6", 4, true, 14),
    ("9x9", 5, true, 18),
];

/// Seeded games in which nobody can win with the next move.
fn games(stocks: &[Stock], each: u64) -> Vec<Game> {
    let mut games = Vec::new();
    for &(size, k, exact, free) in stocks {
        let rules = Rules::new(size.parse().unwrap(), Some(k), exact).unwrap();
        let attempts = (0..).filter_map(|seed| quiet_game(rules, free + seed as usize % 2, seed));
        games.extend(attempts.take(each as usize));
    }
    games
}

fn quiet_game(rules: Rules, free: usize, seed: u64) -> Option<Game> {
    let after = |game: &Game, cell| {
        let mut next = game.clone();
        next.play(cell).unwrap();
        next
    };
    let wins = |game: &Game, cell| after(game, cell).status().is_over();
    let mut game = Game::new(rules);
    while game.free_cells().count() > free {
        let mut cells: Vec<_> = game.free_cells().collect();
        let salt = scramble(seed << 16 | cells.len() as u64);
        cells.sort_by_key(|cell| scramble(salt ^ game.size().number(*cell).unwrap() as u64));
        let mut nexts = cells.into_iter().map(|cell| after(&game, cell));
        game = nexts.find(|next| {
            !next.status().is_over() && !next.free_cells().any(|cell| wins(next, cell))
        })?;
    }
    Some(game)
}

fn ask(judge: &Judge, game: &Game, attacker: Mark) -> Option<Ruling> {
    let account = Account::new(Budget::nodes(NODES));
    judge.can_win(game, attacker, account.until(1.0)).ok()
}

fn blocks(game: &Game, attacker: Mark, shortcuts: Shortcuts) -> Option<bool> {
    let judge = Judge {
        shortcuts,
        ..Judge::small(game, BYTES, 1)
    };
    let account = Account::new(Budget::nodes(NODES));
    let ruling =
        BlockingFirst::<1>::new(BYTES).by_blocking(&judge, game, attacker, account.until(1.0));
    Some(ruling.ok()?.is_some())
}

/// Counts the answers that could be compared, so that a check can't pass for want of them.
#[derive(Debug, Default)]
struct Tally([usize; 2]);

impl Tally {
    #[track_caller]
    fn compare(&mut self, ours: Option<bool>, theirs: Option<bool>, game: &Game) {
        if let (Some(ours), Some(theirs)) = (ours, theirs) {
            assert_eq!(ours, theirs, "{game:?}");
            self.0[usize::from(ours)] += 1;
        }
    }

    #[track_caller]
    fn expect_of_each(&self, least: usize) {
        assert!(self.0.iter().all(|&count| count >= least), "{self:?}");
    }
}

#[test]
fn the_prover_gives_the_same_rulings_without_each_shortcut() {
    let mut tallies = SHORTCUTS.map(|_| Tally::default());
    for game in games(&MID_GAMES, 60) {
        for attacker in [Mark::X, Mark::O] {
            let wins = |shortcuts| {
                let judge = Judge::small(&game, BYTES, 1);
                ask(&Judge { shortcuts, ..judge }, &game, attacker).map(|ruling| ruling.wins)
            };
            let with_all = wins(Shortcuts::ALL);
            for (shortcut, tally) in SHORTCUTS.into_iter().zip(&mut tallies) {
                tally.compare(with_all, wins(Shortcuts::ALL.without(shortcut)), &game);
            }
        }
    }
    tallies.iter().for_each(|tally| tally.expect_of_each(20));
}

#[test]
fn the_blocker_gives_the_same_rulings_without_each_shortcut() {
    let mut tallies = SHORTCUTS.map(|_| Tally::default());
    for game in games(&MID_GAMES[..5], 200) {
        let with_all = blocks(&game, Mark::X, Shortcuts::ALL);
        for (shortcut, tally) in SHORTCUTS.into_iter().zip(&mut tallies) {
            let without = blocks(&game, Mark::X, Shortcuts::ALL.without(shortcut));
            tally.compare(with_all, without, &game);
        }
    }
    tallies.iter().for_each(|tally| tally.expect_of_each(10));
}

/// The blocking game by trying every move. Each line is its free cells, as bits.
fn blocks_by_trial(
    lines: Vec<u64>,
    attacks: bool,
    known: &mut HashMap<(Vec<u64>, bool), bool>,
) -> bool {
    if lines.is_empty() || lines.contains(&0) {
        return lines.is_empty();
    }
    let key = (lines, attacks);
    if let Some(&holds) = known.get(&key) {
        return holds;
    }
    let live = key.0.iter().fold(0, |all, line| all | line);
    let cells = (0..64).map(|cell| 1 << cell).filter(|bit| live & bit != 0);
    let mut outcomes = cells.map(|bit| {
        let left = key.0.iter().filter(|&line| attacks || line & bit == 0);
        blocks_by_trial(left.map(|line| line & !bit).collect(), !attacks, known)
    });
    let holds = if attacks {
        outcomes.all(|holds| holds)
    } else {
        outcomes.any(|holds| holds)
    };
    known.insert(key, holds);
    holds
}

/// X's open lines, from the rules alone.
fn open_lines(game: &Game) -> Vec<u64> {
    let (size, k) = (game.size(), game.rules().k());
    let mut lines = Vec::new();
    for start in size.cells() {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let ray = std::iter::successors(Some(start), |&cell| size.step(cell, right, up));
            let open = ray.take(k).filter(|&c| game.mark_at(c) != Some(Mark::O));
            let cells: Vec<_> = open.collect();
            let free = cells.iter().filter(|&&cell| game.mark_at(cell).is_none());
            let bits = free.map(|&cell| 1 << size.number(cell).unwrap());
            lines.extend((cells.len() == k).then(|| bits.sum::<u64>()));
        }
    }
    lines
}

#[test]
fn the_blocker_agrees_with_trying_every_move() {
    let mut tally = Tally::default();
    for game in games(&[("5x5", 4, false, 12), ("6x5", 4, false, 13)], 200) {
        let attacks = game.status().next() == Some(Mark::X);
        let by_trial = blocks_by_trial(open_lines(&game), attacks, &mut HashMap::new());
        let ours = blocks(&game, Mark::X, Shortcuts::ALL);
        tally.compare(ours, Some(by_trial), &game);
    }
    tally.expect_of_each(10);
}

#[test]
fn the_courts_for_each_size_of_board_agree_and_their_moves_keep_the_ruling() {
    let mut tally = Tally::default();
    for game in games(&MID_GAMES, 60) {
        let mover = game.status().next().unwrap();
        for attacker in [Mark::X, Mark::O] {
            let large = Judge::with(Memory::<11>::new, &game, BYTES, 1);
            let wins = |game: &Game| ask(&large, game, attacker).map(|ruling| ruling.wins);
            let ruling = ask(&Judge::new(&game, BYTES, 1), &game, attacker);
            tally.compare(ruling.map(|ruling| ruling.wins), wins(&game), &game);
            if let Some(ruling) = ruling.filter(|ruling| ruling.wins == (attacker == mover)) {
                let mut next = game.clone();
                next.play(ruling.by.unwrap()).unwrap();
                tally.compare(Some(ruling.wins), wins(&next), &next);
            }
        }
    }
    tally.expect_of_each(40);
}

#[test]
fn the_judge_confirms_the_wins_that_alpha_beta_proves() {
    let mut tally = Tally::default();
    for game in games(&MID_GAMES, 20) {
        let account = Account::new(Budget::nodes(NODES));
        let found = Engine::new(0).search(&game, Options::PROVE, account.until(1.0));
        if score::is_win(found.score) || score::is_loss(found.score) {
            let mover = game.status().next().unwrap();
            let ruling = ask(&Judge::new(&game, BYTES, 1), &game, mover);
            let wins = ruling.map(|ruling| ruling.wins);
            tally.compare(Some(score::is_win(found.score)), wins, &game);
        }
    }
    tally.expect_of_each(3);
}
