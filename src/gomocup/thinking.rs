//! Searching within the manager's limits, and telling what comes of it.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use noughts_engine::{Budget, Engine, Level, Thought};
use noughts_rules::{Cell, Game};

use super::{Brain, Position, Side, send};

/// A manager kills an engine that lingers for a second after END. Until then a script, which sends
/// all its lines at once, still gets a move that was worth asking for.
const AFTER_END: Duration = Duration::from_millis(400);

impl Brain {
    /// Runs `work` on the clock.
    pub(super) fn think<T>(&mut self, work: impl FnOnce(&mut Engine, Budget<'_>) -> T) -> T {
        let (start, time, limits) = (Instant::now(), self.limits.time(), &self.limits);
        let wanted = (limits.table_bytes(), limits.threads);
        self.engine.take_if(|(made_for, _)| *made_for != wanted);
        let (_, engine) = self.engine.get_or_insert_with(|| {
            let engine = Engine::new(fastrand::u64(..));
            (wanted, engine.with_memory(wanted.0).with_threads(wanted.1))
        });
        let interruptions = self.input.interruptions();
        let spent = |nodes: u64| {
            // Yixin-Board analyses for hours, and may close without an END.
            let end = interruptions
                .end()
                .or(interruptions.closed().filter(|_| limits.is_yixin));
            let is_left = end.is_some_and(|end| end.max(start).elapsed() > AFTER_END);
            if time.is_zero() || interruptions.has_stop() || is_left {
                return 1.0;
            }
            let of_nodes = limits.nodes.map_or(0.0, |most| nodes as f64 / most as f64);
            start.elapsed().div_duration_f64(time).max(of_nodes)
        };
        let answer = work(engine, Budget::gauge(&spent));
        self.limits.spend(start.elapsed());
        answer
    }

    fn game(&mut self) -> Result<Game> {
        let rules = self.rules()?;
        self.position()?.game(rules)
    }

    pub(super) fn play(&mut self) -> Result<()> {
        let (level, is_aloud) = (
            self.level,
            self.limits.shows_detail || self.limits.depth.is_some(),
        );
        if is_aloud && level == Level::Best {
            return self.play_aloud(1);
        }
        let (start, game) = (Instant::now(), self.game()?);
        let choice = self.think(|engine, budget| engine.choose(&game, level, budget));
        if let Some(choice) = choice.filter(|_| self.verbose) {
            send(format_args!(
                "MESSAGE depth {} nodes {} time {} chances {}%",
                choice.depth,
                choice.nodes,
                start.elapsed().as_millis(),
                choice.verdict.chances(game.mover())
            ))?;
        }
        self.answer(&game, choice.map(|choice| choice.cell))
    }

    /// Tells the `top` moves at each depth, and plays the best.
    pub(super) fn play_aloud(&mut self, top: usize) -> Result<()> {
        let (start, game, position) = (Instant::now(), self.game()?, self.position()?.clone());
        let (depth, mut told) = (self.limits.depth.unwrap_or(u32::MAX), Ok(()));
        let is_yixin = self.limits.is_yixin;
        let tell = |thoughts: &[Thought], nodes| {
            told = send(report(
                &position,
                is_yixin,
                thoughts,
                nodes,
                start.elapsed(),
            ));
        };
        let best =
            self.think(|engine, budget| engine.think_aloud(&game, (top, depth), budget, tell));
        told?;
        self.answer(&game, best)
    }

    /// Managers take no pass and no end but their own, so a stranded X has to play a forbidden cell.
    fn answer(&mut self, game: &Game, best: Option<Cell>) -> Result<()> {
        let is_stranded = game.rules().is_renju() && game.status().line().is_empty();
        let cell = best.or(game.free_cells().next().filter(|_| is_stranded));
        let (cell, position) = (cell.context("the game is over")?, self.position()?);
        position.add(Side::Own, cell)?;
        send(position.name(cell))
    }
}

/// A line for each move, for people to read, and three that Yixin-Board keeps or draws.
fn report(
    position: &Position,
    is_yixin: bool,
    thoughts: &[Thought],
    nodes: u64,
    time: Duration,
) -> String {
    let moves = |thought: &Thought| {
        let cells: Vec<_> = thought
            .variation
            .iter()
            .map(|&cell| position.label(cell, is_yixin))
            .collect();
        cells.join(" ")
    };
    let mut lines = Vec::new();
    for (rank, thought) in (1..).zip(thoughts) {
        lines.push(format!(
            "MESSAGE depth {} multipv {rank} value {} chances {}% nodes {nodes} time {} pv {}",
            thought.depth,
            thought.score,
            thought.chances,
            time.as_millis(),
            moves(thought)
        ));
    }
    if let Some(best) = thoughts.first() {
        let first = best.variation.first();
        lines.extend(first.map(|&cell| format!("MESSAGE REALTIME BEST {}", position.name(cell))));
        lines.push(format!("MESSAGE REALTIME VAL {}", best.score));
        lines.push(format!("MESSAGE REALTIME PV {}", moves(best)));
    }
    lines.join("\n")
}
