package club

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/baize-cards/baize/internal/online/club/rating"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
)

// A Rating is a player's skill at one game, among one club's members.
type Rating struct {
	Rating int `json:"rating"`
	// Margin is two standard deviations.
	Margin int  `json:"margin"`
	Unsure bool `json:"unsure,omitempty"`
	Played int  `json:"played"`
}

// Rated is one line of a club's ratings for a game.
type Rated struct {
	Player player.Player `json:"player"`
	Rating
}

// skill is a row of club_ratings.
type skill struct {
	rating.Rating
	played int
}

func (s *skill) fields() []any { return []any{&s.Mean, &s.Deviation, &s.played} }

func (s *skill) shown() Rating { return Rating{s.Points(), s.Margin(), s.Unsure(), s.played} }

// Ratings returns part of the list of members by rating. Those who are still unsure come after the rest.
func (c *Clubs) Ratings(ctx context.Context, club, game string, from int) ([]Rated, error) {
	type row struct {
		player.Player
		skill
	}
	rows, err := store.Rows(ctx, c.db, func(r *row) []any { return append(playerFields(&r.Player), r.fields()...) }, `
		SELECT id, name, mark, mean, deviation, played FROM (
			SELECT r.* FROM club_ratings r WHERE club = $1 AND game = $2
			AND (SELECT role FROM club_members m WHERE m.club = r.club AND m.player = r.player) <> 'barred'
			ORDER BY unsure, mean DESC, player LIMIT $3 OFFSET $4
		) part JOIN players ON id = player ORDER BY unsure, mean DESC, id`, club, storable(game), PageSize, from)
	var list []Rated
	for _, r := range rows {
		list = append(list, Rated{r.Player, r.shown()})
	}
	return list, err
}

// skills holds ratings for one game, by player.
type skills map[string]*skill

func (all skills) apply(m match) {
	if m.winners == 0 {
		return
	}
	sides := make([]rating.Side, m.sides)
	for seat, id := range m.players() {
		if all[id] == nil {
			all[id] = &skill{Rating: rating.New()}
		}
		all[id].played++
		side := &sides[seat%m.sides]
		side.Players, side.Won = append(side.Players, &all[id].Rating), m.won(seat%m.sides)
	}
	rating.Update(sides)
}

// rate moves the ratings of those who played the latest match.
func rate(ctx context.Context, tx *store.Tx, m match) error {
	all := skills{}
	for _, id := range m.players() {
		found, err := store.Rows(ctx, tx, (*skill).fields,
			`SELECT mean, deviation, played FROM club_ratings WHERE club = $1 AND game = $2 AND player = $3`, m.club, m.game, id)
		if err != nil {
			return err
		} else if len(found) > 0 {
			all[id] = &found[0]
		}
	}
	all.apply(m)
	return all.save(ctx, tx, m.club, m.game)
}

// rateAgain works out a game's ratings from all its matches, after an earlier one has changed.
func rateAgain(ctx context.Context, tx *store.Tx, club, game string) error {
	matches, err := store.Rows(ctx, tx, func(m *match) []any { return []any{&m.seated, &m.sides, &m.winners} },
		`SELECT players, sides, winners FROM club_matches WHERE club = $1 AND game = $2 AND winners <> 0 ORDER BY revision`, club, game)
	if err != nil {
		return err
	}
	all := skills{}
	for _, m := range matches {
		all.apply(m)
	}
	type row struct {
		player string
		skill
	}
	stored, err := store.Rows(ctx, tx, func(r *row) []any { return append(r.fields(), &r.player) },
		`SELECT mean, deviation, played, player FROM club_ratings WHERE club = $1 AND game = $2`, club, game)
	if err != nil {
		return err
	}
	for _, r := range stored {
		if now := all[r.player]; now == nil {
			if err := exec(ctx, tx, `DELETE FROM club_ratings WHERE club = $1 AND game = $2 AND player = $3`, club, game, r.player); err != nil {
				return err
			}
		} else if *now == r.skill {
			delete(all, r.player)
		}
	}
	if err := exec(ctx, tx, `UPDATE club_games SET played = $3 WHERE club = $1 AND game = $2`, club, game, len(matches)); err != nil {
		return err
	}
	return all.save(ctx, tx, club, game)
}

// save keeps nothing of deleted players.
func (all skills) save(ctx context.Context, tx *store.Tx, club, game string) error {
	for some := range slices.Chunk(slices.Collect(maps.Keys(all)), 20) {
		var rows []string
		args := []any{club, game}
		for _, id := range some {
			n, s := len(args), all[id]
			rows = append(rows, fmt.Sprintf("(CAST($%d AS text), CAST($%d AS float), CAST($%d AS float), CAST($%d AS boolean), CAST($%d AS bigint))", n+1, n+2, n+3, n+4, n+5))
			args = append(args, id, s.Mean, s.Deviation, s.Unsure(), s.played)
		}
		err := exec(ctx, tx, `WITH rated (player, mean, deviation, unsure, played) AS (VALUES `+strings.Join(rows, ", ")+`)
			INSERT INTO club_ratings SELECT $1, $2, rated.* FROM rated WHERE NOT (SELECT deleted FROM players WHERE id = player)
			ON CONFLICT (club, game, player) DO UPDATE SET
			mean = excluded.mean, deviation = excluded.deviation, unsure = excluded.unsure, played = excluded.played`, args...)
		if err != nil {
			return err
		}
	}
	return nil
}
