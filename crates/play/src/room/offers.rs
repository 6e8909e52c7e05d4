//! The offers that stand in a room.

use noughts_rules::Mark;
use serde::{Deserialize, Serialize};

use super::Offer;

/// Who has made each kind of offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Offers {
    pub(super) draw: Option<Mark>,
    pub(super) takeback: Option<Mark>,
    pub(super) rematch: Option<Mark>,
}

impl Offers {
    pub(super) fn by(mut self, offer: Offer) -> Option<Mark> {
        *self.slot(offer)
    }

    pub(super) fn slot(&mut self, offer: Offer) -> &mut Option<Mark> {
        match offer {
            Offer::Draw => &mut self.draw,
            Offer::Takeback => &mut self.takeback,
            Offer::Rematch => &mut self.rematch,
        }
    }
}
