//! An event in words.

use noughts_words::{Text, ToText, sentences, t};

use super::{opening_choice, rules};
use crate::{
    Name, Opening,
    event::{Event, Format, LastGame, Place, Stage, State, Status, Waiting},
    room::Outcome,
};

/// `2½`, as a scorer writes it.
pub fn points(points: f64) -> String {
    let fraction = ["", "¼", "½", "¾"][(points.fract() * 4.0) as usize % 4];
    match points as u64 {
        0 if !fraction.is_empty() => fraction.to_owned(),
        whole => format!("{whole}{fraction}"),
    }
}

pub fn progress(stage: Stage, round: u32, rounds: Option<u32>) -> Text {
    match (stage, rounds) {
        (Stage::Waiting, _) => t!("event-not-begun"),
        (Stage::Running, Some(rounds)) => t!("event-round", round, rounds),
        (Stage::Running, None) => t!("event-under-way"),
        (Stage::Finished, _) => t!("event-finished"),
    }
}

/// What is played, and for how long.
pub fn terms(event: &Event) -> Text {
    let settings = event.settings();
    let is_known = settings.rounds.is_some() || event.active().len() > 1;
    let rounds = event.rounds().filter(|_| is_known).unwrap_or(0);
    let format = match settings.format {
        Format::Swiss => t!("terms-swiss", rounds),
        Format::RoundRobin => t!("terms-round-robin"),
        Format::Arena => t!("terms-arena", minutes = settings.minutes.ceil() as u64),
        Format::Puzzles => return t!("terms-puzzles", title = settings.chosen_set().title()),
    };
    let opening = (settings.opening != Opening::Free)
        .then(|| t!("room-opening", name = opening_choice(settings.opening).0));
    sentences![
        format,
        rules(settings.start.rules()),
        opening,
        settings.clock.map(|rules| t!("rule-stated", rules)),
        (settings.games == 2).then(|| t!("terms-two-games")),
    ]
}

pub fn status(status: Status) -> Option<Text> {
    match status {
        Status::Active => None,
        Status::Paused => Some(t!("status-paused")),
        Status::Absent => Some(t!("status-absent")),
        Status::Removed => Some(t!("status-removed")),
    }
}

/// How the player's last game went, and what they are waiting for.
pub fn situation(place: &Place) -> Text {
    let last = place.last.as_ref().filter(|_| {
        !matches!(
            place.waiting,
            Some(Waiting::Removed | Waiting::Bye | Waiting::Rest)
        )
    });
    sentences![
        last.map(last_game),
        last.filter(|game| game.decided).map(|_| t!("last-decided")),
        place.waiting.map_or_else(|| t!("waiting-none"), waiting),
        winners(&place.winners)
    ]
}

fn winners(names: &[Name]) -> Option<Text> {
    match names {
        [] => None,
        [name] => Some(t!("event-winner", name)),
        [first, second] => Some(t!("event-two-winners", first, second)),
        _ => Some(t!("event-many-winners", players = names.len())),
    }
}

fn last_game(game: &LastGame) -> Text {
    let name = &game.opponent;
    match (game.result, game.no_show) {
        (Outcome::X, true) => t!("last-unopposed", name),
        (_, true) => t!("last-missed", name),
        (Outcome::X, false) => t!("last-won", name),
        (Outcome::O, false) => t!("last-lost", name),
        (Outcome::Draw, false) => t!("last-drawn", name),
        (Outcome::Void, false) => t!("last-void", name),
    }
}

fn waiting(waiting: Waiting) -> Text {
    match waiting {
        Waiting::Start => t!("waiting-start"),
        Waiting::Games => t!("waiting-games"),
        Waiting::Bye => t!("waiting-bye"),
        Waiting::Rest => t!("waiting-rest"),
        Waiting::Round => t!("waiting-round"),
        Waiting::Organiser => t!("waiting-organiser"),
        Waiting::Opponent => t!("waiting-opponent"),
        Waiting::Puzzles => t!("waiting-puzzles"),
        Waiting::LastGames => t!("waiting-last-games"),
        Waiting::Paused | Waiting::Absent => t!("waiting-paused"),
        Waiting::Removed => t!("waiting-removed"),
        Waiting::Finished => t!("waiting-finished"),
    }
}

/// Their name, and once the event has begun, their rank and points.
pub fn standing(place: &Place) -> Text {
    let (name, points) = (&place.player.name, points(place.player.points));
    match place
        .player
        .rank
        .filter(|_| place.waiting != Some(Waiting::Start))
    {
        Some(rank) => t!("own-standing", name, rank, players = place.players, points),
        None => t!("own-name", name),
    }
}

/// How a game between X and O came out.
pub fn outcome([x, o]: [&Name; 2], outcome: Outcome) -> Text {
    match outcome {
        Outcome::X => t!("outcome-won", name = x),
        Outcome::O => t!("outcome-won", name = o),
        Outcome::Draw => t!("status-draw"),
        Outcome::Void => t!("status-void"),
    }
}

/// The standings for a terminal, a line for each of the first `most` players.
pub fn table(state: &State, most: usize) -> Text {
    let rows = state.players.iter().take(most).filter_map(|player| {
        let row = t!(
            "table-row",
            rank = player.rank?,
            name = player.name,
            points = points(player.points),
            tiebreak = points(player.tiebreak)
        );
        Some(sentences![
            row,
            status(player.status).map(|status| t!("table-status", status))
        ])
    });
    let heading = [
        state.name.text(),
        progress(state.stage, state.round, state.rounds),
    ];
    Text::lines(heading.into_iter().chain(rows))
}
