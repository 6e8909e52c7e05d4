//! The work that a local game wants from the engine.

use noughts_engine::{Budget, Candidate, Engine, Hint, Level, Outlook, Puzzle, Review};
use noughts_rules::{Cell, Game, Mark, Rules};

use super::{PuzzleRequest, Swap2Move, Swap2Step, games::find_even};
use crate::practice::{Miss, Recipe, Task};

/// How many moves an analysis gives.
pub(super) const TOP: usize = 3;
/// The nodes for each round of an analysis. It ends sooner if a round uses up the shell's budget.
const ROUNDS: [u64; 5] = [40_000, 250_000, 1_500_000, 8_000_000, 40_000_000];
/// No clock may cut a refutation short, because a wrong move would then pass.
const REFUTING: Budget<'_> = Budget::nodes(400_000);
/// The most attempts at a task in one job, which a small board gets through in no time.
const ATTEMPTS: usize = 2_000;

/// Work that takes time. It names its position, so that an answer that comes late is recognised.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    /// Choose the computer's move.
    Move(Game, Level),
    /// Suggest a move.
    Hint(Game),
    /// Find what each move leads to.
    Outcomes(Game),
    /// Take a review further.
    Review(Review),
    /// Find the best moves, after this many shorter looks.
    Analyse(Game, u32),
    /// Find the best move in an exercise, where this mark may win in so many moves.
    Reply(Game, Mark, usize),
    /// Find the mover's win in so many moves, if there is one.
    Refute(Game, usize),
    /// Find out what a task asks for, and its answers.
    Complete(Task),
    /// Make more tasks to follow these.
    Compose(Recipe, Vec<Task>),
    /// Find a puzzle.
    Puzzle(PuzzleRequest),
    /// Find out whether the mover can win in so many moves, as a puzzle from outside says.
    CheckPuzzle(Game, usize),
    /// Find a balanced opening.
    Deal(Rules),
    /// Take a step of a swap2, for the computer or as a hint.
    Swap2(Game, Swap2Step),
}

/// What a [`Job`] found, for [`Local::answer`](super::Local::answer).
#[derive(Clone, Debug)]
pub struct Answer {
    pub(super) job: Job,
    pub(super) found: Found,
}

#[derive(Clone, Debug)]
pub(super) enum Found {
    Move(Option<Cell>),
    Forfeit,
    Hint(Option<Hint>),
    Outcomes(Vec<(Cell, Outlook)>),
    Review(Review),
    Analysis(Analysis),
    Reply(Option<Candidate>),
    Task(Task),
    Tasks(Vec<Task>),
    Puzzle(Option<Puzzle>),
    HasAnswer(Option<bool>),
    Opening(Option<Game>),
    Swap2(Vec<Swap2Move>),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Analysis {
    pub(super) candidates: Vec<Candidate>,
    /// How many ever longer looks it has taken.
    pub(super) rounds: u32,
    pub(super) is_final: bool,
}

impl Job {
    /// The answer to a [`Job::Move`] from someone other than the engine. Without a `cell` they forfeit.
    pub fn answered_with(self, cell: Option<Cell>) -> Answer {
        let found = cell.map_or(Found::Forfeit, |cell| Found::Move(Some(cell)));
        Answer { job: self, found }
    }

    /// Does the work, on whatever thread and within whatever budget the shell chooses.
    pub fn run(self, engine: &mut Engine, budget: Budget<'_>) -> Answer {
        let found = match &self {
            Self::Move(game, level) => {
                let choice = engine.choose(game, *level, budget);
                Found::Move(choice.map(|choice| choice.cell))
            }
            Self::Hint(game) => Found::Hint(engine.hint(game, budget)),
            Self::Outcomes(game) => Found::Outcomes(engine.small_outlooks(game, budget)),
            Self::Review(review) => {
                let mut review = review.clone();
                engine.review(&mut review, budget);
                Found::Review(review)
            }
            Self::Analyse(game, rounds) => Found::Analysis(analyse(engine, game, *rounds, budget)),
            Self::Reply(game, winner, moves) => {
                Found::Reply(engine.reply(game, *winner, *moves, budget))
            }
            Self::Refute(game, moves) => Found::Reply(Puzzle::fastest_win(game, *moves, REFUTING)),
            Self::Complete(task) => Found::Task(task.clone().completed(engine, budget)),
            Self::Compose(recipe, made) => Found::Tasks(compose(engine, *recipe, made, budget)),
            Self::Puzzle(puzzle_request) => Found::Puzzle(puzzle_request.find(engine, budget)),
            Self::CheckPuzzle(game, wins_in) => {
                Found::HasAnswer(Puzzle::has_answer(game, *wins_in, budget))
            }
            Self::Deal(rules) => Found::Opening(find_even(*rules, engine)),
            Self::Swap2(game, step) => Found::Swap2(step.work_out(game, engine)),
        };
        Answer { job: self, found }
    }
}

fn analyse(engine: &mut Engine, game: &Game, rounds: u32, budget: Budget<'_>) -> Analysis {
    let round = (rounds as usize).min(ROUNDS.len() - 1);
    let spent = |nodes| budget.spent(nodes).max(nodes as f64 / ROUNDS[round] as f64);
    let candidates = engine.analyse(game, TOP, Budget::gauge(&spent));
    let is_settled = candidates.iter().all(|candidate| {
        candidate.verdict.is_proven() && (candidate.is_exact || candidate.wins_in.is_none())
    });
    // A next round could do no more than this one.
    let is_longest = round + 1 == ROUNDS.len() || budget.spent(ROUNDS[round]) > 0.75;
    Analysis {
        candidates,
        rounds: round as u32 + 1,
        is_final: is_settled || is_longest,
    }
}

/// Those that were `made`, and as many more as the budget allows.
fn compose(engine: &mut Engine, recipe: Recipe, made: &[Task], budget: Budget<'_>) -> Vec<Task> {
    let mut tasks = made.to_vec();
    for _ in 0..ATTEMPTS {
        match recipe.attempt(&tasks, engine, budget) {
            Ok(task) => tasks.push(task),
            Err(Miss::Unfit) => {}
            Err(Miss::NoPuzzle) => break,
        }
        if tasks.len() >= recipe.count || budget.spent(0) >= 1.0 {
            break;
        }
    }
    tasks
}
