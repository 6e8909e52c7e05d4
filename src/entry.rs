//! What a typed entry means, in both terminal modes.

use std::time::SystemTime;

use noughts_play::{
    Opening,
    local::{Command, Local, PuzzleRequest, Swap2Step},
};
use noughts_rules::{Cell, CellError, Mark, Size, typed};

/// The commands of one kind of game.
pub(crate) trait Commands: Copy {
    /// Reads a word that [`typed::fold`] has been over.
    fn named(word: &str) -> Option<Self>;

    /// The same in full screen, which has more keys. In a line they would make commands of slips.
    fn keyed(word: &str) -> Option<Self> {
        Self::named(word)
    }

    /// Whether it ends the game, so that one stray key must not do it.
    fn is_final(self) -> bool;
}

/// Something that a player of a local game can ask for by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Word {
    Game(&'static Command),
    /// It asks first.
    Resign,
    /// A mark's letter, which takes that mark in a swap2. Otherwise X resigns and O tries again.
    Letter(Mark),
    /// List the moves.
    Moves,
    /// Show the game as a link, a move list and a diagram.
    Copy,
    /// Show the whole comment.
    Comment,
    /// Start setting up a position, or finish that.
    Position,
    /// The key for that, which adds two where a swap2 offers it.
    Plus,
    DailyPuzzle,
    SaveReview,
    Setup,
    Help,
    /// The help about the coach.
    Learn,
    Quit,
}

impl Commands for Word {
    fn is_final(self) -> bool {
        matches!(
            self,
            Self::Game(Command::Reset) | Self::Resign | Self::Letter(Mark::X)
        )
    }

    fn keyed(word: &str) -> Option<Self> {
        Self::named(match word {
            "a" => "analyse",
            "f" => "mistake",
            "y" => "why",
            "b" => "better",
            "o" => return Some(Self::Letter(Mark::O)),
            "z" => "puzzle",
            "+" => return Some(Self::Plus),
            "*" => "daily",
            ">" => "save",
            "=" => "copy",
            "!" => "learn",
            word => word,
        })
    }

    fn named(word: &str) -> Option<Self> {
        Some(Self::Game(match word {
            "undo" | "u" => &Command::Undo,
            "redo" | "r" => &Command::Redo,
            "reset" | "restart" | "new" | "n" => &Command::Reset,
            "previous" | "p" => &Command::Previous,
            "clear" => &Command::ClearScore,
            "back" => &Command::Step(-1),
            "forward" => &Command::Step(1),
            "play" => &Command::PlayOn,
            "variation" => &Command::NextVariation,
            "game" | "g" => &Command::BackToGame,
            "main" | "promote" | "m" => &Command::Promote,
            "delete" | "d" => &Command::Delete,
            "hint" | "t" => &Command::Hint,
            "outcomes" | "v" => &Command::Outcomes,
            "review" | "w" => &Command::Review,
            "analyse" | "analyze" | "analysis" => &Command::Analyse,
            "mistake" | "finding" => &Command::NextFinding,
            "why" | "show" => &Command::Explain,
            "better" => &Command::ShowBetter,
            "try" | "retry" | "again" => &Command::TryAgain,
            "puzzle" => &Command::NextPuzzle,
            "add" => &Command::AddTwo,
            "done" => &Command::Done,
            "cancel" => &Command::BackToGame,
            "position" => return Some(Self::Position),
            "daily" => return Some(Self::DailyPuzzle),
            "save" => return Some(Self::SaveReview),
            "resign" => return Some(Self::Resign),
            "x" => return Some(Self::Letter(Mark::X)),
            "moves" | "variations" => return Some(Self::Moves),
            "comment" | "c" => return Some(Self::Comment),
            "copy" => return Some(Self::Copy),
            "setup" | "s" => return Some(Self::Setup),
            "learn" => return Some(Self::Learn),
            "help" | "?" => return Some(Self::Help),
            "quit" | "exit" | "q" => return Some(Self::Quit),
            _ => return None,
        }))
    }
}

impl Word {
    /// What it stands for at this moment. That is never a letter or the plus.
    pub(crate) fn resolved(self, local: &Local) -> Self {
        let has_just_chosen =
            local.opening() == Opening::Swap2 && local.cursor() == local.tree().given();
        match (self, local.swap2_step()) {
            (Self::Plus, Some(Swap2Step::Choose)) => Self::Game(&Command::AddTwo),
            (Self::Plus, _) => Self::Position,
            // Taking X twice must not resign.
            (Self::Letter(Mark::X), None) if has_just_chosen => Self::Game(&Command::Take(Mark::X)),
            (Self::Letter(Mark::X), Some(_)) => Self::Game(&Command::Take(Mark::X)),
            (Self::Letter(Mark::O), Some(_)) => Self::Game(&Command::Take(Mark::O)),
            (Self::Letter(Mark::X), None) => Self::Resign,
            (Self::Letter(Mark::O), None) => Self::Game(&Command::TryAgain),
            _ => self,
        }
    }
}

/// What [`Word::Position`] means now.
pub(crate) fn position(local: &Local) -> Command {
    match local.draft() {
        Some(_) => Command::Done,
        None => Command::SetUp,
    }
}

/// What `command` means now. Starting again is about whatever has the board.
pub(crate) fn in_context(command: &Command, local: &Local) -> Command {
    match command {
        Command::Reset if local.draft().is_some() => Command::Wipe,
        Command::Reset if local.has_activity() => Command::TryAgain,
        _ => command.clone(),
    }
}

pub(crate) fn daily_puzzle() -> PuzzleRequest {
    PuzzleRequest::daily(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry<C> {
    Cell(Cell),
    Command(C),
}

impl<C: Commands> Entry<C> {
    pub(crate) fn parse(text: &str, size: Size) -> Result<Self, CellError> {
        match C::named(&typed::fold(text)).filter(|_| !text.trim().chars().all(typed::is_twin)) {
            Some(command) => Ok(Self::Command(command)),
            None => size.parse_cell(text).map(Self::Cell),
        }
    }
}
