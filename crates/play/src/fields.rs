//! The fields of a query or a form, and the values that both can hold.

use std::{fmt::Display, str::FromStr};

use noughts_engine::Puzzle;
use noughts_rules::{Game, Mark, Rules, Setup, Size, typed};
use noughts_words::{Text, ToText, t};

use crate::Name;

/// Why a link or a form makes no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FieldError(Text);

impl FieldError {
    pub fn new(cause: impl ToText) -> Self {
        Self(cause.text())
    }
}

impl ToText for FieldError {
    fn text(&self) -> Text {
        self.0.clone()
    }
}

/// What the value of a field must be.
#[derive(Clone, Copy)]
pub enum Expected {
    Number,
    NumberWithSign,
    Flag,
    Mark,
    Score,
    Ending,
    Branch,
    /// What two clocks have left.
    Times,
    /// The length of a puzzle's win.
    WinsIn,
}

impl Expected {
    fn error(self, key: &str, value: &str) -> FieldError {
        let value = typed::quote(value);
        FieldError(match self {
            Self::Number => t!("field-number", key, value),
            Self::NumberWithSign => t!("field-signed-number", key, value),
            Self::Flag => t!("field-flag", key, value),
            Self::Mark => t!("field-mark", key, value),
            Self::Score => t!("field-score", key, value),
            Self::Ending => t!("field-ending", key, value),
            Self::Branch => t!("field-branch", key, value),
            Self::Times => t!("field-times", key, value),
            Self::WinsIn => t!("field-wins-in", most = Puzzle::LONGEST, key, value),
        })
    }
}

#[derive(Clone, Debug)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn parse(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    pub fn from_pairs(pairs: Vec<(String, String)>) -> Self {
        Self(pairs)
    }

    /// Reads a query, with or without its `?`.
    pub fn of_link(query: &str) -> Self {
        Self::parse(query.trim_start_matches('?').as_bytes())
    }

    pub(crate) fn all(&self, key: &str) -> impl Iterator<Item = &str> {
        let fields = self.0.iter();
        fields.filter_map(move |(name, value)| (name == key).then_some(value.as_str()))
    }

    /// The last value of `key`, so that adding to the end of a link changes it.
    fn raw(&self, key: &str) -> Option<&str> {
        let mut fields = self.0.iter().rev();
        fields.find_map(|(name, value)| (name == key).then_some(value.trim()))
    }

    /// The value of `key`, unless it is blank.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.raw(key).filter(|value| !value.is_empty())
    }

    /// Reads `key` if it is there.
    pub fn read<T>(
        &self,
        key: &str,
        expected: Expected,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, FieldError> {
        let wrong = |value| expected.error(key, value);
        let value = self.get(key);
        value
            .map(|value| read(&typed::fold(value)).ok_or_else(|| wrong(value)))
            .transpose()
    }

    pub fn parsed<T: FromStr<Err: ToText>>(&self, key: &str) -> Result<Option<T>, FieldError> {
        self.get(key)
            .map(str::parse)
            .transpose()
            .map_err(FieldError::new)
    }

    pub fn number(&self, key: &str) -> Result<Option<usize>, FieldError> {
        self.read(key, Expected::Number, typed::number)
    }

    /// A key with no value, as in `?size=15&exact`, is on.
    pub fn flag(&self, key: &str) -> Result<bool, FieldError> {
        let given = self.read(key, Expected::Flag, |value| match value {
            "1" | "true" | "on" | "yes" => Some(true),
            "0" | "false" | "off" | "no" => Some(false),
            _ => None,
        })?;
        Ok(given.unwrap_or(self.raw(key).is_some()))
    }

    /// The board comes as `size`, or from a form as `width` and `height`.
    pub fn rules(&self) -> Result<Rules, FieldError> {
        let size = match (
            self.get("size"),
            self.number("width")?,
            self.number("height")?,
        ) {
            (Some(size), ..) => Some(size.parse()),
            (None, Some(width), Some(height)) => Some(Size::new(width, height)),
            _ => None,
        };
        let size = size.transpose().map_err(FieldError::new)?;
        let rules = Rules::asked(
            size,
            self.number("k")?,
            self.flag("exact")?,
            self.flag("renju")?,
        );
        rules.map_err(FieldError::new)
    }

    /// A game of no moves, on that board and from any set-up.
    pub fn start(&self) -> Result<Game, FieldError> {
        let rules = self.rules()?;
        let [x, o] = Mark::BOTH.map(|mark| {
            let list = self.get(setup_key(mark)).unwrap_or_default();
            rules.size().parse_cells(list).map_err(FieldError::new)
        });
        let setup = Setup::listed(rules.size(), [&x?, &o?], self.parsed("next")?);
        let start = setup.and_then(|setup| Game::starting(rules, setup));
        start.map_err(FieldError::new)
    }

    pub fn names(&self) -> Result<[Option<Name>; 2], FieldError> {
        let name =
            |mark| Name::optional(self.get(key(mark)).unwrap_or_default()).map_err(FieldError::new);
        Ok([name(Mark::X)?, name(Mark::O)?])
    }
}

/// A query as it is written. Fields without a value are left out.
#[derive(Default)]
pub(crate) struct Query(Vec<String>);

impl Query {
    /// `value` must need no escapes.
    pub(crate) fn add(&mut self, key: &str, value: impl Display) {
        let value = value.to_string();
        if !value.is_empty() {
            self.0.push(format!("{key}={value}"));
        }
    }

    pub(crate) fn text(&mut self, key: &str, text: &str) {
        let escaped: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
        // A full stop at the end of a link is taken for the end of a sentence.
        match escaped.strip_suffix('.') {
            Some(start) => self.add(key, format!("{start}%2E")),
            None => self.add(key, escaped),
        }
    }

    pub(crate) fn flag(&mut self, key: &str, is_on: bool) {
        self.unless_default(key, u8::from(is_on));
    }

    pub(crate) fn unless_default<T: Default + PartialEq + Display>(&mut self, key: &str, value: T) {
        if value != T::default() {
            self.add(key, value);
        }
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// `?` and the fields, or nothing if there are none.
    pub(crate) fn finish(self) -> String {
        if self.0.is_empty() {
            return String::new();
        }
        format!("?{}", self.0.join("&"))
    }
}

/// The field with the cells on which `mark` is set up.
pub(crate) fn setup_key(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "setup-x",
        Mark::O => "setup-o",
    }
}

/// How a mark is spelled in fields and in the stylesheet.
pub fn key(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "x",
        Mark::O => "o",
    }
}
