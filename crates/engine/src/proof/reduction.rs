//! Making a blocking game smaller without changing who wins it. The attacker is to move.

use super::{cells::Cells, position::Line};

type Lines<const N: usize> = Vec<Line<N>>;

/// Applies the three rules below until none does anything, and returns the cells that they rely on.
pub(super) fn reduce<const N: usize>(lines: &mut Lines<N>) -> Cells<N> {
    let mut zone = Cells::NONE;
    loop {
        drop_supersets(lines);
        while let Some(twins) = drop_twins(lines) {
            zone = zone | twins;
        }
        match take_free_move(lines) {
            Some(pair) => zone = zone | pair,
            None => return zone,
        }
    }
}

/// Blocking a line also blocks any that needs all its cells. Such lines are neighbours.
fn drop_supersets<const N: usize>(lines: &mut Lines<N>) {
    let mut kept = 0;
    for index in 0..lines.len() {
        let line = lines[index];
        while kept > 0 && (line.needs - lines[kept - 1].needs).is_empty() {
            kept -= 1;
        }
        if kept == 0 || !(lines[kept - 1].needs - line.needs).is_empty() {
            lines[kept] = line;
            kept += 1;
        }
    }
    lines.truncate(kept);
}

/// Two cells that lie on exactly the same lines are twins. The defender answers one with the other,
/// which blocks those lines and costs nothing elsewhere. Returns the pairs, if there were any.
fn drop_twins<const N: usize>(lines: &mut Lines<N>) -> Option<Cells<N>> {
    // Twins first appear in the same line, and stay together through the run of lines after it.
    let (mut seen, mut returning, mut previous) = (Cells::NONE, Cells::NONE, Cells::NONE);
    for line in lines.iter() {
        returning = returning | ((line.needs - previous) & seen);
        (seen, previous) = (seen | line.needs, line.needs);
    }
    let mut twins = Cells::NONE;
    previous = Cells::NONE;
    for (index, line) in lines.iter().enumerate() {
        let mut together = line.needs - previous - returning;
        let mut later = lines[index + 1..].iter();
        while together.has_two() {
            let next = later.next().map_or(Cells::NONE, |line| line.needs);
            if (together - next).has_two() {
                twins = twins | (together - next).lowest(2);
            }
            together = together & next;
        }
        previous = line.needs;
    }
    if twins.is_empty() {
        return None;
    }
    lines.retain(|line| (line.needs & twins).is_empty());
    Some(twins)
}

/// If a line lacks two cells and one is on no other line, the attacker may as well take the other
/// now: the forced answer is of no further use. Returns the two, if there was such a line.
fn take_free_move<const N: usize>(lines: &mut Lines<N>) -> Option<Cells<N>> {
    let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
    for line in lines.iter() {
        if line.lacking < 2 {
            return None;
        }
        (once, twice) = (once | line.needs, twice | (once & line.needs));
    }
    let is_free = |line: &Line<N>| line.lacking == 2 && !(line.needs - twice).is_empty();
    let index = lines.iter().position(is_free)?;
    let taken = lines.remove(index).needs;
    for line in lines {
        line.needs = line.needs - taken;
        line.lacking = line.needs.len();
    }
    Some(taken)
}

/// The lines that are connected to the first one through shared cells, and the rest, if there are any.
pub(super) fn parts<const N: usize>(lines: &[Line<N>]) -> Option<[Lines<N>; 2]> {
    let (mut reached, mut before) = (lines.first()?.needs, Cells::NONE);
    let touches = |line: &Line<N>, cells: Cells<N>| !(line.needs & cells).is_empty();
    while reached != before {
        before = reached;
        for line in lines {
            if touches(line, reached) {
                reached = reached | line.needs;
            }
        }
    }
    let (first, rest): (Lines<N>, Lines<N>) = lines.iter().partition(|line| touches(line, reached));
    (!rest.is_empty()).then_some([first, rest])
}
