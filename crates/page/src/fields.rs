//! The fields of a query or a form, and the values that both can hold.

use std::{fmt::Display, str::FromStr};

use noughts_play::Name;
use noughts_rules::{Mark, Rules, Size, typed};

/// Why a link describes no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LinkError(String);

impl LinkError {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Fields(Vec<(String, String)>);

impl Fields {
    pub(crate) fn parse(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    /// The last value of `key`, so that adding to the end of a link changes it.
    fn raw(&self, key: &str) -> Option<&str> {
        let mut fields = self.0.iter().rev();
        fields.find_map(|(name, value)| (name == key).then_some(value.trim()))
    }

    /// The value of `key`, unless it is blank.
    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        self.raw(key).filter(|value| !value.is_empty())
    }

    /// Reads `key` if it is there. `expected` describes what `read` accepts.
    pub(crate) fn read<T>(
        &self,
        key: &str,
        expected: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        let wrong = |value| {
            LinkError(format!(
                "{key} must be {expected}, not {}.",
                typed::quote(value)
            ))
        };
        let value = self.get(key);
        value
            .map(|value| read(&typed::fold(value)).ok_or_else(|| wrong(value)))
            .transpose()
    }

    pub(crate) fn parsed<T: FromStr<Err: Display>>(
        &self,
        key: &str,
    ) -> Result<Option<T>, LinkError> {
        self.get(key)
            .map(str::parse)
            .transpose()
            .map_err(LinkError::new)
    }

    pub(crate) fn number(&self, key: &str) -> Result<Option<usize>, LinkError> {
        self.read(key, "a whole number", typed::number)
    }

    /// A key with no value, as in `?size=15&exact`, is on.
    pub(crate) fn flag(&self, key: &str) -> Result<bool, LinkError> {
        let given = self.read(key, "1 or 0", |value| match value {
            "1" | "true" | "on" | "yes" => Some(true),
            "0" | "false" | "off" | "no" => Some(false),
            _ => None,
        })?;
        Ok(given.unwrap_or(self.raw(key).is_some()))
    }

    /// The board comes as `size`, or from a form as `width` and `height`.
    pub(crate) fn rules(&self) -> Result<Rules, LinkError> {
        let size = match (
            self.get("size"),
            self.number("width")?,
            self.number("height")?,
        ) {
            (Some(size), ..) => size.parse(),
            (None, Some(width), Some(height)) => Size::new(width, height),
            _ => Ok(Size::CLASSIC),
        };
        let size = size.map_err(LinkError::new)?;
        Rules::new(size, self.number("k")?, self.flag("exact")?).map_err(LinkError::new)
    }

    pub(crate) fn names(&self) -> Result<[Option<Name>; 2], LinkError> {
        let name =
            |mark| Name::optional(self.get(key(mark)).unwrap_or_default()).map_err(LinkError::new);
        Ok([name(Mark::X)?, name(Mark::O)?])
    }
}

/// How a mark is spelled in fields and in the stylesheet.
pub(crate) fn key(mark: Mark) -> &'static str {
    ["x", "o"][mark.index()]
}
