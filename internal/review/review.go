// Package review looks back over a game: how everyone's chances went, and which
// moves cost most. The same record always gets the same review.
package review

import (
	"context"
	"errors"

	"github.com/baize-cards/baize/game"
)

// A Part reviews some positions of a game, and the moves made in them. Position
// 0 is the deal, and position n follows the record's move n.
type Part struct {
	// Standings has a row for each position, and in it a number for each seat: its
	// chance of winning or, in a real-time game, the size of its hand.
	Standings [][]float64 `json:"standings"`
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
	standing(ctx context.Context, p game.Position) []float64
	// weigh notes what is worth saying of a move that is about to be made in position at.
	weigh(ctx context.Context, s *game.Session, at int, m game.Move, part *Part)
}

var errEnough = errors.New("enough for one part")

// From reviews a record from one position on. It stops at the end, or after a
// position when enough reports true. If ctx ends first there is no review, since
// a search that is cut short would judge differently.
func From(ctx context.Context, record game.Record, from int, enough func() bool) (Part, error) {
	judge, err := judgeOf(record.Setup)
	if err != nil {
		return Part{}, err
	}
	part := Part{Standings: [][]float64{}, Slips: []Slip{}, Calls: []Call{}}
	at := -1
	_, err = record.Replay(func(s *game.Session, log game.Log) error {
		judge.observe(log)
		if at++; at < from {
			return nil
		}
		part.Standings = append(part.Standings, judge.standing(ctx, s.Position()))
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
		return caller{setup.Players}, nil
	}
	return newSearcher(setup)
}
