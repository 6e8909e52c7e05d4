//! What a beginner meets: the New game form, the coach's drawings and short sentences, and warnings.
#![cfg(test)]

use std::collections::BTreeSet;

use fastrand::Rng;
use noughts_engine::{Budget, Engine, Level};
use noughts_play::{
    Computer, Opening, Refusal, Score,
    drawing::Drawing,
    local::{
        CoachCommand, Command, DraftCommand, Happening, Local, MatchCommand, MoveCommand, Plan,
        Sequel, stops,
    },
    view,
    words::Voice,
};
use noughts_rules::{Cell, Game, Mark, Rules};

fn think(local: &mut Local) {
    while let Some(job) = local.job() {
        local.answer(job.run(&mut Engine::new(0), Budget::nodes(100_000)));
    }
}

fn open(link: &str) -> Local {
    let mut local = Local::from_link(link).unwrap();
    think(&mut local);
    local
}

/// Applies `command`, lets the engine finish, and gives what the coach then says.
fn ask(local: &mut Local, command: impl Into<Command>) -> String {
    local.apply(command).unwrap();
    think(local);
    says(local)
}

fn says(local: &Local) -> String {
    Voice::Page.advice(local).unwrap_or_default().to_string()
}

fn play(local: &Local, cell: &str) -> MoveCommand {
    MoveCommand::Play(local.game().size().parse_cell(cell).unwrap())
}

/// Each line as its cells, with its rings in brackets, and with `!` before a danger.
fn lines(game: &Game, drawing: &Drawing) -> BTreeSet<String> {
    let told = drawing.lines.iter().map(|line| {
        let mut cells = Vec::from_iter(line.cells.iter().map(|&cell| {
            let label = game.size().label(cell);
            if line.rings.contains(&cell) {
                format!("({label})")
            } else {
                label
            }
        }));
        cells.sort_by_key(|label| label.trim_start_matches('(').to_owned());
        format!(
            "{}{}",
            if line.is_danger { "!" } else { "" },
            cells.join(" ")
        )
    });
    told.collect()
}

#[track_caller]
fn assert_draws(local: &Local, expected: &[&str]) {
    let expected = BTreeSet::from_iter(expected.iter().map(ToString::to_string));
    assert_eq!(lines(local.game(), &local.overlay().drawing), expected);
}

fn plan(computer: Option<Level>, names: [&str; 2]) -> Plan {
    Plan {
        clock: None,
        rules: Rules::CLASSIC,
        opening: Opening::Free,
        computer,
        names: names.map(|name| name.parse().ok()),
        second_starts: false,
    }
}

#[test]
fn one_undo_takes_back_every_choice_of_a_new_game() {
    for link in [
        "?moves=5,1&x=Ann&o=Bob&score=2-1-0",
        "?x=Ann&o=Bob",
        "",
        "?computer=o&level=best",
    ] {
        let mut local = open(link);
        let plan = Plan {
            rules: Rules::RECOMMENDED[2],
            second_starts: true,
            ..plan(Some(Level::Easy), ["", ""])
        };
        ask(&mut local, MatchCommand::New(Box::new(plan)));
        assert_eq!(
            (local.games().computer(), local.cursor()),
            (Computer::Plays(Mark::X), 1)
        );
        ask(&mut local, MoveCommand::Undo);
        assert_eq!(local.link(), link);
    }
}

#[test]
fn the_same_two_keep_their_wins_however_their_names_are_typed() {
    for (names, link) in [
        (["Ann", "Bob"], "?x=Ann&o=Bob&score=2-1-0"),
        (["Bob", "Ann"], "?x=Bob&o=Ann&score=1-2-0&swapped=1"),
        (["Annie", "Bob"], "?x=Annie&o=Bob&score=2-1-0"),
    ] {
        let mut local = open("moves=5&x=Ann&o=Bob&score=2-1-0");
        ask(&mut local, MatchCommand::New(Box::new(plan(None, names))));
        assert_eq!(local.link(), link);
    }
    let mut local = open("moves=5&x=Ann&o=Bob&score=2-1-0");
    ask(
        &mut local,
        MatchCommand::New(Box::new(plan(Some(Level::Easy), ["Ann", "Bob"]))),
    );
    assert_eq!(local.link(), "?computer=o&level=easy&x=Ann");
}

#[test]
fn the_end_says_who_won_and_a_variation_has_no_verdict() {
    for (link, verdict) in [
        ("moves=1,4,2,5,3&computer=o", "You win!"),
        ("moves=1,4,2,5,3&computer=o&x=Ann", "Ann wins!"),
        ("moves=1,4,2,5,3&computer=x", "Computer wins!"),
        ("moves=1,4,2,5,9,6", "Player 2 wins!"),
        ("moves=1,2,3,5,4,6,8,7,9", "It's a draw!"),
        ("moves=5&ended=x-resigned&o=Bob", "Bob wins!"),
        ("moves=1,4,2,5,3&tree=5_0-1,4,2,5,3", ""),
    ] {
        let local = open(link);
        let page = view::page::local(&local, &Default::default(), false).shell;
        assert_eq!(page.verdict.to_string(), verdict, "{link}");
    }
}

