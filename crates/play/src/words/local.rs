//! A local game, and what happens in it, in words.

use noughts_engine::Level;
use noughts_rules::{Ending, Mark, typed};
use noughts_words::{Text, ToText, sentences, t};

use super::{
    Voice,
    advice::outcomes,
    board::{placed, played},
    exercise::transformed,
    review::review_progress,
    status::{self, cause, renju_ending, rules, who},
};
use crate::{
    Computer, Opening,
    local::{Happening, Local, Match, Turn},
    room::clock_face,
};

/// "hard", or "level 7".
pub fn level(level: Level) -> Text {
    if Level::NAMED.contains(&level) {
        level.text()
    } else {
        t!("level-numbered", level)
    }
}

/// Offers the `next` level, which a streak calls for.
pub(crate) fn suggestion(games: &Match, next: Level) -> Text {
    let level = if Level::listed(games.tree().main().rules()) != Level::NAMED {
        t!("level-numbered", level = next.number())
    } else {
        next.text()
    };
    if next > games.level() {
        t!("level-step-up", wins = games.streak_length(), level)
    } else {
        t!("level-step-down", level)
    }
}

/// Asks the holder of `mark`, by name, because two people may share the keyboard.
pub fn resign(games: &Match, mark: Mark) -> Text {
    t!("resign-by-name", player = who(mark, Some(games.name(mark))))
}

/// The game in a few words, for a list of games.
pub fn title(games: &Match) -> Text {
    let (main, [x, o]) = (games.tree().main(), Mark::BOTH.map(|mark| games.name(mark)));
    let progress = match games.tree().ending().map(Ending::winner) {
        Some(Some(winner)) => t!("title-won", name = games.name(winner)),
        Some(None) => t!("title-drawn"),
        None => t!("title-moves", count = main.moves().len()),
    };
    let size = main.size();
    if games.given_names() == [None, None] && games.computer() == Computer::Neither {
        t!("title", size, progress)
    } else {
        t!("title-with-players", size, progress, x, o)
    }
}

/// The title, if the link opens a game that is worth listing. A puzzle's link doesn't open its game.
pub fn summary(local: &Local) -> Option<Text> {
    (!local.games().is_unplayed() && !local.is_puzzle() && local.practice().is_none())
        .then(|| title(local.games()))
}

/// The comment on the board's position, on one line and safe to show.
pub fn comment(local: &Local) -> Option<Text> {
    let text = local.playing()?.tree().comment(local.game().moves());
    let words = text.split(|c: char| c.is_whitespace() || typed::is_unsafe(c));
    let comment = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    (!comment.is_empty()).then(|| t!("comment", comment))
}

/// What somebody who sees only the board could get wrong about it.
pub(crate) fn whereabouts(local: &Local) -> Option<Text> {
    let games = local.playing()?;
    Some(if local.is_paused() {
        t!("clock-paused")
    } else if local.turn() == Turn::VariationOver {
        t!("variation-over")
    } else if games.shows_undone_moves() {
        t!("moves-undone")
    } else if games.is_in_variation() {
        t!("in-variation")
    } else if games.has_displaced_players() {
        t!("undo-brings-players")
    } else if games.has_displaced_game() {
        t!("undo-brings-game")
    } else {
        let cause = cause(local.ending()?, &|mark| Some(games.name(mark)));
        cause.or_else(|| renju_ending(local.game()))?
    })
}

/// Who has won the game on the board. A variation's end is no result.
pub(crate) fn verdict(local: &Local) -> Option<Text> {
    let games = local.playing().filter(|_| local.turn() == Turn::GameOver)?;
    let winner = local.ending()?.winner();
    let is_nameless = |mark| games.person() == Some(mark) && games.given_name(mark).is_none();
    Some(status::verdict(
        winner.map(|mark| games.short_name(mark)),
        winner.is_some_and(is_nameless),
    ))
}

/// Who has X, once the marks have been swapped. In a swap2 nobody has a mark yet.
pub(crate) fn new_marks(games: &Match) -> Option<Text> {
    (games.opening() != Opening::Swap2)
        .then(|| status::now_x(games.short_name(Mark::X), games.person()))
}

/// What the clock is set to, or how it stands.
pub(crate) fn clock(local: &Local) -> Text {
    let (games, time) = (local.games(), |mark| {
        local.games().time_left(mark).map(clock_face)
    });
    match (games.time_control(), time(Mark::X), time(Mark::O)) {
        (None, ..) => t!("room-no-clock"),
        _ if local.is_paused() => t!("clock-paused"),
        (_, Some(x), Some(o)) if local.timed().is_some() => t!("clock-times", x, o),
        (Some(rules), ..) => t!("rule-stated", rules),
    }
}

