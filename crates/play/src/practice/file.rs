//! A set as an SGF collection: each game is a position, with its solution as the main variation.

use noughts_rules::{
    Size, Tree,
    record::{Assumed, Record, source::Source},
};
use noughts_words::{Text, ToText, t};

use super::{Goal, Kind, Set, Task};
use crate::{fields::Fields, open, words};

/// Our own properties: a goal that is no win, and the mark of a drill.
const GOAL: &str = "XP";
const DRILL: &str = "XD";

impl Set {
    pub fn to_sgf(&self) -> String {
        let game = |task: &Task| {
            let (start, end) = (&task.game, task.game.after(&task.solution));
            let mut tree = Tree::from(end.unwrap_or_else(|_| start.clone()));
            tree.set_given(start.moves().len());
            tree.add_comment(start.moves(), &words::goal(task).to_string());
            let mut record = Record::from(tree);
            record.add_property(GOAL, &task.goal.shared().to_string());
            record.add_property(DRILL, if self.kind == Kind::Drills { "1" } else { "" });
            record.to_sgf()
        };
        self.tasks.iter().map(game).collect()
    }

    /// Whether `sgf` is nothing but drills, as [`Set::to_sgf`] writes them.
    pub fn is_drills(sgf: &str) -> bool {
        let drills = sgf.matches(&format!("{DRILL}[1]")).count();
        drills > 0 && sgf.starts_with("(;FF[4]") && drills == sgf.matches("(;").count()
    }

    /// The positions of any file of games, or the set in a link. With it comes a sentence for each game that is left out.
    pub fn read(
        source: &Source,
        assumed: Assumed,
        boards: &[Size],
    ) -> Result<(Self, Vec<Text>), Text> {
        let query = source.link().and_then(|link| link.split_once('?'));
        let fields = Fields::of_link(query.unwrap_or_default().1);
        if let Some(set) = Self::from_link(&fields).map_err(|error| error.text())? {
            return Ok((set, Vec::new()));
        } else if source.count() > Self::MOST_TASKS {
            return Err(t!("set-too-large", most = Self::MOST_TASKS));
        }
        let (mut set, mut causes) = (Self::new(Kind::Puzzles, Vec::new()), Vec::new());
        let read = open::reader(source, assumed, boards);
        for game in 0..source.count().max(1) {
            match read(game).and_then(|record| Ok((task_of(&record)?, record))) {
                Ok((task, record)) => {
                    if set.tasks.is_empty() && record.property(DRILL).is_some() {
                        set.kind = Kind::Drills;
                    }
                    set.tasks.push(task);
                }
                Err(cause) if source.count() <= 1 => return Err(cause),
                Err(cause) => causes.push(t!("game-left-out", number = game + 1, cause)),
            }
        }
        set.left_out = causes.len();
        match causes.first().filter(|_| set.tasks.is_empty()) {
            Some(cause) => Err(t!("set-has-no-position", cause)),
            None => Ok((set, causes)),
        }
    }
}

/// Its setup stones are the position. Without any, the position is where its moves end.
fn task_of(record: &Record) -> Result<Task, Text> {
    let (tree, game) = (&record.tree, record.game());
    let played = match record.stop() {
        _ if tree.is_set_up() || record.property(GOAL).is_some() => tree.given(),
        Some(cause) => return Err(cause.clone()),
        None => game.moves().len(),
    };
    let stated = record
        .property(GOAL)
        .and_then(|text| Goal::read(text, game.size()));
    let mut task = Task::new(
        game.rewound(played),
        stated.unwrap_or(Goal::Unknown).shared(),
    );
    if let Goal::Match(standard) = task.goal
        && game.moves().get(played) == Some(&standard.best)
    {
        task.solution = game.moves()[played..].to_vec();
    }
    if task.is_playable() {
        Ok(task)
    } else {
        Err(t!("task-is-over"))
    }
}
