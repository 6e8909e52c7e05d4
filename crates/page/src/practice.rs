//! Reading the forms about lessons, sets and one's own mistakes.

use noughts_play::{
    fields::{FieldError, Fields},
    local::{Local, PracticeCommand, Survey},
    practice::{Lesson, Recipe, Set, Theme, read_board},
};
use noughts_rules::{Mark, Rules};
use noughts_words::t;

/// `None` if the form is about something else.
pub(crate) fn read(fields: &Fields) -> Result<Option<PracticeCommand>, FieldError> {
    let open = |set| PracticeCommand::Open(Box::new(set));
    Ok(if let Some(id) = fields.get("lesson") {
        Some(open(Lesson::find(id).map_err(FieldError::new)?.set()))
    } else if let Some(place) = fields.number("task")? {
        Some(PracticeCommand::Go(place))
    } else if let Some(link) = fields.get("kept-set") {
        Set::from_link(&Fields::of_link(link))?.map(open)
    } else if let Some(links) = fields.get("recent") {
        Some(PracticeCommand::Survey(Box::new(survey_of(links)?)))
    } else {
        match fields.get("do") {
            Some("make") => Some(PracticeCommand::Make(recipe(fields)?)),
            Some("add-position") => Some(PracticeCommand::Add(rules(fields))),
            _ => None,
        }
    })
}

fn rules(fields: &Fields) -> Rules {
    fields
        .get("board")
        .and_then(read_board)
        .unwrap_or(Rules::CLASSIC)
}

fn recipe(fields: &Fields) -> Result<Recipe, FieldError> {
    let theme = fields.get("idea").map(Theme::find).transpose();
    let recipe = Recipe {
        rules: rules(fields),
        count: fields.number("count")?.unwrap_or(0),
        wins_in: fields.number("length")?,
        theme: theme.map_err(FieldError::new)?,
    };
    recipe.checked().map_err(FieldError::new)
}

/// The games with these `links`, which have spaces between them. The computer's moves don't count.
fn survey_of(links: &str) -> Result<Survey, FieldError> {
    let mut survey = Survey::default();
    let links = links.split(' ').filter(|link| link.starts_with('?'));
    for (number, link) in (1..).zip(links.take(Survey::MOST_GAMES)) {
        let Ok(local) = Local::from_link(link) else {
            survey.leave_out(1);
            continue;
        };
        let people = Mark::BOTH
            .into_iter()
            .filter(|&mark| !local.games().computer().plays(mark));
        let marks = Vec::from_iter(people);
        if !marks.is_empty() {
            survey.add(number, local.games().tree(), &marks);
        }
    }
    match survey.games_left() {
        0 => Err(FieldError::new(t!("no-recent-games"))),
        _ => Ok(survey),
    }
}
