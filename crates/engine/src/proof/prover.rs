//! The depth-first search that answers one question exactly: can the attacker force a win?
//!
//! A defence comes with its *zone*: the cells that it relies on. It would hold even if the attacker
//! had every other free cell, so it also answers every attacking move outside the zone.

use super::{
    answer::Answer,
    cells::Cells,
    chain,
    memory::Memory,
    pairing,
    position::{
        Position,
        Side::{Attacker, Defender},
    },
    shortcuts::{Shortcut, Shortcuts},
    survey::{Survey, step_bytes},
    symmetry::{self, Symmetry},
};
use crate::{
    board::scramble,
    budget::{Meter, Stopped},
};

/// An answer, and the mover's move that achieves it if it goes the mover's way.
pub(super) type Searched<const N: usize> = Result<(Answer<N>, Option<usize>), Stopped>;

pub(super) struct Prover<'a, const N: usize> {
    pub(super) memory: &'a Memory<N>,
    pub(super) meter: Meter<'a>,
    /// Whether an extra mark can never hurt its owner.
    pub(super) monotone: bool,
    pub(super) shortcuts: Shortcuts,
    /// The bytes left for the positions on the way to this one. Without enough, the proof stops.
    pub(super) room: usize,
    /// Threads other than the first attack in their own order, and so share the work out.
    pub(super) thread: u64,
    pub(super) nodes: u64,
    /// For each number of free cells, the attack that last won there.
    pub(super) killers: Vec<Option<usize>>,
}

