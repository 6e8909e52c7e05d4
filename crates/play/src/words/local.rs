//! A local game and its events in words.

use noughts_engine::Level;
use noughts_rules::{Mark, typed};

use super::{RESIGN, Voice, advice::nudge, ending, join, outcomes, played, review_progress, who};
use crate::{
    Computer,
    local::{Event, Local, Turn},
};

pub const LINK_TOO_LONG: &str =
    "The variations and comments no longer fit in a link. Download the game to share them.";

pub const NO_COMMENT: &str = "There is no comment on this position.";

/// `Next: X`, `Winner: O` or `Draw`.
pub fn status(local: &Local) -> String {
    match local.ending() {
        _ if let Some(draft) = local.draft() => format!("Placing: {}", draft.pen()),
        Some(ending) => ending.to_string(),
        None => local.game().status().to_string(),
    }
}

/// Whose turn it is or who has won, by name.
pub fn turn(local: &Local) -> String {
    let name = local
        .actor()
        .filter(|_| !local.has_activity() && !local.is_choosing())
        .map(|mark| local.name(mark));
    super::full_status(&status(local), name, local.game())
}

pub fn rules(local: &Local) -> String {
    format!("{}.", local.game().rules())
}

/// "hard", or "level 7".
pub fn level(level: Level) -> String {
    if Level::NAMED.contains(&level) {
        level.to_string()
    } else {
        format!("level {level}")
    }
}

/// Offers the level that a streak calls for.
pub fn suggestion(local: &Local) -> Option<String> {
    let (next, games) = (local.suggested_level()?, local.streak_length());
    let has_numbers = Local::levels(local.game().rules()) == Level::LADDER;
    let name = if has_numbers {
        format!("level {}", next.number())
    } else {
        next.to_string()
    };
    Some(if next > local.level() {
        format!("{games} wins in a row! Step up to {name}?")
    } else {
        format!("A tough opponent. Step down to {name}?")
    })
}

/// Asks the holder of `mark`, by name, because two people may share the keyboard.
pub fn resign(local: &Local, mark: Mark) -> String {
    format!("{}: {RESIGN}", who(mark, local.name(mark)))
}

/// The game in a few words, for a list of games.
pub fn title(local: &Local) -> String {
    let (main, [x, o]) = (
        local.tree().main(),
        Mark::BOTH.map(|mark| super::name(local, mark)),
    );
    let progress = match (local.tree().ending(), main.moves().len()) {
        (Some(ending), _) => match ending.winner() {
            Some(winner) => format!("{} won", super::name(local, winner)),
            None => "drawn".to_owned(),
        },
        (None, 1) => "1 move".to_owned(),
        (None, moves) => format!("{moves} moves"),
    };
    let (width, height) = (main.size().width(), main.size().height());
    let is_anonymous = Mark::BOTH
        .iter()
        .all(|&mark| local.given_name(mark).is_none());
    if is_anonymous && local.computer() == Computer::Neither {
        return format!("{width}×{height}, {progress}");
    }
    format!("{width}×{height}, {progress}, {x} v {o}")
}

/// The comment on the board's position, on one line and safe to show.
pub fn comment(local: &Local) -> Option<String> {
    if local.has_activity() {
        return None;
    }
    let text = local.tree().comment(local.game().moves());
    let words = text.split(|c: char| c.is_whitespace() || typed::is_unsafe(c));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| format!("Comment: {}", typed::isolated(&words.join(" "))))
}

/// What somebody who sees only the board could get wrong about it.
pub fn whereabouts(local: &Local) -> Option<String> {
    let text = match local.turn() {
        _ if local.has_activity() => return None,
        Turn::VariationOver => "This variation ends here. The game and the score are unchanged.",
        _ if local.shows_undone_moves() => "These moves were undone. A move here plays them again.",
        _ if local.is_in_variation() => "This is a variation. The game is kept.",
        _ if local.has_displaced_players() => {
            "Undo brings back the last game, with its players and score."
        }
        _ if local.has_displaced_game() => "Undo brings the last game back.",
        _ => {
            let cause = ending(local.ending()?, |mark| who(mark, local.name(mark)));
            return cause.or_else(|| super::renju_ending(local.game()));
        }
    };
    Some(text.to_owned())
}

fn placed(mark: Mark, place: &str) -> String {
    format!("{mark} is placed on {place}.")
}

fn players(local: &Local) -> String {
    let [x, o] = Mark::BOTH.map(|mark| super::name(local, mark));
    if local.swap2_step().is_some() {
        return format!("{x} opens against {o}.");
    }
    format!("{x} is X and {o} is O.")
}

fn opponent(local: &Local) -> Option<String> {
    (local.computer() != Computer::Neither).then(|| format!("The level is {}.", local.level()))
}

