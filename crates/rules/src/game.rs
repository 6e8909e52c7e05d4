//! A game: its rules, its start, its moves, and legal play.

use std::iter;

use noughts_words::{Text, ToText, sentences, t};

use crate::{
    Cell, Foul, Mark, Rules, Setup, SetupError, Size, Status, Win, renju,
    size::{DIRECTIONS, choices},
};

/// Rules, a start and a list of legal moves. The board and the status follow from them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    setup: Option<Box<Setup>>,
    moves: Vec<Cell>,
    board: Vec<Option<Mark>>,
    status: Status,
}

/// Why a move was refused. The game is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum PlayError {
    /// The game has been won or drawn.
    Over,
    /// The cell belongs to a larger board.
    OffBoard {
        /// The cell that was asked for.
        cell: Cell,
        /// The board that lacks it.
        size: Size,
    },
    /// The cell already holds a mark.
    Taken {
        /// The cell that was asked for.
        cell: Cell,
        /// The board that it is on.
        size: Size,
        /// The mark that is there.
        by: Mark,
    },
    /// Renju forbids X the cell.
    Forbidden {
        /// The cell that was asked for.
        cell: Cell,
        /// What X would make there.
        foul: Foul,
    },
}

impl Game {
    /// An empty board with X to move.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            setup: None,
            moves: Vec::new(),
            board: vec![None; rules.size().area()],
            status: Status::Next(Mark::X),
        }
    }

    /// A game of no moves from `setup`, which may be over already.
    pub fn starting(rules: Rules, setup: Setup) -> Result<Self, SetupError> {
        let mut game = Self::new(rules);
        for (mark, cell) in setup.marks() {
            let index = game.index(cell).ok_or(SetupError::OffBoard(cell))?;
            game.board[index] = Some(mark);
        }
        let win = |winner| {
            let line = (setup.cells(winner).iter()).find_map(|&cell| game.line_at(cell))?;
            let foul = None;
            Some(Status::Won(Win { winner, line, foul }))
        };
        game.status = match Mark::BOTH.map(win) {
            [Some(_), Some(_)] => return Err(SetupError::BothWon),
            [x, o] => x.or(o).unwrap_or(Status::Next(setup.next())),
        };
        game.setup = (!setup.is_usual()).then(|| Box::new(setup));
        game.end_if_stuck();
        Ok(game)
    }

    /// What it started from, unless that is the empty board with X to move.
    pub fn setup(&self) -> Option<&Setup> {
        self.setup.as_deref()
    }

    /// Who moves once `played` moves have been made.
    pub fn mover_after(&self, played: usize) -> Mark {
        Mark::after(played + self.setup().map_or(0, |setup| setup.next().index()))
    }

    /// Who is to move, or would be if the game weren't over.
    pub fn mover(&self) -> Mark {
        self.mover_after(self.moves.len())
    }

    /// Whether it is as [`Game::new`] makes it.
    pub fn is_new(&self) -> bool {
        self.moves.is_empty() && self.setup.is_none()
    }

    /// Whether the board has no mark on it.
    pub fn is_empty(&self) -> bool {
        self.board.iter().all(Option::is_none)
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.rules.size()
    }

    /// The moves since the start.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The mark in `cell`; `None` if it is free or off the board.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.board[self.index(cell)?]
    }

    /// The cells without a mark, in the order of their numbers.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.size().cells();
        cells.filter(|&cell| self.mark_at(cell).is_none())
    }

    /// The cells that [`Game::play`] accepts, in the order of their numbers.
    ///
    /// ```
    /// use noughts_rules::{Game, Mark, Rules};
    ///
    /// let mut game = Game::new(Rules::CLASSIC);
    /// assert_eq!(game.legal_moves().count(), 9);
    /// for cell in game.size().cells().take(7) {
    ///     game.play(cell)?;
    /// }
    /// assert_eq!(game.status().winner(), Some(Mark::X));
    /// assert_eq!(game.legal_moves().count(), 0);
    /// # Ok::<(), noughts_rules::PlayError>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        let is_legal = |&cell: &Cell| !self.status.is_over() && self.foul_at(cell).is_none();
        self.free_cells().filter(is_legal)
    }

    /// Why the free `cell` is forbidden, which it can be only under renju and on X's turn.
    pub fn foul_at(&self, cell: Cell) -> Option<Foul> {
        let is_restricted = self.rules.is_renju() && self.status == Status::Next(Mark::X);
        if !is_restricted || self.board[self.index(cell)?].is_some() {
            return None;
        }
        Foul::among(self.size(), |at| self.mark_at(at), cell)
    }

    /// Every forbidden cell with its reason, in the order of their numbers.
    pub fn forbidden(&self) -> impl Iterator<Item = (Cell, Foul)> {
        let cells = self.rules.is_renju().then(|| self.free_cells());
        cells
            .into_iter()
            .flatten()
            .filter_map(|cell| Some((cell, self.foul_at(cell)?)))
    }

    /// Puts the next mark in `cell`.
    pub fn play(&mut self, cell: Cell) -> Result<(), PlayError> {
        match self.foul_at(cell) {
            Some(foul) => Err(PlayError::Forbidden { cell, foul }),
            None => self.place(cell, None),
        }
    }

    /// Like [`Game::play`], for a move that has been made already: a forbidden one stands, and
    /// loses the game. Play may go on only after a double three that Noughts once allowed.
    pub fn replay(&mut self, cell: Cell) -> Result<(), PlayError> {
        let is_free = self.index(cell).is_some() && self.mark_at(cell).is_none();
        if is_free && self.ends_on_pardoned_foul() {
            self.status = Status::Next(Mark::O);
        }
        self.place(cell, self.foul_at(cell))
    }

    /// Whether the last move is a foul that Noughts once allowed, so that a stored game goes on.
    fn ends_on_pardoned_foul(&self) -> bool {
        let (Status::Won(win), Some(&last)) = (&self.status, self.moves.last()) else {
            return false;
        };
        let before = |at| self.mark_at(at).filter(|_| at != last);
        win.foul.is_some() && renju::was_allowed(self.size(), &before, last)
    }

    fn place(&mut self, cell: Cell, foul: Option<Foul>) -> Result<(), PlayError> {
        let size = self.size();
        let mark = self.status.next().ok_or(PlayError::Over)?;
        let index = self.index(cell).ok_or(PlayError::OffBoard { cell, size })?;
        if let Some(by) = self.board[index] {
            return Err(PlayError::Taken { cell, size, by });
        }
        self.board[index] = Some(mark);
        self.moves.push(cell);
        self.status = Status::Next(mark.other());

        let won = |winner, line| Status::Won(Win { winner, line, foul });
        if let Some(line) = self.line_at(cell) {
            self.status = won(mark, line);
        } else if foul.is_some() {
            self.status = won(Mark::O, Vec::new());
        }
        self.end_if_stuck();
        Ok(())
    }

    /// The winning line through the mark in `cell`.
    fn line_at(&self, cell: Cell) -> Option<Vec<Cell>> {
        let mark = self.mark_at(cell)?;
        line_through(self.rules, mark, cell, |at| self.mark_at(at) == Some(mark))
    }

    /// With no move left the game ends as it would if O had all the moves from here on. Only under
    /// renju can that be before the board is full.
    fn end_if_stuck(&mut self) {
        if self.status.is_over() || self.legal_moves().next().is_some() {
            return;
        }
        self.status = if self.has_room(Mark::O) {
            Status::Won(Win {
                winner: Mark::O,
                line: Vec::new(),
                foul: None,
            })
        } else {
            Status::Draw
        };
    }

    /// Whether `mark` would have a line if it had every free cell.
    fn has_room(&self, mark: Mark) -> bool {
        let is_open = |at| self.mark_at(at) != Some(mark.other());
        let mut cells = self.free_cells();
        cells.any(|cell| line_through(self.rules, mark, cell, is_open).is_some())
    }

    /// Takes the last move back and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.moves.pop()?;
        let index = self.index(cell)?;
        self.board[index] = None;
        self.status = Status::Next(self.mover());
        Some(cell)
    }

    /// The game as it stood after its first `played` moves.
    #[must_use]
    pub fn rewound(&self, played: usize) -> Self {
        let mut game = self.clone();
        while game.moves.len() > played {
            game.undo();
        }
        game
    }

    /// The game after more `moves`, unless one of them is refused.
    pub fn after(&self, moves: &[Cell]) -> Result<Self, PlayError> {
        let mut game = self.clone();
        moves.iter().try_for_each(|&cell| game.play(cell))?;
        Ok(game)
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        Some(self.size().number(cell)? - 1)
    }
}

