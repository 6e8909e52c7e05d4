//! The organiser's choices before the start. Like New game it is one form, which the stylesheet thins out.

use maud::{Markup, html};
use noughts_play::{
    event::{Format, Settings, Stage},
    practice::Lesson,
};
use noughts_words::{Text, ToText, t};

use super::Context;
use crate::{
    event::Role,
    view::{
        local::setup,
        parts::{choice, choices, clock},
    },
};

impl Context<'_> {
    pub(super) fn settings(&self) -> Markup {
        let is_open = self.role == Role::Organiser && self.event.stage() == Stage::Waiting;
        html! { form.options.plan #choices { @if is_open { (fields(self.event.settings())) } } }
    }
}

fn explanation(format: Format) -> Text {
    match format {
        Format::Swiss => t!("format-swiss-is"),
        Format::RoundRobin => t!("format-round-robin-is"),
        Format::Arena => t!("format-arena-is"),
        Format::Puzzles => t!("format-puzzles-is"),
    }
}

fn fields(settings: &Settings) -> Markup {
    let formats = html! {
        @for &format in Format::ALL { (choice("format", format, format == settings.format, &html! { (format.text()) })) }
    };
    let games = html! {
        @for (games, label) in [(1, t!("one-game")), (2, t!("two-games"))] { (choice("games", games, games == settings.games, &html! { (label) })) }
    };
    html! {
        div.fields {
            label { (t!("event-name")) input name="title" value=(settings.name) maxlength=(Settings::LONGEST_NAME) dir="auto" autocomplete="off"; }
        }
        (choices(&t!("format"), &formats))
        @for &format in Format::ALL { small class={ "if-" (format) } { (explanation(format)) } }
        div.fields.if-puzzles { label { (t!("what-to-solve")) select name="lesson" {
            @let set = settings.chosen_set();
            @if set.lesson().is_none() { option value="" selected { (set.title()) } }
            @for lesson in Lesson::all() { option value=(lesson.id()) selected[set.lesson() == Some(lesson)] { (lesson.title()) } }
        } } }
        div.fields.if-games {
            label.half.if-swiss { (t!("rounds")) input name="rounds" inputmode="numeric" value=[settings.rounds] placeholder=(t!("rounds-enough")) autocomplete="off"; }
            label.half.if-arena { (t!("minutes")) input name="minutes" inputmode="numeric" value=(settings.minutes.ceil()) autocomplete="off"; }
            (clock(settings.clock))
            label.check.if-rounds { input type="checkbox" name="automatic" checked[settings.is_automatic]; (t!("rounds-start-themselves")) }
        }
        div.options.if-games {
            (setup::board_and_rule(settings.start.rules()))
            div.options.if-large { (setup::openings(&html! {}, Some(settings.opening))) }
            (choices(&t!("games-each"), &games))
            small.if-unequal { (t!("two-games-advice")) }
        }
        p.error role="alert" {}
        button.primary.play name="do" value="settings" { (t!("save-settings")) }
    }
}
