-- +goose Up
CREATE TABLE clubs (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    about      TEXT NOT NULL,
    public     INTEGER NOT NULL,
    invitation TEXT NOT NULL UNIQUE, -- the end of the link by which it is joined
    size       INTEGER NOT NULL, -- how many members it has
    revision   INTEGER NOT NULL -- rises with every change to anything of the club's
) STRICT;
CREATE INDEX clubs_public ON clubs (size DESC, id) WHERE public;

CREATE TABLE club_members (
    club   TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players,
    role   TEXT NOT NULL, -- organiser, member or barred
    joined INTEGER NOT NULL, -- Unix milliseconds, as are all times here
    PRIMARY KEY (club, player)
) STRICT;
CREATE INDEX club_members_by_player ON club_members (player);

-- The games that a club has on its shelf, or has played.
CREATE TABLE club_games (
    club    TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    game    TEXT NOT NULL, -- a ref
    title   TEXT NOT NULL,
    shelved INTEGER NOT NULL,
    played  INTEGER NOT NULL,
    PRIMARY KEY (club, game)
) STRICT;

CREATE TABLE club_seasons (
    club   TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name   TEXT NOT NULL,
    began  INTEGER NOT NULL,
    PRIMARY KEY (club, number)
) STRICT;

-- The matches that count, as corrected. Points and ratings follow from these.
CREATE TABLE club_matches (
    code     TEXT NOT NULL, -- with number, the result that ended it
    number   INTEGER NOT NULL,
    club     TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    game     TEXT NOT NULL,
    revision INTEGER NOT NULL, -- the club's, which gives the order of counting
    season   INTEGER NOT NULL,
    players  TEXT NOT NULL, -- IDs by seat, with spaces between
    sides    INTEGER NOT NULL,
    winners  INTEGER NOT NULL, -- bit n for side n, from 0; with none, the match is struck out
    PRIMARY KEY (code, number)
) STRICT;
CREATE INDEX club_matches_in_order ON club_matches (club, game, revision);

CREATE TABLE club_points (
    club   TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    season INTEGER NOT NULL,
    player TEXT NOT NULL REFERENCES players,
    points INTEGER NOT NULL, -- 840 for a win
    played INTEGER NOT NULL,
    won    INTEGER NOT NULL,
    PRIMARY KEY (club, season, player)
) STRICT;
CREATE INDEX club_points_in_order ON club_points (club, season, points DESC, played, player);
CREATE INDEX club_points_by_player ON club_points (player);

CREATE TABLE club_ratings (
    club      TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    game      TEXT NOT NULL,
    player    TEXT NOT NULL REFERENCES players,
    mean      REAL NOT NULL,
    deviation REAL NOT NULL,
    unsure    INTEGER NOT NULL,
    played    INTEGER NOT NULL,
    PRIMARY KEY (club, game, player)
) STRICT;
CREATE INDEX club_ratings_in_order ON club_ratings (club, game, unsure, mean DESC, player);
CREATE INDEX club_ratings_by_player ON club_ratings (player);

-- One whose club is deleted stays until its tables have been called off.
CREATE TABLE tournaments (
    id       TEXT PRIMARY KEY,
    club     TEXT NOT NULL,
    created  INTEGER NOT NULL,
    ended    INTEGER NOT NULL,
    due      INTEGER NOT NULL, -- when one of its tables next needs the server, or 0
    headline TEXT NOT NULL, -- JSON: what a list shows
    state    TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX tournaments_by_club ON tournaments (club, ended, created DESC, id);
CREATE INDEX tournaments_due ON tournaments (due) WHERE due > 0;

CREATE TABLE tournament_players (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player     TEXT NOT NULL REFERENCES players,
    PRIMARY KEY (tournament, player)
) STRICT;
CREATE INDEX tournament_players_by_player ON tournament_players (player);
