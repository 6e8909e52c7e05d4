//! An event with its rooms: who may do what, forfeits, rulings, standings and files.
#![cfg(test)]

use std::collections::BTreeMap;

use noughts_play::{
    Opening,
    event::{Event, Format, Order, PlayerId, Refusal, Settings, Stage, Status, Waiting},
    room::{self, Act, Offer, Outcome, Room},
};
use noughts_rules::{
    Game, Mark, Rules,
    record::{Assumed, Record},
};

const ORGANISER: &str = "organiser";
const MINUTE: u64 = 60_000;

/// What a server does, with each player's name for their key.
struct Hall {
    event: Event,
    rooms: BTreeMap<usize, Room>,
    now: u64,
}

impl Hall {
    fn started(names: &[&str], settings: Settings) -> Self {
        let mut hall = Self {
            event: Event::new("e", settings, ORGANISER),
            rooms: BTreeMap::new(),
            now: 0,
        };
        for name in names {
            hall.ask(name, Order::Join(name.parse().unwrap())).unwrap();
        }
        hall.order(Order::Start);
        hall
    }

    fn ask(&mut self, key: &str, order: Order) -> Result<(), Refusal> {
        self.change(|event, now| event.apply(key, order, now))
    }

    fn order(&mut self, order: Order) {
        self.ask(ORGANISER, order).unwrap();
    }

    fn pass(&mut self, time: u64) {
        self.now += time;
        self.rooms
            .values_mut()
            .for_each(|room| room.check_flag(self.now));
        self.change(|_, _| Ok(())).unwrap();
    }

    /// Every room reports every time, and the event is rebuilt from its stored parts.
    fn change(
        &mut self,
        change: impl FnOnce(&mut Event, u64) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let (before, now) = (self.event.clone(), self.now);
        let reports = Vec::from_iter(
            self.rooms
                .iter()
                .map(|(&game, room)| (game, room.report().unwrap())),
        );
        self.event.catch_up(&reports, now);
        let verdict = change(&mut self.event, now);
        for game in self.event.amended_since(&before) {
            self.event
                .amend(game, self.rooms.get_mut(&game).unwrap(), now);
        }
        for (id, room) in self.event.new_rooms(&before, now) {
            self.rooms.insert(self.event.game_in(&id).unwrap(), room);
        }
        let stored = serde_json::to_string(&self.event.parts_since(Some(&before))).unwrap();
        let read = Event::from_parts("e", Some(&before), serde_json::from_str(&stored).unwrap());
        assert_eq!(read.as_ref(), Some(&self.event));
        verdict
    }

    fn room(&self, game: usize) -> room::State {
        self.rooms[&game].state(0, self.now)
    }

    fn come(&mut self, game: usize, key: &str) -> Result<(), room::Refusal> {
        self.rooms
            .get_mut(&game)
            .unwrap()
            .join(key, "Impostor", true, self.now)
    }

    fn act(&mut self, game: usize, key: &str, act: Act) -> Result<(), room::Refusal> {
        self.come(game, key)?;
        self.rooms.get_mut(&game).unwrap().act(key, act, self.now)
    }

    fn play(&mut self, game: usize, cells: &[i64]) {
        for &cell in cells {
            let state = self.room(game);
            let key = state.name(state.next().unwrap()).unwrap().to_string();
            self.act(
                game,
                &key,
                Act::Move {
                    cell,
                    turn: state.turn(),
                },
            )
            .unwrap();
        }
        self.pass(0);
    }

    /// By the players' numbers.
    fn points(&self) -> Vec<f64> {
        let standings = self.event.standings();
        self.event
            .players()
            .map(|(id, _)| standings.of(id).unwrap().points())
            .collect()
    }

    fn waiting(&self, player: usize) -> Option<Waiting> {
        self.event
            .place(&self.event.standings(), PlayerId(player), self.now)
            .unwrap()
            .waiting
    }
}

const X_WINS: &[i64] = &[1, 4, 2, 5, 3];
const FOUR: &[&str] = &["Ann", "Bob", "Cy", "Di"];

fn rounds(rounds: u32) -> Settings {
    Settings {
        rounds: Some(rounds),
        ..Settings::default()
    }
}

