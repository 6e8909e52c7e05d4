//! Choosing how games start, and dealing a balanced opening.

use noughts_engine::{Budget, Engine};
use noughts_rules::{Game, Mark, Rules, Tree};

use super::{Match, moves::Moves, round::Round};
use crate::{
    Computer, Opening, Refusal,
    local::{CommandResult, Happening},
    start::Start,
};

/// The given moves of each attempt at a balanced opening. X moves next, as on an empty board. Where
/// four in a row win, nearly every short opening is decided.
const LENGTHS: [usize; 2] = [4, 6];
/// An opening is even if neither player has more than these chances out of 100.
const EVEN: u8 = 62;

/// It does a fixed amount of work, so that the engine's seed alone decides it.
pub fn find_even(rules: Rules, engine: &mut Engine) -> Option<Game> {
    LENGTHS.into_iter().find_map(|length| {
        let (game, verdict) = engine.balance(&Game::new(rules), length, Budget::nodes(u64::MAX))?;
        let is_even = Mark::BOTH.iter().all(|&mark| verdict.chances(mark) <= EVEN);
        is_even.then_some(game)
    })
}

impl Round {
    /// Whether it is waiting for its balanced opening.
    pub(in crate::local) fn wants_deal(&self) -> bool {
        self.start.opening() == Opening::Balanced && self.moves.is_blank()
    }

    /// The balanced opening that it began with.
    pub(super) fn dealt(&self) -> Option<Game> {
        let tree = self.moves.tree();
        let is_dealt = self.start.opening() == Opening::Balanced && tree.given() > 0;
        is_dealt.then(|| tree.main().rewound(tree.given()))
    }

    /// Starts from `game`, whose moves nobody chose.
    pub(in crate::local) fn give(&mut self, game: Game) {
        self.moves = Moves::new(Tree::from(game));
        self.moves.set_given(usize::MAX);
    }
}

impl Match {
    /// How games start.
    pub fn opening(&self) -> Opening {
        self.round.start.opening()
    }

    /// The mark of the player who began this game. It is X, unless a swap2 has changed that.
    pub fn opener(&self) -> Mark {
        self.round.start.opener()
    }

    pub(in crate::local) fn prefer(&mut self, opening: Opening) {
        let is_set_up = self.opening() == Opening::Free && self.tree().is_set_up();
        let is_chosen = self.opening() == Opening::Swap2 || is_set_up;
        if is_chosen || opening == self.opening() || !opening.suits(self.round.rules()) {
            return;
        }
        if self.is_untouched() {
            self.round.moves = Moves::new(Tree::new(self.round.rules()));
        }
        self.round.start = Start::new(opening);
    }

    /// Nobody played its moves, so a position that is already won goes in no score.
    pub(in crate::local) fn start_from(&mut self, game: Game, computer: Computer) {
        let mut next = self.round.next(game.rules());
        // Whoever is most at home stays, and gets the mark that the computer leaves.
        if computer == Computer::Plays(next.players.computers_mark().other()) {
            next.players.swap();
        }
        if computer != next.players.computer() {
            next.players.replace(computer);
            self.begin_series(&mut next);
        }
        next.is_cleared = game.status().is_over();
        next.start = Start::Free;
        next.give(game);
        self.start(next);
    }

    pub(super) fn change_opening(&mut self, opening: Opening) -> CommandResult {
        if !opening.suits(self.round.rules()) {
            return Err(Refusal::NoSuchOpening);
        } else if opening == self.opening() {
            return Ok(Vec::new());
        }
        let mut next = self.round.next(self.round.rules());
        next.start = Start::new(opening);
        Ok(self.start(next))
    }

    pub(in crate::local) fn deal(&mut self, opening: Option<Game>) -> Vec<Happening> {
        let Some(game) = opening else {
            self.round.start = Start::Free;
            return vec![Happening::NoOpening];
        };
        self.round.give(game);
        vec![Happening::Dealt]
    }
}
