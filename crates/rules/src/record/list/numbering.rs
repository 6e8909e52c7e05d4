//! What the numbers in a move list are: cells, the count of its moves, or rows and columns.

use noughts_words::{Text, sentences, t};

use super::token::Token;
use crate::Size;

/// For each token, whether it counts moves. A spreadsheet's header says that a column does.
pub(super) fn counters(tokens: &[Token], size: Size, has_header: bool) -> Vec<bool> {
    let marked = marked(tokens);
    let numbers: Vec<_> = tokens.iter().filter_map(Token::number).collect();
    if marked.contains(&true) {
        return marked;
    }
    let lines = lines(tokens);
    let is_table = lines.len() >= 2
        && lines
            .iter()
            .all(|line| line.len() >= 2 && line[0].number().is_some());
    if tokens.iter().any(Token::is_coordinate) {
        let first = tokens.iter().find(|token| !token.is_word());
        let starts_at_one = first
            .and_then(Token::number)
            .is_some_and(|number| number <= 1);
        // On the classic board, `1 b2` has always been two moves.
        let goes_on = numbers
            .get(1)
            .map_or(size != Size::CLASSIC, |&second| second <= 3);
        let counts = is_table || (starts_at_one && goes_on);
        return tokens
            .iter()
            .map(|token| counts && token.number().is_some())
            .collect();
    }
    let has_columns = lines.iter().all(|line| {
        line.get(1)
            .is_some_and(|second| second.is_word() || second.gap.contains(['\t', '|']))
    });
    let counts = (has_header && lines.iter().all(|line| line.len() >= 2))
        || (has_columns && has_counted_lines(tokens))
        // As cells, these would go on after X had won with 1 2 3.
        || (size == Size::CLASSIC && lines.len() >= 3 && has_counted_lines(tokens));
    tokens
        .iter()
        .map(|token| counts && token.starts_line() && token.number().is_some())
        .collect()
}

pub(super) fn lines(tokens: &[Token]) -> Vec<&[Token]> {
    tokens.chunk_by(|_, next| !next.starts_line()).collect()
}

/// Whether two lines or more start with 1, 2 and so on, and each has more.
pub(super) fn has_counted_lines(tokens: &[Token]) -> bool {
    let lines = lines(tokens);
    let mut counted = lines.iter().zip(1..);
    lines.len() >= 2
        && counted.all(|(line, number)| line.len() >= 2 && line[0].number() == Some(number))
}

/// The numbers that are written as `1.`, `1)`, `1:` or `#1`, and stand where a cell isn't due.
fn marked(tokens: &[Token]) -> Vec<bool> {
    let last_cell = tokens
        .iter()
        .rposition(|token| !token.is_word())
        .unwrap_or(0);
    let mut marked = vec![false; tokens.len()];
    for (index, two) in tokens.windows(2).enumerate().take(last_cell) {
        let follows_counter = index > 0 && marked[index - 1];
        let follows_label = index > 0
            && tokens[index - 1].is_word()
            && !two[0].starts_line()
            && !tokens[index - 1].text.starts_with("move");
        let has_sign = two[1].gap.starts_with(['.', ')', ':']) || two[0].gap.ends_with('#');
        marked[index] = two[0].number().is_some() && has_sign && !follows_counter && !follows_label;
    }
    marked
}

/// Checks each counter against how many moves come before it. They count moves, or pairs of moves.
pub(super) fn check(counters: &[(usize, usize)]) -> Result<(), Text> {
    let base = usize::from(counters.first() != Some(&(0, 0)));
    let first_wrong = |step: usize| {
        let is_late = |index, number, played| index == 0 && number <= 1 && played > 0;
        let mut counters = counters.iter().enumerate();
        counters.position(|(index, &(number, played))| {
            number != base + played / step || is_late(index, number, played)
        })
    };
    let Some((single, paired)) = first_wrong(1).zip(first_wrong(2)) else {
        return Ok(());
    };
    let (number, played) = counters[single.max(paired)];
    Err(t!("list-wrong-counter", move_number = played + 1, number))
}

/// Refuses `cells` that come in twos or threes and could be rows and columns.
pub(super) fn check_pairs(cells: &[Token], size: Size) -> Result<(), Text> {
    let Some(numbers) = cells.iter().map(Token::number).collect::<Option<Vec<_>>>() else {
        return Ok(());
    };
    let are_cells = numbers
        .iter()
        .all(|&number| size.numbered(number).is_some());
    let side = if are_cells {
        size.width().max(size.height())
    } else {
        Size::MAX_SIDE
    };
    // A space tells joints apart too, as in `2,3, 4,-5`, whose minus is no part of one.
    let joint = |index: usize| match &cells[index] {
        cell if cell.starts_line() => ("\n", false),
        cell => {
            let gap = cell.gap.strip_suffix('-').filter(|gap| !gap.is_empty());
            let gap = gap.unwrap_or(&cell.gap);
            (gap.trim(), gap.ends_with(' '))
        }
    };
    let is_grouped = |group: usize| {
        let fits = |index: usize| index % group == 2 || numbers[index] <= side;
        let is_joined = |index: usize| (joint(index) == joint(1)) != index.is_multiple_of(group);
        cells.len() >= 2 * group
            && cells.len().is_multiple_of(group)
            && (0..cells.len()).all(fits)
            && (1..cells.len()).all(is_joined)
    };
    if !is_grouped(2) && !is_grouped(3) {
        return Ok(());
    }
    let [first, second] = [0, 1].map(|index| {
        let is_negative = cells[index].gap.ends_with('-') && cells[index].gap != "-";
        format!("{}{}", if is_negative { "-" } else { "" }, numbers[index])
    });
    Err(sentences![
        t!("list-pairs-ambiguous", first, second),
        t!("list-pairs-advice")
    ])
}
