//! A simpler question than the prover's: can the defender hold by blocking alone, as if its own
//! lines counted for nothing? This is the Maker–Breaker game. If so, it holds the real game too.
//!
//! With only the attacker's lines, positions shrink and fall apart, and most end in a pairing.

use super::{
    answer::Answer,
    cells::Cells,
    memory::Memory,
    pairing,
    position::{
        Position,
        Side::{Attacker, Defender},
    },
    prover::defences,
    reduction,
    shortcuts::{Shortcut, Shortcuts},
    survey::Survey,
    symmetry::Symmetry,
};
use crate::{
    board::scramble,
    budget::{Meter, Stopped},
};

/// The fewest blocks that are compared before one is searched.
const COMPARED: usize = 6;

pub(super) struct Blocker<'a> {
    pub(super) memory: &'a Memory<1>,
    pub(super) meter: Meter<'a>,
    pub(super) shortcuts: Shortcuts,
    /// Threads other than the first attack in their own order, and so share the work out.
    pub(super) thread: u64,
    pub(super) nodes: u64,
}

impl Blocker<'_> {
    /// Whether every move of the attacker's can be blocked.
    pub(super) fn holds(
        &mut self,
        position: &Position<1>,
        symmetries: &[&Symmetry],
    ) -> Result<bool, Stopped> {
        if !position.cells_within(Attacker, 1).is_empty() {
            return Ok(false);
        }
        let survey = Survey::new(position);
        let jitter = scramble(self.thread.wrapping_mul(self.nodes));
        let mut untried = position.cells_within(Attacker, usize::MAX);
        while let Some(cell) = survey.best(untried, jitter) {
            if self.block(&position.after(Attacker, cell))?.is_none() {
                return Ok(false);
            }
            let mirrored = symmetries.iter().map(|symmetry| symmetry[cell]);
            untried = untried - mirrored.chain([cell]).collect();
            untried = untried - self.dominated(&survey, untried, cell);
        }
        Ok(true)
    }

    /// A move of the defender's that holds. The attacker must have a line left.
    pub(super) fn block(&mut self, position: &Position<1>) -> Result<Option<usize>, Stopped> {
        let survey = Survey::new(position);
        let mut untried =
            defences(position, self.shortcuts) & position.cells_within(Attacker, usize::MAX);
        while !untried.is_empty() {
            // Most blocks hold, but their proofs differ vastly in size, so it pays to look first.
            let (mut open, mut least) = (Vec::new(), f32::MAX);
            while let Some(cell) = survey.best(untried, 0) {
                self.nodes += 1;
                self.meter.count_node()?;
                untried = untried - Cells::one(cell) - self.dominated(&survey, untried, cell);
                let next = self.reduced(position.after(Defender, cell));
                match self.glance(&next) {
                    Glance::Held => return Ok(Some(cell)),
                    Glance::Lost => continue,
                    Glance::Open { effort } => {
                        least = least.min(effort);
                        open.push((effort, cell, next));
                    }
                }
                if open.len() >= COMPARED.max((3.0 * (least - 3.0)) as usize) {
                    break;
                }
            }
            open.sort_by(|a, b| a.0.total_cmp(&b.0));
            for (_, cell, next) in open {
                if self.holds_each_part(next)? {
                    return Ok(Some(cell));
                }
            }
        }
        Ok(None)
    }

    /// The defender answers in whichever part the attacker plays.
    fn holds_each_part(&mut self, position: Position<1>) -> Result<bool, Stopped> {
        let parts = reduction::parts(position.lines(Attacker));
        let Some(parts) = parts.filter(|_| self.shortcuts.has(Shortcut::Parts)) else {
            let before = self.nodes;
            let holds = self.holds(&position, &[])?;
            let (key, work) = (position.key(true), self.nodes - before);
            self.memory.put(key, Answer::without_zone(!holds), work);
            return Ok(holds);
        };
        for part in parts.map(Position::of_attacker) {
            let holds = match self.glance(&part) {
                Glance::Held => true,
                Glance::Lost => false,
                Glance::Open { .. } => self.holds_each_part(part)?,
            };
            if !holds {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What can be said without search, with the attacker to move.
    fn glance(&self, position: &Position<1>) -> Glance {
        let lines = position.lines(Attacker);
        let has_fork =
            self.shortcuts.has(Shortcut::Forks) && position.forks(Attacker).next().is_some();
        if has_fork || !position.cells_within(Attacker, 1).is_empty() {
            return Glance::Lost;
        }
        let shortfall = pairing::shortfall(lines);
        if shortfall == 0 && self.shortcuts.has(Shortcut::Pairing) {
            return Glance::Held;
        }
        match self.memory.get(position.key(true)) {
            Some(Answer::Won) => Glance::Lost,
            Some(Answer::Held { .. }) => Glance::Held,
            None => Glance::Open {
                effort: effort(position, shortfall),
            },
        }
    }

    fn reduced(&self, position: Position<1>) -> Position<1> {
        let mut lines = position.into_lines(Attacker);
        if self.shortcuts.has(Shortcut::Reduction) {
            reduction::reduce(&mut lines);
        }
        Position::of_attacker(lines)
    }

    fn dominated(&self, survey: &Survey<1>, cells: Cells<1>, cell: usize) -> Cells<1> {
        if self.shortcuts.has(Shortcut::Domination) {
            survey.dominated(cells, cell)
        } else {
            Cells::NONE
        }
    }
}

enum Glance {
    Held,
    Lost,
    Open { effort: f32 },
}

/// A guess at the logarithm of the nodes that a proof will take. The factors are a least-squares
/// fit to the sizes of small proofs, and only decide the order of the search.
fn effort(position: &Position<1>, shortfall: usize) -> f32 {
    let lines = position.lines(Attacker).iter();
    let danger = lines.map(|line| match line.lacking {
        ..=2 => 0.92,
        3 => 0.465,
        4 => 0.135,
        _ => 0.323,
    });
    2.0 + danger.sum::<f32>() + 0.505 * shortfall as f32 - 0.312 * position.free.len() as f32
}
