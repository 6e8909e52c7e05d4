//! `noughts play`.

use anyhow::Result;
use clap::Args;
use noughts_play::{Name, Session};
use noughts_rules::{Game, Mark};

use crate::{args::BoardArgs, line, screen};

#[derive(Args, Debug, Default, PartialEq)]
pub(super) struct Play {
    /// Who plays X, and moves first
    #[arg(long, value_name = "NAME", value_parser = GivenName::parse)]
    x: Option<GivenName>,
    /// Who plays O
    #[arg(long, value_name = "NAME", value_parser = GivenName::parse)]
    o: Option<GivenName>,
    /// Play line by line instead of full screen
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    board: BoardArgs,
}

/// A name flag. An empty one takes the default name without asking.
#[derive(Clone, Debug, PartialEq)]
struct GivenName(Option<Name>);

impl GivenName {
    fn parse(text: &str) -> Result<Self> {
        Ok(Self(Name::optional(text)?))
    }
}

impl Play {
    pub(super) fn run(self) -> Result<()> {
        let no_flags = self == Self::default();
        let mut session = Session::new(Game::new(self.board.rules()?));
        let mut unnamed = Vec::new();
        for (mark, flag) in Mark::BOTH.into_iter().zip([self.x, self.o]) {
            match flag {
                Some(GivenName(name)) => session.set_name(mark, name),
                None => unnamed.push(mark),
            }
        }
        if self.plain || !screen::is_available() {
            line::play(session, &unnamed)
        } else {
            screen::play(session, no_flags)
        }
    }
}
