//! Working through lessons, sets and drills, and what the device remembers of them.
#![cfg(test)]

use std::time::Duration;

use noughts_engine::{Budget, Engine, Level, Review};
use noughts_play::{
    Refusal,
    event::{self, Event, Format, Order, Settings},
    local::{
        CoachCommand, Command, DraftCommand, Local, MoveCommand, PracticeCommand, Sequel, Survey,
    },
    open,
    practice::{
        Fault, Findings, Goal, Kind, Lesson, Outcome::*, Progress, Recipe, Set, Theme, read_board,
    },
    words::Voice,
};
use noughts_rules::{
    Game, Mark, Rules, Size, Tree,
    record::{Assumed, source::Source},
};

/// Each step goes through the stored state and the stored progress, as on a page.
struct Device {
    local: Local,
    day: u64,
}

impl Device {
    fn new() -> Self {
        let mut device = Self {
            local: Local::new(Rules::CLASSIC),
            day: 20_000,
        };
        device.reload();
        device
    }

    fn reload(&mut self) {
        let progress = self.local.progress().to_string();
        self.local = Local::from_state(&self.local.state(0)).unwrap();
        self.local.set_progress(Progress::read(
            &progress,
            Duration::from_secs(self.day * 86_400),
        ));
    }

    fn apply(&mut self, command: impl Into<Command>) -> &mut Self {
        self.local.apply(command).unwrap();
        self.reload();
        while let Some(job) = self.local.job() {
            self.local
                .answer(job.run(&mut Engine::new(1), Budget::nodes(200_000)));
            self.reload();
        }
        self
    }

    fn open(&mut self, set: &Set) -> &mut Self {
        self.apply(PracticeCommand::Open(Box::new(set.clone())))
    }

    fn play(&mut self, number: usize) -> &mut Self {
        self.apply(MoveCommand::Play(
            self.local.game().size().numbered(number).unwrap(),
        ))
    }

    fn solve(&mut self) -> &mut Self {
        while self.local.is_testing() {
            let best = Engine::new(0).choose(self.local.game(), Level::Best, Budget::nodes(50_000));
            self.apply(MoveCommand::Play(best.unwrap().cell));
        }
        self
    }

    fn next(&mut self) -> &mut Self {
        self.apply(CoachCommand::NextPuzzle)
    }

    fn says(&self) -> String {
        Voice::Page.advice(&self.local).unwrap().to_string()
    }

    fn at(&self) -> usize {
        self.local.practice().unwrap().at()
    }
}

fn read(text: &str) -> Result<(Set, Vec<String>), String> {
    let source = Source::from_text(text).unwrap();
    let read = Set::read(&source, Assumed::default(), &[Size::CLASSIC]);
    let (set, notes) = read.map_err(|cause| cause.to_string())?;
    Ok((set, notes.iter().map(ToString::to_string).collect()))
}

const THREE: &str =
    "(;SZ[3]AB[aa][ba]AW[ab][bb])(;SZ[3];B[aa];W[bb];B[ba])(;SZ[3]AB[aa][cc]AW[bb]PL[W];W[ca])";

#[test]
fn the_classic_course_ends_in_a_test_and_is_taken_up_where_it_was_left() {
    let mut device = Device::new();
    device
        .apply(PracticeCommand::Learn)
        .solve()
        .next()
        .solve()
        .apply(Command::BackToGame);
    assert_eq!(device.apply(PracticeCommand::Learn).at(), 2);
    while !device
        .local
        .practice()
        .unwrap()
        .set()
        .lesson()
        .unwrap()
        .is_test()
    {
        device.solve().next();
    }
    assert_eq!(
        device.local.apply(CoachCommand::Hint),
        Err(Refusal::NoHintsInTest)
    );
    device.solve().next();
    assert_eq!(device.local.game().moves().len(), 1, "the computer opens");
    while device.local.is_testing() {
        let game = device.local.game();
        let worst = Engine::new(0)
            .analyse(game, 9, Budget::nodes(0))
            .pop()
            .unwrap();
        device.apply(MoveCommand::Play(worst.cell));
    }
    assert!(
        device
            .says()
            .starts_with("The computer won. It could force that once you played")
    );
    assert!(
        device
            .apply(CoachCommand::TryAgain)
            .solve()
            .says()
            .starts_with("You passed!")
    );
    device
        .apply(Command::BackToGame)
        .apply(PracticeCommand::Learn);
    assert_eq!(device.local.link(), "?lesson=fours");
}

#[test]
fn a_file_of_positions_is_judged_by_the_engine_and_ends_with_those_to_try_again() {
    let (set, mut device) = (read(THREE).unwrap().0, Device::new());
    assert_eq!(device.open(&set).says(), "X to win in 1 move.");
    device.play(3).next();
    assert_eq!(device.says(), "O to move. Stop X from winning.");
    device
        .play(9)
        .apply(CoachCommand::TryAgain)
        .play(3)
        .apply(Command::BackToGame);
    // The file's own solution, a corner, loses.
    assert_eq!(device.open(&set).says(), "O to move. Find the best move.");
    assert!(device.play(3).says().starts_with("Not that one."));
    assert_eq!(
        device.next().says(),
        "You solved 2 of 3. To try again: 2, 3."
    );
    assert_eq!(device.next().at(), 1);
    assert_eq!(
        device.play(3).next().play(8).says(),
        "You solved all 3. Well done!"
    );
}

