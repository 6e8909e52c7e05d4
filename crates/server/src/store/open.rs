//! What opening either kind of database involves: the migrations, and the reasons to refuse one.

use sqlx::{
    SqlSafeStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

/// A released migration is never edited: databases hold its checksum.
const MIGRATIONS: &[(&str, &str)] = &[
    ("rooms", include_str!("../../migrations/0001_rooms.sql")),
    (
        "codes and games",
        include_str!("../../migrations/0002_codes_and_games.sql"),
    ),
    ("events", include_str!("../../migrations/0003_events.sql")),
];

pub(super) const APPLIED: &str = "SELECT description FROM _sqlx_migrations ORDER BY version";
/// It changes nothing, but fails where a real write would be forbidden.
pub(super) const TRIAL_WRITE: &str = "UPDATE rooms SET touched = 0 WHERE id = ''";

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("it is from a newer release of Noughts. Upgrade, or choose another with --database")]
    Newer,
    #[error("it is corrupt ({0}). Restore a backup, or choose another with --database")]
    Corrupt(String),
    #[error("it belongs to another program. Choose another with --database")]
    Foreign,
    #[error(
        "it is read-only. Allow writing to it and to its folder, or choose another with --database"
    )]
    ReadOnly,
    #[error(
        "another server is already using it. Stop that one, or choose another with --database. Several servers can share a PostgreSQL database"
    )]
    Claimed,
    #[error("it has not answered in time. Check that PostgreSQL is running and can be reached")]
    Silent,
    #[error(
        "LISTEN doesn't work through this connection, as with PgBouncer in transaction or statement mode. Set pool_mode = session, or connect to PostgreSQL directly"
    )]
    Pooled,
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    Migration(MigrateError),
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer,
            other => Self::Migration(other),
        }
    }
}

pub(super) fn migrator() -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(
            version,
            name.into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    });
    Migrator::with_migrations(migrations.collect())
}

/// Judges a database by the names of the migrations `applied` to it, and by whether it `has_tables`
/// that would be in our way.
pub(super) fn check_owner(applied: &[String], has_tables: bool) -> Result<(), OpenError> {
    match applied.first() {
        None if has_tables => Err(OpenError::Foreign),
        Some(first) if first != MIGRATIONS[0].0 => Err(OpenError::Foreign),
        _ if applied.len() > MIGRATIONS.len() => Err(OpenError::Newer),
        _ => Ok(()),
    }
}
