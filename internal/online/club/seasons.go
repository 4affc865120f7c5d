package club

import (
	"context"

	"github.com/baize-cards/baize/internal/online/club/tournament"
	"github.com/baize-cards/baize/internal/online/player"
	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/say"
)

// A Season lasts until the next begins.
type Season struct {
	// Number counts from 1.
	Number int `json:"number"`
	// Name is empty until the first season is given one.
	Name  string `json:"name"`
	Began int64  `json:"began"`
}

func (s *Season) fields() []any { return []any{&s.Number, &s.Name, &s.Began} }

const selectSeasons = `SELECT number, name, began FROM club_seasons WHERE club = $1 `

// A Standing is how a player has done in a season.
type Standing struct {
	// Place goes by points, and then by fewer matches played.
	Place  int           `json:"place"`
	Player player.Player `json:"player"`
	Points float64       `json:"points"`
	Played int           `json:"played"`
	Won    int           `json:"won"`
}

var errNoSeason error = Missing{say.New("club.no-season", "This club has no such season.")}

// Seasons returns a club's seasons, the latest first.
func (c *Clubs) Seasons(ctx context.Context, club string) ([]Season, error) {
	return store.Rows(ctx, c.db, (*Season).fields, selectSeasons+`ORDER BY number DESC`, club)
}

// Season returns one season.
func (c *Clubs) Season(ctx context.Context, club string, number int) (Season, error) {
	found, err := store.Rows(ctx, c.db, (*Season).fields, selectSeasons+`AND number = $2`, club, number)
	return first(found, err, errNoSeason)
}

func currentSeason(ctx context.Context, tx *store.Tx, club string) (int, error) {
	return number(ctx, tx, `SELECT max(number) FROM club_seasons WHERE club = $1`, club)
}

// NameSeason renames a season or, given the next number, begins that one.
func (c *Clubs) NameSeason(ctx context.Context, club string, season int, typedName string) error {
	name, err := cleanName(typedName)
	if err != nil {
		return err
	}
	return c.change(ctx, club, func(tx *store.Tx) error {
		switch current, err := currentSeason(ctx, tx, club); {
		case err != nil:
			return err
		case season < 1 || season > current+1:
			return errNoSeason
		case season > MostSeasons:
			return say.New("club.too-many-seasons", "A club can have at most {most} seasons.", MostSeasons)
		}
		return exec(ctx, tx, `INSERT INTO club_seasons VALUES ($1, $2, $3, $4) ON CONFLICT (club, number) DO UPDATE SET name = excluded.name`,
			club, season, name, c.now().UnixMilli())
	})
}

// Standings returns part of a season's table. Those who have left the club keep their places.
func (c *Clubs) Standings(ctx context.Context, club string, season, from, most int) ([]Standing, error) {
	standings, err := store.Rows(ctx, c.db, func(s *Standing) []any {
		return append(playerFields(&s.Player), &s.Place, &s.Points, &s.Played, &s.Won)
	}, `
		SELECT id, name, mark, place, points, played, won FROM (
			SELECT player, rank() OVER (ORDER BY points DESC, played) AS place, points, played, won FROM (
				SELECT * FROM club_points WHERE club = $1 AND season = $2 AND played > 0 ORDER BY points DESC, played, player LIMIT $3) ahead
			ORDER BY place, player LIMIT $4 OFFSET $5
		) part JOIN players ON id = player ORDER BY place, id`, club, season, from+most, most, from)
	for i := range standings {
		standings[i].Points = tournament.Points(standings[i].Points).Wins()
	}
	return standings, err
}

const addingPoints = ` ON CONFLICT (club, season, player) DO UPDATE SET
	points = club_points.points + excluded.points, played = club_points.played + excluded.played, won = club_points.won + excluded.won`

// score adds a match to its season's table, or with times -1 takes it out again.
func score(ctx context.Context, tx *store.Tx, m match, times int) error {
	if m.winners == 0 {
		return nil
	}
	for seat, id := range m.players() {
		points, won := 0, 0
		if m.won(seat % m.sides) {
			points, won = int(tournament.Win)/m.winningSides(), 1
		}
		err := exec(ctx, tx, `INSERT INTO club_points SELECT $1, $2, id, $4, $5, $6 FROM players WHERE id = $3 AND NOT deleted`+addingPoints,
			m.club, m.season, id, times*points, times, times*won)
		if err != nil {
			return err
		}
	}
	return nil
}
