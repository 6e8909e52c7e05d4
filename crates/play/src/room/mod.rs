//! An online room: two seats, a game, offers and a clock. Its owner supplies the time and the storage.

mod clock;
mod message;
mod offers;
mod refusal;
mod seats;
mod state;
mod wire;
mod words;

use noughts_rules::{Ending, Game, Mark, PlayError, Rules};
use serde::{Deserialize, Serialize};

use crate::Score;
use clock::Clock;
pub use clock::{TimeControl, TimeControlError, clock_face};
pub use message::{Act, Offer, Reply, Request};
use offers::Offers;
pub use refusal::Refusal;
use seats::Seat;
pub use state::State;
use state::{ByMark, Player, Times};
use wire::{Cause, Winner};

/// A room. Its serde form is what databases hold, so a new field needs a default.
///
/// Every `now` is in milliseconds since the Unix epoch. A refused change changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    game: Game,
    /// Rises only when the board changes. So an offer doesn't make a move stale, and a takeback
    /// doesn't make an old move valid again.
    turn: u64,
    /// How the game ended, if not on the board.
    #[serde(
        default,
        serialize_with = "wire::write_ending",
        deserialize_with = "wire::read_ending"
    )]
    ending: Option<Ending>,
    /// The mark of whoever joins first.
    first: Mark,
    seats: [Option<Seat>; 2],
    #[serde(serialize_with = "wire::write_offers")]
    offers: Offers,
    earlier: Score,
    clock: Option<Clock>,
}

impl Room {
    /// An empty room, where the first to join gets the mark `first`.
    pub fn new(rules: Rules, first: Mark, clock: Option<TimeControl>) -> Self {
        Self {
            game: Game::new(rules),
            turn: 0,
            ending: None,
            first,
            seats: [None, None],
            offers: Offers::default(),
            earlier: Score::default(),
            clock: clock.map(Clock::new),
        }
    }

    /// When the running clock's flag falls.
    pub fn deadline(&self) -> Option<u64> {
        Some(self.clock?.deadline()?.1)
    }

    /// Ends the game if a flag has fallen. Do this before anything else that happens at `now`.
    pub fn check_flag(&mut self, now: u64) {
        if let Some((loser, _)) = self
            .clock
            .and_then(|clock| clock.deadline())
            .filter(|&(_, at)| at <= now)
        {
            self.ending = Some(Ending::Time(loser.other()));
            self.settle(now);
        }
    }

    /// Does what the holder of the seat with this `key` asks.
    pub fn act(&mut self, key: &str, act: Act, now: u64) -> Result<(), Refusal> {
        let mark = self.mark_of(key).ok_or(Refusal::NotSeated)?;
        match act {
            Act::Move { cell, turn } => self.play(mark, cell, turn)?,
            Act::Resign => {
                self.check_can_offer(mark, Offer::Draw)?;
                self.ending = Some(Ending::Resignation(mark.other()));
            }
            Act::Offer { offer } => {
                self.check_can_offer(mark, offer)?;
                // Two players who ask for takebacks at once want different things.
                if offer != Offer::Takeback && self.offers.by(offer) == Some(mark.other()) {
                    self.agree(offer, mark.other());
                } else {
                    *self.offers.slot(offer) = Some(mark);
                }
            }
            Act::Accept { offer } if self.offers.by(offer) == Some(mark.other()) => {
                self.agree(offer, mark.other())
            }
            Act::Accept { .. } => return Err(Refusal::NoOffer),
            Act::Decline { offer } => _ = self.offers.slot(offer).take().ok_or(Refusal::NoOffer)?,
        }
        self.settle(now);
        Ok(())
    }

    /// What everyone may see, with the `version` that its owner has given this room.
    pub fn state(&self, version: u64, now: u64) -> State {
        let score = self.earlier.counting(self.result());
        State {
            version,
            turn: self.turn,
            game: self.game.clone(),
            result: self.result().map(Winner::of),
            line: self.game.size().numbers(self.game.status().line()),
            ending: self.ending.and_then(Cause::of),
            next: self.next(),
            players: ByMark::new(|mark| {
                let seat = self.seats[mark.index()].as_ref()?;
                Some(Player {
                    name: seat.name.clone(),
                    connected: !seat.nodes.is_empty(),
                    wins: score.wins(mark),
                })
            }),
            draws: score.draws(),
            offers: self.offers,
            clock: self.clock.map(|clock| Times {
                control: clock.control,
                left: ByMark::new(|mark| clock.left(mark, now)),
                running: clock.running.map(|(mark, _)| mark),
            }),
        }
    }

    fn result(&self) -> Option<Ending> {
        self.ending.or(Ending::of(self.game.status()))
    }

    fn next(&self) -> Option<Mark> {
        self.game.status().next().filter(|_| self.ending.is_none())
    }

    fn play(&mut self, mark: Mark, number: i64, turn: u64) -> Result<(), Refusal> {
        if turn != self.turn {
            return Err(Refusal::StaleTurn);
        }
        if self.next().ok_or(PlayError::Over)? != mark {
            return Err(Refusal::NotYourTurn);
        }
        let size = self.game.size();
        let cell = number
            .try_into()
            .ok()
            .and_then(|number| size.numbered(number));
        self.game
            .play(cell.ok_or(Refusal::OffBoard(size.area()))?)?;
        self.turn += 1;
        // Moving turns the opponent's offer of a draw down, and leaves one's own standing.
        self.offers = Offers {
            draw: self.offers.draw.filter(|&by| by == mark),
            ..Offers::default()
        };
        self.clock.iter_mut().for_each(Clock::reward);
        Ok(())
    }

    fn check_can_offer(&self, mark: Mark, offer: Offer) -> Result<(), Refusal> {
        match offer {
            _ if !self.is_full() => Err(Refusal::NoOpponent),
            Offer::Rematch if self.next().is_some() => Err(Refusal::GameRunning),
            Offer::Draw | Offer::Takeback if self.next().is_none() => Err(PlayError::Over.into()),
            Offer::Takeback if self.game.moves().len() <= mark.index() => {
                Err(Refusal::NothingToTakeBack)
            }
            _ => Ok(()),
        }
    }

    fn agree(&mut self, offer: Offer, asker: Mark) {
        self.offers = Offers::default();
        match offer {
            Offer::Draw => self.ending = Some(Ending::Agreement),
            Offer::Takeback => {
                while self.game.undo().is_some() && self.next() != Some(asker) {}
                self.turn += 1;
            }
            Offer::Rematch => {
                self.earlier = self.earlier.counting(self.result()).swapped();
                self.seats.reverse();
                (self.game, self.ending) = (Game::new(self.game.rules()), None);
                self.clock = self.clock.map(|clock| Clock::new(clock.control));
                self.turn += 1;
            }
        }
    }

    /// Brings the offers and the clock into line with the game. The clock starts once both players
    /// are seated and X has moved.
    fn settle(&mut self, now: u64) {
        if self.next().is_none() {
            (self.offers.draw, self.offers.takeback) = (None, None);
        }
        let timed = self
            .next()
            .filter(|_| self.is_full() && !self.game.moves().is_empty());
        self.clock
            .iter_mut()
            .for_each(|clock| clock.run(timed, now));
    }
}
