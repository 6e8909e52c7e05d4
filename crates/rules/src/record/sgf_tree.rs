//! All of an SGF game as a [`Tree`]. What we can't use is kept as text, to be written back.

use std::mem;

use super::{
    draft::play,
    sgf_syntax::{Property, Token, Tokens, unescape},
    sgf_values::{HEADER, MOVES, SETUP, step},
};
use crate::{
    Cell, Game, Tree,
    tree::{NodeId, Notes, ROOT},
};

/// The setup stones of the main variation are in `start`, or the `given` moves stand for them. Also
/// returns whether variations were left out, because they start from only some of those stones.
pub(super) fn read(tokens: Tokens<'_>, start: Game, given: &[Cell]) -> (Tree, bool) {
    let mut reader = Reader {
        tree: Tree::from(start.clone()),
        game: start,
        at: ROOT,
        given,
        stones_depth: 0,
        is_leaving_out: false,
        has_left_out: false,
        is_main: true,
        is_first_node: true,
        forks: Vec::new(),
        node: Vec::new(),
        has_move: false,
        prelude: None,
        unplayable: None,
    };
    for token in tokens {
        match token {
            Token::Open => reader.open(),
            Token::Close => reader.close(),
            Token::Node => reader.end_node(),
            Token::Property(property) => reader.take(property),
        }
    }
    // The file may be cut off.
    while !reader.forks.is_empty() {
        reader.close();
    }
    (reader.tree, reader.has_left_out)
}

struct Reader<'a> {
    tree: Tree,
    /// The position that has been reached, and its node.
    game: Game,
    at: NodeId,
    given: &'a [Cell],
    /// How many brackets were open at the last of those stones.
    stones_depth: usize,
    is_leaving_out: bool,
    has_left_out: bool,
    is_main: bool,
    is_first_node: bool,
    /// Where each open bracket branched off: the node, and its number of moves.
    forks: Vec<(NodeId, usize)>,
    /// The properties of the node that is being read.
    node: Vec<Property<'a>>,
    has_move: bool,
    /// What a variation has said before its first move, which it is taken to be about.
    prelude: Option<Notes>,
    /// The text since a move that can't be played, and how many of its brackets are open.
    unplayable: Option<(String, usize)>,
}

impl<'a> Reader<'a> {
    fn open(&mut self) {
        self.end_node();
        if let Some((text, depth)) = &mut self.unplayable {
            text.push('(');
            *depth += 1;
            return;
        }
        self.end_prelude();
        self.prelude = (!self.is_first_node).then(Notes::default);
        let has_stones = self.at != ROOT || self.game.setup().is_some();
        if !self.is_main && self.forks.len() < self.stones_depth && has_stones {
            (self.is_leaving_out, self.has_left_out) = (true, true);
            self.unplayable = Some((String::new(), 0));
        }
        self.forks.push((self.at, self.game.moves().len()));
    }

    fn close(&mut self) {
        self.end_node();
        self.is_main = false;
        if let Some((text, depth @ 1..)) = &mut self.unplayable {
            text.push(')');
            *depth -= 1;
            return;
        }
        self.end_prelude();
        if let Some((text, _)) = self.unplayable.take()
            && !mem::take(&mut self.is_leaving_out)
        {
            self.tree.notes_mut(self.at).unplayable.push(text);
        }
        if let Some((node, moves)) = self.forks.pop() {
            self.at = node;
            while self.game.moves().len() > moves {
                self.game.undo();
            }
        }
    }

    /// Editors leave semicolons out, so whatever changes the board after a move starts a new node.
    fn take(&mut self, property: Property<'a>) {
        let changes_board = property.is_any(&MOVES) || property.is_any(&SETUP);
        if changes_board && self.has_move {
            self.end_node();
        }
        self.has_move |= property.is_any(&MOVES);
        self.node.push(property);
    }

    fn end_node(&mut self) {
        let mut node = mem::take(&mut self.node);
        self.has_move = false;
        if node.is_empty() {
            return;
        }
        let is_first_node = mem::take(&mut self.is_first_node);
        if self.is_main {
            node.retain(|property| !property.is_any(&HEADER));
        }
        if let Some((text, _)) = &mut self.unplayable {
            *text += &format!(";{}", write(&node));
            return;
        }
        if self.is_main && self.game.moves().len() <= self.given.len() {
            self.set_up(&mut node);
        }
        let size = self.game.size();
        // Setup stones come before any move of their node, and make a step that can't be played.
        let Some(step) = node.iter().find_map(|property| step(property, size)) else {
            return self.annotate_position(node, is_first_node);
        };
        match play(&mut self.game, &step) {
            Ok(cell) => {
                self.at = self.tree.grow(self.at, cell);
                node.retain(|property| !property.is_any(&MOVES));
                let prelude = self.prelude.take().unwrap_or_default();
                let notes = self.tree.notes_mut(self.at);
                notes.add_comment(&prelude.comment);
                annotate(notes, &node, true);
                notes.properties += &prelude.properties;
            }
            Err(_) => self.unplayable = Some((format!(";{}", write(&node)), 0)),
        }
    }

    /// The root's properties stay at the root, but its comment is about the stones that it sets up.
    fn annotate_position(&mut self, mut node: Vec<Property<'_>>, is_root: bool) {
        if is_root {
            let others: Vec<_> = node.extract_if(.., |one| !one.is("C")).collect();
            annotate(self.tree.notes_mut(ROOT), &others, true);
        }
        let notes = self.prelude.as_mut();
        let notes = notes.unwrap_or_else(|| self.tree.notes_mut(self.at));
        annotate(notes, &node, false);
    }

    /// Replaces the setup stones before the first move with the moves that stand for them.
    fn set_up(&mut self, node: &mut Vec<Property<'_>>) {
        let has_stones = node.iter().any(|property| property.is_any(&SETUP));
        node.retain(|property| !property.is_any(&SETUP));
        if self.game.setup().is_some() {
            node.retain(|property| !property.is("PL"));
        }
        if has_stones {
            self.stones_depth = self.forks.len();
            // What this branch says is about the stones, and not about its first move.
            self.end_prelude();
        }
        if has_stones && self.game.moves().is_empty() {
            for &cell in self.given {
                if self.game.replay(cell).is_ok() {
                    self.at = self.tree.grow(self.at, cell);
                }
            }
        }
    }

    fn end_prelude(&mut self) {
        if let Some(prelude) = self.prelude.take() {
            let notes = self.tree.notes_mut(self.at);
            notes.add_comment(&prelude.comment);
            notes.properties += &prelude.properties;
        }
    }
}

/// A node without a move stays a node of its own, because SGF allows a property once in each.
fn annotate(notes: &mut Notes, node: &[Property<'_>], is_own_node: bool) {
    let (comments, others): (Vec<Property<'_>>, Vec<_>) =
        node.iter().partition(|property| property.is("C"));
    for comment in comments {
        notes.add_comment(&unescape(comment.value));
    }
    if others.is_empty() {
        return;
    }
    if !is_own_node || !notes.properties.is_empty() {
        notes.properties.push(';');
    }
    notes.properties += &write(&others);
}

fn write(properties: &[Property<'_>]) -> String {
    let mut text = String::new();
    for values in properties.chunk_by(|one, next| one.name().eq(next.name())) {
        text.extend(values[0].name());
        for property in values {
            text.extend(["[", property.value, "]"]);
        }
    }
    text
}
