//! A local game without variations.

use noughts_engine::Level;
use noughts_rules::{Cell, Game, Mark, Rules, Tree, record::Record};

use crate::{
    Computer, Name, Refusal, Score,
    local::{Turn, moves::Moves, round::Round},
};

/// A series of games between two players, without variations: the game is whatever is on the
/// board. [`Local`](crate::local::Local) has the same parts, and loses nothing.
///
/// It never runs the engine: it says when it [awaits](Session::awaits_computer) a computer move,
/// and is handed one.
///
/// ```
/// use noughts_play::Session;
/// use noughts_rules::{Game, Mark, Rules};
///
/// let mut session = Session::new(Game::from_move_list(Rules::CLASSIC, "1 4 2 5 3")?);
/// assert_eq!(session.score().wins(Mark::X), 1);
/// session.undo()?;
/// assert_eq!(session.score().wins(Mark::X), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session(Round);

impl Session {
    /// Takes up `game` at its last move, with unnamed players and no earlier games.
    pub fn new(game: Game) -> Self {
        Self(Round::new(Tree::from(game)))
    }

    /// Takes up a game from a file, with its players' names.
    pub fn from_record(record: Record) -> Self {
        let mut session = Self::new(record.game);
        for (mark, name) in Mark::BOTH.into_iter().zip(&record.names) {
            session.set_name(mark, Name::shortened(name));
        }
        session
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
        self.0.number
    }

    /// The game with its undone moves played again.
    pub fn whole_game(&self) -> &Game {
        self.0.moves.listed()
    }

    /// Continues a series: `earlier` is its score before this game, and `swapped` says that the
    /// player who began with O now has X.
    #[must_use]
    pub fn continuing(mut self, earlier: Score, swapped: bool) -> Self {
        let names = self.0.players.given_names();
        let computer = self.computer();
        self.0.players.swapped = swapped;
        self.0.players.set_earlier(earlier);
        self.0.players.set_computer(computer);
        for (mark, name) in Mark::BOTH.into_iter().zip(names) {
            self.set_name(mark, name);
        }
        self
    }

    /// What [`Session::continuing`] needs to restore this series.
    pub fn series(&self) -> (Score, bool) {
        (self.0.players.earlier(), self.0.players.swapped)
    }

    /// The game as it is on the board, without the moves that have been undone.
    pub fn game(&self) -> &Game {
        self.0.moves.shown()
    }

    /// Every move that can be travelled to.
    pub fn history(&self) -> &[Cell] {
        self.whole_game().moves()
    }

    /// How many moves of the history are on the board.
    pub fn cursor(&self) -> usize {
        self.0.moves.cursor()
    }

    /// The name that the holder of `mark` gave.
    pub fn given_name(&self, mark: Mark) -> Option<&Name> {
        self.0.players.given_name(mark)
    }

    /// What to call the holder of `mark` if they give no name. It follows them when marks swap.
    pub fn default_name(&self, mark: Mark) -> &'static str {
        self.0.players.default_name(mark)
    }

    /// What to call the holder of `mark`.
    pub fn name(&self, mark: Mark) -> &str {
        self.0.players.name(mark)
    }

    /// Names the holder of `mark`, or goes back to the default.
    pub fn set_name(&mut self, mark: Mark, name: Option<Name>) {
        self.0.players.set_name(mark, name);
    }

    /// The earlier games, and this one if the board shows its end. So undo takes a result back,
    /// and a game counts once however often it is finished.
    pub fn score(&self) -> Score {
        self.0.score()
    }

    /// Which marks the computer plays.
    pub fn computer(&self) -> Computer {
        self.0.players.computer()
    }

    /// How well the computer plays.
    pub fn level(&self) -> Level {
        self.0.players.level
    }

    /// Hands marks to the computer or takes them back. The game goes on.
    pub fn set_computer(&mut self, computer: Computer, level: Level) {
        self.0.players.set_computer(computer);
        self.0.players.level = level;
    }

    /// Whether the mark that moves next is the computer's.
    pub fn is_computers_turn(&self) -> bool {
        self.0.is_computers_turn()
    }

    /// Whether the computer should move now. It waits while an earlier position is being looked at,
    /// because its move would drop the later ones.
    pub fn awaits_computer(&self) -> bool {
        self.0.turn() == Turn::Computer
    }

    /// Drops any undone moves, so that the game goes on from the board as it is.
    pub fn resume(&mut self) {
        self.0.moves = Moves::new(Tree::from(self.game().clone()));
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
        self.0.play(cell)?;
        self.resume();
        Ok(())
    }

    /// Shows the board after `cursor` moves, or after the last one if there are fewer.
    pub fn travel(&mut self, cursor: usize) {
        self.0.moves.travel(cursor);
        self.0.moves.commit();
    }

    /// Whether [`Session::undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    /// Whether [`Session::redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        self.0.moves.has_later_moves()
    }

    /// Goes back to a person's last turn, keeping the moves in the history.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.0.undo()
    }

    /// Plays undone moves again, up to a person's next turn.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.0.redo()
    }

    /// Starts a game under `rules`. A finished game stays in the score.
    pub fn start(&mut self, rules: Rules) {
        self.0 = self.0.next(rules);
        self.0.number += 1;
    }

    /// Starts again with the same rules and marks.
    pub fn reset(&mut self) {
        self.start(self.0.rules());
    }

    /// Starts again with marks swapped, so that the other player moves first.
    pub fn rematch(&mut self) {
        self.reset();
        self.0.players.swap();
    }
}
