//! Making, proving and printing the sets of `noughts puzzle`.

use anyhow::{Result, bail};
use noughts_engine::{Budget, Engine};
use noughts_play::{
    local::Local,
    practice::{Goal, Kind, Miss, Recipe, Set, Task},
};
use noughts_rules::PlainSetup;
use noughts_words::t;
use serde_json::json;

use crate::{progress::Progress, text::warn, thinker::Thinker};

/// The nodes for one attempt at a puzzle, and for proving a position. No clock decides either, so a
/// seed or a file gives the same set on any machine.
const ATTEMPT: Budget<'_> = Budget::nodes(15_000_000);
const PROOF: Budget<'_> = Budget::nodes(5_000_000);
/// A set stays short after this many puzzles in a row that don't fit it, or this many searches that find none.
const MOST_UNFIT: usize = 600;
const MOST_FRUITLESS: usize = 3;

/// Ctrl-C keeps the puzzles that have been made.
pub(super) fn make(recipe: Recipe, seed: u64) -> Result<Set> {
    let (mut thinker, mut progress) = (Thinker::for_fixed_work(seed), Progress::new()?);
    let (mut tasks, mut unfit, mut fruitless) = (Vec::new(), 0, 0);
    while tasks.len() < recipe.count && unfit < MOST_UNFIT && fruitless < MOST_FRUITLESS {
        let (made, line) = (tasks.clone(), Progress::bar(tasks.len(), recipe.count));
        let work = thinker.start(move |mut engine, _| recipe.attempt(&made, &mut engine, ATTEMPT));
        match progress.wait_until(&work, None, &|| line.clone())? {
            Some(Ok(task)) => {
                tasks.push(task);
                (unfit, fruitless) = (0, 0);
            }
            Some(Err(Miss::Unfit)) => unfit += 1,
            Some(Err(Miss::NoPuzzle)) => fruitless += 1,
            None => break,
        }
    }
    drop(progress);
    if tasks.is_empty() {
        bail!(t!("no-puzzle-found"));
    } else if tasks.len() < recipe.count {
        warn(&[t!("few-puzzles", count = tasks.len())]);
    }
    Ok(Set::new(Kind::Puzzles, tasks))
}

/// Finds every task's goal and answers.
pub(super) fn complete(set: &mut Set) -> Result<()> {
    let (mut thinker, mut progress) = (Thinker::for_fixed_work(0), Progress::new()?);
    let count = set.tasks.len();
    for (done, task) in set.tasks.iter_mut().enumerate() {
        let own = task.clone();
        let work = thinker.start(move |_, _| own.completed(&mut Engine::new(0), PROOF));
        match progress.wait_until(&work, None, &|| Progress::bar(done, count))? {
            Some(completed) => *task = completed,
            None => bail!(t!("interrupted")),
        }
    }
    Ok(())
}

/// The keys that a lesson's step and a puzzle of a set share.
pub(super) fn position_json(task: &Task) -> serde_json::Value {
    let (rules, size) = (task.game.rules(), task.game.size());
    let mut answers = size.numbers(&task.answers);
    answers.sort_unstable();
    json!({
        "width": size.width(),
        "height": size.height(),
        "k": rules.k(),
        "exact": rules.exact(),
        "renju": rules.is_renju(),
        "moves": size.numbers(task.game.moves()),
        "wins_in": task.goal.wins_in(),
        "answers": answers,
    })
}

pub(super) fn to_json(set: &Set) -> serde_json::Value {
    let puzzle = |task: &Task| {
        let mut puzzle = position_json(task);
        puzzle["setup"] = json!(PlainSetup::of(&task.game));
        puzzle["solution"] = task.game.size().numbers(&task.solution).into();
        puzzle["link"] = link(set.kind, task).into();
        puzzle
    };
    json!({"puzzles": Vec::from_iter(set.tasks.iter().map(puzzle)), "link": set.link()})
}

/// A puzzle's own link if it is a plain one, or else that of a set of one.
fn link(kind: Kind, task: &Task) -> String {
    let Goal::Win(wins_in) = task.goal else {
        return Set::new(kind, vec![task.clone()]).link();
    };
    let mut posed = Local::new(task.game.rules());
    posed.pose(task.game.clone(), wins_in);
    posed.link()
}
