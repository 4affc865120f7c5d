package clubs

import (
	"cmp"
	"context"
	"errors"

	"github.com/baize-cards/baize/internal/online/club"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/table"
	"github.com/baize-cards/baize/internal/online/wire"
)

// access says what somebody may do at a club's tables.
func (rt *routes) access(ctx context.Context, id, viewer string) (table.Access, error) {
	found, err := rt.clubs.Find(ctx, id, viewer)
	// A table keeps the ID as it was given, so no other spelling will do.
	if errors.Is(err, club.ErrNoClub) || err == nil && found.ID != id {
		return table.Access{}, nil
	}
	return table.Access{See: err == nil, Sit: found.Role.Belongs(), Home: wire.Link{Path: "/clubs/" + id, Title: found.Name}}, err
}

// liveTables is the [club.Tables] of a server.
type liveTables struct{ *table.Registry }

func (t liveTables) Arrange(ctx context.Context, e *club.Event, code string, seats []player.Player) error {
	a := table.Arrangement{
		Code: code, Setup: e.Plan.Setup, Club: e.Club, Tag: e.ID,
		Home: wire.Link{Path: "/clubs/" + e.Club + "/tournaments/" + e.ID, Title: e.Plan.Name},
	}
	for _, p := range seats {
		a.Seats = append(a.Seats, table.Entrant{Player: p.ID, Name: cmp.Or(p.Name, p.Tag())})
	}
	return t.Registry.Arrange(ctx, a)
}

func (t liveTables) Attendance(ctx context.Context, code string) (over bool, absent []string, err error) {
	a, err := t.Registry.Attendance(ctx, code)
	return a.Phase == wire.PhaseOver, a.Absent, err
}
