//! What every part of a local game's page is drawn from, and the forms that carry its state.

use maud::{Markup, html};
use noughts_engine::Level;
use noughts_play::{
    actions::{self, Actions, Effect},
    local::Local,
};

use super::{Host, button::Button};
use crate::Page;

pub(crate) struct View<'a> {
    pub(super) page: &'a Page,
    pub(super) local: &'a Local,
    pub(super) actions: Actions<Effect>,
    pub(super) host: Host<'a>,
    pub(super) link: String,
    pub(super) fits_link: bool,
    pub(super) state: String,
    /// Whether a script sends the forms, and the state with them.
    is_scripted: bool,
}

impl<'a> View<'a> {
    pub(crate) fn scripted(page: &'a Page, host: Host<'a>) -> Self {
        Self {
            page,
            local: &page.local,
            actions: actions::local::table(&page.local),
            host,
            link: page.link(),
            fits_link: page.local.fits_link(),
            state: page.state(),
            is_scripted: true,
        }
    }

    pub(super) fn plain(page: &'a Page, host: Host<'a>) -> Self {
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

    /// The button of the row whose form is named `name`.
    pub(super) fn button(&self, name: &str) -> Button {
        let action = self.actions.by_form(name);
        debug_assert!(action.is_some(), "no action has the form {name}");
        action.map(Button::new).unwrap_or_default()
    }

    /// Whether the coach suggests the row whose form is named `name`.
    pub(super) fn suggests(&self, name: &str) -> bool {
        self.actions
            .suggested()
            .any(|action| action.form == Some(name))
    }

    pub(super) fn is_component(&self) -> bool {
        matches!(self.host, Host::Component(_))
    }

    /// A component's level is its app's to choose, and a review needs the room.
    pub(super) fn suggested_level(&self) -> Option<Level> {
        let has_room = !self.is_component() && self.local.review().is_none();
        self.local.suggested_level().filter(|_| has_room)
    }
}
