//! A local game: its table, and the sheets for starting, saving and opening games.

mod context;
mod files;
mod more;
pub(crate) mod online;
mod puzzles;
pub(super) mod setup;

use maud::{Markup, html};
use noughts_play::words;
use noughts_words::t;

use super::{Host, help, parts, script_words, table::Table};
pub(crate) use context::Context;

impl Context<'_> {
    pub(crate) fn render(&self) -> Markup {
        let (view, local, games) = (&self.view, &self.page.local, self.games);
        let ranks = Some(local.ranks().to_string()).filter(|ranks| !ranks.is_empty());
        let table = Table {
            view,
            id: match self.host {
                Host::Component(id) => id,
                Host::Server(_) | Host::Site => "n",
            },
            link: &format!("./{}", self.link),
            games: Some(games),
        };
        html! {
            div.noughts data-link=(self.link) data-state=(self.state) data-game=(games.game_number())
                data-series=(games.series_number()) data-over[games.tree().ending().is_some()]
                data-title=(view.shell.title) data-summary=[words::summary(local)] data-ranks=[ranks] data-level=[games.person().map(|_| games.level())]
                data-salvaged[self.page.forms.is_salvaged] {
                div.layout.folded[view.shell.folds_moves].coached[view.review.is_some() || view.heading.is_some()].analysed[view.candidates.is_some()]
                    data-w=(view.game.size().width()) data-h=(view.game.size().height()) {
                    (parts::head(view.game.rules()))
                    (self.form("table", &table.render()))
                    div.contents { @if games.time_control().is_some() { noscript { (t!("clock-needs-script")) } } }
                    @if let Host::Component(_) = self.host {
                        div.corner { (parts::preference("sound", &t!("sound"), false)) }
                    } @else {
                        (self.sheets())
                    }
                }
                (table.cues())
                (script_words::for_board())
                (script_words::for_local())
                (self.coach_stylesheet())
            }
        }
    }

    fn sheets(&self) -> Markup {
        let new_game = t!("new-game-heading");
        html! {
            div.recent role="group" aria-label=(t!("recent-games")) hidden[self.view.heading.is_some()] {
                p.label aria-hidden="true" { (t!("go-back-to")) } div data-ours {}
            }
            (parts::menu(&[("setup", new_game.clone(), true), ("puzzles", t!("puzzles"), false), ("more", t!("more"), parts::docks_more(&self.view))]))
            div.side {
                (parts::sheet("setup", &new_game, true, &setup::render(self)))
                (parts::sheet("more", &t!("this-game"), parts::docks_more(&self.view), &more::render(self)))
            }
            (puzzles::render(self))
            (help::render(&self.view))
        }
    }

    /// A first visit goes without it. The site and the component have it built in.
    fn coach_stylesheet(&self) -> Markup {
        let view = &self.view;
        let is_due = !self.games.is_blank()
            || view.heading.is_some()
            || view.candidates.is_some()
            || !view.shell.notice.why.is_empty();
        html! {
            @if let (Host::Server(version), true) = (self.host, is_due) {
                link rel="stylesheet" href={ "./assets/" (version) "/coach.css" };
            }
        }
    }
}
