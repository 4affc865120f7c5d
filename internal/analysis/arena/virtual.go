package arena

import (
	"slices"
	"time"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/referee"
)

// A Race is the bots of a real-time game, playing in virtual time before the
// same Referee as at a live table. It is not safe for concurrent use.
type Race struct {
	flip    game.Kind
	bots    []*bot.Reflex
	referee referee.Referee
	now     time.Duration
	step    int
	// planned holds the calls that bots are about to make, soonest first, each
	// with its moment as Time. flipAt is when the due bot will ask to flip.
	planned []referee.Call
	flipAt  time.Duration
	moves   []game.Move
}

// NewRace seats bots at a real-time game, seat n at index n-1. The caller may
// reorder and reseed them between games.
func NewRace(g *game.Game, bots []*bot.Reflex) *Race {
	return &Race{flip: g.RealTime.Flip, bots: bots}
}

// Play takes a position that has just been dealt to its end, and returns the
// virtual time that passed. It hands each move to play, which must make it on
// that position. After the first few games it allocates nothing.
func (r *Race) Play(p game.Position, play func(game.Move)) time.Duration {
	r.now = 0
	r.referee.Stop()
	for r.show(p, false); p.Turn() != game.Nobody; {
		switch d := r.referee.Next(r.now); d.Action {
		case referee.Wait:
			r.advance(d.Until)
		case referee.Judge:
			if r.moves = p.Moves(r.moves[:0]); slices.Contains(r.moves, d.Call.Move) {
				play(d.Call.Move)
			}
		case referee.Cover:
			r.moves = p.Moves(r.moves[:0])
			due := r.moves[0]
			play(due)
			r.show(p, due.Kind() == r.flip)
		}
	}
	return r.now
}

// show opens the next step, and has the bots look at its card if it has one.
func (r *Race) show(p game.Position, flipped bool) {
	if p.Turn() == game.Nobody {
		return
	}
	r.step++
	r.planned = r.planned[:0]
	if !flipped {
		r.referee.Open(r.step, r.now, 0)
		r.flipAt = r.now + referee.DefaultOpen
		return
	}
	r.referee.Open(r.step, r.now, referee.DefaultOpen)
	for i, b := range r.bots {
		if call, after := b.React(game.SightOf(p, game.Seat(i+1))); call != 0 {
			r.planned = referee.InsertByTime(r.planned, referee.Call{Move: call, Step: r.step, Time: r.now + after})
		}
	}
	r.flipAt = r.now + r.bots[p.Turn()-1].Pause()
}

// advance moves the clock to the next thing that a bot does, if that comes by until.
func (r *Race) advance(until time.Duration) {
	switch {
	case len(r.planned) > 0 && r.planned[0].Time <= min(until, r.flipAt):
		r.now = r.planned[0].Time
		_ = r.referee.Call(r.planned[0], r.now) // A bot that is too late has lost nothing.
		r.planned = slices.Delete(r.planned, 0, 1)
	case r.flipAt <= until:
		r.now, r.flipAt = r.flipAt, referee.Never
		r.referee.Flip()
	default:
		r.now = until
	}
}
