//! `noughts match`.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use noughts_play::Opening;
use noughts_rules::Rules;
use noughts_words::{Text, sentences, t};

use crate::{
    args::{BoardArgs, check_opening, think, usage},
    bots::{
        self, Player, exhaust,
        referee::Played,
        schedule::{Fixture, Schedule},
        standings::Standings,
    },
    choice,
    keep::SetFile,
    progress::Progress,
    text::{print_line, shown_path},
    thinker::cores,
};

/// How many of a player's forfeits are told in full. The rest get a line each.
const TOLD_IN_FULL: usize = 2;
const MOST_GAMES: usize = 1_000_000;

#[derive(Args, Debug)]
pub(super) struct PlayMatch {
    /// level:7, bot:COMMAND or gomocup:COMMAND; three or more make a round robin
    #[arg(value_name = "PLAYER", required = true, value_parser = Player::parse)]
    players: Vec<Player>,
    /// How many games each pair plays
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The time for a move, in milliseconds
    #[arg(long, value_name = "MS", default_value = "1000", value_parser = think)]
    think: Duration,
    /// How many games run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    concurrency: Option<u8>,
    /// Repeats the openings, and the moves of the levels that don't depend on time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep every game in this SGF file, as it ends
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Play every possible opponent against one player, on the classic board
    #[arg(long, conflicts_with_all = ["games", "save", "opening"])]
    exhaust: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardArgs,
    /// How a game on a large board starts: empty, or from a few even moves [default: free]
    #[arg(long, value_name = "free|balanced", value_parser = choice::OPENING, hide_possible_values = true, help_heading = "Board")]
    opening: Option<Opening>,
}

impl PlayMatch {
    pub(super) fn run(self) -> Result<()> {
        let (rules, opening) = (self.board.rules()?, self.opening.unwrap_or_default());
        check_opening(opening, rules)?;
        let schedule = Schedule {
            players: self.players.clone(),
            rules,
            is_balanced: opening == Opening::Balanced,
            games: self.games as usize,
            time: self.think,
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..)),
        };
        if let Some(fault) = self.fault(&schedule) {
            return Err(usage(fault).into());
        }
        let mut progress = Progress::new()?.wrapping_up_when_ended()?;
        for player in &self.players {
            player.check_rules(rules)?;
            player.check_command()?;
        }
        let threads = self.concurrency.map_or_else(cores, usize::from);
        if !self.exhaust {
            return self.play(Arc::new(schedule), threads, progress);
        }
        let verdict = exhaust::run(
            &self.players[0],
            self.think,
            schedule.seed,
            threads,
            &mut progress,
        );
        drop(progress);
        self.print(&verdict.to_json(), &verdict.to_text(&self.players[0].name))
    }

    fn fault(&self, schedule: &Schedule) -> Option<&'static str> {
        Some(match self.players.len() {
            1 if !self.exhaust => {
                "a match needs another player, such as level:4, or else '--exhaust'"
            }
            2.. if self.exhaust => "'--exhaust' takes one player",
            _ if self.exhaust && schedule.rules != Rules::CLASSIC => {
                "'--exhaust' is for the classic board only"
            }
            _ if self.opening == Some(Opening::Swap2) => {
                "a bot can't be asked to choose its mark: use '--opening balanced'"
            }
            _ if schedule.count() > MOST_GAMES => "a match can have up to a million games",
            _ => return None,
        })
    }

    fn play(&self, schedule: Arc<Schedule>, threads: usize, mut progress: Progress) -> Result<()> {
        let file = self.save.as_deref().map(SetFile::extending).transpose()?;
        if let (Some(path), Some([_, ..])) = (&self.save, file.as_ref().map(SetFile::kept)) {
            bail!(t!("match-would-overwrite", path = shown_path(path)));
        }
        let mut end = file.as_ref().map(SetFile::open_end).transpose()?;
        let (mut standings, mut saved, count) =
            (Standings::new(&schedule), BTreeMap::new(), schedule.count());
        let games = Arc::clone(&schedule).play(threads);
        let line = |done| sentences![Progress::bar(done, count), t!("interrupt-stops")];
        while let Some((fixture, played)) = progress.next(&games, &line(standings.games)) {
            standings.add(&fixture, &played);
            if let Some(end) = &mut end {
                let text = self.sgf(&fixture, &played);
                end.write_all(text.as_bytes())?;
                saved.insert(fixture.number, text);
            }
            if let Some(report) = self.report(&fixture, &played, &standings) {
                progress.clear();
                print_line(io::stderr(), &report)?;
            }
        }
        bots::stop_all();
        drop((progress, end));
        let cut =
            (standings.games < count).then(|| t!("match-cut-short", done = standings.games, count));
        self.print(
            &standings.to_json(),
            &Text::lines(cut.into_iter().chain([standings.to_text()])),
        )?;
        // They ended in any order, and a seed is to repeat the file too.
        file.map_or(Ok(()), |file| {
            file.write(&String::from_iter(saved.into_values()))
        })
    }

    fn sgf(&self, fixture: &Fixture, played: &Played) -> String {
        let mut record = played.record(
            fixture
                .players
                .map(|place| self.players[place].name.as_str()),
        );
        if self.opening == Some(Opening::Balanced) && record.tree.given() > 0 {
            record.opening = Opening::Balanced.to_string();
        }
        record.add_property("RO", &fixture.number.to_string());
        record.to_sgf()
    }

    /// About a forfeit, if there was one.
    fn report(
        &self,
        fixture: &Fixture,
        played: &Played,
        standings: &Standings<'_>,
    ) -> Option<Text> {
        let (forfeit, mark) = (played.forfeit.as_ref()?, played.game.mover());
        let place = fixture.players[mark.index()];
        let name = &self.players[place].name;
        let report = if standings.forfeits(place) <= TOLD_IN_FULL {
            forfeit.report(name, &played.game)
        } else {
            t!("forfeits", name, mark, cause = forfeit.fault)
        };
        Some(t!("match-game", number = fixture.number, report))
    }

    fn print(&self, json: &serde_json::Value, text: &Text) -> Result<()> {
        if self.json {
            writeln!(io::stdout(), "{json}")?;
        } else {
            print_line(io::stdout(), text)?;
        }
        Ok(())
    }
}