#[test]
fn a_bad_game_costs_a_set_only_itself() {
    let (set, notes) = read(&format!("(;GM[3]){THREE}(;SZ[3]AB[aa][ba][ca]AW[bb][cc])")).unwrap();
    assert_eq!((set.tasks.len(), set.left_out), (3, 2));
    assert!(notes[0].starts_with("Game 1 is left out.") && notes[1].contains("nothing to solve"));
    assert!(read("1 4 2 5 3").unwrap_err().contains("nothing to solve"));
}

#[test]
fn a_link_is_not_believed_about_a_win_and_names_a_damaged_puzzle() {
    let mut device = Device::new();
    device.local = Local::from_link("set=3x3k3.b2.win-1..a1.a1").unwrap();
    assert_eq!(
        device.apply(PracticeCommand::Resume).says(),
        "O to move. Find the best move."
    );
    let error = Local::from_link("set=3x3k3.b2_3x3k3.b2b").unwrap_err();
    assert!(error.to_string().starts_with("Puzzle 2 of this link"));
}

#[test]
fn a_set_that_is_made_comes_back_from_its_file_and_its_link() {
    for (board, theme) in [
        ("3x3k3", None),
        ("3x3k3", Some(Theme::Block)),
        ("3x3k3", Some(Theme::StopFork)),
        ("6x6k4", Some(Theme::Fork)),
        ("9x9k5r", Some(Theme::FourThree)),
    ] {
        let (rules, mut device) = (read_board(board).unwrap(), Device::new());
        device
            .local
            .apply(PracticeCommand::Make(Recipe {
                rules,
                count: 3,
                wins_in: None,
                theme,
            }))
            .unwrap();
        let mut engine = Engine::new(1);
        while let Some(job) = device.local.job() {
            device
                .local
                .answer(job.run(&mut engine, Budget::nodes(2_000_000)));
            device.reload();
        }
        let made = device.local.practice().unwrap().set();
        assert_eq!(made.tasks.len(), 3, "{board} {theme:?}");
        for text in [
            made.to_sgf(),
            format!("https://example.org/{}", made.link()),
        ] {
            for (task, original) in read(&text).unwrap().0.tasks.into_iter().zip(&made.tasks) {
                let task = task.completed(&mut engine, Budget::nodes(500_000));
                assert_eq!(
                    (&task.game, task.goal, &task.answers),
                    (&original.game, original.goal, &original.answers)
                );
            }
        }
    }
}

#[test]
fn positions_are_added_by_hand_and_taken_out() {
    let mut device = Device::new();
    device.apply(PracticeCommand::Learn);
    for cells in [[1, 2], [7, 9]] {
        device
            .apply(PracticeCommand::Add(Rules::CLASSIC))
            .play(cells[0])
            .play(cells[1]);
        device
            .apply(DraftCommand::Next(Mark::X))
            .apply(DraftCommand::Done(Sequel::Collect));
    }
    assert_eq!(device.local.link(), "?set=3x3k3...a3b3--x_3x3k3...a1c1--x");
    device
        .apply(PracticeCommand::Add(Rules::CLASSIC))
        .apply(Command::BackToGame)
        .apply(PracticeCommand::Remove);
    assert_eq!(device.local.link(), "?set=3x3k3...a3b3--x");
}

fn tree(moves: &str) -> Tree {
    Tree::from(Game::from_move_list(Rules::CLASSIC, moves).unwrap())
}

fn drills() -> Set {
    let (mut survey, mut device) = (Survey::default(), Device::new());
    for (number, moves) in (1..).zip(["1 5 9 3 7 4 8", "5 2 1 3 9", "1 5 9 3 7 4 8"]) {
        survey.add(number, &tree(moves), &[Mark::O]);
    }
    let findings = device
        .apply(PracticeCommand::Survey(Box::new(survey)))
        .local
        .survey()
        .unwrap()
        .findings();
    let commonest = &findings.tallies()[0];
    assert_eq!(
        (commonest.count, commonest.example.fault),
        (2, Fault::AllowedFork)
    );
    assert_eq!((commonest.example.game, commonest.example.number), (1, 4));
    read(&findings.drills().to_sgf()).unwrap().0
}

#[test]
fn a_drill_takes_any_move_that_is_as_good_as_the_engines() {
    let set = drills();
    assert_eq!((set.kind, set.tasks.len()), (Kind::Drills, 3));
    assert!(matches!(set.tasks[0].goal, Goal::Match(_)) && set.tasks[2].goal == Goal::Hold(1));
    for cell in [2, 3, 4, 6, 7, 8] {
        let outcome = Device::new()
            .open(&set)
            .play(cell)
            .local
            .practice()
            .unwrap()
            .outcomes()[0];
        assert_eq!(
            outcome,
            if cell % 2 == 0 { FirstTry } else { Missed },
            "{cell}"
        );
    }
}

