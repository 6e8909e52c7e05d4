//! The board as the protocol tells it: our stones and the opponent's, in no sure order.

use anyhow::{Context, Result, bail, ensure};
use noughts_rules::{Cell, Game, Rules, Size, typed};

pub(super) const OWN: usize = 0;
pub(super) const OTHER: usize = 1;

pub(super) struct Position {
    pub(super) size: Size,
    stones: [Vec<Cell>; 2],
}

impl Position {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            stones: Default::default(),
        }
    }

    /// Reads `x,y`, from 0 at the top left.
    pub(super) fn cell(&self, text: &str) -> Result<Cell> {
        let cell = text.split_once(',').and_then(|(x, y)| {
            self.size.cell(
                typed::number(x)?,
                (self.size.height() - 1).checked_sub(typed::number(y)?)?,
            )
        });
        cell.with_context(|| format!("{} is not x,y on this board", typed::quote(text)))
    }

    pub(super) fn name(&self, cell: Cell) -> String {
        format!("{},{}", cell.column(), self.size.height() - 1 - cell.row())
    }

    pub(super) fn add(&mut self, side: usize, cell: Cell) -> Result<()> {
        ensure!(
            !self.stones.iter().flatten().any(|&stone| stone == cell),
            "{} is taken",
            self.name(cell)
        );
        self.stones[side].push(cell);
        Ok(())
    }

    pub(super) fn remove(&mut self, cell: Cell) -> Result<()> {
        ensure!(
            self.stones.iter().flatten().any(|&stone| stone == cell),
            "{} is free",
            self.name(cell)
        );
        self.stones
            .iter_mut()
            .for_each(|stones| stones.retain(|&stone| stone != cell));
        Ok(())
    }

    /// A game with these stones and us to move.
    pub(super) fn game(&self, exact: bool) -> Result<Game> {
        let rules = Rules::new(self.size, Some(5), exact)?;
        let mut stones = self.balanced()?;
        if stones[OTHER].len() > stones[OWN].len() {
            stones.reverse();
        }
        // Under the exact rule, an order that builds a six through a five ends too soon.
        let mut rng = fastrand::Rng::with_seed(0);
        for _ in 0..200 {
            let (mut game, count) = (Game::new(rules), stones[0].len() + stones[1].len());
            if (0..count).all(|index| game.play(stones[index % 2][index / 2]).is_ok())
                && !game.status().is_over()
            {
                return Ok(game);
            }
            stones.iter_mut().for_each(|stones| rng.shuffle(stones));
        }
        bail!("the game is over")
    }

    /// A puzzle may give one side extra stones. The other gets as many, as far from play as can be.
    fn balanced(&self) -> Result<[Vec<Cell>; 2]> {
        let mut stones = self.stones.clone();
        while !(stones[OWN].len()..=stones[OWN].len() + 1).contains(&stones[OTHER].len()) {
            let room = |cell: &Cell| {
                let distance = |stone: &Cell| {
                    stone
                        .column()
                        .abs_diff(cell.column())
                        .max(stone.row().abs_diff(cell.row()))
                };
                stones.iter().flatten().map(distance).min()
            };
            let spare = self
                .size
                .cells()
                .max_by_key(room)
                .filter(|cell| room(cell) != Some(0));
            let side = if stones[OWN].len() > stones[OTHER].len() {
                OTHER
            } else {
                OWN
            };
            stones[side].push(spare.context("one side has too many stones")?);
        }
        Ok(stones)
    }
}
