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
	// Gain is the change in the size of the caller's hand.
	Gain int `json:"gain"`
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
type caller struct{ players int }

func (caller) observe(game.Log) {}

func (c caller) standing(_ context.Context, p game.Position) []float64 {
	var held []float64
	for seat := range game.Table(c.players).All() {
		held = append(held, float64(len(p.Hand(seat))))
	}
	return held
}

func (c caller) weigh(_ context.Context, s *game.Session, at int, m game.Move, part *Part) {
	before := s.Position()
	if !m.Interrupts() {
		for seat := range game.Table(c.players).All() {
			if game.SightOf(before, seat).Cue().Right != 0 {
				part.Calls = append(part.Calls, Call{At: at, Seat: seat, Verdict: Missed})
			}
		}
		return
	}
	seat, after := m.Seat(), before.Copy(nil)
	after.Play(m, game.NewRand())
	call := Call{At: at + 1, Seat: seat, Verdict: Wrong, Gain: len(after.Hand(seat)) - len(before.Hand(seat))}
	if m == game.SightOf(before, seat).Cue().Right {
		call.Verdict = Right
	}
	part.Calls = append(part.Calls, call)
}
