//! Where the search spends less effort. None of this can turn a guess into a win or a loss: a node
//! that skips moves has a move that doesn't lose, and a shallower win is still a win.

use super::{PLY, alpha_beta::Node, score::DECISIVE};
use crate::network::NAT;

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal, step $step:literal;)*) => {
        /// The search's constants. Depths are in parts of [`PLY`], and margins are scores.
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Tuning {
            $($(#[$doc])* pub(super) $name: f32,)*
        }

        impl Tuning {
            pub(crate) const DEFAULT: Self = Self { $($name: $value,)* };

            /// Each constant's name and value, and a change to it that should just be noticeable.
            #[cfg(feature = "lab")]
            pub(crate) fn knobs(&mut self) -> Vec<(&'static str, &mut f32, f32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// What a certain move costs.
    base_cost = -9.0, step 10.0;
    /// What a move costs besides, for each factor of e by which it is unlikely.
    surprise_cost = 77.0, step 10.0;
    /// The most that a first move costs, or one that passed its test.
    full_cost = 82.0, step 14.0;
    /// The share of the surprise cost that moves on the principal line pay.
    principal_share = 0.95, step 0.15;
    /// What blocking a four costs.
    block_cost = -22.0, step 14.0;
    /// How far past the horizon a threat is still answered.
    threat_reach = 110.0, step 40.0;
    /// A move is skipped if it costs this much more than the depth that is left.
    overdraft = 120.0, step 30.0;
    /// How much of that goes for each point that the position is below alpha.
    overdraft_loss = 0.28, step 0.08;
    /// The lead over beta that ends the search of a node.
    ahead_margin = 24.0, step 25.0;
    /// What each move of depth adds to it.
    ahead_slope = 57.0, step 14.0;
    /// What being threatened adds to it.
    ahead_threatened = 275.0, step 50.0;
    /// The gap to alpha that leaves only chains of fours to try.
    behind_margin = 300.0, step 60.0;
    /// What each move of depth adds to it.
    behind_slope = 120.0, step 35.0;
    /// The share of the depth that a node gets when the table has no move for it.
    unexplored_share = 0.779, step 0.08;
    /// The urgency that a cell's record in this search can add or take.
    history = 1.462, step 0.3;
    /// How fast that record changes, for each move of depth.
    history_rate = 0.05, step 0.015;
    /// The urgency added for the last move that worked at the same distance from the root.
    killer = 0.25, step 0.4;
    /// Half the width of the first window at the root.
    window = 70.0, step 12.0;
}

impl Tuning {
    /// What a move costs in depth when it is first tested, and when it is searched in full. Likely
    /// moves cost little, so forcing lines go deep and idle ones stay shallow.
    pub(super) fn costs(&self, log_prior: i32, node: Node) -> (i32, i32) {
        let share = if node.is_principal() {
            self.principal_share
        } else {
            1.0
        };
        let cost = self.base_cost - share * self.surprise_cost * log_prior as f32 / NAT;
        (cost as i32, cost.min(self.full_cost) as i32)
    }

    pub(super) fn is_horizon(&self, node: Node, threatened: bool) -> bool {
        node.depth
            <= if threatened {
                -self.threat_reach as i32
            } else {
                0
            }
    }

    /// A move too unlikely for the depth that is left.
    pub(super) fn is_unlikely(&self, log_prior: i32, node: Node, value: i32) -> bool {
        let deficit = (node.alpha - value).clamp(0, 1000) as f32;
        self.costs(log_prior, node).0
            > node.depth.max(0) + (self.overdraft - self.overdraft_loss * deficit) as i32
    }

    /// A position so far above beta that the rest of the depth is unlikely to bring it back.
    pub(super) fn is_safely_ahead(&self, value: i32, node: Node, threatened: bool) -> bool {
        let extra = if threatened {
            self.ahead_threatened
        } else {
            0.0
        };
        may_guess(node)
            && (value - node.beta) as f32
                >= (self.ahead_margin + extra + self.ahead_slope * moves(node)).max(0.0)
    }

    /// A position so far below alpha that only a chain of fours is likely to save it.
    pub(super) fn is_hopeless(&self, value: i32, node: Node) -> bool {
        may_guess(node)
            && (node.alpha - value) as f32 > self.behind_margin + self.behind_slope * moves(node)
    }

    /// Without a move to try first a deep search is dear, and a shallower one finds that move.
    pub(super) fn unexplored_depth(&self, depth: i32) -> i32 {
        (depth as f32 * self.unexplored_share.min(1.0)) as i32
    }
}

fn may_guess(node: Node) -> bool {
    !node.is_principal() && node.beta.abs() < DECISIVE
}

fn moves(node: Node) -> f32 {
    node.depth.max(0) as f32 / PLY as f32
}
