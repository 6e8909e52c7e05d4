//! An event in parts, so that storing a change costs only what has changed.

use serde::{Deserialize, Serialize};

use super::{Event, Head, Pairing, Player};

/// One part with its index. Databases hold its serde form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Head(Box<Head>),
    Player(usize, Player),
    Pairing(usize, Pairing),
}

impl Part {
    /// Tells it from the event's other parts. They are to be read in the order of this number.
    pub fn number(&self) -> i64 {
        match self {
            Self::Head(_) => 0,
            Self::Player(index, _) => 1 + *index as i64,
            Self::Pairing(index, _) => 1_000_000 + *index as i64,
        }
    }
}

fn changed<'a, T: PartialEq>(old: &'a [T], new: &'a [T]) -> impl Iterator<Item = (usize, &'a T)> {
    new.iter()
        .enumerate()
        .filter(|&(index, item)| old.get(index) != Some(item))
}

/// Fails if that would leave a gap.
fn put<T>(items: &mut Vec<T>, index: usize, item: T) -> Option<()> {
    if index == items.len() {
        items.push(item);
    } else {
        *items.get_mut(index)? = item;
    }
    Some(())
}

impl Event {
    pub(super) fn from_head(id: &str, head: Head) -> Self {
        Self {
            id: id.to_owned(),
            head,
            players: Vec::new(),
            pairings: Vec::new(),
        }
    }

    /// The parts that differ from those of `before`, or without it all of them.
    pub fn parts_since(&self, before: Option<&Self>) -> Vec<Part> {
        let (players, pairings) =
            before.map_or((&[][..], &[][..]), |old| (&old.players, &old.pairings));
        let has_new_head = before.is_none_or(|old| old.head != self.head);
        let mut parts =
            Vec::from_iter(has_new_head.then(|| Part::Head(Box::new(self.head.clone()))));
        parts.extend(
            changed(players, &self.players).map(|(index, new)| Part::Player(index, new.clone())),
        );
        parts.extend(
            changed(pairings, &self.pairings).map(|(index, new)| Part::Pairing(index, *new)),
        );
        parts
    }

    /// The event that these `parts` make of the one `before`, unless some are missing.
    pub fn from_parts(id: &str, before: Option<&Self>, parts: Vec<Part>) -> Option<Self> {
        let mut event = match (before, parts.first()) {
            (Some(before), _) => before.clone(),
            (None, Some(Part::Head(head))) => Self::from_head(id, Head::clone(head)),
            (None, _) => return None,
        };
        for part in parts {
            match part {
                Part::Head(head) => event.head = *head,
                Part::Player(index, player) => put(&mut event.players, index, player)?,
                Part::Pairing(index, pairing) => {
                    event.player(pairing.opener.max(pairing.other.unwrap_or(pairing.opener)))?;
                    put(&mut event.pairings, index, pairing)?;
                }
            }
        }
        Some(event)
    }
}
