package player

import (
	"cmp"
	"context"
	"time"

	"github.com/baize-cards/baize/internal/online/crockford"
	"github.com/baize-cards/baize/internal/online/store"
)

// A Registry makes and changes players. It keeps nothing in memory, so what one
// process does holds in all at once.
type Registry struct {
	db    *store.Store
	parts []Part
}

// A Part is what another feature keeps of each player. Any function may be nil.
// Those with a transaction run in the one that makes the change.
type Part struct {
	// Name is the field of a player's download that holds what Export returns.
	Name   string
	Export func(ctx context.Context, id string) (any, error)
	Delete func(ctx context.Context, tx *store.Tx, id string) error
	// Merge gives all that is one player's to another, for good.
	Merge func(ctx context.Context, tx *store.Tx, from, to string) error
	// SignOut is given a device's hash. It is also called for each device of a player who is deleted.
	SignOut func(ctx context.Context, tx *store.Tx, device string) error
}

// NewRegistry returns the players that a database holds.
func NewRegistry(db *store.Store) *Registry { return &Registry{db: db} }

// Attach adds a part. Call it before the registry is used.
func (r *Registry) Attach(part Part) { r.parts = append(r.parts, part) }

func now() int64 { return time.Now().UnixMilli() }

// Make returns the player of a token, and makes one if it has none. All that
// the device has done so far becomes that player's.
func (r *Registry) Make(ctx context.Context, token, typedName, userAgent string) (p Player, err error) {
	name, err := cleanName(typedName)
	if err != nil {
		return Player{}, err
	}
	err = r.db.Transact(ctx, func(tx *store.Tx) error {
		c, err := present(ctx, tx, token)
		if p = c.Player; err != nil || p.ID != "" {
			return err
		}
		p = Player{ID: crockford.New(idLength), Name: name, Mark: anyMark()}
		_, err = tx.Exec(ctx, `INSERT INTO players VALUES ($1, $2, $3, $1, false, false, '', $4)`, p.ID, p.Name, p.Mark, now())
		if err != nil {
			return err
		}
		return addDevice(ctx, tx, c.Token, p.ID, userAgent)
	})
	return p, err
}

// An Account is what a player alone sees of themselves.
type Account struct {
	// HideResults keeps their games off their page, for all but themselves.
	HideResults    bool `json:"hideResults"`
	HasRecoveryKey bool `json:"hasRecoveryKey"`
	// Created is in Unix milliseconds.
	Created int64 `json:"created"`
}

// Account returns a player's.
func (r *Registry) Account(ctx context.Context, id string) (Account, error) {
	found, err := store.Rows(ctx, r.db, func(a *Account) []any { return []any{&a.HideResults, &a.HasRecoveryKey, &a.Created} },
		`SELECT hidden, recovery <> '', created FROM players WHERE id = $1`, id)
	return first(found, err, ErrUnknown)
}

// first returns the first of a query's rows, or its error, or the error for none.
func first[T any](rows []T, err, none error) (row T, _ error) {
	if len(rows) == 0 {
		return row, cmp.Or(err, none)
	}
	return rows[0], nil
}

// An Edit changes those of a player's settings that it has.
type Edit struct {
	Name        *string `json:"name,omitempty"`
	Mark        *string `json:"mark,omitempty"`
	HideResults *bool   `json:"hideResults,omitempty"`
}

// Edit changes a player.
func (r *Registry) Edit(ctx context.Context, id string, edit Edit) error {
	if edit.Name != nil {
		name, err := cleanName(*edit.Name)
		if err != nil {
			return err
		}
		edit.Name = &name
	}
	if edit.Mark != nil && !isMark(*edit.Mark) {
		return ErrMark
	}
	_, err := r.db.Exec(ctx, `UPDATE players SET name = coalesce($2, name), mark = coalesce($3, mark), hidden = coalesce($4, hidden)
		WHERE id = $1 AND heir = id AND NOT deleted`, id, edit.Name, edit.Mark, edit.HideResults)
	return err
}

// Export returns what each part keeps of a player, by the part's name.
func (r *Registry) Export(ctx context.Context, id string) (all map[string]any, err error) {
	all = map[string]any{}
	for _, part := range r.parts {
		if part.Export == nil {
			continue
		}
		if all[part.Name], err = part.Export(ctx, id); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// Delete signs every device out, and forgets all of a player but the ID, which their results go on holding.
func (r *Registry) Delete(ctx context.Context, id string) error {
	return r.db.Transact(ctx, func(tx *store.Tx) error {
		for _, part := range r.parts {
			if part.Delete == nil {
				continue
			}
			if err := part.Delete(ctx, tx, id); err != nil {
				return err
			}
		}
		if err := r.signOutAll(ctx, tx, id); err != nil {
			return err
		}
		if err := store.DeleteListings(ctx, tx, id); err != nil {
			return err
		}
		if err := store.DeleteWritings(ctx, tx, id); err != nil {
			return err
		}
		return execAll(ctx, tx, []any{id},
			`UPDATE devices SET player = '', former = '' WHERE player = $1`,
			`UPDATE players SET name = '', mark = '', recovery = '', created = 0, hidden = true, deleted = true WHERE heir = $1`)
	})
}

func execAll(ctx context.Context, tx *store.Tx, args []any, statements ...string) error {
	for _, statement := range statements {
		if _, err := tx.Exec(ctx, statement, args...); err != nil {
			return err
		}
	}
	return nil
}
