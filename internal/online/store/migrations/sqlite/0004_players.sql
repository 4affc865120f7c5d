-- +goose Up
-- No row is ever deleted, so that results keep their players apart.
CREATE TABLE players (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    mark     TEXT NOT NULL,
    heir     TEXT NOT NULL, -- its own id, or that of the player that it was merged into
    deleted  INTEGER NOT NULL,
    hidden   INTEGER NOT NULL, -- only the player sees their results
    recovery TEXT NOT NULL, -- the hash of the recovery key, or empty
    created  INTEGER NOT NULL -- Unix milliseconds, as are all times here
) STRICT;
CREATE INDEX players_by_heir ON players (heir);
CREATE INDEX players_by_recovery ON players (recovery);

-- One that is signed out stays, so that its token is never taken again.
CREATE TABLE devices (
    hash       TEXT PRIMARY KEY, -- of its token
    id         TEXT NOT NULL, -- what its player calls it by
    player     TEXT NOT NULL, -- empty once that is deleted
    former     TEXT NOT NULL, -- its players before they were merged, oldest first, each after a space
    signed_out INTEGER NOT NULL,
    browser    TEXT NOT NULL,
    system     TEXT NOT NULL,
    added      INTEGER NOT NULL,
    used       INTEGER NOT NULL
) STRICT;
CREATE INDEX devices_by_player ON devices (player);

-- The link, one at most for each player, by which a device is being added.
CREATE TABLE device_links (
    player   TEXT PRIMARY KEY,
    hash     TEXT NOT NULL UNIQUE, -- of its key
    maker    TEXT NOT NULL, -- the device that shows it
    expires  INTEGER NOT NULL,
    device   TEXT NOT NULL, -- the one that has asked to be added, or empty
    browser  TEXT NOT NULL,
    system   TEXT NOT NULL,
    digits   TEXT NOT NULL, -- what that one shows
    misses   INTEGER NOT NULL,
    approved INTEGER NOT NULL
) STRICT;

-- What the table calls the device, by which its player's other devices are known there.
ALTER TABLE device_tables ADD COLUMN alias TEXT NOT NULL DEFAULT '';

-- Finished games. They outlive their tables.
CREATE TABLE results (
    code    TEXT NOT NULL,
    number  INTEGER NOT NULL,
    game    TEXT NOT NULL,
    club    TEXT NOT NULL,
    tag     TEXT NOT NULL,
    ended   INTEGER NOT NULL,
    final   INTEGER NOT NULL, -- it ended its match
    counted INTEGER NOT NULL,
    details TEXT NOT NULL, -- JSON, which names no person
    PRIMARY KEY (code, number)
) STRICT;
CREATE INDEX results_to_count ON results (ended, code, number) WHERE NOT counted;
CREATE INDEX results_by_club ON results (club, ended) WHERE club <> '';

-- The people in each result.
CREATE TABLE result_seats (
    code   TEXT NOT NULL,
    number INTEGER NOT NULL,
    seat   INTEGER NOT NULL,
    alias  TEXT NOT NULL, -- as in device_tables, for someone who is no player yet
    player TEXT NOT NULL,
    name   TEXT NOT NULL, -- empty for a player
    -- These repeat the result, so that a player's page reads no others.
    ended  INTEGER NOT NULL,
    game   TEXT NOT NULL,
    won    INTEGER NOT NULL,
    public INTEGER NOT NULL, -- anyone could watch it
    PRIMARY KEY (code, number, seat)
) STRICT;
CREATE INDEX result_seats_by_player ON result_seats (player, ended, code, number, game, won, public) WHERE player <> '';
