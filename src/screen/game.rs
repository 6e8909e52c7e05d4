//! The page for a local game.

use anyhow::Result;
use noughts_engine::Outlook;
use noughts_play::{Refusal, Session};
use noughts_rules::Mark;
use ratatui::Frame;

use super::{
    Next,
    adviser::Adviser,
    input::Input,
    pane::{Action, Key, Pane, Player, Scene},
    reviewer::Reviewer,
};
use crate::{entry::Command, saver::Saver, text, thinker::Thinker};

const KEYS: &[Key<Command>] = &[
    Key::new('?', "help", Command::Help, ""),
    Key::new('u', "undo", Command::Undo, "Undo"),
    Key::new('r', "redo", Command::Redo, "Redo"),
    Key::new('t', "hint", Command::Hint, "A hint, with its reason"),
    Key::new(
        'v',
        "",
        Command::Outcomes,
        "Mark each cell win, draw or loss (small boards)",
    ),
    Key::new(
        'w',
        "review",
        Command::Review,
        "Review the game; again to stop",
    ),
    Key::new('n', "new game", Command::Reset, "New game (reset)"),
    Key::new(
        's',
        "setup",
        Command::Setup,
        "Set up the players and the board",
    ),
    Key::new('q', "quit", Command::Quit, "Quit"),
];

pub(crate) struct GamePage {
    pub(super) session: Session,
    adviser: Adviser,
    reviewer: Reviewer,
    pane: Pane<Command>,
    saver: Option<Saver>,
    /// Whether the later moves were only travelled back over, and so still belong in the file.
    is_browsing: bool,
}

