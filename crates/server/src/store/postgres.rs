//! Opening a PostgreSQL database: checking it and migrating it.

use std::time::Duration;

use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, PgConnection, PgPool,
    postgres::{PgConnectOptions, PgListener, PgPoolOptions},
};
use tokio::time::timeout;

use super::{
    database::{PATIENCE, STATEMENT},
    open::{APPLIED, OpenError, TRIAL_WRITE, check_owner, migrator},
};

const START_UP: Duration = Duration::from_secs(12);
/// After this long, PostgreSQL frees the rows of a node that was cut off in the middle of a write.
const ABANDONED: Duration = Duration::from_secs(5);

pub(super) async fn open(url: &str) -> Result<PgPool, OpenError> {
    let options = url.parse::<PgConnectOptions>()?.disable_statement_logging();
    // PgBouncer refuses a client that names this when it connects, as it would our time limits.
    let options = options.extra_float_digits(None);
    let prepared = timeout(START_UP, prepare(&options)).await;
    prepared.map_err(|_| OpenError::Silent)??;
    let pool = PgPoolOptions::new().max_connections(6);
    let pool = pool.after_connect(|connection, _| Box::pin(set_up_session(connection)));
    Ok(pool.connect_lazy_with(options))
}

/// A pool of one connection, which is what a listener needs.
pub(super) fn single(options: &PgConnectOptions) -> PgPool {
    PgPoolOptions::new()
        .max_connections(1)
        .connect_lazy_with(options.clone())
}

/// Sets our time limits, and has each commit wait for the disk. Only `off` doesn't; any other setting
/// is its owner's choice about standbys, and is pinned so that a reload can't turn it off.
///
/// All our joins look a few rows up by their keys. Left to itself, the planner reads a table of a
/// few thousand rooms whole for each batch of moves.
async fn set_up_session(connection: &mut PgConnection) -> sqlx::Result<()> {
    let sql = format!(
        "SET statement_timeout = {}; SET idle_in_transaction_session_timeout = {}; \
        SET enable_hashjoin = off; SET enable_mergejoin = off; \
        SELECT set_config('synchronous_commit', \
            coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'on'), false)",
        STATEMENT.as_millis(),
        ABANDONED.as_millis()
    );
    sqlx::Executor::execute(connection, AssertSqlSafe(sql))
        .await
        .map(drop)
}

async fn prepare(options: &PgConnectOptions) -> Result<(), OpenError> {
    // A pool would hide the cause of a failure behind its time limit.
    let mut connection = options.connect().await?;
    check_session(options, &mut connection).await?;
    inspect(&mut connection).await?;
    // No session can overrule this one.
    let syncs = sqlx::query_scalar("SELECT current_setting('fsync')::boolean");
    let syncs: bool = syncs.fetch_one(&mut connection).await?;
    if !syncs {
        tracing::warn!("PostgreSQL has fsync off, so a power cut can lose confirmed moves");
    }
    migrator().run_direct(None, &mut connection, false).await?;
    sqlx::query(TRIAL_WRITE).execute(&mut connection).await?;
    Ok(connection.close().await?)
}

/// Hints, time limits and prepared statements all need a connection that stays with one session.
async fn check_session(
    options: &PgConnectOptions,
    other: &mut PgConnection,
) -> Result<(), OpenError> {
    let channel = format!("noughts_trial_{}", fastrand::u64(..));
    let mut listener = PgListener::connect_with(&single(options)).await?;
    listener.listen(&channel).await?;
    sqlx::Executor::execute(other, AssertSqlSafe(format!("NOTIFY {channel}"))).await?;
    let heard = timeout(PATIENCE, listener.recv()).await;
    heard.map_err(|_| OpenError::Pooled)??;
    Ok(())
}

/// Other programs' tables may share the database, unless they have the names of ours.
async fn inspect(connection: &mut PgConnection) -> Result<(), OpenError> {
    let sql = "SELECT coalesce(to_regclass('rooms'), to_regclass('nodes'), to_regclass('room_games'), \
        to_regclass('event_parts'), to_regclass('event_codes')) IS NOT NULL, to_regclass('_sqlx_migrations') IS NOT NULL";
    let (has_tables, is_migrated) = sqlx::query_as(sql).fetch_one(&mut *connection).await?;
    let mut applied = Vec::new();
    if is_migrated {
        applied = sqlx::query_scalar(APPLIED).fetch_all(connection).await?;
    }
    check_owner(&applied, has_tables)
}
