//! What line mode says after each change, in order, and what it then waits for.

use noughts_rules::{Mark, Size};
use noughts_words::{Text, sentences, t};

use super::{View, Visit};
use crate::{
    Opening, Score,
    actions::{Actions, Section},
    local::{Activity, Exercise, Happening, Job, Local, Swap2Step, Turn, stops},
    room::{State, clock_face},
    words::{self, Voice},
};

pub type LineView<'a> = View<'a, Lines>;

pub struct Lines {
    /// What has just happened.
    pub news: Text,
    /// What follows the board, if that is to be printed.
    pub under_board: Option<Text>,
    /// It is asked again after each line that is typed.
    pub question: Text,
    pub awaiting: Awaiting,
    pub at_end: AtEnd,
    /// What the help starts with, and the parts of the table that it lists.
    pub guide: Text,
    pub sections: &'static [Section],
}

/// What the game is waiting for, which decides whether a line is taken now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    Player,
    /// A script's move waits for its turn. A person is told that it isn't theirs.
    Opponent,
    /// Lines wait. A person's move was made blind, so it is refused.
    Computer,
    /// Lines wait for the engine or a server.
    Answer,
}

/// What the end of the input means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtEnd {
    Leave,
    /// The game needs a move that will never come.
    Fail,
    Watch,
}

/// Without `happenings` it tells the game afresh. `remarks` are about saving, or a review's findings.
pub fn local<'a>(
    local: &'a Local,
    happenings: Option<&[Happening]>,
    remarks: &[Text],
) -> LineView<'a> {
    let (view, job) = (View::of_local(local), local.job());
    let (news, shows_board) = happenings.map_or((Text::default(), true), |happenings| {
        news(local, happenings)
    });
    let has_findings = local
        .review()
        .is_some_and(|review| review.is_done() && !stops(review).is_empty());
    let is_reviewed =
        has_findings && happenings.is_some_and(|all| all.contains(&Happening::Reviewed));
    let way_on = is_reviewed.then(|| t!("type-to-see-findings"));
    // The board comes with its opening, or with its task.
    let shows_board = shows_board && !matches!(job, Some(Job::Deal(_) | Job::Complete(_)));
    let has_ended = local.games().tree().ending().is_some()
        || local.exercise().is_some_and(Exercise::is_graded)
        || local.practice().is_some();
    let (guide, sections) = guide(local);
    let lines = Lines {
        news: Text::lines([news].into_iter().chain(remarks.to_vec()).chain(way_on)),
        under_board: shows_board.then(|| under_board(local, &view)),
        question: match job {
            None => question(local, &view),
            Some(Job::Move(..)) => view.named_status.clone(),
            Some(_) => Text::default(),
        },
        awaiting: match job {
            None => Awaiting::Player,
            Some(Job::Move(..) | Job::Deal(_)) => Awaiting::Computer,
            Some(_) => Awaiting::Answer,
        },
        at_end: if has_ended { AtEnd::Leave } else { AtEnd::Fail },
        guide,
        sections,
    };
    view.with(lines)
}

/// The lines for `happenings`, and whether the board follows them.
fn news(local: &Local, happenings: &[Happening]) -> (Text, bool) {
    use Happening::*;
    let told = || {
        Text::lines(
            happenings
                .iter()
                .filter_map(|&one| Voice::Terminal.happening(local, one)),
        )
    };
    match happenings {
        [] | [Prepared] | [Reviewed, ..] => (Text::default(), false),
        [Analysed] => (analysis(local), false),
        [Nudged | Warned] => (Text::lines([told(), details(local)]), false),
        [Hinted(_)] => {
            let sureness = local
                .hint()
                .and_then(|hint| words::sureness(local.game(), hint));
            let hint = sentences![told(), sureness];
            (Text::lines([hint, details(local)]), false)
        }
        [
            ClockChanged | NextChosen | OutcomesFound | NoPuzzle | Advised | AnalysisSwitched
            | WarningsSwitched,
        ] => (told(), false),
        // Its answer is told with it.
        [Tried(..)] if local.turn() == Turn::Computer => (Text::default(), false),
        // What the coach says comes under the board.
        [
            Tried(..) | Graded(_) | ExerciseShown | FindingShown | DraftShown | Edited,
            ..,
        ] => (Text::default(), true),
        _ => (told(), true),
    }
}

