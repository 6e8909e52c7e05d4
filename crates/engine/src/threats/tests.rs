//! Wins by threats, against a search that tries every move.

use fastrand::Rng;
use noughts_rules::{Game, Mark, Rules};

use super::ThreatSearch;
use crate::{
    Budget,
    board::{Board, Spot},
    budget::Account,
    mate_search::MateSearch,
};

const MOVES: usize = 5;

/// Random moves in the middle of the board, where they make many threats and fouls.
fn crowded(rules: Rules, rng: &mut Rng) -> Option<Game> {
    let (mut game, size) = (Game::new(rules), rules.size());
    for _ in 0..rng.usize(10..30) {
        let cell = size.step(size.centre(), rng.isize(-3..=3), rng.isize(-3..=3));
        // A cell that is taken or forbidden is just left out.
        let _ = game.play(cell?);
    }
    game.status().next().map(|_| game.clone())
}

#[test]
fn every_win_holds_against_every_defence_and_its_variation_ends_in_a_line() {
    let (mut rng, size) = (Rng::with_seed(1), "9".parse().unwrap());
    let five = |exact| Rules::new(size, Some(5), exact).unwrap();
    for rules in [five(false), five(true), Rules::renju(size).unwrap()] {
        let mut long_wins = 0;
        for game in (0..1200).filter_map(|_| crowded(rules, &mut rng)) {
            for attacker in Mark::BOTH {
                long_wins += usize::from(check(&game, attacker) >= Some(4));
            }
        }
        assert!(long_wins >= 40, "{rules:?}: {long_wins}");
    }
}

/// The length of the shortest win that is found, each of which is checked.
fn check(game: &Game, attacker: Mark) -> Option<usize> {
    let account = Account::new(Budget::nodes(u64::MAX));
    let meter = || account.until(1.0).meter();
    let mut threats = ThreatSearch::new(Board::new(game), attacker, &[], usize::MAX, meter());
    let mut shortest = None;
    while let Some(limit) = shortest.unwrap_or(MOVES + 1).checked_sub(1)
        && let Some((moves, variation)) = threats.win_within(limit).unwrap()
    {
        let cell = |spot: &Spot| spot.cell(game.size()).unwrap();
        let end = game
            .after(&Vec::from_iter(variation.iter().map(cell)))
            .unwrap();
        assert_eq!(end.status().winner(), Some(attacker), "{game:?}");
        assert!(
            variation.len().div_ceil(2) <= moves && moves <= limit,
            "{game:?}"
        );
        let mut exact = MateSearch::new(Board::new(game), meter());
        let is_confirmed = if game.mover() == attacker {
            exact.wins_by(variation[0], moves)
        } else {
            exact.loses(moves)
        };
        assert_eq!(is_confirmed, Ok(true), "{game:?}");
        shortest = Some(moves);
    }
    shortest
}
