//! The provers' shortcuts. Any of them can be left out, which is how the tests check the others.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shortcut {
    /// Of moves that mirror each other, only one is tried.
    Symmetry,
    /// A fork wins, so only the moves that stop it are tried.
    Forks,
    /// A chain of threats that ends in a fork wins.
    Chains,
    /// The defender answers each cell with its partner.
    Pairing,
    /// The attacker's lines are too few and too empty, by the Erdős–Selfridge bound.
    Sparseness,
    /// A defence answers every move outside the cells that it relies on.
    Zones,
    /// A cell is not tried if all its lines pass through one that was.
    Domination,
    /// In blocking, lines that can't change the result are dropped.
    Reduction,
    /// In blocking, groups of lines that share no cell are separate games.
    Parts,
}

/// The ones that are in use, as bits.
#[derive(Clone, Copy)]
pub(super) struct Shortcuts(u16);

impl Shortcuts {
    pub(super) const ALL: Self = Self(u16::MAX);

    #[cfg(test)]
    pub(super) fn without(self, shortcut: Shortcut) -> Self {
        Self(self.0 & !(1 << shortcut as u8))
    }

    pub(super) fn has(self, shortcut: Shortcut) -> bool {
        self.0 >> shortcut as u8 & 1 == 1
    }
}
