//! Engine work on behalf of visitors, bounded in number and in time. Each kind has its own lane, so
//! that nothing quick waits behind something slow.

mod engines;
mod lane;
mod orders;

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use axum::{
    http::{StatusCode, header::RETRY_AFTER},
    response::{IntoResponse, Response},
};
use noughts_engine::{Budget, Level};
use noughts_play::{
    Opening,
    local::{Answer, Job, Local},
    practice::{Goal, Set},
};
use noughts_rules::{Game, Rules, Size, record::Record};
use noughts_words::t;

use crate::problem::Problem;
use engines::{Engines, new_engine};
use lane::{Lane, Ticket};
use orders::Orders;

/// Less than a page waits for its reply, so that it hears why there is none.
const PATIENCE: Duration = Duration::from_secs(20);
/// However long the queue is, a search gets this long.
const SHORTEST: Duration = Duration::from_millis(10);
/// The coach stands still in steps of this long while moves need every core, and at most so often
/// in one search, so that a busy server still gets its reviews done.
const PAUSE: Duration = Duration::from_millis(10);
const MOST_PAUSES: u32 = 200;

/// The queue was too long.
pub(crate) struct Busy;

impl Busy {
    pub(crate) fn with(body: impl IntoResponse) -> Response {
        (StatusCode::SERVICE_UNAVAILABLE, [(RETRY_AFTER, "2")], body).into_response()
    }
}

impl IntoResponse for Busy {
    fn into_response(self) -> Response {
        Self::with(t!("computer-busy").to_string())
    }
}

pub(crate) struct Searches {
    time: Duration,
    engines: Engines,
    /// Work that takes milliseconds: the levels below the best, and anything on the classic board.
    quick: Lane,
    /// The best level's moves, and hints.
    moves: Lane,
    /// Reviews, analysis and puzzles.
    coach: Lane,
    /// Balanced openings and steps of a swap2, whose work is fixed and can't be shortened.
    openings: Lane,
    /// Reading and drawing large trees.
    reading: Lane,
    orders: Orders<Job, Answer>,
}

impl Searches {
    pub(crate) fn new(slots: usize, time: Duration) -> Self {
        Self {
            time,
            engines: Engines::default(),
            quick: Lane::new(slots),
            moves: Lane::new(slots),
            coach: Lane::new(slots),
            openings: Lane::new(slots),
            reading: Lane::new(slots),
            orders: Orders::new(),
        }
    }

    /// Dropping the future stops the search, unless its work is fixed and it is soon asked for again.
    pub(crate) async fn answer(self: &Arc<Self>, job: Job) -> Result<Answer, Busy> {
        let this = Arc::clone(self);
        match job {
            Job::Review(_) | Job::Puzzle(_) | Job::Deal(_) | Job::Swap2(..) => {
                let work = this.search(job.clone(), Duration::MAX);
                self.orders.answer(job, work).await
            }
            _ => this.search(job, PATIENCE).await,
        }
    }

    async fn search(self: Arc<Self>, job: Job, patience: Duration) -> Result<Answer, Busy> {
        let this = Arc::clone(&self);
        let lane = self.lane(&job);
        lane.run(patience, move |ticket| this.think(job, ticket))
            .await
    }

    fn lane(&self, job: &Job) -> &Lane {
        match job {
            Job::Move(_, level) if *level != Level::Best => &self.quick,
            Job::Move(game, _)
            | Job::Hint(game)
            | Job::Outcomes(game)
            | Job::Analyse(game, _)
            | Job::Reply(game, ..)
                if game.size() == Size::CLASSIC =>
            {
                &self.quick
            }
            Job::Refute(..) => &self.quick,
            Job::Review(review) if review.game().size() == Size::CLASSIC => &self.quick,
            Job::Move(..) | Job::Hint(_) | Job::Reply(..) => &self.moves,
            Job::Deal(_) | Job::Swap2(..) => &self.openings,
            Job::Outcomes(_)
            | Job::Review(_)
            | Job::Analyse(..)
            | Job::Puzzle(_)
            | Job::Complete(_)
            | Job::Compose(..)
            | Job::CheckPuzzle(..) => &self.coach,
        }
    }

    fn think(&self, job: Job, ticket: &Ticket) -> Answer {
        let lane = self.lane(&job);
        let is_coach = std::ptr::eq(lane, &self.coach);
        // A level keeps its strength, and a puzzle or a proof that is cut short is none.
        let is_hurried = !std::ptr::eq(lane, &self.quick)
            && !matches!(job, Job::Puzzle(_) | Job::Complete(_) | Job::Compose(..));
        let (start, pauses) = (Instant::now(), AtomicU32::new(0));
        let spent = |_nodes| {
            while is_coach && self.moves.is_full() && pauses.load(Relaxed) < MOST_PAUSES {
                pauses.fetch_add(1, Relaxed);
                thread::sleep(PAUSE);
            }
            if ticket.is_abandoned() {
                return 1.0;
            }
            let share = if is_hurried { lane.share(ticket) } else { 1.0 };
            let allowed = self.time.mul_f64(share).max(SHORTEST.min(self.time));
            let used = start.elapsed().saturating_sub(PAUSE * pauses.load(Relaxed));
            used.div_duration_f64(allowed)
        };
        let budget = Budget::gauge(&spent);
        match &job {
            Job::Move(game, Level::Best) => self
                .engines
                .lend(game.clone(), |engine| job.run(engine, budget)),
            _ => job.run(&mut new_engine(), budget),
        }
    }

    /// The balanced opening that a local game would be dealt.
    pub(crate) async fn deal(self: &Arc<Self>, rules: Rules) -> Result<Game, Problem> {
        let mut record = Record::new(Game::new(rules), ["", ""]);
        record.opening = Opening::Balanced.to_string();
        let mut local = Local::from_record(&record);
        let answer = self.answer(Job::Deal(rules)).await;
        local.answer(answer.map_err(|_| Problem::Busy)?);
        if local.game().moves().is_empty() {
            return Err(Problem::bad(t!("room-no-opening")));
        }
        Ok(local.game().clone())
    }

    /// `set` with the goal of every task, so that a whole class is judged alike.
    pub(crate) async fn prove(&self, mut set: Set) -> Result<Set, Problem> {
        for task in set
            .tasks
            .iter_mut()
            .filter(|task| task.goal == Goal::Unknown)
        {
            let (own, time) = (task.clone(), self.time);
            let work = self.coach.run(PATIENCE, move |_| {
                let start = Instant::now();
                let spent = |_| start.elapsed().div_duration_f64(time);
                own.completed(&mut new_engine(), Budget::gauge(&spent))
            });
            *task = work.await.map_err(|_| Problem::Busy)?;
        }
        Ok(set)
    }

    /// Does `work` that is slow but no search.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Busy> {
        self.reading.run(PATIENCE, |_| work()).await
    }
}
