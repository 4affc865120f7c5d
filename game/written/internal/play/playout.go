package play

import (
	"slices"
	"sync"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/judge"
	"github.com/baize-cards/baize/game/written/internal/machine"
)

// A playout is judged where it stands once it has had its share of a choice's work,
// which is from shortPlayout to longPlayout steps. Many short ones tell more than a few long.
const (
	fewestPlayouts = 48
	shortPlayout   = 3 * simulationSteps
	longPlayout    = 24 * simulationSteps
)

// Appraise plays on, and returns a seat's payoff, or an estimate of it, and its merit.
func (g *guessed) Appraise(seat game.Seat, r *game.Rand) (payoff, merit float64) {
	k, m := g.knowledge, g.Machine
	limit := k.played + min(max(k.allowed/fewestPlayouts, shortPlayout), longPlayout)
	playFor := func(moves int) judge.Verdict {
		for ; moves > 0 && m.Turn() != game.Nobody && k.played < limit && !g.redealt; moves-- {
			k.moves = m.MovesOf(k.moves[:0], m.Turn())
			k.played += len(k.moves)
			g.play(g.judged.Pick(k.moves, r), &k.dealer)
		}
		verdict := g.judged.Weigh(m, seat)
		k.played += verdict.Steps + 100
		return verdict
	}
	var verdict judge.Verdict
	switch {
	case m.Program.Standing == nil:
		verdict = playFor(g.judged.Horizon)
	case m.Teams == 1:
		// With nobody to answer, the hint is best followed: random play would only throw the game away.
		for n := 0; n < greedyMoves && m.Turn() != game.Nobody && k.played < limit; n++ {
			g.play(g.greedy(seat, r), &k.dealer)
		}
		verdict = playFor(0)
	default:
		soon := playFor(m.Players)
		verdict = playFor(g.judged.Horizon)
		verdict.Merit = (soon.Merit + verdict.Merit) / 2
	}
	if m.Turn() != game.Nobody {
		return verdict.Chance, verdict.Merit
	}
	return k.setup.Payoff(m.Result(), seat), verdict.Merit
}

const greedyMoves, greedyTries = 3, 8

// greedy returns the move, of a few, after which a seat stands best.
func (g *guessed) greedy(seat game.Seat, r *game.Rand) game.Move {
	k := g.knowledge
	if k.trial == nil {
		k.trial = g.New(g.TurnLimit)
	}
	k.moves = g.MovesOf(k.moves[:0], g.Machine.Turn())
	best, most := k.moves[0], 0.0
	for i := 0; i < min(len(k.moves), greedyTries) && len(k.moves) > 1; i++ {
		j := i + r.IntN(len(k.moves)-i)
		k.moves[i], k.moves[j] = k.moves[j], k.moves[i]
		g.CopyTo(k.trial)
		k.trial.Play(k.moves[i], r)
		k.played += k.trial.Cost()
		verdict := g.judged.Weigh(k.trial, seat)
		if k.played += verdict.Steps + 100; k.trial.Turn() == game.Nobody {
			verdict.Merit += 2*k.setup.Payoff(k.trial.Result(), seat) - 1
		}
		if i == 0 || verdict.Merit > most {
			best, most = k.moves[i], verdict.Merit
		}
	}
	return best
}

// play makes a move, and notes if it began a new deal, whose luck would only hide what the last one's play has done.
func (g *guessed) play(move game.Move, dealer *fairDealer) {
	dealer.most = 0
	g.Machine.Play(move, dealer)
	g.knowledge.played += g.Cost()
	g.redealt = g.judged.IsDeal(dealer.most)
}

// A fairDealer gives the same cards the same order, however they lay, so that all of a seat's moves meet the same luck.
type fairDealer struct {
	game.Rand
	// most is the largest number of cards that it has shuffled.
	most int
}

func (d *fairDealer) Shuffle(cards []game.Card) {
	slices.Sort(cards)
	d.Rand.Shuffle(cards)
	d.most = max(d.most, len(cards))
}

func (p *Position) judge() *judge.Judge {
	if p.judged != nil {
		return p.judged
	}
	r, program := p.Rules, p.Program
	r.mutex.Lock()
	get := r.judges[program]
	if get == nil {
		if len(r.judges) == keptPrograms || r.judges == nil {
			r.judges = map[*machine.Program]func() *judge.Judge{}
		}
		get = sync.OnceValue(func() *judge.Judge { return judge.New(program) })
		r.judges[program] = get
	}
	r.mutex.Unlock()
	p.judged = get()
	return p.judged
}

// Horizon implements game.Evaluator.
func (p *Position) Horizon() int { return p.judge().Horizon }

// Odds implements game.Evaluator.
func (p *Position) Odds(seat game.Seat) float64 {
	chance := p.judge().Weigh(p.Machine, seat).Chance
	if p.Teams == 1 {
		return chance / (1 - chance) / float64(p.Players)
	}
	return chance
}

// Playout implements game.PlayoutPolicy.
func (p *Position) Playout(buf []game.Move, r *game.Rand) game.Move {
	return p.judge().Pick(p.MovesOf(buf[:0], p.Turn()), r)
}

// Restock implements game.Restocker. A stock is any pile that nobody owns or sees.
func (p *Position) Restock(r *game.Rand) {
	for i := range p.Places {
		if place := &p.Places[i]; !place.Fan && place.SeenBy == 0 && place.Owners == 0 {
			p.Reshuffle(i, r)
		}
	}
}
