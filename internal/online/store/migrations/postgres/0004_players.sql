-- +goose Up
-- No row is ever deleted, so that results keep their players apart.
CREATE TABLE players (
    id       text COLLATE "C" PRIMARY KEY,
    name     text NOT NULL,
    mark     text NOT NULL,
    heir     text COLLATE "C" NOT NULL, -- its own id, or that of the player that it was merged into
    deleted  boolean NOT NULL,
    hidden   boolean NOT NULL, -- only the player sees their results
    recovery text COLLATE "C" NOT NULL, -- the hash of the recovery key, or empty
    created  bigint NOT NULL -- Unix milliseconds, as are all times here
);
CREATE INDEX players_by_heir ON players (heir);
CREATE INDEX players_by_recovery ON players (recovery);

-- One that is signed out stays, so that its token is never taken again.
CREATE TABLE devices (
    hash       text COLLATE "C" PRIMARY KEY, -- of its token
    id         text COLLATE "C" NOT NULL, -- what its player calls it by
    player     text COLLATE "C" NOT NULL, -- empty once that is deleted
    former     text NOT NULL, -- its players before they were merged, oldest first, each after a space
    signed_out boolean NOT NULL,
    browser    text NOT NULL,
    system     text NOT NULL,
    added      bigint NOT NULL,
    used       bigint NOT NULL
);
CREATE INDEX devices_by_player ON devices (player);

-- The link, one at most for each player, by which a device is being added.
CREATE TABLE device_links (
    player   text COLLATE "C" PRIMARY KEY,
    hash     text COLLATE "C" NOT NULL UNIQUE, -- of its key
    maker    text COLLATE "C" NOT NULL, -- the device that shows it
    expires  bigint NOT NULL,
    device   text COLLATE "C" NOT NULL, -- the one that has asked to be added, or empty
    browser  text NOT NULL,
    system   text NOT NULL,
    digits   text NOT NULL, -- what that one shows
    misses   bigint NOT NULL,
    approved boolean NOT NULL
);

-- What the table calls the device, by which its player's other devices are known there.
ALTER TABLE device_tables ADD COLUMN alias text COLLATE "C" NOT NULL DEFAULT '';

-- Finished games. They outlive their tables.
CREATE TABLE results (
    code    text COLLATE "C" NOT NULL,
    number  bigint NOT NULL,
    game    text COLLATE "C" NOT NULL,
    club    text COLLATE "C" NOT NULL,
    tag     text COLLATE "C" NOT NULL,
    ended   bigint NOT NULL,
    final   boolean NOT NULL, -- it ended its match
    counted boolean NOT NULL,
    details text NOT NULL, -- JSON, which names no person
    PRIMARY KEY (code, number)
);
CREATE INDEX results_to_count ON results (ended, code, number) WHERE NOT counted;
CREATE INDEX results_by_club ON results (club, ended) WHERE club <> '';

-- The people in each result.
CREATE TABLE result_seats (
    code   text COLLATE "C" NOT NULL,
    number bigint NOT NULL,
    seat   bigint NOT NULL,
    alias  text COLLATE "C" NOT NULL, -- as in device_tables, for someone who is no player yet
    player text COLLATE "C" NOT NULL,
    name   text NOT NULL, -- empty for a player
    -- These repeat the result, so that a player's page reads no others.
    ended  bigint NOT NULL,
    game   text COLLATE "C" NOT NULL,
    won    boolean NOT NULL,
    public boolean NOT NULL, -- anyone could watch it
    PRIMARY KEY (code, number, seat)
);
CREATE INDEX result_seats_by_player ON result_seats (player, ended, code, number, game, won, public) WHERE player <> '';
