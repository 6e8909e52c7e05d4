//! What full screen shows besides: one message under the board, and what Enter does.

use noughts_engine::Review;
use noughts_rules::{Cell, Mark, Size};
use noughts_words::{Text, sentences, t};

use super::{View, Visit, local::Audience};
use crate::{
    Name, Opening,
    actions::Effect,
    drawing::Drawing,
    local::{
        CoachCommand, Command, Exercise, GameCommand, Happening, Job, Local, MatchCommand,
        MoveCommand, Swap2Move, Turn, stops,
    },
    room::{Act, Offer},
    words::{self, Voice},
};

pub type ScreenView<'a> = View<'a, Screen>;

pub struct Screen {
    pub message: Text,
    /// What Enter does when nothing is typed.
    pub enter: Effect,
    /// Whether a click on the message does the same.
    pub is_prompt: bool,
    /// After a change: the cell to put the focus on, or else one to scroll to.
    pub focus: Option<Cell>,
    pub reveal: Option<Cell>,
}

/// `happenings` are the last that weren't just progress, and `remarks` are about saving.
pub fn local<'a>(
    local: &'a Local,
    happenings: &[Happening],
    remarks: &[Text],
    focus: Cell,
) -> ScreenView<'a> {
    let mut view = View::of_local(local);
    for (mark, player) in Mark::BOTH.into_iter().zip(&mut view.players) {
        let level = local.games().level();
        player.note = local
            .games()
            .computer()
            .plays(mark)
            .then(|| t!("level-numbered", level))
            .filter(|_| !local.games().given_name(mark).is_some_and(Name::is_of_bot));
    }
    let is_on_candidate = local.candidates().iter().any(|one| one.cell == focus);
    if is_on_candidate && local.suggestions().is_empty() {
        let shown = CoachCommand::ShowCandidate(focus).into();
        view.actions.redirect(&CoachCommand::Explain.into(), &shown);
    }
    draw_foul(&mut view, focus);
    let (prompt, enter) = prompt(local, focus).unzip();
    let is_prompt = prompt.is_some() && local.review().is_none();
    let message = Text::sentences(remarks.to_vec()).filled();
    let message = message.or_else(|| local_message(local, happenings, prompt).filled());
    let next_step = local.exercise().and(view.moves.listed.get(local.cursor()));
    let screen = Screen {
        message: message.unwrap_or_else(|| how_to_move(local.game().size())),
        enter: enter.unwrap_or_else(|| MoveCommand::Play(focus).into()),
        is_prompt,
        focus: next_step
            .copied()
            .or_else(|| suggested_cell(local, happenings)),
        reveal: happenings
            .iter()
            .rev()
            .find_map(|happening| match *happening {
                Happening::Moved(_, cell)
                | Happening::Tried(_, cell)
                | Happening::Placed(_, cell) => Some(cell),
                Happening::Dealt => view.moves.listed.first().copied(),
                _ => None,
            }),
    };
    view.with(screen)
}

/// A forbidden cell shows its cause while it has the focus.
fn draw_foul(view: &mut View<'_>, focus: Cell) {
    if view.game.foul_at(focus).is_some() {
        view.overlay.drawing = Drawing::of_foul(view.game, focus);
    }
}

fn suggested_cell(local: &Local, happenings: &[Happening]) -> Option<Cell> {
    match (happenings.last()?, local.tip()) {
        (Happening::Hinted(cell), _) => Some(*cell),
        (Happening::Advised, Some(Swap2Move::Play(cell))) => Some(cell),
        _ => None,
    }
}

/// What Enter does when there is no cell for it to play.
fn prompt(local: &Local, focus: Cell) -> Option<(Text, Effect)> {
    if local.practice().is_some_and(|practice| practice.is_over()) {
        return Some((t!("enter-goes-onward"), CoachCommand::NextPuzzle.into()));
    } else if local.exercise().is_some_and(Exercise::is_graded)
        && let Some(&command) = local.suggestions().first()
    {
        let prompt = if command == CoachCommand::TryAgain {
            t!("enter-tries-again")
        } else {
            t!("enter-goes-on")
        };
        return Some((prompt, command.into()));
    }
    Some(match local.turn() {
        Turn::VariationOver if !local.is_playing() => {
            (t!("enter-goes-back"), Command::BackToGame.into())
        }
        _ if local.retrying().is_some() => (t!("enter-tries-it"), MoveCommand::Play(focus).into()),
        Turn::GameOver if local.games().opening() == Opening::Swap2 => (
            t!("enter-plays-swap2-again"),
            MatchCommand::PlayAgain.into(),
        ),
        Turn::GameOver => (t!("enter-plays-again"), MatchCommand::PlayAgain.into()),
        Turn::VariationOver => (t!("enter-goes-to-game"), Command::BackToGame.into()),
        Turn::Paused => (t!("enter-plays-on"), GameCommand::PlayOn.into()),
        Turn::Person | Turn::Computer => return None,
    })
}

