//! The games that have ended in a room.

use maud::html;
use noughts_play::room::State;

/// A list of `games`, the latest first, each to review or download.
pub fn series(games: &[State]) -> String {
    let list = html! {
        p.label { "Finished games" }
        ul aria-label="Finished games" {
            @for game in games.iter().rev() {
                @let number = game.number();
                li {
                    span { (number) ". " (game.outcome()) }
                    a href={ "?review=" (number) } target="_blank" aria-label={ "Review game " (number) } { "Review" }
                    a href={ "?download=" (number) } download aria-label={ "Download game " (number) } { "Download" }
                }
            }
        }
    };
    list.into_string()
}
