//! The moves of a list that has no title, with their numbers, their labels and the result.

use noughts_words::{Text, t};

use super::{
    numbering, openings, result,
    token::{LAST_CELL, Token, is_separator, side, tokens},
};
use crate::{CellError, Ending, Mark, Size, notation::at_move, typed};

/// Words that may stand anywhere.
const FILLERS: [&str; 14] = [
    "move", "moves", "list", "then", "and", "play", "plays", "played", "takes", "at", "on", "to",
    "cell", "player",
];

#[derive(Default)]
pub(super) struct List {
    /// Folded, and not yet known to be on the board.
    pub(super) cells: Vec<String>,
    pub(super) names: [String; 2],
    pub(super) result: Option<Ending>,
    pub(super) warnings: Vec<Text>,
}

struct Move {
    cell: Token,
    /// The words that say whose it is.
    label: Vec<Token>,
}

fn not_a_cell(played: usize, word: &str, size: Size) -> Text {
    at_move(played + 1, &CellError::Unreadable(word.to_owned(), size))
}

impl List {
    /// `has_header` says that the first number on each line counts the moves.
    pub(super) fn read(text: &str, size: Size, has_header: bool) -> Result<Self, Text> {
        let mut tokens = join_words(tokens(&format!("\n{text}")), size);
        let score = result::take_score(&mut tokens);
        let end = tokens.iter().rposition(|token| !token.is_word());
        let tail = tokens.split_off(end.map_or(0, |end| end + 1));
        if !has_header
            && !tokens
                .get(1)
                .is_some_and(|second| second.gap.starts_with(['.', ')', ':']))
        {
            numbering::check_pairs(&tokens, size)?;
        }
        let is_drawn = text.contains(" .")
            || text.contains("\n.")
            || text.contains("| |")
            || text.contains("|  ");
        let is_table = has_header || numbering::has_counted_lines(&tokens) && !text.contains(". .");
        if is_drawn
            && !is_table
            && tokens.len() > 1
            && !tokens.iter().any(Token::is_coordinate)
            && text.trim().contains('\n')
        {
            return Err(t!("list-like-diagram"));
        }
        let mut list = Self::default();
        let moves = list.gather(&tokens, size, has_header)?;
        list.cells = list.order(moves, size)?;
        let played = list.cells.len();
        let (_, last_gap) = text
            .rsplit_once(char::is_alphanumeric)
            .unwrap_or(("", text));
        let words = Vec::from_iter(tail.iter().map(|word| word.raw.as_str())).join(" ");
        match result::read(&tail, &list.names, Mark::after(played)) {
            _ if played == 0 => return Err(not_a_cell(0, text.trim(), size)),
            _ if tail.is_empty() && !is_separator(last_gap) => {
                return Err(not_a_cell(played, last_gap.trim(), size));
            }
            Some(result) => list.result = score.or(result),
            None if score.is_some() || (tail[0].starts_line() && words.chars().count() > 2) => {
                list.result = score;
                let words = typed::quote(&words);
                list.warnings.push(t!("list-text-after", words));
            }
            None => return Err(not_a_cell(played, &words, size)),
        }
        Ok(list)
    }

    /// Sets the counters aside once they are checked, and gives each cell its label.
    fn gather(
        &mut self,
        tokens: &[Token],
        size: Size,
        has_header: bool,
    ) -> Result<Vec<Move>, Text> {
        let (mut moves, mut counters, mut label) =
            (Vec::<Move>::new(), Vec::new(), Vec::<Token>::new());
        let mut follows_cell = false;
        for (token, counts) in tokens
            .iter()
            .zip(numbering::counters(tokens, size, has_header))
        {
            let (played, number) = (moves.len(), token.number());
            let sign = token.gap.strip_suffix('-').filter(|_| number.is_some());
            let is_negative = sign.is_some_and(|before| before.ends_with([' ', '\n', ',']));
            if !is_separator(&token.gap) || is_negative {
                return Err(not_a_cell(
                    played,
                    &format!("{}{}", token.gap.trim(), token.raw),
                    size,
                ));
            } else if number.is_some_and(|number| number > LAST_CELL) {
                let fault = CellError::OffBoard(token.raw.clone(), size);
                return Err(at_move(played + 1, &fault));
            } else if let (Some(word), true) = (label.first(), counts || token.starts_line()) {
                return Err(not_a_cell(played, &word.raw, size));
            }
            match number {
                Some(number) if counts => counters.push((number, played)),
                _ if FILLERS.contains(&token.text.as_str()) => {}
                _ if token.is_word() => label.push(token.clone()),
                _ => {
                    let mut cell = token.clone();
                    // Whatever came between keeps two numbers from being a pair.
                    if !follows_cell {
                        cell.gap.push('\n');
                    }
                    moves.push(Move {
                        cell,
                        label: std::mem::take(&mut label),
                    });
                }
            }
            follows_cell = moves.len() > played;
        }
        let cells = Vec::from_iter(moves.iter().map(|one| one.cell.clone()));
        numbering::check_pairs(&cells, size)?;
        numbering::check(&counters)?;
        if counters.is_empty() && moves.iter().all(|one| one.label.is_empty()) {
            self.warnings.extend(openings::check(&cells)?);
        }
        let is_aside = |cell: &&Token| cell.gap.ends_with(['(', '{']) || cell.gap.ends_with("(\n");
        if let Some(aside) = cells
            .iter()
            .find(is_aside)
            .filter(|_| !is_aside(&&cells[0]))
        {
            let cell = typed::quote(&aside.raw);
            return Err(t!("list-cell-in-brackets", cell));
        }
        self.check_numbers(tokens, &cells, has_header || !counters.is_empty())?;
        Ok(moves)
    }

