//! The languages, and the one that this program speaks.

use std::{
    fmt::{self, Write},
    sync::OnceLock,
};

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// What the pseudo-language writes for `a` to `z`, and for their capitals.
const ACCENTED: [&str; 2] = ["åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž", "ÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// English with an accent on every letter. Text that lacks them has bypassed the catalogue.
    Pseudo,
}

impl Language {
    pub fn with_tag(tag: &str) -> Option<Self> {
        let mut all = [Self::English, Self::Pseudo].into_iter();
        all.find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    /// Its name in BCP 47.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Pseudo => "en-XA",
        }
    }

    /// Makes it the language that every [`Text`](crate::Text) displays in. The first choice holds.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    pub fn current() -> Self {
        CHOSEN.get().copied().unwrap_or_default()
    }

    /// The CLDR category of a whole number.
    pub(crate) fn plural(self, number: u64) -> &'static str {
        if number == 1 { "one" } else { "other" }
    }

    /// Writes a run of the catalogue's own text.
    pub(crate) fn write(self, text: &str, out: &mut dyn Write) -> fmt::Result {
        if self == Self::English {
            return out.write_str(text);
        }
        let accented = |letter: char| {
            let place = ('a'..='z').position(|own| own == letter.to_ascii_lowercase())?;
            let alphabet = ACCENTED[usize::from(letter.is_ascii_uppercase())];
            alphabet.chars().nth(place)
        };
        let mut letters = text.chars();
        letters.try_for_each(|letter| out.write_char(accented(letter).unwrap_or(letter)))
    }
}
