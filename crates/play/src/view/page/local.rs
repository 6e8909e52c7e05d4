//! A local game on a page, and its messages in their order.

use noughts_engine::{Level, Review};
use noughts_words::{Text, sentences, t};

use super::{Cue, Page, PageView, fresh_winner, local_buttons::Moment};
use crate::{
    Computer, Opening,
    actions::Actions,
    local::{CoachCommand, Grade, Happening, Job, Local, Turn, stops},
    view::{Button, Shape, View, local::Audience},
    words::{self, Voice},
};

/// On boards of up to this many cells, a cell has room for its move's value in words.
pub const ROOM_FOR_WORDS: usize = 16;

/// What the last action has to say. It lasts until the next.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub happenings: Vec<Happening>,
    /// Why it did nothing.
    pub refusal: Option<Text>,
    /// What is wrong with the file that was just opened, or left out of it.
    pub file_notes: Vec<Text>,
    pub asks_to_resign: bool,
}

/// A component has no link of its own, and its app chooses the opponent.
pub fn local<'a>(local: &'a Local, reply: &Reply, is_component: bool) -> PageView<'a> {
    let (view, happenings) = (View::of_local(local), &reply.happenings);
    let has_room = !is_component && local.review().is_none();
    let suggested_level = local
        .playing()
        .and_then(|games| games.suggested_level().filter(|_| has_room));
    let moment = Moment {
        local,
        actions: &view.actions,
        asks_to_resign: reply.asks_to_resign,
        is_component,
        suggested_level,
    };
    let is_solved = happenings.contains(&Happening::Graded(Grade::Solved));
    let is_person = |mark| !local.games().computer().plays(mark);
    let has_moves_to_pick = !is_component || !view.moves.branches.is_empty() || !local.is_live();
    let page = Page {
        title: view.heading.clone().unwrap_or_else(|| tab(local)),
        notice: notice(local, reply, suggested_level, is_component),
        news: news(local, happenings),
        guide: guide(local.games().opening()),
        buttons: moment.buttons(),
        shows_moves: has_moves_to_pick && !local.is_testing() && local.draft().is_none(),
        shows_link: local.is_puzzle() && !is_component,
        celebrates: is_solved || fresh_winner(happenings).is_some_and(is_person),
        cues: Cue::among(happenings, local.game()),
    };
    view.with(page)
}

/// The coach's switches, under More.
pub fn switches(local: &Local, actions: &Actions) -> Vec<Button> {
    let switch = |command, is_on| {
        Button::of(actions, command)
            .shape(Shape::Switch)
            .pressed(is_on)
    };
    let outcomes = local
        .offers_outcomes()
        .then(|| switch(CoachCommand::Outcomes, local.shows_outcomes()));
    outcomes
        .into_iter()
        .chain([switch(CoachCommand::Analyse, local.analyses())])
        .collect()
}

/// The buttons under More. Each keeps its place, and only looks idle when it has nothing to do.
pub fn menu(local: &Local, actions: &Actions) -> Vec<Button> {
    let listed = actions.iter().filter(|action| action.is_in_menu);
    let mut buttons =
        Vec::from_iter(listed.map(|action| Button::of(actions, action.effect.clone())));
    if let computer @ Computer::Plays(_) = local.games().computer() {
        buttons.extend([
            Button::new("computer", computer.swapped(), t!("button-change-sides")),
            Button::new("computer", Computer::Both, t!("button-watch")),
        ]);
    }
    buttons
}

fn tab(local: &Local) -> Text {
    let games = local.games();
    let own = match games.computer() {
        Computer::Plays(mark) => Some(mark.other()),
        Computer::Neither | Computer::Both => None,
    };
    let name = local.actor().map(|mark| games.name(mark));
    match local.swap2_step() {
        Some(_) => t!("tab-swap2", name),
        None => words::tab(local.ending().is_some(), local.active(), name, own),
    }
}

fn guide(opening: Opening) -> Text {
    let (name, meaning) = words::opening_choice(opening);
    sentences![
        (opening != Opening::Free).then(|| t!("guide-opening", name, meaning)),
        t!("guide-local"),
    ]
}

fn news(local: &Local, happenings: &[Happening]) -> Text {
    let is_deepening = matches!(local.job(), Some(Job::Analyse(..)));
    if happenings.contains(&Happening::Analysed) && is_deepening {
        // The last move's news must not be cut short by figures that are about to change.
        return Voice::Page.last_move(local).unwrap_or_default();
    }
    sentences![
        Audience::Listeners.tell(local, happenings, Voice::Page),
        Voice::Page.lit(local),
        words::forbidden(local.game()).filter(|_| local.turn() == Turn::Person),
    ]
}

fn notice(
    local: &Local,
    reply: &Reply,
    suggested_level: Option<Level>,
    is_component: bool,
) -> Text {
    let told = Audience::Everyone.tell(local, &reply.happenings, Voice::Page);
    if reply.happenings.contains(&Happening::NoPuzzle) {
        return told;
    }
    if let Some(notice) = reply.refusal.clone().or_else(|| Voice::Page.advice(local)) {
        return notice;
    }
    if let (true, Ok(mark)) = (reply.asks_to_resign, local.resigner()) {
        return words::resign(local.games(), mark);
    }
    let notes = Text::sentences(reply.file_notes.clone());
    if !notes.is_empty() && reply.happenings.is_empty() {
        return notes;
    }
    let is_link_too_long = !is_component && !local.fits_link();
    let notice = sentences![
        told,
        notes,
        local
            .review()
            .filter(|_| !local.is_in_variation())
            .map(summary),
        words::opening(local).or_else(|| words::whereabouts(local)),
        words::comment(local),
        suggested_level.map(|level| words::suggestion(local.games(), level)),
        is_link_too_long.then(|| t!("link-too-long")),
    ];
    if notice.is_empty() && local.is_analysing() && local.game().size().area() > ROOM_FOR_WORDS {
        return t!("values-explained");
    }
    notice
}

fn summary(review: &Review) -> Text {
    let has_findings = review.is_done() && !stops(review).is_empty();
    let advice = has_findings.then(|| t!("review-press-next"));
    sentences![words::review_progress(review), advice]
}