#[test]
fn a_loss_to_the_computer_shows_what_had_to_be_stopped() {
    let local = open("moves=1,5,9,3,7,4,8&computer=x");
    let drawing = view::page::local(&local, &Default::default(), false)
        .overlay
        .drawing;
    assert_eq!(
        Vec::from_iter(lines(local.game(), &drawing)),
        ["!1 (4) 7", "!7 (8) 9"]
    );
}

#[test]
fn a_hint_draws_a_threat_and_names_whose_it_is() {
    let mut local = open("moves=1,5,4&x=Ann");
    assert_eq!(
        ask(&mut local, CoachCommand::Hint),
        "Ann can win here. Block it!"
    );
    assert_draws(&local, &["!1 4 (7)"]);
    let drawn = Voice::Terminal.drawn(local.game(), &local.overlay().drawing);
    assert_eq!(
        drawn.to_string(),
        "Danger: X has a line through 7 4 1. It wins at 7."
    );
    assert_eq!(
        ask(&mut local, CoachCommand::Hint),
        "Try bottom left: it blocks Ann."
    );
}

#[test]
fn a_fork_is_drawn_only_once_its_move_is_asked_for() {
    let mut local = open("moves=5,2,7,3");
    ask(&mut local, CoachCommand::Hint);
    assert_draws(&local, &["!(1) 2 3"]);
    assert_eq!(
        ask(&mut local, CoachCommand::Hint),
        "Try top left: it blocks Player 2 and makes a fork."
    );
    assert_draws(&local, &["1 (4) 7", "1 5 (9)"]);

    let mut local = open("size=15&moves=h8,a1,i8,a3,j8,g8,k9,a15,k10,o15");
    assert!(ask(&mut local, CoachCommand::Hint).contains("four-three"));
    assert_draws(&local, &[]);
    assert_eq!(
        ask(&mut local, CoachCommand::Hint),
        "Try k8. That's a four-three."
    );
    assert_draws(&local, &["h8 i8 j8 k8 (l8)", "k10 k8 k9"]);
}

#[test]
fn a_longer_win_is_numbered_to_its_line() {
    let mut local = open("moves=5,2");
    ask(&mut local, CoachCommand::Hint);
    assert!(ask(&mut local, CoachCommand::Hint).ends_with("follow the numbers to win."));
    let ghosts = Vec::from_iter(local.overlay().drawing.ghosts.iter().map(|ghost| ghost.0));
    let end = local.game().after(&ghosts).unwrap();
    assert_eq!((ghosts.len(), end.status().winner()), (5, Some(Mark::X)));
}

#[test]
fn a_review_shows_what_a_mistake_allowed_and_takes_a_move_as_a_try() {
    let mut local = open("moves=1,5,9,3,7,4,8&review=1&x=Ann");
    assert_eq!(says(&local), "Move 4 let Ann make a fork: two ways to win.");
    assert_draws(&local, &["!1 (4) 7", "!7 (8) 9"]);
    assert_eq!(local.overlay().hinted, None);
    assert!(
        !Voice::Page
            .speech(&local)
            .unwrap()
            .why
            .to_string()
            .contains("Better")
    );
    assert!(local.apply(play(&local, "5")).is_err() && local.is_playing());
    let better = play(&local, "2");
    assert_eq!(ask(&mut local, better), "Well done! That's a better move.");
    assert_eq!(local.games().tree().main().move_list(), "1 5 9 3 7 4 8");
}

fn random_game(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    while let Some(cell) = rng.choice(Vec::from_iter(game.legal_moves())) {
        game.play(cell).unwrap();
    }
    game
}

#[test]
fn findings_are_short_unlike_each_other_and_have_the_word_that_they_explain() {
    let (mut rng, mut explained) = (Rng::with_seed(1), 0);
    for _ in 0..150 {
        let moves = random_game(Rules::CLASSIC, &mut rng)
            .move_list()
            .replace(' ', ",");
        let mut local = open(&format!("moves={moves}&review=1&x=Ann&o=Bob"));
        let mut said = BTreeSet::new();
        for stop in stops(local.review().unwrap()) {
            let line = ask(&mut local, MoveCommand::Travel(stop));
            assert!(
                (1..=13).contains(&line.split_whitespace().count()),
                "{line}"
            );
            if let Some((word, _)) = Voice::Page.speech(&local).unwrap().term {
                assert!(line.contains(&word.to_string()), "{line}");
                explained += 1;
            }
            let without_numbers = line.replace(char::is_numeric, "");
            assert!(said.insert(without_numbers), "{moves}: {line}");
        }
    }
    assert!(explained > 0);
}

