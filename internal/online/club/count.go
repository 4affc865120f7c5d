package club

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/online/store"
)

// A match is a row of club_matches: one that counts for a season and for ratings.
type match struct {
	club, game string
	season     int
	seated     string
	sides      int
	winners    int
}

func (m *match) fields() []any {
	return []any{&m.club, &m.game, &m.season, &m.seated, &m.sides, &m.winners}
}

func (m *match) players() []string { return strings.Fields(m.seated) }

func (m *match) won(side int) bool { return m.winners>>side&1 != 0 }

func (m *match) winningSides() int { return bits.OnesCount(uint(m.winners)) }

func bitsOf(sides []int) (set int) {
	for _, side := range sides {
		set |= 1 << side
	}
	return set
}

// Count is for [store.Store.CountResults]. It gives the last result of a match at
// a club's table to its tournament and, if it was fairly played, to the season and the ratings.
func (c *Clubs) Count(ctx context.Context, tx *store.Tx, r store.Result) error {
	sides := cmp.Or(r.Teams, len(r.Seats))
	if r.Club == "" || !r.Final || sides < 2 {
		return nil
	}
	revision, err := touch(ctx, tx, r.Club)
	if err != nil {
		return unlessDeleted(err)
	}
	winners := winningSides(r, sides)
	if r.Tag != "" {
		e, err := findEvent(ctx, tx, r.Club, r.Tag)
		if err != nil {
			return err
		}
		// A table that was called off may have finished before it heard.
		if !e.finish(r, winners) {
			return nil
		}
		if err := c.save(ctx, tx, e); err != nil {
			return err
		}
	}
	if fair, err := fairThroughout(ctx, tx, r); !fair {
		return err
	}
	return record(ctx, tx, r, revision, match{club: r.Club, game: r.Game, sides: sides, winners: bitsOf(winners)})
}

// finish settles a tournament's table, unless it is settled already. A bot wins nothing for a player who never came.
func (e *Event) finish(r store.Result, winners []int) bool {
	table := e.Table(r.Code)
	if table == nil || table.Outcome != nil {
		return false
	}
	table.StoodIn = r.Bots || r.MatchBots
	var absent []string
	for _, s := range r.Seats {
		if s.Absent {
			absent = append(absent, s.Player)
		}
	}
	if len(absent) > 0 {
		e.NoShow(table, absent)
	}
	e.Finish(r.Code, winners)
	return true
}

// winningSides takes a match that nobody won for a tie of all.
func winningSides(r store.Result, sides int) (winners []int) {
	anyWon := slices.ContainsFunc(r.Seats, func(s store.ResultSeat) bool { return s.WonMatch })
	for seat, s := range r.Seats {
		if (s.WonMatch || !anyWon) && !slices.Contains(winners, seat%sides) {
			winners = append(winners, seat%sides)
		}
	}
	return winners
}

// fairThroughout reports whether the same players played every game of a match, unaided.
func fairThroughout(ctx context.Context, tx *store.Tx, last store.Result) (bool, error) {
	if !last.Fair() || last.Games <= 1 {
		return last.Fair(), nil
	}
	earlier, err := store.FindResults(ctx, tx, `WHERE r.code = $1 AND r.number > $2 AND r.number < $3`, last.Code, last.Number-last.Games, last.Number)
	return err == nil && !slices.ContainsFunc(earlier, func(r store.Result) bool {
		return !r.Fair() || !slices.EqualFunc(r.Seats, last.Seats, func(a, b store.ResultSeat) bool { return a.Player == b.Player })
	}), err
}

func record(ctx context.Context, tx *store.Tx, r store.Result, revision int64, m match) (err error) {
	for _, s := range r.Seats {
		m.seated = strings.TrimSpace(m.seated + " " + s.Player)
	}
	if m.season, err = currentSeason(ctx, tx, m.club); err != nil {
		return err
	}
	added, err := tx.Exec(ctx, `INSERT INTO club_matches VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`,
		r.Code, r.Number, m.club, m.game, revision, m.season, m.seated, m.sides, m.winners)
	if added == 0 {
		return err
	}
	err = exec(ctx, tx, `INSERT INTO club_games VALUES ($1, $2, $3, false, 1) ON CONFLICT (club, game) DO UPDATE SET played = club_games.played + 1`,
		m.club, m.game, r.Title)
	if err != nil {
		return err
	}
	if err := score(ctx, tx, m, 1); err != nil {
		return err
	}
	return rate(ctx, tx, m)
}

// correct gives a tournament table's match other winners, if it counted at all.
func correct(ctx context.Context, tx *store.Tx, code string, sides []int) error {
	found, err := store.Rows(ctx, tx, (*match).fields, `SELECT club, game, season, players, sides, winners FROM club_matches WHERE code = $1`, code)
	if len(found) == 0 || found[0].winners == bitsOf(sides) {
		return err
	}
	m := found[0]
	if err := score(ctx, tx, m, -1); err != nil {
		return err
	}
	m.winners = bitsOf(sides)
	if err := score(ctx, tx, m, 1); err != nil {
		return err
	}
	if err := exec(ctx, tx, `UPDATE club_matches SET winners = $2 WHERE code = $1`, code, m.winners); err != nil {
		return err
	}
	return rateAgain(ctx, tx, m.club, m.game)
}
