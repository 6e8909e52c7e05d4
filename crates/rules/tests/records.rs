//! Files, as they are written and as they really come.
#![cfg(test)]

use fastrand::Rng;
use noughts_rules::{
    Game, Mark, Rules, Size, Transform,
    record::{Assumed, Ending, Record, source::Source},
};
use noughts_words::Text;

const SGF: &str = "(;GM[4]SZ[15]\n;B[hh]\n;W[ih]\n;B[aa])\n";
const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\n8,8,120\n9,8\n1,1,0\none.exe\ntwo.exe\n-1\n1,League\n";
const LIST: &str = "h8 i8\na15\n";
const PLAYOK: &str =
    "[Black \"Ann\"]\n[White \"Bob\"]\n[GameType \"60,15\"]\n\n1. h8 i8 2.\na15 *\n";
const SAV: &str = "15\n15\n3\n7 7\n7 8\n0 0\n";
const REC: &str = "pbrain-one.exe\nhomo-2\n7,7,0\n8,7,120\n0,0,15\n0\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Record, String> {
    let assumed = Assumed {
        size: "15".parse().ok(),
        ..Assumed::default()
    };
    Record::read(bytes.as_ref(), assumed).map_err(|error| error.to_string())
}

fn moves(record: &Record) -> String {
    record
        .game()
        .moves()
        .iter()
        .map(|cell| cell.to_string())
        .collect()
}

#[test]
fn any_game_and_any_names_come_back_unchanged() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let size = Size::new(rng.usize(3..=26), rng.usize(3..=26)).unwrap();
        let k = rng.usize(3..=size.width().max(size.height()));
        let mut game = Game::new(Rules::new(size, Some(k), rng.bool()).unwrap());
        for _ in 0..rng.usize(..2 * size.area()) {
            let _ = game.play(size.numbered(rng.usize(1..=size.area())).unwrap());
        }
        let pieces = [
            "]", "[", "\\", ")", "(;B[aa]", "a b", ":", "李", "é", "👩", "CA[gbk]",
        ];
        let names = [0; 2].map(|_| {
            (0..rng.usize(..6))
                .map(|_| rng.choice(pieces).unwrap())
                .collect::<String>()
        });
        let record = Record::new(game, [&names[0], &names[1]]);
        assert_eq!(
            Record::read(record.to_sgf().as_bytes(), Assumed::default()),
            Ok(record)
        );
    }
}

#[test]
fn a_result_off_the_board_is_kept_and_told() {
    for ending in [
        Ending::Resignation(Mark::O),
        Ending::Time(Mark::X),
        Ending::Agreement,
    ] {
        let mut record = read(SGF).unwrap();
        record.tree.set_ending(Some(ending));
        let again = read(record.to_sgf()).unwrap();
        assert_eq!((again.ending(), again.warnings.len()), (Some(ending), 1));
    }
}

#[test]
fn encodings_line_ends_and_titles_make_no_difference() {
    for text in [SGF, PSQ, LIST, PLAYOK, SAV, REC] {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        let marked = format!("\u{feff}{text}");
        let texts = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "\n \n"),
            format!("{text}\x1a"),
            format!("2026 club final (round 2) (; fun\nPiskvorky results\n\n{text}"),
        ];
        let encoded = [
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into(),
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
            assert_eq!(moves(&read(&bytes).unwrap()), "h8i8a15", "{bytes:?}");
        }
    }
}

#[test]
fn untidy_records_give_their_main_line() {
    for bytes in [
        &b"(;GM[1];B[hh](;W[ih](;B[aa])(;B[bb]))(;W[cc];B[dd]))"[..],
        b"(GM[5]B[hh]W[ih];;;B [aa];)",
        b"(;GaMe[4]C[a \\] ;B[cc\\] (];Black[hh]LB[hh:x][ih:y];White[ih];B[aa])",
        b"(;CA[UTF-8]C[\xcc\xec\xd4];B[hh]C[\xd6];W[ih];B[aa])",
        b"(;CA[gbk]C[\xff\xd6\x5d];B[hh];W[ih];B[aa])",
        b"1. h8 i8 2. a15",
    ] {
        let record = read(bytes).unwrap();
        assert_eq!(
            (moves(&record).as_str(), record.warnings),
            ("h8i8a15", vec![])
        );
    }
}

