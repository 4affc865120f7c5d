package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// notPlain lists the SQL tables that [Migrate] copies in a way of their own, or has no need of.
// All others are copied row by row, so a new one needs only a primary key and the same columns in both databases.
var notPlain = []string{"tables", "chunks", "journal", "nodes", "device_tables", "games", "drafts", versionTable}

// plainTables lists the rest in order of creation, which puts each after those that it refers to.
func plainTables(ctx context.Context, db *sqlite) ([]string, error) {
	names, err := rowsOf(ctx, db, func(name *string) []any { return []any{name} },
		`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid`)
	return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(notPlain, name) }), err
}

type column struct{ name, kind string }

func columnsOf(ctx context.Context, db *postgres, table string) ([]column, error) {
	return rowsOf(ctx, db, func(c *column) []any { return []any{&c.name, &c.kind} }, `SELECT column_name, data_type
		FROM information_schema.columns WHERE table_schema = current_schema() AND table_name = $1 ORDER BY column_name`, table)
}

// copyPlainTables counts the rows that were new.
func copyPlainTables(ctx context.Context, from *sqlite, to *postgres, leftBehind []string) (copied int, err error) {
	tables, err := plainTables(ctx, from)
	if err != nil {
		return 0, err
	}
	for _, table := range tables {
		rows, err := copyPlainTable(ctx, from, to, table, leftBehind)
		if copied += rows; err != nil {
			return copied, fmt.Errorf("%s: %w", table, err)
		}
	}
	return copied, nil
}

func copyPlainTable(ctx context.Context, from *sqlite, to *postgres, table string, leftBehind []string) (copied int, err error) {
	columns, err := columnsOf(ctx, to, table)
	if err != nil {
		return 0, err
	}
	// What refers to a table that was left behind stays with it.
	toTables, err := rowsOf(ctx, from, func(name *string) []any { return []any{name} },
		`SELECT "from" FROM pragma_foreign_key_list($1) WHERE "table" = 'tables'`, table)
	if err != nil {
		return 0, err
	}
	var names, places []string
	for i, c := range columns {
		names, places = append(names, pgx.Identifier{c.name}.Sanitize()), append(places, fmt.Sprintf("$%d", i+1))
	}
	list, name := strings.Join(names, ", "), pgx.Identifier{table}.Sanitize()
	insert := `INSERT INTO ` + name + ` (` + list + `) VALUES (` + strings.Join(places, ", ") + `) ON CONFLICT DO NOTHING`
	batch := new(pgx.Batch)
	send := func() error {
		err := to.pool.SendBatch(ctx, batch).Close()
		batch = new(pgx.Batch)
		return err
	}
	err = from.query(ctx, `SELECT `+list+` FROM `+name, nil, func(scan scanner) error {
		row, err := readPlainRow(scan, columns)
		if err != nil {
			return err
		}
		for i, c := range columns {
			if code, _ := row[i].(string); slices.Contains(toTables, c.name) && slices.Contains(leftBehind, code) {
				return nil
			}
		}
		batch.Queue(insert, row...).Exec(func(tag pgconn.CommandTag) error {
			copied += int(tag.RowsAffected())
			return nil
		})
		if batch.Len() < migrateBatch {
			return nil
		}
		return send()
	})
	err = errors.Join(err, send())
	return copied, err
}

// readPlainRow reads a row of SQLite's as PostgreSQL takes it.
func readPlainRow(scan scanner, columns []column) ([]any, error) {
	row, into := make([]any, len(columns)), make([]any, len(columns))
	for i := range row {
		into[i] = &row[i]
	}
	err := scan(into...)
	for i, c := range columns {
		switch value := row[i].(type) {
		case int64:
			if c.kind == "boolean" {
				row[i] = value != 0
			}
		case []byte:
			row[i] = blob(value)
		}
	}
	return row, err
}
