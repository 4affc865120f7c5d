package store

import (
	"context"
	"database/sql"
)

// A Listing puts a table on a device's list. It is deleted with its table.
type Listing struct {
	Device string // the hash of the device's token
	Code   string
	Hidden bool
}

func (l *Listing) fields() []any { return []any{&l.Device, &l.Code, &l.Hidden} }

const selectListings = `SELECT device, code, hidden FROM device_tables `

// What to do about a listing that is there already, in words that both databases take.
const (
	keepListing = ` ON CONFLICT (device, code) DO NOTHING`
	// replaceListing writes nothing, and so flushes nothing, where nothing differs.
	replaceListing = ` ON CONFLICT (device, code) DO UPDATE SET hidden = excluded.hidden WHERE device_tables.hidden <> excluded.hidden`
)

// PutListings adds or replaces listings, no two of them for the same device and
// table, in one commit. Those of tables that do not exist are left out.
func (s *Store) PutListings(ctx context.Context, listings []Listing) error {
	return s.db.writeListings(ctx, listings, replaceListing)
}

// Listings returns part of a device's list: the tables that changed last come
// first, and the hidden ones after all the rest.
func (s *Store) Listings(ctx context.Context, device string, from, most int) ([]Listing, error) {
	return rowsOf(ctx, s.db, (*Listing).fields, selectListings+`JOIN tables USING (code)
		WHERE device = $1 ORDER BY hidden, updated DESC, code LIMIT $2 OFFSET $3`, device, most, from)
}

// IsListed reports whether a table is on a device's list, hidden or not.
func (s *Store) IsListed(ctx context.Context, device, code string) (bool, error) {
	if !storable(code) {
		return false, nil
	}
	found, err := rowsOf(ctx, s.db, (*Listing).fields, selectListings+`WHERE device = $1 AND code = $2`, device, code)
	return len(found) > 0, err
}

func (s *sqlite) writeListings(_ context.Context, listings []Listing, onConflict string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	insert := `INSERT INTO device_tables SELECT $1, code, $3 FROM tables WHERE code = $2` + onConflict
	err := s.transact(func(tx *sql.Tx) error {
		for _, l := range listings {
			if _, err := tx.Exec(insert, l.Device, l.Code, l.Hidden); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return unavailable(err)
	}
	return nil
}

func (p *postgres) writeListings(ctx context.Context, listings []Listing, onConflict string) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var devices, codes []string
	var hidden []bool
	for _, l := range listings {
		devices, codes, hidden = append(devices, l.Device), append(codes, l.Code), append(hidden, l.Hidden)
	}
	// The order keeps two processes from waiting for each other's rows.
	_, err := p.pool.Exec(ctx, `
		INSERT INTO device_tables SELECT device, l.code, hidden
		FROM unnest($1::text[], $2::text[], $3::bool[]) AS l (device, code, hidden) JOIN tables t ON t.code = l.code
		ORDER BY device, l.code`+onConflict, devices, codes, hidden)
	if err != nil {
		return unavailable(err)
	}
	return nil
}
