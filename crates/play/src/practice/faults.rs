//! Sorting a player's mistakes by kind, and making drills of them.

use noughts_engine::{Candidate, Idea, Mistake, MistakeKind, Motif, Review};
use noughts_rules::{Game, Mark, Size};
use noughts_words::{Text, ToText, t};
use strum::{Display, EnumString, VariantArray};

use super::{Goal, Kind, Lesson, Set, Standard, Task};

/// What a mistake overlooked, as a teacher would put it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Fault {
    MissedWin,
    MissedBlock,
    MissedFork,
    /// A longer win by force.
    MissedAttack,
    AllowedFork,
    AllowedAttack,
    /// In the rest nothing is proven, so they go by what the two moves do.
    AttackedTooSoon,
    PassedOverAttack,
    WrongDefence,
    LeftRoom,
    LostGround,
}

impl Fault {
    pub fn of(game: &Game, mistake: &Mistake) -> Self {
        let win_of = |mark, candidate: &Candidate| {
            candidate
                .wins_in
                .filter(|_| candidate.verdict.winner() == Some(mark))
        };
        let answer = mistake.answer.as_ref();
        let allowed = answer.and_then(|(_, answer)| win_of(mistake.mark.other(), answer));
        match (
            mistake.kind,
            win_of(mistake.mark, &mistake.instead),
            allowed,
        ) {
            (MistakeKind::MissedWin, ..) => Self::MissedWin,
            (MistakeKind::MissedBlock, ..) => Self::MissedBlock,
            (_, Some(..=2), _) => Self::MissedFork,
            (_, _, Some(..=2)) => Self::AllowedFork,
            (_, Some(_), _) => Self::MissedAttack,
            (_, _, Some(_)) => Self::AllowedAttack,
            (MistakeKind::GaveAway, None, None) => Self::unproven(game, mistake),
        }
    }

    fn unproven(game: &Game, mistake: &Mistake) -> Self {
        let (played, better) = (
            Idea::of(&game.rewound(mistake.number - 1), mistake.played),
            &mistake.idea,
        );
        let is_answered_sharply = mistake
            .answer
            .as_ref()
            .is_some_and(|(idea, _)| idea.is_attack());
        match (played.is_attack(), better.is_attack()) {
            (true, false) => Self::AttackedTooSoon,
            (false, true) => Self::PassedOverAttack,
            _ if played.motif == Motif::StopsFork => Self::WrongDefence,
            _ if better.motif == Motif::Hinders || is_answered_sharply => Self::LeftRoom,
            _ => Self::LostGround,
        }
    }
}

impl ToText for Fault {
    fn text(&self) -> Text {
        t!("fault", fault = self.to_string())
    }
}

impl Lesson {
    /// The one that teaches what `mistake` overlooked in `game`.
    pub fn about(game: &Game, mistake: &Mistake) -> Self {
        let fault = Fault::of(game, mistake);
        let id = if game.rules().k() == 3 {
            classic_lesson(game, mistake, fault)
        } else {
            larger_lesson(game, mistake, fault)
        };
        Self::find(id).unwrap_or(Self::FIRST)
    }
}

fn classic_lesson(game: &Game, mistake: &Mistake, fault: Fault) -> &'static str {
    let is_reply = game.size() == Size::CLASSIC && game.setup().is_none() && mistake.number == 2;
    let opening = game.size().numbers(game.moves()).first().copied();
    match (fault, opening.filter(|_| is_reply)) {
        (Fault::MissedWin, _) => "win",
        (Fault::MissedBlock, _) => "block",
        (Fault::MissedFork | Fault::MissedAttack, _) => "fork",
        (_, Some(5)) => "centre",
        (_, Some(1 | 3 | 7 | 9)) => "corner",
        _ => "stop-fork",
    }
}

fn larger_lesson(game: &Game, mistake: &Mistake, fault: Fault) -> &'static str {
    let attack = |motif| match motif {
        Motif::Trap | Motif::Strands => "traps",
        Motif::FourThree => "four-three",
        Motif::DoubleThree => "double-three",
        _ => "run",
    };
    let answer = mistake.answer.as_ref().map(|(idea, _)| idea.motif);
    match fault {
        _ if game
            .rewound(mistake.number - 1)
            .foul_at(mistake.played)
            .is_some() =>
        {
            "fouls"
        }
        Fault::MissedWin | Fault::MissedBlock => "fours",
        Fault::MissedFork if mistake.idea.motif == Motif::Trap => "traps",
        Fault::AllowedFork if answer == Some(Motif::Trap) => "traps",
        Fault::MissedFork => "open-threes",
        Fault::MissedAttack => attack(mistake.idea.motif),
        Fault::AllowedAttack => answer.map_or("run", attack),
        Fault::PassedOverAttack | Fault::LostGround => "open-threes",
        Fault::AttackedTooSoon => "four-three",
        Fault::LeftRoom => "double-three",
        Fault::AllowedFork | Fault::WrongDefence => "defend",
    }
}

/// One mistake, in one of several games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub fault: Fault,
    pub lesson: Lesson,
    /// The numbers of the game and of the move, from 1.
    pub game: usize,
    pub number: usize,
    /// The position before it.
    pub drill: Task,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub list: Vec<Finding>,
    /// How many games have been looked through.
    pub games: usize,
}

/// How often a fault was made, and its first example.
pub struct Tally<'a> {
    pub count: usize,
    pub example: &'a Finding,
}

impl Findings {
    /// Adds the mistakes that these `marks` made in the game with this `number`.
    pub fn add(&mut self, number: usize, review: &Review, marks: &[Mark]) {
        self.games += 1;
        for mistake in review.mistakes() {
            if marks.contains(&mistake.mark) {
                self.list.push(Finding {
                    fault: Fault::of(review.game(), &mistake),
                    lesson: Lesson::about(review.game(), &mistake),
                    game: number,
                    number: mistake.number,
                    drill: drill(review.game(), mistake),
                });
            }
        }
    }

    /// The commonest first.
    pub fn tallies(&self) -> Vec<Tally<'_>> {
        let mut tallies: Vec<Tally<'_>> = Vec::new();
        for &fault in Fault::VARIANTS {
            let mut own = self.list.iter().filter(|finding| finding.fault == fault);
            if let Some(example) = own.next() {
                let count = 1 + own.count();
                let place = tallies.partition_point(|other| other.count >= count);
                tallies.insert(place, Tally { count, example });
            }
        }
        tallies
    }

    /// Each position once.
    pub fn drills(&self) -> Set {
        let (mut tasks, mut seen) = (Vec::new(), Vec::new());
        for Finding { drill, .. } in &self.list {
            let fingerprint = drill.fingerprint();
            if !seen.contains(&fingerprint) && tasks.len() < Set::MOST_TASKS {
                seen.push(fingerprint);
                tasks.push(drill.clone());
            }
        }
        Set::new(Kind::Drills, tasks)
    }
}

fn drill(game: &Game, mistake: Mistake) -> Task {
    let (best, mark) = (mistake.instead, mistake.mark);
    let wins_in = best.wins_in.filter(|_| best.verdict.winner() == Some(mark));
    let goal = match mistake.kind {
        MistakeKind::MissedWin => Goal::Win(1),
        MistakeKind::MissedBlock if wins_in.is_none() => Goal::Hold(1),
        MistakeKind::MissedBlock | MistakeKind::GaveAway => Goal::Match(Standard {
            best: best.cell,
            chances: best.verdict.chances(mark),
            wins_in,
            mistake: Some(mistake.played),
        }),
    };
    Task::solved(game.rewound(mistake.number - 1), goal, best.variation)
}
