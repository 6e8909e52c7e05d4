//! Full screen: the loop that draws a page and hands it the next input.

mod adviser;
mod game;
mod input;
mod pane;
mod reviewer;
pub(crate) mod room;
mod setup;
mod targets;
mod terminal;
mod theme;

use std::{
    env,
    io::{self, IsTerminal},
    time::Duration,
};

use anyhow::Result;
use ratatui::crossterm::event;

pub(crate) use game::GamePage;
use input::Input;
use setup::SetupPage;
use terminal::Terminal;

/// How often to look for an answer from the engine or a server.
const TICK: Duration = Duration::from_millis(25);

/// Where an input leads.
#[derive(Debug, PartialEq)]
enum Next {
    Stay,
    Setup,
    Game,
    Quit,
}

/// Whether stdin and stdout are a terminal that can show a full screen.
pub(crate) fn is_available() -> bool {
    let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb
}

/// Plays until the players leave, starting at the setup page if `set_up`.
pub(crate) fn play(mut game: GamePage, set_up: bool) -> Result<()> {
    let mut terminal = Terminal::enter()?;
    let mut setup = set_up.then(|| SetupPage::new(&game.session));
    loop {
        if setup.is_none() {
            game.update()?;
        }
        terminal.draw(|frame| match &mut setup {
            Some(setup) => setup.draw(frame),
            None => game.draw(frame),
        })?;
        if setup.is_none() && game.is_busy() && !event::poll(TICK)? {
            continue;
        }
        let next = match (Input::from_event(event::read()?), &mut setup) {
            (None, _) => Next::Stay,
            (Some(Input::Interrupt), _) => Next::Quit,
            (Some(input), Some(setup)) => setup.handle(input, &mut game.session),
            (Some(input), None) => game.handle(input),
        };
        match next {
            Next::Stay => {}
            Next::Setup => setup = Some(SetupPage::new(&game.session)),
            Next::Game => setup = None,
            Next::Quit => return Ok(()),
        }
    }
}
