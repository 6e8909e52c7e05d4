//! The RIF's database, RenLib's libraries, lists of openings, and the files that are only named.
#![cfg(test)]

use noughts_rules::{
    Ending, Mark, Rules,
    record::{Assumed, Record, source::Source},
};

const DATABASE: &str = r#"<?xml version="1.0"?>
<database version="1.0" date="2020-01-01">
<!-- A notice, with a (;B[aa]) and an & in it. -->
<rules><rule id="1" name="Classic" category="1"><info>No swap</info></rule><rule id="7" name="Gomoku - Pro" category="2" /></rules>
<players><player id="1" name="Åsa" surname="Ek" /><player id='2' surname="O&apos;Neil &#26446;"/></players>
<tournaments><tournament id="5" name="Cup &amp; Plate" year="1999" start="1999-05-01" /></tournaments>
<games>
<game id="1" tournament="5" round="3" rule="1" black="1" white="2" bresult="0"><move>h8 h9
 j10</move><info>Time & tide</info></game>
<game id="2" tournament="5" rule="7" black="2" white="9" bresult="0.5"><move>h8 a1 pass a2</move></game>
</games></database>"#;

fn read(bytes: impl AsRef<[u8]>, game: usize) -> Result<Record, String> {
    let assumed = Assumed {
        game,
        ..Assumed::default()
    };
    Record::read(bytes.as_ref(), assumed).map_err(|error| error.to_string())
}

#[test]
fn a_database_game_has_its_players_event_result_and_rule_and_keeps_them_as_sgf() {
    let first = read(DATABASE, 0).unwrap();
    for record in [&read(first.to_sgf(), 0).unwrap(), &first] {
        assert_eq!(record.names, ["Åsa Ek", "O'Neil 李"]);
        assert_eq!(
            (&*record.event, &*record.date),
            ("Cup & Plate", "1999-05-01")
        );
        assert_eq!(
            (record.game().rules(), &*record.game().move_list()),
            (Rules::RENJU, "h8 h9 j10")
        );
        assert_eq!(record.ending(), Some(Ending::Awarded(Mark::O)));
        assert_eq!(record.tree.comment(&[]), "Time & tide");
    }
    assert!(first.to_sgf().contains("RU[Renju, Classic]"));
    let second = read(DATABASE, 1).unwrap();
    assert!(second.game().rules().exact() && second.ending() == Some(Ending::Agreement));
    assert!(
        second
            .stop()
            .unwrap()
            .to_string()
            .contains("Move 3: It is a pass")
    );
}

#[test]
fn a_database_is_listed_and_searched_and_may_be_larger_than_other_files() {
    let padded = DATABASE.replace(
        "<games>",
        &format!("{}<games>", " ".repeat(Record::MAX_BYTES)),
    );
    let source = Source::from_bytes(padded.as_bytes()).unwrap();
    let games = Vec::from_iter(source.several().map(Result::unwrap));
    assert_eq!((games.len(), games[0].moves), (2, 3));
    let found = |name| Vec::from_iter(games.iter().map(|game| game.has_player(name)));
    assert_eq!(found("asa"), [true, false]);
    assert_eq!(
        (found("ek, ÅSA"), found("neil"), found("Cup")),
        (vec![true, false], vec![true; 2], vec![false; 2])
    );
}

#[test]
fn a_database_that_is_cut_off_or_in_another_encoding_opens() {
    let cut = read(&DATABASE[..DATABASE.find("a1 pass").unwrap()], 0).unwrap();
    assert!(cut.games == 1 && cut.warnings[0].to_string().contains("cut off"));
    let latin = DATABASE.replace("1.0\"?>", "1.0\" encoding=\"ISO-8859-1\"?>");
    let bytes = Vec::from_iter(latin.chars().map(|c| c as u8));
    assert_eq!(read(bytes, 0).unwrap().names[0], "Åsa Ek");
}

fn library(nodes: &[&[u8]]) -> Vec<u8> {
    [&b"\xffRenLib\xff\x03\x04"[..], &[0xff; 10], &nodes.concat()].concat()
}

#[test]
fn a_library_is_a_tree_with_comments_and_labels() {
    let nodes: [&[u8]; 7] = [
        b"\x00\x08Root\0\0",
        b"\x78\x08One\x08Two\0",
        // h9 has a later sibling, and under it come a label on a free point and a move.
        b"\x68\x80",
        b"\x11\xc3\x00\x01A\0",
        b"\x69\x60h{\xf2\0",
        b"\x79\x01\x00\x01W5\0\0",
        b"\xef\x40",
    ];
    for skipped in 0..2 {
        let record = read(library(&nodes[skipped..]), 0).unwrap();
        let (tree, size) = (&record.tree, record.game().size());
        let comment = |moves| tree.comment(&size.parse_cells(moves).unwrap());
        assert_eq!(
            (record.game().rules(), &*record.game().move_list()),
            (Rules::RENJU, "h8 h9 i9")
        );
        assert_eq!(
            tree.variations()[1..],
            [(1, size.parse_cells("i8 o1").unwrap())]
        );
        assert_eq!(
            ["", "h8", "h8 h9", "h8 h9 i9", "h8 i8"].map(comment),
            [["Root", ""][skipped], "One\nTwo", "a14: A", "här", "W5"]
        );
        assert!(record.warnings.is_empty());
    }
    assert!(
        read(library(&[b"\x78\0\xf1\x40"]), 0)
            .unwrap_err()
            .contains("damaged")
    );
    assert!(
        read(&library(&[])[..12], 0)
            .unwrap_err()
            .contains("no moves")
    );
}

#[test]
fn a_list_of_openings_is_a_collection() {
    for text in [
        "h8i9j7\nh7g6f9\n",
        "First one: h8i9j7\nSecond: h7g6f9\n",
        "Openings\r\n\r\nH8I9J7;;\r\nH7G6F9;;\r\n",
        "h7 i9 j7\nh7 g6 f9",
        "0,0, 1,-1, 2,1\n0,1, -1,2, -2,-1",
    ] {
        let record = read(text, 1).unwrap();
        assert_eq!(
            (record.games, &*record.game().move_list()),
            (2, "h7 g6 f9"),
            "{text}"
        );
        assert_eq!(record.game().size(), Rules::RENJU.size());
    }
    assert_eq!(
        read("h8i9j7\n".repeat(50_000), 49_999).unwrap().games,
        50_000
    );
}

#[test]
fn a_file_that_is_not_read_is_named_for_what_it_is() {
    for (bytes, name) in [
        (&b"\x03\x70\x71\x00"[..], ".pos"),
        (b"\x0a\x70\x71\x72\x61\x62\x63\x52\x53\x54\x80", ".pos"),
        (b"{[C5][\xcf\xc8\xca\xd6][B][W];B(H,8);W(I,9)}", "contest"),
        (b"\x1f\x8b\x08\0", "Unpack it"),
        (b"\x89PNG\r\n", "picture"),
        (
            b"<!DOCTYPE html>\n<h1>h8 i9</h1> <a href=https://a.example/?a=b>",
            "web page",
        ),
    ] {
        let error = read(bytes, 0).unwrap_err();
        assert!(error.contains(name), "{error}");
    }
}
