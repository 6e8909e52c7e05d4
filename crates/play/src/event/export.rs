//! An event as files: its standings for a spreadsheet, and its games as SGF.

use noughts_rules::{record::Occasion, typed};
use noughts_words::t;

use super::{Event, Standings};
use crate::{
    practice,
    room::{self, Grounds, Outcome},
    words,
};

/// Without it, Excel takes a CSV file for the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet takes a cell for a formula, a number or a date unless it starts like a word. Where
/// cells are split at semicolons, the same goes for what follows one.
fn as_text(name: &str) -> String {
    let guard = |piece: &str| {
        let first = typed::fold(piece)
            .chars()
            .find(|sign| !sign.is_whitespace());
        let is_sign = first.is_some_and(|sign| sign.is_ascii_punctuation() || sign.is_numeric());
        let is_truth = ["true", "false"]
            .iter()
            .any(|word| piece.eq_ignore_ascii_case(word));
        format!("{}{piece}", if is_sign || is_truth { "'" } else { "" })
    };
    Vec::from_iter(name.split(';').map(guard)).join(";")
}

impl Event {
    pub fn csv(&self, standings: &Standings) -> csv::Result<Vec<u8>> {
        let mut file = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        let rows = if self.is_puzzles() {
            self.grid_rows()
        } else {
            self.table_rows(standings)
        };
        for row in rows {
            file.write_record(row)?;
        }
        Ok(file.into_inner().map_err(|error| error.into_error())?)
    }

    fn table_rows(&self, standings: &Standings) -> Vec<Vec<String>> {
        let headings = [
            t!("column-rank"),
            t!("column-name"),
            t!("column-points"),
            t!("column-tiebreak"),
            t!("column-wins"),
            t!("column-draws"),
            t!("column-losses"),
            t!("column-byes"),
        ];
        let mut rows = vec![Vec::from(headings.map(|heading| heading.to_string()))];
        for standing in standings.in_order() {
            let entrant = self.entrant(standing);
            let counts = [
                standing.wins,
                standing.draws,
                standing.losses,
                standing.byes,
            ];
            let mut row = vec![
                entrant.rank.unwrap_or_default().to_string(),
                as_text(entrant.name.as_str()),
            ];
            row.extend([entrant.points, entrant.tiebreak].map(|points| points.to_string()));
            row.extend(counts.map(|count| count.to_string()));
            rows.push(row);
        }
        rows
    }

    fn grid_rows(&self) -> Vec<Vec<String>> {
        let puzzles = 1..=self.settings().chosen_set().tasks.len();
        let headings = [
            t!("column-name"),
            t!("column-first-try"),
            t!("column-solved"),
        ];
        let headings = headings
            .into_iter()
            .chain(puzzles.map(|number| t!("column-puzzle", number)));
        let mut rows = vec![headings.map(|heading| heading.to_string()).collect()];
        for (id, outcomes) in self.grid() {
            let at_least = |least| {
                outcomes
                    .iter()
                    .filter(|&&outcome| outcome >= least)
                    .count()
                    .to_string()
            };
            let mut row = vec![as_text(self.players[id.index()].name.as_str())];
            row.extend([practice::Outcome::FirstTry, practice::Outcome::Later].map(at_least));
            row.extend(
                outcomes
                    .iter()
                    .map(|&outcome| words::outcome(outcome).to_string()),
            );
            rows.push(row);
        }
        rows
    }

    /// One game for an SGF collection, from the state of its `room`. The event started on `date`.
    pub fn sgf(&self, game: usize, room: &room::State, date: &str) -> Option<String> {
        let (pairing, mut record) = (self.pairings.get(game)?, room.record());
        record.names = pairing
            .players()?
            .map(|id| self.players[id.index()].name.to_string());
        // SGF's words for a forfeit, and for a result that the board may not bear out.
        let how = if pairing.grounds == Some(Grounds::NoShow) {
            "F"
        } else {
            ""
        };
        let ruled = pairing
            .grounds
            .and(pairing.result)
            .map(|outcome| match outcome {
                Outcome::X => format!("B+{how}"),
                Outcome::O => format!("W+{how}"),
                Outcome::Draw => "0".to_owned(),
                Outcome::Void => "Void".to_owned(),
            });
        record.set_occasion(Occasion {
            event: &self.settings().title().to_string(),
            round: &pairing.round.to_string(),
            date,
            result: ruled,
        });
        Some(record.to_sgf())
    }

    /// When it started, in milliseconds since the Unix epoch.
    pub fn started(&self) -> Option<u64> {
        (self.round() > 0).then_some(self.head.started)
    }
}
