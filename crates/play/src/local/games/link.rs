//! One game as the fields of a link. People keep these, so every field must go on opening.

use noughts_engine::Puzzle;
use noughts_rules::{
    Cell, Ending, Game, Mark, Rules, Size, Tree,
    record::{Assumed, Record},
    typed,
};
use noughts_words::t;

use super::{clock::Clock, moves::Moves, round::Round};
use crate::{
    Score,
    fields::{Expected, FieldError, Fields, Query, key, setup_key},
    start::Start,
};

/// The endings that the board doesn't show, by their names in a link.
const ENDINGS: [(&str, Ending); 7] = [
    ("o-resigned", Ending::Resignation(Mark::X)),
    ("x-resigned", Ending::Resignation(Mark::O)),
    ("o-out-of-time", Ending::Time(Mark::X)),
    ("x-out-of-time", Ending::Time(Mark::O)),
    ("x-won", Ending::Awarded(Mark::X)),
    ("o-won", Ending::Awarded(Mark::O)),
    ("agreed", Ending::Agreement),
];

pub(in crate::local) fn read(fields: &Fields) -> Result<Round, FieldError> {
    let mut round = Round::new(Tree::new(Rules::CLASSIC));
    round.moves = read_moves(fields)?;
    round.is_cleared = fields.flag("cleared")?;
    let players = &mut round.players;
    players.swapped = fields.flag("swapped")?;
    players.level = fields.parsed("level")?.unwrap_or_default();
    players.set_computer(fields.parsed("computer")?.unwrap_or_default());
    let earlier = fields.read("score", Expected::Score, read_score)?;
    players.set_earlier(earlier.unwrap_or_default());
    for (mark, name) in Mark::BOTH.into_iter().zip(fields.names()?) {
        players.set_name(mark, name);
    }
    round.clock = Clock::from_link(fields)?;
    round.set_start(Start::from_link(fields, round.rules())?);
    Ok(round)
}

fn read_moves(fields: &Fields) -> Result<Moves, FieldError> {
    let start = fields.start()?;
    let replay = |list: &str| {
        start
            .clone()
            .with_recorded_list(list)
            .map_err(FieldError::new)
    };
    let [shown, later] = ["moves", "redo"].map(|key| fields.get(key).unwrap_or_default());
    let listed = replay(&format!("{shown},{later}"))?;
    let cursor = replay(shown)?.moves().len();
    let mut tree = match (fields.get("sgf"), fields.get("tree")) {
        (Some(sgf), _) => read_sgf(sgf, &start)?,
        (None, Some(variations)) => read_variations(variations, &start)?,
        (None, None) => Tree::from(listed.rewound(fields.number("end")?.unwrap_or(cursor))),
    };
    if let Some(given) = fields.number("given")? {
        tree.set_given(given);
    }
    let named = |name: &str| Some(ENDINGS.iter().find(|(known, _)| *known == name)?.1);
    if let Some(ending) = fields.read("ended", Expected::Ending, named)? {
        tree.set_ending(Some(ending));
    }
    Ok(Moves::at(tree, listed, cursor))
}

fn read_sgf(sgf: &str, start: &Game) -> Result<Tree, FieldError> {
    let record = Record::read(sgf.as_bytes(), Assumed::default()).map_err(FieldError::new)?;
    if !record.tree.can_hold(start) {
        return Err(FieldError::new(t!("link-sgf-rules")));
    }
    Ok(record.tree)
}

/// `1,5,2_1-4,7` is the main variation, then one that shares its first move and goes on 4, 7.
fn read_variations(text: &str, start: &Game) -> Result<Tree, FieldError> {
    let mut variations = text.split('_');
    let main = start
        .clone()
        .with_recorded_list(variations.next().unwrap_or_default());
    let mut game = main.map_err(FieldError::new)?;
    let mut tree = Tree::from(game.clone());
    for variation in variations {
        let played = play_variation(&mut game, variation);
        let wrong = || t!("link-bad-variation", text = typed::quote(variation));
        played.ok_or_else(|| FieldError::new(wrong()))?;
        tree.add(&game);
    }
    Ok(tree)
}

fn play_variation(game: &mut Game, text: &str) -> Option<()> {
    let (shared, cells) = text.split_once('-')?;
    for _ in 0..game.moves().len().checked_sub(typed::number(shared)?)? {
        game.undo();
    }
    let mut cells = cells.split(',');
    cells.try_for_each(|cell| game.replay(game.size().parse_cell(cell).ok()?).ok())
}

