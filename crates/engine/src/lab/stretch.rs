//! A stretch of the engine's play, and its line of text in a file of games.

use std::{error::Error, fmt, str::FromStr};

use noughts_rules::{Cell, Game, Rules};

use super::Outcome;

/// Written like `15 5 renju 113 98 114:35 99:-20`: the board, then cells by number.
pub(super) struct Stretch {
    pub(super) rules: Rules,
    pub(super) given: Vec<Cell>,
    /// The moves that a search chose, each with its score.
    pub(super) searched: Vec<(Cell, i32)>,
}

impl Stretch {
    pub(super) fn after(game: &Game) -> Self {
        Self {
            rules: game.rules(),
            given: game.moves().to_vec(),
            searched: Vec::new(),
        }
    }
}

/// Reads a board as its size, K, and `free`, `exact` or `renju`.
pub(super) fn rules(board: &str) -> Outcome<Rules> {
    let [size, k, rule] = board.split(' ').collect::<Vec<_>>()[..] else {
        return Err("a board is written like \"15 5 free\"".into());
    };
    Ok(match rule {
        "renju" => Rules::renju(size.parse()?)?,
        "free" | "exact" => Rules::new(size.parse()?, Some(k.parse()?), rule == "exact")?,
        _ => return Err(format!("there is no rule named {rule}").into()),
    })
}

impl FromStr for Stretch {
    type Err = Box<dyn Error + Send + Sync>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let words: Vec<_> = line.split_whitespace().collect();
        let (board, moves) = words.split_at_checked(3).ok_or("a line has no board")?;
        let mut game = Game::new(rules(&board.join(" "))?);
        let mut stretch = Self::after(&game);
        for word in moves {
            let (number, score) = word.split_once(':').unzip();
            let cell = game.size().numbered(number.unwrap_or(word).parse()?);
            let cell = cell.ok_or("a move is off the board")?;
            game.play(cell)?;
            match score {
                Some(score) => stretch.searched.push((cell, score.parse()?)),
                None if stretch.searched.is_empty() => stretch.given.push(cell),
                None => return Err("a move has no score".into()),
            }
        }
        Ok(stretch)
    }
}

impl fmt::Display for Stretch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, size) = (self.rules, self.rules.size());
        let rule = match (rules.is_renju(), rules.exact()) {
            (true, _) => "renju",
            (_, true) => "exact",
            _ => "free",
        };
        write!(f, "{}x{} {} {rule}", size.width(), size.height(), rules.k())?;
        for number in size.numbers(&self.given) {
            write!(f, " {number}")?;
        }
        for &(cell, score) in &self.searched {
            write!(f, " {}:{score}", size.number(cell).unwrap_or_default())?;
        }
        Ok(())
    }
}
