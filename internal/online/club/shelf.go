package club

import (
	"context"

	"github.com/baize-cards/baize/internal/online/store"
	"github.com/baize-cards/baize/internal/say"
)

// A Game is one that a club has on its shelf, or has played.
type Game struct {
	Ref     string `json:"ref"`
	Title   string `json:"title"`
	Shelved bool   `json:"shelved,omitempty"`
	// Played counts its rated matches.
	Played int `json:"played"`
}

// Games returns a club's shelf, and then the other games that it has played most.
func (c *Clubs) Games(ctx context.Context, club string) ([]Game, error) {
	return store.Rows(ctx, c.db, func(g *Game) []any { return []any{&g.Ref, &g.Title, &g.Shelved, &g.Played} }, `
		SELECT game, title, shelved, played FROM club_games WHERE club = $1 AND (shelved OR played > 0)
		ORDER BY shelved DESC, played DESC, title, game LIMIT $2`, club, MostShelved+PageSize)
}

// Shelve puts a game on a club's shelf.
func (c *Clubs) Shelve(ctx context.Context, club, ref, title string) error {
	return c.change(ctx, club, func(tx *store.Tx) error {
		if others, err := number(ctx, tx, `SELECT count(*) FROM club_games WHERE club = $1 AND shelved AND game <> $2`, club, ref); err != nil {
			return err
		} else if others >= MostShelved {
			return say.New("club.shelf-full", "A club’s shelf holds {most} games. Take one off first.", MostShelved)
		}
		return exec(ctx, tx, `INSERT INTO club_games VALUES ($1, $2, $3, true, 0) ON CONFLICT (club, game) DO UPDATE SET shelved = true`, club, ref, title)
	})
}

// Unshelve takes a game off the shelf. Its ratings stay.
func (c *Clubs) Unshelve(ctx context.Context, club, ref string) error {
	return c.change(ctx, club, func(tx *store.Tx) error {
		return exec(ctx, tx, `UPDATE club_games SET shelved = false WHERE club = $1 AND game = $2`, club, storable(ref))
	})
}
