package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"

	"github.com/jackc/pgx/v5"
)

const migrateBatch = 200

// Migration says what became of each table of an SQLite database.
type Migration struct {
	Copied  int
	Present int // already in PostgreSQL, as they are or played further
	// The codes of the tables that were left behind.
	Damaged, Different []string
	// Games and Drafts count the published games, and the revisions of drafts, that were copied.
	Games, Drafts int
	// Rows counts the rows that were copied of all else: players, results, clubs.
	Rows int
}

// Migrate copies every table of an SQLite file, which no server may be using,
// into PostgreSQL, and onto the same devices' lists, with all else that it holds.
// It deletes and overwrites nothing, so it can be run again.
func Migrate(ctx context.Context, file, url string) (m Migration, err error) {
	if _, err := inspect(ctx, file); err != nil {
		return m, named(file, err)
	}
	from, err := openSQLite(ctx, file, slog.Default())
	if err != nil {
		return m, err
	}
	defer func() { err = errors.Join(err, from.close()) }()
	to, err := connectPostgres(ctx, url)
	if err != nil {
		return m, err
	}
	defer to.disconnect()
	// The games go first, since tables need them.
	if err := m.copyWritten(ctx, from, to); err != nil {
		return m, fmt.Errorf("stopped while copying games and drafts; run it again to go on: %w", err)
	}
	all, err := from.codes(`SELECT code FROM tables ORDER BY code`)
	if err != nil {
		return m, named(file, err)
	}
	for some := range slices.Chunk(all, migrateBatch) {
		if err := m.copy(ctx, from, to, some); err != nil {
			return m, fmt.Errorf("stopped after copying %d of %d tables; run it again to go on: %w", m.Copied, len(all), err)
		}
	}
	if m.Rows, err = copyPlainTables(ctx, from, to, slices.Concat(m.Damaged, m.Different)); err != nil {
		return m, fmt.Errorf("stopped while copying players, results and clubs; run it again to go on: %w", err)
	}
	return m, nil
}

func (m *Migration) copyWritten(ctx context.Context, from *sqlite, to *postgres) (err error) {
	m.Games, err = copyRows(ctx, from, (*Game).whole, `SELECT `+gameColumns+`, verdict, source FROM games`,
		func(g Game) (bool, error) { return addGame(ctx, to, g) })
	if err != nil {
		return err
	}
	m.Drafts, err = copyRows(ctx, from, (*Draft).whole, `SELECT `+draftColumns+`, source FROM drafts`,
		func(d Draft) (bool, error) { return addDraft(ctx, to, d, "") })
	return err
}

// copyRows holds one row at a time, and counts those that were new.
func copyRows[T any](ctx context.Context, from *sqlite, fields func(*T) []any, query string, add func(T) (bool, error)) (copied int, err error) {
	err = from.query(ctx, query, nil, func(scan scanner) error {
		var row T
		if err := scan(fields(&row)...); err != nil {
			return err
		}
		added, err := add(row)
		if added {
			copied++
		}
		return err
	})
	return copied, err
}

func (m *Migration) copy(ctx context.Context, from *sqlite, to *postgres, some []string) error {
	var batch pgx.Batch
	var tables []Table
	made := make([]int, len(some))
	for _, code := range some {
		t, err := from.read(ctx, code)
		if errors.Is(err, ErrDamaged) {
			m.Damaged = append(m.Damaged, code)
			continue
		} else if err != nil {
			return err
		}
		count := &made[len(tables)]
		tables = append(tables, t)
		batch.Queue(insertTable, code, t.Meta, len(t.Log), t.Finished, pack(t.Log), nil, t.Updated, nil, nil).
			QueryRow(func(row pgx.Row) error { return row.Scan(count) })
	}
	if err := to.pool.SendBatch(ctx, &batch).Close(); err != nil {
		return err
	}
	for i, t := range tables {
		if made[i] == 1 {
			m.Copied++
			continue
		}
		switch there, err := to.read(ctx, t.Code); {
		case err == nil && there.continues(t):
			m.Present++
		case err == nil || errors.Is(err, ErrDamaged):
			m.Different = append(m.Different, t.Code)
		default:
			return err
		}
	}
	listings, err := rowsOf(ctx, from, (*Listing).fields, selectListings+`WHERE code BETWEEN $1 AND $2`, some[0], some[len(some)-1])
	if err != nil {
		return err
	}
	leftBehind := func(l Listing) bool {
		return slices.Contains(m.Damaged, l.Code) || slices.Contains(m.Different, l.Code)
	}
	return to.writeListings(ctx, slices.DeleteFunc(listings, leftBehind), keepListing)
}

// continues reports whether t is the earlier table, or what it later became.
func (t *Table) continues(earlier Table) bool {
	return len(t.Log) >= len(earlier.Log) && slices.EqualFunc(t.Log[:len(earlier.Log)], earlier.Log, bytes.Equal) &&
		(bytes.Equal(t.Meta, earlier.Meta) || t.Updated.After(earlier.Updated))
}
