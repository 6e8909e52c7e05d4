//! Opening a SQLite file: checking it, claiming it, and creating or migrating it.

use std::{
    fs::{self, File, TryLockError},
    io::ErrorKind,
    path::Path,
    time::Duration,
};

use sqlx::{
    ConnectOptions, Connection, SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tokio::time::{Instant, sleep};

use super::{
    database::{PATIENCE, STATEMENT},
    open::{APPLIED, OpenError, TRIAL_WRITE, check_owner, migrator},
};

/// How long a server that is stopping gets to give its claim up.
const HANDOVER: Duration = Duration::from_secs(2);

/// Also returns the claim, unless the file `is_shared`.
pub(super) async fn open(
    path: &Path,
    is_shared: bool,
) -> Result<(SqlitePool, Option<File>), OpenError> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .disable_statement_logging();
    if path.exists() {
        check_writable(path)?;
        inspect(&options).await?;
    } else if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let claim = if is_shared {
        None
    } else {
        Some(claim(path).await?)
    };
    let options = options
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain sync leaves the data in the drive's cache.
        .pragma("fullfsync", "ON")
        .busy_timeout(STATEMENT);
    // SQLite has one writer anyway, and reads are rare because watched rooms are in memory.
    let pool = SqlitePoolOptions::new()
        .max_connections(1)
        .test_before_acquire(false)
        .acquire_timeout(PATIENCE);
    let pool = pool.connect_lazy_with(options);
    // Two servers that start at once can both try to create the tables, and one then fails.
    if migrator().run(&pool).await.is_err() {
        sleep(Duration::from_millis(300)).await;
        migrator().run(&pool).await?;
    }
    sqlx::query(TRIAL_WRITE).execute(&pool).await?;
    Ok((pool, claim))
}

/// SQLite would quietly open such a file for reading, and root could write to it regardless.
fn check_writable(path: &Path) -> Result<(), OpenError> {
    if fs::metadata(path)?.permissions().readonly() {
        return Err(OpenError::ReadOnly);
    }
    Ok(())
}

/// The lock is on a file of its own, since one on the database would get in the way of SQLite's.
async fn claim(path: &Path) -> Result<File, OpenError> {
    let mut name = fs::canonicalize(path)
        .unwrap_or(path.to_owned())
        .into_os_string();
    name.push("-lock");
    let file = File::create(name).map_err(|error| match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => OpenError::ReadOnly,
        _ => error.into(),
    })?;
    let end = Instant::now() + HANDOVER;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(TryLockError::WouldBlock) if Instant::now() > end => {
                return Err(OpenError::Claimed);
            }
            Err(TryLockError::WouldBlock) => sleep(HANDOVER / 40).await,
        }
    }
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
    let is_list = |table: &String| table == "_sqlx_migrations";
    let mut applied = Vec::new();
    if tables.iter().any(is_list) {
        applied = sqlx::query_scalar(APPLIED).fetch_all(&mut file).await?;
    }
    check_owner(&applied, !tables.iter().all(is_list))?;
    Ok(file.close().await?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn commits_are_synced_in_full() {
        let folder = tempfile::tempdir().unwrap();
        let (pool, _claim) = open(&folder.path().join("rooms"), false).await.unwrap();
        for (sql, value) in [("PRAGMA fullfsync", 1), ("PRAGMA synchronous", 2)] {
            let found: i64 = sqlx::query_scalar(sql).fetch_one(&pool).await.unwrap();
            assert_eq!(found, value);
        }
    }
}
