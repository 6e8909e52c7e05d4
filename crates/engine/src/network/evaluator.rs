//! The network following one board, move by move.

use wide::i32x8;

use super::{
    Entries, FORCING, NAT, Network,
    head::{Hidden, POLICY_UNIT},
    lanes::{Lanes, Loaded},
    layer::narrowed,
    setting,
    weights::{FEATURES, LANES, OUTPUTS, SEND, UNIT, nearness_index},
};
use crate::{
    board::{Board, Patterns, Spot, TAKEN, threat::FREE},
    vector::{Vectors, widest},
};

/// What the features add up to after some number of moves.
#[derive(Clone, Copy)]
struct Frame {
    moves: usize,
    sums: [[i32; LANES]; FEATURES],
}

/// It catches up with moves only when asked, because most positions in a forcing line never need
/// a guess.
pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    /// The positions on the way to the present one that have been valued.
    frames: Vec<Frame>,
    /// For each frame, the sums of what has been sent along each row, column and diagonal.
    messages: Vec<Lanes>,
    tracks: Tracks,
    /// The hidden layer of the position that was last valued.
    hidden: Hidden,
}

/// Numbers a board's rows, columns and diagonals.
struct Tracks {
    count: usize,
    through: Box<[[u8; 4]; Spot::COUNT]>,
}

impl Tracks {
    fn new(board: &Board) -> Self {
        let (mut count, mut through) = (0, Box::new([[0; 4]; Spot::COUNT]));
        let mut numbers = [[None; 64]; 4];
        board.each(FREE, 0, |spot| {
            for (direction, numbers) in numbers.iter_mut().enumerate() {
                let number = numbers[spot.track(direction).0].get_or_insert_with(|| {
                    count += 1;
                    count - 1
                });
                through[spot.index()][direction] = *number as u8;
            }
        });
        Self { count, through }
    }

    /// A window of 256 from the start of a frame's messages, which a byte can index unchecked.
    #[inline(always)]
    fn window(&self, frame: usize) -> std::ops::Range<usize> {
        frame * self.count..frame * self.count + 256
    }
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(network: &'a Network, board: &Board) -> Self {
        let (tracks, mut messages) = (Tracks::new(board), vec![Lanes::ZERO; 256]);
        let mut frame = Frame {
            moves: board.moves(),
            sums: [[0; LANES]; FEATURES],
        };
        widest(|vectors| {
            board.each(FREE, 0, |spot| {
                let mut gains = [Lanes::ZERO.load(vectors); FEATURES];
                let cell = [TAKEN, board.cell(spot)].map(|cell| network.cell(cell, vectors));
                change(
                    cell,
                    tracks.through[spot.index()],
                    &mut gains,
                    &mut messages,
                );
                frame.add(gains);
            });
        });
        let mut evaluator = Self {
            network,
            frames: vec![frame],
            messages,
            tracks,
            hidden: [0; _],
        };
        evaluator.value(board);
        evaluator
    }

    /// Must be called before a board with this many `moves` goes on to a position to be valued.
    #[inline]
    pub(crate) fn forget_after(&mut self, moves: usize) {
        while self.frames.pop_if(|frame| frame.moves > moves).is_some() {}
    }

    /// A guess at how well the mover stands.
    pub(crate) fn value(&mut self, board: &Board) -> i32 {
        widest(
            #[inline(always)]
            |vectors| {
                self.catch_up(board, vectors);
                self.evaluate(board, vectors)
            },
        )
    }

    #[inline(always)]
    fn catch_up(&mut self, board: &Board, vectors: Vectors) {
        self.forget_after(board.moves());
        let last = self.frames.len() - 1;
        let mut frame = self.frames[last];
        if frame.moves == board.moves() {
            return;
        }
        let (before, window) = (last * self.tracks.count, self.tracks.window(last + 1));
        if self.messages.len() < window.end {
            self.messages.resize(window.end, Lanes::ZERO);
        }
        self.messages
            .copy_within(before..window.start, window.start);
        let messages = &mut self.messages[window][..256];
        for index in frame.moves..board.moves() {
            let mut gains = [Lanes::ZERO.load(vectors); FEATURES];
            for changed in board.changes(index) {
                let through = self.tracks.through[changed.spot.index()];
                let old = self.network.cell(changed.old, vectors);
                let new = self.network.cell(changed.new, vectors);
                change([old, new], through, &mut gains, messages);
            }
            frame.add(gains);
        }
        frame.moves = board.moves();
        self.frames.push(frame);
    }

