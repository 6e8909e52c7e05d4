//! How each level plays.

use std::collections::HashSet;

use noughts_engine::{Budget, Engine, Level};
use noughts_rules::{Cell, Game, Mark, Rules};

use crate::{
    AMPLE, game,
    oracle::{Oracle, classic_positions, random_position, value},
};

const BRISK: Budget<'_> = Budget::nodes(30_000);

fn choose(game: &Game, level: Level, seed: u64) -> Cell {
    Engine::new(seed).choose(game, level, BRISK).unwrap().cell
}

fn play_out(mut game: Game, levels: [Level; 2], seed: u64) -> Game {
    let mut engines = [2 * seed, 2 * seed + 1].map(Engine::new);
    while let Some(mark) = game.status().next() {
        let choice = engines[mark.index()].choose(&game, levels[mark.index()], BRISK);
        game.play(choice.unwrap().cell).unwrap();
    }
    game
}

/// The wins and losses of `level`, which takes each mark in turn.
fn contest(start: &Game, level: Level, opponent: Level, games: u64) -> (usize, usize) {
    let results: Vec<_> = (0..games)
        .filter_map(|seed| {
            let (mark, mut levels) = (Mark::after(seed as usize), [opponent; 2]);
            levels[mark.index()] = level;
            Some(play_out(start.clone(), levels, seed).status().winner()? == mark)
        })
        .collect();
    let wins = results.iter().filter(|&&won| won).count();
    (wins, results.len() - wins)
}

#[test]
fn best_plays_perfectly_from_every_classic_position_and_wins_soonest() {
    let mut oracle = Oracle::default();
    for (seed, mut game) in (0..).zip(classic_positions()) {
        let Some(choice) = Engine::new(seed).choose(&game, Level::Best, AMPLE) else {
            continue;
        };
        let (before, after) = (
            oracle.score(&mut game),
            oracle.score_after(&mut game, choice.cell),
        );
        assert_eq!(value(after), value(before), "{game:?}");
        if game.status().next().map(noughts_engine::Value::Win) == Some(value(before)) {
            assert_eq!(after, before, "{game:?}");
        }
    }
}

#[test]
fn best_gives_nothing_away_even_with_no_time() {
    let classic = classic_positions()
        .into_iter()
        .map(|game| (game, Budget::nodes(0)));
    let larger = (0..100).map(|seed| (random_position(seed, 9), AMPLE));
    let mut oracle = Oracle::default();
    for (mut game, budget) in classic.chain(larger) {
        if game.size().area() > 9 {
            oracle = Oracle::default();
        }
        if let Some(choice) = Engine::new(1).choose(&game, Level::Best, budget) {
            let after = oracle.score_after(&mut game, choice.cell);
            assert_eq!(value(after), value(oracle.score(&mut game)), "{game:?}");
        }
    }
}

#[test]
#[ignore = "slow: scripts/test --all runs it"]
fn each_named_level_beats_the_one_below_at_five_in_a_row() {
    for pair in Level::NAMED.windows(2) {
        let (wins, losses) = contest(&game("15", 5, ""), pair[1], pair[0], 16);
        assert!(wins >= 11, "{pair:?}: {wins} wins, {losses} losses");
    }
}

#[test]
#[ignore = "slow: scripts/test --all runs it"]
fn on_the_smaller_boards_each_listed_level_takes_three_fifths_from_the_one_before() {
    for (start, games) in [
        (game("3", 3, ""), 600),
        (game("6", 4, ""), 200),
        (game("9", 5, ""), 60),
    ] {
        for pair in Level::listed(start.rules()).windows(2) {
            let (wins, losses) = contest(&start, pair[1], pair[0], games);
            let share = 0.5 + (wins as f64 - losses as f64) / (2 * games) as f64;
            assert!(share >= 0.6, "{pair:?} on {}: {share}", start.size());
        }
    }
}

#[test]
fn each_level_loses_less_often_than_the_one_below_on_the_classic_board() {
    let losses = |&level| contest(&game("3", 3, ""), level, Level::Best, 400).1;
    let losses: Vec<_> = Level::NAMED.iter().map(losses).collect();
    assert!(
        losses.is_sorted_by(|a, b| a > b) && losses[3] == 0,
        "{losses:?}"
    );
}

#[test]
fn every_level_takes_a_win_and_all_but_easy_block_one() {
    let number = |moves, level, seed| {
        let game = game("3", 3, moves);
        game.size().number(choose(&game, level, seed)).unwrap()
    };
    for &level in Level::NAMED {
        assert!((0..30).all(|seed| number("1 4 2 5", level, seed) == 3));
        assert_eq!(
            (0..30).all(|seed| number("1 5 2", level, seed) == 3),
            level > Level::Easy
        );
    }
}

#[test]
fn medium_can_be_forked() {
    let mut game = game("3", 3, "1 5 9");
    let cell = choose(&game, Level::Medium, 0);
    assert!(Oracle::default().score_after(&mut game, cell) > 0);
}

