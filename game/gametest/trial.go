package gametest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/baize-cards/baize/game"
)

// A trial is one check at work on a game.
type trial struct {
	Suite
	ctx context.Context
	// left is the number of positions that it may still look at.
	left int
	// session is the game in hand, and move the move that is being made in it.
	session *game.Session
	move    game.Move
}

// catching turns a panic in the rules into an error.
func (t *trial) catching(run func(*trial) error) (err error) {
	defer func() {
		switch cause := recover(); {
		case cause != nil && t.move != 0:
			err = fmt.Errorf("panic in the move %q: %v", t.Game.FormatLine(t.move), cause)
		case cause != nil:
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return run(t)
}

func (t *trial) goesOn() bool { return t.left > 0 && t.ctx.Err() == nil }

// written reports whether the game is a text, whose author may announce anything.
func (s Suite) written() bool { return s.Game.Text != "" }

// A step is a game just after its deal or a move.
type step struct {
	*game.Session
	log game.Log
	r   *game.Rand
}

// A property makes a check for one game, which sees each of its steps.
type property func(*trial, game.Setup, *game.Rand) func(step) error

func inEachGame(p property) func(*trial) error {
	return func(t *trial) error {
		for seed := uint64(0); t.goesOn(); seed++ {
			r := game.NewRand(seed)
			t.session = nil
			setup := t.nthSetup(int(seed), r)
			if err := t.play(setup, seed, r, p(t, setup, r)); err != nil {
				return err
			}
		}
		return nil
	}
}

// play makes random moves until the game or the trial is over.
func (t *trial) play(setup game.Setup, seed uint64, r *game.Rand, visit func(step) error) error {
	s, log := game.NewSession(setup, game.NewRand(seed, 1))
	// A deal counts for some positions, or a game of three moves would be dealt a thousand times.
	const dealWorth = 20
	t.session, t.left = s, t.left-dealWorth
	for n, most := 0, mostMoves(setup); ; n++ {
		t.left--
		err := visit(step{s, log, r})
		switch {
		case err != nil || s.Result().Over() || !t.goesOn():
			return err
		case len(s.Moves()) == 0:
			return errors.New("the game is not over, but nobody has a move")
		case n == most:
			return fmt.Errorf("the turn limit has not stopped the game after %d moves", n)
		}
		m := pick(s.Moves(), r)
		line := setup.Game.FormatLine(m)
		t.move = m
		if log, err = s.Play(m); err != nil {
			return fmt.Errorf("the listed move %q is refused: %w", line, err)
		}
		t.move = 0
	}
}

// mostMoves is far more than a game needs to reach its turn limit.
func mostMoves(setup game.Setup) int { return 500 + 100*setup.Options.Int(game.TurnLimit.Name) }

// pick favours the due seats, so that interruptions do not crowd the game out.
func pick(moves []game.Move, r *game.Rand) game.Move {
	if n := slices.IndexFunc(moves, game.Move.Interrupts); n > 0 && r.IntN(3) > 0 {
		moves = moves[:n]
	}
	return moves[r.IntN(len(moves))]
}

// Setup returns a valid setup with random players, dealer and options, and a
// turn limit that keeps its games short. It panics if it finds none.
func (s Suite) Setup(r *game.Rand) game.Setup { return s.setup(r, 0, false) }

// nthSetup begins with each number of players in turn, and now and then leaves
// the turn limit alone, so that a long game is seen to its end.
func (s Suite) nthSetup(n int, r *game.Rand) game.Setup {
	players := 0
	if counts := s.Game.PlayerCounts(); n < len(counts) {
		players = counts[n]
	}
	return s.setup(r, players, n%24 == game.MaxPlayers)
}

func (s Suite) setup(r *game.Rand, wanted int, long bool) game.Setup {
	const attempts = 200
	counts := s.Game.PlayerCounts()
	var refusal error
	for attempt := range attempts {
		options := game.Options{}
		for _, o := range s.Game.Options {
			// Later attempts change fewer options, for a game in which few go together.
			if values := s.values(o); len(values) > 0 && r.IntN(2+attempt/4) == 0 {
				options[o.Name] = values[r.IntN(len(values))]
			}
		}
		if options[game.TurnLimit.Name] = strconv.Itoa(1 + r.IntN(120)); long {
			delete(options, game.TurnLimit.Name)
		}
		// The smaller of two draws favours small tables, whose games reach their end.
		players := counts[min(r.IntN(len(counts)), r.IntN(len(counts)))]
		if wanted > 0 && attempt < attempts/2 {
			players = wanted
		}
		var setup game.Setup
		if setup, refusal = s.Game.Setup(players, options); refusal == nil {
			setup.Dealer = game.Seat(1 + r.IntN(setup.Players))
			return setup
		}
	}
	panic(fmt.Sprintf("gametest: no players and options were found that the game takes: %v", refusal))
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
