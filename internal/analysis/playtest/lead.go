package playtest

import (
	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/lab/stats"
)

// A lead counts how often it passes from one side to another.
type lead struct {
	holder  game.Seat
	changes int
}

// pass gives a side the lead. Nobody leaves it where it was.
func (l *lead) pass(to game.Seat) {
	if to != game.Nobody && to != l.holder {
		l.changes += oneIf(l.holder != game.Nobody)
		l.holder = to
	}
}

// A scoreline is what the scores did in one game. Which end of them wins is not known until all are played.
type scoreline struct {
	highest, lowest lead
	// early is set if the scores differed before the end, and kept if the result has any.
	early, kept bool
	total       int
	// sign is 1 if the winners' scores were above the mean, and -1 if below.
	sign int
}

func (s *scoreline) follow(p game.Position, setup game.Setup) {
	scorer, ok := p.(interface{ Scores() game.Scores })
	if !ok {
		return
	}
	scores := scorer.Scores()
	if scores.Len() == 0 {
		return
	}
	high, low := soleBest(scores, setup.Sides(), 1), soleBest(scores, setup.Sides(), -1)
	s.highest.pass(high)
	s.lowest.pass(low)
	s.early = s.early || high|low != game.Nobody && p.Turn() != game.Nobody
}

// soleBest returns the side whose score times sign is greater than every other's, if any. Seat n is on side n.
func soleBest(scores game.Scores, sides, sign int) game.Seat {
	best, most := game.Seat(1), sign*scores.Of(1)
	for seat := game.Seat(2); int(seat) <= sides; seat++ {
		if score := sign * scores.Of(seat); score > most {
			best, most = seat, score
		} else if score == most {
			best = game.Nobody
		}
	}
	return best
}

func (s *scoreline) end(result game.Result) {
	if s.kept = result.Scores.Len() > 0; !s.kept {
		return
	}
	for _, score := range result.Scores.List() {
		s.total += score
	}
	if result.Winners != 0 {
		above := result.Scores.Of(result.Winners.After(game.Nobody))*result.Scores.Len() - s.total
		s.sign = min(max(above, -1), 1)
	}
}

func (s scoreline) observed() (o stats.Observation) {
	o.AddScore(s.total)
	return o
}

// A scoring is what a game's scores mean.
type scoring struct {
	// sign is 1 if high scores win, -1 if low ones do, and 0 if scores do not say who wins.
	sign int
	// running is set if they show who leads in play, and stakes if one gains only what others lose.
	running, stakes bool
}

func scoringOf(games []outcome) (s scoring) {
	signs, early := 0, 0
	s.stakes = true
	for _, o := range games {
		signs, early = signs+o.score.sign, early+oneIf(o.score.early)
		s.stakes = s.stakes && o.score.kept && o.score.total == games[0].score.total
	}
	if 2*max(signs, -signs) > len(games) {
		s.sign = min(max(signs, -1), 1)
	}
	s.running, s.stakes = s.sign != 0 && 2*early > len(games), s.sign != 0 && s.stakes
	return s
}

func (s scoring) changes(o outcome) int {
	if s.sign < 0 {
		return o.score.lowest.changes
	}
	return o.score.highest.changes
}

const (
	// An onlooker looks about so many times in a game, and plays it out so many times at each look.
	looks                        = 8
	lookPlayouts                 = 64
	fewestFollowed, mostFollowed = 4, 300
	// clearLead is how far a chance must pass the leader's to take the lead: twice what the playouts' luck would give.
	clearLead = 0.25
)

// followLead has an onlooker, who sees every card, judge who is ahead in games whose scores do not say.
func (t *table) followLead(p *purse) {
	if t.scoring.running || t.setup.Sides() == 1 || t.setup.Game.RealTime != nil {
		return
	}
	s := newSitting(p, t.setup, t.seed)
	judge := newOnlooker(p, t)
	for n := 0; n < min(len(t.quick), mostFollowed) && p.open(); n++ {
		var l lead
		judge.rand.Seed(t.seed, onlookerKey, uint64(n))
		every := max(t.quick[n].moves/looks, 1)
		s.watch = func(position game.Position, _ []game.Move) {
			if (s.moves-1)%every == 0 {
				l.pass(judge.ahead(position, l.holder))
			}
		}
		if o, whole := s.play(n, quickBots); whole && !p.overdrawn() {
			if t.winningSides(o) == 1 {
				l.pass(t.setup.Side(o.winners.After(game.Nobody)).After(game.Nobody))
			}
			t.leads = append(t.leads, stats.Observation{X: l.changes, Y: 1})
		}
	}
}

// An onlooker sees every card, and plays positions out by the game's rules of thumb.
type onlooker struct {
	*purse
	table   *table
	rand    game.Rand
	copy    game.Position
	moves   []game.Move
	payoffs []float64
}

func newOnlooker(p *purse, t *table) *onlooker {
	return &onlooker{purse: p, table: t, moves: make([]game.Move, 0, 1024), payoffs: make([]float64, t.setup.Players)}
}

// playOut leaves the outcome in copy and payoffs. first may be no move.
func (o *onlooker) playOut(p game.Position, first game.Move) {
	o.copy = p.Copy(o.copy)
	if stock, ok := o.copy.(game.Restocker); ok {
		stock.Restock(&o.rand)
	}
	if first != 0 {
		o.copy.Play(first, &o.rand)
	}
	bot.Payoffs(o.table.setup, o.copy, o.moves, &o.rand, o.payoffs)
	o.spend(dealWork/2 + float64(o.copy.Turns()-p.Turns())*o.table.pace.turnWork)
}

// ahead returns the side that is clearly likelier to win than the leader or, without one, than any other.
func (o *onlooker) ahead(p game.Position, leader game.Seat) game.Seat {
	var chances [game.MaxPlayers + 1]float64
	sides := o.table.setup.Sides()
	for n := 0; n < lookPlayouts && !o.overdrawn(); n++ {
		o.playOut(p, 0)
		for i, payoff := range o.payoffs[:sides] {
			chances[i+1] += payoff / lookPlayouts
		}
	}
	best, second := game.Nobody, game.Nobody
	for seat := range game.Table(sides).All() {
		if chances[seat] > chances[best] {
			best, second = seat, best
		} else if chances[seat] > chances[second] {
			second = seat
		}
	}
	if leader == game.Nobody {
		leader = second
	}
	if chances[best] < chances[leader]+clearLead {
		return game.Nobody
	}
	return best
}
