//! Hints, outcomes and analysis in words.

use noughts_engine::{Candidate, Hint, Idea, Motif, Outlook, Value, Verdict};
use noughts_rules::{Cell, Game, Size};
use noughts_words::{Text, ToText, sentences, t};

use super::Voice;

/// What is proven, as a sentence.
pub(super) fn proof(verdict: Verdict, wins_in: Option<usize>) -> Option<Text> {
    Some(match (verdict, wins_in) {
        (Verdict::Proven(Value::Win(mark)), Some(moves)) => t!("proof-wins-in", mark, moves),
        (Verdict::Proven(Value::Win(mark)), None) => t!("proof-wins", mark),
        (Verdict::Proven(Value::Draw), _) => t!("proof-draw"),
        (Verdict::Estimated(_), _) => return None,
    })
}

/// What a move in `game` is worth to whoever makes it: `wins in 3`, `draws`, `62%`.
pub fn value(game: &Game, candidate: &Candidate) -> Text {
    let mover = game.mover();
    match (candidate.verdict.winner(), candidate.wins_in) {
        (Some(winner), Some(moves)) if winner == mover => t!("value-wins", moves),
        (Some(_), Some(moves)) => t!("value-loses", moves),
        _ if candidate.verdict == Verdict::Proven(Value::Draw) => t!("value-draws"),
        _ => t!("value-chances", chances = candidate.verdict.chances(mover)),
    }
}

/// The values of the best moves, the best first.
pub fn values<'a>(
    game: &'a Game,
    best: &'a [Candidate],
) -> impl Iterator<Item = (&'a Candidate, Text)> {
    let fastest = best
        .first()
        .filter(|first| first.is_exact)
        .and_then(|first| long_win(game, first));
    best.iter().map(move |one| match long_win(game, one) {
        Some(moves) if Some(moves) == fastest => (one, t!("value-wins-fastest", moves)),
        _ => (one, value(game, one)),
    })
}

/// The moves of a win for the mover, where one might wonder whether there is a faster one.
fn long_win(game: &Game, candidate: &Candidate) -> Option<usize> {
    let is_own = candidate.verdict.winner() == Some(game.mover());
    (candidate.wins_in).filter(|&moves| is_own && moves > 2 && game.size() != Size::CLASSIC)
}

/// What the moves of the `best` win don't show: whether it is the fastest, and why it isn't blocked.
fn about_win(game: &Game, best: &Candidate) -> Text {
    let pace = long_win(game, best).map(|_| {
        if best.is_exact {
            t!("win-is-fastest")
        } else {
            t!("win-may-not-be-fastest")
        }
    });
    sentences![trap(game, best), pace]
}

/// Names the last move of a win, if renju forbids X to block it.
fn trap(game: &Game, best: &Candidate) -> Option<Text> {
    long_win(game, best)?;
    let [earlier @ .., _, last] = &best.variation[..] else {
        return None;
    };
    let before = game.after(earlier).ok()?;
    before.foul_at(*last)?;
    let place = Voice::Terminal.place(game.size(), *last);
    Some(t!("win-by-trap", place))
}

/// A move's value, to fit in a cell: `+3`, `-2`, `=`, `62`.
pub fn short_value(game: &Game, candidate: &Candidate) -> String {
    let mover = game.mover();
    match candidate.verdict.winner().zip(candidate.wins_in) {
        Some((winner, moves)) => format!(
            "{}{}",
            if winner == mover { '+' } else { '-' },
            moves.min(99)
        ),
        None if candidate.verdict.is_proven() => "=".to_owned(),
        None => candidate.verdict.chances(mover).to_string(),
    }
}

