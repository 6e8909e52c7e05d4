//! A tree of moves, and a place in it.

use noughts_rules::{Cell, Ending, Game, PlayError, Tree};

use crate::local::Branch;

/// The tree, the variation that is listed, and how much of that is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moves {
    tree: Tree,
    listed: Game,
    shown: Game,
}

impl Moves {
    /// At the end of the main variation.
    pub(crate) fn new(tree: Tree) -> Self {
        let main = tree.main().clone();
        let mut moves = Self::at(tree, main, usize::MAX);
        moves.list_onwards();
        moves
    }

    /// After `cursor` moves of `listed`, which is added to the tree if it is missing.
    pub(crate) fn at(mut tree: Tree, listed: Game, cursor: usize) -> Self {
        tree.add(&listed);
        let shown = listed.rewound(cursor);
        Self {
            tree,
            listed,
            shown,
        }
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(crate) fn listed(&self) -> &Game {
        &self.listed
    }

    pub(crate) fn shown(&self) -> &Game {
        &self.shown
    }

    pub(crate) fn cursor(&self) -> usize {
        self.shown.moves().len()
    }

    /// How far back one can look. The order of given moves is made up, so that is their end, unless
    /// a variation leaves them.
    pub(crate) fn start(&self) -> usize {
        let given = &self.tree.main().moves()[..self.tree.given()];
        let is_plain =
            (0..given.len()).all(|played| self.tree.next_moves(&given[..played]).len() == 1);
        if is_plain {
            given.len().min(self.cursor())
        } else {
            0
        }
    }

    pub(crate) fn has_later_moves(&self) -> bool {
        self.cursor() < self.listed.moves().len()
    }

    /// Whether the board shows the end of the main variation.
    pub(crate) fn is_live(&self) -> bool {
        self.shown.moves() == self.tree.main().moves()
    }

    /// How many of the listed moves are in the main variation.
    pub(crate) fn shared(&self) -> usize {
        let pairs = self.listed.moves().iter().zip(self.tree.main().moves());
        pairs.take_while(|(listed, main)| listed == main).count()
    }

    pub(crate) fn is_in_variation(&self) -> bool {
        self.cursor() > self.shared()
    }

    /// Whether there is nothing here to lose.
    pub(crate) fn is_blank(&self) -> bool {
        let tree = &self.tree;
        let is_bare = tree.next_moves(&[]).is_empty() && !tree.is_set_up();
        is_bare && !tree.has_notes() && tree.ending().is_none()
    }

    /// How the game or variation on the board ended.
    pub(crate) fn ending(&self) -> Option<Ending> {
        if self.is_live() {
            self.tree.ending()
        } else {
            Ending::of(self.shown.status())
        }
    }

    pub(crate) fn set_ending(&mut self, ending: Option<Ending>) {
        self.tree.set_ending(ending);
    }

    pub(crate) fn set_given(&mut self, given: usize) {
        self.tree.set_given(given);
    }

    /// Deletes the undone marks that leave the given ones, unless a game was played on from them.
    pub(crate) fn drop_false_starts(&mut self) {
        let given = self.tree.given();
        for Branch { played, cell } in self.branches() {
            let start = [&self.listed.moves()[..played], &[cell]].concat();
            if !self.reaches_past(&start, given) {
                self.tree.remove(&start);
            }
        }
    }

    fn reaches_past(&self, moves: &[Cell], length: usize) -> bool {
        let mut next = self.tree.next_moves(moves).into_iter();
        moves.len() > length
            || next.any(|cell| self.reaches_past(&[moves, &[cell]].concat(), length))
    }

    /// Every move that leaves the listed ones, in order.
    pub(crate) fn branches(&self) -> Vec<Branch> {
        let listed = self.listed.moves();
        let at = |played: usize| {
            let others = self.tree.next_moves(&listed[..played]).into_iter();
            let others = others.filter(move |cell| listed.get(played) != Some(cell));
            others.map(move |cell| Branch { played, cell })
        };
        (0..=listed.len()).flat_map(at).collect()
    }

    /// Whether a move from the board would go on with the game: all of the game is on the board,
    /// perhaps with moves that were undone.
    pub(crate) fn would_go_on(&self) -> bool {
        self.shown.moves().starts_with(self.tree.main().moves()) && self.tree.ending().is_none()
    }

    /// Plays from the board, in the game or else in a variation.
    pub(crate) fn play(&mut self, cell: Cell) -> Result<(), PlayError> {
        let goes_on = self.would_go_on();
        self.shown.play(cell)?;
        if goes_on {
            self.tree.promote(&self.shown);
        } else {
            self.tree.add(&self.shown);
        }
        if !self.listed.moves().starts_with(self.shown.moves()) {
            self.stop_list();
        }
        self.list_onwards();
        Ok(())
    }

    /// Keeps `game` as a variation, and leaves the board as it is.
    pub(crate) fn add(&mut self, game: &Game) {
        if self.tree.can_hold(game) {
            self.tree.add(game);
        }
    }

    pub(crate) fn travel(&mut self, cursor: usize) {
        self.shown = self.listed.rewound(cursor);
    }

    /// Makes the game end at the board's position. Later moves stay in the tree.
    pub(crate) fn commit(&mut self) {
        self.tree.promote(&self.shown);
    }

    /// Lists nothing after the board's position.
    pub(crate) fn stop_list(&mut self) {
        self.listed = self.shown.clone();
    }

    /// Lists the foremost moves that follow the listed ones.
    pub(crate) fn list_onwards(&mut self) {
        for cell in self.tree.continuation(self.listed.moves()) {
            // The tree holds only legal moves.
            let _ = self.listed.replay(cell);
        }
    }

    /// Returns whether the tree has that branch.
    pub(crate) fn enter(&mut self, Branch { played, cell }: Branch) -> bool {
        let mut game = self.listed.rewound(played);
        let is_known = game.moves().len() == played
            && self.tree.next_moves(game.moves()).contains(&cell)
            && game.replay(cell).is_ok();
        if is_known {
            self.show(game);
        }
        is_known
    }

    pub(crate) fn show_main(&mut self) {
        self.show(self.tree.main().clone());
    }

    fn show(&mut self, game: Game) {
        self.shown = game;
        self.stop_list();
        self.list_onwards();
    }

    /// The next choice at the fork nearest to the last move on the board, going round at the end.
    pub(crate) fn next_branch(&self) -> Option<Branch> {
        let forks = self.branches().into_iter().map(|branch| branch.played);
        let played = forks.min_by_key(|played| (played + 1).abs_diff(self.cursor()))?;
        let listed = self.listed.moves();
        let choices = self.tree.next_moves(&listed[..played]);
        let mut later = choices
            .iter()
            .skip_while(|&cell| listed.get(played) != Some(cell));
        let &cell = later.nth(1).or(choices.first())?;
        Some(Branch { played, cell })
    }

    /// Makes the whole listed variation the main one, and shows its end.
    pub(crate) fn promote(&mut self) {
        self.list_onwards();
        self.travel(usize::MAX);
        self.commit();
    }

    /// Deletes the variation on the board from its last fork on, and shows that fork.
    pub(crate) fn delete(&mut self) {
        let moves = self.shown.moves();
        let is_fork = |&played: &usize| self.tree.next_moves(&moves[..played]).len() > 1;
        let shared = self.shared();
        let fork = (shared..moves.len()).rfind(is_fork).unwrap_or(shared);
        if let Some(doomed) = moves.get(..=fork) {
            self.tree.remove(doomed);
            self.show(self.shown.rewound(fork));
        }
    }
}
