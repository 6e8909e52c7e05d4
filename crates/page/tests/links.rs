//! Links, which people keep and share.
#![cfg(test)]

use fastrand::Rng;
use noughts_page::{Page, Submission};

#[test]
fn a_link_with_every_field_opens_and_is_written_the_same_way() {
    let link = "?size=7x6&k=4&exact=1&moves=4,11&redo=18&computer=o&level=best&x=Zo%C3%AB+%26+co&o=Bob&score=2-1-3&swapped=1&outcomes=1";
    assert_eq!(Page::open(link).unwrap().link(), link);
}

#[test]
fn a_link_typed_by_hand_is_understood() {
    let page = Page::open("size=15&moves=H8+i8&exact&k=&utm_source=mail").unwrap();
    assert_eq!(page.link(), "?size=15x15&k=5&exact=1&moves=113,114");
}

#[test]
fn a_bad_link_names_its_cause() {
    for (query, cause) in [
        ("size=2", "from 3 to 26"),
        ("size=big", "\"big\" is not a board size"),
        ("k=4", "must be 3"),
        ("k=x", "k must be a whole number"),
        ("exact=maybe", "exact must be 1 or 0"),
        ("moves=1,10", "Move 2: \"10\" is off the board"),
        ("moves=1&redo=1", "Move 2: Cell 1 is taken"),
        ("moves=%FF", "is not a cell"),
        ("computer=me", "x, o, both"),
        ("level=13", "easy, medium"),
        ("tree=1,2_3-4", "\"3-4\" in tree is no variation"),
        ("sgf=(;SZ[4])", "other rules"),
        ("ended=badly", "ended must be"),
        ("score=1-2", "score must be three numbers"),
    ] {
        let error = Page::open(query).unwrap_err().to_string();
        assert!(error.contains(cause), "{query}: {error}");
    }
}

#[test]
fn a_browser_without_scripts_plays_the_same_game_from_where_it_lands() {
    let forms = [
        "do=undo",
        "do=redo",
        "do=rematch",
        "travel=2",
        "board=0",
        "do=names&x=%3Ca%3E&o=%2B",
        "do=board&width=4&height=3&k=3&exact=on",
    ];
    let mut rng = Rng::with_seed(1);
    let mut kept = Page::open("").unwrap();
    for _ in 0..1000 {
        let landing = kept.landing().unwrap_or(kept.link());
        let mut reopened = Page::open(&landing).unwrap();
        let form = match rng.choice(forms) {
            Some(form) if rng.u8(..6) == 0 => form.to_owned(),
            _ => format!("play={}", rng.usize(..14)),
        };
        for page in [&mut kept, &mut reopened] {
            page.apply(Submission::from_form(form.as_bytes()));
        }
        assert_eq!(kept.link(), reopened.link());
    }
}