fn local_message(local: &Local, happenings: &[Happening], prompt: Option<Text>) -> Text {
    let is_waited_for = |job: &Job| !matches!(job, Job::Review(_) | Job::Analyse(..));
    let thinking = local.job().filter(is_waited_for).map(|_| t!("thinking"));
    let news = Audience::Everyone
        .tell(local, happenings, Voice::Terminal)
        .filled();
    if let (Some(advice), None) = (Voice::Terminal.advice(local), &news) {
        let is_its_prompt = local.retrying().is_some() || !local.is_playing();
        return sentences![advice, prompt.filter(|_| is_its_prompt), thinking];
    }
    let review = local.review().filter(|_| !local.is_in_variation());
    let aside = news
        .or_else(|| review.map(summary))
        .or_else(|| words::comment(local))
        .or_else(|| words::opening(local))
        .or_else(|| words::whereabouts(local));
    let last_move = Voice::Terminal
        .last_move(local)
        .filter(|_| prompt.is_none() && review.is_none());
    sentences![
        last_move,
        aside,
        words::forbidden(local.game()),
        prompt,
        thinking
    ]
}

fn summary(review: &Review) -> Text {
    let advice = if !review.is_done() {
        Some(t!("review-press-to-stop"))
    } else {
        (!review.marked().is_empty()).then(|| t!("review-signs"))
    };
    sentences![words::review_progress(review), advice]
}

fn how_to_move(size: Size) -> Text {
    if size == Size::CLASSIC {
        t!("screen-how-classic")
    } else {
        t!("screen-how", cell = size.centre())
    }
}

/// `copy` is the room's game, for looking back and reviewing. `trouble` is why there is no connection.
pub fn room<'a>(
    visit: Visit<'a>,
    copy: &'a Local,
    news: &[Text],
    trouble: Option<&Text>,
    focus: Cell,
) -> ScreenView<'a> {
    let state = visit.state;
    let mut view = View {
        game: copy.game(),
        overlay: copy.overlay(),
        moves: copy.activity().move_list(),
        review: copy.review(),
        ..View::of_room(visit)
    };
    for (mark, player) in Mark::BOTH.into_iter().zip(&mut view.players) {
        player.note = Some(match state.name(mark) {
            None => t!("note-waiting"),
            Some(_) if visit.seat == Some(mark) => t!("note-you"),
            Some(_) if trouble.is_some() => t!("note-out-of-reach"),
            Some(_) if state.is_connected(mark) => t!("note-connected"),
            Some(_) => t!("note-disconnected"),
        });
    }
    draw_foul(&mut view, focus);
    let message = trouble.cloned().or_else(|| room_message(visit, copy, news));
    view.with(Screen {
        message: message.unwrap_or_else(|| how_to_move(state.game().size())),
        enter: match state.next() {
            _ if !copy.is_live() => Command::BackToGame.into(),
            None => Act::Offer {
                offer: Offer::Rematch,
            }
            .into(),
            Some(_) => MoveCommand::Play(focus).into(),
        },
        is_prompt: false,
        focus: None,
        reveal: visit
            .before
            .filter(|before| state.has_other_board_than(before))
            .and(state.game().moves().last().copied()),
    })
}

fn room_message(Visit { state, seat, .. }: Visit<'_>, copy: &Local, news: &[Text]) -> Option<Text> {
    let news = Text::sentences(news.to_vec()).filled();
    if let Some(offer) = seat.and_then(|seat| state.offer_of(seat.other())) {
        return Some(sentences![
            words::offer_made(state, offer),
            t!("press-to-answer")
        ]);
    }
    if let Some(review) = copy.review() {
        let way = stops(review)
            .first()
            .map(|number| t!("review-go-to-move", number));
        // A room has no keys for the coach, so a finding says all that it has.
        return Voice::Terminal
            .finding(review, copy.cursor())
            .or(Some(sentences![summary(review), way]));
    }
    let Some(own) = seat else {
        return Some(sentences![t!("you-are-watching"), news]);
    };
    let is_beginning = state.event().is_some_and(|event| event.wait.is_some());
    match state.next() {
        None if state.offer_of(own).is_none() => {
            let news = news.or_else(|| words::room_ending(state));
            Some(sentences![
                news,
                state.event().is_none().then(|| t!("enter-asks-rematch"))
            ])
        }
        _ if is_beginning || (state.swap2_step().is_some() && state.is_full()) => {
            Some(words::room_remark(state, None, seat))
        }
        next => news.or_else(|| (next != seat).then(|| t!("waiting-for-opponent"))),
    }
}
