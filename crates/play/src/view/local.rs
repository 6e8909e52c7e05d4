//! What every shell shows of a local game.

use noughts_rules::Mark;
use noughts_words::{Text, ToText, t};

use super::{Clock, Player, View};
use crate::{
    actions,
    local::{Happening, Local, Turn},
    words::{self, Voice},
};

impl<'a> View<'a> {
    pub(super) fn of_local(local: &'a Local) -> Self {
        let (game, games, score) = (local.game(), local.games(), local.games().score());
        let is_choosing = local.swap2_step().is_some_and(|step| step.is_choice());
        let placing = local
            .draft()
            .map(|draft| t!("status-placing", mark = draft.pen()));
        let status = local
            .ending()
            .map_or_else(|| game.status().text(), |ending| ending.text());
        let actor = local.actor().filter(|_| local.is_playing() && !is_choosing);
        let named_status =
            words::named_status(game, local.ending(), actor.map(|mark| games.name(mark)));
        Self {
            game,
            overlay: local.overlay(),
            // A tap would take O unasked.
            is_open: (local.turn() == Turn::Person && !is_choosing) || local.retrying().is_some(),
            status: placing.clone().unwrap_or(status),
            named_status: placing.unwrap_or(named_status),
            active: local.active(),
            heading: words::heading(local),
            players: Mark::BOTH.map(|mark| Player {
                name: games.name(mark),
                wins: score.wins(mark),
                is_active: local.actor() == Some(mark),
                note: games
                    .computer()
                    .plays(mark)
                    .then(|| words::level(games.level())),
                is_connected: None,
                clock: games.time_left(mark).map(|left| Clock {
                    left,
                    is_running: local.timed() == Some(mark),
                    is_own: true,
                }),
            }),
            first: games.first_player(),
            draws: score.draws(),
            moves: local.activity().move_list(),
            candidates: local.is_analysing().then(|| local.candidates()),
            review: local.review(),
            actions: actions::local::table(local),
            shell: (),
        }
    }
}

/// Who needs to be told of something that has happened.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Audience {
    Everyone,
    /// Those who can't see it on the board.
    Listeners,
    /// The coach's advice shows for as long as it holds, so it is no news.
    Nobody,
}

impl Audience {
    pub(super) fn of(happening: Happening) -> Self {
        use Happening::*;
        match happening {
            Promoted | Deleted | ScoreCleared | Opened | Judged | Shortened | Restored
            | WarningsSwitched | NoPuzzle | FewPuzzles(_) | NoOpening | SetUp | Reopened => {
                Self::Everyone
            }
            Moved(..) | Ended(_) | Undone | Redone | Travelled | Started | Swapped | Dealt
            | Placed(..) | Adding | Took(_) | PlayersChanged | OutcomesFound | AnalysisSwitched
            | Analysed | Edited | NextChosen | Transformed(_) | ClockChanged => Self::Listeners,
            Nudged | Hinted(_) | Advised | Warned | Reviewed | FindingShown | ExerciseShown
            | Tried(..) | Graded(_) | DraftShown | Prepared => Self::Nobody,
        }
    }

    /// Those of the `happenings` that are for this audience, in words.
    pub(super) fn tell(self, local: &Local, happenings: &[Happening], voice: Voice) -> Text {
        let own = happenings
            .iter()
            .filter(|&&happening| Self::of(happening) == self);
        Text::sentences(own.filter_map(|&happening| voice.happening(local, happening)))
    }
}