#[test]
fn what_is_left_out_is_said() {
    for (text, kept, warning) in [
        (
            "(;B[hh];W[hh];B[aa])",
            "h8",
            "Move 2: Cell h8 (number 113) is taken by X.",
        ),
        (
            "(;B[hh];B[aa])",
            "h8",
            "Move 2: It is X's, but O is to move.",
        ),
        ("(;B[hh];W[])", "h8", "a pass"),
        ("(;B[hh];W[zz])", "h8", "off the board"),
        ("(;B[hh];AE[hh];W[aa])", "h8", "added or removed"),
        ("(;B[hh];W[i", "h8", "cut off"),
        ("(;RU[4]XK[4];B[hh])", "h8", "renju"),
        ("(;RU[Japanese];B[hh])", "h8", "unknown"),
        ("(;SZ[9];B[aa])", "a9", "its own rules"),
        ("(;AB[hh:ih]AW[aa];W[bb])", "h8a15i8b14", "setup stones"),
        ("Piskvorky 15x15\n8,8\n0,3\n", "h8", "off the board"),
        ("Piskvorky 15x15\n8,8\n9;x\n1,1\n", "h8", "is not a move"),
        ("h8 i9 h8 j10", "h8i9", "Move 3"),
    ] {
        let record = read(text).unwrap();
        assert_eq!(moves(&record), kept, "{text}");
        assert!(
            Text::lines(record.warnings.clone())
                .to_string()
                .contains(warning),
            "{text}: {:?}",
            record.warnings
        );
    }
}

#[test]
fn any_game_of_several_can_be_picked() {
    for text in [
        format!("{SGF}(notes)\n(;B[bb])"),
        format!("{PSQ}Piskvorky 15x15\n2,2\n"),
        format!("{PLAYOK}\n[Black \"Cat\"]\n1. b14"),
    ] {
        let pick = |game| {
            Record::read(
                text.as_bytes(),
                Assumed {
                    game,
                    ..Assumed::default()
                },
            )
        };
        let second = pick(1).unwrap();
        assert_eq!((moves(&second).as_str(), second.games), ("b14", 2));
        assert_eq!(
            pick(2).unwrap_err().to_string(),
            "The file holds only 2 games."
        );
    }
}

