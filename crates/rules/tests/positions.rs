//! Games from marks in no order.
#![cfg(test)]

use std::collections::HashSet;

use noughts_rules::{Game, Mark, Rules, Setup, SetupError, Size, Transform};

/// `marks` is the board in cell order, with a dot for a free cell.
fn set_up(rules: Rules, marks: &str) -> Result<Game, SetupError> {
    let marks: Vec<_> = marks.chars().filter(|c| !c.is_whitespace()).collect();
    let mark_at = |cell| {
        marks[rules.size().number(cell)? - 1]
            .to_string()
            .parse()
            .ok()
    };
    Game::at(rules, Setup::new(rules.size(), mark_at, None))
}

fn marks(game: &Game) -> String {
    let face = |cell| {
        game.mark_at(cell)
            .map_or(".".to_owned(), |mark| mark.to_string())
    };
    game.size().cells().map(face).collect()
}

#[test]
fn of_all_classic_boards_just_the_published_5478_are_reached_in_turn() {
    let mut possible = HashSet::new();
    for number in 0..3_usize.pow(9) {
        let board: String = (0..9)
            .map(|place| ['.', 'X', 'O'][number / 3_usize.pow(place) % 3])
            .collect();
        if let Ok(game) = set_up(Rules::CLASSIC, &board) {
            assert_eq!(marks(&game), board);
            possible.extend(game.setup().is_none().then_some(board));
        }
    }
    assert_eq!(possible.len(), 5_478);
}

#[test]
fn only_a_position_in_which_both_have_a_line_is_refused() {
    let wide = Rules::new(Size::new(7, 3).unwrap(), Some(3), false).unwrap();
    assert_eq!(
        set_up(Rules::CLASSIC, "XXX OOO ..."),
        Err(SetupError::BothWon)
    );
    for (rules, board, next, winner) in [
        (Rules::CLASSIC, "O.. ... ...", Some(Mark::X), None),
        (Rules::CLASSIC, "XX. ... ...", Some(Mark::O), None),
        (Rules::CLASSIC, "XXX OO. O..", None, Some(Mark::X)),
        (Rules::CLASSIC, "OXO OXX XOO", None, None),
        (wide, "XXX.XXX ....... OO.OO.O", None, Some(Mark::X)),
    ] {
        let game = set_up(rules, board).unwrap();
        assert!(game.setup().is_some() && game.moves().is_empty(), "{board}");
        assert_eq!(
            (game.status().next(), game.status().winner()),
            (next, winner),
            "{board}"
        );
    }
}

#[test]
fn play_and_undo_go_on_in_turn_from_a_set_up() {
    let start = set_up(Rules::CLASSIC, "XX. ... ...").unwrap();
    let game = start.clone().with_move_list("3 4 5 9 7").unwrap();
    assert_eq!(
        (marks(&game).as_str(), game.status().winner()),
        ("XXOXO.O.X", Some(Mark::O))
    );
    assert_eq!(game.rewound(0), start);
}

#[test]
fn four_turns_or_two_mirrors_bring_each_cell_back() {
    for size in ["15", "7x4"].map(|size| size.parse::<Size>().unwrap()) {
        for (transform, times) in [(Transform::Turn, 4), (Transform::Mirror, 2)] {
            let moved = |cell| transform.apply(size, cell).unwrap();
            assert!(size.cells().any(|cell| moved(cell) != cell));
            assert!(
                size.cells()
                    .all(|cell| (0..times).fold(cell, |cell, _| moved(cell)) == cell)
            );
        }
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
