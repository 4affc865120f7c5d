package club

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/online/crockford"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/say"
)

// An Event is a tournament as a club keeps it.
type Event struct {
	ID   string `json:"-"`
	Club string `json:"-"`
	// Title is the game's.
	Title string `json:"title"`
	*tournament.Tournament

	// listed has the players that tournament_players has.
	listed []string
}

var errNoEvent error = Missing{say.New("club.no-tournament", "This club has no such tournament.")}

// enteredBy is a condition on tournaments, which takes a player as $1.
const enteredBy = `id IN (SELECT tournament FROM tournament_players WHERE player = $1)`

func findEvents(ctx context.Context, db store.DB, condition string, args ...any) ([]*Event, error) {
	type row struct{ id, club, state string }
	rows, err := store.Rows(ctx, db, func(r *row) []any { return []any{&r.id, &r.club, &r.state} },
		`SELECT id, club, state FROM tournaments WHERE `+condition+` ORDER BY created, id`, args...)
	var events []*Event
	for _, r := range rows {
		e := &Event{ID: r.id, Club: r.club}
		if err := json.Unmarshal([]byte(r.state), e); err != nil {
			return nil, err
		}
		e.listed = e.Players()
		events = append(events, e)
	}
	return events, err
}

func findEvent(ctx context.Context, db store.DB, club, typedID string) (*Event, error) {
	id, _ := crockford.Parse(typedID, idLength)
	found, err := findEvents(ctx, db, `id = $1 AND club = $2`, id, club)
	return first(found, err, errNoEvent)
}

// save stores a tournament, with a code for each table that is now due and the time at which it next needs tending.
func (c *Clubs) save(ctx context.Context, tx *store.Tx, e *Event) error {
	for _, table := range e.Tables() {
		if table.Code == "" && table.Outcome == nil {
			table.Code = crockford.New(tableCodeLength)
		}
	}
	state, _ := json.Marshal(e) // Neither can fail.
	headline, _ := json.Marshal(e.headline())
	due := e.due()
	err := exec(ctx, tx, `INSERT INTO tournaments VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE SET
		ended = excluded.ended, due = excluded.due, headline = excluded.headline, state = excluded.state`,
		e.ID, e.Club, c.now().UnixMilli(), e.Over(), due, string(headline), string(state))
	if err != nil {
		return err
	}
	if due == atOnce {
		tx.Notify(choreTopic, e.ID)
	}
	players := e.Players()
	for _, id := range slices.Concat(e.listed, players) {
		if !slices.Contains(players, id) {
			err = exec(ctx, tx, `DELETE FROM tournament_players WHERE tournament = $1 AND player = $2`, e.ID, id)
		} else if !slices.Contains(e.listed, id) {
			err = exec(ctx, tx, `INSERT INTO tournament_players VALUES ($1, $2)`, e.ID, id)
		}
		if err != nil {
			return err
		}
	}
	e.listed = players
	return nil
}

func (c *Clubs) editAll(ctx context.Context, tx *store.Tx, events []*Event, edit func(*Event)) error {
	for _, e := range events {
		edit(e)
		if err := c.save(ctx, tx, e); err != nil {
			return err
		}
	}
	return nil
}

func (c *Clubs) edit(ctx context.Context, club, id string, edit func(*store.Tx, *Event) error) error {
	return c.change(ctx, club, func(tx *store.Tx) error {
		e, err := findEvent(ctx, tx, club, id)
		if err != nil {
			return err
		}
		if err := edit(tx, e); err != nil {
			return err
		}
		return c.save(ctx, tx, e)
	})
}

// Announce opens a tournament for entries. The plan's setup has been checked, and has so many sides.
func (c *Clubs) Announce(ctx context.Context, club string, plan tournament.Plan, title string, sides int) (id string, err error) {
	if plan.Name, err = cleanName(plan.Name); err != nil {
		return "", err
	}
	e := &Event{ID: crockford.New(idLength), Club: club, Title: title}
	if e.Tournament, err = tournament.New(plan, sides, rand.Uint64()); err != nil {
		refusal, _ := errors.AsType[say.Message](err)
		return "", Invalid{refusal}
	}
	return e.ID, c.change(ctx, club, func(tx *store.Tx) error {
		if open, err := number(ctx, tx, `SELECT count(*) FROM tournaments WHERE club = $1 AND NOT ended`, club); err != nil {
			return err
		} else if open >= MostTournaments {
			return say.New("club.too-many-tournaments", "A club can have {most} tournaments at a time. Finish or cancel one first.", MostTournaments)
		}
		return c.save(ctx, tx, e)
	})
}

// Enter is [tournament.Tournament.Enter], for a member.
func (c *Clubs) Enter(ctx context.Context, club, event, player, partner string) error {
	return c.edit(ctx, club, event, func(tx *store.Tx, e *Event) error {
		// Fixed partners come back together.
		players := []string{player}
		if own := e.EntrantOf(player); own >= 0 {
			players = e.Entrants[own].Players
		}
		for _, id := range players {
			if role, err := roleOf(ctx, tx, club, id); err != nil {
				return err
			} else if !role.Belongs() {
				return errNoMember
			}
		}
		return e.Enter(player, partner)
	})
}

// Withdraw is [tournament.Tournament.Withdraw].
func (c *Clubs) Withdraw(ctx context.Context, club, event, player string) error {
	return c.edit(ctx, club, event, func(_ *store.Tx, e *Event) error {
		e.Withdraw(player)
		return nil
	})
}

// Start is [tournament.Tournament.Start].
func (c *Clubs) Start(ctx context.Context, club, event string) error {
	return c.edit(ctx, club, event, func(_ *store.Tx, e *Event) error { return e.Start() })
}

// Cancel is [tournament.Tournament.Cancel].
func (c *Clubs) Cancel(ctx context.Context, club, event string) error {
	return c.edit(ctx, club, event, func(_ *store.Tx, e *Event) error { return e.Cancel() })
}

// Rule is [tournament.Tournament.Rule]. If the game was played and counted, the season and the ratings follow.
func (c *Clubs) Rule(ctx context.Context, club, event string, round, number int, sides []int) error {
	return c.edit(ctx, club, event, func(tx *store.Tx, e *Event) error {
		table, err := e.Rule(round, number, sides)
		if err != nil {
			return err
		}
		return correct(ctx, tx, table.Code, sides)
	})
}
