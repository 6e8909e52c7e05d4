//! The sheets beside a lesson or a set: the course, and making, opening and sharing sets.

use maud::{Markup, html};
use noughts_engine::Puzzle;
use noughts_play::{
    local::{Local, Practice, PracticeCommand, Survey},
    practice::{Kind, Lesson, Set, Tally, Theme, board},
    view::Button,
    words,
};
use noughts_rules::Rules;
use noughts_words::{Text, ToText, t};

use super::Context;
use crate::view::{Host, control, parts, worksheet};

pub(super) fn lessons(context: &Context<'_>) -> Markup {
    let local = &context.page.local;
    let open = local
        .practice()
        .and_then(|practice| practice.set().lesson());
    let part = |label: Text, is_classic: bool| {
        let own = Lesson::all().filter(|lesson| (lesson.rules() == Rules::CLASSIC) == is_classic);
        html! {
            div.group role="group" aria-label=(label) {
                p.label aria-hidden="true" { (label) }
                div.extras.lessons {
                    @for lesson in own {
                        button name="lesson" value=(lesson.id()) aria-current=[(open == Some(lesson)).then_some("true")] data-closes {
                            (lesson.title())
                            @if local.progress().has_finished(lesson) { span.outcome.later aria-hidden="true" { "✓" } span.unseen { " " (t!("lesson-finished")) } }
                        }
                    }
                }
            }
        }
    };
    context.form(
        "options",
        &html! { (part(t!("course-classic"), true)) (part(t!("course-five"), false)) },
    )
}

pub(super) fn sets(context: &Context<'_>) -> Markup {
    let file_form = |content: Markup| {
        html! {
            form.fields method=(context.method()) action={ "open" (context.query()) } enctype="multipart/form-data" {
                div hidden { (context.state_field()) }
                (content)
            }
        }
    };
    let local = &context.page.local;
    let playing = local.practice().filter(|_| local.draft().is_none());
    let recent =
        html! { button name="recent" value="none" data-closes { (t!("mistakes-in-recent")) } };
    html! {
        div { @if let Some(practice) = playing { (this_set(context, practice)) } }
        div.kept role="group" aria-label=(t!("kept-sets")) {
            p.label aria-hidden="true" { (t!("kept-sets")) }
            (context.form("contents", &html! { div.options data-ours {} }))
        }
        details open[context.page.forms.recipe_error.is_some()] { summary { (t!("make-set")) } (context.form("fields", &recipe(context))) }
        details {
            summary { (t!("open-set")) }
            (file_form(html! {
                label { (t!("set-file")) input type="file" name="file" required; }
                button name="use" value="set" data-closes { (t!("open-as-set")) }
            }))
        }
        details {
            summary { (t!("my-mistakes")) }
            (context.form("fields recent-mistakes", &recent))
            (file_form(html! {
                label { (t!("games-file-to-survey")) input type="file" name="file" required; }
                label { (t!("player-to-survey")) input name="player" dir="auto" autocomplete="off"; }
                button name="use" value="mistakes" data-closes { (t!("find-mistakes")) }
            }))
        }
    }
}

fn this_set(context: &Context<'_>, practice: &Practice) -> Markup {
    let set = practice.set();
    let button = |command| control::closing(&Button::of(&context.view.actions, command));
    let is_test = set.lesson().is_some_and(Lesson::is_test);
    let buttons = html! {
        @if set.link().len() <= Local::LONGEST_LINK { button type="button" data-text={ "./" (set.link()) } { (t!("copy-link")) } }
        @if !is_test {
            (parts::download(&set.to_sgf(), &words::safe_file_name(&set.title()), &t!("download-set")))
            (button(PracticeCommand::Worksheet(true)))
        }
        @if let Host::Server(_) = context.host { button name="do" value="class" data-native { (t!("give-to-class")) } }
        @if set.lesson().is_none() { (button(PracticeCommand::Remove)) }
        @if set.kind == Kind::Puzzles {
            input type="hidden" name="board" value=(board(practice.task().game.rules()));
            button name="do" value="add-position" data-closes { (t!("add-position")) }
        }
    };
    html! {
        div.group role="group" aria-label=(set.title()) {
            p.label aria-hidden="true" { (set.title()) }
            (context.form("extras", &buttons))
        }
    }
}