/// The best moves, once the analysis has gone as deep as it will.
fn analysis(local: &Local) -> Text {
    if matches!(local.job(), Some(Job::Analyse(..))) {
        return Text::default();
    }
    let heading = t!("best-moves-heading", mark = local.game().mover());
    let moves = Voice::Terminal.candidates(local.game(), local.candidates());
    Text::joined(&Text::fixed("\n  "), [heading].into_iter().chain(moves))
}

/// What the other shells draw: the coach's lines, and a variation's moves.
fn details(local: &Local) -> Text {
    let is_first_step = |exercise: &&Exercise| {
        exercise.cursor() == exercise.start + 1 && exercise.can_redo() && !exercise.is_graded()
    };
    let whole = local
        .exercise()
        .filter(is_first_step)
        .map(|Exercise { listed, start, .. }| {
            let moves =
                Voice::Terminal.variation(&listed.rewound(*start), &listed.moves()[*start..]);
            t!("whole-variation", moves)
        });
    let drawn = Voice::Terminal.drawn(local.game(), &local.overlay().drawing);
    Text::lines([drawn].into_iter().chain(whole))
}

fn under_board(local: &Local, view: &View<'_>) -> Text {
    let marks = local.draft().map(|draft| Voice::Terminal.marks(draft));
    let lines = [
        words::comment(local),
        words::whereabouts(local),
        // A swap2's next step is told with its question.
        words::opening(local).filter(|_| local.swap2_step().is_none()),
        local.timed().map(|_| words::clock(local)),
        words::forbidden(local.game()),
        marks.or_else(|| Voice::Terminal.advice(local)),
        Some(details(local)),
        local.ending().map(|_| view.named_status.clone()),
        (local.turn() == Turn::GameOver).then(|| score(view)),
    ];
    Text::lines(lines.into_iter().flatten())
}

fn score<Shell>(view: &View<'_, Shell>) -> Text {
    let [x, o] = &view.players;
    words::score([&x.name, &o.name], Score::new(x.wins, o.wins, view.draws))
}

/// How the game and the score stand, for when full screen has gone. It is empty before the first move.
pub fn parting<Shell>(view: &View<'_, Shell>) -> Text {
    let has_score = view.draws > 0 || view.players.iter().any(|player| player.wins > 0);
    if view.game.is_new() && !has_score {
        return Text::default();
    }
    Text::lines([view.named_status.clone(), score(view)])
}

fn question(local: &Local, view: &View<'_>) -> Text {
    let status = view.named_status.clone();
    if let (Some(step), Some(guide)) = (local.swap2_step(), words::opening(local)) {
        return match answers(step) {
            Some(answers) => Text::lines([status, sentences![guide, answers]]),
            None => Text::lines([guide, status]),
        };
    }
    if local.draft().is_some() {
        return t!("type-in-draft");
    }
    if let Some(ways) = ways_on(local, &view.actions) {
        let status = local.ending().is_none().then_some(status);
        return Text::lines(status.into_iter().chain([t!("type-one-of", ways)]));
    }
    match local.turn() {
        Turn::GameOver if local.games().opening() == Opening::Swap2 => t!("play-swap2-again"),
        Turn::GameOver => t!("play-again"),
        Turn::VariationOver => t!("type-after-variation"),
        Turn::Paused => Text::lines([status, t!("type-to-play-on")]),
        Turn::Person | Turn::Computer => status,
    }
}

/// What can be typed, if the coach has the board or something to offer.
fn ways_on(local: &Local, actions: &Actions) -> Option<Text> {
    let suggested = Text::list(actions.suggested().map(|action| action.prompt.clone()));
    let Some(exercise) = local.exercise() else {
        return suggested
            .filled()
            .filter(|_| local.turn() != Turn::GameOver);
    };
    let ways = [
        exercise.is_test.then(|| t!("type-cell-or-hint")),
        exercise.can_redo().then(|| t!("type-forward")),
        Some(suggested),
        Some(t!("type-game")),
    ];
    Some(Text::list(ways.into_iter().flatten()))
}

/// What to type, where `step` is a choice.
fn answers(step: Swap2Step) -> Option<Text> {
    match step {
        Swap2Step::Open | Swap2Step::Add => None,
        Swap2Step::Choose => Some(t!("type-choice")),
        Swap2Step::ChooseAgain => Some(t!("type-last-choice")),
    }
}

