//! Hints, exercises, reviews, puzzles and set-ups, through the controller.
#![cfg(test)]

use fastrand::Rng;
use noughts_engine::{Budget, Engine, Review};
use noughts_play::{
    Refusal, Score,
    local::{
        CoachCommand, Command, DraftCommand, GameCommand, Grade, Happening, Job, Local,
        MoveCommand, PuzzleRequest, Sequel,
    },
    words::{self, Voice},
};
use noughts_rules::{
    Mark, Rules, SetupError, Size,
    record::{Assumed, Record},
};

/// X forked after O's second move.
const FORKED: &str = "moves=1,5,9,3,7,4,8";
/// X wins in 2 with 1.
const PUZZLE: &str = "moves=5,2,7,3&puzzle=2";

fn think(local: &mut Local) -> Vec<Happening> {
    let mut happenings = Vec::new();
    while let Some(job) = local.job() {
        happenings.extend(local.answer(job.run(&mut Engine::new(0), Budget::nodes(100_000))));
    }
    happenings
}

fn open(link: &str) -> Local {
    let mut local = Local::from_link(link).unwrap();
    think(&mut local);
    local
}

/// Applies `command`, lets the engine finish, and gives what the coach then says.
fn ask(local: &mut Local, command: Command) -> String {
    local.apply(command).unwrap();
    think(local);
    Voice::Terminal
        .advice(local)
        .unwrap_or_default()
        .to_string()
}

fn why(local: &Local) -> String {
    Voice::Terminal.speech(local).unwrap().why.to_string()
}

fn play(number: usize) -> Command {
    MoveCommand::Play(Size::CLASSIC.numbered(number).unwrap()).into()
}

fn grade(local: &mut Local, number: usize) -> Option<Grade> {
    let cell = local.game().size().numbered(number).unwrap();
    let mut happenings = local.apply(MoveCommand::Play(cell)).unwrap();
    happenings.extend(think(local));
    happenings
        .into_iter()
        .find_map(|happening| match happening {
            Happening::Graded(grade) => Some(grade),
            _ => None,
        })
}

#[test]
fn a_proven_win_is_stepped_through_beside_the_game_and_any_defence_is_answered() {
    let mut local = open("moves=1,5,9,3&computer=o");
    let before = local.games().record();
    ask(&mut local, CoachCommand::Hint.into());
    ask(&mut local, CoachCommand::Hint.into());
    assert!(why(&local).ends_with("Proven: X wins in 2."));
    assert!(ask(&mut local, CoachCommand::Explain.into()).starts_with("1. X plays 7"));
    for defence in [2, 4, 6, 8] {
        ask(&mut local, MoveCommand::Travel(5).into());
        assert!(ask(&mut local, play(defence)).contains("X wins with"));
        assert_eq!(local.overlay().numbered.len(), 3);
    }
    ask(&mut local, Command::BackToGame);
    assert!(
        local.is_live()
            && local.games().record() == before
            && local.games().score() == Score::default()
    );
}

#[test]
fn a_review_leads_with_the_turning_point_and_then_goes_round_the_other_findings() {
    let mut local = open("moves=5,2,1,3,7,4,9&review=1");
    let mut stops = vec![local.cursor()];
    assert!(why(&local).ends_with("This was the turning point."));
    for _ in 0..3 {
        ask(&mut local, CoachCommand::NextFinding.into());
        stops.push(local.cursor());
    }
    assert_eq!(stops, [2, 4, 5, 2]);
    ask(&mut local, CoachCommand::Review.into());
    assert!(local.is_live());
    assert_eq!(
        open("").apply(CoachCommand::Review),
        Err(Refusal::NothingToReview)
    );
}

#[test]
fn trying_again_accepts_every_move_that_is_as_good_and_answers_the_others() {
    let reviewed = open(&format!("{FORKED}&review=1"));
    for (number, expected) in [
        (2, Grade::Solved),
        (3, Grade::Wrong),
        (4, Grade::Solved),
        (6, Grade::Solved),
        (7, Grade::Wrong),
        (8, Grade::Solved),
    ] {
        let mut local = reviewed.clone();
        assert_eq!(
            ask(&mut local, CoachCommand::TryAgain.into()),
            "O played 3 here. Find a better move."
        );
        assert_eq!(grade(&mut local, number), Some(expected), "{number}");
        assert_eq!(
            local.cursor(),
            if expected == Grade::Solved { 4 } else { 5 }
        );
        assert_eq!(local.games().tree().main(), reviewed.games().tree().main());
    }
}

