//! Setting up a position: marks are put down and taken off freely, and checked at the end.

use noughts_rules::{Cell, Game, Mark, PlayError, Rules};

use super::{
    Activity, CommandResult, Current, DraftCommand, Happening, Local, MoveCommand, MoveList,
    Sequel, Turn,
};
use crate::{Computer, Refusal};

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

    /// Whether it has any mark that `game` hasn't, which leaving it would lose.
    pub(super) fn has_work(&self, game: &Game) -> bool {
        let is_new =
            |cell| self.mark_at(cell).is_some() && self.mark_at(cell) != game.mark_at(cell);
        self.blank.size().cells().any(is_new)
    }

    fn check(&self, cell: Cell) -> Result<(), PlayError> {
        let size = self.blank.size();
        let number = size.number(cell);
        number.map(drop).ok_or(PlayError::OffBoard { cell, size })
    }

    fn toggle(&mut self, cell: Cell) -> CommandResult {
        self.check(cell)?;
        self.edit(match self.mark_at(cell) {
            Some(_) => Edit::Take(cell),
            None => Edit::Put(self.pen, cell),
        });
        Ok(vec![Happening::Edited])
    }

    fn put(&mut self, mark: Mark, cells: &[Cell]) -> CommandResult {
        cells.iter().try_for_each(|&cell| self.check(cell))?;
        self.pen = mark;
        for &cell in cells {
            if self.mark_at(cell) != Some(mark) {
                self.edit(Edit::Put(mark, cell));
            }
        }
        Ok(vec![Happening::DraftShown])
    }

    /// The marks that fit the new board stay.
    pub(super) fn change_board(&mut self, rules: Rules) -> CommandResult {
        self.blank = Game::new(rules);
        self.edits.retain(|edit| match *edit {
            Edit::Put(_, cell) | Edit::Take(cell) => rules.size().number(cell).is_some(),
            Edit::Clear => true,
        });
        Ok(vec![Happening::DraftShown])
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

/// Its marks are no moves, so its game is an empty board.
impl Activity for Draft {
    fn game(&self) -> &Game {
        &self.blank
    }

    fn move_list(&self) -> MoveList<'_> {
        MoveList::default()
    }

    fn turn(&self) -> Turn {
        Turn::Person
    }

    fn can_undo(&self) -> bool {
        !self.edits.is_empty()
    }

    fn can_redo(&self) -> bool {
        false
    }

    fn handle(&mut self, command: MoveCommand) -> CommandResult {
        match command {
            MoveCommand::Play(cell) => self.toggle(cell),
            MoveCommand::Undo => {
                self.edits.pop().ok_or(Refusal::NothingToUndo)?;
                Ok(vec![Happening::DraftShown])
            }
            MoveCommand::Redo | MoveCommand::Travel(_) | MoveCommand::Step(_) => {
                Err(Refusal::InDraft)
            }
        }
    }
}

impl Local {
    /// The position that is being set up, if one is.
    pub fn draft(&self) -> Option<&Draft> {
        match &self.current {
            Current::Draft(draft) => Some(draft),
            Current::Playing | Current::Exercise(_) => None,
        }
    }

    pub(super) fn set_up(&mut self, command: DraftCommand) -> CommandResult {
        let Current::Draft(draft) = &mut self.current else {
            return self.begin_draft(&command);
        };
        match command {
            DraftCommand::SetUp => Ok(vec![Happening::DraftShown]),
            DraftCommand::Pen(mark) => draft.put(mark, &[]),
            DraftCommand::Put(mark, cells) => draft.put(mark, &cells),
            DraftCommand::Wipe => {
                draft.edit(Edit::Clear);
                Ok(vec![Happening::Edited])
            }
            DraftCommand::Done(sequel) => {
                let game = Game::from_marks(draft.blank.rules(), |cell| draft.mark_at(cell))?;
                let computer = match sequel {
                    Sequel::Play => self.games.computer(),
                    Sequel::Computer => Computer::Plays(Mark::after(game.moves().len()).other()),
                    Sequel::Analyse => Computer::Neither,
                };
                self.current = Current::Playing;
                self.advice.analyses |= sequel == Sequel::Analyse;
                self.advice.analyses &= sequel != Sequel::Computer;
                self.games.start_from(game, computer);
                Ok(vec![Happening::SetUp])
            }
        }
    }

    /// Starts from the marks on the board.
    fn begin_draft(&mut self, command: &DraftCommand) -> CommandResult {
        if *command != DraftCommand::SetUp {
            return Err(Refusal::NoDraft);
        }
        let moves = self.game().moves().iter().enumerate();
        let edits = moves.map(|(played, &cell)| Edit::Put(Mark::after(played), cell));
        self.current = Current::Draft(Draft::new(self.game().rules(), edits.collect(), Mark::X));
        Ok(vec![Happening::DraftShown])
    }
}
