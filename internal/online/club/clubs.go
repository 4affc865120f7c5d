// Package club keeps clubs: their members, shelves, seasons, ratings and tournaments.
//
// Every change is one transaction, which also raises the club's revision. Who
// may ask for a change is the caller's to check, by [Club.Role].
package club

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/baize-cards/baize/internal/online/crockford"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/internal/text"
)

// Limits on clubs.
const (
	MostMembers     = 10_000
	MostClubs       = 50 // of one player
	MostShelved     = 50
	MostSeasons     = 200
	MostTournaments = 20 // of one club, that are not over
	MaxNameRunes    = 60
	MaxAboutRunes   = 500
	// PageSize is the length of one part of a list.
	PageSize = 100

	idLength         = 10
	invitationLength = 16
)

// Clubs is all the clubs in a database.
type Clubs struct {
	db      *store.Store
	now     func() time.Time
	log     *slog.Logger
	watches watches
}

// New returns the clubs in a database.
func New(db *store.Store, now func() time.Time, log *slog.Logger) *Clubs {
	c := &Clubs{db: db, now: now, log: log}
	db.Listen(changeTopic, c.watches.tell)
	return c
}

// A refusal is a [say.Message]. These two kinds are not merely untimely.
type (
	// Missing says that something does not exist, or is not for the caller to know of.
	Missing struct{ say.Message }
	// Invalid says that a request could never be met.
	Invalid struct{ say.Message }
)

// ErrNoClub is also the answer to a stranger who asks for a private club.
var ErrNoClub error = Missing{say.New("club.missing", "There is no such club, or it is private. To join a private club, ask an organiser for its link.")}

// A Profile is what an organiser says of a club.
type Profile struct {
	Name  string `json:"name"`
	About string `json:"about"`
	// Public clubs are listed, and anyone may look at them and join.
	Public bool `json:"public"`
}

// A Club is one as somebody sees it.
type Club struct {
	ID string `json:"id"`
	Profile
	// Size counts the members.
	Size int `json:"size"`
	// Role is the viewer's, and is absent for a stranger.
	Role     Role  `json:"role,omitempty"`
	Revision int64 `json:"revision"`
}

// Visible reports whether the viewer may know of the club.
func (c Club) Visible() bool { return c.Public || c.Role.Belongs() }

func (c *Club) fields() []any {
	return []any{&c.ID, &c.Name, &c.About, &c.Public, &c.Size, &c.Role, &c.Revision}
}

// selectClubs takes the viewer as $1.
const selectClubs = `SELECT id, name, about, public, size, coalesce(role, ''), revision
	FROM clubs LEFT JOIN club_members ON club = id AND player = $1 `

// Find returns a club that the viewer, who may be nobody, is allowed to see.
func (c *Clubs) Find(ctx context.Context, typedID, viewer string) (Club, error) {
	id, _ := crockford.Parse(typedID, idLength)
	found, err := store.Rows(ctx, c.db, (*Club).fields, selectClubs+`WHERE id = $2`, viewer, id)
	if err == nil && (len(found) == 0 || !found[0].Visible()) {
		err = ErrNoClub
	}
	return first(found, err, ErrNoClub)
}

// Of returns the clubs that a player belongs to.
func (c *Clubs) Of(ctx context.Context, player string) ([]Club, error) {
	return store.Rows(ctx, c.db, (*Club).fields, selectClubs+`WHERE role <> 'barred' ORDER BY joined, id`, player)
}

// Public returns part of the list of public clubs, the largest first.
func (c *Clubs) Public(ctx context.Context, viewer string, from int) ([]Club, error) {
	return store.Rows(ctx, c.db, (*Club).fields, selectClubs+`WHERE public ORDER BY size DESC, id LIMIT $2 OFFSET $3`, viewer, PageSize, from)
}

