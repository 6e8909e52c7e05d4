//! Room ids and seat secrets, which can't be guessed, and rooms' short codes, which can be said.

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

pub(super) fn code() -> Result<String, Problem> {
    random(CODE_ALPHABET, CODE_LENGTH)
}

fn random(alphabet: &[u8], length: usize) -> Result<String, Problem> {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).map_err(|_| Problem::Unavailable)?;
    let sign = |&byte: &u8| char::from(alphabet[usize::from(byte) % alphabet.len()]);
    Ok(bytes.iter().map(sign).collect())
}

/// The code that someone has typed, in any case and with any spaces or dashes.
pub(super) fn read_code(text: &str) -> Option<String> {
    let mut code = typed::fold(text).to_ascii_uppercase();
    code.retain(char::is_alphanumeric);
    (code.len() == CODE_LENGTH).then_some(code)
}

/// Whether `text` could be a room's id, and so is worth asking the database about.
pub(crate) fn is_id(text: &str) -> bool {
    text.len() == LENGTH && text.bytes().all(|byte| ALPHABET.contains(&byte))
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
