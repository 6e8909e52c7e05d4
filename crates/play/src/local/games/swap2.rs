//! Swap2: its steps, the choice of marks, and taking either back.
//!
//! Until the choice is made the opener holds X. After it the marks on the board are given moves.

use noughts_engine::{Budget, Engine};
use noughts_rules::{Cell, Game, Mark};

use super::{Match, round::Round};
use crate::{
    Computer, Refusal,
    local::{CommandResult, Happening},
    start::{Start, Swap2Step, swap2_length},
};

/// One way to take a step of a swap2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2Move {
    Play(Cell),
    Take(Mark),
    AddTwo,
}

impl Swap2Step {
    /// How the engine would take this step in `game`.
    pub fn work_out(self, game: &Game, engine: &mut Engine) -> Vec<Swap2Move> {
        // Like a balanced opening, it is a fixed amount of work that a seed repeats.
        let budget = Budget::nodes(u64::MAX);
        if self.is_choice() {
            return match engine.better_mark(game, budget) {
                (_, false) if self == Self::Choose => vec![Swap2Move::AddTwo],
                (mark, _) => vec![Swap2Move::Take(mark)],
            };
        }
        let opening = engine.balance(game, swap2_length(self == Self::Add), budget);
        let moves = opening.iter().flat_map(|(opening, _)| opening.moves());
        moves
            .skip(game.moves().len())
            .map(|&cell| Swap2Move::Play(cell))
            .collect()
    }
}

impl Round {
    pub(super) fn swap2_step(&self) -> Option<Swap2Step> {
        let is_running = self.moves.is_live() && self.moves.ending().is_none();
        self.start
            .swap2_step(self.moves.cursor())
            .filter(|_| is_running)
    }

    /// The mark that is held by whoever must act on the board's position.
    pub(super) fn actor(&self) -> Option<Mark> {
        let next = self.moves.shown().status().next();
        self.swap2_step().map(Swap2Step::taker).or(next)
    }

    /// Makes a swap2 agree with a main variation that didn't come by its steps.
    pub(super) fn fit_swap2(&mut self) {
        let played = self.moves.tree().main().moves().len();
        let Start::Swap2 { has_added, opener } = &mut self.start else {
            return;
        };
        *has_added &= played >= swap2_length(false);
        if played > swap2_length(*has_added) {
            opener.get_or_insert(Mark::X);
        } else if played < swap2_length(*has_added) && opener.take() == Some(Mark::O) {
            self.players.swap();
        }
        self.moves
            .set_given(opener.map_or(0, |_| swap2_length(*has_added)));
    }

    /// The choice is `step`'s taker's.
    fn take(&mut self, mark: Mark, step: Swap2Step) {
        self.start = step.taking(mark);
        if self.start.opener() == Mark::O {
            self.players.swap();
        }
        self.moves.set_given(self.moves.cursor());
        self.moves.drop_false_starts();
        if self.is_computers_turn() {
            self.moves.stop_list();
        }
    }

    /// This game as it was before a person's last step of its swap2.
    pub(super) fn before_swap2_step(&self) -> Option<Self> {
        if self.start.opening() != crate::Opening::Swap2 || !self.moves.is_live() {
            return None;
        }
        let mut round = self.clone();
        round.step_back()?;
        while round.is_computers_turn() && round.players.computer() != Computer::Both {
            round.step_back()?;
        }
        round.moves.list_onwards();
        Some(round)
    }

    fn step_back(&mut self) -> Option<()> {
        let Start::Swap2 { has_added, opener } = &mut self.start else {
            return None;
        };
        let mut cursor = self.moves.cursor();
        if let Some(mark) = opener.take() {
            if mark == Mark::O {
                self.players.swap();
            }
            cursor = swap2_length(*has_added);
        } else if *has_added && cursor == swap2_length(false) {
            *has_added = false;
        } else {
            cursor = cursor.checked_sub(1)?;
        }
        self.moves.travel(cursor);
        self.moves.commit();
        self.fit_swap2();
        Some(())
    }
}

impl Match {
    /// What the swap2 is waiting for, if one is under way.
    pub fn swap2_step(&self) -> Option<Swap2Step> {
        self.round.swap2_step()
    }

    /// Whether that is the choice of a mark.
    pub fn is_choosing(&self) -> bool {
        self.swap2_step().is_some_and(Swap2Step::is_choice)
    }

    /// Refuses whatever could lead past a swap2's choice without making it.
    pub(in crate::local) fn check_not_in_swap2(&self) -> Result<(), Refusal> {
        self.swap2_step()
            .map_or(Ok(()), |_| Err(Refusal::InOpening))
    }

    pub(super) fn step_for_person(&mut self, choice: Swap2Move) -> CommandResult {
        if self.swap2_step().is_some() && self.round.is_computers_turn() {
            return Err(Refusal::OutOfTurn);
        }
        let happenings = self.take_step(choice)?;
        self.takeback = None;
        Ok(happenings)
    }

    pub(in crate::local) fn steps_for_computer(&mut self, choices: &[Swap2Move]) -> CommandResult {
        self.forget_snapshot();
        let mut happenings = Vec::new();
        for &choice in choices {
            happenings.extend(self.take_step(choice)?);
        }
        Ok(happenings)
    }

    /// A move in place of a choice takes O, whose move it is.
    fn take_step(&mut self, choice: Swap2Move) -> CommandResult {
        let step = self.swap2_step().ok_or(Refusal::NoChoice)?;
        match choice {
            Swap2Move::Play(cell) if step.is_choice() => self.take_o_and_play(cell, step),
            Swap2Move::Play(cell) => {
                let mark = Mark::after(self.round.moves.cursor());
                self.round.play(cell)?;
                Ok(vec![Happening::Placed(mark, cell)])
            }
            Swap2Move::Take(mark) if step.is_choice() => {
                self.round.take(mark, step);
                Ok(vec![Happening::Took(mark)])
            }
            Swap2Move::AddTwo if step == Swap2Step::Choose => {
                self.round.start = Start::ADDING;
                Ok(vec![Happening::Adding])
            }
            Swap2Move::Take(_) | Swap2Move::AddTwo => Err(Refusal::NoChoice),
        }
    }

    fn take_o_and_play(&mut self, cell: Cell, step: Swap2Step) -> CommandResult {
        let mut round = self.round.clone();
        round.take(Mark::O, step);
        round.play(cell)?;
        self.round = round;
        Ok(vec![
            Happening::Took(Mark::O),
            Happening::Moved(Mark::O, cell),
        ])
    }
}
