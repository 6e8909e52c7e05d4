//! Which positions a review evaluates next, and evaluating them.
//!
//! An evaluation depends on nothing but its position and its effort, and the next ones on nothing
//! but the evaluations so far. So a review comes out the same in any steps, and on any number of
//! threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use noughts_rules::Ending;

use super::{
    Evaluation, Review,
    findings::{NO_HOPE, SLIP},
};
use crate::{
    Budget, Candidate, Engine,
    budget::{Account, on_threads},
    solve::SMALL_BOARD,
};

/// The nodes for each effort: the scan of every position, a closer evaluation, a deep one, and a
/// last try at proving that the game was lost before its turning point.
const NODES: [u64; 4] = [30_000, 300_000, 1_200_000, 3_500_000];
/// A brief review divides them by this.
const BREVITY: u64 = 2;
const CLOSE: usize = 1;
const DEEP: usize = 2;
const LAST: usize = 3;
/// The bytes that an evaluation can use, for each of its nodes and at the most. Its result depends
/// on them, so they are the same in every interface.
const MEMORY_A_NODE: usize = 64;
const MOST_MEMORY: usize = 32 << 20;
/// How many evaluations each thread takes on in a step of the scan.
const SCANNED_AT_ONCE: usize = 4;
/// The most nodes in a step of closer evaluations, unless one takes more. A step can't be cut short.
const STEP: u64 = 2 * NODES[DEEP];
/// How many positions after a mistake are looked at closer, at the most.
const CHAIN: usize = 4;
/// The loser's chances up to which a position may yet be proven lost.
const NEARLY_LOST: u8 = 25;
/// The same just before a move that loses, where the same attack may beat the other moves too.
const DOUBTFUL: u8 = 45;

/// The position after so many moves, and an effort.
type Task = (usize, usize);

impl Review {
    pub(super) fn is_scanned(&self) -> bool {
        self.evaluations[self.given..].iter().all(Option::is_some)
    }

    /// The evaluations that are due, the most pressing first.
    pub(super) fn wanted(&self) -> Vec<Task> {
        let missing = (self.given..self.evaluations.len())
            .filter(|&played| self.evaluations[played].is_none());
        if self.chosen() == 0 {
            return Vec::new();
        } else if !self.is_scanned() {
            return missing.rev().map(|played| (played, 0)).collect();
        }
        let decisive = self.decisive();
        let first = decisive.map(|number| self.wanted_first(number));
        if let Some(tasks) = first.filter(|tasks| !tasks.is_empty()) {
            return tasks;
        }
        let numbers = (1..self.evaluations.len()).rev();
        let suspects = numbers.filter(|&number| self.cost(number, decisive).is_some());
        let checks = suspects.flat_map(|number| self.wanted_for(number));
        let is_sudden =
            |&number: &usize| self.is_lost_at(number - 1, DOUBTFUL) && self.is_lost_at(number, 0);
        let last = decisive
            .filter(is_sudden)
            .and_then(|number| self.task(number - 1, LAST));
        let finish = self.wanted_for_finish(DEEP, NO_HOPE);
        let first = last.into_iter().chain(finish).chain(self.wanted_for_slip());
        distinct(first.chain(checks))
    }

    /// An evaluation to find a win that the winner passed over with their last move before the
    /// forced finish.
    fn wanted_for_slip(&self) -> Option<Task> {
        let played = self.forced_finish()?.checked_sub(2)?;
        let could_be =
            self.is_lost_at(played, NEARLY_LOST) && !self.is_lost_at(played + 1, SLIP - 1);
        self.task(played, DEEP).filter(|_| could_be)
    }

    fn next_step(&self, threads: usize) -> Vec<Task> {
        let mut tasks = self.wanted();
        let mut nodes = 0;
        let fits = |&&(_, effort): &&Task| {
            nodes += NODES[effort];
            nodes <= STEP
        };
        let count = if self.is_scanned() {
            tasks.iter().take_while(fits).count()
        } else {
            SCANNED_AT_ONCE * threads
        };
        tasks.truncate(count.max(1));
        tasks
    }

    /// The evaluations that could make move `number` the wrong turning point: those that may prove the
    /// finish from further back, and its own.
    pub(super) fn wanted_first(&self, number: usize) -> Vec<Task> {
        let mut tasks = self.wanted_for_finish(CLOSE, NEARLY_LOST);
        tasks.extend(self.wanted_for(number));
        if tasks.is_empty()
            && self.is_lost_at(number - 1, DOUBTFUL)
            && self.is_lost_at(number, NO_HOPE)
        {
            tasks.extend(self.task(number - 1, DEEP));
        }
        distinct(tasks.into_iter())
    }