fn recipe(context: &Context<'_>) -> Markup {
    let mut boards = Rules::RECOMMENDED.to_vec();
    let five = Rules::RECOMMENDED
        .iter()
        .filter(|rules| rules.k() == Rules::RENJU.k());
    boards.extend(five.filter_map(|rules| Rules::renju(rules.size()).ok()));
    let own = context.games.tree().main().rules();
    boards.extend(Some(own).filter(|own| !boards.contains(own)));
    html! {
        label { (t!("which-board")) select name="board" {
            @for rules in boards { option value=(board(rules)) { (rules.text()) } }
        } }
        label { (t!("idea")) select name="idea" {
            option value="" { (t!("any-idea")) }
            @for theme in Theme::ALL { option value=(theme) { (theme.text()) } }
        } }
        label.half { (t!("length")) select name="length" {
            option value="" { (t!("any-length")) }
            @for moves in 1..Puzzle::LONGEST { option value=(moves) { (t!("win-in", moves)) } }
        } }
        label.half { (t!("how-many")) input name="count" value="10" inputmode="numeric" autocomplete="off"; }
        p.error { (context.page.forms.recipe_error.text()) }
        button.primary.half name="do" value="make" data-closes { (t!("make-the-set")) }
        button.half name="do" value="add-position" data-closes { (t!("set-up-by-hand")) }
    }
}

/// It takes the board's place.
pub(super) fn survey(survey: &Survey) -> Markup {
    let (findings, done) = (survey.findings(), survey.findings().games);
    let row = |Tally { count, example }: Tally<'_>| {
        let drill = Set::new(Kind::Drills, vec![example.drill.clone()]);
        html! {
            li {
                b { (count) } " " strong { (example.fault.text()) } " "
                a href={ "./" (drill.link()) } { (words::example(example)) } " "
                a href={ "./?lesson=" (example.lesson.id()) } { (t!("lesson-link", title = example.lesson.title())) }
            }
        }
    };
    html! {
        div.survey {
            @if survey.games_left() > 0 { progress max=(done + survey.games_left()) value=(done) aria-label=(words::survey_progress(survey)) {} }
            ol aria-label=(t!("commonest-mistakes")) { @for tally in findings.tallies() { (row(tally)) } }
        }
    }
}

/// It takes the place of the whole page.
pub(super) fn paper(context: &Context<'_>, practice: &Practice) -> Markup {
    let tasks = &practice.set().tasks;
    let (done, count) = (
        tasks.iter().filter(|task| task.is_complete()).count(),
        tasks.len(),
    );
    let buttons = html! {
        @if done < count { p aria-live="polite" { (t!("worksheet-progress", done, count)) } }
        @else { button.primary type="button" data-print data-focus { (t!("print")) } }
        (control::button(&Button::of(&context.view.actions, PracticeCommand::Worksheet(false))))
    };
    html! {
        div.paper {
            (context.form("printing", &buttons))
            @if done == count { (worksheet::render(practice.set())) }
        }
    }
}

/// The set that the device is to keep.
pub(super) fn kept(local: &Local) -> Option<Set> {
    let surveyed = local.survey().filter(|survey| survey.games_left() == 0);
    let drills = surveyed.map(|survey| survey.findings().drills());
    let set = drills.or_else(|| Some(local.practice()?.set().clone()));
    // One drill is an example from a summary.
    set.filter(|set| {
        set.lesson().is_none()
            && set.tasks.len() > usize::from(set.kind == Kind::Drills && surveyed.is_none())
    })
}
