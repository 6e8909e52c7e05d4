//! Hints, outcomes and analysis in words.

use noughts_engine::{Candidate, Hint, Idea, Motif, Outlook, Value, Verdict};
use noughts_rules::{Cell, Game, Mark, Size};

use super::{Voice, join};

pub const VALUES: &str =
    "On the board, +3 wins in 3, -3 loses in 3, = draws, and 60 is a 60% chance.";

pub const CHANCES: &str = "A percentage is a guess at the chances of the player to move.";

/// Whether an idea forces or answers something, so that it is worth pointing out unasked.
pub(crate) fn is_sharp(idea: &Idea) -> bool {
    !idea.motif.is_quiet()
}

/// Whether an idea is an attack.
pub(crate) fn is_attack(idea: &Idea) -> bool {
    is_sharp(idea)
        && !matches!(
            idea.motif,
            Motif::Blocks | Motif::StopsFork | Motif::OnlyMove | Motif::Overlooks
        )
}

/// What to look for, without the move.
pub(crate) fn nudge(game: &Game, idea: &Idea) -> String {
    let (own, other) = (idea.mover, idea.mover.other());
    match idea.motif {
        Motif::Wins | Motif::Strands => format!("{own} can win right now."),
        Motif::Trap => format!("{own} can make use of a cell that is forbidden to {other}."),
        Motif::Blocks | Motif::BlockingFork | Motif::Overlooks => {
            format!("{other} threatens to win.")
        }
        Motif::Fork => format!("{own} can make two threats at once."),
        Motif::FourThree | Motif::DoubleThree => format!("{own} can build on two lines at once."),
        Motif::Run => format!("{own} can win with one threat after another."),
        Motif::Prepares => format!("{own} can force a win, starting with a quiet move."),
        Motif::Threat => format!("{own} can make a threat that {other} must block."),
        Motif::StopsFork => format!("{other} is about to make two threats at once."),
        Motif::OpenThree => format!("{own} can build a line that is open at both ends."),
        Motif::OnlyMove => "Take care: only one move doesn't lose.".to_owned(),
        Motif::Hinders => format!("Look for a way to get in {other}'s way."),
        Motif::Builds => format!("Look for a line that {own} can add to."),
        _ if game.moves().is_empty() => {
            "Look for the place with the most room for lines.".to_owned()
        }
        _ => "Nothing is urgent. Look for a place with room for lines.".to_owned(),
    }
}

/// What is proven, as a sentence.
pub(crate) fn proof(verdict: Verdict, wins_in: Option<usize>) -> Option<String> {
    Some(match (verdict, wins_in) {
        (Verdict::Proven(Value::Win(mark)), Some(moves)) => format!("{mark} wins in {moves}."),
        (Verdict::Proven(Value::Win(mark)), None) => format!("{mark} can force a win."),
        (Verdict::Proven(Value::Draw), _) => "Best play is a draw.".to_owned(),
        (Verdict::Estimated(_), _) => return None,
    })
}

/// What a move in `game` is worth to whoever makes it: `wins in 3`, `draws`, `62%`.
pub fn value(game: &Game, candidate: &Candidate) -> String {
    let mover = Mark::after(game.moves().len());
    match (candidate.verdict.winner(), candidate.wins_in) {
        (Some(winner), Some(moves)) if winner == mover => format!("wins in {moves}"),
        (Some(_), Some(moves)) => format!("loses in {moves}"),
        _ if candidate.verdict == Verdict::Proven(Value::Draw) => "draws".to_owned(),
        _ => format!("{}%", candidate.verdict.chances(mover)),
    }
}