/// How sure a hint is, where that isn't plain.
pub(crate) fn sureness(game: &Game, hint: &Hint) -> Option<Text> {
    match hint.verdict {
        _ if hint.idea.motif == Motif::Wins => None,
        Verdict::Proven(Value::Draw) => Some(t!("hint-proven-draw")),
        Verdict::Proven(_) => {
            let proof = proof(hint.verdict, hint.candidate.wins_in)?;
            Some(sentences![
                t!("hint-proven", proof),
                about_win(game, &hint.candidate)
            ])
        }
        Verdict::Estimated(_) if hint.idea.motif == Motif::OnlyMove => None,
        Verdict::Estimated(_) if hint.is_only => Some(t!("hint-only")),
        Verdict::Estimated(_) => Some(t!("hint-guess")),
    }
}

impl Voice {
    /// The idea of a move that allows a `reply` with this `idea`.
    pub(super) fn lets(self, size: Size, idea: &Idea, reply: Cell) -> Text {
        let (mark, place) = (idea.mover, self.place(size, reply));
        if idea.motif == Motif::Wins {
            t!("idea-lets-win", mark, place)
        } else if idea.is_attack() {
            t!("idea-lets-attack", mark, place, idea)
        } else {
            t!("idea-lets-play", mark, place)
        }
    }

    /// A line for each of the `best` moves, the best first.
    pub fn candidates(self, game: &Game, best: &[Candidate]) -> Vec<Text> {
        let line = |(rank, one)| match rank {
            0 => sentences![self.candidate(game, one), about_win(game, one)],
            _ => self.candidate(game, one),
        };
        best.iter().enumerate().map(line).collect()
    }

    /// One of the best moves, with its value, its idea and its variation.
    fn candidate(self, game: &Game, candidate: &Candidate) -> Text {
        let idea = self.loss(game, candidate);
        t!(
            "candidate",
            place = self.place(game.size(), candidate.cell),
            value = value(game, candidate),
            idea = idea.unwrap_or_else(|| Idea::of_candidate(game, candidate).text()),
            variation = self.variation(game, &candidate.variation)
        )
    }

    /// What a move allows, if it is proven to lose.
    fn loss(self, game: &Game, candidate: &Candidate) -> Option<Text> {
        let after = game.after(&[candidate.cell]).ok()?;
        if candidate.wins_in.is_none() || candidate.verdict.winner() != after.status().next() {
            return None;
        }
        let rest = candidate.variation[1..].to_vec();
        let reply = Candidate::new(candidate.verdict, candidate.wins_in, rest)?;
        Some(self.lets(game.size(), &Idea::of_candidate(&after, &reply), reply.cell))
    }

    /// The best moves and their values, in a sentence.
    pub(super) fn analysis(self, game: &Game, candidates: &[Candidate]) -> Option<Text> {
        let told = values(game, candidates).map(|(one, value)| {
            t!(
                "candidate-in-short",
                place = self.place(game.size(), one.cell),
                value
            )
        });
        let (mark, moves) = (game.status().next()?, groups(told.collect()).filled()?);
        Some(t!("best-moves-told", mark, moves))
    }
}

fn groups(groups: Vec<Text>) -> Text {
    Text::joined(&t!("between-groups"), groups)
}

/// The free cells by what they lead to: `Outcomes: win 1 3; loss 2.`
pub fn outcomes(game: &Game, known: &[(Cell, Outlook)]) -> Text {
    let outlook = |cell| Some(known.iter().find(|(other, _)| *other == cell)?.1);
    let group = |kind: Option<Outlook>| {
        let cells = Vec::from_iter(game.legal_moves().filter(|&cell| outlook(cell) == kind));
        let cells = Voice::Terminal.places(game.size(), &cells).filled()?;
        Some(match kind {
            Some(outlook) => t!("outcomes-proven", outlook, cells),
            None => t!("outcomes-unproven", cells),
        })
    };
    let kinds = [
        Some(Outlook::Win),
        Some(Outlook::Draw),
        Some(Outlook::Loss),
        None,
    ];
    t!(
        "outcomes",
        groups = groups(kinds.into_iter().filter_map(group).collect())
    )
}
