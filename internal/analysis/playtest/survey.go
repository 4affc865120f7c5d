package playtest

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written"
)

const (
	// mixes is how many setups have every option picked at random.
	mixes = 24
	// mostValues is how many of one option's values are tried, if they are a range of numbers.
	mostValues = 16
	// Every setup gets surveyRounds games, for its faults, and more only while something is unused.
	surveyRounds = 40
	mostSurveyed = 200_000
	// setupWork is the cost of compiling a written game, for each byte of it.
	setupWork = 2000
)

// A survey plays every number of players and every option, whichever were asked
// for, to find the lines and verbs that none of them uses.
type survey struct {
	Config
	// coverage is nil for a game in Go.
	coverage *written.Coverage
	offered  verbSet
	games    int
	// whole is set once every setup has had a game, and blind if some game could not be traced.
	whole, blind bool
	faults       []*fault
}

func newSurvey(c Config) *survey {
	coverage, _ := written.NewCoverage(c.Game) // A game in Go has no lines.
	return &survey{Config: c, coverage: coverage}
}

func (s *survey) play(p *purse) {
	var sittings []*sitting
	wanted := s.setups()
	for n, setup := range wanted {
		if !p.open() {
			return
		}
		if sitting := s.sit(p, setup); sitting != nil && s.playOne(sitting, n, false) {
			sittings = append(sittings, sitting)
		}
	}
	s.whole = !p.overdrawn()
	for round := 1; len(sittings) > 0 && s.games < mostSurveyed && (round < surveyRounds || !s.allUsed()); round++ {
		for i, sitting := range sittings {
			if !p.open() {
				return
			}
			s.playOne(sitting, round*len(wanted)+i, round%2 == 1)
		}
	}
}

// sit returns nil for options that do not go together.
func (s *survey) sit(p *purse, wanted game.Setup) *sitting {
	p.spend(float64(setupWork * len(s.Game.Text)))
	setup, err := s.Game.Setup(wanted.Players, wanted.Options)
	if err != nil {
		if errors.As(err, new(*written.Error)) {
			s.faults = append(s.faults, &fault{err: err, players: wanted.Players, setup: wanted})
		}
		return nil
	}
	sitting := newSitting(p, setup, s.Seed)
	if s.coverage != nil {
		if traced, err := s.coverage.Position(setup); err == nil {
			sitting.position = traced
		} else {
			s.blind = true
		}
	}
	return sitting
}

func (s *survey) playOne(sitting *sitting, n int, easy bool) (whole bool) {
	const mostFaults, tracing = 50, 3
	before := sitting.spent
	o, whole := sitting.play(n, lineup{easy: easy, careless: !easy})
	if s.coverage != nil {
		sitting.spend(tracing * (sitting.spent - before))
	}
	if s.games += oneIf(whole); whole && o.faulted && len(s.faults) < mostFaults {
		// Tracing takes more steps, and may pass a limit that real play does not.
		if f := faultOf(sitting.purse, sitting.setup, s.Seed, replay{n, sitting.made}); f != nil {
			s.faults = append(s.faults, f)
		} else {
			s.blind = true
		}
	}
	s.add(&sitting.offered)
	return whole
}

func (s *survey) add(offered *verbSet) {
	for _, verb := range s.Game.Verbs {
		s.offered[verb.Kind] = s.offered[verb.Kind] || offered[verb.Kind]
	}
}

func (s *survey) allUsed() bool {
	return !slices.ContainsFunc(s.Game.Verbs, func(v game.Verb) bool { return !s.offered[v.Kind] }) && s.unrun() == nil
}

func (s *survey) unrun() [][2]int {
	if s.coverage == nil {
		return nil
	}
	return s.coverage.Unrun()
}

// learnFrom adds what the tables saw, and traces their thinking games: some lines are reached only by good play.
func (s *survey) learnFrom(p *purse, tables []*table) {
	for _, t := range tables {
		s.add(&t.offered[0])
		s.add(&t.offered[1])
		if s.unrun() == nil {
			continue
		}
		position, err := s.coverage.Position(t.setup)
		if err != nil {
			continue // The survey's own games have met this.
		}
		trace := func(r replay) {
			dealer := game.NewRand(t.seed, dealerKey, uint64(r.n))
			position.Deal(dealer)
			for _, m := range r.moves {
				position.Play(m, dealer)
				p.spend(float64(workOf(position, 0)))
			}
			s.games++
		}
		if t.deepWin != nil {
			trace(*t.deepWin)
		}
		for n := 0; n < len(t.thinking) && !p.stopped && s.unrun() != nil; n++ {
			trace(replay{n, t.thinking[n].made})
		}
	}
}

// setups lists each number of players, then each option's other values, then some mixes.
func (s *survey) setups() (setups []game.Setup) {
	counts, r := s.Game.PlayerCounts(), game.NewRand(s.Seed)
	options := slices.DeleteFunc(slices.Clone(s.Game.Options), func(o game.Option) bool {
		return o.Name == game.TurnLimit.Name || len(valuesOf(o)) == 0
	})
	for _, players := range counts {
		setups = append(setups, game.Setup{Players: players, Options: s.Options})
	}
	for _, o := range options {
		for _, value := range valuesOf(o) {
			for _, players := range slices.Compact([]int{counts[0], counts[len(counts)-1]}) {
				setups = append(setups, game.Setup{Players: players, Options: game.Options{o.Name: value}})
			}
		}
	}
	for n := 0; n < mixes && len(options) > 0; n++ {
		mix := game.Setup{Players: counts[n%len(counts)], Options: game.Options{}}
		for _, o := range options {
			values := valuesOf(o)
			mix.Options[o.Name] = values[r.IntN(len(values))]
		}
		setups = append(setups, mix)
	}
	var distinct []game.Setup
	for _, setup := range setups {
		setup.Options = changedOptions(s.Game, setup.Options)
		if !slices.ContainsFunc(distinct, func(other game.Setup) bool {
			return other.Players == setup.Players && maps.Equal(other.Options, setup.Options)
		}) {
			distinct = append(distinct, setup)
		}
	}
	return distinct
}

// changedOptions leaves out those that have their default.
func changedOptions(g *game.Game, options game.Options) game.Options {
	changed := maps.Clone(options)
	maps.DeleteFunc(changed, func(name, value string) bool {
		o, err := g.Option(name)
		return err == nil && o.Default == value
	})
	return changed
}

// valuesOf returns an option's words, and its numbers or a spread of them with both ends.
func valuesOf(o game.Option) (values []string) {
	for _, choice := range o.Choices {
		values = append(values, choice.Value)
	}
	if count := o.Max - o.Min + 1; o.Max > 0 {
		for n := range min(count, mostValues) {
			values = append(values, strconv.Itoa(o.Min+n*(count-1)/max(min(count, mostValues)-1, 1)))
		}
	}
	return values
}
