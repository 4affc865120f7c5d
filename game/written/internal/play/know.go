package play

import (
	"context"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/guess"
	"github.com/baize-cards/baize/game/written/internal/machine"
)

const (
	// budget is the hard bot's simulations, and simulationSteps the work that is allowed for each.
	budget          = 4800
	simulationSteps = 6000
)

// knowledge is a seat's game.Knowledge. It also keeps count of a bot's work, as package bot asks.
type knowledge struct {
	*guess.Knowledge
	setup game.Setup
	seat  game.Seat
	guess guessed
	// dealer and trial serve playouts.
	dealer fairDealer
	trial  *machine.Machine

	// The rest is of the choice in hand. All work is in the machine's steps.
	ctx     context.Context
	allowed int
	// began is the guesses' Work when it began, and first the work of its first guess, or -1.
	began, first int
	played       int
	moves        []game.Move
}

func (r *Rules) know(setup game.Setup, seat game.Seat) game.Knowledge {
	p := setup.Position().(*Position)
	k := &knowledge{Knowledge: guess.New(p.Program, p.TurnLimit, seat), setup: setup, seat: seat}
	k.guess = guessed{Position: p, knowledge: k}
	p.judge()
	return k
}

// Ration begins a choice.
func (k *knowledge) Ration(ctx context.Context, simulations int) {
	k.ctx, k.allowed, k.began, k.first, k.played = ctx, simulations*simulationSteps, k.Work(), -1, 0
}

// Spent returns the share of the choice's work that is done. A first guess takes a third at most, whatever it cost.
func (k *knowledge) Spent() float64 {
	return float64(k.Work()-k.began-max(k.first-k.allowed/3, 0)+k.played) / float64(k.allowed)
}

// Guesser implements game.Knowledge. The events have told it all that the view shows.
func (k *knowledge) Guesser(game.View) func(*game.Rand) game.Position {
	// Unless it is rationed, each guess may take what a hard bot's first does.
	if k.ctx == nil || k.first >= 0 {
		return func(r *game.Rand) game.Position {
			k.Ration(context.Background(), budget)
			return k.next(r)
		}
	}
	return k.next
}

func (k *knowledge) next(r *game.Rand) game.Position {
	allowed := k.allowed / 3
	if k.first >= 0 {
		// Where guesses are dear beside playouts, each serves several times.
		if allowed = k.allowed / 8; k.Work()-k.began-k.first > k.allowed/4+k.played || k.Spent() >= 1 {
			allowed = 0
		}
	}
	k.Guess(k.ctx, allowed, r).CopyTo(k.guess.Machine)
	if k.first < 0 {
		k.first = k.Work() - k.began
	}
	if k.guess.options = nil; !k.Exact() {
		k.guess.options = k.Options()
	}
	return &k.guess
}

// A guessed position counts its work. One that is not exact may be at another choice
// than the game is, so until the seat has moved it answers from what the seat was told.
type guessed struct {
	*Position
	knowledge *knowledge
	// redealt is set if the last move began a new deal.
	redealt bool
	// options is the seat's moves, in a guess that is not exact.
	options []game.Move
}

// Exact reports whether a guess, as it was dealt, would have told its seat just what the game did.
func (g *guessed) Exact() bool { return g.options == nil }

// Turn implements game.Position.
func (g *guessed) Turn() game.Seat {
	if g.options != nil {
		return g.knowledge.seat
	}
	return g.Machine.Turn()
}

// DueSeats implements game.Simultaneous.
func (g *guessed) DueSeats() game.Seats {
	if g.options != nil {
		return game.SeatsOf(g.knowledge.seat)
	}
	return g.Machine.DueSeats()
}

// Moves implements game.Position.
func (g *guessed) Moves(buf []game.Move) []game.Move {
	if g.options != nil {
		return append(buf, g.options...)
	}
	return g.Machine.Moves(buf)
}

// Play implements game.Position.
func (g *guessed) Play(move game.Move, shuffler game.Shuffler) {
	if g.options != nil {
		if g.options = nil; g.Open() == nil {
			return
		}
		move = guess.Fitting(g.Machine, move.Seat(), move)
	}
	// A search gives every move the same generator, and so the same shuffles to come.
	if r, ok := shuffler.(*game.Rand); ok {
		g.knowledge.dealer.Seed(r.Uint64())
		g.play(move, &g.knowledge.dealer)
		return
	}
	g.Machine.Play(move, shuffler)
}

// Copy implements game.Position.
func (g *guessed) Copy(into game.Position) game.Position {
	other, _ := into.(*guessed)
	if other == nil || other.Program != g.Program {
		other = &guessed{Position: &Position{Machine: g.New(g.TurnLimit), Rules: g.Rules}}
	}
	g.CopyTo(other.Machine)
	other.knowledge, other.judged, other.options, other.redealt = g.knowledge, g.judged, g.options, false
	return other
}
