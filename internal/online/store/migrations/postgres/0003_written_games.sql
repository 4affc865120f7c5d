-- +goose Up
-- Published games.
CREATE TABLE games (
    ref       text COLLATE "C" PRIMARY KEY, -- name@hash
    title     text NOT NULL,
    summary   text NOT NULL,
    credit    text NOT NULL,
    words     text NOT NULL, -- those three in small letters
    deck      text NOT NULL,
    players   bigint NOT NULL, -- bit n for n players
    minutes   bigint NOT NULL,
    author    text COLLATE "C" NOT NULL, -- the hash of a device's token
    remixes   text NOT NULL,
    listed    boolean NOT NULL,
    published bigint NOT NULL, -- Unix time
    verdict   bytea NOT NULL,
    source    bytea NOT NULL
);
CREATE INDEX games_listed ON games (published) WHERE listed;
CREATE INDEX games_by_author ON games (author, published);

-- Every kept revision of every draft.
CREATE TABLE drafts (
    author   text COLLATE "C" NOT NULL,
    id       text COLLATE "C" NOT NULL,
    revision bigint NOT NULL,
    title    text NOT NULL,
    remixes  text NOT NULL,
    saved    bigint NOT NULL, -- Unix time
    source   bytea NOT NULL,
    PRIMARY KEY (author, id, revision)
);