#[test]
fn a_saved_review_keeps_the_game_and_its_result_and_adds_comments_and_variations() {
    let local = open("moves=1,5,9,3,7&ended=o-resigned&x=Ann&review=1");
    let once = words::annotated(&local.games().record(), local.review().unwrap());
    let read = Record::read(once.to_sgf().as_bytes(), Assumed::default()).unwrap();
    assert_eq!(
        (read.game(), read.ending()),
        (local.games().tree().main(), local.games().tree().ending())
    );
    let (tree, moves) = (&read.tree, read.game().moves());
    assert!(tree.comment(&moves[..4]).contains("two threats at once") && read.names[0] == "Ann");
    assert_eq!(tree.next_moves(&moves[..3]).len(), 2);
    assert_eq!(
        words::annotated(&read, local.review().unwrap()).to_sgf(),
        once.to_sgf()
    );
}

#[test]
fn after_a_fork_either_finish_solves_a_puzzle_and_the_next_is_harder() {
    let mut local = open(PUZZLE);
    assert_eq!(local.link(), format!("?{PUZZLE}"));
    assert_eq!(grade(&mut local, 1), Some(Grade::Right));
    let finish = if local.activity().move_list().listed[5] == Size::CLASSIC.numbered(4).unwrap() {
        9
    } else {
        4
    };
    assert_eq!(grade(&mut local, finish), Some(Grade::Solved));
    assert_eq!(local.games().score(), Score::default());
    assert!(ask(&mut local, CoachCommand::NextPuzzle.into()).contains("to win in 3"));

    // Three cells threaten to win here, so two are left after any defence.
    let forked = "size=5&k=3&moves=7,25,9,21,12,5&puzzle=1";
    for finish in [2, 8, 17] {
        assert_eq!(grade(&mut open(forked), finish), Some(Grade::Solved));
    }
}

#[test]
fn a_slower_win_is_no_failure_and_a_wrong_move_meets_its_refutation() {
    let mut local = open("moves=5,2,1,3&puzzle=1");
    assert_eq!(
        (grade(&mut local, 7), local.ranks().to_string().as_str()),
        (Some(Grade::Slower), "")
    );
    assert!(
        Voice::Terminal
            .advice(&local)
            .unwrap()
            .to_string()
            .contains("wins too")
    );

    let mut local = open(PUZZLE);
    assert_eq!(grade(&mut local, 8), Some(Grade::Wrong));
    assert!(
        Voice::Terminal
            .advice(&local)
            .unwrap()
            .to_string()
            .starts_with("Not that one. O answers 1.")
    );
    ask(&mut local, CoachCommand::TryAgain.into());
    assert_eq!(
        (grade(&mut local, 1), local.ranks().to_string().as_str()),
        (Some(Grade::Right), "3x3k3-1")
    );
}

#[test]
fn a_puzzle_refuses_what_would_change_the_game_behind_it_and_moves_after_its_end() {
    let mut local = open("moves=5,1&tree=5,2_1-1");
    local.pose(open(PUZZLE).game().clone(), 2);
    for command in [
        GameCommand::Resign,
        GameCommand::Delete,
        GameCommand::Promote,
    ] {
        assert_eq!(local.apply(command), Err(Refusal::InExercise));
    }
    assert_eq!(grade(&mut local, 8), Some(Grade::Wrong));
    assert_eq!(local.apply(play(9)), Err(Refusal::Graded));
}

#[test]
fn a_second_try_at_another_games_mistake_gets_an_ordinary_hint() {
    let foreign = "lesson=listed%3Dcbbabc%26start%3D3%26at%3D3%26retry%3D1%26test%3D1";
    let mut local = Local::from_state(&format!("{FORKED}&review=1&{foreign}")).unwrap();
    think(&mut local);
    assert!(local.is_testing() && local.review().unwrap().mistake(4).is_some());
    ask(&mut local, CoachCommand::Hint.into());
    assert_eq!(local.game().mark_at(local.hint().unwrap().cell), None);
}

#[test]
fn a_board_with_a_long_line_gets_an_easier_puzzle_and_not_none() {
    let rules = Rules::new(Size::new(26, 26).unwrap(), Some(10), false).unwrap();
    let puzzle = PuzzleRequest::Any(rules, 3).find(&mut Engine::new(2), Budget::nodes(0));
    assert!(puzzle.unwrap().wins_in < 3);
}

#[test]
fn the_puzzle_of_the_day_depends_on_the_day_alone() {
    let daily = |day, seed| {
        PuzzleRequest::Daily(day)
            .find(&mut Engine::new(seed), Budget::nodes(seed))
            .unwrap()
    };
    assert_eq!(daily(20_000, 0), daily(20_000, 1));
    assert_ne!(daily(20_000, 0).game, daily(20_002, 0).game);
}

