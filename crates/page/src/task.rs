//! Running the engine for a page.

use noughts_engine::{Budget, Engine};
use noughts_play::local::Job;

use crate::Page;

/// Work that takes time. The host decides where and when to [run](Page::run) it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task(pub(crate) ());

impl Page {
    /// The work that the page is waiting for. It asks for this by itself once it is shown.
    pub fn pending(&self) -> Option<Task> {
        self.local.job().map(|_| Task(()))
    }

    /// Does the work that is pending, and takes in its answer.
    pub fn run(&mut self, _task: Task, engine: &mut Engine, budget: Budget<'_>) {
        let Some(job) = self.local.job() else {
            return;
        };
        let is_hint = matches!(job, Job::Hint(_));
        self.reply.events = self.local.answer(job.run(engine, budget));
        // No state holds a hint, so a second request for the outcomes would take it away again.
        if is_hint && let Some(outcomes @ Job::Outcomes(_)) = self.local.job() {
            self.local.answer(outcomes.run(engine, budget));
        }
    }
}
