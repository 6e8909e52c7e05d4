//! How many WebSockets there may be, and how much each may send.
//!
//! Nobody can tell a player from a watcher until it has joined. So when an address has all of its
//! connections, another that may be a player's is let in on trial, and stays if it takes a seat.

use std::{
    collections::{HashMap, VecDeque},
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use noughts_words::t;
use tokio::{
    sync::oneshot,
    time::{Instant, timeout_at},
};

use super::{count, too_many};
use crate::problem::Problem;

const PER_ADDRESS: usize = 500;
const TRIAL: Duration = Duration::from_secs(3);
/// Past this many from one address, each new trial ends the oldest.
const TRIALS: usize = 50;
/// The burst is one side's moves on the largest board, so two bots can play at full speed.
const MESSAGES: Quota = Quota::per_second(count(20)).allow_burst(count(400));

#[derive(Default)]
struct Address {
    connections: usize,
    seated: usize,
    /// Dropping one ends that trial.
    trials: VecDeque<oneshot::Sender<()>>,
}

#[derive(Default)]
struct Counts {
    total: usize,
    addresses: HashMap<IpAddr, Address>,
}

pub(crate) struct Sockets {
    most: usize,
    /// Whether each address and each connection is limited too.
    enforced: bool,
    counts: Mutex<Counts>,
}

enum Standing {
    Watching,
    Seated,
    OnTrial(Instant, oneshot::Receiver<()>),
}

/// One connection's place within the limits, held until it is dropped.
pub(crate) struct Admission {
    sockets: Arc<Sockets>,
    address: IpAddr,
    standing: Standing,
    messages: DefaultDirectRateLimiter,
}

impl Sockets {
    pub(super) fn new(most: usize, enforced: bool) -> Self {
        let counts = Mutex::default();
        Self {
            most,
            enforced,
            counts,
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.counts().total
    }

    pub(crate) fn admit(
        self: &Arc<Self>,
        address: IpAddr,
        may_have_seat: bool,
    ) -> Result<Admission, Problem> {
        let mut counts = self.counts();
        if counts.total >= self.most {
            return Err(too_many("connections", t!("too-many-connections")));
        }
        let here = counts.addresses.entry(address).or_default();
        let standing = if !self.enforced || here.connections < PER_ADDRESS {
            Standing::Watching
        } else if may_have_seat && here.seated < PER_ADDRESS {
            here.begin_trial()
        } else {
            return Err(too_many(
                "connections from one address",
                t!("too-many-from-address"),
            ));
        };
        here.connections += 1;
        counts.total += 1;
        Ok(Admission {
            sockets: Arc::clone(self),
            address,
            standing,
            messages: RateLimiter::direct(MESSAGES),
        })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Address {
    fn begin_trial(&mut self) -> Standing {
        let (trial, ended) = oneshot::channel();
        self.trials.retain(|trial| !trial.is_closed());
        self.trials.push_back(trial);
        if self.trials.len() > TRIALS {
            self.trials.pop_front();
        }
        Standing::OnTrial(Instant::now() + TRIAL, ended)
    }
}

impl Admission {
    pub(crate) fn allow_message(&self) -> Result<(), Problem> {
        if self.sockets.enforced && self.messages.check().is_err() {
            return Err(too_many("messages", t!("too-many-messages")));
        }
        Ok(())
    }

    pub(crate) fn sit(&mut self) {
        if !matches!(self.standing, Standing::Seated) {
            self.standing = Standing::Seated;
            let mut counts = self.sockets.counts();
            counts.addresses.entry(self.address).or_default().seated += 1;
        }
    }

    /// Completes if the connection is on trial and its time is up.
    pub(crate) async fn revoked(&mut self) -> Problem {
        match &mut self.standing {
            Standing::OnTrial(end, ended) => _ = Box::pin(timeout_at(*end, ended)).await,
            _ => std::future::pending().await,
        }
        too_many("connections from one address", t!("too-many-from-address"))
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut counts = self.sockets.counts();
        counts.total -= 1;
        let here = counts.addresses.entry(self.address).or_default();
        here.connections -= 1;
        here.seated -= usize::from(matches!(self.standing, Standing::Seated));
        if here.connections == 0 {
            counts.addresses.remove(&self.address);
        }
    }
}
