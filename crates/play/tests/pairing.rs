//! The pairing rules, over seeded events. Each is judged from the state that programs see.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use noughts_play::{
    event::{Event, Format, Order, PlayerId, Row, Settings, Stage, State, Status},
    room::Outcome,
};

const ORGANISER: &str = "organiser";

struct Run {
    event: Event,
    random: Rng,
    now: u64,
}

impl Run {
    fn new(seed: u64, players: usize, settings: Settings) -> Self {
        let (event, random) = (Event::new("e", settings, ORGANISER), Rng::with_seed(seed));
        let mut run = Self {
            event,
            random,
            now: 0,
        };
        (0..players).for_each(|_| run.join());
        run
    }

    fn join(&mut self) {
        let name = format!("P{}", self.event.players().count());
        let _ = self
            .event
            .apply(&name, Order::Join(name.parse().unwrap()), self.now);
    }

    fn order(&mut self, order: Order) -> bool {
        self.event.apply(ORGANISER, order, self.now).is_ok()
    }

    fn pair(&mut self) -> bool {
        self.order(if self.event.round() == 0 {
            Order::Start
        } else {
            Order::Next
        })
    }

    fn decide(&mut self, game: usize) {
        let outcome = [Outcome::X, Outcome::X, Outcome::O, Outcome::Draw][self.random.usize(..4)];
        assert!(self.order(Order::Decide(game, outcome)));
    }

    fn play_round(&mut self) {
        while let Some(game) = self.running().first().copied() {
            self.decide(game);
        }
    }

    fn running(&self) -> Vec<usize> {
        self.event.running().map(|(game, _)| game).collect()
    }

    /// Someone may come late, pause, come back or be removed.
    fn stir(&mut self) {
        let someone = PlayerId(self.random.usize(1..=self.event.players().count()));
        match self.random.u8(..6) {
            0 => self.join(),
            1 => _ = self.order(Order::Pause(someone, true)),
            2 => _ = self.order(Order::Remove(someone)),
            3 => {
                let paused = self
                    .event
                    .players()
                    .find(|(_, player)| player.status == Status::Paused);
                if let Some((id, _)) = paused {
                    self.order(Order::Pause(id, false));
                }
            }
            _ => {}
        }
    }

    fn state(&self) -> State {
        self.event.state(&self.event.standings())
    }
}

fn settings(format: Format) -> Settings {
    Settings {
        format,
        ..Settings::default()
    }
}

fn is_between(row: &Row, a: PlayerId, b: Option<PlayerId>) -> bool {
    (row.x, row.o) == (a, b) || (Some(row.x), row.o) == (b, Some(a))
}

/// Their marks in order, `true` for X.
fn marks(rows: &[Row], id: PlayerId) -> Vec<bool> {
    let games = rows
        .iter()
        .filter(|row| row.o.is_some() && (row.x == id || row.o == Some(id)));
    games.map(|row| row.x == id).collect()
}

/// How many of the two rules on marks it would break to give them this one next.
fn breaches(rows: &[Row], id: PlayerId, is_x: bool) -> u32 {
    let marks = [marks(rows, id), vec![is_x]].concat();
    let same = marks.iter().filter(|&&mark| mark == is_x).count();
    u32::from(marks.ends_with(&[is_x; 3])) + u32::from(same >= marks.len() - same + 3)
}

/// What is wrong with a game or a bye after `before`, in the order that the rules weigh it.
fn faults(before: &State, x: PlayerId, o: Option<PlayerId>) -> [u32; 5] {
    let rows = &before.pairings;
    let halves = |id| {
        (2.0 * before
            .players
            .iter()
            .find(|player| player.id == id)
            .unwrap()
            .points) as u32
    };
    let earlier = rows.iter().filter(|row| is_between(row, x, o)).count() as u32;
    match o {
        None => [earlier, 0, 0, halves(x), 0],
        Some(o) => [
            0,
            earlier,
            breaches(rows, x, true) + breaches(rows, o, false),
            0,
            halves(x).abs_diff(halves(o)).pow(2),
        ],
    }
}

fn sum(a: [u32; 5], b: [u32; 5]) -> [u32; 5] {
    std::array::from_fn(|index| a[index] + b[index])
}

/// The least faults of any round for these players, by trying every one.
fn least_faults(before: &State, players: &[PlayerId]) -> [u32; 5] {
    let Some((&first, others)) = players.split_first() else {
        return [0; 5];
    };
    let with = |&other: &PlayerId| {
        let rest = Vec::from_iter(others.iter().copied().filter(|&id| id != other));
        let game = faults(before, first, Some(other)).min(faults(before, other, Some(first)));
        sum(game, least_faults(before, &rest))
    };
    let bye = (players.len() % 2 == 1)
        .then(|| sum(faults(before, first, None), least_faults(before, others)));
    others.iter().map(with).chain(bye).min().unwrap()
}

