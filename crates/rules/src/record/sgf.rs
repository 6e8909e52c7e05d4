//! Reading one SGF game: its header, its setup stones and its main variation.

use noughts_words::t;

use super::{
    Assumed, Ending, Record, RecordError, Rewrite,
    draft::{Draft, Step, cell, play},
    refuse,
    sgf_syntax::{Property, Scan, Token, scan, unescape},
    sgf_tree,
    sgf_values::{MOVES, SETUP, ending, mark, mover, named_rule, point, says_more, step},
    sgf_writer,
};
use crate::{Game, Mark, Rules, Size, typed};

pub(super) fn read(text: &str, assumed: Assumed) -> Result<Record, RecordError> {
    let scan = scan(text)?;
    let get = |name| get(&scan, name);
    let (draft, given) = draft(&scan, assumed)?;
    let mut record = draft.replay(assumed)?;
    let game = &record.game().clone();
    let given = &game.moves()[..given.min(game.moves().len())];
    let (mut tree, has_left_out) = sgf_tree::read(scan.tokens.clone(), game.rules(), given);
    tree.promote(game);
    tree.stated.stones = given.to_vec();
    if has_left_out {
        let warning = t!("sgf-variations-in-setup");
        record.warnings.push(warning);
    }
    tree.set_ending(record.ending());
    tree.stated.rule = get("RU").filter(|rule| says_more(rule, game.rules()));
    tree.stated.result = get("RE").filter(|result| *result != sgf_writer::result(tree.ending()));
    Ok(Record {
        names: ["PB", "PW"].map(|name| get(name).unwrap_or_default()),
        levels: ["XB", "XW"].map(|name| get(name).unwrap_or_default()),
        opening: get("XO").unwrap_or_default(),
        first_player: get("XF").and_then(|colour| mark(&colour)),
        date: get("DT").unwrap_or_default(),
        rewrite: if scan.is_cut_off || has_left_out {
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
        return refuse(t!("sgf-other-game", kind = typed::quote(&kind)));
    }
    let size = get("SZ")
        .map(|size| size.replace(':', "x").parse())
        .transpose()
        .or_else(refuse)?;
    let size = size.or(assumed.size);
    let mut draft = Draft::new(size.unwrap_or_else(|| usual_size(scan)));
    draft.result = get("RE").and_then(|result| ending(&result));
    draft.k = get("XK").map(|k| typed::number(&k).unwrap_or(0));
    if let Some(rule) = get("RU") {
        draft.rule = named_rule(&rule);
        if draft.rule.is_none() && typed::fold(&rule) != "gomoku" {
            draft.warn_of_rule(&rule);
        }
    }
    let first_move = scan.main.iter().position(|one| one.is_any(&MOVES));
    let (setup, moves) = scan.main.split_at(first_move.unwrap_or(scan.main.len()));
    read_setup(setup, moves.first(), &mut draft)?;
    let given = draft.steps.len();
    if given > 0 {
        avoid_fouls(draft.rules(assumed)?, &mut draft.steps);
    }
    // An opening's order means nothing, so nobody needs to be told.
    if given > 0 && get("XO").is_none() {
        draft.warnings.push(t!("sgf-setup-order", given));
    }
    // One step more than the board has cells is enough to find the first fault.
    let steps = moves
        .iter()
        .filter_map(|property| step(property, draft.size));
    draft.steps.extend(steps.take(draft.size.area() + 1));
    if scan.is_cut_off {
        draft.warnings.push(t!("sgf-cut-off"));
    }
    Ok((draft, given))
}

/// Without `SZ` the standard means 19×19, but gomoku editors mean 15. So it is 15 if everything fits.
fn usual_size(scan: &Scan<'_>) -> Size {
    let needs_more = |token| match token {
        Token::Property(property) if property.is_any(&MOVES) || property.is_any(&SETUP) => {
            let mut points = property.value.split(':').filter_map(point);
            points.any(|(column, row)| (15..19).contains(&column.max(row)))
        }
        _ => false,
    };
    Size::square(if scan.tokens.clone().any(needs_more) {
        19
    } else {
        15
    })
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
                return refuse(t!("sgf-setup-off-board", stone = typed::quote(value)));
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
        let (x, o) = (black.len(), white.len());
        return refuse(match mover {
            Some(mover) => t!("sgf-setup-with-mover", x, o, mover),
            None => t!("sgf-setup-uneven", x, o),
        });
    }
    draft
        .steps
        .extend((0..count).map(|index| Step::Move(None, [&black, &white][index % 2][index / 2])));
    Ok(())
}

/// Puts setup stones in another order, if the made-up one has a move that renju forbids.
fn avoid_fouls(rules: Rules, steps: &mut Vec<Step>) {
    let (mut game, size) = (Game::new(rules), rules.size());
    let _ = steps
        .iter()
        .try_for_each(|step| play(&mut game, step).map(drop));
    if !matches!(Ending::of(game.status()), Some(Ending::Foul(_))) {
        return;
    }
    let mark_at = |at| {
        let is_there =
            |step: &Step| matches!(step, Step::Move(_, point) if cell(size, *point) == Some(at));
        steps.iter().position(is_there).map(Mark::after)
    };
    if let Ok(game) = Game::from_marks(rules, mark_at)
        && game.moves().len() == steps.len()
    {
        let points = game
            .moves()
            .iter()
            .map(|&cell| super::draft::point(size, cell));
        *steps = points.map(|point| Step::Move(None, point)).collect();
    }
}
