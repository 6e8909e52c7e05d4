//! A room as everyone may see it. It holds no secret.

use noughts_engine::Value;
use std::borrow::Cow;

use noughts_rules::{Ending, Game, Mark, Tree, record::Record};
use serde::{Deserialize, Serialize};

use super::{
    Grounds, Offer, TimeControl,
    offers::{Declined, Offers},
    wire::{Cause, Winner, is_default},
};
use crate::{
    Name, Opening, Score,
    start::{Start, Swap2Step, swap2_length},
};

/// One value for each mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(super) struct ByMark<T> {
    x: T,
    o: T,
}

impl<T> ByMark<T> {
    pub(super) fn new(value: impl Fn(Mark) -> T) -> Self {
        Self {
            x: value(Mark::X),
            o: value(Mark::O),
        }
    }

    fn get(&self, mark: Mark) -> &T {
        [&self.x, &self.o][mark.index()]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) name: Name,
    pub(super) connected: bool,
    pub(super) wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Times {
    #[serde(flatten)]
    pub(super) control: TimeControl,
    pub(super) left: ByMark<u64>,
    pub(super) running: Option<Mark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) at: Option<u64>,
}

/// What a room says of the event that it belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InEvent {
    pub id: String,
    /// Which of their two games it is, if a pair plays two.
    pub leg: Option<u8>,
    pub wait: Option<Wait>,
}

/// The time that a player has to come and make a first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wait {
    /// How long it is, in milliseconds.
    pub whole: u64,
    /// When it ends, in milliseconds since the Unix epoch.
    pub until: u64,
    /// Who would forfeit then.
    pub marks: Vec<Mark>,
}

/// A snapshot of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub(super) version: u64,
    pub(super) turn: u64,
    #[serde(flatten)]
    pub(super) game: Game,
    pub(super) result: Option<Winner>,
    pub(super) line: Vec<usize>,
    pub(super) ending: Option<Cause>,
    pub(super) next: Option<Mark>,
    pub(super) players: ByMark<Option<Player>>,
    pub(super) draws: u32,
    pub(super) offers: Offers,
    pub(super) clock: Option<Times>,
    // The first release sends none of the rest.
    #[serde(default)]
    pub(super) code: Option<String>,
    #[serde(default)]
    pub(super) opening: Opening,
    #[serde(default)]
    pub(super) given: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) swap2: Option<Swap2Step>,
    /// The mark that the opener of a swap2 ended with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) opener: Option<Mark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) declined: Option<Declined>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) declines: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) called_off: Option<Mark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) event: Option<Box<InEvent>>,
}

impl State {
    /// The token that a move must quote.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// The board. A game that was resigned, timed out or agreed drawn is unfinished here.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game with its players and its result, for a file.
    pub fn record(&self) -> Record {
        let mut tree = Tree::from(self.game.clone());
        tree.set_given(self.given);
        tree.set_ending(self.ended());
        let mut record = Record::from(tree);
        record.names =
            Mark::BOTH.map(|mark| self.name(mark).map(Name::to_string).unwrap_or_default());
        record.opening = self.start().for_file();
        record
    }

    pub(crate) fn start(&self) -> Start {
        if self.opening != Opening::Swap2 {
            return Start::new(self.opening);
        }
        let is_adding = matches!(self.swap2, Some(Swap2Step::Add | Swap2Step::ChooseAgain));
        Start::Swap2 {
            has_added: is_adding || self.given == swap2_length(true),
            opener: self.opener,
        }
    }

    /// How many of the moves nobody chose.
    pub(crate) fn given(&self) -> usize {
        self.given
    }

    /// How the game ended, if it has.
    pub fn ended(&self) -> Option<Ending> {
        match self.ending {
            Some(cause) => Some(cause.ending(self.result?.mark())),
            None => Ending::of(self.game.status()),
        }
    }

    /// Who moves, or takes the next step of a swap2, unless the game has ended in any way.
    pub fn next(&self) -> Option<Mark> {
        self.next
    }

    /// How the game came out, once it has ended.
    pub fn result(&self) -> Option<Value> {
        Some(self.ended()?.winner().map_or(Value::Draw, Value::Win))
    }

    /// Whether the moves or the result differ.
    pub fn has_other_board_than(&self, other: &Self) -> bool {
        self.turn != other.turn
            || self.result != other.result
            || self.next != other.next
            || self.ending != other.ending
    }

    /// The mark that moves or has won.
    pub fn active(&self) -> Option<Mark> {
        self.ended().map_or(self.next, Ending::winner)
    }

    /// Who holds `mark`, unless the seat is free.
    pub fn name(&self, mark: Mark) -> Option<&Name> {
        Some(&self.players.get(mark).as_ref()?.name)
    }

