//! Between the coach's types and their stored forms. A state comes from outside, so whatever doesn't
//! fit its board is left out, and is then worked out again.

use noughts_engine::{Candidate, Evaluation, Hint, Outlook, Review, Value, Verdict};
use noughts_rules::{Cell, Game, Mark, Size, Transform};

use super::schema::{self, Stored, Variation};
use crate::{
    fields::{Fields, key},
    local::{
        Current, Draft, Edit, Exercise, Grade, Local, PuzzleRequest, Ranks, Soundness, Topic,
        exercise::Forecast,
        games::link,
        job::{Analysis, TOP},
    },
    practice::{Goal, Task},
};

// States hold places in these lists, so only add to their ends.
const GRADES: [Grade; 4] = [Grade::Right, Grade::Solved, Grade::Slower, Grade::Wrong];
const SOUNDNESS: [Soundness; 4] = [
    Soundness::Proven,
    Soundness::Unchecked,
    Soundness::Doubtful,
    Soundness::NoAnswer,
];
const OUTLOOKS: [Outlook; 3] = [Outlook::Win, Outlook::Draw, Outlook::Loss];

pub(super) fn store(local: &Local) -> Stored {
    let (advice, here) = (&local.advice, &local.advice.here);
    let candidate = |one: &Candidate| {
        let mut stored = store_variation(one.verdict, one.wins_in, &one.variation, 0);
        stored.5 = one.is_exact;
        stored
    };
    let analysis = &here.analysis;
    let candidates = analysis.candidates.iter().map(candidate).collect();
    Stored {
        ticking: local.timed().is_some(),
        ranks: local.ranks.to_string(),
        exercise: local.exercise().map(store_exercise),
        draft: local.draft().map(store_draft),
        puzzle: match advice.puzzle_request {
            Some(PuzzleRequest::Any(rules, wins_in)) => {
                Some(link::write_puzzle(&Game::new(rules), wins_in))
            }
            Some(PuzzleRequest::Daily(_)) | None => None,
        },
        hint: (here.hint.as_ref())
            .map(|hint| schema::Hint(candidate(&hint.candidate), hint.is_only, here.shows_move)),
        stopped: list(here.stopped.as_slice()),
        outcomes: here.outcomes.as_deref().map(store_outcomes),
        analysis: schema::Analysis(candidates, analysis.rounds, analysis.is_final),
        review: store_review(advice.review.as_ref()),
        ..Stored::default()
    }
}

pub(super) fn restore(local: &mut Local, stored: &Stored) {
    local.ranks = Ranks::read(&stored.ranks);
    local.games.run_clock(stored.ticking);
    if let Some(exercise) = stored.exercise.as_ref().and_then(exercise) {
        local.current = Current::Exercise(exercise);
    } else if let Some(draft) = stored.draft.as_ref().and_then(draft) {
        local.current = Current::Draft(draft);
    }
    if let Some(fields) = stored.puzzle.as_deref().map(Fields::of_link)
        && let (Ok(rules), Ok(Some(wins_in))) = (fields.rules(), link::read_puzzle(&fields))
    {
        local.advice.puzzle_request = Some(PuzzleRequest::Any(rules, wins_in));
    }
    let game = &local.game().clone();
    let candidate = |stored: &Variation| {
        let one = evaluation(stored, game)?;
        Some(Candidate {
            is_exact: stored.5,
            ..Candidate::new(one.verdict, one.wins_in, one.variation)?
        })
    };
    let here = &mut local.advice.here;
    if let Some(schema::Hint(hinted, is_only, shows_move)) = &stored.hint {
        here.hint = candidate(hinted).map(|hinted| Hint::new(game, hinted, *is_only));
        here.shows_move = *shows_move;
    }
    here.stopped = game.size().parse_cell(&stored.stopped).ok();
    here.outcomes = (stored.outcomes.as_ref()).and_then(|lists| outcomes(lists, game.size()));
    let schema::Analysis(candidates, rounds, is_final) = &stored.analysis;
    here.analysis = Analysis {
        candidates: candidates.iter().take(TOP).filter_map(candidate).collect(),
        rounds: *rounds,
        is_final: *is_final,
    };
    if let Some(review) = &mut local.advice.review {
        restore_review(review, &stored.review);
    }
}

pub(super) fn store_review(review: Option<&Review>) -> Vec<Option<Variation>> {
    let store =
        |one: &Evaluation| store_variation(one.verdict, one.wins_in, &one.variation, one.effort);
    let evaluations = review.into_iter().flat_map(Review::evaluations);
    evaluations.map(|one| one.as_ref().map(store)).collect()
}

pub(super) fn restore_review(review: &mut Review, stored: &[Option<Variation>]) {
    let game = review.game().clone();
    let positions = (0..=game.moves().len()).zip(stored);
    review.take_in(positions.filter_map(|(played, stored)| {
        Some((played, evaluation(stored.as_ref()?, &game.rewound(played))?))
    }));
}

fn store_outcomes(outcomes: &[(Cell, Outlook)]) -> Vec<String> {
    let cells = |wanted: Outlook| {
        let own = outcomes.iter().filter(|(_, outlook)| *outlook == wanted);
        own.map(|(cell, _)| cell.to_string()).collect()
    };
    OUTLOOKS.map(cells).into()
}

fn outcomes(lists: &[String], size: Size) -> Option<Vec<(Cell, Outlook)>> {
    let mut outcomes = Vec::new();
    for (list, outlook) in lists.iter().zip(OUTLOOKS) {
        outcomes.extend(
            size.parse_cells(list)
                .ok()?
                .iter()
                .map(|&cell| (cell, outlook)),
        );
    }
    Some(outcomes)
}

