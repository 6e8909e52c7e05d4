//! An online room: two seats, a game, offers and a clock. Its owner supplies the time and the storage.

mod clock;
mod fixture;
mod message;
mod offers;
mod playing;
mod refusal;
mod seats;
mod state;
mod wire;

use noughts_rules::{Ending, Game, Mark, PlayError, Rules};
use serde::{Deserialize, Serialize};

use crate::{Opening, Score, start::Start};
use clock::Clock;
pub use clock::{TimeControl, TimeControlError, clock_face};
use fixture::Fixture;
pub use fixture::{Grounds, Outcome, Report, Ruling};
pub use message::{Act, Reply, Request};
pub use offers::Offer;
use offers::{Declined, Offers};
pub use refusal::Refusal;
use seats::Seat;
use state::{ByMark, Player, Times};
pub use state::{InEvent, State, Wait};
use wire::Winner;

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
    #[serde(default, skip_serializing_if = "wire::is_default")]
    start: Start,
    /// How many of the moves nobody chose.
    #[serde(default, skip_serializing_if = "wire::is_default")]
    given: usize,
    #[serde(default, skip_serializing_if = "wire::is_default")]
    declined: Option<Declined>,
    /// How many offers have ever been turned down.
    #[serde(default, skip_serializing_if = "wire::is_default")]
    declines: u32,
    /// Who has called the game off.
    #[serde(default, skip_serializing_if = "wire::is_default")]
    called_off: Option<Mark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fixture: Option<Box<Fixture>>,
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
            start: Start::Free,
            given: 0,
            declined: None,
            declines: 0,
            called_off: None,
            fixture: None,
        }
    }

    /// When the running clock's flag falls, or the wait for an event's player ends.
    pub fn deadline(&self) -> Option<u64> {
        self.end_of_wait()
            .or_else(|| Some(self.clock?.deadline()?.1))
    }

    fn end_of_wait(&self) -> Option<u64> {
        self.fixture.as_ref()?.deadline
    }

    /// Ends the game if its deadline has passed.
    pub fn check_flag(&mut self, now: u64) {
        if self.end_of_wait().is_some_and(|end| end <= now) {
            let _ = self.stop_waiting(now);
        }
        if let Some((loser, _)) = self
            .clock
            .and_then(|clock| clock.deadline())
            .filter(|&(_, at)| at <= now)
        {
            self.ending = Some(Ending::Time(loser.other()));
            self.update_offers_and_clock(now);
        }
    }

    /// Does what the holder of the seat with this `key` asks. A flag that has fallen by `now` counts,
    /// whether or not it has been checked.
    pub fn act(&mut self, key: &str, act: Act, now: u64) -> Result<(), Refusal> {
        self.act_as(self.mark_of(key).ok_or(Refusal::NotSeated)?, act, now)
    }

    /// Repeats a move that was made at `now` in another copy of this room, with the same outcome.
    pub fn repeat_move(&mut self, cell: i64, now: u64) -> Result<(), Refusal> {
        let (mover, turn) = (self.next().ok_or(PlayError::Over)?, self.turn);
        self.act_as(mover, Act::Move { cell, turn }, now)
    }

    fn act_as(&mut self, mark: Mark, act: Act, now: u64) -> Result<(), Refusal> {
        if self.fixture.is_some() && !act.suits_event() {
            return Err(Refusal::InEvent);
        }
        let mut room = self.clone();
        room.check_flag(now);
        room.declined = None;
        match act {
            Act::Move { cell, turn } => room.play(mark, cell, turn)?,
            Act::Take { mark: taken, turn } => room.take(mark, taken, turn)?,
            Act::AddTwo { turn } => room.add_two(mark, turn)?,
            Act::Resign => {
                room.check_can_offer(mark, Offer::Draw)?;
                room.ending = Some(Ending::Resignation(mark.other()));
            }
            Act::CallOff => room.call_off(mark)?,
            Act::Offer { offer } => room.offer(mark, offer, now)?,
            Act::Accept { offer } => room.accept(mark, offer, now)?,
            Act::Decline { offer } => room.decline(mark, offer)?,
        }
        room.update_offers_and_clock(now);
        *self = room;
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
            ending: self.cause(),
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
                at: clock.running.map(|_| now),
            }),
            code: None,
            opening: self.start.opening(),
            given: self.given,
            swap2: self.swap2_step(),
            opener: match self.start {
                Start::Swap2 { opener, .. } => opener,
                _ => None,
            },
            declined: self.declined,
            declines: self.declines,
            called_off: self.called_off,
            event: self.fixture.as_ref().map(|fixture| {
                Box::new(InEvent {
                    id: fixture.event.clone(),
                    leg: fixture.leg,
                    wait: fixture.deadline.map(|deadline| Wait {
                        whole: fixture.patience,
                        until: deadline,
                        marks: Vec::from_iter(
                            Mark::BOTH
                                .into_iter()
                                .filter(|mark| self.awaited()[mark.index()]),
                        ),
                    }),
                })
            }),
        }
    }

    fn result(&self) -> Option<Ending> {
        match self.ruling() {
            Some(ruling) => ruling.outcome.ending(),
            None => self.played_result(),
        }
    }

    fn played_result(&self) -> Option<Ending> {
        self.ending.or(Ending::of(self.game.status()))
    }

    /// Brings the offers and the clock into line with the game. The clock starts once each player has
    /// moved and both are there, and then it waits for nobody. An event's clock never waits.
    fn update_offers_and_clock(&mut self, now: u64) {
        self.update_wait(now);
        if self.next().is_none() {
            (self.offers.draw, self.offers.takeback) = (None, None);
        }
        let Some(mut clock) = self.clock else {
            return;
        };
        let is_waiting = self.is_one_away() && self.fixture.is_none();
        let is_timed = clock.running.is_some() || (self.have_both_moved() && !is_waiting);
        clock.run(self.next().filter(|_| is_timed), now);
        self.clock = Some(clock);
    }
}

impl Room {
    /// The room with each of its games starting from the given moves of `game`, or for swap2 from
    /// an empty board.
    #[must_use]
    pub fn starting(self, opening: Opening, game: Game) -> Self {
        Self {
            start: Start::new(opening),
            given: game.moves().len(),
            game,
            ..self
        }
    }

    /// Gives back the time of an outage until its `end`, so that the flag falls at `deadline`.
    pub fn postpone(&mut self, deadline: u64, end: u64) {
        if let Some(clock) = &mut self.clock {
            clock.postpone(deadline, end);
        }
        if let Some(fixture) = &mut self.fixture {
            fixture.deadline = fixture.deadline.map(|old| old.max(deadline));
        }
    }

    /// Stops the clock until both players are there again.
    pub fn pause(&mut self, now: u64) {
        if let Some(clock) = &mut self.clock {
            clock.run(None, now);
        }
    }

    /// Which game of its series is on the board, from 1.
    pub fn number(&self) -> u32 {
        self.earlier.games().saturating_add(1)
    }
}
