//! Full screen for an online room.

use std::time::Duration;

use anyhow::Result;
use noughts_play::{Name, local::Overlay, room::clock_face};
use noughts_rules::Mark;
use ratatui::{
    Frame,
    text::{Line, Span, Text},
};

use super::{
    TICK,
    input::Input,
    pane::{Action, Key, Pane, Player, Scene},
    reviewer::Reviewer,
    terminal::Terminal,
    theme,
};
use crate::online::{Command, Event, Table};

/// The first four are for players only.
const KEYS: &[Key] = &[
    Key::new('u', "takeback", "Ask to take your move back"),
    Key::new('d', "offer draw", "Offer a draw"),
    Key::new('x', "resign", "Give the game up"),
    Key::new('y', "", "Accept an offer (n declines)"),
    Key::new('w', "review", "Review the game, once it has ended"),
    Key::new('s', "share", "Show the link and its QR code"),
    Key::new('?', "help", ""),
    Key::new('q', "quit", "Leave; join the link again to come back"),
];

struct RoomPage {
    table: Table,
    pane: Pane<Command>,
    /// An earlier position that is being looked at.
    cursor: Option<usize>,
    news: Option<String>,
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
        reviewer: Reviewer::new(),
    };
    if invite {
        page.share();
    }
    loop {
        page.update()?;
        // While the link is showing, the mouse is for selecting it.
        terminal.set_mouse(page.pane.overlay.is_none())?;
        terminal.draw(|frame| page.draw(frame))?;
        let action = match terminal.read(TICK)? {
            Some(Input::Interrupt) => return Ok(()),
            input => input.and_then(|input| page.pane.handle(input)),
        };
        match action {
            Some(Action::Command(Command::Quit)) => return Ok(()),
            Some(action) => page.act(action),
            None => {}
        }
    }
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
                    self.pane.overlay.take_if(|_| self.table.state().is_full());
                    if let (true, Some(&cell)) = (board, self.table.state().game().moves().last()) {
                        self.pane.reveal(cell);
                    }
                    self.cursor.take_if(|_| board);
                    self.reviewer.review.take_if(|_| board);
                }
            }
        }
        self.reviewer.update(self.table.state().game())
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
            Action::Play(cell) => self.table.play(cell),
            Action::Confirm if self.table.state().next().is_none() => {
                self.table.obey(Command::Rematch)
            }
            Action::Confirm => self.table.play(self.pane.focus),
            // A room has no variations.
            Action::Enter(_) | Action::NextVariation | Action::Candidate(_) => {}
            Action::Command(Command::Help) => self.pane.show_help(),
            Action::Command(Command::Review) => match self.table.game_to_review() {
                Ok(tree) => self.reviewer.toggle(&tree),
                Err(refusal) => self.pane.complaint = Some(refusal.to_owned()),
            },
            Action::Command(Command::Share) => self.share(),
            Action::Command(command) => self.table.obey(command),
        }
    }

    fn share(&mut self) {
        let invitation = self.table.invitation();
        let mut text = Text::from_iter(invitation.lines().map(str::to_owned));
        let code = self.table.qr_code();
        text.extend(
            code.lines()
                .map(|row| Line::from(Span::styled(row.to_owned(), theme::qr_code())).centered()),
        );
        self.pane.overlay = Some((" Share: any key closes it ", text));
    }

    fn draw(&mut self, frame: &mut Frame<'_>) {
        let (table, state) = (&self.table, self.table.state());
        let player = |mark| {
            let presence = match state.name(mark) {
                None => "waiting",
                Some(_) if table.seat() == Some(mark) => "you",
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
            keys: if table.seat().is_some() && state.next().is_some() {
                KEYS
            } else {
                &KEYS[4..]
            },
        };
        self.pane.draw(&scene, frame);
    }

    fn message(&self) -> Option<String> {
        let (table, state) = (&self.table, self.table.state());
        if !table.is_connected() {
            Some(Table::LOST.to_owned())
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
            Some(format!(
                "{} Press Enter to ask for a rematch.",
                state.ending().unwrap_or_default()
            ))
        } else {
            let waiting = || {
                (state.next() != table.seat()).then(|| "Waiting for the other player.".to_owned())
            };
            self.news.clone().or_else(waiting)
        }
    }
}
