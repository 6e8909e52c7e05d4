//! Proofs under renju, where the prover's shortcuts don't hold because X can't play every cell.
//!
//! The prover judges the same position without forbidden moves. Those only ever hurt X, so an answer
//! in O's favour stands, and so does any answer once no cell could become forbidden. Every other
//! position is searched move by move.

use noughts_rules::{Cell, Game, Mark};

use super::{
    answer::Answer,
    position::{Position, Side},
    prover::{Prover, Searched},
    survey::{Survey, step_bytes},
    symmetry::{self, Symmetry},
};
use crate::{
    board::{Board, Spot, scramble, threat::FIVE},
    budget::Stopped,
};

pub(super) struct Referee<'a, const N: usize> {
    prover: Prover<'a, N>,
    board: Board,
    attacker: Mark,
    /// By the prover's numbers.
    spots: Vec<Spot>,
}

impl<'a, const N: usize> Referee<'a, N> {
    pub(super) fn new(prover: Prover<'a, N>, game: &Game, attacker: Mark, cells: &[Cell]) -> Self {
        Self {
            prover,
            board: Board::new(game),
            attacker,
            spots: cells.iter().copied().map(Spot::of).collect(),
        }
    }

    /// Whether the attacker wins the position on the board, which is not over but for a stranded X.
    pub(super) fn attacker_wins(
        &mut self,
        position: &Position<N>,
        symmetries: &[&Symmetry],
    ) -> Searched<N> {
        let mover = self.board.mover();
        if self.board.is_stranded() {
            let is_won = self.attacker == Mark::O && self.board.is_lost_by_stranding();
            return Ok((Answer::without_zone(is_won), None));
        }
        let (side, unrestricted) = if mover == self.attacker {
            (Side::Attacker, self.prover.attack(position, symmetries)?)
        } else {
            (Side::Defender, self.prover.defend(position, symmetries)?)
        };
        let wins_at_once = self.board.count(mover, FIVE) > 0;
        if self.favoured(unrestricted.0) == Mark::O
            || wins_at_once
            || !self.board.has_room_for_fouls()
        {
            return Ok(unrestricted);
        }

        let survey = Survey::new(position);
        let (mut untried, mut first) = (position.free, unrestricted.1);
        while let Some(cell) = first.take().or_else(|| survey.best(untried, 0)) {
            let twins = symmetries.iter().map(|symmetry| symmetry[cell]);
            untried = untried - twins.chain([cell]).collect();
            if self.board.allows(self.spots[cell]) {
                self.board.play(self.spots[cell]);
                let answer = self.recall(
                    &position.after(side, cell),
                    &symmetry::after(symmetries, cell),
                )?;
                self.board.undo();
                if self.favoured(answer) == mover {
                    return Ok((answer, Some(cell)));
                }
            }
        }
        Ok((Answer::without_zone(mover != self.attacker), None))
    }

    /// It shares the prover's memory, under keys of the whole board.
    fn recall(
        &mut self,
        position: &Position<N>,
        symmetries: &[&Symmetry],
    ) -> Result<Answer<N>, Stopped> {
        let hash = self.board.key() ^ self.attacker.index() as u64;
        let (key, before) = (
            u128::from(scramble(hash)) << 64 | u128::from(hash),
            self.prover.nodes,
        );
        if let Some(answer) = self.prover.memory.get(key) {
            return Ok(answer);
        }
        self.prover.hold(step_bytes(position))?;
        let (answer, _) = self.attacker_wins(position, symmetries)?;
        self.prover.room += step_bytes(position);
        self.prover
            .memory
            .put(key, answer, self.prover.nodes - before);
        Ok(answer)
    }

    fn favoured(&self, answer: Answer<N>) -> Mark {
        match answer {
            Answer::Won => self.attacker,
            Answer::Held { .. } => self.attacker.other(),
        }
    }
}
