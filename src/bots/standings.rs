//! How a match stands, as a table and as JSON.

use noughts_engine::Level;
use noughts_rules::Mark;
use noughts_words::{Text, ToText, t};
use ratatui::text::Span;
use serde_json::json;

use super::{
    elo::Score,
    levels,
    referee::Played,
    schedule::{Fixture, Schedule},
};

pub(crate) struct Standings<'a> {
    schedule: &'a Schedule,
    /// Each player's against each.
    scores: Vec<Vec<Score>>,
    forfeits: Vec<usize>,
    pub(crate) games: usize,
}

impl<'a> Standings<'a> {
    pub(crate) fn new(schedule: &'a Schedule) -> Self {
        let count = schedule.players.len();
        Self {
            schedule,
            scores: vec![vec![Score::default(); count]; count],
            forfeits: vec![0; count],
            games: 0,
        }
    }

    pub(crate) fn add(&mut self, fixture: &Fixture, played: &Played) {
        self.games += 1;
        for mark in Mark::BOTH {
            let [own, other] = [mark, mark.other()].map(|mark| fixture.players[mark.index()]);
            let score = &mut self.scores[own][other];
            match played.winner() {
                None => score.draws += 1,
                Some(winner) if winner == mark => score.wins += 1,
                Some(_) => {
                    score.losses += 1;
                    self.forfeits[own] += usize::from(played.forfeit.is_some());
                }
            }
        }
    }

    /// How many games the player at this `place` has forfeited.
    pub(crate) fn forfeits(&self, place: usize) -> usize {
        self.forfeits[place]
    }

    fn total(&self, place: usize) -> Score {
        let sum = |count: fn(&Score) -> usize| self.scores[place].iter().map(count).sum();
        Score {
            wins: sum(|score| score.wins),
            draws: sum(|score| score.draws),
            losses: sum(|score| score.losses),
        }
    }

    fn nearest_level(&self, place: usize) -> Option<Level> {
        let players = &self.schedule.players;
        let against = players.iter().zip(&self.scores[place]);
        let scores =
            Vec::from_iter(against.filter_map(|(other, &score)| Some((other.level()?, score))));
        players[place]
            .level()
            .or_else(|| levels::nearest(self.schedule.rules, &scores))
    }

    pub(crate) fn to_json(&self) -> serde_json::Value {
        let row = |place: usize| {
            let score = self.total(place);
            let (elo, margin) = score.elo().unzip();
            json!({
                "name": self.schedule.players[place].name,
                "wins": score.wins,
                "draws": score.draws,
                "losses": score.losses,
                "forfeits": self.forfeits[place],
                "points": score.points(),
                "elo": elo.map(|elo| elo.round() as i64),
                "elo_error": margin.map(|margin| margin.round() as i64),
                "level": self.nearest_level(place).map(Level::number),
            })
        };
        json!({"games": self.games, "players": Vec::from_iter((0..self.scores.len()).map(row))})
    }

    /// The best first, and under them what each program is like.
    pub(crate) fn to_text(&self) -> Text {
        let mut places = Vec::from_iter(0..self.scores.len());
        places.sort_by(|&a, &b| self.total(b).points().total_cmp(&self.total(a).points()));
        let headings = [
            t!("match-player"),
            t!("column-wins"),
            t!("column-draws"),
            t!("column-losses"),
            t!("match-forfeits"),
            t!("column-points"),
            t!("match-elo"),
        ];
        let mut rows = vec![headings.map(|heading| heading.to_string())];
        rows.extend(places.iter().map(|&place| self.row(place)));
        let programs = places
            .iter()
            .filter(|&&place| self.schedule.players[place].level().is_none());
        let likenesses = programs
            .filter(|_| self.games > 0)
            .map(|&place| self.likeness(place));
        Text::lines([in_columns(&rows).text()].into_iter().chain(likenesses))
    }

    fn row(&self, place: usize) -> [String; 7] {
        let score = self.total(place);
        let elo = score
            .elo()
            .map(|(elo, margin)| format!("{:+} ± {margin:.0}", elo.round() as i64));
        [
            self.schedule.players[place].name.clone(),
            score.wins.to_string(),
            score.draws.to_string(),
            score.losses.to_string(),
            self.forfeits[place].to_string(),
            score.points().to_string(),
            elo.unwrap_or_else(|| "-".to_owned()),
        ]
    }

    fn likeness(&self, place: usize) -> Text {
        let (name, score) = (&self.schedule.players[place].name, self.total(place));
        if self.forfeits[place] == score.games() {
            return t!("match-all-forfeited", name);
        }
        let Some(level) = self.nearest_level(place).map(Level::number) else {
            return t!("match-no-level", name);
        };
        match score.elo() {
            Some(_) => t!("match-nearest", name, level),
            None if score.wins > 0 => t!("match-at-least", name, level),
            None => t!("match-at-most", name, level),
        }
    }
}

/// The first column is set to the left, and the others to the right.
fn in_columns(rows: &[[String; 7]]) -> String {
    let width = |text: &String| Span::raw(text).width();
    let line = |row: &[String; 7]| {
        let cells = row.iter().enumerate().map(|(column, text)| {
            let widest = rows
                .iter()
                .map(|row| width(&row[column]))
                .max()
                .unwrap_or(0);
            let gap = " ".repeat(widest - width(text));
            if column == 0 {
                format!("{text}{gap}")
            } else {
                format!("{gap}{text}")
            }
        });
        Vec::from_iter(cells).join("  ")
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}
