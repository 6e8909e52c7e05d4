//! Renju's forbidden moves.

use noughts_words::{Text, ToText, t};

use crate::{Cell, Game, Mark, Size, size::DIRECTIONS};

/// Why renju forbids X a cell. No move that makes exactly five is forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours, which may lie in one line. A four is one move short of exactly five.
    DoubleFour,
    /// Two open threes. An open three is one move short of four in a row that can make exactly five
    /// at either end. That move must be allowed, and must not itself make five.
    DoubleThree,
}

impl Foul {
    /// What forbids X the free `cell`, among the marks that `mark_at` gives. For a game there is
    /// [`Game::foul_at`](crate::Game::foul_at).
    pub fn among(size: Size, mark_at: impl Fn(Cell) -> Option<Mark>, cell: Cell) -> Option<Self> {
        judge(size, &mark_at, cell, Threes::ByTheBook).foul()
    }

    /// The lines that forbid X this `cell` of `game`. Each has the cell and X's marks, in their order.
    pub fn lines(game: &Game, cell: Cell) -> Vec<Vec<Cell>> {
        let (size, mut lines) = (game.size(), Vec::new());
        let Some(foul) = game.foul_at(cell) else {
            return lines;
        };
        let after = |at| game.mark_at(at).or((at == cell).then_some(Mark::X));
        let is_allowed = |at| judge(size, &after, at, Threes::ByTheBook) == Judgement::Allowed;
        for (right, up) in DIRECTIONS {
            let line = Line::through(size, &after, cell, (right, up));
            let mut culprits = Vec::new();
            if foul == Self::Overline && line.run() > 5 {
                culprits.push(line);
            }
            for (at, longer) in line.extensions() {
                let counts = match foul {
                    Self::Overline => false,
                    Self::DoubleFour => longer.run() == 5,
                    Self::DoubleThree => longer.is_open_four() && is_allowed(at),
                };
                culprits.extend(counts.then_some(longer));
            }
            let mut marks = Vec::new();
            for (place, &point) in line.0.iter().enumerate() {
                if point == Point::Own && culprits.iter().any(|longer| longer.reaches(place)) {
                    let steps = place as isize - MIDDLE as isize;
                    marks.extend(size.step(cell, steps * right, steps * up));
                }
            }
            lines.extend((!marks.is_empty()).then_some(marks));
        }
        lines
    }
}

/// What the move makes, such as `two fours`.
impl ToText for Foul {
    fn text(&self) -> Text {
        match self {
            Self::Overline => t!("foul-overline"),
            Self::DoubleFour => t!("foul-double-four"),
            Self::DoubleThree => t!("foul-double-three"),
        }
    }
}

type Marks<'a> = &'a dyn Fn(Cell) -> Option<Mark>;

/// What a move of X's comes to.
#[derive(Clone, Copy, PartialEq)]
enum Judgement {
    Five,
    Allowed,
    Forbidden(Foul),
}

impl Judgement {
    fn foul(self) -> Option<Foul> {
        match self {
            Self::Five | Self::Allowed => None,
            Self::Forbidden(foul) => Some(foul),
        }
    }
}

/// Whether a three counts if the move that makes its open four also makes five.
#[derive(Clone, Copy, PartialEq)]
enum Threes {
    /// It doesn't, by section 3 of the RIF's rules.
    ByTheBook,
    /// It did when Noughts wrote some of the games that people have stored.
    AsStored,
}

/// Whether a stored game may go on after X's move on `cell`, which the book forbids.
pub(crate) fn was_allowed(size: Size, before: Marks<'_>, cell: Cell) -> bool {
    judge(size, before, cell, Threes::AsStored).foul().is_none()
}

