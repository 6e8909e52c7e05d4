-- The same text runs on SQLite and PostgreSQL. Times are milliseconds since the Unix epoch.

CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    state TEXT NOT NULL,
    deadline BIGINT,
    touched BIGINT NOT NULL
);

CREATE INDEX rooms_by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;

CREATE TABLE nodes (
    id BIGINT PRIMARY KEY,
    seen BIGINT NOT NULL
);
