// Package shelf keeps written games in the database, for the library.
package shelf

import (
	"context"
	"slices"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/library"
	"github.com/baize-cards/baize/internal/online/store"
)

type shelf struct{ store *store.Store }

// Of returns the games of a database. The store bounds its own waits.
func Of(db *store.Store) library.Shelf { return shelf{db} }

func (s shelf) Text(ref string) ([]byte, error) {
	g, err := s.store.Game(context.Background(), ref)
	if g == nil {
		return nil, err
	}
	return g.Source, nil
}

func (s shelf) Keep(g *game.Game) error { return s.store.AddGame(context.Background(), Describe(g)) }

// Describe returns a game as the database holds it, unlisted and without an author.
func Describe(g *game.Game) store.Game {
	const shortestSummary, longestSummary = 30, 300
	summary := []rune(g.Summary)
	if len(summary) < shortestSummary && g.Brief != nil {
		summary = []rune(g.Brief[0])
	}
	if len(summary) > longestSummary {
		summary = append(summary[:longestSummary-1], '…')
	}
	row := store.Game{
		Ref: library.Ref(g), Title: g.Title, Summary: string(summary), Credit: g.Credit, Deck: g.Deck.Name,
		Minutes: minutes(g), Published: time.Now().Unix(), Source: []byte(g.Text),
	}
	for _, n := range g.PlayerCounts() {
		row.Players |= 1 << n
	}
	return row
}

// minutes guesses how long people take, from the middle of a few random games for the fewest players.
func minutes(g *game.Game) int {
	const games, secondsPerMove = 5, 5
	setup, err := g.Setup(g.PlayerCounts()[0], nil)
	if err != nil {
		return 0
	}
	p, r := setup.Position(), game.NewRand(1)
	var moves []game.Move
	var lengths []int
	for range games {
		for p.Deal(r); p.Turn() != game.Nobody; p.Play(moves[r.IntN(len(moves))], r) {
			moves = game.Due(p.Moves(moves[:0]))
		}
		lengths = append(lengths, p.Turns())
	}
	slices.Sort(lengths)
	return max((lengths[games/2]*secondsPerMove+30)/60, 1)
}
