package club

import (
	"context"
	"slices"

	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
)

// Part is what clubs do when a player downloads their data, is deleted, or is merged into another.
func (c *Clubs) Part() player.Part {
	return player.Part{Name: "clubs", Export: c.export, Delete: c.forget, Merge: c.merge}
}

// A Membership is a club that a player is in, with their ratings there.
type Membership struct {
	ID      string       `json:"id"`
	Name    string       `json:"name"`
	Role    Role         `json:"role"`
	Ratings []GameRating `json:"ratings"`
}

// A GameRating is a rating with its game.
type GameRating struct {
	Club  string `json:"club"`
	Game  string `json:"game"`
	Title string `json:"title"`
	Rating
}

// Memberships returns those of a player's clubs that the viewer may see.
func (c *Clubs) Memberships(ctx context.Context, id, viewer string) ([]Membership, error) {
	clubs, err := store.Rows(ctx, c.db, func(m *Membership) []any { return []any{&m.ID, &m.Name, &m.Role} }, `
		SELECT id, name, role FROM club_members JOIN clubs ON id = club WHERE player = $1 AND role <> 'barred'
		AND (public OR id IN (SELECT club FROM club_members WHERE player = $2 AND role <> 'barred')) ORDER BY joined, id`, id, viewer)
	if err != nil {
		return nil, err
	}
	ratings, err := c.ratingsOf(ctx, id)
	for i, club := range clubs {
		clubs[i].Ratings = slices.DeleteFunc(slices.Clone(ratings), func(r GameRating) bool { return r.Club != club.ID })
	}
	return clubs, err
}

func (c *Clubs) ratingsOf(ctx context.Context, id string) ([]GameRating, error) {
	type row struct {
		GameRating
		skill skill
	}
	rows, err := store.Rows(ctx, c.db, func(r *row) []any { return append(r.skill.fields(), &r.Club, &r.Game, &r.Title) }, `
		SELECT mean, deviation, r.played, club, game, title FROM club_ratings r JOIN club_games USING (club, game)
		WHERE player = $1 ORDER BY r.played DESC, game`, id)
	ratings := []GameRating{}
	for _, r := range rows {
		r.Rating = r.skill.shown()
		ratings = append(ratings, r.GameRating)
	}
	return ratings, err
}

func (c *Clubs) export(ctx context.Context, id string) (_ any, err error) {
	type joined struct {
		Club   string `json:"club"`
		Name   string `json:"name"`
		Role   Role   `json:"role"`
		Joined int64  `json:"joined"`
	}
	type season struct {
		Club   string  `json:"club"`
		Season int     `json:"season"`
		Points float64 `json:"points"`
		Played int     `json:"played"`
		Won    int     `json:"won"`
	}
	var all struct {
		Clubs       []joined     `json:"clubs,omitempty"`
		Seasons     []season     `json:"seasons,omitempty"`
		Ratings     []GameRating `json:"ratings,omitempty"`
		Tournaments []Entry      `json:"tournaments,omitempty"`
	}
	all.Clubs, err = store.Rows(ctx, c.db, func(j *joined) []any { return []any{&j.Club, &j.Name, &j.Role, &j.Joined} },
		`SELECT id, name, role, joined FROM club_members JOIN clubs ON id = club WHERE player = $1 ORDER BY joined, id`, id)
	if err != nil {
		return nil, err
	}
	all.Seasons, err = store.Rows(ctx, c.db, func(s *season) []any { return []any{&s.Club, &s.Season, &s.Points, &s.Played, &s.Won} },
		`SELECT club, season, points, played, won FROM club_points WHERE player = $1 ORDER BY club, season`, id)
	if err != nil {
		return nil, err
	}
	for i, s := range all.Seasons {
		all.Seasons[i].Points = tournament.Points(s.Points).Wins()
	}
	if all.Ratings, err = c.ratingsOf(ctx, id); err != nil {
		return nil, err
	}
	all.Tournaments, err = c.entries(ctx, id, "")
	return all, err
}

