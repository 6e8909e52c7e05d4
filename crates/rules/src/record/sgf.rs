//! Reading one SGF game: its header and its main variation.

use noughts_words::t;

use super::{
    Assumed, Record, RecordError, Rewrite,
    draft::Draft,
    refuse, sgf_setup,
    sgf_syntax::{Scan, Token, scan, unescape},
    sgf_tree,
    sgf_values::{MOVES, SETUP, ending, mark, named_rule, point, says_more, step},
    sgf_writer,
};
use crate::{Size, typed};

pub(super) fn read(text: &str, assumed: Assumed) -> Result<Record, RecordError> {
    let scan = scan(text)?;
    let get = |name| get(&scan, name);
    let draft = draft(&scan, assumed)?;
    let given = draft.given;
    let mut record = draft.replay(assumed)?;
    let game = &record.game().clone();
    let given = &game.moves()[..given.min(game.moves().len())];
    let (mut tree, has_left_out) = sgf_tree::read(scan.tokens.clone(), game.rewound(0), given);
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
        event: get("EV").unwrap_or_default(),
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

/// The main variation.
fn draft(scan: &Scan<'_>, assumed: Assumed) -> Result<Draft, RecordError> {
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
    draft.give(&sgf_setup::read(
        setup,
        moves.first(),
        draft.rules(assumed)?,
    )?);
    let given = draft.given;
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
    Ok(draft)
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
