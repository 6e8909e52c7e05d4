//! Reading the fields that stand for the React component's props.

use noughts_play::{
    Name,
    fields::{FieldError, Fields, key},
    local::Local,
    open,
};
use noughts_rules::{
    Game, Mark, Rules,
    record::{Assumed, source::Source},
};
use noughts_words::t;

/// An app's names come from its own users, who can't be asked for shorter ones.
pub(crate) fn names(fields: &Fields) -> [Option<Name>; 2] {
    Mark::BOTH.map(|mark| fields.get(key(mark)).and_then(Name::shortened))
}

pub(crate) fn moves(fields: &Fields, local: &Local) -> Result<Game, FieldError> {
    let list = fields.get("moves").unwrap_or_default();
    Game::new(local.game().rules())
        .with_recorded_list(list)
        .map_err(FieldError::new)
}

/// What every game starts from. It can be anything that a player could paste.
pub(crate) fn position(fields: &Fields, rules: Rules) -> Result<Option<Game>, FieldError> {
    let Some(text) = fields.get("position") else {
        return Ok(None);
    };
    let assumed = Assumed {
        size: Some(rules.size()),
        k: Some(rules.k()),
        exact: rules.exact(),
        renju: rules.is_renju(),
        game: 0,
    };
    let source = Source::from_bytes(text.as_bytes()).map_err(FieldError::new)?;
    let record = open::read(&source, assumed, &[rules.size()])?;
    if let Some(warning) = record.warnings.first() {
        return Err(FieldError::new(warning));
    }
    let read = record.game();
    if read.size() != rules.size() {
        return Err(FieldError::new(t!(
            "prop-needs-size",
            size = read.size().to_string()
        )));
    }
    let start = match read.setup() {
        Some(setup) => Game::starting(rules, setup.clone()).map_err(FieldError::new)?,
        None => Game::new(rules),
    };
    let game = start.after(read.moves()).map_err(FieldError::new)?;
    if game.status().is_over() {
        return Err(FieldError::new(t!("prop-game-over")));
    }
    Ok(Some(game))
}
