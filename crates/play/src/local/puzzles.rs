//! Asking for puzzles, and how hard the next one should be.

use std::{fmt, time::Duration};

use noughts_engine::{Budget, Engine, Puzzle};
use noughts_rules::{Game, Rules, Size};

use super::{Aside, Event, Grade, Lesson, Local, Obeyed, Soundness, Topic};

/// Longer wins take more than a second to find, so they come only when asked for.
const HARDEST: usize = 7;
/// The nodes for each easier puzzle that is tried when there is none as hard as wanted.
const FALLBACK: Budget<'_> = Budget::nodes(200_000);
/// A win in 1 gets more, because with a long line few games get that far.
const LAST_RESORT: Budget<'_> = Budget::nodes(3_000_000);
/// The nodes for checking a puzzle as it opens. That settles the classic board, and our own puzzles.
const GLANCE: Budget<'_> = Budget::nodes(4_000);
const MOST_BOARDS: usize = 20;

/// Which puzzle is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// Any on this board with a win in so many moves, or else an easier one.
    Any(Rules, usize),
    /// The one for this many days after 1 January 1970. It is the same for everyone.
    Daily(u32),
}

impl Wish {
    /// The puzzle of the day, at this `time` since 1970 began. The day changes at midnight UTC.
    pub fn daily(time: Duration) -> Self {
        Self::Daily((time.as_secs() / (24 * 60 * 60)) as u32)
    }

    /// Looks for it.
    pub fn find(self, engine: &mut Engine, budget: Budget<'_>) -> Option<Puzzle> {
        match self {
            Self::Any(rules, wins_in) => engine.puzzle(rules, wins_in, budget).or_else(|| {
                let mut easier = (1..wins_in)
                    .rev()
                    .filter(|&easier| easier <= 3 || easier + 1 == wins_in);
                let budget = |wins_in| if wins_in == 1 { LAST_RESORT } else { FALLBACK };
                easier.find_map(|wins_in| engine.puzzle(rules, wins_in, budget(wins_in)))
            }),
            // Five in a row, on a board whose cells a finger can hit. No clock may cut it short.
            Self::Daily(day) => {
                let wins_in = 3 + day as usize % 2;
                Puzzle::find(
                    Rules::RECOMMENDED[2],
                    wins_in,
                    day.into(),
                    Budget::nodes(u64::MAX),
                )
            }
        }
    }
}

/// For each board, the length of the next puzzle's win. As text it is like `3x3k3-2_9x9k5-4`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ranks(Vec<(String, usize)>);

impl Ranks {
    /// Whatever is unreadable starts from the easiest again.
    pub fn read(text: &str) -> Self {
        let entry = |entry: &str| {
            let (board, rank) = entry.split_once('-')?;
            let is_board = board.len() < 12 && board.chars().all(|c| c.is_ascii_alphanumeric());
            let rank = rank
                .parse()
                .ok()
                .filter(|rank| is_board && (1..=HARDEST).contains(rank))?;
            Some((board.to_owned(), rank))
        };
        Self(
            text.trim()
                .split('_')
                .filter_map(entry)
                .take(MOST_BOARDS)
                .collect(),
        )
    }

    fn key(rules: Rules) -> String {
        let exact = if rules.exact() { "e" } else { "" };
        let renju = if rules.is_renju() { "r" } else { "" };
        format!("{}k{}{exact}{renju}", rules.size(), rules.k())
    }

    fn of(&self, rules: Rules) -> usize {
        let known = self.0.iter().find(|(board, _)| *board == Self::key(rules));
        let first = if rules.size() == Size::CLASSIC { 1 } else { 2 };
        known.map_or(first, |&(_, rank)| rank)
    }

    /// Takes in the first try at a puzzle. A slower win is no failure.
    pub(super) fn learn(&mut self, rules: Rules, wins_in: usize, grade: Grade) {
        let rank = match grade {
            Grade::Solved => self.of(rules).max(wins_in + 1),
            Grade::Wrong => self.of(rules).min(wins_in - 1),
            Grade::Right | Grade::Slower => return,
        };
        self.set(Self::key(rules), rank.clamp(1, HARDEST));
    }

    /// Takes the rank that changed last in `other`.
    pub fn take_latest(&mut self, other: &Self) {
        if let Some((board, rank)) = other.0.first() {
            self.set(board.clone(), *rank);
        }
    }

    fn set(&mut self, board: String, rank: usize) {
        self.0.retain(|(other, _)| *other != board);
        self.0.insert(0, (board, rank));
        self.0.truncate(MOST_BOARDS);
    }
}

impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries: Vec<_> = self
            .0
            .iter()
            .map(|(board, rank)| format!("{board}-{rank}"))
            .collect();
        f.write_str(&entries.join("_"))
    }
}

impl Local {
    /// How the player has done at puzzles, for the device to remember.
    pub fn ranks(&self) -> &Ranks {
        &self.ranks
    }

    pub fn set_ranks(&mut self, ranks: Ranks) {
        self.ranks = ranks;
    }

    /// Whether a puzzle has the board.
    pub fn is_puzzle(&self) -> bool {
        let topic = self.lesson().map(Lesson::topic);
        matches!(topic, Some(Topic::Puzzle(_)))
    }

    /// A puzzle on this board that suits the player.
    pub fn wish(&self, rules: Rules) -> Wish {
        Wish::Any(rules, self.ranks.of(rules))
    }

    /// Puts a puzzle on the board. The game waits behind it.
    pub fn pose(&mut self, game: Game, wins_in: usize) {
        self.aside = Some(Aside::Lesson(Lesson::new(Topic::Puzzle(wins_in), game)));
    }
}

impl Local {
    /// Poses a puzzle that nobody vouches for. If a glance can't settle it, a job is wanted.
    pub(super) fn pose_unchecked(&mut self, game: Game, wins_in: usize) {
        let has_answer = Puzzle::has_answer(&game, wins_in, GLANCE);
        let mut lesson = Lesson::new(Topic::Puzzle(wins_in), game);
        match has_answer {
            Some(_) => lesson.take_check(has_answer),
            None => lesson.soundness = Soundness::Unchecked,
        }
        self.aside = Some(Aside::Lesson(lesson));
    }

    pub(super) fn take_check(&mut self, has_answer: Option<bool>) -> Vec<Event> {
        if let Some(lesson) = self.lesson_mut() {
            lesson.take_check(has_answer);
        }
        vec![Event::LessonShown]
    }

    pub(super) fn ask_for_puzzle(&mut self, wish: Wish) -> Obeyed {
        self.advice.wish = Some(wish);
        Ok(Vec::new())
    }

    pub(super) fn take_puzzle(&mut self, puzzle: Option<Puzzle>) -> Vec<Event> {
        let is_daily = matches!(self.advice.wish.take(), Some(Wish::Daily(_)));
        let Some(puzzle) = puzzle else {
            return vec![Event::NoPuzzle];
        };
        let lesson = Lesson::new(Topic::Puzzle(puzzle.wins_in), puzzle.game);
        self.aside = Some(Aside::Lesson(Lesson { is_daily, ..lesson }));
        vec![Event::LessonShown]
    }
}
