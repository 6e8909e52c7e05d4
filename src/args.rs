//! Arguments that several commands share.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::{Args, error::ErrorKind};
use noughts_play::{Name, Opening, Refusal, open};
use noughts_rules::{
    Rules, Size,
    record::{Assumed, Record, source::Source},
};

#[derive(Args, Debug)]
#[command(next_help_heading = "Board")]
pub(crate) struct BoardArgs {
    /// Board size, each side from 3 to 26: 15, or 7x6 with the width first [default: 3]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,
    /// How many in a row win [default: the shorter side, at most 5]
    #[arg(long)]
    k: Option<usize>,
    /// Only exactly K in a row wins, not more
    #[arg(long)]
    exact: bool,
    /// Five in a row, on 15x15 by default, where X may not make six, two fours or two open threes
    #[arg(long, conflicts_with = "exact")]
    renju: bool,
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

    /// Reads the first game of a file.
    pub(crate) fn read_first(&self, bytes: &[u8]) -> Result<Record> {
        self.read(&Source::from_bytes(bytes)?, 0)
    }

    /// Reads `game`, from 0, with these flags for whatever the `source` doesn't state.
    pub(crate) fn read(&self, source: &Source, game: usize) -> Result<Record> {
        let Self {
            size,
            k,
            exact,
            renju,
        } = *self;
        let assumed = Assumed {
            size,
            k,
            exact,
            game,
        };
        let usual = if renju {
            self.rules()?.size()
        } else {
            Size::CLASSIC
        };
        let on = |board| open::read(source, assumed, renju, &[board]);
        let error = match on(size.unwrap_or(usual)) {
            Ok(record) => return Ok(record),
            Err(error) => error,
        };
        if size.is_some() || renju || !source.has_large_coordinates() {
            self.rules()?;
            return Err(error.into());
        }
        let mut record = on(Rules::RENJU.size())?;
        // One cell off the board is more likely a slip than a game of five in a row.
        if record.game.moves().len() < 2 && record.stop().is_none() {
            return Err(error.into());
        }
        record.warnings.push(
            "A move list states no board, so this one is on 15×15. --size gives another."
                .to_owned(),
        );
        Ok(record)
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

pub(crate) fn check_opening(opening: Opening, rules: Rules) -> Result<(), clap::Error> {
    let cause = format!(
        "can't use '--opening': {} Try --size 15.",
        Refusal::NoSuchOpening
    );
    opening
        .suits(rules)
        .then_some(())
        .ok_or_else(|| usage(&cause))
}

/// Where rooms and seats are kept. It may not exist yet.
pub(crate) fn data_folder() -> Result<PathBuf> {
    let folder = match std::env::var_os("NOUGHTS_DATA") {
        Some(folder) => Some(folder.into()),
        None => dirs::data_local_dir().map(|data| data.join("noughts")),
    };
    folder.context("there is no data folder. Name one in NOUGHTS_DATA")
}

/// Bad usage that shows only once the arguments are taken together.
pub(crate) fn usage(message: &str) -> clap::Error {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{message}\n"))
}

pub(crate) fn warn(warnings: &[String]) {
    for warning in warnings {
        let _ = writeln!(io::stderr(), "warning: {warning}");
    }
}
