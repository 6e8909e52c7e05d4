//! Draws, takebacks and rematches: offering them, and what agreeing does.

use noughts_rules::{Ending, Mark, PlayError};
use noughts_words::{Text, ToText};
use serde::{Deserialize, Serialize};

use super::{Clock, Refusal, Room};
use crate::{Opening, start::Start};

/// Something that needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Offer {
    /// End this game as a draw.
    Draw,
    /// Go back to before the asker's last move.
    Takeback,
    /// Play again with marks swapped.
    Rematch,
}

impl Offer {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Draw, Self::Takeback, Self::Rematch];
}

/// The key by which a message chooses its wording.
impl ToText for Offer {
    fn text(&self) -> Text {
        Text::fixed(self.into())
    }
}

/// Who has made each kind of offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Offers {
    pub(super) draw: Option<Mark>,
    pub(super) takeback: Option<Mark>,
    pub(super) rematch: Option<Mark>,
}

/// An offer that the last act turned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Declined {
    pub(super) offer: Offer,
    pub(super) by: Mark,
}

impl Offers {
    pub(super) fn by(mut self, offer: Offer) -> Option<Mark> {
        *self.slot(offer)
    }

    fn slot(&mut self, offer: Offer) -> &mut Option<Mark> {
        match offer {
            Offer::Draw => &mut self.draw,
            Offer::Takeback => &mut self.takeback,
            Offer::Rematch => &mut self.rematch,
        }
    }
}

impl Room {
    pub(super) fn check_can_offer(&self, mark: Mark, offer: Offer) -> Result<(), Refusal> {
        match offer {
            _ if !self.is_full() => Err(Refusal::NoOpponent),
            Offer::Rematch if self.next().is_some() => Err(Refusal::GameRunning),
            Offer::Draw | Offer::Takeback if self.next().is_none() => Err(PlayError::Over.into()),
            Offer::Takeback if !self.has_moved(mark) && self.placer() != Some(mark) => {
                Err(Refusal::NothingToTakeBack)
            }
            _ => Ok(()),
        }
    }

    /// Offers that cross agree. Crossing takebacks return each player's last move. Whoever is still
    /// placing the marks of a swap2 takes one back without asking.
    pub(super) fn offer(&mut self, mark: Mark, offer: Offer, now: u64) -> Result<(), Refusal> {
        if offer == Offer::Takeback && self.placer() == Some(mark) && self.next() == Some(mark) {
            self.take_back(mark, now);
            return Ok(());
        }
        self.check_can_offer(mark, offer)?;
        if self.offers.by(offer) == Some(mark.other()) {
            self.agree(offer, self.next().unwrap_or(mark), now);
        } else {
            *self.offers.slot(offer) = Some(mark);
        }
        Ok(())
    }

    pub(super) fn accept(&mut self, mark: Mark, offer: Offer, now: u64) -> Result<(), Refusal> {
        if self.offers.by(offer) != Some(mark.other()) {
            return Err(Refusal::NoOffer);
        }
        self.agree(offer, mark.other(), now);
        Ok(())
    }

    /// Turns the opponent's offer down, or withdraws the player's own.
    pub(super) fn decline(&mut self, mark: Mark, offer: Offer) -> Result<(), Refusal> {
        if self.offers.slot(offer).take().ok_or(Refusal::NoOffer)? != mark {
            self.declined = Some(Declined { offer, by: mark });
            self.declines = self.declines.wrapping_add(1);
        }
        Ok(())
    }

    /// Moving turns the opponent's offers down, and leaves one's own offer of a draw standing.
    pub(super) fn move_past_offers(&mut self, mover: Mark) {
        let _ = self.decline(mover, Offer::Takeback);
        if self.offers.draw == Some(mover.other()) {
            let _ = self.decline(mover, Offer::Draw);
        }
    }

    fn agree(&mut self, offer: Offer, asker: Mark, now: u64) {
        self.offers = Offers::default();
        match offer {
            Offer::Draw => self.ending = Some(Ending::Agreement),
            Offer::Takeback => self.take_back(asker, now),
            Offer::Rematch => self.play_again(),
        }
    }

    fn take_back(&mut self, asker: Mark, now: u64) {
        let is_swap2 = self.swap2_step().is_some();
        while self.game.undo().is_some() {
            let played = self.game.moves().len();
            if let Some(clock) = &mut self.clock {
                clock.take_back(self.game.mover(), played, now);
            }
            if is_swap2 || self.game.mover() == asker {
                break;
            }
        }
        self.turn += 1;
    }

    /// From the same given moves, with whoever didn't begin this game as X, unless it was called off.
    fn play_again(&mut self) {
        self.earlier = self.earlier.counting(self.result());
        let changes_opener = self.called_off.take().is_none();
        if (self.start.opener() == Mark::X) == changes_opener {
            self.swap_seats();
        }
        if self.start.opening() == Opening::Swap2 {
            (self.start, self.given) = (Start::new(Opening::Swap2), 0);
        }
        (self.game, self.ending) = (self.game.rewound(self.given), None);
        self.clock = self.clock.map(|clock| Clock::new(clock.control));
        self.turn += 1;
    }
}
