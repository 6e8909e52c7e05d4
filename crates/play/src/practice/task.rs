//! A position with something to do in it.

use noughts_engine::{Budget, Candidate, Engine, Idea, Motif, Puzzle};
use noughts_rules::{Cell, Game, Mark, Rules, Setup};

use super::{Goal, Standard};
use crate::fields::key;

/// The nodes for listing every right move, after which one will do.
const LISTING: Budget<'_> = Budget::nodes(300_000);
/// The nodes that settle a win on the classic board, and most short ones elsewhere.
const GLANCE: Budget<'_> = Budget::nodes(4_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub game: Game,
    pub goal: Goal,
    /// A right move and what follows it, once that is known.
    pub solution: Vec<Cell>,
    /// The first moves that are known to be right.
    pub answers: Vec<Cell>,
}

impl Task {
    pub fn new(game: Game, goal: Goal) -> Self {
        Self {
            game,
            goal,
            solution: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// With a `solution` whose first move is the one known answer.
    pub fn solved(game: Game, goal: Goal, solution: Vec<Cell>) -> Self {
        Self {
            answers: Vec::from_iter(solution.first().copied()),
            solution,
            ..Self::new(game, goal)
        }
    }

    /// Who is to find the moves.
    pub fn pupil(&self) -> Mark {
        match self.goal {
            Goal::Draw(mark) => mark,
            _ => self.game.mover(),
        }
    }

    /// Whether the engine has nothing to add. A whole game has no answers.
    pub fn is_complete(&self) -> bool {
        !self.answers.is_empty() || matches!(self.goal, Goal::Draw(_))
    }

    /// Finds an unknown goal if that takes no time.
    pub(crate) fn glance(&mut self) {
        if self.goal == Goal::Unknown
            && let Some(win) = Puzzle::fastest_win(&self.game, Puzzle::LONGEST, GLANCE)
        {
            (self.goal, self.solution) = (Goal::Win(win.wins_in.unwrap_or(1)), win.variation);
        }
    }

    /// The same task with its goal, a solution and its answers.
    #[must_use]
    pub fn completed(mut self, engine: &mut Engine, budget: Budget<'_>) -> Self {
        self.glance();
        if let Goal::Match(standard) = self.goal
            && self.solution.is_empty()
        {
            self.solution = vec![standard.best];
        }
        let needs_search = match self.goal {
            Goal::Unknown => true,
            Goal::Win(_) | Goal::Force(_) => self.solution.is_empty(),
            Goal::Hold(_) | Goal::Match(_) | Goal::Draw(_) => false,
        };
        if needs_search && let Some(best) = engine.appraise(&self.game, budget) {
            self.goal = goal_of(&self.game, &best);
            self.solution = best.variation;
        }
        self.answers = self.right_moves(LISTING).unwrap_or_default();
        if self.answers.is_empty() && matches!(self.goal, Goal::Hold(_)) {
            // Nothing holds, or that can't be told, so the position is judged afresh.
            return Self::new(self.game, Goal::Unknown).completed(engine, budget);
        }
        if self.answers.is_empty() {
            self.answers.extend(self.solution.first());
        } else if self.solution.is_empty() {
            self.solution.push(self.answers[0]);
        }
        self
    }

    /// Every right first move, if its goal is one that can be counted out within the budget.
    pub fn right_moves(&self, budget: Budget<'_>) -> Option<Vec<Cell>> {
        match self.goal {
            Goal::Win(moves) => Puzzle::winning_moves(&self.game, moves, budget),
            Goal::Hold(moves) => Puzzle::holding_moves(&self.game, moves, budget),
            Goal::Unknown | Goal::Force(_) | Goal::Match(_) | Goal::Draw(_) => None,
        }
    }

    /// Its board, marks and mover. The order of its moves makes no difference.
    pub(super) fn fingerprint(&self) -> String {
        let position = self.game.position();
        let [x, o] = Mark::BOTH.map(|mark| list(position.cells(mark)));
        format!(
            "{}.{x}.{o}.{}",
            board(self.game.rules()),
            key(position.next())
        )
    }

    /// Its board, moves, goal, set-up, solution and answers, with full stops between them. Empty
    /// parts at the end are left out.
    pub(crate) fn write(&self) -> String {
        let setup = self.game.setup().map(|setup| {
            let [x, o] = Mark::BOTH.map(|mark| list(setup.cells(mark)));
            format!("{x}-{o}-{}", key(setup.next()))
        });
        let parts = [
            board(self.game.rules()),
            list(self.game.moves()),
            self.goal.to_string(),
            setup.unwrap_or_default(),
            list(&self.solution),
            list(&self.answers),
        ];
        parts.join(".").trim_end_matches('.').to_owned()
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('.');
        let [board, moves, goal, setup, solution, answers] =
            [(); 6].map(|()| parts.next().unwrap_or_default());
        let rules = read_board(board)?;
        let cells = |list| rules.size().parse_cells(list).ok();
        let start = match Vec::from_iter(setup.split('-'))[..] {
            [""] => Game::new(rules),
            [x, o, next] => {
                let setup =
                    Setup::listed(rules.size(), [&cells(x)?, &cells(o)?], next.parse().ok());
                Game::starting(rules, setup.ok()?).ok()?
            }
            _ => return None,
        };
        let task = Self {
            game: start.with_recorded_list(moves).ok()?,
            goal: Goal::read(goal, rules.size())?,
            solution: cells(solution)?,
            answers: cells(answers)?,
        };
        task.is_playable().then_some(task)
    }

    /// Whether its game is still on, and has room for the moves that it names.
    pub(crate) fn is_playable(&self) -> bool {
        let best = match self.goal {
            Goal::Match(standard) => vec![standard.best],
            _ => Vec::new(),
        };
        let fits = |moves: &[Cell]| self.game.after(moves).is_ok();
        !self.game.status().is_over() && fits(&self.solution) && fits(&best)
    }
}

/// A position with no forced win asks for a block if one is due, and else for the best move.
fn goal_of(game: &Game, best: &Candidate) -> Goal {
    let mover = game.mover();
    let motif = Idea::of(game, best.cell).motif;
    match best
        .wins_in
        .filter(|_| best.verdict.winner() == Some(mover))
    {
        Some(moves) if best.is_exact => Goal::Win(moves),
        Some(moves) => Goal::Force(moves),
        None if matches!(motif, Motif::Blocks | Motif::BlockingFork) && best.wins_in != Some(1) => {
            Goal::Hold(1)
        }
        None => Goal::Match(Standard {
            best: best.cell,
            chances: best.verdict.chances(mover),
            wins_in: None,
            mistake: None,
        }),
    }
}

fn list(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect()
}

/// `15x15k5`, with an `e` after it if the length is exact, or an `r` for renju.
pub fn board(rules: Rules) -> String {
    let kind = match (rules.is_renju(), rules.exact()) {
        (true, _) => "r",
        (false, true) => "e",
        (false, false) => "",
    };
    format!("{}k{}{kind}", rules.size(), rules.k())
}

pub fn read_board(text: &str) -> Option<Rules> {
    let (size, rest) = text.split_once('k')?;
    let k = rest.trim_end_matches(['e', 'r']).parse().ok();
    let (exact, renju) = (rest.ends_with('e'), rest.ends_with('r'));
    Rules::asked(Some(size.parse().ok()?), Some(k?), exact, renju).ok()
}
