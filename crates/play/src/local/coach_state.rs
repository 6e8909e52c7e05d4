//! The coach's part of a state, so that the server keeps nothing between requests.
//!
//! A variation is a verdict, the moves to a win, and its cells as two letters each: `x.2.abcc`. The
//! verdict is `x`, `o` or `d` if proven, or else X's chances. Anything unreadable is left out, and
//! is then just worked out again.

use noughts_engine::{Candidate, Evaluation, Hint, Outlook, Review, Value, Verdict};
use noughts_rules::{Cell, Game, Mark, Size};

use super::{
    Activity, Draft, Grade, Lesson, Local, PuzzleRequest, Ranks, Soundness, Topic, draft::Edit,
    job::Analysis, lesson::Forecast, link,
};
use crate::fields::{Fields, Query, key};

const GRADES: [Grade; 4] = [Grade::Right, Grade::Solved, Grade::Slower, Grade::Wrong];
const SOUNDNESS: [Soundness; 4] = [
    Soundness::Proven,
    Soundness::Unchecked,
    Soundness::Doubtful,
    Soundness::NoAnswer,
];
const OUTLOOKS: [Outlook; 3] = [Outlook::Win, Outlook::Draw, Outlook::Loss];

pub(super) fn write(local: &Local, query: &mut Query) {
    let (advice, here) = (&local.advice, &local.advice.here);
    query.add("ranks", &local.ranks);
    match &local.activity {
        Some(Activity::Lesson(lesson)) => query.text("lesson", &write_lesson(lesson)),
        Some(Activity::Draft(draft)) => query.text("draft", &write_draft(draft)),
        None => {}
    }
    if let Some(PuzzleRequest::Any(rules, wins_in)) = advice.puzzle_request {
        let mut puzzle_request = link::write_rules(rules);
        puzzle_request.add("puzzle", wins_in);
        query.text("wish", &puzzle_request.finish());
    }
    if let Some(hint) = &here.hint {
        query.add("hint", write_candidate(&hint.candidate));
        query.flag("only", hint.is_only);
        query.flag("shown", here.shows_move);
    }
    if let Some(outcomes) = &here.outcomes {
        query.add("outlooks", write_outcomes(outcomes));
    }
    for candidate in &here.analysis.candidates {
        query.add("candidate", write_candidate(candidate));
    }
    query.unless_default("rounds", here.analysis.rounds);
    query.flag("final", here.analysis.is_final);
    if let Some(review) = &advice.review {
        let write = |evaluation: &Evaluation| {
            format!(
                "{}.{}",
                evaluation.effort,
                write_variation(
                    evaluation.verdict,
                    evaluation.wins_in,
                    &evaluation.variation
                )
            )
        };
        let evaluations = review
            .evaluations()
            .iter()
            .map(|evaluation| evaluation.as_ref().map(write).unwrap_or_default());
        query.add(
            "looks",
            evaluations
                .collect::<Vec<_>>()
                .join(",")
                .trim_end_matches(','),
        );
    }
}

pub(super) fn read(local: &mut Local, fields: &Fields) {
    let nested = |key| fields.get(key).map(Fields::of_link);
    let flag = |key| fields.flag(key) == Ok(true);
    local.ranks = Ranks::read(fields.get("ranks").unwrap_or_default());
    if let Some(lesson) = nested("lesson").as_ref().and_then(read_lesson) {
        local.activity = Some(Activity::Lesson(lesson));
    } else if let Some(draft) = nested("draft").as_ref().and_then(read_draft) {
        local.activity = Some(Activity::Draft(draft));
    }
    if let Some(puzzle_request) = nested("wish")
        && let (Ok(rules), Ok(Some(wins_in))) =
            (puzzle_request.rules(), link::read_puzzle(&puzzle_request))
    {
        local.advice.puzzle_request = Some(PuzzleRequest::Any(rules, wins_in));
    }
    let game = local.game().clone();
    let candidate = |text| {
        let evaluation = read_variation(text, &game)?;
        Candidate::new(evaluation.verdict, evaluation.wins_in, evaluation.variation)
    };
    let here = &mut local.advice.here;
    let hinted = fields.get("hint").and_then(candidate);
    here.hint = hinted.map(|hinted| Hint::new(&game, hinted, flag("only")));
    here.shows_move = flag("shown");
    let outcomes = fields.get("outlooks");
    here.outcomes = outcomes.and_then(|text| read_outcomes(text, game.size()));
    here.analysis = Analysis {
        candidates: fields
            .all("candidate")
            .take(super::job::TOP)
            .filter_map(candidate)
            .collect(),
        rounds: fields.parsed("rounds").ok().flatten().unwrap_or(0),
        is_final: flag("final"),
    };
    if let (Some(review), Some(text)) = (&mut local.advice.review, fields.get("looks")) {
        read_evaluations(text, review);
    }
}

