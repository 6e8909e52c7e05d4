//! Full screen for an online room.

use std::{ops::ControlFlow, time::Duration};

use anyhow::Result;
use noughts_play::{
    Name,
    actions::room::Effect,
    local::Overlay,
    room::{Act, Offer, Refusal, clock_face},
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
    pane::{Gesture, HelpPage, Pane, Player, Scene},
    reviewer::Reviewer,
    terminal::Terminal,
    theme,
};
use crate::{
    online::{Event, Share, Table, save_games},
    source::warn,
};

struct RoomPage {
    table: Table,
    pane: Pane<Effect>,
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
        pane: Pane::new(table.state().game().size()),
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
        let gesture = match terminal.read(TICK)? {
            Some(Input::Interrupt) => break,
            Some(Input::Key(key)) if page.naming.is_some() => {
                page.type_name(key);
                None
            }
            input => input.and_then(|input| page.pane.handle(input, &page.table.actions())),
        };
        if gesture.is_some_and(|gesture| page.act(gesture).is_break()) {
            break;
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

    fn act(&mut self, gesture: Gesture<Effect>) -> ControlFlow<()> {
        let length = self.table.state().game().moves().len();
        let earlier = |cursor: usize| (cursor < length).then_some(cursor);
        match gesture {
            Gesture::Travel(cursor) => self.cursor = earlier(cursor),
            Gesture::TravelBy(moves) => {
                self.cursor = earlier(self.cursor.unwrap_or(length).saturating_add_signed(moves))
            }
            Gesture::Play(_) | Gesture::Confirm if self.cursor.is_some() => self.cursor = None,
            Gesture::Play(cell) => self.pane.complaint = self.table.play(cell),
            Gesture::Confirm if self.table.state().next().is_none() => {
                let offer = Offer::Rematch;
                self.pane.complaint = self.table.act(Act::Offer { offer });
            }
            Gesture::Confirm => self.pane.complaint = self.table.play(self.pane.focus),
            // A room has no variations.
            Gesture::Enter(_) | Gesture::Candidate(_) => {}
            Gesture::Action(effect) => return self.run(effect),
        }
        ControlFlow::Continue(())
    }

    fn run(&mut self, effect: Effect) -> ControlFlow<()> {
        match effect {
            Effect::Quit => return ControlFlow::Break(()),
            Effect::Help => self.pane.show_help(HelpPage::First, &self.table.actions()),
            Effect::Review => match self.table.game_to_review() {
                Ok(tree) => self.reviewer.toggle(&tree),
                Err(refusal) => self.pane.complaint = Some(refusal.to_owned()),
            },
            Effect::SaveGames => self.pane.complaint = Some(save_games(&self.table)),
            Effect::Share => self.share(&self.table.invitation()),
            Effect::MoveSeat | Effect::Rename if self.table.seat().is_none() => {
                self.pane.complaint = Some(Refusal::NotSeated.to_string());
            }
            Effect::MoveSeat => self
                .table
                .handover()
                .iter()
                .for_each(|share| self.share(share)),
            Effect::Rename => self.naming = Some(String::new()),
            Effect::Send(act) => self.pane.complaint = self.table.act(act),
        }
        ControlFlow::Continue(())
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
        };
        self.pane.draw(&scene, &table.actions(), frame);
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