    /// For wording, with names cut to about `length` characters. It is a copy only if one was.
    pub(crate) fn with_short_names(&self, length: usize) -> Cow<'_, Self> {
        let short = Mark::BOTH.map(|mark| self.name(mark)?.abbreviated(length));
        if short == [None, None] {
            return Cow::Borrowed(self);
        }
        let mut state = self.clone();
        for (player, name) in [&mut state.players.x, &mut state.players.o]
            .into_iter()
            .zip(short)
        {
            if let (Some(player), Some(name)) = (player, name) {
                player.name = name;
            }
        }
        Cow::Owned(state)
    }

    /// Whether both seats are taken.
    pub fn is_full(&self) -> bool {
        Mark::BOTH.iter().all(|&mark| self.name(mark).is_some())
    }

    /// Whether the holder of `mark` has a connection open.
    pub fn is_connected(&self, mark: Mark) -> bool {
        self.players
            .get(mark)
            .as_ref()
            .is_some_and(|player| player.connected)
    }

    /// The score, with this game if it has ended.
    pub fn score(&self) -> Score {
        let wins = |mark| {
            self.players
                .get(mark)
                .as_ref()
                .map_or(0, |player| player.wins)
        };
        Score::new(wins(Mark::X), wins(Mark::O), self.draws)
    }

    /// Who has made `offer`.
    pub fn offered_by(&self, offer: Offer) -> Option<Mark> {
        self.offers.by(offer)
    }

    /// The step of a swap2 at which the holder of `seat` must choose a mark, if they must.
    pub fn choice_for(&self, seat: Option<Mark>) -> Option<Swap2Step> {
        let is_own_turn = seat.is_some() && self.next() == seat;
        self.swap2_step()
            .filter(|step| step.is_choice() && is_own_turn)
    }

    /// What the holder of `mark` has on offer.
    pub fn offer_of(&self, mark: Mark) -> Option<Offer> {
        let mut offers = Offer::ALL.into_iter();
        offers.find(|&offer| self.offered_by(offer) == Some(mark))
    }

    /// Who has just turned `offer` down.
    pub(crate) fn decliner(&self, offer: Offer) -> Option<Mark> {
        Some(self.declined.filter(|declined| declined.offer == offer)?.by)
    }

    /// The clock's settings, if there is one.
    pub fn time_control(&self) -> Option<TimeControl> {
        Some(self.clock?.control)
    }

    /// Whose time is running.
    pub fn timed(&self) -> Option<Mark> {
        self.clock?.running
    }

    /// When the server read a running clock, in milliseconds since the Unix epoch.
    pub fn read_at(&self) -> Option<u64> {
        self.clock?.at
    }

    /// The milliseconds that `mark` has left, `elapsed` milliseconds after this snapshot.
    pub fn time_left(&self, mark: Mark, elapsed: u64) -> Option<u64> {
        let used = if self.timed() == Some(mark) {
            elapsed
        } else {
            0
        };
        Some(self.clock?.left.get(mark).saturating_sub(used))
    }
}

impl State {
    /// With the room's short `code`, which shows only while a seat is free.
    #[must_use]
    pub fn with_code(mut self, code: Option<&str>) -> Self {
        self.code = code.filter(|_| !self.is_full()).map(str::to_owned);
        self
    }

    pub fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    /// Which game of the room's series this is, from 1.
    pub fn number(&self) -> u32 {
        self.score().games() + u32::from(self.result.is_none())
    }

    /// How many games have ended in the room.
    pub fn finished(&self) -> u32 {
        self.score().games()
    }

    /// Whether a swap2 is under way, or has just been settled and no move has followed.
    pub fn is_in_swap2(&self) -> bool {
        let has_followed = self.swap2.is_none() && self.game.moves().len() > self.given;
        self.opening == Opening::Swap2 && !has_followed
    }

    /// Who placed the last mark of a swap2, and so may take it back.
    pub(crate) fn placer(&self) -> Option<Mark> {
        self.next.and(self.start().placer(self.game.moves().len()))
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    /// Whether each player has moved.
    pub fn has_begun(&self) -> bool {
        self.swap2.is_none() && self.game.moves().len() >= self.given + 2
    }

    pub fn can_call_off(&self) -> bool {
        self.next.is_some() && self.is_full() && !self.has_begun() && self.event.is_none()
    }

    pub fn event(&self) -> Option<&InEvent> {
        self.event.as_deref()
    }

    /// Why the game's event has decided it, if it has. A void game has no result, and nobody is next.
    pub fn ruled(&self) -> Option<Grounds> {
        match self.ending? {
            Cause::Ruled(grounds) => Some(grounds),
            Cause::Resignation | Cause::Time | Cause::Agreement => None,
        }
    }

    /// Whether the game has ended with no result.
    pub fn is_void(&self) -> bool {
        self.next.is_none() && self.result.is_none()
    }

    /// Who has called the game off. It then has no result, and nobody is next.
    pub fn called_off(&self) -> Option<Mark> {
        self.called_off
    }

    /// Whether no rematch has come since `before`.
    pub(crate) fn is_same_game(&self, before: &Self) -> bool {
        let has_restarted = before.called_off.is_some() && self.turn != before.turn;
        self.number() == before.number() && !has_restarted
    }

    /// The mark of the player who began the room's first game.
    pub fn first_player(&self) -> Mark {
        Mark::after(self.start().opener().index() + self.number() as usize + 1)
    }

    /// How many offers have been turned down. An offer from before the last of those isn't sent again.
    pub fn declines(&self) -> u32 {
        self.declines
    }

    /// What the swap2 is waiting for, if one is under way.
    pub fn swap2_step(&self) -> Option<Swap2Step> {
        self.swap2
    }
}
