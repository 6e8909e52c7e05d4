//! The rooms of an event's games: making them, and keeping them in step with it.

use noughts_rules::{Game, Mark, Rules};

use super::{Event, Pairing, Stage};
use crate::{
    Name,
    room::{Room, Ruling},
};

/// After this many balanced openings, rounds take the same ones again.
const MOST_OPENINGS: usize = 12;

impl Event {
    /// A game's room has the event's id, and then the game's number from 1.
    pub fn room_id(&self, game: usize) -> String {
        format!("{}{}", self.id, game + 1)
    }

    /// The game in the room with this id.
    pub fn game_in(&self, room: &str) -> Option<usize> {
        let game = room
            .strip_prefix(&self.id)?
            .parse::<usize>()
            .ok()?
            .checked_sub(1)?;
        (!self.pairings.get(game)?.is_bye()).then_some(game)
    }

    /// The rules to deal an opening for, if the next round would otherwise repeat one.
    pub fn wanted_opening(&self) -> Option<Rules> {
        let dealt = self.head.openings.len();
        let is_short = dealt <= self.round() as usize && dealt < MOST_OPENINGS;
        let is_wanted =
            is_short && self.settings().needs_dealing() && self.stage() != Stage::Finished;
        is_wanted.then(|| self.settings().start.rules())
    }

    pub fn add_opening(&mut self, opening: Game) {
        if self.wanted_opening() == Some(opening.rules()) {
            self.head.openings.push(opening);
        }
    }

    /// The rooms for the games that have been paired since `before`, with their ids.
    pub fn new_rooms(&self, before: &Self, now: u64) -> Vec<(String, Room)> {
        let games = before.pairings.len()..self.pairings.len();
        games
            .filter_map(|game| Some((self.room_id(game), self.room(game, now)?)))
            .collect()
    }

    fn room(&self, game: usize, now: u64) -> Option<Room> {
        let (pairing, settings) = (&self.pairings[game], self.settings());
        let start = self
            .head
            .openings
            .get(pairing.opening)
            .unwrap_or(&settings.start);
        let room = Room::new(start.rules(), Mark::X, settings.clock)
            .starting(settings.opening, start.clone());
        let mut room = room.in_event(
            &self.id,
            self.leg(pairing),
            self.seats(pairing)?,
            settings.patience(),
            now,
        );
        self.amend(game, &mut room, now);
        Some(room)
    }

    /// Which of a pair's two games it is, if they play two.
    pub fn leg(&self, pairing: &Pairing) -> Option<u8> {
        (self.settings().games == 2).then_some(1 + u8::from(pairing.is_second))
    }

    /// The names and keys of a game's players, the opener's first.
    fn seats(&self, pairing: &Pairing) -> Option<[(&Name, &str); 2]> {
        let players = [pairing.opener, pairing.other?].map(|id| &self.players[id.index()]);
        Some(players.map(|player| (&player.name, player.key.as_str())))
    }

    /// The games whose rooms must be amended for what has happened since `before`: those that have
    /// been ruled on, and those running whose players have a new name or device.
    pub fn amended_since(&self, before: &Self) -> Vec<usize> {
        let is_amended = |&game: &usize| {
            let (old, new) = (&before.pairings[game], &self.pairings[game]);
            let is_ruled = new.grounds.is_some() && new != old;
            is_ruled || (new.is_running() && before.seats(old) != self.seats(new))
        };
        (0..before.pairings.len()).filter(is_amended).collect()
    }

    /// Brings a game's room into line with the event.
    pub fn amend(&self, game: usize, room: &mut Room, now: u64) {
        let pairing = &self.pairings[game];
        if let Some(seats) = self.seats(pairing) {
            room.reseat(seats);
        }
        if let Some((outcome, grounds)) = pairing.result.zip(pairing.grounds) {
            room.rule(Ruling { outcome, grounds }, pairing.is_swapped, now);
        }
    }
}