// touchClubsOf returns every club that knows a player.
func touchClubsOf(ctx context.Context, tx *store.Tx, id string) ([]string, error) {
	clubs, err := store.Column[string](ctx, tx, `SELECT club FROM club_members WHERE player = $1 UNION SELECT club FROM club_points WHERE player = $1`, id)
	for _, club := range clubs {
		if _, err := touch(ctx, tx, club); err != nil {
			return nil, err
		}
	}
	return clubs, err
}

// forget leaves only a player's ID, in the matches and tournaments that others played against them.
func (c *Clubs) forget(ctx context.Context, tx *store.Tx, id string) error {
	clubs, err := touchClubsOf(ctx, tx, id)
	if err != nil {
		return err
	}
	for _, club := range clubs {
		if err := c.setRole(ctx, tx, club, id, ""); err != nil {
			return err
		}
		if err := c.keepAnOrganiser(ctx, tx, club); err != nil {
			return err
		}
	}
	return dropFigures(ctx, tx, id)
}

func dropFigures(ctx context.Context, tx *store.Tx, id string) error {
	if err := exec(ctx, tx, `DELETE FROM club_points WHERE player = $1`, id); err != nil {
		return err
	}
	return exec(ctx, tx, `DELETE FROM club_ratings WHERE player = $1`, id)
}

// keepAnOrganiser gives a club that has none its member of longest standing, or deletes it if it is empty.
func (c *Clubs) keepAnOrganiser(ctx context.Context, tx *store.Tx, club string) error {
	if organisers, err := countOrganisers(ctx, tx, club); err != nil || organisers > 0 {
		return err
	}
	promoted, err := tx.Exec(ctx, `UPDATE club_members SET role = 'organiser' WHERE club = $1 AND player =
		(SELECT player FROM club_members WHERE club = $1 AND role = 'member' ORDER BY joined, player LIMIT 1)`, club)
	if err != nil || promoted > 0 {
		return err
	}
	return c.dissolve(ctx, tx, club)
}

func (c *Clubs) merge(ctx context.Context, tx *store.Tx, from, to string) error {
	clubs, err := touchClubsOf(ctx, tx, from)
	if err != nil {
		return err
	}
	// Of two roles, the first in this order stays: organiser, member, barred.
	for _, statement := range []string{
		`INSERT INTO club_members SELECT club, $2, role, joined FROM club_members WHERE player = $1
			ON CONFLICT (club, player) DO UPDATE SET role = excluded.role WHERE excluded.role > club_members.role`,
		`DELETE FROM club_members WHERE player = $1 AND player <> $2`,
		`INSERT INTO club_points SELECT club, season, $2, points, played, won FROM club_points WHERE player = $1` + addingPoints,
	} {
		if err := exec(ctx, tx, statement, from, to); err != nil {
			return err
		}
	}
	for _, club := range clubs {
		if err := recount(ctx, tx, club); err != nil {
			return err
		}
		if err := mergeMatches(ctx, tx, club, from, to); err != nil {
			return err
		}
	}
	events, err := findEvents(ctx, tx, enteredBy, from)
	if err != nil {
		return err
	}
	if err := c.editAll(ctx, tx, events, func(e *Event) { e.Merge(from, to) }); err != nil {
		return err
	}
	return dropFigures(ctx, tx, from)
}

// mergeMatches rates two players' matches as one's. Those that they played with each other count no more.
func mergeMatches(ctx context.Context, tx *store.Tx, club, from, to string) error {
	changed, err := store.Rows(ctx, tx, (*match).fields, `UPDATE club_matches SET players = replace(players, $2, $3)
		WHERE club = $1 AND players LIKE $4 RETURNING club, game, season, players, sides, winners`, club, from, to, "%"+from+"%")
	if err != nil {
		return err
	}
	var games []string
	for _, m := range changed {
		if players := slices.Sorted(slices.Values(m.players())); len(players) != len(slices.Compact(players)) {
			if err := score(ctx, tx, m, -1); err != nil {
				return err
			}
		}
		games = append(games, m.game)
	}
	if err := exec(ctx, tx, `DELETE FROM club_matches WHERE club = $1 AND players LIKE $2`, club, "%"+to+"%"+to+"%"); err != nil {
		return err
	}
	for _, game := range slices.Compact(slices.Sorted(slices.Values(games))) {
		if err := rateAgain(ctx, tx, club, game); err != nil {
			return err
		}
	}
	return nil
}