fn guide(local: &Local) -> (Text, &'static [Section]) {
    if local.draft().is_some() {
        return (t!("draft-help"), &[]);
    }
    let rules = local.game().rules();
    let guide = [
        sentences![words::rules(rules), words::renju(rules)],
        how_to_move(rules.size()),
    ];
    (
        Text::lines(guide),
        &[Section::Game, Section::LookingBack, Section::Learning],
    )
}

pub fn how_to_move(size: Size) -> Text {
    if size == Size::CLASSIC {
        t!("line-how-classic")
    } else {
        t!("line-how", cell = size.centre())
    }
}

/// The listed moves on one line, then a line for each variation that leaves them.
pub fn moves(view: &LineView<'_>) -> Text {
    let (list, size) = (&view.moves, view.game.size());
    let entry = |played, cell| {
        Voice::Terminal.numbered(played + 1, view.game.mover_after(played), size, cell)
    };
    let listed = list
        .listed
        .iter()
        .enumerate()
        .skip(list.first)
        .map(|(played, &cell)| {
            sentences![
                entry(played, cell),
                (played == list.shared).then(|| t!("moves-variation-starts")),
                (played + 1 == list.cursor).then(|| t!("moves-on-board")),
            ]
        });
    let first = match Text::list(listed).filled() {
        Some(moves) => t!("moves-listed", moves),
        None => t!("moves-none"),
    };
    let branches = list.branches.iter().map(|branch| {
        t!(
            "moves-also-played",
            entry = entry(branch.played, branch.cell),
            number = branch.played + 1,
            cell = size.label(branch.cell)
        )
    });
    Text::lines([first].into_iter().chain(branches))
}

/// Without `news` it tells the room afresh. `is_busy` says that a request is on its way.
pub fn room<'a>(
    visit: Visit<'a>,
    news: Option<&[Text]>,
    is_connected: bool,
    is_busy: bool,
) -> LineView<'a> {
    let (view, Visit { state, seat, .. }) = (View::of_room(visit), visit);
    let (is_running, is_own_turn) = (
        state.next().is_some(),
        seat.is_some() && state.next() == seat,
    );
    let to_answer = |state: &State| state.offer_of(seat?.other());
    let has_offered = seat.and_then(|seat| state.offer_of(seat)).is_some();
    let (is_new_board, is_asked) = visit.before.map_or((news.is_none(), false), |before| {
        (
            state.has_other_board_than(before),
            to_answer(state).is_some() && to_answer(state) != to_answer(before),
        )
    });
    let how = (is_asked && !is_new_board).then(|| t!("type-yes-or-no"));
    let lines = Lines {
        news: news.map_or_else(
            || welcome(visit),
            |news| Text::lines(news.iter().cloned().chain(how)),
        ),
        under_board: is_new_board.then(|| under_room(visit, &view)),
        question: Text::default(),
        awaiting: if is_busy {
            Awaiting::Answer
        } else if !is_connected || (!is_own_turn && (is_running || has_offered)) {
            Awaiting::Opponent
        } else {
            Awaiting::Player
        },
        at_end: match (is_own_turn, is_running) {
            (true, _) => AtEnd::Fail,
            (false, true) => AtEnd::Watch,
            (false, false) => AtEnd::Leave,
        },
        guide: t!("line-how-in-room"),
        sections: &[Section::Game],
    };
    view.with(lines)
}

fn welcome(Visit { state, seat, .. }: Visit<'_>) -> Text {
    let role = match seat {
        Some(mark) => t!("line-you-are", mark),
        None => t!("you-are-watching"),
    };
    let greeting = match (state.event(), state.name(Mark::X).zip(state.name(Mark::O))) {
        (Some(_), Some((x, o))) => {
            sentences![t!("event-game", x, o), words::room_terms(state), role]
        }
        _ => sentences![words::room_terms(state), role, t!("type-help")],
    };
    Text::lines([greeting, words::room_remark(state, None, seat)])
}

fn under_room(Visit { state, seat, .. }: Visit<'_>, view: &View<'_>) -> Text {
    let [x, o] = view
        .players
        .each_ref()
        .map(|player| player.clock.map(|clock| clock_face(clock.left)));
    // An event has its own standings, and no rematches.
    let is_over = state.next().is_none() && state.event().is_none();
    let lines = [
        x.zip(o).map(|(x, o)| t!("clock-times", x, o)),
        Some(view.named_status.clone()),
        state.choice_for(seat).and_then(answers),
        is_over.then(|| score(view)),
        (is_over && seat.is_some()).then(|| t!("play-again")),
    ];
    Text::lines(lines.into_iter().flatten())
}
