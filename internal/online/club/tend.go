package club

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
)

// A tournament's stored state says what its live tables should be, and every
// process works to make them so. Each chore may be done twice without harm, and
// is noted only once it is done, so a kill at any point loses nothing.

const (
	choreTopic      = "tournament"
	tableCodeLength = 8
	// atOnce is a due time that every clock has passed.
	atOnce = 1

	tendInterval = time.Second
	retryAfter   = 5 * time.Second
	// Grace is how long a process that has just started takes nobody for a no-show: they may have been locked out.
	Grace = 2 * time.Minute
	// A slow table waits so many turns' time for a player to open it.
	slowWaitTurns = 2
	// A live table stands still once everyone has left, so it is given up in the end.
	longestLiveGame = 24 * time.Hour
)

// Tables makes and watches live tables. Each method is harmless to repeat, and
// those that look for a table fail with [store.ErrNotFound] if it has been cleared away.
type Tables interface {
	Arrange(ctx context.Context, e *Event, code string, seats []player.Player) error
	// Attendance says whether the match is over, and who has never come.
	Attendance(ctx context.Context, code string) (over bool, absent []string, err error)
	CallOff(ctx context.Context, code string) error
}

// dueAt returns when a table next needs tending, or 0.
func dueAt(table *tournament.Table) int64 {
	switch {
	case table.Code == "" || table.Closed:
		return 0
	case table.Made == 0 || table.Outcome != nil:
		return atOnce
	}
	return table.Check
}

func (e *Event) due() (soonest int64) {
	for _, table := range e.Tables() {
		if at := dueAt(table); at != 0 && (soonest == 0 || at < soonest) {
			soonest = at
		}
	}
	return soonest
}

// wait returns how long a table waits for a player who never comes.
func (e *Event) wait() time.Duration {
	if e.Plan.Slow() {
		return slowWaitTurns * time.Duration(e.Plan.Setup.Settings.TurnHours) * time.Hour
	}
	return time.Duration(e.Plan.WaitMinutes) * time.Minute
}

type tender struct {
	*Clubs
	tables Tables
	began  time.Time
}

// Tend makes tournaments' tables, forfeits those that a player never comes to,
// and calls off those that are settled unplayed, until ctx ends.
func (c *Clubs) Tend(ctx context.Context, tables Tables) {
	t := tender{c, tables, c.now()}
	news := make(chan struct{}, 1)
	c.db.Listen(choreTopic, func(string) { signal(news) })
	for ctx.Err() == nil {
		if err := t.tendAll(ctx); err != nil && ctx.Err() == nil {
			c.log.Warn("cannot tend a tournament; it will be tried again", "error", err)
		}
		select {
		case <-news:
		case <-time.After(tendInterval):
		case <-ctx.Done():
		}
	}
}

func (t tender) tendAll(ctx context.Context) (failure error) {
	ids, err := store.Column[string](ctx, t.db, `SELECT id FROM tournaments WHERE due > 0 AND due <= $1`, t.now().UnixMilli())
	for _, id := range ids {
		if err := t.tend(ctx, id); err != nil {
			failure = err
			// The next change to the tournament brings this forward again.
			_ = exec(ctx, t.db, `UPDATE tournaments SET due = $2 WHERE id = $1 AND due > 0`, id, t.now().Add(retryAfter).UnixMilli())
		}
	}
	return errors.Join(err, failure)
}

// A note records a chore, on the tournament as it is by then.
type note func(*Event, *tournament.Table)

func (t tender) tend(ctx context.Context, id string) (failure error) {
	found, err := findEvents(ctx, t.db, `id = $1`, id)
	if len(found) == 0 {
		return err
	}
	notes := map[string]note{}
	for round, table := range found[0].Tables() {
		if at := dueAt(table); at == 0 || at > t.now().UnixMilli() {
			continue
		}
		if n, err := t.chore(ctx, found[0], round, table); err != nil {
			failure = err
		} else if n != nil {
			notes[table.Code] = n
		}
	}
	if len(notes) == 0 {
		return failure
	}
	return errors.Join(failure, t.db.Transact(ctx, func(tx *store.Tx) error { return t.keep(ctx, tx, id, notes) }))
}

func (t tender) keep(ctx context.Context, tx *store.Tx, id string, notes map[string]note) error {
	found, err := findEvents(ctx, tx, `id = $1`, id)
	if len(found) == 0 {
		return err
	}
	e := found[0]
	for code, n := range notes {
		n(e, e.Table(code))
	}
	if _, err := touch(ctx, tx, e.Club); errors.Is(err, ErrNoClub) && e.due() == 0 {
		return exec(ctx, tx, `DELETE FROM tournaments WHERE id = $1`, id)
	} else if err := unlessDeleted(err); err != nil {
		return err
	}
	return t.save(ctx, tx, e)
}

func (t tender) chore(ctx context.Context, e *Event, round int, table *tournament.Table) (note, error) {
	switch {
	case table.Made == 0:
		// One that is settled already is made too, and then called off: another process may be making it now.
		return t.arrange(ctx, e, round, table)
	case table.Outcome != nil:
		err := t.tables.CallOff(ctx, table.Code)
		if errors.Is(err, store.ErrNotFound) {
			err = nil
		}
		return func(_ *Event, table *tournament.Table) { table.Closed = true }, err
	case t.now().Sub(t.began) < Grace:
		return nil, nil
	}
	return t.check(ctx, table)
}

func (t tender) arrange(ctx context.Context, e *Event, round int, table *tournament.Table) (note, error) {
	ids := e.Seats(round, table)
	players, err := player.FindAll(ctx, t.db, ids)
	if err != nil {
		return nil, err
	}
	var seats []player.Player
	for _, id := range ids {
		seats = append(seats, players[id])
	}
	err = t.tables.Arrange(ctx, e, table.Code, seats)
	if err != nil && table.Outcome != nil && !errors.Is(err, store.ErrUnavailable) {
		return func(_ *Event, table *tournament.Table) { table.Closed = true }, nil // Nobody can make it.
	}
	return func(e *Event, table *tournament.Table) {
		if now := t.now(); table.Made == 0 {
			table.Made, table.Check = now.UnixMilli(), now.Add(e.wait()).UnixMilli()
		}
	}, err
}

func (t tender) check(ctx context.Context, table *tournament.Table) (note, error) {
	over, absent, err := t.tables.Attendance(ctx, table.Code)
	if errors.Is(err, store.ErrNotFound) {
		return (*Event).GiveUp, nil
	} else if err != nil {
		return nil, err
	}
	// The table may know a player by an ID that has since been merged into another.
	heirs, err := player.FindAll(ctx, t.db, absent)
	for _, heir := range heirs {
		absent = append(slices.Clip(absent), heir.ID)
	}
	return func(e *Event, table *tournament.Table) {
		last := time.UnixMilli(table.Made).Add(longestLiveGame)
		switch table.Check = 0; {
		case over: // Its result is on its way.
		case len(absent) > 0:
			e.NoShow(table, absent)
		case e.Plan.Slow(): // Its deadlines will end it.
		case t.now().Before(last):
			table.Check = last.UnixMilli()
		default:
			e.GiveUp(table)
		}
	}, err
}
