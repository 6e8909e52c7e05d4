//! The games that have ended in a room.

use maud::html;
use noughts_play::{room::State, words};
use noughts_words::t;

/// A list of `games`, the latest first, each to review or download.
pub fn series(games: &[State]) -> String {
    let list = html! {
        p.label { (t!("finished-games")) }
        ul aria-label=(t!("finished-games")) {
            @for game in games.iter().rev() {
                @let number = game.number();
                li {
                    span { (number) ". " (words::room_outcome(game)) }
                    a href={ "?review=" (number) } target="_blank" aria-label=(t!("review-game", number)) { (t!("button-review")) }
                    a href={ "?download=" (number) } download aria-label=(t!("download-numbered", number)) { (t!("download")) }
                }
            }
        }
    };
    list.into_string()
}