    /// A number that is taken for a cell might have been meant as something else.
    fn check_numbers(
        &mut self,
        tokens: &[Token],
        cells: &[Token],
        is_counted: bool,
    ) -> Result<(), Text> {
        let is_mixed = |cells: &[Token]| {
            cells.iter().any(Token::is_coordinate) && !cells.iter().all(Token::is_coordinate)
        };
        let Some(number) = cells.iter().find_map(Token::number) else {
            return Ok(());
        };
        let lines = numbering::lines(cells);
        if is_mixed(cells)
            && (is_counted || (lines.len() >= 2 && lines.iter().all(|line| is_mixed(line))))
        {
            return Err(t!("list-stray-number", number));
        } else if is_mixed(cells) {
            self.warnings.push(t!("list-numbers-as-cells", number));
        } else if !is_counted && numbering::has_counted_lines(tokens) {
            if lines.len() >= 3 {
                return Err(t!("list-counters-ambiguous"));
            }
            let warning = t!("list-no-counters");
            self.warnings.push(warning);
        }
        Ok(())
    }

    /// The cells in the order of play, which their labels must bear out.
    fn order(&mut self, mut moves: Vec<Move>, size: Size) -> Result<Vec<String>, Text> {
        let labelled =
            Vec::from_iter((0..moves.len()).filter(|&index| !moves[index].label.is_empty()));
        if let [0, second] = labelled[..]
            && moves.len() > 2
            && moves[second].label[0].text != moves[0].label[0].text
        {
            moves = interleave(moves, second, size)?;
        }
        let name =
            |one: &Move| Vec::from_iter(one.label.iter().map(|word| word.raw.as_str())).join(" ");
        let names = [0, 1].map(|index| moves.get(index).map(name).unwrap_or_default());
        let has_names = !names.contains(&String::new()) && names[0] != names[1];
        let is_vouched = moves.len() > 2 || moves.iter().all(|one| one.cell.gap.contains(':'));
        for (played, one) in moves.iter().enumerate().filter(|_| !labelled.is_empty()) {
            let (mark, label) = (Mark::after(played), name(one));
            match one.label.first().and_then(|word| side(&word.text)) {
                Some(side) if side == mark => {}
                Some(side) => {
                    let fault = t!("move-of-wrong-mark", mark = side, next = mark);
                    return Err(at_move(played + 1, &fault));
                }
                None if has_names && is_vouched && label == names[mark.index()] => {
                    self.names[mark.index()] = label;
                }
                None if label.is_empty() => {
                    let first = labelled[0];
                    return Err(not_a_cell(first, &name(&moves[first]), size));
                }
                None => return Err(not_a_cell(played, &label, size)),
            }
        }
        Ok(moves.into_iter().map(|one| one.cell.text).collect())
    }
}

/// Takes one player's moves and the other's, which start at `second`, in turn.
fn interleave(mut x: Vec<Move>, second: usize, size: Size) -> Result<Vec<Move>, Text> {
    let mut o = x.split_off(second);
    let sides = [&x, &o].map(|moves| side(&moves[0].label[0].text));
    match sides {
        [Some(Mark::X), Some(Mark::O)] => {}
        [Some(Mark::O), Some(Mark::X)] => std::mem::swap(&mut x, &mut o),
        _ => return Err(not_a_cell(0, &x[0].label[0].raw, size)),
    }
    if x.len() != o.len() && x.len() != o.len() + 1 {
        let (x, o) = (x.len(), o.len());
        return Err(t!("list-uneven", x, o));
    }
    let players = [&x, &o];
    let turn = |played: usize| Move {
        cell: players[played % 2][played / 2].cell.clone(),
        label: players[played % 2][0].label.clone(),
    };
    Ok((0..x.len() + o.len()).map(turn).collect())
}

/// Makes one word of `Player 1` and of `h 8`, and two of `X5` where X is no column.
fn join_words(tokens: Vec<Token>, size: Size) -> Vec<Token> {
    let is_split = |letter: &Token, row: &Token| {
        letter.text.len() == 1
            && letter.is_word()
            && row.number().is_some()
            && !row.gap.contains([':', '\n'])
    };
    let has_columns = tokens
        .windows(2)
        .any(|two| is_split(&two[0], &two[1]) && side(&two[0].text).is_none());
    let mut coordinates = tokens
        .iter()
        .filter(|token| token.is_coordinate())
        .zip(['x', 'o'].iter().cycle());
    let has_marks =
        size.width() < 24 && coordinates.all(|(token, &mark)| token.text.starts_with(mark));
    let mut joined: Vec<Token> = Vec::new();
    for token in tokens {
        match joined.last_mut() {
            Some(last) if last.text == "player" && token.number().is_some() => {
                last.join(&token, " ")
            }
            Some(last) if has_columns && is_split(last, &token) => last.join(&token, ""),
            // As in `P1: 5`, a name.
            Some(last) if last.is_coordinate() && token.gap == ": " => {
                last.text.push(':');
                joined.push(token);
            }
            _ if has_marks && token.is_coordinate() => {
                let part = |text: &str, gap: &str| Token {
                    text: text.to_owned(),
                    raw: text.to_owned(),
                    gap: gap.to_owned(),
                };
                joined.extend([
                    part(&token.text[..1], &token.gap),
                    part(&token.text[1..], ""),
                ]);
            }
            _ => joined.push(token),
        }
    }
    joined
}
