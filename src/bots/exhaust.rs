//! Playing every possible opponent against one player, on the classic board.

use std::time::Duration;

use noughts_rules::{Cell, Game, Mark, Rules};
use noughts_words::{Text, sentences, t};
use serde_json::json;

use super::{Forfeit, Player, forfeit::position, schedule::side_by_side};
use crate::progress::Progress;

/// The moves that a game is to begin with, and the player's mark in it.
type Plan = (Vec<Cell>, Mark);

/// One game, played to its end.
struct Trial {
    mark: Mark,
    game: Game,
    forfeit: Option<Forfeit>,
    /// The opponent's other moves, after those that were planned.
    others: Vec<Plan>,
    /// Whether the player answered a position otherwise than before.
    has_varied: bool,
}

#[derive(Default)]
pub(crate) struct Verdict {
    games: usize,
    shortest_loss: Option<Trial>,
    has_varied: bool,
    is_cut_short: bool,
}

/// The player starts afresh for each game, and is asked for all its moves, as in any other.
fn try_out(player: &Player, (planned, mark): &Plan, time: Duration, seed: u64) -> Trial {
    let mut seat = player.sit(seed);
    let mut trial = Trial {
        mark: *mark,
        game: Game::new(Rules::CLASSIC),
        forfeit: None,
        others: Vec::new(),
        has_varied: false,
    };
    while let Some(mover) = trial.game.status().next() {
        let (game, planned) = (&trial.game, planned.get(trial.game.moves().len()).copied());
        let mut choices = Vec::from_iter(game.legal_moves());
        if mover == *mark {
            match seat.ask(game, time) {
                Ok(cell) => choices = vec![cell],
                Err(forfeit) => {
                    return Trial {
                        forfeit: Some(forfeit),
                        ..trial
                    };
                }
            }
            trial.has_varied |= planned.is_some_and(|planned| planned != choices[0]);
        } else if planned.is_none() {
            let plan = |&cell| ([game.moves(), &[cell]].concat(), *mark);
            trial.others.extend(choices[1..].iter().map(plan));
        }
        let _ = trial.game.play(planned.unwrap_or(choices[0]));
    }
    trial
}

/// Short plans go first, so the search can stop once the rest are longer than a loss.
pub(crate) fn run(
    player: &Player,
    time: Duration,
    seed: u64,
    threads: usize,
    progress: &mut Progress,
) -> Verdict {
    let (mut verdict, mut plans) = (
        Verdict::default(),
        Vec::from(Mark::BOTH.map(|mark| (Vec::new(), mark))),
    );
    while let Some(length) = plans.iter().map(|(moves, _)| moves.len()).min()
        && verdict
            .shortest_loss
            .as_ref()
            .is_none_or(|loss| length <= loss.game.moves().len() && !loss.is_quickest())
    {
        let (own, wave) = (
            player.clone(),
            plans.extract_if(.., |(moves, _)| moves.len() == length),
        );
        let trials = side_by_side(wave.collect(), threads, move |plan| {
            try_out(&own, plan, time, seed)
        });
        while let Some(mut trial) =
            progress.next(&trials, &t!("exhaust-progress", games = verdict.games))
        {
            plans.append(&mut trial.others);
            verdict.add(trial);
        }
        if progress.is_interrupted() {
            verdict.is_cut_short = true;
            break;
        }
    }
    verdict
}

impl Trial {
    /// No line can be made sooner than by X's third move.
    fn is_quickest(&self) -> bool {
        self.forfeit.is_none() && self.game.moves().len() == 5
    }
}

impl Verdict {
    fn add(&mut self, trial: Trial) {
        self.games += 1;
        self.has_varied |= trial.has_varied;
        let order = |trial: &Trial| (trial.game.moves().len(), trial.game.move_list());
        let is_loss =
            trial.forfeit.is_some() || trial.game.status().winner() == Some(trial.mark.other());
        if is_loss
            && self
                .shortest_loss
                .as_ref()
                .is_none_or(|loss| order(&trial) < order(loss))
        {
            self.shortest_loss = Some(trial);
        }
    }

    pub(crate) fn to_text(&self, name: &str) -> Text {
        let games = self.games;
        match &self.shortest_loss {
            Some(Trial {
                forfeit: Some(forfeit),
                game,
                ..
            }) => forfeit.report(name, game),
            Some(Trial { mark, game, .. }) => {
                let verdict = t!("exhaust-loses", name, mark, moves = game.moves().len());
                let review = t!("exhaust-review", moves = game.move_list());
                let doubt = self.is_cut_short.then(|| t!("exhaust-maybe-shorter"));
                Text::lines([sentences![verdict, doubt], position(game), review])
            }
            None if self.is_cut_short => t!("exhaust-cut-short", name, games),
            None if self.has_varied => t!("exhaust-varies", name, games),
            None => t!("exhaust-never-loses", name, games),
        }
    }

    pub(crate) fn to_json(&self) -> serde_json::Value {
        let loss = self.shortest_loss.as_ref().map(|Trial { mark, game, forfeit, .. }| {
            json!({"mark": mark, "moves": game.size().numbers(game.moves()), "forfeit": forfeit.is_some()})
        });
        let is_settled = loss.is_some() || !(self.is_cut_short || self.has_varied);
        json!({"games": self.games, "never_loses": is_settled.then_some(loss.is_none()), "loss": loss})
    }
}
