//! Looking through many games for one player's mistakes, a step at a time.

use noughts_engine::Review;
use noughts_rules::{Game, Mark, Rules, Tree};

use super::{
    Activity, CommandResult, Current, Happening, Local, MoveCommand, MoveList, Turn,
    games::{Round, link},
};
use crate::{Refusal, fields::Fields, practice::Findings};

#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    /// The games that are still to do. The first is under review.
    pub(super) waiting: Vec<Entry>,
    pub(super) review: Option<Review>,
    pub(super) findings: Findings,
    /// How many games couldn't be read, or were too many.
    pub(super) left_out: usize,
    blank: Game,
}

/// A review holds no number that differs from itself.
impl Eq for Survey {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) number: usize,
    /// Whose moves count: one mark's, or both.
    pub(super) mark: Option<Mark>,
    pub(super) link: String,
}

impl Default for Survey {
    fn default() -> Self {
        Self {
            waiting: Vec::new(),
            review: None,
            findings: Findings::default(),
            left_out: 0,
            blank: Game::new(Rules::CLASSIC),
        }
    }
}

impl Survey {
    /// All of them go to and fro with a page's every step.
    pub const MOST_GAMES: usize = 200;

    /// Adds the game with this `number`, in which the moves of these `marks` count.
    pub fn add(&mut self, number: usize, tree: &Tree, marks: &[Mark]) {
        if self.waiting.len() == Self::MOST_GAMES {
            return self.leave_out(1);
        }
        self.waiting.push(Entry {
            number,
            mark: Some(marks)
                .filter(|marks| marks.len() == 1)
                .map(|marks| marks[0]),
            link: link::write(&Round::new(tree.abridged())).finish(),
        });
        if self.review.is_none() {
            self.begin_review();
        }
    }

    pub fn leave_out(&mut self, games: usize) {
        self.left_out += games;
    }

    pub fn left_out(&self) -> usize {
        self.left_out
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// How many games are still to do.
    pub fn games_left(&self) -> usize {
        self.waiting.len()
    }

    pub(super) fn begin_review(&mut self) {
        let read = |entry: &Entry| link::read(&Fields::of_link(&entry.link)).ok();
        let round = self.waiting.first().and_then(read);
        self.review = round.map(|round| Review::brief(round.moves.tree()));
        if self.review.is_none() {
            self.waiting.clear();
        }
    }

    pub(super) fn take_review(&mut self, review: Review) -> Vec<Happening> {
        if !review.is_done() {
            self.review = Some(review);
        } else if !self.waiting.is_empty() {
            let Entry { number, mark, .. } = self.waiting.remove(0);
            let marks = mark.map_or(Mark::BOTH.to_vec(), |mark| vec![mark]);
            self.findings.add(number, &review, &marks);
            self.begin_review();
        }
        vec![Happening::Prepared]
    }
}

/// It has no board to play on.
impl Activity for Survey {
    fn game(&self) -> &Game {
        &self.blank
    }

    fn move_list(&self) -> MoveList<'_> {
        MoveList::default()
    }

    fn turn(&self) -> Turn {
        Turn::VariationOver
    }

    fn can_undo(&self) -> bool {
        false
    }

    fn can_redo(&self) -> bool {
        false
    }

    fn handle(&mut self, _: MoveCommand) -> CommandResult {
        Err(Refusal::InExercise)
    }
}

impl Local {
    pub fn survey(&self) -> Option<&Survey> {
        match &self.current {
            Current::Survey(survey) => Some(survey),
            Current::Playing | Current::Exercise(_) | Current::Draft(_) => None,
        }
    }

    pub(super) fn stop_survey(&mut self) -> CommandResult {
        if let Current::Survey(survey) = &mut self.current {
            (survey.waiting, survey.review) = (Vec::new(), None);
        }
        Ok(vec![Happening::Prepared])
    }
}