/// The winning line through `cell`, among the cells that `mark` owns.
pub(crate) fn line_through(
    rules: Rules,
    mark: Mark,
    cell: Cell,
    is_own: impl Fn(Cell) -> bool + Copy,
) -> Option<Vec<Cell>> {
    let run = |from: Cell, right: isize, up: isize| {
        iter::successors(Some(from), move |&at| rules.size().step(at, right, up))
            .take_while(move |&at| is_own(at))
    };
    DIRECTIONS.into_iter().find_map(|(right, up)| {
        let start = run(cell, -right, -up).last()?;
        let wins = rules.wins(mark, run(start, right, up).count());
        wins.then(|| run(start, right, up).collect())
    })
}

impl PlayError {
    /// What is wrong, without the advice on what to do.
    pub(crate) fn cause(&self) -> Text {
        match *self {
            Self::Over => t!("game-already-over"),
            Self::OffBoard { cell, .. } => t!("cell-off-board", cell),
            Self::Taken {
                cell,
                size: Size::CLASSIC,
                by,
            } => {
                t!("cell-taken", number = Size::CLASSIC.number(cell), by)
            }
            Self::Taken { cell, size, by } => {
                t!("coordinate-taken", number = size.number(cell), cell, by)
            }
            Self::Forbidden { cell, foul } => t!("cell-forbidden", cell, foul),
        }
    }
}

impl ToText for PlayError {
    fn text(&self) -> Text {
        let advice = match *self {
            Self::Over => None,
            Self::OffBoard { size, .. } => Some(choices(size)),
            Self::Taken { .. } => Some(t!("pick-free-cell")),
            Self::Forbidden { .. } => Some(t!("pick-another-cell")),
        };
        sentences![self.cause(), advice]
    }
}
