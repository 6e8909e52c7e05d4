//! The position that an SGF game sets up before its first move.

use noughts_words::t;

use super::{
    RecordError,
    draft::cell,
    refuse,
    sgf_syntax::Property,
    sgf_values::{SETUP, mark, mover, point},
};
use crate::{Cell, Ending, Game, Mark, Rules, Setup, Size, typed};

/// The first move says whose turn it is, or else `PL` does, or else the numbers of stones do.
pub(super) fn read(
    properties: &[Property<'_>],
    first_move: Option<&Property<'_>>,
    rules: Rules,
) -> Result<Game, RecordError> {
    let [x, o] = stones(properties, rules.size())?;
    let stated = properties.iter().rfind(|property| property.is("PL"));
    let stated = stated.and_then(|property| mark(property.value));
    let next = first_move.and_then(mover).or(stated);
    let position = Setup::listed(rules.size(), [&x, &o], next).or_else(refuse)?;
    let is_in_turn = x.len() == o.len() + position.next().index();
    match is_in_turn.then(|| as_written(rules, [&x, &o])).flatten() {
        Some(game) => Ok(game),
        None => Game::at(rules, position).or_else(refuse),
    }
}

/// X's stones and O's, in the order that they are written. A later word on a cell overrules an earlier.
fn stones(properties: &[Property<'_>], size: Size) -> Result<[Vec<Cell>; 2], RecordError> {
    // For each cell, the place of its property's name in `SETUP`, and when it came.
    let mut board = vec![None; size.area() + 1];
    for (order, property) in properties.iter().enumerate() {
        let kind = SETUP.iter().position(|name| property.is(name));
        let (Some(kind), value) = (kind, property.value.trim()) else {
            continue;
        };
        if value.is_empty() {
            continue;
        }
        // `aa:cc` is a rectangle.
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let corner = |text| point(text).filter(|&point| cell(size, point).is_some());
        let (Some(from), Some(to)) = (corner(from), corner(to)) else {
            return refuse(t!("sgf-setup-off-board", stone = typed::quote(value)));
        };
        for row in from.1.min(to.1)..=from.1.max(to.1) {
            for column in from.0.min(to.0)..=from.0.max(to.0) {
                board[row * size.width() + column] = Some((kind, order));
            }
        }
    }
    Ok(Mark::BOTH.map(|mark| {
        let mut own: Vec<(usize, Cell)> = Vec::new();
        for (cell, stone) in size.cells().zip(&board) {
            if let Some((_, order)) = stone.filter(|&(kind, _)| kind == mark.index()) {
                let place = own.partition_point(|&(earlier, _)| earlier <= order);
                own.insert(place, (order, cell));
            }
        }
        own.into_iter().map(|(_, cell)| cell).collect()
    }))
}

/// The stones as moves in turn, if they can be played in this order. Our own files keep an opening's order so.
fn as_written(rules: Rules, stones: [&[Cell]; 2]) -> Option<Game> {
    let mut game = Game::new(rules);
    for played in 0..stones[0].len() + stones[1].len() {
        game.replay(stones[played % 2][played / 2]).ok()?;
    }
    let is_foul = matches!(Ending::of(game.status()), Some(Ending::Foul(_)));
    (!is_foul).then_some(game)
}