fn players(local: &Local) -> Text {
    let [x, o] = Mark::BOTH.map(|mark| local.games().name(mark));
    match local.swap2_step() {
        Some(_) => t!("players-swap2", x, o),
        None => t!("players", x, o),
    }
}

fn opponent(games: &Match) -> Option<Text> {
    let level = games.level();
    (games.computer() != Computer::Neither).then(|| t!("level-told", level))
}

impl Voice {
    /// The last move on the board. A page adds how that ended the game, for a screen reader.
    pub fn last_move(self, local: &Local) -> Option<Text> {
        let (game, games) = (local.game(), local.games());
        let &cell = game.moves().get(games.tree().given()..)?.last()?;
        let (mark, place) = (game.mark_at(cell)?, self.place(game.size(), cell));
        Some(match self {
            _ if local.swap2_step().is_some() => placed(mark, place),
            Self::Page => sentences![played(mark.text(), place), self.finish(game)],
            Self::Terminal => played(who(mark, Some(games.name(mark))), place),
        })
    }

    fn position(self, local: &Local) -> Text {
        let (number, length) = (local.cursor(), local.activity().move_list().listed.len());
        let last = self.last_move(local).unwrap_or_else(|| match number {
            0 if local.game().is_empty() => t!("board-empty"),
            _ => t!("marks-set-up"),
        });
        sentences![t!("at-move", number, length), last]
    }

    /// What to say of something that has just happened in `local`.
    pub fn happening(self, local: &Local, happening: Happening) -> Option<Text> {
        let (game, games, is_page) = (local.game(), local.games(), self == Self::Page);
        Some(match happening {
            Happening::Moved(..) => self.last_move(local)?,
            Happening::Ended(_) => return None,
            Happening::Redone if !is_page => self.last_move(local)?,
            Happening::Undone if !is_page => t!("undone"),
            Happening::Undone | Happening::Redone | Happening::Travelled => self.position(local),
            Happening::Promoted => t!("promoted"),
            Happening::Deleted => t!("deleted"),
            Happening::Started | Happening::Swapped if is_page => sentences![
                t!("new-game"),
                rules(game.rules()),
                players(local),
                opponent(games),
                self.dealt(local)
            ],
            Happening::Started => t!("new-game"),
            Happening::Swapped => sentences![
                t!("new-game-swapped", players = players(local)),
                self.dealt(local)
            ],
            Happening::Dealt => self.dealt(local)?,
            Happening::NoOpening => t!("no-opening"),
            Happening::Placed(mark, cell) => placed(mark, self.place(game.size(), cell)),
            Happening::Adding => t!("swap2-adding"),
            Happening::Took(mark) => t!("swap2-took", name = games.name(mark), mark),
            Happening::Opened => sentences![t!("game-open"), rules(game.rules())],
            Happening::Judged => rules(game.rules()),
            Happening::Shortened => t!("shortened"),
            Happening::Restored => t!("restored"),
            Happening::Reopened => t!("reopened", title = title(games)),
            Happening::PlayersChanged => sentences![players(local), opponent(games)],
            Happening::ScoreCleared => t!("score-cleared"),
            Happening::Nudged
            | Happening::Hinted(_)
            | Happening::Advised
            | Happening::Warned
            | Happening::FindingShown
            | Happening::ExerciseShown
            | Happening::Tried(..)
            | Happening::Graded(_)
            | Happening::DraftShown => self.advice(local)?,
            Happening::Edited => self.edit(local.draft()?)?,
            Happening::NextChosen => t!("draft-next", mark = local.draft()?.position().next()),
            Happening::Transformed(transform) => transformed(transform),
            Happening::ClockChanged => clock(local),
            Happening::SetUp => sentences![
                t!("position-set-up"),
                games.person().map(|seat| t!("you-have", seat)),
            ],
            Happening::NoPuzzle => t!("no-puzzle"),
            Happening::FewPuzzles(count) => t!("few-puzzles", count),
            Happening::Prepared => return None,
            Happening::AnalysisSwitched | Happening::WarningsSwitched if is_page => return None,
            Happening::WarningsSwitched => t!("warnings-switched", on = local.warns()),
            Happening::AnalysisSwitched => t!("analysis-switched", on = local.analyses()),
            Happening::Analysed => self.analysis(game, local.candidates())?,
            // Each cell tells its own outcome, and the last move's news must not be cut short.
            Happening::OutcomesFound if is_page => self.last_move(local)?,
            Happening::OutcomesFound => outcomes(game, local.outcomes()?),
            Happening::Reviewed => review_progress(local.review()?),
        })
    }
}
