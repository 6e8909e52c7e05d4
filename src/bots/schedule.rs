//! The games of a match, and playing them side by side.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use fastrand::Rng;
use noughts_engine::Engine;
use noughts_play::local::find_even;
use noughts_rules::{Game, Rules};

use super::{
    Player,
    referee::{self, Played},
};

pub(crate) struct Schedule {
    pub(crate) players: Vec<Player>,
    pub(crate) rules: Rules,
    pub(crate) is_balanced: bool,
    /// For each pair.
    pub(crate) games: usize,
    pub(crate) time: Duration,
    pub(crate) seed: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Fixture {
    /// From 1.
    pub(crate) number: usize,
    /// The places of X and O among the players.
    pub(crate) players: [usize; 2],
    /// Two games of each pair share one.
    opening: usize,
    seeds: [u64; 2],
}

impl Schedule {
    pub(crate) fn count(&self) -> usize {
        self.pairs().len() * self.games
    }

    fn pairs(&self) -> Vec<[usize; 2]> {
        let count = self.players.len();
        let with_later = |first| (first + 1..count).map(move |second| [first, second]);
        (0..count).flat_map(with_later).collect()
    }

    /// Every pair has had a game before any has its next, so a match that is stopped is still fair.
    fn fixtures(&self, rng: &mut Rng) -> Vec<Fixture> {
        let (mut fixtures, pairs) = (Vec::new(), self.pairs());
        for round in 0..self.games {
            for &[first, second] in &pairs {
                fixtures.push(Fixture {
                    number: fixtures.len() + 1,
                    players: if round % 2 == 0 {
                        [first, second]
                    } else {
                        [second, first]
                    },
                    opening: round / 2,
                    seeds: [rng.u64(..), rng.u64(..)],
                });
            }
        }
        fixtures
    }

    /// Each game comes as it ends. No more are started once nobody listens.
    pub(crate) fn play(self: Arc<Self>, threads: usize) -> Receiver<(Fixture, Played)> {
        let mut rng = Rng::with_seed(self.seed);
        let openings =
            Vec::from_iter((0..self.games.div_ceil(2)).map(|_| (rng.u64(..), OnceLock::new())));
        let fixtures = self.fixtures(&mut rng);
        side_by_side(fixtures, threads, move |fixture| {
            let (seed, opening) = &openings[fixture.opening];
            let start = opening.get_or_init(|| self.opening(*seed));
            let players = fixture.players.map(|place| &self.players[place]);
            (
                *fixture,
                referee::play(players, start, self.time, fixture.seeds),
            )
        })
    }

    /// It is the empty board if no even opening is found.
    fn opening(&self, seed: u64) -> Game {
        let dealt = self
            .is_balanced
            .then(|| find_even(self.rules, &mut Engine::new(seed)));
        dealt.flatten().unwrap_or_else(|| Game::new(self.rules))
    }
}

/// Does `work` for each of the `items`, on up to so many threads.
pub(super) fn side_by_side<T: Send + Sync + 'static, R: Send + 'static>(
    items: Vec<T>,
    threads: usize,
    work: impl Fn(&T) -> R + Send + Sync + 'static,
) -> Receiver<R> {
    let ((sender, results), threads) = (mpsc::channel(), threads.min(items.len()));
    let shared = Arc::new((items, AtomicUsize::new(0), work));
    for _ in 0..threads {
        let (sender, shared) = (sender.clone(), Arc::clone(&shared));
        thread::spawn(move || {
            let (items, next, work) = &*shared;
            while let Some(item) = items.get(next.fetch_add(1, Relaxed))
                && sender.send(work(item)).is_ok()
            {}
        });
    }
    results
}
