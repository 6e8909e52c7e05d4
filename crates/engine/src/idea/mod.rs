//! What a move does, as a kind and the cells that show it.

mod lines;
mod wording;

use noughts_rules::{Cell, Game, Mark};

use crate::{
    Candidate,
    board::{Board, Pattern, Spot, threat::*},
};
use lines::Lines;
pub(crate) use lines::stretches;

/// The most forcing thing that a move makes or stops. A *threat* is a cell that would win, and a
/// *fork* is two at once. Fours and threes lack one mark and two, whatever K is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    /// Completes a line.
    Wins,
    /// Under renju, leaves X no allowed move, and wins by that.
    Strands,
    /// Under renju, makes a threat whose cell is forbidden to X.
    Trap,
    /// Takes the opponent's winning cell, and makes a fork besides.
    BlockingFork,
    /// Takes the opponent's winning cell.
    Blocks,
    /// Leaves the opponent's winning cell open.
    Overlooks,
    /// Makes a fork.
    Fork,
    /// Makes a threat and an open three.
    FourThree,
    /// Makes two open threes.
    DoubleThree,
    /// Starts a run of forcing moves that is proven to win.
    Run,
    /// Makes a threat, which forces the reply.
    Threat,
    /// Spoils a fork that the opponent could make.
    StopsFork,
    /// Makes an open three, which could become a fork.
    OpenThree,
    /// Does none of those, but is proven to win by the threats that follow.
    Prepares,
    /// Does none of those, but every other move is proven to lose.
    OnlyMove,
    /// Takes a cell that is worth more to the opponent.
    Hinders,
    /// Adds to a line.
    Builds,
    /// Starts new lines.
    Spreads,
    /// Lies on no line that either player can fill.
    Waits,
}

impl Motif {
    /// Whether it neither forces nor answers anything.
    pub fn is_quiet(self) -> bool {
        matches!(
            self,
            Self::Hinders | Self::Builds | Self::Spreads | Self::Waits
        )
    }
}

/// What a move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idea {
    /// What kind of thing that is.
    pub motif: Motif,
    /// The move.
    pub cell: Cell,
    /// Who makes it.
    pub mover: Mark,
    /// The move, the marks that it works with or against, and the free cells that it aims at.
    pub cells: Vec<Cell>,
    /// The marks that give the move away to someone who is looking for it.
    pub clues: Vec<Cell>,
    /// The direction of the line that matters most.
    direction: usize,
    /// Whether five in a row win, so that its players' words fit.
    is_gomoku: bool,
}

impl Idea {
    /// Whether it forces or answers something, so that it is worth pointing out unasked.
    pub fn is_sharp(&self) -> bool {
        !self.motif.is_quiet()
    }

    pub fn is_attack(&self) -> bool {
        let is_defence = matches!(
            self.motif,
            Motif::Blocks | Motif::StopsFork | Motif::OnlyMove | Motif::Overlooks
        );
        self.is_sharp() && !is_defence
    }

    /// What playing the free `cell` does, as far as can be told without looking ahead.
    pub fn of(game: &Game, cell: Cell) -> Self {
        Self::new(game, cell, None, false)
    }

    /// What a candidate does, going by its variation too.
    pub fn of_candidate(game: &Game, candidate: &Candidate) -> Self {
        Self::behind(game, candidate, false)
    }

    /// What a `candidate` does, which may be the only move that doesn't lose.
    pub(crate) fn behind(game: &Game, candidate: &Candidate, is_only: bool) -> Self {
        let wins = candidate.verdict.winner() == game.status().next();
        let win = wins.then_some(&candidate.variation[..]);
        Self::new(game, candidate.cell, win, is_only)
    }

