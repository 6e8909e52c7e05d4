//! A file's bytes as text.

use std::borrow::Cow;

/// The text, and whether any bytes didn't fit its encoding. That is the one that a byte-order mark,
/// an XML declaration or SGF's `CA` names, or else UTF-8.
#[cfg(not(target_family = "wasm"))]
pub(super) fn text(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let label = if bytes.starts_with(b"<?xml") {
        let declaration = bytes.split(|&byte| byte == b'>').next();
        declaration.and_then(|bytes| after(bytes, b"encoding=")?.get(1..))
    } else {
        after(bytes, b"CA[")
    };
    let label = label.and_then(|rest| rest.split(|byte| b"]\"'".contains(byte)).next());
    let named = label.and_then(encoding_rs::Encoding::for_label);
    let encoding = named.unwrap_or(encoding_rs::UTF_8).output_encoding();
    let (text, _, is_garbled) = encoding.decode(bytes);
    (text, is_garbled)
}

#[cfg(not(target_family = "wasm"))]
fn after<'a>(bytes: &'a [u8], word: &[u8]) -> Option<&'a [u8]> {
    let at = bytes.windows(word.len()).position(|own| own == word)?;
    Some(&bytes[at + word.len()..])
}

/// In a browser the script has decoded the file, since the tables would add 170 KB.
#[cfg(target_family = "wasm")]
pub(super) fn text(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    (String::from_utf8_lossy(bytes), false)
}