#[test]
fn a_drill_that_was_failed_comes_back_sooner() {
    let (set, mut device) = (drills(), Device::new());
    device.open(&set).play(2).next().play(4).next().play(9);
    let due_on = |device: &mut Device, day| {
        device.day = day;
        device.reload();
        let practice = device.open(&set).local.practice().unwrap();
        let due = practice
            .outcomes()
            .iter()
            .zip(&practice.set().tasks)
            .filter(|(one, _)| **one == NotYet);
        Vec::from_iter(due.map(|(_, task)| task.game.move_list()))
    };
    assert_eq!(due_on(&mut device, 20_000), ["5"]);
    device.play(1);
    assert!(due_on(&mut device, 20_000).is_empty());
    assert_eq!(due_on(&mut device, 20_001), ["5"]);
    assert_eq!(due_on(&mut device, 20_003), ["5", "1 5 9", "5 2 1"]);
}

#[test]
fn each_finding_has_its_lesson() {
    for (moves, lessons) in [
        ("1 2 5 3 4 6 8", &["corner", "block", "win", "win"][..]),
        ("5 2", &["centre"]),
        ("1 5 9 3", &["stop-fork"]),
    ] {
        let (mut review, mut findings) = (Review::brief(&tree(moves)), Findings::default());
        Engine::new(0).review(&mut review, Budget::nodes(u64::MAX));
        findings.add(1, &review, &Mark::BOTH);
        let found = Vec::from_iter(findings.list.iter().map(|finding| finding.lesson.id()));
        assert_eq!(found, lessons, "{moves}");
    }
}

#[test]
fn a_player_is_found_by_a_whole_name_or_by_a_part_that_fits_one() {
    let source =
        Source::from_text("(;PB[Ann]PW[Anna])(;PB[Bob Ek]PW[ann])(;GM[3])(;PB[Annabel]PW[Cy])")
            .unwrap();
    let read = open::reader(&source, Assumed::default(), &[]);
    let games = |name| open::games_of(&source, name, &read).map_err(|error| error.to_string());
    let unreadable = (2, Mark::BOTH.to_vec());
    assert_eq!(
        games("ANN"),
        Ok(vec![
            (0, vec![Mark::X]),
            (1, vec![Mark::O]),
            unreadable.clone()
        ])
    );
    assert_eq!(games("ek"), Ok(vec![(1, vec![Mark::X]), unreadable]));
    assert!(games("nn").unwrap_err().starts_with("Several players"));
}

#[test]
fn an_event_keeps_each_pupils_first_try_whatever_they_do_next() {
    let set = Lesson::find("corner").unwrap().set().state();
    let mut event = Event::new(
        "a",
        Settings {
            format: Format::Puzzles,
            set,
            ..Settings::default()
        },
        "teacher",
    );
    for name in ["Ann", "=Bob"] {
        event
            .apply(name, Order::Join(name.parse().unwrap()), 0)
            .unwrap();
    }
    assert_eq!(
        event.work_of("Ann").unwrap_err(),
        event::Refusal::NotStarted
    );
    event.apply("teacher", Order::Start, 0).unwrap();
    let work = |event: &Event, name, act: &dyn Fn(&mut Device)| {
        let (work, local) = event.work_of(name).unwrap();
        let mut device = Device { local, day: 0 };
        act(&mut device);
        Order::Work(work.followed_by(&device.local).unwrap())
    };
    let [wrong, right] = [2, 5].map(|cell| work(&event, "Ann", &|device| _ = device.play(cell)));
    event.apply("Ann", wrong, 0).unwrap();
    assert_eq!(event.apply("Ann", right, 0), Err(event::Refusal::Overtaken));
    let again = work(&event, "Ann", &|device| {
        assert_eq!(
            device.local.apply(PracticeCommand::Resume),
            Err(Refusal::InClass)
        );
        assert_eq!(
            device.local.apply(CoachCommand::Analyse),
            Err(Refusal::InClass)
        );
        device.apply(PracticeCommand::Go(0)).play(5).next().play(5);
    });
    event.apply("Ann", again, 0).unwrap();
    event
        .apply(
            "=Bob",
            work(&event, "=Bob", &|device| _ = device.play(9)),
            0,
        )
        .unwrap();

    let hardest = event.hardest().unwrap();
    assert_eq!(
        (hardest.puzzle, hardest.tried, hardest.first_try),
        (1, 2, 0)
    );
    let csv = String::from_utf8(event.csv(&event.standings()).unwrap()).unwrap();
    let rows = Vec::from_iter(csv.lines().skip(1));
    assert_eq!(
        rows[0],
        "Ann,1,2,solved later,first try,not yet,not yet,not yet"
    );
    assert!(rows[1].starts_with("'=Bob,0,0,\"tried, not yet solved\",not yet"));
}
