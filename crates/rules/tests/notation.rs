//! Sizes, cells and move lists as text.
#![cfg(test)]

use noughts_rules::{Game, Rules, Size, SizeError};

fn rules(size: &str) -> Rules {
    Rules::new(size.parse().unwrap(), None, false).unwrap()
}

fn numbers(size: &str, list: &str) -> Result<Vec<usize>, String> {
    let game = Game::from_move_list(rules(size), list).map_err(|error| error.to_string())?;
    Ok(game.size().numbers(game.moves()))
}

#[test]
fn a_size_is_one_side_or_width_then_height() {
    for text in ["7x6", " 7 X 6 ", "7×6", "７ｘ６"] {
        assert_eq!(text.parse(), Size::new(7, 6));
    }
    assert_eq!("26".parse(), Size::new(26, 26));
    for text in ["2", "3x27", "259", "99999999999999999999999"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::OutOfRange));
    }
    for text in ["", "x", "3x", "3x3x3", "-3", "big"] {
        assert_eq!(
            text.parse::<Size>(),
            Err(SizeError::Unreadable(text.into()))
        );
    }
}

#[test]
fn k_defaults_to_the_shorter_side_up_to_five_and_may_reach_the_longer() {
    assert_eq!(["3", "9x4", "15"].map(|size| rules(size).k()), [3, 4, 5]);
    let with = |k| Rules::new("9x4".parse().unwrap(), Some(k), false).is_ok();
    assert_eq!(
        [2, 3, 9, 10, 259].map(with),
        [false, true, true, false, false]
    );
}

#[test]
fn rows_count_from_the_bottom_and_numbers_from_the_top() {
    assert_eq!(numbers("3", "b2 a1 c3"), Ok(vec![5, 7, 3]));
    assert_eq!(numbers("15", "h8 i8 o1"), Ok(vec![113, 114, 225]));
    assert_eq!(numbers("26x3", "z3 a1"), Ok(vec![26, 53]));
}

#[test]
fn a_cell_is_read_from_any_keyboard() {
    let centre = Size::CLASSIC.centre();
    let typed = [
        "5", "05", "５", "٥", "۵", "५", "๕", "B2", "b 2", "ｂ２", "В2",
    ];
    for text in typed.into_iter().chain(["\u{feff}5\r", "\u{200f}\u{a0}5"]) {
        assert_eq!(Size::CLASSIC.parse_cell(text), Ok(centre), "{text}");
    }
}

#[test]
fn near_misses_are_not_guessed_at() {
    let size = rules("15").size();
    for text in [
        "1 2", "-1", "+1", "1.5", "8h", "hh8", "h", "0", "a0", "p1", "226", "²",
    ] {
        assert!(size.parse_cell(text).is_err(), "{text}");
    }
}

#[test]
fn a_list_takes_any_separator_and_coordinates_may_run_together() {
    let expected = Ok(vec![113, 99, 85, 1]);
    assert_eq!(numbers("15", "H8i9J10a15"), expected);
    assert_eq!(numbers("15", " 113,\t99;;j10\r\n1\n"), expected);
}

#[test]
fn a_bad_list_names_the_move_and_the_cause() {
    let error = |list| numbers("3", list).unwrap_err();
    assert_eq!(
        error("5 5"),
        "Move 2: Cell 5 is taken by X. Pick a free cell."
    );
    assert_eq!(error("1 4 2 5 3 6"), "Move 6: The game is already over.");
    assert_eq!(
        error("10"),
        "Move 1: \"10\" is off the board. Use a number from 1 to 9."
    );
    assert!(error("1 2b").starts_with("Move 2: \"2b\" is not a cell."));
    assert!(error("\x1b[2J").starts_with("Move 1: \"?[2j\" is not a cell."));
    assert!(error(&"z".repeat(10_000)).len() < 100);
}