#[test]
fn the_analysis_follows_the_board_but_keeps_out_of_a_puzzle() {
    let mut local = open("moves=1,5,9,3&analyse=1");
    assert_eq!(
        words::value(local.game(), &local.candidates()[0]).to_string(),
        "wins in 2"
    );
    ask(&mut local, MoveCommand::Step(-1).into());
    assert_eq!(
        words::value(local.game(), &local.candidates()[0]).to_string(),
        "draws"
    );
    ask(&mut local, CoachCommand::NextPuzzle.into());
    assert!(local.candidates().is_empty());

    let mut large = Local::from_link("size=15&moves=h8,i9&analyse=1").unwrap();
    let first = large.job().unwrap();
    large.answer(first.run(&mut Engine::new(0), Budget::nodes(u64::MAX)));
    assert!(large.candidates().len() == 3 && matches!(large.job(), Some(Job::Analyse(_, 1))));
}

#[test]
fn the_values_on_the_board_give_way_to_a_hints_numbers() {
    let mut local = open("size=15&moves=h8,a1,i8,a3,h9,o1,j10,o3&analyse=1");
    assert_eq!(local.overlay().candidates.len(), 3);
    ask(&mut local, CoachCommand::Hint.into());
    ask(&mut local, CoachCommand::Hint.into());
    let overlay = local.overlay();
    assert!(overlay.drawing.ghosts.len() > 1 && overlay.candidates.is_empty());
}

#[test]
fn a_position_is_set_up_freely_refused_if_impossible_and_then_given() {
    let mut local = open("moves=5");
    for command in [DraftCommand::SetUp.into(), play(1), play(3)] {
        local.apply(command).unwrap();
    }
    let mut both = local.clone();
    for (mark, cells) in [(Mark::X, "1 2 3"), (Mark::O, "7 8 9")] {
        let cells = Size::CLASSIC.parse_cells(cells).unwrap();
        both.apply(DraftCommand::Put(mark, cells)).unwrap();
    }
    let refusal = Refusal::Position(SetupError::BothWon);
    assert_eq!(both.apply(DraftCommand::Done(Sequel::Play)), Err(refusal));
    for command in [
        play(5),
        DraftCommand::Pen(Mark::O).into(),
        play(2),
        DraftCommand::Done(Sequel::Play).into(),
    ] {
        local.apply(command).unwrap();
    }
    assert_eq!(local.link(), "?moves=1,2,3&given=3");
    assert_eq!(
        Record::read(
            local.games().record().to_sgf().as_bytes(),
            Assumed::default()
        )
        .unwrap()
        .tree
        .given(),
        3
    );
    assert_eq!(
        open(&local.link()).apply(MoveCommand::Undo),
        Err(Refusal::NothingToUndo)
    );
    assert_eq!(
        local.apply(CoachCommand::Review),
        Err(Refusal::NothingToReview)
    );
    let mut looking = local.clone();
    looking.apply(MoveCommand::Travel(0)).unwrap();
    assert_eq!(looking.cursor(), 3);
    local.apply(MoveCommand::Undo).unwrap();
    assert_eq!(local.link(), "?moves=5");
}

fn any_command(rng: &mut Rng, local: &Local) -> Command {
    let cell = Size::CLASSIC.numbered(rng.usize(1..=9)).unwrap();
    let others = [
        CoachCommand::Hint.into(),
        CoachCommand::Hint.into(),
        CoachCommand::Explain.into(),
        CoachCommand::ShowBetter.into(),
        CoachCommand::ShowCandidate(cell).into(),
        CoachCommand::TryAgain.into(),
        CoachCommand::NextFinding.into(),
        CoachCommand::Review.into(),
        CoachCommand::Analyse.into(),
        CoachCommand::Puzzle(local.puzzle_request(Rules::CLASSIC)).into(),
        DraftCommand::SetUp.into(),
        DraftCommand::Pen(Mark::after(rng.usize(..2))).into(),
        DraftCommand::Wipe.into(),
        DraftCommand::Done(Sequel::Play).into(),
        MoveCommand::Undo.into(),
        MoveCommand::Step(rng.isize(-2..=2)).into(),
        Command::BackToGame,
        Command::BackToGame,
    ];
    let suggested = rng.choice(local.suggestions()).filter(|_| rng.u8(..4) == 0);
    let other = rng.choice(others).filter(|_| rng.bool());
    suggested
        .map(Command::Coach)
        .or(other)
        .unwrap_or(MoveCommand::Play(cell).into())
}

