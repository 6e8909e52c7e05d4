//! The board as the protocol tells it: our stones and the opponent's, in no sure order.

use anyhow::{Context, Result, bail, ensure};
use noughts_rules::{Cell, Foul, Game, Mark, Rules, Size, typed};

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
        ensure!(
            size.width().max(size.height()) >= 5,
            "the board is too small for five in a row"
        );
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

    /// The cells that renju forbids X, who has the first stone, if X is to move.
    pub(super) fn forbidden(&self) -> impl Iterator<Item = Cell> {
        let mut marks = vec![None; self.size.area() + 1];
        let number = |cell| self.size.number(cell).unwrap_or_default();
        for (played, &(side, cell)) in self.stones.iter().enumerate() {
            let turn = if self.is_unclaimed {
                played
            } else {
                (side != self.stones[0].0).into()
            };
            marks[number(cell)] = Some(Mark::after(turn));
        }
        let is_x_to_move = Mark::after(self.len()) == Mark::X;
        self.size.cells().filter(move |&cell| {
            let mark_at = |cell| marks[number(cell)];
            is_x_to_move
                && mark_at(cell).is_none()
                && Foul::among(self.size, mark_at, cell).is_some()
        })
    }

    /// A game with these stones and us to move, which settles whose a swap2's stones are.
    pub(super) fn game(&mut self, rules: Rules) -> Result<Game> {
        if std::mem::take(&mut self.is_unclaimed) {
            let sides = [Side::Other, Side::Own].into_iter().cycle();
            for (stone, side) in self.stones.iter_mut().rev().zip(sides) {
                stone.0 = side;
            }
        }
        let [own, other] = self.balanced()?;
        let marks = if other.len() > own.len() {
            [other, own]
        } else {
            [own, other]
        };
        let count = marks[0].len() + marks[1].len();
        let in_turn: Vec<_> = (0..count)
            .map(|index| marks[index % 2][index / 2])
            .collect();
        // The order that they came in may build a six through a five, or have a forbidden move.
        Game::new(rules).after(&in_turn).or_else(|_| {
            let mark_at = |cell| Some(Mark::after(in_turn.iter().position(|&own| own == cell)?));
            Game::from_marks(rules, mark_at)
                .ok()
                .context("the game is over")
        })
    }

    /// Our stones and the opponent's. A puzzle may give one side extra stones, and then the other
    /// gets as many, as far from play as can be.
    fn balanced(&self) -> Result<[Vec<Cell>; 2]> {
        let [mut own, mut other] = [Side::Own, Side::Other].map(|wanted| {
            let stones = self.stones.iter().filter(|(side, _)| *side == wanted);
            Vec::from_iter(stones.map(|&(_, cell)| cell))
        });
        while !(own.len()..=own.len() + 1).contains(&other.len()) {
            let room = |cell: &Cell| {
                let distance = |stone: &Cell| {
                    let across = stone.column().abs_diff(cell.column());
                    across.max(stone.row().abs_diff(cell.row()))
                };
                own.iter().chain(&other).map(distance).min()
            };
            let spare = self.size.cells().max_by_key(room);
            let spare = spare.filter(|cell| room(cell) != Some(0));
            let short = if own.len() > other.len() {
                &mut other
            } else {
                &mut own
            };
            short.push(spare.context("one side has too many stones")?);
        }
        Ok([own, other])
    }
}
