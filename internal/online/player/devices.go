package player

import (
	"context"
	"errors"
	"slices"

	"github.com/mileusna/useragent"

	"github.com/baize-cards/baize/internal/online/crockford"
	"github.com/baize-cards/baize/internal/online/device"
	"github.com/baize-cards/baize/internal/online/store"
)

// MostDevices is how many a player may have signed in.
const MostDevices = 20

// The reasons for which a change of devices is refused.
var (
	ErrNoDevice = errors.New("the player has no such device")
	ErrCrowded  = errors.New("the player has too many devices")
)

// A Label says what a device is. Either part is empty if it is not known.
type Label struct {
	Browser string `json:"browser"`
	System  string `json:"system"`
}

// labelOf uses only names that we know, so that a device cannot put words of its own before a player.
func labelOf(userAgent string) (l Label) {
	agent := useragent.Parse(userAgent[:min(len(userAgent), 500)])
	if agent.Name == useragent.HeadlessChrome {
		agent.Name = useragent.Chrome
	}
	if slices.Contains([]string{
		useragent.Chrome, useragent.Edge, useragent.Firefox, useragent.Opera, useragent.Safari, useragent.SamsungBrowser, useragent.Vivaldi,
	}, agent.Name) {
		l.Browser = agent.Name
	}
	switch {
	case agent.Device == "iPhone" || agent.Device == "iPad":
		l.System = agent.Device
	case slices.Contains([]string{useragent.Android, useragent.ChromeOS, useragent.Linux, useragent.MacOS, useragent.Windows}, agent.OS):
		l.System = agent.OS
	}
	return l
}

// A Device is one of a player's, as that player sees it.
type Device struct {
	ID string `json:"id"`
	Label
	// Added and Used are in Unix milliseconds. Used may be ten minutes behind.
	Added int64 `json:"added"`
	Used  int64 `json:"used"`
	// Current marks the one that asked.
	Current bool `json:"current,omitempty"`
}

// Devices lists the caller's player's: the caller's own, and then the latest used first.
func (r *Registry) Devices(ctx context.Context, c Caller) ([]Device, error) {
	return store.Rows(ctx, r.db, func(d *Device) []any { return []any{&d.ID, &d.Browser, &d.System, &d.Added, &d.Used, &d.Current} },
		`SELECT id, browser, system, added, used, hash = $2 FROM devices WHERE player = $1 AND NOT signed_out ORDER BY 6 DESC, used DESC, id`,
		c.Player.ID, c.Device)
}

func hashesOf(ctx context.Context, db store.DB, id string) ([]string, error) {
	return store.Column[string](ctx, db, `SELECT hash FROM devices WHERE player = $1 AND NOT signed_out`, id)
}

// addDevice gives a player a device that was nobody's, with all that it has.
func addDevice(ctx context.Context, tx *store.Tx, token, id, userAgent string) error {
	hash, label := device.Hash(token), labelOf(userAgent)
	_, err := tx.Exec(ctx, `INSERT INTO devices VALUES ($1, $2, $3, '', false, $4, $5, $6, $6)`,
		hash, crockford.New(idLength), id, label.Browser, label.System, now())
	if err != nil {
		return err
	}
	if err := store.GiveWritings(ctx, tx, hash, id); err != nil {
		return err
	}
	if err := store.NameListings(ctx, tx, hash, func(code string) string { return device.Alias(code, token) }); err != nil {
		return err
	}
	if err := store.ClaimResults(ctx, tx, hash, id); err != nil {
		return err
	}
	return announce(ctx, tx, id)
}

// announce tells every process to look again at a player's devices, and fails if there are too many.
func announce(ctx context.Context, tx *store.Tx, id string) error {
	hashes, err := hashesOf(ctx, tx, id)
	if len(hashes) > MostDevices {
		return ErrCrowded
	}
	for _, hash := range hashes {
		tx.Notify(deviceTopic, hash)
	}
	return err
}

// SignOut makes the token of one of a player's devices worthless. All that it did stays the player's.
func (r *Registry) SignOut(ctx context.Context, id, deviceID string) error {
	deviceID, ok := crockford.Parse(deviceID, idLength)
	if !ok {
		return ErrNoDevice
	}
	return r.db.Transact(ctx, func(tx *store.Tx) error {
		found, err := store.Column[string](ctx, tx, `SELECT hash FROM devices WHERE player = $1 AND id = $2 AND NOT signed_out`, id, deviceID)
		hash, err := first(found, err, ErrNoDevice)
		if err != nil {
			return err
		}
		return r.signOut(ctx, tx, hash)
	})
}

func (r *Registry) signOutAll(ctx context.Context, tx *store.Tx, id string) error {
	hashes, err := hashesOf(ctx, tx, id)
	for _, hash := range hashes {
		if err := r.signOut(ctx, tx, hash); err != nil {
			return err
		}
	}
	return err
}

func (r *Registry) signOut(ctx context.Context, tx *store.Tx, hash string) error {
	for _, part := range r.parts {
		if part.SignOut == nil {
			continue
		}
		if err := part.SignOut(ctx, tx, hash); err != nil {
			return err
		}
	}
	tx.Notify(deviceTopic, hash)
	return execAll(ctx, tx, []any{hash},
		`UPDATE devices SET signed_out = true, browser = '', system = '', added = 0, used = 0 WHERE hash = $1`,
		`DELETE FROM device_links WHERE maker = $1`)
}
