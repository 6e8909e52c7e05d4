//! The organiser's sheets: for the whole event, for one player and for one game.

use maud::{Markup, html};
use noughts_play::{
    Name,
    event::{Event, Format, PlayerId, Stage, Status},
    room::{self, Outcome},
};
use noughts_words::{Text, t};

use super::Context;
use crate::event::Role;

/// How many of a player's games their sheet lists, from the latest.
const MOST_GAMES: usize = 100;

/// The names of a game's X and O.
pub(super) fn names(event: &Event, game: usize) -> Option<[&Name; 2]> {
    let [x, o] = event.pairings().get(game)?.players()?;
    Some([&event.player(x)?.name, &event.player(o)?.name])
}

fn switch(name: &str, label: &Text, is_on: bool) -> Markup {
    html! {
        form {
            input type="hidden" name="on" value=(!is_on);
            button.switch name="do" value=(name) aria-pressed=(is_on) data-stays { (label) }
        }
    }
}

impl Context<'_> {
    pub(super) fn downloads(&self) -> Markup {
        html! {
            div.extras {
                @if self.event.is_puzzles() {
                    a.button href="?download=csv" download { (t!("download-results")) }
                } @else {
                    a.button href="?download=csv" download { (t!("download-standings")) }
                    a.button href="?download=sgf" download { (t!("download-games")) }
                }
            }
        }
    }

    pub(super) fn management(&self) -> Markup {
        let (event, settings) = (self.event, self.event.settings());
        let is_over = event.stage() == Stage::Finished;
        html! {
            div.options #management { @if self.role == Role::Organiser {
                p { (if event.is_puzzles() { t!("manage-pupils") } else { t!("manage-advice") }) }
                @if !is_over {
                    (switch("entry", &t!("entry-is-open"), event.is_entry_open()))
                    @if event.rounds().is_some() { (switch("automatic", &t!("rounds-start-themselves"), settings.is_automatic)) }
                }
                (self.downloads())
                form.extras {
                    button name="do" value="link" { (t!("organiser-link")) }
                    @if !is_over {
                        a.button href="#play" target="_blank" { (t!("play-too")) }
                        button name="do" value="finish" data-question=(if event.is_puzzles() { t!("finish-puzzles-question") } else { t!("finish-question") }) { (t!("finish-now")) }
                    }
                }
            } }
        }
    }
}

pub fn player_sheet(event: &Event, id: PlayerId) -> Option<String> {
    let player = event.player(id)?;
    let games = event
        .pairings()
        .iter()
        .enumerate()
        .rev()
        .filter(|(_, pairing)| pairing.has(id));
    let sheet = html! {
        form.fields {
            input type="hidden" name="player" value=(id.0);
            label.rest { (t!("player-name")) input name="name" value=(player.name) required maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="off"; }
            button.third name="do" value="rename" { (t!("rename")) }
        }
        form.extras {
            input type="hidden" name="player" value=(id.0);
            @if event.stage() != Stage::Finished {
                button name="do" value="pass" { (t!("hand-over")) }
                @if player.status != Status::Active {
                    button name="do" value="resume" { (t!("resume-player")) }
                } @else if !event.is_puzzles() {
                    button name="do" value="pause" { (t!("pause-player")) }
                }
            }
            button name="do" value="remove" data-question=(t!("remove-question", name = player.name)) { (t!("remove-player")) }
        }
        @for (game, _) in games.take(MOST_GAMES) { @if let Some(form) = results(event, game) { (form) } }
    };
    Some(sheet.into_string())
}

pub fn game_sheet(event: &Event, game: usize, room: &room::State) -> Option<String> {
    let (names, results) = (names(event, game)?, results(event, game)?);
    let sheet = html! {
        @if let Some(wait) = room.event().and_then(|event| event.wait.as_ref()) {
            form.options {
                input type="hidden" name="game" value=(game);
                button.primary name="do" value="stop" {
                    @match wait.marks[..] {
                        [mark] => (t!("stop-waiting-for", name = names[mark.index()])),
                        _ => (t!("stop-waiting")),
                    }
                }
                small { (t!("stop-waiting-means")) }
            }
        }
        (results)
    };
    Some(sheet.into_string())
}

/// A button for each result that a game can have, with its own pressed.
fn results(event: &Event, game: usize) -> Option<Markup> {
    let ([x, o], pairing) = (names(event, game)?, &event.pairings()[game]);
    let label = match (event.settings().format, event.leg(pairing)) {
        (Format::Arena, _) => t!("pairing", x, o),
        (_, None) => t!("game-in-round", round = pairing.round, x, o),
        (_, Some(leg)) => t!("leg-in-round", round = pairing.round, leg, x, o),
    };
    let results = [
        (Outcome::X, t!("decide-won", name = x)),
        (Outcome::O, t!("decide-won", name = o)),
        (Outcome::Draw, t!("status-draw")),
        (Outcome::Void, t!("status-void")),
    ];
    Some(html! {
        form.group role="group" aria-label=(label) {
            input type="hidden" name="game" value=(game);
            p.label aria-hidden="true" { (label) }
            div.extras.results {
                @for (result, label) in results { button name="do" value=(result) aria-pressed=(pairing.result == Some(result)) { (label) } }
            }
        }
    })
}
