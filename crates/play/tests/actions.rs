//! The table of actions agrees with itself at every moment of a game.
#![cfg(test)]

use noughts_engine::{Budget, Engine};
use noughts_play::{
    actions::{self, Actions, Effect},
    local::{
        CoachCommand, Command, DraftCommand, GameCommand, Local, MatchCommand, MoveCommand, Sequel,
    },
};
use noughts_rules::Mark;

fn local(link: &str, commands: &[Command]) -> Local {
    let mut local = Local::from_link(link).unwrap();
    for command in commands {
        local.apply(command.clone()).unwrap();
    }
    local
}

fn of_key(local: &Local, key: &str) -> Effect {
    let actions = actions::local::table(local);
    actions.by_key_or_word(key).unwrap().effect.clone()
}

fn check(actions: &Actions) {
    for action in actions.offered() {
        let key = action.key.unwrap().to_string();
        let pressed = actions.by_key_or_word(&key).unwrap();
        assert_eq!(pressed.effect, action.effect, "the foot's {key:?}");
        assert!(!action.label.is_empty(), "{key:?} has no label");
    }
    let keys = Vec::from_iter(actions.offered().iter().map(|action| action.key));
    assert!(
        !(1..keys.len()).any(|at| keys[..at].contains(&keys[at])),
        "{keys:?}"
    );
    for action in actions.iter() {
        if let Some(("do", form)) = action.field {
            assert_eq!(actions.by_form(form).unwrap().effect, action.effect);
            assert!(!action.button.is_empty(), "{form} has no words");
        }
        assert!(action.word_help.is_empty() || !action.words.is_empty());
    }
}

#[test]
fn whatever_is_offered_does_what_its_key_and_its_button_do() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut engine = Engine::new(0);
    for link in [
        "",
        "moves=1,2,5,9,4,6,7",
        "size=6&k=4&opening=swap2",
        "moves=5,2&puzzle=3",
    ] {
        let mut local = local(link, &[]);
        for _ in 0..150 {
            let actions = actions::local::table(&local);
            check(&actions);
            let cell = rng
                .choice(Vec::from_iter(local.game().size().cells()))
                .unwrap();
            let command = match &rng.choice(Vec::from_iter(actions.iter())).unwrap().effect {
                Effect::Command(command) if rng.bool() => command.clone(),
                _ => MoveCommand::Play(cell).into(),
            };
            let _ = local.apply(command);
            if let Some(job) = local.job() {
                local.answer(job.run(&mut engine, Budget::nodes(2_000)));
            }
        }
    }
}

#[test]
fn a_key_is_about_whatever_has_the_board() {
    let game = local("moves=5", &[]);
    let set_up = local("moves=5", &[DraftCommand::SetUp.into()]);
    let puzzle = local("moves=5,2&puzzle=3", &[]);
    let choice = local("size=15&opening=swap2&moves=113,114,99", &[]);
    assert_eq!(of_key(&game, "n"), MatchCommand::Reset.into());
    assert_eq!(of_key(&set_up, "n"), DraftCommand::Wipe.into());
    assert_eq!(of_key(&puzzle, "n"), CoachCommand::TryAgain.into());
    assert_eq!(of_key(&game, "+"), DraftCommand::SetUp.into());
    assert_eq!(
        of_key(&set_up, "+"),
        DraftCommand::Done(Sequel::Play).into()
    );
    assert_eq!(of_key(&choice, "+"), GameCommand::AddTwo.into());
    assert_eq!(of_key(&game, "x"), Effect::AskToResign);
    assert_eq!(of_key(&choice, "x"), GameCommand::Take(Mark::X).into());
}

#[test]
fn a_key_that_is_no_word_is_nothing_in_a_line() {
    let actions = actions::local::table(&local("", &[]));
    for slip in ["a", "b", "f", "z", "+", ""] {
        assert!(actions.read_line(slip).is_err(), "{slip}");
    }
    assert!(actions.by_key_or_word("").is_none());
}
