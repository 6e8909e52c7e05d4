//! A room in a terminal. Looking back and reviewing are done on a local copy of its game.

use std::{
    io::{self, IsTerminal},
    time::Duration,
};

use anyhow::Result;
use noughts_play::{
    actions::{Effect, RoomEffect},
    local::{CoachCommand, Command, Local, MoveCommand},
    room::{Act, Refusal, State},
    view::{self, Visit, line::LineView, screen::ScreenView},
};
use noughts_rules::Cell;
use noughts_words::{Text, ToText, t};

use super::{LocalSession, Mode, Outcome, Session, Sheet};
use crate::{
    keep::Keeper,
    online::{Heard, Table, save_games},
    thinker::Thinker,
};

pub(crate) struct RoomSession {
    table: Table,
    mode: Mode,
    copy: LocalSession,
    /// What the last change was, if there has been one.
    news: Option<Vec<Text>>,
    /// The state that it replaced, if it was a new state.
    before: Option<Box<State>>,
}

impl RoomSession {
    pub(crate) fn new(table: Table, mode: Mode) -> Self {
        let (thinker, keeper) = (Thinker::for_fixed_work(0), Keeper::new(None, None, None));
        Self {
            copy: LocalSession::new(copy_of(table.state()), thinker, keeper, mode),
            table,
            mode,
            news: None,
            before: None,
        }
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    fn visit(&self) -> Visit<'_> {
        Visit {
            before: self.before.as_deref(),
            ..self.table.visit()
        }
    }

    fn take_in(&mut self, heard: Heard) -> Outcome {
        let (news, before) = match heard {
            Heard::Refusal(refusal) => return Outcome::Said(refusal),
            Heard::News { news, before } => (news, before),
        };
        let state = self.table.state();
        let is_new_board = before
            .as_ref()
            .is_some_and(|before| state.has_other_board_than(before));
        if is_new_board {
            self.copy.replace(copy_of(state));
        } else if news.is_empty() {
            return Outcome::Nothing;
        }
        (self.news, self.before) = (Some(news), before);
        Outcome::Changed
    }

    /// Passes on what has come of something in the copy.
    fn copied(&mut self, outcome: Outcome) -> Outcome {
        self.before = None;
        if self.mode == Mode::Line {
            self.news = Some(self.copy.remarks.clone());
        }
        outcome
    }

    fn in_room(&mut self, effect: RoomEffect) -> Outcome {
        let table = &mut self.table;
        match effect {
            RoomEffect::Send(act) => table.act(act).into(),
            RoomEffect::SaveGames => Outcome::Said(save_games(table)),
            RoomEffect::Share => Outcome::Sheet(Sheet::Share(table.invitation())),
            RoomEffect::Rename(name) => table.rename(name).into(),
            RoomEffect::AskName if let Some(name) = table.own_name() => {
                Outcome::AskName(name.text())
            }
            RoomEffect::MoveSeat if let Some(share) = table.handover() => {
                Outcome::Sheet(Sheet::Share(share))
            }
            RoomEffect::AskName | RoomEffect::MoveSeat => Outcome::Said(Refusal::NotSeated.text()),
        }
    }
}

/// Without its opening, so that it asks for no step of one.
fn copy_of(state: &State) -> Local {
    let mut record = state.record();
    record.opening.clear();
    Local::from_record(&record)
}

impl Session for RoomSession {
    fn lines(&self) -> LineView<'_> {
        let is_busy = self.table.is_waiting() || !self.copy.is_idle();
        view::line::room(
            self.visit(),
            self.news.as_deref(),
            self.table.trouble().is_none(),
            is_busy,
        )
    }

    fn screen(&self, focus: Cell) -> ScreenView<'_> {
        let news = self.news.as_deref().unwrap_or_default();
        view::screen::room(
            self.visit(),
            self.copy.local(),
            news,
            self.table.trouble(),
            focus,
        )
    }

    fn poll(&mut self, patience: Duration) -> Result<Option<Outcome>> {
        if let Some(outcome) = self.copy.poll(Duration::ZERO)? {
            return Ok(Some(self.copied(outcome)));
        }
        Ok(self.table.poll(patience)?.map(|heard| self.take_in(heard)))
    }

    fn act(&mut self, effect: Effect) -> Outcome {
        let is_running = self.table.state().next().is_some();
        match effect {
            Effect::Room(effect) => self.in_room(effect),
            Effect::Command(Command::Move(MoveCommand::Play(cell))) => {
                if self.copy.local().is_live() {
                    return self.table.play(cell).into();
                }
                self.act(Command::BackToGame.into())
            }
            // A running game gets no help from the engine.
            Effect::Command(Command::Coach(CoachCommand::Review)) if is_running => {
                Outcome::Said(t!("review-when-ended"))
            }
            // A script means what it says, and has no line for an answer.
            Effect::AskToResign if is_running && io::stdin().is_terminal() => {
                Outcome::Confirm(t!("resign"), Act::Resign.into())
            }
            Effect::AskToResign => self.table.act(Act::Resign).into(),
            Effect::Command(_)
            | Effect::Event(_)
            | Effect::DailyPuzzle
            | Effect::ListMoves
            | Effect::Copy
            | Effect::Comment
            | Effect::SaveReview
            | Effect::Setup
            | Effect::Help
            | Effect::LearningHelp
            | Effect::Quit => {
                let outcome = self.copy.act(effect);
                self.copied(outcome)
            }
        }
    }

    fn parting(&self) -> Text {
        view::line::parting(&self.lines())
    }

    fn is_idle(&self) -> bool {
        false
    }
}
