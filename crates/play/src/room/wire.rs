//! How an ending and the offers are spelled in messages and in databases.

use noughts_rules::{Ending, Mark};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Grounds, offers::Offers};

/// A state's `result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Winner {
    X,
    O,
    #[serde(rename = "draw")]
    Nobody,
}

impl Winner {
    pub(super) fn of(ending: Ending) -> Self {
        match ending.winner() {
            Some(Mark::X) => Self::X,
            Some(Mark::O) => Self::O,
            None => Self::Nobody,
        }
    }

    pub(super) fn mark(self) -> Option<Mark> {
        match self {
            Self::X => Some(Mark::X),
            Self::O => Some(Mark::O),
            Self::Nobody => None,
        }
    }
}

/// A state's `ending`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cause {
    Resignation,
    Time,
    Agreement,
    #[serde(untagged)]
    Ruled(Grounds),
}

impl Cause {
    pub(super) fn of(ending: Ending) -> Option<Self> {
        match ending {
            Ending::Resignation(_) => Some(Self::Resignation),
            Ending::Time(_) => Some(Self::Time),
            Ending::Agreement => Some(Self::Agreement),
            _ => None,
        }
    }

    pub(super) fn ending(self, winner: Option<Mark>) -> Ending {
        match (self, winner) {
            (Self::Resignation, Some(winner)) => Ending::Resignation(winner),
            (Self::Time, Some(winner)) => Ending::Time(winner),
            (Self::Ruled(_), Some(winner)) => Ending::Awarded(winner),
            _ => Ending::Agreement,
        }
    }
}

/// A stored room has its ending as a cause and a winner.
pub(super) fn write_ending<S: Serializer>(end: &Option<Ending>, to: S) -> Result<S::Ok, S::Error> {
    let pair = end.and_then(|ending| Some((Cause::of(ending)?, ending.winner())));
    pair.serialize(to)
}

pub(super) fn read_ending<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Ending>, D::Error> {
    let pair = Option::<(Cause, Option<Mark>)>::deserialize(from)?;
    Ok(pair.map(|(cause, winner)| cause.ending(winner)))
}

/// A stored room has its offers as a list, which serde reads into a struct by itself.
pub(super) fn write_offers<S: Serializer>(offers: &Offers, to: S) -> Result<S::Ok, S::Error> {
    [offers.draw, offers.takeback, offers.rematch].serialize(to)
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
