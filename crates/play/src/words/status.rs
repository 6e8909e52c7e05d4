//! How a game stands, and why it has ended.

use noughts_rules::{Ending, Game, Mark, Rules, Status, typed};
use noughts_words::{Text, ToText, t};

use crate::Score;

/// The rule as a sentence.
pub fn rules(rules: Rules) -> Text {
    t!("rule-stated", rules)
}

/// `X (Ann)`, or just `X`. It starts with the mark, so that a name can't pass for a status.
pub(super) fn who(mark: Mark, name: Option<Text>) -> Text {
    match name {
        Some(name) => t!("who", mark, name),
        None => mark.text(),
    }
}

/// The status, with the `name` of whom it concerns and any winning line: `Winner: X (Ann) with 1 2 3`.
pub fn named_status(game: &Game, ending: Option<Ending>, name: Option<Text>) -> Text {
    let size = game.size();
    // An organiser can overrule a line.
    let line = game
        .status()
        .line()
        .iter()
        .filter(|_| ending.is_none_or(Ending::is_on_board));
    let line = line.map(|&cell| size.label(cell));
    let line = Vec::from_iter(line).join(" ");
    match (ending.map(Ending::winner), game.status().next()) {
        (Some(Some(mark)), _) if line.is_empty() => t!("status-winner", mark = who(mark, name)),
        (Some(Some(mark)), _) => t!("status-winner-line", mark = who(mark, name), line),
        (None, Some(mark)) => t!("status-next", mark = who(mark, name)),
        (Some(None), _) | (None, None) => t!("status-draw"),
    }
}

/// How a game came out, in the largest words. `is_own` says that the reader is the `winner`.
pub(super) fn verdict(winner: Option<Text>, is_own: bool) -> Text {
    match winner {
        Some(_) if is_own => t!("verdict-you"),
        Some(name) => t!("verdict", name),
        None => t!("verdict-draw"),
    }
}

/// `name` has X, and the reader has `own`.
pub(super) fn now_x(name: Text, own: Option<Mark>) -> Text {
    match own {
        Some(Mark::X) => t!("now-x-you"),
        Some(Mark::O) => t!("now-o-you", name),
        None => t!("now-x", name),
    }
}

/// What the file of a game between these two is called, before its date. Any system can save it.
pub fn file_name([x, o]: [Text; 2]) -> String {
    safe_file_name(&t!("file-name", x, o))
}

/// The words of `name`, with hyphens for whatever is between them.
pub fn safe_file_name(name: &Text) -> String {
    let name = name.to_string();
    let words =
        name.split(|c: char| c.is_ascii_punctuation() || c.is_whitespace() || typed::is_unsafe(c));
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
}

/// Whose turn it is, as short as a browser's tab needs it. The reader plays `own`.
pub(crate) fn tab(
    is_over: bool,
    active: Option<Mark>,
    name: Option<Text>,
    own: Option<Mark>,
) -> Text {
    let Some(mark) = active else {
        return t!("status-draw");
    };
    let player = who(mark, name);
    match (is_over, own == active) {
        (true, true) => t!("tab-you-win", mark),
        (true, false) => t!("tab-wins", player),
        (false, true) => t!("tab-your-turn", mark),
        (false, false) => t!("tab-to-move", player),
    }
}

/// Why `game` is over, if renju has ended it without a line or a full board.
pub fn renju_ending(game: &Game) -> Option<Text> {
    if *game.status() == Status::Draw && game.free_cells().next().is_some() {
        return Some(t!("ending-no-room"));
    }
    cause(Ending::of(game.status())?, &|_| None)
}

/// Why the game ended, unless by a line or a full board.
pub(super) fn cause(ending: Ending, name: &dyn Fn(Mark) -> Option<Text>) -> Option<Text> {
    let who = |mark| who(mark, name(mark));
    Some(match ending {
        Ending::Resignation(winner) => t!("ending-resignation", player = who(winner.other())),
        Ending::Time(winner) => t!("ending-time", player = who(winner.other())),
        Ending::Awarded(winner) => t!("ending-awarded", player = who(winner)),
        Ending::Agreement => t!("ending-agreement"),
        Ending::Foul(foul) => t!("ending-foul", player = who(Mark::X), foul),
        Ending::Stranded => t!("ending-stranded", player = who(Mark::X)),
        Ending::Line(_) | Ending::FullBoard => return None,
    })
}

/// The status of a game that has ended, and why if the board doesn't show it.
pub fn result(status: Ending) -> Text {
    match cause(status, &|_| None) {
        Some(cause) => t!("status-with-cause", status, cause),
        None => status.text(),
    }
}

/// Where a name ends in a digit, colons keep the numbers apart.
pub fn score([x, o]: [&Text; 2], score: Score) -> Text {
    let ends_in_digit = |name: &Text| name.to_string().ends_with(char::is_numeric);
    t!(
        "score",
        digits = ends_in_digit(x) || ends_in_digit(o),
        x_wins = score.wins(Mark::X),
        o_wins = score.wins(Mark::O),
        ties = score.draws(),
        x,
        o
    )
}
