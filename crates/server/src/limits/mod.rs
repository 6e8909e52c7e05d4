//! What one address, one connection or all of them together may use. The figures leave room for a
//! whole class behind one address.

pub(crate) mod lobby;
pub(crate) mod log;
pub(crate) mod sockets;
pub(crate) mod uploads;

use std::{
    collections::HashSet,
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use noughts_words::{Text, t};

use crate::{Config, problem::Problem};
use sockets::Sockets;

const ROOMS: Quota = Quota::per_minute(count(30)).allow_burst(count(120));
const CODES: Quota = Quota::per_minute(count(20)).allow_burst(count(100));
const EVENTS: Quota = Quota::per_minute(count(1)).allow_burst(count(120));
const JOINS: Quota = Quota::per_minute(count(60)).allow_burst(count(1000));
const PLAIN_CONNECTIONS: usize = 2048;
/// Open files that are kept for the database, the log and the runtime.
const OWN_FILES: usize = 64;

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::MIN.saturating_add(number - 1)
}

/// `what` is for the log, and `refusal` for the visitor.
pub(crate) fn too_many(what: &'static str, refusal: Text) -> Problem {
    log::reached(what);
    Problem::RateLimited(refusal)
}

pub(crate) struct Limits {
    enforced: bool,
    proxies: Vec<IpNet>,
    /// How many connections of any kind the system allows.
    files: usize,
    rooms: DefaultKeyedRateLimiter<IpAddr>,
    codes: DefaultKeyedRateLimiter<IpAddr>,
    /// The events' codes that each address has lately got right. A class shares an address and a code.
    known_codes: Mutex<HashSet<(IpAddr, String)>>,
    events: DefaultKeyedRateLimiter<IpAddr>,
    joins: DefaultKeyedRateLimiter<IpAddr>,
    pub(crate) sockets: Arc<Sockets>,
}

impl Limits {
    pub(crate) fn new(config: &Config) -> Self {
        let files = files_for(config.max_connections.saturating_add(PLAIN_CONNECTIONS));
        // WebSockets must leave some for the pages.
        let most = config
            .max_connections
            .min(files - PLAIN_CONNECTIONS.min(files / 8));
        if most < config.max_connections {
            tracing::warn!("the limit on open files allows only {most} players and watchers");
        }
        Self {
            enforced: config.rate_limit,
            proxies: config.trusted_proxies.clone(),
            files,
            rooms: RateLimiter::keyed(ROOMS),
            codes: RateLimiter::keyed(CODES),
            known_codes: Mutex::default(),
            events: RateLimiter::keyed(EVENTS),
            joins: RateLimiter::keyed(JOINS),
            sockets: Arc::new(Sockets::new(most, config.rate_limit)),
        }
    }

    /// Whom to count a request against. `X-Forwarded-For` is believed only as far back as trusted
    /// proxies wrote it, and an IPv6 network counts as one address.
    pub(crate) fn address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let mut hops = hops.map_while(read_hop);
        let mut address = peer.to_canonical();
        while self.proxies.iter().any(|proxy| proxy.contains(&address))
            && let Some(hop) = hops.next()
        {
            address = hop.to_canonical();
        }
        match address {
            IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
            address => address,
        }
    }

    fn is_past(&self, limiter: &DefaultKeyedRateLimiter<IpAddr>, address: IpAddr) -> bool {
        self.enforced && limiter.check_key(&address).is_err()
    }

    pub(crate) fn allow_room(&self, address: IpAddr) -> Result<(), Problem> {
        if self.is_past(&self.rooms, address) {
            return Err(too_many("new rooms", t!("too-many-rooms")));
        }
        Ok(())
    }

    pub(crate) fn allow_event(&self, address: IpAddr) -> Result<(), Problem> {
        if self.is_past(&self.events, address) {
            return Err(too_many("new events", t!("too-many-events")));
        }
        Ok(())
    }

    pub(crate) fn allow_join(&self, address: IpAddr) -> Result<(), Problem> {
        if self.is_past(&self.joins, address) {
            return Err(too_many("new players", t!("too-many-joins")));
        }
        Ok(())
    }

    /// A `code` that the address has got right before is no guess, and doesn't count.
    pub(crate) fn allow_code(&self, address: IpAddr, code: &str) -> Result<(), Problem> {
        let is_known = self.known_codes().contains(&(address, code.to_owned()));
        if !is_known && self.is_past(&self.codes, address) {
            return Err(too_many("tries at a code", t!("too-many-codes")));
        }
        Ok(())
    }

    pub(crate) fn note_right_code(&self, address: IpAddr, code: &str) {
        self.known_codes().insert((address, code.to_owned()));
    }

    fn known_codes(&self) -> MutexGuard<'_, HashSet<(IpAddr, String)>> {
        self.known_codes
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// How many connections that aren't WebSockets there is room for now.
    pub(crate) fn plain_connections(&self) -> usize {
        let free = self.files.saturating_sub(self.sockets.count());
        free.clamp(1, PLAIN_CONNECTIONS)
    }

    /// Forgets the addresses that have been quiet.
    pub(crate) fn tidy(&self) {
        for limiter in [&self.rooms, &self.codes, &self.events, &self.joins] {
            limiter.retain_recent();
        }
        self.known_codes().clear();
    }
}

/// An address in `X-Forwarded-For`. Some proxies add its port, or brackets around IPv6.
fn read_hop(hop: &str) -> Option<IpAddr> {
    let with_port = hop.trim().parse::<SocketAddr>().map(|address| address.ip());
    with_port
        .or_else(|_| hop.trim().trim_matches(['[', ']']).parse())
        .ok()
}

/// Asks for enough open files for these `connections`, since the usual allowance is only 1,024.
/// Returns how many connections it is enough for.
fn files_for(connections: usize) -> usize {
    match rlimit::increase_nofile_limit(connections.saturating_add(OWN_FILES) as u64) {
        Ok(files) => (files as usize).saturating_sub(OWN_FILES),
        Err(error) => {
            tracing::warn!(%error, "can't raise the limit on open files");
            connections
        }
    }
}
