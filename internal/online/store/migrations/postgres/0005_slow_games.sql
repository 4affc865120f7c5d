-- +goose Up
-- What tables are searched by. A row is written in the same commit as its table's change.
CREATE TABLE table_labels (
    code    text COLLATE "C" PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    wake    bigint NOT NULL,           -- Unix milliseconds; 0 is never
    open_to text COLLATE "C" NOT NULL, -- a club, '*' for the whole server, or '' for nobody
    opened  bigint NOT NULL            -- Unix milliseconds
);
CREATE INDEX table_labels_by_wake ON table_labels (wake, code) WHERE wake > 0;
CREATE INDEX table_labels_by_opening ON table_labels (open_to, opened, code) WHERE open_to <> '';

-- Tables that are to close, until whichever process holds them has closed them.
CREATE TABLE call_offs (
    code text COLLATE "C" PRIMARY KEY REFERENCES tables ON DELETE CASCADE
);

-- The last day's challenges and reserved seats, which are counted against limits.
CREATE TABLE invitations (
    id        text COLLATE "C" PRIMARY KEY,
    sender    text COLLATE "C" NOT NULL REFERENCES players,
    recipient text COLLATE "C" NOT NULL REFERENCES players,
    sent      bigint NOT NULL
);
CREATE INDEX invitations_by_sender ON invitations (sender);
CREATE INDEX invitations_by_recipient ON invitations (recipient);
CREATE INDEX invitations_by_age ON invitations (sent);

CREATE TABLE invitation_blocks (
    recipient text COLLATE "C" NOT NULL REFERENCES players,
    sender    text COLLATE "C" NOT NULL REFERENCES players,
    PRIMARY KEY (recipient, sender)
);
CREATE INDEX invitation_blocks_by_sender ON invitation_blocks (sender);

-- The keys that sign Web Push messages. New subscriptions get the oldest; there are several only after a migrate.
CREATE TABLE push_keys (
    public  text COLLATE "C" PRIMARY KEY,
    private text COLLATE "C" NOT NULL,
    made    bigint NOT NULL
);

CREATE TABLE push_subscriptions (
    device   text COLLATE "C" PRIMARY KEY, -- the hash of its token
    player   text COLLATE "C" NOT NULL REFERENCES players,
    endpoint text COLLATE "C" NOT NULL,
    p256dh   text COLLATE "C" NOT NULL,
    auth     text COLLATE "C" NOT NULL,
    signer   text COLLATE "C" NOT NULL REFERENCES push_keys,
    origin   text COLLATE "C" NOT NULL, -- of the page that subscribed
    language text COLLATE "C" NOT NULL
);
CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player);
CREATE INDEX push_subscriptions_by_endpoint ON push_subscriptions (endpoint);