fn store_exercise(exercise: &Exercise) -> schema::Exercise {
    let mut query = link::write_start(&exercise.listed);
    match exercise.goal() {
        Some(Goal::Win(wins_in)) => query.add("puzzle", wins_in),
        Some(Goal::Unknown) => query.flag("unknown", true),
        Some(goal) => query.add("goal", goal),
        None => {}
    }
    let soundness = SOUNDNESS.iter().position(|&one| one == exercise.soundness);
    schema::Exercise {
        link: query.finish(),
        listed: list(exercise.listed.moves()),
        start: exercise.start,
        cursor: exercise.cursor(),
        passed: exercise.passed,
        soundness: soundness.unwrap_or_default(),
        grade: GRADES.iter().position(|&one| Some(one) == exercise.grade),
        forecast: (exercise.forecast).map(|one| {
            (
                one.played,
                store_variation(one.verdict, one.wins_in, &[], 0),
            )
        }),
        retry: exercise.topic == Topic::Retry,
        daily: exercise.is_daily,
        test: exercise.is_test,
        waiting: exercise.is_waiting,
        spoiled: exercise.is_spoiled,
    }
}

fn exercise(stored: &schema::Exercise) -> Option<Exercise> {
    let fields = Fields::of_link(&stored.link);
    let listed = fields
        .start()
        .ok()?
        .with_recorded_list(&stored.listed)
        .ok()?;
    let shown = listed.rewound(stored.cursor);
    let forecast = stored.forecast.as_ref().and_then(|(played, stored)| {
        let one = evaluation(stored, &listed)?;
        Some(Forecast {
            played: *played,
            verdict: one.verdict,
            wins_in: one.wins_in,
        })
    });
    Some(Exercise {
        topic: match link::read_puzzle(&fields).ok()? {
            Some(wins_in) => Topic::Task(Goal::Win(wins_in)),
            None if fields.flag("unknown").ok()? => Topic::Task(Goal::Unknown),
            None if let Some(goal) = fields.get("goal") => {
                let task = Task::new(
                    listed.rewound(stored.start),
                    Goal::read(goal, listed.size())?,
                );
                Topic::Task(task.is_playable().then_some(task.goal)?)
            }
            None if stored.retry => Topic::Retry,
            None => Topic::Variation,
        },
        start: Some(stored.start).filter(|&start| start <= shown.moves().len())?,
        passed: stored.passed,
        soundness: *SOUNDNESS.get(stored.soundness)?,
        is_daily: stored.daily,
        is_test: stored.test,
        is_waiting: stored.waiting && !shown.status().is_over(),
        is_spoiled: stored.spoiled,
        grade: stored.grade.and_then(|grade| GRADES.get(grade).copied()),
        forecast,
        listed,
        shown,
    })
}

fn store_draft(draft: &Draft) -> schema::Draft {
    let edits = draft.edits.iter().map(|edit| match *edit {
        Edit::Put(mark, cell) => format!("{}{cell}", key(mark)),
        Edit::Take(cell) => format!("-{cell}"),
        Edit::Clear => "-".to_owned(),
        Edit::Move(transform) => format!("~{}", transform as usize),
    });
    let mut board = link::write_rules(draft.blank.rules());
    board.add("next", draft.chosen_next.map_or("", key));
    schema::Draft(board.finish(), key(draft.pen).to_owned(), edits.collect())
}

fn draft(schema::Draft(board, pen, edits): &schema::Draft) -> Option<Draft> {
    let fields = Fields::of_link(board);
    let rules = fields.rules().ok()?;
    let cell = |text| rules.size().parse_cell(text).ok();
    let edits = edits.iter().filter_map(|edit| {
        Some(match edit.split_at_checked(1)? {
            ("-", "") => Edit::Clear,
            ("-", text) => Edit::Take(cell(text)?),
            ("~", place) => Edit::Move(*Transform::ALL.get(place.parse::<usize>().ok()?)?),
            (mark, text) => Edit::Put(mark.parse().ok()?, cell(text)?),
        })
    });
    let edits = edits.take(Draft::MOST_EDITS).collect();
    Some(Draft {
        blank: Game::new(rules),
        edits,
        pen: pen.parse().ok()?,
        chosen_next: fields.parsed("next").ok()?,
    })
}

fn store_variation(
    verdict: Verdict,
    wins_in: Option<usize>,
    cells: &[Cell],
    effort: usize,
) -> Variation {
    let (chances, wins_in) = (verdict.chances(Mark::X), wins_in.map(|moves| moves as u16));
    Variation(
        chances,
        verdict.is_proven(),
        wins_in,
        list(cells),
        effort,
        false,
    )
}

/// Its moves must be playable from `game`.
fn evaluation(stored: &Variation, game: &Game) -> Option<Evaluation> {
    let Variation(chances, is_proven, wins_in, moves, effort, _) = stored;
    let variation = game.size().parse_cells(moves).ok()?;
    game.after(&variation).ok()?;
    let verdict = match (is_proven, chances) {
        (false, _) => Verdict::Estimated(*chances),
        (true, 100) => Verdict::Proven(Value::Win(Mark::X)),
        (true, 0) => Verdict::Proven(Value::Win(Mark::O)),
        (true, _) => Verdict::Proven(Value::Draw),
    };
    Some(Evaluation {
        verdict,
        wins_in: wins_in.map(usize::from),
        variation,
        effort: *effort,
    })
}

fn list(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect()
}