fn read_score(text: &str) -> Option<Score> {
    let counts: Option<Vec<u32>> = text.split('-').map(|count| count.parse().ok()).collect();
    let [x, o, draws] = counts?.try_into().ok()?;
    Some(Score::new(x, o, draws))
}

/// The moves in which a puzzle is won.
pub(in crate::local) fn read_puzzle(fields: &Fields) -> Result<Option<usize>, FieldError> {
    let read =
        |text: &str| typed::number(text).filter(|moves| (1..=Puzzle::LONGEST).contains(moves));
    fields.read("puzzle", Expected::WinsIn, read)
}

/// A puzzle is its position and not its seed, so that its link outlasts any change to the engine.
pub(in crate::local) fn write_puzzle(game: &Game, wins_in: usize) -> String {
    let mut query = write_position(game);
    query.add("puzzle", wins_in);
    query.finish()
}

pub(in crate::local) fn write_position(game: &Game) -> Query {
    let mut query = write_start(game);
    query.add("moves", list(game.size(), game.moves()));
    query
}

/// The rules of `game`, and any set-up.
pub(in crate::local) fn write_start(game: &Game) -> Query {
    let mut query = write_rules(game.rules());
    if let Some(setup) = game.setup() {
        for mark in Mark::BOTH {
            query.add(setup_key(mark), list(game.size(), setup.cells(mark)));
        }
        query.add("next", key(setup.next()));
    }
    query
}

pub(in crate::local) fn write_rules(rules: Rules) -> Query {
    let mut query = Query::default();
    if rules.size() != Size::CLASSIC {
        query.add("size", rules.size());
        query.add("k", rules.k());
    }
    query.flag("exact", rules.exact());
    query.flag("renju", rules.is_renju());
    query
}

fn list(size: Size, cells: &[Cell]) -> String {
    let numbers: Vec<_> = size.numbers(cells).iter().map(usize::to_string).collect();
    numbers.join(",")
}

/// The fields that differ from the classic empty board.
pub(in crate::local) fn write(round: &Round) -> Query {
    let (mut query, players) = (write_start(round.moves.shown()), &round.players);
    round.start.add_to_link(&mut query);
    write_moves(&round.moves, &mut query);
    query.unless_default("computer", players.computer());
    query.unless_default("level", players.level);
    for mark in Mark::BOTH {
        if let Some(name) = players.given_name(mark) {
            query.text(key(mark), name.as_str());
        }
    }
    let earlier = players.earlier();
    if earlier != Score::default() {
        let [x, o] = Mark::BOTH.map(|mark| earlier.wins(mark));
        query.add("score", format!("{x}-{o}-{}", earlier.draws()));
    }
    if let Some(clock) = round.clock {
        clock.add_to_link(&mut query);
    }
    query.flag("swapped", players.swapped);
    query.flag("cleared", round.is_cleared);
    query
}

fn write_moves(moves: &Moves, query: &mut Query) {
    let (tree, size) = (moves.tree(), moves.shown().size());
    let list = |cells: &[Cell]| list(size, cells);
    let (shown, later) = moves.listed().moves().split_at(moves.cursor());
    query.add("moves", list(shown));
    query.add("redo", list(later));
    if tree.has_notes() {
        return query.text("sgf", &Record::from(tree.clone()).to_sgf());
    }
    query.unless_default("given", tree.given());
    if !moves.branches().is_empty() {
        let mut text = list(tree.main().moves());
        for (shared, cells) in &tree.variations()[1..] {
            text += &format!("_{shared}-{}", list(cells));
        }
        query.add("tree", text);
    } else if !moves.is_live() {
        query.add("end", tree.main().moves().len());
    }
    if let Some((name, _)) = ENDINGS.iter().find(|(_, end)| Some(*end) == tree.ending()) {
        query.add("ended", name);
    }
}

/// `round` with nothing but its main variation.
pub(in crate::local) fn abridged(round: &Round) -> Round {
    let (moves, main) = (&round.moves, round.moves.tree().main());
    let tree = moves.tree().abridged();
    Round {
        moves: Moves::at(tree, main.clone(), moves.cursor().min(moves.shared())),
        players: round.players.clone(),
        ..*round
    }
}