#[test]
#[ignore = "slow: scripts/test --all runs it"]
fn play_varies_between_seeds_and_repeats_with_one() {
    for &level in Level::LADDER {
        for start in [game("3", 3, "5"), game("15", 5, "h8")] {
            let replies: HashSet<_> = (0..12).map(|seed| choose(&start, level, seed)).collect();
            assert!(replies.len() > 2, "{level}");
        }
        let replay = || play_out(game("9", 5, ""), [level, Level::Medium], 7);
        assert_eq!(replay(), replay());
    }
}

#[test]
#[ignore = "slow: scripts/test --all runs it"]
fn best_beats_easy_on_odd_boards_where_it_can_and_every_level_draws_where_nobody_can_win() {
    for (size, k) in [("26x3", 3), ("3x26", 3), ("12", 5), ("26", 4)] {
        let played = play_out(game(size, k, ""), [Level::Best, Level::Easy], 0);
        assert_eq!(played.status().winner(), Some(Mark::X), "{size}");
    }
    // Each of the three lines already has both marks.
    let dead = game("3x26", 26, "a1 a2 b1 b2 c1 c2");
    for &level in Level::LADDER {
        let played = play_out(dead.clone(), [level; 2], 0);
        assert_eq!((played.status().winner(), played.moves().len()), (None, 78));
    }
}

/// Every position of some games between weak players, which are full of unanswered threats.
fn loose_positions() -> Vec<Game> {
    let starts = [game("15", 5, ""), game("6", 4, ""), game("12x4", 4, "")];
    let starts = starts.into_iter().chain([Game::new(Rules::RENJU)]);
    let mut positions = Vec::new();
    for (seed, start) in (0..40).zip(starts.cycle()) {
        let mut position = start.clone();
        for &cell in play_out(start, [Level::Easy; 2], seed).moves() {
            positions.push(position.clone());
            position.play(cell).unwrap();
        }
    }
    positions
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

fn can_win_at_once(game: &Game) -> bool {
    let wins = |cell| after(game, cell).status().winner().is_some();
    game.legal_moves().any(wins)
}

#[test]
fn on_larger_boards_all_levels_take_a_win_and_from_the_fourth_they_block_one() {
    let (mut wins, mut blocks, mut missed_blocks) = (0, 0, 0);
    for (seed, game) in (0..).zip(loose_positions()) {
        let reply = |level| after(&game, choose(&game, level, seed));
        let loses = |cell| can_win_at_once(&after(&game, cell));
        if can_win_at_once(&game) {
            wins += 1;
            for &level in Level::LADDER {
                assert!(reply(level).status().winner().is_some(), "{level} {game:?}");
            }
        } else if game.legal_moves().take(2).any(loses) && !game.legal_moves().all(loses) {
            blocks += 1;
            for &level in &Level::LADDER[3..] {
                assert!(!can_win_at_once(&reply(level)), "{level} {game:?}");
            }
            missed_blocks += usize::from(can_win_at_once(&reply(Level::Easy)));
        }
    }
    assert!(wins >= 10 && blocks >= 10 && (1..blocks).contains(&missed_blocks));
}

#[test]
fn no_level_plays_far_from_every_mark() {
    let positions = loose_positions().into_iter().skip(1).step_by(3);
    for (seed, game) in (0..).zip(positions.filter(|game| !game.moves().is_empty())) {
        for &level in &Level::LADDER[..9] {
            let cell = choose(&game, level, seed);
            let distance = |mark: &Cell| {
                let across = mark.column().abs_diff(cell.column());
                across.max(mark.row().abs_diff(cell.row()))
            };
            let nearest = game.moves().iter().map(distance).min();
            assert!(nearest <= Some(3), "{level} {cell:?} {game:?}");
        }
    }
}

#[test]
fn levels_below_the_best_depend_on_neither_budget_nor_threads() {
    let game = game("15", 5, "h8 i9 j8 i8 i7");
    for &level in &Level::LADDER[..11] {
        let cramped = Engine::new(3).choose(&game, level, Budget::nodes(0));
        let roomy = Engine::new(3).with_threads(4).choose(&game, level, AMPLE);
        let [cramped, roomy] = [cramped, roomy].map(|choice| choice.map(|c| (c.cell, c.nodes)));
        assert_eq!(cramped, roomy, "{level}");
        assert!(roomy.unwrap().1 < 50_000, "{level}");
    }
}

#[test]
fn a_level_is_read_by_name_or_number() {
    for (number, &level) in (1..).zip(Level::LADDER) {
        assert_eq!(number.to_string().parse(), Ok(level));
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
        assert_eq!(level.number(), number);
    }
    let named: Vec<_> = Level::NAMED.iter().map(|level| level.number()).collect();
    assert_eq!(named, [1, 4, 8, 12]);
    for text in ["0", "13", "-1", "2.5", "", "hardest"] {
        assert!(text.parse::<Level>().is_err(), "{text}");
    }
}
