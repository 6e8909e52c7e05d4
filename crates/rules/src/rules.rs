//! The rules of one game: the board, and the line that wins on it.

use noughts_words::{Text, ToText, t};

use crate::{Mark, Size};

/// A board size, the length K of a winning line, and what becomes of a longer line.
///
/// ```
/// use noughts_rules::Rules;
///
/// let rules = Rules::new("15".parse()?, None, true)?;
/// assert_eq!((rules.k(), rules.exact()), (5, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    k: u8,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Free,
    Exact,
    Renju,
}

/// K is too small, or doesn't fit the board or renju.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct RulesError(Misfit);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Misfit {
    K(Size),
    RenjuBoard(Size),
    RenjuK,
    RenjuExact,
}

impl Rules {
    /// Three in a row on 3×3.
    pub const CLASSIC: Self = Self::square(3, 3);
    /// Five or more in a row on 15×15.
    pub const GOMOKU: Self = Self::square(15, 5);

    /// The boards that menus offer, smallest first: classic, four in a row on 6×6, and five on
    /// 9×9 and on 15×15.
    pub const RECOMMENDED: &[Self] = &[
        Self::CLASSIC,
        Self::square(6, 4),
        Self::square(9, 5),
        Self::GOMOKU,
    ];

    /// Renju on its usual board, 15×15.
    pub const RENJU: Self = Self {
        kind: Kind::Renju,
        ..Self::GOMOKU
    };

    const fn square(side: u8, k: u8) -> Self {
        Self {
            size: Size::square(side),
            k,
            kind: Kind::Free,
        }
    }

    /// Checks that `k` is from 3 to the longer side. It defaults to the shorter side, at most 5.
    pub fn new(size: Size, k: Option<usize>, exact: bool) -> Result<Self, RulesError> {
        let k = k.unwrap_or(size.width().min(size.height()).min(5));
        if !(Size::MIN_SIDE..=longer_side(size)).contains(&k) {
            return Err(RulesError(Misfit::K(size)));
        }
        let k = k as u8;
        let kind = if exact { Kind::Exact } else { Kind::Free };
        Ok(Self { size, k, kind })
    }

    /// Five in a row, where X needs exactly five and may not make a [`Foul`](crate::Foul).
    ///
    /// ```
    /// use noughts_rules::{Foul, Game, Rules};
    ///
    /// let game = Game::from_move_list(Rules::renju("9".parse()?)?, "c5 a1 d5 a3 e4 i1 e3 i3")?;
    /// assert_eq!(game.foul_at(game.size().centre()), Some(Foul::DoubleThree));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn renju(size: Size) -> Result<Self, RulesError> {
        if longer_side(size) < Self::RENJU.k() {
            return Err(RulesError(Misfit::RenjuBoard(size)));
        }
        Ok(Self {
            size,
            ..Self::RENJU
        })
    }

    /// The rules that flags or fields ask for, with our defaults.
    pub fn asked(
        size: Option<Size>,
        k: Option<usize>,
        exact: bool,
        renju: bool,
    ) -> Result<Self, RulesError> {
        if !renju {
            Self::new(size.unwrap_or(Size::CLASSIC), k, exact)
        } else if exact {
            Err(RulesError(Misfit::RenjuExact))
        } else if k.is_some_and(|k| k != Self::RENJU.k()) {
            Err(RulesError(Misfit::RenjuK))
        } else {
            Self::renju(size.unwrap_or(Self::RENJU.size))
        }
    }

    /// The rules for this board and K: free, exact and, where K is 5, renju.
    pub fn kinds(self) -> Vec<Self> {
        let renju = (self.k == Self::RENJU.k).then_some(Kind::Renju);
        let kinds = [Kind::Free, Kind::Exact].into_iter().chain(renju);
        kinds.map(|kind| Self { kind, ..self }).collect()
    }

    /// This board and K under the same kind of rule as `other`, if it has that kind.
    #[must_use]
    pub fn like(self, other: Self) -> Self {
        let mut kinds = self.kinds().into_iter();
        kinds.find(|rules| rules.kind == other.kind).unwrap_or(self)
    }

    /// A menu's board. One of five in a row keeps the kind of rule of `other`, if that is five too.
    #[must_use]
    pub fn adapted_to(self, other: Self) -> Self {
        if self.k == Self::RENJU.k && other.k == self.k {
            self.like(other)
        } else {
            self
        }
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many marks in a row win.
    pub const fn k(self) -> usize {
        self.k as usize
    }

    /// Whether more than K in a row fails to win, for both players.
    pub const fn exact(self) -> bool {
        matches!(self.kind, Kind::Exact)
    }

    /// Whether X has forbidden moves.
    pub const fn is_renju(self) -> bool {
        matches!(self.kind, Kind::Renju)
    }

    /// Whether more than K in a row fails to win for `mark`.
    pub const fn is_exact_for(self, mark: Mark) -> bool {
        self.exact() || (self.is_renju() && matches!(mark, Mark::X))
    }

    pub(crate) const fn wins(self, mark: Mark, run: usize) -> bool {
        run == self.k() || (run > self.k() && !self.is_exact_for(mark))
    }
}

impl ToText for RulesError {
    fn text(&self) -> Text {
        match self.0 {
            Misfit::K(size) => t!(
                "k-out-of-range",
                size = size.to_string(),
                most = longer_side(size)
            ),
            Misfit::RenjuBoard(size) => t!("renju-board", size = size.to_string()),
            Misfit::RenjuK => t!("renju-k"),
            Misfit::RenjuExact => t!("renju-exact"),
        }
    }
}

fn longer_side(size: Size) -> usize {
    size.width().max(size.height())
}

/// States the rule, with no full stop.
impl ToText for Rules {
    fn text(&self) -> Text {
        let (k, size) = (self.k(), self.size);
        if self.is_renju() {
            t!("rule-renju", size)
        } else if self.exact() {
            t!("rule-exact", k, size)
        } else if k < longer_side(size) {
            t!("rule-or-more", k, size)
        } else {
            t!("rule-whole-side", k, size)
        }
    }
}
