//! Set-ups in every form that a game is written in, and moving all of a game's marks.
#![cfg(test)]

use fastrand::Rng;
use noughts_rules::{
    Game, Mark, Rules, Setup, Size, Transform,
    record::{Assumed, Record, diagram, move_list},
};

fn read(text: &str) -> Record {
    Record::read(text.as_bytes(), Assumed::default()).unwrap()
}

fn random_game(rng: &mut Rng) -> Option<Game> {
    let size = Size::new(rng.usize(3..=9), rng.usize(3..=9)).unwrap();
    let mut cells = Vec::from_iter(size.cells());
    rng.shuffle(&mut cells);
    let (x, o) = (&cells[..rng.usize(..4)], &cells[4..rng.usize(4..8)]);
    let setup = Setup::listed(size, [x, o], rng.choice(Mark::BOTH)).unwrap();
    let mut game = Game::at(Rules::new(size, None, false).unwrap(), setup).ok()?;
    for _ in 0..rng.usize(..4) {
        let cell = rng.choice(Vec::from_iter(game.legal_moves()))?;
        game.play(cell).unwrap();
    }
    game.setup().is_some().then_some(game)
}

#[test]
fn each_writer_s_output_reads_back() {
    let mut rng = Rng::with_seed(1);
    let games = Vec::from_iter((0..1_000).filter_map(|_| random_game(&mut rng)));
    assert!(games.len() > 500);
    for game in games {
        for text in [
            Record::new(game.clone(), ["", ""]).to_sgf(),
            move_list(&game),
        ] {
            let record = read(&text);
            assert_eq!((record.game(), record.warnings.len()), (&game, 0), "{text}");
        }
        let drawn = read(&diagram(&game));
        assert!(
            game.size()
                .cells()
                .all(|cell| drawn.game().mark_at(cell) == game.mark_at(cell))
        );
        assert_eq!(
            drawn.game().status().next(),
            game.status().next(),
            "{game:?}"
        );
        let json = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    }
}

#[test]
fn the_first_move_or_a_word_says_who_starts_and_else_whoever_has_fewer() {
    for (text, first, is_set_up) in [
        ("(;SZ[3]AB[aa][ba])", Mark::O, true),
        ("(;SZ[3]AB[aa][ca]PL[B])", Mark::X, true),
        ("(;SZ[3]AW[aa])", Mark::X, true),
        ("(;SZ[3]PL[W])", Mark::O, true),
        ("(;SZ[3];W[bb];B[aa])", Mark::O, true),
        ("(;SZ[3]AB[aa]AW[bb]PL[B];W[cc])", Mark::O, true),
        ("(;SZ[3]AB[aa:cc]AE[aa:cb][ac]AW[bc])", Mark::X, false),
        ("X.O/.../...\nO to move", Mark::O, true),
        ("White to play and win\nX.O\n...\n...", Mark::O, true),
        ("X../.../...\nNext: X", Mark::X, true),
        ("X../.../...", Mark::X, false),
    ] {
        let game = read(text).game().clone();
        assert_eq!(
            (game.mover_after(0), game.setup().is_some()),
            (first, is_set_up),
            "{text}"
        );
    }
}

#[test]
fn variations_from_other_stones_are_not_taken_for_the_set_up_s() {
    let record = read("(;SZ[3](;AB[aa][ba];W[ca])(;AW[bb];W[cc]))");
    assert_eq!(
        (record.tree.variations().len(), record.warnings.len()),
        (1, 1)
    );
}

#[test]
fn a_turn_takes_variations_comments_labels_and_moves_out_of_play_along() {
    let record = read("(;SZ[3]AB[aa][ba]PL[W]LB[ab:aa](;W[ca]C[aa];B[ca])(;W[cb]TR[cb]))");
    let turned = record.with_tree(record.transformed(Transform::Turn).unwrap());
    let expected = read("(;SZ[3]AB[ca][cb]PL[W]LB[ba:aa](;W[cc]C[aa];B[cc])(;W[bc]TR[bc]))");
    assert_eq!(turned.to_sgf(), expected.to_sgf());
    assert!(record.transformed(Transform::Up).is_none());
    assert!(record.transformed(Transform::Down).is_some());
}
