package store

import (
	"context"
	"database/sql"
)

// A Listing puts a table on a device's list. It is deleted with its table.
type Listing struct {
	Device string // the hash of the device's token, or a player's ID
	Code   string
	Hidden bool
	// Alias is what the table calls the device, if that is known.
	Alias string
}

func (l *Listing) fields() []any { return []any{&l.Device, &l.Code, &l.Hidden, &l.Alias} }

const selectListings = `SELECT device, code, hidden, alias FROM device_tables `

// owned matches the listings of $1, which is a device or a player. A player's are also
// those of every device that has been theirs, and of every player merged into them.
const owned = ` device IN (SELECT hash FROM devices WHERE player = $1 UNION ALL SELECT id FROM players WHERE heir = $1 UNION ALL SELECT $1) `

// What to do about a listing that is there already, in words that both databases take.
const (
	keepListing = ` ON CONFLICT (device, code) DO NOTHING`
	// replaceListing writes nothing, and so flushes nothing, where nothing differs.
	replaceListing = ` ON CONFLICT (device, code) DO UPDATE SET hidden = excluded.hidden, alias = excluded.alias
		WHERE device_tables.hidden <> excluded.hidden OR device_tables.alias <> excluded.alias`
)

// PutListings adds or replaces listings, no two of them for the same device and
// table, in one commit. Those of tables that do not exist are left out.
func (s *Store) PutListings(ctx context.Context, listings []Listing) error {
	return s.db.writeListings(ctx, listings, replaceListing)
}

// Listings returns part of a device's or a player's list: first the tables that will wake,
// then those that changed last, and the hidden ones after all the rest.
func (s *Store) Listings(ctx context.Context, owner string, from, most int) ([]Listing, error) {
	return rowsOf(ctx, s.db, (*Listing).fields, `
		SELECT $1, code, count(*) = count(*) FILTER (WHERE hidden), '' FROM device_tables JOIN tables USING (code)
		WHERE`+owned+`GROUP BY code
		ORDER BY 3, max(CASE WHEN `+awake+` THEN 1 ELSE 0 END) DESC, max(updated) DESC, code LIMIT $2 OFFSET $3`, owner, most, from)
}

// IsListed reports whether a table is on a device's or a player's list, hidden or not.
func (s *Store) IsListed(ctx context.Context, owner, code string) (bool, error) {
	if !storable(code) {
		return false, nil
	}
	found, err := rowsOf(ctx, s.db, (*Listing).fields, selectListings+`WHERE`+owned+`AND code = $2`, owner, code)
	return len(found) > 0, err
}

// HideListing hides a table of a device's or a player's list, or shows it again.
// It reports false if the table is not on the list.
func (s *Store) HideListing(ctx context.Context, owner, code string, hidden bool) (bool, error) {
	return change(ctx, s.db, `UPDATE device_tables SET hidden = $3 WHERE`+owned+`AND code = $2`, owner, code, hidden)
}

// Aliases returns what a table may call a player's devices.
func (s *Store) Aliases(ctx context.Context, player, code string) ([]string, error) {
	return Column[string](ctx, s, `SELECT alias FROM device_tables WHERE`+owned+`AND code = $2 AND alias <> '' ORDER BY alias`, player, code)
}

// NameListings gives an alias to each of a device's listings that was stored without one.
func NameListings(ctx context.Context, db DB, device string, alias func(code string) string) error {
	codes, err := Column[string](ctx, db, `SELECT code FROM device_tables WHERE device = $1 AND alias = ''`, device)
	for _, code := range codes {
		if _, err := db.Exec(ctx, `UPDATE device_tables SET alias = $3 WHERE device = $1 AND code = $2`, device, code, alias(code)); err != nil {
			return err
		}
	}
	return err
}

// DeleteListings empties a player's list.
func DeleteListings(ctx context.Context, db DB, player string) error {
	_, err := db.Exec(ctx, `DELETE FROM device_tables WHERE`+owned, player)
	return err
}

func (s *sqlite) writeListings(_ context.Context, listings []Listing, onConflict string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	insert := `INSERT INTO device_tables SELECT $1, code, $3, $4 FROM tables WHERE code = $2` + onConflict
	err := s.transact(func(tx *sql.Tx) error {
		for _, l := range listings {
			if _, err := tx.Exec(insert, l.Device, l.Code, l.Hidden, l.Alias); err != nil {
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
	var devices, codes, aliases []string
	var hidden []bool
	for _, l := range listings {
		devices, codes, hidden = append(devices, l.Device), append(codes, l.Code), append(hidden, l.Hidden)
		aliases = append(aliases, l.Alias)
	}
	// The order keeps two processes from waiting for each other's rows.
	_, err := p.pool.Exec(ctx, `
		INSERT INTO device_tables SELECT device, l.code, hidden, alias
		FROM unnest($1::text[], $2::text[], $3::bool[], $4::text[]) AS l (device, code, hidden, alias) JOIN tables t ON t.code = l.code
		ORDER BY device, l.code`+onConflict, devices, codes, hidden, aliases)
	if err != nil {
		return unavailable(err)
	}
	return nil
}
