//! Rooms and events in a database, SQLite or PostgreSQL, through the same SQL.

mod database;
mod events;
mod games;
mod hints;
mod location;
mod open;
mod postgres;
mod rooms;
mod sqlite;
mod upkeep;
mod writer;

use std::{
    fs::File,
    sync::{Arc, atomic::AtomicI64},
};

pub(crate) use database::Unavailable;
use database::{Database, Pool};
pub(crate) use events::{Commit, StoredEvent};
pub(crate) use hints::{Hint, Move};
pub(crate) use location::Location;
pub(crate) use open::OpenError;
pub(crate) use rooms::Stored;
pub(crate) use writer::Unsaved;
use writer::Writer;

pub(crate) struct Store {
    database: Arc<Database>,
    writer: Writer,
    hints: hints::Sender,
    /// SQLite's count of other programs' commits, when it was last read.
    data_version: AtomicI64,
    /// Locked, to keep other servers off a SQLite file.
    _claim: Option<File>,
}

impl Store {
    /// A SQLite file is claimed for this server, unless it `shares_file`.
    pub(crate) async fn open(location: Location<'_>, shares_file: bool) -> Result<Self, OpenError> {
        let (pool, claim) = match location {
            Location::Postgres(url) => (Pool::Postgres(postgres::open(url).await?), None),
            Location::File(path) => {
                let (pool, claim) = sqlite::open(path, shares_file).await?;
                (Pool::Sqlite(pool), claim)
            }
        };
        let database = Arc::new(Database::new(pool));
        let hints = hints::Sender::start(&database);
        Ok(Self {
            writer: Writer::start(Arc::clone(&database), hints.clone()),
            database,
            hints,
            data_version: AtomicI64::new(0),
            _claim: claim,
        })
    }

    pub(crate) async fn close(&self) {
        self.database.close().await;
    }
}
