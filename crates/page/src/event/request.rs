//! What a form on an event's page asks for.

use noughts_play::{
    event::{Order, PlayerId, Settings},
    fields::{FieldError, Fields},
    practice::Lesson,
};
use noughts_rules::Game;
use noughts_words::t;

use crate::new_game;

pub enum Request {
    Order(Order),
    /// These need something that only the server has: the engine, chance, or a room.
    Arrange(Box<Settings>),
    Pass(PlayerId),
    StopWaiting(usize),
    /// These are for what a sheet shows. The first has the organiser's secret.
    OwnLink(String),
    Player(PlayerId),
    Game(usize),
}

fn unknown() -> FieldError {
    FieldError::new(t!("action-unknown"))
}

impl Request {
    pub fn read(fields: &Fields, current: &Settings) -> Result<Self, FieldError> {
        let player = || fields.number("player")?.map(PlayerId).ok_or_else(unknown);
        let game = || fields.number("game")?.ok_or_else(unknown);
        let text = |key| fields.get(key).unwrap_or_default();
        let order = match text("do") {
            "settings" => return Ok(Self::Arrange(Box::new(settings(fields, current)?))),
            "pass" => return player().map(Self::Pass),
            "stop" => return game().map(Self::StopWaiting),
            "link" => return Ok(Self::OwnLink(text("secret").to_owned())),
            "player" => return player().map(Self::Player),
            "game" => return game().map(Self::Game),
            "start" => Order::Start,
            "next" => Order::Next,
            "finish" => Order::Finish,
            "entry" => Order::OpenEntry(fields.flag("on")?),
            "automatic" => Order::Automatic(fields.flag("on")?),
            "rename" => Order::Rename(player()?, text("name").parse().map_err(FieldError::new)?),
            "remove" => Order::Remove(player()?),
            "pause" => Order::Pause(player()?, true),
            "resume" => Order::Pause(player()?, false),
            result => Order::Decide(game()?, result.parse().map_err(|_| unknown())?),
        };
        Ok(Self::Order(order))
    }
}

fn settings(fields: &Fields, current: &Settings) -> Result<Settings, FieldError> {
    let plan = new_game::plan(fields)?;
    let number = |key| {
        Ok(fields
            .number(key)?
            .map(|number| u32::try_from(number).unwrap_or(u32::MAX)))
    };
    let keeps_position = plan.rules == current.start.rules() && plan.opening == current.opening;
    let settings = Settings {
        name: fields.get("title").unwrap_or_default().to_owned(),
        format: fields.parsed("format")?.unwrap_or_default(),
        start: if keeps_position {
            current.start.clone()
        } else {
            Game::new(plan.rules)
        },
        opening: plan.opening,
        clock: plan.clock,
        rounds: number("rounds")?,
        minutes: number("minutes")?.map_or(current.minutes, f64::from),
        games: number("games")?.unwrap_or(current.games),
        is_automatic: fields.flag("automatic")?,
        wait: current.wait,
        set: match fields.get("lesson") {
            Some(id) => Lesson::find(id).map_err(FieldError::new)?.set().state(),
            None => current.set.clone(),
        },
    };
    settings.checked().map_err(FieldError::new)
}
