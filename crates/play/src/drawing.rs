//! What the coach draws: lines through threats, rings on the cells that finish them, and moves to come.

use noughts_engine::{Idea, Motif};
use noughts_rules::{Cell, Foul, Game, Mark};

/// Steps right and up.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub lines: Vec<Threat>,
    /// Moves that are not on the board. Where there are several, they are numbered.
    pub ghosts: Vec<(Cell, Mark)>,
    /// Cells to look at, where there is no line to draw.
    pub lit: Vec<Cell>,
}

/// A line that a player is making.
#[derive(Clone, Debug, PartialEq)]
pub struct Threat {
    pub mark: Mark,
    /// Its marks and its rings, from one end to the other.
    pub cells: Vec<Cell>,
    /// The cells that would complete it.
    pub rings: Vec<Cell>,
    /// Whether it is bad for the player whom the coach is talking to.
    pub is_danger: bool,
}

impl Drawing {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn lighting(lit: Vec<Cell>) -> Self {
        Self {
            lit,
            ..Self::default()
        }
    }

    /// What a move in `game` does, as the holder of `reader` is to see it.
    pub(crate) fn of_idea(game: &Game, idea: &Idea, reader: Mark) -> Self {
        let (cell, own, other) = (idea.cell, idea.mover, idea.mover.other());
        let mut lines = Vec::new();
        let mut draw = |cell, mark, missing| lines.extend(threats(game, cell, mark, missing));
        match idea.motif {
            Motif::Wins => draw(cell, own, 0),
            Motif::Blocks => draw(cell, other, 0),
            Motif::Overlooks => game.free_cells().for_each(|win| draw(win, other, 0)),
            Motif::Fork | Motif::BlockingFork | Motif::Threat | Motif::Trap => draw(cell, own, 1),
            Motif::FourThree | Motif::DoubleThree | Motif::OpenThree | Motif::Run => {
                draw(cell, own, 1);
                draw(cell, own, 2);
            }
            Motif::StopsFork => {
                let is_fork = |&&fork: &&Cell| {
                    let lines = threats(game, fork, other, 1);
                    let rings = lines.iter().map(|line| line.rings.len());
                    game.mark_at(fork).is_none() && rings.sum::<usize>() > 1
                };
                if let Some(&fork) = [cell].iter().chain(&idea.cells).find(is_fork) {
                    draw(fork, other, 1);
                }
            }
            Motif::Strands
            | Motif::Prepares
            | Motif::OnlyMove
            | Motif::Hinders
            | Motif::Builds
            | Motif::Spreads
            | Motif::Waits => {}
        }
        // The engine knows which threes are open. One that is a part of a four isn't drawn again.
        let fours = Vec::from_iter(lines.iter().filter(|line| !line.rings.is_empty()).cloned());
        let is_within =
            |line: &Threat, cells: &[Cell]| line.cells.iter().all(|cell| cells.contains(cell));
        lines.retain(|line| {
            let is_new = !fours.iter().any(|four| is_within(line, &four.cells));
            !line.rings.is_empty() || (is_new && is_within(line, &idea.cells))
        });
        if lines.is_empty() {
            return Self::lighting(idea.cells.clone());
        }
        Self::seen_by(lines, reader)
    }

    /// The same for a move that is still to come. It is drawn too, unless it has a ring.
    pub(crate) fn of_move(game: &Game, idea: &Idea, reader: Mark) -> Self {
        let mut drawing = Self::of_idea(game, idea, reader);
        if drawing.ring(idea.cell).is_none() {
            drawing.ghosts.push((idea.cell, idea.mover));
        }
        drawing
    }

    /// The same for a pupil who is to play it. No other cell has a ring that could be taken for the answer.
    pub(crate) fn of_answer(game: &Game, idea: &Idea) -> Self {
        let mut drawing = Self::of_move(game, idea, idea.mover);
        for line in &mut drawing.lines {
            line.rings.retain(|&cell| cell == idea.cell);
        }
        drawing.lit = Vec::from_iter(drawing.ghost(idea.cell).map(|_| idea.cell));
        drawing
    }

    /// The `moves` of a forced win from `game`, and the lines that they end in.
    pub(crate) fn of_win(game: &Game, moves: &[Cell], reader: Mark) -> Self {
        let end = game.after(moves).map(|end| Self::of_loss(&end));
        let lines = end.unwrap_or_default().lines.into_iter();
        let lines = lines.map(|line| Threat::through(line.mark, line.cells));
        let mut drawing = Self::seen_by(lines.collect(), reader);
        for (played, &cell) in (game.moves().len()..).zip(moves) {
            drawing.ghosts.push((cell, game.mover_after(played)));
        }
        drawing
    }

