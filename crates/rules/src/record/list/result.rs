//! The result at the end of a move list.

use super::token::{Token, side};
use crate::{Ending, Mark};

const SCORES: [(&str, Ending); 7] = [
    ("1-0", Ending::Awarded(Mark::X)),
    ("0-1", Ending::Awarded(Mark::O)),
    ("1:0", Ending::Awarded(Mark::X)),
    ("0:1", Ending::Awarded(Mark::O)),
    ("1/2-1/2", Ending::Agreement),
    ("0.5-0.5", Ending::Agreement),
    ("½-½", Ending::Agreement),
];
/// Words that say nothing by themselves.
const ASIDES: [&str; 12] = [
    "result", "game", "over", "end", "the", "by", "on", "a", "is", "has", "agreed", "player",
];

/// Takes a score like `1-0` out of `tokens`, where only words follow it.
pub(super) fn take_score(tokens: &mut Vec<Token>) -> Option<Ending> {
    let end = tokens
        .iter()
        .rposition(|token| !token.is_word() || token.text == "½")?
        + 1;
    for start in [4, 2]
        .into_iter()
        .filter_map(|length| end.checked_sub(length))
    {
        let mut text = tokens[start].text.clone();
        for token in &tokens[start + 1..end] {
            text += &(token.gap.trim().replace('–', "-") + &token.text);
        }
        if let Some((_, ending)) = SCORES.iter().find(|(score, _)| *score == text) {
            tokens.drain(start..end);
            return Some(*ending);
        }
    }
    None
}

/// What the `words` after the last move say, unless they are no result. `next` is to move.
pub(super) fn read(words: &[Token], names: &[String; 2], next: Mark) -> Option<Option<Ending>> {
    let has = |wanted: &[&str]| {
        words
            .iter()
            .any(|word| wanted.contains(&word.text.as_str()))
    };
    let named = |word: &Token| {
        Mark::BOTH
            .into_iter()
            .find(|mark| names[mark.index()] == word.raw)
    };
    let mark = words
        .iter()
        .find_map(|word| side(&word.text).or_else(|| named(word)));
    let has_resigned = has(&["resign", "resigns", "resigned", "resignation", "r"]);
    let is_draw = has(&["draw", "drawn", "tie"]);
    let is_sgf = !is_draw && words.get(1).is_some_and(|how| how.gap == "+");
    Some(Some(if has(&["win", "wins", "won", "winner"]) || is_sgf {
        match mark {
            Some(mark) if has_resigned => Ending::Resignation(mark),
            Some(mark) if has(&["time", "t"]) => Ending::Time(mark),
            Some(mark) => Ending::Awarded(mark),
            None => return Some(None),
        }
    } else if has_resigned && !has(&["r"]) {
        Ending::Resignation(mark.unwrap_or(next).other())
    } else if has(&["lost", "loses"]) {
        Ending::Awarded(mark?.other())
    } else if is_draw {
        Ending::Agreement
    } else {
        let are_asides = words
            .iter()
            .all(|word| ASIDES.contains(&word.text.as_str()));
        return (are_asides && !has(&["a"])).then_some(None);
    }))
}
