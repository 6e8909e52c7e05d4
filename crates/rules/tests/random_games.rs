//! Seeded random games, checked against a scan of the whole board.
#![cfg(test)]

use fastrand::Rng;
use noughts_rules::{Game, Mark, PlayError, Rules, Size, Status};

/// Every winning run on a board held as rows of marks, as cell numbers.
fn scan(board: &[Vec<Option<Mark>>], rules: Rules) -> Vec<(Mark, Vec<usize>)> {
    let at = |x: i32, y: i32| *board.get(y as usize)?.get(x as usize)?;
    let (width, height) = (board[0].len() as i32, board.len() as i32);
    let mut runs = Vec::new();
    for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
        let Some(mark) = at(x, y) else { continue };
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            let run: Vec<_> = (0..)
                .map(|i| (x + i * dx, y + i * dy))
                .take_while(|&(x, y)| at(x, y) == Some(mark))
                .map(|(x, y)| (y * width + x + 1) as usize)
                .collect();
            let starts_here = at(x - dx, y - dy) != Some(mark);
            let too_long = rules.exact() && run.len() > rules.k();
            if starts_here && run.len() >= rules.k() && !too_long {
                runs.push((mark, run));
            }
        }
    }
    runs
}

fn random_rules(rng: &mut Rng) -> Rules {
    let most = if rng.u8(..10) == 0 { 26 } else { 8 };
    let (width, height) = (rng.usize(3..=most), rng.usize(3..=most));
    let k = rng.usize(3..=width.max(height).min(9));
    Rules::new(Size::new(width, height).unwrap(), Some(k), rng.bool()).unwrap()
}

#[test]
fn every_status_agrees_with_a_scan_of_the_whole_board() {
    let (mut wins, mut draws) = (0, 0);
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let rules = random_rules(&mut rng);
        let size = rules.size();
        let mut numbers: Vec<_> = (1..=size.area()).collect();
        rng.shuffle(&mut numbers);
        let mut game = Game::new(rules);
        let mut board = vec![vec![None; size.width()]; size.height()];
        for (played, number) in numbers.into_iter().enumerate() {
            let mark = [Mark::X, Mark::O][played % 2];
            board[(number - 1) / size.width()][(number - 1) % size.width()] = Some(mark);
            game.play(size.numbered(number).unwrap()).unwrap();
            let runs = scan(&board, rules);
            if let Status::Won(win) = game.status() {
                let reported = (win.winner(), size.numbers(win.line()));
                assert!(runs.contains(&reported), "seed {seed}");
                wins += 1;
                break;
            }
            assert_eq!(runs, [], "seed {seed}");
            if played + 1 == size.area() {
                assert_eq!(game.status(), &Status::Draw, "seed {seed}");
                draws += 1;
            } else {
                assert_eq!(game.status().next(), Some(mark.other()), "seed {seed}");
            }
        }
    }
    assert!(wins > 50 && draws > 50, "{wins} wins, {draws} draws");
}

#[test]
fn refused_and_undone_moves_leave_no_trace() {
    let largest = Size::new(26, 26).unwrap();
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let mut game = Game::new(random_rules(&mut rng));
        for _ in 0..200 {
            let cell = largest.cell(rng.usize(..9), rng.usize(..9)).unwrap();
            let before = game.clone();
            match game.play(cell) {
                Ok(()) => {
                    assert_eq!(game.rewound(before.moves().len()), before);
                    continue;
                }
                Err(PlayError::Over) => assert!(before.status().is_over()),
                Err(PlayError::Taken { by, .. }) => assert_eq!(before.mark_at(cell), Some(by)),
                Err(_) => assert_eq!(game.size().number(cell), None),
            }
            assert_eq!(game, before, "seed {seed}");
        }
    }
}
