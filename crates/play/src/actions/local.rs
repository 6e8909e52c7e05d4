//! The actions of a local game.

use noughts_rules::Mark;

use super::{
    Action, Actions, Effect,
    Priority::{Always, Spare, Suggested, Useful},
    Section, activities,
};
use crate::{
    Opening, Score,
    local::{Command, Local, Turn},
    words,
};

type Row = Action<Effect>;

/// A set-up, a swap2 or a lesson has rows of its own. They come first, and crowd out the game's
/// from the foot of the screen.
pub fn table(local: &Local) -> Actions<Effect> {
    let mut rows = activities::rows(local);
    let is_crowded = !rows.is_empty();
    let suggestions = local.suggestions();
    let sections = [
        (Section::Game, playing(local)),
        (Section::Game, around_the_game(local)),
        (Section::LookingBack, looking_back(local)),
        (Section::Learning, learning(local)),
        (Section::Learning, reviewing(local, &suggestions)),
    ];
    for (section, more) in sections {
        for row in more {
            let is_this = |command: &Command| row.effect == command.clone().into();
            let suggested = suggestions.iter().position(is_this).map(Suggested);
            let usual = row
                .priority
                .filter(|&priority| priority == Always || !is_crowded);
            let priority = suggested.filter(|_| row.key.is_some()).or(usual);
            rows.push(Row {
                section,
                priority,
                ..row
            });
        }
    }
    Actions(rows)
}

fn playing(local: &Local) -> Vec<Row> {
    let is_live = local.is_live();
    // Taking X twice must not resign.
    let has_just_chosen =
        local.opening() == Opening::Swap2 && local.cursor() == local.tree().given();
    let letter_x = if has_just_chosen {
        Row::new(Command::Take(Mark::X))
    } else {
        Row::new(Effect::AskToResign).key('x', "resign")
    };
    vec![
        Row::new(Command::Undo)
            .words(&["undo", "u"])
            .interrupting()
            .key('u', "undo")
            .button("undo", "Undo")
            .help("Undo a move, a reset or a deletion")
            .idle(!local.can_undo())
            .offered(Useful, local.can_undo()),
        Row::new(Command::Redo)
            .words(&["redo", "r"])
            .key('r', "redo")
            .button("redo", "Redo")
            .help("Redo an undone move")
            .idle(!local.can_redo())
            .offered(Useful, local.can_redo() && is_live),
        Row::new(Command::Reset)
            .words(&["reset", "restart", "new", "n"])
            .interrupting()
            .key('n', "new game")
            .needing_enter()
            .button("reset", "Reset")
            .help("Start this game again")
            .offered(Spare, is_live && !local.is_blank()),
        letter_x.words(&["x"]).needing_enter(),
        Row::new(Effect::AskToResign)
            .words(&["resign"])
            .key('x', "resign")
            .needing_enter()
            .button("resign", "Resign")
            .in_menu(true)
            .help("Give the game up")
            .idle(local.resigner().is_err() || local.is_blank()),
        Row::new(Command::Resign).button("concede", "Yes, resign"),
        Row::new(Command::PlayAgain).button("rematch", "Play again"),
        Row::new(Command::PlayOn)
            .words(&["play"])
            .button("resume", "Play on"),
        Row::new(Command::AddTwo)
            .words(&["add"])
            .button("add", "Add two"),
    ]
}

fn around_the_game(local: &Local) -> Vec<Row> {
    vec![
        Row::new(Effect::Setup)
            .words(&["setup", "s"])
            .key('s', "setup")
            .key_help("Players, board and score")
            .offered(Spare, local.is_live()),
        Row::new(Effect::LearningHelp)
            .words(&["learn"])
            .key('!', "learn")
            .key_help("More keys: analysis, puzzles, setting up a position")
            .offered(Spare, true),
        Row::new(Command::Previous)
            .words(&["previous", "p"])
            .key('p', "previous game")
            .button("previous", "Previous game")
            .in_menu(true)
            .help("Return to the game before this one")
            .idle(!local.has_previous())
            .offered(Spare, local.has_previous() && local.cursor() == 0),
        Row::new(Command::ClearScore)
            .words(&["clear"])
            .button("clear", "Clear score")
            .in_menu(true)
            .help("Clear the score")
            .idle(local.score() == Score::default()),
        Row::new(Effect::Copy)
            .words(&["copy"])
            .key('=', "copy")
            .help("Show the game as a link, moves and a diagram"),
        Row::new(Effect::Help)
            .words(&["help", "?"])
            .key('?', "help")
            .word_help("Show this text")
            .offered(Always, true),
        Row::new(Effect::Quit)
            .words(&["quit", "exit", "q"])
            .interrupting()
            .key('q', "quit")
            .help("Quit; noughts --continue comes back")
            .offered(Always, true),
    ]
}

