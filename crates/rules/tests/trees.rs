//! Variations and comments, in a tree and through SGF.
#![cfg(test)]

use fastrand::Rng;
use noughts_rules::{
    Cell, Ending, Game, Mark, Rules, Size, Tree,
    record::{Assumed, Record, Rewrite, source::Source},
};
use noughts_words::Text;

fn game(moves: &str) -> Game {
    Game::from_move_list(Rules::CLASSIC, moves).unwrap()
}

fn read(text: impl AsRef<[u8]>) -> Record {
    Record::read(text.as_ref(), Assumed::default()).unwrap()
}

/// The SGF after the header, on one line.
fn body(record: &Record) -> String {
    let text = record.to_sgf().replace('\n', "");
    text.split_once("XK[3]").unwrap().1.to_owned()
}

#[test]
fn the_main_variation_is_the_first_branch_even_where_it_stops_early() {
    let mut tree = Tree::from(game("1 4"));
    tree.promote(&game("1"));
    assert_eq!(body(&tree.clone().into()), ";B[aa](;)(;W[ab]))");
    tree.promote(&game("1 5 2"));
    assert_eq!(body(&tree.into()), ";B[aa](;W[bb];B[ba])(;W[ab]))");
}

#[test]
fn only_a_move_outside_the_main_variation_can_be_removed() {
    let mut tree = Tree::from(game("1 5"));
    tree.add(&game("1 4 2"));
    for moves in ["", "1", "1 5", "9", "1 4"] {
        tree.remove(game(moves).moves());
    }
    assert_eq!(tree, Tree::from(game("1 5")));
}

#[test]
fn any_tree_comes_back_from_sgf_and_from_its_list_of_variations() {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let size = Size::new(rng.usize(3..=5), rng.usize(3..=5)).unwrap();
        let mut at = Game::new(Rules::new(size, Some(3), rng.bool()).unwrap());
        let mut tree = Tree::new(at.rules());
        for _ in 0..rng.usize(..30) {
            at = at.rewound(rng.usize(..=at.moves().len()));
            for _ in 0..rng.usize(..5) {
                let _ = at.play(size.numbered(rng.usize(1..=size.area())).unwrap());
            }
            match rng.u8(..6) {
                0 => tree.remove(at.moves()),
                1 | 2 => tree.promote(&at),
                _ => tree.add(&at),
            }
        }
        let mut rebuilt = Tree::from(tree.main().clone());
        let mut path: Vec<Cell> = Vec::new();
        for (shared, cells) in tree.variations() {
            path.truncate(shared);
            path.extend(cells);
            let list: String = path.iter().map(Cell::to_string).collect();
            rebuilt.add(&Game::from_move_list(at.rules(), &list).unwrap());
        }
        assert_eq!(rebuilt, tree);
        tree.set_ending(rng.bool().then_some(Ending::Time(Mark::O)));
        assert_eq!(read(Record::from(tree.clone()).to_sgf()).tree, tree);
    }
}

#[test]
fn comments_and_properties_that_mean_nothing_to_us_are_kept() {
    let record = read(
        "(;GM[1]SZ[3]RU[Soosyrv-8]EV[Cup]KGSDE[aa]RE[Void]C[a \\] b]PB[Ann]XW[hard]
          ;C[first]B[aa]LB[bb:1][cc:2];LB[bb:3]
          (;W[bb]BL[59.5];C[one];C[two])(;C[or else]TR[aa];W[ab];B[]C[a pass];W[cc])(;AB[cc]))",
    );
    let tree = &record.tree;
    let comments = ["", "1", "1 5", "1 4"].map(|moves| tree.comment(game(moves).moves()));
    assert_eq!(comments, ["a ] b", "first", "one\ntwo", "or else"]);
    assert_eq!(record.levels, ["", "hard"]);
    assert!(record.to_sgf().contains("RU[Soosyrv-8]"));
    assert_eq!(
        body(&record),
        "PB[Ann]XW[hard]RE[Void]C[a \\] b]EV[Cup]KGSDE[aa];B[aa]C[first]LB[bb:1][cc:2];LB[bb:3]\
         (;W[bb]C[onetwo]BL[59.5])(;W[ab]C[or else];TR[aa];B[]C[a pass];W[cc])(;AB[cc]))"
    );
    assert_eq!(read(record.to_sgf()).tree, *tree);
}

