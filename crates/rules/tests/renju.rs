//! Renju: forbidden moves, the ways that O wins, and files.
#![cfg(test)]

use noughts_rules::{
    Ending,
    Foul::{self, DoubleFour, DoubleThree, Overline},
    Game, Mark, PlayError, Rules, Setup, SetupError, Size,
    record::{Assumed, Record},
};
use noughts_words::{Text, ToText};

/// X's two threes would cross on h8.
const CROSS: &str = "f8 a1 g8 a3 h7 o1 h6 o3";

fn renju(moves: &str) -> Game {
    Game::from_move_list(Rules::RENJU, moves).unwrap()
}

fn read(text: &str) -> Record {
    Record::read(text.as_bytes(), Assumed::default()).unwrap()
}

/// What forbids the `*` of a diagram, whose rows are separated by spaces. The diagram is laid in
/// the middle of a large board, in each of its eight orientations.
fn foul(diagram: &str) -> Option<Foul> {
    let size = Size::new(21, 21).unwrap();
    let rows: Vec<_> = diagram.split(' ').map(str::as_bytes).collect();
    let fouls = [0, 1, 2, 3, 4, 5, 6, 7].map(|turn| {
        let face = |cell: noughts_rules::Cell| {
            let flip = |at: usize, bit: usize| if turn & bit == 0 { at } else { 20 - at };
            let (x, y) = (flip(cell.column(), 1), flip(cell.row(), 2));
            let (x, y) = if turn & 4 == 0 { (x, y) } else { (y, x) };
            rows.get(y.checked_sub(6)?)?.get(x.checked_sub(6)?).copied()
        };
        let mark_at = |cell| match face(cell)? {
            b'X' => Some(Mark::X),
            b'O' => Some(Mark::O),
            _ => None,
        };
        let star = size.cells().find(|&cell| face(cell) == Some(b'*'));
        Foul::among(size, mark_at, star.unwrap())
    });
    assert!(fouls.iter().all(|&foul| foul == fouls[0]), "{diagram}");
    fouls[0]
}

#[test]
fn six_two_fours_and_two_threes_are_forbidden_unless_the_move_makes_five() {
    for (diagram, expected) in [
        ("XXX*XX", Some(Overline)),
        ("XXXXX*XXXXX", Some(Overline)),
        ("XX* ..X ..X", Some(DoubleThree)),
        ("X.X* .... ...X ...X", Some(DoubleThree)),
        ("OXXX* ....X ....X ....X", Some(DoubleFour)),
        ("XXX* ...X ...X", None),
        ("XXX* ..XX .X.X", Some(DoubleThree)),
        ("XX*XX ..X ..X ..X ..X ..X", None),
        ("XXXX* ...XX ..X.X .X..X", None),
    ] {
        assert_eq!(foul(diagram), expected, "{diagram}");
    }
}

#[test]
fn two_fours_may_lie_in_one_line_but_an_open_four_is_one() {
    for diagram in ["X.X*X.X", "X.*XX.X", "XX.*X.XX", "XXX.*.XXX"] {
        assert_eq!(foul(diagram), Some(DoubleFour), "{diagram}");
    }
    // The last two would make six at one end.
    for diagram in ["XX*X", "XX.X*X.X", "X.XXX*"] {
        assert_eq!(foul(diagram), None, "{diagram}");
    }
}

#[test]
fn a_three_that_could_not_become_an_open_four_does_not_count() {
    for across in ["O.XX*.O", ".OXX*..", "O.XX*..X", "X.XX*.."] {
        let diagram = format!("{across} ....X ....X");
        assert_eq!(foul(&diagram), None, "{diagram}");
    }
    assert_eq!(foul("O.XX*.. ....X ....X"), Some(DoubleThree));
    let at_the_edge = renju("a8 a1 b8 a3 c7 o1 c6 o3");
    assert_eq!(at_the_edge.forbidden().count(), 0);
}

