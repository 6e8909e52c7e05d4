//! `noughts review --all`.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::Path,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Instant,
};

use anyhow::{Result, bail};
use noughts_engine::{Budget, Engine, Review};
use noughts_play::{
    open,
    practice::{Findings, Set, Tally},
    words,
};
use noughts_rules::{Mark, Tree};
use noughts_words::{Text, ToText, sentences, t};
use serde_json::json;

use super::review::to_json;
use crate::{
    keep::SetFile,
    progress::Progress,
    source::GameArgs,
    text::{lesson_line, print_line, shown_path, warn},
    thinker::Thinker,
};

/// More would take hours.
const MOST_GAMES: usize = 10_000;

pub(super) struct ReviewAll<'a> {
    pub(super) player: &'a str,
    pub(super) drills: Option<&'a Path>,
    pub(super) is_json: bool,
    pub(super) threads: usize,
    pub(super) deadline: Option<Instant>,
}

/// A game by its number from 1, and the marks whose moves count.
struct Entry {
    number: usize,
    marks: Vec<Mark>,
    tree: Tree,
}

/// The number of a game that can't be read, and why.
type LeftOut = (usize, Text);

/// The finished reviews, by their games' places among the entries.
type Done = BTreeMap<usize, Review>;

impl ReviewAll<'_> {
    pub(super) fn run(&self, game: &GameArgs) -> Result<()> {
        let file = self
            .drills
            .map(|path| SetFile::replacing(path, Set::is_drills))
            .transpose()?;
        let (entries, left_out) = self.read(game)?;
        let done = self.review(&entries)?;
        let mut findings = Findings::default();
        for (&place, review) in &done {
            findings.add(entries[place].number, review, &entries[place].marks);
        }
        if done.len() < entries.len() {
            warn(&[t!(
                "survey-cut-short",
                done = done.len(),
                count = entries.len()
            )]);
        }
        let drills = findings.drills();
        let saved = self.drills.filter(|_| !drills.tasks.is_empty());
        // The summary has taken long, so it is printed even if the file can't be written.
        let written = file
            .filter(|_| saved.is_some())
            .map_or(Ok(()), |file| file.write(&drills.to_sgf()));
        if self.is_json {
            writeln!(
                io::stdout(),
                "{}",
                all_to_json(&entries, &done, &findings, &left_out)
            )?;
        } else {
            let saved = saved.filter(|_| written.is_ok());
            let saved = saved.map(|path| {
                t!(
                    "drills-saved",
                    title = drills.title(),
                    path = shown_path(path)
                )
            });
            print_line(io::stdout(), &Text::lines(summary(&findings).chain(saved)))?;
        }
        written
    }

    fn read(&self, game: &GameArgs) -> Result<(Vec<Entry>, Vec<LeftOut>)> {
        let (source, boards) = (game.whole_source()?, game.board().boards());
        let read = open::reader(&source, game.board().assumed(), &boards);
        let games = open::games_of(&source, self.player, &read)?;
        if games.len() > MOST_GAMES {
            bail!(t!(
                "survey-too-many",
                count = games.len(),
                most = MOST_GAMES
            ));
        }
        let (mut entries, mut left_out) = (Vec::new(), Vec::new());
        for (game, marks) in games {
            let number = game + 1;
            match read(game) {
                Ok(record) => {
                    warn(&Vec::from_iter(
                        record
                            .stop()
                            .map(|cause| t!("game-cut-short", number, cause)),
                    ));
                    entries.push(Entry {
                        number,
                        marks,
                        tree: record.tree.abridged(),
                    });
                }
                Err(cause) if source.count() <= 1 => bail!(cause),
                Err(cause) => {
                    warn(&[t!("game-left-out", number, cause)]);
                    left_out.push((number, cause));
                }
            }
        }
        if entries.is_empty() {
            bail!(t!("survey-has-no-game"));
        }
        Ok((entries, left_out))
    }

    /// Each thread takes a game at a time. At the deadline or on Ctrl-C, those that are finished are kept.
    fn review(&self, entries: &[Entry]) -> Result<Done> {
        let reviews = Vec::from_iter(entries.iter().map(|entry| Review::brief(&entry.tree)));
        let (done, threads) = (
            Arc::new(Mutex::new(Done::new())),
            self.threads.min(reviews.len()),
        );
        let shared = Arc::clone(&done);
        let work = Thinker::for_fixed_work(0).start(move |_, _| {
            let next = AtomicUsize::new(0);
            thread::scope(|scope| {
                for _ in 0..threads {
                    scope.spawn(|| take_games(&reviews, &next, &shared));
                }
            });
        });
        let finished = || done.lock().unwrap_or_else(PoisonError::into_inner);
        let line = || {
            sentences![
                Progress::bar(finished().len(), entries.len()),
                t!("interrupt-stops")
            ]
        };
        Progress::new()?.wait_until(&work, self.deadline, &line)?;
        Ok(finished().clone())
    }
}

fn take_games(reviews: &[Review], next: &AtomicUsize, done: &Mutex<Done>) {
    loop {
        let place = next.fetch_add(1, Relaxed);
        let Some(mut review) = reviews.get(place).cloned() else {
            return;
        };
        Engine::new(0).review(&mut review, Budget::nodes(u64::MAX));
        done.lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(place, review);
    }
}

fn summary(findings: &Findings) -> impl Iterator<Item = Text> {
    let line = |Tally { count, example }: Tally<'_>| {
        let tally = t!(
            "tally",
            fault = example.fault.text(),
            count,
            place = words::example(example)
        );
        sentences![tally, lesson_line(example.lesson)]
    };
    [words::findings(findings)]
        .into_iter()
        .chain(findings.tallies().into_iter().map(line))
}

fn all_to_json(
    entries: &[Entry],
    done: &Done,
    findings: &Findings,
    left_out: &[LeftOut],
) -> serde_json::Value {
    let (mut games, mut kinds) = (Vec::new(), BTreeMap::<_, usize>::new());
    for (&place, review) in done {
        let Entry { number, marks, .. } = &entries[place];
        for mistake in review
            .mistakes()
            .iter()
            .filter(|mistake| marks.contains(&mistake.mark))
        {
            *kinds.entry(mistake.kind.name()).or_default() += 1;
        }
        let mut game = to_json(review, marks);
        game["game"] = (*number).into();
        games.push(game);
    }
    let fault = |Tally { count, example }: Tally<'_>| json!({"fault": example.fault.to_string(), "count": count, "game": example.game, "move": example.number, "lesson": example.lesson.id()});
    let cause = |(number, cause): &LeftOut| json!({"game": number, "error": cause.to_string()});
    json!({
        "complete": done.len() == entries.len(),
        "games": games,
        "kinds": kinds,
        "faults": Vec::from_iter(findings.tallies().into_iter().map(fault)),
        "left_out": Vec::from_iter(left_out.iter().map(cause)),
    })
}