impl<const N: usize> Prover<'_, N> {
    /// The attacker is to move, and its move is not needed.
    fn recall_or_attack(
        &mut self,
        position: &Position<N>,
        symmetries: &[&Symmetry],
    ) -> Result<Answer<N>, Stopped> {
        let (key, before) = (position.key(self.monotone), self.nodes);
        if let Some(answer) = self.memory.get(key) {
            return Ok(answer);
        }
        let (answer, _) = self.attack(position, symmetries)?;
        if self.nodes - before > 1 {
            self.memory.put(key, answer, self.nodes - before);
        }
        Ok(answer)
    }

    /// The attacker is to move.
    pub(super) fn attack(
        &mut self,
        position: &Position<N>,
        symmetries: &[&Symmetry],
    ) -> Searched<N> {
        self.count_node()?;
        if let Some(cell) = position.cells_within(Attacker, 1).first() {
            return Ok((Answer::Won, Some(cell)));
        }
        let threats = position.cells_within(Defender, 1);
        if threats.is_empty()
            && self.shortcuts.has(Shortcut::Forks)
            && let Some((cell, _)) = position.forks(Attacker).next()
        {
            return Ok((Answer::Won, Some(cell)));
        }
        if threats.is_empty()
            && self.relies_on(Shortcut::Chains)
            && let Some(cell) = chain::find(position)
        {
            return Ok((Answer::Won, Some(cell)));
        }
        let lines = position.lines(Attacker);
        let zone = if self.shortcuts.has(Shortcut::Pairing)
            && let Some(pairs) = pairing::find(lines)
        {
            pairs
        } else if self.shortcuts.has(Shortcut::Sparseness) && pairing::is_too_sparse(lines) {
            position.cells_within(Attacker, usize::MAX)
        } else if threats.len() > 1 {
            shield(position, threats, 2)
        } else if let Some(block) = threats.first() {
            match self.defend(
                &position.after(Attacker, block),
                &symmetry::after(symmetries, block),
            )? {
                (Answer::Won, _) => return Ok((Answer::Won, Some(block))),
                (Answer::Held { zone }, _) => shield(position, zone | threats, 2),
            }
        } else {
            return self.try_attacks(position, symmetries);
        };
        Ok((Answer::Held { zone }, None))
    }

    fn try_attacks(&mut self, position: &Position<N>, symmetries: &[&Symmetry]) -> Searched<N> {
        let survey = Survey::new(position);
        let jitter = scramble(self.thread.wrapping_mul(self.nodes));
        let (mut untried, mut whole_zone) = (position.free, Cells::NONE);
        let free = position.free.len();
        let mut killer = self.killers[free].filter(|&cell| untried.has(cell));
        while let Some(cell) = killer.take().or_else(|| survey.best(untried, jitter)) {
            let next = position.after(Attacker, cell);
            let (Answer::Held { zone }, _) =
                self.defend(&next, &symmetry::after(symmetries, cell))?
            else {
                self.killers[free] = Some(cell);
                return Ok((Answer::Won, Some(cell)));
            };
            let mut zone = if self.relies_on(Shortcut::Zones) {
                zone
            } else {
                next.free
            };
            let mut open = zone;
            if self.relies_on(Shortcut::Domination) {
                let dominated = survey.dominated(untried & zone, cell);
                if !dominated.is_empty() {
                    // The argument swaps a dominated cell with this one, so this one must stay free.
                    (open, zone) = (zone - dominated, zone | Cells::one(cell));
                }
            }
            (untried, whole_zone) = (untried & open, whole_zone | zone);
            for symmetry in symmetries {
                let image = |cells| symmetry::image(symmetry, cells);
                (untried, whole_zone) = (untried & image(open), whole_zone | image(zone));
            }
        }
        Ok((Answer::Held { zone: whole_zone }, None))
    }

    /// The defender is to move.
    pub(super) fn defend(
        &mut self,
        position: &Position<N>,
        symmetries: &[&Symmetry],
    ) -> Searched<N> {
        // A step is this position and the one before it.
        let bytes = 2 * step_bytes(position);
        self.hold(bytes)?;
        let outcome = self.try_defences(position, symmetries);
        self.room += bytes;
        outcome
    }

    fn try_defences(&mut self, position: &Position<N>, symmetries: &[&Symmetry]) -> Searched<N> {
        self.count_node()?;
        if let Some(cell) = position.cells_within(Defender, 1).first() {
            let zone = shield(position, Cells::one(cell), 1);
            return Ok((Answer::Held { zone }, Some(cell)));
        }
        if position.lines(Attacker).is_empty() {
            return Ok((Answer::Held { zone: Cells::NONE }, position.free.first()));
        }
        let mut untried = defences(position, self.shortcuts);
        let survey = (untried.len() > 1).then(|| Survey::new(position));
        while let Some(cell) = survey
            .as_ref()
            .map_or(untried.first(), |survey| survey.best(untried, 0))
        {
            let next = position.after(Defender, cell);
            if let Answer::Held { zone } =
                self.recall_or_attack(&next, &symmetry::after(symmetries, cell))?
            {
                let zone = zone | Cells::one(cell);
                return Ok((Answer::Held { zone }, Some(cell)));
            }
            untried = untried
                - symmetries
                    .iter()
                    .map(|symmetry| symmetry[cell])
                    .chain([cell])
                    .collect();
            if let Some(survey) = survey
                .as_ref()
                .filter(|_| self.relies_on(Shortcut::Domination))
            {
                untried = untried - survey.dominated(untried, cell);
            }
        }
        Ok((Answer::Won, None))
    }

    /// Takes `bytes` from the room, which the caller gives back.
    pub(super) fn hold(&mut self, bytes: usize) -> Result<(), Stopped> {
        self.room = self.room.checked_sub(bytes).ok_or(Stopped)?;
        Ok(())
    }

    /// For the shortcuts that are unsound where a mark can hurt its owner.
    fn relies_on(&self, shortcut: Shortcut) -> bool {
        self.monotone && self.shortcuts.has(shortcut)
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        self.meter.count_node()
    }
}

/// The defender's moves that don't lose to a threat or a fork. Its own threats are among them:
/// some boards are drawn only because of those.
pub(super) fn defences<const N: usize>(position: &Position<N>, shortcuts: Shortcuts) -> Cells<N> {
    let threats = position.cells_within(Attacker, 1);
    match threats.len() {
        0 if !shortcuts.has(Shortcut::Forks) => return position.free,
        0 => {}
        1 => return threats,
        _ => return Cells::NONE,
    }
    let blocks = position
        .forks(Attacker)
        .fold(position.free, |blocks, (cell, wins)| {
            blocks & (Cells::one(cell) | if wins.len() == 2 { wins } else { Cells::NONE })
        });
    blocks | position.cells_within(Defender, 2)
}

/// Widens `zone` until it has `least` cells of each attacking line. A defence that rests on a
/// counter-threat needs this, or the attacker could use the cells outside to win first.
fn shield<const N: usize>(position: &Position<N>, zone: Cells<N>, least: usize) -> Cells<N> {
    position.lines(Attacker).iter().fold(zone, |zone, line| {
        let short = least.saturating_sub((line.needs & zone).len());
        zone | (line.needs - zone).iter().take(short).collect()
    })
}
