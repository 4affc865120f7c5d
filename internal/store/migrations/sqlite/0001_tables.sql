-- +goose Up
CREATE TABLE tables (
    code     TEXT PRIMARY KEY,
    meta     BLOB,
    finished INTEGER NOT NULL,
    updated  INTEGER NOT NULL
);
CREATE TABLE entries (
    code TEXT NOT NULL,
    n    INTEGER NOT NULL,
    data BLOB,
    PRIMARY KEY (code, n)
) WITHOUT ROWID;
