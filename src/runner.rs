//! Running whichever job a local game wants.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use anyhow::Result;
use noughts_engine::{Budget, Engine};
use noughts_play::local::{Answer, Happening, Job, Local};
use noughts_rules::Game;
use noughts_words::Text;

use crate::{
    bots::{Player, Seat},
    thinker::{Thinker, Work, cores},
};

/// In full screen the computer waits at least this long, so that its move is seen to be a reply.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(250);
/// There, each round of an analysis may take this long, since nobody has to wait for it.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(60);

pub(crate) struct Runner {
    thinker: Thinker,
    shortest_thought: Duration,
    longest_analysis: Duration,
    running: Option<Running>,
    /// A bot's seat, with the number of its game. There is none after a forfeit.
    seat: Option<(u32, Arc<Mutex<Seat>>)>,
    /// Why the bot has just forfeited, if it has.
    pub(crate) forfeit: Option<Text>,
}

struct Running {
    job: Job,
    work: Work<(Answer, Option<Text>)>,
    not_before: Instant,
}

impl Runner {
    pub(crate) fn for_line_mode(thinker: Thinker) -> Self {
        Self {
            shortest_thought: Duration::ZERO,
            longest_analysis: thinker.time(),
            thinker,
            running: None,
            seat: None,
            forfeit: None,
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
            self.running = wanted.map(|job| self.start(job, local));
        }
        if local.games().tree().ending().is_some() && self.running.is_none() {
            self.seat = None;
        }
        if let Some(running) = &self.running
            && Instant::now() >= running.not_before
            && let Some((answer, forfeit)) = running.work.poll(patience)?
        {
            self.seat.take_if(|_| forfeit.is_some());
            self.forfeit = forfeit;
            self.running = None;
            return Ok(local.answer(answer));
        }
        Ok(Vec::new())
    }

    fn ask_bot(
        &mut self,
        bot: Player,
        job: Job,
        game: Game,
        number: u32,
    ) -> Work<(Answer, Option<Text>)> {
        self.seat.take_if(|(own, _)| *own != number);
        let (_, seat) = self
            .seat
            .get_or_insert_with(|| (number, Arc::new(Mutex::new(bot.sit(0)))));
        let (seat, time) = (Arc::clone(seat), self.thinker.time());
        self.thinker.start(move |_, _| {
            let answer = seat
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .ask(&game, time);
            let forfeit = answer
                .as_ref()
                .err()
                .map(|forfeit| forfeit.told(&bot.name, game.mover()));
            (job.answered_with(answer.ok()), forfeit)
        })
    }

    fn start(&mut self, job: Job, local: &Local) -> Running {
        let own = job.clone();
        let run = move |engine: &mut Engine, budget: Budget<'_>| (own.run(engine, budget), None);
        let thinker = &mut self.thinker;
        let work = match &job {
            Job::Move(game, _)
                if let Some(bot) = thinker.bot.clone().filter(|_| local.is_playing()) =>
            {
                self.ask_bot(bot, job.clone(), game.clone(), local.games().game_number())
            }
            Job::Move(..) => thinker.start_move(run),
            Job::Analyse(..) => thinker
                .start_for(self.longest_analysis, move |mut engine, budget| {
                    run(&mut engine, budget)
                }),
            // One step at a time, so that its progress shows.
            Job::Review(_) => thinker
                .start(move |engine, _| run(&mut engine.with_threads(cores()), Budget::nodes(0))),
            _ => thinker.start(move |mut engine, budget| run(&mut engine, budget)),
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
