//! SGF's property names, and what each value means by itself. Black is X.

use noughts_words::t;

use super::{
    draft::{Point, Rule, Step},
    sgf_syntax::Property,
};
use crate::{Ending, Mark, Rules, Size, typed};

/// X's move and O's.
pub(super) const MOVES: [&str; 2] = ["B", "W"];
pub(super) const SETUP: [&str; 3] = ["AB", "AW", "AE"];
/// The properties that are written afresh from what we know of the game.
pub(super) const HEADER: [&str; 14] = [
    "FF", "GM", "CA", "AP", "SZ", "RU", "XK", "PB", "PW", "XB", "XW", "XO", "XF", "RE",
];
/// Words in `RU` that name renju or one of its opening rules.
const RENJU_WORDS: [&str; 7] = [
    "renju",
    "rif",
    "soosyrv",
    "yamaguchi",
    "taraguchi",
    "tarannikov",
    "sakata",
];

pub(super) fn named_rule(rule: &str) -> Option<Rule> {
    let folded = typed::fold(rule);
    let has_word = |names: &[&str]| {
        let mut words = folded.split(|c: char| !c.is_alphabetic());
        words.any(|word| names.iter().any(|name| word.starts_with(name)))
    };
    if has_word(&["caro"]) {
        None
    } else if folded == "4" || has_word(&RENJU_WORDS) {
        Some(Rule::Renju)
    } else if folded == "1" || has_word(&["standard", "exact"]) {
        Some(Rule::Exact)
    } else if folded == "0" || has_word(&["free"]) {
        Some(Rule::Free)
    } else {
        None
    }
}

/// Whether a value of `RU` is true of `rules` and says more than ours would, as the name of one of
/// renju's opening rules does.
pub(super) fn says_more(rule: &str, rules: Rules) -> bool {
    match named_rule(rule) {
        Some(Rule::Renju) if rules.is_renju() => {
            !["4", "renju"].contains(&typed::fold(rule).as_str())
        }
        Some(Rule::Renju) => rules.k() != Rules::RENJU.k() && !rules.exact(),
        Some(_) => false,
        None => !rules.exact() && !rules.is_renju(),
    }
}

pub(super) fn ending(result: &str) -> Option<Ending> {
    let result = typed::fold(result);
    // Some programs put a colour before every result, as in `B+Draw`.
    let (colour, how) = result.split_once('+').unwrap_or(("", &result));
    let how = how.trim();
    let is_draw = ["draw", "jigo", "tie"]
        .iter()
        .any(|word| how.starts_with(word));
    if is_draw || result == "0" {
        return Some(Ending::Agreement);
    }
    let winner = mark(colour)?;
    match how {
        "void" | "unknown" | "ongoing" | "unfinished" => None,
        _ if how == "r" || how.starts_with("res") => Some(Ending::Resignation(winner)),
        _ if how == "t" || how.starts_with("time") => Some(Ending::Time(winner)),
        _ => Some(Ending::Awarded(winner)),
    }
}

pub(super) fn mark(colour: &str) -> Option<Mark> {
    Mark::BOTH
        .into_iter()
        .find(|mark| MOVES[mark.index()].eq_ignore_ascii_case(colour.trim()))
}

pub(super) fn point(text: &str) -> Option<Point> {
    match *text.trim().to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Some((usize::from(column - b'a'), usize::from(row - b'a')))
        }
        _ => None,
    }
}

/// What a property does to the board, if anything.
pub(super) fn step(property: &Property<'_>, size: Size) -> Option<Step> {
    if property.is_any(&SETUP) {
        let cause = t!("sgf-setup-in-game");
        return Some(Step::Stop(cause));
    }
    let (mark, value) = (mover(property)?, property.value);
    let is_pass =
        value.trim().is_empty() || (value == "tt" && size.width().max(size.height()) < 20);
    Some(match point(value) {
        _ if is_pass => Step::Stop(t!("sgf-pass")),
        Some(point) => Step::Move(Some(mark), point),
        None => Step::Stop(t!("sgf-no-point", value = typed::quote(value))),
    })
}

pub(super) fn mover(property: &Property<'_>) -> Option<Mark> {
    let mut marks = Mark::BOTH.into_iter();
    marks.find(|mark| property.is(MOVES[mark.index()]))
}
