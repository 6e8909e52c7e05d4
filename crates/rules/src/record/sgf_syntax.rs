//! SGF's brackets and escapes, read in one pass without recursion. It forgives what editors really
//! write: missing semicolons, empty nodes, and stray text between properties.

use super::{RecordError, refuse};

/// A variation for every move of the longest game would be 676 deep.
const DEEPEST: usize = 5_000;

/// A property's name in capitals, and one of its values with the escapes still in.
pub(super) type Property<'a> = ([u8; 2], &'a str);

pub(super) struct Scan<'a> {
    /// The properties along the wanted game's main line, which takes every first variation.
    pub(super) main_line: Vec<Property<'a>>,
    pub(super) games: usize,
    /// Whether the text ends before that line does.
    pub(super) is_cut_off: bool,
}

/// Where the first game starts: at a bracket that a property follows, which rules out prose.
pub(super) fn find(text: &str) -> Option<usize> {
    let is_filler = |c: char| c.is_whitespace() || matches!(c, '(' | ';');
    let mut from = 0;
    loop {
        let start = from + text[from..].find('(')?;
        let name = text[start..].trim_start_matches(is_filler);
        let after = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        if name.starts_with(|c: char| c.is_ascii_uppercase()) && after.trim_start().starts_with('[')
        {
            return Some(start);
        }
        from = text.len() - name.len();
    }
}

pub(super) fn scan(mut text: &str, wanted: usize) -> Result<Scan<'_>, RecordError> {
    let mut scan = Scan {
        main_line: Vec::new(),
        games: 0,
        is_cut_off: false,
    };
    while let Some(start) = find(text) {
        text = scan.game(&text[start..], scan.games == wanted)?;
        scan.games += 1;
    }
    Ok(scan)
}

impl<'a> Scan<'a> {
    /// Reads one game, and returns what follows it.
    fn game(&mut self, text: &'a str, mut is_wanted: bool) -> Result<&'a str, RecordError> {
        let (bytes, mut at, mut depth) = (text.as_bytes(), 0, 0);
        // The capitals of the last name, and how many it had. Old files mix in small letters.
        let (mut name, mut capitals, mut has_value) = ([b' '; 2], 0, false);
        while let Some(&byte) = bytes.get(at) {
            at += 1;
            match byte {
                b'(' if depth == DEEPEST => {
                    return refuse(format!("The file nests variations over {DEEPEST} deep."));
                }
                b'(' => depth += 1,
                b')' if depth == 1 => return Ok(&text[at..]),
                b')' => (depth, is_wanted) = (depth - 1, false),
                b'[' => {
                    let Some(length) = value_length(&bytes[at..]) else {
                        break;
                    };
                    if is_wanted && (1..=2).contains(&capitals) {
                        self.main_line.push((name, &text[at..at + length]));
                    }
                    (at, has_value) = (at + length + 1, true);
                }
                b'A'..=b'Z' | b';' => {
                    if std::mem::take(&mut has_value) || byte == b';' {
                        (name, capitals) = ([b' '; 2], 0);
                    }
                    if byte != b';' {
                        name[capitals.min(1)] = byte;
                        capitals += 1;
                    }
                }
                _ => {}
            }
        }
        self.is_cut_off |= is_wanted;
        Ok("")
    }
}

/// The bytes before the closing bracket.
fn value_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        match bytes.get(at)? {
            b']' => return Some(at),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut chars) = (String::new(), value.chars());
    while let Some(c) = chars.next() {
        // An escaped line end only wraps the file's line.
        text.extend(if c == '\\' {
            chars.next().filter(|&c| c != '\n')
        } else {
            Some(c)
        });
    }
    text
}

pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