/// By trying every move: 2 if the mover wins at once, and 1 if they can make a fork that wins.
fn danger(game: &Game) -> u8 {
    let after = |game: &Game, cell: Cell| game.after(&[cell]).unwrap();
    let can_win = |game: &Game| {
        game.legal_moves()
            .any(|cell| after(game, cell).status().winner().is_some())
    };
    let is_lost = |game: &Game| {
        !game.status().is_over() && game.legal_moves().all(|cell| can_win(&after(game, cell)))
    };
    if can_win(game) {
        return 2;
    }
    game.legal_moves()
        .any(|cell| is_lost(&after(game, cell)))
        .into()
}

#[test]
fn a_move_is_stopped_just_if_another_is_safer() {
    let (mut rng, mut stopped) = (Rng::with_seed(2), 0);
    for rules in [
        Rules::CLASSIC,
        Rules::new("4".parse().unwrap(), Some(3), false).unwrap(),
    ] {
        for _ in 0..60 {
            let whole = random_game(rules, &mut rng);
            let game = whole.rewound(rng.usize(..whole.moves().len()));
            let moves = Vec::from_iter(game.moves().iter().map(Cell::to_string)).join(",");
            let local = open(&format!("size={}&k=3&warn=1&moves={moves}", rules.size()));
            let danger_of = |cell| danger(&game.after(&[cell]).unwrap());
            let least = game.legal_moves().map(danger_of).min().unwrap();
            for cell in game.legal_moves() {
                let is_stopped =
                    local.clone().apply(MoveCommand::Play(cell)) == Ok(vec![Happening::Warned]);
                assert_eq!(is_stopped, danger_of(cell) > least, "{moves} then {cell}");
                stopped += u32::from(is_stopped);
            }
        }
    }
    assert!(stopped > 100);
}

#[test]
fn a_warning_draws_why_outlasts_the_page_and_can_be_heeded_or_not() {
    let mut local = open("moves=1,5,9&x=Ann");
    let corner = play(&local, "3");
    assert_ne!(local.clone().apply(corner), Ok(vec![Happening::Warned]));
    ask(&mut local, CoachCommand::Warnings);
    assert_eq!(
        ask(&mut local, corner),
        "Careful! Then Ann can make a fork. Try another place."
    );
    let local = Local::from_state(&local.state(0)).unwrap();
    assert_draws(&local, &["!1 (4) 7", "!7 (8) 9"]);
    for (command, moves) in [
        (Command::from(CoachCommand::PlayAnyway), "1 5 9 3"),
        (CoachCommand::TryAgain.into(), "1 5 9"),
        (MoveCommand::Undo.into(), "1 5 9"),
        (play(&local, "2").into(), "1 5 9 2"),
    ] {
        let mut local = local.clone();
        assert_eq!(ask(&mut local, command), "");
        assert_eq!(local.game().move_list(), moves);
        assert_eq!(
            local.apply(CoachCommand::PlayAnyway),
            Err(Refusal::NoWarning)
        );
    }
}

#[test]
fn a_games_first_forbidden_cell_is_drawn_with_its_cause() {
    const CROSS: &str = "renju=1&moves=f8,a1,g8,a3,h7,o1,h6,o3";
    assert_draws(&open(CROSS), &["!f8 g8 h8", "!h6 h7 h8"]);
    assert_draws(&open(&format!("{CROSS},a15,o15")), &[]);
    for (moves, cell, expected) in [
        (
            "c8,a1,d8,a3,e8,a5,g8,a7,h8,o1",
            "f8",
            vec!["!c8 d8 e8 f8 g8 h8"],
        ),
        (
            "e8,a1,f8,a3,g8,d8,h7,a7,h6,o1,h5,h4",
            "h8",
            vec!["!e8 f8 g8 h8", "!h5 h6 h7 h8"],
        ),
    ] {
        let game = open(&format!("renju=1&moves={moves}")).game().clone();
        let drawing = Drawing::of_foul(&game, game.size().parse_cell(cell).unwrap());
        assert_eq!(Vec::from_iter(lines(&game, &drawing)), expected);
    }
}

#[test]
fn a_set_up_is_played_against_the_computer_or_analysed() {
    for players in [
        "x=Ann&o=Bob",
        "x=Ann&computer=o",
        "o=Ann&computer=x&moves=9,8",
    ] {
        let mut local = Local::from_link(players).unwrap();
        let centre = vec![Rules::CLASSIC.size().centre()];
        for command in [
            DraftCommand::SetUp,
            DraftCommand::Wipe,
            DraftCommand::Put(Mark::X, centre),
        ] {
            local.apply(command).unwrap();
        }
        let mut analysed = local.clone();
        ask(&mut analysed, DraftCommand::Done(Sequel::Analyse));
        assert!(
            analysed.games().computer() == Computer::Neither && analysed.candidates().len() == 3
        );

        ask(&mut local, DraftCommand::Done(Sequel::Computer));
        let games = local.games();
        assert_eq!(
            (games.person(), local.cursor()),
            (Some(Mark::O), 1),
            "{players}"
        );
        assert_eq!(
            (games.name(Mark::O).to_string().as_str(), games.score()),
            ("Ann", Score::default())
        );
    }
}
