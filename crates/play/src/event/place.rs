//! An event as one player finds it: where they stand, and what they are waiting for.

use noughts_rules::Rules;
use serde::{Deserialize, Serialize};

use super::{Entrant, Event, Format, PlayerId, Stage, Standing, Standings, Status};
use crate::{
    Name,
    room::{Grounds, Outcome},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    #[serde(flatten)]
    pub player: Entrant,
    /// The room of the game that they are to play now.
    pub room: Option<String>,
    pub waiting: Option<Waiting>,
    pub last: Option<LastGame>,
    /// How many players have a rank, and how many games are running.
    pub players: usize,
    pub running: usize,
    /// The event's name and board, which can change until it starts.
    pub event: String,
    pub board: Rules,
    /// Those in first place, once it has finished.
    pub winners: Vec<Name>,
}

impl Place {
    /// Whether they will get no more games.
    pub fn is_over(&self) -> bool {
        matches!(self.waiting, Some(Waiting::Removed | Waiting::Finished))
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.waiting, Some(Waiting::Paused | Waiting::Absent))
    }
}

/// Why a player has no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Waiting {
    Start,
    /// For this round's other games.
    Games,
    /// The same, with a bye that counts as won, or with one that doesn't.
    Bye,
    Rest,
    /// For a round that is about to start by itself.
    Round,
    Organiser,
    Opponent,
    /// For nothing: they have puzzles to solve.
    Puzzles,
    /// For the games that will end the event.
    LastGames,
    Paused,
    Absent,
    Removed,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastGame {
    pub room: String,
    pub opponent: Name,
    /// With X standing for the player.
    pub result: Outcome,
    /// One of the two didn't come, or neither did.
    pub no_show: bool,
    /// The organiser gave it this result.
    pub decided: bool,
}

impl Event {
    pub fn place(&self, standings: &Standings, id: PlayerId, now: u64) -> Option<Place> {
        let standing = standings.of(id)?;
        let game = standing
            .latest
            .filter(|&game| self.pairings[game].is_running());
        Some(Place {
            player: self.entrant(standing),
            room: game.map(|game| self.room_id(game)),
            waiting: game
                .is_none()
                .then(|| self.waiting(standing, standings.running, now)),
            last: standing
                .last_ended
                .and_then(|game| self.last_game(game, id)),
            players: standings.in_order().len(),
            running: standings.running,
            event: self.settings().name.clone(),
            board: self.settings().start.rules(),
            winners: self.winners(standings),
        })
    }

    /// Nobody has won an event in which nobody scored, and puzzles are no contest.
    fn winners(&self, standings: &Standings) -> Vec<Name> {
        let is_over = self.stage() == Stage::Finished && !self.is_puzzles();
        let has_won =
            |standing: &&Standing| is_over && standing.rank == Some(1) && standing.halves > 0;
        let best = standings.in_order().take_while(has_won);
        best.map(|standing| self.players[standing.id.index()].name.clone())
            .collect()
    }

    fn waiting(&self, standing: &Standing, running: usize, now: u64) -> Waiting {
        let latest = standing.latest.map(|game| &self.pairings[game]);
        let bye = latest.filter(|pairing| pairing.is_bye() && pairing.round == self.round());
        let is_arena = self.settings().format == Format::Arena;
        match (self.players[standing.id.index()].status, self.stage()) {
            (Status::Removed, _) => Waiting::Removed,
            (_, Stage::Finished) => Waiting::Finished,
            (_, Stage::Running) if self.is_puzzles() => Waiting::Puzzles,
            (Status::Paused, _) => Waiting::Paused,
            (Status::Absent, _) => Waiting::Absent,
            (_, Stage::Waiting) => Waiting::Start,
            _ if self.is_time_up(now) => Waiting::LastGames,
            _ if is_arena => Waiting::Opponent,
            _ if running == 0 && self.due().is_some() => Waiting::Round,
            _ if running == 0 && self.settings().is_automatic => Waiting::Opponent,
            _ if running == 0 => Waiting::Organiser,
            _ if bye.is_some_and(|bye| bye.result.is_some()) => Waiting::Bye,
            _ if bye.is_some() => Waiting::Rest,
            _ if self.settings().format == Format::Swiss && self.rounds() == Some(self.round()) => {
                Waiting::LastGames
            }
            _ => Waiting::Games,
        }
    }

    fn last_game(&self, game: usize, id: PlayerId) -> Option<LastGame> {
        let pairing = &self.pairings[game];
        let ([x, o], result) = (pairing.players()?, pairing.result?);
        let (opponent, result) = if x == id {
            (o, result)
        } else {
            (x, result.swapped())
        };
        Some(LastGame {
            room: self.room_id(game),
            opponent: self.player(opponent)?.name.clone(),
            result,
            no_show: pairing.grounds == Some(Grounds::NoShow),
            decided: pairing.grounds == Some(Grounds::Organiser),
        })
    }
}
