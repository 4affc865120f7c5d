package player

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/baize-cards/baize/internal/online/device"
	"github.com/baize-cards/baize/internal/online/store"
)

// useGrain is how exactly a device's last use is known. Noting it costs a commit.
const useGrain = 10 * time.Minute

// ErrSignedOut means that a token is of no more use, for good.
var ErrSignedOut = errors.New("this device has been signed out")

// A Caller is a device, and whose it is. The zero value is someone with no token.
type Caller struct {
	Token string
	// Device is the token's hash.
	Device string
	// Player has no ID if the device is nobody's.
	Player Player
	// Former lists the players that the device had before they were merged, oldest first.
	Former []string

	used int64
}

// Owner is what the caller's drafts, games and list of tables are kept under.
func (c Caller) Owner() string { return cmp.Or(c.Player.ID, c.Device) }

// Identify says whose a token is, and notes its use. It fails with [ErrSignedOut].
func (r *Registry) Identify(ctx context.Context, token string) (Caller, error) {
	if token == "" {
		return Caller{}, nil
	}
	c, err := present(ctx, r.db, token)
	if c.Player.ID != "" && time.Since(time.UnixMilli(c.used)) > useGrain {
		// A database that takes no writes may still be read.
		_, _ = r.db.Exec(ctx, `UPDATE devices SET used = $2 WHERE hash = $1 AND NOT signed_out`, c.Device, now())
	}
	return c, err
}

// Reidentify says whose a device is now, by its hash. It fails with [ErrSignedOut].
func (r *Registry) Reidentify(ctx context.Context, hash string) (Caller, error) {
	return callerOf(ctx, r.db, hash)
}

// Watch has a function called, in every process, with the hash of each device
// that has a new player, is signed out, or whose player has gained seats. An
// empty hash means that any may have. The function must not block.
func (r *Registry) Watch(changed func(hash string)) { r.db.Listen(deviceTopic, changed) }

const deviceTopic = "device"

func present(ctx context.Context, db store.DB, token string) (Caller, error) {
	c, err := callerOf(ctx, db, device.Hash(token))
	if err == nil {
		c.Token = token
	}
	return c, err
}

func callerOf(ctx context.Context, db store.DB, hash string) (Caller, error) {
	type row struct {
		Caller
		former    string
		signedOut bool
	}
	rows, err := store.Rows(ctx, db, func(r *row) []any {
		return []any{&r.Player.ID, &r.Player.Name, &r.Player.Mark, &r.former, &r.signedOut, &r.used}
	}, `SELECT player, coalesce(name, ''), coalesce(mark, ''), former, signed_out, used
		FROM devices LEFT JOIN players p ON p.id = player WHERE hash = $1`, hash)
	found, err := first(rows, err, nil)
	if found.signedOut {
		err = ErrSignedOut
	}
	if err != nil {
		return Caller{}, err
	}
	found.Device, found.Former = hash, strings.Fields(found.former)
	return found.Caller, nil
}

// Merged returns the IDs of the players that have been merged into one.
func (r *Registry) Merged(ctx context.Context, id string) ([]string, error) {
	return store.Column[string](ctx, r.db, `SELECT id FROM players WHERE heir = $1 AND id <> $1 ORDER BY id`, id)
}
