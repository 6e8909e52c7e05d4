//! Candidates, their variations and `wins_in`, against plain minimax.

use noughts_engine::{Budget, Candidate, Engine, Verdict};
use noughts_rules::{Game, Mark};

use crate::{
    AMPLE, game,
    oracle::{Oracle, classic_positions, random_position, value, wins_in},
};

/// The winner's moves in a proven win's variation, which must end with their line.
pub(crate) fn length_of_win(game: &Game, candidate: &Candidate) -> usize {
    let end = game.after(&candidate.variation).unwrap();
    assert_eq!(
        end.status().winner(),
        candidate.verdict.winner(),
        "{game:?} {candidate:?}"
    );
    candidate.variation.len().div_ceil(2)
}

pub(crate) fn check(game: &mut Game, oracle: &mut Oracle) {
    let free = game.free_cells().count();
    let candidates = Engine::new(0).analyse(game, free, AMPLE);
    let Some(mover) = game.status().next() else {
        return assert_eq!(candidates, []);
    };
    assert_eq!(candidates.len(), game.legal_moves().count());
    let mut scores = Vec::new();
    for candidate in &candidates {
        let score = oracle.score_after(game, candidate.cell);
        assert_eq!(
            candidate.verdict,
            Verdict::Proven(value(score)),
            "{game:?} {candidate:?}"
        );
        assert_eq!(candidate.variation[0], candidate.cell);
        if free <= 12 {
            assert_eq!(
                candidate.wins_in,
                wins_in(game, score),
                "{game:?} {candidate:?}"
            );
            // Best play by both sides changes nothing, to the last move.
            assert_eq!(
                oracle.score(&mut game.after(&candidate.variation).unwrap()),
                score
            );
        }
        if score != 0 {
            assert!(
                candidate.wins_in >= wins_in(game, score),
                "{game:?} {candidate:?}"
            );
            assert!(!candidate.is_exact || candidate.wins_in == wins_in(game, score));
            assert!(Some(length_of_win(game, candidate)) <= candidate.wins_in);
        }
        let score = if mover == Mark::X { score } else { -score };
        scores.push(if free <= 12 { score } else { score.signum() });
    }
    assert!(scores.is_sorted_by(|one, next| one >= next), "{game:?}");
}

#[test]
fn every_move_of_every_classic_position_has_its_exact_value_and_length() {
    let mut oracle = Oracle::default();
    for mut game in classic_positions() {
        check(&mut game, &mut oracle);
    }
}

#[test]
fn so_do_endings_on_other_boards_with_and_without_the_exact_rule() {
    for seed in 0..60 {
        check(&mut random_position(seed, 10), &mut Oracle::default());
    }
}

#[test]
fn with_more_free_cells_a_win_is_never_promised_too_soon() {
    for seed in 0..4 {
        check(&mut random_position(seed, 13), &mut Oracle::default());
    }
}

#[test]
fn a_long_win_on_a_large_board_runs_to_the_finished_line() {
    let game = game("15", 5, "h7 f9 i8 g6 h9 j7");
    let candidates = Engine::new(0).analyse(&game, 3, Budget::nodes(600_000));
    let best = &candidates[0];
    assert_eq!(best.verdict.winner(), Some(Mark::X));
    assert!((4..=best.wins_in.unwrap()).contains(&length_of_win(&game, best)));
    assert!(candidates[1..].iter().all(|other| other.cell != best.cell));
}

#[test]
fn a_guess_is_never_certain_and_has_a_legal_variation() {
    let game = game("15", 5, "h8 i9");
    for candidate in Engine::new(0).analyse(&game, 3, Budget::nodes(30_000)) {
        assert!(matches!(candidate.verdict, Verdict::Estimated(1..=99)));
        assert!(candidate.wins_in.is_none() && game.after(&candidate.variation).is_ok());
    }
}
