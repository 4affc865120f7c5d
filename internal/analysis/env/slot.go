package env

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/analysis/agent"
	"github.com/baize-cards/baize/internal/analysis/arena"
)

// The keys that keep a game's generators apart.
const (
	dealerKey = iota
	seatKey
	botKey
	guessKey
)

// mostIdleDeals is how many games in a row may end without a choice for the agent.
const mostIdleDeals = 1000

// A slot is one place in a batch, where game follows game.
type slot struct {
	*rules
	table *agent.Table
	// seed and index name its series of games, of which dealt have been begun.
	seed, index, dealt uint64
	dealer             dealer
	luck               game.Rand
	// seat is whose observation is shown: who is choosing, or at the end who chose last.
	seat game.Seat
	// result is zero until the game is over.
	result game.Result
	// now is the game in hand, and last the one that ended before it.
	now, last episode
	// guessed is set if the game began as a guess, and so has no history.
	guessed bool

	// bots has the opponents, from the agent's left.
	bots []bot.Bot
	// told plays the same game with events, for bots that listen. It is nil until one of them is due.
	told *retelling
}

// A dealer is not a *game.Rand, on which the guesses of one written game would all draw together.
type dealer struct{ game.Rand }

// An episode is all that is needed to play a game again.
type episode struct {
	dealer dealer
	// agent is Nobody in self-play.
	agent game.Seat
	moves []game.Move
	// bots seeds the bots that listen.
	bots  uint64
	ended bool
}

func (r *rules) newSlot(table *agent.Table) *slot {
	s := &slot{rules: r, table: table}
	for _, level := range r.opponents {
		s.bots = append(s.bots, level.New())
	}
	return s
}

// restart begins a series of games.
func (s *slot) restart(ctx context.Context, seed uint64, index int) error {
	s.seed, s.index, s.dealt, s.now.ended, s.last.ended = seed, uint64(index), 0, false, false
	return s.deal(ctx)
}

// deal begins the next game in which the agent has something to choose.
func (s *slot) deal(ctx context.Context) error {
	if s.guessed {
		s.table, s.guessed, s.now.ended = s.NewTable(), false, false
	}
	if s.now.ended {
		s.now, s.last = s.last, s.now
	}
	for range mostIdleDeals {
		s.begin()
		if err := s.advance(ctx); err != nil || !s.result.Over() {
			return err
		}
	}
	if faulter, ok := s.table.Position().(game.Faulter); ok && faulter.Fault() != nil {
		return faulter.Fault()
	}
	return fmt.Errorf("%d games in a row ended without a choice for the agent", mostIdleDeals)
}

func (s *slot) begin() {
	s.dealer.Seed(s.seed, dealerKey, s.index, s.dealt)
	s.now = episode{dealer: s.dealer, agent: s.agentSeat, moves: s.now.moves[:0]}
	if s.bots != nil && s.agentSeat == game.Nobody {
		s.luck.Seed(s.seed, seatKey, s.index, s.dealt)
		s.now.agent = game.Seat(1 + s.luck.IntN(s.Setup.Players))
	}
	s.luck.Seed(s.seed, botKey, s.index, s.dealt)
	s.now.bots, s.result, s.told = s.luck.Uint64(), game.Result{}, nil
	s.dealt++
	s.table.Deal(&s.dealer)
}

// act takes a legal action, and plays on to the agent's next choice.
func (s *slot) act(ctx context.Context, action int) error {
	m := s.table.Take(action)
	if m == 0 {
		return nil
	}
	s.play(m)
	return s.advance(ctx)
}

// forfeit gives the game to the other sides.
func (s *slot) forfeit() {
	s.result, s.now.ended = game.Result{End: endIllegal, Winners: game.Table(s.Setup.Players) &^ s.Setup.Side(s.seat)}, true
}

func (s *slot) play(m game.Move) {
	s.now.moves = append(s.now.moves, m)
	s.table.Play(m, &s.dealer)
}

func (s *slot) advance(ctx context.Context) error {
	p := s.table.Position()
	for {
		seat := p.Turn()
		if seat == game.Nobody {
			s.result, s.now.ended = p.Result(), true
			return nil
		}
		moves := s.table.Moves()
		due := game.Due(moves)
		var m game.Move
		if len(due) < len(moves) {
			m = arena.Duty(p, game.Table(s.Setup.Players))
		}
		switch {
		case m != 0:
		case s.now.agent == game.Nobody || seat == s.now.agent:
			if m = s.table.Offer(due, s.skipForced); m == 0 {
				s.seat = seat
				return nil
			}
		default:
			var err error
			if m, err = s.botsMove(ctx, seat, due); err != nil {
				return err
			}
		}
		s.play(m)
	}
}

