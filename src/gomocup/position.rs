//! The board as the protocol tells it: our stones and the opponent's, in no sure order.

use anyhow::{Context, Result, bail, ensure};
use noughts_rules::{Cell, Foul, Game, Mark, Rules, Setup, Size, typed};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Own,
    Other,
}

#[derive(Clone)]
pub(super) struct Position {
    size: Size,
    /// Yixin-Board, which is known by its `START width height`, sends the row before the column.
    is_row_first: bool,
    stones: Vec<(Side, Cell)>,
    /// The stones are a swap2's, in turn, and the opponent may yet choose their mark.
    is_unclaimed: bool,
}

impl Position {
    /// From `15`, RECTSTART's `20,9` or Yixin-Board's `15 15`.
    pub(super) fn start(text: &str) -> Result<Self> {
        let sides: Vec<_> = text.split_whitespace().collect();
        let is_row_first =
            sides.len() == 2 && sides.iter().all(|side| typed::number(side).is_some());
        let size: Size = if is_row_first {
            sides.join("x")
        } else {
            text.replace(',', "x")
        }
        .parse()?;
        Ok(Self {
            size,
            is_row_first,
            stones: Vec::new(),
            is_unclaimed: false,
        })
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn is_row_first(&self) -> bool {
        self.is_row_first
    }

    pub(super) fn len(&self) -> usize {
        self.stones.len()
    }

    /// Reads two numbers, from 0 at the top left.
    pub(super) fn cell(&self, text: &str) -> Result<Cell> {
        let cell = text.split_once(',').and_then(|(first, second)| {
            let [x, y] = self.in_order([typed::number(first)?, typed::number(second)?]);
            self.size.cell(x, (self.size.height() - 1).checked_sub(y)?)
        });
        cell.with_context(|| format!("{} is not x,y on this board", typed::quote(text)))
    }

    pub(super) fn pair(&self, cell: Cell) -> [usize; 2] {
        self.in_order([cell.column(), self.size.height() - 1 - cell.row()])
    }

    fn in_order(&self, [x, y]: [usize; 2]) -> [usize; 2] {
        if self.is_row_first { [y, x] } else { [x, y] }
    }

    pub(super) fn name(&self, cell: Cell) -> String {
        let [first, second] = self.pair(cell);
        format!("{first},{second}")
    }

    /// What a board calls `cell`. Rapfi's build of Yixin-Board sends the row first too, but starts with
    /// one number, so its square board is held mirrored along a diagonal.
    pub(super) fn label(&self, cell: Cell, is_yixin: bool) -> String {
        let ([row, column], side) = (self.pair(cell), self.size.height());
        let is_mirrored = is_yixin && !self.is_row_first && self.size.width() == side;
        let seen = is_mirrored.then(|| self.size.cell(column, side - 1 - row));
        seen.flatten().unwrap_or(cell).to_string()
    }

    fn side_at(&self, cell: Cell) -> Option<Side> {
        Some(self.stones.iter().find(|(_, stone)| *stone == cell)?.0)
    }

    fn emptied(&self) -> Self {
        Self {
            stones: Vec::new(),
            is_unclaimed: false,
            ..*self
        }
    }

    /// Reads `x,y,1` for our stones and `x,y,2` for the opponent's. An error changes nothing.
    pub(super) fn set_up(&mut self, lines: &[String]) -> Result<()> {
        let mut board = self.emptied();
        for line in lines {
            match line
                .rsplit_once(',')
                .map(|(cell, side)| (cell, side.trim()))
            {
                Some((cell, "1")) => board.add(Side::Own, self.cell(cell)?)?,
                Some((cell, "2")) => board.add(Side::Other, self.cell(cell)?)?,
                _ => bail!("{} is not x,y,1 or x,y,2", typed::quote(line)),
            }
        }
        *self = board;
        Ok(())
    }

    /// Reads `x,y` for X and O in turn. Some managers add a side, which says nothing here.
    pub(super) fn set_up_in_turn(&mut self, lines: &[String]) -> Result<()> {
        let mut board = self.emptied();
        for line in lines {
            let pair = line.rsplit_once(',').filter(|(pair, _)| pair.contains(','));
            board.extend_in_turn(&[self.cell(pair.map_or(line, |(pair, _)| pair))?])?;
        }
        *self = board;
        Ok(())
    }

    /// Adds stones of a swap2. Whoever moves next has the other mark than the last of them.
    pub(super) fn extend_in_turn(&mut self, cells: &[Cell]) -> Result<()> {
        cells
            .iter()
            .try_for_each(|&cell| self.add(Side::Own, cell))?;
        self.is_unclaimed = true;
        Ok(())
    }

    pub(super) fn add(&mut self, side: Side, cell: Cell) -> Result<()> {
        ensure!(self.side_at(cell).is_none(), "{} is taken", self.name(cell));
        self.stones.push((side, cell));
        Ok(())
    }

    pub(super) fn remove(&mut self, cell: Cell) -> Result<()> {
        ensure!(self.side_at(cell).is_some(), "{} is free", self.name(cell));
        self.stones.retain(|(_, stone)| *stone != cell);
        Ok(())
    }

    /// An analysis is for whoever is to move, so if the stones came in turn, that side becomes ours.
    pub(super) fn take_the_move(&mut self) {
        self.is_unclaimed |= self.stones.windows(2).all(|pair| pair[0].0 != pair[1].0);
    }

    /// Whoever has the first stone is X, unless the numbers of stones are those of moves in turn.
    fn own_mark(&self) -> Mark {
        let own = self
            .stones
            .iter()
            .filter(|(side, _)| *side == Side::Own)
            .count();
        match (self.len() - own).checked_sub(own) {
            Some(lead @ 0..=1) => Mark::after(lead),
            _ if self.stones[0].0 == Side::Own => Mark::X,
            _ => Mark::O,
        }
    }

    /// Settles whose a swap2's stones are, now that we are to move.
    fn claim(&mut self) {
        if std::mem::take(&mut self.is_unclaimed) {
            let sides = [Side::Other, Side::Own].into_iter().cycle();
            for (stone, side) in self.stones.iter_mut().rev().zip(sides) {
                stone.0 = side;
            }
        }
    }

    /// X's stones and O's, in the order that they came.
    fn cells(&self) -> [Vec<Cell>; 2] {
        let own = self.own_mark();
        Mark::BOTH.map(|mark| {
            let stones = self
                .stones
                .iter()
                .filter(|(side, _)| (*side == Side::Own) == (mark == own));
            stones.map(|&(_, cell)| cell).collect()
        })
    }

    /// The cells that renju forbids X, if X is to move.
    pub(super) fn forbidden(&self) -> Result<Vec<Cell>> {
        let mut position = self.clone();
        position.take_the_move();
        position.claim();
        let ([x, o], next) = (position.cells(), position.own_mark());
        let marks = Setup::listed(self.size, [&x, &o], None)?;
        let is_forbidden = |&cell: &Cell| {
            marks.mark_at(cell).is_none()
                && Foul::among(self.size, |at| marks.mark_at(at), cell).is_some()
        };
        Ok(self
            .size
            .cells()
            .filter(|_| next == Mark::X)
            .filter(is_forbidden)
            .collect())
    }

    /// A game with these stones and no others, and with us to move.
    pub(super) fn game(&mut self, rules: Rules) -> Result<Game> {
        self.claim();
        let ([x, o], next) = (self.cells(), self.own_mark());
        // The engine minds which stones came last. But their order may build a six through a five.
        if x.len() == o.len() + next.index() {
            let in_turn =
                Vec::from_iter((0..self.len()).map(|index| [&x, &o][index % 2][index / 2]));
            if let Ok(game) = Game::new(rules).after(&in_turn) {
                return Ok(game);
            }
        }
        let position = Setup::listed(self.size, [&x, &o], Some(next))?;
        Game::at(rules, position).ok().context("the game is over")
    }
}
