//! Unguessable room ids and seat secrets.

use sha2::{Digest, Sha256};

use crate::problem::Problem;

/// Lower case only, and without the letters that are mistaken for digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// 130 bits.
const LENGTH: usize = 26;

pub(crate) fn token() -> Result<String, Problem> {
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).map_err(|_| Problem::Unavailable)?;
    Ok(bytes
        .iter()
        .map(|&byte| char::from(ALPHABET[usize::from(byte) % 32]))
        .collect())
}

/// Whether `text` could be a room's id, and so is worth asking the database about.
pub(crate) fn is_id(text: &str) -> bool {
    text.len() == LENGTH && text.bytes().all(|byte| ALPHABET.contains(&byte))
}

/// Refuses a client's own secret if it is short enough to guess.
pub(crate) fn check_strength(secret: &str) -> Result<(), Problem> {
    if secret.len() < LENGTH {
        return Err(Problem::bad(format!(
            "A secret of your own needs at least {LENGTH} random characters."
        )));
    }
    Ok(())
}

/// What is stored in place of a secret. Secrets are random, so a fast hash is enough.
pub(crate) fn key(secret: &str) -> String {
    format!("{:x}", Sha256::digest(secret))
}