#[test]
fn a_three_counts_only_if_its_open_four_is_allowed_however_deep_that_goes() {
    for (diagram, expected) in [
        // The row's one way on is two fours, then six, then two threes.
        (".X.. .X.. .X.. X.X* ...X ...X", None),
        (".X.. .X.. .X.. X.X* .X.X .X.X", None),
        ("..... .....X ..X..XX ...*XX ..X", None),
        // Those two threes are false themselves, so this one counts.
        (".XXX ... ...*.XX X.X.X", Some(DoubleThree)),
        ("XX ..X .XX.X ...*.XX ..X.X", Some(DoubleThree)),
        // One step deeper, it is false again.
        ("..X ....XX ..X ...*XX X.X", None),
        (".X .X.XX ..X.X X.X* ...X . X", None),
    ] {
        assert_eq!(foul(diagram), expected, "{diagram}");
    }
}

#[test]
fn a_three_does_not_count_if_the_move_that_makes_its_open_four_also_makes_five() {
    assert_eq!(foul(".X.. .X.. .X.. .X.. X.X* ...X ...X"), None);
    let game = renju("g4 g3 g5 a1 g6 c1 f8 e1 i8 o1 h9 m1 h10 k1 g7 o15");
    let forbidden = Vec::from_iter(game.forbidden().map(|(cell, _)| cell));
    assert_eq!(game.size().numbers(&forbidden), [128]);
    let legal = renju("j9 e8 j10 a1 j11 c1 j12 e1 g8 a3 i8 c3 h7 a5 h9 o1 h8");
    assert_eq!(legal.status().next(), Some(Mark::O));
}

/// X's d6 has a three that counts only because a three further on is dismissed.
const FREED: &str = "e5 l1 c5 f13 b6 k12 b7 j4 b4 k3 c6 l4 f6 c4 b3 m11 e4 e11 a4 n1 f5 o14 c7 b5";

#[test]
fn a_dismissed_three_can_make_another_count() {
    let game = renju(FREED);
    let foul = game.foul_at(game.size().parse_cell("d6").unwrap());
    assert_eq!(foul, Some(DoubleThree));
}

#[test]
fn a_stored_game_that_went_on_after_a_foul_that_was_allowed_then_opens_whole() {
    let replay = |moves: String| Game::new(Rules::RENJU).with_recorded_list(&moves);
    let game = replay(format!("{FREED} d6 a1 a2")).unwrap();
    assert_eq!(game.status().next(), Some(Mark::O));
    assert_eq!(
        read(&Record::new(game.clone(), ["", ""]).to_sgf()).game(),
        &game
    );
    let fouled = replay(format!("{FREED} d6")).unwrap();
    assert_eq!(fouled.status().winner(), Some(Mark::O));
    assert!(replay(format!("{CROSS} h8 a2")).is_err());
}

#[test]
fn a_forbidden_move_is_refused_with_its_reason_and_only_under_renju() {
    let (mut game, centre) = (renju(CROSS), Rules::RENJU.size().centre());
    assert_eq!(Vec::from_iter(game.forbidden()), [(centre, DoubleThree)]);
    assert_eq!(game.legal_moves().count(), 225 - 9);
    let error = game.play(centre).unwrap_err();
    assert!(matches!(error, PlayError::Forbidden { .. }));
    assert!(
        error
            .to_string()
            .contains("h8 is forbidden for X in renju: it makes two open threes")
    );
    assert_eq!(game, renju(CROSS));

    assert_eq!(renju(&format!("{CROSS} a15")).forbidden().count(), 0);
    for exact in [false, true] {
        let rules = Rules::new(game.size(), None, exact).unwrap();
        assert!(Game::from_move_list(rules, &format!("{CROSS} h8")).is_ok());
    }
}

#[test]
fn o_wins_with_six() {
    let game = renju("a1 a8 a3 b8 o1 c8 o3 e8 o15 f8 a15 d8");
    assert_eq!(
        (game.status().winner(), game.status().line().len()),
        (Some(Mark::O), 6)
    );
}

fn set_up(diagram: &str) -> Result<Game, SetupError> {
    let rows: Vec<_> = diagram.split(' ').collect();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let face = |cell| rows.concat().as_bytes()[size.number(cell).unwrap() - 1];
    let mark_at = |cell| {
        Mark::BOTH
            .into_iter()
            .find(|mark| mark.to_string().as_bytes() == [face(cell)])
    };
    Game::at(Rules::renju(size).unwrap(), Setup::new(size, mark_at, None))
}

