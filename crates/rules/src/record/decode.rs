//! A file's bytes as text.

/// The text, and whether any bytes didn't fit its encoding. That is the one that a byte-order mark
/// or SGF's `CA` names, or else UTF-8.
#[cfg(not(target_family = "wasm"))]
pub(super) fn text(bytes: &[u8]) -> (String, bool) {
    let at = bytes.windows(3).position(|word| word == b"CA[");
    let label = at.and_then(|at| bytes[at + 3..].split(|&byte| byte == b']').next());
    let named = label.and_then(encoding_rs::Encoding::for_label);
    let encoding = named.unwrap_or(encoding_rs::UTF_8).output_encoding();
    let (text, _, is_garbled) = encoding.decode(bytes);
    (text.into_owned(), is_garbled)
}

/// In a browser the script has decoded the file, since the tables would add 170 KB.
#[cfg(target_family = "wasm")]
pub(super) fn text(bytes: &[u8]) -> (String, bool) {
    (String::from_utf8_lossy(bytes).into_owned(), false)
}
