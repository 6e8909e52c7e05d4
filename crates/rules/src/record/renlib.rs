//! A RenLib library: a tree of moves on 15×15, with comments.
//!
//! After a header of 20 bytes come the nodes, each before its children and its later siblings. A node
//! is its point and its flags, a byte each, then any extension of the flags, comment and label.

use noughts_words::t;

use super::{
    Assumed, Record, RecordError, Rewrite, refuse, sgf, sgf_values::MOVES, sgf_writer::property,
};

pub(super) const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER: usize = 20;
const MOST_NODES: usize = 1_000_000;

const HAS_LATER_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const HAS_COMMENT: u8 = 0x08;
/// The node only puts a label on a free point.
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the extension's second byte.
const HAS_LABEL: u8 = 0x01;

#[derive(Default)]
struct Node {
    /// 16 for each row from the top, and the column from 1. A pass is 0.
    point: u8,
    comment: String,
    children: Vec<usize>,
}

struct Pairs<'a> {
    rest: &'a [[u8; 2]],
}

impl Pairs<'_> {
    fn next(&mut self) -> Option<[u8; 2]> {
        self.rest.split_off_first().copied()
    }

    /// The bytes up to and with the first that `is_last`. They fill whole pairs.
    fn until(&mut self, is_last: fn(u8) -> bool) -> Vec<u8> {
        let bytes = self.rest.as_flattened();
        let length = bytes
            .iter()
            .position(|&byte| is_last(byte))
            .map_or(bytes.len(), |at| at + 1);
        self.rest = &self.rest[length.div_ceil(2)..];
        bytes[..length].to_vec()
    }

    /// A backspace parts a comment's first line from the rest.
    fn text(&mut self) -> String {
        let bytes = self.until(|byte| byte == 0);
        let text = String::from_utf8_lossy(&bytes).replace('\u{8}', "\n");
        text.replace(['\0', '\r'], "").trim().to_owned()
    }

    /// The first versions had seven bits to a letter, in the Swedish way, and set the eighth on the last.
    fn old_text(&mut self) -> String {
        let letter = |byte: u8| match byte & 0x7f {
            8 => '\n',
            byte @ b'['..=b']' => ['Ä', 'Ö', 'Å'][usize::from(byte - b'[')],
            byte @ b'{'..=b'}' => ['ä', 'ö', 'å'][usize::from(byte - b'{')],
            byte => char::from(byte),
        };
        let text = String::from_iter(self.until(|byte| byte >= 0x80).into_iter().map(letter));
        text.replace(['\0', '\r'], "").trim().to_owned()
    }
}

/// A library states no rule, and RenLib is a program for renju.
pub(super) fn read(bytes: &[u8], mut assumed: Assumed) -> Result<Record, RecordError> {
    let nodes = nodes(bytes.get(HEADER..).unwrap_or_default())?;
    if nodes.len() == 1 {
        return refuse(t!("renlib-empty"));
    }
    assumed.renju |= !assumed.exact && assumed.k.is_none();
    let mut record = sgf::read(&to_sgf(&nodes), assumed)?;
    record.rewrite = Rewrite::Foreign;
    if nodes.iter().any(|node| node.comment.contains('\u{fffd}')) {
        record.warnings.push(t!("renlib-garbled"));
    }
    Ok(record)
}

/// The root comes first.
fn nodes(bytes: &[u8]) -> Result<Vec<Node>, RecordError> {
    let mut pairs = Pairs {
        rest: bytes.as_chunks().0,
    };
    let (mut nodes, mut parent, mut forks) = (vec![Node::default()], 0, Vec::new());
    let mut is_first = true;
    while let Some([point, flags]) = pairs.next() {
        if point != 0 && (point % 16 == 0 || point / 16 == 15) {
            return refuse(t!("renlib-damaged", number = nodes.len()));
        } else if nodes.len() > MOST_NODES {
            return refuse(t!("renlib-too-large", most = MOST_NODES));
        }
        let comment = texts(flags, &mut pairs);
        if flags & HAS_LATER_SIBLING != 0 {
            forks.push(parent);
        }
        // A file may start with a node for the empty board.
        if std::mem::take(&mut is_first) && point == 0 {
            nodes[0].comment = comment;
        } else if flags & IS_NO_MOVE != 0 && flags & IS_LEAF != 0 {
            let (column, row) = letters(point);
            let line = format!("\n{column}{}: {comment}", b'p' - row as u8);
            nodes[parent]
                .comment
                .extend((point != 0 && !comment.is_empty()).then_some(line));
        } else {
            let (id, children) = (nodes.len(), Vec::new());
            nodes[parent].children.push(id);
            nodes.push(Node {
                point,
                comment,
                children,
            });
            parent = id;
        }
        if flags & IS_LEAF != 0 {
            parent = forks.pop().unwrap_or(parent);
        }
    }
    Ok(nodes)
}

/// What follows a node with these `flags`: its comment, with its label as a first line.
fn texts(flags: u8, pairs: &mut Pairs<'_>) -> String {
    let extension = (flags & HAS_EXTENSION != 0).then(|| pairs.next()).flatten();
    let comment = if flags & HAS_OLD_COMMENT != 0 {
        pairs.old_text()
    } else if flags & HAS_COMMENT != 0 {
        pairs.text()
    } else {
        String::new()
    };
    match extension {
        Some([_, more]) if more & HAS_LABEL != 0 => {
            format!("{}\n{comment}", pairs.text()).trim().to_owned()
        }
        _ => comment,
    }
}

/// A point as SGF writes it.
fn letters(point: u8) -> (char, char) {
    (
        char::from(b'a' - 1 + point % 16),
        char::from(b'a' + point / 16),
    )
}

/// The SGF reader then checks the moves, and keeps those that can't be played.
fn to_sgf(nodes: &[Node]) -> String {
    enum Part {
        /// A node, the number of moves up to it, and whether it opens a bracket.
        Node(usize, usize, bool),
        Close,
    }
    let (mut text, mut waiting) = (String::new(), vec![Part::Node(0, 0, true)]);
    while let Some(part) = waiting.pop() {
        let Part::Node(id, played, is_branch) = part else {
            text.push(')');
            continue;
        };
        let Node {
            point,
            comment,
            children,
        } = &nodes[id];
        if is_branch {
            text.push('(');
            waiting.push(Part::Close);
        }
        let (column, row) = letters(*point);
        text += &match (played.checked_sub(1), point) {
            (None, _) => ";SZ[15]".to_owned(),
            (Some(before), 0) => format!(";{}[]", MOVES[before % 2]),
            (Some(before), _) => format!(";{}[{column}{row}]", MOVES[before % 2]),
        };
        text += &property("C", comment.trim());
        let child = |&child: &usize| Part::Node(child, played + 1, children.len() > 1);
        waiting.extend(children.iter().rev().map(child));
    }
    text
}
