package playtest

import (
	"slices"
	"time"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/arena"
)

// A lineup says who plays a game.
type lineup struct {
	// thinkers search, or in real time are quick. The other seats play easy, or else at random.
	thinkers game.Seats
	easy     bool
	// from is the turn before which the thinkers play as the others do.
	from int
	// careless seats commit fouls too: they make any legal move, and neglect their duties.
	careless bool
	// luck tells apart games of the same deal and bots.
	luck int
}

// An outcome is what one game showed.
type outcome struct {
	winners                game.Seats
	stalled, faulted, loss bool
	turns                  int
	// moves counts those made in turn, and forced those of them that were the only one.
	moves, forced int
	score         scoreline
	// took is the time that a real-time game would take.
	took time.Duration
	// made is kept only for games that are too dear to play again.
	made []game.Move
}

// The keys that keep the generators of one game apart.
const (
	dealerKey = iota
	botKey
	onlookerKey
)

// A sitting plays games of one setup, out of one purse. Game n always has the same deal.
type sitting struct {
	*purse
	setup    game.Setup
	seed     uint64
	position game.Position
	// thinker is needed for a lineup with thinkers. watch, if not nil, sees each choice before it is made.
	thinker *thinker
	watch   func(p game.Position, due []game.Move)

	offered      verbSet
	dealer, luck game.Rand
	legal, made  []game.Move
	// The game in hand. It has a session if some seat must be told what happens.
	outcome
	current game.Position
	session *game.Session
}

// A verbSet is indexed by game.Kind.
type verbSet [256]bool

func newSitting(p *purse, setup game.Setup, seed uint64) *sitting {
	return &sitting{purse: p, setup: setup, seed: seed, position: setup.Position()}
}

// play plays game n, unless the purse runs out first.
func (s *sitting) play(n int, l lineup) (o outcome, whole bool) {
	s.deal(n, l)
	if s.setup.Game.RealTime != nil {
		s.race(l)
	}
	p := s.current
	for p.Turn() != game.Nobody {
		if s.overdrawn() {
			return o, false
		}
		s.list()
		s.make(s.choose(l))
	}
	result := p.Result()
	s.winners, s.turns = result.Winners, p.Turns()
	s.stalled, s.faulted = result.End == game.OutOfTurns.Name, result.End == game.Faulted.Name
	s.loss = slices.ContainsFunc(s.setup.Game.Ends, func(e game.End) bool { return e.Loss && e.Name == result.End })
	s.score.end(result)
	return s.outcome, !s.stopped
}

func (s *sitting) deal(n int, l lineup) {
	s.dealer.Seed(s.seed, dealerKey, uint64(n))
	s.luck.Seed(s.seed, botKey, uint64(n), uint64(l.luck))
	s.outcome, s.made, s.session, s.current = outcome{}, s.made[:0], nil, s.position
	if l.thinkers == 0 || s.setup.Game.RealTime != nil {
		s.current.Deal(&s.dealer)
	} else {
		var log game.Log
		s.session, log = game.NewSession(s.setup, &s.dealer)
		s.current = s.session.Position()
		s.thinker.sit(l.thinkers, game.NewRand(s.seed, botKey, uint64(n)))
		s.thinker.tell(log)
	}
	s.spend(float64(dealWork + workOf(s.current, 0)))
}

func (s *sitting) list() {
	s.legal = s.current.Moves(s.legal[:0])
	for _, m := range s.legal {
		s.offered[m.Kind()] = true
	}
}

func (s *sitting) choose(l lineup) game.Move {
	if l.careless {
		return s.legal[s.luck.IntN(len(s.legal))]
	}
	p, due := s.current, game.Due(s.legal)
	if len(due) < len(s.legal) {
		if duty := arena.Duty(p, game.Table(s.setup.Players)); duty != 0 {
			return duty
		}
	}
	if s.moves++; s.watch != nil {
		s.watch(p, due)
	}
	switch seat := due[0].Seat(); {
	case len(due) == 1:
		s.forced++
		return due[0]
	case l.thinkers.Has(seat) && p.Turns() >= l.from:
		return s.thinker.choose(game.SightOf(p, seat), due, p.Turns())
	case l.easy:
		return game.SightOf(p, seat).Easy(due, &s.luck)
	}
	return due[s.luck.IntN(len(due))]
}

func (s *sitting) make(m game.Move) {
	if s.made = append(s.made, m); s.session == nil {
		s.current.Play(m, &s.dealer)
	} else {
		log, _ := s.session.Play(m) // The rules listed it.
		s.thinker.tell(log)
	}
	s.spend(float64(workOf(s.current, len(s.legal))))
	s.score.follow(s.current, s.setup)
}

// race plays a real-time game to its end.
func (s *sitting) race(l lineup) {
	reflexes := make([]*bot.Reflex, s.setup.Players)
	for i := range reflexes {
		level := "random"
		if l.thinkers.Has(game.Seat(i + 1)) {
			level = "hard"
		} else if l.easy {
			level = "easy"
		}
		reflexes[i], _ = bot.NewReflex(level, s.luck.Uint64()) // These levels exist.
	}
	s.took = arena.NewRace(s.setup.Game, reflexes).Play(s.current, func(m game.Move) {
		s.list()
		s.make(m)
	})
}

// recordOf returns the record of game n, given its moves.
func recordOf(setup game.Setup, seed uint64, n int, moves []game.Move, title string) string {
	session, _ := game.NewSession(setup, game.NewRand(seed, dealerKey, uint64(n)))
	for _, m := range moves {
		_, _ = session.Play(m) // These moves have been played on these shuffles.
	}
	record := session.Record()
	record.About.Title = title
	return record.String()
}
