//! Full screen: the loop that draws a page and hands it the next input.

mod game;
mod input;
mod pane;
mod reviewer;
pub(crate) mod room;
mod setup;
mod targets;
pub(crate) mod terminal;
mod theme;

use std::{
    env,
    io::{self, IsTerminal},
    time::Duration,
};

use anyhow::Result;

pub(crate) use game::GamePage;
use input::Input;
pub(crate) use setup::SetupPage;
use terminal::Terminal;

use crate::online::Plan;

/// How often to look for an answer from the engine or a server.
const TICK: Duration = Duration::from_millis(25);
/// How long to wait for a key when nothing else can happen.
const IDLE: Duration = Duration::from_secs(3600);

/// Where an input leads.
#[derive(Debug, PartialEq)]
enum Next {
    Stay,
    Setup,
    Game,
    Online(Plan),
    Quit,
}

/// Whether stdin and stdout are a terminal that can show a full screen.
pub(crate) fn is_available() -> bool {
    let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb
}

/// Plays until the players leave, starting at the `setup` page if there is one. If they leave for a
/// room, it returns what `enter` made of their plan.
pub(crate) fn play<Room>(
    mut game: GamePage,
    mut setup: Option<SetupPage>,
    enter: impl Fn(Plan) -> Result<Room>,
) -> Result<Option<Room>> {
    let mut terminal = Terminal::enter()?;
    loop {
        if setup.is_none() {
            game.update()?;
        }
        terminal.draw(|frame| match &mut setup {
            Some(setup) => setup.draw(frame),
            None => game.draw(frame),
        })?;
        let is_busy = setup.is_none() && game.local.job().is_some();
        let input = terminal.read(if is_busy { TICK } else { IDLE })?;
        let next = match (input, &mut setup) {
            (None, _) => Next::Stay,
            (Some(Input::Interrupt), _) => Next::Quit,
            (Some(input), Some(setup)) => setup.handle(input, &mut game),
            (Some(input), None) => game.handle(input),
        };
        match next {
            Next::Stay => {}
            Next::Setup => setup = Some(SetupPage::new(&game.local, None)),
            Next::Game => setup = None,
            Next::Online(plan) if let Some(setup) = &mut setup => {
                setup.complaint = Some("Connecting…".to_owned());
                terminal.draw(|frame| setup.draw(frame))?;
                match enter(plan) {
                    Ok(room) => return Ok(Some(room)),
                    Err(error) => setup.complaint = Some(format!("{error:#}")),
                }
            }
            Next::Online(_) => {}
            Next::Quit => return Ok(None),
        }
    }
}
