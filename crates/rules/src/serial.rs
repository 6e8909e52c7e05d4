//! A game for serde: its rules and its cell numbers. Reading one replays it, so it is legal.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Game, Rules, Size};

#[derive(Serialize, Deserialize)]
struct Plain {
    width: usize,
    height: usize,
    k: usize,
    exact: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    renju: bool,
    moves: Vec<usize>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rules, size) = (self.rules(), self.size());
        let plain = Plain {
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
        let plain = Plain::deserialize(deserializer)?;
        let size = Size::new(plain.width, plain.height).map_err(Error::custom)?;
        let rules = Rules::asked(Some(size), Some(plain.k), plain.exact, plain.renju);
        let mut game = Self::new(rules.map_err(Error::custom)?);
        for number in plain.moves {
            let cell = size
                .numbered(number)
                .ok_or_else(|| Error::custom("a move is off the board"))?;
            game.replay(cell).map_err(Error::custom)?;
        }
        Ok(game)
    }
}
