//! Choosing how games start, and dealing a balanced opening.

use noughts_engine::{Budget, Engine};
use noughts_rules::{Game, Mark, Rules, Tree};

use super::{Event, Local, Obeyed, moves::Moves, round::Round, start::Start};
use crate::{Opening, Refusal};

/// The given moves of a balanced opening. X moves next, as it does on an empty board.
const LENGTH: usize = 4;
/// An opening is even if neither player has more than these chances out of 100.
const EVEN: u8 = 62;
/// How often to look for one. Where four in a row win, most openings are decided.
const TRIES: usize = 4;

/// It does a fixed amount of work, so that the engine's seed alone decides it.
pub(super) fn find_even(rules: Rules, engine: &mut Engine) -> Option<Game> {
    (0..TRIES).find_map(|_| {
        let (game, verdict) = engine.balance(&Game::new(rules), LENGTH, Budget::nodes(u64::MAX))?;
        let is_even = Mark::BOTH.iter().all(|&mark| verdict.chances(mark) <= EVEN);
        is_even.then_some(game)
    })
}

impl Round {
    /// Whether it is waiting for its balanced opening.
    pub(super) fn wants_deal(&self) -> bool {
        self.start.opening() == Opening::Balanced && self.moves.is_blank()
    }

    /// The balanced opening that it began with.
    pub(super) fn dealt(&self) -> Option<Game> {
        let tree = self.moves.tree();
        let is_dealt = self.start.opening() == Opening::Balanced && tree.given() > 0;
        is_dealt.then(|| tree.main().rewound(tree.given()))
    }

    /// Starts from `game`, whose moves nobody chose.
    pub(super) fn give(&mut self, game: Game) {
        self.moves = Moves::new(Tree::from(game));
        self.moves.set_given(usize::MAX);
    }
}

impl Local {
    /// How games start.
    pub fn opening(&self) -> Opening {
        self.round.start.opening()
    }

    /// The mark of the player who began this game. It is X, unless a swap2 has changed that.
    pub fn opener(&self) -> Mark {
        self.round.start.opener()
    }

    /// Changes between free and balanced openings as a shell's default. Nobody asked for it, so it
    /// waits for the next game if this one has been played in.
    #[doc(hidden)]
    pub fn prefer(&mut self, opening: Opening) {
        let is_set_up = self.opening() == Opening::Free && self.tree().given() > 0;
        let is_chosen = self.opening() == Opening::Swap2 || is_set_up;
        if is_chosen || opening == self.opening() || !opening.suits(self.round.rules()) {
            return;
        }
        if self.is_untouched() {
            self.round.moves = Moves::new(Tree::new(self.round.rules()));
            self.advice.here = Default::default();
        }
        self.round.start = Start::new(opening);
    }

    pub(super) fn change_opening(&mut self, opening: Opening) -> Obeyed {
        if !opening.suits(self.round.rules()) {
            return Err(Refusal::NoSuchOpening);
        } else if opening == self.opening() {
            return Ok(Vec::new());
        }
        let mut next = self.round.next(self.round.rules());
        next.start = Start::new(opening);
        Ok(self.start(next))
    }

    pub(super) fn deal(&mut self, opening: Option<Game>) -> Vec<Event> {
        let Some(game) = opening else {
            self.round.start = Start::Free;
            return vec![Event::NoOpening];
        };
        self.round.give(game);
        vec![Event::Dealt]
    }
}
