package store

import (
	"context"
	"database/sql"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// What is not a table's log is kept by statements that both databases take.

// A scanner reads one row into its arguments.
type scanner func(into ...any) error

// A querier is a database, or a transaction in one.
type querier interface {
	query(ctx context.Context, query string, args []any, each func(scanner) error) error
	exec(ctx context.Context, statement string, args []any) (rows int64, err error)
}

// DB is a [*Store] or a [*Tx]. Its SQL must suit both databases, with arguments
// written $1. Whatever the database refuses wraps [ErrUnavailable].
type DB interface {
	// Exec runs a statement, and counts the rows that it changed.
	Exec(ctx context.Context, statement string, args ...any) (rows int64, err error)
	sql() querier
}

func (s *Store) sql() querier { return s.db }

// Exec runs a statement as one durable commit, and counts the rows that it changed.
func (s *Store) Exec(ctx context.Context, statement string, args ...any) (int64, error) {
	return count(ctx, s.db, statement, args)
}

func count(ctx context.Context, db querier, statement string, args []any) (int64, error) {
	rows, err := db.exec(ctx, statement, args)
	if err != nil {
		return 0, unavailable(err)
	}
	return rows, nil
}

// Rows returns a query's rows, each read into the fields that a function names.
func Rows[T any](ctx context.Context, db DB, fields func(*T) []any, query string, args ...any) ([]T, error) {
	return rowsOf(ctx, db.sql(), fields, query, args...)
}

// Column returns the rows of a query that has one column.
func Column[T any](ctx context.Context, db DB, query string, args ...any) ([]T, error) {
	return Rows(ctx, db, func(value *T) []any { return []any{value} }, query, args...)
}

// rowsOf returns a query's rows, each read into the fields that a function names.
func rowsOf[T any](ctx context.Context, db querier, fields func(*T) []any, query string, args ...any) (all []T, err error) {
	err = db.query(ctx, query, args, func(scan scanner) error {
		var row T
		err := scan(fields(&row)...)
		all = append(all, row)
		return err
	})
	if err != nil {
		return nil, unavailable(err)
	}
	return all, nil
}

// change runs one statement as one durable commit, and reports whether it changed a row.
func change(ctx context.Context, db querier, statement string, args ...any) (bool, error) {
	rows, err := count(ctx, db, statement, args)
	return rows > 0, err
}

func (s *sqlite) query(ctx context.Context, query string, args []any, each func(scanner) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return sqliteQuerier{s.db}.query(ctx, query, args, each)
}

func (s *sqlite) exec(ctx context.Context, statement string, args []any) (int64, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return sqliteQuerier{s.db}.exec(ctx, statement, args)
}

type sqliteQuerier struct {
	db interface {
		Query(query string, args ...any) (*sql.Rows, error)
		Exec(statement string, args ...any) (sql.Result, error)
	}
}

func (s sqliteQuerier) query(_ context.Context, query string, args []any, each func(scanner) error) error {
	rows, err := s.db.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := each(rows.Scan); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (s sqliteQuerier) exec(_ context.Context, statement string, args []any) (int64, error) {
	result, err := s.db.Exec(statement, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (p *postgres) query(ctx context.Context, query string, args []any, each func(scanner) error) error {
	return postgresQuerier{p.pool}.query(ctx, query, args, each)
}

func (p *postgres) exec(ctx context.Context, statement string, args []any) (int64, error) {
	return postgresQuerier{p.pool}.exec(ctx, statement, args)
}

type postgresQuerier struct {
	db interface {
		Query(ctx context.Context, query string, args ...any) (pgx.Rows, error)
		Exec(ctx context.Context, statement string, args ...any) (pgconn.CommandTag, error)
	}
}

func (p postgresQuerier) query(ctx context.Context, query string, args []any, each func(scanner) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	rows, _ := p.db.Query(ctx, query, args...) // the rows carry the error
	defer rows.Close()
	for rows.Next() {
		if err := each(rows.Scan); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (p postgresQuerier) exec(ctx context.Context, statement string, args []any) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	tag, err := p.db.Exec(ctx, statement, args...)
	return tag.RowsAffected(), err
}
