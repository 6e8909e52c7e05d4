//! Making a set of puzzles to order.

use noughts_engine::{Budget, Engine, Idea, Motif, Puzzle};
use noughts_rules::{Rules, Size, typed};
use noughts_words::{Text, ToText, t};
use strum::{Display, EnumString, VariantArray};

use super::{Goal, Task};

/// The nodes for making sure of a defence.
const CHECK: Budget<'_> = Budget::nodes(60_000);

/// The idea that a puzzle's first move has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Block,
    Fork,
    StopFork,
    FourThree,
    DoubleThree,
    Run,
    Trap,
}

impl Theme {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// However it is typed: `Four threes` will do.
    pub fn find(name: &str) -> Result<Self, Text> {
        let folded = typed::fold(name).replace([' ', '_'], "-");
        folded.trim_end_matches('s').parse().map_err(|_| {
            let ideas = Text::list(Self::ALL.iter().map(|theme| theme.to_string().text()));
            t!("no-such-idea", name = typed::quote(name), ideas)
        })
    }

    /// The lengths of the wins that it is made from.
    fn lengths(self) -> std::ops::RangeInclusive<usize> {
        match self {
            Self::Block => 1..=1,
            Self::Fork | Self::StopFork | Self::Trap => 2..=2,
            Self::FourThree | Self::DoubleThree => 3..=3,
            Self::Run => 4..=Puzzle::LONGEST,
        }
    }

    fn suits(self, rules: Rules) -> bool {
        match self {
            Self::Block | Self::Fork | Self::StopFork => true,
            Self::FourThree | Self::DoubleThree | Self::Run => rules.k() > 3,
            Self::Trap => rules.is_renju(),
        }
    }
}

impl ToText for Theme {
    fn text(&self) -> Text {
        t!("theme", theme = self.to_string())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub rules: Rules,
    pub count: usize,
    /// Without one, they grow longer as the set goes on.
    pub wins_in: Option<usize>,
    pub theme: Option<Theme>,
}

/// Why an attempt made no task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    NoPuzzle,
    /// It found one with another idea, or one that the set has.
    Unfit,
}

impl Recipe {
    pub const MOST: usize = 200;

    /// Itself, unless no puzzle can fit it.
    pub fn checked(self) -> Result<Self, Text> {
        match (self.theme, self.wins_in) {
            _ if !(1..=Self::MOST).contains(&self.count) => {
                Err(t!("recipe-count", most = Self::MOST))
            }
            (_, Some(moves)) if !(1..=Puzzle::LONGEST).contains(&moves) => {
                Err(t!("recipe-length", most = Puzzle::LONGEST))
            }
            (Some(theme), _) if !theme.suits(self.rules) => {
                Err(t!("recipe-board", theme = theme.to_string()))
            }
            (Some(theme), Some(moves)) if !theme.lengths().contains(&moves) => {
                Err(t!("recipe-idea-length", idea = theme, moves))
            }
            _ => Ok(self),
        }
    }

    /// Looks for one more task to follow those that are `made`. It often finds none, and is then asked again.
    pub fn attempt(
        self,
        made: &[Task],
        engine: &mut Engine,
        budget: Budget<'_>,
    ) -> Result<Task, Miss> {
        let easiest = if self.rules.size() == Size::CLASSIC {
            1
        } else {
            2
        };
        let usual = match self.theme {
            Some(theme) => *theme.lengths().start(),
            None => easiest + 2 * made.len() / self.count,
        };
        let puzzle = engine
            .puzzle(self.rules, self.wins_in.unwrap_or(usual), budget)
            .ok_or(Miss::NoPuzzle)?;
        let task = match self.theme {
            Some(Theme::Block | Theme::StopFork) => defence(&puzzle).ok_or(Miss::Unfit)?,
            Some(theme) if !shows(&puzzle, theme) => return Err(Miss::Unfit),
            Some(_) | None => Task::solved(puzzle.game, Goal::Win(puzzle.wins_in), puzzle.solution),
        };
        let is_new = made
            .iter()
            .all(|other| other.fingerprint() != task.fingerprint());
        is_new.then_some(task).ok_or(Miss::Unfit)
    }
}

fn shows(puzzle: &Puzzle, theme: Theme) -> bool {
    let (game, solution) = (&puzzle.game, &puzzle.solution);
    let motif_at = |played| {
        let before = game.after(&solution[..played]).ok();
        before.map(|before| Idea::of(&before, solution[played]).motif)
    };
    let is_four = |played| {
        matches!(
            motif_at(played),
            Some(Motif::Threat | Motif::FourThree | Motif::Fork | Motif::Trap | Motif::Wins)
        )
    };
    match theme {
        Theme::Fork => matches!(motif_at(0), Some(Motif::Fork | Motif::BlockingFork)),
        Theme::FourThree => motif_at(0) == Some(Motif::FourThree),
        Theme::DoubleThree => motif_at(0) == Some(Motif::DoubleThree),
        Theme::Run => (0..solution.len()).step_by(2).all(is_four),
        Theme::Trap => motif_at(0) == Some(Motif::Trap),
        Theme::Block | Theme::StopFork => false,
    }
}

/// The position one move before a win, if the loser could have stopped it and had no win of their own.
fn defence(puzzle: &Puzzle) -> Option<Task> {
    let game = puzzle
        .game
        .rewound(puzzle.game.moves().len().checked_sub(1)?);
    let holding = |moves| Puzzle::holding_moves(&game, moves, CHECK);
    let (answers, choices) = (holding(puzzle.wins_in)?, game.legal_moves().count());
    let own_win = Puzzle::fastest_win(&game, puzzle.wins_in, CHECK);
    let is_real = puzzle.wins_in == 1 || holding(1)?.len() == choices;
    // An answer that only puts the loss off would teach the wrong thing.
    let lasts = || holding(puzzle.wins_in + 1).is_some_and(|lasting| lasting == answers);
    let is_fair = !answers.is_empty() && 3 * answers.len() <= 2 * choices && own_win.is_none();
    (is_fair && is_real && lasts()).then(|| Task {
        solution: vec![answers[0]],
        answers: answers.clone(),
        ..Task::new(game.clone(), Goal::Hold(puzzle.wins_in))
    })
}
