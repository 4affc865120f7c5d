package table

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// The limits on challenges and reserved seats. Each is for the last day.
const (
	maxToOne    = 5
	maxSent     = 50
	maxReceived = 30
)

var (
	errSentMany = deny(wire.CodeLimit, say.New("challenge.many", "You have sent as many challenges as one may in a day."))
	// A block is answered in the same words as a limit, so that it gives no offence.
	errNotTaking = deny(wire.CodeLimit, say.New("challenge.not-now", "That player cannot be challenged just now. You can still send them a table's link."))
)

// countInvitations notes that a player invites some others, or refuses all of them.
func (r *Registry) countInvitations(ctx context.Context, sender string, recipients ...string) error {
	now := r.Now()
	return r.Store.Transact(ctx, func(tx *store.Tx) error {
		if _, err := tx.Exec(ctx, `DELETE FROM invitations WHERE sent <= $1`, now.Add(-24*time.Hour).UnixMilli()); err != nil {
			return err
		}
		for _, recipient := range recipients {
			if err := mayInvite(ctx, tx, sender, recipient); err != nil {
				return err
			}
			if _, err := tx.Exec(ctx, `INSERT INTO invitations VALUES ($1, $2, $3, $4)`, rand.Text(), sender, recipient, now.UnixMilli()); err != nil {
				return err
			}
			// Challenging somebody is how a block is lifted.
			if _, err := tx.Exec(ctx, `DELETE FROM invitation_blocks WHERE recipient = $1 AND sender = $2`, sender, recipient); err != nil {
				return err
			}
		}
		return nil
	})
}

func mayInvite(ctx context.Context, tx *store.Tx, sender, recipient string) error {
	type counts struct{ sent, toOne, received, blocks int }
	found, err := store.Rows(ctx, tx, func(c *counts) []any { return []any{&c.sent, &c.toOne, &c.received, &c.blocks} }, `SELECT
		(SELECT count(*) FROM invitations WHERE sender = $1),
		(SELECT count(*) FROM invitations WHERE sender = $1 AND recipient = $2),
		(SELECT count(*) FROM invitations WHERE recipient = $2),
		(SELECT count(*) FROM invitation_blocks WHERE sender = $1 AND recipient = $2)`, sender, recipient)
	switch {
	case err != nil:
		return err
	case found[0].sent >= maxSent:
		return errSentMany
	case found[0].toOne >= maxToOne || found[0].received >= maxReceived || found[0].blocks > 0:
		return errNotTaking
	}
	return nil
}

func (r *Registry) blockInvitations(ctx context.Context, recipient, sender string) error {
	_, err := r.Store.Exec(ctx, `INSERT INTO invitation_blocks SELECT $1, heir FROM players WHERE id = $2 ON CONFLICT DO NOTHING`, recipient, sender)
	return err
}

// Blocks is the part of a player's data that says whose challenges they refuse.
func (r *Registry) Blocks() player.Part {
	return player.Part{
		Name: "blockedChallengers",
		Export: func(ctx context.Context, id string) (any, error) {
			blocked, err := store.Column[string](ctx, r.Store, `SELECT sender FROM invitation_blocks WHERE recipient = $1 ORDER BY sender`, id)
			return append([]string{}, blocked...), err
		},
		Delete: forgetBlocks,
		Merge: func(ctx context.Context, tx *store.Tx, from, to string) error {
			_, err := tx.Exec(ctx, `
				INSERT INTO invitation_blocks
				SELECT CASE WHEN recipient = $1 THEN $2 ELSE recipient END, CASE WHEN sender = $1 THEN $2 ELSE sender END
				FROM invitation_blocks WHERE recipient = $1 OR sender = $1 ON CONFLICT DO NOTHING`, from, to)
			if err != nil {
				return err
			}
			return forgetBlocks(ctx, tx, from)
		},
	}
}

func forgetBlocks(ctx context.Context, tx *store.Tx, id string) error {
	_, err := tx.Exec(ctx, `DELETE FROM invitation_blocks WHERE recipient = $1 OR sender = $1`, id)
	return err
}
