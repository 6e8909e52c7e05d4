//! An event in a terminal. It goes from room to room, and between them says what it is waiting for.

use std::time::{Duration, Instant};

use anyhow::Result;
use noughts_play::{
    actions::{Effect, EventEffect},
    event::Waiting,
    local::{Command, Local, MoveCommand},
    room::{Room, State},
    view::{
        self, Visit,
        event::{Attendance, Board},
        line::LineView,
        screen::ScreenView,
    },
    words::event as words,
};
use noughts_rules::{Cell, Mark, Rules};
use noughts_words::{Text, sentences, t};

use super::{HelpPage, Mode, Outcome, RoomSession, Session, Sheet};
use crate::{online::Entry, text::cause_of};

/// Full screen keeps a game that has ended in view this long, before it shows the next.
const LOOK: Duration = Duration::from_secs(3);
/// The standings that fit a small screen. Line mode lists them all.
const SCREEN_ROWS: usize = 16;

pub(crate) struct EventSession {
    entry: Entry,
    title: Text,
    mode: Mode,
    /// The room on the board, and its id.
    room: Option<(RoomSession, String)>,
    /// What is on the board until there is one.
    empty: (State, Local),
    /// The last room in which they had a seat, and when they were last seen playing.
    played: Option<(String, Instant)>,
    /// What line mode is to say in place of the room's news.
    news: Option<Text>,
    /// What the player was last told that they are waiting for.
    told: Text,
}

fn empty_board(rules: Rules) -> (State, Local) {
    let room = Room::new(rules, Mark::X, None);
    (room.state(0, 0), Local::new(rules))
}

impl EventSession {
    pub(crate) fn new(entry: Entry, mode: Mode) -> Self {
        let empty = empty_board(entry.place.board);
        let mut session = Self {
            title: entry.title(),
            entry,
            mode,
            room: None,
            empty,
            played: None,
            news: None,
            told: Text::default(),
        };
        let (title, news) = (session.title.clone(), session.tell());
        session.news = Some(Text::lines([title, news, t!("type-help")]));
        session
    }

    pub(crate) fn is_over(&self) -> bool {
        self.entry.place.is_over()
    }