/// The same, to fit in a cell: `+3`, `-2`, `=`, `62`.
pub(crate) fn short_value(game: &Game, candidate: &Candidate) -> String {
    let mover = Mark::after(game.moves().len());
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

impl Voice {
    pub fn hint(self, size: Size, hint: &Hint) -> String {
        let advice = format!("Try {}: it {}.", self.place(size, hint.cell), hint.idea);
        let says_only = hint.idea.motif == Motif::OnlyMove;
        let sureness = match hint.verdict {
            _ if hint.idea.motif == Motif::Wins => None,
            Verdict::Proven(Value::Draw) => Some("Proven: best play is a draw.".to_owned()),
            Verdict::Proven(_) => {
                proof(hint.verdict, hint.candidate.wins_in).map(|proof| format!("Proven: {proof}"))
            }
            Verdict::Estimated(_) if says_only => None,
            Verdict::Estimated(_) if hint.is_only => Some("Every other move loses.".to_owned()),
            Verdict::Estimated(_) => Some("This is a guess.".to_owned()),
        };
        join([Some(advice), sureness])
    }

    /// Moves from `game` on, numbered from 1: `1. X 7, 2. O 4`.
    pub fn variation(self, game: &Game, cells: &[Cell]) -> String {
        let step = |(index, &cell): (usize, &Cell)| {
            let mark = Mark::after(game.moves().len() + index);
            format!("{}. {mark} {}", index + 1, self.place(game.size(), cell))
        };
        cells
            .iter()
            .enumerate()
            .map(step)
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// What a move allows, in words that follow "it": a `reply` with this `idea`.
    pub(super) fn lets(self, size: Size, idea: &Idea, reply: Cell) -> String {
        let (mover, place) = (idea.mover, self.place(size, reply));
        match idea.motif {
            Motif::Wins => format!("lets {mover} win on {place}"),
            _ if is_attack(idea) => format!("lets {mover} play {place}, which {idea}"),
            _ => format!("lets {mover} play {place}"),
        }
    }

    /// One of the best moves, with its value, its idea and its variation.
    pub fn candidate(self, game: &Game, candidate: &Candidate) -> String {
        let (place, value) = (
            self.place(game.size(), candidate.cell),
            value(game, candidate),
        );
        let what = match (candidate.variation.get(1), game.after(&[candidate.cell])) {
            (Some(&reply), Ok(after))
                if candidate.verdict.winner() == after.status().next()
                    && candidate.wins_in.is_some() =>
            {
                let rest = Candidate::new(
                    candidate.verdict,
                    candidate.wins_in,
                    candidate.variation[1..].to_vec(),
                );
                let idea = rest.map_or_else(
                    || Idea::of(&after, reply),
                    |rest| Idea::of_candidate(&after, &rest),
                );
                self.lets(game.size(), &idea, reply)
            }
            _ => Idea::of_candidate(game, candidate).to_string(),
        };
        format!(
            "{place} {value}: it {what}. {}.",
            self.variation(game, &candidate.variation)
        )
    }

    /// The best moves and their values, in a sentence.
    pub fn analysis(self, game: &Game, candidates: &[Candidate]) -> Option<String> {
        let told =
            |one: &Candidate| format!("{} {}", self.place(game.size(), one.cell), value(game, one));
        let told: Vec<_> = candidates.iter().map(told).collect();
        let mover = game.status().next().filter(|_| !told.is_empty())?;
        Some(format!("Best for {mover}: {}.", told.join("; ")))
    }
}

/// The free cells by what they lead to: `Outcomes: win 1 3; loss 2.`
pub fn outcomes(game: &Game, known: &[(Cell, Outlook)]) -> String {
    let outlook = |cell| Some(known.iter().find(|(other, _)| *other == cell)?.1);
    let kinds = [Outlook::Win, Outlook::Draw, Outlook::Loss].map(Some);
    let mut groups = Vec::new();
    for kind in kinds.into_iter().chain([None]) {
        let cells: Vec<_> = (game.legal_moves().filter(|&cell| outlook(cell) == kind)).collect();
        let name = kind.map_or("not proven".to_owned(), |kind| kind.to_string());
        if !cells.is_empty() {
            let places = Voice::Terminal.places(game.size(), &cells);
            groups.push(format!("{name} {places}"));
        }
    }
    format!("Outcomes: {}.", groups.join("; "))
}
