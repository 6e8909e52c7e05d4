//! A game as plain text. No line starts with a name, so a name can't pass for a status.

use noughts_engine::{Hint, Outlook, Review, Value};
use noughts_play::{Score, Session};
use noughts_rules::{Cell, Game, Mark, Size};

/// The board in ASCII, ending in a line end.
pub(crate) fn board(game: &Game) -> String {
    if game.size() == Size::CLASSIC {
        numbered_board(game)
    } else {
        lettered_board(game)
    }
}

fn numbered_board(game: &Game) -> String {
    let face = |cell| match game.mark_at(cell) {
        Some(mark) => mark.to_string(),
        None => game.size().label(cell),
    };
    let rows = game.size().rows();
    let rows = rows.map(|row| format!(" {}\n", row.map(face).collect::<Vec<_>>().join(" | ")));
    rows.collect::<Vec<_>>().join("---+---+---\n")
}

fn lettered_board(game: &Game) -> String {
    let size = game.size();
    let top_row = size.cells().take(size.width());
    let letters: String = top_row.flat_map(|cell| [' ', cell.letter()]).collect();
    let face = |cell| match game.mark_at(cell) {
        Some(mark) => format!(" {mark}"),
        None => " .".to_owned(),
    };
    let rows: String = (size.rows().zip((1..=size.height()).rev()))
        .map(|(row, label)| format!("{label:>2}{} {label}\n", row.map(face).collect::<String>()))
        .collect();
    format!("  {letters}\n{rows}  {letters}\n")
}

/// The status, then whom it concerns and any winning line: `Winner: X (Ann) with 1 2 3`.
pub(crate) fn status(game: &Game, name: Option<&str>) -> String {
    let mut text = game.status().to_string();
    if let Some(name) = name {
        text += &format!(" ({name})");
    }
    if game.status().winner().is_some() {
        text += &format!(" with {}", cells(game.size(), game.status().line()));
    }
    text
}

/// The status of a session's game, with the name of who moves or has won.
pub(crate) fn named_status(session: &Session) -> String {
    let game = session.game();
    let mark = game.status().active();
    status(game, mark.map(|mark| session.name(mark)))
}

fn cells(size: Size, cells: &[Cell]) -> String {
    let labels: Vec<_> = cells.iter().map(|&cell| size.label(cell)).collect();
    labels.join(" ")
}

/// `X (Ann) played 5.`, unless the board is empty.
pub(crate) fn last_move(session: &Session) -> Option<String> {
    let game = session.game();
    let &cell = game.moves().last()?;
    let (mark, label) = (game.mark_at(cell)?, game.size().label(cell));
    Some(format!("{mark} ({}) played {label}.", session.name(mark)))
}

pub(crate) fn score(names: [&str; 2], score: Score) -> String {
    let [x, o] = Mark::BOTH.map(|mark| format!("{} {}", names[mark.index()], score.wins(mark)));
    format!("Score: {x}, {o}, ties {}", score.draws())
}

/// How JSON spells a result.
pub(crate) fn value(value: Value) -> String {
    match value {
        Value::Win(mark) => mark.to_string(),
        Value::Draw => "draw".to_owned(),
    }
}

pub(crate) fn hint(size: Size, hint: &Hint) -> String {
    format!("Try {}: {hint}", size.label(hint.cell))
}

pub(crate) const NO_OUTCOMES: &str =
    "Outcomes are shown on boards of up to 36 cells. Ask for a hint instead.";

/// The free cells by what they lead to: `Outcomes: win 1 3; loss 2.`
pub(crate) fn outlooks(game: &Game, known: &[(Cell, Outlook)]) -> String {
    let kinds = [
        Some(Outlook::Win),
        Some(Outlook::Draw),
        Some(Outlook::Loss),
        None,
    ];
    let groups = kinds.into_iter().filter_map(|kind| {
        let outlook = |cell| {
            known
                .iter()
                .find(|(other, _)| *other == cell)
                .map(|&(_, outlook)| outlook)
        };
        let members: Vec<_> = game
            .free_cells()
            .filter(|&cell| outlook(cell) == kind)
            .collect();
        let name = kind.map_or("not proven".to_owned(), |kind| kind.to_string());
        (!members.is_empty()).then(|| format!("{name} {}", cells(game.size(), &members)))
    });
    format!("Outcomes: {}.", groups.collect::<Vec<_>>().join("; "))
}

pub(crate) fn review_progress(review: &Review) -> String {
    format!(
        "Reviewed {} of {} moves.",
        review.judged(),
        review.game().moves().len()
    )
}

/// A line for each mistake, and the summary.
pub(crate) fn review(review: &Review) -> String {
    let size = review.game().size();
    let mistakes = review.mistakes().into_iter();
    let lines = mistakes.map(|mistake| {
        format!(
            "{:<2} {}\n",
            mistake.sign(),
            mistake.explain(|cell| size.label(cell))
        )
    });
    lines.collect::<String>()
        + &if review.is_done() {
            review.summary()
        } else {
            review_progress(review)
        }
}