#[test]
fn what_is_no_game_is_refused_with_its_cause() {
    for (text, cause) in [
        (" \n".to_owned(), "empty"),
        ("\u{89}PNG\0\0\0\rIHDR".to_owned(), "not text"),
        ("Dear diary".to_owned(), "is not a game. Noughts reads SGF"),
        ("5 ".repeat(Record::MAX_BYTES), "larger than 8 MiB"),
        ("(;B[hh]".repeat(100_000), "over 5000 deep"),
        ("(".repeat(1_000_000), "Noughts reads SGF"),
        ("15\n15\n4\n7 7\n".to_owned(), "says that it has 4 moves"),
        (PLAYOK.replace("i8", "Nf3"), "Move 2: \"nf3\" is no move"),
        (PLAYOK.replace(" 2.", " 3."), "Turn 3 is out of order"),
        (PLAYOK.replace("60,15", "20"), "another kind of game"),
        ("(;GM[3])".to_owned(), "another kind of game"),
        ("(;SZ[52])".to_owned(), "from 3 to 26"),
        (
            "(;AB[aa:ea]AW[ac:ec])".to_owned(),
            "both have a winning line",
        ),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn playok_names_and_results_follow_the_seats_through_a_swap2() {
    for (turns, x, opening, moves) in [
        ("h8 i9 2. j8 white 3. -- g7", "Ann", "swap2 B", 4),
        ("h8 i9 2. j8 black 3. g7", "Bob", "swap2 W", 4),
        (
            "h8 i9 2. j8 a1 3. b1 -- 4. black g7",
            "Ann",
            "swap2 added B",
            6,
        ),
        (
            "h8 i9 2. j8 a1 3. b1 -- 4. white -- 5. g7",
            "Bob",
            "swap2 added W",
            6,
        ),
    ] {
        let tags = "[Black \"Ann\"]\n[White \"Bob\"]\n[GameType \"61,15\"]";
        let record = read(format!("{tags}\n\n1. {turns} 1-0\n")).unwrap();
        let winner = record.ending().and_then(Ending::winner).unwrap();
        assert_eq!(
            [
                &record.names[0],
                &record.opening,
                &record.names[winner.index()]
            ],
            [x, opening, "Ann"]
        );
        assert_eq!(
            (record.game().moves().len(), record.game().rules().exact()),
            (moves, true)
        );
    }
}

#[test]
fn piskvork_says_who_moved_first() {
    assert_eq!(read(PSQ).unwrap().names, ["one", "two"]);
    assert_eq!(
        read(PSQ.replace(":11, 0", ":11, 1")).unwrap().names,
        ["two", "one"]
    );
    assert_eq!(read(REC).unwrap().names, ["one", ""]);
}

#[test]
fn sgf_without_a_size_is_15_unless_it_needs_19() {
    for (text, side) in [
        ("(;GM[1];B[oo])", 15),
        ("(;GM[1];B[jj](;W[aa])(;W[ps]))", 19),
    ] {
        let record = Record::read(text.as_bytes(), Assumed::default()).unwrap();
        assert_eq!(
            (record.game().size().width(), record.warnings),
            (side, vec![])
        );
    }
}

#[test]
fn a_mark_or_else_the_declared_charset_names_the_encoding() {
    for bytes in [
        &b"(;CA[ISO-8859-1]PB[Zo\xeb])"[..],
        "\u{feff}(;CA[gbk]PB[Zoë])".as_bytes(),
        "(;PB[Zoë])".as_bytes(),
    ] {
        assert_eq!(read(bytes).unwrap().names[0], "Zoë");
    }
    assert!(
        read(b"(;PB[Zo\xeb])").unwrap().warnings[0]
            .to_string()
            .contains("UTF-8")
    );
}

#[test]
fn mangled_files_never_panic_and_what_opens_can_be_saved() {
    let setup = "(;CA[gbk]SZ[9:7]XK[4]PB[é\\]]RE[B+R]AB[aa:bb]AW[cc:dd]AE[ee](;B[ff])(;W[tt]))";
    let tree = "(;C[a];B[aa]N[b](;W[bb](;B[cc])(;B[bb](;W[dd])))(;C[c];W[cc];AB[ee]))";
    let typed = "Final: 1. X h8 O i9\n2) X 130 1-0 (O resigned)";
    let sheet = "Note,Cell,Player,Move\n\"so, é\",h8,X,1\n,i9,O,2";
    let ruled = "3 | X | 2 | 3 |\n--+---+---+---\n2 | 4 | O | 6 |\n1 | 7 | 8 | 9 |";
    let (lettered, spaces) = (
        "  a b c d\n3 X . . . 3\n2 . O . . 2\n1 . . . . 1",
        "XO / X /   ",
    );
    let database = r#"<database><rule id="1" name="RIF"/><player id="2" name="A &amp; é"/>
        <game black="2" rule="1" bresult="1"><move>h8 i9</move><info>a</info></game><game/></database>"#;
    let (uneven, openings) = ("Setup 4x4: X 1 2; O; next O; 3 4", "h8i9j7\nh7g6f9");
    let texts = [
        SGF,
        PSQ,
        LIST,
        PLAYOK,
        SAV,
        REC,
        setup,
        tree,
        typed,
        sheet,
        ruled,
        lettered,
        spaces,
        database,
        uneven,
        openings,
        "0,0, 1,-1\n-2,3, 0,0",
        "(;AB[aa][bb]PL[B]LB[aa:x](;B[cc])(;W[dd]))",
    ];
    let library = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\x08a\0\x79\xc1\0\x01b\0\x68\x20\xe1\0\x69\x40";
    let samples = Vec::from_iter(
        texts
            .iter()
            .map(|text| text.as_bytes())
            .chain([&library[..]]),
    );
    let (mut rng, mut opened) = (Rng::with_seed(6), 0);
    for _ in 0..80_000 {
        let mut bytes = rng.choice(&samples).unwrap().to_vec();
        for _ in 0..rng.usize(1..5) {
            let at = rng.usize(..bytes.len());
            match rng.u8(..4) {
                0 => bytes[at] = rng.u8(..),
                1 => drop(bytes.remove(at)),
                _ => bytes.insert(at, *rng.choice(b"()[];:\\,\n09azAZ\xc3 .|-/xo\"").unwrap()),
            }
        }
        if let Ok(record) = read(&bytes) {
            let again = read(record.to_sgf()).unwrap();
            assert_eq!(again.game(), record.game(), "{bytes:?}");
            let variations = |record: &Record| record.tree.variations();
            assert_eq!(variations(&again), variations(&record), "{bytes:?}");
            assert!(record.transformed(Transform::Turn).is_some(), "{bytes:?}");
            opened += 1;
        }
        if let Ok(source) = Source::from_bytes(&bytes) {
            assert_eq!(source.several().count().max(1), source.count().max(1));
        }
    }
    assert!(opened > 10_000);
}

#[test]
fn a_result_is_read_by_its_whole_words() {
    for (result, ending) in [
        ("B+Draw", Some(Ending::Agreement)),
        ("W+ Jigo", Some(Ending::Agreement)),
        ("B+Void", None),
        ("W+Resign", Some(Ending::Resignation(Mark::O))),
        ("W+Timeout", Some(Ending::Time(Mark::O))),
        ("W+Three-three", Some(Ending::Awarded(Mark::O))),
        ("B+Row", Some(Ending::Awarded(Mark::X))),
    ] {
        let record = read(format!("(;RE[{result}];B[hh])")).unwrap();
        assert_eq!(record.ending(), ending, "{result}");
        assert_eq!(read(record.to_sgf()).unwrap().ending(), ending, "{result}");
    }
}

#[test]
fn caro_is_named_as_a_rule_that_is_not_applied() {
    for text in [
        "Piskvorky 15x15, 11:11, 0\n8,8,0\na.zip\nb.zip\n-1\n1,Caro\n",
        "(;RU[Standard Caro];B[hh])",
    ] {
        let record = read(text).unwrap();
        assert!(
            Text::lines(record.warnings.clone())
                .to_string()
                .contains("Caro\" are unknown")
        );
        assert!(!record.game().rules().exact());
    }
}

/// In Shift-JIS, 表 ends on the byte of a backslash and ゾ on that of a closing bracket.
#[test]
fn half_a_letter_that_looks_like_syntax_costs_no_move() {
    for comment in [
        &b"\x95\x5c"[..],
        b"(\x83\x5d)",
        b"\x95\x5c\x83\x5d;",
        b"[caf\xe9\\] ok",
    ] {
        let bytes = [
            b"(;SZ[15];B[hh]C[",
            comment,
            b"];W[ih]C[",
            comment,
            b"];B[aa]C[",
            comment,
            b"])",
        ]
        .concat();
        let record = read(bytes).unwrap();
        assert_eq!(record.game().move_list(), "h8 i8 a15", "{comment:?}");
        assert!(record.warnings.is_empty());
        assert_eq!(read(record.to_sgf()).unwrap().tree, record.tree);
    }
    let mut tree = read(SGF).unwrap().tree;
    tree.add_comment(&[], "\u{fffd}];W[oo]");
    assert_eq!(
        read(Record::from(tree.clone()).to_sgf()).unwrap().tree,
        tree
    );
}

#[test]
fn a_file_that_grows_past_the_limit_when_it_is_saved_still_opens() {
    let comment = vec![0xe9; Record::MAX_BYTES - 100];
    let record = read([&b"(;CA[latin1];B[hh]C["[..], &comment, b"])"].concat()).unwrap();
    let saved = record.to_sgf();
    assert!(saved.len() > Record::MAX_BYTES);
    assert!(read(saved).unwrap().tree == record.tree);
}