    #[inline(always)]
    fn evaluate(&mut self, board: &Board, vectors: Vectors) -> i32 {
        let (cells, mut contexts) = (self.cells(vectors), Lanes::ZERO.load(vectors));
        board.each(
            FORCING,
            FORCING,
            #[inline(always)]
            |spot| {
                contexts = contexts + cells.context(board.cell(spot), spot);
            },
        );
        let sums = &self.frames[self.frames.len() - 1].sums;
        let mut inputs = [0; OUTPUTS];
        for (index, inputs) in inputs.as_chunks_mut().0.iter_mut().enumerate() {
            let sums = sums
                .get(index)
                .map_or(contexts.store(), |sums| Lanes(narrowed(sums, 0, i16::MIN)));
            *inputs = sums.mover_first(board.mover()).0;
        }
        let head = &self.network.head;
        self.hidden = head.hidden(&inputs, setting(board), vectors);
        head.value(&self.hidden, vectors)
    }

    #[inline(always)]
    fn cells(&self, vectors: Vectors) -> Cells<'_> {
        Cells {
            vectors,
            network: self.network,
            through: &self.tracks.through,
            messages: &self.messages[self.tracks.window(self.frames.len() - 1)][..256],
        }
    }

    /// How likely moves are in the position that was last valued.
    #[inline(always)]
    pub(crate) fn policy(&self, board: &Board, vectors: Vectors) -> Policy<'_> {
        let outputs = self.network.head.policy(&self.hidden, vectors);
        let mut weights = [Lanes::ZERO; FEATURES + 1];
        for (weights, &outputs) in weights.iter_mut().zip(outputs.as_chunks().0) {
            *weights = Lanes(outputs).mover_first(board.mover());
        }
        Policy {
            cells: self.cells(vectors),
            weights,
            recent: [board.recent(0), board.recent(1)],
        }
    }
}

impl Frame {
    #[inline(always)]
    fn add(&mut self, gains: [Loaded; FEATURES]) {
        for (sums, gains) in self.sums.iter_mut().zip(gains) {
            for (sum, gain) in sums.iter_mut().zip(gains.store().0) {
                *sum += i32::from(gain);
            }
        }
    }
}

/// Takes in that a cell on the tracks `through` it has gone from one set of patterns to another.
#[inline(always)]
fn change(
    [old, new]: [Entries<'_>; 2],
    through: [u8; 4],
    gains: &mut [Loaded; FEATURES],
    messages: &mut [Lanes],
) {
    let sent = [old.features(0), new.features(0)];
    for (index, gain) in gains.iter_mut().enumerate() {
        *gain = *gain + new.features(index) - old.features(index);
    }
    for (line, track) in through.into_iter().enumerate() {
        let message = &mut messages[usize::from(track)];
        let more = sent[1] * new.part(line, SEND) - sent[0] * old.part(line, SEND);
        *message = (message.load(old.1) + more).store();
    }
}

/// What it takes to find any cell's context in one position.
#[derive(Clone, Copy)]
struct Cells<'a> {
    vectors: Vectors,
    network: &'a Network,
    through: &'a [[u8; 4]; Spot::COUNT],
    messages: &'a [Lanes],
}

impl Cells<'_> {
    #[inline(always)]
    fn context(&self, cell: Patterns, spot: Spot) -> Loaded {
        let [a, b, c, d] = self.through[spot.index()];
        let along = |track: u8| &self.messages[usize::from(track)];
        self.network
            .cell(cell, self.vectors)
            .context([along(a), along(b), along(c), along(d)])
    }
}

pub(crate) struct Policy<'a> {
    cells: Cells<'a>,
    weights: [Lanes; FEATURES + 1],
    recent: [Option<Spot>; 2],
}

impl Policy<'_> {
    /// The logarithm of the chance that `spot` is the best move, plus some constant, in [`NAT`]s.
    #[inline(always)]
    pub(crate) fn logit(&self, cell: Patterns, spot: Spot) -> i32 {
        let network = self.cells.network;
        let context = self.cells.context(cell, spot);
        let mut sums = context.dot(self.weights[FEATURES], i32x8::ZERO);
        for index in 0..FEATURES {
            let features = network.cell(cell, self.cells.vectors).features(index);
            sums = features.dot(self.weights[index], sums);
        }
        let mut logit = sums.reduce_add() >> ((UNIT * POLICY_UNIT / NAT) as u32).ilog2();
        for (recent, nearness) in self.recent.iter().zip(&network.nearness) {
            logit += recent.map_or(0, |recent| nearness[nearness_index(spot.offset(recent))]);
        }
        logit
    }
}

#[cfg(test)]
mod tests {
    use noughts_rules::{Game, Rules};

    use super::*;
    use crate::network::NETWORK;

    #[test]
    fn following_moves_and_undos_gives_what_starting_afresh_does() {
        let mut board = Board::new(&Game::new(Rules::GOMOKU));
        let (mut following, mut rng) = (
            Evaluator::new(&NETWORK, &board),
            fastrand::Rng::with_seed(1),
        );
        for _ in 0..2000 {
            if rng.usize(..60) < board.moves() {
                board.undo();
            } else {
                following.forget_after(board.moves());
                board.play(rng.choice(board.all(FREE, 0)).unwrap());
            }
            if rng.bool() {
                assert_eq!(
                    following.value(&board),
                    Evaluator::new(&NETWORK, &board).value(&board)
                );
            }
        }
    }
}
