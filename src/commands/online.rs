//! `noughts host` and `noughts join`.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
};

use anyhow::Result;
use clap::Args;
use noughts_play::room::TimeControl;
use noughts_server::{Server, StartError};
use serde_json::json;
use tokio::runtime::Runtime;
use url::Url;

use super::serve::Place;
use crate::{
    args::{BoardArgs, GivenName},
    line,
    online::{Link, Table, web_address},
    screen,
};

#[derive(Args, Debug)]
struct Player {
    /// What to call you
    #[arg(long, value_parser = GivenName::parse)]
    name: Option<GivenName>,
    /// Play line by line instead of full screen
    #[arg(long)]
    plain: bool,
}

#[derive(Args, Debug)]
pub(super) struct Join {
    /// The room's link
    url: Link,
    #[command(flatten)]
    player: Player,
}

#[derive(Args, Debug)]
pub(super) struct Host {
    #[command(flatten)]
    player: Player,
    /// Your mark
    #[arg(long, value_parser = ["x", "o", "random"], ignore_case = true, default_value = "x")]
    mark: String,
    /// Minutes for each player, then + and the seconds that a move adds: 3+2
    #[arg(long, value_name = "MIN+SEC", value_parser = clock)]
    clock: Option<String>,
    /// Open the room on this server, instead of starting one
    #[arg(long, value_name = "URL", env = "NOUGHTS_SERVER", value_parser = web_address)]
    server: Option<Url>,
    #[command(flatten)]
    place: Place,
    #[command(flatten)]
    board: BoardArgs,
}

fn clock(text: &str) -> Result<String> {
    text.parse::<TimeControl>()?;
    Ok(text.to_owned())
}

impl Player {
    fn play(self, link: Link, is_host: bool) -> Result<()> {
        #[cfg(unix)]
        crate::signals::watch(|| Ok(()))?;
        let name = self.name.map(|GivenName(name)| name);
        if self.plain || !screen::is_available() {
            line::room::play(link, name, is_host)
        } else {
            let table = Table::join(link, name.flatten())?;
            if is_host {
                // This stays on the ordinary screen, for coming back later.
                writeln!(io::stdout(), "{}", table.invitation())?;
            }
            screen::room::play(table, is_host)
        }
    }
}

impl Join {
    pub(super) fn run(self) -> Result<()> {
        self.player.play(self.url, false)
    }
}

impl Host {
    pub(super) fn run(self) -> Result<()> {
        let rules = self.board.rules()?;
        let wish = json!({"size": rules.size().to_string(), "k": rules.k(), "exact": rules.exact(), "renju": rules.is_renju(), "mark": self.mark, "clock": self.clock});
        if let Some(server) = &self.server {
            return self.player.play(Link::create(server, &wish, false)?, true);
        }
        let runtime = Runtime::new()?;
        let server = runtime.block_on(start(&self.place))?;
        let address = server.address();
        let own = format!("http://{}", reachable(address)).parse()?;
        let (stop, stopped) = tokio::sync::oneshot::channel::<()>();
        let serving = runtime.spawn(server.run(async { _ = stopped.await }));
        let played = Link::create(&own, &wish, true).and_then(|link| self.player.play(link, true));
        drop(stop);
        runtime.block_on(serving)?;
        played?;
        Ok(writeln!(
            io::stdout(),
            "The server has stopped, and the game is kept. To go on with it, run\n`noughts serve --listen {address}` and join the link again."
        )?)
    }
}

/// Nobody chose the default port, so if it is taken any other will do.
async fn start(place: &Place) -> Result<Server> {
    let mut config = place.config()?;
    match Server::bind(config.clone()).await {
        Err(StartError::PortTaken(_)) if place.listen.is_none() => {
            config.listen.set_port(0);
            Ok(Server::bind(config).await?)
        }
        started => Ok(started?),
    }
}

fn reachable(address: SocketAddr) -> SocketAddr {
    match address {
        _ if !address.ip().is_unspecified() => address,
        SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST, address.port()).into(),
        SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST, address.port()).into(),
    }
}
