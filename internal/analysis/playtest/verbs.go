package playtest

import (
	"math"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

const (
	// So many moves of each verb are weighed at a choice, first roughly and then, if the verb looks best, closely.
	movesWeighed  = 16
	roughPlayouts = 6
	closePlayouts = 100
	// A verb is called worthless only after fewestWeighings, and is left alone after mostWeighings.
	fewestWeighings  = 60
	mostWeighings    = 600
	mostWeighedGames = 3000
)

// scales find the verbs that are never worth choosing. They judge as an onlooker who sees
// every card, which gives a verb every chance: it is cleared by being best just once.
type scales struct {
	verbs map[game.Kind]*weighing
}

// A weighing is how one verb has done at choices that had another.
type weighing struct {
	cleared bool
	choices int
	// with and without are the chances of winning after it and after the best of the rest.
	// The luck of one game is shared by its choices, so each game is one observation.
	pair          stats.Pair
	with, without stats.Observation
	inGame        int
}

func newScales(g *game.Game) *scales {
	s := &scales{verbs: map[game.Kind]*weighing{}}
	for _, verb := range g.Verbs {
		s.verbs[verb.Kind] = new(weighing)
	}
	return s
}

// weighAll plays easy and random games in turn at each table.
func (s *scales) weighAll(p *purse, tables []*table) {
	tables = slices.DeleteFunc(slices.Clone(tables), func(t *table) bool { return len(t.quick) == 0 })
	if len(tables) == 0 || len(s.verbs) < 2 || tables[0].setup.Game.RealTime != nil {
		return
	}
	var sittings []*sitting
	var judges []*onlooker
	for _, t := range tables {
		sitting, judge := newSitting(p, t.setup, t.seed), newOnlooker(p, t)
		sitting.watch = func(position game.Position, due []game.Move) { s.weigh(judge, position, due) }
		sittings, judges = append(sittings, sitting), append(judges, judge)
	}
	for n := 0; n < mostWeighedGames && p.open(); n++ {
		i := n % len(tables)
		judges[i].rand.Seed(tables[i].seed, onlookerKey, uint64(n))
		sittings[i].play(n, lineup{easy: n/len(tables)%2 == 0})
		for _, w := range s.verbs {
			w.endGame()
		}
	}
}

func (w *weighing) endGame() {
	if w.with.Y > 0 {
		w.pair.A.Add(w.with)
		w.pair.B.Add(w.without)
		w.pair.Cross.Add(w.with, w.without)
	}
	w.with, w.without, w.inGame = stats.Observation{}, stats.Observation{}, 0
}

// wanted spreads the choices that are weighed over the game: the more a verb has been offered, the less often.
func (w *weighing) wanted(r *game.Rand) bool {
	if w.cleared || w.choices >= mostWeighings {
		return false
	}
	w.inGame++
	return r.IntN(w.inGame+3) < 2
}

func (s *scales) weigh(judge *onlooker, p game.Position, due []game.Move) {
	if !slices.ContainsFunc(due, func(m game.Move) bool { return m.Kind() != due[0].Kind() }) {
		return
	}
	var wanted []game.Kind
	var moves []game.Move
	// Verbs that have the same options, as two ways to play a card do, get the same sample.
	picking := judge.rand.Uint64()
	for _, alike := range byVerb(due) {
		if kind := alike[0].Kind(); s.verbs[kind].wanted(&judge.rand) {
			wanted = append(wanted, kind)
		}
		moves = append(moves, sample(alike, movesWeighed, game.NewRand(picking))...)
	}
	if len(wanted) == 0 {
		return
	}
	worths, luck := map[game.Move]float64{}, judge.rand.Uint64()
	for _, m := range moves {
		for n := uint64(0); n < roughPlayouts && !judge.overdrawn(); n++ {
			_, worth := judge.try(p, m, luck+n)
			worths[m] += worth
		}
	}
	for _, kind := range wanted {
		own, other := bestOf(moves, worths, kind, true), bestOf(moves, worths, kind, false)
		playouts := roughPlayouts
		if worths[own] > worths[other] {
			playouts = closePlayouts
		}
		s.verbs[kind].compare(judge, p, own, other, playouts)
	}
}

// bestOf returns the move of the greatest worth that is, or is not, of a verb.
func bestOf(moves []game.Move, worths map[game.Move]float64, kind game.Kind, is bool) (best game.Move) {
	for _, m := range moves {
		if m.Kind() == kind == is && (best == 0 || worths[m] > worths[best]) {
			best = m
		}
	}
	return best
}

// compare uses fresh luck, since the rough weighing flatters the moves that it picked.
func (w *weighing) compare(judge *onlooker, p game.Position, own, other game.Move, playouts int) {
	var with, without, gain, squares float64
	luck, n := judge.rand.Uint64(), float64(playouts)
	for i := range uint64(playouts) {
		if judge.overdrawn() {
			return
		}
		ownChance, ownWorth := judge.try(p, own, luck+i)
		otherChance, otherWorth := judge.try(p, other, luck+i)
		with, without = with+ownChance, without+otherChance
		gain, squares = gain+ownWorth-otherWorth, squares+(ownWorth-otherWorth)*(ownWorth-otherWorth)
	}
	w.choices++
	w.with.X, w.with.Y = w.with.X+int(with/n*stats.Win), w.with.Y+stats.Win
	w.without.X, w.without.Y = w.without.X+int(without/n*stats.Win), w.without.Y+stats.Win
	// The bar is low, since to clear a verb by luck does less harm than to accuse one.
	const standardErrors = 1.5
	w.cleared = playouts == closePlayouts && gain > standardErrors*math.Sqrt(squares)
}

// try returns the mover's payoff after a move, and its worth. That is the payoff too, but in a
// game of stakes it is the score: to fold never wins, and is often right.
func (o *onlooker) try(p game.Position, m game.Move, luck uint64) (payoff, worth float64) {
	defer func(r game.Rand) { o.rand = r }(o.rand)
	o.rand.Seed(luck)
	o.playOut(p, m)
	payoff = o.payoffs[m.Seat()-1]
	if scores := o.copy.Result().Scores; o.table.scoring.stakes && scores.Len() > 0 {
		return payoff, float64(o.table.scoring.sign * scores.Of(m.Seat()))
	}
	return payoff, payoff
}

// cost returns how much less often a verb wins than the best other move, if it was never the best and is clearly worse.
func (s *scales) cost(kind game.Kind) (e stats.Estimate, worthless bool) {
	w := s.verbs[kind]
	if w.cleared || w.choices < fewestWeighings || !w.pair.A.Known() {
		return e, false
	}
	e = w.pair.Shares(stats.Jointly(len(s.verbs)))
	return stats.Estimate{Value: -e.Value, Low: -e.High, High: -e.Low}, e.High < 0
}
