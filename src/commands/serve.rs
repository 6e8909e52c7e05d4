//! `noughts serve`.

use std::{
    io::{self, Write},
    net::{SocketAddr, ToSocketAddrs},
    time::Duration,
};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use noughts_server::{Config, Server};
use tracing_subscriber::filter::LevelFilter;

#[derive(Args, Debug)]
pub(super) struct Serve {
    /// Where to listen; port 0 picks a free one, and 0.0.0.0 lets other devices in
    #[arg(long, value_name = "ADDR:PORT", env = "NOUGHTS_LISTEN", default_value = "127.0.0.1:3000", value_parser = address)]
    listen: SocketAddr,
    /// How many engine searches may run at once [default: one for each core]
    #[arg(long, value_name = "N", env = "NOUGHTS_SEARCHES", value_parser = value_parser!(u16).range(1..))]
    searches: Option<u16>,
    /// The longest that one search runs, in milliseconds
    #[arg(long, value_name = "MS", env = "NOUGHTS_THINK", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=20_000))]
    think: u64,
    /// How much to log on stderr: off, error, warn, info, or debug for every request
    #[arg(
        long,
        value_name = "LEVEL",
        env = "NOUGHTS_LOG",
        default_value = "info"
    )]
    log: LevelFilter,
}

fn address(text: &str) -> Result<SocketAddr> {
    let first = text.to_socket_addrs().ok().and_then(|mut all| all.next());
    first.context("use an address and a port, like 127.0.0.1:3000")
}

impl Serve {
    #[tokio::main]
    pub(super) async fn run(self) -> Result<()> {
        tracing_subscriber::fmt()
            .with_max_level(self.log)
            .with_writer(io::stderr)
            .log_internal_errors(false)
            .init();
        let stop = stop_signal()?;
        let mut config = Config::new(self.listen);
        config.searches = self.searches.map_or(config.searches, usize::from);
        config.think = Duration::from_millis(self.think);
        let server = Server::bind(config).await?;
        writeln!(io::stdout(), "Noughts is at http://{}", server.address())?;
        Ok(server.run(stop).await?)
    }
}

/// Listens from the moment of the call, so that a signal straight after start-up is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
