//! How a player goes wrong, from a beginner to a master.

use crate::Level;

#[derive(Clone, Copy)]
pub(crate) struct Habits {
    /// The chance of moving at a glance, without looking ahead.
    pub(super) impulse: f32,
    /// The chance that a glance misses one of the opponent's lines.
    pub(super) oversight: f32,
    /// Whether that can happen to a line that is about to win.
    pub(super) misses_wins: bool,
    /// How many moves of a sequence it can read.
    pub(super) sight: f32,
    /// How much worse than the best a move may be, and still be liked better.
    pub(super) noise: f32,
    pub(super) nodes: f32,
}

/// Impulse, oversight, sight, noise and nodes at skills of 0, 1, 2 and so on.
const STAGES: [[f32; 5]; 9] = [
    [1.0, 0.55, 1.0, 300.0, 500.0],
    [1.0, 0.15, 1.0, 300.0, 500.0],
    [0.5, 0.08, 2.0, 250.0, 500.0],
    [0.15, 0.04, 3.0, 160.0, 500.0],
    [0.03, 0.0, 6.0, 90.0, 1_000.0],
    [0.0, 0.0, 11.0, 40.0, 3_000.0],
    [0.0, 0.0, 19.0, 20.0, 12_000.0],
    [0.0, 0.0, 31.0, 10.0, 48_000.0],
    [0.0, 0.0, 63.0, 4.0, 200_000.0],
];

impl Habits {
    /// Those of `level` if it has this `skill`. Between two stages they are a blend.
    pub(crate) fn of(level: Level, skill: f32) -> Self {
        let stage = (skill as usize).min(STAGES.len() - 2);
        let (from, to, share) = (
            STAGES[stage],
            STAGES[stage + 1],
            (skill - stage as f32).min(1.0),
        );
        let [impulse, oversight, sight, noise, nodes] =
            std::array::from_fn(|habit| from[habit] + share * (to[habit] - from[habit]));
        Self {
            impulse,
            oversight,
            misses_wins: level < Level::Medium,
            sight,
            noise,
            nodes,
        }
    }
}
