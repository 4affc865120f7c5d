package table

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/online/wire"
)

// Tables that are listed as open.

const (
	// slowOpening is how long a slow table stays listed after its players' last visit.
	slowOpening = 7 * 24 * time.Hour
	// renewOpening keeps a table from being lifted to the top of its list again and again.
	renewOpening = 24 * time.Hour
	openPart     = 20
)

func listOf(club string) string { return cmp.Or(club, "*") }

// seeking reports whether a table wants to be listed, and has a seat for a stranger.
func (s *state) seeking() bool {
	return s.Setup.Settings.Listed && s.Phase == wire.PhaseLobby && s.openTo("") != 0 && s.Host != ""
}

// tendOpening takes a deserted table off its list, and puts it back when its players return.
func (t *table) tendOpening() {
	s, opened := t.state, t.state.Opened
	if !s.seeking() {
		return
	}
	switch since := t.date.Sub(time.UnixMilli(opened)); {
	case t.room.attended():
		if opened == 0 || s.slow() && since > renewOpening {
			opened = t.date.UnixMilli()
		}
	case s.slow() && since >= slowOpening, !s.slow() && t.due(t.room.attendedAt.Add(linger)):
		opened = 0
	}
	if opened != s.Opened {
		next := s.clone()
		next.Opened = opened
		_ = t.saveQuietly(next) // It is tried again.
	}
}

// OpenTables returns part of the list of a club's open tables or, with no club,
// the server's, as the holder of a token sees it. It starts after a table, if
// one is given, and also returns the last of this part if there may be more.
func (r *Registry) OpenTables(ctx context.Context, club, token string, after store.Labelled) (tables []wire.Summary, next store.Labelled, err error) {
	c, err := r.callerAt(ctx, "", token)
	if err != nil {
		return nil, next, err
	}
	if access, err := r.accessTo(ctx, club, c.player.ID); err != nil {
		return nil, next, err
	} else if !access.See {
		return nil, next, errNoClub
	}
	open, err := r.Store.OpenTables(ctx, listOf(club), after, openPart+1)
	if len(open) > openPart {
		open, next = open[:openPart], open[openPart-1]
	}
	tables = []wire.Summary{}
	for _, m := range open {
		switch summary, err := r.Summary(ctx, m.Code, token); {
		case CannotBeShown(err):
		case err != nil:
			return nil, next, err
		case summary.Phase == wire.PhaseLobby:
			tables = append(tables, summary)
		}
	}
	return tables, next, err
}

// CannotBeShown reports a fault of one table, which must not spoil a list of many.
func CannotBeShown(err error) bool {
	_, refused := errors.AsType[*Refusal](err)
	return refused || errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrDamaged)
}
