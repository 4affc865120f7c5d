package player

import (
	"context"
	"errors"

	"github.com/baize-cards/baize/internal/online/store"
)

// mostMerged bounds the players that one may be made of, since each is looked for at every table.
const mostMerged = 100

// The reasons for which a device may not join a player.
var (
	ErrOwnPlayer = errors.New("this device has a player of its own")
	ErrMerged    = errors.New("too many players have been merged into this one")
)

// A Newcomer is a device that wants to join a player.
type Newcomer struct {
	Token, UserAgent string
	// Merge must be the ID of the device's own player, if it has one. Merging
	// cannot be undone, so it is done only to the player that was meant.
	Merge string
}

// mayJoin returns who the newcomer is now.
func (n Newcomer) mayJoin(ctx context.Context, db store.DB, id string) (Caller, error) {
	c, err := present(ctx, db, n.Token)
	if own := c.Player.ID; own != "" && own != id && own != n.Merge {
		return c, ErrOwnPlayer
	}
	return c, err
}

func (r *Registry) join(ctx context.Context, tx *store.Tx, n Newcomer, id string) error {
	switch c, err := n.mayJoin(ctx, tx, id); {
	case err != nil || c.Player.ID == id:
		return err
	case c.Player.ID == "":
		return addDevice(ctx, tx, c.Token, id, n.UserAgent)
	default:
		return r.merge(ctx, tx, c.Player.ID, id)
	}
}

// merge makes two players one. Lists and results are left as they are, and are
// read through the heir, so none that is being written just now is missed.
func (r *Registry) merge(ctx context.Context, tx *store.Tx, from, to string) error {
	merged, err := store.Column[string](ctx, tx, `SELECT id FROM players WHERE heir IN ($1, $2)`, from, to)
	if err != nil {
		return err
	} else if len(merged) > mostMerged {
		return ErrMerged
	}
	for _, part := range r.parts {
		if part.Merge == nil {
			continue
		}
		if err := part.Merge(ctx, tx, from, to); err != nil {
			return err
		}
	}
	if err := store.GiveWritings(ctx, tx, from, to); err != nil {
		return err
	}
	err = execAll(ctx, tx, []any{from, to},
		`UPDATE players SET recovery = (SELECT recovery FROM players WHERE id = $1) WHERE id = $2 AND recovery = ''`,
		`UPDATE players SET hidden = hidden OR (SELECT hidden FROM players WHERE id = $1) WHERE id = $2`,
		`UPDATE players SET heir = $2, name = '', mark = '', recovery = '' WHERE heir = $1`,
		`UPDATE devices SET player = $2, former = former || ' ' || player WHERE player = $1`,
		`DELETE FROM device_links WHERE player = $1 AND player <> $2`)
	if err != nil {
		return err
	}
	return announce(ctx, tx, to)
}
