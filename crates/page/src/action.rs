//! What a submitted form asks for.

use noughts_engine::Level;
use noughts_play::{Computer, Name};
use noughts_rules::Rules;

use crate::fields::{Fields, LinkError};

/// One thing that a visitor asked for. A form that makes no sense is an action too: it leaves the
/// game alone and says why.
#[derive(Clone, Debug)]
pub struct Action(pub(crate) Result<Request, LinkError>);

#[derive(Clone, Debug)]
pub(crate) enum Request {
    /// A cell number.
    Play(usize),
    Travel(usize),
    Undo,
    Redo,
    Reset,
    Rematch,
    Hint,
    /// Turn the overlay on or off.
    Outcomes,
    /// Do the work that is pending.
    Continue,
    Resume,
    /// Start a review, or end it.
    Review,
    Computer(Computer),
    Level(Level),
    Board(Result<Rules, LinkError>),
    Names([Option<Name>; 2]),
}

impl Action {
    /// Reads a URL-encoded form from the page.
    pub fn from_form(form: &[u8]) -> Self {
        Self(read(&Fields::parse(form)))
    }
}

fn read(fields: &Fields) -> Result<Request, LinkError> {
    if let Some(number) = fields.number("play")? {
        return Ok(Request::Play(number));
    }
    if let Some(cursor) = fields.number("travel")? {
        return Ok(Request::Travel(cursor));
    }
    if let Some(&rules) = fields
        .number("preset")?
        .and_then(|index| Rules::PRESETS.get(index))
    {
        return Ok(Request::Board(Ok(rules)));
    }
    if let Some(computer) = fields.parsed("computer")? {
        return Ok(Request::Computer(computer));
    }
    if let Some(level) = fields.parsed("level")? {
        return Ok(Request::Level(level));
    }
    Ok(match fields.get("do").unwrap_or_default() {
        "undo" => Request::Undo,
        "redo" => Request::Redo,
        "reset" => Request::Reset,
        "rematch" => Request::Rematch,
        "hint" => Request::Hint,
        "outcomes" => Request::Outcomes,
        "continue" => Request::Continue,
        "resume" => Request::Resume,
        "review" => Request::Review,
        "board" => Request::Board(fields.rules()),
        "names" => Request::Names(fields.names()?),
        _ => return Err(LinkError::new("That action is unknown. Reload the page.")),
    })
}