/// Pairs a round, checks that it has each active player once, and returns its faults.
fn pair_and_judge(run: &mut Run) -> Option<[u32; 5]> {
    let (before, active) = (run.state(), run.event.active());
    if !run.pair() {
        return None;
    }
    let rows = &run.state().pairings[before.pairings.len()..];
    let mut seated = Vec::from_iter(rows.iter().flat_map(|row| [Some(row.x), row.o]).flatten());
    seated.sort();
    assert_eq!(seated, active);
    Some(
        rows.iter()
            .fold([0; 5], |all, row| sum(all, faults(&before, row.x, row.o))),
    )
}

#[test]
fn a_swiss_of_any_size_has_no_repeat_second_bye_or_run_of_marks() {
    for (seed, players) in (0..2).flat_map(|seed| (2..=60).map(move |players| (seed, players))) {
        let mut run = Run::new(
            seed * 100 + players as u64,
            players,
            settings(Format::Swiss),
        );
        while run.event.stage() != Stage::Finished {
            let (before, active) = (run.state(), run.event.active());
            let Some(faults) = pair_and_judge(&mut run) else {
                assert!(active.len() < 2);
                break;
            };
            // In a tiny field that people leave, some faults can't be avoided.
            let unavoidable = if active.len() <= 8 {
                least_faults(&before, &active)
            } else {
                [0; 5]
            };
            assert_eq!(
                faults[..3],
                unavoidable[..3],
                "{players} players, seed {seed}"
            );
            run.stir();
            run.play_round();
            run.stir();
        }
    }
}

#[test]
fn a_swiss_round_is_the_best_of_all_that_are_possible() {
    for seed in 0..120 {
        let (players, rounds) = (2 + seed as usize % 8, Some(1 + seed as u32 % 7));
        let mut run = Run::new(
            seed,
            players,
            Settings {
                rounds,
                ..Settings::default()
            },
        );
        while run.event.stage() != Stage::Finished {
            let (before, active) = (run.state(), run.event.active());
            let Some(faults) = pair_and_judge(&mut run) else {
                break;
            };
            // An earlier round may give something up, so that a later one needs no repeat.
            let judged = if run.event.rounds() == Some(run.event.round()) {
                5
            } else {
                2
            };
            assert_eq!(
                faults[..judged],
                least_faults(&before, &active)[..judged],
                "seed {seed}"
            );
            run.play_round();
            run.stir();
        }
    }
}

#[test]
fn a_long_swiss_in_a_small_field_never_runs_out_of_new_pairs() {
    for (players, rounds) in [
        (4, 3),
        (5, 5),
        (6, 4),
        (6, 5),
        (7, 5),
        (7, 7),
        (8, 7),
        (10, 9),
    ] {
        for seed in 0..40 {
            let mut run = Run::new(
                seed,
                players,
                Settings {
                    rounds: Some(rounds),
                    ..Settings::default()
                },
            );
            for _ in 0..rounds {
                assert_eq!(
                    pair_and_judge(&mut run).unwrap()[..2],
                    [0, 0],
                    "{players} players, seed {seed}"
                );
                run.play_round();
            }
            assert_eq!(run.event.stage(), Stage::Finished);
        }
    }
}

#[test]
fn a_swiss_has_enough_rounds_for_one_clear_winner() {
    for (players, rounds) in [(2, 1), (3, 2), (4, 2), (9, 4), (16, 4), (28, 5)] {
        let mut run = Run::new(0, players, settings(Format::Swiss));
        while run.pair() {
            for game in run.running() {
                run.order(Order::Decide(game, Outcome::X));
            }
        }
        let state = run.state();
        let perfect = state
            .players
            .iter()
            .filter(|player| player.points == f64::from(rounds));
        assert_eq!((state.rounds, state.stage), (Some(rounds), Stage::Finished));
        assert!(perfect.count() <= 1);
    }
}

fn meetings(state: &State) -> BTreeMap<[PlayerId; 2], usize> {
    let mut meetings = BTreeMap::new();
    for (x, o) in state
        .pairings
        .iter()
        .filter_map(|row| Some((row.x, row.o?)))
    {
        *meetings.entry([x.min(o), x.max(o)]).or_default() += 1;
    }
    meetings
}

