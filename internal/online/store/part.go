package store

import "context"

// A Part chooses which entries of a log to read, given the table's metadata and
// the log's length: those from number from, up to but not including number to.
// A table then comes with at least those, and its First says where they start.
// A Part must not use the store.
type Part func(meta []byte, length int) (from, to int)

func whole(_ []byte, length int) (from, to int) { return 0, length }

// selectChunks takes a code, from and to.
const selectChunks = `
	SELECT first, data FROM chunks WHERE code = $1 AND first < $3
	AND first >= coalesce((SELECT max(first) FROM chunks WHERE code = $1 AND first <= $2), 0) ORDER BY first`

// ReadPart is [Store.Read] for a part of the log. It takes as long as that part is.
func (s *Store) ReadPart(ctx context.Context, code string, part Part) (Table, error) {
	if !storable(code) {
		return Table{}, ErrNotFound
	}
	return s.db.readPart(ctx, code, part)
}

// Claim is [Store.ClaimPart] for the whole log.
func (s *Store) Claim(ctx context.Context, code string) (*Claim, Table, error) {
	return s.ClaimPart(ctx, code, whole)
}

func (s *sqlite) read(ctx context.Context, code string) (Table, error) {
	return s.readPart(ctx, code, whole)
}

func (p *postgres) read(ctx context.Context, code string) (Table, error) {
	return p.readPart(ctx, code, whole)
}

// gather adds a chunk to a log that is being read from entry number from.
func (t *Table) gather(from, first int, chunk []byte) error {
	if t.Log == nil && first <= from {
		t.First = first
	}
	return t.extend(first, chunk)
}

// checkPart reports a log that lacks entries of the part that was read, or runs past its length.
func (t *Table) checkPart(from, to int) error {
	if end := t.First + len(t.Log); end > t.Length || from < to && end < to {
		return t.checkLength(t.Length)
	}
	return nil
}
