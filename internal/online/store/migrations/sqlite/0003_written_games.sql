-- +goose Up
-- Published games. The texts come last, so that a search does not read them.
CREATE TABLE games (
    ref       TEXT PRIMARY KEY, -- name@hash
    title     TEXT NOT NULL,
    summary   TEXT NOT NULL,
    credit    TEXT NOT NULL,
    words     TEXT NOT NULL, -- those three in small letters
    deck      TEXT NOT NULL,
    players   INTEGER NOT NULL, -- bit n for n players
    minutes   INTEGER NOT NULL,
    author    TEXT NOT NULL, -- the hash of a device's token
    remixes   TEXT NOT NULL,
    listed    INTEGER NOT NULL,
    published INTEGER NOT NULL, -- Unix time
    verdict   BLOB NOT NULL,
    source    BLOB NOT NULL
) STRICT;
CREATE INDEX games_listed ON games (published) WHERE listed;
CREATE INDEX games_by_author ON games (author, published);

-- Every kept revision of every draft.
CREATE TABLE drafts (
    author   TEXT NOT NULL,
    id       TEXT NOT NULL,
    revision INTEGER NOT NULL,
    title    TEXT NOT NULL,
    remixes  TEXT NOT NULL,
    saved    INTEGER NOT NULL, -- Unix time
    source   BLOB NOT NULL,
    PRIMARY KEY (author, id, revision)
) STRICT;