fn judge(size: Size, before: Marks<'_>, cell: Cell, threes: Threes) -> Judgement {
    let after = |at| {
        if at == cell {
            Some(Mark::X)
        } else {
            before(at)
        }
    };
    let lines = DIRECTIONS.map(|direction| Line::through(size, &after, cell, direction));
    let runs = lines.map(Line::run);
    if runs.contains(&5) {
        return Judgement::Five;
    }
    if runs.iter().any(|&run| run > 5) {
        return Judgement::Forbidden(Foul::Overline);
    }
    if lines.iter().map(|line| line.fours()).sum::<usize>() >= 2 {
        return Judgement::Forbidden(Foul::DoubleFour);
    }
    // Most cells end here, without the cost of judging further moves.
    let could_be_three = |line: &&Line| line.open_four_cells().next().is_some();
    if lines.iter().filter(could_be_three).count() < 2 {
        return Judgement::Allowed;
    }
    let makes_open_four = |cell| match judge(size, &after, cell, threes) {
        Judgement::Allowed => true,
        Judgement::Five => threes == Threes::AsStored,
        Judgement::Forbidden(_) => false,
    };
    let is_three = |line: &&Line| line.open_four_cells().any(makes_open_four);
    if lines.iter().filter(is_three).count() >= 2 {
        Judgement::Forbidden(Foul::DoubleThree)
    } else {
        Judgement::Allowed
    }
}

/// The place of the move in a [`Line`]. Cells further off can't change what it makes.
const MIDDLE: usize = 5;

/// The cells around X's move, in one direction.
#[derive(Clone, Copy)]
struct Line([Point; 2 * MIDDLE + 1]);

#[derive(Clone, Copy, PartialEq)]
enum Point {
    Own,
    Free(Cell),
    /// O's, or off the board.
    Closed,
}

impl Line {
    fn through(size: Size, marks: Marks<'_>, middle: Cell, (right, up): (isize, isize)) -> Self {
        Self(std::array::from_fn(|place| {
            let steps = place as isize - MIDDLE as isize;
            match size.step(middle, steps * right, steps * up) {
                Some(cell) if marks(cell).is_none() => Point::Free(cell),
                Some(cell) if marks(cell) == Some(Mark::X) => Point::Own,
                _ => Point::Closed,
            }
        }))
    }

    /// How many of X's marks stand in a row through the middle.
    fn run(self) -> usize {
        let is_own = |point: &&Point| **point == Point::Own;
        let (before, rest) = self.0.split_at(MIDDLE);
        before.iter().rev().take_while(is_own).count() + rest.iter().take_while(is_own).count()
    }

    /// Whether that run takes in this place.
    fn reaches(self, place: usize) -> bool {
        let between = &self.0[place.min(MIDDLE)..=place.max(MIDDLE)];
        between.iter().all(|&point| point == Point::Own)
    }

    /// The free cell at each end of that run, with the line as it is once X has that too.
    fn extensions(self) -> impl Iterator<Item = (Cell, Self)> {
        let is_end = |place: &usize| self.0[*place] != Point::Own;
        let ends = [
            (0..MIDDLE).rfind(is_end),
            (MIDDLE..self.0.len()).find(is_end),
        ];
        ends.into_iter().flatten().filter_map(move |place| {
            let Point::Free(cell) = self.0[place] else {
                return None;
            };
            let mut longer = self;
            longer.0[place] = Point::Own;
            Some((cell, longer))
        })
    }

    fn ways_to_five(self) -> usize {
        let fives = self.extensions().filter(|(_, longer)| longer.run() == 5);
        fives.count()
    }

    fn is_open_four(self) -> bool {
        self.run() == 4 && self.ways_to_five() == 2
    }

    /// An open four is one four, but `X.XXX.X` is two.
    fn fours(self) -> usize {
        if self.is_open_four() {
            1
        } else {
            self.ways_to_five()
        }
    }

    /// The cells where X would make an open four, whether it may play there or not.
    fn open_four_cells(self) -> impl Iterator<Item = Cell> {
        let extensions = self.extensions();
        extensions.filter_map(|(cell, longer)| longer.is_open_four().then_some(cell))
    }
}