#[test]
fn when_every_free_cell_is_forbidden_o_wins_only_if_it_has_room_for_five() {
    let dead = set_up("XXX.XXO OOXOOXO OXOOXOX").unwrap();
    assert_eq!(dead.status().text().to_string(), "Draw");

    let mut game = set_up("XXX.XXO OOXOXXO OXOOXOX XXOOOXO OXXOXOO").unwrap();
    assert_eq!(Ending::of(game.status()), Some(Ending::Stranded));
    assert_eq!(game.status().text().to_string(), "Winner: O");
    game.undo();
    assert_eq!(game.status().next(), Some(Mark::O));
}

#[test]
fn a_position_is_set_up_in_an_order_that_is_allowed() {
    let crossed = set_up("......O ...X... ...X..O .XXX... ......O O...... ..O....").unwrap();
    assert_eq!(
        (crossed.moves().len(), crossed.status().next()),
        (10, Some(Mark::X))
    );
    let overline = set_up("XXXXXX. ....... OOO.OOO").unwrap();
    assert!(overline.setup().is_some() && !overline.status().is_over());
    let stones = read("(;RU[renju]AB[fh][gh][hi][hj][hh]AW[aa][ac][oa][oc];W[oo])");
    assert_eq!((stones.game().moves().len(), stones.tree.given()), (10, 9));
}

const FOULED: &str = ";B[fh];W[ao];B[gh];W[am];B[hi];W[oo];B[hj];W[om];B[hh]";

#[test]
fn a_file_that_ends_on_a_forbidden_move_is_a_win_for_o_and_is_saved_so() {
    let psq = "Piskvorky 15x15, 11:11, 0\n6,8\n1,15\n7,8\n1,13\n8,9\n15,15\n8,10\n15,13\n8,8\na.zip\nb.zip\n-1\n2,RENJU\n";
    let list = Record::read(
        format!("{CROSS} h8").as_bytes(),
        Assumed {
            renju: true,
            ..Assumed::default()
        },
    );
    for record in [read(&format!("(;RU[4]{FOULED})")), read(psq), list.unwrap()] {
        assert_eq!(record.tree.ending(), Some(Ending::Foul(DoubleThree)));
        assert_eq!((record.game().moves().len(), record.warnings.len()), (9, 0));
        assert!(
            ["RU[4]XK[5]", "RE[W+]"]
                .iter()
                .all(|part| record.to_sgf().contains(part))
        );
        assert_eq!(read(&record.to_sgf()).tree, record.tree);
    }
}

#[test]
fn moves_after_a_forbidden_one_come_back_under_other_rules() {
    let record = read(&format!("(;RU[Renju]{FOULED};W[aa])"));
    assert!(
        Text::lines(record.warnings.clone())
            .to_string()
            .contains("Move 10")
    );
    let free = record.judged_by(Rules::GOMOKU).unwrap();
    assert_eq!((free.game().moves().len(), free.tree.ending()), (10, None));
    assert_eq!(free.judged_by(Rules::RENJU).unwrap().game(), record.game());
}

#[test]
fn a_file_opens_under_the_rule_that_it_names() {
    let exact = Rules::new(Rules::RENJU.size(), None, true).unwrap();
    for (names, rules) in [
        (
            &[
                "4",
                "renju",
                " RENJU ",
                "Renju (RIF)",
                "Soosyrv-8",
                "Taraguchi10",
            ][..],
            Rules::RENJU,
        ),
        (
            &["1", "Standard", "exact", "Exactly five", "Gomoku standard"],
            exact,
        ),
        (&["0", "Freestyle", "free-style", "Gomoku"], Rules::GOMOKU),
    ] {
        for name in names {
            let record = read(&format!("(;RU[{name}];B[hh])"));
            assert_eq!(
                (record.game().rules(), record.warnings.len()),
                (rules, 0),
                "{name}"
            );
            assert_eq!(read(&record.to_sgf()).game().rules(), rules, "{name}");
        }
    }
    for (league, rules) in [
        ("Renju", Rules::RENJU),
        ("standard", exact),
        ("Freestyle15", Rules::GOMOKU),
    ] {
        let record = read(&format!("Piskvorky 15x15\n8,8\n-1\n1,{league}\n"));
        assert_eq!((record.game().rules(), record.warnings.len()), (rules, 0));
    }
}
