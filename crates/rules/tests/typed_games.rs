//! Move lists and diagrams, as people type and paste them.
#![cfg(test)]

use fastrand::Rng;
use noughts_rules::{
    Ending, Game, Mark, Rules, Size,
    record::{Assumed, Record, draw},
};
use noughts_words::Text;

fn read(size: &str, text: &str) -> Result<Record, String> {
    let assumed = Assumed {
        size: size.parse().ok(),
        ..Assumed::default()
    };
    Record::read(text.as_bytes(), assumed).map_err(|error| error.to_string())
}

fn moves(size: &str, text: &str) -> Result<String, String> {
    read(size, text).map(|record| record.game().move_list())
}

/// The board in the order of its cells, with a slash after each row.
fn marks(game: &Game) -> String {
    let face = |cell| {
        game.mark_at(cell)
            .map_or(".".into(), |mark| mark.to_string())
    };
    let rows = game
        .size()
        .rows()
        .map(|row| row.map(face).collect::<String>());
    rows.collect::<Vec<_>>().join("/")
}

#[test]
fn a_list_is_read_however_it_is_numbered_labelled_or_joined() {
    for text in [
        "1 h8\n2 i9\n3 j7",
        "1 h8 i9\n2 j7",
        "1 h8 2 i9 3 j7",
        "1.h8 i9 2.j7",
        "1) h8\n2) i9\n3) j7",
        "(1) H8 (2) I9 (3) J7",
        "#1 h8 #2 i9 #3 j7",
        "Move 1: h8\nMove 2: i9\nMove 3: j7",
        "1. h8 1... i9 2. j7",
        "0: h8, 1: i9, 2: j7.",
        "Moves: h8 i9\nj7",
        "P1: h8, P2: i9, P1: j7",
        "h8-i9-j7",
        "h8 -> i9 → j7!",
        "h8/i9|j7",
        "- h8\n- i9\n- j7",
        "[\"h8\", \"i9\", \"j7\"]",
        "h 8, i 9, j 7",
        "X: h8\nO: i9\nX: j7",
        "1. Black h8\n2. White i9\n3. Black j7",
        "Bh8 Wi9 Bj7",
        "X plays h8, then O plays i9 and X plays j7",
        "Player 1: h8\nPlayer 2: i9\nPlayer 1: j7",
        "O: i9\nX: h8 j7",
        "Move\tBlack\tWhite\n1\th8\ti9\n2\tj7\t",
        "No.,Player,Cell\r\n1,X,113\r\n,,\r\n2,O,99\r\n3,X,130\r\n",
        "\"move\";\"cell\"\n\"1\";\"113\"\n\"2\";\"99\"\n\"3\";\"130\"",
        "Move,Cell,Player\n1,h8,X\n2,i9,O\n3,j7,X",
        "Player;Move;Cell\nX;1;113\nO;2;99\nX;3;130",
        "Black\tWhite\t#\nh8\ti9\t1\nj7\t\t2",
        "| Cell | Move no. |\n|---|---|\n| h8 | 1 |\n| i9 | 2 |\n| j7 | 3 |",
        "Move,Cell\n１,h8\n２,i9\n3,j7",
        "Turn,Row,Column\n1,8,h\n2,9,i\n3,7,j",
        "1\t113\n2\t99\n3\t130",
        "1. 113 99 2. 130",
        "113,99\n130",
        "Move,Cell\n1.0,h8\n2.0,i9\n3.0,j7",
        "Move;Cell\n1,00;113,00\n2,00;99,00\n3,00;130,00",
        "1.0,h8,i9\n2.0,j7,",
        "Move,White,Black\n1,i9,h8\n2,,j7",
        "O,X\n99,113\n,130",
        "Move  White  Black\n1     i9     h8\n2            j7",
        "Move Black White\n1 h8 i9\n2 j7",
        "Move,Black,White\n1,h8,\n2,,i9\n3,j7,",
        "Move,Player 1,Player 2\n1,h8,i9\n2,j7,",
        "Move,Player\n113,X\n99,O\n130,X",
        "h8i9\nj7",
        ",move,player\n0,h8,X\n1,i9,O\n2,j7,X",
    ] {
        let record = read("15", text).unwrap_or_else(|error| panic!("{text}: {error}"));
        let read = (record.game().move_list(), record.warnings);
        assert_eq!(read, ("h8 i9 j7".into(), vec![]), "{text}");
    }
}

