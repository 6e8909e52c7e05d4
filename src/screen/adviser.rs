//! The engine's part in the game page: the computer's moves, hints and outcomes.

use std::time::{Duration, Instant};

use anyhow::Result;
use noughts_engine::{Hint, Outlook};
use noughts_play::Session;
use noughts_rules::{Cell, Game};

use crate::thinker::{Job, Thinker};

/// The computer waits at least this long, so that its move is seen to be a reply.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(250);

enum Answer {
    Move(Option<Cell>),
    Hint(Option<Hint>),
    Outlooks(Vec<(Cell, Outlook)>),
}

pub(super) struct Adviser {
    thinker: Thinker,
    /// What the job and the advice are about. Any change in the session drops them.
    about: Option<Session>,
    job: Option<(Job<Answer>, Instant)>,
    pub(super) shows_outlooks: bool,
    pub(super) outlooks: Option<Vec<(Cell, Outlook)>>,
    pub(super) hint: Option<Hint>,
}

impl Adviser {
    pub(super) fn new(thinker: Thinker) -> Self {
        Self {
            thinker,
            about: None,
            job: None,
            shows_outlooks: false,
            outlooks: None,
            hint: None,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn ask_hint(&mut self, game: &Game) {
        let game = game.clone();
        let job = self
            .thinker
            .start(move |mut engine, budget| Answer::Hint(engine.hint(&game, budget)));
        self.job = Some((job, Instant::now()));
    }

    /// Takes an answer that is ready, and starts the work that `session` now needs. Returns a cell
    /// that has just been played or suggested.
    pub(super) fn update(&mut self, session: &mut Session) -> Result<Option<Cell>> {
        self.follow(session);
        let answer = match &self.job {
            Some((job, ready)) if Instant::now() >= *ready => job.poll(Duration::ZERO)?,
            _ => None,
        };
        self.job.take_if(|_| answer.is_some());
        let mut news = None;
        match answer {
            Some(Answer::Move(cell)) => {
                cell.map(|cell| session.play_for_computer(cell))
                    .transpose()?;
                news = cell;
            }
            Some(Answer::Hint(hint)) => {
                (news, self.hint) = (hint.as_ref().map(|hint| hint.cell), hint)
            }
            Some(Answer::Outlooks(outlooks)) => self.outlooks = Some(outlooks),
            None => {}
        }
        self.follow(session);
        if self.job.is_none() {
            self.job = self.next_job(session);
        }
        Ok(news)
    }

    fn follow(&mut self, session: &Session) {
        if self.about.as_ref() != Some(session) {
            self.about = Some(session.clone());
            (self.job, self.outlooks, self.hint) = (None, None, None);
        }
    }

    fn next_job(&mut self, session: &Session) -> Option<(Job<Answer>, Instant)> {
        let (game, level) = (session.game().clone(), session.level());
        if session.awaits_computer() {
            let job = self.thinker.start(move |mut engine, budget| {
                Answer::Move(
                    engine
                        .choose(&game, level, budget)
                        .map(|choice| choice.cell),
                )
            });
            return Some((job, Instant::now() + SHORTEST_THOUGHT));
        }
        let wanted = self.shows_outlooks && self.outlooks.is_none() && Outlook::suits(game.size());
        let start = || {
            self.thinker
                .start(move |mut engine, budget| Answer::Outlooks(engine.outlooks(&game, budget)))
        };
        Some((wanted.then(start)?, Instant::now()))
    }
}
