//! Reading the New game form, which starts a game here or asks for a room or an event.

use noughts_engine::Level;
use noughts_play::{
    Name, Opening, Refusal,
    fields::{FieldError, Fields},
    local::{Match, Plan},
    practice::Set,
    room::TimeControl,
};
use noughts_rules::{Game, Mark, Rules};

/// What someone has asked a server for. An event's games are like the room in its plan.
#[derive(Clone, Debug)]
pub enum Online {
    Room(RoomPlan),
    Event(RoomPlan),
    /// An event in which everyone solves this set.
    Class(Set),
}

/// A room that someone has asked for.
#[derive(Clone, Debug)]
pub struct RoomPlan {
    pub opening: Opening,
    /// The rules, and the moves that each game starts from.
    pub start: Game,
    /// The mark of whoever joins first, unless that is left to chance.
    pub first: Option<Mark>,
    pub clock: Option<TimeControl>,
    /// What they want to be called.
    pub name: String,
}

/// A strong opponent that starts on an empty 15×15 board always wins, so the page evens that out.
pub(crate) fn usual_opening(rules: Rules, computer: Option<Level>) -> Opening {
    if Rules::RENJU.kinds().contains(&rules) && computer >= Some(Level::Hard) {
        Opening::Balanced
    } else {
        Opening::Free
    }
}

/// The same for the game that is being played.
pub(crate) fn usual_opening_of(games: &Match) -> Opening {
    let computer = games.person().map(|_| games.level());
    usual_opening(games.tree().main().rules(), computer)
}

/// The form sends every choice, also those that it hides because they don't apply.
pub(crate) fn plan(fields: &Fields) -> Result<Plan, FieldError> {
    let rules = rules(fields)?;
    let computer = match fields.get("who") {
        Some("computer") => Some(fields.parsed("level")?.unwrap_or_default()),
        _ => None,
    };
    let opening = match fields.parsed::<Opening>("opening")? {
        Some(opening) if opening.suits(rules) => opening,
        Some(_) if rules != Rules::CLASSIC => return Err(FieldError::new(Refusal::NoSuchOpening)),
        _ => usual_opening(rules, computer),
    };
    let name = |key| Name::optional(fields.get(key).unwrap_or_default()).map_err(FieldError::new);
    Ok(Plan {
        rules,
        opening,
        computer,
        names: [name("first")?, name("second")?],
        second_starts: fields.number("starts")? == Some(1),
        clock: if computer.is_some() {
            None
        } else {
            clock(fields)?
        },
    })
}

/// One of the usual clocks, or the one that is typed beside them.
pub(crate) fn clock(fields: &Fields) -> Result<Option<TimeControl>, FieldError> {
    if fields.get("clock") != Some("other") {
        return fields.parsed("clock");
    }
    let [minutes, seconds] =
        ["clock-minutes", "clock-seconds"].map(|key| fields.get(key).unwrap_or("0"));
    let clock = format!("{minutes}+{seconds}").parse();
    clock.map(Some).map_err(FieldError::new)
}

fn rules(fields: &Fields) -> Result<Rules, FieldError> {
    let board = fields.number("board")?;
    let Some(&board) = board.and_then(|index| Rules::RECOMMENDED.get(index)) else {
        return fields.rules();
    };
    let kind = fields
        .number("rule")?
        .filter(|_| board.k() == Rules::RENJU.k());
    Ok(*board.kinds().get(kind.unwrap_or(0)).unwrap_or(&board))
}

pub(crate) fn room(fields: &Fields, games: &Match) -> Result<RoomPlan, FieldError> {
    let Plan {
        rules,
        opening,
        clock,
        ..
    } = plan(fields)?;
    let game = games.tree().main();
    let fits = game.rules() == rules && opening == Opening::Free && !game.status().is_over();
    Ok(RoomPlan {
        opening,
        start: if fits && fields.flag("onwards")? {
            game.clone()
        } else {
            Game::new(rules)
        },
        first: fields.get("mark").unwrap_or("x").parse().ok(),
        clock,
        name: fields.get("name").unwrap_or_default().to_owned(),
    })
}
