//! The rooms whose boards a projector shows.

use std::{collections::BTreeMap, sync::Arc};

use noughts_play::event::Event;

use crate::{
    problem::Problem,
    rooms::{Hub, Live, Snapshot},
};

/// Each game's room, and the version of it that has been shown.
#[derive(Default)]
pub(super) struct Boards(BTreeMap<usize, (Arc<Live>, Option<i64>)>);

impl Boards {
    /// Holds the rooms of these `games`, which are in order, and lets go of the others.
    pub(super) async fn show(
        &mut self,
        hub: &Arc<Hub>,
        event: &Event,
        games: &[usize],
    ) -> Result<(), Problem> {
        self.0.retain(|game, _| games.binary_search(game).is_ok());
        let missing = games.iter().filter(|game| !self.0.contains_key(game));
        let ids = Vec::from_iter(missing.map(|&game| event.room_id(game)));
        for live in hub.open_all(&ids).await? {
            self.0
                .extend(event.game_in(&live.id).map(|game| (game, (live, None))));
        }
        Ok(())
    }

    pub(super) fn games(&self) -> Vec<usize> {
        self.0.keys().copied().collect()
    }

    /// The rooms that have changed since this was last asked.
    pub(super) fn changes(&mut self) -> Vec<(usize, Arc<Snapshot>)> {
        let changed = self.0.iter_mut().filter_map(|(&game, (live, shown))| {
            let snapshot = live.snapshot();
            (shown.replace(snapshot.version) != Some(snapshot.version)).then_some((game, snapshot))
        });
        changed.collect()
    }
}
