//! Setting up a position: marks are put down and taken off freely, and checked at the end.

use noughts_rules::{Cell, Game, Mark, PlayError, Rules};

use super::{Activity, Command, CommandResult, Event, Local};
use crate::Refusal;
use crate::start::Start;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// An empty board under its rules.
    pub(super) blank: Game,
    /// Every change so far, so that each can be undone.
    pub(crate) edits: Vec<Edit>,
    pub(super) pen: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Put(Mark, Cell),
    Take(Cell),
    Clear,
}

impl Draft {
    /// Past this many, the edits so far can no longer be undone one by one.
    pub(super) const MOST_EDITS: usize = 1_000;

    pub(super) fn new(rules: Rules, edits: Vec<Edit>, pen: Mark) -> Self {
        let blank = Game::new(rules);
        Self { blank, edits, pen }
    }

    /// The mark that a free cell gets.
    pub fn pen(&self) -> Mark {
        self.pen
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let last = self.edits.iter().rev().find_map(|&edit| match edit {
            Edit::Put(mark, at) if at == cell => Some(Some(mark)),
            Edit::Take(at) if at == cell => Some(None),
            Edit::Clear => Some(None),
            _ => None,
        });
        last.flatten()
    }

    fn toggle(&mut self, cell: Cell) -> Result<(), Refusal> {
        let size = self.blank.size();
        size.number(cell)
            .ok_or(PlayError::OffBoard { cell, size })?;
        self.edit(match self.mark_at(cell) {
            Some(_) => Edit::Take(cell),
            None => Edit::Put(self.pen, cell),
        });
        Ok(())
    }

    fn edit(&mut self, edit: Edit) {
        if self.edits.len() >= Self::MOST_EDITS {
            let cells = self.blank.size().cells();
            self.edits = cells
                .filter_map(|cell| Some(Edit::Put(self.mark_at(cell)?, cell)))
                .collect();
        }
        self.edits.push(edit);
    }
}

impl Local {
    /// The position that is being set up, if one is. Meanwhile [`Local::game`] is an empty board.
    pub fn draft(&self) -> Option<&Draft> {
        match &self.activity {
            Some(Activity::Draft(draft)) => Some(draft),
            _ => None,
        }
    }

    /// Starts from the marks on the board.
    pub(super) fn set_up(&mut self) -> CommandResult {
        if self.draft().is_none() {
            let moves = self.game().moves().iter().enumerate();
            let edits = moves.map(|(played, &cell)| Edit::Put(Mark::after(played), cell));
            let draft = Draft::new(self.game().rules(), edits.collect(), Mark::X);
            self.activity = Some(Activity::Draft(draft));
        }
        Ok(vec![Event::DraftShown])
    }

    /// What `command` does to the draft. One that would drop it unasked is refused.
    pub(super) fn handle_in_draft(&mut self, command: &Command) -> Option<CommandResult> {
        let Some(Activity::Draft(draft)) = &mut self.activity else {
            return None;
        };
        let edited = match *command {
            Command::Play(cell) => draft.toggle(cell).map(|()| Event::Edited),
            Command::Undo => draft
                .edits
                .pop()
                .map(|_| Event::DraftShown)
                .ok_or(Refusal::NothingToUndo),
            Command::Wipe => {
                draft.edit(Edit::Clear);
                Ok(Event::Edited)
            }
            Command::Pen(mark) => {
                draft.pen = mark;
                Ok(Event::DraftShown)
            }
            Command::Board(rules) => {
                let fits = |edit: &Edit| match *edit {
                    Edit::Put(_, cell) | Edit::Take(cell) => rules.size().number(cell).is_some(),
                    Edit::Clear => true,
                };
                *draft = Draft::new(
                    rules,
                    draft.edits.iter().copied().filter(fits).collect(),
                    draft.pen,
                );
                Ok(Event::DraftShown)
            }
            Command::Done => {
                let game = Game::from_marks(draft.blank.rules(), |cell| draft.mark_at(cell));
                return Some(
                    game.map_err(Refusal::from)
                        .map(|game| self.start_from(game)),
                );
            }
            Command::BackToGame | Command::SetUp => return None,
            Command::Computer(_) | Command::Level(_) | Command::Names(_) => return None,
            _ => Err(Refusal::InDraft),
        };
        Some(edited.map(|event| vec![event]))
    }

    /// Nobody played its moves, so a position that is already won goes in no score.
    fn start_from(&mut self, game: Game) -> Vec<Event> {
        self.activity = None;
        let mut next = self.round.next(game.rules());
        next.is_cleared = game.status().is_over();
        next.start = Start::Free;
        next.give(game);
        self.start(next);
        vec![Event::SetUp]
    }
}
