//! The lines that are easy to get wrong.
#![cfg(test)]

use noughts_rules::{Game, Mark, Rules, Status};

fn game(size: &str, k: usize, exact: bool, moves: &str) -> Game {
    let rules = Rules::new(size.parse().unwrap(), Some(k), exact).unwrap();
    Game::from_move_list(rules, moves).unwrap()
}

#[test]
fn a_win_on_the_last_cell_is_not_a_draw() {
    let game = game("3", 3, false, "1 2 3 4 5 6 8 7 9");
    assert_eq!(game.status().winner(), Some(Mark::X));
    assert_eq!(game.size().numbers(game.status().line()), [1, 5, 9]);
}

#[test]
fn joining_two_runs_wins_unless_the_rule_is_exact() {
    let moves = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1";
    assert_eq!(game("15", 5, false, moves).status().line().len(), 6);
    assert_eq!(game("15", 5, true, moves).status(), &Status::Next(Mark::O));
}

#[test]
fn an_overline_does_not_spoil_an_exact_line_across_it() {
    let moves = "a1 a5 b1 b5 d1 d5 c2 e5 c3 e3 c1";
    let game = game("5", 3, true, moves);
    assert_eq!(game.size().numbers(game.status().line()), [13, 18, 23]);
}

#[test]
fn a_gap_or_a_wrap_to_the_next_row_is_no_line() {
    for moves in ["1 13 2 16 4", "3 13 4 16 5"] {
        assert_eq!(game("4", 3, false, moves).status(), &Status::Next(Mark::O));
    }
}

#[test]
fn every_line_wins_wherever_it_lies() {
    let rules = Rules::new("9x7".parse().unwrap(), Some(5), false).unwrap();
    let size = rules.size();
    let mut lines = 0;
    for start in size.cells() {
        for (right, up) in [(1, 0), (0, -1), (1, -1), (-1, -1)] {
            let line = (0..5).map(|i| size.step(start, i * right, i * up));
            let Some(line) = line.collect::<Option<Vec<_>>>() else {
                continue;
            };
            let mut game = Game::new(rules);
            game.play(line[0]).unwrap();
            let elsewhere = size.cells().filter(|cell| !line.contains(cell));
            for (other, &cell) in elsewhere.zip(&line[1..]) {
                game.play(other).unwrap();
                game.play(cell).unwrap();
            }
            assert_eq!(game.status().line(), line);
            lines += 1;
        }
    }
    assert_eq!(lines, 5 * 7 + 9 * 3 + 2 * 5 * 3);
}
