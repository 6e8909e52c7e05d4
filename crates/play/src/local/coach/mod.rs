//! The coach: hints, analysis, reviews and puzzles, for whatever is on the board.

mod advice;
mod exercises;
mod overlay;
mod puzzles;
mod reviewing;

use super::{CoachCommand, CommandResult, Local};
pub(super) use advice::Advice;
pub use overlay::Overlay;
pub use puzzles::Ranks;
pub(crate) use reviewing::forced_finish;
pub use reviewing::stops;

impl Local {
    pub(super) fn coach(&mut self, command: CoachCommand) -> CommandResult {
        match command {
            CoachCommand::NextHint if self.can_explain_hint() => self.explain(),
            CoachCommand::Hint | CoachCommand::NextHint => self.ask_for_hint(),
            CoachCommand::Outcomes => self.toggle_outcomes(),
            CoachCommand::Analyse => self.toggle_analysis(),
            CoachCommand::Review => self.in_game(Self::toggle_review),
            CoachCommand::NextFinding => self.in_game(Self::next_finding),
            CoachCommand::Explain => self.explain(),
            CoachCommand::ShowBetter => self.show_better(),
            CoachCommand::ShowCandidate(cell) => self.show_candidate(cell),
            CoachCommand::TryAgain => self.try_again(),
            CoachCommand::Puzzle(request) => self.ask_for_puzzle(request),
            CoachCommand::NextPuzzle => {
                self.ask_for_puzzle(self.puzzle_request(self.game().rules()))
            }
        }
    }
}
