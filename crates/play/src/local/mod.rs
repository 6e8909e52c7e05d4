//! The local game: one controller for every interface.
//!
//! It is a [`Match`], and one [`Activity`] that has the board. A shell turns its input into a
//! [`Command`], runs the [`Job`] that is wanted, and draws the [`View`](crate::view::View).
//!
//! ```
//! use noughts_engine::{Budget, Engine};
//! use noughts_play::local::{Local, MoveCommand, SeatCommand};
//! use noughts_rules::{Rules, Size};
//!
//! let mut local = Local::new(Rules::CLASSIC);
//! local.apply(SeatCommand::Computer(local.games().against_computer()))?;
//! local.apply(MoveCommand::Play(Size::CLASSIC.centre()))?;
//! while let Some(job) = local.job() {
//!     local.answer(job.run(&mut Engine::new(0), Budget::nodes(10_000)));
//! }
//! assert_eq!(local.game().moves().len(), 2);
//! # Ok::<(), noughts_play::Refusal>(())
//! ```

mod activity;
mod coach;
mod command;
mod draft;
mod exercise;
mod games;
mod grading;
mod happening;
mod job;
mod outside;
mod practice;
mod puzzle_request;
mod stored;
mod survey;
mod time;

use noughts_rules::{Ending, Game, Mark, Rules, Tree, record::Record};

pub use crate::start::Swap2Step;
use crate::{Opening, Refusal, practice::Progress};
pub use activity::{Activity, MoveList};
use coach::Advice;
pub use coach::{Overlay, Ranks, stops};
pub(crate) use coach::{forced_finish, is_long_win};
pub use command::{
    Branch, ClockCommand, CoachCommand, Command, DraftCommand, GameCommand, MatchCommand,
    MoveCommand, PracticeCommand, SeatCommand, Sequel,
};
pub use draft::Draft;
pub(crate) use draft::Edit;
pub(crate) use exercise::Soundness;
pub use exercise::{Exercise, Topic};
use games::Round;
pub use games::{Match, Plan, Swap2Move, find_even};
pub use happening::{Grade, Happening, Turn};
pub use job::{Answer, Job};
pub use practice::{Onward, Practice};
pub use puzzle_request::PuzzleRequest;
pub use survey::Survey;

/// Games between two players at one screen. It does no I/O and reads no clock.
#[derive(Clone, Debug)]
pub struct Local {
    games: Match,
    current: Current,
    advice: Advice,
    ranks: Ranks,
    /// The lesson or the set that the exercise belongs to.
    practice: Option<Practice>,
    progress: Progress,
}

/// The activity that has the board. Behind any other, the game waits unchanged.
#[derive(Clone, Debug, Default)]
pub(crate) enum Current {
    #[default]
    Playing,
    Exercise(Exercise),
    Draft(Draft),
    Survey(Survey),
}

type CommandResult = Result<Vec<Happening>, Refusal>;

impl Local {
    /// An empty board between two unnamed people.
    pub fn new(rules: Rules) -> Self {
        Self::with(Match::new(Round::new(Tree::new(rules))))
    }

    /// A game from a file, at the end of its main variation.
    pub fn from_record(record: &Record) -> Self {
        Self::with(Match::new(Round::from_record(record)))
    }

    fn with(games: Match) -> Self {
        Self {
            games,
            current: Current::Playing,
            advice: Advice::default(),
            ranks: Ranks::default(),
            practice: None,
            progress: Progress::default(),
        }
    }

    /// Does what is asked. A refusal changes nothing, and neither does asking for what is so.
    pub fn apply(&mut self, command: impl Into<Command>) -> CommandResult {
        let requests = (self.advice.puzzle_request.take(), self.advice.order.take());
        let handled = self.change(|local| local.dispatch(command.into()));
        if handled.is_err() {
            (self.advice.puzzle_request, self.advice.order) = requests;
        }
        handled
    }

    fn dispatch(&mut self, command: Command) -> CommandResult {
        self.check_allowed_in_class(&command)?;
        match (command, &mut self.current) {
            (Command::Practice(command), _) => self.practise(command),
            (Command::Move(command), Current::Survey(survey)) => survey.handle(command),
            (Command::Move(command), Current::Playing) => self.move_in_game(command),
            (Command::Move(command), Current::Exercise(_)) => self.move_in_exercise(command),
            (Command::Move(command), Current::Draft(draft)) => draft.handle(command),
            (Command::BackToGame, Current::Playing) => self.games.back_to_game(),
            (Command::BackToGame, _) => self.leave_activity(),
            (Command::Seat(command), _) => self.seat(command),
            (Command::Clock(command), _) => self.games.change_clock(command),
            (Command::Transform(transform), Current::Playing) => self.games.transform(transform),
            (Command::Transform(transform), Current::Draft(draft)) => draft.transform(transform),
            (Command::Transform(_), Current::Exercise(_) | Current::Survey(_)) => {
                Err(Refusal::InExercise)
            }
            (Command::Draft(command), _) => self.set_up(command),
            (Command::Match(MatchCommand::Board(rules)), Current::Draft(draft)) => {
                draft.change_board(rules)
            }
            (Command::Match(command @ MatchCommand::New(_)), Current::Draft(draft))
                if !draft.has_work(self.games.game()) =>
            {
                self.in_game(|local| local.games.switch(command))
            }
            (Command::Game(_) | Command::Match(_) | Command::Coach(_), Current::Draft(_)) => {
                Err(Refusal::InDraft)
            }
            (Command::Game(command), Current::Exercise(_) | Current::Survey(_))
                if command.needs_game_in_view() =>
            {
                Err(Refusal::InExercise)
            }
            (Command::Game(command), _) => self.in_game(|local| local.games.change_game(command)),
            (Command::Match(command), _) => self.in_game(|local| local.games.switch(command)),
            (Command::Coach(command), _) => self.coach(command),
        }
    }