    /// What the loser of `game` had to stop with their last move.
    pub(crate) fn of_loss(game: &Game) -> Self {
        let (Some(winner), played @ 2..) = (game.status().winner(), game.moves().len()) else {
            return Self::default();
        };
        let (before, mut lines) = (game.rewound(played - 2), Vec::new());
        for cell in before.free_cells() {
            lines.extend(threats(&before, cell, winner, 0));
        }
        Self::seen_by(lines, winner.other())
    }

    /// The threes, fours or overline that forbid X this cell.
    pub fn of_foul(game: &Game, cell: Cell) -> Self {
        let lines = Foul::lines(game, cell).into_iter();
        let lines = lines.map(|cells| Threat::through(Mark::X, cells));
        Self::seen_by(lines.collect(), Mark::O)
    }

    /// A cell that has been played in `game` wins nothing any more.
    pub(crate) fn without_taken_rings(mut self, game: &Game) -> Self {
        for line in &mut self.lines {
            line.rings.retain(|&cell| game.mark_at(cell).is_none());
        }
        self
    }

    fn seen_by(mut lines: Vec<Threat>, reader: Mark) -> Self {
        for line in &mut lines {
            line.is_danger = line.mark != reader;
        }
        Self {
            lines,
            ..Self::default()
        }
    }

    /// The line that has a ring on `cell`.
    pub fn ring(&self, cell: Cell) -> Option<&Threat> {
        self.lines.iter().find(|line| line.rings.contains(&cell))
    }

    /// The move to come in `cell`, and its number if it has one.
    pub fn ghost(&self, cell: Cell) -> Option<(Mark, Option<usize>)> {
        let place = self.ghosts.iter().position(|ghost| ghost.0 == cell)?;
        let number = (self.ghosts.len() > 1).then_some(place + 1);
        Some((self.ghosts[place].1, number))
    }

    /// Whether `cell` is lit, or on a line.
    pub fn has(&self, cell: Cell) -> bool {
        self.lit.contains(&cell) || self.lines.iter().any(|line| line.cells.contains(&cell))
    }
}

impl Threat {
    fn through(mark: Mark, cells: Vec<Cell>) -> Self {
        Self {
            mark,
            cells,
            rings: Vec::new(),
            is_danger: false,
        }
    }
}

/// A forbidden cell, if no earlier position of `game` had any.
pub(crate) fn first_foul(game: &Game) -> Option<(Cell, Foul)> {
    let (foul, mut earlier) = (game.forbidden().next()?, game.clone());
    while earlier.undo().is_some() {
        if earlier.forbidden().next().is_some() {
            return None;
        }
    }
    Some(foul)
}

/// The lines that would be `missing` marks short of a win with a `mark` in `cell`. With none missing
/// the ring is on the cell itself, and with two there is no ring.
fn threats(game: &Game, cell: Cell, mark: Mark, missing: usize) -> Vec<Threat> {
    let (rules, k, mut threats) = (game.rules(), game.rules().k() as isize, Vec::new());
    for (right, up) in DIRECTIONS {
        let at = |steps: isize| rules.size().step(cell, steps * right, steps * up);
        let holds = |steps, mark| at(steps).is_some_and(|cell| game.mark_at(cell) == Some(mark));
        let is_own = |steps| steps == 0 || holds(steps, mark);
        let fits = |&first: &isize| {
            let is_open = |steps| at(steps).is_some() && !holds(steps, mark.other());
            let is_too_long = rules.is_exact_for(mark) && (is_own(first - 1) || is_own(first + k));
            let gaps = (first..first + k).filter(|&steps| !is_own(steps));
            (first..first + k).all(is_open) && gaps.count() == missing && !is_too_long
        };
        let starts = Vec::from_iter((1 - k..=0).filter(fits));
        let (Some(&first), Some(&last)) = (starts.first(), starts.last()) else {
            continue;
        };
        let mut threat = Threat::through(mark, Vec::new());
        for steps in first..last + k {
            let is_ring = match missing {
                0 => steps == 0,
                1 => !is_own(steps),
                _ => false,
            };
            threat.rings.extend(at(steps).filter(|_| is_ring));
            threat
                .cells
                .extend(at(steps).filter(|_| is_ring || is_own(steps)));
        }
        threats.push(threat);
    }
    threats
}
