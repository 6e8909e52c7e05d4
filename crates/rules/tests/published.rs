//! The classic game against its published counts.
#![cfg(test)]

use std::collections::HashSet;

use noughts_rules::{Game, Mark, Rules};

#[derive(Default)]
struct Census {
    endings: Vec<Option<Mark>>,
    positions: HashSet<Vec<Option<Mark>>>,
    finals: HashSet<Vec<Option<Mark>>>,
}

fn walk(game: &mut Game, census: &mut Census) {
    let board: Vec<_> = game.size().cells().map(|c| game.mark_at(c)).collect();
    if game.status().is_over() {
        census.endings.push(game.status().winner());
        census.finals.insert(board.clone());
    }
    census.positions.insert(board);
    for cell in game.size().cells() {
        if game.play(cell).is_ok() {
            walk(game, census);
            game.undo();
        }
    }
}

#[test]
fn the_classic_game_has_the_published_number_of_games_and_positions() {
    let mut census = Census::default();
    walk(&mut Game::new(Rules::CLASSIC), &mut census);
    let games = |winner| census.endings.iter().filter(|&&w| w == winner).count();
    assert_eq!(census.endings.len(), 255_168);
    assert_eq!(games(Some(Mark::X)), 131_184);
    assert_eq!(games(Some(Mark::O)), 77_904);
    assert_eq!(games(None), 46_080);
    assert_eq!(census.positions.len(), 5_478);
    assert_eq!(census.finals.len(), 958);
}
