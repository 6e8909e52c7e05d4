//! The document around a game, and the page for a problem.

use maud::{DOCTYPE, Markup, html};
use noughts_play::words;

use super::{Host, context::View, online, parts};
use crate::{Page, assets};

const GAME_TITLE: &str = "Noughts: tic-tac-toe";

/// The first is the entry point. The rest are what it imports, loaded alongside it.
const GAME_SCRIPTS: &[&str] = &[
    "main.js",
    "recent.js",
    "page.js",
    "game.js",
    "board.js",
    "patch.js",
    "queue.js",
    "http.js",
    "device.js",
];

const SITE_SCRIPTS: &[&str] = &["site.js"];
/// A static host sends no policy of its own.
const SITE_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    worker-src 'self' blob:; form-action 'none'; base-uri 'none'";

const ROOM_SCRIPTS: &[&str] = &[
    "room.js",
    "page.js",
    "board.js",
    "patch.js",
    "device.js",
    "seat.js",
    "socket.js",
    "replay.js",
    "change.js",
    "clock.js",
    "outbox.js",
    "share.js",
];

pub(crate) fn room(room: &Markup) -> String {
    document("Play me at Noughts", 1, ROOM_SCRIPTS, room)
}

pub(crate) fn game(page: &Page, host: Host<'_>) -> String {
    let game = View::plain(page, host).render();
    // The site's one document stands for every game, until its script has read the link.
    if host == Host::Site {
        return document(GAME_TITLE, 0, SITE_SCRIPTS, &game);
    }
    let title = format!("{} · {GAME_TITLE}", words::local_tab(&page.local));
    document(&title, 0, GAME_SCRIPTS, &game)
}

/// A friendly page that names `cause` and links to a new game, `depth` folders up.
pub fn problem(cause: &str, depth: usize) -> String {
    document("No game here · Noughts", depth, &[], &apology(cause, depth))
}

/// A page that asks for a room's code, with what was `typed` before and why that opened no room.
pub fn code_page(typed: &str, cause: &str) -> String {
    let body = html! {
        div.noughts {
            div.problem {
                (parts::heading("Join with a code"))
                p role="status" { (cause) }
                (online::code_form(typed))
                a.button href="./" { "Start a new game" }
            }
        }
    };
    document("Join with a code · Noughts", 0, &[], &body)
}

/// What stands in a game's place when its link or props are wrong.
pub fn problem_fragment(cause: &str, host: Host<'_>) -> String {
    match host {
        Host::Component(_) => html! { div.noughts { p role="alert" { (cause) } } }.into_string(),
        _ => apology(cause, 0).into_string(),
    }
}

fn apology(cause: &str, depth: usize) -> Markup {
    html! {
        div.noughts {
            div.problem {
                (parts::heading("That link doesn’t open a game"))
                p role="status" { (cause) }
                a.button.primary href=(root(depth)) { "Start a new game" }
            }
        }
    }
}

fn root(depth: usize) -> String {
    format!("./{}", "../".repeat(depth))
}

fn document(title: &str, depth: usize, scripts: &[&str], body: &Markup) -> String {
    let asset = |name| format!("{}assets/{}/{name}", root(depth), assets::version());
    let page = html! {
        (DOCTYPE)
        html.noughts-page lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                meta name="description" content="Tic-tac-toe on any board, from 3×3 to five in a row.";
                title { (title) }
                link rel="icon" href=(asset("icon.svg"));
                link rel="stylesheet" href=(asset("style.css"));
                @if scripts == SITE_SCRIPTS {
                    meta http-equiv="Content-Security-Policy" content=(SITE_POLICY);
                    link rel="manifest" href="manifest.json";
                    link rel="apple-touch-icon" href="icon-192.png";
                }
                @if scripts == ROOM_SCRIPTS { link rel="stylesheet" href=(asset("room.css")); }
                @if let Some((main, imports)) = scripts.split_first() {
                    script type="module" src=(asset(main)) {}
                    @for import in imports {
                        link rel="modulepreload" href=(asset(import));
                    }
                }
            }
            body { main {
                @if scripts == SITE_SCRIPTS { noscript { "This copy of Noughts needs JavaScript." } }
                (body)
            } }
        }
    };
    page.into_string()
}
