//! The actions of a local game.

use noughts_rules::{Mark, Size, Transform, typed};
use noughts_words::{Text, ToText, t};

use super::{
    Action, Actions, Effect,
    Priority::{Always, Spare, Suggested, Useful},
    Section, activities,
    row::Row,
};
use crate::{
    Opening, Score,
    local::{
        Branch, ClockCommand, CoachCommand, Command, DraftCommand, GameCommand, Local,
        MatchCommand, MoveCommand, PracticeCommand, Sequel, Turn,
    },
    words,
};

/// A set-up, a swap2 or an exercise has rows of its own. They come first, and crowd out the game's
/// from the foot of the screen.
pub fn table(local: &Local) -> Actions {
    let mut rows = activities::rows(local);
    let is_crowded = !rows.is_empty();
    let suggestions = local.suggestions();
    let sections = [
        (Section::Game, playing(local)),
        (Section::Game, around_the_game(local)),
        (Section::Game, clock(local)),
        (Section::LookingBack, looking_back(local)),
        (Section::Learning, learning(local)),
        (Section::Learning, reviewing(local, &suggestions)),
        (Section::Learning, transforms()),
    ];
    for (section, more) in sections {
        for mut row in more {
            let is_this = |&command: &CoachCommand| row.effect == command.into();
            let suggested = suggestions.iter().position(is_this).map(Suggested);
            let usual = row
                .priority
                .filter(|&priority| priority == Always || !is_crowded);
            let priority = suggested.filter(|_| row.key.is_some()).or(usual);
            (row.section, row.priority) = (section, priority);
            rows.push(row);
        }
    }
    let mut actions = Actions::new(rows, local.game().size());
    if local.turn() == Turn::GameOver {
        actions.reminder = Some(t!("type-after-game"));
        actions.takes_no_cell = local.game().status().is_over();
    }
    actions
}

fn playing(local: &Local) -> Vec<Row> {
    let (games, is_live) = (local.games(), local.is_live());
    let (can_undo, can_redo) = (local.activity().can_undo(), local.activity().can_redo());
    let at_end = |words| {
        if local.turn() == Turn::GameOver {
            words
        } else {
            &[][..]
        }
    };
    // Taking X twice must not resign.
    let has_just_chosen =
        games.opening() == Opening::Swap2 && local.cursor() == games.tree().given();
    let letter_x = if has_just_chosen {
        Action::of(GameCommand::Take(Mark::X))
    } else {
        Action::of(Effect::AskToResign).key('x', t!("key-resign"))
    };
    vec![
        Action::of(MoveCommand::Undo)
            .words(&["undo", "u"])
            .interrupting()
            .key('u', t!("key-undo"))
            .button("undo", t!("button-undo"))
            .help(t!("help-undo"))
            .idle(!can_undo)
            .offered(Useful, can_undo),
        Action::of(MoveCommand::Redo)
            .words(&["redo", "r"])
            .key('r', t!("key-redo"))
            .button("redo", t!("button-redo"))
            .help(t!("help-redo"))
            .idle(!can_redo)
            .offered(Useful, can_redo && is_live),
        Action::of(MatchCommand::Reset)
            .words(&["reset", "restart", "new", "n"])
            .interrupting()
            .key('n', t!("key-new-game"))
            .needing_enter()
            .button("reset", t!("button-reset"))
            .help(t!("help-reset"))
            .offered(Spare, is_live && !games.is_blank()),
        letter_x.words(&["x"]).needing_enter(),
        Action::of(Effect::AskToResign)
            .words(&["resign"])
            .key('x', t!("key-resign"))
            .needing_enter()
            .button("resign", t!("button-resign"))
            .in_menu(true)
            .help(t!("help-resign"))
            .idle(local.resigner().is_err() || games.is_blank()),
        Action::of(GameCommand::Resign).button("concede", t!("button-concede")),
        Action::of(Effect::Quit).answers(at_end(&["no", "n"])),
        Action::of(MatchCommand::PlayAgain)
            .answers(at_end(&["yes", "y"]))
            .button("rematch", t!("button-rematch")),
        Action::of(GameCommand::PlayOn)
            .words(&["play"])
            .button("resume", t!("button-resume")),
        Action::of(GameCommand::AddTwo)
            .words(&["add"])
            .button("add", t!("button-add")),
    ]
}

