//! The clock of a local game. As in a room, it starts once both players have moved. The computer has none.

use noughts_rules::{Ending, Mark, typed};

use super::Match;
use crate::{
    Refusal,
    fields::{Expected, FieldError, Fields, Query},
    local::{ClockCommand, CommandResult, Happening},
    room::TimeControl,
};

/// The first move of each player takes no time, and earns none.
const UNTIMED: usize = 2;
/// Taking back an increment leaves at least this much, in milliseconds.
const LEAST_AFTER_UNDO: u64 = 1_000;
/// Whoever takes back a loss on time gets this much to go on with.
const GRACE: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    control: TimeControl,
    /// X's milliseconds and O's.
    left: [u64; 2],
    /// Every move sets it, and a pause clears it.
    is_on: bool,
}

/// A game's number, and how many moves it has.
pub(in crate::local) type Progress = (u32, usize);

impl Clock {
    pub(super) fn new(control: TimeControl) -> Self {
        Self {
            control,
            left: [control.initial(); 2],
            is_on: false,
        }
    }

    /// The same clock for another game.
    pub(super) fn wound_up(self) -> Self {
        Self::new(self.control)
    }

    pub(super) fn from_link(fields: &Fields) -> Result<Option<Self>, FieldError> {
        let Some(mut clock) = fields.parsed("clock")?.map(Self::new) else {
            return Ok(None);
        };
        let times = |text: &str| {
            let (x, o) = text.split_once(',')?;
            let time = |text| u32::try_from(typed::number(text)?).ok().map(u64::from);
            Some([time(x)?, time(o)?])
        };
        clock.left = fields
            .read("left", Expected::Times, times)?
            .unwrap_or(clock.left);
        Ok(Some(clock))
    }

    pub(super) fn add_to_link(self, query: &mut Query) {
        query.add("clock", self.control);
        if self.left != self.wound_up().left {
            query.add("left", format!("{},{}", self.left[0], self.left[1]));
        }
    }
}

impl Match {
    /// The clock's settings, if there is one.
    pub fn time_control(&self) -> Option<TimeControl> {
        Some(self.round.clock?.control)
    }

    /// The milliseconds that the holder of `mark` has left, if they have a clock.
    pub fn time_left(&self, mark: Mark) -> Option<u64> {
        let clock = self.round.clock.filter(|_| !self.computer().plays(mark))?;
        Some(clock.left[mark.index()])
    }

    /// How many moves come before the first that is timed.
    fn untimed(&self) -> usize {
        self.tree().given() + UNTIMED
    }

    /// Whose time runs, unless it is paused. Looking back doesn't stop it.
    fn on_the_clock(&self) -> Option<Mark> {
        let game = self.tree().main();
        let has_begun = game.moves().len() >= self.untimed() && self.swap2_step().is_none();
        let is_running = has_begun && self.tree().ending().is_none();
        Some(game.mover()).filter(|&mark| is_running && self.time_left(mark).is_some())
    }

    pub(in crate::local) fn timed(&self) -> Option<Mark> {
        self.round.clock.filter(|clock| clock.is_on)?;
        self.on_the_clock()
    }

    pub(in crate::local) fn is_paused(&self) -> bool {
        self.on_the_clock().is_some() && self.timed().is_none()
    }

    pub(in crate::local) fn run_clock(&mut self, is_on: bool) {
        if let Some(clock) = &mut self.round.clock {
            clock.is_on = is_on;
        }
    }

    pub(in crate::local) fn change_clock(&mut self, command: ClockCommand) -> CommandResult {
        match command {
            ClockCommand::Set(control) if control == self.time_control() => {}
            ClockCommand::Set(control) => self.round.clock = control.map(Clock::new),
            ClockCommand::Pause | ClockCommand::Resume => {
                self.on_the_clock().ok_or(Refusal::NoClock)?;
                self.run_clock(command == ClockCommand::Resume);
            }
        }
        self.forget_snapshot();
        Ok(vec![Happening::ClockChanged])
    }

    pub(in crate::local) fn spend(&mut self, mark: Mark, milliseconds: u64) -> Vec<Happening> {
        let Some(clock) = &mut self.round.clock else {
            return Vec::new();
        };
        let left = &mut clock.left[mark.index()];
        *left = left.saturating_sub(milliseconds);
        if *left > 0 {
            return Vec::new();
        }
        let ending = Ending::Time(mark.other());
        self.takeback = None;
        self.round.moves.show_main();
        self.round.moves.set_ending(Some(ending));
        vec![Happening::Ended(ending)]
    }

    pub(in crate::local) fn progress(&self) -> Progress {
        (self.round.number, self.tree().main().moves().len())
    }

    /// Gives and takes the increments for the moves that have come or gone since `before`.
    pub(in crate::local) fn follow_with_clock(
        &mut self,
        before: Progress,
        happenings: &[Happening],
    ) {
        let Some(mut clock) = self.round.clock else {
            return;
        };
        let ((number, now), game) = (self.progress(), self.tree().main());
        if number != before.0 {
            return self.run_clock(false);
        }
        let then = before.1;
        for played in now.min(then).max(self.untimed())..now.max(then) {
            let left = &mut clock.left[game.mover_after(played).index()];
            *left = if now > then {
                *left + clock.control.increment()
            } else {
                *left
                    - clock
                        .control
                        .increment()
                        .min(left.saturating_sub(LEAST_AFTER_UNDO))
            };
        }
        clock.is_on |= now > then && matches!(happenings, [Happening::Moved(..), ..]);
        if self.tree().ending().is_none() && clock.left.contains(&0) {
            clock.left = clock.left.map(|left| if left == 0 { GRACE } else { left });
            clock.is_on = false;
        }
        self.round.clock = Some(clock);
    }
}
