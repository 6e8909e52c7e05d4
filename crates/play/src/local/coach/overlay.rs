//! What the coach draws on the board, besides the marks.

use noughts_engine::{Candidate, Hint, Idea, MistakeKind, Motif, Outlook};
use noughts_rules::{Cell, Foul, Game, Mark, Setup};

use super::forced_finish;
use crate::{
    drawing::{Drawing, first_foul},
    local::{Exercise, Grade, Local, Swap2Move, Turn},
    practice::Help,
};

#[derive(Clone, Debug, Default)]
pub struct Overlay<'a> {
    pub drawing: Drawing,
    pub hinted: Option<Cell>,
    /// The mark that a free cell gets in place of the last move, to find a better one.
    pub retrying: Option<Mark>,
    /// Whether the last move is a mistake.
    pub is_blamed: bool,
    /// The moves of a variation, to be numbered from 1.
    pub numbered: &'a [Cell],
    pub outlooks: Option<&'a [(Cell, Outlook)]>,
    /// The best moves, best first.
    pub candidates: &'a [Candidate],
    /// The marks of a set-up, which are drawn in place of the game's, and its pen.
    pub draft: Option<(Setup, Mark)>,
}

impl Overlay<'_> {
    /// The mark to draw in a cell of `game`.
    pub fn mark_at(&self, game: &Game, cell: Cell) -> Option<Mark> {
        match &self.draft {
            Some((position, _)) => position.mark_at(cell),
            None => game.mark_at(cell),
        }
    }

    /// The mark that a free cell of `game` would get.
    pub fn pen(&self, game: &Game) -> Option<Mark> {
        let own = self.draft.as_ref().map(|&(_, pen)| pen).or(self.retrying);
        own.or(game.status().next())
    }
}

/// Whether a move is best shown as the numbered moves of its win, because its own lines don't tell.
pub(crate) fn is_long_win(idea: &Idea, candidate: &Candidate) -> bool {
    let speaks_for_itself = matches!(
        idea.motif,
        Motif::FourThree | Motif::DoubleThree | Motif::Trap
    );
    let is_long = candidate.wins_in.is_some_and(|moves| moves > 2);
    is_long && candidate.verdict.winner() == Some(idea.mover) && !speaks_for_itself
}

/// Whether the nudge for `hint` draws the ring that is its move.
pub(super) fn is_given_away(hint: &Hint) -> bool {
    matches!(
        hint.idea.motif,
        Motif::Wins | Motif::Blocks | Motif::BlockingFork | Motif::StopsFork
    )
}

