package playtest

import (
	"slices"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
)

const (
	// A thinker has as many simulations for each choice as leave it enough games, within these bounds.
	fewestSimulations = 24
	mostSimulations   = 200
	deepSimulations   = 3000
	// mostOptions is how many of its moves a thinker considers, since each costs a simulation.
	// A rationed search would itself cut them to rationedOptions, with no regard for rare verbs.
	mostOptions     = 48
	rationedOptions = 12
	// longestPlayout is where the search stops playing a guess out.
	longestPlayout = 200
)

// A pace is the shape of an average quick game, from which the work of a search in Go is reckoned.
type pace struct {
	// turnWork is the cost of a turn, and horizon the most turns of a playout.
	turns, turnWork, horizon float64
}

// simulation returns the cost of making a guess at that turn, and playing it out.
func (p pace) simulation(turn float64) float64 {
	return dealWork + p.turnWork*min(max(p.turns-turn, p.turns/3, 1), p.horizon)
}

// A thinker is the searching bots of a sitting. Like any bot, they see only what their seats see.
type thinker struct {
	*purse
	setup       game.Setup
	pace        pace
	simulations int
	searches    [game.MaxPlayers + 1]*bot.Search
	// meters has the seats whose Knowledge counts its work.
	meters [game.MaxPlayers + 1]meter
	rand   *game.Rand
}

// A meter is the Knowledge of a written game, whose search keeps to a ration.
type meter interface {
	// Work returns the machine's steps that all guesses have taken.
	Work() int
	// Spent returns the share of its ration that the last choice took.
	Spent() float64
}

func newThinker(p *purse, t *table) *thinker {
	return &thinker{purse: p, setup: t.setup, pace: t.pace, simulations: fewestSimulations}
}

// plan is called before game n. Once a few games have shown what they cost, it
// deepens the search as far as leaves room for the games that are wanted, up to most simulations.
func (t *thinker) plan(n, wanted, most int) {
	const trials = 10
	if n == trials {
		t.simulations = int(min(max(fewestSimulations*t.size/float64(wanted)/(t.spent/trials), fewestSimulations), float64(most)))
	}
}

func (t *thinker) sit(seats game.Seats, r *game.Rand) {
	clear(t.searches[:])
	t.rand = r
	setup := t.setup
	setup.Game = new(*setup.Game)
	setup.Game.Know = func(_ game.Setup, seat game.Seat) game.Knowledge {
		knowledge := t.setup.Game.Know(t.setup, seat)
		t.meters[seat], _ = knowledge.(meter)
		return knowledge
	}
	for seat := range seats.All() {
		t.searches[seat] = bot.NewSearch(setup, seat, t.simulations, r.Uint64())
		t.spend(sitWork)
	}
}

func (t *thinker) tell(log game.Log) {
	for seat, search := range t.searches {
		if search != nil {
			search.Observe(log.For(game.Seat(seat)))
		}
	}
	t.spend(tellWork)
}

func (t *thinker) choose(sight game.Sight, moves []game.Move, turn int) game.Move {
	search, meter := t.searches[sight.Seat()], t.meters[sight.Seat()]
	if meter == nil {
		moves = t.shortlist(sight, moves, mostOptions)
		t.spend(float64(max(t.simulations, 2*len(moves))) * t.pace.simulation(float64(turn)))
		m, _ := search.Choose(t.ctx, sight, moves) // It has been told of the deal.
		return m
	}
	before, ration := meter.Work(), float64(t.simulations*rationSteps)
	m, _ := search.Choose(t.ctx, sight, t.shortlist(sight, moves, rationedOptions))
	// The first guess may go far past the ration.
	t.spend(searchStepWork * max(meter.Spent()*ration, float64(meter.Work()-before)))
	return m
}

// shortlist keeps at most about so many moves: the easy bot's, and a sample of each verb's.
func (t *thinker) shortlist(sight game.Sight, moves []game.Move, most int) []game.Move {
	if len(moves) <= most {
		return moves
	}
	verbs := byVerb(moves)
	slices.SortStableFunc(verbs, func(a, b []game.Move) int { return len(a) - len(b) })
	kept := []game.Move{sight.Easy(moves, t.rand)}
	for i, alike := range verbs {
		kept = append(kept, sample(alike, max((most-len(kept))/(len(verbs)-i), 1), t.rand)...)
	}
	slices.Sort(kept)
	return slices.Compact(kept)
}

// byVerb returns a new list of the moves of each verb.
func byVerb(moves []game.Move) (verbs [][]game.Move) {
	for _, m := range moves {
		i := slices.IndexFunc(verbs, func(alike []game.Move) bool { return alike[0].Kind() == m.Kind() })
		if i < 0 {
			i, verbs = len(verbs), append(verbs, nil)
		}
		verbs[i] = append(verbs[i], m)
	}
	return verbs
}

// sample picks up to n of the moves, which it reorders.
func sample(moves []game.Move, n int, r *game.Rand) []game.Move {
	n = min(n, len(moves))
	for i := range n {
		j := i + r.IntN(len(moves)-i)
		moves[i], moves[j] = moves[j], moves[i]
	}
	return moves[:n]
}