#[test]
fn only_the_organiser_runs_it_and_a_player_pauses_only_themselves() {
    let mut hall = Hall::started(FOUR, rounds(3));
    let (ann, name) = (PlayerId(1), "Z".parse().unwrap());
    for order in [
        Order::Next,
        Order::Finish,
        Order::OpenEntry(false),
        Order::Automatic(true),
        Order::Rename(ann, name),
        Order::Remove(ann),
        Order::Pause(ann, true),
        Order::GivePass(ann, "pass".into()),
        Order::Decide(0, Outcome::O),
    ] {
        assert_eq!(hall.ask("Bob", order), Err(Refusal::NotOrganiser));
    }
    assert_eq!(hall.ask("Ann", Order::Pause(ann, true)), Ok(()));
}

#[test]
fn a_seat_is_its_players_before_they_come_and_keeps_its_name() {
    let mut hall = Hall::started(FOUR, rounds(1));
    assert_eq!(hall.come(0, "Cy"), Err(room::Refusal::RoomFull));
    assert_eq!(hall.come(0, ORGANISER), Err(room::Refusal::RoomFull));
    hall.come(0, "Ann").unwrap();
    assert_eq!(hall.room(0).name(Mark::X).unwrap().as_str(), "Ann");
    hall.order(Order::Rename(PlayerId(1), "bob".parse().unwrap()));
    assert_eq!(hall.room(0).name(Mark::X).unwrap().as_str(), "bob (2)");
}

#[test]
fn two_of_one_name_are_told_apart_however_long_it_is() {
    let mut event = Event::new("e", Settings::default(), ORGANISER);
    let long = "é".repeat(40);
    for (key, name) in ["Sam", " SAM", "Sam (2)", &long, &long].iter().enumerate() {
        event
            .apply(&key.to_string(), Order::Join(name.parse().unwrap()), 0)
            .unwrap();
    }
    let names = Vec::from_iter(event.players().map(|(_, player)| player.name.to_string()));
    assert_eq!(
        names,
        [
            "Sam",
            "SAM (2)",
            "Sam (2) (2)",
            &long,
            &("é".repeat(36) + " (2)")
        ]
    );
}

#[test]
fn a_game_has_no_takeback_rematch_or_calling_off_but_can_be_drawn() {
    let mut hall = Hall::started(FOUR, rounds(2));
    hall.play(0, &[5]);
    for act in [
        Act::Offer {
            offer: Offer::Takeback,
        },
        Act::CallOff,
        Act::Offer {
            offer: Offer::Rematch,
        },
    ] {
        assert_eq!(hall.act(0, "Ann", act), Err(room::Refusal::InEvent));
    }
    for key in ["Ann", "Bob"] {
        hall.act(0, key, Act::Offer { offer: Offer::Draw }).unwrap();
    }
    hall.pass(0);
    assert_eq!(hall.points(), [0.5, 0.5, 0.0, 0.0]);
    assert_eq!(
        hall.ask(ORGANISER, Order::Next),
        Err(Refusal::GameRunning(1))
    );
}

#[test]
fn whoever_never_comes_forfeits_both_games_and_is_paused() {
    let mut hall = Hall::started(
        FOUR,
        Settings {
            games: 2,
            ..rounds(3)
        },
    );
    // Ann is X and hasn't moved, but she is there. Neither of the others comes.
    hall.come(0, "Ann").unwrap();
    hall.pass(2 * MINUTE - 1);
    assert_eq!(hall.event.running().count(), 2);
    hall.pass(1);
    assert_eq!(
        (hall.points(), hall.event.running().count()),
        (vec![2.0, 0.0, 0.0, 0.0], 0)
    );
    assert_eq!(
        (hall.event.active(), hall.waiting(2)),
        (vec![PlayerId(1)], Some(Waiting::Absent))
    );
    assert_eq!(
        hall.ask(ORGANISER, Order::Next),
        Err(Refusal::TooFewPlayers)
    );
    hall.ask("Cy", Order::Pause(PlayerId(3), false)).unwrap();
    hall.order(Order::Next);
    assert_eq!(hall.waiting(3), None);
}

#[test]
fn whoever_comes_and_never_moves_forfeits_but_a_game_under_way_waits() {
    let mut hall = Hall::started(FOUR, rounds(2));
    hall.play(1, &[1, 2]);
    hall.pass(MINUTE);
    hall.come(0, "Bob").unwrap();
    hall.play(0, &[5]);
    hall.pass(2 * MINUTE - 1);
    assert_eq!(hall.points()[0], 0.0);
    hall.pass(60 * MINUTE);
    assert_eq!(
        (hall.points(), hall.event.running().count()),
        (vec![1.0, 0.0, 0.0, 0.0], 1)
    );
}

