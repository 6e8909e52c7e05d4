//! The table of actions: a row for each thing that a player can ask for by name.
//!
//! A row has the action's typed words, its key, its button and its help, and says whether it is
//! offered now. The shells read and draw all of those from here, so they can't disagree.
//!
//! ```
//! use noughts_play::{actions::{self, Effect}, local::{Command, Local}};
//! use noughts_rules::Rules;
//!
//! let actions = actions::local::table(&Local::new(Rules::CLASSIC));
//! let undo = actions.by_word("undo").unwrap();
//! assert_eq!(undo.effect, Effect::Command(Command::Undo));
//! assert_eq!((undo.key, undo.is_idle), (Some('u'), true));
//! ```

mod activities;
mod effect;
pub mod local;
pub mod room;
mod row;

pub use effect::Effect;
pub use row::{Action, Priority, Section};

/// The actions of one game at one moment. Where two rows share a word or a key, the first has it.
#[derive(Clone, Debug)]
pub struct Actions<E>(Vec<Action<E>>);

impl<E> Actions<E> {
    pub fn iter(&self) -> impl Iterator<Item = &Action<E>> {
        self.0.iter()
    }

    /// What a line asks for, once [`typed::fold`](noughts_rules::typed::fold) has been over it.
    pub fn by_word(&self, word: &str) -> Option<&Action<E>> {
        self.iter().find(|action| action.words.contains(&word))
    }

    /// The same in full screen, where keys count too. In a line they would make commands of slips.
    pub fn by_key_or_word(&self, entry: &str) -> Option<&Action<E>> {
        let is_key = |action: &Action<E>| entry.chars().eq(action.key) && !entry.is_empty();
        self.iter()
            .find(|action| is_key(action) || action.words.contains(&entry))
    }

    /// What a page's button asks for with `do=name`.
    pub fn by_form(&self, name: &str) -> Option<&Action<E>> {
        self.iter().find(|action| action.form == Some(name))
    }

    /// Those that matter now, the most useful first.
    pub fn offered(&self) -> Vec<&Action<E>> {
        let mut offered: Vec<&Action<E>> = Vec::new();
        // A call to `sort` would add its whole algorithm to the WebAssembly build.
        for action in self.iter().filter(|action| action.priority.is_some()) {
            let place = offered.partition_point(|other| other.priority <= action.priority);
            offered.insert(place, action);
        }
        offered
    }

    /// Those of them that the coach suggests.
    pub fn suggested(&self) -> impl Iterator<Item = &Action<E>> {
        let offered = self.offered().into_iter();
        offered.filter(|action| matches!(action.priority, Some(Priority::Suggested(_))))
    }
}