#[test]
fn a_round_robin_has_each_pair_once_in_the_fewest_rounds() {
    for players in (2..=21).chain([60]) {
        let mut run = Run::new(0, players, settings(Format::RoundRobin));
        while let Some(faults) = pair_and_judge(&mut run) {
            assert_eq!(faults[..3], [0; 3], "{players} players");
            run.play_round();
        }
        let (state, games) = (run.state(), players * (players - 1) / 2);
        assert_eq!(
            (state.stage, state.round as usize),
            (Stage::Finished, players.next_multiple_of(2) - 1)
        );
        assert_eq!(meetings(&state).len(), games);
        assert_eq!(
            state
                .players
                .iter()
                .map(|player| player.points)
                .sum::<f64>(),
            games as f64
        );
    }
}

#[test]
fn a_round_robin_makes_up_for_latecomers_and_pauses() {
    for seed in 0..60 {
        let mut run = Run::new(seed, 2 + seed as usize % 14, settings(Format::RoundRobin));
        while run.event.round() < 60 && pair_and_judge(&mut run).is_some() {
            if run.event.round() < 8 {
                run.stir();
            }
            run.play_round();
        }
        let (met, active) = (meetings(&run.state()), run.event.active());
        assert!(met.values().all(|&times| times == 1), "seed {seed}");
        for (index, &a) in active.iter().enumerate() {
            assert!(
                active[index + 1..]
                    .iter()
                    .all(|&b| met.contains_key(&[a, b])),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn with_two_games_each_pair_plays_once_with_each_mark() {
    for &format in &Format::ALL[..2] {
        let mut run = Run::new(
            0,
            7,
            Settings {
                games: 2,
                ..settings(format)
            },
        );
        while run.pair() {
            assert_eq!(run.running().len(), 3);
            run.play_round();
        }
        let rows = run.state().pairings;
        for row in rows.iter().filter(|row| row.o.is_some()) {
            let is_return = |other: &&Row| {
                (Some(other.x), other.o, other.round) == (row.o, Some(row.x), row.round)
            };
            assert_eq!(rows.iter().filter(is_return).count(), 1);
        }
    }
}

#[test]
fn an_arena_keeps_everyone_playing_and_changes_their_opponents() {
    for players in 2..=60 {
        let mut run = Run::new(
            players as u64,
            players,
            Settings {
                minutes: 2.0,
                ..settings(Format::Arena)
            },
        );
        let (mut last, mut idle_since) = (BTreeMap::new(), BTreeMap::new());
        run.pair();
        let mut seen = 0;
        while run.event.stage() == Stage::Running {
            let rows = run.state().pairings;
            let playing = rows.iter().filter(|row| row.result.is_none());
            let busy = BTreeSet::from_iter(playing.flat_map(|row| [row.x, row.o.unwrap()]));
            assert_eq!(busy.len(), 2 * run.running().len());
            let idle = Vec::from_iter(
                run.event
                    .active()
                    .into_iter()
                    .filter(|id| !busy.contains(id)),
            );
            for row in &rows[seen..] {
                let (x, o) = (row.x, row.o.unwrap());
                assert!(run.now < 120_000);
                let is_rematch = last.get(&x) == Some(&o) && last.get(&o) == Some(&x);
                assert!(
                    !is_rematch || (idle.is_empty() && rows.len() == seen + 1),
                    "{players} players"
                );
                last.extend([(x, o), (o, x)]);
            }
            idle_since.retain(|id, _| idle.contains(id));
            // With a game ending every few seconds, even the odd one out waits no longer than this.
            for &id in &idle {
                let since = *idle_since.entry(id).or_insert(run.now);
                assert!(
                    run.now - since <= 13_000
                        || run.now >= 120_000
                        || idle.len() == run.event.active().len()
                );
            }
            (seen, run.now) = (rows.len(), run.now + 1000);
            for game in run.running() {
                if run.random.u8(..8) == 0 || run.now.is_multiple_of(10_000) {
                    run.decide(game);
                }
            }
            if run.now.is_multiple_of(7000) && run.event.active().len() > 4 {
                run.stir();
            }
            run.event.catch_up(&[], run.now);
        }
        assert!((120_000..=130_000).contains(&run.now));
    }
}

#[test]
fn an_arena_pairs_those_whose_scores_are_nearest() {
    let mut run = Run::new(0, 8, settings(Format::Arena));
    run.pair();
    for game in 0..4 {
        run.order(Order::Decide(game, Outcome::X));
    }
    let before = run.state();
    run.event.catch_up(&[], 2000);
    let rows = &run.state().pairings[4..];
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| faults(&before, row.x, row.o))),
        [[0; 5]; 4]
    );
}
