//! The stored forms of a set that is being played or made, and of a survey.

use noughts_rules::typed;

use super::{
    convert::{restore_review, store_review},
    schema::{self, Stored},
};
use crate::{
    fields::{Fields, key},
    local::{Current, Local, Practice, Survey, practice::Order, survey::Entry},
    practice::{Finding, Lesson, Outcome, Recipe, Set, Task, board, read_board},
};

pub(super) fn store(local: &Local, stored: &mut Stored) {
    stored.practice = local.practice().map(|practice| {
        let Practice {
            set, at, outcomes, ..
        } = practice;
        let flags = [
            practice.is_over,
            practice.shows_worksheet,
            practice.is_for_class,
        ];
        schema::Practice(
            set.state(),
            set.left_out,
            *at,
            Outcome::digits(outcomes),
            flags,
        )
    });
    stored.order = local.advice.order.as_ref().map(
        |Order {
             recipe,
             made,
             misses,
         }| {
            schema::Order(
                board(recipe.rules),
                recipe
                    .theme
                    .map(|theme| theme.to_string())
                    .unwrap_or_default(),
                [recipe.wins_in.unwrap_or(0), recipe.count, *misses as usize],
                made.iter().map(Task::write).collect(),
            )
        },
    );
    stored.survey = local.survey().map(store_survey);
}

pub(super) fn restore(local: &mut Local, stored: &Stored) {
    if !local.is_playing() {
        local.practice = stored.practice.as_ref().and_then(practice);
    }
    local.advice.order = stored.order.as_ref().and_then(order);
    if let Some(stored) = &stored.survey {
        local.current = Current::Survey(survey(stored));
    }
}

fn practice(
    schema::Practice(set, left_out, at, digits, flags): &schema::Practice,
) -> Option<Practice> {
    let mut set = Set::from_state(&Fields::of_link(set)).ok()??;
    let [is_over, shows_worksheet, is_for_class] = *flags;
    set.left_out = *left_out;
    Some(Practice {
        at: Some(*at).filter(|&at| at < set.tasks.len())?,
        outcomes: Outcome::from_digits(digits, set.tasks.len()),
        set,
        is_over,
        shows_worksheet,
        is_for_class,
    })
}

fn order(
    schema::Order(board, theme, [wins_in, count, misses], made): &schema::Order,
) -> Option<Order> {
    let recipe = Recipe {
        rules: read_board(board)?,
        count: *count,
        wins_in: Some(*wins_in).filter(|&moves| moves > 0),
        theme: theme.parse().ok(),
    };
    Some(Order {
        recipe: recipe.checked().ok()?,
        made: made
            .iter()
            .take(*count)
            .filter_map(|text| Task::read(text))
            .collect(),
        misses: u8::try_from(*misses).ok()?.into(),
    })
}

fn store_survey(survey: &Survey) -> schema::Survey {
    let entry =
        |Entry { number, mark, link }: &Entry| format!("{number} {} {link}", mark.map_or("", key));
    let finding = |one: &Finding| {
        let (lesson, drill) = (one.lesson.id(), one.drill.write());
        format!("{} {lesson} {} {} {drill}", one.fault, one.game, one.number)
    };
    schema::Survey(
        survey.waiting.iter().map(entry).collect(),
        survey.findings.list.iter().map(finding).collect(),
        store_review(survey.review.as_ref()),
        survey.findings.games,
        survey.left_out,
    )
}

fn survey(schema::Survey(waiting, findings, review, games, left_out): &schema::Survey) -> Survey {
    let entry = |text: &String| {
        let [number, mark, link, ..] = words(text);
        Some(Entry {
            number: typed::number(number)?,
            mark: mark.parse().ok(),
            link: link.to_owned(),
        })
    };
    let finding = |text: &String| {
        let [fault, lesson, game, number, drill] = words(text);
        Some(Finding {
            fault: fault.parse().ok()?,
            lesson: Lesson::find(lesson).ok()?,
            game: typed::number(game)?,
            number: typed::number(number)?,
            drill: Task::read(drill)?,
        })
    };
    let mut survey = Survey::default();
    survey.waiting = waiting
        .iter()
        .take(Survey::MOST_GAMES)
        .filter_map(entry)
        .collect();
    survey.findings.list = findings
        .iter()
        .take(2 * Set::MOST_TASKS)
        .filter_map(finding)
        .collect();
    (survey.findings.games, survey.left_out) = (*games.min(&Survey::MOST_GAMES), *left_out);
    survey.begin_review();
    if let Some(own) = &mut survey.review {
        restore_review(own, review);
    }
    survey
}

fn words(text: &str) -> [&str; 5] {
    let mut words = text.split(' ');
    [(); 5].map(|()| words.next().unwrap_or_default())
}
