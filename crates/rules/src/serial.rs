//! Rules and games for serde. Reading goes through their constructors, so what is read is legal.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Game, Rules, Size};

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
    moves: Vec<usize>,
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
        for number in plain.moves {
            let cell = size
                .numbered(number)
                .ok_or_else(|| Error::custom("a move is off the board"))?;
            game.replay(cell).map_err(Error::custom)?;
        }
        Ok(game)
    }
}
