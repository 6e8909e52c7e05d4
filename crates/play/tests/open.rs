//! Links as games, and lists of a file's games.
#![cfg(test)]

use fastrand::Rng;
use noughts_play::{local::Local, open};
use noughts_rules::{
    Game, Rules, Size,
    record::{Assumed, Record, source::Source},
};

fn read(text: &str) -> Result<Record, String> {
    let source = Source::from_text(text).map_err(|error| error.to_string())?;
    open::read(&source, Assumed::default(), &[]).map_err(|error| error.to_string())
}

const LINKS: [&str; 8] = [
    "https://games.example/ttt/?size=15x15&k=5&moves=113,99,130",
    "Look at game 3:\n<http://127.0.0.1:3000/?size=15&moves=113%2C99%2C130#board>.",
    "https://www.gomocalc.com/#/h8i9j7",
    "https://board.example/?lang=en&moves=h8,i9,j7",
    "https://renjuportal.com/board?mvs=778698",
    "v1.renjuportal.com/board/?mv=778698",
    "https://www.playok.com/p/?g=gm+h8i9j7#3",
    "https://www.playok.com/p/?g=gm.W0JsYWNrICJBIl0KMS4gaDggaTkgMi4gajc",
];

#[test]
fn a_link_that_holds_its_moves_opens() {
    for link in LINKS {
        let game = read(link).map(|record| record.game().clone());
        let read = game.map(|game| (game.size().width(), game.move_list()));
        assert_eq!(read, Ok((15, "h8 i9 j7".into())), "{link}");
    }
}

#[test]
fn a_link_that_holds_none_is_refused() {
    for link in [
        "https://www.playok.com/p/?g=gm148862421#38",
        "https://forum.example/t/123#p12",
        "https://short.example/a1b2c3",
        "https://video.example/watch?v=a1b2",
        "http://127.0.0.1:3000/rooms/v1284j5b3p86gn04xpvgtp2gb5",
    ] {
        assert!(
            read(link).unwrap_err().contains("fetches nothing"),
            "{link}"
        );
    }
    assert!(
        read("http://a.example/?moves=5,5")
            .unwrap_err()
            .contains("taken")
    );
}

#[test]
fn any_game_comes_back_from_its_link() {
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let size = Size::new(rng.usize(3..=26), rng.usize(3..=26)).unwrap();
        let mut game = Game::new(Rules::new(size, None, rng.bool()).unwrap());
        for _ in 0..rng.usize(1..size.area()) {
            let _ = game.play(size.numbered(rng.usize(1..=size.area())).unwrap());
        }
        let record = Record::new(game, ["h8 & i9?", "李 (B)."]);
        let again = read(&format!(
            "http://a.example/{}",
            Local::from_record(&record).link()
        ))
        .unwrap();
        assert_eq!((again.game(), &again.names), (record.game(), &record.names));
    }
}

#[test]
fn mangled_links_never_panic() {
    let (mut rng, mut opened) = (Rng::with_seed(3), 0);
    for _ in 0..10_000 {
        let mut link: Vec<char> = rng.choice(LINKS).unwrap().chars().collect();
        for _ in 0..rng.usize(1..4) {
            let (at, signs) = (rng.usize(..link.len()), "?#&=/.+%09afzé ");
            link[at] = rng.choice(Vec::from_iter(signs.chars())).unwrap();
        }
        opened += usize::from(read(&String::from_iter(link)).is_ok());
    }
    assert!(opened > 1000);
}

#[test]
fn a_list_of_games_has_players_dates_and_results() {
    let text = "(;PB[Ann]PW[Bob]DT[2026-01-02]RE[W+R];B[hh];W[aa])(;GM[3])(;B[aa])";
    let titles =
        Vec::from_iter(open::titles(&Source::from_text(text).unwrap(), "").map(|title| title.1));
    assert_eq!(
        titles[0].to_string(),
        "Ann – Bob, 2026-01-02, Bob won, 2 moves"
    );
    assert!(titles[1].to_string().contains("another kind of game") && titles.len() == 3);
}

#[test]
fn a_link_that_lists_each_players_stones_opens_as_that_position() {
    for link in [
        "https://renju-note.com/#b:H8I8J8,w:H9I9J9",
        "#w:H9I9J9,b:H8I8J8,p:A1",
    ] {
        let record = read(link).unwrap();
        let read = (record.game().move_list(), record.tree.given());
        assert_eq!(read, ("h8 h9 i8 i9 j8 j9".into(), 6), "{link}");
    }
    let played = read("https://renju-note.com/#g:H8I9G7,c:3,p:A1B2").unwrap();
    assert_eq!(played.game().move_list(), "h8 i9 g7");
    for (link, cause) in [
        (
            "https://board.example/#black=h8i8&white=h9i9",
            "more than one list",
        ),
        (
            "https://board.example/?black=h8i8&pos=a1a2",
            "more than one list",
        ),
    ] {
        let error = read(link).unwrap_err();
        assert!(error.contains(cause), "{link}: {error}");
    }
}

#[test]
fn an_unnamed_second_player_keeps_their_win_in_a_file() {
    for names in ["", "&x=Ann", "&size=15&opening=swap2&opener=o"] {
        let played = Local::from_link(&format!("moves=1,4,2,5,3&swapped=1{names}")).unwrap();
        let opened = Local::from_record(&read(&played.games().record().to_sgf()).unwrap());
        assert_eq!(opened.link(), played.link());
    }
}
