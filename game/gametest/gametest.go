// Package gametest is the suite that every game passes. It plays seeded random
// games over random options, and holds them to the contract of package game.
package gametest

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/baize-cards/baize/game"
)

// A Suite tests one game.
type Suite struct {
	Game *game.Game
	// Samples has values to try for the options that take text.
	Samples map[string][]string
}

// games is the number of random games for each property.
const games = 60

// Run checks every property.
func (s Suite) Run(t *testing.T) {
	t.Run("declaration", s.checkDeclaration)
	t.Run("cards are conserved", s.property(conservesCards))
	t.Run("the due seat has a move", s.property(listsMoves))
	t.Run("listed moves are accepted, others refused", s.property(checksMoves))
	t.Run("fast play agrees with told play", s.property(playsAsTold))
	t.Run("a record replays", s.property(replays))
	t.Run("views and events name only seen cards", s.property(namesOnlySeenCards))
	t.Run("hidden cards change nothing", s.checkTwins)
	t.Run("guesses agree with the view", s.property(guessesAgree))
	t.Run("play allocates nothing", s.checkAllocation)
}

// Setup returns a valid setup with random players, dealer and options, and a
// turn limit that keeps its games short.
func (s Suite) Setup(r *game.Rand) game.Setup {
	for {
		options := game.Options{}
		for _, o := range s.Game.Options {
			if values := s.values(o); len(values) > 0 && r.IntN(2) == 0 {
				options[o.Name] = values[r.IntN(len(values))]
			}
		}
		options[game.TurnLimit.Name] = strconv.Itoa(1 + r.IntN(120))
		// The smaller of two draws favours small tables, whose games reach their end.
		span := game.MaxPlayers - game.MinPlayers + 1
		if setup, err := s.Game.Setup(game.MinPlayers+min(r.IntN(span), r.IntN(span)), options); err == nil {
			setup.Dealer = game.Seat(1 + r.IntN(setup.Players))
			return setup
		}
	}
}

func (s Suite) values(o game.Option) []string {
	values := slices.Clone(s.Samples[o.Name])
	for _, c := range o.Choices {
		values = append(values, c.Value)
	}
	for n := o.Min; o.Max > 0 && n <= min(o.Max, o.Min+16); n++ {
		values = append(values, strconv.Itoa(n))
	}
	return values
}

// A step is a game just after its deal or a move.
type step struct {
	*game.Session
	log game.Log
	r   *game.Rand
}

// A property makes a check for one game, which sees each of its steps.
type property func(game.Setup) func(step) error

func (s Suite) property(p property) func(*testing.T) {
	return func(t *testing.T) {
		for seed := range uint64(games) {
			r := game.NewRand(seed)
			setup := s.Setup(r)
			check := p(setup)
			session, log := game.NewSession(setup, game.NewRand(seed, 1))
			for {
				err := check(step{session, log, r})
				if err == nil && session.Result().Over() {
					break
				}
				if err == nil {
					log, err = session.Play(pick(session.Moves(), r))
				}
				if err != nil {
					t.Fatalf("seed %d: %v\nafter this record:\n%s", seed, err, session.Record())
				}
			}
		}
	}
}

// pick favours the due seat, so that interruptions do not crowd the game out.
func pick(moves []game.Move, r *game.Rand) game.Move {
	if due := game.Due(moves); len(due) > 0 && r.IntN(3) > 0 {
		moves = due
	}
	return moves[r.IntN(len(moves))]
}

func (s Suite) checkDeclaration(t *testing.T) {
	g := s.Game
	if g.Name == "" || g.Title == "" || g.Summary == "" {
		t.Error("the game lacks a name, title or summary")
	}
	if _, err := g.Option(game.TurnLimit.Name); err != nil {
		t.Error(err)
	}
	for _, o := range g.Options {
		if value, err := o.Check(o.Default); err != nil || value != o.Default || o.Label == "" || o.Help == "" {
			t.Errorf("option %s needs a label, help and a valid default: %v", o.Name, err)
		}
	}
	for _, passage := range g.Rulebook {
		for condition := range strings.FieldsSeq(passage.When) {
			name, values, _ := strings.Cut(condition, "=")
			for value := range strings.SplitSeq(values, "|") {
				if _, err := g.Setup(game.MinPlayers, game.Options{name: value}); err != nil {
					t.Errorf("the rule %q is never in force: %v", passage.Text, err)
				}
			}
		}
	}
}

func (s Suite) checkAllocation(t *testing.T) {
	r := game.NewRand(0)
	moves := make([]game.Move, 0, 1<<16)
	for range 10 {
		setup := s.Setup(r)
		p := setup.Position()
		p.Deal(r)
		spare := p.Copy(nil)
		allocations := testing.AllocsPerRun(3, func() {
			p.Deal(r)
			for moves = p.Moves(moves[:0]); len(moves) > 0; moves = p.Moves(moves[:0]) {
				p.Play(pick(moves, r), r)
				p.Copy(spare)
			}
		})
		if allocations > 0 {
			t.Fatalf("%v allocations in a game with %s", allocations, setup.Rules())
		}
	}
}

// same compares two values as JSON, the form in which they reach clients.
func same(what string, a, b any) error {
	if reflect.DeepEqual(a, b) {
		return nil
	}
	if x, y := asJSON(a), asJSON(b); x != y {
		return fmt.Errorf("%s differ:\n%s\n%s", what, x, y)
	}
	return nil
}

func asJSON(v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(data)
}
