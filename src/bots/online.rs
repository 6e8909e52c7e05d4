//! A program in a room's seat, or in each of its seats in an event.

use std::{io, time::Duration};

use anyhow::{Result, bail};
use noughts_engine::Engine;
use noughts_play::{
    Name,
    event::Waiting,
    local::Swap2Move,
    room::{Act, Offer, State},
    words::{self, event},
};
use noughts_rules::Mark;
use noughts_words::{Text, t};

use super::{Player, Seat};
use crate::{
    args::GivenName,
    online::{Entry, Heard, Kind, Link, Table},
    text::{print_line, warn},
};

const TICK: Duration = Duration::from_millis(200);
/// With a clock, a move gets at most this part of what is left.
const SHARE_OF_CLOCK: u32 = 20;

pub(crate) struct Bot {
    pub(crate) player: Player,
    pub(crate) time: Duration,
}

fn say(text: &Text) -> Result<()> {
    Ok(text
        .clone()
        .filled()
        .map_or(Ok(()), |text| print_line(io::stdout(), &text))?)
}

impl Bot {
    pub(crate) fn join(&self, mut link: Link, name: Option<&Name>) -> Result<()> {
        self.player.check_command()?;
        let name = self.player.seat_name(name);
        link.is_for_bot = true;
        match link.kind {
            Kind::Room => self.play(Table::join(link, Some(GivenName(name)))?),
            Kind::Event => self.attend(Entry::join(link, name)?),
        }
    }

    fn attend(&self, mut entry: Entry) -> Result<()> {
        let (mut played, mut told) = (None, Text::default());
        loop {
            let situation = event::situation(&entry.place);
            if entry.place.room.is_none() && situation != told {
                say(&situation)?;
                told = situation;
            }
            if entry.place.is_over() {
                return say(&event::standing(&entry.place));
            } else if entry.place.waiting == Some(Waiting::Puzzles) {
                bail!(t!("bot-solves-no-puzzles"));
            } else if entry.place.waiting == Some(Waiting::Absent) {
                // If the server is out of reach, this is tried again.
                let _ = entry.pause(false);
            } else if let Some(room) = entry
                .place
                .room
                .clone()
                .filter(|room| played.as_ref() != Some(room))
                && let Ok(table) = entry.enter(&room)
            {
                self.play(table)?;
                played = Some(room);
            }
            while !entry.poll(TICK)? {}
        }
    }

    /// It stays for as long as someone might ask it for another game.
    fn play(&self, mut table: Table) -> Result<()> {
        let Some((mark, name)) = table.seat().zip(table.own_name()) else {
            bail!(t!("bot-has-no-seat"));
        };
        self.player.check_rules(table.state().game().rules())?;
        say(&t!("bot-seated", name, mark))?;
        let (mut seat, mut answered) = (None, None);
        while let Some(mark) = table.seat().filter(|&mark| !is_done(table.state(), mark)) {
            let state = table.state();
            if state.next().is_none() {
                seat = None;
            }
            let moment = (state.turn(), state.offer_of(mark.other()), state.declines());
            if !table.is_waiting()
                && table.trouble().is_none()
                && answered != Some(moment)
                && let Some(act) = self.act(state, mark, &mut seat)
            {
                answered = Some(moment);
                warn(table.act(act).as_slice());
            }
            match table.poll(TICK)? {
                Some(Heard::News { news, .. }) => say(&Text::lines(news))?,
                Some(Heard::Refusal(refusal)) => warn(&[refusal]),
                None => {}
            }
        }
        let state = table.state();
        say(&words::named_status(state.game(), state.ended(), None))
    }

    /// It takes a rematch, and no other offer. The steps of a swap2 are the engine's.
    fn act(&self, state: &State, mark: Mark, seat: &mut Option<Seat>) -> Option<Act> {
        let (game, turn) = (state.game(), state.turn());
        let play = |cell| {
            Some(Act::Move {
                cell: game.size().number(cell)? as i64,
                turn,
            })
        };
        match (state.offer_of(mark.other()), state.swap2_step()) {
            (Some(offer @ Offer::Rematch), _) => Some(Act::Accept { offer }),
            (Some(offer), _) => Some(Act::Decline { offer }),
            _ if state.next() != Some(mark) || !state.is_full() => None,
            (None, Some(step)) => match *step
                .work_out(game, &mut Engine::new(fastrand::u64(..)))
                .first()?
            {
                Swap2Move::Play(cell) => play(cell),
                Swap2Move::Take(mark) => Some(Act::Take { mark, turn }),
                Swap2Move::AddTwo => Some(Act::AddTwo { turn }),
            },
            (None, None) => {
                let left = state
                    .time_left(mark, 0)
                    .map(|left| Duration::from_millis(left) / SHARE_OF_CLOCK);
                let time = left.map_or(self.time, |left| {
                    left.clamp(Duration::from_millis(1), self.time)
                });
                match seat
                    .get_or_insert_with(|| self.player.sit(fastrand::u64(..)))
                    .ask(game, time)
                {
                    Ok(cell) => play(cell),
                    Err(forfeit) => {
                        warn(&[forfeit.report(&self.player.name, game)]);
                        *seat = None;
                        Some(Act::Resign)
                    }
                }
            }
        }
    }
}

/// Whether the game has ended, and the opponent has left or would never ask for another.
fn is_done(state: &State, mark: Mark) -> bool {
    // A new mark is told before the rematch's state, so for a moment the other seat may be its own.
    let are_bots = Mark::BOTH
        .iter()
        .all(|&mark| state.name(mark).is_some_and(Name::is_of_bot));
    state.next().is_none()
        && (state.event().is_some() || are_bots || !state.is_connected(mark.other()))
}
