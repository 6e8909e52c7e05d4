//! The setup page: its fields, and what each input does to them.

mod view;

use noughts_engine::Level;
use noughts_play::{Computer, Name, Session};
use noughts_rules::{Mark, Rules, Size, typed};
use ratatui::crossterm::event::KeyCode;

use super::{Next, input::Input, targets::Targets};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    /// The name of the player who held this mark when the page opened.
    Name(Mark),
    Opponent,
    Level,
    First,
    Board,
    Width,
    Height,
    K,
    Exact,
}

#[derive(Clone, Copy)]
enum Target {
    /// A field, and the steps to change it by.
    Field(Field, isize),
    Start,
}

pub(super) struct SetupPage {
    focus: Field,
    names: [String; 2],
    /// The session as the page would leave it, apart from names, marks and board.
    preview: Session,
    swap: bool,
    /// An index into [`Rules::PRESETS`]; one past the end is the custom board.
    board: usize,
    custom: Rules,
    /// The digits typed into the focused field so far.
    digits: String,
    targets: Targets<Target>,
}

impl SetupPage {
    pub(super) fn new(session: &Session) -> Self {
        let rules = session.game().rules();
        let preset = Rules::PRESETS.iter().position(|&preset| preset == rules);
        let name = |mark| session.given_name(mark).map(Name::to_string);
        Self {
            focus: Field::Opponent,
            names: Mark::BOTH.map(|mark| name(mark).unwrap_or_default()),
            preview: session.clone(),
            swap: false,
            board: preset.unwrap_or(Rules::PRESETS.len()),
            custom: rules,
            digits: String::new(),
            targets: Targets::new(),
        }
    }

    pub(super) fn handle(&mut self, input: Input, session: &mut Session) -> Next {
        match input {
            Input::Key(KeyCode::Enter) => return self.apply(session),
            Input::Key(KeyCode::Esc) => return Next::Game,
            Input::Key(key) => self.press(key),
            Input::Click(place) => match self.targets.at(place) {
                Some(Target::Start) => return self.apply(session),
                Some(Target::Field(field, steps)) => {
                    self.focus = field;
                    self.adjust(steps);
                }
                None => {}
            },
            _ => {}
        }
        Next::Stay
    }

    fn press(&mut self, key: KeyCode) {
        match (key, self.focus) {
            (KeyCode::Down | KeyCode::Tab, _) => self.move_focus(1),
            (KeyCode::Up | KeyCode::BackTab, _) => self.move_focus(-1),
            (KeyCode::Backspace, Field::Name(mark)) => drop(self.names[mark.index()].pop()),
            (KeyCode::Char(c), Field::Name(mark)) => {
                let name = &mut self.names[mark.index()];
                if name.chars().count() < Name::MAX_CHARS && !typed::is_unsafe(c) {
                    name.push(c);
                }
            }
            (KeyCode::Right | KeyCode::Char('l' | ' '), _) => self.adjust(1),
            (KeyCode::Left | KeyCode::Char('h'), _) => self.adjust(-1),
            (KeyCode::Char('j'), _) => self.move_focus(1),
            (KeyCode::Char('k'), _) => self.move_focus(-1),
            (KeyCode::Char(c), _) => self.type_digit(c),
            _ => {}
        }
    }

    fn rules(&self) -> Rules {
        *Rules::PRESETS.get(self.board).unwrap_or(&self.custom)
    }

    fn fields(&self) -> Vec<Field> {
        let computer = self.preview.computer();
        let mut fields = vec![Field::Opponent];
        fields.extend((computer != Computer::Neither).then_some(Field::Level));
        fields.extend(
            Mark::BOTH
                .into_iter()
                .filter(|&mark| !computer.plays(mark))
                .map(Field::Name),
        );
        fields.extend([Field::First, Field::Board]);
        if self.board == Rules::PRESETS.len() {
            fields.extend([Field::Width, Field::Height, Field::K, Field::Exact]);
        }
        fields
    }

    fn move_focus(&mut self, steps: isize) {
        self.digits.clear();
        self.focus = cycle(&self.fields(), self.focus, steps);
    }

    fn adjust(&mut self, steps: isize) {
        self.digits.clear();
        let (computer, level) = (self.preview.computer(), self.preview.level());
        match self.focus {
            Field::Opponent => {
                let one = if computer == Computer::Plays(Mark::X) {
                    Mark::X
                } else {
                    Mark::O
                };
                let choices = [Computer::Neither, Computer::Plays(one), Computer::Both];
                self.preview
                    .set_computer(cycle(&choices, computer, steps), level);
            }
            Field::Level => self
                .preview
                .set_computer(computer, cycle(Level::ALL, level, steps)),
            Field::First => self.swap ^= steps != 0,
            Field::Board => {
                self.board = cycle(&Vec::from_iter(0..=Rules::PRESETS.len()), self.board, steps)
            }
            _ => self.change_custom(|number| number.saturating_add_signed(steps), steps != 0),
        }
    }

    /// Two digits in a row make one number where they can, so `1` then `9` is 19.
    fn type_digit(&mut self, c: char) {
        let digit = typed::fold(&c.to_string());
        self.digits += &digit;
        if typed::number(&self.digits).is_none_or(|number| number > Size::MAX_SIDE) {
            self.digits = digit;
        }
        if let Some(number) = typed::number(&self.digits) {
            self.change_custom(|_| number, false);
        }
    }

    /// Changes the focused part of the custom board, unless that leaves the limits.
    fn change_custom(&mut self, change: impl Fn(usize) -> usize, toggle: bool) {
        let size = self.custom.size();
        let (mut width, mut height) = (size.width(), size.height());
        let (mut k, mut exact) = (self.custom.k(), self.custom.exact());
        match self.focus {
            Field::Width => width = change(width),
            Field::Height => height = change(height),
            Field::K => k = change(k),
            Field::Exact => exact ^= toggle,
            _ => {}
        }
        let rules = |size| Rules::new(size, Some(k.min(width.max(height))), exact).ok();
        self.custom = Size::new(width, height)
            .ok()
            .and_then(rules)
            .unwrap_or(self.custom);
    }

    fn name(&self, mark: Mark) -> Option<Name> {
        Name::shortened(&self.names[mark.index()]).filter(|_| !self.preview.computer().plays(mark))
    }

    /// A game in progress goes on, unless its board or marks change.
    fn apply(&self, session: &mut Session) -> Next {
        session.set_computer(self.preview.computer(), self.preview.level());
        for mark in Mark::BOTH {
            session.set_name(mark, self.name(mark));
        }
        if self.swap {
            session.rematch();
        }
        if self.rules() != session.game().rules() {
            session.start(self.rules());
        }
        Next::Game
    }
}

/// The choice `steps` on from `current`, going round at the ends.
fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, steps: isize) -> T {
    let at = choices
        .iter()
        .position(|&choice| choice == current)
        .unwrap_or(0);
    choices[(at + choices.len()).saturating_add_signed(steps) % choices.len()]
}