    /// Evaluations with this `effort` of the loser's last two positions before the forced finish,
    /// as far as they leave `most` chances.
    fn wanted_for_finish(&self, effort: usize, most: u8) -> Vec<Task> {
        let finish = self.forced_finish().unwrap_or(self.evaluations.len());
        let earlier = (self.given..finish).rev().step_by(2).take(2);
        let lost = earlier.take_while(|&played| self.is_lost_at(played, most));
        let tasks = lost.map_while(|played| self.task(played, effort));
        tasks.collect()
    }

    pub(super) fn is_lost_at(&self, played: usize, most: u8) -> bool {
        let known = self
            .ending
            .and_then(Ending::winner)
            .zip(self.verdict(played));
        known.is_some_and(|(winner, verdict)| verdict.chances(winner.other()) <= most)
    }

    /// The evaluations that could clear move `number`: of what else there was, and of the play that is
    /// held against it.
    pub(super) fn wanted_for(&self, number: usize) -> Vec<Task> {
        let source = self
            .standing(number)
            .map_or(number, |standing| standing.source);
        let positions = number - 1..=source.min(number + CHAIN);
        let mut tasks = Vec::from_iter(positions.filter_map(|played| self.task(played, CLOSE)));
        if tasks.is_empty() && self.is_slip(number) {
            tasks.extend(self.task(source, DEEP));
        }
        tasks
    }

    /// The next step towards looking at a position with this `effort`, if there is one to take.
    fn task(&self, played: usize, effort: usize) -> Option<Task> {
        let evaluation = self.evaluations[played].as_ref()?;
        let is_proven = evaluation.verdict.is_proven() || self.verdict(played)?.is_proven();
        let most = if self.is_brief { CLOSE } else { LAST };
        let is_due = !is_proven && evaluation.effort < effort.min(most);
        is_due.then_some((played, evaluation.effort + 1))
    }

    fn nodes(&self, effort: usize) -> u64 {
        NODES[effort] / if self.is_brief { BREVITY } else { 1 }
    }

    fn evaluate(&self, (played, effort): Task) -> (Evaluation, u64) {
        let (game, nodes) = (self.game.rewound(played), self.nodes(effort));
        let mut engine =
            Engine::new(0).with_memory(MOST_MEMORY.min(MEMORY_A_NODE * nodes as usize));
        let account = Account::new(Budget::nodes(nodes));
        let except = self.game.moves().get(played..=played);
        let is_checked = matches!(effort, CLOSE | DEEP) && game.free_cells().count() > SMALL_BOARD;
        let search = if is_checked {
            Engine::checked_except
        } else {
            Engine::best_except
        };
        let evaluation = match search(&mut engine, &game, except.unwrap_or_default(), &account) {
            // An unchecked guess is worth less than the checked one before it.
            Some(best)
                if effort == LAST
                    && !best.verdict.is_proven()
                    && let Some(checked) = &self.evaluations[played] =>
            {
                Evaluation {
                    effort,
                    ..checked.clone()
                }
            }
            Some(Candidate {
                verdict,
                wins_in,
                variation,
                ..
            }) => Evaluation {
                verdict,
                wins_in,
                variation,
                effort,
            },
            None => Evaluation::nothing(&game),
        };
        (evaluation, account.nodes())
    }
}

fn distinct(tasks: impl Iterator<Item = Task>) -> Vec<Task> {
    let mut distinct = Vec::new();
    for task in tasks {
        if !distinct.contains(&task) {
            distinct.push(task);
        }
    }
    distinct
}

impl Engine {
    /// Takes `review` one step further, and goes on with others as far as the budget allows. A game's
    /// review is always the same, whatever the seed, the budget and the threads.
    pub fn review(&self, review: &mut Review, budget: Budget<'_>) {
        let account = Account::new(budget);
        loop {
            let tasks = review.next_step(self.threads);
            let (done, next) = (
                account.nodes(),
                tasks
                    .iter()
                    .map(|&(_, effort)| review.nodes(effort))
                    .sum::<u64>(),
            );
            let would_overrun = done > 0 && account.spent() * (done + next) as f64 > done as f64;
            if tasks.is_empty() || would_overrun {
                return;
            }
            let evaluations = self.share_out(&tasks, |&task| {
                let (evaluation, nodes) = review.evaluate(task);
                account.charge(nodes.max(1));
                (task.0, evaluation)
            });
            review.take_in(evaluations);
        }
    }

    /// Does each task on whichever thread is free. The results come in no order.
    fn share_out<T: Send>(&self, tasks: &[Task], work: impl Fn(&Task) -> T + Sync) -> Vec<T> {
        let next = AtomicUsize::new(0);
        let drain = || {
            let own = std::iter::from_fn(|| tasks.get(next.fetch_add(1, Relaxed)));
            own.map(&work).collect::<Vec<_>>()
        };
        let threads = self.threads.min(tasks.len());
        on_threads(threads, |_| drain())
            .into_iter()
            .flatten()
            .collect()
    }
}
