//! The dialogue: it reads a session's view out, and hands it the lines that are typed.

use std::{
    io::{self, IsTerminal},
    ops::ControlFlow::{self, Break, Continue},
    time::Duration,
};

use anyhow::{Result, bail};
use noughts_play::{
    actions::{Effect, RoomEffect, Section},
    local::{Command, MoveCommand},
    room::Act,
    view::line::{self, AtEnd, Awaiting, LineView},
};
use noughts_rules::{record::draw, typed};
use noughts_words::{Text, ToText, t};

use super::{
    console::{Console, Next, say, warn_if_moves},
    input::{Line, MAX_LINE},
};
use crate::session::{HelpPage, IDLE, Outcome, Session, Sheet, TICK};

type Flow = Result<ControlFlow<()>>;

/// Plays until the player leaves, after any `first` effect.
pub(crate) fn play(
    console: Console,
    session: &mut dyn Session,
    first: Option<Effect>,
) -> Result<()> {
    let mut dialogue = Dialogue {
        console,
        session,
        asked: Text::default(),
    };
    if let Some(effect) = first {
        _ = dialogue.act(effect)?;
    }
    tell(&dialogue.session.lines())?;
    while dialogue.step()?.is_continue() {}
    Ok(())
}

struct Dialogue<'a> {
    console: Console,
    session: &'a mut dyn Session,
    /// The question that is waiting for its answer.
    asked: Text,
}

impl Dialogue<'_> {
    fn step(&mut self) -> Flow {
        let question = self.session.lines().shell.question;
        if question != self.asked {
            say(&question)?;
            self.asked = question;
        }
        if let Some(outcome) = self.session.poll(TICK)? {
            return self.follow(outcome);
        }
        let view = self.session.lines();
        // The engine has finished, with nothing to tell.
        if view.shell.question != self.asked {
            return Ok(Continue(()));
        }
        let is_ready = matches!(view.shell.awaiting, Awaiting::Player | Awaiting::Opponent);
        let patience = if self.session.is_idle() {
            IDLE
        } else {
            Duration::ZERO
        };
        let read = match self.console.peek(patience)? {
            Next::Ended if is_ready && view.shell.at_end == AtEnd::Leave => return Ok(Break(())),
            Next::Ended if is_ready && view.shell.at_end == AtEnd::Fail => {
                bail!(t!("input-ended-in-game"))
            }
            Next::Ended | Next::Nothing => return Ok(Continue(())),
            Next::Line(Line::Text(text)) if typed::fold(text).is_empty() => {
                self.console.skip();
                return Ok(Continue(()));
            }
            Next::Line(Line::Text(text)) => view.actions.read_line(text),
            Next::Line(Line::TooLong) => Err(t!("line-too-long", most = MAX_LINE)),
        };
        if !is_due(&view, read.as_ref().ok()) {
            return Ok(Continue(()));
        }
        self.console.skip();
        if is_ready {
            self.asked = Text::default();
        }
        match read {
            Ok(effect) => self.act(effect),
            Err(error) => self.follow(Outcome::Said(error)),
        }
    }

    fn act(&mut self, effect: Effect) -> Flow {
        let outcome = self.session.act(effect);
        self.follow(outcome)
    }

    fn follow(&mut self, outcome: Outcome) -> Flow {
        match outcome {
            Outcome::Nothing => {}
            Outcome::Changed => {
                self.asked = Text::default();
                tell(&self.session.lines())?;
            }
            Outcome::Said(text)
            | Outcome::Sheet(
                Sheet::Comment(text)
                | Sheet::Copies(text)
                | Sheet::Warnings(text)
                | Sheet::Standings(text),
            ) => say(&text)?,
            Outcome::Sheet(Sheet::Share(share)) => say(&Text::lines([
                share.qr_code().join("\n").text(),
                share.text(),
            ]))?,
            Outcome::Confirm(question, effect) => {
                if self.console.confirm(&question)? {
                    return self.act(effect);
                }
            }
            Outcome::AskName(current) => {
                if let Some(name) = self.console.ask_name(&t!("ask-own-name"), &current)? {
                    warn_if_moves(&name, self.session.lines().game.size(), "--name \"\"");
                    return self.act(RoomEffect::Rename(name).into());
                }
            }
            Outcome::ListMoves => say(&line::moves(&self.session.lines()))?,
            Outcome::Help(page) => say(&help(&self.session.lines(), page))?,
            Outcome::Setup => say(&t!("line-has-no-setup"))?,
            Outcome::Quit => return Ok(Break(())),
        }
        Ok(Continue(()))
    }
}

/// Whether a line with this `effect` is taken now. A script's lines are never early: they wait their turn.
fn is_due(view: &LineView<'_>, effect: Option<&Effect>) -> bool {
    let is_move = matches!(
        effect,
        Some(
            Effect::Command(Command::Move(MoveCommand::Play(_)))
                | Effect::Room(RoomEffect::Send(Act::Take { .. } | Act::AddTwo { .. }))
        )
    );
    let is_person = io::stdin().is_terminal();
    let interrupts = effect.is_some_and(|effect| view.actions.interrupts(effect));
    match view.shell.awaiting {
        Awaiting::Player => true,
        Awaiting::Opponent => is_person || !is_move,
        Awaiting::Computer => is_person && (interrupts || is_move),
        Awaiting::Answer => is_person && interrupts,
    }
}

fn tell(view: &LineView<'_>) -> Result<()> {
    say(&view.shell.news)?;
    if let Some(remarks) = &view.shell.under_board {
        let board = draw(view.game, |cell| view.overlay.mark_at(view.game, cell));
        say(&format!("\n{board}").text())?;
        say(remarks)?;
    }
    Ok(())
}

fn help(view: &LineView<'_>, page: HelpPage) -> Text {
    let (mut lines, sections) = match page {
        HelpPage::First => (vec![view.shell.guide.clone()], view.shell.sections),
        HelpPage::Learning => (Vec::new(), &[Section::Learning][..]),
    };
    for &section in sections {
        lines.push(match section {
            Section::Game => t!("section-game"),
            Section::LookingBack => t!("section-looking-back"),
            Section::Learning => t!("section-learning"),
        });
        for action in view
            .actions
            .iter()
            .filter(|action| action.section == section)
        {
            if let (Some(word), false) = (action.words.first(), action.word_help.is_empty()) {
                lines.push(format!("  {word:<10} {}", action.word_help).text());
            }
        }
    }
    Text::lines(lines)
}
