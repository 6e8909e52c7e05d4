//! A server's settings.

use std::{net::SocketAddr, time::Duration};

use ipnet::IpNet;
use noughts_words::{Text, t};
use url::Url;

/// The longest message that a client may send.
pub(crate) const MAX_MESSAGE_BYTES: usize = 4096;

/// How to run a [`Server`](crate::Server).
#[derive(Clone)]
pub struct Config {
    /// The address to listen on. Port 0 picks a free one.
    pub listen: SocketAddr,
    /// The path of a SQLite file, or a `postgres://` URL.
    pub database: String,
    /// The address that people reach the server at, if a proxy stands in front of it.
    pub public_url: Option<Url>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// Whether each address's and connection's limits are enforced.
    pub rate_limit: bool,
    /// The most WebSockets at once.
    pub max_connections: usize,
    /// The most events that haven't finished and have changed within a day.
    pub max_events: u32,
    /// How long an idle room is kept.
    pub room_lifetime: Duration,
    /// How many engine searches of each kind may run at once.
    pub searches: usize,
    /// The longest that one search runs.
    pub think: Duration,
    /// For `noughts host`: it neither claims its SQLite file nor expires the rooms in it, and it pauses
    /// its rooms' clocks when it stops.
    pub shares_file: bool,
    /// What players are told when the server stops.
    pub farewell: Text,
}

impl Config {
    /// The defaults, with the two settings that have none.
    pub fn new(listen: SocketAddr, database: String) -> Self {
        Self {
            listen,
            database,
            public_url: None,
            trusted_proxies: Vec::new(),
            rate_limit: true,
            max_connections: 20_000,
            max_events: 2000,
            room_lifetime: Duration::from_hours(30 * 24),
            searches: std::thread::available_parallelism().map_or(1, usize::from),
            think: Duration::from_secs(1),
            shares_file: false,
            farewell: t!("server-restarting"),
        }
    }
}
