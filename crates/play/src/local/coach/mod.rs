//! The coach: hints, analysis, reviews and puzzles, for whatever is on the board.

mod advice;
mod exercises;
mod overlay;
mod puzzles;
mod reviewing;
mod warnings;

use super::{Activity, CoachCommand, CommandResult, Local, MoveCommand};
pub(super) use advice::Advice;
pub use overlay::Overlay;
pub(crate) use overlay::is_long_win;
pub use puzzles::Ranks;
pub(crate) use reviewing::forced_finish;
pub use reviewing::stops;

impl Local {
    /// The coach may take a move in the game for a try at a mistake, or stop it.
    pub(super) fn move_in_game(&mut self, command: MoveCommand) -> CommandResult {
        match command {
            MoveCommand::Play(cell) if self.retrying().is_some() => self.try_instead(cell),
            MoveCommand::Play(cell) if self.should_stop(cell) => self.stop(cell),
            MoveCommand::Undo if self.warning().is_some() => self.heed_warning(),
            _ => self.games.handle(command),
        }
    }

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
            CoachCommand::Warnings => self.toggle_warnings(),
            CoachCommand::PlayAnyway => self.play_anyway(),
            CoachCommand::TryAgain if self.warning().is_some() => self.heed_warning(),
            CoachCommand::TryAgain => self.try_again(),
            CoachCommand::Puzzle(request) => self.ask_for_puzzle(request),
            CoachCommand::NextPuzzle if self.practice.is_some() => self.go_onward(),
            CoachCommand::NextPuzzle => {
                self.ask_for_puzzle(self.puzzle_request(self.game().rules()))
            }
        }
    }
}
