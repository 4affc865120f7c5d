-- +goose Up
-- What tables are searched by. A row is written in the same commit as its table's change.
CREATE TABLE table_labels (
    code    TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    wake    INTEGER NOT NULL, -- Unix milliseconds; 0 is never
    open_to TEXT NOT NULL,    -- a club, '*' for the whole server, or '' for nobody
    opened  INTEGER NOT NULL  -- Unix milliseconds
) STRICT, WITHOUT ROWID;
CREATE INDEX table_labels_by_wake ON table_labels (wake, code) WHERE wake > 0;
CREATE INDEX table_labels_by_opening ON table_labels (open_to, opened, code) WHERE open_to <> '';

-- Tables that are to close, until whichever process holds them has closed them.
CREATE TABLE call_offs (
    code TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The last day's challenges and reserved seats, which are counted against limits.
CREATE TABLE invitations (
    id        TEXT PRIMARY KEY,
    sender    TEXT NOT NULL REFERENCES players,
    recipient TEXT NOT NULL REFERENCES players,
    sent      INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX invitations_by_sender ON invitations (sender);
CREATE INDEX invitations_by_recipient ON invitations (recipient);
CREATE INDEX invitations_by_age ON invitations (sent);

CREATE TABLE invitation_blocks (
    recipient TEXT NOT NULL REFERENCES players,
    sender    TEXT NOT NULL REFERENCES players,
    PRIMARY KEY (recipient, sender)
) STRICT, WITHOUT ROWID;
CREATE INDEX invitation_blocks_by_sender ON invitation_blocks (sender);

-- The keys that sign Web Push messages. New subscriptions get the oldest; there are several only after a migrate.
CREATE TABLE push_keys (
    public  TEXT PRIMARY KEY,
    private TEXT NOT NULL,
    made    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE push_subscriptions (
    device   TEXT PRIMARY KEY, -- the hash of its token
    player   TEXT NOT NULL REFERENCES players,
    endpoint TEXT NOT NULL,
    p256dh   TEXT NOT NULL,
    auth     TEXT NOT NULL,
    signer   TEXT NOT NULL REFERENCES push_keys,
    origin   TEXT NOT NULL, -- of the page that subscribed
    language TEXT NOT NULL
) STRICT;
CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player);
CREATE INDEX push_subscriptions_by_endpoint ON push_subscriptions (endpoint);
