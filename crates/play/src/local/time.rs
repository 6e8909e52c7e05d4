//! Time passing in a local game. A shell measures it, and says how much has gone by.

use noughts_rules::Mark;

use super::{Happening, Local};

impl Local {
    /// Whose time is running. It stands still behind an exercise or a set-up.
    pub fn timed(&self) -> Option<Mark> {
        self.playing()?.timed()
    }

    /// Whether time would be running, if the clock hadn't been paused.
    pub fn is_paused(&self) -> bool {
        self.playing().is_some_and(|games| games.is_paused())
    }

    /// Takes these `milliseconds` from whoever is timed, which may end the game.
    pub fn spend(&mut self, milliseconds: u64) -> Vec<Happening> {
        let Some(mark) = self.timed() else {
            return Vec::new();
        };
        let spent = self.change(|local| Ok(local.games.spend(mark, milliseconds)));
        spent.unwrap_or_default()
    }

    /// For a game that is taken up again after a while.
    pub fn pause(&mut self) {
        self.games.run_clock(false);
    }
}
