//! Full screen for an online room.

use std::time::Duration;

use anyhow::Result;
use noughts_play::{
    Name,
    local::{Overlay, Swap2Step},
    room::{Refusal, clock_face},
    words,
};
use noughts_rules::Mark;
use ratatui::{
    Frame,
    crossterm::{event::KeyCode, terminal::size},
    text::{Line, Span, Text},
};

use super::{
    TICK,
    input::{Input, edit},
    keys::{ADD_TWO, TAKE_O, TAKE_X},
    pane::{Action, Key, Pane, Player, Scene},
    reviewer::Reviewer,
    terminal::Terminal,
    theme,
};
use crate::{
    online::{Command, Event, Share, Table, save_games},
    source::warn,
};

const TAKEBACK: Key = Key::new('u', "takeback", "Ask to take your move back");
const DRAW: Key = Key::new('d', "offer draw", "Offer a draw");
const RESIGN: Key = Key::new('x', "resign", "Give the game up");
const ANSWER: Key = Key::new('y', "", "Accept an offer (n declines)");
const REVIEW: Key = Key::new('w', "review", "Review the game, once it has ended");
const SAVE: Key = Key::new('>', "save games", "Save the finished games in this folder");
const SHARE: Key = Key::new(
    's',
    "share",
    "Show the link, its QR code and the short code",
);
const RENAME: Key = Key::new('r', "rename", "Change your name");
const SEAT: Key = Key::new('m', "move seat", "Move your seat to another device");
const HELP: Key = Key::new('?', "help", "");
const QUIT: Key = Key::new('q', "quit", "Leave; noughts join comes back");

const KEYS: &[Key] = &[
    TAKEBACK, DRAW, RESIGN, ANSWER, REVIEW, SAVE, SHARE, RENAME, SEAT, QUIT,
];

struct RoomPage {
    table: Table,
    pane: Pane<Command>,
    /// An earlier position that is being looked at.
    cursor: Option<usize>,
    news: Option<String>,
    /// A new name, while it is being typed.
    naming: Option<String>,
    reviewer: Reviewer,
}

/// Plays or watches until the person leaves.
pub(crate) fn play(table: Table, invite: bool) -> Result<()> {
    let mut terminal = Terminal::enter()?;
    let mut page = RoomPage {
        pane: Pane::new(table.state().game().size(), KEYS),
        table,
        cursor: None,
        news: None,
        naming: None,
        reviewer: Reviewer::new(),
    };
    if invite {
        page.share(&page.table.invitation());
    }
    loop {
        page.update()?;
        // While the link is showing, the mouse is for selecting it.
        terminal.set_mouse(page.pane.overlay.is_none())?;
        terminal.draw(|frame| page.draw(frame))?;
        let action = match terminal.read(TICK)? {
            Some(Input::Interrupt) => break,
            Some(Input::Key(key)) if page.naming.is_some() => {
                page.type_name(key);
                None
            }
            input => input.and_then(|input| page.pane.handle(input)),
        };
        match action {
            Some(Action::Command(Command::Quit)) => break,
            Some(action) => page.act(action),
            None => {}
        }
    }
    drop(terminal);
    warn(page.table.unsent().as_slice());
    Ok(())
}

impl RoomPage {
    fn update(&mut self) -> Result<()> {
        while let Some(event) = self.table.poll(Duration::ZERO)? {
            match event {
                Event::Refused(message) => self.pane.complaint = Some(message),
                Event::Changed { news, .. } if news.is_empty() => {}
                Event::Changed { news, board, .. } => {
                    self.news = Some(news.join(" "));
                    self.pane.complaint = None;
                    if self.table.state().is_full() {
                        self.pane.overlay = None;
                    }
                    if board {
                        self.show_latest();
                    }
                }
            }
        }
        self.reviewer.update(self.table.state().game())
    }

    fn show_latest(&mut self) {
        self.cursor = None;
        self.reviewer.review = None;
        if let Some(&cell) = self.table.state().game().moves().last() {
            self.pane.reveal(cell);
        }
    }

    fn act(&mut self, action: Action<Command>) {
        let length = self.table.state().game().moves().len();
        let earlier = |cursor: usize| (cursor < length).then_some(cursor);
        match action {
            Action::Travel(cursor) => self.cursor = earlier(cursor),
            Action::TravelBy(moves) => {
                self.cursor = earlier(self.cursor.unwrap_or(length).saturating_add_signed(moves))
            }
            Action::Play(_) | Action::Confirm if self.cursor.is_some() => self.cursor = None,
            Action::Play(cell) => self.pane.complaint = self.table.play(cell),
            Action::Confirm if self.table.state().next().is_none() => {
                self.run_command(Command::Rematch)
            }
            Action::Confirm => self.pane.complaint = self.table.play(self.pane.focus),
            // A room has no variations.
            Action::Enter(_) | Action::NextVariation | Action::Candidate(_) => {}
            Action::Command(command) => self.run_command(command),
        }
    }

