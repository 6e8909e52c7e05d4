//! Yixin's SAV: the height, the width and the number of moves, then `row column` from 0 for each.

use noughts_words::t;

use super::{
    RecordError,
    draft::{Draft, Step},
    refuse,
    text::{filled_lines, numbers},
};
use crate::Size;

/// `None` if the text has another shape.
pub(super) fn read(text: &str) -> Option<Result<Draft, RecordError>> {
    let lines = filled_lines(text).into_iter().map(numbers);
    let lines: Vec<_> = lines.skip_while(Option::is_none).collect::<Option<_>>()?;
    let (head, moves) = lines.split_at_checked(3)?;
    let [height @ (5..), width @ (5..), count] = head.concat()[..] else {
        return None;
    };
    let mut draft = Draft::new(Size::new(width, height).ok()?);
    for line in moves {
        let [row, column] = line[..] else {
            return None;
        };
        draft.steps.push(Step::Move(None, (column, row)));
    }
    if moves.len() == count {
        return Some(Ok(draft));
    }
    // A list of cells can't have one twice, so that is a SAV file however wrong its count.
    (height == width && !moves.is_empty())
        .then(|| refuse(t!("yixin-wrong-count", found = moves.len(), count)))
}