    /// Gives the board back to the game for `change`, unless that is refused.
    fn in_game(&mut self, change: impl FnOnce(&mut Self) -> CommandResult) -> CommandResult {
        let left = std::mem::take(&mut self.current);
        change(self).inspect_err(|_| self.current = left)
    }

    /// A set-up that was begun from a set goes back to that.
    fn leave_activity(&mut self) -> CommandResult {
        if self.draft().is_some() && self.practice.is_some() {
            return Ok(self.pose_task());
        }
        self.current = Current::Playing;
        Ok(vec![Happening::Travelled])
    }

    /// Other players end an exercise, but are no reason to lose a set-up.
    fn seat(&mut self, command: SeatCommand) -> CommandResult {
        let happenings = self.games.seat(command);
        if !happenings.is_empty() && self.exercise().is_some() {
            self.current = Current::Playing;
        }
        Ok(happenings)
    }

    /// Makes a change, then drops whatever was about the position or the game before it.
    fn change(&mut self, change: impl FnOnce(&mut Self) -> CommandResult) -> CommandResult {
        let (before, progress) = (self.moment(), self.games.progress());
        let happenings = change(self)?;
        self.games.follow_with_clock(progress, &happenings);
        self.drop_outdated(&before);
        self.note_outcome(&happenings);
        Ok(happenings)
    }

    /// All that the coach's advice depends on.
    fn moment(&self) -> (Game, bool, Option<Swap2Step>) {
        (self.game().clone(), self.is_testing(), self.swap2_step())
    }

    fn drop_outdated(&mut self, before: &(Game, bool, Option<Swap2Step>)) {
        if self.moment() != *before || self.draft().is_some() {
            self.advice.here = Default::default();
        }
        if self.exercise().is_none() && self.draft().is_none() {
            self.practice = None;
        }
        let tree = self.games.tree();
        self.advice.review.take_if(|review| !review.is_of(tree));
        self.games.round.is_cleared &= tree.ending().is_some();
    }

    /// The players, their score, and the game whether or not it has the board.
    pub fn games(&self) -> &Match {
        &self.games
    }

    /// Whatever has the board.
    pub fn activity(&self) -> &dyn Activity {
        match &self.current {
            Current::Playing => &self.games,
            Current::Exercise(exercise) => exercise,
            Current::Draft(draft) => draft,
            Current::Survey(survey) => survey,
        }
    }

    pub(crate) fn current(&self) -> &Current {
        &self.current
    }

    /// Whether the game itself has the board.
    pub fn is_playing(&self) -> bool {
        matches!(self.current, Current::Playing)
    }

    /// The match, if its game has the board.
    pub(crate) fn playing(&self) -> Option<&Match> {
        self.is_playing().then_some(&self.games)
    }

    /// The position on the board.
    pub fn game(&self) -> &Game {
        self.activity().game()
    }

    /// How many moves are on the board.
    pub fn cursor(&self) -> usize {
        self.game().moves().len()
    }

    /// What the board is waiting for.
    pub fn turn(&self) -> Turn {
        self.activity().turn()
    }

    /// How the game or variation on the board ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.activity().ending()
    }

    /// Whether the board shows the end of the main variation.
    pub fn is_live(&self) -> bool {
        self.playing().is_some_and(Match::is_live)
    }

    /// Whether the board has left the main variation for another of the game's own.
    pub fn is_in_variation(&self) -> bool {
        self.playing().is_some_and(Match::is_in_variation)
    }

    /// What the swap2 on the board is waiting for, if one is under way.
    pub fn swap2_step(&self) -> Option<Swap2Step> {
        self.playing()?.swap2_step()
    }

    /// Whether the way that games start can be chosen now.
    pub fn offers_openings(&self) -> bool {
        Opening::Swap2.suits(self.game().rules()) && self.draft().is_none()
    }

    /// Who would resign.
    pub fn resigner(&self) -> Result<Mark, Refusal> {
        self.playing().ok_or(Refusal::InExercise)?.resigner()
    }

    /// The mark that moves or has won.
    pub fn active(&self) -> Option<Mark> {
        let next = self.draft().map(Draft::pen).or(self.game().status().next());
        self.ending().map_or(next, Ending::winner)
    }

    /// The mark of the player who acts or has won. During a swap2 it may not be the one that moves.
    pub fn actor(&self) -> Option<Mark> {
        self.swap2_step().map(Swap2Step::taker).or(self.active())
    }
}
