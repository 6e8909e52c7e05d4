//! The table: points, tiebreaks and ranks, worked out afresh from the results.

use std::cmp::Reverse;

use noughts_rules::Mark;

use super::{Event, Format, PlayerId};
use crate::room::Outcome;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub id: PlayerId,
    /// Equals share one. A player who has been removed has none.
    pub rank: Option<usize>,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub byes: u32,
    pub(super) halves: u32,
    /// The tiebreak, in quarters of a point.
    quarters: u64,
    /// Their latest game or bye, and their latest game that has ended.
    pub(super) latest: Option<usize>,
    pub(super) last_ended: Option<usize>,
}

impl Standing {
    pub fn points(&self) -> f64 {
        f64::from(self.halves) / 2.0
    }

    /// The sum of the opponents' points in a Swiss (Buchholz). In the other formats it is the points
    /// of each opponent beaten and half those of each held to a draw (Sonneborn–Berger).
    pub fn tiebreak(&self) -> f64 {
        self.quarters as f64 / 4.0
    }
}

#[derive(Clone, Debug)]
pub struct Standings {
    by_id: Vec<Standing>,
    order: Vec<PlayerId>,
    /// How many games are running.
    pub running: usize,
}

impl Standings {
    pub fn of(&self, id: PlayerId) -> Option<&Standing> {
        self.by_id.get(id.index())
    }

    /// Those who have a rank, the best first. Equals are in the order that they joined.
    pub fn in_order(&self) -> impl ExactSizeIterator<Item = &Standing> {
        self.order.iter().map(|id| &self.by_id[id.index()])
    }
}

impl Event {
    pub fn standings(&self) -> Standings {
        let mut by_id = self.scores();
        self.add_tiebreaks(&mut by_id);
        let merit = |standing: &Standing| Reverse((standing.halves, standing.quarters));
        let mut order = self.members();
        order.sort_by_key(|id| merit(&by_id[id.index()]));
        for id in &order {
            let own = merit(&by_id[id.index()]);
            let better = order.partition_point(|other| merit(&by_id[other.index()]) < own);
            by_id[id.index()].rank = Some(better + 1);
        }
        Standings {
            by_id,
            order,
            running: self.running().count(),
        }
    }

    fn scores(&self) -> Vec<Standing> {
        let mut all = Vec::from_iter(self.players().map(|(id, player)| Standing {
            id,
            rank: None,
            wins: 0,
            draws: 0,
            losses: 0,
            byes: 0,
            halves: player.work.halves(),
            quarters: 0,
            latest: None,
            last_ended: None,
        }));
        for (index, pairing) in self.pairings.iter().enumerate() {
            let Some(players) = pairing.players() else {
                let own = &mut all[pairing.opener.index()];
                own.halves += pairing.halves(Mark::X) * self.settings().games;
                (own.byes, own.latest) = (own.byes + 1, Some(index));
                continue;
            };
            for mark in Mark::BOTH {
                let own = &mut all[players[mark.index()].index()];
                own.halves += pairing.halves(mark);
                own.latest = Some(index);
                own.last_ended = pairing.result.map(|_| index).or(own.last_ended);
                match pairing.result {
                    None | Some(Outcome::Void) => {}
                    Some(Outcome::Draw) => own.draws += 1,
                    Some(outcome) if outcome.winner() == Some(mark) => own.wins += 1,
                    Some(_) => own.losses += 1,
                }
            }
        }
        all
    }

    fn add_tiebreaks(&self, all: &mut [Standing]) {
        let is_buchholz = self.settings().format == Format::Swiss;
        for pairing in &self.pairings {
            let (Some(players), Some(Outcome::X | Outcome::O | Outcome::Draw)) =
                (pairing.players(), pairing.result)
            else {
                continue;
            };
            for mark in Mark::BOTH {
                let share = match (is_buchholz, pairing.is_second) {
                    (true, true) => 0,
                    (true, false) => 2,
                    (false, _) => pairing.halves(mark),
                };
                let theirs = all[players[mark.other().index()].index()].halves;
                all[players[mark.index()].index()].quarters += u64::from(share * theirs);
            }
        }
    }
}