    fn attendance(&self) -> Attendance<'_> {
        let board = match self.room.as_ref().map(|(room, _)| room.table()) {
            None => Board::Empty,
            Some(table) if table.seat().is_none() => Board::Watched,
            Some(table) if table.state().next().is_none() => Board::OwnEnded,
            Some(_) => Board::Own,
        };
        Attendance {
            title: &self.title,
            place: &self.entry.place,
            trouble: self.entry.trouble.as_ref(),
            board,
        }
    }

    /// What they are waiting for, where they stand, and at the end everyone's result.
    fn tell(&mut self) -> Text {
        self.told = self.attendance().remark();
        let place = &self.entry.place;
        let way_back = place.is_paused().then(|| t!("event-type-back"));
        let standing = self
            .entry
            .trouble
            .is_none()
            .then(|| self.attendance().standing());
        let is_final = place.waiting == Some(Waiting::Finished) && self.mode == Mode::Line;
        let table = is_final.then(|| self.standings().ok()).flatten();
        Text::lines(
            [sentences![self.told, way_back, standing]]
                .into_iter()
                .chain(table),
        )
    }

    fn standings(&self) -> Result<Text> {
        let most = if self.mode == Mode::Line {
            usize::MAX
        } else {
            SCREEN_ROWS
        };
        Ok(words::table(&self.entry.state()?, most))
    }

    /// Goes to the player's next game, or tells them of a change.
    fn follow_place(&mut self) -> Option<Outcome> {
        self.title = self.entry.title();
        let board = self.entry.place.board;
        if board != self.empty.0.game().rules() {
            self.empty = empty_board(board);
            self.news = Some(noughts_play::words::rules(board));
            return Some(Outcome::Changed);
        }
        if self.attendance().board == Board::Own {
            return None;
        }
        let is_new = |room: &String| {
            self.played
                .as_ref()
                .is_none_or(|(played, _)| played != room)
        };
        if let Some(room) = self.entry.place.room.clone().filter(is_new) {
            let is_looking = self
                .played
                .as_ref()
                .is_some_and(|(_, since)| since.elapsed() < LOOK);
            if self.mode == Mode::Screen && is_looking {
                return None;
            }
            // If that fails, the next answer has it tried again.
            self.enter(&room).ok()?;
            self.played = Some((room, Instant::now()));
            return Some(Outcome::Changed);
        }
        let remark = self.attendance().remark();
        if remark.is_empty() || remark == self.told {
            return None;
        }
        self.news = Some(self.tell());
        Some(Outcome::Changed)
    }

    fn enter(&mut self, room: &str) -> Result<()> {
        self.room = Some((
            RoomSession::new(self.entry.enter(room)?, self.mode),
            room.to_owned(),
        ));
        self.news = None;
        if self.attendance().board == Board::Own {
            self.told = Text::default();
        }
        Ok(())
    }

    fn in_event(&mut self, effect: EventEffect) -> Result<Outcome> {
        match effect {
            EventEffect::Standings => Ok(Outcome::Sheet(Sheet::Standings(self.standings()?))),
            EventEffect::Pause(is_paused) => {
                self.entry.pause(is_paused)?;
                let is_playing = self.attendance().board == Board::Own;
                let later = (is_playing && is_paused).then(|| t!("event-break-later"));
                Ok(self.follow_place().unwrap_or(later.into()))
            }
            EventEffect::Watch if self.entry.place.room.is_some() => {
                Ok(Outcome::Said(t!("event-busy-playing")))
            }
            EventEffect::Watch => self.watch_next(),
        }
    }

    fn watch_next(&mut self) -> Result<Outcome> {
        let games = self.entry.state()?.pairings.into_iter();
        let rooms = Vec::from_iter(
            games
                .filter(|game| game.result.is_none())
                .filter_map(|game| game.room),
        );
        let watched = rooms
            .iter()
            .position(|room| self.room.as_ref().is_some_and(|(_, id)| id == room));
        let Some(room) = rooms
            .get(watched.map_or(0, |index| index + 1))
            .or(rooms.first())
        else {
            return Ok(Outcome::Said(t!("event-nothing-to-watch")));
        };
        self.enter(room)?;
        Ok(Outcome::Changed)
    }
}

impl Session for EventSession {
    fn lines(&self) -> LineView<'_> {
        let view = match &self.room {
            Some((room, _)) => room.lines(),
            None => view::line::room(Visit::new(&self.empty.0, None), Some(&[]), true, false),
        };
        self.attendance().lines(view, self.news.as_ref())
    }

    fn screen(&self, focus: Cell) -> ScreenView<'_> {
        let view = match &self.room {
            Some((room, _)) => room.screen(focus),
            None => view::screen::room(
                Visit::new(&self.empty.0, None),
                &self.empty.1,
                &[],
                None,
                focus,
            ),
        };
        self.attendance().screen(view)
    }

    fn poll(&mut self, mut patience: Duration) -> Result<Option<Outcome>> {
        if let (Board::Own, Some((_, seen))) = (self.attendance().board, &mut self.played) {
            *seen = Instant::now();
        }
        if let Some((room, _)) = &mut self.room
            && let Some(outcome) = room.poll(std::mem::take(&mut patience))?
        {
            self.news = None;
            return Ok(Some(outcome));
        }
        Ok(self
            .entry
            .poll(patience)?
            .then(|| self.follow_place())
            .flatten())
    }

    fn act(&mut self, effect: Effect) -> Outcome {
        let is_playing = self.attendance().board == Board::Own;
        match (effect, &mut self.room) {
            (Effect::Event(effect), _) => self
                .in_event(effect)
                .unwrap_or_else(|error| Outcome::Said(cause_of(&error))),
            (Effect::Command(Command::Move(MoveCommand::Play(_))), _) if !is_playing => {
                Outcome::Said(t!("event-no-game-yet"))
            }
            (effect, Some((room, _))) => {
                self.news = None;
                room.act(effect)
            }
            (Effect::Help, None) => Outcome::Help(HelpPage::First),
            (Effect::Quit, None) => Outcome::Quit,
            (_, None) => Outcome::Said(t!("event-no-game-yet")),
        }
    }

    fn parting(&self) -> Text {
        self.attendance().standing()
    }

    fn is_idle(&self) -> bool {
        false
    }
}
