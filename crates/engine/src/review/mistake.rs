//! A move that a review blames.

use std::fmt;

use noughts_rules::{Cell, Mark};

use crate::{Candidate, Idea, Outlook};

/// A guess within this many chances out of 100 of the better move's is as good.
const LEEWAY: u8 = 10;

/// A move that gave something away, or missed a win or a block. It displays as what it cost.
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
        let [wanted, got] = [&self.instead, reply].map(|one| one.verdict.chances(self.mark));
        got >= wanted - LEEWAY.min(wanted / 2)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            MistakeKind::MissedWin => return f.write_str("missed a win"),
            MistakeKind::MissedBlock => return f.write_str("missed a block"),
            MistakeKind::GaveAway => {}
        }
        let winner = self
            .answer
            .as_ref()
            .and_then(|(_, answer)| answer.verdict.winner());
        // If it is unproven, that another move would have held is the part that is only estimated.
        let is_worse = self.had == Outlook::Win && self.is_lost_for_good;
        if !self.is_proven && !is_worse && winner == Some(self.mark.other()) {
            return f.write_str("allowed a forced win");
        }
        let cost = match (self.had, self.has) {
            (Outlook::Win, Outlook::Win) => "let a forced win slip",
            (Outlook::Win, Outlook::Loss) if self.is_lost_for_good => "turned a win into a loss",
            (Outlook::Win, _) => "gave away a win",
            _ if self.is_lost_for_good => "lost the game",
            _ if self.is_proven => "allowed a forced win",
            _ => "left the other player well ahead",
        };
        if self.is_proven {
            write!(f, "{cost} (proven)")
        } else {
            write!(f, "probably {cost} (estimated)")
        }
    }
}
