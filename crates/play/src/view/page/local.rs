//! A local game on a page, and its messages in their order.

use noughts_engine::{Level, Review};
use noughts_rules::{Cell, Mark, Size, Transform};
use noughts_words::{Text, sentences, t};

use super::{Cue, Page, PageView, fresh_winner, local_buttons::Moment};
use crate::{
    Computer, Opening,
    actions::Actions,
    drawing::Drawing,
    local::{CoachCommand, Exercise, Grade, Happening, Job, Local, Turn, stops},
    view::{Button, Icon, Shape, View, local::Audience},
    words::{self, Speech, Voice},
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
    /// The forbidden cell that was tapped.
    pub foul: Option<Cell>,
}

/// A component has no link of its own, and its app chooses the opponent.
pub fn local<'a>(local: &'a Local, reply: &Reply, is_component: bool) -> PageView<'a> {
    let (mut view, happenings) = (View::of_local(local), &reply.happenings);
    if let Some(cell) = reply.foul {
        view.overlay.drawing = Drawing::of_foul(local.game(), cell);
    } else if has_lost_to_computer(local) && view.overlay.drawing.is_empty() {
        view.overlay.drawing = Drawing::of_loss(local.game());
    }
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
    let is_plain_game = local.is_live() && local.review().is_none() && !local.analyses();
    let practice = local.practice().filter(|_| local.draft().is_none());
    let page = Page {
        title: view.heading.clone().unwrap_or_else(|| tab(local)),
        verdict: words::verdict(local)
            .filter(|_| local.review().is_none())
            .unwrap_or_default(),
        notice: speech(local, reply, is_component)
            .unwrap_or_else(|| notice(local, reply, suggested_level, is_component).into()),
        news: sentences![
            // Whoever can't see the heading needs the task from it.
            words::heading(local)
                .filter(|_| !is_component && local.exercise().is_some_and(Exercise::is_posed)),
            news(local, happenings),
            Voice::Page.drawn(view.game, &view.overlay.drawing)
        ],
        guide: guide(local.games().opening()),
        buttons: moment.buttons(),
        shows_moves: has_moves_to_pick
            && !local.is_testing()
            && (local.is_playing() || local.exercise().is_some())
            && practice.is_none(),
        steps: practice.map(|practice| (practice.outcomes().to_vec(), practice.at())),
        folds_moves: view.game.size() == Size::CLASSIC && is_plain_game && !is_component,
        is_self_contained: false,
        shows_link: local.is_puzzle() && practice.is_none() && !is_component,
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
    [switch(CoachCommand::Warnings, local.warns())]
        .into_iter()
        .chain(outcomes)
        .chain([switch(CoachCommand::Analyse, local.analyses())])
        .collect()
}

/// The buttons that turn, mirror and shift all the marks.
pub fn transforms(actions: &Actions) -> Vec<Button> {
    let button = |transform| {
        let button = Button::of(actions, transform).icon(Icon::Transform(transform));
        button.short(Text::default()).shape(Shape::Bare)
    };
    Transform::ALL.map(button).into()
}

/// The buttons under More. Each keeps its place, and only looks idle when it has nothing to do.
pub fn menu(local: &Local, actions: &Actions) -> Vec<Button> {
    let listed = actions.iter().filter(|action| action.is_in_menu);
    let mut buttons =
        Vec::from_iter(listed.map(|action| Button::of(actions, action.effect.clone())));
    let games = local.games();
    buttons.extend(match games.computer() {
        computer @ Computer::Plays(_) => vec![
            Button::new("computer", computer.swapped(), t!("button-change-sides")),
            Button::new("computer", Computer::Both, t!("button-watch")),
        ],
        Computer::Neither | Computer::Both => {
            vec![Button::new(
                "computer",
                games.against_computer(),
                t!("button-go-on"),
            )]
        }
    });
    buttons
}

fn tab(local: &Local) -> Text {
    let games = local.games();
    let name = local.actor().map(|mark| games.name(mark));
    match local.swap2_step() {
        Some(_) => t!("tab-swap2", name),
        None => words::tab(
            local.ending().is_some(),
            local.active(),
            name,
            games.person(),
        ),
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
        local.exercise().and_then(|_| Voice::Page.last_move(local)),
        words::forbidden(local.game()).filter(|_| local.turn() == Turn::Person),
    ]
}

fn has_lost_to_computer(local: &Local) -> bool {
    let winner = local.game().status().winner();
    local.is_live() && winner.is_some() && local.games().person() == winner.map(Mark::other)
}

/// The coach speaks, unless the last action has something more pressing to say.
fn speech(local: &Local, reply: &Reply, is_component: bool) -> Option<Speech> {
    let has_answer = reply.refusal.is_some() || reply.asks_to_resign;
    let may_speak = !has_answer && !reply.happenings.iter().any(is_shortage);
    // The heading has the rest of a puzzle's task, but an app may hide that.
    let is_posed = |exercise: &&Exercise| {
        let is_alone = local.practice().is_none() && local.composing().is_none();
        exercise.is_posed() && is_alone && local.hint().is_none() && !is_component
    };
    let speech = match local.exercise().filter(is_posed) {
        Some(exercise) => Some(t!("find-the-win", mark = exercise.pupil()).into()),
        None => Voice::Page.speech(local),
    };
    speech.filter(|_| may_speak)
}

fn is_shortage(happening: &Happening) -> bool {
    matches!(happening, Happening::NoPuzzle | Happening::FewPuzzles(_))
}

fn notice(
    local: &Local,
    reply: &Reply,
    suggested_level: Option<Level>,
    is_component: bool,
) -> Text {
    let told = Audience::Everyone.tell(local, &reply.happenings, Voice::Page);
    if reply.happenings.iter().any(is_shortage) {
        return told;
    }
    if let Some(refusal) = &reply.refusal {
        return refusal.clone();
    }
    if let (true, Ok(mark)) = (reply.asks_to_resign, local.resigner()) {
        return words::resign(local.games(), mark);
    }
    let notes = Text::sentences(reply.file_notes.clone());
    if !notes.is_empty() && reply.happenings.is_empty() {
        return notes;
    }
    let is_link_too_long = !is_component && !local.fits_link();
    // It stays through the computer's first move, which comes before anybody could read it.
    let games = local.games();
    let is_fresh = local.is_live() && games.is_unplayed() && games.follows_swap();
    let new_marks = words::new_marks(games).filter(|_| is_fresh);
    let notice = sentences![
        told,
        notes,
        new_marks,
        local
            .new_foul()
            .map(|(cell, foul)| t!("first-foul", cell, foul)),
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
