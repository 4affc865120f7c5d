package push

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"

	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/say"
)

const authBytes = 16

// ErrBadKeys refuses a subscription to which nothing could be encrypted.
var ErrBadKeys = say.New("push.bad-keys", "The browser's keys for notifications cannot be read.")

// A Subscription is where one device takes messages.
type Subscription struct {
	Device, Player string
	// Endpoint, P256dh and Auth come from the browser.
	Endpoint, P256dh, Auth string
	// Origin is this server as an HTTPS address, which signs its messages. Language is a tag.
	Origin, Language string
}

func (s Subscription) check() error {
	decode := func(key string) []byte {
		raw, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(key, "="))
		if err != nil || len(key) > 128 {
			return nil
		}
		return raw
	}
	if _, err := ecdh.P256().NewPublicKey(decode(s.P256dh)); err != nil || len(decode(s.Auth)) != authBytes {
		return ErrBadKeys
	}
	return checkEndpoint(s.Endpoint)
}

const oldestKey = `SELECT public FROM push_keys ORDER BY made, public LIMIT 1`

// PublicKey returns the key with which browsers subscribe. The first call on a database makes it.
func (s *Sender) PublicKey(ctx context.Context) (string, error) {
	keys, err := store.Column[string](ctx, s.Store, oldestKey)
	if err == nil && len(keys) == 0 {
		err = s.Store.Transact(ctx, func(tx *store.Tx) error {
			if keys, err = store.Column[string](ctx, tx, oldestKey); err != nil || len(keys) > 0 {
				return err
			}
			private, public, err := webpush.GenerateVAPIDKeys()
			if keys = []string{public}; err == nil {
				_, err = tx.Exec(ctx, `INSERT INTO push_keys VALUES ($1, $2, $3)`, public, private, time.Now().UnixMilli())
			}
			return err
		})
	}
	if err != nil {
		return "", err
	}
	return keys[0], nil
}

// Subscribe sets where a device takes messages. It fails with [ErrUnknownService] or [ErrBadKeys].
func (s *Sender) Subscribe(ctx context.Context, sub Subscription) error {
	if err := sub.check(); err != nil {
		return err
	}
	signer, err := s.PublicKey(ctx)
	if err != nil {
		return err
	}
	return s.Store.Transact(ctx, func(tx *store.Tx) error {
		// A browser that has become another player keeps its endpoint, and must hear no more of the last.
		if _, err := tx.Exec(ctx, `DELETE FROM push_subscriptions WHERE device = $1 OR endpoint = $2`, sub.Device, sub.Endpoint); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `INSERT INTO push_subscriptions VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			sub.Device, sub.Player, sub.Endpoint, sub.P256dh, sub.Auth, signer, sub.Origin, sub.Language)
		return err
	})
}

// Unsubscribe stops a device's messages.
func (s *Sender) Unsubscribe(ctx context.Context, device string) error {
	return unsubscribe(ctx, s.Store, device)
}

func unsubscribe(ctx context.Context, db store.DB, device string) error {
	_, err := db.Exec(ctx, `DELETE FROM push_subscriptions WHERE device = $1`, device)
	return err
}

// Subscribed reports whether a device takes messages.
func (s *Sender) Subscribed(ctx context.Context, device string) (bool, error) {
	found, err := store.Column[string](ctx, s.Store, `SELECT device FROM push_subscriptions WHERE device = $1`, device)
	return len(found) > 0, err
}

// Part makes subscriptions follow their player and their device.
func (s *Sender) Part() player.Part {
	return player.Part{
		Name: "notifications",
		Export: func(ctx context.Context, id string) (any, error) {
			endpoints, err := store.Column[string](ctx, s.Store, `SELECT endpoint FROM push_subscriptions WHERE player = $1 ORDER BY endpoint`, id)
			return append([]string{}, endpoints...), err
		},
		Merge: func(ctx context.Context, tx *store.Tx, from, to string) error {
			_, err := tx.Exec(ctx, `UPDATE push_subscriptions SET player = $2 WHERE player = $1`, from, to)
			return err
		},
		SignOut: func(ctx context.Context, tx *store.Tx, device string) error { return unsubscribe(ctx, tx, device) },
	}
}

// A target is a subscription with the keys that sign for it.
type target struct {
	Subscription
	public, private string
}

func (s *Sender) targets(ctx context.Context, playerID string) ([]target, error) {
	return store.Rows(ctx, s.Store, func(t *target) []any {
		return []any{&t.Endpoint, &t.P256dh, &t.Auth, &t.Origin, &t.Language, &t.public, &t.private}
	}, `SELECT endpoint, p256dh, auth, origin, language, public, private
		FROM push_subscriptions JOIN push_keys ON public = signer
		WHERE player = (SELECT heir FROM players WHERE id = $1)`, playerID)
}
