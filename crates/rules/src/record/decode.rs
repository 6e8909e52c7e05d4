//! A file's bytes as text, with `\n` line ends.

use super::{Record, RecordError, refuse};

pub(super) fn text(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > Record::MAX_BYTES {
        return refuse(format!(
            "The file is larger than {} MiB.",
            Record::MAX_BYTES >> 20
        ));
    }
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| legacy(bytes), str::to_owned),
    };
    // DOS editors end a file with 0x1a, and some programs pad it with zeroes.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\x1a', '\0']);
    if text.contains('\0') {
        return refuse("The file is not text, so it is not SGF, PSQ or a move list.");
    }
    if text.trim().is_empty() {
        return refuse("The file is empty.");
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units)
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// SGF's `CA` names a charset, often wrongly. It is believed only if every byte fits it, because a
/// misread byte could swallow a bracket. Without one, SGF is Latin-1.
fn legacy(bytes: &[u8]) -> String {
    let Some(at) = bytes.windows(3).position(|word| word == b"CA[") else {
        return bytes.iter().copied().map(char::from).collect();
    };
    let label = bytes[at + 3..]
        .split(|&byte| byte == b']')
        .next()
        .unwrap_or_default();
    declared(label, bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes).into_owned())
}

#[cfg(feature = "charsets")]
fn declared(label: &[u8], bytes: &[u8]) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label(label)
        .filter(|encoding| encoding.is_ascii_compatible())?;
    Some(
        encoding
            .decode_without_bom_handling_and_without_replacement(bytes)?
            .into_owned(),
    )
}

#[cfg(not(feature = "charsets"))]
fn declared(_label: &[u8], _bytes: &[u8]) -> Option<String> {
    None
}
