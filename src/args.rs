//! Arguments that several commands share.

use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, error::ErrorKind};
use noughts_play::{Name, Opening, Refusal};
use noughts_rules::{Rules, Size};

#[derive(Args, Debug)]
#[command(next_help_heading = "Board")]
pub(crate) struct BoardArgs {
    /// Board size, each side from 3 to 26: 15, or 7x6 with the width first [default: 3]
    #[arg(long, value_name = "N|WxH")]
    pub(crate) size: Option<Size>,
    /// How many in a row win [default: the shorter side, at most 5]
    #[arg(long)]
    pub(crate) k: Option<usize>,
    /// Only exactly K in a row wins, not more
    #[arg(long)]
    pub(crate) exact: bool,
    /// Five in a row, on 15x15 by default, where X may not make six, two fours or two open threes
    #[arg(long, conflicts_with = "exact")]
    pub(crate) renju: bool,
}

impl BoardArgs {
    /// The flags that state `rules`.
    pub(crate) fn of(rules: Rules) -> Self {
        Self {
            size: Some(rules.size()),
            k: Some(rules.k()),
            exact: rules.exact(),
            renju: rules.is_renju(),
        }
    }

    pub(crate) fn rules(&self) -> Result<Rules, clap::Error> {
        let fault = if self.renju {
            "can't use '--renju'"
        } else {
            "invalid value for '--k'"
        };
        Rules::asked(self.size, self.k, self.exact, self.renju)
            .map_err(|error| usage(&format!("{fault}: {error}")))
    }
}

#[derive(Args, Debug)]
pub(crate) struct ThreadsArg {
    /// How many threads the engine may use
    #[arg(long = "threads", value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    pub(crate) count: u8,
}

/// A name flag. An empty one takes the default name without asking.
#[derive(Clone, Debug)]
pub(crate) struct GivenName(pub(crate) Option<Name>);

impl GivenName {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        Ok(Self(Name::optional(text)?))
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.context("use a number of seconds, like 10 or 0.5")
}

/// A bot's time for a move.
pub(crate) fn think(text: &str) -> Result<Duration> {
    let milliseconds = text
        .parse()
        .ok()
        .filter(|time| (1..=3_600_000).contains(time));
    Ok(Duration::from_millis(
        milliseconds.context("use milliseconds, from 1 to 3600000")?,
    ))
}

pub(crate) fn check_opening(opening: Opening, rules: Rules) -> Result<(), clap::Error> {
    if opening.suits(rules) {
        return Ok(());
    }
    let cause = format!(
        "can't use '--opening': {} Try --size 15.",
        Refusal::NoSuchOpening
    );
    Err(usage(&cause))
}

/// Bad usage that shows only once the arguments are taken together.
pub(crate) fn usage(message: &str) -> clap::Error {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{message}\n"))
}
