//! Setting up a position: marks are put down and taken off freely, and checked at the end.

use noughts_rules::{Cell, Game, Mark, PlayError, Rules, Setup, Transform};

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
    /// Until someone chooses, the numbers of marks decide who moves first.
    pub(super) chosen_next: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Put(Mark, Cell),
    Take(Cell),
    Clear,
    Move(Transform),
}

impl Draft {
    /// Past this many, the edits so far can no longer be undone one by one.
    pub(super) const MOST_EDITS: usize = 1_000;

    /// With the marks of `game`.
    pub(super) fn of(game: &Game) -> Self {
        let position = game.position();
        let is_usual = position.next() == position.usual_next();
        Self {
            blank: Game::new(game.rules()),
            edits: position
                .marks()
                .map(|(mark, cell)| Edit::Put(mark, cell))
                .collect(),
            pen: Mark::X,
            chosen_next: game.status().next().filter(|_| !is_usual),
        }
    }

    /// The mark that a free cell gets.
    pub fn pen(&self) -> Mark {
        self.pen
    }

    /// Its marks, and who is to move first.
    pub fn position(&self) -> Setup {
        let size = self.blank.size();
        let index = |cell| size.number(cell).unwrap_or(0);
        let mut marks = vec![None; size.area() + 1];
        for &edit in &self.edits {
            match edit {
                Edit::Put(mark, cell) => marks[index(cell)] = Some(mark),
                Edit::Take(cell) => marks[index(cell)] = None,
                Edit::Clear => marks.fill(None),
                Edit::Move(transform) => {
                    let before = std::mem::replace(&mut marks, vec![None; size.area() + 1]);
                    for cell in size.cells() {
                        marks[transform.apply(size, cell).map_or(0, index)] = before[index(cell)];
                    }
                }
            }
        }
        Setup::new(size, |cell| marks[index(cell)], self.chosen_next)
    }

    /// Whether it has any mark that `game` hasn't, which leaving it would lose.
    pub(super) fn has_work(&self, game: &Game) -> bool {
        let position = self.position();
        position
            .marks()
            .any(|(mark, cell)| game.mark_at(cell) != Some(mark))
    }

    fn check(&self, cell: Cell) -> Result<(), PlayError> {
        let size = self.blank.size();
        let number = size.number(cell);
        number.map(drop).ok_or(PlayError::OffBoard { cell, size })
    }

    fn toggle(&mut self, cell: Cell) -> CommandResult {
        self.check(cell)?;
        self.edit(match self.position().mark_at(cell) {
            Some(_) => Edit::Take(cell),
            None => Edit::Put(self.pen, cell),
        });
        Ok(vec![Happening::Edited])
    }

    fn put(&mut self, mark: Mark, cells: &[Cell]) -> CommandResult {
        cells.iter().try_for_each(|&cell| self.check(cell))?;
        self.pen = mark;
        let position = self.position();
        for &cell in cells {
            if position.mark_at(cell) != Some(mark) {
                self.edit(Edit::Put(mark, cell));
            }
        }
        Ok(vec![Happening::DraftShown])
    }

    pub(super) fn transform(&mut self, transform: Transform) -> CommandResult {
        let (size, position) = (self.blank.size(), self.position());
        if position
            .marks()
            .any(|(_, cell)| transform.apply(size, cell).is_none())
        {
            return Err(Refusal::PushedOff);
        }
        self.edit(Edit::Move(transform));
        Ok(vec![Happening::Edited])
    }

    /// The marks that fit the new board stay.
    pub(super) fn change_board(&mut self, rules: Rules) -> CommandResult {
        if self.edits.iter().any(|edit| matches!(edit, Edit::Move(_))) {
            self.forget_steps();
        }
        self.blank = Game::new(rules);
        self.edits.retain(|edit| match *edit {
            Edit::Put(_, cell) | Edit::Take(cell) => rules.size().number(cell).is_some(),
            Edit::Clear | Edit::Move(_) => true,
        });
        Ok(vec![Happening::DraftShown])
    }

    fn edit(&mut self, edit: Edit) {
        if self.edits.len() >= Self::MOST_EDITS {
            self.forget_steps();
        }
        self.edits.push(edit);
    }

    fn forget_steps(&mut self) {
        let position = self.position();
        self.edits = position
            .marks()
            .map(|(mark, cell)| Edit::Put(mark, cell))
            .collect();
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
            Current::Playing | Current::Exercise(_) | Current::Survey(_) => None,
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
            DraftCommand::Next(mark) => {
                draft.chosen_next = Some(mark);
                Ok(vec![Happening::NextChosen])
            }
            DraftCommand::Wipe => {
                draft.edit(Edit::Clear);
                Ok(vec![Happening::Edited])
            }
            DraftCommand::Done(sequel) => {
                let game = Game::at(draft.blank.rules(), draft.position())?;
                let computer = match sequel {
                    Sequel::Collect => return self.collect(game),
                    Sequel::Play => self.games.computer(),
                    Sequel::Computer => Computer::Plays(game.mover().other()),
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
        self.current = Current::Draft(Draft::of(self.game()));
        Ok(vec![Happening::DraftShown])
    }
}
