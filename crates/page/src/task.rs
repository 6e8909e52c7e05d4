//! Running the engine for a page.

use noughts_engine::{Budget, Engine};
use noughts_play::local::{Answer, Job};

use crate::Page;

/// Work that takes time. The host decides where and when to [run](Page::run) it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task(pub(crate) ());

impl Page {
    /// The work that the page is waiting for. It asks for this by itself once it is shown.
    pub fn pending(&self) -> Option<Task> {
        self.job().map(|_| Task(()))
    }

    /// What that work is, for Noughts' own server.
    #[doc(hidden)]
    pub fn job(&self) -> Option<Job> {
        self.local.job()
    }

    /// Does the work that is pending, and takes in its answer.
    pub fn run(&mut self, _task: Task, engine: &mut Engine, budget: Budget<'_>) {
        if let Some(job) = self.job() {
            self.answer(job.run(engine, budget));
        }
    }

    /// Takes in the answer to its [job](Page::job), for Noughts' own server.
    #[doc(hidden)]
    pub fn answer(&mut self, answer: Answer) {
        self.reply.events = self.local.answer(answer);
    }
}
