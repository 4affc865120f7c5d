-- +goose Up
CREATE TABLE clubs (
    id         text COLLATE "C" PRIMARY KEY,
    name       text NOT NULL,
    about      text NOT NULL,
    public     boolean NOT NULL,
    invitation text COLLATE "C" NOT NULL UNIQUE, -- the end of the link by which it is joined
    size       bigint NOT NULL, -- how many members it has
    revision   bigint NOT NULL -- rises with every change to anything of the club's
);
CREATE INDEX clubs_public ON clubs (size DESC, id) WHERE public;

CREATE TABLE club_members (
    club   text COLLATE "C" NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player text COLLATE "C" NOT NULL REFERENCES players,
    role   text NOT NULL, -- organiser, member or barred
    joined bigint NOT NULL, -- Unix milliseconds, as are all times here
    PRIMARY KEY (club, player)
);
CREATE INDEX club_members_by_player ON club_members (player);

-- The games that a club has on its shelf, or has played.
CREATE TABLE club_games (
    club    text COLLATE "C" NOT NULL REFERENCES clubs ON DELETE CASCADE,
    game    text COLLATE "C" NOT NULL, -- a ref
    title   text NOT NULL,
    shelved boolean NOT NULL,
    played  bigint NOT NULL,
    PRIMARY KEY (club, game)
);

CREATE TABLE club_seasons (
    club   text COLLATE "C" NOT NULL REFERENCES clubs ON DELETE CASCADE,
    number bigint NOT NULL,
    name   text NOT NULL,
    began  bigint NOT NULL,
    PRIMARY KEY (club, number)
);

-- The matches that count, as corrected. Points and ratings follow from these.
CREATE TABLE club_matches (
    code     text COLLATE "C" NOT NULL, -- with number, the result that ended it
    number   bigint NOT NULL,
    club     text COLLATE "C" NOT NULL REFERENCES clubs ON DELETE CASCADE,
    game     text COLLATE "C" NOT NULL,
    revision bigint NOT NULL, -- the club's, which gives the order of counting
    season   bigint NOT NULL,
    players  text NOT NULL, -- IDs by seat, with spaces between
    sides    bigint NOT NULL,
    winners  bigint NOT NULL, -- bit n for side n, from 0; with none, the match is struck out
    PRIMARY KEY (code, number)
);
CREATE INDEX club_matches_in_order ON club_matches (club, game, revision);

CREATE TABLE club_points (
    club   text COLLATE "C" NOT NULL REFERENCES clubs ON DELETE CASCADE,
    season bigint NOT NULL,
    player text COLLATE "C" NOT NULL REFERENCES players,
    points bigint NOT NULL, -- 840 for a win
    played bigint NOT NULL,
    won    bigint NOT NULL,
    PRIMARY KEY (club, season, player)
);
CREATE INDEX club_points_in_order ON club_points (club, season, points DESC, played, player);
CREATE INDEX club_points_by_player ON club_points (player);

CREATE TABLE club_ratings (
    club      text COLLATE "C" NOT NULL REFERENCES clubs ON DELETE CASCADE,
    game      text COLLATE "C" NOT NULL,
    player    text COLLATE "C" NOT NULL REFERENCES players,
    mean      double precision NOT NULL,
    deviation double precision NOT NULL,
    unsure    boolean NOT NULL,
    played    bigint NOT NULL,
    PRIMARY KEY (club, game, player)
);
CREATE INDEX club_ratings_in_order ON club_ratings (club, game, unsure, mean DESC, player);
CREATE INDEX club_ratings_by_player ON club_ratings (player);

-- One whose club is deleted stays until its tables have been called off.
CREATE TABLE tournaments (
    id       text COLLATE "C" PRIMARY KEY,
    club     text COLLATE "C" NOT NULL,
    created  bigint NOT NULL,
    ended    boolean NOT NULL,
    due      bigint NOT NULL, -- when one of its tables next needs the server, or 0
    headline text NOT NULL, -- JSON: what a list shows
    state    text NOT NULL -- JSON
);
CREATE INDEX tournaments_by_club ON tournaments (club, ended, created DESC, id);
CREATE INDEX tournaments_due ON tournaments (due) WHERE due > 0;

CREATE TABLE tournament_players (
    tournament text COLLATE "C" NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player     text COLLATE "C" NOT NULL REFERENCES players,
    PRIMARY KEY (tournament, player)
);
CREATE INDEX tournament_players_by_player ON tournament_players (player);
