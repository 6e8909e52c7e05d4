//! A local session: two players, a game with its history, and a score.

use noughts_engine::{Level, Value};
use noughts_rules::{Cell, Game, Mark, PlayError, Rules, record::Record};

use crate::{Computer, Name, Score};

/// A series of games between two players at one screen. It never runs the engine: it says
/// when it [awaits](Session::awaits_computer) a computer move, and is handed one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    /// Every move, including those that have been undone.
    history: Game,
    /// The start of `history` that is on the board.
    shown: Game,
    names: [Option<Name>; 2],
    computer: Computer,
    level: Level,
    swapped: bool,
    earlier: Score,
    games_started: u32,
}

/// Why a session did nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move breaks the rules.
    #[error(transparent)]
    Illegal(#[from] PlayError),
    /// A person moved for the computer, or the computer for a person.
    #[error("It is the other player's turn.")]
    OutOfTurn,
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
            computer: Computer::default(),
            level: Level::default(),
            swapped: false,
            earlier: Score::default(),
            games_started: 0,
        }
    }

    /// Takes up a game from a file, with its players' names.
    pub fn from_record(record: Record) -> Self {
        Self {
            names: record.names.map(|name| Name::shortened(&name)),
            ..Self::new(record.game)
        }
    }

    /// `game` with this session's players, for a file.
    pub fn record(&self, game: &Game) -> Record {
        Record::new(
            game.clone(),
            Mark::BOTH.map(|mark| self.given_name(mark).map_or("", Name::as_str)),
        )
    }

    /// How many games have been started since the first, which tells one game from the next.
    pub fn games_started(&self) -> u32 {
        self.games_started
    }

    /// The game with its undone moves played again.
    pub fn whole_game(&self) -> &Game {
        &self.history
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
        let number = usize::from((mark == Mark::X) == self.swapped);
        match self.computer {
            Computer::Neither => ["Player 1", "Player 2"][number],
            Computer::Both => ["Computer 1", "Computer 2"][number],
            computer if computer.plays(mark) => "Computer",
            Computer::Plays(_) => "Player",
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
        self.earlier.counting(Value::of(self.shown.status()))
    }

    /// Which marks the computer plays.
    pub fn computer(&self) -> Computer {
        self.computer
    }

    /// How well the computer plays.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Hands marks to the computer or takes them back. The game goes on.
    pub fn set_computer(&mut self, computer: Computer, level: Level) {
        (self.computer, self.level) = (computer, level);
    }

    /// Whether the mark that moves next is the computer's.
    pub fn is_computers_turn(&self) -> bool {
        self.shown
            .status()
            .next()
            .is_some_and(|mark| self.computer.plays(mark))
    }

    /// Whether the computer should move now. It waits while an earlier position is being looked at,
    /// because its move would drop the later ones.
    pub fn awaits_computer(&self) -> bool {
        self.is_computers_turn() && !self.can_redo()
    }

    /// Drops any undone moves, so that the game goes on from the board as it is.
    pub fn resume(&mut self) {
        self.history = self.shown.clone();
    }

    /// Plays `cell` for a person. Any undone moves are dropped.
    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.play_if(!self.is_computers_turn(), cell)
    }

    /// Plays the move that the session [awaits](Session::awaits_computer).
    pub fn play_for_computer(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.play_if(self.awaits_computer(), cell)
    }

    fn play_if(&mut self, in_turn: bool, cell: Cell) -> Result<(), Refusal> {
        if !in_turn {
            return Err(Refusal::OutOfTurn);
        }
        self.shown.play(cell)?;
        self.resume();
        Ok(())
    }

    /// Shows the board after `cursor` moves, or after the last one if there are fewer.
    pub fn travel(&mut self, cursor: usize) {
        self.shown = self.history.rewound(cursor);
    }

    /// Whether [`Session::undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        (0..self.cursor()).any(|cursor| self.is_stop(cursor))
    }

    /// Whether [`Session::redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        self.cursor() < self.history().len()
    }

    /// Goes back to a person's last turn, keeping the moves in the history.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let stop = (0..self.cursor()).rfind(|&cursor| self.is_stop(cursor));
        self.travel(stop.ok_or(Refusal::NothingToUndo)?);
        Ok(())
    }

    /// Plays undone moves again, up to a person's next turn.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        let end = self.history().len();
        let stop = (self.cursor() + 1..=end).find(|&cursor| cursor == end || self.is_stop(cursor));
        self.travel(stop.ok_or(Refusal::NothingToRedo)?);
        Ok(())
    }

    /// Whether undo and redo stop after this many moves.
    fn is_stop(&self, cursor: usize) -> bool {
        self.computer != Computer::Plays(Mark::after(cursor))
    }

    /// Starts a game under `rules`. A finished game stays in the score.
    pub fn start(&mut self, rules: Rules) {
        self.earlier = self.score();
        self.games_started += 1;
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
        self.computer = self.computer.swapped();
        self.swapped = !self.swapped;
        self.earlier = self.earlier.swapped();
    }
}
