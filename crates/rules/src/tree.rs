//! A game with its variations and comments.

use std::iter;

use crate::{Cell, Ending, Game, Rules};

/// Every move that has been tried from a game's start, with comments.
///
/// One variation is the main one: the game as played. It may stop short of the moves below it,
/// which is how undone moves are kept. A position is named by the moves that lead to it.
///
/// ```
/// use noughts_rules::{Game, Rules, Tree};
///
/// let played = Game::from_move_list(Rules::CLASSIC, "1 5 9")?;
/// let tried = Game::from_move_list(Rules::CLASSIC, "1 4")?;
/// let mut tree = Tree::from(played.clone());
/// tree.add(&tried);
/// assert_eq!(tree.main(), &played);
/// assert_eq!(tree.next_moves(&played.moves()[..1]).len(), 2);
/// # Ok::<(), noughts_rules::MoveListError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    /// The root comes first. A removed node stays here, out of reach.
    nodes: Vec<Node>,
    /// It takes the first child at every step.
    main: Game,
    off_board: Option<Ending>,
    pub(crate) stated: Stated,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    /// The root has none.
    pub(crate) cell: Option<Cell>,
    pub(crate) children: Vec<NodeId>,
    pub(crate) notes: Notes,
}

pub(crate) type NodeId = usize;
pub(crate) const ROOT: NodeId = 0;

/// What a file holds at a position, besides the moves that can be played from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub(crate) comment: String,
    /// Properties that mean nothing to us, as SGF.
    pub(crate) properties: String,
    /// Variations that break our rules at their first move, as SGF.
    pub(crate) unplayable: Vec<String>,
}

impl Notes {
    pub(crate) fn add_comment(&mut self, comment: &str) {
        if !self.comment.is_empty() && !comment.is_empty() {
            self.comment.push('\n');
        }
        self.comment += comment;
    }
}

/// A file's own way of putting things, where it says more than ours would.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stated {
    pub(crate) rule: Option<String>,
    pub(crate) result: Option<String>,
    /// The given moves, which a file has as setup stones.
    pub(crate) stones: Vec<Cell>,
}

