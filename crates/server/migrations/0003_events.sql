-- One row for each event, which has its code until it has finished. It isn't called `events`,
-- because another program that shares the database may well have a table of that name.
CREATE TABLE event_codes (
    id TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    code TEXT UNIQUE,
    touched BIGINT NOT NULL
);

-- An event's settings, each player and each pairing, with the version that last changed them.
CREATE TABLE event_parts (
    event TEXT NOT NULL REFERENCES event_codes (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    version BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (event, number)
);

CREATE INDEX event_parts_by_version ON event_parts (event, version);

-- For an event's room, whose id starts with the event's. It rises when there is something for the event to hear.
ALTER TABLE rooms ADD COLUMN progress BIGINT NOT NULL DEFAULT 0;
