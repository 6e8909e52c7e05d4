//! A list of openings, one to a line, as match runners take them: coordinates such as `h8i9j7`, or
//! pairs of steps right and down from the centre, such as `0,0, 1,-1`.

use noughts_words::t;

use super::{
    Assumed, Record, RecordError, Summary,
    draft::{Draft, Step, point},
    text::filled_lines,
};
use crate::{Cell, Mark, Size, notation::words, typed};

const LARGEST: Size = Size::square(Size::MAX_SIDE as u8);
const USUAL: [Size; 3] = [Size::square(15), Size::square(20), LARGEST];
const MOST_TITLES: usize = 30;
const SEPARATORS: [char; 5] = [',', ';', '\t', ' ', '"'];

pub(super) struct Openings<'a> {
    lines: Vec<&'a str>,
    /// Whether they are steps from the centre.
    are_offsets: bool,
}

impl<'a> Openings<'a> {
    /// `None` if the text has another shape, or could well be one game over several lines.
    pub(super) fn find(text: &'a str) -> Option<Self> {
        let lines = Vec::from_iter(filled_lines(text).into_iter().map(without_name));
        let is_opening = |line: &&str| cells(line).is_some() || offsets(line).is_some();
        let first = lines.iter().take(MOST_TITLES).position(is_opening)?;
        if lines[..first]
            .iter()
            .any(|title| super::list::has_coordinates(title))
        {
            return None;
        }
        let lines = lines[first..].to_vec();
        // Without a minus, pairs could count from a corner.
        let are_offsets = lines.iter().all(|line| offsets(line).is_some())
            && lines.iter().any(|line| line.contains('-'));
        (are_offsets || are_several(&lines)).then_some(Self { lines, are_offsets })
    }

    pub(super) fn len(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn summary(&self, game: usize) -> Summary {
        let (_, cells) = self.on_board(game, &USUAL);
        let opening = Vec::from_iter(cells.iter().flatten().map(Cell::to_string));
        Summary {
            moves: opening.len(),
            opening: opening.join(" "),
            ..Summary::default()
        }
    }

    /// Unless a board is `assumed`, it goes on the first of `boards` with room for five in a row, or a usual one.
    pub(super) fn record(
        &self,
        game: usize,
        assumed: Assumed,
        boards: &[Size],
    ) -> Result<Record, RecordError> {
        let large = boards
            .iter()
            .filter(|size| size.width().min(size.height()) >= 5);
        let boards = Vec::from_iter(large.take(1).chain(&USUAL).copied());
        let (size, cells) = self.on_board(
            game,
            assumed
                .size
                .as_slice()
                .first()
                .map_or(&boards, std::slice::from_ref),
        );
        let mut draft = Draft::new(size);
        draft.steps.extend(cells.into_iter().map(|cell| match cell {
            Some(cell) => Step::Move(None, point(size, cell)),
            None => Step::Stop(t!("move-off-board")),
        }));
        draft.warnings.push(if self.are_offsets {
            t!("openings-from-centre", size)
        } else {
            t!("openings-one-to-a-line")
        });
        draft.replay(assumed)
    }

    /// The first of `boards` that has all the cells of a game, or else the last, and those cells.
    fn on_board(&self, game: usize, boards: &[Size]) -> (Size, Vec<Option<Cell>>) {
        let (line, mut placed) = (self.lines[game], (LARGEST, Vec::new()));
        for &size in boards {
            let from_centre = |&[right, down]: &[i8; 2]| {
                let centre = super::draft::cell(size, (size.width() / 2, size.height() / 2))?;
                size.step(centre, right.into(), -isize::from(down))
            };
            let fitted = |cell: Cell| size.cell(cell.column(), cell.row());
            placed = match offsets(line) {
                Some(steps) => (size, steps.as_chunks().0.iter().map(from_centre).collect()),
                None => (
                    size,
                    cells(line).into_iter().flatten().map(fitted).collect(),
                ),
            };
            if !placed.1.contains(&None) {
                break;
            }
        }
        placed
    }
}

/// A line may start with its opening's name and a colon.
fn without_name(line: &str) -> &str {
    match line.split_once([':', '：']) {
        Some((name, moves))
            if cells(name).is_none() && !is_side(name) && cells(moves).is_some() =>
        {
            moves
        }
        _ => line,
    }
}

/// Lines like `X: h8 i9` list one game's marks.
fn is_side(name: &str) -> bool {
    name.trim().parse::<Mark>().is_ok()
        || ["black", "white", "b", "w", "moves"].contains(&typed::fold(name).as_str())
}

fn cells(line: &str) -> Option<Vec<Cell>> {
    let folded = typed::fold(line).replace('"', " ");
    let cell = |word: &str| {
        LARGEST
            .parse_cell(word)
            .ok()
            .filter(|_| typed::number(word).is_none())
    };
    let cells: Option<Vec<_>> = words(&folded).map(cell).collect();
    cells.filter(|cells| !cells.is_empty())
}

fn offsets(line: &str) -> Option<Vec<i8>> {
    let fields = line.split(SEPARATORS).filter(|field| !field.is_empty());
    let steps: Vec<i8> = fields
        .map(|field| field.parse().ok())
        .collect::<Option<_>>()?;
    let has_pairs = !steps.is_empty() && steps.len().is_multiple_of(2);
    (has_pairs && line.contains([',', ';', '\t'])).then_some(steps)
}

/// Whether lines of coordinates are no one game: they run together, start alike or share many cells.
fn are_several(lines: &[&str]) -> bool {
    let Some(games) = lines
        .iter()
        .map(|line| cells(line))
        .collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    if games.len() < 2 || games.iter().all(|cells| cells.len() < 2) {
        return false;
    }
    let has_long_line = games.iter().any(|cells| cells.len() >= 3);
    let runs_together = |line: &&str| !line.trim_matches(SEPARATORS).contains(SEPARATORS);
    let starts_again = games[1..].iter().any(|cells| cells[0] == games[0][0]);
    let mut seen = [[false; Size::MAX_SIDE]; Size::MAX_SIDE];
    let is_repeat = |cell: &&Cell| std::mem::replace(&mut seen[cell.row()][cell.column()], true);
    // One cell that comes twice is more likely a slip.
    let repeats = games.iter().flatten().filter(is_repeat).count();
    repeats > 1 || (has_long_line && (starts_again || lines.iter().all(runs_together)))
}
