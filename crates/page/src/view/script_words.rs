//! The sentences that only a script can know when to say. `words.js` reads them, and fills in any
//! name in braces.

use maud::{Markup, html};
use noughts_play::words;
use noughts_words::t;

pub(super) fn for_board() -> Markup {
    html! {
        template
            data-tap-again=(t!("tap-again", place = "{place}"))
            data-tap-it-again=(t!("tap-it-again"))
            data-picture-failed=(t!("picture-failed"))
            data-picture-saved=(t!("picture-saved-instead"))
            data-copied=(t!("copied")) {}
    }
}

pub(super) fn for_local() -> Markup {
    html! {
        template
            data-unreachable=(t!("server-unreachable"))
            data-damaged=(t!("storage-damaged", key = "{key}"))
            data-copied-told=(t!("copied-told"))
            data-copy-this=(t!("copy-this"))
            data-link-is-local=(t!("link-is-local")) {}
    }
}

pub(super) fn for_room() -> Markup {
    html! {
        template
            data-link-copied=(t!("link-copied"))
            data-link-selected=(t!("link-selected"))
            data-try-later=(t!("handover-unreachable"))
            data-no-such-seat=(t!("no-such-seat"))
            data-resign=(t!("resign"))
            data-resign-timed=(t!("resign-timed"))
            data-replay-start=(t!("replay-start", last = "{last}"))
            data-replay-move=(t!("replay-move", number = "{number}", last = "{last}", entry = "{entry}"))
            data-your-move=(t!("request-move"))
            data-request=(t!("request-by-button", label = "{label}"))
            data-both=(t!("requests-both", first = "{first}", second = "{second}"))
            data-will-send=(t!("request-waits", request = "{request}"))
            data-not-sent=(t!("request-outdated", request = "{request}"))
            data-tap-to-take-back=(t!("tap-to-take-back"))
            data-taken-back=(t!("move-taken-back"))
            data-perhaps-taken-back=(t!("move-perhaps-taken-back"))
            data-board-changed=(t!("move-too-late"))
            data-reconnecting=(t!("reconnecting"))
            data-lost=(words::lost_connection(false))
            data-lost-timed=(words::lost_connection(true)) {}
        (for_socket())
    }
}

pub(super) fn for_socket() -> Markup {
    html! {
        template
            data-forbidden=(t!("socket-forbidden"))
            data-crowded=(t!("socket-crowded"))
            data-reload=(t!("socket-reload"))
            data-blocked=(t!("socket-blocked"))
            data-silent=(t!("socket-silent")) {}
    }
}
