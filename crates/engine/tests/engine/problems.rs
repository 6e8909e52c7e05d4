//! Problems as books set them: the shortest win, and wins through renju's traps.

use noughts_engine::{Budget, Candidate, Engine, Level, Value};
use noughts_rules::{Game, Mark, Rules, record::Record};

use crate::analysis::length_of_win;

const BUDGET: Budget<'_> = Budget::nodes(400_000);

fn problem(setup: &str) -> Game {
    let sgf = format!("(;GM[4]FF[4]SZ[15]RU[renju]{setup})");
    let record = Record::read(sgf.as_bytes(), Default::default()).unwrap();
    record.game().clone()
}

fn trap() -> Game {
    problem("PL[W]AB[gg][gf][hg][ie][jh][jg][ld][lf]AW[fg][hf][ig][if][jf][ke][kf]")
}

fn best(game: &Game) -> Candidate {
    Engine::new(0).analyse(game, 1, BUDGET).remove(0)
}

#[track_caller]
fn assert_fastest(game: &Game, best: &Candidate, cell: &str, moves: usize) {
    assert_eq!(best.cell.to_string(), cell);
    assert_eq!((best.wins_in, best.is_exact), (Some(moves), true));
    assert_eq!(length_of_win(game, best), moves);
}

#[test]
fn a_win_is_shortened_until_it_is_proven_the_fastest() {
    let game = problem("PL[B]AB[df][fi][gi][ji][dj][gj][hj][jj]AW[ef][ig][jg][ei][ij][ek][im][jm]");
    assert_fastest(&game, &best(&game), "j8", 4);
    let hint = Engine::new(0).hint(&game, BUDGET).unwrap();
    assert_fastest(&game, &hint.candidate, "j8", 4);
}

#[test]
fn a_quiet_move_that_sets_a_trap_is_found_by_every_kind_of_search() {
    let game = trap();
    assert_fastest(&game, &best(&game), "g7", 4);
    let solved = Engine::new(0).solve(&game, BUDGET);
    assert_eq!(solved.value, Some(Value::Win(Mark::O)));
    let played = Engine::new(0).choose(&game, Level::Best, BUDGET).unwrap();
    assert_eq!(played.verdict.winner(), Some(Mark::O));
}

#[test]
fn the_side_that_is_trapped_is_told_that_it_has_lost() {
    let game = trap();
    let game = game.after(&game.size().parse_cells("g7").unwrap()).unwrap();
    let defence = best(&game);
    assert_eq!(defence.verdict.winner(), Some(Mark::O));
    assert_eq!(
        (defence.wins_in, length_of_win(&game, &defence)),
        (Some(3), 3)
    );
}

#[test]
fn a_long_win_is_not_called_the_fastest_without_proof() {
    let game = Game::from_move_list(Rules::GOMOKU, "h7 f9 i8 g6 h9 j7").unwrap();
    let best = best(&game);
    assert!(best.wins_in > Some(6) && !best.is_exact, "{best:?}");
}
