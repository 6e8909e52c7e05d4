//! Running whichever job a local game wants.

use std::time::{Duration, Instant};

use anyhow::Result;
use noughts_engine::Budget;
use noughts_play::local::{Answer, Happening, Job, Local};

use crate::thinker::{Thinker, Work, cores};

/// In full screen the computer waits at least this long, so that its move is seen to be a reply.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(250);
/// There, each round of an analysis may take this long, since nobody has to wait for it.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(60);

pub(crate) struct Runner {
    thinker: Thinker,
    shortest_thought: Duration,
    longest_analysis: Duration,
    running: Option<Running>,
}

struct Running {
    job: Job,
    work: Work<Answer>,
    not_before: Instant,
}

impl Runner {
    pub(crate) fn for_line_mode(thinker: Thinker) -> Self {
        Self {
            shortest_thought: Duration::ZERO,
            longest_analysis: thinker.time(),
            thinker,
            running: None,
        }
    }

    pub(crate) fn for_full_screen(thinker: Thinker) -> Self {
        Self {
            shortest_thought: SHORTEST_THOUGHT,
            longest_analysis: LONGEST_ANALYSIS,
            ..Self::for_line_mode(thinker)
        }
    }

    /// Starts the wanted job in place of any other, and hands in an answer that comes within
    /// `patience`.
    pub(crate) fn poll(&mut self, local: &mut Local, patience: Duration) -> Result<Vec<Happening>> {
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
        let thinker = &mut self.thinker;
        let work = match job {
            Job::Move(..) => thinker.start_move(move |engine, budget| own.run(engine, budget)),
            Job::Analyse(..) => thinker
                .start_for(self.longest_analysis, move |mut engine, budget| {
                    own.run(&mut engine, budget)
                }),
            // One step at a time, so that its progress shows.
            Job::Review(_) => thinker.start(move |engine, _| {
                own.run(&mut engine.with_threads(cores()), Budget::nodes(0))
            }),
            _ => thinker.start(move |mut engine, budget| own.run(&mut engine, budget)),
        };
        let mut not_before = Instant::now();
        if matches!(
            job,
            Job::Move(..) | Job::Reply(..) | Job::Refute(..) | Job::Swap2(..)
        ) {
            not_before += self.shortest_thought;
        }
        Running {
            job,
            work,
            not_before,
        }
    }
}