impl Voice {
    /// The last move on the board. A page adds how that ended the game, for a screen reader.
    pub fn last_move(self, local: &Local) -> Option<String> {
        let game = local.game();
        let &cell = game
            .moves()
            .last()
            .filter(|_| local.cursor() > local.tree().given())?;
        let (mark, place) = (game.mark_at(cell)?, self.place(game.size(), cell));
        Some(match self {
            _ if local.swap2_step().is_some() => placed(mark, &place),
            Self::Page => join([Some(played(&mark.to_string(), &place)), self.finish(game)]),
            Self::Terminal => played(&who(mark, local.name(mark)), &place),
        })
    }

    fn position(self, local: &Local) -> String {
        let last = self.last_move(local);
        let last = last.unwrap_or_else(|| match local.cursor() {
            0 => "The board is empty.".to_owned(),
            _ => "These marks were set up.".to_owned(),
        });
        let (cursor, length) = (local.cursor(), local.listed().len());
        format!("At move {cursor} of {length}. {last}")
    }

    /// What the coach says of the board.
    pub fn advice(self, local: &Local) -> Option<String> {
        if let Some(hint) = local.hint() {
            return Some(match local.hinted() {
                Some(_) => self.hint(local.game().size(), hint),
                None => nudge(local.game(), &hint.idea) + " Ask again for the move.",
            });
        }
        if let Some(tip) = self.tip(local) {
            return Some(tip);
        }
        let lesson = local.lesson().map(|lesson| self.lesson(local, lesson));
        let finding = || self.finding(local.review_here()?, local.cursor());
        lesson.or(local.draft().map(Self::draft)).or_else(finding)
    }

    /// The cells that go with that advice, for those who can't see them lit.
    pub fn lit(self, local: &Local) -> Option<String> {
        let lit = local.lit();
        (lit.len() > 1).then(|| format!("Look at {}.", self.places(local.game().size(), &lit)))
    }

    /// What to say of `event`, which has just happened in `local`.
    pub fn event(self, local: &Local, event: Event) -> Option<String> {
        let position = || self.position(local);
        Some(match (event, self) {
            (Event::Moved(..), _) | (Event::Redone, Self::Terminal) => self.last_move(local)?,
            (Event::Ended(_), _) => return None,
            (Event::Undone, Self::Terminal) => "Taken back.".to_owned(),
            (Event::Undone | Event::Redone | Event::Travelled, _) => position(),
            (Event::Promoted, _) => "That variation is now the game.".to_owned(),
            (Event::Deleted, _) => "The variation is deleted. Undo brings it back.".to_owned(),
            (Event::Started, Self::Terminal) => "New game.".to_owned(),
            (Event::Swapped, Self::Terminal) => join([
                Some(format!("New game: {}", players(local))),
                self.dealt(local),
            ]),
            (Event::Started | Event::Swapped, Self::Page) => {
                let news = format!("New game. {} {}", rules(local), players(local));
                join([Some(news), opponent(local), self.dealt(local)])
            }
            (Event::Dealt, _) => self.dealt(local)?,
            (Event::NoOpening, _) => {
                "No even opening was found on this board, so it starts empty.".to_owned()
            }
            (Event::Placed(mark, cell), _) => placed(mark, &self.place(local.game().size(), cell)),
            (Event::Adding, _) => "The choice is to add two more.".to_owned(),
            (Event::Took(mark), _) => {
                format!("The choice: {} takes {mark}.", super::name(local, mark))
            }
            (Event::Opened, _) => format!("The game is open. {}", rules(local)),
            (Event::Judged, _) => rules(local),
            (Event::Shortened, _) => {
                "The game now ends here. Its later moves come back under the old rules.".to_owned()
            }
            (Event::Restored, _) => "That change is taken back.".to_owned(),
            (Event::Reopened, _) => format!("Back to this game: {}.", title(local)),
            (Event::PlayersChanged, _) => join([Some(players(local)), opponent(local)]),
            (Event::ScoreCleared, _) => "The score is cleared. Undo brings it back.".to_owned(),
            (
                Event::Nudged
                | Event::Hinted(_)
                | Event::Advised
                | Event::FindingShown
                | Event::LessonShown
                | Event::Tried(..)
                | Event::Graded(_)
                | Event::DraftShown,
                _,
            ) => self.advice(local)?,
            (Event::Edited, _) => self.edit(local)?,
            (Event::SetUp, Self::Terminal) => "The position is set up.".to_owned(),
            (Event::SetUp, Self::Page) => {
                "The position is set up. Play on, turn on Analyse, or share this page's link."
                    .to_owned()
            }
            (Event::NoPuzzle, _) => {
                "No puzzle was found on this board. Try another board.".to_owned()
            }
            (Event::Analysed, _) => self.analysis(local.game(), local.candidates())?,
            (Event::OutcomesFound, Self::Terminal) => outcomes(local.game(), local.outcomes()?),
            // Each cell tells its own outcome, and the last move's news must not be cut short.
            (Event::OutcomesFound, Self::Page) => self.last_move(local)?,
            (Event::Reviewed, _) => review_progress(local.review()?),
        })
    }
}
