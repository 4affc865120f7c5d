package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// schemaLock names the advisory lock under which one process at a time migrates.
const schemaLock = 0x6261697a65 // "baize"

// connectPostgres connects and brings the schema up to date.
func connectPostgres(ctx context.Context, url string) (*postgres, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		// The parser's own words can quote part of a password.
		return nil, errors.New("cannot read the PostgreSQL URL: it should be like postgres://USER:PASSWORD@HOST/DATABASE, with any symbol in the password %-encoded")
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = patience
	}
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		// Whatever the database's defaults: an acknowledged move is on disk, and
		// racing claims wait for each other rather than fail.
		_, err := conn.Exec(ctx, `SET default_transaction_isolation = 'read committed'; SET jit = off;
			SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`)
		return err
	}
	if err := upgradePostgres(ctx, config.ConnConfig); err != nil {
		return nil, fmt.Errorf("PostgreSQL: %w", err)
	}
	p := &postgres{transacting: make(chan struct{}, 1)}
	if p.pool, err = pgxpool.NewWithConfig(ctx, config.Copy()); err != nil {
		return nil, err
	}
	config.MaxConns, config.MinConns = 2, 0
	if p.writer, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		p.pool.Close()
		return nil, err
	}
	return p, nil
}

func upgradePostgres(ctx context.Context, config *pgx.ConnConfig) error {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx) // and so unlock
	if version, err := postgresVersion(ctx, conn); err != nil || version == latestVersion() {
		return err
	}
	if _, err := conn.Exec(ctx, `SELECT pg_advisory_lock($1)`, int64(schemaLock)); err != nil {
		return err
	}
	if _, err := postgresVersion(ctx, conn); err != nil {
		return err
	}
	db := stdlib.OpenDB(*config)
	defer db.Close()
	return upgrade(ctx, db, goose.DialectPostgres, "postgres")
}

// postgresVersion fails if the schema is newer than this program.
func postgresVersion(ctx context.Context, conn *pgx.Conn) (version int, err error) {
	var exists bool
	if err := conn.QueryRow(ctx, `SELECT to_regclass($1) IS NOT NULL`, versionTable).Scan(&exists); err != nil || !exists {
		return 0, err
	}
	if err := conn.QueryRow(ctx, versionQuery).Scan(&version); err != nil {
		return 0, err
	}
	return version, checkVersion(version)
}

func (p *postgres) disconnect() {
	p.pool.Close()
	p.writer.Close()
}
