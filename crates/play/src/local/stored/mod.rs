//! A local game as text: a link to share, and the whole state for a shell that keeps none.
//!
//! A state is the link of the game on the board. If there is more to keep, a field before those has
//! that as JSON, in the form of [`schema`].

mod convert;
mod first_format;
mod practice;
mod schema;

use noughts_engine::Review;
use noughts_rules::Game;
use noughts_words::t;

use super::{
    Local, Match, PuzzleRequest, Topic,
    games::{MOST_GAMES, Round, Takeback, link},
};
use crate::fields::{FieldError, Fields, Query};
use crate::practice::{Goal, Lesson, Set};
use schema::{Place, Stored, VERSION};

/// The field with the JSON.
const KEPT: &str = "kept";
/// About what the JSON adds to the link of each earlier game, in characters.
const WRAPPING: usize = 20;

impl Local {
    /// The most characters in a link that has variations or comments. Proxies take about 8,000.
    pub const LONGEST_LINK: usize = 4_000;

    /// Opens a link, or a state without the coach's findings: no shared link may pass a guess off
    /// as a proof. Unknown fields are ignored.
    pub fn from_link(query: &str) -> Result<Self, FieldError> {
        let fields = Fields::of_link(query);
        let mut local = Self::read(&fields, &stored(&fields)?)?;
        let course = fields.flag("learn")?.then(|| Lesson::FIRST.set());
        if let Some(set) = Set::from_link(&fields)?.or(course) {
            local.open_set(set);
        }
        Ok(local)
    }

    /// Opens what [`Local::state`] wrote.
    pub fn from_state(query: &str) -> Result<Self, FieldError> {
        let fields = Fields::of_link(query);
        let stored = stored(&fields)?;
        let mut local = Self::read(&fields, &stored)?;
        convert::restore(&mut local, &stored);
        practice::restore(&mut local, &stored);
        Ok(local)
    }

    /// Whatever games can be read of a state that [`Local::from_state`] refuses.
    pub fn salvage(query: &str) -> Option<Self> {
        let fields = Fields::of_link(query);
        let stored = stored(&fields).unwrap_or_else(|_| remains(&fields));
        let rounds = stored.earlier.iter().map(read_game);
        let rounds = rounds.chain([read_round(&fields, &stored.place)]).flatten();
        let mut earlier = Vec::from_iter(rounds.filter(|round| !round.moves.is_blank()));
        let latest = Match::new(earlier.pop()?);
        Some(Self::with(Match { earlier, ..latest }))
    }

    fn read(fields: &Fields, stored: &Stored) -> Result<Self, FieldError> {
        let mut local = Self::with(Match::new(read_round(fields, &stored.place)?));
        if let Some(wins_in) = link::read_puzzle(fields)? {
            return Self::puzzle(local.game().clone(), wins_in);
        }
        local.advice.analyses = fields.flag("analyse")?;
        local.advice.shows_outcomes = fields.flag("outcomes")?;
        local.advice.warns = fields.flag("warn")?;
        let games = &mut local.games;
        if fields.flag("review")? {
            local.advice.review = Some(Review::of(games.tree()));
        }
        for game in stored.earlier.iter().take(2 * MOST_GAMES) {
            games.earlier.push(read_game(game)?);
        }
        if let Some(game) = &stored.restore {
            games.takeback = Some(Takeback::Restore(Box::new(read_game(game)?)));
        } else if let Some(number) = stored.reopen {
            let is_kept = games.earlier.iter().any(|game| game.number == number);
            games.takeback = is_kept.then_some(Takeback::Reopen(number));
        }
        Ok(local)
    }

    /// The puzzle with this position, or for an empty board any puzzle on it.
    fn puzzle(game: Game, wins_in: usize) -> Result<Self, FieldError> {
        let mut local = Self::new(game.rules());
        if game.status().is_over() {
            return Err(FieldError::new(t!("puzzle-already-over")));
        } else if game.is_empty() {
            local.advice.puzzle_request = Some(PuzzleRequest::Any(game.rules(), wins_in));
        } else {
            local.pose_unchecked(game, wins_in);
        }
        Ok(local)
    }

