//! An event as programs see it. It holds no secret.

use noughts_rules::Game;
use serde::{Deserialize, Serialize};

use super::{Event, Format, Hardest, PlayerId, Stage, Standing, Standings, Status};
use crate::{Name, practice, room::Outcome};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub name: String,
    pub format: Format,
    pub stage: Stage,
    pub round: u32,
    pub rounds: Option<u32>,
    pub games: u32,
    /// The rules, and any moves that each game starts from.
    #[serde(flatten)]
    pub start: Game,
    /// When an arena's time is up, and when the next round starts by itself.
    pub ends: Option<u64>,
    pub due: Option<u64>,
    /// The best first, and then any who have played and been removed.
    pub players: Vec<Entrant>,
    pub pairings: Vec<Row>,
    /// In an event of puzzles: how each has gone for each player.
    #[serde(default)]
    pub grid: Vec<Pupil>,
    #[serde(default)]
    pub hardest: Option<Hardest>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    pub id: PlayerId,
    pub puzzles: Vec<practice::Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub id: PlayerId,
    pub name: Name,
    pub points: f64,
    pub tiebreak: f64,
    pub rank: Option<usize>,
    pub status: Status,
}

/// A game, or with no room a bye.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub round: u32,
    pub room: Option<String>,
    pub x: PlayerId,
    pub o: Option<PlayerId>,
    pub result: Option<Outcome>,
}

impl Event {
    pub fn state(&self, standings: &Standings) -> State {
        let removed = self.players().filter_map(|(id, _)| standings.of(id));
        let removed =
            removed.filter(|standing| standing.rank.is_none() && standing.latest.is_some());
        let rows = self.pairings.iter().enumerate().map(|(game, pairing)| Row {
            round: pairing.round,
            room: (!pairing.is_bye()).then(|| self.room_id(game)),
            x: pairing.players().map_or(pairing.opener, |[x, _]| x),
            o: pairing.players().map(|[_, o]| o),
            result: pairing.result,
        });
        State {
            name: self.settings().name.clone(),
            format: self.settings().format,
            stage: self.stage(),
            round: self.round(),
            rounds: self.rounds(),
            games: self.settings().games,
            start: self.settings().start.clone(),
            ends: self.ends(),
            due: self.due(),
            players: standings
                .in_order()
                .chain(removed)
                .map(|standing| self.entrant(standing))
                .collect(),
            pairings: rows.collect(),
            grid: self
                .grid()
                .into_iter()
                .map(|(id, puzzles)| Pupil { id, puzzles })
                .collect(),
            hardest: self.hardest(),
        }
    }

    pub fn entrant(&self, standing: &Standing) -> Entrant {
        let player = &self.players[standing.id.index()];
        Entrant {
            id: standing.id,
            name: player.name.clone(),
            points: standing.points(),
            tiebreak: standing.tiebreak(),
            rank: standing.rank,
            status: player.status,
        }
    }
}