#[test]
fn variations_after_setup_stones_start_from_them() {
    let tree = read("(;SZ[3]AB[aa]AW[bb]PL[B]C[X to play](;B[cc])(;B[ba]))").tree;
    assert_eq!(tree.next_moves(game("1 5").moves()).len(), 2);
    assert_eq!(tree.comment(game("1 5").moves()), "X to play");
}

#[test]
fn setup_stones_are_saved_as_stones_until_something_is_played_among_them() {
    let mut record = read("(;SZ[3]GN[One]AB[aa][cc]AW[bb]PL[W]C[O to play](;W[ba])(;W[ca]))");
    assert_eq!(
        body(&record),
        "AB[aa][cc]AW[bb]C[O to play]GN[One]PL[W](;W[ba])(;W[ca]))"
    );
    assert_eq!(read(record.to_sgf()).tree, record.tree);
    record.tree.promote(&game("1 2"));
    assert!(body(&record).starts_with("GN[One]PL[W];B[aa](;W[ba])(;W[bb];B[cc]C[O to play]"));
}

#[test]
fn a_variation_from_the_middle_of_the_setup_is_left_out_and_not_misplaced() {
    let record = read("(;SZ[5]AB[aa]AW[bb](;AB[cc]AW[dd];B[ee])(;B[ca]))");
    assert_eq!(record.tree.variations().len(), 1);
    assert_eq!(record.rewrite, Rewrite::Lossy);
    assert!(
        Text::lines(record.warnings.clone())
            .to_string()
            .contains("left out")
    );
}

#[test]
fn changing_a_records_game_keeps_the_old_one_as_a_variation() {
    let mut record = read("(;SZ[3]RE[W+3.5];B[aa];W[bb]C[good])");
    record.tree.promote(&game("1 2"));
    record.tree.set_ending(None);
    assert_eq!(body(&record), ";B[aa](;W[ba])(;W[bb]C[good]))");
}

#[test]
fn a_record_knows_whether_writing_it_back_would_lose_anything() {
    for (bytes, rewrite) in [
        (
            &b"\n(;CA[latin1];B[hh]C[\xe9](;W[aa])(;W[hh]))\n"[..],
            Rewrite::Whole,
        ),
        (b"Round 2\n(;B[hh])", Rewrite::Lossy),
        (b"(;B[hh]) Round 2", Rewrite::Lossy),
        (b"(;B[hh](;W[aa])(;W[bb]C[cut", Rewrite::Lossy),
        (b"(;CA[UTF-8]C[\xcc\xec];B[hh])", Rewrite::Lossy),
        (b"(;B[hh])(;B[aa])", Rewrite::Foreign),
        (b"Piskvorky 15x15\n8,8\n", Rewrite::Foreign),
        (b"5 1", Rewrite::Foreign),
    ] {
        assert_eq!(read(bytes).rewrite, rewrite, "{bytes:?}");
    }
}

#[test]
fn other_rules_bring_back_the_moves_after_an_overline() {
    let psq = "Piskvorky 5x5\n1,1\n1,5\n2,1\n2,5\n4,1\n4,5\n5,1\n5,5\n3,1\n3,3\n";
    let list = "a5 a1 b5 b1 d5 d1 e5 e1 c5 c3";
    for text in [psq, list] {
        let five = Source::from_text(text)
            .unwrap()
            .read(Assumed::default(), &["5".parse().unwrap()])
            .unwrap();
        assert_eq!(five.tree.ending(), Some(Ending::Line(Mark::X)));
        let rules = Rules::new(five.game().size(), Some(4), true).unwrap();
        let exactly_four = five.judged_by(rules).unwrap();
        assert_eq!(exactly_four.game().moves().len(), 10);
        assert_eq!(exactly_four.tree.ending(), None);
        assert_eq!(
            exactly_four.judged_by(five.game().rules()).unwrap().tree,
            five.tree
        );
    }
}

#[test]
fn a_move_list_goes_on_the_first_board_that_has_its_cells() {
    let boards = ["3", "15"].map(|size| size.parse().unwrap());
    for (list, size) in [("1 4 2 5 3 9", "3x3"), ("b2 h8", "15x15"), ("5 z9", "3x3")] {
        let record = Source::from_text(list)
            .unwrap()
            .read(Assumed::default(), &boards)
            .unwrap();
        assert_eq!(record.game().size().to_string(), size);
    }
}
