//! The local game: one controller for every interface.
//!
//! A shell turns its input into a [`Command`], tells the [`Event`]s that come back, runs the
//! [`Job`] that is wanted, and draws.
//!
//! ```
//! use noughts_engine::{Budget, Engine};
//! use noughts_play::local::{Command, Local};
//! use noughts_rules::{Rules, Size};
//!
//! let mut local = Local::new(Rules::CLASSIC);
//! local.apply(Command::Computer(local.against_computer()))?;
//! local.apply(Command::Play(Size::CLASSIC.centre()))?;
//! while let Some(job) = local.job() {
//!     local.answer(job.run(&mut Engine::new(0), Budget::nodes(10_000)));
//! }
//! assert_eq!(local.game().moves().len(), 2);
//! # Ok::<(), noughts_play::Refusal>(())
//! ```

mod advice;
mod coach_state;
mod coaching;
mod command;
mod draft;
mod embedded;
mod games;
mod job;
mod lesson;
mod link;
mod moves;
mod openings;
mod overlay;
mod players;
mod playing;
mod puzzle_request;
mod puzzles;
pub(crate) mod reviewing;
mod round;
mod seating;
mod state;
mod streak;
mod swap2;

use noughts_engine::Level;
use noughts_rules::{Cell, Ending, Game, Mark, Rules, Tree, record::Record};

pub use crate::start::Swap2Step;
use crate::{Computer, Name, Refusal, Score};
use advice::{Advice, Here};
pub use command::{Branch, Command, Event, Grade, Turn};
pub use draft::Draft;
pub(crate) use draft::Edit;
pub use job::{Answer, Job};
pub(crate) use lesson::Soundness;
pub use lesson::{Lesson, Topic};
pub use overlay::Overlay;
pub use puzzle_request::PuzzleRequest;
pub use puzzles::Ranks;
use round::Round;

/// Games between two players at one screen. It does no I/O and reads no clock.
#[derive(Clone, Debug)]
pub struct Local {
    round: Round,
    /// Games that have left the board, in the order that they left it.
    earlier: Vec<Round>,
    takeback: Option<Takeback>,
    advice: Advice,
    activity: Option<Activity>,
    ranks: Ranks,
}

/// What has the board, while the game waits.
#[derive(Clone, Debug)]
enum Activity {
    Lesson(Lesson),
    Draft(Draft),
}

/// What undo does, where the last change was not a move.
#[derive(Clone, Debug)]
enum Takeback {
    /// Goes back to the earlier game with this number.
    Reopen(u32),
    /// Puts this game back as it was.
    Restore(Box<Round>),
}

type CommandResult = Result<Vec<Event>, Refusal>;

impl Local {
    /// An empty board between two unnamed people.
    pub fn new(rules: Rules) -> Self {
        Self::with(Round::new(Tree::new(rules)))
    }

    /// A game from a file, at the end of its main variation.
    pub fn from_record(record: &Record) -> Self {
        Self::with(Round::from_record(record))
    }

    fn with(round: Round) -> Self {
        Self {
            round,
            earlier: Vec::new(),
            takeback: None,
            advice: Advice::default(),
            activity: None,
            ranks: Ranks::default(),
        }
    }

