//! A review's progress as a field, so that the server keeps nothing between its steps.
//!
//! Each position is a verdict, then `.` and the best cell: `x`, `o` or `d` if proven, or X's chances.

use noughts_engine::{Assessment, Review, Value, Verdict};
use noughts_rules::{Mark, Size};

use crate::fields::key;

pub(super) fn write(review: &Review) -> String {
    let size = review.game().size();
    let positions = review.assessments().iter().map(|&(verdict, best)| {
        let verdict = match verdict {
            Verdict::Proven(Value::Win(mark)) => key(mark).to_owned(),
            Verdict::Proven(Value::Draw) => "d".to_owned(),
            Verdict::Estimated(chances) => chances.to_string(),
        };
        format!(
            "{verdict}.{}",
            best.and_then(|cell| size.number(cell)).unwrap_or(0)
        )
    });
    positions.collect::<Vec<_>>().join(",")
}

/// Stops at anything unreadable, which is then just assessed again.
pub(super) fn read(text: &str, size: Size) -> Vec<Assessment> {
    let position = |text: &str| {
        let (verdict, best) = text.split_once('.')?;
        let verdict = match verdict {
            "x" => Verdict::Proven(Value::Win(Mark::X)),
            "o" => Verdict::Proven(Value::Win(Mark::O)),
            "d" => Verdict::Proven(Value::Draw),
            chances => Verdict::Estimated(chances.parse().ok()?),
        };
        Some((verdict, size.numbered(best.parse().ok()?)))
    };
    text.split(',').map_while(position).collect()
}
