//! SGF's brackets and escapes, read without recursion. It forgives what editors really write:
//! missing semicolons, empty nodes, and stray text between properties.

use noughts_words::t;

use super::{RecordError, refuse};

/// A variation for every move of the longest game would be 676 deep.
const DEEPEST: usize = 5_000;
/// In bytes. Anything before that is stray text.
const LONGEST_NAME: usize = 40;
/// What stands for bytes that didn't fit the file's encoding.
const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// One value of a property.
#[derive(Clone, Copy)]
pub(super) struct Property<'a> {
    /// Only its capitals count, because old files mix in small letters.
    name: &'a str,
    /// With the escapes still in.
    pub(super) value: &'a str,
}

impl Property<'_> {
    pub(super) fn name(&self) -> impl Iterator<Item = char> {
        self.name.chars().filter(char::is_ascii_uppercase)
    }

    pub(super) fn is(&self, name: &str) -> bool {
        self.name().eq(name.chars())
    }

    pub(super) fn is_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.is(name))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Property(Property<'a>),
}

/// The tokens of the game that a text starts with.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    /// The name that a further value would belong to.
    name: &'a str,
    depth: usize,
    has_ended: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            name: "",
            depth: 0,
            has_ended: false,
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        while !self.has_ended {
            let (before, from) = self.rest.split_at(self.rest.find(['(', ')', ';', '['])?);
            self.rest = &from[1..];
            if before.contains(|c: char| c.is_ascii_uppercase()) {
                let name = before.trim_end();
                let start = name.len().saturating_sub(LONGEST_NAME);
                self.name = &name[name.ceil_char_boundary(start)..];
            }
            match from.as_bytes()[0] {
                b'(' => {
                    self.depth += 1;
                    return Some(Token::Open);
                }
                b')' => {
                    self.depth -= 1;
                    self.has_ended = self.depth == 0;
                    return Some(Token::Close);
                }
                b';' => {
                    self.name = "";
                    return Some(Token::Node);
                }
                _ => {
                    let (value, after) = split_value(self.rest)?;
                    self.rest = after;
                    if !self.name.is_empty() {
                        let name = self.name;
                        return Some(Token::Property(Property { name, value }));
                    }
                }
            }
        }
        None
    }
}

/// One game.
pub(super) struct Scan<'a> {
    pub(super) tokens: Tokens<'a>,
    /// The properties along its main variation, which takes every first branch.
    pub(super) main: Vec<Property<'a>>,
    /// Whether the text ends before the game does.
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

/// The text of each game, without what is between them.
pub(super) fn games(mut text: &str) -> Vec<&str> {
    let mut games = Vec::new();
    while let Some(start) = find(text) {
        let mut tokens = Tokens::new(&text[start..]);
        tokens.by_ref().for_each(drop);
        let rest = if tokens.has_ended { tokens.rest } else { "" };
        games.push(&text[start..text.len() - rest.len()]);
        text = rest;
    }
    games
}

/// `game` starts with its bracket.
pub(super) fn scan(game: &str) -> Result<Scan<'_>, RecordError> {
    let (mut tokens, mut main, mut is_main) = (Tokens::new(game), Vec::new(), true);
    while let Some(token) = tokens.next() {
        match token {
            Token::Open if tokens.depth > DEEPEST => {
                return refuse(t!("sgf-too-deep", most = DEEPEST));
            }
            Token::Close => is_main = false,
            Token::Property(property) if is_main => main.push(property),
            _ => {}
        }
    }
    Ok(Scan {
        tokens: Tokens::new(game),
        main,
        is_cut_off: !tokens.has_ended,
    })
}

/// A value, and the text after its closing bracket.
///
/// Where bytes didn't fit the file's encoding, a `\` or a `]` straight after a letter that isn't
/// ASCII may be the second half of that letter. The brackets that follow then show where the value ends.
fn split_value(text: &str) -> Option<(&str, &str)> {
    let (mut chars, mut is_garbled, mut before) = (text.char_indices(), false, ' ');
    loop {
        let (at, c) = chars.next()?;
        let (value, rest) = (&text[..at], &text[at + c.len_utf8()..]);
        let may_be_half = is_garbled && !before.is_ascii();
        match c {
            ']' if !may_be_half || is_outside_value(rest) => return Some((value, rest)),
            '\\' => match rest.strip_prefix(']') {
                Some(rest) if may_be_half && is_outside_value(rest) => return Some((value, rest)),
                _ => _ = chars.next(),
            },
            _ => is_garbled |= c == UNREADABLE,
        }
        before = c;
    }
}

/// Whether a property starts in `text` before any value ends.
fn is_outside_value(text: &str) -> bool {
    let mut last = ']';
    for c in text.chars().filter(|c| !c.is_whitespace()) {
        match c {
            '[' if last == ']' || last.is_ascii_alphabetic() => return true,
            ']' => return false,
            _ => last = c,
        }
    }
    true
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
    // An escaped line end keeps a bracket from being taken for half of the letter before it.
    let bracket = if text.contains(UNREADABLE) {
        "\\\n\\]"
    } else {
        "\\]"
    };
    text.replace('\\', "\\\\").replace(']', bracket)
}