fn around_the_game(local: &Local) -> Vec<Row> {
    vec![
        Action::of(Effect::Setup)
            .words(&["setup", "s"])
            .key('s', t!("key-setup"))
            .key_help(t!("key-help-setup"))
            .offered(Spare, local.is_live()),
        Action::of(Effect::LearningHelp)
            .words(&["learn"])
            .key('!', t!("key-learn"))
            .key_help(t!("key-help-learn"))
            .offered(Spare, true),
        Action::of(MatchCommand::Previous)
            .words(&["previous", "p"])
            .key('p', t!("key-previous-game"))
            .button("previous", t!("button-previous"))
            .in_menu(true)
            .help(t!("help-previous"))
            .idle(!local.games().has_previous())
            .offered(Spare, local.games().has_previous() && local.cursor() == 0),
        Action::of(MatchCommand::ClearScore)
            .words(&["clear"])
            .button("clear", t!("button-clear"))
            .in_menu(true)
            .help(t!("help-clear"))
            .idle(local.games().score() == Score::default()),
        Action::of(Effect::Copy)
            .words(&["copy"])
            .key('=', t!("key-copy"))
            .help(t!("help-copy")),
        Action::of(Effect::Help)
            .words(&["help", "?"])
            .key('?', t!("key-help"))
            .word_help(t!("word-help-help"))
            .offered(Always, true),
        Action::of(Effect::Quit)
            .words(&["quit", "exit", "q"])
            .interrupting()
            .key('q', t!("key-quit"))
            .help(t!("help-quit"))
            .offered(Always, true),
    ]
}

/// Help lists the pause only where there is a clock.
fn clock(local: &Local) -> Vec<Row> {
    let (is_running, is_paused) = (local.timed().is_some(), local.is_paused());
    let has_clock = local.games().time_control().is_some();
    let resume = Action::of(ClockCommand::Resume)
        .words(&["resume", "unpause"])
        .button("unpause", t!("button-unpause"));
    let pause = Action::of(ClockCommand::Pause)
        .words(&["pause"])
        .interrupting()
        .button("pause", t!("button-pause"));
    vec![
        if is_paused {
            resume.key('.', t!("key-unpause")).offered(Useful, true)
        } else {
            resume
        },
        pause
            .key('.', t!("key-pause"))
            .help(has_clock.then(|| t!("help-pause")).text())
            .offered(Useful, is_running),
        Action::of(ClockCommand::Set(local.games().time_control()))
            .words(&["clock"])
            .reading(read_clock)
            .word_help(t!("word-help-clock")),
    ]
}

fn read_clock(rest: &str, _: Size) -> Option<Result<Effect, Text>> {
    let control = match typed::fold(rest).as_str() {
        "off" | "none" => Ok(None),
        rest => rest.parse().map(Some),
    };
    Some(
        control
            .map(|control| ClockCommand::Set(control).into())
            .map_err(|error| error.text()),
    )
}

fn transforms() -> Vec<Row> {
    vec![
        Action::of(Transform::Turn)
            .words(&["turn", "rotate"])
            .key('%', Text::default())
            .button("turn", t!("button-turn"))
            .help(t!("help-turn")),
        Action::of(Transform::Mirror)
            .words(&["mirror", "flip"])
            .key('|', Text::default())
            .button("mirror", t!("button-mirror"))
            .help(t!("help-mirror")),
        Action::of(Transform::Left)
            .words(&["left", "shift left"])
            .key('{', Text::default())
            .button("left", t!("button-left"))
            .word_help(t!("word-help-shift"))
            .key_help(t!("key-help-shift")),
        Action::of(Transform::Right)
            .words(&["right", "shift right"])
            .key('}', Text::default())
            .button("right", t!("button-right")),
        Action::of(Transform::Up)
            .words(&["up", "shift up"])
            .key('^', Text::default())
            .button("up", t!("button-up")),
        Action::of(Transform::Down)
            .words(&["down", "shift down"])
            .key('_', Text::default())
            .button("down", t!("button-down")),
    ]
}

