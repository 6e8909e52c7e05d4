//! What an event's page is drawn from: the event, and who is looking at it.

use noughts_play::event::{Event, Format, PlayerId, Stage, Standings};
use serde::Deserialize;

pub struct Scene<'a> {
    pub event: &'a Event,
    pub standings: &'a Standings,
    /// Until it has finished.
    pub code: Option<&'a str>,
    /// In milliseconds since the Unix epoch.
    pub now: u64,
}

impl Scene<'_> {
    /// The games that a projector shows, in order: those that are running, and in a round also each
    /// pair's last game once that has ended.
    pub fn games_on_show(&self) -> Vec<usize> {
        let (event, settings) = (self.event, self.event.settings());
        let keeps_ended = settings.format != Format::Arena && event.stage() == Stage::Running;
        let games = event.pairings().iter().enumerate().filter(|(_, pairing)| {
            let is_last = !pairing.is_bye() && pairing.is_second == (settings.games == 2);
            pairing.is_running() || (keeps_ended && is_last && pairing.round == event.round())
        });
        games.map(|(game, _)| game).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Unknown,
    /// They want to play, and have no place yet.
    Visitor,
    /// Their place has been given to another device.
    Displaced,
    Player(PlayerId),
    Watcher,
    Organiser,
}

impl Role {
    /// Whether their page is made for a projector.
    pub fn has_boards(self) -> bool {
        matches!(self, Self::Watcher | Self::Organiser)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Unknown | Self::Visitor | Self::Displaced => "visitor",
            Self::Player(_) => "player",
            Self::Watcher => "watcher",
            Self::Organiser => "organiser",
        }
    }
}

/// A page's first message.
#[derive(Deserialize)]
pub struct Hello {
    wants: Wants,
    pub secret: String,
    /// Whether that secret has had a place.
    #[serde(default)]
    joined: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wants {
    Play,
    Watch,
    Run,
    /// It is another page, which only wants to know when its player has a game.
    Calls,
}

impl Hello {
    /// `key` is that of its secret.
    pub fn role(&self, event: &Event, key: &str) -> Role {
        match self.wants {
            Wants::Run if event.is_organiser(key) => Role::Organiser,
            Wants::Run | Wants::Watch => Role::Watcher,
            Wants::Play | Wants::Calls => match event.player_with(key) {
                Some(id) => Role::Player(id),
                None if self.joined => Role::Displaced,
                None => Role::Visitor,
            },
        }
    }

    pub(super) fn is_pager(&self) -> bool {
        self.wants == Wants::Calls
    }
}
