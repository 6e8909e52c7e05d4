//! The web server of Noughts. It knows HTTP, and no rule of the game.

mod routes;
mod searches;

use std::{io, net::SocketAddr, time::Duration};

use axum::{Router, serve::ListenerExt};
use tokio::{net::TcpListener, sync::oneshot};

use searches::Searches;

/// How long requests that are under way get to finish at shutdown.
const GRACE: Duration = Duration::from_secs(3);

/// How to run a [`Server`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The address to listen on. Port 0 picks a free one.
    pub listen: SocketAddr,
    /// How many engine searches may run at once.
    pub searches: usize,
    /// The longest that one search runs.
    pub think: Duration,
}

impl Config {
    /// The defaults, listening on `listen`.
    pub fn new(listen: SocketAddr) -> Self {
        Self {
            listen,
            searches: std::thread::available_parallelism().map_or(1, usize::from),
            think: Duration::from_secs(1),
        }
    }
}

/// Why a [`Server`] can't start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Another program has the port.
    #[error("{0} is already in use. Stop the program that has it, or choose another port, as in --listen {ip}:0", ip = .0.ip())]
    PortTaken(SocketAddr),
    /// The address can't be used for some other reason.
    #[error("can't listen on {0}")]
    Listen(SocketAddr, #[source] io::Error),
}

/// A server that has its port.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    router: Router,
}

impl Server {
    /// Takes the port. Connections wait until [`Server::run`].
    pub async fn bind(config: Config) -> Result<Self, StartError> {
        let failed = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortTaken(config.listen),
            _ => StartError::Listen(config.listen, error),
        };
        let listener = TcpListener::bind(config.listen).await.map_err(failed)?;
        let address = listener.local_addr().map_err(failed)?;
        let router = routes::router(Searches::new(config.searches, config.think));
        Ok(Self {
            listener,
            address,
            router,
        })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop` completes, then lets the requests that are under way finish.
    pub async fn run(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        tracing::info!(address = %self.address, "listening");
        let listener = self.listener.tap_io(|stream| {
            if let Err(error) = stream.set_nodelay(true) {
                tracing::debug!(%error, "replies on this connection may be delayed");
            }
        });
        let (stopping, stopped) = oneshot::channel::<()>();
        let serve = axum::serve(listener, self.router)
            .with_graceful_shutdown(async { drop(stopped.await) });
        let deadline = async {
            stop.await;
            tracing::info!("shutting down");
            drop(stopping);
            tokio::time::sleep(GRACE).await;
        };
        tokio::select! {
            served = serve => served,
            () = deadline => Ok(()),
        }
    }
}
