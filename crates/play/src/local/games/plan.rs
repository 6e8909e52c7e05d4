//! Starting a game from all the choices of a form.

use noughts_engine::Level;
use noughts_rules::Rules;

use super::{Match, clock::Clock};
use crate::{
    Computer, Name, Opening, Refusal, local::CommandResult, room::TimeControl, start::Start,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub rules: Rules,
    pub opening: Opening,
    /// The level of the computer, if it plays. It takes the place that
    /// [`Match::against_computer`] gives it.
    pub computer: Option<Level>,
    /// Of the first player and the second. The computer's is ignored.
    pub names: [Option<Name>; 2],
    pub second_starts: bool,
    pub clock: Option<TimeControl>,
}

impl Match {
    /// The same two players keep their score.
    pub(super) fn begin(&mut self, mut plan: Plan) -> CommandResult {
        if !plan.opening.suits(plan.rules) {
            return Err(Refusal::NoSuchOpening);
        }
        let mut next = self.round.next(plan.rules);
        let players = &mut next.players;
        // Names that change places take their wins along.
        if plan.computer.is_none() && players.are_reordered_in(&plan.names) {
            plan.names.reverse();
            plan.second_starts ^= true;
        }
        players.swapped = plan.second_starts;
        let computer = match plan.computer {
            Some(_) => Computer::Plays(players.computers_mark()),
            None => Computer::Neither,
        };
        let level = plan.computer.unwrap_or(players.level);
        let is_new_pairing = computer != players.computer() || level != players.level;
        players.replace(computer);
        players.level = level;
        players.name_people(&plan.names);
        if is_new_pairing {
            self.begin_series(&mut next);
        }
        next.start = Start::new(plan.opening);
        next.clock = plan.clock.map(Clock::new);

        let is_other = next.players != self.round.players
            || plan.rules != self.round.rules()
            || plan.opening != self.opening();
        Ok(self.start_keeping(next, is_other))
    }
}
