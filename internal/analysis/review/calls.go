package review

import (
	"context"

	"github.com/baize-cards/baize/game"
)

// A Call is one that was made in a real-time game, or one that should have been.
type Call struct {
	// At is the position that shows it: after the call, or before the card was covered.
	At      int       `json:"at"`
	Seat    game.Seat `json:"seat"`
	Verdict Verdict   `json:"verdict"`
}

// A Verdict says how a Call went.
type Verdict string

// A card is Missed by each seat that could have won it, if nobody did.
const (
	Right  Verdict = "right"
	Wrong  Verdict = "wrong"
	Missed Verdict = "missed"
)

// Values lists every Verdict.
func (Verdict) Values() []Verdict { return []Verdict{Right, Wrong, Missed} }

// caller judges a race, in which there is nothing to search.
type caller struct {
	setup game.Setup
	moves []game.Move
}

func (*caller) observe(game.Log) {}

// playOut has players who are equally quick, and never wrong.
func (c *caller) playOut(p game.Position, r *game.Rand, shares []float64) {
	for p.Turn() != game.Nobody {
		c.moves = c.moves[:0]
		for seat := range game.Table(c.setup.Players).All() {
			if right := game.SightOf(p, seat).Cue().Right; right != 0 {
				c.moves = append(c.moves, right)
			}
		}
		if len(c.moves) == 0 {
			c.moves = game.Due(p.Moves(c.moves))
		}
		p.Play(c.moves[r.IntN(len(c.moves))], r)
	}
	for i := range shares {
		shares[i] = c.setup.Payoff(p.Result(), game.Seat(i+1))
	}
}

func (c *caller) weigh(_ context.Context, s *game.Session, at int, m game.Move, part *Part) {
	before := s.Position()
	if !m.Interrupts() {
		for seat := range game.Table(c.setup.Players).All() {
			if game.SightOf(before, seat).Cue().Right != 0 {
				part.Calls = append(part.Calls, Call{At: at, Seat: seat, Verdict: Missed})
			}
		}
		return
	}
	call := Call{At: at + 1, Seat: m.Seat(), Verdict: Wrong}
	if m == game.SightOf(before, m.Seat()).Cue().Right {
		call.Verdict = Right
	}
	part.Calls = append(part.Calls, call)
}
