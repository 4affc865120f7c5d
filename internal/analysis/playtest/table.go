package playtest

import (
	"math"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// The most games of each sort at one table, past which more would tell an inventor nothing.
const (
	mostQuick    = 10_000
	mostThinking = 2000
	mostSkill    = 5000
	// A thinker searches less deeply rather than play fewer games than these.
	wantedThinking = 300
	wantedSkill    = 2000
	wantedDeep     = 20
	// controls is how many random games each game of skill is compared with.
	controls = 4
)

// A table is the games of one number of players. Game n of each sort is on deal n.
type table struct {
	setup game.Setup
	seed  uint64

	quick, thinking []outcome
	quickWork       float64
	// These are what the quick games showed. choices counts their moves that were not forced.
	choices int
	pace    pace
	scoring scoring
	// skilled has the payoffs of a side that thinks among random ones, and unskilled what it gets at random.
	skilled, unskilled []stats.Observation
	// leads has each game's changes of lead, where scores do not show them.
	leads []stats.Observation
	// trap is set if thinking cannot end the quick games that stall.
	trap bool
	// simulations is the search of the thinking games.
	simulations int
	// skillFault is the first game of skill that had a fault.
	skillFault *fault
	// deepWin is the first game of skill in which a patience was won.
	deepWin *replay
	// deepScores has the scores of those games, if no quick game was won.
	deepScores []stats.Observation
	offered    [2]verbSet
}

// A replay is the moves that were made on deal n.
type replay struct {
	n     int
	moves []game.Move
}

var quickBots = lineup{easy: true}

func (t *table) playQuick(p *purse) {
	s := newSitting(p, t.setup, t.seed)
	for n := 0; n < mostQuick && p.open(); n++ {
		if o, whole := s.play(n, quickBots); whole {
			t.quick, t.quickWork = append(t.quick, o), p.spent
		}
	}
	t.offered[0] = s.offered
}

// takeStock reads the quick games, for the jobs that follow them.
func (t *table) takeStock() {
	turns := 0
	for _, o := range t.quick {
		turns, t.choices = turns+o.turns, t.choices+o.moves-o.forced
	}
	t.pace = pace{turns: float64(turns) / float64(max(len(t.quick), 1)), turnWork: t.quickWork / float64(max(turns, 1)), horizon: longestPlayout}
	if evaluator, ok := t.setup.Position().(game.Evaluator); ok {
		t.pace.horizon = float64(evaluator.Horizon())
	}
	t.scoring = scoringOf(t.quick)
}

// canThink is false for a game without searching bots, or so slow that not one quick game ended.
func (t *table) canThink() bool {
	return len(t.quick) > 0 && (t.setup.Game.Know != nil || t.setup.Game.RealTime != nil)
}

func (t *table) playThinking(p *purse) {
	s := newSitting(p, t.setup, t.seed)
	s.thinker = newThinker(p, t)
	t.trap = t.findTrap(s)
	for n := 0; t.canThink() && n < mostThinking && p.open(); n++ {
		s.thinker.plan(n, wantedThinking, mostSimulations)
		if o, whole := s.play(n, lineup{thinkers: game.Table(t.setup.Players)}); whole {
			o.made = slices.Clone(s.made)
			t.thinking = append(t.thinking, o)
		}
	}
	t.simulations, t.offered[1] = s.thinker.simulations, s.offered
}

// findTrap has thinkers take over a few quick games that stalled, half-way to the limit. It
// reports whether they could end none of them: if so, those games were stuck, and not just aimless.
func (t *table) findTrap(s *sitting) (stuck bool) {
	const most = 4
	rescuers := lineup{easy: true, thinkers: game.Table(t.setup.Players), from: t.setup.Options.Int(game.TurnLimit.Name) / 2}
	if !t.canThink() || t.setup.Game.RealTime != nil {
		return false
	}
	for n, tried := 0, 0; n < len(t.quick) && tried < most && s.spent < s.size/4; n++ {
		if !t.quick[n].stalled {
			continue
		}
		if o, _ := s.play(n, rescuers); !o.stalled {
			return false
		}
		tried, stuck = tried+1, true
	}
	return stuck
}

// playSkill has each side in turn think. Setting that against random games of the same
// deal takes out the luck of the cards and of the seat.
func (t *table) playSkill(p *purse) {
	s, sides := newSitting(p, t.setup, t.seed), t.setup.Sides()
	s.thinker = newThinker(p, t)
	wanted, most := wantedSkill, mostSimulations
	// If a patience is never won by luck, whether it can be won at all matters more than a narrow interval.
	if sides == 1 && !slices.ContainsFunc(t.quick, func(o outcome) bool { return o.winners != 0 }) {
		wanted, most = wantedDeep, deepSimulations
	}
	for n := 0; t.canThink() && n < mostSkill && p.open(); n++ {
		s.thinker.plan(n, wanted, most)
		seat := game.Seat(n%sides + 1)
		o, whole := s.play(n, lineup{thinkers: t.setup.Side(seat)})
		if whole && o.faulted && t.skillFault == nil {
			t.skillFault = faultOf(p, t.setup, t.seed, replay{n, s.made})
		}
		if whole && o.winners != 0 && t.deepWin == nil && sides == 1 {
			t.deepWin = &replay{n, slices.Clone(s.made)}
		}
		if whole && most == deepSimulations {
			t.deepScores = append(t.deepScores, o.score.observed())
		}
		var control stats.Observation
		for luck := 0; luck < controls && whole; luck++ {
			var random outcome
			random, whole = s.play(n, lineup{luck: luck})
			control.X, control.Y = control.X+t.payoff(random, seat), control.Y+stats.Win
		}
		if whole {
			t.skilled, t.unskilled = append(t.skilled, stats.Observation{X: t.payoff(o, seat), Y: stats.Win}), append(t.unskilled, control)
		}
	}
}

// outOfDepth reports whether a patience's score still changes with a deeper search,
// so that never winning may tell of the bots and not of the game.
func (t *table) outOfDepth() bool {
	var shallow []stats.Observation
	for _, o := range t.thinking {
		shallow = append(shallow, o.score.observed())
	}
	pair, known := pairOf(t.deepScores, shallow)
	return known && pair.Means(stats.Level).Excludes(0)
}

func (t *table) payoff(o outcome, seat game.Seat) int {
	return stats.Payoff(t.setup, game.Result{Winners: o.winners}, seat)
}

// winningSides counts the players or teams that won.
func (t *table) winningSides(o outcome) (n int) {
	for seat := range game.Table(t.setup.Sides()).All() {
		n += oneIf(t.setup.Side(seat)&o.winners != 0)
	}
	return n
}

// again plays a quick game once more, and returns its moves.
func (t *table) again(b *budget, n int) []game.Move {
	s := newSitting(&purse{budget: &budget{ctx: b.ctx, pause: b.pause}, size: math.Inf(1)}, t.setup, t.seed)
	s.play(n, quickBots)
	return s.made
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
