//! What SGF's properties mean for a game. Black is X.

use super::{
    Assumed, Ending, Record, RecordError,
    draft::{Draft, Point, RENJU, Step},
    no_such_game, refuse,
    sgf_syntax::{Property, escape, scan, unescape},
};
use crate::{Mark, Size, Status, typed};

const COLOURS: [&str; 2] = ["B", "W"];
/// Words in `RU` that name renju or one of its opening rules.
const RENJU_WORDS: [&str; 7] = [
    "renju",
    "rif",
    "soosyrv",
    "yamaguchi",
    "taraguchi",
    "tarannikov",
    "sakata",
];

pub(super) fn read(text: &str, assumed: Assumed) -> Result<Draft, RecordError> {
    let scan = scan(text, assumed.game)?;
    if assumed.game >= scan.games {
        return no_such_game(scan.games);
    }
    let get = |wanted: &[u8; 2]| {
        let (_, value) = scan.main_line.iter().find(|(name, _)| name == wanted)?;
        Some(unescape(value).trim().to_owned()).filter(|value| !value.is_empty())
    };
    // Gomoku is 4, but its editors also write 1 and 5.
    if let Some(kind) = get(b"GM").filter(|kind| !["1", "4", "5"].contains(&kind.as_str())) {
        return refuse(format!(
            "The file records another kind of game: its GM is {}.",
            typed::quote(&kind)
        ));
    }
    let size = get(b"SZ")
        .map(|size| size.replace(':', "x").parse())
        .transpose()
        .or_else(refuse)?;
    let mut draft = Draft::new(
        size.or(assumed.size).unwrap_or(Size::square(15)),
        scan.games,
    );
    draft.k = get(b"XK").map(|k| typed::number(&k).unwrap_or(0));
    draft.names = [b"PB", b"PW"].map(|name| get(name).unwrap_or_default());
    draft.ending = get(b"RE").and_then(|result| ending(&result));
    if let Some(rule) = get(b"RU") {
        read_rule(&rule, &mut draft);
    }
    let first_move = scan
        .main_line
        .iter()
        .position(|(name, _)| matches!(name, b"B " | b"W "));
    let (setup, moves) = scan
        .main_line
        .split_at(first_move.unwrap_or(scan.main_line.len()));
    read_setup(setup, moves.first(), &mut draft)?;
    // One step more than the board has cells is enough to find the first fault.
    let steps = moves
        .iter()
        .filter_map(|property| step(property, draft.size));
    draft.steps.extend(steps.take(draft.size.area() + 1));
    if scan.is_cut_off {
        draft
            .warnings
            .push("The file is cut off, so moves may be missing.".to_owned());
    }
    Ok(draft)
}

fn read_rule(rule: &str, draft: &mut Draft) {
    let folded = typed::fold(rule);
    match folded.as_str() {
        "0" | "freestyle" | "free-style" | "free" => draft.exact = Some(false),
        "1" | "standard" | "exact" => draft.exact = Some(true),
        "gomoku" => {}
        word if word == "4" || RENJU_WORDS.iter().any(|name| word.contains(name)) => {
            draft.warnings.push(RENJU.to_owned())
        }
        _ => draft.warnings.push(format!(
            "The rules named {} are unknown, and are not applied.",
            typed::quote(rule)
        )),
    }
}

fn ending(result: &str) -> Option<Ending> {
    let result = typed::fold(result);
    let Some((colour, how)) = result.split_once('+') else {
        return matches!(result.as_str(), "0" | "draw").then_some(Ending::Agreement);
    };
    let winner = mark(colour)?;
    Some(match how.chars().next() {
        Some('r') => Ending::Resignation(winner),
        Some('t') => Ending::Time(winner),
        _ => Ending::Awarded(winner),
    })
}

fn mark(colour: &str) -> Option<Mark> {
    Mark::BOTH
        .into_iter()
        .find(|mark| COLOURS[mark.index()].eq_ignore_ascii_case(colour.trim()))
}

fn point(text: &str) -> Option<Point> {
    match *text.trim().to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Some((usize::from(column - b'a'), usize::from(row - b'a')))
        }
        _ => None,
    }
}