#[test]
fn the_coach_behaves_the_same_from_its_state_and_no_exercise_changes_the_game() {
    let mut exercises = 0;
    for seed in 0..60 {
        let (mut rng, mut kept) = (Rng::with_seed(seed), open(["", FORKED][seed as usize % 2]));
        for _ in 0..80 {
            let (command, before) = (any_command(&mut rng, &kept), kept.clone());
            let mut reopened = Local::from_state(&kept.state(0)).unwrap();
            let handled = kept.apply(command.clone());
            assert_eq!(
                reopened.apply(command.clone()),
                handled,
                "{seed} {command:?}"
            );
            assert!(handled.is_ok() || kept.state(0) == before.state(0));
            assert!(
                handled.is_ok()
                    || !before
                        .suggestions()
                        .iter()
                        .any(|&one| command == one.into()),
                "{seed} {command:?}"
            );
            assert_eq!(think(&mut reopened), think(&mut kept));
            assert_eq!(reopened.state(0), kept.state(0));
            assert_eq!(Voice::Page.advice(&reopened), Voice::Page.advice(&kept));
            if before.exercise().is_some() {
                assert_eq!(
                    (kept.games().tree().main(), kept.games().score()),
                    (before.games().tree().main(), before.games().score())
                );
                exercises += 1;
            }
        }
    }
    assert!(exercises > 500);
}

#[test]
fn no_link_carries_a_finding_and_a_damaged_state_only_loses_findings() {
    let mut local = open(&format!("{FORKED}&review=1"));
    ask(&mut local, CoachCommand::Explain.into());
    let state = local.state(0);
    let shared = Local::from_link(&state).unwrap();
    assert!(shared.is_playing() && shared.review().unwrap().marked().is_empty());
    let mut rng = Rng::with_seed(0);
    for _ in 0..3_000 {
        let mut bytes = state.clone().into_bytes();
        let at = rng.usize(..bytes.len());
        bytes[at] = rng.choice(*b"abcxo0129.,").unwrap();
        if let Ok(mut damaged) = Local::from_state(str::from_utf8(&bytes).unwrap()) {
            let command = any_command(&mut rng, &damaged);
            let _ = (
                damaged.apply(command),
                Voice::Page.advice(&damaged),
                damaged.overlay(),
            );
            assert!(damaged.games().tree().main().moves().len() <= 8);
        }
    }
}

#[test]
fn a_puzzle_is_solved_after_stepping_back_out_of_a_wrong_try() {
    let mut local = open("moves=9,1,3,6&puzzle=2");
    assert_eq!(grade(&mut local, 2), Some(Grade::Wrong));
    ask(&mut local, MoveCommand::Step(-1).into());
    assert!(ask(&mut local, MoveCommand::Step(-1).into()).starts_with("X to win in 2"));
    assert_eq!(grade(&mut local, 7), Some(Grade::Right));
    assert_eq!(grade(&mut local, 2), Some(Grade::Wrong));
    ask(&mut local, MoveCommand::Step(-2).into());
    local = Local::from_state(&local.state(0)).unwrap();
    assert_eq!(grade(&mut local, 8), Some(Grade::Solved));
    assert!(
        !Voice::Terminal
            .advice(&local)
            .unwrap()
            .to_string()
            .contains("First try")
    );
}

#[test]
fn a_puzzle_from_a_link_is_checked() {
    let says = |local: &Local| Voice::Terminal.advice(local).unwrap();
    let mut local = Local::from_link("moves=5,1&puzzle=2").unwrap();
    assert!(
        says(&local)
            .to_string()
            .starts_with("This puzzle has no answer")
    );
    assert_eq!(grade(&mut local, 9), None);
    assert!(
        ask(&mut local, CoachCommand::TryAgain.into()).starts_with("This puzzle has no answer")
    );
    assert_eq!(local.ranks().to_string(), "");

    let large = Local::from_link("size=15&moves=h8,i9&puzzle=8").unwrap();
    let mut large = Local::from_state(&large.state(0)).unwrap();
    assert!(matches!(large.job(), Some(Job::CheckPuzzle(..))));
    think(&mut large);
    assert!(
        says(&large)
            .to_string()
            .starts_with("This puzzle may have no answer")
    );
}

#[test]
fn a_saved_review_has_every_finding() {
    // Each player has four in a row from move 8 on, and then plays anywhere else.
    let mut link = "size=26&review=1&moves=a1,a3,b1,b3,c1,c3,d1,d3".to_owned();
    for row in [7, 10, 13, 16, 19] {
        link.extend(
            "aceghikmoqsu"
                .chars()
                .map(|column| format!(",{column}{row}")),
        );
    }
    let local = open(&link);
    let sgf = words::annotated(&local.games().record(), local.review().unwrap()).to_sgf();
    assert_eq!(sgf.matches("missed a win").count(), 60);
}

#[test]
fn a_review_that_is_cut_short_after_its_scan_does_not_claim_every_move() {
    let game = open("size=15&moves=h7,f9,i8,g6,h9,j7,h8,h6,g8,j8,i10,j11,j9,h11,i9,i7,k9,l9,g9");
    let mut review = Review::of(game.games().tree());
    while review.judged() < review.chosen() {
        Engine::new(0).review(&mut review, Budget::nodes(0));
    }
    review.wrap_up();
    assert!(
        words::review_progress(&review)
            .to_string()
            .contains("cut short before its closer look")
    );
}
