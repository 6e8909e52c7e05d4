//! What a typed line means: a cell or an action.

use noughts_play::actions::Actions;
use noughts_rules::{Cell, CellError, Size, typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry<E> {
    Cell(Cell),
    Action(E),
}

impl<E: Clone> Entry<E> {
    pub(crate) fn parse(text: &str, size: Size, actions: &Actions<E>) -> Result<Self, CellError> {
        let is_foreign = text.trim().chars().all(typed::is_twin);
        match actions.by_word(&typed::fold(text)).filter(|_| !is_foreign) {
            Some(action) => Ok(Self::Action(action.effect.clone())),
            None => size.parse_cell(text).map(Self::Cell),
        }
    }
}
