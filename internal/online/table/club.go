package table

import (
	"context"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

// A club's tables are closed to those whom the club does not admit. Whoever has a seat keeps it.

var (
	errNoClub    = deny(wire.CodeNotFound, say.New("table.no-club", "There is no such club, or it is only for its members."))
	errNotMember = deny(wire.CodeForbidden, say.New("table.members-only", "Only the club's members can play at its tables."))
	byeNotMember = farewell(wire.CodeForbidden, say.New("table.members-see", "This table is only for the members of its club."))
)

// Access is what a club allows somebody at its tables.
type Access struct {
	See, Sit bool
	// Home is the club's page.
	Home wire.Link
}

func (r *Registry) accessTo(ctx context.Context, club, player string) (Access, error) {
	switch {
	case club == "":
		return Access{See: true, Sit: true}, nil
	case r.Clubs == nil:
		return Access{}, nil
	}
	return r.Clubs(ctx, club, player)
}

// belongs reports whether an identity has a place at the table, whatever its club says.
func (s *state) belongs(who identity) bool {
	return who != "" && (who == s.Host || s.seatsOf(who) != 0)
}

// mayFind returns nil, or [store.ErrNotFound] for somebody from whom a club hides the table.
func (r *Registry) mayFind(ctx context.Context, s *state, who identity, c caller) error {
	if s.belongs(who) {
		return nil
	}
	access, err := r.accessTo(ctx, s.Club, c.player.ID)
	if err == nil && !access.See {
		return store.ErrNotFound
	}
	return err
}

// joinClub makes a new table a club's, if its host may play there.
func (r *Registry) joinClub(ctx context.Context, s *state, club string) error {
	switch access, err := r.accessTo(ctx, club, s.Host.player()); {
	case err != nil:
		return err
	case !access.See:
		return errNoClub
	case !access.Sit:
		return errNotMember
	default:
		s.Club, s.Home = club, access.Home
		return nil
	}
}