    fn new(game: &Game, cell: Cell, win: Option<&[Cell]>, is_only: bool) -> Self {
        let mut board = Board::new(game);
        let (own, other) = (board.mover(), board.mover().other());
        let starts_run = win.is_some_and(|win| is_run(&mut board, win));
        let motif = match motif(&mut board, Spot::of(cell), starts_run) {
            quiet if quiet.is_quiet() && win.is_some() => Motif::Prepares,
            quiet if quiet.is_quiet() && is_only => Motif::OnlyMove,
            motif => motif,
        };

        let lines = Lines {
            game,
            board: &board,
        };
        let is_defence = matches!(motif, Motif::Blocks | Motif::BlockingFork | Motif::Hinders);
        let (direction, strongest) = lines.strongest(cell, if is_defence { other } else { own });
        let mut cells = vec![cell];
        match motif {
            Motif::Wins | Motif::Builds => cells.extend(lines.marks(cell, own, strongest)),
            Motif::Blocks | Motif::Hinders => cells.extend(lines.marks(cell, other, strongest)),
            Motif::Fork | Motif::BlockingFork | Motif::Threat | Motif::Trap => {
                cells.extend(lines.marks(cell, own, Pattern::Four))
            }
            Motif::FourThree | Motif::DoubleThree | Motif::OpenThree => {
                cells.extend(lines.marks(cell, own, Pattern::OpenThree))
            }
            Motif::Run | Motif::Prepares => {
                cells.extend(lines.marks(cell, own, strongest));
                cells.extend(win.into_iter().flatten().step_by(2));
            }
            Motif::StopsFork => {
                for fork in game
                    .free_cells()
                    .filter(|&cell| board.makes(Spot::of(cell), other, FORK))
                {
                    cells.push(fork);
                    let marks = lines.marks(fork, other, Pattern::Four).into_iter();
                    cells.extend(marks.filter(|&cell| game.mark_at(cell).is_some()));
                }
            }
            Motif::Overlooks => {
                for win in board
                    .all(0, FIVE)
                    .into_iter()
                    .filter_map(|spot| spot.cell(game.size()))
                {
                    cells.push(win);
                    cells.extend(lines.marks(win, other, Pattern::Five));
                }
            }
            Motif::Strands | Motif::OnlyMove | Motif::Spreads | Motif::Waits => {}
        }
        // What must be seen first is the opponent's line, and not the fork that blocking it makes.
        let mut clues = match motif {
            Motif::BlockingFork => lines.marks(cell, other, strongest),
            _ => cells.clone(),
        };
        clues.retain(|&cell| game.mark_at(cell).is_some());
        let in_order = |cells: Vec<Cell>| {
            let all = game.size().cells();
            all.filter(|cell| cells.contains(cell)).collect()
        };
        Self {
            motif,
            cell,
            mover: own,
            cells: in_order(cells),
            clues: in_order(clues),
            direction,
            is_gomoku: game.rules().k() == 5,
        }
    }
}

/// Whether each of the winner's moves in `win` forces the play.
fn is_run(board: &mut Board, win: &[Cell]) -> bool {
    let winner = board.mover();
    let mut is_forcing = true;
    for spot in win.iter().copied().map(Spot::of) {
        let is_forced = board.makes(spot, winner.other(), FIVE);
        is_forcing &=
            board.mover() != winner || is_forced || board.makes(spot, winner, FOUR | THREE);
        board.play(spot);
    }
    win.iter().for_each(|_| board.undo());
    is_forcing
}

fn motif(board: &mut Board, spot: Spot, starts_run: bool) -> Motif {
    let (own, other) = (board.mover(), board.mover().other());
    let was_threatened = board.is_threatened();
    board.play(spot);
    let stops_fork = was_threatened && board.count(other, FORK) == 0;
    let (threats, strands) = (board.count(own, FIVE), board.is_lost_by_stranding());
    let is_trap =
        threats == 1 && board.count(other, FIVE) == 0 && board.choices(0, FIVE).is_empty();
    board.undo();

    let mut made = board.threats(spot, own);
    if board.is_restricted() {
        // The board's bits leave out what depends on X's later moves being allowed.
        if board.open_threes(spot, &[]) == 0 {
            made &= !(THREE | DOUBLE);
        }
        if threats > 1 && made & FOUR != 0 {
            made |= FORK;
        }
    }
    let makes = |threats| made & threats != 0;
    let best = |mark| {
        board
            .patterns(spot, mark)
            .into_iter()
            .max()
            .unwrap_or(Pattern::Dead)
    };
    // Where three in a row win, a lone mark is already a three.
    let has_threes = board.k() > 3;
    let lone_mark = match board.k() {
        3 => Pattern::WideThree,
        4 => Pattern::WideTwo,
        _ => Pattern::OpenOne,
    };
    if makes(FIVE) {
        Motif::Wins
    } else if strands {
        Motif::Strands
    } else if is_trap && makes(FOUR) {
        Motif::Trap
    } else if board.makes(spot, other, FIVE) {
        if makes(FORK) {
            Motif::BlockingFork
        } else {
            Motif::Blocks
        }
    } else if board.count(other, FIVE) > 0 {
        Motif::Overlooks
    } else if makes(FORK) {
        Motif::Fork
    } else if has_threes && makes(DOUBLE) {
        if makes(FOUR) {
            Motif::FourThree
        } else {
            Motif::DoubleThree
        }
    } else if starts_run && (has_threes || makes(FOUR)) {
        Motif::Run
    } else if makes(FOUR) {
        Motif::Threat
    } else if stops_fork {
        Motif::StopsFork
    } else if has_threes && makes(THREE) {
        Motif::OpenThree
    } else if best(other) > best(own) && (best(other) > lone_mark || best(own) == Pattern::Dead) {
        Motif::Hinders
    } else if best(own) > lone_mark {
        Motif::Builds
    } else if best(own) > Pattern::Dead {
        Motif::Spreads
    } else {
        Motif::Waits
    }
}
