//! A local game as text: a link to share, and the whole state for a shell that keeps none.

use noughts_engine::Review;
use noughts_rules::{Game, typed};

use super::{Local, PuzzleRequest, Takeback, Topic, coach_state, link, round::Round};
use crate::fields::{FieldError, Fields, Query};

/// The link's fields are the supported format.
impl Local {
    /// The most characters in a link that has variations or comments. Proxies take about 8,000.
    pub const LONGEST_LINK: usize = 4_000;

    /// Opens a link, or a state without the coach's findings: no shared link may pass a guess off
    /// as a proof. Unknown fields are ignored.
    pub fn from_link(query: &str) -> Result<Self, FieldError> {
        Self::read(&Fields::of_link(query))
    }

    /// Opens what [`Local::state`] wrote.
    pub fn from_state(query: &str) -> Result<Self, FieldError> {
        let fields = Fields::of_link(query);
        let mut local = Self::read(&fields)?;
        coach_state::read(&mut local, &fields);
        Ok(local)
    }

    /// Whatever games can be read of a state that [`Local::from_state`] refuses.
    pub fn salvage(query: &str) -> Option<Self> {
        let fields = Fields::of_link(query);
        let earlier = fields.all("earlier").map(Fields::of_link);
        let rounds = earlier
            .chain([fields.clone()])
            .filter_map(|game| read_round(&game).ok());
        let mut earlier = Vec::from_iter(rounds.filter(|round| !round.moves.is_blank()));
        let latest = Self::with(earlier.pop()?);
        Some(Self { earlier, ..latest })
    }

    fn read(fields: &Fields) -> Result<Self, FieldError> {
        let mut local = Self::with(read_round(fields)?);
        if let Some(wins_in) = link::read_puzzle(fields)? {
            return Self::puzzle(local.game().clone(), wins_in);
        }
        local.advice.analyses = fields.flag("analyse")?;
        local.advice.shows_outcomes = fields.flag("outcomes")?;
        if fields.flag("review")? {
            local.advice.review = Some(Review::of(local.tree()));
        }
        for game in fields.all("earlier").take(2 * super::games::MOST_GAMES) {
            local.earlier.push(read_round(&Fields::of_link(game))?);
        }
        if let Some(game) = fields.get("restore") {
            let round = read_round(&Fields::of_link(game))?;
            local.takeback = Some(Takeback::Restore(Box::new(round)));
        } else if let Some(number) = count(fields, "reopen")? {
            let is_kept = local.earlier.iter().any(|game| game.number == number);
            local.takeback = is_kept.then_some(Takeback::Reopen(number));
        }
        Ok(local)
    }

    /// The puzzle with this position, or for an empty board any puzzle on it.
    fn puzzle(game: Game, wins_in: usize) -> Result<Self, FieldError> {
        let mut local = Self::new(game.rules());
        if game.status().is_over() {
            return Err(FieldError::new(
                "That is no puzzle: its game is already over.",
            ));
        } else if game.moves().is_empty() {
            local.advice.puzzle_request = Some(PuzzleRequest::Any(game.rules(), wins_in));
        } else {
            local.pose_unchecked(game, wins_in);
        }
        Ok(local)
    }

    /// The query that opens this game or puzzle again, from its `?`. It is empty for a new classic game.
    pub fn link(&self) -> String {
        if let Some(lesson) = self.lesson()
            && let Topic::Puzzle(wins_in) = lesson.topic
        {
            return link::write_puzzle(&lesson.shown.rewound(lesson.start), wins_in);
        }
        let whole = self.link_to(&self.round);
        if whole.len() <= Self::LONGEST_LINK {
            return whole;
        }
        self.link_to(&link::abridged(&self.round))
    }

    /// Whether [`Local::link`] has all the variations and comments.
    pub fn fits_link(&self) -> bool {
        let whole = self.link_to(&self.round);
        whole.len() <= Self::LONGEST_LINK || whole == self.link_to(&link::abridged(&self.round))
    }

    fn link_to(&self, round: &Round) -> String {
        self.with_switches(link::write(round))
    }

    fn with_switches(&self, mut query: Query) -> String {
        query.flag("outcomes", self.shows_outcomes());
        query.flag("analyse", self.analyses());
        query.flag("review", self.review().is_some());
        query.finish()
    }

    /// Everything, as a query. Of the earlier games it has the one that undo would bring back, and
    /// the latest others that fit in `room` characters.
    pub fn state(&self, mut room: usize) -> String {
        let needed = self.displaced().map(|round| round.number);
        let mut kept = Vec::new();
        for round in self.earlier.iter().rev() {
            let text = nested(round);
            if needed == Some(round.number) || text.len() <= room {
                room = room.saturating_sub(text.len());
                kept.push(text);
            }
        }
        let mut query = Query::default();
        for text in kept.iter().rev() {
            query.text("earlier", text);
        }
        match &self.takeback {
            Some(Takeback::Reopen(number)) => query.add("reopen", number),
            Some(Takeback::Restore(round)) => query.text("restore", &nested(round)),
            None => {}
        }
        coach_state::write(self, &mut query);
        self.with_switches(write_round(&self.round, query))
    }

    /// Whether undo needs more than the link holds.
    pub fn has_takeback(&self) -> bool {
        self.takeback.is_some()
    }
}

fn count(fields: &Fields, key: &str) -> Result<Option<u32>, FieldError> {
    let read = |text: &str| typed::number(text)?.try_into().ok();
    fields.read(key, "a whole number", read)
}

fn read_round(fields: &Fields) -> Result<Round, FieldError> {
    let round = link::read(fields)?;
    let streak = fields.read("streak", "a number", |text| text.parse().ok())?;
    Ok(Round {
        earlier_streak: streak.unwrap_or(round.streak_in_score()),
        number: count(fields, "round")?.unwrap_or(0),
        series: count(fields, "series")?.unwrap_or(0),
        ..round
    })
}

/// A game as the value of a field, which is never blank.
fn nested(round: &Round) -> String {
    write_round(round, Query::default()).finish() + "&"
}

fn write_round(round: &Round, mut query: Query) -> Query {
    query.unless_default("round", round.number);
    query.unless_default("series", round.series);
    if round.earlier_streak != round.streak_in_score() {
        query.add("streak", round.earlier_streak);
    }
    query.append(link::write(round));
    query
}
