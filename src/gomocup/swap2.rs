//! Swap2, as Gomocup's managers ask for it and as Yixin-Board does.

use anyhow::{Context, Result, bail, ensure};
use noughts_engine::{Budget, Engine};
use noughts_rules::{Cell, Mark};

use super::{Brain, send};

/// The share of a turn's time for choosing a mark. The rest is for the move or moves that follow.
const CHOOSING: f64 = 0.4;

/// What to do at a step of swap2.
enum Step {
    Place(Vec<Cell>),
    TakeX,
    TakeO(Cell),
}

impl Brain {
    /// The reply is SWAP to take X, one move to take O, or the stones that are placed.
    pub(super) fn swap2(&mut self, stones: &[String]) -> Result<()> {
        self.position()?.set_up_in_turn(stones)?;
        let cells = match self.step()? {
            Step::Place(cells) => cells,
            Step::TakeX => return send("SWAP"),
            Step::TakeO(cell) => vec![cell],
        };
        let position = self.position()?;
        position.extend_in_turn(&cells)?;
        let names: Vec<_> = cells.iter().map(|&cell| position.name(cell)).collect();
        send(names.join(" "))
    }

    /// The step at which so many stones have been `placed`. After a choice, Yixin-Board asks for any
    /// move by itself.
    pub(super) fn yixin_swap2(&mut self, placed: usize) -> Result<()> {
        let position = self.position()?;
        if placed == 0 {
            position.set_up(&[])?;
        }
        ensure!(position.len() == placed, "that step needs {placed} stones");
        position.take_the_move();
        let (step, position) = (self.step()?, self.position()?);
        match (step, placed) {
            (Step::Place(cells), _) => {
                position.extend_in_turn(&cells)?;
                for (number, &cell) in (placed + 1..).zip(&cells) {
                    let [row, column] = position.pair(cell);
                    send(format_args!("MESSAGE SWAP2 MOVE{number} {row} {column}"))?;
                }
                Ok(())
            }
            (Step::TakeX, 3) => send("MESSAGE SWAP2 SWAP1 YES"),
            (Step::TakeO(_), 3) => send("MESSAGE SWAP2 SWAP1 NO"),
            (Step::TakeX, _) => send("MESSAGE SWAP2 SWAP2 YES"),
            (Step::TakeO(_), _) => send("MESSAGE SWAP2 SWAP2 NO"),
        }
    }

    fn step(&mut self) -> Result<Step> {
        let placed = self.position()?.len();
        if ![0, 3, 5].contains(&placed) {
            bail!("swap2 needs 0, 3 or 5 stones, not {placed}");
        }
        // Whose the stones are stays open until the next move is asked for.
        let (rules, mut position) = (self.rules()?, self.position()?.clone());
        let (game, level) = (position.game(rules)?, self.level);
        let step = self.think(|engine, budget| {
            let place = |engine: &mut Engine, length| {
                let (opening, _) = engine.balance(&game, length, budget)?;
                Some(Step::Place(opening.moves()[placed..].to_vec()))
            };
            if placed == 0 {
                return place(engine, 3);
            }
            let part = |nodes| budget.spent(nodes) / CHOOSING;
            match engine.better_mark(&game, Budget::gauge(&part)) {
                (_, false) if placed == 3 => place(engine, 5),
                (Mark::X, _) => Some(Step::TakeX),
                (Mark::O, _) => Some(Step::TakeO(engine.choose(&game, level, budget)?.cell)),
            }
        });
        step.context("the board has no room for that")
    }
}
