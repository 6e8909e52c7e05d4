//! What every part of a local game's page is drawn from, and the forms that carry its state.

use maud::{Markup, html};
use noughts_play::{
    local::{Local, Match},
    view::{self, page::PageView},
};

use crate::{Page, view::Host};

pub(crate) struct Context<'a> {
    pub(super) page: &'a Page,
    pub(super) games: &'a Match,
    pub(in crate::view) view: PageView<'a>,
    pub(super) host: Host<'a>,
    pub(super) link: String,
    pub(super) state: String,
    /// Whether a script sends the forms, and the state with them.
    is_scripted: bool,
}

impl<'a> Context<'a> {
    pub(crate) fn scripted(page: &'a Page, host: Host<'a>) -> Self {
        Self {
            page,
            games: page.local.games(),
            view: view::page::local(&page.local, &page.reply, matches!(host, Host::Component(_))),
            host,
            link: page.link(),
            state: page.state(),
            is_scripted: true,
        }
    }

    pub(in crate::view) fn plain(page: &'a Page, host: Host<'a>) -> Self {
        Self {
            is_scripted: false,
            ..Self::scripted(page, host)
        }
    }

    /// The query that forms post to, which is the state if that is short enough.
    pub(super) fn query(&self) -> &str {
        if self.state.len() <= Local::LONGEST_LINK {
            &self.state
        } else {
            &self.link
        }
    }

    /// The state as a field, where a form needs that.
    pub(super) fn state_field(&self) -> Markup {
        html! {
            @if !self.is_scripted && self.query() != self.state { input type="hidden" name="state" value=(self.state); }
        }
    }

    /// With no server a form has nowhere to go, and trying would stop the page from loading its script.
    /// Outside a dialog, the method `dialog` does nothing.
    pub(super) fn method(&self) -> &'static str {
        match self.host {
            Host::Server(_) => "post",
            _ => "dialog",
        }
    }

    pub(super) fn form(&self, class: &str, content: &Markup) -> Markup {
        html! { form class=(class) method=(self.method()) action={ "./" (self.query()) } { (content) (self.state_field()) } }
    }
}