    /// Does what is asked. A refusal changes nothing, and neither does asking for what is so.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let puzzle_request = self.advice.puzzle_request.take();
        let handled = self.change(|local| local.handle(command));
        if handled.is_err() {
            self.advice.puzzle_request = puzzle_request;
        }
        handled
    }

    fn handle(&mut self, command: Command) -> CommandResult {
        if let Some(handled) = self
            .handle_in_draft(&command)
            .or_else(|| self.handle_in_lesson(&command))
        {
            return handled;
        }
        if command == Command::BackToGame && self.has_activity() {
            return self.leave_activity();
        }
        if command.is_for_coach() {
            return self.dispatch(command);
        }
        // The rest are about the game, so it gets the board back.
        let is_seating = matches!(
            command,
            Command::Computer(_) | Command::Level(_) | Command::Names(_)
        );
        let (is_draft, activity) = (self.draft().is_some(), self.activity.take());
        let handled = self
            .handle_in_swap2(&command)
            .unwrap_or_else(|| self.dispatch(command));
        let keeps_activity = match &handled {
            // Who plays is no reason to lose a set-up.
            Ok(events) => is_seating && (is_draft || events.is_empty()),
            Err(_) => true,
        };
        if keeps_activity {
            self.activity = activity;
        }
        handled
    }

    /// Each command's handler, where no set-up, lesson or swap2 has taken it.
    fn dispatch(&mut self, command: Command) -> CommandResult {
        match command {
            Command::Play(cell) => self.play(cell),
            Command::Take(_) | Command::AddTwo => Err(Refusal::NoChoice),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Resign => self.resign(),
            Command::PlayOn => self.play_on(),
            Command::Travel(cursor) => self.travel(cursor),
            Command::Step(moves) => self.travel(self.cursor().saturating_add_signed(moves)),
            Command::Enter(branch) => self.enter(branch),
            Command::NextVariation => self.next_variation(),
            Command::BackToGame => self.back_to_game(),
            Command::Promote => self.promote(),
            Command::Delete => self.delete(),
            Command::Reset => self.reset(),
            Command::PlayAgain => self.play_again(),
            Command::Swap => self.swap(),
            Command::Board(rules) => self.change_board(rules),
            Command::Opening(opening) => self.change_opening(opening),
            Command::Open(record) => self.open(&record),
            Command::Judge(rules) => self.judge(rules),
            Command::Previous => self.previous(),
            Command::Computer(computer) => self.seat_computer(computer),
            Command::Level(level) => self.set_level(level),
            Command::Names(names) => self.rename(names),
            Command::ClearScore => self.clear_score(),
            Command::Review => self.toggle_review(),
            Command::NextFinding => self.next_finding(),
            Command::Hint => self.ask_for_hint(),
            Command::Outcomes => self.toggle_outcomes(),
            Command::Analyse => self.toggle_analysis(),
            Command::Explain => self.explain(),
            Command::ShowBetter => self.show_better(),
            Command::ShowCandidate(cell) => self.show_candidate(cell),
            Command::TryAgain => self.try_again(),
            Command::Puzzle(request) => self.ask_for_puzzle(request),
            Command::NextPuzzle => self.ask_for_puzzle(self.puzzle_request(self.game().rules())),
            Command::SetUp => self.set_up(),
            Command::Pen(_) | Command::Wipe | Command::Done => Err(Refusal::NoDraft),
        }
    }

    /// Makes a change, then drops whatever was about the position or the game before it.
    fn change(&mut self, change: impl FnOnce(&mut Self) -> CommandResult) -> CommandResult {
        let moment = |local: &Self| (local.game().clone(), local.is_testing(), local.swap2_step());
        let before = moment(self);
        let events = change(self)?;
        if moment(self) != before || self.draft().is_some() {
            self.advice.here = Here::default();
        }
        let tree = self.round.moves.tree();
        if self.review().is_some_and(|old| !old.is_of(tree)) {
            self.advice.review = None;
        }
        self.round.is_cleared &= tree.ending().is_some();
        Ok(events)
    }

    /// Tells this game from the others that have been on the board.
    pub fn game_number(&self) -> u32 {
        self.round.number
    }

    /// The position on the board.
    pub fn game(&self) -> &Game {
        match &self.activity {
            Some(Activity::Lesson(lesson)) => &lesson.shown,
            Some(Activity::Draft(draft)) => &draft.blank,
            None => self.round.moves.shown(),
        }
    }

    /// The game's own position, which is on the board unless a lesson or a set-up has that.
    pub fn game_behind(&self) -> &Game {
        self.round.moves.shown()
    }

    /// The whole game, with its variations.
    pub fn tree(&self) -> &Tree {
        self.round.moves.tree()
    }

    /// The whole game with its players, for a file.
    pub fn record(&self) -> Record {
        self.round.record()
    }

    /// Whether the game has no moves, comments or result.
    pub fn is_blank(&self) -> bool {
        self.round.moves.is_blank()
    }

    /// The moves on the board, and those that follow them.
    pub fn listed(&self) -> &[Cell] {
        match &self.activity {
            Some(Activity::Lesson(lesson)) => lesson.listed.moves(),
            Some(Activity::Draft(_)) => &[],
            None => self.round.moves.listed().moves(),
        }
    }

    /// How many of the listed moves are on the board.
    pub fn cursor(&self) -> usize {
        self.game().moves().len()
    }

    /// How many of the listed moves are not to be shown as moves: the given ones, or those before a lesson.
    pub fn first_listed(&self) -> usize {
        match self.activity {
            Some(_) => self.shared(),
            None => self.round.moves.start(),
        }
    }

    /// How many of the listed moves are in the main variation.
    pub fn shared(&self) -> usize {
        match &self.activity {
            Some(_) => self.lesson().map_or(0, Lesson::start),
            None => self.round.moves.shared(),
        }
    }

    /// Every move that leaves the listed ones, in order.
    pub fn branches(&self) -> Vec<Branch> {
        match self.activity {
            Some(_) => Vec::new(),
            None => self.round.moves.branches(),
        }
    }

    /// Whether the board shows the end of the main variation.
    pub fn is_live(&self) -> bool {
        self.activity.is_none() && self.round.moves.is_live()
    }

    /// Whether the board has left the main variation for another of the game's own.
    pub fn is_in_variation(&self) -> bool {
        self.activity.is_none() && self.round.moves.is_in_variation()
    }

    pub(crate) fn shows_undone_moves(&self) -> bool {
        self.is_in_variation() && self.round.moves.would_go_on()
    }

    /// What the board is waiting for.
    pub fn turn(&self) -> Turn {
        match &self.activity {
            Some(Activity::Lesson(lesson)) => lesson.turn(),
            Some(Activity::Draft(_)) => Turn::Person,
            None => self.round.turn(),
        }
    }

    /// How the game or variation on the board ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        match self.activity {
            Some(_) => Ending::of(self.game().status()),
            None => self.round.moves.ending(),
        }
    }

    /// Whether a lesson or a set-up has the board, while the game waits.
    pub fn has_activity(&self) -> bool {
        self.activity.is_some()
    }

    /// The mark that moves or has won.
    pub fn active(&self) -> Option<Mark> {
        let next = self.draft().map(Draft::pen).or(self.game().status().next());
        self.ending().map_or(next, Ending::winner)
    }

    /// The mark of the player who acts or has won. During a swap2 it may not be the one that moves.
    pub fn actor(&self) -> Option<Mark> {
        self.swap2_step()
            .map_or(self.active(), |_| self.round.actor())
    }

    /// What to call the holder of `mark`.
    pub fn name(&self, mark: Mark) -> &str {
        self.round.players.name(mark)
    }

    /// The name that the holder of `mark` gave.
    pub fn given_name(&self, mark: Mark) -> Option<&Name> {
        self.round.players.given_name(mark)
    }

    /// X's and O's, as [`Command::Names`] takes them.
    pub fn given_names(&self) -> [Option<Name>; 2] {
        self.round.players.given_names()
    }

    /// What to call the holder of `mark` if they give no name.
    pub fn default_name(&self, mark: Mark) -> &'static str {
        self.round.players.default_name(mark)
    }

    /// The mark of the player who had X in the first game.
    pub fn first_player(&self) -> Mark {
        Mark::after(self.round.players.swapped.into())
    }

    /// Which marks the computer plays.
    pub fn computer(&self) -> Computer {
        self.round.players.computer()
    }

    /// How well the computer plays.
    pub fn level(&self) -> Level {
        self.round.players.level
    }

    /// The finished games between these two. Only the main variation counts, wherever the board is.
    pub fn score(&self) -> Score {
        self.round.score()
    }

    /// The game that undo would bring back.
    fn displaced(&self) -> Option<&Round> {
        let Some(Takeback::Reopen(number)) = self.takeback else {
            return None;
        };
        self.earlier.iter().find(|round| round.number == number)
    }

    /// Whether undo would bring back a game that is unfinished.
    pub(crate) fn has_displaced_game(&self) -> bool {
        let displaced = self.displaced();
        displaced.is_some_and(|round| round.moves.tree().ending().is_none())
    }

    /// Whether undo would bring back other players, or another score.
    pub(crate) fn has_displaced_players(&self) -> bool {
        let displaced = self.displaced();
        displaced.is_some_and(|round| round.series != self.round.series)
    }
}
