//! The rows of a diagram, apart from the words, grid lines and coordinates around them.

use noughts_words::{Text, t};

use crate::typed;

pub(super) struct Picture<'a> {
    /// In ASCII signs. A row may be blank, where spaces stand for empty cells.
    pub(super) rows: Vec<String>,
    /// The lines of words above and below.
    pub(super) prose: Vec<&'a str>,
    /// Bars or slashes show that it is a board.
    pub(super) has_grid: bool,
    /// How many columns are lettered.
    pub(super) letters: Option<usize>,
}

/// The ASCII sign that `c` stands for. Lines that are drawn across become `=`.
fn sign(c: char) -> char {
    match c {
        '×' | '✕' | '✖' | '✗' | '❌' | '●' | '⚫' => 'x',
        '○' | '◯' | '〇' | '⭕' | '⚪' => 'o',
        '·' | '•' | '∙' | '□' | '⬜' | '⬛' | '＋' => '.',
        '│' | '┃' | '║' => '|',
        '─'..='╿' => '=',
        '–' | '—' => '-',
        '"' | '\'' | '`' | '\u{a0}' | '\u{3000}' => ' ',
        _ => typed::fold_char(c),
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

/// How many column letters a line is made of. Go programs skip the i.
fn letters(line: &str) -> Option<usize> {
    let letters: String = words(line).collect();
    let alphabets = ["abcdefghijklmnopqrstuvwxyz", "abcdefghjklmnopqrstuvwxyz"];
    let is_run = alphabets
        .iter()
        .any(|alphabet| alphabet.starts_with(&letters));
    (is_run && letters.len() >= 3).then_some(letters.len())
}

fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| word.chars().count() >= 2 && word.contains(|c| !"xo".contains(c));
    let mut runs = line.split(|c: char| !c.is_alphabetic());
    let is_name = line.starts_with("x: ") || line.starts_with("o: ");
    is_name || (runs.any(is_word) && letters(line).is_none())
}

/// Whether `values` go up by one, or down by one.
fn is_run(values: &[usize]) -> bool {
    let steps = |from: usize| {
        values
            .windows(2)
            .all(|two| two[from].saturating_add(1) == two[1 - from])
    };
    values.len() >= 3 && (steps(0) || steps(1))
}

impl<'a> Picture<'a> {
    pub(super) fn of(text: &'a str) -> Result<Self, Text> {
        let (mut rows, mut prose, mut is_below) = (Vec::<String>::new(), Vec::new(), false);
        for line in text.lines() {
            let signs = line
                .chars()
                .filter(|&c| !typed::is_invisible(c) && c != '\u{fe0f}');
            let row = String::from_iter(signs.map(sign))
                .replace("] [", "|")
                .replace("][", "|");
            if is_prose(&row) {
                prose.push(line.trim());
                is_below = rows.iter().any(|row| !row.trim().is_empty());
                rows.truncate(if is_below { usize::MAX } else { 0 });
            } else if is_below && !row.trim().is_empty() {
                return Err(t!("diagram-words-between"));
            } else if !is_below && (!row.is_empty() || !rows.is_empty()) {
                rows.push(row);
            }
        }
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        let blocks = rows
            .split(|row| row.is_empty())
            .filter(|block| block.len() >= 3);
        if blocks.count() > 1 {
            return Err(t!("diagram-several"));
        }
        let mut has_grid = rows.iter().any(|row| row.contains('|'));
        if let [line] = &rows[..]
            && let Some(slash) = ['/', '|', ';']
                .into_iter()
                .find(|&slash| line.matches(slash).count() >= 2)
        {
            (rows, has_grid) = (line.split(slash).map(str::to_owned).collect(), true);
        }
        let letters = rows.iter().find_map(|row| letters(row));
        let mut picture = Self {
            rows,
            prose,
            has_grid,
            letters,
        };
        picture.drop_lines();
        picture.drop_coordinates()?;
        Ok(picture)
    }

    /// Drops the column letters, the lines across, and a frame.
    fn drop_lines(&mut self) {
        let has_bars = self.rows.iter().any(|row| row.contains('|'));
        let has_empty_dashes = self
            .rows
            .iter()
            .any(|row| row.contains(['x', 'o']) && row.contains('-'));
        let is_line = |row: &String| {
            let is_across = row.contains('=') || row.contains("-+") || row.contains("+-");
            let is_between_bars = has_bars
                && (!row.contains('|')
                    || row.contains("--")
                    || (row.contains('-') && !has_empty_dashes));
            !row.contains(char::is_alphanumeric) && (is_across || is_between_bars)
        };
        let indent = |row: &String| row.len() - row.trim_start().len();
        let lines = self
            .rows
            .iter()
            .filter(|row| is_line(row) && !row.trim().is_empty());
        let leftmost = lines.map(indent).min().unwrap_or(usize::MAX);
        // A table in Markdown has a header even if that is blank, and a line under it alone.
        let lines =
            Vec::from_iter((0..self.rows.len()).filter(|&index| is_line(&self.rows[index])));
        if lines == [1] && self.rows.len() > 4 && self.rows[0].chars().all(|c| "| ".contains(c)) {
            self.rows.remove(0);
        }
        self.rows
            .retain(|row| !is_line(row) && letters(row).is_none());
        // Without a frame, a line across starts to the left of the first bar.
        let is_framed = |row: &String| {
            let inside = row
                .trim()
                .strip_prefix('|')
                .and_then(|row| row.strip_suffix('|'));
            inside.is_some_and(|inside| inside.matches('|').count() != 1 && inside.len() >= 3)
                && indent(row) <= leftmost
        };
        if self.rows.iter().all(is_framed) {
            for row in &mut self.rows {
                let framed = row.trim();
                *row = framed[1..framed.len() - 1].to_owned();
            }
        }
    }

    /// Drops a number or a letter from either end of each row, and then any numbers of the columns.
    fn drop_coordinates(&mut self) -> Result<(), Text> {
        let is_numbers = |row: &&String| {
            let numbers: Option<Vec<_>> = words(row).map(typed::number).collect();
            numbers.is_some_and(|numbers| is_run(&numbers) && numbers[0] <= 1)
        };
        let filled = Vec::from_iter(self.rows.iter().filter(|row| !row.trim().is_empty()));
        let start = usize::from(filled.first().is_some_and(is_numbers));
        let end =
            filled.len() - usize::from(filled.len() > 1 && filled.last().is_some_and(is_numbers));
        let rows = Vec::from_iter(filled[start..end].iter().map(|&row| row.clone()));
        let label = |row: &String| words(row).next().and_then(typed::number);
        let lowest = rows.iter().map(label).min().flatten();
        let Some(rows) = without_labels(&rows, false) else {
            return Ok(());
        };
        if let Some(lowest @ 2..) = lowest {
            return Err(t!("diagram-rows-missing", lowest));
        }
        let mirrored = |rows: &[String]| {
            Vec::from_iter(rows.iter().map(|row| String::from_iter(row.chars().rev())))
        };
        self.rows = without_labels(&mirrored(&rows), true).map_or(rows, |rows| mirrored(&rows));
        self.has_grid = true;
        Ok(())
    }
}

/// `rows` without the numbers or letters that they start with, if those make a run. A bar that
/// closes the label goes too. In rows that are `mirrored`, digits come last first.
fn without_labels(rows: &[String], mirrored: bool) -> Option<Vec<String>> {
    let (mut labels, mut rests) = (Vec::new(), Vec::new());
    for row in rows {
        let row = row.trim_start();
        let digits = row.find(|c: char| !c.is_ascii_digit()).unwrap_or(row.len());
        let (label, rest) = row.split_at_checked(digits.max(1))?;
        let label: String = if mirrored {
            label.chars().rev().collect()
        } else {
            label.to_owned()
        };
        labels.push(typed::number(&label).unwrap_or(label.as_bytes()[0].into()));
        rests.push(rest.trim_start_matches([':', ')']));
    }
    let after_bar = |rest: &&str| {
        let rest = rest.strip_prefix(' ').unwrap_or(rest);
        rest.strip_prefix(['|', '\t', ',', ';']).map(str::to_owned)
    };
    let unbarred: Option<Vec<String>> = rests.iter().map(after_bar).collect();
    let unframed = |rows: Vec<String>| {
        let inside = |row: &String| {
            Some(row.trim_end().strip_suffix('|')?.to_owned())
                .filter(|row| row.matches('|').count() != 1)
        };
        rows.iter()
            .map(inside)
            .collect::<Option<_>>()
            .filter(|_| !mirrored)
            .unwrap_or(rows)
    };
    is_run(&labels).then(|| {
        unbarred.map_or_else(
            || rests.iter().map(|&rest| rest.to_owned()).collect(),
            unframed,
        )
    })
}