// Found makes a club, with one organiser and its first season.
func (c *Clubs) Found(ctx context.Context, founder string, p Profile) (string, error) {
	if err := p.clean(); err != nil {
		return "", err
	}
	id := crockford.New(idLength)
	return id, c.db.Transact(ctx, func(tx *store.Tx) error {
		err := exec(ctx, tx, `INSERT INTO clubs VALUES ($1, $2, $3, $4, $5, 0, 1)`, id, p.Name, p.About, p.Public, crockford.New(invitationLength))
		if err != nil {
			return err
		}
		if err := exec(ctx, tx, `INSERT INTO club_seasons VALUES ($1, 1, '', $2)`, id, c.now().UnixMilli()); err != nil {
			return err
		}
		return c.admit(ctx, tx, id, founder, Organiser)
	})
}

// Describe replaces a club's profile.
func (c *Clubs) Describe(ctx context.Context, id string, p Profile) error {
	if err := p.clean(); err != nil {
		return err
	}
	return c.change(ctx, id, func(tx *store.Tx) error {
		return exec(ctx, tx, `UPDATE clubs SET name = $2, about = $3, public = $4 WHERE id = $1`, id, p.Name, p.About, p.Public)
	})
}

// Delete cancels a club's tournaments, and deletes all that it has. Its players keep their own results.
func (c *Clubs) Delete(ctx context.Context, id string) error {
	return c.change(ctx, id, func(tx *store.Tx) error { return c.dissolve(ctx, tx, id) })
}

func (c *Clubs) dissolve(ctx context.Context, tx *store.Tx, id string) error {
	open, err := findEvents(ctx, tx, `club = $1 AND NOT ended`, id)
	if err == nil {
		err = c.editAll(ctx, tx, open, func(e *Event) { _ = e.Cancel() }) // Only one that is over refuses.
	}
	if err != nil {
		return err
	}
	if err := exec(ctx, tx, `DELETE FROM tournaments WHERE club = $1 AND due = 0`, id); err != nil {
		return err
	}
	return exec(ctx, tx, `DELETE FROM clubs WHERE id = $1`, id)
}

func (p *Profile) clean() (err error) {
	if p.About = text.OneLine(p.About); utf8.RuneCountInString(p.About) > MaxAboutRunes {
		return Invalid{say.New("club.about-too-long", "A description may have at most {most} characters.", MaxAboutRunes)}
	}
	p.Name, err = cleanName(p.Name)
	return err
}

func cleanName(typed string) (string, error) {
	name := text.OneLine(typed)
	if name == "" || utf8.RuneCountInString(name) > MaxNameRunes {
		return "", Invalid{say.New("club.bad-name", "Give a name of 1 to {most} characters.", MaxNameRunes)}
	}
	return name, nil
}

// change runs a transaction on a club that exists.
func (c *Clubs) change(ctx context.Context, id string, f func(*store.Tx) error) error {
	return c.db.Transact(ctx, func(tx *store.Tx) error {
		if _, err := touch(ctx, tx, id); err != nil {
			return err
		}
		return f(tx)
	})
}

// touch raises a club's revision, and tells those who watch it.
func touch(ctx context.Context, tx *store.Tx, id string) (revision int64, err error) {
	tx.Notify(changeTopic, id)
	found, err := store.Column[int64](ctx, tx, `UPDATE clubs SET revision = revision + 1 WHERE id = $1 RETURNING revision`, id)
	return first(found, err, ErrNoClub)
}

// unlessDeleted forgives a club that is no more.
func unlessDeleted(err error) error {
	if errors.Is(err, ErrNoClub) {
		return nil
	}
	return err
}

func exec(ctx context.Context, db store.DB, statement string, args ...any) error {
	_, err := db.Exec(ctx, statement, args...)
	return err
}

func number(ctx context.Context, db store.DB, query string, args ...any) (int, error) {
	found, err := store.Column[int](ctx, db, query, args...)
	return first(found, err, nil)
}

// first returns the first row, or the query's error, or else none.
func first[T any](rows []T, err, none error) (row T, _ error) {
	switch {
	case err != nil:
		return row, err
	case len(rows) == 0:
		return row, none
	}
	return rows[0], nil
}

// storable keeps from the database the text that PostgreSQL would answer with an error.
func storable(s string) string { return strings.ReplaceAll(strings.ToValidUTF8(s, "?"), "\x00", "?") }