    /// The query that opens this game, puzzle or set again, from its `?`. It is empty for a new classic game.
    pub fn link(&self) -> String {
        if let Some(practice) = self.practice() {
            let link = Some(practice.set().link()).filter(|link| link.len() <= Self::LONGEST_LINK);
            return link.unwrap_or_else(|| "?learn".to_owned());
        }
        if let Some(exercise) = self.exercise()
            && let Topic::Task(Goal::Win(wins_in)) = exercise.topic
        {
            return link::write_puzzle(&exercise.shown.rewound(exercise.start), wins_in);
        }
        let whole = self.link_to(&self.games.round);
        if whole.len() <= Self::LONGEST_LINK {
            return whole;
        }
        self.link_to(&link::abridged(&self.games.round))
    }

    /// The query for the position on the board alone, with the moves that lead to it.
    pub fn position_link(&self) -> String {
        link::write_position(self.game()).finish()
    }

    /// Whether [`Local::link`] has all the variations and comments.
    pub fn fits_link(&self) -> bool {
        let whole = self.link_to(&self.games.round);
        whole.len() <= Self::LONGEST_LINK
            || whole == self.link_to(&link::abridged(&self.games.round))
    }

    fn link_to(&self, round: &Round) -> String {
        self.fields_of(round).finish()
    }

    fn fields_of(&self, round: &Round) -> Query {
        let mut query = link::write(round);
        query.flag("outcomes", self.shows_outcomes());
        query.flag("analyse", self.analyses());
        query.flag("warn", self.warns());
        query.flag("review", self.review().is_some());
        query
    }

    /// Everything, as a query. Of the earlier games it has the one that undo would bring back, and
    /// the latest others that fit in about `room` characters.
    pub fn state(&self, mut room: usize) -> String {
        let (games, mut stored) = (&self.games, convert::store(self));
        practice::store(self, &mut stored);
        stored.place = place(&games.round);
        let needed = games.displaced().map(|round| round.number);
        for round in games.earlier.iter().rev() {
            let game = store_game(round);
            let length = game.0.len() + WRAPPING;
            if needed == Some(round.number) || length <= room {
                room = room.saturating_sub(length);
                stored.earlier.insert(0, game);
            }
        }
        match &games.takeback {
            Some(Takeback::Reopen(number)) => stored.reopen = Some(*number),
            Some(Takeback::Restore(round)) => stored.restore = Some(store_game(round)),
            None => {}
        }
        let mut query = Query::default();
        if stored != Stored::default() {
            stored.version = VERSION;
            // It has only text for keys, so writing it can't fail.
            query.text(KEPT, &serde_json::to_string(&stored).unwrap_or_default());
        }
        query.append(self.fields_of(&games.round));
        query.finish()
    }
}

fn stored(fields: &Fields) -> Result<Stored, FieldError> {
    let Some(json) = fields.get(KEPT) else {
        return Ok(first_format::read(fields));
    };
    let stored = serde_json_core::from_str::<Stored>(json)
        .ok()
        .map(|(stored, _length)| stored);
    let stored = stored.filter(|stored| stored.version == VERSION);
    stored.ok_or_else(|| FieldError::new(t!("state-unreadable")))
}

/// The games that are still whole in JSON that isn't. The game on the board comes after them.
fn remains(fields: &Fields) -> Stored {
    let json = fields.get(KEPT).unwrap_or_default();
    let (_, games) = json.split_once("\"earlier\":").unwrap_or_default();
    let game = |(at, _)| {
        let mut reader = serde_json_core::de::Deserializer::new(&games.as_bytes()[at..], None);
        <schema::Game as serde::Deserialize>::deserialize(&mut reader).ok()
    };
    let earlier = Vec::from_iter(games.match_indices("[\"").filter_map(game));
    let after = |count: fn(&Place) -> u32| {
        let highest = earlier.iter().map(|game| count(&game.1)).max();
        highest.map_or(0, |highest| highest.wrapping_add(1))
    };
    Stored {
        place: Place(after(|place| place.0), after(|place| place.1), None),
        earlier,
        ..Stored::default()
    }
}

fn read_game(schema::Game(link, place): &schema::Game) -> Result<Round, FieldError> {
    read_round(&Fields::of_link(link), place)
}

fn read_round(
    fields: &Fields,
    &Place(number, series, streak): &Place,
) -> Result<Round, FieldError> {
    let round = link::read(fields)?;
    Ok(Round {
        earlier_streak: streak.unwrap_or(round.streak_in_score()),
        number,
        series,
        ..round
    })
}

fn store_game(round: &Round) -> schema::Game {
    schema::Game(link::write(round).finish(), place(round))
}

fn place(round: &Round) -> Place {
    let streak = Some(round.earlier_streak).filter(|&streak| streak != round.streak_in_score());
    Place(round.number, round.series, streak)
}