// botAt returns the place among the opponents of the one in a seat.
func (r *rules) botAt(e *episode, seat game.Seat) int {
	return (int(seat)-int(e.agent)+r.Setup.Players)%r.Setup.Players - 1
}

func (s *slot) botsMove(ctx context.Context, seat game.Seat, moves []game.Move) (game.Move, error) {
	if len(moves) == 1 {
		return moves[0], nil
	}
	b := s.bots[s.botAt(&s.now, seat)]
	if _, listens := b.(bot.Listener); !listens {
		// Seeded for each move, it has no state that a clone would need.
		b.Sit(s.Setup, seat, s.luck.Uint64())
		return b.Choose(ctx, game.SightOf(s.table.Position(), seat), moves)
	}
	if s.told == nil {
		s.told = s.retell(&s.now, s.seatListeners())
	}
	s.told.catchUp(s.now.moves)
	m, err := b.Choose(ctx, game.SightOf(s.told.Position(), seat), moves)
	return m, errors.Join(err, ctx.Err())
}

func (s *slot) seatListeners() func(game.Log) {
	listeners := map[game.Seat]bot.Listener{}
	for seat := range (game.Table(s.Setup.Players) &^ game.SeatsOf(s.now.agent)).All() {
		if listener, ok := s.bots[s.botAt(&s.now, seat)].(bot.Listener); ok {
			listener.Sit(s.Setup, seat, game.NewRand(s.now.bots, uint64(seat)).Uint64())
			listeners[seat] = listener
		}
	}
	return func(log game.Log) {
		for seat, listener := range listeners {
			listener.Observe(log.For(seat))
		}
	}
}

// A retelling plays an episode again through a Session, which alone makes events and records.
type retelling struct {
	*game.Session
	hear func(game.Log)
	told int
}

func (r *rules) retell(e *episode, hear func(game.Log)) *retelling {
	session, log := game.NewSession(r.Setup, new(e.dealer))
	hear(log)
	t := &retelling{Session: session, hear: hear}
	t.catchUp(e.moves)
	return t
}

func (t *retelling) catchUp(moves []game.Move) {
	for ; t.told < len(moves); t.told++ {
		log, err := t.Play(moves[t.told])
		if err != nil {
			panic(fmt.Sprintf("env: the rules refuse %q, which they listed: %v", t.Setup().Game.FormatLine(moves[t.told]), err))
		}
		t.hear(log)
	}
}

// record returns the game in hand, or the latest that has ended.
func (s *slot) record(finished bool) (game.Record, error) {
	e := &s.now
	if finished && !e.ended {
		e = &s.last
	}
	switch {
	case s.guessed:
		return game.Record{}, errors.New("a guess has no record, since it was never dealt")
	case finished && !e.ended:
		return game.Record{}, errors.New("no game has finished there since the reset")
	}
	record := s.retell(e, func(game.Log) {}).Record()
	for seat := range game.Table(s.Setup.Players).All() {
		name := fmt.Sprintf("agent %d", seat)
		if e.agent == seat {
			name = "agent"
		} else if e.agent != game.Nobody {
			name = s.opponents[s.botAt(e, seat)].Name
		}
		record.About.Names = append(record.About.Names, name)
	}
	return record, nil
}

// clone returns a slot that goes on as this one would, but for the luck of bots that listen.
func (s *slot) clone(r *rules) *slot {
	other := r.newSlot(s.table.Copy())
	other.seed, other.index, other.dealt, other.dealer, other.luck = s.seed, s.index, s.dealt, s.dealer, s.luck
	other.seat, other.result, other.guessed, other.now, other.last = s.seat, s.result, s.guessed, s.now, s.last
	other.now.moves, other.last.moves = slices.Clone(s.now.moves), slices.Clone(s.last.moves)
	return other
}

// guesser returns a function that deals guesses for the choosing seat, from its events and view alone.
func (s *slot) guesser() (func(*game.Rand) game.Position, error) {
	switch {
	case s.guessed:
		return nil, errors.New("it is a guess already, which can only be cloned")
	case s.result.Over():
		return nil, errors.New("it is over, so nobody has anything to guess")
	}
	knowledge := s.Setup.Game.Know(s.Setup, s.seat)
	told := s.retell(&s.now, func(log game.Log) {
		for _, e := range log.For(s.seat) {
			knowledge.Observe(e)
		}
	})
	return knowledge.Guesser(told.View(s.seat)), nil
}