fn looking_back(local: &Local) -> Vec<Row> {
    let (is_live, is_in_variation) = (local.is_live(), local.is_in_variation());
    let way_back = if local.draft().is_some() {
        t!("button-cancel")
    } else if !local.is_playing() && local.review().is_some() {
        t!("button-back-to-review")
    } else {
        t!("button-back-to-game")
    };
    vec![
        Action::of(Effect::ListMoves)
            .words(&["moves", "variations"])
            .help(t!("help-moves")),
        Action::of(MoveCommand::Step(-1))
            .words(&["back"])
            .key('[', t!("key-look-back"))
            .word_help(t!("word-help-back"))
            .offered(Spare, local.cursor() > 0),
        Action::of(MoveCommand::Travel(0))
            .words(&["go"])
            .reading(read_place),
        Action::of(MoveCommand::Step(1))
            .words(&["forward"])
            .key(']', t!("key-look-ahead"))
            .word_help(t!("word-help-forward"))
            .offered(Spare, local.activity().can_redo() && !is_live),
        Action::of(Command::BackToGame)
            .words(&["game", "cancel", "g"])
            .key('g', t!("key-back-to-game"))
            .button("game", way_back)
            .help(t!("help-game"))
            .offered(Useful, !is_live),
        Action::of(GameCommand::Promote)
            .words(&["main", "promote", "m"])
            .key('m', t!("key-make-main"))
            .button("promote", t!("button-promote"))
            .help(t!("help-main"))
            .offered(Useful, is_in_variation),
        Action::of(GameCommand::Delete)
            .words(&["delete", "d"])
            .key('d', t!("key-delete"))
            .button("delete", t!("button-delete"))
            .help(t!("help-delete"))
            .offered(Useful, is_in_variation),
        Action::of(GameCommand::NextVariation)
            .words(&["variation"])
            .key('\t', t!("key-variation"))
            .help(t!("help-variation"))
            .offered(Useful, !local.activity().move_list().branches.is_empty()),
        Action::of(Effect::Comment)
            .words(&["comment", "c"])
            .key('c', t!("key-comment"))
            .offered(Useful, words::comment(local).is_some()),
    ]
}

fn learning(local: &Local) -> Vec<Row> {
    // On the page one button takes a hint through its steps, so that it keeps the focus.
    let next_hint = if local.can_explain_hint() {
        t!("button-show")
    } else {
        t!("button-hint")
    };
    let (key_onward, type_onward) = match local.practice() {
        Some(_) => (t!("key-onward"), t!("type-onward")),
        None => (t!("key-next-puzzle"), t!("type-puzzle")),
    };
    vec![
        Action::of(CoachCommand::Hint)
            .words(&["hint", "t"])
            .key('t', t!("key-hint"))
            .help(t!("help-hint"))
            .featured()
            .offered(
                Useful,
                matches!(local.turn(), Turn::Person | Turn::Computer),
            ),
        Action::of(CoachCommand::NextHint)
            .button("hint", next_hint)
            .idle(local.ending().is_some()),
        Action::of(CoachCommand::Outcomes)
            .words(&["outcomes", "v"])
            .key('v', t!("key-outcomes"))
            .button("outcomes", t!("button-outcomes"))
            .help(t!("help-outcomes")),
        Action::of(CoachCommand::NextPuzzle)
            .words(&["puzzle"])
            .key('z', key_onward)
            .prompt(type_onward)
            .button("puzzle", t!("button-puzzle"))
            .help(t!("help-puzzle")),
        Action::of(Effect::DailyPuzzle)
            .words(&["daily"])
            .key('*', t!("key-daily-puzzle"))
            .button("daily", t!("button-daily"))
            .help(t!("help-daily")),
        Action::of(PracticeCommand::Learn)
            .words(&["lesson", "course"])
            .key('&', t!("key-lesson"))
            .button("lesson", t!("button-lesson"))
            .help(t!("help-lesson")),
        Action::of(DraftCommand::Done(Sequel::Collect)).button("collect", t!("button-collect")),
        Action::of(DraftCommand::SetUp)
            .words(&["position"])
            .key('+', t!("key-set-up"))
            .button("position", t!("button-set-up"))
            .in_menu(true)
            .help(t!("help-position")),
        Action::of(DraftCommand::Wipe).button("wipe", t!("button-wipe")),
        Action::of(DraftCommand::Done(Sequel::Play))
            .words(&["done"])
            .button("done", t!("button-done")),
        Action::of(DraftCommand::Done(Sequel::Computer))
            .words(&["computer"])
            .button("challenge", t!("button-play-computer")),
        Action::of(DraftCommand::Done(Sequel::Analyse)).button("study", t!("button-analyse-it")),
        Action::of(CoachCommand::Warnings)
            .words(&["warn"])
            .key('#', t!("key-warn"))
            .button("warn", t!("button-warn"))
            .help(t!("help-warn")),
        Action::of(CoachCommand::PlayAnyway)
            .words(&["anyway"])
            .key('/', t!("key-anyway"))
            .prompt(t!("type-anyway"))
            .button("anyway", t!("button-anyway")),
    ]
}