fn looking_back(local: &Local) -> Vec<Row> {
    let (is_live, is_in_variation) = (local.is_live(), local.is_in_variation());
    let way_back = if local.draft().is_some() {
        "Cancel"
    } else if local.has_activity() && local.review().is_some() {
        "Back to review"
    } else {
        "Back to game"
    };
    vec![
        Row::new(Effect::ListMoves)
            .words(&["moves", "variations"])
            .help("List the moves and their variations"),
        Row::new(Command::Step(-1))
            .words(&["back"])
            .key('[', "look back")
            .word_help("Look one move back; go 3 looks at move 3")
            .offered(Spare, local.cursor() > 0),
        Row::new(Command::Step(1))
            .words(&["forward"])
            .key(']', "look ahead")
            .word_help("Look one move ahead")
            .offered(Spare, local.can_redo() && !is_live),
        Row::new(Command::BackToGame)
            .words(&["game", "cancel", "g"])
            .key('g', "back to game")
            .button("game", way_back)
            .help("Go back to the game")
            .offered(Useful, !is_live),
        Row::new(Command::Promote)
            .words(&["main", "promote", "m"])
            .key('m', "make main")
            .button("promote", "Make main variation")
            .help("Make this variation the game")
            .offered(Useful, is_in_variation),
        Row::new(Command::Delete)
            .words(&["delete", "d"])
            .key('d', "delete")
            .button("delete", "Delete variation")
            .help("Delete this variation")
            .offered(Useful, is_in_variation),
        Row::new(Command::NextVariation)
            .words(&["variation"])
            .key('\t', "variation")
            .help("Look at the next variation; any new move starts one")
            .offered(Useful, !local.branches().is_empty()),
        Row::new(Effect::Comment)
            .words(&["comment", "c"])
            .key('c', "comment")
            .offered(Useful, words::comment(local).is_some()),
    ]
}

fn learning(local: &Local) -> Vec<Row> {
    // On the page one button takes a hint through its steps, so that it keeps the focus.
    let hint_button = if local.can_explain_hint() {
        Row::new(Command::Explain).button("hint", "Show")
    } else {
        Row::new(Command::Hint).button("hint", "Hint")
    };
    vec![
        Row::new(Command::Hint)
            .words(&["hint", "t"])
            .key('t', "hint")
            .help("A nudge; again for the move and its reason")
            .featured()
            .offered(
                Useful,
                matches!(local.turn(), Turn::Person | Turn::Computer),
            ),
        hint_button.idle(local.ending().is_some()),
        Row::new(Command::Outcomes)
            .words(&["outcomes", "v"])
            .key('v', "outcomes")
            .button("outcomes", "Show what each move leads to")
            .help("Show which cells win, draw and lose; again to stop"),
        Row::new(Command::NextPuzzle)
            .words(&["puzzle"])
            .key('z', "next puzzle")
            .prompt("next for another puzzle")
            .button("puzzle", "Next puzzle")
            .help("Play a puzzle on this board"),
        Row::new(Effect::DailyPuzzle)
            .words(&["daily"])
            .key('*', "daily puzzle")
            .button("daily", "Puzzle of the day")
            .help("Play the puzzle of the day"),
        Row::new(Command::SetUp)
            .words(&["position"])
            .key('+', "set up")
            .button("position", "Set up a position")
            .in_menu(true)
            .help("Set up a position; again when it is done"),
        Row::new(Command::Wipe).button("wipe", "Clear"),
        Row::new(Command::Done)
            .words(&["done"])
            .button("done", "Done"),
    ]
}

fn reviewing(local: &Local, suggestions: &[Command]) -> Vec<Row> {
    let has_review = local.review().is_some();
    // At the end of a game, line mode asks about playing again instead.
    let next_finding = if local.is_live() {
        ""
    } else {
        "mistake for the next finding"
    };
    vec![
        Row::new(Command::Review)
            .words(&["review", "w"])
            .key('w', "review")
            .button("review", "Review")
            // The status row has it at the end of a game, and while a review is on.
            .in_menu(!has_review && local.turn() != Turn::GameOver)
            .word_help("Find the turning point and the mistakes")
            .key_help("Review the game; again to stop")
            .featured()
            .idle(local.is_blank())
            .offered(Useful, has_review || local.tree().ending().is_some()),
        Row::new(Effect::SaveReview)
            .words(&["save"])
            .key('>', "save review")
            .help("Save the review as SGF, in this folder")
            .offered(Useful, has_review),
        Row::new(Command::NextFinding)
            .words(&["mistake", "finding", "next"])
            .key('f', "next finding")
            .prompt(next_finding)
            .button("finding", "Next mistake")
            .help("Go to the review's next finding"),
        Row::new(Command::ShowBetter)
            .words(&["better"])
            .key('b', "better move")
            .prompt("better to see the better move")
            .button("better", "Better move")
            .help("Step through the move that was better"),
        Row::new(Command::TryAgain)
            .words(&["try", "retry", "again"])
            .key('o', "try again")
            .prompt("try to try again")
            .button("retry", "Try again")
            .help("Try a mistake or a puzzle once more"),
        Row::new(Command::Analyse)
            .words(&["analyse", "analyze", "analysis"])
            .key('a', "analyse")
            .button("analyse", "Analyse: show the best moves")
            .help("Show the best moves as you go; again to stop")
            .offered(Useful, local.analyses()),
        Row::new(Command::Explain)
            .words(&["why", "show"])
            .key('y', "show why")
            .prompt("why to step through it")
            .button("explain", "Show why")
            .word_help("Step through a hint, a finding or the best move; why 5 takes that move")
            .key_help("Step through a hint, a finding or a best move")
            .offered(
                Useful,
                !local.candidates().is_empty() && suggestions.is_empty(),
            ),
    ]
}