/// The cells that win, draw and lose, with full stops between them.
fn write_outcomes(outcomes: &[(Cell, Outlook)]) -> String {
    let cells = |wanted: Outlook| {
        let own = outcomes.iter().filter(|(_, outlook)| *outlook == wanted);
        write_cells(&Vec::from_iter(own.map(|&(cell, _)| cell)))
    };
    OUTLOOKS.map(cells).join(".")
}

fn read_outcomes(text: &str, size: Size) -> Option<Vec<(Cell, Outlook)>> {
    let mut outcomes = Vec::new();
    for (cells, outlook) in text.split('.').zip(OUTLOOKS) {
        outcomes.extend(
            read_cells(cells, size)?
                .into_iter()
                .map(|cell| (cell, outlook)),
        );
    }
    Some(outcomes)
}

fn read_evaluations(text: &str, review: &mut Review) {
    let game = review.game().clone();
    let evaluation = |(played, text): (usize, &str)| {
        let (effort, variation) = text.split_once('.')?;
        let (effort, evaluation) = (
            effort.parse().ok()?,
            read_variation(variation, &game.rewound(played))?,
        );
        Some((
            played,
            Evaluation {
                effort,
                ..evaluation
            },
        ))
    };
    review.take_in(
        (0..=game.moves().len())
            .zip(text.split(','))
            .filter_map(evaluation),
    );
}

fn write_lesson(lesson: &Lesson) -> String {
    let mut query = link::write_rules(lesson.listed.rules());
    query.add("listed", write_cells(lesson.listed.moves()));
    query.add("start", lesson.start);
    query.add("at", lesson.cursor());
    query.add("passed", lesson.passed);
    let soundness = SOUNDNESS.iter().position(|&one| one == lesson.soundness);
    query.unless_default("doubt", soundness.unwrap_or(0));
    match lesson.topic {
        Topic::Variation => {}
        Topic::Retry => query.flag("retry", true),
        Topic::Puzzle(wins_in) => query.add("puzzle", wins_in),
    }
    query.flag("daily", lesson.is_daily);
    query.flag("test", lesson.is_test);
    query.flag("waiting", lesson.is_waiting);
    query.flag("spoiled", lesson.is_spoiled);
    if let Some(grade) = GRADES.iter().position(|&grade| Some(grade) == lesson.grade) {
        query.add("grade", grade);
    }
    if let Some(Forecast {
        played,
        verdict,
        wins_in,
    }) = lesson.forecast
    {
        query.add("from", played);
        query.add("forecast", write_variation(verdict, wins_in, &[]));
    }
    query.finish()
}

fn read_lesson(fields: &Fields) -> Option<Lesson> {
    let (flag, number) = (
        |key| fields.flag(key).ok(),
        |key| fields.number(key).ok().flatten(),
    );
    let blank = Game::new(fields.rules().ok()?);
    let listed = blank
        .after(&read_cells(
            fields.get("listed").unwrap_or_default(),
            blank.size(),
        )?)
        .ok()?;
    let shown = listed.rewound(number("at")?);
    let forecast = || {
        let Evaluation {
            verdict, wins_in, ..
        } = read_variation(fields.get("forecast")?, &blank)?;
        Some(Forecast {
            played: number("from")?,
            verdict,
            wins_in,
        })
    };
    Some(Lesson {
        topic: match link::read_puzzle(fields).ok()? {
            Some(wins_in) => Topic::Puzzle(wins_in),
            None if flag("retry")? => Topic::Retry,
            None => Topic::Variation,
        },
        start: number("start").filter(|&start| start <= shown.moves().len())?,
        passed: number("passed").or(number("start"))?,
        soundness: *SOUNDNESS.get(number("doubt").unwrap_or(0))?,
        is_daily: flag("daily")?,
        is_test: flag("test")?,
        is_waiting: flag("waiting")? && !shown.status().is_over(),
        is_spoiled: flag("spoiled")?,
        grade: number("grade").and_then(|grade| GRADES.get(grade).copied()),
        forecast: forecast(),
        listed,
        shown,
    })
}

