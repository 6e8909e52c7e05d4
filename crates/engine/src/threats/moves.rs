//! The threats that the attacker can try, and the defences against each.

use super::{
    ThreatSearch,
    effort::{Effort, Try},
    fours::Run,
};
use crate::{
    board::{Pattern, Spot, threat::*},
    budget::Stopped,
};

/// A position that isn't settled yet.
#[derive(Default)]
pub(super) struct Node {
    pub(super) tries: Vec<Try>,
    /// The attacker's moves to a win, against a defence that isn't among those.
    pub(super) floor: usize,
    /// The run of fours that is threatened, until every move that stops it is among them.
    pub(super) unchecked: Option<Run>,
}

impl Node {
    /// With its place in the table.
    pub(super) fn bytes(&self) -> usize {
        2 * size_of::<Self>() + self.tries.capacity() * size_of::<Try>()
    }

    pub(super) fn won_by(five: Spot) -> Self {
        let mut only = Try::new(five, 0, 0);
        only.effort = Effort::settled(true);
        Self {
            tries: vec![only],
            ..Self::default()
        }
    }
}

impl ThreatSearch<'_> {
    /// The moves that may be threats, for an attacker who has no five.
    pub(super) fn attacks(&mut self, moves: usize) -> Result<Node, Stopped> {
        let run = self.find_run(moves)?;
        let (board, own) = (&self.board, self.board.mover());
        let mut spots = Vec::new();
        match run.and_then(|mut run| run.pop()) {
            Some(four) if self.may_play(four) => spots.push(four),
            _ if board.count(own.other(), FIVE) > 0 => spots = board.all(0, FIVE),
            _ if board.is_threatened() => board.each_defence(|spot| spots.push(spot)),
            _ => spots = board.all(USEFUL, 0),
        }
        spots.retain(|&spot| self.may_play(spot));
        let is_only = spots.len() == 1;
        let attack = |spot| {
            let (toll, succeed) = if is_only { (0, 1) } else { self.prospect(spot) };
            Try::new(spot, toll, succeed)
        };
        Ok(Node {
            tries: spots.into_iter().map(attack).collect(),
            ..Node::default()
        })
    }

    /// A move's toll, and a guess at the effort of winning by it.
    fn prospect(&self, spot: Spot) -> (u16, u32) {
        let mut patterns = self.board.patterns(spot, self.attacker);
        patterns.sort_unstable();
        let [_, third, second, first] = patterns;
        let support = |line| match line {
            _ if line >= Pattern::Three => 3,
            Pattern::OpenTwo | Pattern::WideTwo => 2,
            Pattern::Two => 1,
            _ => 0,
        };
        // A four comes after a three, because most fours are only a way to use one up.
        let (toll, succeed) = match first {
            _ if first >= Pattern::Four => (6, 1),
            Pattern::OpenThree | Pattern::WideThree => (3, 2),
            Pattern::Three => (8, 4),
            _ => (16, 8),
        };
        let loneliness = 4_u16.saturating_sub(support(second) + support(third));
        (toll + 3 * loneliness, succeed)
    }

    /// The likeliest defences, for a defender who has no five. It is `None` if nothing is threatened.
    pub(super) fn defences(&mut self, moves: usize) -> Result<Option<Node>, Stopped> {
        let mut node = Node::default();
        let mut spots = Vec::new();
        if self.board.count(self.attacker, FIVE) > 0 {
            (node.floor, spots) = (1, self.board.all(0, FIVE));
        } else if self.board.is_threatened() {
            node.floor = 2;
            self.board.each_defence(|spot| spots.push(spot));
        } else {
            self.board.pass();
            let run = self.find_run(moves)?;
            self.board.pass();
            let Some(run) = run else { return Ok(None) };
            (node.floor, spots) = (run.len() + 1, run.clone());
            node.unchecked = Some(run);
        }
        spots.retain(|&spot| self.may_play(spot));
        if spots.is_empty() {
            // Every move loses, but the variation needs one that a person might try.
            let mut others = self.board.all(FREE, 0);
            others.sort_by_key(|spot| self.board.recent(0).map(|last| last.distance(*spot)));
            let all = [self.board.all(0, FORK), others].concat();
            spots.extend(all.into_iter().find(|&spot| self.may_play(spot)));
        }
        node.tries = spots.into_iter().map(|spot| Try::new(spot, 0, 1)).collect();
        Ok((node.floor <= moves && !node.tries.is_empty()).then_some(node))
    }

    /// Adds every other move that stops `run`. Playing it out after each needs no theory of renju.
    pub(super) fn complete(&mut self, node: &mut Node, run: &Run) -> Result<(), Stopped> {
        for spot in self.board.all(FREE, 0) {
            let is_new = self.may_play(spot) && node.tries.iter().all(|one| one.spot != spot);
            if is_new && !self.after(spot, |search| search.repeats(run))? {
                node.tries.push(Try::new(spot, 0, 1));
            }
        }
        Ok(())
    }
}
