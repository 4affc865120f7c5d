// Package guess finds positions of a written game that would have told one seat just
// what it was told. It is given nothing else, so a bot that uses it cannot cheat.
//
// The seat is told of every card that moves, if not always which. So a [world] first
// says where each card has been, without the rules. A replay then holds it against
// them. Where that misses, the world is mended by exchanging unseen cards, or changing
// unseen choices, and replayed from a checkpoint. Each further guess stirs the last, and
// proves it again. A step that cannot be mended in time is forced, and the guess is then not exact.
package guess

import (
	"context"
	"math"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
)

// A step is the deal or a move: what the seat was told of it, and what is guessed.
type step struct {
	told
	// start and end are its times in the world, and times has each action's.
	start, end int
	times      []int
	shuffles   bool
	// atOnce is set if its move is the last of several that were chosen at once.
	atOnce bool

	pick    pick
	settled bool
	// lessons counts the misses at it since a replay last got past.
	lessons int
	// probed is set once the rules have been asked why its move was not legal, and lacks if a card was missing.
	probed, lacks bool
}

// hidden reports whether the seat missed any of the step's move.
func (s *step) hidden() bool { return s.seat != game.Nobody && (s.move == 0 || s.unseen > 0) }

// Knowledge is what one seat has been told, and its latest guess. It is not safe for concurrent use.
type Knowledge struct {
	seat  game.Seat
	forms []form
	steps []step
	world
	// woven is the number of steps that the world has, and lastShuffle the time before its last shuffle.
	woven, lastShuffle int
	repicks            []repick

	// m is the machine that replays, and guess the last position that it reached.
	m, guess, spare *machine.Machine
	checkpoints     []checkpoint
	unused          []*machine.Machine
	follower        follower
	miss            miss
	// refused is set if the step in hand has an obvious move that is not legal.
	refused bool
	// forced is the last step that was given up, or -1, and floor the position before it.
	forced int
	floor  *machine.Machine
	// guessed is the number of steps that the guess has made, and unseen the pieces that are then out of sight.
	guessed int
	unseen  []piece
	// vigour is how much a stir changes, from 0 to 1, and stirWork what it has lately cost to prove one.
	vigour   float64
	stirWork int
	copyWork int

	// These are the caller's, during Guess.
	ctx context.Context
	r   *game.Rand
	// Scratch space.
	moves  []game.Move
	cards  []game.Card
	values []int64
	soon   [mostLeaving]game.Card
}

// New returns the Knowledge of a seat that has been told nothing yet.
func New(program *machine.Program, turnLimit int, seat game.Seat) *Knowledge {
	k := &Knowledge{seat: seat, m: program.New(turnLimit), guess: program.New(turnLimit), spare: program.New(turnLimit)}
	for i := range program.Verbs {
		k.forms = append(k.forms, formOf(&program.Verbs[i]))
	}
	k.copyWork = 40 + len(program.Kept) + len(program.Places)
	return k
}

// Observe takes the seat's events in order, from the deal on. It only keeps them.
func (k *Knowledge) Observe(e game.Event) {
	t, ok := e.Told.(*told)
	if !ok {
		return
	}
	for i := len(k.steps) - len(t.revealed); i < len(k.steps); i++ {
		k.steps[i].move = game.DueOf(t.revealed, k.steps[i].seat)[0]
		k.changed = min(k.changed, i)
	}
	k.steps = append(k.steps, step{told: *t})
}

// Options returns the seat's moves, which must not be changed.
func (k *Knowledge) Options() []game.Move { return k.steps[len(k.steps)-1].options }

// Work returns the steps that all guesses so far have taken.
func (k *Knowledge) Work() int { return k.work }

// Exact reports whether the last guess was proved by a replay of the whole game.
func (k *Knowledge) Exact() bool { return k.forced < 0 }

// leastAllowance is the work that the first guess at a position may always take.
const leastAllowance = 2_000_000

// Guess returns another guess, which is good until the next and must not be changed.
// The seat must be due. It does about as much work as is allowed at most, and less if ctx ends.
// If it is not Exact, it has the cards and plain markers that the seat sees, but may be at another choice.
func (k *Knowledge) Guess(ctx context.Context, allowed int, r *game.Rand) *machine.Machine {
	if len(k.steps) == 0 {
		panic("a written game's Knowledge needs its events as Log.For gives them, with their Told")
	}
	k.ctx, k.r = ctx, r
	if k.guessed < len(k.steps) {
		k.catchUp(max(allowed, leastAllowance))
	} else if allowed > 0 {
		k.another(allowed)
	}
	return k.guess
}

// catchUp accounts for the steps that are new.
func (k *Knowledge) catchUp(allowed int) {
	// A step that was given up gets a fresh start, for as long as the game is short enough.
	if k.woven == 0 || !k.Exact() && len(k.steps)*freshStart < allowed {
		k.restart()
	}
	start, end := k.work, len(k.steps)
	for ; k.woven < end; k.woven++ {
		const tries = 200
		s := &k.steps[k.woven]
		s.atOnce = k.woven > 1 && k.steps[k.woven-2].due.Len() > 1
		if k.work < start+allowed/2 {
			k.weave(s, k.woven, tries, k.r)
		} else {
			k.weave(s, k.woven, 0, k.r)
		}
		if s.shuffles {
			k.lastShuffle = s.start - 1
		}
	}
	limit := start + allowed
	for patience := allowed / 3; ; patience = patience * 2 / 3 {
		at := k.mend(limit, patience)
		if k.commit(); at.step == end {
			break
		}
		if k.replay(at.step, limit); k.work >= limit || k.ctx.Err() != nil {
			k.giveUp(end - 1)
			k.force(end - 1)
			break
		}
		k.giveUp(k.changed)
	}
	k.unseen = k.unseen[:0]
	for p := range k.faces {
		if !k.places[k.placeOf(p, k.now())].SeenBy.Has(k.seat) {
			k.unseen = append(k.unseen, p)
		}
	}
	k.guessed, k.vigour, k.stirWork = end, 1, math.MaxInt/8
	k.publish()
}

// freshStart is the work that must be allowed for each step, for the whole game to be guessed again.
const freshStart = 20_000

func (k *Knowledge) restart() {
	for len(k.checkpoints) > 0 {
		k.dropCheckpoint(len(k.checkpoints) - 1)
	}
	work := k.work
	k.world = newWorld(k.m.New(k.m.TurnLimit))
	k.work, k.woven, k.forced, k.lastShuffle = work, 0, -1, k.now()-1
	for i := range k.steps {
		k.steps[i] = step{told: k.steps[i].told}
	}
}

// another stirs the world and mends it. If that takes too long the last guess stands, and the next stir is gentler.
func (k *Knowledge) another(allowed int) {
	start := k.work
	k.stir()
	if k.mend(start+allowed, min(allowed, 8*k.stirWork)).step < len(k.steps) {
		k.backTo(mark{})
		k.vigour = max(k.vigour/2, 1.0/64)
		return
	}
	k.stirWork, k.vigour = min(k.stirWork, k.work-start)+(k.work-start)/8, min(k.vigour*1.25, 1)
	k.publish()
}

func (k *Knowledge) publish() {
	k.commit()
	k.m.CopyTo(k.guess)
	k.guess.PutFirst(k.seat)
}
