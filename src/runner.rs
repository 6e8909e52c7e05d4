//! Running whichever job a local game wants.

use std::time::{Duration, Instant};

use anyhow::Result;
use noughts_engine::Budget;
use noughts_play::local::{Answer, Event, Job, Local};

use crate::thinker::{Thinker, Work};

pub(crate) struct Runner {
    thinker: Thinker,
    /// How long the computer seems to think at the least.
    shortest_thought: Duration,
    running: Option<Running>,
}

struct Running {
    job: Job,
    work: Work<Answer>,
    not_before: Instant,
}

impl Runner {
    pub(crate) fn new(thinker: Thinker, shortest_thought: Duration) -> Self {
        Self {
            thinker,
            shortest_thought,
            running: None,
        }
    }

    /// Starts the wanted job in place of any other, and hands in an answer that comes within
    /// `patience`.
    pub(crate) fn poll(&mut self, local: &mut Local, patience: Duration) -> Result<Vec<Event>> {
        let wanted = local.job();
        if self.running.as_ref().map(|running| &running.job) != wanted.as_ref() {
            self.running = wanted.map(|job| self.start(job));
        }
        if let Some(running) = &self.running
            && Instant::now() >= running.not_before
            && let Some(answer) = running.work.poll(patience)?
        {
            self.running = None;
            return Ok(local.answer(answer));
        }
        Ok(Vec::new())
    }

    fn start(&mut self, job: Job) -> Running {
        let own = job.clone();
        let work = self.thinker.start(move |mut engine, budget| match own {
            // One position at a time, so that its progress shows.
            Job::Review(_) => own.run(&mut engine, Budget::nodes(0)),
            _ => own.run(&mut engine, budget),
        });
        let mut not_before = Instant::now();
        if matches!(job, Job::Move(..)) {
            not_before += self.shortest_thought;
        }
        Running {
            job,
            work,
            not_before,
        }
    }
}
