//! A flag that takes one of a few words.

use std::{error::Error, ffi::OsStr, marker::PhantomData, str::FromStr};

use clap::{
    Arg, Command,
    builder::{PossibleValue, TypedValueParser},
};
use noughts_engine::Level;
use noughts_play::{Computer, Opening};

pub(crate) const COMPUTER: Choice<Computer> = Choice::of(&["x", "o", "both"]);
pub(crate) const LEVEL: Choice<Level> = Choice::of(&["easy", "medium", "hard", "best"]);
pub(crate) const OPENING: Choice<Opening> = Choice::of(&["free", "balanced", "swap2"]);

/// Parses as `T` does, with its own errors and spellings, and gives completions the usual words.
#[derive(Clone)]
pub(crate) struct Choice<T> {
    words: &'static [&'static str],
    value: PhantomData<T>,
}

impl<T> Choice<T> {
    const fn of(words: &'static [&'static str]) -> Self {
        Self {
            words,
            value: PhantomData,
        }
    }
}

impl<T> TypedValueParser for Choice<T>
where
    T: FromStr + Clone + Send + Sync + 'static,
    T::Err: Into<Box<dyn Error + Send + Sync>>,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> Result<T, clap::Error> {
        T::from_str.parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.words.iter().map(PossibleValue::new)))
    }
}
