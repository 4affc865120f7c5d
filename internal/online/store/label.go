package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"math"
	"time"
)

// A Label is what a table is searched by. The zero Label is that of most tables, and takes no row.
type Label struct {
	// Wake is when the table must be loaded even if nobody asks for it, in Unix
	// milliseconds. Such a table is never deleted for its age.
	Wake int64 `json:"wake,omitempty"`
	// OpenTo names the list of open tables that it is on, and Opened is since when.
	OpenTo string `json:"openTo,omitempty"`
	Opened int64  `json:"opened,omitempty"`
}

// Labelled is a table's code with its label.
type Labelled struct {
	Code string
	Label
}

func (m *Labelled) fields() []any { return []any{&m.Code, &m.Wake, &m.OpenTo, &m.Opened} }

const (
	selectLabels = `SELECT code, wake, open_to, opened FROM table_labels `
	replaceLabel = ` ON CONFLICT (code) DO UPDATE SET wake = excluded.wake, open_to = excluded.open_to, opened = excluded.opened`
)

// Waking returns some of the tables whose time to wake has come, those that have
// waited longest first. It goes on after the last of an earlier answer.
func (s *Store) Waking(ctx context.Context, now time.Time, after Labelled, most int) ([]Labelled, error) {
	return rowsOf(ctx, s.db, (*Labelled).fields, selectLabels+`
		WHERE wake > 0 AND wake <= $1 AND (wake, code) > ($2, $3)`+s.db.notElsewhere("table_labels", s.key)+`
		ORDER BY wake, code LIMIT $4`, now.UnixMilli(), after.Wake, after.Code, most)
}

// OpenTables returns part of a list of open tables, the latest first. It goes on
// after the last of an earlier answer, or with a zero one starts at the top.
func (s *Store) OpenTables(ctx context.Context, list string, after Labelled, most int) ([]Labelled, error) {
	if after.Code == "" {
		after.Opened = math.MaxInt64
	}
	return rowsOf(ctx, s.db, (*Labelled).fields, selectLabels+`
		WHERE open_to <> '' AND open_to = $1 AND (opened, code) < ($2, $3)
		ORDER BY opened DESC, code DESC LIMIT $4`, list, after.Opened, after.Code, most)
}

// OrderCallOff leaves word for whichever process holds a table, or next does, that it is to close.
func (s *Store) OrderCallOff(ctx context.Context, code string) error {
	_, err := change(ctx, s.db, `INSERT INTO call_offs SELECT code FROM tables WHERE code = $1 ON CONFLICT DO NOTHING`, code)
	return err
}

// CallOffs returns the tables that are yet to close, less those that other processes hold.
func (s *Store) CallOffs(ctx context.Context) ([]string, error) {
	return rowsOf(ctx, s.db, func(code *string) []any { return []any{code} },
		`SELECT code FROM call_offs WHERE true`+s.db.notElsewhere("call_offs", s.key))
}

// ForgetCallOff notes that a table has closed.
func (s *Store) ForgetCallOff(ctx context.Context, code string) error {
	_, err := change(ctx, s.db, `DELETE FROM call_offs WHERE code = $1`, code)
	return err
}

func (*sqlite) notElsewhere(string, string) string { return "" }

// The key is this process's own, and has only letters and digits.
func (*postgres) notElsewhere(from, key string) string {
	return ` AND NOT EXISTS (SELECT FROM tables t JOIN nodes ON id = node WHERE t.code = ` + from + `.code AND key <> '` + key + `')`
}

func putLabel(tx *sql.Tx, code string, m *Label) (err error) {
	switch {
	case m == nil:
	case *m == Label{}:
		_, err = tx.Exec(`DELETE FROM table_labels WHERE code = ?`, code)
	default:
		_, err = tx.Exec(`INSERT INTO table_labels VALUES (?, ?, ?, ?)`+replaceLabel, code, m.Wake, m.OpenTo, m.Opened)
	}
	return err
}

// packed returns a label as JSON for [putLabels], or nil if there is none.
func (m *Label) packed() *string {
	if m == nil {
		return nil
	}
	packed, _ := json.Marshal(m) // It always encodes.
	return new(string(packed))
}

// putLabels is part of a PostgreSQL statement that has a relation "labelled" of codes and packed labels.
const putLabels = `unlabelled AS (
		DELETE FROM table_labels WHERE code IN (SELECT code FROM labelled WHERE label = '{}')
	), relabelled AS (
		INSERT INTO table_labels
		SELECT code, coalesce((label->>'wake')::bigint, 0), coalesce(label->>'openTo', ''), coalesce((label->>'opened')::bigint, 0)
		FROM labelled WHERE label <> '{}'` + replaceLabel + `
	)`

// awake is a condition on a row of "tables".
const awake = `EXISTS (SELECT 1 FROM table_labels l WHERE l.code = tables.code AND wake > 0)`
