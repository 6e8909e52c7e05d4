//! What one address or one connection may use. The figures leave room for a whole class behind
//! one address.

use std::{
    collections::HashMap,
    net::IpAddr,
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::{Config, problem::Problem};

pub(crate) const MAX_MESSAGE_BYTES: usize = 4096;
const CONNECTIONS_PER_ADDRESS: usize = 500;
const ROOMS: Quota = Quota::per_minute(count(30)).allow_burst(count(120));
/// The burst is one side's moves on the largest board, so two bots can play at full speed.
const MESSAGES: Quota = Quota::per_second(count(20)).allow_burst(count(400));

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::MIN.saturating_add(number - 1)
}

#[derive(Default)]
struct Connections {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

pub(crate) struct Limits {
    enforced: bool,
    proxies: Vec<IpAddr>,
    most_connections: usize,
    rooms: DefaultKeyedRateLimiter<IpAddr>,
    connections: Mutex<Connections>,
}

/// One connection's place within the limits, held until it is dropped.
pub(crate) struct Admission {
    limits: Arc<Limits>,
    address: IpAddr,
    messages: DefaultDirectRateLimiter,
}

impl Limits {
    pub(crate) fn new(config: &Config) -> Self {
        Self {
            enforced: config.rate_limit,
            proxies: config.trusted_proxies.clone(),
            most_connections: config.max_connections,
            rooms: RateLimiter::keyed(ROOMS),
            connections: Mutex::default(),
        }
    }

    /// Whom to count a request against. `X-Forwarded-For` is believed only as far back as trusted
    /// proxies wrote it, and an IPv6 network counts as one address.
    pub(crate) fn address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let mut hops = hops.map_while(|hop| hop.trim().parse::<IpAddr>().ok());
        let mut address = peer.to_canonical();
        while self.proxies.contains(&address)
            && let Some(hop) = hops.next()
        {
            address = hop.to_canonical();
        }
        match address {
            IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
            address => address,
        }
    }

    pub(crate) fn allow_room(&self, address: IpAddr) -> Result<(), Problem> {
        if self.enforced && self.rooms.check_key(&address).is_err() {
            return Err(Problem::RateLimited("new rooms"));
        }
        Ok(())
    }

    /// Forgets the addresses that have been quiet.
    pub(crate) fn tidy(&self) {
        self.rooms.retain_recent();
    }

    pub(crate) fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Admission, Problem> {
        let mut connections = self.connections();
        let from_here = connections.by_address.get(&address).copied().unwrap_or(0);
        if connections.total >= self.most_connections
            || (self.enforced && from_here >= CONNECTIONS_PER_ADDRESS)
        {
            return Err(Problem::RateLimited("connections"));
        }
        connections.total += 1;
        connections.by_address.insert(address, from_here + 1);
        Ok(Admission {
            limits: Arc::clone(self),
            address,
            messages: RateLimiter::direct(MESSAGES),
        })
    }

    fn connections(&self) -> MutexGuard<'_, Connections> {
        self.connections
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl Admission {
    pub(crate) fn allow_message(&self) -> Result<(), Problem> {
        if self.limits.enforced && self.messages.check().is_err() {
            return Err(Problem::RateLimited("messages"));
        }
        Ok(())
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut connections = self.limits.connections();
        connections.total -= 1;
        if let Some(count @ 2..) = connections.by_address.remove(&self.address) {
            connections.by_address.insert(self.address, count - 1);
        }
    }
}
