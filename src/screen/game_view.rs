//! The game page: how it is laid out and drawn.

use noughts_rules::Size;
use ratatui::{
    Frame,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::{Paragraph, Wrap},
};

use super::{
    board::Board,
    game::{Action, GamePage},
    help, panel,
    targets::{Targets, row},
    theme, typing,
};
use crate::{entry::Command, text};

/// The page stops growing here, so that its parts stay together on a huge screen.
const LARGEST: (u16, u16) = (120, 40);
/// Below this there is room for the status and the board only.
const SMALLEST: (u16, u16) = (24, 10);
const PANEL_FROM_WIDTH: u16 = 60;

const KEYS: [(char, &str, Command); 7] = [
    ('?', "help", Command::Help),
    ('u', "undo", Command::Undo),
    ('r', "redo", Command::Redo),
    ('t', "hint", Command::Hint),
    ('n', "new game", Command::Reset),
    ('s', "setup", Command::Setup),
    ('q', "quit", Command::Quit),
];

impl GamePage {
    pub(super) fn draw(&mut self, frame: &mut Frame<'_>) {
        use Constraint::{Fill, Length, Max};

        self.targets = Targets::new();
        let page = frame.area().centered(Max(LARGEST.0), Max(LARGEST.1));
        let roomy = u16::from(page.width >= SMALLEST.0 && page.height >= SMALLEST.1);
        let page = page.inner(Margin::new(roomy, 0));
        let [head, body, foot] =
            Layout::vertical([Length(1 + 2 * roomy), Fill(1), Length(3 * roomy)]).areas(page);
        let panel_width = panel::WIDTH * u16::from(page.width >= PANEL_FROM_WIDTH);
        let [board, side] = Layout::horizontal([Fill(1), Length(panel_width)]).areas(body);

        let rules = self.session.game().rules();
        if roomy > 0 {
            let title = [
                Span::styled("Noughts  ", theme::STRONG),
                Span::styled(rules.to_string(), theme::FAINT),
            ];
            frame.render_widget(Line::from_iter(title), row(head, 0));
        }
        frame.render_widget(self.status_line(), row(head, roomy.into()));
        self.draw_board(board, frame);
        panel::draw(&self.session, side, frame.buffer_mut(), &mut self.targets);
        let message = self.message();
        let rows = 1 + u16::from(message.width() > foot.width.into());
        let above_keys = Rect {
            y: foot.y + 2 - rows,
            height: rows,
            ..foot
        }
        .intersection(foot);
        frame.render_widget(
            Paragraph::new(message).wrap(Wrap { trim: true }),
            above_keys,
        );
        let keys = KEYS.map(|(key, label, command)| {
            (
                key_label(key, label, rules.size()),
                Action::Command(command),
            )
        });
        (self.targets).draw_row(keys, row(foot, 2), frame.buffer_mut());
        if let (Some((_, action)), None) = (self.prompt(), &self.complaint) {
            self.targets.add(row(foot, 1), action);
        }
        if self.helping {
            help::draw(frame);
        }
    }

    fn draw_board(&mut self, room: Rect, frame: &mut Frame<'_>) {
        let game = self.session.game();
        self.geometry.refit(game.size(), room, self.focus);
        for cell in game.size().cells() {
            if let Some(place) = self.geometry.place(cell) {
                self.targets.add(place, Action::Play(cell));
            }
        }
        let board = Board {
            game,
            geometry: &self.geometry,
            focus: self.focus,
            outlooks: self
                .adviser
                .outlooks
                .as_deref()
                .filter(|_| self.adviser.shows_outlooks),
        };
        board.draw(frame.buffer_mut());
    }

    fn status_line(&self) -> Line<'static> {
        let status = self.session.game().status();
        let mark = status.next().or(status.winner());
        let style = mark.map_or(theme::STRONG, theme::mark);
        Line::from(Span::styled(text::named_status(&self.session), style))
    }

    fn message(&self) -> Line<'_> {
        let game = self.session.game();
        if !self.typing.entry().is_empty() {
            let entry = format!("> {}", self.typing.entry());
            return Line::from_iter([
                Span::styled(entry, theme::STRONG),
                Span::styled("   Enter confirms, Esc cancels", theme::FAINT),
            ]);
        }
        if let Some(complaint) = &self.complaint {
            Line::from(Span::styled(complaint, theme::STRONG))
        } else if let Some(hint) = &self.adviser.hint {
            text::hint(game.size(), hint).into()
        } else if let Some((prompt, _)) = self.prompt() {
            prompt.into()
        } else if self.adviser.is_busy() {
            format!(
                "{} Thinking…",
                text::last_move(&self.session).unwrap_or_default()
            )
            .into()
        } else {
            text::last_move(&self.session)
                .unwrap_or_else(|| how_to_move(game.size()))
                .into()
        }
    }
}

fn how_to_move(size: Size) -> String {
    let typed = match size {
        Size::CLASSIC => "Press 1 to 9".to_owned(),
        _ => format!("Type a cell like {}", size.centre()),
    };
    format!("{typed}, click a cell, or use the arrows and Enter.")
}

fn key_label(key: char, label: &str, size: Size) -> Line<'static> {
    let enter = if typing::needs_enter(key, size) {
        "⏎"
    } else {
        ""
    };
    Line::from_iter([
        Span::styled(format!("{key}{enter}"), theme::STRONG),
        Span::styled(format!(" {label}  "), theme::FAINT),
    ])
}

#[cfg(test)]
mod tests {
    use noughts_play::Session;
    use noughts_rules::{Game, Rules};
    use ratatui::{Terminal, backend::TestBackend};

    use super::{super::setup::SetupPage, *};
    use crate::thinker::Thinker;

    #[test]
    fn every_page_draws_at_any_size_with_the_focus_in_view() {
        for size in ["3", "4", "15", "26", "3x26", "26x3"] {
            let rules = Rules::new(size.parse().unwrap(), None, false).unwrap();
            let session = Session::new(Game::from_move_list(rules, "1 9").unwrap());
            let mut setup = SetupPage::new(&session);
            let mut page = GamePage::new(session, Thinker::new(None, Default::default(), 1));
            for width in [0, 1, 3, 5, 10, 24, 62, 80, 467] {
                for height in [0, 1, 2, 4, 10, 17, 24, 145] {
                    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
                    page.helping = !page.helping;
                    terminal.draw(|frame| setup.draw(frame)).unwrap();
                    terminal.draw(|frame| page.draw(frame)).unwrap();
                    let in_view = page.geometry.place(page.focus).is_some();
                    assert!(
                        in_view || width < 10 || height < 4,
                        "{size} in {width}x{height}"
                    );
                }
            }
        }
    }
}
