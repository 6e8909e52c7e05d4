//! The rules of one game: the board, and the line that wins on it.

use std::fmt;

use crate::Size;

/// A board size, the length K of a winning line, and whether a longer line fails to win.
///
/// ```
/// use noughts_rules::Rules;
///
/// let rules = Rules::new("15".parse()?, None, true)?;
/// assert_eq!(rules.to_string(), "Exactly five in a row wins on 15×15");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    k: u8,
    exact: bool,
}

/// K is too small, or doesn't fit the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RulesError {
    size: Size,
}

impl Rules {
    /// Three in a row on 3×3.
    pub const CLASSIC: Self = Self::square(3, 3);
    /// The boards that menus offer, smallest first: classic, four in a row on 6×6, and five on
    /// 9×9 and on 15×15.
    pub const RECOMMENDED: &[Self] = &[
        Self::CLASSIC,
        Self::square(6, 4),
        Self::square(9, 5),
        Self::square(15, 5),
    ];
    /// Classic, four in a row on 4×4, and five on 15×15.
    pub const PRESETS: &[Self] = &[Self::CLASSIC, Self::square(4, 4), Self::square(15, 5)];

    const fn square(side: u8, k: u8) -> Self {
        Self {
            size: Size::square(side),
            k,
            exact: false,
        }
    }

    /// Checks that `k` is from 3 to the longer side. It defaults to the shorter side, at most 5.
    pub fn new(size: Size, k: Option<usize>, exact: bool) -> Result<Self, RulesError> {
        let k = k.unwrap_or(size.width().min(size.height()).min(5));
        if !(Size::MIN_SIDE..=longer_side(size)).contains(&k) {
            return Err(RulesError { size });
        }
        let k = k as u8;
        Ok(Self { size, k, exact })
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many marks in a row win.
    pub const fn k(self) -> usize {
        self.k as usize
    }

    /// Whether more than K in a row fails to win.
    pub const fn exact(self) -> bool {
        self.exact
    }

    pub(crate) const fn wins(self, run: usize) -> bool {
        run == self.k() || (run > self.k() && !self.exact)
    }
}

fn longer_side(size: Size) -> usize {
    size.width().max(size.height())
}

/// States the rule in words.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WORDS: [&str; 7] = ["Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
        let k = WORDS
            .get(self.k() - 3)
            .map_or_else(|| self.k.to_string(), |&word| word.to_owned());
        if self.exact {
            write!(f, "Exactly {}", k.to_ascii_lowercase())?;
        } else if self.k() < longer_side(self.size) {
            write!(f, "{k} or more")?;
        } else {
            f.write_str(&k)?;
        }
        let (width, height) = (self.size.width(), self.size.height());
        write!(f, " in a row wins on {width}×{height}")
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "On a {} board, K (how many in a row) ", self.size)?;
        match longer_side(self.size) {
            3 => f.write_str("must be 3."),
            most => write!(f, "must be from 3 to {most}."),
        }
    }
}
