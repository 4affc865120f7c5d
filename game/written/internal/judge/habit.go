package judge

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
)

// fondness is how much likelier a playout is to choose a verb that gains at once than one that does not.
const fondness = 6

// learnHabits finds which verbs gain or lose at once, beside others that are offered with them.
func (j *Judge) learnHabits(program *machine.Program) {
	m, after, r := program.New(longest), program.New(longest), game.NewRand(1)
	gains := make([]moments, len(program.Verbs)+1)
	var moves []game.Move
	for steps := 0; len(program.Verbs) > 1 && steps < mostSteps; steps += m.Cost() + len(moves) {
		if m.Turn() == game.Nobody {
			m.Deal(r)
			continue
		}
		moves = m.MovesOf(moves[:0], m.Turn())
		var merits [64]float64
		var all moments
		for rest := moves; len(rest) > 0 && verbEnd(moves) < len(moves) && steps < mostSteps; rest = rest[verbEnd(rest):] {
			m.CopyTo(after)
			after.Play(rest[r.IntN(verbEnd(rest))], r)
			steps += after.Cost()
			verdict := j.Weigh(after, m.Turn())
			steps += verdict.Steps
			merits[rest[0].Kind()] = verdict.Merit
			all.add(verdict.Merit)
		}
		for kind := range gains {
			if merits[kind] > 0 {
				gains[kind].add(merits[kind] - all.mean())
			}
		}
		m.Play(moves[r.IntN(len(moves))], r)
	}
	for kind, gain := range gains {
		mean, deviation := gain.mean(), gain.deviation()
		switch certain := gain.n > 3 && mean*mean > 1e-12 && mean*mean*gain.n > 9*deviation*deviation; {
		case !certain:
			j.habits[kind] = fondness
		case mean > 0:
			j.habits[kind] = fondness * fondness
		default:
			j.habits[kind] = 2
		}
	}
}

// verbEnd returns how many moves at the start of a list have one verb.
func verbEnd(moves []game.Move) (n int) {
	for n < len(moves) && moves[n].Kind() == moves[0].Kind() {
		n++
	}
	return n
}

// Pick chooses one of a seat's moves for a playout: a verb by habit, and any of its options.
func (j *Judge) Pick(moves []game.Move, r *game.Rand) game.Move {
	chosen := moves
	if moves[0].Kind() != moves[len(moves)-1].Kind() {
		for total := 0; len(moves) > 0; {
			n, habit := verbEnd(moves), j.habits[moves[0].Kind()]
			if total += habit; r.IntN(total) < habit {
				chosen = moves[:n]
			}
			moves = moves[n:]
		}
	}
	return chosen[r.IntN(len(chosen))]
}
