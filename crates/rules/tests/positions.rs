//! Games from marks in no order.
#![cfg(test)]

use std::collections::HashSet;

use noughts_rules::{Game, Mark, PositionError, Rules, Size};

/// `marks` is the board in cell order, with a dot for a free cell.
fn set_up(rules: Rules, marks: &str) -> Result<Game, PositionError> {
    let marks: Vec<_> = marks.chars().filter(|c| !c.is_whitespace()).collect();
    Game::from_marks(rules, |cell| match marks[rules.size().number(cell)? - 1] {
        'X' => Some(Mark::X),
        'O' => Some(Mark::O),
        _ => None,
    })
}

fn marks(game: &Game) -> String {
    let face = |cell| {
        game.mark_at(cell)
            .map_or(".".to_owned(), |mark| mark.to_string())
    };
    game.size().cells().map(face).collect()
}

#[test]
fn of_all_classic_boards_just_the_published_5478_are_possible() {
    let mut possible = HashSet::new();
    for number in 0..3_usize.pow(9) {
        let board: String = (0..9)
            .map(|place| ['.', 'X', 'O'][number / 3_usize.pow(place) % 3])
            .collect();
        if let Ok(game) = set_up(Rules::CLASSIC, &board) {
            assert_eq!(marks(&game), board);
            possible.insert(board);
        }
    }
    assert_eq!(possible.len(), 5_478);
}

#[test]
fn an_impossible_position_names_its_cause() {
    let wide = Rules::new(Size::new(7, 3).unwrap(), Some(3), false).unwrap();
    for (rules, board, error) in [
        (
            Rules::CLASSIC,
            "O........",
            PositionError::Counts { x: 0, o: 1 },
        ),
        (Rules::CLASSIC, "XXX OOO ...", PositionError::BothWon),
        (
            Rules::CLASSIC,
            "XXX OO. O..",
            PositionError::PlayedOn(Mark::X),
        ),
        (
            wide,
            "XXX.XXX ....... OO.OO.O",
            PositionError::WonTwice(Mark::X),
        ),
    ] {
        assert_eq!(set_up(rules, board), Err(error));
    }
}

#[test]
fn under_the_exact_rule_a_long_run_is_built_without_ever_being_a_line() {
    let exact = Rules::new(Size::new(7, 3).unwrap(), Some(3), true).unwrap();
    let game = set_up(exact, "XXXXX.. ....... OO.OO.O").unwrap();
    assert_eq!(
        (game.moves().len(), game.status().next()),
        (10, Some(Mark::X))
    );
}
