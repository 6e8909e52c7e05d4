//! Opening a database: checking it, creating it if need be, and migrating it.

use std::{path::Path, time::Duration};

use sqlx::{
    ConnectOptions, Connection, PgPool, SqlSafeStr, SqlitePool,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{PATIENCE, Pool};

/// A released migration is never edited: databases hold its checksum.
const MIGRATIONS: &[(&str, &str)] = &[("rooms", include_str!("../../migrations/0001_rooms.sql"))];

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("it is from a newer release of Noughts. Upgrade, or choose another with --database")]
    Newer,
    #[error("it is corrupt ({0}). Restore a backup, or choose another with --database")]
    Corrupt(String),
    #[error("it belongs to another program. Choose another with --database")]
    Foreign,
    #[error("only a file's path or a postgres:// URL will do")]
    Scheme,
    #[error(transparent)]
    Folder(#[from] std::io::Error),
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

fn migrator() -> Migrator {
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

pub(super) async fn open(location: &str) -> Result<Pool, OpenError> {
    match location.split_once("://") {
        Some(("postgres" | "postgresql", _)) => Ok(Pool::Postgres(postgres(location).await?)),
        Some(("sqlite", path)) => Ok(Pool::Sqlite(sqlite(Path::new(path)).await?)),
        Some(_) => Err(OpenError::Scheme),
        None => Ok(Pool::Sqlite(sqlite(Path::new(location)).await?)),
    }
}

async fn postgres(url: &str) -> Result<PgPool, OpenError> {
    let options = url.parse::<PgConnectOptions>()?.disable_statement_logging();
    // A pool would hide the cause of a failure behind its time limit.
    let mut first = options.connect().await?;
    migrator().run(&mut first).await?;
    first.close().await?;
    let pool = PgPoolOptions::new()
        .max_connections(6)
        .acquire_timeout(PATIENCE);
    Ok(pool.connect_lazy_with(options))
}

async fn sqlite(path: &Path) -> Result<SqlitePool, OpenError> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .disable_statement_logging();
    if path.exists() {
        inspect(&options).await?;
    } else if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let options = options
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .busy_timeout(PATIENCE);
    // SQLite has one writer anyway, and reads are rare because watched rooms are in memory.
    let pool = SqlitePoolOptions::new()
        .max_connections(1)
        .test_before_acquire(false)
        .acquire_timeout(PATIENCE);
    let pool = pool.connect_lazy_with(options);
    // Two servers that start at once can both try to create the tables, and one then fails.
    if migrator().run(&pool).await.is_err() {
        tokio::time::sleep(Duration::from_millis(300)).await;
        migrator().run(&pool).await?;
    }
    Ok(pool)
}

/// Looks a file over read-only, because even turning WAL on would write to it.
async fn inspect(options: &SqliteConnectOptions) -> Result<(), OpenError> {
    let corrupt = |error: sqlx::Error| match error.as_database_error() {
        // SQLITE_CORRUPT and SQLITE_NOTADB.
        Some(cause) if matches!(cause.code().as_deref(), Some("11" | "26")) => {
            OpenError::Corrupt(cause.message().to_owned())
        }
        _ => error.into(),
    };
    let mut file = options
        .clone()
        .read_only(true)
        .connect()
        .await
        .map_err(corrupt)?;
    let check = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut file);
    let verdict: String = check.await.map_err(corrupt)?;
    if verdict != "ok" {
        return Err(OpenError::Corrupt(verdict.replace('\n', " ")));
    }
    let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let tables: Vec<String> = tables.fetch_all(&mut file).await?;
    if tables.iter().any(|table| table == "_sqlx_migrations") {
        let newest = sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM _sqlx_migrations");
        let newest: i64 = newest.fetch_one(&mut file).await?;
        if newest > MIGRATIONS.len() as i64 {
            return Err(OpenError::Newer);
        }
    } else if !tables.is_empty() {
        return Err(OpenError::Foreign);
    }
    Ok(file.close().await?)
}
