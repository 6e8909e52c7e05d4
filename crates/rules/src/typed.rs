//! Text as people type it, on any keyboard.

use noughts_words::{Text, t};

/// The zero of each script whose keyboards have their own digits. Unicode keeps 1 to 9 after it.
const ZEROS: &[u32] = &[
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6,
    0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50,
    0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xaa50, 0xabf0, 0x1e950,
];

/// Cyrillic and Greek letters, and the Latin letters that they can't be told from.
const TWINS: [(&str, &str); 2] = [
    ("АВСЕНІЈКМОРЅТХУасеіјорѕху", "abcehijkmopstxyaceijopsxy"),
    ("ΑΒΕΗΙΚΜΝΟΡΤΧΥΖο", "abehikmnoptxyzo"),
];

/// Reduces `text` to the lower-case ASCII that its writer meant, where that is plain to see.
///
/// Digits of other scripts, full-width forms and letters that look Latin become ASCII. Invisible
/// characters and the spaces at either end go. Everything else stays.
///
/// ```
/// assert_eq!(noughts_rules::typed::fold(" Ｈ٨\r\n"), "h8");
/// ```
pub fn fold(text: &str) -> String {
    let visible = text.chars().filter(|&c| !is_invisible(c));
    visible.map(fold_char).collect::<String>().trim().to_owned()
}

pub(crate) fn fold_char(c: char) -> char {
    let ascii = match c {
        '\0'..='\x7f' => Some(c),
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        '、' | '،' => Some(','),
        '؛' => Some(';'),
        _ => digit(c).or_else(|| twin(c)),
    };
    ascii.unwrap_or(c).to_ascii_lowercase()
}

fn digit(c: char) -> Option<char> {
    let value = |&zero: &u32| char::from_digit((c as u32).checked_sub(zero)?, 10);
    ZEROS.iter().find_map(value)
}

fn twin(c: char) -> Option<char> {
    let mut pairs = TWINS.iter().flat_map(|(a, b)| a.chars().zip(b.chars()));
    pairs.find_map(|(other, latin)| (other == c).then_some(latin))
}

/// Whether `c` is a Cyrillic or Greek letter that [`fold`] takes for a Latin one. That suits a column's
/// letter, which is typed as it looks, but no command's key, which is pressed where it lies.
pub fn is_twin(c: char) -> bool {
    twin(c).is_some()
}

/// Reads a whole number from ASCII digits. One too large to hold reads as `usize::MAX`, so that it
/// is refused as too large rather than as not a number.
pub fn number(text: &str) -> Option<usize> {
    let text = text.trim();
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(usize::MAX))
}

/// Whether `c` could command a terminal, break a line or reorder the text around it.
pub fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether `c` is a byte-order mark, a zero-width character or a direction mark.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{feff}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2060}'
    )
}

/// Puts the start of `text` in quotes, safe to show in a one-line message.
pub fn quote(text: &str) -> Text {
    const LONGEST: usize = 24;
    let mut chars = text.chars().map(|c| if is_unsafe(c) { '?' } else { c });
    let text: String = chars.by_ref().take(LONGEST).collect();
    match chars.next() {
        Some(_) => t!("quoted-start", text),
        None => t!("quoted", text),
    }
}