impl Local {
    pub fn overlay(&self) -> Overlay<'_> {
        let (game, exercise) = (self.game(), self.exercise());
        let drawing = self.drawing();
        Overlay {
            hinted: match self.tip() {
                Some(Swap2Move::Play(cell)) => Some(cell),
                _ => self.hinted(),
            },
            retrying: self.retrying(),
            is_blamed: self
                .review_here()
                .is_some_and(|review| review.sign(self.cursor()).is_some()),
            numbered: exercise
                .filter(|exercise| !exercise.is_game())
                .map_or(&[], |exercise| &game.moves()[exercise.start..]),
            outlooks: self.outcomes(),
            // Their values would be taken for the numbers of the drawing's moves.
            candidates: match drawing.ghosts.len() {
                0 | 1 => self.candidates(),
                _ => &[],
            },
            drawing,
            draft: self.draft().map(|draft| (draft.position(), draft.pen())),
        }
    }

    fn drawing(&self) -> Drawing {
        let game = self.game();
        let first_foul = || Some(Drawing::of_foul(game, self.new_foul()?.0));
        self.draw_warning()
            .or_else(|| Some(self.draw_hint(self.hint()?)))
            .or_else(|| self.draw_task(self.exercise()?))
            .or_else(|| self.draw_step(self.exercise().filter(|exercise| !exercise.is_game())?))
            .or_else(|| self.draw_finding())
            .or_else(first_foul)
            .unwrap_or_default()
    }

    /// The game's first forbidden cell, when a person meets it.
    pub(crate) fn new_foul(&self) -> Option<(Cell, Foul)> {
        let is_met = self.is_live() && self.turn() == Turn::Person;
        first_foul(Some(self.game()).filter(|_| is_met)?)
    }

    fn draw_warning(&self) -> Option<Drawing> {
        let (cell, _, reply) = self.warning()?;
        let (after, reader) = (self.game().after(&[cell]).ok()?, self.game().mover());
        let mut drawing = Drawing::of_move(&after, &Idea::of(&after, reply), reader);
        drawing.ghosts.insert(0, (cell, reader));
        Some(drawing)
    }

    /// A nudge draws what is on the board already, and no move.
    fn draw_hint(&self, hint: &Hint) -> Drawing {
        let (game, mut idea) = (self.game(), hint.idea.clone());
        let reader = idea.mover;
        match self.hinted() {
            Some(_) if is_long_win(&idea, &hint.candidate) => {
                Drawing::of_win(game, &hint.candidate.variation, reader)
            }
            Some(_) => Drawing::of_move(game, &idea, reader),
            None if is_given_away(hint) => {
                if idea.motif == Motif::BlockingFork {
                    idea.motif = Motif::Blocks;
                }
                Drawing::of_idea(game, &idea, reader)
            }
            None => Drawing::lighting(idea.clues),
        }
    }

    /// A lesson's help, what a right move has done, or how a wrong one is punished.
    fn draw_task(&self, exercise: &Exercise) -> Option<Drawing> {
        let (practice, game, pupil) = (self.practice()?, self.game(), exercise.pupil());
        let idea_of_move = |played: usize| {
            let before = game.rewound(played);
            let idea = Idea::of(&before, *game.moves().get(played)?);
            idea.is_sharp()
                .then(|| Drawing::of_idea(&before, &idea, pupil))
        };
        match exercise.grade {
            Some(Grade::Wrong) if game.status().is_over() => Some(Drawing::of_loss(game)),
            Some(Grade::Wrong) => Some(Drawing::of_win(game, exercise.long_punishment()?, pupil)),
            Some(Grade::Right) if practice.set().lesson().is_some() => {
                Some(idea_of_move(self.cursor().checked_sub(2)?)?.without_taken_rings(game))
            }
            Some(Grade::Solved) if !game.status().is_over() => {
                Some(idea_of_move(self.cursor().checked_sub(1)?)?.without_taken_rings(game))
            }
            None if exercise.is_posed() && exercise.is_test => {
                let answer = *practice.task().answers.first()?;
                let idea = Idea::of(game, answer);
                match practice.set().lesson()?.help(practice.at()) {
                    Help::Answer => Some(Drawing::of_answer(game, &idea)),
                    Help::Clue => Some(Drawing::lighting(idea.clues)),
                    Help::None => None,
                }
            }
            Some(Grade::Right | Grade::Solved | Grade::Slower) | None => None,
        }
    }

    fn draw_step(&self, exercise: &Exercise) -> Option<Drawing> {
        let idea = exercise.idea().filter(Idea::is_attack)?;
        let before = self.game().rewound(self.cursor() - 1);
        let reader = self.games.person().filter(|_| !self.is_puzzle());
        let drawing = Drawing::of_idea(&before, &idea, reader.unwrap_or(exercise.pupil()));
        (!self.game().status().is_over()).then_some(drawing)
    }

    /// What a mistake allowed. The better move is for the player to find.
    fn draw_finding(&self) -> Option<Drawing> {
        let (review, game, played) = (self.review_here()?, self.game(), self.cursor());
        let reader = self.games.person();
        let reader = reader.unwrap_or(game.mover().other());
        let Some(mistake) = review.mistake(played) else {
            let best = review.best(forced_finish(review).filter(|&finish| finish == played)?)?;
            return Some(Drawing::of_win(game, &best.variation, reader));
        };
        Some(match mistake.answer {
            _ if mistake.kind == MistakeKind::MissedWin => Drawing::lighting(mistake.idea.clues),
            Some((idea, answer)) if is_long_win(&idea, &answer) => {
                Drawing::of_win(game, &answer.variation, reader)
            }
            Some((idea, _)) if idea.is_attack() => Drawing::of_move(game, &idea, reader),
            _ => Drawing::lighting(mistake.idea.clues),
        })
    }
}
