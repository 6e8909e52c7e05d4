//! Where the rooms are kept, as `--database` gives it. The text may hold a password, so only a
//! file's path is ever repeated.

use std::path::Path;

use url::Url;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Location<'a> {
    File(&'a Path),
    Postgres(&'a str),
}

/// What the text is instead.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "{0}. Give a SQLite file's path, like ./rooms.sqlite, or a URL like postgres://USER:PASSWORD@HOST/NAME"
)]
pub(crate) struct NoLocation(&'static str);

impl<'a> Location<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, NoLocation> {
        let path = match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => return Ok(Self::Postgres(text)),
            Some(("sqlite", path)) if !path.contains('?') => path,
            Some(_) => return Err(NoLocation("it is a kind of URL that Noughts can't use")),
            None => text,
        };
        if path.trim().is_empty() {
            Err(NoLocation("it is empty"))
        } else if path.to_ascii_lowercase().contains(":memory:") {
            Err(NoLocation("a database in memory would keep nothing"))
        } else if starts_with_word(path, '=') {
            Err(NoLocation("it is a list of key=value settings"))
        } else if starts_with_word(path, ':') {
            Err(NoLocation("it is a kind of URL that Noughts can't use"))
        } else {
            Ok(Self::File(Path::new(path)))
        }
    }

    /// Its name, without any password.
    pub(crate) fn name(self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Postgres(text) => match Url::parse(text) {
                // A slash in a password ends the host early, and leaves the rest in the path.
                Ok(url) if !url.path().contains(['@', '=']) => {
                    let host = url.host_str().unwrap_or_default();
                    format!("{}://{host}{}", url.scheme(), url.path())
                }
                _ => "postgres://…".to_owned(),
            },
        }
    }
}

/// Whether `text` starts with a word and then `sign`. A single letter is a Windows drive.
fn starts_with_word(text: &str, sign: char) -> bool {
    let is_word = |word: &str| word.len() > 1 && !word.contains(['/', '\\', '.']);
    text.split_once(sign).is_some_and(|(word, _)| is_word(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_are_files_however_odd() {
        for path in ["rooms", "./a=b", "/srv/a:b.db", r"C:\rooms.db", "my rooms"] {
            assert_eq!(Location::parse(path), Ok(Location::File(Path::new(path))));
        }
        let with_scheme = Location::parse("sqlite:///srv/rooms");
        assert_eq!(with_scheme, Ok(Location::File(Path::new("/srv/rooms"))));
    }

    #[test]
    fn a_name_holds_no_part_of_a_password() {
        for url in [
            "postgres://ann:hunter@db/rooms",
            "postgres://db/rooms?password=hunter",
            "postgres://ann:12/hunter@db/rooms",
            "postgres://ann:hunter/2@db/rooms",
            "postgres://db/rooms password=hunter",
        ] {
            assert!(!Location::parse(url).unwrap().name().contains("hunter"));
        }
    }
}