fn reviewing(local: &Local, suggestions: &[CoachCommand]) -> Vec<Row> {
    let has_review = local.review().is_some();
    // At the end of a game, line mode asks about playing again instead.
    let next_finding = if local.is_live() {
        Text::default()
    } else {
        t!("type-mistake")
    };
    vec![
        Action::of(CoachCommand::Review)
            .words(&["review", "w"])
            .key('w', t!("key-review"))
            .button("review", t!("button-review"))
            // The status row has it at the end of a game, and while a review is on.
            .in_menu(!has_review && local.turn() != Turn::GameOver)
            .word_help(t!("word-help-review"))
            .key_help(t!("key-help-review"))
            .featured()
            .idle(local.games().is_blank())
            .offered(
                Useful,
                has_review || local.games().tree().ending().is_some(),
            ),
        Action::of(Effect::SaveReview)
            .words(&["save"])
            .key('>', t!("key-save-review"))
            .help(t!("help-save"))
            .offered(Useful, has_review),
        Action::of(CoachCommand::NextFinding)
            .words(&["mistake", "finding", "next"])
            .key('f', t!("key-next-finding"))
            .prompt(next_finding)
            .button("finding", t!("button-finding"))
            .help(t!("help-mistake")),
        Action::of(CoachCommand::ShowBetter)
            .words(&["better"])
            .key('b', t!("key-better-move"))
            .prompt(t!("type-better"))
            .button("better", t!("button-better"))
            .help(t!("help-better")),
        Action::of(CoachCommand::TryAgain)
            .words(&["try", "retry", "again"])
            .key('o', t!("key-try-again"))
            .prompt(t!("type-try"))
            .button("retry", t!("button-retry"))
            .help(t!("help-try")),
        Action::of(CoachCommand::Analyse)
            .words(&["analyse", "analyze", "analysis"])
            .key('a', t!("key-analyse"))
            .button("analyse", t!("button-analyse"))
            .help(t!("help-analyse"))
            .offered(Useful, local.analyses()),
        Action::of(CoachCommand::Explain)
            .words(&["why", "show"])
            .reading(read_candidate)
            .key('y', t!("key-show-why"))
            .prompt(t!("type-why"))
            .button("explain", t!("button-explain"))
            .word_help(t!("word-help-why"))
            .key_help(t!("key-help-why"))
            .offered(
                Useful,
                !local.candidates().is_empty() && suggestions.is_empty(),
            ),
    ]
}

/// `go 3` looks at move 3, and `go 3 h8` at the variation that has h8 in its place.
fn read_place(rest: &str, size: Size) -> Option<Result<Effect, Text>> {
    let folded = typed::fold(rest);
    Some(Ok(match Vec::from_iter(folded.split_whitespace())[..] {
        [number] => MoveCommand::Travel(typed::number(number)?).into(),
        [number, cell] => {
            let played = typed::number(number)?.checked_sub(1)?;
            let cell = size.parse_cell(cell).ok()?;
            GameCommand::Enter(Branch { played, cell }).into()
        }
        _ => return None,
    }))
}

fn read_candidate(rest: &str, size: Size) -> Option<Result<Effect, Text>> {
    let cell = size.parse_cell(rest).ok()?;
    Some(Ok(CoachCommand::ShowCandidate(cell).into()))
}
