//! Matches between two versions of the engine, and tuning by them.

use fastrand::Rng;
use noughts_rules::{Game, Mark, Rules};

use super::{
    player::Player,
    self_play::{GOMOKU, LONGEST_GAME, even_openings, opening, search},
};
use crate::search::score;

/// X's points, from -1 to 1. A game ends as soon as both players agree on the winner.
fn play(mut game: Game, players: [&Player; 2], nodes: u64) -> f32 {
    let (mut engines, mut last) = (players.map(|player| player.engine(0)), 0);
    let points = |winner| if winner == Mark::X { 1.0 } else { -1.0 };
    while let Some(mark) = game
        .status()
        .next()
        .filter(|_| game.moves().len() < LONGEST_GAME)
    {
        let found = search(&mut engines[mark.index()], &game, nodes);
        let resigns = score::is_loss(found.score) && score::is_win(last);
        if resigns
            || found
                .best
                .cell(game.size())
                .is_none_or(|cell| game.play(cell).is_err())
        {
            return points(mark.other());
        }
        last = found.score;
    }
    game.status().winner().map_or(0.0, points)
}

/// The first player's points, from -1 to 1, over one opening played with both marks.
fn pair([first, second]: [&Player; 2], rules: Rules, nodes: u64, rng: &mut Rng) -> f32 {
    let start = opening(second, rules, rng);
    (play(start.clone(), [first, second], nodes) - play(start, [second, first], nodes)) / 2.0
}

pub(super) fn report(players: [&Player; 2], rules: Rules, games: u32, nodes: u64) {
    let mut rng = Rng::with_seed(1);
    let shares: Vec<_> = (0..games / 2)
        .map(|_| 50.0 + 50.0 * pair(players, rules, nodes, &mut rng))
        .collect();
    let count = shares.len() as f32;
    let mean = shares.iter().sum::<f32>() / count;
    let spread = shares
        .iter()
        .map(|share| (share - mean).powi(2))
        .sum::<f32>()
        .sqrt()
        / count;
    println!(
        "The first player scored {mean:.1}% ± {:.1} in {games} games.",
        1.96 * spread
    );
}

/// One a line, as offsets from the centre.
pub(super) fn print_openings(count: usize, rules: Rules) {
    let centre = rules.size().centre();
    for game in even_openings(rules, 3).take(count) {
        let offsets = game.moves().iter().map(|cell| {
            let across = cell.column() as isize - centre.column() as isize;
            format!("{across},{}", cell.row() as isize - centre.row() as isize)
        });
        println!("{}", offsets.collect::<Vec<_>>().join(", "));
    }
}

/// Simultaneous perturbation: push every constant up or down at random, play that against its
/// opposite, and move a little towards the winner.
pub(super) fn tune(mut player: Player, games: u32, nodes: u64) {
    let mut rng = Rng::with_seed(2);
    for done in (2..=games).step_by(2) {
        let signs: Vec<f32> = player
            .tuning
            .knobs()
            .iter()
            .map(|_| if rng.bool() { 1.0 } else { -1.0 })
            .collect();
        let pushed = |by: f32| {
            let mut pushed = player.clone();
            for ((_, knob, step), sign) in pushed.tuning.knobs().into_iter().zip(&signs) {
                *knob += by * sign * step;
            }
            pushed
        };
        let points = pair([&pushed(1.0), &pushed(-1.0)], GOMOKU, nodes, &mut rng);
        player = pushed(points * 0.07 * (1.2 - done as f32 / games as f32));
        if done % 500 == 0 || done + 2 > games {
            let knobs = player
                .tuning
                .knobs()
                .into_iter()
                .map(|(name, knob, _)| format!("{name}={knob:.3}"));
            println!("{done} games: {}", knobs.collect::<Vec<_>>().join(","));
        }
    }
}
