package player

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/baize-cards/baize/internal/online/crockford"
	"github.com/baize-cards/baize/internal/online/device"
	"github.com/baize-cards/baize/internal/online/store"
)

// Adding a device takes both devices, and a word each way. The old one shows a
// link; the new one opens it, asks, and shows four digits; those are typed on the
// old one. So a link that is overheard lets nobody in, and one that is sent to
// a stranger takes nothing from them, whatever they tap.

const (
	linkLife      = 10 * time.Minute
	linkKeyLength = 16
	mostMisses    = 3
)

// The reasons for which a link fails.
var (
	ErrNoLink = errors.New("the link has been used, or is too old")
	ErrDigits = errors.New("those are not the digits")
)

func hashOf(kind, key string) string {
	sum := sha256.Sum256([]byte(kind + " " + key))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// A Link is on its way to adding a device, as the device that made it sees it.
type Link struct {
	// Key is given once, when the link is made. The address is /me/join#KEY.
	Key string `json:"key,omitempty"`
	// Left is the milliseconds for which it still works.
	Left int64 `json:"left"`
	// Asking is the device that is showing its digits.
	Asking   *Label `json:"asking,omitempty"`
	Approved bool   `json:"approved,omitempty"`
}

type linkRow struct {
	Label
	player, device, digits string
	expires                int64
	misses                 int
	approved               bool
}

func findLink(ctx context.Context, db store.DB, column, value string) (linkRow, error) {
	rows, err := store.Rows(ctx, db, func(l *linkRow) []any {
		return []any{&l.player, &l.device, &l.Browser, &l.System, &l.digits, &l.expires, &l.misses, &l.approved}
	}, `SELECT player, device, browser, system, digits, expires, misses, approved FROM device_links WHERE `+column+` = $1 AND expires > $2`, value, now())
	return first(rows, err, ErrNoLink)
}

// linkByKey fails for a link that another device has asked by.
func linkByKey(ctx context.Context, db store.DB, typedKey, device string) (linkRow, error) {
	key, _ := crockford.Parse(typedKey, linkKeyLength)
	l, err := findLink(ctx, db, "hash", hashOf("link", key))
	if l.device != "" && l.device != device {
		return linkRow{}, ErrNoLink
	}
	return l, err
}

// NewLink makes a link to the caller's player, in place of any other.
func (r *Registry) NewLink(ctx context.Context, c Caller) (Link, error) {
	link := Link{Key: crockford.New(linkKeyLength), Left: linkLife.Milliseconds()}
	return link, r.db.Transact(ctx, func(tx *store.Tx) error {
		if hashes, err := hashesOf(ctx, tx, c.Player.ID); err != nil {
			return err
		} else if len(hashes) >= MostDevices {
			return ErrCrowded
		}
		if _, err := tx.Exec(ctx, `DELETE FROM device_links WHERE player = $1 OR expires < $2`, c.Player.ID, now()); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `INSERT INTO device_links VALUES ($1, $2, $3, $4, '', '', '', '', 0, false)`,
			c.Player.ID, hashOf("link", link.Key), c.Device, now()+link.Left)
		return err
	})
}

// Link says how a player's link stands.
func (r *Registry) Link(ctx context.Context, id string) (Link, error) {
	l, err := findLink(ctx, r.db, "player", id)
	link := Link{Left: l.expires - now(), Approved: l.approved}
	if l.device != "" {
		link.Asking = &l.Label
	}
	return link, err
}

// CancelLink ends a player's link, if there is one.
func (r *Registry) CancelLink(ctx context.Context, id string) error {
	_, err := r.db.Exec(ctx, `DELETE FROM device_links WHERE player = $1`, id)
	return err
}

// Approve lets in the device that shows these digits. A few misses end the link.
func (r *Registry) Approve(ctx context.Context, id, typed string) error {
	digits, _ := crockford.Parse(typed, 4)
	var outcome error
	err := r.db.Transact(ctx, func(tx *store.Tx) error {
		l, err := findLink(ctx, tx, "player", id)
		statement := `UPDATE device_links SET approved = true WHERE player = $1`
		switch {
		case err != nil:
			return err
		case l.device != "" && l.digits == digits:
		case l.misses+1 < mostMisses:
			statement, outcome = `UPDATE device_links SET misses = misses + 1 WHERE player = $1`, ErrDigits
		default:
			statement, outcome = `DELETE FROM device_links WHERE player = $1`, ErrNoLink
		}
		_, err = tx.Exec(ctx, statement, id)
		return err
	})
	return cmp.Or(err, outcome)
}

// A Joining says how far a device has come towards being a player's.
type Joining struct {
	Player Player `json:"player"`
	// Digits are to be typed on the device that made the link.
	Digits string `json:"digits,omitempty"`
	Joined bool   `json:"joined,omitempty"`
}

// PeekAtLink says whose a link is, and changes nothing.
func (r *Registry) PeekAtLink(ctx context.Context, c Caller, key string) (Joining, error) {
	l, err := linkByKey(ctx, r.db, key, c.Device)
	if err != nil {
		return Joining{}, err
	}
	p, err := Find(ctx, r.db, l.player)
	return Joining{Player: p, Digits: l.digits, Joined: p.ID == c.Player.ID}, err
}

// JoinByLink asks to join, which keeps every other device from the link. It is
// called again until the digits have been approved, and then it joins.
func (r *Registry) JoinByLink(ctx context.Context, n Newcomer, key string) (j Joining, err error) {
	hash := device.Hash(n.Token)
	if l, err := linkByKey(ctx, r.db, key, hash); err != nil {
		return j, err
	} else if l.device != "" && !l.approved { // Waiting takes no transaction.
		j.Digits = l.digits
		j.Player, err = Find(ctx, r.db, l.player)
		return j, err
	}
	err = r.db.Transact(ctx, func(tx *store.Tx) error {
		l, err := linkByKey(ctx, tx, key, hash)
		if err != nil {
			return err
		}
		if j.Player, err = Find(ctx, tx, l.player); err != nil {
			return err
		}
		if j.Joined = l.approved; !j.Joined {
			return l.ask(ctx, tx, n, &j)
		}
		if _, err := tx.Exec(ctx, `DELETE FROM device_links WHERE player = $1`, l.player); err != nil {
			return err
		}
		return r.join(ctx, tx, n, l.player)
	})
	return j, err
}

func (l linkRow) ask(ctx context.Context, tx *store.Tx, n Newcomer, j *Joining) error {
	c, err := n.mayJoin(ctx, tx, l.player)
	if j.Joined = c.Player.ID == l.player; err != nil || j.Joined {
		return err
	}
	number, _ := rand.Int(rand.Reader, big.NewInt(10_000)) // It never fails.
	label := labelOf(n.UserAgent)
	j.Digits = cmp.Or(l.digits, fmt.Sprintf("%04d", number))
	_, err = tx.Exec(ctx, `UPDATE device_links SET device = $2, browser = $3, system = $4, digits = $5 WHERE player = $1`,
		l.player, c.Device, label.Browser, label.System, j.Digits)
	return err
}
