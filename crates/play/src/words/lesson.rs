//! Lessons and set-ups in words.

use noughts_engine::Motif;
use noughts_rules::Mark;

use super::{Voice, advice::proof, is_sharp, join};
use crate::local::{Draft, Edit, Grade, Lesson, Local, Soundness, Topic};

/// What has the board in the game's place, in a few words.
pub fn heading(local: &Local) -> Option<String> {
    if local.draft().is_some() {
        return Some("Set up a position".to_owned());
    }
    let lesson = local.lesson()?;
    Some(match lesson.topic {
        Topic::Variation => "What could happen".to_owned(),
        Topic::Retry => format!("Try move {} again", lesson.start + 1),
        Topic::Puzzle(_) if lesson.soundness == Soundness::NoAnswer => {
            "A puzzle with no answer".to_owned()
        }
        Topic::Puzzle(wins_in) if lesson.soundness == Soundness::Doubtful => {
            format!("Can {} win in {wins_in}?", lesson.pupil())
        }
        Topic::Puzzle(wins_in) if lesson.is_daily => {
            format!("Today: {} to win in {wins_in}", lesson.pupil())
        }
        Topic::Puzzle(wins_in) => format!("{} to win in {wins_in}", lesson.pupil()),
    })
}

impl Voice {
    pub(super) fn lesson(self, local: &Local, lesson: &Lesson) -> String {
        let (pupil, size) = (lesson.pupil(), lesson.shown.size());
        let last = lesson.shown.moves()[lesson.start..].last();
        let Some(place) = last.map(|&cell| self.place(size, cell)) else {
            return self.task(local, lesson);
        };
        let mover = Mark::after(lesson.cursor() - 1);
        let idea = lesson
            .idea()
            .filter(|idea| is_sharp(idea) && idea.motif != Motif::Wins);
        let what = idea
            .map(|idea| format!(", which {idea}"))
            .unwrap_or_default();
        // The analysis may have found a faster win since.
        let analysed = local
            .candidates()
            .first()
            .map(|best| (best.verdict, best.wins_in));
        let known = lesson
            .outlook()
            .into_iter()
            .chain(analysed)
            .filter(|(verdict, _)| verdict.is_proven());
        let outlook = known
            .min_by_key(|&(_, wins_in)| wins_in)
            .and_then(|(verdict, wins_in)| proof(verdict, wins_in));
        let chances = lesson.outlook().map(|(verdict, _)| {
            format!("{pupil}'s chances look like {}%.", verdict.chances(pupil))
        });
        let outlook = self.finish(&lesson.shown).or(outlook);
        match (lesson.grade, lesson.moves_left()) {
            _ if lesson.is_waiting => format!("{mover} plays {place}."),
            (Some(Grade::Right), Some(left)) => {
                format!("Good! {mover} answers {place}. Now win in {left}.")
            }
            (Some(Grade::Solved), _) if lesson.topic == Topic::Retry => {
                let idea = lesson.idea().map(|idea| format!("It {idea}."));
                join([
                    Some(format!("Well done! {pupil} plays {place}.")),
                    idea,
                    outlook.or(chances),
                ])
            }
            (Some(Grade::Solved), _) => {
                let reward = (!lesson.is_spoiled).then(|| "First try, too!".to_owned());
                join([Some("Solved!".to_owned()), outlook, reward])
            }
            (Some(Grade::Slower), _) => "That wins too, but there is a faster way.".to_owned(),
            (Some(Grade::Wrong), _) => {
                let answer = (mover != pupil).then(|| format!("{mover} answers {place}{what}."));
                let is_puzzle = matches!(lesson.topic, Topic::Puzzle(_));
                let outlook = outlook
                    .or_else(|| is_puzzle.then(|| format!("Now {pupil} has no quick win.")))
                    .or(chances);
                join([Some("Not that one.".to_owned()), answer, outlook])
            }
            _ => {
                let step = format!(
                    "{}. {mover} plays {place}{what}.",
                    lesson.cursor() - lesson.start
                );
                let winner = lesson.outlook().and_then(|(verdict, _)| verdict.winner());
                let may_defend = winner == Some(mover) && !lesson.shown.status().is_over();
                let invitation = may_defend
                    .then(|| format!("Step on, or try your own move for {}.", mover.other()));
                join([Some(step), outlook, invitation])
            }
        }
    }

    /// What to do at a lesson's start.
    fn task(self, local: &Local, lesson: &Lesson) -> String {
        let pupil = lesson.pupil();
        match (lesson.topic, local.retried()) {
            (Topic::Puzzle(moves), _) if lesson.soundness == Soundness::NoAnswer => {
                format!("This puzzle has no answer: {pupil} can't force a win in {moves} here.")
            }
            (Topic::Puzzle(moves), _) if lesson.soundness == Soundness::Doubtful => {
                format!("This puzzle may have no answer: no win in {moves} was found for {pupil}.")
            }
            (Topic::Puzzle(1), _) => format!("{pupil} to win in 1. Find the move that wins."),
            (Topic::Puzzle(moves), _) => format!(
                "{pupil} to win in {moves}. Find the move that wins, whatever {} does.",
                pupil.other()
            ),
            (_, Some(mistake)) => {
                let played = self.place(lesson.shown.size(), mistake.played);
                format!("{pupil} played {played} here. Find a better move.")
            }
            (_, None) => "The variation starts here. Step on, or try your own move.".to_owned(),
        }
    }

    pub(super) fn draft(draft: &Draft) -> String {
        format!(
            "Pick a free place to put an {} there, or a mark to take it off.",
            draft.pen()
        )
    }

    /// All the marks of a set-up.
    pub fn marks(self, local: &Local) -> Option<String> {
        let (draft, size) = (local.draft()?, local.game().size());
        let [x, o] = Mark::BOTH.map(|mark| {
            let cells: Vec<_> = size
                .cells()
                .filter(|&cell| draft.mark_at(cell) == Some(mark))
                .collect();
            if cells.is_empty() {
                "nothing".to_owned()
            } else {
                self.places(size, &cells)
            }
        });
        Some(format!("X has {x}. O has {o}."))
    }

    /// The last change to a set-up.
    pub(super) fn edit(self, local: &Local) -> Option<String> {
        let place = |cell| self.place(local.game().size(), cell);
        Some(match *local.draft()?.edits.last()? {
            Edit::Put(mark, cell) => format!("Put {mark} on {}.", place(cell)),
            Edit::Take(cell) => format!("Took the mark off {}.", place(cell)),
            Edit::Clear => "The board is clear.".to_owned(),
        })
    }
}
