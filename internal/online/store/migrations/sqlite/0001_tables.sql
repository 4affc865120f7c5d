-- +goose Up
CREATE TABLE tables (
    code     TEXT PRIMARY KEY,
    meta     BLOB,
    length   INTEGER NOT NULL, -- entries in its chunks
    finished INTEGER NOT NULL,
    updated  INTEGER NOT NULL  -- Unix seconds
) STRICT;
CREATE INDEX tables_by_age ON tables (finished, updated);

CREATE TABLE chunks (
    code  TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    first INTEGER NOT NULL,
    data  BLOB NOT NULL,
    PRIMARY KEY (code, first)
) STRICT;

-- Recent commits, one row each, until they are folded into the two above.
CREATE TABLE journal (
    id   INTEGER PRIMARY KEY,
    data BLOB NOT NULL
) STRICT;
