//! A local session: two players, a game with its history, and a score.

use noughts_rules::{Cell, Game, Mark, PlayError, Rules};

use crate::{Name, Score};

/// A series of games between two players at one screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    /// Every move, including those that have been undone.
    history: Game,
    /// The start of `history` that is on the board.
    shown: Game,
    names: [Option<Name>; 2],
    swapped: bool,
    earlier: Score,
}

/// Why a session did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move breaks the rules.
    #[error(transparent)]
    Illegal(#[from] PlayError),
    /// The board is at the start of the game.
    #[error("There is no move to undo.")]
    NothingToUndo,
    /// The board is at the end of the history.
    #[error("There is no undone move to redo.")]
    NothingToRedo,
}

impl Session {
    /// Takes up `game` at its last move, with unnamed players and no earlier games.
    pub fn new(game: Game) -> Self {
        Self {
            shown: game.clone(),
            history: game,
            names: [None, None],
            swapped: false,
            earlier: Score::default(),
        }
    }

    /// Continues a series: `earlier` is its score before this game, and `swapped` says that the
    /// player who began with O now has X.
    #[must_use]
    pub fn continuing(self, earlier: Score, swapped: bool) -> Self {
        Self {
            swapped,
            earlier,
            ..self
        }
    }

    /// What [`Session::continuing`] needs to restore this series.
    pub fn series(&self) -> (Score, bool) {
        (self.earlier, self.swapped)
    }

    /// The game as it is on the board, without the moves that have been undone.
    pub fn game(&self) -> &Game {
        &self.shown
    }

    /// Every move that can be travelled to.
    pub fn history(&self) -> &[Cell] {
        self.history.moves()
    }

    /// How many moves of the history are on the board.
    pub fn cursor(&self) -> usize {
        self.shown.moves().len()
    }

    /// The name that the holder of `mark` gave.
    pub fn given_name(&self, mark: Mark) -> Option<&Name> {
        self.names[mark.index()].as_ref()
    }

    /// What to call the holder of `mark` if they give no name. It follows them when marks swap.
    pub fn default_name(&self, mark: Mark) -> &'static str {
        if (mark == Mark::X) != self.swapped {
            "Player 1"
        } else {
            "Player 2"
        }
    }

    /// What to call the holder of `mark`.
    pub fn name(&self, mark: Mark) -> &str {
        self.given_name(mark)
            .map_or(self.default_name(mark), Name::as_str)
    }

    /// Names the holder of `mark`, or goes back to the default.
    pub fn set_name(&mut self, mark: Mark, name: Option<Name>) {
        self.names[mark.index()] = name;
    }

    /// The earlier games, and this one if the board shows its end. So undo takes a result back,
    /// and a game counts once however often it is finished.
    pub fn score(&self) -> Score {
        self.earlier.counting(self.shown.status())
    }

    /// Plays `cell`. Any undone moves are dropped, unless this is the next of them.
    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.shown.play(cell)?;
        if !self.history.moves().starts_with(self.shown.moves()) {
            self.history = self.shown.clone();
        }
        Ok(())
    }

    /// Shows the board after `cursor` moves, or after the last one if there are fewer.
    pub fn travel(&mut self, cursor: usize) {
        self.shown = self.history.rewound(cursor);
    }

    /// Whether [`Session::undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        self.cursor() > 0
    }

    /// Whether [`Session::redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        self.cursor() < self.history().len()
    }

    /// Takes a move back, keeping it in the history.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.shown.undo().ok_or(Refusal::NothingToUndo)?;
        Ok(())
    }

    /// Plays an undone move again.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        if !self.can_redo() {
            return Err(Refusal::NothingToRedo);
        }
        self.travel(self.cursor() + 1);
        Ok(())
    }

    /// Starts a game under `rules`. A finished game stays in the score.
    pub fn start(&mut self, rules: Rules) {
        self.earlier = self.score();
        self.history = Game::new(rules);
        self.shown = self.history.clone();
    }

    /// Starts again with the same rules and marks.
    pub fn reset(&mut self) {
        self.start(self.shown.rules());
    }

    /// Starts again with marks swapped, so that the other player moves first.
    pub fn rematch(&mut self) {
        self.reset();
        self.names.reverse();
        self.swapped = !self.swapped;
        self.earlier = self.earlier.swapped();
    }
}
