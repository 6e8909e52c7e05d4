//! Reading lines in bounded memory, whatever arrives.

use std::io::{self, BufRead, Read};

use noughts_words::t;

/// The longest line that is kept, in bytes.
pub(super) const MAX_LINE: u64 = 4096;
/// How far to look for the end of an overlong line before deciding that it has none.
const MAX_SKIP: u64 = 4 << 30;

#[derive(Debug, PartialEq)]
pub(crate) enum Line {
    /// Bytes that aren't UTF-8 have become replacement characters.
    Text(String),
    TooLong,
}

/// The next line, or `None` at the end of the input.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    read_line_skipping(input, MAX_SKIP)
}

fn read_line_skipping(input: &mut impl BufRead, max_skip: u64) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_LINE + 1).read_until(b'\n', &mut bytes)? as u64;
    if length == 0 {
        return Ok(None);
    }
    if length <= MAX_LINE || bytes.ends_with(b"\n") {
        let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
        return Ok(Some(Line::Text(text.into_owned())));
    }
    if input.take(max_skip).skip_until(b'\n')? as u64 == max_skip {
        return Err(io::Error::other(t!("input-endless")));
    }
    Ok(Some(Line::TooLong))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_at_the_limit_is_kept_and_a_longer_one_costs_only_itself() {
        let longest = "x".repeat(MAX_LINE as usize) + "\n";
        let text = format!("{longest}x{longest}5");
        let mut input = text.as_bytes();
        let mut next = || read_line(&mut input).unwrap();
        assert_eq!(next(), Some(Line::Text(longest)));
        assert_eq!(next(), Some(Line::TooLong));
        assert_eq!(next(), Some(Line::Text("5".into())));
        assert_eq!(next(), None);
    }

    #[test]
    fn an_endless_line_is_an_error() {
        let mut endless = io::BufReader::new(io::repeat(0));
        assert!(read_line_skipping(&mut endless, 1 << 20).is_err());
    }
}
