package player

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/online/crockford"
	"github.com/baize-cards/baize/internal/online/store"
)

// recoveryKeyLength gives 120 bits, which need no slow hash.
const recoveryKeyLength = 24

// The reasons for which a recovery key is refused.
var (
	ErrNotAKey  = errors.New("that is not the form of a recovery key")
	ErrWrongKey = errors.New("no player has that recovery key")
)

// NewRecoveryKey makes a player's key, in place of any other. Only its hash is kept.
func (r *Registry) NewRecoveryKey(ctx context.Context, id string) (string, error) {
	key := crockford.New(recoveryKeyLength)
	changed, err := r.db.Exec(ctx, `UPDATE players SET recovery = $2 WHERE id = $1 AND heir = id AND NOT deleted`, id, hashOf("recovery", key))
	if changed == 0 {
		return "", cmp.Or(err, ErrUnknown)
	}
	var groups []string
	for group := range slices.Chunk([]byte(key), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-"), nil
}

func byRecoveryKey(ctx context.Context, db store.DB, typed string) (Player, error) {
	key, ok := crockford.Parse(strings.Trim(strings.TrimSpace(typed), `."'“”`), recoveryKeyLength)
	if !ok {
		return Player{}, ErrNotAKey
	}
	found, err := store.Rows(ctx, db, (*Player).fields, `SELECT id, name, mark, deleted FROM players WHERE recovery = $1`, hashOf("recovery", key))
	return first(found, err, ErrWrongKey)
}

// PeekAtRecoveryKey says whose a key is, and changes nothing.
func (r *Registry) PeekAtRecoveryKey(ctx context.Context, c Caller, key string) (Joining, error) {
	p, err := byRecoveryKey(ctx, r.db, key)
	return Joining{Player: p, Joined: p.ID == c.Player.ID}, err
}

// Recover joins a device to the player whose key this is. The key goes on working.
func (r *Registry) Recover(ctx context.Context, n Newcomer, key string) (j Joining, err error) {
	err = r.db.Transact(ctx, func(tx *store.Tx) error {
		if j.Player, err = byRecoveryKey(ctx, tx, key); err != nil {
			return err
		}
		return r.join(ctx, tx, n, j.Player.ID)
	})
	j.Joined = err == nil
	return j, err
}
