-- +goose Up
-- Each device's list of tables.
CREATE TABLE device_tables (
    device TEXT NOT NULL, -- the hash of its token
    code   TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    hidden INTEGER NOT NULL,
    PRIMARY KEY (device, code)
) STRICT, WITHOUT ROWID;
CREATE INDEX device_tables_by_code ON device_tables (code);
