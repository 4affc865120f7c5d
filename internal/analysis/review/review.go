// Package review looks back over a game: how everyone's chances went, and which
// moves cost most. The same record always gets the same review.
package review

import (
	"context"
	"errors"
	"math"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/say"
)

// playouts is how many games each position's chances rest on.
const playouts = 500

// A Part reviews some positions of a game, and the moves made in them. Position
// 0 is the deal, and position n follows the record's move n.
type Part struct {
	// Chances has a row for each position, and in it each seat's chance of winning,
	// which partners have in common.
	Chances [][]float64 `json:"chances"`
	// Slips are found in a turn-based game, and Calls in a real-time one.
	Slips []Slip `json:"slips"`
	Calls []Call `json:"calls"`
	// Next is the first position still to be reviewed, or 0 at the end.
	Next int `json:"next"`
}

// A judge reviews one kind of game.
type judge interface {
	// observe is told the events of the deal and of every move, reviewed or not.
	observe(game.Log)
	// playOut plays a position on, in place, and writes each seat's payoff.
	playOut(p game.Position, r *game.Rand, shares []float64)
	// weigh notes what is worth saying of a move that is about to be made in position at.
	weigh(ctx context.Context, s *game.Session, at int, m game.Move, part *Part)
}

// ErrNoSearch says why a turn-based game without Knowledge has no review.
var ErrNoSearch error = say.New("review.no-search", "This game has no review: a review holds each move against the hard bot’s, and no bot can think ahead in this game.")

var errEnough = errors.New("enough for one part")

// From reviews a record from one position on. It stops at the end, or after a
// position when enough reports true. If ctx ends first there is no review, since
// a search that is cut short would judge differently.
func From(ctx context.Context, record game.Record, from int, enough func() bool) (Part, error) {
	judge, err := judgeOf(record.Setup)
	if err != nil {
		return Part{}, err
	}
	part := Part{Chances: [][]float64{}, Slips: []Slip{}, Calls: []Call{}}
	at := -1
	_, err = record.Replay(func(s *game.Session, log game.Log) error {
		judge.observe(log)
		if at++; at < from {
			return nil
		}
		part.Chances = append(part.Chances, chances(ctx, judge, s.Position(), record.Setup.Players))
		if at == len(record.Moves) {
			return ctx.Err()
		}
		if next := record.Moves[at].Move; s.Check(next) == nil {
			judge.weigh(ctx, s, at, next, &part)
		}
		if ctx.Err() == nil && enough() {
			part.Next = at + 1
			return errEnough
		}
		return ctx.Err()
	})
	if err != nil && !errors.Is(err, errEnough) {
		return Part{}, err
	}
	return part, nil
}

func judgeOf(setup game.Setup) (judge, error) {
	if setup.Game.RealTime != nil {
		return &caller{setup: setup}, nil
	}
	if setup.Game.Know == nil {
		return nil, ErrNoSearch
	}
	return newSearcher(setup)
}

// chances are an onlooker's, who sees every hand but not the stock.
func chances(ctx context.Context, j judge, p game.Position, players int) []float64 {
	won, shares := make([]float64, players), make([]float64, players)
	var guess game.Position
	r := game.NewRand()
	for n := 0; n < playouts && ctx.Err() == nil; n++ {
		// Every position meets the same luck, which steadies the graph.
		r.Seed(uint64(n))
		guess = p.Copy(guess)
		if restocker, ok := guess.(game.Restocker); ok {
			restocker.Restock(r)
		}
		j.playOut(guess, r, shares)
		for i, share := range shares {
			won[i] += share
		}
	}
	for i := range won {
		won[i] = rounded(won[i] / playouts)
	}
	return won
}

func rounded(chance float64) float64 { return math.Round(chance*1000) / 1000 }
