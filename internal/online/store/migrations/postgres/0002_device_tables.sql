-- +goose Up
-- Each device's list of tables.
CREATE TABLE device_tables (
    device text COLLATE "C" NOT NULL, -- the hash of its token
    code   text COLLATE "C" NOT NULL REFERENCES tables ON DELETE CASCADE,
    hidden boolean NOT NULL,
    PRIMARY KEY (device, code)
);
CREATE INDEX device_tables_by_code ON device_tables (code);
