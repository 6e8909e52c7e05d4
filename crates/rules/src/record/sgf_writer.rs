//! Writing a game as SGF, with everything that its tree holds.

use super::{
    Record,
    sgf_syntax::escape,
    sgf_values::{MOVES, SETUP, says_more},
};
use crate::{
    Cell, Ending, Game, Mark, Rules, Size, Tree,
    tree::{Node, NodeId, Notes, ROOT},
};

/// What all our files start with.
pub(super) const START: &str = "(;FF[4]GM[4]CA[UTF-8]AP[Noughts:1]";
const MOVES_IN_A_ROW: usize = 10;

/// `record` under `rules`. A large file has no line ends, so that a page or another program can still take it.
pub(super) fn write(record: &Record, rules: Rules) -> String {
    let text = write_with(record, rules, "\n");
    if text.len() <= Record::MAX_BYTES {
        text
    } else {
        write_with(record, rules, "")
    }
}

fn write_with(record: &Record, rules: Rules, line_end: &str) -> String {
    let (tree, size) = (&record.tree, rules.size());
    let mut text = format!("{START}SZ[{}", size.width());
    if size.width() != size.height() {
        text += &format!(":{}", size.height());
    }
    text.push(']');
    let rule = match &tree.stated.rule {
        Some(stated) if says_more(stated, rules) => stated,
        _ if rules.is_renju() => "4",
        _ if rules.exact() => "1",
        _ => "0",
    };
    text += &property("RU", rule);
    text += &property("XK", &rules.k().to_string());
    for (name, value) in ["PB", "PW"].iter().zip(&record.names) {
        text += &property(name, value);
    }
    for (name, value) in ["XB", "XW"].iter().zip(&record.levels) {
        text += &property(name, value);
    }
    text += &property("XO", &record.opening);
    text += &property(
        "XF",
        record.first_player.map_or("", |mark| MOVES[mark.index()]),
    );
    // Under other rules, what the board showed may no longer be a result.
    if rules == tree.main().rules() || tree.ending().is_some_and(|end| !end.is_on_board()) {
        let stated = tree.stated.result.clone();
        text += &property("RE", &stated.unwrap_or_else(|| result(tree.ending())));
    }
    let (root, stones) = (&tree.node(ROOT).notes, &tree.stated.stones);
    if let Some(setup) = tree.main().setup() {
        text += &setup_stones(size, Mark::BOTH.map(|mark| setup.cells(mark).to_vec()));
        text += &property("PL", MOVES[setup.next().index()]);
    }
    text += &match after_stones(tree) {
        Some(start) => {
            let own = &tree.node(start).notes;
            let root = property("C", &own.comment) + &root.properties + &own.properties;
            let own = |mark: Mark| {
                stones
                    .iter()
                    .copied()
                    .skip(mark.index())
                    .step_by(2)
                    .collect()
            };
            setup_stones(size, Mark::BOTH.map(own))
                + &root
                + &moves(tree, start, stones.len(), line_end)
        }
        None => notes(root) + &moves(tree, ROOT, 0, line_end),
    };
    text + ")\n"
}

/// The position that a file's setup stones give, as long as nothing has been added on the way there.
fn after_stones(tree: &Tree) -> Option<NodeId> {
    let stones = &tree.stated.stones;
    let is_bare = |played: usize| {
        let node = tree.find(&stones[..played]).map(|id| tree.node(id));
        node.is_some_and(
            |Node {
                 children, notes, ..
             }| {
                let has_properties = played > 0 && !notes.properties.is_empty();
                children.len() == 1
                    && notes.comment.is_empty()
                    && notes.unplayable.is_empty()
                    && !has_properties
            },
        )
    };
    let is_start = !stones.is_empty()
        && tree.main().setup().is_none()
        && tree.main().moves().starts_with(stones);
    tree.find(stones)
        .filter(|_| is_start && (0..stones.len()).all(is_bare))
}

fn setup_stones(size: Size, stones: [Vec<Cell>; 2]) -> String {
    let mut text = String::new();
    for (name, cells) in SETUP.iter().zip(stones).filter(|own| !own.1.is_empty()) {
        text += name;
        text.extend(cells.iter().map(|&cell| format!("[{}]", point(size, cell))));
    }
    text
}

/// The value of `RE`, which is empty while the game goes on.
pub(super) fn result(ending: Option<Ending>) -> String {
    let win = |mark: Mark, how| format!("{}+{how}", MOVES[mark.index()]);
    match ending {
        None => String::new(),
        Some(Ending::Agreement | Ending::FullBoard) => "0".to_owned(),
        Some(Ending::Resignation(mark)) => win(mark, "R"),
        Some(Ending::Time(mark)) => win(mark, "T"),
        Some(Ending::Line(mark) | Ending::Awarded(mark)) => win(mark, ""),
        Some(Ending::Foul(_) | Ending::Stranded) => win(Mark::O, ""),
    }
}

/// The node for playing `cell` after `played` moves from the start of `game`.
pub(super) fn move_node(game: &Game, played: usize, cell: Cell) -> String {
    let colour = MOVES[game.mover_after(played).index()];
    format!(";{colour}[{}]", point(game.size(), cell))
}

pub(super) fn point(size: Size, cell: Cell) -> String {
    let row = char::from(b'a' + (size.height() - 1 - cell.row()) as u8);
    format!("{}{row}", cell.letter())
}

/// An empty value is left out.
pub(super) fn property(name: &str, value: &str) -> String {
    match value {
        "" => String::new(),
        _ => format!("{name}[{}]", escape(value)),
    }
}

fn notes(notes: &Notes) -> String {
    property("C", &notes.comment) + &notes.properties
}

/// What is still to be written.
#[derive(Clone, Copy)]
enum Part<'a> {
    /// The start of a variation.
    Open,
    Text(&'a str),
    /// A node with all that follows it, and the number of moves before it.
    Move(NodeId, usize),
}

/// All that follows `start`, which comes after `played` moves.
fn moves(tree: &Tree, start: NodeId, played: usize, line_end: &str) -> String {
    let mut text = String::new();
    let end = tree.find(tree.main().moves());
    let mut waiting = branches(tree, start, played, end);
    while let Some(part) = waiting.pop() {
        match part {
            Part::Open => text.extend([line_end, "("]),
            Part::Text(part) => text += part,
            Part::Move(id, played) => {
                let node = tree.node(id);
                if played % MOVES_IN_A_ROW == 0 && !text.ends_with('(') {
                    text += line_end;
                }
                text.extend(node.cell.map(|cell| move_node(tree.main(), played, cell)));
                text += &notes(&node.notes);
                waiting.extend(branches(tree, id, played + 1, end));
            }
        }
    }
    text
}

/// What follows a node, last part first. The main variation is the first branch at every fork, so
/// where it ends before its undone moves, an empty branch comes first.
fn branches(tree: &Tree, id: NodeId, played: usize, end: Option<NodeId>) -> Vec<Part<'_>> {
    let node = tree.node(id);
    let mut branches = Vec::new();
    // Before the first move, setup stones would be read as the game's own.
    let could_mislead = !node.children.is_empty()
        || (played <= tree.stated.stones.len() && !node.notes.unplayable.is_empty());
    if end == Some(id) && could_mislead {
        branches.push(Part::Text(";"));
    }
    branches.extend(node.children.iter().map(|&child| Part::Move(child, played)));
    branches.extend(node.notes.unplayable.iter().map(|text| Part::Text(text)));
    if branches.len() == 1 {
        return branches;
    }
    let bracket = |branch| [Part::Text(")"), branch, Part::Open];
    branches.into_iter().rev().flat_map(bracket).collect()
}
