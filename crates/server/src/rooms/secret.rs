//! Ids and secrets, which can't be guessed, and short codes, which can be said.

use noughts_rules::typed;
use noughts_words::t;
use sha2::{Digest, Sha256};

use crate::problem::Problem;

/// Lower case only, and without the letters that are mistaken for digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// 130 bits.
const LENGTH: usize = 26;

/// No vowels to spell a word with, and few signs that look or sound alike.
const CODE_ALPHABET: &[u8] = b"234679CFHJKMQRWXY";
const CODE_LENGTH: usize = 6;

pub(crate) fn token() -> Result<String, Problem> {
    random(ALPHABET, LENGTH)
}

pub(crate) fn code() -> Result<String, Problem> {
    random(CODE_ALPHABET, CODE_LENGTH)
}

fn random(alphabet: &[u8], length: usize) -> Result<String, Problem> {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).map_err(|_| Problem::Unavailable)?;
    let sign = |&byte: &u8| char::from(alphabet[usize::from(byte) % alphabet.len()]);
    Ok(bytes.iter().map(sign).collect())
}

/// A code as someone has typed it, in any case and with any spaces or dashes.
pub(crate) struct TypedCode {
    pub(crate) code: String,
    /// A second code after an event's, which gives a player their place back.
    pub(crate) pass: Option<String>,
}

impl TypedCode {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let signs = signs_of_code(text);
        let (code, pass) = signs.split_at_checked(CODE_LENGTH)?;
        [0, CODE_LENGTH].contains(&pass.len()).then(|| Self {
            code: code.to_owned(),
            pass: (!pass.is_empty()).then(|| pass.to_owned()),
        })
    }
}

pub(crate) fn signs_of_code(text: &str) -> String {
    let mut signs = typed::fold(text).to_ascii_uppercase();
    signs.retain(char::is_alphanumeric);
    signs
}

/// Whether `text` could be a room's or an event's id, and so is worth asking the database about. An
/// event's room has a number after the event's id.
pub(crate) fn is_id(text: &str) -> bool {
    text.split_at_checked(LENGTH)
        .is_some_and(|(token, number)| {
            token.bytes().all(|byte| ALPHABET.contains(&byte))
                && (number.is_empty() || number.parse::<u32>().is_ok())
        })
}

/// The id at the end of a link, which a message may have put in capitals or ended a sentence with.
pub(crate) fn read_id(text: &str) -> Option<String> {
    let id = text.trim_end_matches(|sign: char| !sign.is_ascii_alphanumeric());
    Some(id.to_ascii_lowercase()).filter(|id| is_id(id))
}

/// Refuses a client's own secret if it is short enough to guess.
pub(crate) fn check_strength(secret: &str) -> Result<(), Problem> {
    if secret.len() < LENGTH {
        return Err(Problem::bad(t!("weak-secret", least = LENGTH)));
    }
    Ok(())
}

/// What is stored in place of a secret. Secrets are random, so a fast hash is enough.
pub(crate) fn key(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
