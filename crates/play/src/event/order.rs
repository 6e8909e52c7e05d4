//! Everything that can be asked of an event, and who may ask it.

use noughts_rules::Game;

use super::{Event, PlayerId, Refusal, Settings, Stage, Status, Work};
use crate::{Name, room::Outcome};

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Enter the asker as a player. Asking twice enters them once.
    Join(Name),
    /// Give the asker the place that has this pass, and take it from whoever had it.
    Return(String),
    /// Leave this player out of the pairings, or bring them back.
    Pause(PlayerId, bool),
    /// Change the settings before the start. If they need an opening dealt, it comes with them.
    Arrange(Box<Settings>, Option<Game>),
    Start,
    Next,
    Finish,
    OpenEntry(bool),
    Automatic(bool),
    Rename(PlayerId, Name),
    Remove(PlayerId),
    /// Let the holder of this pass take the player's place, for a while.
    GivePass(PlayerId, String),
    /// End or correct a game.
    Decide(usize, Outcome),
    /// Keep what has come of the asker's move in a puzzle. Only the server makes these.
    Work(Work),
}

impl Event {
    /// Does what the holder of `key` asks, and all that follows from it. A refused order changes nothing.
    pub fn apply(&mut self, key: &str, order: Order, now: u64) -> Result<(), Refusal> {
        self.check_right(key, &order)?;
        match order {
            Order::Join(name) => self.join(key, &name, now)?,
            Order::Return(pass) => self.take_place(key, &pass, now)?,
            Order::Pause(id, true) => self.set_status(id, Status::Paused, now)?,
            Order::Pause(id, false) => self.set_status(id, Status::Active, now)?,
            Order::Arrange(settings, dealt) => {
                self.check_stage(Stage::Waiting)?;
                (self.head.settings, self.head.openings) = (*settings, Vec::from_iter(dealt));
            }
            Order::Start => self.start(now)?,
            Order::Next => self.next(now)?,
            Order::Finish => self.finish(now),
            Order::OpenEntry(is_open) => self.head.is_entry_open = is_open,
            Order::Automatic(is_on) => self.head.settings.is_automatic = is_on,
            Order::Rename(id, name) => self.rename(id, &name)?,
            Order::Remove(id) => self.remove(id, now)?,
            Order::GivePass(id, pass) => self.give_pass(id, pass, now)?,
            Order::Decide(game, outcome) => self.decide(game, outcome, now)?,
            Order::Work(work) => self.take_work(key, work)?,
        }
        self.move_on(now);
        Ok(())
    }

    fn check_right(&self, key: &str, order: &Order) -> Result<(), Refusal> {
        let is_own_affair = match *order {
            Order::Join(_) | Order::Return(_) | Order::Work(_) => true,
            Order::Pause(id, _) | Order::GivePass(id, _) => self.player_with(key) == Some(id),
            _ => false,
        };
        if is_own_affair || self.is_organiser(key) {
            Ok(())
        } else {
            Err(Refusal::NotOrganiser)
        }
    }

    pub(super) fn check_stage(&self, wanted: Stage) -> Result<(), Refusal> {
        match self.stage() {
            stage if stage == wanted => Ok(()),
            Stage::Waiting => Err(Refusal::NotStarted),
            Stage::Running => Err(Refusal::AlreadyStarted),
            Stage::Finished => Err(Refusal::EventOver),
        }
    }
}
