-- +goose Up
-- The live processes. A lease ends when its row is deleted, and no id comes back.
CREATE TABLE nodes (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    address text NOT NULL,
    key     text NOT NULL,
    expires timestamptz NOT NULL
);

CREATE TABLE tables (
    code     text COLLATE "C" PRIMARY KEY,
    meta     bytea,
    length   integer NOT NULL, -- entries in its chunks
    finished boolean NOT NULL,
    updated  timestamptz NOT NULL,
    node     bigint,           -- its holder, while that node's row exists
    fence    bigint NOT NULL   -- raised by every claim
) WITH (fillfactor = 70);

CREATE TABLE chunks (
    code  text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    first integer NOT NULL,
    data  bytea NOT NULL,
    PRIMARY KEY (code, first)
);
