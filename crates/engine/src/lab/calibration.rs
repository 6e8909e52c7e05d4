//! Measuring each level against the one below, and spacing them evenly.

use std::thread::available_parallelism;

use clap::Args;
use noughts_rules::{Game, Mark, Size};

use super::{BoardArg, self_play::even_openings};
use crate::{
    Budget, Engine, Level,
    budget::{Account, on_threads},
    ladder::{Habits, SKILLS},
};

type Skills = [f32; SKILLS.len()];

#[derive(Args)]
pub(super) struct Trial {
    /// Games for each step
    games: usize,
    /// Nodes a move for the best level
    #[arg(long, default_value_t = 130_000)]
    nodes: u64,
    #[command(flatten)]
    board: BoardArg,
    /// Start from an empty board, and not from even openings
    #[arg(long)]
    empty: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Trial {
    pub(super) fn report(&self, from: Level) {
        let openings = self.openings();
        let steps = Level::listed(self.board.rules).windows(2);
        for step in steps.filter(|step| step[1] >= from) {
            let share = self.share([step[0], step[1]], &SKILLS, &openings, self.seed);
            println!("Level {} scores {:.1}%", step[1].number(), 100.0 * share);
        }
    }

    /// Each round rates the levels by their scores. Then each moves towards the skill that, by those
    /// ratings, would make all steps alike. The first stays where it is, and so does the last that
    /// counts nodes, whose cost is what a server can spare.
    pub(super) fn calibrate(&self, rounds: u32) {
        let (openings, mut skills) = (self.openings(), SKILLS);
        for round in 0..rounds {
            let (mut ratings, mut scores) = (vec![0.0], Vec::new());
            for step in Level::LADDER[..SKILLS.len()].windows(2) {
                let share = self.share(
                    [step[0], step[1]],
                    &skills,
                    &openings,
                    self.seed + u64::from(round),
                );
                let gap = share.clamp(0.52, 0.98);
                ratings.push(ratings[ratings.len() - 1] + (gap / (1.0 - gap)).ln());
                scores.push(100.0 * share);
            }
            skills = respaced(&skills, &ratings, 2.0 / (round + 2) as f32);
            println!("The scores were {scores:.0?}. Next: {skills:.2?}");
        }
    }

    fn openings(&self) -> Vec<Game> {
        let (rules, count) = (self.board.rules, self.games.div_ceil(2));
        if self.empty {
            return vec![Game::new(rules); count];
        }
        even_openings(rules, self.seed).take(count).collect()
    }

    /// The share of the points that `level` takes from the one below, playing each opening with both marks.
    fn share(
        &self,
        [below, level]: [Level; 2],
        skills: &Skills,
        openings: &[Game],
        seed: u64,
    ) -> f32 {
        let threads = available_parallelism().map_or(1, usize::from);
        let points = |number: usize| {
            let (mark, mut levels) = (Mark::after(number), [below; 2]);
            levels[mark.index()] = level;
            let seed = seed << 32 | (number * Level::LADDER.len() + level.number()) as u64;
            let winner = self.play(openings[number / 2].clone(), levels, skills, seed);
            winner.map_or(0.5, |winner| f32::from(winner == mark))
        };
        let games = 2 * openings.len();
        let sums = on_threads(threads, |thread| {
            (thread..games).step_by(threads).map(points).sum::<f32>()
        });
        sums.iter().sum::<f32>() / games as f32
    }

    fn play(&self, mut game: Game, levels: [Level; 2], skills: &Skills, seed: u64) -> Option<Mark> {
        let mut engines = [2 * seed, 2 * seed + 1].map(Engine::new);
        let budget = Budget::nodes(self.nodes);
        while let Some(mark) = game.status().next() {
            let (engine, level) = (&mut engines[mark.index()], levels[mark.index()]);
            let cell = match skills
                .get(level.number() - 1)
                .filter(|_| game.size() != Size::CLASSIC)
            {
                Some(&skill) => {
                    let found =
                        engine.follow(&game, Habits::of(level, skill), &Account::new(budget))?;
                    found.best.cell(game.size())?
                }
                None => engine.choose(&game, level, budget)?.cell,
            };
            game.play(cell).ok()?;
        }
        game.status().winner()
    }
}

/// `skills`, moved by `share` of the way to where their `ratings` would be evenly spaced.
fn respaced(skills: &Skills, ratings: &[f32], share: f32) -> Skills {
    let last = skills.len() - 1;
    std::array::from_fn(|index| {
        let wanted = ratings[last] * index as f32 / last as f32;
        let below = ratings[..last].partition_point(|&rating| rating <= wanted) - 1;
        let part = (wanted - ratings[below]) / (ratings[below + 1] - ratings[below]);
        let even = skills[below] + part * (skills[below + 1] - skills[below]);
        skills[index] + share * (even - skills[index])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_close_in_on_a_step_that_is_too_steep() {
        let even: Vec<_> = (0..11).map(|level| level as f32).collect();
        assert_eq!(respaced(&SKILLS, &even, 1.0), SKILLS);
        let steep: Vec<_> = even
            .iter()
            .map(|&rating| rating + f32::from(rating > 5.0))
            .collect();
        let moved = respaced(&SKILLS, &steep, 1.0);
        assert!(moved[5] > SKILLS[5] && moved[6] < SKILLS[6] && moved.is_sorted());
    }
}
