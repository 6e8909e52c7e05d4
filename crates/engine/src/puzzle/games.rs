//! Quick games between two players who build and block as people do, and overlook things.

use fastrand::Rng;
use noughts_rules::{Cell, Game, Rules};

use crate::{
    board::{Board, Spot, threat::*},
    idea::stretches,
};

/// More moves than this for each mark of a line make a clutter, and not a puzzle.
const MOST_MOVES_A_K: usize = 11;

pub(super) struct Players {
    rules: Rules,
    stretches: Vec<Vec<Cell>>,
}

/// How one player goes about one game.
struct Style {
    /// What stopping a line is worth, in tenths of what building one is.
    caution: u32,
    /// How much a cell's appeal may be blown up by chance, in hundredths.
    noise: u32,
    /// The chance out of 100 of not looking at the opponent's marks at all.
    lapses: u32,
}

impl Players {
    pub(super) fn new(rules: Rules) -> Self {
        let stretches = stretches(rules).map(|(_, cells)| cells).collect();
        Self { rules, stretches }
    }

    /// About how many nodes of a search `game` has cost.
    pub(super) fn work(&self, game: &Game) -> u64 {
        (game.moves().len() * (1 + self.stretches.len() * self.rules.k() / 100)) as u64
    }

    /// Plays a game on an empty `board`. Some boards are only ever won against a blunder, so
    /// the play gets worse with each `attempt`.
    pub(super) fn play(&self, board: &mut Board, attempt: u32, rng: &mut Rng) -> Game {
        let mut game = Game::new(self.rules);
        let is_roomy = self.rules.size().area() > 4 * self.rules.k().pow(2);
        let slack = if is_roomy && self.rules.k() <= 5 {
            attempt / 100
        } else {
            attempt
        };
        let styles = [(); 2].map(|()| Style {
            caution: rng.u32(7..=11),
            noise: if is_roomy { 60 } else { 300 } + 10 * slack,
            lapses: rng.u32(..=(10 + 5 * slack).min(100)),
        });
        while let Some(mover) = game.status().next()
            && game.moves().len() < MOST_MOVES_A_K * self.rules.k()
            && let Some(cell) = self.choose(&game, board, &styles[mover.index()], rng)
            && game.play(cell).is_ok()
        {
            board.play(Spot::of(cell));
        }
        game
    }

    fn choose(&self, game: &Game, board: &Board, style: &Style, rng: &mut Rng) -> Option<Cell> {
        let is_alert = rng.u32(..100) >= style.lapses;
        let mut choices = board.choices(FIVE, 0);
        if choices.is_empty() && is_alert {
            choices = board.choices(0, FIVE);
            if choices.is_empty() && board.is_threatened() {
                board.each_defence(|spot| choices.push(spot));
                choices.retain(|&spot| board.allows(spot));
            }
        }
        if choices.is_empty() {
            choices = board.choices(FREE, 0);
        }
        let appeal = self.appeal(game, if is_alert { style.caution } else { 0 });
        let noisy = |spot: &Spot| appeal[spot.index()] * u128::from(100 + rng.u32(..style.noise));
        choices.into_iter().max_by_key(noisy)?.cell(game.size())
    }

    /// Each stretch that a player can still fill adds to its cells, and more for each mark in it.
    fn appeal(&self, game: &Game, caution: u32) -> Vec<u128> {
        let mut owners = [None; Spot::COUNT];
        for (back, &cell) in game.moves().iter().rev().enumerate() {
            owners[Spot::of(cell).index()] = Some(back % 2);
        }
        let mut appeal = vec![1; Spot::COUNT];
        for cells in &self.stretches {
            let spots = cells.iter().map(|&cell| Spot::of(cell).index());
            let mut counts = [0; 2];
            for owner in spots.clone().filter_map(|spot| owners[spot]) {
                counts[owner] += 1;
            }
            let worth = match counts {
                [0, own] => 10 * 5_u128.pow(own),
                [other, 0] => u128::from(caution) * 5_u128.pow(other),
                _ => continue,
            };
            spots.for_each(|spot| appeal[spot] += worth);
        }
        appeal
    }
}
