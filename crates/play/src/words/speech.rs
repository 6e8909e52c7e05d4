//! What the coach says first, in one short sentence, and what it keeps for whoever asks why.

use noughts_engine::{Danger, Hint, Idea, Mistake, MistakeKind, Motif, Outlook, Review};
use noughts_rules::{Game, Mark};
use noughts_words::{Text, ToText, sentences, t};

use super::{Voice, advice::sureness, survey_progress};
use crate::{
    drawing::Drawing,
    local::{Activity, Current, Exercise, Grade, Local, Topic, is_long_win, stops},
};

#[derive(Clone, Debug, Default)]
pub struct Speech {
    pub line: Text,
    /// A word of the game's own that is in the line, and what it means.
    pub term: Option<(Text, Text)>,
    /// The proof, the chances and the variation.
    pub why: Text,
}

/// The key by which the catalogue's `speech.ftl` chooses a sentence.
#[derive(Clone, Copy, PartialEq)]
struct Kind(&'static str);

impl Kind {
    const NUMBERED: Self = Self("numbered");

    /// Fours and threes are the words of five in a row alone.
    fn of(game: &Game, idea: &Idea) -> Self {
        Self(match (idea.motif, game.rules().k() == 5) {
            (Motif::Threat, true) => "four",
            (Motif::FourThree | Motif::DoubleThree, false) => "two_lines",
            (Motif::OpenThree, false) => "open_line",
            (motif, _) => motif.name(),
        })
    }

    fn of_mistake(game: &Game, mistake: &Mistake) -> Self {
        Self(match &mistake.answer {
            _ if mistake.kind == MistakeKind::MissedWin => "missed_win",
            Some((idea, answer)) if is_long_win(idea, answer) => return Self::NUMBERED,
            Some((idea, _)) => match Self::of(game, idea).0 {
                "blocking_fork" => "fork",
                kind @ ("wins" | "fork" | "four_three") => kind,
                _ if mistake.had == Outlook::Win => "slip",
                _ => "other",
            },
            None => "other",
        })
    }

    fn speech(self, line: Text, why: Text) -> Speech {
        let term = match self.0 {
            "fork" | "blocking_fork" | "stops_fork" => Some("fork"),
            "threat" | "run" => Some("threat"),
            "four_three" | "double_three" | "open_three" | "four" | "trap" => Some(self.0),
            _ => None,
        };
        let explain = |term: &str| (t!("term", term), t!("term-meaning", term));
        Speech {
            line,
            term: term.map(explain),
            why,
        }
    }
}

impl ToText for Kind {
    fn text(&self) -> Text {
        Text::fixed(self.0)
    }
}

impl From<Text> for Speech {
    fn from(line: Text) -> Self {
        Self {
            line,
            ..Self::default()
        }
    }
}

/// A puzzle has no players, and "Player" is no name.
fn name(local: &Local, mark: Mark) -> Text {
    let games = local.games();
    let is_nameless = games.person() == Some(mark) && games.given_name(mark).is_none();
    if local.is_puzzle() || is_nameless {
        mark.text()
    } else {
        games.short_name(mark)
    }
}

impl Voice {
    /// What the coach says of the board.
    pub fn speech(self, local: &Local) -> Option<Speech> {
        if let Some((made, count)) = local.composing() {
            return Some(t!("composing", made, count).into());
        } else if let Some(hint) = local.hint() {
            return Some(self.speak_of_hint(local, hint));
        }
        let tip = || self.tip(local).map(Speech::from);
        let said = self.warn(local).or_else(tip);
        said.or_else(|| match local.current() {
            Current::Playing => self.speak_of_finding(local, local.review_here()?),
            Current::Exercise(exercise) => Some(self.speak_of_exercise(local, exercise)),
            Current::Survey(survey) => Some(survey_progress(survey).into()),
            Current::Draft(draft) => Some(t!("draft-advice", mark = draft.pen()).into()),
        })
    }

    /// Its line alone.
    pub fn advice(self, local: &Local) -> Option<Text> {
        self.speech(local).map(|speech| speech.line)
    }

    fn warn(self, local: &Local) -> Option<Speech> {
        let (cell, danger, reply) = local.warning()?;
        let other = name(local, local.game().mover().other());
        let [place, reply] = [cell, reply].map(|cell| self.place(local.game().size(), cell));
        let why = t!("warning-why", place, other, reply);
        Some(match danger {
            Danger::Loss => Kind("wins").speech(t!("warning-loss", other), why),
            Danger::Fork => Kind("fork").speech(t!("warning-fork", other), why),
        })
    }

    fn speak_of_hint(self, local: &Local, hint: &Hint) -> Speech {
        let (game, other) = (local.game(), name(local, hint.idea.mover.other()));
        let mut kind = Kind::of(game, &hint.idea);
        if local.hinted().is_none() {
            // The page's button is there to be pressed again.
            let more = (self == Self::Terminal).then(|| t!("hint-ask-again"));
            return kind.speech(sentences![t!("nudge", kind, other), more], Text::default());
        }
        if is_long_win(&hint.idea, &hint.candidate) {
            kind = Kind::NUMBERED;
        }
        let line = t!(
            "suggestion",
            place = self.place(game.size(), hint.cell),
            kind,
            other
        );
        kind.speech(
            line,
            sentences![
                t!("idea-told", idea = hint.idea),
                sureness(local.game(), hint)
            ],
        )
    }

    fn speak_of_finding(self, local: &Local, review: &Review) -> Option<Speech> {
        let (game, number) = (local.game(), local.cursor());
        let (mover, why) = (
            review.game().mover_after(number).other(),
            self.cause(review, number)?,
        );
        let Some(mistake) = review.mistake(number) else {
            if review.turning_point() == Some(number) {
                return Some(Kind("other").speech(Self::excuse(review, number)?, why));
            }
            let name = name(local, review.best(number)?.verdict.winner()?);
            return Some(Kind::NUMBERED.speech(t!("finding-finish", name), why));
        };
        let kind = Kind::of_mistake(game, &mistake);
        let (name, other) = (name(local, mover), name(local, mover.other()));
        let earlier = stops(review).into_iter().take_while(|&stop| stop != number);
        let mut earlier = earlier.filter_map(|stop| review.mistake(stop));
        let line = if earlier.any(|mistake| Kind::of_mistake(game, &mistake) == kind) {
            let place = self.place(game.size(), mistake.played);
            t!("finding-again", kind, name, place, number)
        } else {
            let you = local.games().person() == Some(mover.other());
            t!("finding", kind, you, name, number, other)
        };
        Some(kind.speech(line, why))
    }

    /// A terminal has no Why? to press, so there an exercise says all that it has.
    fn speak_of_exercise(self, local: &Local, exercise: &Exercise) -> Speech {
        let whole = self.exercise(local, exercise);
        let idea = exercise.idea().filter(|_| !exercise.is_game());
        let ended = local.practice().filter(|practice| practice.is_over());
        if let (Some(practice), Self::Page) = (ended, self) {
            return practice.summary().into();
        }
        let (Some(idea), Self::Page) = (idea, self) else {
            return whole.into();
        };
        let (kind, name) = (Kind::of(local.game(), &idea), name(local, idea.mover));
        let remark = t!(
            "remark",
            place = self.place(local.game().size(), idea.cell),
            kind,
            name
        );
        let line = match exercise.grade {
            Some(Grade::Solved) if exercise.topic == Topic::Retry => t!("well-done"),
            Some(Grade::Solved) if exercise.ending().is_none() => {
                sentences![t!("try-solved"), idea.is_sharp().then_some(remark)]
            }
            Some(Grade::Wrong)
                if local.practice().is_some() && exercise.long_punishment().is_some() =>
            {
                return Kind::NUMBERED.speech(t!("punished-slowly", name), whole);
            }
            Some(Grade::Solved) => {
                let first = (!exercise.is_spoiled).then(|| t!("try-first"));
                sentences![t!("try-solved"), first]
            }
            Some(Grade::Wrong) if idea.mover == exercise.pupil() => t!("try-wrong"),
            Some(Grade::Wrong) if idea.is_attack() => sentences![t!("try-wrong"), remark],
            Some(Grade::Wrong) => t!("not-that", name),
            Some(Grade::Slower | Grade::Right) => return whole.into(),
            None => remark,
        };
        kind.speech(line, whole)
    }

    /// The facts of a `drawing`, for those who can't see it.
    pub fn drawn(self, game: &Game, drawing: &Drawing) -> Text {
        let (places, mut facts) = (|cells| self.places(game.size(), cells), Vec::new());
        let moves = drawing
            .ghosts
            .iter()
            .map(|&(cell, mark)| t!("mark-at", place = self.place(game.size(), cell), mark));
        facts.extend(
            Text::list(moves)
                .filled()
                .map(|moves| t!("drawn-moves", moves)),
        );
        for line in &drawing.lines {
            let (danger, mark) = (line.is_danger, line.mark);
            facts.push(t!("drawn-line", places = places(&line.cells), danger, mark));
            facts.extend(
                places(&line.rings)
                    .filled()
                    .map(|places| t!("drawn-rings", places)),
            );
        }
        if drawing.lit.len() > 1 {
            facts.push(t!("look-at", places = places(&drawing.lit)));
        }
        Text::sentences(facts)
    }
}
