//! Rules and games for serde. Reading goes through their constructors, so what is read is legal.

use noughts_words::{Text, ToText};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Game, Mark, Rules, Setup, Size};

#[derive(Serialize, Deserialize)]
struct PlainRules {
    width: usize,
    height: usize,
    k: usize,
    #[serde(default)]
    exact: bool,
    #[serde(default)]
    renju: bool,
}

/// The rules' fields are repeated, because `flatten` works only in formats that describe themselves.
#[derive(Serialize, Deserialize)]
struct PlainGame {
    width: usize,
    height: usize,
    k: usize,
    exact: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    renju: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setup: Option<PlainSetup>,
    moves: Vec<usize>,
}

/// A [`Setup`] as JSON has it: `{"X":[1,2],"O":[],"next":"O"}`.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlainSetup {
    #[serde(rename = "X")]
    x: Vec<usize>,
    #[serde(rename = "O")]
    o: Vec<usize>,
    next: Option<Mark>,
}

impl PlainSetup {
    /// What `game` started from, if it has a [`Setup`].
    pub fn of(game: &Game) -> Option<Self> {
        let setup = game.setup()?;
        let [x, o] = Mark::BOTH.map(|mark| game.size().numbers(setup.cells(mark)));
        let next = Some(setup.next());
        Some(Self { x, o, next })
    }

    /// Checks its cells against a board.
    pub fn on(&self, size: Size) -> Result<Setup, Text> {
        let cell = |number: &usize| size.parse_cell(&number.to_string());
        let [x, o] = [&self.x, &self.o].map(|numbers| {
            let cells: Result<Vec<_>, _> = numbers.iter().map(cell).collect();
            cells.map_err(|error| error.text())
        });
        Setup::listed(size, [&x?, &o?], self.next).map_err(|error| error.text())
    }
}

impl PlainRules {
    fn check<E: Error>(self) -> Result<Rules, E> {
        let size = Size::new(self.width, self.height).map_err(E::custom)?;
        Rules::asked(Some(size), Some(self.k), self.exact, self.renju).map_err(E::custom)
    }
}

/// ```
/// use noughts_rules::Rules;
///
/// let json = r#"{"width":15,"height":15,"k":5,"exact":false,"renju":true}"#;
/// assert_eq!(serde_json::to_string(&Rules::RENJU)?, json);
/// assert_eq!(serde_json::from_str::<Rules>(json)?, Rules::RENJU);
/// # Ok::<(), serde_json::Error>(())
/// ```
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let plain = PlainRules {
            width: self.size().width(),
            height: self.size().height(),
            k: self.k(),
            exact: self.exact(),
            renju: self.is_renju(),
        };
        plain.serialize(serializer)
    }
}

/// `exact` and `renju` may be left out. Rules that can't be played are an error.
///
/// ```
/// use noughts_rules::Rules;
///
/// let read = serde_json::from_str::<Rules>;
/// assert_eq!(read(r#"{"width":3,"height":3,"k":3}"#)?, Rules::CLASSIC);
/// let error = read(r#"{"width":3,"height":3,"k":4}"#).unwrap_err();
/// assert!(error.to_string().contains("must be 3"));
/// # Ok::<(), serde_json::Error>(())
/// ```
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        PlainRules::deserialize(deserializer)?.check()
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rules, size) = (self.rules(), self.size());
        let plain = PlainGame {
            width: size.width(),
            height: size.height(),
            k: rules.k(),
            exact: rules.exact(),
            renju: rules.is_renju(),
            setup: PlainSetup::of(self),
            moves: size.numbers(self.moves()),
        };
        plain.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let plain = PlainGame::deserialize(deserializer)?;
        let rules = PlainRules {
            width: plain.width,
            height: plain.height,
            k: plain.k,
            exact: plain.exact,
            renju: plain.renju,
        };
        let mut game = Self::new(rules.check()?);
        let size = game.size();
        if let Some(setup) = plain.setup {
            let setup = setup.on(size).map_err(Error::custom)?;
            game = Self::starting(game.rules(), setup).map_err(Error::custom)?;
        }
        for number in plain.moves {
            let cell = size
                .numbered(number)
                .ok_or_else(|| Error::custom("a move is off the board"))?;
            game.replay(cell).map_err(Error::custom)?;
        }
        Ok(game)
    }
}
