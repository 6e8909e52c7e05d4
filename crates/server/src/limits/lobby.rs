//! The connections that aren't WebSockets. When there is no room for another, the one that has done
//! nothing for longest makes way, so idle connections can't keep a visitor out.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    sync::oneshot,
    time::{Instant, sleep},
};

use super::log;

/// How long a connection is safe after it opens or is answered, and after it sends a request.
const IDLE: Duration = Duration::from_millis(250);
const BUSY: Duration = Duration::from_secs(1);

struct Occupant {
    is_busy: bool,
    safe_until: Instant,
    /// Dropping it closes the connection.
    _stay: oneshot::Sender<()>,
}

#[derive(Default)]
struct Occupants {
    arrivals: u64,
    by_number: HashMap<u64, Occupant>,
}

#[derive(Clone, Default)]
pub(crate) struct Lobby(Arc<Mutex<Occupants>>);

/// One connection's place, held until it is dropped.
pub(crate) struct Place {
    lobby: Lobby,
    number: u64,
}

impl Lobby {
    /// Takes a place once fewer than `capacity` are taken. The receiver completes if it is lost.
    pub(crate) async fn enter(
        &self,
        capacity: impl Fn() -> usize,
    ) -> (Place, oneshot::Receiver<()>) {
        while self.occupants().by_number.len() >= capacity() {
            log::reached("HTTP connections");
            if self.evict() {
                // So that the connection is closed before another is accepted.
                tokio::task::yield_now().await;
            } else {
                sleep(IDLE / 25).await;
            }
        }
        let (stay, evicted) = oneshot::channel();
        let occupant = Occupant {
            is_busy: false,
            safe_until: Instant::now() + IDLE,
            _stay: stay,
        };
        let mut occupants = self.occupants();
        occupants.arrivals += 1;
        let (lobby, number) = (self.clone(), occupants.arrivals);
        occupants.by_number.insert(number, occupant);
        (Place { lobby, number }, evicted)
    }

    fn evict(&self) -> bool {
        let (occupants, now) = (&mut self.occupants().by_number, Instant::now());
        let exposed = occupants.iter().filter(|(_, one)| one.safe_until <= now);
        let idlest = exposed.min_by_key(|(_, one)| (one.is_busy, one.safe_until));
        let number = idlest.map(|(&number, _)| number);
        number
            .and_then(|number| occupants.remove(&number))
            .is_some()
    }

    fn occupants(&self) -> MutexGuard<'_, Occupants> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Place {
    pub(crate) fn set_busy(&self, is_busy: bool) {
        if let Some(occupant) = self.lobby.occupants().by_number.get_mut(&self.number) {
            occupant.is_busy = is_busy;
            occupant.safe_until = Instant::now() + if is_busy { BUSY } else { IDLE };
        }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.lobby.occupants().by_number.remove(&self.number);
    }
}