#[test]
fn a_round_that_is_sat_out_scores_nothing() {
    let mut hall = Hall::started(FOUR, rounds(3));
    hall.order(Order::Pause(PlayerId(2), true));
    hall.play(0, X_WINS);
    hall.play(1, X_WINS);
    hall.order(Order::Next);
    hall.order(Order::Pause(PlayerId(2), false));
    hall.ask("Ed", Order::Join("Ed".parse().unwrap())).unwrap();
    assert_eq!(hall.points(), [1.0, 0.0, 1.0, 1.0, 0.0]);
    assert_eq!(
        [2, 4, 5].map(|id| hall.waiting(id).unwrap()),
        [Waiting::Games, Waiting::Bye, Waiting::Games]
    );
}

#[test]
fn a_correction_replaces_the_result_in_the_table_the_room_and_the_file() {
    let mut hall = Hall::started(&FOUR[..2], rounds(1));
    hall.play(0, X_WINS);
    assert_eq!(hall.event.stage(), Stage::Finished);
    for (outcome, points, stated) in [
        (Outcome::O, [0.0, 1.0], "W+"),
        (Outcome::Void, [0.0; 2], "Void"),
        (Outcome::X, [1.0, 0.0], "B+"),
    ] {
        hall.order(Order::Decide(0, outcome));
        hall.pass(MINUTE);
        assert_eq!(hall.points(), points);
        assert_eq!(hall.rooms[&0].report().unwrap().outcome, Some(outcome));
        let file = hall.event.sgf(0, &hall.room(0), "2026-01-31").unwrap();
        assert!(
            file.contains(&format!("RE[{stated}]EV[Noughts event]RO[1]DT[2026-01-31]")),
            "{file}"
        );
        assert_eq!(
            Record::read(file.as_bytes(), Assumed::default())
                .unwrap()
                .names,
            ["Ann", "Bob"]
        );
    }
    assert_eq!(hall.room(0).ruled(), None);
}

#[test]
fn a_result_follows_its_player_through_a_swap2() {
    let settings = Settings {
        start: Game::new(Rules::GOMOKU),
        opening: Opening::Swap2,
        games: 2,
        ..rounds(1)
    };
    let mut hall = Hall::started(&FOUR[..2], settings);
    hall.play(0, &[1, 2, 3]);
    hall.act(
        0,
        "Bob",
        Act::Take {
            mark: Mark::X,
            turn: 3,
        },
    )
    .unwrap();
    hall.order(Order::Decide(0, Outcome::X));
    assert_eq!(hall.points(), [0.0, 1.0]);
    assert_eq!(
        hall.room(0)
            .name(hall.room(0).active().unwrap())
            .unwrap()
            .as_str(),
        "Bob"
    );
    // The other player opens the second game.
    assert_eq!(hall.room(1).name(Mark::X).unwrap().as_str(), "Bob");
}

#[test]
fn a_pass_moves_a_place_once_and_only_in_time() {
    let mut hall = Hall::started(FOUR, rounds(2));
    hall.play(0, &[5, 1]);
    let back = |hall: &mut Hall, key| hall.ask(key, Order::Return("pass".into()));
    hall.order(Order::GivePass(PlayerId(1), "pass".into()));
    hall.pass(15 * MINUTE);
    assert_eq!(back(&mut hall, "tablet"), Err(Refusal::BadPass));
    hall.order(Order::GivePass(PlayerId(1), "pass".into()));
    assert_eq!(
        [back(&mut hall, "tablet"), back(&mut hall, "thief")],
        [Ok(()), Err(Refusal::BadPass)]
    );
    assert_eq!(
        [hall.come(0, "tablet"), hall.come(0, "Ann")],
        [Ok(()), Err(room::Refusal::RoomFull)]
    );
}

#[test]
fn a_removed_player_loses_their_game_and_their_rank() {
    let mut hall = Hall::started(FOUR, rounds(2));
    hall.order(Order::Remove(PlayerId(1)));
    let state = hall.event.state(&hall.event.standings());
    let rows = Vec::from_iter(
        state
            .players
            .iter()
            .map(|player| (player.id.0, player.rank)),
    );
    assert_eq!(rows, [(2, Some(1)), (3, Some(2)), (4, Some(2)), (1, None)]);
    assert_eq!(
        (state.players[3].status, hall.room(0).next()),
        (Status::Removed, None)
    );
    assert_eq!(
        hall.ask("Ann", Order::Pause(PlayerId(1), false)),
        Err(Refusal::NoPlayer)
    );
}

