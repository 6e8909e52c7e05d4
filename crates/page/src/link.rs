//! A session as the query of a link. People keep these, so every field must go on opening.

use noughts_play::{Score, Session};
use noughts_rules::{Cell, Game, Mark, Size};

use crate::fields::{Fields, LinkError, key};

pub(crate) fn read(fields: &Fields) -> Result<Session, LinkError> {
    let rules = fields.rules()?;
    let replay = |list: &str| Game::from_move_list(rules, list).map_err(LinkError::new);
    let [moves, undone] = ["moves", "redo"].map(|key| fields.get(key).unwrap_or_default());
    let earlier = fields.read("score", "three numbers like 2-1-0", read_score)?;
    let mut session = Session::new(replay(&format!("{moves},{undone}"))?)
        .continuing(earlier.unwrap_or_default(), fields.flag("swapped")?);
    session.set_computer(
        fields.parsed("computer")?.unwrap_or_default(),
        fields.parsed("level")?.unwrap_or_default(),
    );
    session.travel(replay(moves)?.moves().len());
    for (mark, name) in Mark::BOTH.into_iter().zip(fields.names()?) {
        session.set_name(mark, name);
    }
    Ok(session)
}

fn read_score(text: &str) -> Option<Score> {
    let counts: Option<Vec<u32>> = text.split('-').map(|count| count.parse().ok()).collect();
    let [x, o, draws] = counts?.try_into().ok()?;
    Some(Score::new(x, o, draws))
}

/// The fields that differ from the classic empty board, already encoded.
pub(crate) fn write(session: &Session) -> Vec<(&'static str, String)> {
    let rules = session.game().rules();
    let size = rules.size();
    let (moves, undone) = session.history().split_at(session.cursor());
    let (earlier, swapped) = session.series();
    let list = |cells: &[Cell]| {
        let numbers: Vec<_> = size.numbers(cells).iter().map(usize::to_string).collect();
        (!numbers.is_empty()).then(|| numbers.join(","))
    };
    let name = |mark| {
        let name = session.given_name(mark)?.as_str();
        Some(form_urlencoded::byte_serialize(name.as_bytes()).collect())
    };
    let [x, o] = Mark::BOTH.map(|mark| earlier.wins(mark));
    let fields = [
        ("size", (size != Size::CLASSIC).then(|| size.to_string())),
        ("k", (size != Size::CLASSIC).then(|| rules.k().to_string())),
        ("exact", flag(rules.exact())),
        ("moves", list(moves)),
        ("redo", list(undone)),
        ("computer", unless_default(session.computer())),
        ("level", unless_default(session.level())),
        (key(Mark::X), name(Mark::X)),
        (key(Mark::O), name(Mark::O)),
        (
            "score",
            (earlier != Score::default()).then(|| format!("{x}-{o}-{}", earlier.draws())),
        ),
        ("swapped", flag(swapped)),
    ];
    let given = fields
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?)));
    given.collect()
}

fn unless_default<T: Default + PartialEq + ToString>(value: T) -> Option<String> {
    (value != T::default()).then(|| value.to_string())
}

pub(crate) fn flag(on: bool) -> Option<String> {
    on.then(|| "1".to_owned())
}

/// `?` and the fields, or nothing if there are none.
pub(crate) fn query(fields: &[(&str, String)]) -> String {
    let separators = std::iter::once('?').chain(std::iter::repeat('&'));
    let pairs = separators.zip(fields);
    pairs
        .map(|(separator, (key, value))| format!("{separator}{key}={value}"))
        .collect()
}