impl Tree {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self::from(Game::new(rules))
    }

    /// The main variation.
    pub fn main(&self) -> &Game {
        &self.main
    }

    /// How many of its first moves are given: a position that was set up, which nobody chose.
    pub fn given(&self) -> usize {
        let stones = &self.stated.stones;
        if self.main.moves().starts_with(stones) {
            stones.len()
        } else {
            0
        }
    }

    /// Whether the game began with anything but the empty board and X to move.
    pub fn is_set_up(&self) -> bool {
        self.given() > 0 || self.main.setup().is_some()
    }

    /// Makes this many of the main variation's first moves the given ones.
    pub fn set_given(&mut self, given: usize) {
        self.stated.stones = self.main.moves().iter().copied().take(given).collect();
    }

    /// The main variation alone, with its given moves and its result.
    pub fn abridged(&self) -> Self {
        let mut tree = Self::from(self.main.clone());
        tree.set_ending(self.ending());
        tree.set_given(self.given());
        tree
    }

    /// How the main variation ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        Ending::of(self.main.status()).or(self.off_board)
    }

    /// Gives the main variation a result that the board doesn't show, or takes it away. What the
    /// board does show can't be changed this way.
    pub fn set_ending(&mut self, ending: Option<Ending>) {
        let ending = ending.filter(|ending| !ending.is_on_board() && !self.main.status().is_over());
        if ending != self.off_board {
            self.off_board = ending;
            self.stated.result = None;
        }
    }

    /// Whether `game` has the same rules and the same start.
    pub fn can_hold(&self, game: &Game) -> bool {
        (game.rules(), game.setup()) == (self.main.rules(), self.main.setup())
    }

    /// Adds whichever moves of `game` are missing, after those that are there.
    ///
    /// # Panics
    ///
    /// If `game` has other rules or another start.
    pub fn add(&mut self, game: &Game) {
        assert!(self.can_hold(game));
        let mut at = ROOT;
        for &cell in game.moves() {
            at = self.grow(at, cell);
        }
    }

    /// Makes `game` the main variation. The one before stays in the tree, without its result.
    ///
    /// # Panics
    ///
    /// If `game` has other rules or another start.
    pub fn promote(&mut self, game: &Game) {
        assert!(self.can_hold(game));
        let mut at = ROOT;
        for &cell in game.moves() {
            let child = self.grow(at, cell);
            let children = &mut self.nodes[at].children;
            children.retain(|&other| other != child);
            children.insert(0, child);
            at = child;
        }
        if *game != self.main {
            self.main = game.clone();
            self.off_board = None;
            self.stated.result = None;
        }
    }

    /// Deletes the last of `moves` and all that follows it, unless it is in the main variation.
    pub fn remove(&mut self, moves: &[Cell]) {
        if !self.main.moves().starts_with(moves)
            && let Some(doomed) = self.find(moves)
            && let Some(parent) = self.find(&moves[..moves.len() - 1])
        {
            self.nodes[parent].children.retain(|&child| child != doomed);
        }
    }

    /// The moves that have been tried after `moves`, the foremost first.
    pub fn next_moves(&self, moves: &[Cell]) -> Vec<Cell> {
        let node = self.find(moves).into_iter();
        let children = node.flat_map(|node| &self.nodes[node].children);
        children.filter_map(|&id| self.nodes[id].cell).collect()
    }

    /// What follows `moves`, taking the foremost move at each step.
    pub fn continuation(&self, moves: &[Cell]) -> Vec<Cell> {
        let foremost = |&id: &NodeId| self.nodes[id].children.first().copied();
        let nodes = iter::successors(self.find(moves), foremost).skip(1);
        nodes.filter_map(|id| self.nodes[id].cell).collect()
    }

    /// The comment on the position after `moves`, as written, so not yet safe to show.
    pub fn comment(&self, moves: &[Cell]) -> &str {
        let node = self.find(moves);
        node.map_or("", |id| &self.nodes[id].notes.comment)
    }

    /// Adds a paragraph to the comment on the position after `moves`, unless it is there already.
    pub fn add_comment(&mut self, moves: &[Cell], comment: &str) {
        if let Some(id) = self.find(moves)
            && !self.nodes[id].notes.comment.contains(comment)
        {
            self.nodes[id].notes.add_comment(comment);
        }
    }

    /// Whether it holds anything besides moves, which of them are given, and a result.
    pub fn has_notes(&self) -> bool {
        let (plain, stated) = (Notes::default(), &self.stated);
        let has_statement = stated.rule.is_some() || stated.result.is_some();
        has_statement || self.walk().any(|(_, node)| node.notes != plain)
    }

    /// Every move once, as variations with the main one first. Each comes with the number of moves
    /// that it shares with the one before, and without those moves.
    pub fn variations(&self) -> Vec<(usize, Vec<Cell>)> {
        let main = self.main.moves();
        let mut variations = vec![(0, main.to_vec())];
        for (depth, node) in self.walk().skip(1 + main.len()) {
            match &mut variations[..] {
                [_, .., (shared, cells)] if *shared + cells.len() + 1 == depth => {
                    cells.extend(node.cell);
                }
                _ => variations.push((depth - 1, Vec::from_iter(node.cell))),
            }
        }
        variations
    }

    /// Each node with its number of moves, before its children and its later siblings.
    fn walk(&self) -> impl Iterator<Item = (usize, &Node)> {
        let mut waiting = vec![(0, ROOT)];
        iter::from_fn(move || {
            let (depth, id) = waiting.pop()?;
            let node = &self.nodes[id];
            waiting.extend(node.children.iter().rev().map(|&child| (depth + 1, child)));
            Some((depth, node))
        })
    }

    pub(crate) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }

    pub(crate) fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        &mut self.nodes[id].notes
    }

    pub(crate) fn find(&self, moves: &[Cell]) -> Option<NodeId> {
        let mut moves = moves.iter();
        moves.try_fold(ROOT, |at, &cell| self.child(at, cell))
    }

    fn child(&self, parent: NodeId, cell: Cell) -> Option<NodeId> {
        let mut children = self.nodes[parent].children.iter().copied();
        children.find(|&child| self.nodes[child].cell == Some(cell))
    }

    /// The child for `cell`, which must be a legal move there. It is made if it is missing.
    pub(crate) fn grow(&mut self, parent: NodeId, cell: Cell) -> NodeId {
        self.child(parent, cell).unwrap_or_else(|| {
            let child = self.nodes.len();
            self.nodes.push(Node {
                cell: Some(cell),
                ..Node::default()
            });
            self.nodes[parent].children.push(child);
            child
        })
    }
}

impl From<Game> for Tree {
    fn from(game: Game) -> Self {
        let mut tree = Self {
            nodes: vec![Node::default()],
            main: game.rewound(0),
            off_board: None,
            stated: Stated::default(),
        };
        tree.promote(&game);
        tree
    }
}

/// Trees are equal if they hold the same things in the same order, however they came by them.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn content((depth, node): (usize, &Node)) -> (usize, Option<Cell>, &Notes) {
            (depth, node.cell, &node.notes)
        }
        (&self.main, self.off_board, &self.stated) == (&other.main, other.off_board, &other.stated)
            && self.walk().map(content).eq(other.walk().map(content))
    }
}

impl Eq for Tree {}
