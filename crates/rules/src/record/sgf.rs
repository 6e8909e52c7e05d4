//! What SGF's properties mean for a game. Black is X.

use super::{
    Assumed, Ending, Record, RecordError, Rewrite,
    draft::{Draft, Point, RENJU, Step},
    no_such_game, refuse,
    sgf_syntax::{Property, Scan, scan, unescape},
    sgf_tree, sgf_writer,
};
use crate::{Mark, Size, typed};

/// X's move and O's.
pub(super) const MOVES: [&str; 2] = ["B", "W"];
pub(super) const SETUP: [&str; 3] = ["AB", "AW", "AE"];
/// The properties that are written afresh from what we know of the game.
pub(super) const HEADER: [&str; 12] = [
    "FF", "GM", "CA", "AP", "SZ", "RU", "XK", "PB", "PW", "XB", "XW", "RE",
];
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

pub(super) fn read(text: &str, assumed: Assumed) -> Result<Record, RecordError> {
    let scan = scan(text, assumed.game)?;
    let Some(tokens) = scan.tokens.clone() else {
        return no_such_game(scan.games);
    };
    let get = |name| get(&scan, name);
    let (draft, given) = draft(&scan, assumed)?;
    let unknown_rule = get("RU").filter(|_| draft.exact.is_none());
    let mut record = draft.replay(assumed)?;
    let game = &record.game;
    record.ending = get("RE").and_then(|result| ending(&result));
    record.ending.take_if(|_| game.status().is_over());
    record.warnings.extend(record.ending.map(|ending| {
        let result = ending.winner();
        let result = result.map_or("a draw".to_owned(), |mark| format!("a win for {mark}"));
        format!("The file gives the result as {result}, though the board is unfinished.")
    }));

    let given = &game.moves()[..given.min(game.moves().len())];
    let (mut tree, has_left_out) = sgf_tree::read(tokens, game.rules(), given);
    tree.promote(game);
    tree.stated.stones = given.to_vec();
    if has_left_out {
        let warning = "Variations that start in the middle of the setup stones are left out.";
        record.warnings.push(warning.to_owned());
    }
    tree.set_ending(record.ending);
    tree.stated.rule = unknown_rule.filter(|_| !game.rules().exact());
    tree.stated.result = get("RE").filter(|result| *result != sgf_writer::result(tree.ending()));
    Ok(Record {
        names: ["PB", "PW"].map(|name| get(name).unwrap_or_default()),
        levels: ["XB", "XW"].map(|name| get(name).unwrap_or_default()),
        rewrite: if scan.games > 1 {
            Rewrite::Foreign
        } else if scan.is_cut_off || scan.has_trailer || has_left_out {
            Rewrite::Lossy
        } else {
            Rewrite::Whole
        },
        tree,
        ..record
    })
}

/// The first value of a property in the main variation, unless it is blank.
fn get(scan: &Scan<'_>, name: &str) -> Option<String> {
    let property = scan.main.iter().find(|property| property.is(name))?;
    Some(unescape(property.value).trim().to_owned()).filter(|value| !value.is_empty())
}

/// The main variation, and how many of its moves stand for setup stones.
fn draft(scan: &Scan<'_>, assumed: Assumed) -> Result<(Draft, usize), RecordError> {
    let get = |name| get(scan, name);
    // Gomoku is 4, but its editors also write 1 and 5.
    if let Some(kind) = get("GM").filter(|kind| !["1", "4", "5"].contains(&kind.as_str())) {
        return refuse(format!(
            "The file records another kind of game: its GM is {}.",
            typed::quote(&kind)
        ));
    }
    let size = get("SZ")
        .map(|size| size.replace(':', "x").parse())
        .transpose()
        .or_else(refuse)?;
    let mut draft = Draft::new(
        size.or(assumed.size).unwrap_or(Size::square(15)),
        scan.games,
    );
    draft.k = get("XK").map(|k| typed::number(&k).unwrap_or(0));
    if let Some(rule) = get("RU") {
        read_rule(&rule, &mut draft);
    }
    let first_move = scan.main.iter().position(|one| one.is_any(&MOVES));
    let (setup, moves) = scan.main.split_at(first_move.unwrap_or(scan.main.len()));
    read_setup(setup, moves.first(), &mut draft)?;
    let given = draft.steps.len();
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
    Ok((draft, given))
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
        .find(|mark| MOVES[mark.index()].eq_ignore_ascii_case(colour.trim()))
}

fn point(text: &str) -> Option<Point> {
    match *text.trim().to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Some((usize::from(column - b'a'), usize::from(row - b'a')))
        }
        _ => None,
    }
}

/// What a property does to the board, if anything.
pub(super) fn step(property: &Property<'_>, size: Size) -> Option<Step> {
    if property.is_any(&SETUP) {
        let cause = "Stones are added or removed in mid-game, which Noughts can't represent.";
        return Some(Step::Stop(cause.to_owned()));
    }
    let (mark, value) = (mover(property)?, property.value);
    let is_pass =
        value.trim().is_empty() || (value == "tt" && size.width().max(size.height()) < 20);
    Some(match point(value) {
        _ if is_pass => Step::Stop("It is a pass, which Noughts can't represent.".to_owned()),
        Some(point) => Step::Move(Some(mark), point),
        None => Step::Stop(format!("{} is not a point.", typed::quote(value))),
    })
}

fn mover(property: &Property<'_>) -> Option<Mark> {
    let mut marks = Mark::BOTH.into_iter();
    marks.find(|mark| property.is(MOVES[mark.index()]))
}

/// Setup stones become alternating moves, if that gives the same position and the same mover.
fn read_setup(
    setup: &[Property<'_>],
    first_move: Option<&Property<'_>>,
    draft: &mut Draft,
) -> Result<(), RecordError> {
    let stones = |name: &str| {
        let mut points = Vec::new();
        let properties = setup.iter().filter(|property| property.is(name));
        let values = properties.map(|property| property.value);
        for value in values.filter(|value| !value.is_empty()) {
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
    let removed = stones("AE")?;
    let [mut black, mut white] = [stones("AB")?, stones("AW")?];
    [&mut black, &mut white]
        .into_iter()
        .for_each(|stones| stones.retain(|point| !removed.contains(point)));
    let count = black.len() + white.len();
    if count == 0 {
        return Ok(());
    }
    let stated = setup.iter().find(|property| property.is("PL"));
    let stated = stated.and_then(|property| mark(property.value));
    let mover = first_move.and_then(mover).or(stated);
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
