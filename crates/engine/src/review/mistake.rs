//! A move that a review blames.

use noughts_rules::{Cell, Mark};

use crate::{Candidate, Idea, Outlook};

/// A move that gave something away, or missed a win or a block.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Which move of the game it is, from 1.
    pub number: usize,
    /// Who made it.
    pub mark: Mark,
    /// Where.
    pub played: Cell,
    /// What the player had before it.
    pub had: Outlook,
    /// What the player has after it. A missed win or block may leave that as it was.
    pub has: Outlook,
    /// Whether both of those are proven.
    pub is_proven: bool,
    /// Whether the player never got back into the game.
    pub is_lost_for_good: bool,
    /// The move to make instead.
    pub better: Cell,
    /// What was overlooked.
    pub kind: MistakeKind,
    /// What the better move does.
    pub idea: Idea,
    /// The better move, with what follows it.
    pub instead: Candidate,
    /// The opponent's best reply and what it does, unless the mistake ended the game.
    pub answer: Option<(Idea, Candidate)>,
}

/// What a mistake overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// A move would have won at once.
    MissedWin,
    /// The opponent had one winning cell, and it was left open.
    MissedBlock,
    /// Something further off.
    GaveAway,
}

impl MistakeKind {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::MissedWin => "missed_win",
            Self::MissedBlock => "missed_block",
            Self::GaveAway => "gave_away",
        }
    }
}

/// What a mistake came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    MissedWin,
    MissedBlock,
    /// The opponent's win is proven. That another move would have held is only estimated.
    AllowedProvenWin,
    /// The player is still ahead, but no longer by force.
    SlippedWin,
    WinToLoss,
    GaveAwayWin,
    Lost,
    /// The opponent could have won, and didn't.
    AllowedWin,
    FellBehind,
}

impl Mistake {
    /// `??` for a proven mistake and `?` for an estimated one.
    pub fn sign(&self) -> &'static str {
        Self::sign_for(self.is_proven)
    }

    pub(super) fn sign_for(is_proven: bool) -> &'static str {
        if is_proven { "??" } else { "?" }
    }

    /// Whether `cell` would have been as good as the better move. `reply` is the opponent's best
    /// answer to it, and there is none if it ends the game.
    pub fn is_mended_by(&self, cell: Cell, reply: Option<&Candidate>) -> bool {
        let Some(reply) = reply else {
            return true;
        };
        if cell == self.better || cell == self.played || self.kind != MistakeKind::GaveAway {
            return cell == self.better;
        }
        let wanted = self.instead.verdict.chances(self.mark);
        reply.verdict.is_as_good_as(wanted, self.mark)
    }

    pub fn cost(&self) -> Cost {
        match self.kind {
            MistakeKind::MissedWin => return Cost::MissedWin,
            MistakeKind::MissedBlock => return Cost::MissedBlock,
            MistakeKind::GaveAway => {}
        }
        let winner = self
            .answer
            .as_ref()
            .and_then(|(_, answer)| answer.verdict.winner());
        let is_worse = self.had == Outlook::Win && self.is_lost_for_good;
        if !self.is_proven && !is_worse && winner == Some(self.mark.other()) {
            return Cost::AllowedProvenWin;
        }
        match (self.had, self.has) {
            (Outlook::Win, Outlook::Win) => Cost::SlippedWin,
            (Outlook::Win, Outlook::Loss) if self.is_lost_for_good => Cost::WinToLoss,
            (Outlook::Win, _) => Cost::GaveAwayWin,
            _ if self.is_lost_for_good => Cost::Lost,
            _ if self.is_proven => Cost::AllowedWin,
            _ => Cost::FellBehind,
        }
    }
}