fn write_draft(draft: &Draft) -> String {
    let edits = draft.edits.iter().map(|edit| match *edit {
        Edit::Put(mark, cell) => key(mark).to_owned() + &write_cells(&[cell]),
        Edit::Take(cell) => "t".to_owned() + &write_cells(&[cell]),
        Edit::Clear => "c".to_owned(),
    });
    let mut query = link::write_rules(draft.blank.rules());
    query.add("edits", edits.collect::<Vec<_>>().join("."));
    query.add("pen", key(draft.pen));
    query.finish()
}

fn read_draft(fields: &Fields) -> Option<Draft> {
    let rules = fields.rules().ok()?;
    let edit = |text: &str| {
        let (kind, cell) = text.split_at_checked(1)?;
        Some(match (kind, &read_cells(cell, rules.size())?[..]) {
            ("c", []) => Edit::Clear,
            ("t", &[cell]) => Edit::Take(cell),
            (mark, &[cell]) => Edit::Put(read_mark(mark)?, cell),
            _ => return None,
        })
    };
    let edits = fields
        .get("edits")
        .unwrap_or_default()
        .split('.')
        .filter_map(edit);
    let edits = edits.take(Draft::MOST_EDITS).collect();
    Some(Draft::new(rules, edits, read_mark(fields.get("pen")?)?))
}

fn read_mark(text: &str) -> Option<Mark> {
    Mark::BOTH.into_iter().find(|&mark| key(mark) == text)
}

fn write_candidate(candidate: &Candidate) -> String {
    write_variation(candidate.verdict, candidate.wins_in, &candidate.variation)
}

fn write_variation(verdict: Verdict, wins_in: Option<usize>, cells: &[Cell]) -> String {
    let verdict = match verdict {
        Verdict::Proven(Value::Win(mark)) => key(mark).to_owned(),
        Verdict::Proven(Value::Draw) => "d".to_owned(),
        Verdict::Estimated(chances) => chances.to_string(),
    };
    let wins_in = wins_in.map(|moves| moves.to_string()).unwrap_or_default();
    format!("{verdict}.{wins_in}.{}", write_cells(cells))
}

/// A variation that can be played from `game`.
fn read_variation(text: &str, game: &Game) -> Option<Evaluation> {
    let mut parts = text.split('.');
    let verdict = match parts.next()? {
        "d" => Verdict::Proven(Value::Draw),
        mark if let Some(mark) = read_mark(mark) => Verdict::Proven(Value::Win(mark)),
        chances => Verdict::Estimated(chances.parse().ok()?),
    };
    let wins_in = parts.next()?.parse::<u16>().ok().map(usize::from);
    let variation = read_cells(parts.next()?, game.size())?;
    game.after(&variation).ok()?;
    Some(Evaluation {
        verdict,
        wins_in,
        variation,
        effort: 0,
    })
}

fn write_cells(cells: &[Cell]) -> String {
    let letters = |cell: &Cell| [cell.letter(), char::from(b'a' + cell.row() as u8)];
    cells.iter().flat_map(letters).collect()
}

fn read_cells(text: &str, size: Size) -> Option<Vec<Cell>> {
    let index = |letter: &u8| letter.checked_sub(b'a').map(usize::from);
    let cell = |pair: &[u8]| size.cell(index(pair.first()?)?, index(pair.get(1)?)?);
    text.as_bytes().chunks(2).map(cell).collect()
}