#[test]
fn rounds_start_by_themselves_after_an_interval() {
    let mut hall = Hall::started(
        &FOUR[..2],
        Settings {
            is_automatic: true,
            ..rounds(2)
        },
    );
    hall.play(0, X_WINS);
    hall.pass(9999);
    assert_eq!(hall.waiting(1), Some(Waiting::Round));
    hall.pass(1);
    assert_eq!((hall.event.round(), hall.waiting(1)), (2, None));
}

#[test]
fn when_an_arenas_time_is_up_only_games_under_way_go_on_and_not_for_long() {
    let settings = Settings {
        format: Format::Arena,
        minutes: 0.5,
        ..Settings::default()
    };
    let mut hall = Hall::started(&["Ann", "Bob", "Cy", "Di", "Ed", "Flo"], settings);
    hall.play(0, &X_WINS[..4]);
    hall.play(1, &X_WINS[..4]);
    hall.pass(MINUTE / 2);
    hall.play(0, &X_WINS[4..]);
    hall.pass(MINUTE - 1);
    assert_eq!(
        (hall.event.running().count(), hall.event.stage()),
        (1, Stage::Running)
    );
    hall.pass(1);
    let results = Vec::from_iter(
        hall.event
            .pairings()
            .iter()
            .map(|pairing| pairing.result.unwrap()),
    );
    assert_eq!(
        (results, hall.event.stage()),
        (
            vec![Outcome::X, Outcome::Void, Outcome::Void],
            Stage::Finished
        )
    );
    assert!(hall.room(1).is_void());
}

#[test]
fn tiebreaks_are_buchholz_in_a_swiss_and_sonneborn_berger_in_a_round_robin() {
    // Ann beats Bob and Cy, and draws with Di. Bob beats Cy and Di, and Cy draws with Di.
    let outcome = |pair: [PlayerId; 2]| match pair.map(|id| id.0) {
        [1 | 3, 4] | [4, 1 | 3] => Outcome::Draw,
        [x, o] => Outcome::won_by(if x < o { Mark::X } else { Mark::O }),
    };
    for (format, tiebreaks) in [
        (Format::Swiss, [3.5, 4.0, 5.0, 5.5]),
        (Format::RoundRobin, [3.0, 1.5, 1.5, 0.5]),
    ] {
        let mut hall = Hall::started(
            FOUR,
            Settings {
                format,
                ..rounds(3)
            },
        );
        for game in 0..6 {
            let _ = hall.ask(ORGANISER, Order::Next);
            hall.order(Order::Decide(
                game,
                outcome(hall.event.pairings()[game].players().unwrap()),
            ));
        }
        let players = hall.event.state(&hall.event.standings()).players;
        assert_eq!(
            Vec::from_iter(players.iter().map(|player| player.points)),
            [2.5, 2.0, 1.0, 0.5]
        );
        assert_eq!(
            Vec::from_iter(players.iter().map(|player| player.tiebreak)),
            tiebreaks
        );
    }
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let names = [
        "=1+1",
        "@home",
        "-x",
        "＋1",
        "007",
        "TRUE",
        "a;=2",
        "Zoë, \"Z\"",
    ];
    let hall = Hall::started(&names, rounds(1));
    let file = hall.event.csv(&hall.event.standings()).unwrap();
    let mut reader = csv::Reader::from_reader(file.strip_prefix("\u{feff}".as_bytes()).unwrap());
    let read = Vec::from_iter(reader.records().map(|row| row.unwrap()[1].to_owned()));
    assert_eq!(
        read,
        [
            "'=1+1",
            "'@home",
            "'-x",
            "'＋1",
            "'007",
            "'TRUE",
            "a;'=2",
            "Zoë, \"Z\""
        ]
    );
}

#[test]
fn entry_ends_when_it_is_closed_full_or_over() {
    let mut event = Event::new("e", Settings::default(), ORGANISER);
    let join = |event: &mut Event, number: usize| {
        event.apply(
            &number.to_string(),
            Order::Join(format!("P{number}").parse().unwrap()),
            0,
        )
    };
    (0..500).for_each(|number| join(&mut event, number).unwrap());
    assert_eq!(
        [join(&mut event, 500), join(&mut event, 499)],
        [Err(Refusal::EventFull), Ok(())]
    );
    for (order, refusal) in [
        (Order::OpenEntry(false), Refusal::EntryClosed),
        (Order::Finish, Refusal::EventOver),
    ] {
        event.apply(ORGANISER, order, 0).unwrap();
        assert_eq!(join(&mut event, 500), Err(refusal));
    }
}