/// What Enter does when there is no cell for it to play.
type Prompt = (&'static str, fn(&mut Session));

impl GamePage {
    /// The page opens with any `warnings` laid over it.
    pub(crate) fn new(
        session: Session,
        thinker: Thinker,
        saver: Option<Saver>,
        warnings: &[String],
    ) -> Self {
        let mut pane = Pane::new(session.game().size());
        let sentences = warnings
            .iter()
            .flat_map(|warning| warning.split_inclusive(". ").map(str::to_owned));
        pane.overlay = (!warnings.is_empty())
            .then(|| (" About this file: any key closes it ", sentences.collect()));
        Self {
            pane,
            adviser: Adviser::new(thinker),
            reviewer: Reviewer::new(),
            session,
            saver,
            is_browsing: false,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.adviser.is_busy() || self.reviewer.is_busy()
    }

    /// Catches up with the engine, and saves.
    pub(super) fn update(&mut self) -> Result<()> {
        if let Some(cell) = self.adviser.update(&mut self.session)? {
            self.pane.complaint = None;
            self.pane.reveal(cell);
            if self.adviser.hint.is_some() {
                self.pane.focus = cell;
            }
        }
        self.reviewer.update(self.session.whole_game())?;
        let game = if self.is_browsing {
            self.session.whole_game()
        } else {
            self.session.game()
        };
        if let Some(remark) = self
            .saver
            .as_mut()
            .and_then(|saver| saver.save(&self.session, game))
        {
            self.pane.complaint = Some(remark);
        }
        Ok(())
    }

    fn prompt(&self) -> Option<Prompt> {
        if self.session.game().status().is_over() {
            Some((
                "Press Enter to play again, with marks swapped.",
                Session::rematch,
            ))
        } else if self.session.is_computers_turn() && self.session.can_redo() {
            Some((
                "Press Enter to let the computer play on from here.",
                Session::resume,
            ))
        } else {
            None
        }
    }

    pub(super) fn handle(&mut self, input: Input) -> Next {
        let Some(action) = self.pane.handle(input) else {
            return Next::Stay;
        };
        self.act(action).unwrap_or_else(|refusal| {
            self.pane.complaint = Some(refusal.to_string());
            Next::Stay
        })
    }

    fn act(&mut self, action: Action<Command>) -> Result<Next, Refusal> {
        let (prompt, session) = (self.prompt(), &mut self.session);
        match action {
            Action::Travel(_) | Action::TravelBy(_) => self.is_browsing = true,
            Action::Command(Command::Undo) => self.is_browsing = false,
            _ => {}
        }
        match action {
            Action::Play(cell) => session.play(cell)?,
            Action::Confirm => match prompt {
                Some((_, answer)) => answer(session),
                None => session.play(self.pane.focus)?,
            },
            Action::Travel(cursor) => session.travel(cursor),
            Action::TravelBy(moves) => {
                session.travel(session.cursor().saturating_add_signed(moves))
            }
            Action::Command(command) => match command {
                Command::Undo => session.undo()?,
                Command::Redo => session.redo()?,
                Command::Reset => session.reset(),
                Command::Hint if session.awaits_computer() => return Err(Refusal::OutOfTurn),
                Command::Hint => self.adviser.ask_hint(session.game()),
                Command::Outcomes if Outlook::suits(session.game().size()) => {
                    self.adviser.shows_outlooks ^= true
                }
                Command::Outcomes => self.pane.complaint = Some(text::NO_OUTCOMES.to_owned()),
                Command::Review => self.reviewer.toggle(session.whole_game()),
                Command::Help => self.pane.show_help(KEYS),
                Command::Setup => return Ok(Next::Setup),
                Command::Quit => return Ok(Next::Quit),
            },
        }
        Ok(Next::Stay)
    }

    pub(super) fn draw(&mut self, frame: &mut Frame<'_>) {
        let (session, adviser) = (&self.session, &self.adviser);
        let score = session.score();
        let scene = Scene {
            game: session.game(),
            history: session.history(),
            status: text::named_status(session),
            active: session.game().status().active(),
            players: Mark::BOTH.map(|mark| Player {
                name: session.name(mark),
                wins: score.wins(mark),
                note: None,
            }),
            draws: score.draws(),
            message: self.message(),
            is_prompt: self.prompt().is_some() && self.reviewer.review.is_none(),
            outlooks: adviser
                .outlooks
                .as_deref()
                .filter(|_| adviser.shows_outlooks),
            review: self.reviewer.review.as_ref(),
            keys: KEYS,
        };
        self.pane.draw(&scene, frame);
    }

    fn message(&self) -> Option<String> {
        let last_move = text::last_move(&self.session);
        if let Some(hint) = &self.adviser.hint {
            Some(text::hint(self.session.game().size(), hint))
        } else if let Some(finding) = self.reviewer.message(self.session.cursor()) {
            Some(finding)
        } else if let Some((prompt, _)) = self.prompt() {
            Some(prompt.to_owned())
        } else if self.is_busy() {
            Some(format!("{} Thinking…", last_move.unwrap_or_default()))
        } else {
            last_move
        }
    }
}

#[cfg(test)]
mod tests {
    use noughts_rules::{Game, Rules};
    use ratatui::{Terminal, backend::TestBackend};

    use super::{super::setup::SetupPage, *};

    #[test]
    fn every_page_draws_at_any_size_with_the_focus_in_view() {
        for size in ["3", "4", "15", "26", "3x26", "26x3"] {
            let rules = Rules::new(size.parse().unwrap(), None, false).unwrap();
            let session = Session::new(Game::from_move_list(rules, "1 9").unwrap());
            let mut setup = SetupPage::new(&session);
            let mut page = GamePage::new(
                session,
                Thinker::new(None, Default::default(), 1),
                None,
                &[],
            );
            for width in [0, 1, 3, 5, 10, 24, 62, 80, 467] {
                for height in [0, 1, 2, 4, 10, 17, 24, 145] {
                    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
                    terminal.draw(|frame| setup.draw(frame)).unwrap();
                    page.pane.show_help(KEYS);
                    terminal.draw(|frame| page.draw(frame)).unwrap();
                    page.pane.overlay = None;
                    let screen = terminal.draw(|frame| page.draw(frame)).unwrap().buffer;
                    let in_view = screen
                        .content
                        .iter()
                        .any(|spot| "[┏".contains(spot.symbol()));
                    assert!(
                        in_view || width < 10 || height < 4,
                        "{size} in {width}x{height}"
                    );
                }
            }
        }
    }
}