#[test]
fn a_column_that_is_no_part_of_the_game_is_left_out_by_name() {
    for (text, heading) in [
        ("Move,Cell,Seconds\n1,5,3\n2,1,4\n3,9,2", "Seconds"),
        ("Move,Time (s)\n5,3\n1,4\n9,2", "Time (s)"),
        (
            "Date,Player,Move\n2024-03-01,X,5\n2024-03-01,O,1\n2024-03-02,X,9",
            "Date",
        ),
        ("Cell,Note\n5,\"good\n1,\n9,", "Note"),
        ("Friday\nMove,Cell,Time\n1,5,30\n2,1,4\n3,9,2", "Time"),
        ("Rating;No;Square\n7;1;5\n;;\n8;2;1\n6;3;9", "Rating"),
        ("Notes\tMove\tX\tO\n\t1\t5\t1\nnot 3\t2\t9\t", "Notes"),
        (
            "Friday\n#,Comment,Move\n1,\"good, or\nh8\",b2\n2,,a3\n3,slow,c1",
            "Comment",
        ),
    ] {
        let record = read("", text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(record.game().move_list(), "5 1 9", "{text}");
        assert_eq!(
            record.warnings[0].to_string(),
            format!("A column is left out: \"{heading}\"")
        );
    }
    for text in [
        "Move,Cell\n1,5\n,1\n3,9\n4,\n5,",
        "Friday\nMove,Ann,Bob\n1,5,1\n2,9,",
        "Move,Cell\n1,5\n2,1\n3,9\n4,1-0",
        "Move,Cell\n1,5\n2,1\n3,9\n4,O resigns",
        "1,5\n2,1\n3,9",
        "Move,Spot\n1,5\n2,1\n3,9",
        "Black: Ann, White: Bob, Friday\nb2, a3, c1",
    ] {
        assert_eq!(moves("3", text).unwrap(), "5 1 9", "{text}");
    }
}

#[test]
fn a_plain_list_of_numbers_means_what_it_always_has() {
    for text in [
        "1 4 2 5 3",
        "1,4,2,5,3",
        "1\n4\n2\n5\n3\n",
        "1 4\n2 5\n3",
        "1, 4, 2,\n5, 3.",
    ] {
        assert_eq!(moves("3", text).unwrap(), "1 4 2 5 3", "{text}");
    }
    assert_eq!(moves("3", "5 1\n9 3").unwrap(), "5 1 9 3");
    assert_eq!(moves("3", "1 b2").unwrap(), "1 5");
    assert_eq!(moves("3", "X5 O1 X9").unwrap(), "5 1 9");
    assert_eq!(
        moves("3", "Moves: 1. X 5, 2. O 1, 3. X 9.").unwrap(),
        "5 1 9"
    );
    assert_eq!(moves("15", "113,114\n99,98").unwrap(), "h8 i8 i9 h9");
}

#[test]
fn a_result_and_names_are_taken_from_a_list() {
    let sheet = read("15", "Move,Player,Cell\n1,Ann,h8\n2,Bob,i9").unwrap();
    assert_eq!(sheet.names, ["Ann", "Bob"]);
    for (end, result) in [
        ("1-0", Ending::Awarded(Mark::X)),
        ("\nResult: 0:1", Ending::Awarded(Mark::O)),
        ("1/2-1/2", Ending::Agreement),
        ("½–½", Ending::Agreement),
        ("(draw)", Ending::Agreement),
        ("White wins on time", Ending::Time(Mark::O)),
        ("resigns", Ending::Resignation(Mark::X)),
        ("B+Draw", Ending::Agreement),
        ("B+R", Ending::Resignation(Mark::X)),
        ("Bob won", Ending::Awarded(Mark::O)),
    ] {
        let record = read("15", &format!("Ann: h8\nBob: i9\nAnn: j7 {end}")).unwrap();
        assert_eq!(
            (record.ending(), record.names),
            (Some(result), ["Ann", "Bob"].map(String::from)),
            "{end}"
        );
    }
}

#[test]
fn whatever_is_left_out_or_in_doubt_is_said() {
    for (text, warning) in [
        (
            "Round 2\n2026-12-25\nh8 i9",
            "above the moves is left out: \"Round 2\"",
        ),
        ("h8 i9\nGood game!", "after the moves is left out"),
        ("Renju: h8\ti9", "heading is left out: \"Renju\""),
        ("113 i9", "read as cells"),
        ("Zug;Schwarz;Weiß\n1.;h8;i9", "the first is taken as X's"),
    ] {
        let record = read("15", text).unwrap();
        assert_eq!(record.game().move_list(), "h8 i9");
        assert!(
            Text::lines(record.warnings.clone())
                .to_string()
                .contains(warning),
            "{text}"
        );
    }
    let unsure = read("15", "h8 i9 j7\nh7 g6 f9").unwrap();
    assert!(
        unsure.warnings[0]
            .to_string()
            .contains("a list of openings")
    );
    let contrary = read("3", "1 4 2 5 3 0-1").unwrap();
    assert!(
        contrary.warnings[0]
            .to_string()
            .contains("the board shows otherwise")
    );
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause() {
    for (text, cause) in [
        ("7,8\n6,9\n5,10", "row and column or x and y"),
        ("7 8\n6 9\n5 10", "ambiguous"),
        ("(7,8) (6,9)", "ambiguous"),
        ("1. 7,8\n2. 6,9", "ambiguous"),
        ("X: 7,8\nO: 6,9", "ambiguous"),
        ("Move,Row,Column\n1,7,8\n2,6,9", "ambiguous"),
        ("7,8,120\n6,9,30", "ambiguous"),
        ("h8 i9 oops j10", "Move 3: \"oops\" is not a cell"),
        ("h8 i9 j", "Move 3: \"j\" is not a cell"),
        ("113 -99", "Move 2"),
        ("My game h8 i9\nj7", "\"My game\" is not a cell"),
        ("1. h8\n2. i9\n4. j7", "The number 4 stands before move 3"),
        ("1. h8 i9 2. j7\n1. h8", "a second game"),
        ("h8 12\ni9 30", "among coordinates"),
        ("X: h8\nX: i9\nO: j7", "Move 2: It is X's, but O is to move"),
        ("X X X\n4 5 6\nO O O", "both have a winning line"),
        ("X O X\n4 5 6", "each side must be from 3"),
        ("X O .\n. X\n. . .", "Row 2 of the diagram has 2 cells"),
        ("X 0 X\n0 X 0\n0 0 0", "not those of its empty cells"),
        ("X O\nO X\nX", "spaces don't show"),
        ("row,col\n21,22", "ambiguous"),
        ("1 . 2\n. 3 .\n. . 4", "numbered moves"),
        ("1 | 4 | \n  | 3 | \n2 |   | 5", "numbered moves"),
        (
            "Move,O,X\n1,h8,i9\n2,j7,",
            "Move 3: It is O's, but X is to move",
        ),
        ("Move,X,O\n1,h8,\n2,i9,j7", "Move 2: It is X's"),
        ("Move,Player,Cell\n1,X,\n2,O,", "no cells"),
        ("White Black\ni9 h8", "O's column before X's"),
        ("Move,Black,White\n1,h8,\n2,i9,\n3,j7,", "no moves for O"),
        ("Move,Black,White\n1,h8\n2,i9", "no moves for O"),
        (
            "Move;Black (Ann);White (Bob)\n1;h8;\n2;i9;",
            "no moves for O",
        ),
        ("Move,Black\n1,h8\n2,i9\n3,j7", "no moves for O"),
        ("Move Black White\n1 h8\n2 i9\n3 j7", "no moves for O"),
        ("Move,Player\n1,X\n2,O\n3,X\n4,O\n5,X", "no column of cells"),
        (
            "Club night\nPlayer;Move\nAnn;1.0\nBob;2.0",
            "no column of cells",
        ),
        ("Turn,Who\n1,X\n2,O\n3,X\n4,O\n5,X", "a player but no cell"),
        ("1,X\n2,O\n3,X", "a player but no cell"),
        ("h8i9j7\nh7g6f9 1-0", "a list of openings"),
        ("1,113\n2,114\n3,99", "could count the moves"),
        ("2,3, 4,5, 6,1", "from the centre"),
        ("Move,Row,Col,Time,Note\n1,7,8,3,\n2,6,9,4,", "ambiguous"),
        (
            "Move,Cell\nn/a,5\n2,1\n3,9",
            "The number 2 stands before move 1",
        ),
        ("Move,Player,Row,Col\n1,X,2,2\n2,O,1,1", "ambiguous"),
        ("X,O,3\n4,5,6\n7,9,8", "not those of its empty cells"),
        ("Cell,Move\nh8,1\nj7,3", "The number 3 stands before move 2"),
        ("Opening: D4\nh8 i9 j7", "\"Opening\" is not a cell"),
        ("h8 i9 j7 (g7) k6", "in brackets"),
        ("XO.\n.X.\n...\n\nXO.\n.X.\n..O", "more than one diagram"),
        ("4 X . .\n3 . O .\n2 . . .", "rows before 2 are missing"),
        ("Dear diary", "Noughts reads SGF"),
    ] {
        let error = moves("15", text).expect_err(text);
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert!(
        moves("", "7,8\n6,9\n5,10")
            .unwrap_err()
            .contains("ambiguous")
    );
}

#[test]
fn a_diagram_gives_its_marks_as_given_moves() {
    for text in [
        "X O X\n4 5 6\n7 8 9",
        "XOX\n...\n...",
        "xox/.../...",
        "XOX/   /   ",
        "X O X / 4 5 6 / 7 8 9",
        "XOX......",
        "XOX\n---\n---",
        "XOX\n   \n   \n",
        "X O X\n     \n     ",
        "X|O|X\n-+-+-\n | | \n-+-+-\n | | ",
        "X|O|X\n-----\n | |\n-----\n | |",
        "_X_|_O_|_X_\n___|___|___\n   |   |   ",
        "+---+---+---+\n| X | O | X |\n+---+---+---+\n|   |   |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+",
        "│ X │ O │ X │\n├───┼───┼───┤\n│   │   │   │\n│   │   │   │",
        "  a b c\n3 X O X\n2 . . .\n1 . . .",
        "  1 2 3\nA X O X\nB _ _ _\nC _ _ _",
        "    a   b   c\n3 | X | O | X |\n2 |   |   |   |\n1 |   |   |   |",
        "X,O,X\n,,\n,,",
        "[X][O][X]\n[ ][ ][ ]\n[ ][ ][ ]",
        "| | | |\n|---|---|---|\n|X|O|X|\n| | | |\n| | | |",
        "X\tO\tX\n\t\t\n\t\t\n",
        "❌⭕❌\n⬜⬜⬜\n⬜⬜⬜",
        "X: Ann\n X | O | X\n---+---+---\n 4 | 5 | 6\n---+---+---\n 7 | 8 | 9\n\nNext: O\n",
        "X O X\n\n. . .\n\n. . .",
    ] {
        let record = read("", text).unwrap_or_else(|error| panic!("{text}: {error}"));
        let read = (marks(record.game()), record.tree.given(), record.warnings);
        assert_eq!(read, ("XOX/.../...".into(), 3, vec![]), "{text}");
    }
    for (text, board) in [
        (" |X| \n-+-+-\n |O| \n-+-+-\n | | ", ".X./.O./..."),
        ("X   O\n  X  \n     ", "X.O/.X./..."),
        (
            "    a  b  c  d\n 3  · (X) ·  ·\n 2  · [·] O  ·\n 1  ·  ·  ·  X",
            ".X../..O./...X",
        ),
        (
            " 3  X │   │\n   ───┼───┼───\n 2    │(O)│\n   ───┼───┼───\n 1    │   │",
            "X../.O./...",
        ),
    ] {
        assert_eq!(marks(read("", text).unwrap().game()), board, "{text}");
    }
}

#[test]
fn any_game_comes_back_from_its_move_list_and_its_diagram() {
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let mut side = || if seed % 4 == 0 { 3 } else { rng.usize(3..=26) };
        let size = Size::new(side(), side()).unwrap();
        let mut game = Game::new(Rules::new(size, None, false).unwrap());
        for _ in 0..rng.usize(1..size.area()) {
            let _ = game.play(size.numbered(rng.usize(1..=size.area())).unwrap());
        }
        let listed = read(&size.to_string(), &game.move_list());
        assert_eq!(
            listed.map(|record| record.game().clone()).as_ref(),
            Ok(&game)
        );
        let diagram = draw(&game, |cell| game.mark_at(cell));
        let drawn = read("", &diagram).map(|record| marks(record.game()));
        assert_eq!(drawn, Ok(marks(&game)), "{diagram}");
    }
}