fn step(&(name, value): &Property<'_>, size: Size) -> Option<Step> {
    let mark = match &name {
        b"B " => Mark::X,
        b"W " => Mark::O,
        b"AB" | b"AW" | b"AE" => {
            return Some(Step::Stop(
                "Stones are added or removed in mid-game, which Noughts can't represent."
                    .to_owned(),
            ));
        }
        _ => return None,
    };
    let is_pass =
        value.trim().is_empty() || (value == "tt" && size.width().max(size.height()) < 20);
    Some(match point(value) {
        _ if is_pass => Step::Stop("It is a pass, which Noughts can't represent.".to_owned()),
        Some(point) => Step::Move(Some(mark), point),
        None => Step::Stop(format!("{} is not a point.", typed::quote(value))),
    })
}

/// Setup stones become alternating moves, if that gives the same position and the same mover.
fn read_setup(
    setup: &[Property<'_>],
    first_move: Option<&Property<'_>>,
    draft: &mut Draft,
) -> Result<(), RecordError> {
    let stones = |wanted: &[u8; 2]| {
        let mut points = Vec::new();
        for (_, value) in setup
            .iter()
            .filter(|(name, value)| name == wanted && !value.is_empty())
        {
            // `aa:cc` is a rectangle.
            let (from, to) = value.split_once(':').unwrap_or((value, value));
            let (Some(from), Some(to), true) =
                (point(from), point(to), points.len() <= draft.size.area())
            else {
                return refuse(format!(
                    "The setup stone {} doesn't fit the board.",
                    typed::quote(value)
                ));
            };
            points.extend(
                (from.1..=to.1).flat_map(|row| (from.0..=to.0).map(move |column| (column, row))),
            );
        }
        Ok(points)
    };
    let removed = stones(b"AE")?;
    let [mut black, mut white] = [stones(b"AB")?, stones(b"AW")?];
    [&mut black, &mut white]
        .into_iter()
        .for_each(|stones| stones.retain(|point| !removed.contains(point)));
    let count = black.len() + white.len();
    if count == 0 {
        return Ok(());
    }
    let stated = setup
        .iter()
        .find(|(name, _)| name == b"PL")
        .and_then(|(_, colour)| mark(colour));
    let mover = first_move
        .map(|(name, _)| if name == b"B " { Mark::X } else { Mark::O })
        .or(stated);
    if black.len() != count.div_ceil(2) || mover.is_some_and(|mover| mover != Mark::after(count)) {
        let mover = mover
            .map(|mover| format!(", with {mover} to move"))
            .unwrap_or_default();
        return refuse(format!(
            "The file sets up {} X and {} O stones{mover}. No alternating order of moves gives that, so Noughts can't represent it.",
            black.len(),
            white.len()
        ));
    }
    draft
        .steps
        .extend((0..count).map(|index| Step::Move(None, [&black, &white][index % 2][index / 2])));
    draft.warnings.push(format!(
        "The first {count} moves are setup stones, so their order is made up."
    ));
    Ok(())
}

pub(super) fn write(record: &Record) -> String {
    let (game, size) = (&record.game, record.game.size());
    let colour = |mark: Mark| COLOURS[mark.index()];
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]AP[Noughts:1]SZ[{}", size.width());
    if size.width() != size.height() {
        text += &format!(":{}", size.height());
    }
    text += &format!(
        "]RU[{}]XK[{}]",
        u8::from(game.rules().exact()),
        game.rules().k()
    );
    for mark in Mark::BOTH
        .into_iter()
        .filter(|mark| !record.names[mark.index()].is_empty())
    {
        text += &format!("P{}[{}]", colour(mark), escape(&record.names[mark.index()]));
    }
    let win = |mark, how| format!("RE[{}+{how}]", colour(mark));
    text += &match (game.status(), record.ending) {
        (Status::Won(won), _) => win(won.winner(), ""),
        (Status::Draw, _) | (_, Some(Ending::Agreement)) => "RE[0]".to_owned(),
        (_, Some(Ending::Resignation(mark))) => win(mark, "R"),
        (_, Some(Ending::Time(mark))) => win(mark, "T"),
        (_, Some(Ending::Awarded(mark))) => win(mark, ""),
        (_, None) => String::new(),
    };
    for (played, cell) in game.moves().iter().enumerate() {
        let row = char::from(b'a' + (size.height() - 1 - cell.row()) as u8);
        let gap = if played % 10 == 0 { "\n" } else { "" };
        text += &format!(
            "{gap};{}[{}{row}]",
            colour(Mark::after(played)),
            cell.letter()
        );
    }
    text + ")\n"
}
