//! The web server of Noughts. It knows HTTP, and no rule of the game.

mod config;
mod engines;
mod http;
mod limits;
mod problem;
mod rooms;
mod routes;
mod searches;
mod site;
mod store;
mod time;

use std::{error::Error, io, net::SocketAddr, sync::Arc, time::Duration};

use tokio::net::TcpListener;

pub use config::Config;
use limits::Limits;
use rooms::Hub;
use routes::App;
use searches::Searches;
use site::Site;
pub use site::is_local_link;
use store::Store;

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
    /// The database, named here without its password, can't be used. It has been left as it was.
    #[error("can't use the database {0}: {1}")]
    Database(String, Box<dyn Error + Send + Sync>),
}

/// A server that has its port.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    app: Arc<App>,
    room_lifetime: Duration,
}

impl Server {
    /// Takes the port and opens the database. Connections wait until [`Server::run`].
    pub async fn bind(config: Config) -> Result<Self, StartError> {
        let failed = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortTaken(config.listen),
            _ => StartError::Listen(config.listen, error),
        };
        let listener = TcpListener::bind(config.listen).await.map_err(failed)?;
        let address = listener.local_addr().map_err(failed)?;
        let store = Store::open(&config.database).await;
        let store =
            store.map_err(|error| StartError::Database(config.database_name(), error.into()))?;
        // Each connection is an open file, and the usual allowance is only 1,024.
        if let Err(error) = rlimit::increase_nofile_limit(config.max_connections as u64 + 1024) {
            tracing::warn!(%error, "can't raise the limit on open files");
        }
        tracing::info!(%address, database = config.database_name(), "ready");
        let app = Arc::new(App {
            hub: Arc::new(Hub::new(store)),
            limits: Arc::new(Limits::new(&config)),
            searches: Searches::new(config.searches, config.think),
            site: Site::new(address, config.public_url),
        });
        Ok(Self {
            listener,
            address,
            app,
            room_lifetime: config.room_lifetime,
        })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop` completes, then lets the requests that are under way finish.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let App { hub, limits, .. } = &*self.app;
        tokio::select! {
            () = http::serve(self.listener, routes::router(Arc::clone(&self.app)), stop) => {}
            () = rooms::upkeep::run(hub, limits, self.room_lifetime) => {}
        }
        hub.store.close().await;
    }
}
