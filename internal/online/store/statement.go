package store

import "context"

// What is not a table's log is kept by statements that both databases take.

// A scanner reads one row into its arguments.
type scanner func(into ...any) error

// rowsOf returns a query's rows, each read into the fields that a function names.
func rowsOf[T any](ctx context.Context, db backend, fields func(*T) []any, query string, args ...any) (all []T, err error) {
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
func change(ctx context.Context, db backend, statement string, args ...any) (bool, error) {
	rows, err := db.exec(ctx, statement, args)
	if err != nil {
		return false, unavailable(err)
	}
	return rows > 0, nil
}

func (s *sqlite) query(_ context.Context, query string, args []any, each func(scanner) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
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

func (s *sqlite) exec(_ context.Context, statement string, args []any) (int64, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	result, err := s.db.Exec(statement, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (p *postgres) query(ctx context.Context, query string, args []any, each func(scanner) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	rows, _ := p.pool.Query(ctx, query, args...) // the rows carry the error
	defer rows.Close()
	for rows.Next() {
		if err := each(rows.Scan); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (p *postgres) exec(ctx context.Context, statement string, args []any) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	tag, err := p.pool.Exec(ctx, statement, args...)
	return tag.RowsAffected(), err
}