    fn run_command(&mut self, command: Command) {
        match command {
            Command::Help => self.pane.show_help(),
            Command::Review => match self.table.game_to_review() {
                Ok(tree) => self.reviewer.toggle(&tree),
                Err(refusal) => self.pane.complaint = Some(refusal.to_owned()),
            },
            Command::Save => self.pane.complaint = Some(save_games(&self.table)),
            Command::Share => self.share(&self.table.invitation()),
            Command::Seat | Command::Rename if self.table.seat().is_none() => {
                self.pane.complaint = Some(Refusal::NotSeated.to_string());
            }
            Command::Seat => self
                .table
                .handover()
                .iter()
                .for_each(|share| self.share(share)),
            Command::Rename => self.naming = Some(String::new()),
            command => self.pane.complaint = self.table.run_command(command),
        }
    }

    fn type_name(&mut self, key: KeyCode) {
        match (key, &mut self.naming) {
            (KeyCode::Enter, _) => {
                let name = self.naming.take().and_then(|typed| Name::shortened(&typed));
                self.pane.complaint = name.and_then(|name| self.table.rename(name));
            }
            (KeyCode::Esc, _) | (_, None) => self.naming = None,
            (key, Some(typed)) => edit(typed, key, Name::MAX_CHARS),
        }
    }

    fn share(&mut self, share: &Share) {
        let mut text = Text::from_iter(share.text.lines().map(str::to_owned));
        let (code, (_, rows)) = (share.qr_code(), size().unwrap_or_default());
        if text.height() + code.len() + 2 <= rows.into() {
            let row = |row| Line::from(Span::styled(row, theme::qr_code())).centered();
            text.extend(code.into_iter().map(row));
        } else {
            text.push_line(Line::styled(
                "In a taller window this has a QR code.",
                theme::FAINT,
            ));
        }
        let title = format!(" {}; any key closes this ", share.heading);
        self.pane.overlay = Some((title, text));
    }

    fn draw(&mut self, frame: &mut Frame<'_>) {
        let (table, state) = (&self.table, self.table.state());
        let player = |mark| {
            let presence = match state.name(mark) {
                None => "waiting",
                Some(_) if table.seat() == Some(mark) => "you",
                Some(_) if table.trouble().is_some() => "out of reach",
                Some(_) if state.is_connected(mark) => "connected",
                Some(_) => "disconnected",
            };
            let clock = table
                .time_left(mark)
                .map(|left| clock_face(left) + " ")
                .unwrap_or_default();
            Player {
                name: state.name(mark).map_or("Free seat", Name::as_str),
                wins: state.score().wins(mark),
                note: Some(clock + presence),
            }
        };
        let game = &state.game().rewound(self.cursor.unwrap_or(usize::MAX));
        let review = self.reviewer.review.as_ref();
        let overlay = review.map(|review| Overlay::of_review(review, game.moves().len()));
        let scene = Scene {
            game,
            listed: state.game().moves(),
            start: 0,
            shared: state.game().moves().len(),
            branches: Vec::new(),
            status: table.status(),
            active: state.active(),
            players: Mark::BOTH.map(player),
            draws: state.score().draws(),
            message: self.message(),
            is_prompt: false,
            overlay: overlay.unwrap_or_default(),
            review,
            heading: None,
            candidates: None,
            keys: &self.keys(),
        };
        self.pane.draw(&scene, frame);
    }

    /// The most useful first, since a narrow screen drops the last.
    fn keys(&self) -> Vec<Key> {
        let (table, state) = (&self.table, self.table.state());
        let mut keys = match (table.seat(), table.choice()) {
            (_, Some(Swap2Step::Choose)) => vec![TAKE_X, TAKE_O, ADD_TWO],
            (_, Some(_)) => vec![TAKE_X, TAKE_O],
            _ if state.next().is_none() => vec![REVIEW, SAVE],
            (Some(_), _) if !state.is_full() => vec![RENAME],
            (Some(_), _) if !state.is_in_swap2() => vec![TAKEBACK, DRAW, RESIGN],
            _ => Vec::new(),
        };
        keys.extend([SHARE, HELP, QUIT]);
        keys
    }

    fn message(&self) -> Option<String> {
        let (table, state) = (&self.table, self.table.state());
        if let Some(typed) = &self.naming {
            Some(format!(
                "Your new name: {typed}▏  Enter keeps it, Esc cancels"
            ))
        } else if let Some(trouble) = table.trouble() {
            Some(trouble.to_owned())
        } else if let Some(wish) = table
            .offer_to_answer()
            .and_then(|offer| state.describe(offer))
        {
            Some(format!("{wish} Press y to accept or n to decline."))
        } else if let Some(finding) = self
            .reviewer
            .message(self.cursor.unwrap_or(state.game().moves().len()))
        {
            Some(finding)
        } else if table.seat().is_none() {
            Some(format!(
                "You are watching. {}",
                self.news.as_deref().unwrap_or_default()
            ))
        } else if state.next().is_none() && !table.has_offered() {
            let news = self.news.clone().or(state.ending()).unwrap_or_default();
            Some(format!("{news} Press Enter to ask for a rematch."))
        } else if state.swap2_step().is_some() && state.is_full() {
            Some(words::room_remark(state, None, table.seat()))
        } else {
            let waiting = || {
                (state.next() != table.seat()).then(|| "Waiting for the other player.".to_owned())
            };
            self.news.clone().or_else(waiting)
        }
    }
}
