-- A code stays in its row, but opens the room only while a seat is free.
ALTER TABLE rooms ADD COLUMN code TEXT;

-- The rooms that are waiting for a player get one. The limit keeps a huge table quick to migrate.
UPDATE rooms SET code = upper(substr(id, 1, 6)) WHERE id IN (
    SELECT id FROM rooms
    WHERE state LIKE '%"seats":[null%' OR state LIKE '%null],"offers"%'
    ORDER BY touched DESC LIMIT 20000
);

CREATE INDEX rooms_by_code ON rooms (code) WHERE code IS NOT NULL;

-- Each room as it stood before each of its rematches.
CREATE TABLE room_games (
    room TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (room, number)
);
