//! Times the pairing of each round of a full event, with seeded results.

use std::{
    error::Error,
    io::{self, Write},
    time::{Duration, Instant},
};

use noughts_play::{
    event::{Event, Format, Order, Settings, Stage},
    room::Outcome,
};

const ROUNDS: u32 = 12;

fn main() -> Result<(), Box<dyn Error>> {
    writeln!(
        io::stdout(),
        "| Format | Players | Median round, ms | Slowest, ms |\n|---|--:|--:|--:|"
    )?;
    for &format in &[Format::Swiss, Format::RoundRobin, Format::Arena] {
        let mut times = time_rounds(format)?;
        times.sort();
        let [median, slowest] =
            [times.len() / 2, times.len() - 1].map(|index| times[index].as_millis());
        writeln!(
            io::stdout(),
            "| {format} | {} | {median} | {slowest} |",
            Event::MOST_PLAYERS
        )?;
    }
    Ok(())
}

fn time_rounds(format: Format) -> Result<Vec<Duration>, Box<dyn Error>> {
    let settings = Settings {
        format,
        rounds: Some(ROUNDS),
        is_automatic: true,
        ..Settings::default()
    };
    let (mut event, mut random) = (
        Event::new("event", settings, ""),
        fastrand::Rng::with_seed(1),
    );
    for number in 0..Event::MOST_PLAYERS {
        let name = format!("Player {number}");
        event.apply(&name, Order::Join(name.parse()?), 0)?;
    }
    let mut times = Vec::new();
    while event.round() < ROUNDS {
        let (now, start) = (event.due().unwrap_or(0), Instant::now());
        match event.stage() {
            Stage::Waiting => event.apply("", Order::Start, now)?,
            Stage::Running | Stage::Finished => event.catch_up(&[], now),
        }
        times.push(start.elapsed());
        for game in Vec::from_iter(event.running().map(|(game, _)| game)) {
            let outcome = [Outcome::X, Outcome::O, Outcome::Draw][random.usize(..3)];
            event.apply("", Order::Decide(game, outcome), now)?;
        }
    }
    Ok(times)
}
