// Package gametest is the suite that every game passes. It plays seeded random
// games over random options, and holds them to the contract of package game.
//
// [Suite.Run] serves a Go test, and [Suite.Check] a program that judges a game.
package gametest

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/baize-cards/baize/game"
)

// A Suite tests one game.
type Suite struct {
	Game *game.Game
	// Samples has values to try for the options that take text.
	Samples map[string][]string
	// Shows lists the kinds of event, besides "show" and "say", by which the rules
	// disclose cards that lie hidden.
	Shows []string
}

// A Failure is a promise of the contract that a game broke.
type Failure struct {
	// Check is the promise, such as "cards are conserved".
	Check string
	// Record is the game that broke it, as far as it had got. It is nil if none had been dealt.
	Record *game.Record
	Err    error
}

func (f *Failure) Error() string {
	if f.Record == nil {
		return fmt.Sprintf("%q fails: %v", f.Check, f.Err)
	}
	return fmt.Sprintf("%q fails: %v\nafter this record:\n%s", f.Check, f.Err, f.Record)
}

func (f *Failure) Unwrap() error { return f.Err }

type check struct {
	name string
	run  func(*trial) error
}

var checks = []check{
	{"declaration", declaresItself},
	{"the rules do not fault", inEachGame(hasNoFault)},
	{"results are as declared", inEachGame(endsAsDeclared)},
	{"cards are conserved", inEachGame(conservesCards)},
	{"the due seat has a move", inEachGame(listsMoves)},
	{"listed moves are accepted, others refused", inEachGame(checksMoves)},
	{"fast play agrees with told play", inEachGame(playsAsTold)},
	{"a record replays", inEachGame(replays)},
	{"choices made at once take any order", inEachGame(takesAnyOrder)},
	{"choices made at once are secret", inEachGame(sealsChoices)},
	{"views and events name only seen cards", inEachGame(namesOnlySeenCards)},
	{"hidden cards change nothing", hidesCards},
	{"guesses agree with the view", guessesAgree},
}

// testBudget is the number of positions that each check of Run looks at.
const testBudget = 4000

// Run makes every check, and also requires that play allocates nothing.
func (s Suite) Run(t *testing.T) {
	for _, c := range append(checks[:len(checks):len(checks)], check{"play allocates nothing", allocatesNothing}) {
		t.Run(c.name, func(t *testing.T) {
			if err := s.try(t.Context(), c, testBudget); err != nil {
				t.Fatal(err)
			}
		})
	}
}

// Check makes every check, each on about so many positions; Run takes 4000. It
// returns a *Failure for each that fails or panics, joined. One for a game that
// ends as game.Faulted wraps its Fault. If ctx ends first, its error is joined to
// those found so far. The same game and budget always get the same answer.
func (s Suite) Check(ctx context.Context, positions int) error {
	var failures []error
	for _, c := range checks {
		if failures = append(failures, s.try(ctx, c, positions)); ctx.Err() != nil {
			break
		}
	}
	return errors.Join(append(failures, ctx.Err())...)
}

func (s Suite) try(ctx context.Context, c check, positions int) error {
	t := &trial{Suite: s, ctx: ctx, left: positions}
	err := t.catching(c.run)
	if err == nil {
		return nil
	}
	failure := &Failure{Check: c.name, Err: err}
	if t.session != nil {
		failure.Record = new(t.session.Record())
	}
	return failure
}

// allocatesNothing counts for the whole process, so it means something only in a test.
func allocatesNothing(t *trial) error {
	r := game.NewRand(0)
	moves := make([]game.Move, 0, 1<<16)
	for range 10 {
		setup := t.Setup(r)
		p, most := setup.Position(), mostMoves(setup)
		p.Deal(r)
		spare := p.Copy(nil)
		allocations := testing.AllocsPerRun(3, func() {
			p.Deal(r)
			for n := 0; n < most && !p.Result().Over(); n++ {
				moves = p.Moves(moves[:0])
				p.Play(pick(moves, r), r)
				p.Copy(spare)
			}
		})
		if allocations > 0 {
			return fmt.Errorf("%v allocations in a game with %s", allocations, setup.Rules())
		}
	}
	return nil
}
