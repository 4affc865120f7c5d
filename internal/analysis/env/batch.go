package env

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/baize-cards/baize/bot"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/text"
)

const (
	mostGames = 1 << 16
	// mostBytes bounds the arrays of one batch.
	mostBytes = 1 << 28
	// quickShare is how many games a thread takes at a time, unless bots search in them.
	quickShare = 32
)

var little = binary.LittleEndian

// A batch is games that are stepped together.
type batch struct {
	*rules
	slots []*slot
	dealt bool
	// share is how many of them a thread takes at a time.
	share int
	// data is the arrays below, end to end, as they are sent.
	data                                                                         []byte
	reward, payoffs, scores, observation, mask, seat, terminated, truncated, end []byte
	// actions is those of the step in hand.
	actions []byte
	// stepSlot is kept, since making it for each step would allocate.
	stepSlot job
}

func (r *rules) newBatch(games int) (*batch, error) {
	b := &batch{rules: r, share: quickShare}
	arrays := []*[]byte{&b.reward, &b.payoffs, &b.scores, &b.observation, &b.mask, &b.seat, &b.terminated, &b.truncated, &b.end}
	widths, width := []int{4, 4 * r.Setup.Players, 4 * r.Setup.Players, r.Size, len(r.Actions), 1, 1, 1, 1}, 0
	for _, w := range widths {
		width += w
	}
	if most := min(mostGames, mostBytes/width); games < 1 || games > most {
		return nil, fmt.Errorf("a batch of %s has from 1 to %d games, not %d", r.Setup.Game.Title, most, games)
	}
	b.slots, b.data, b.stepSlot = make([]*slot, games), make([]byte, games*width), b.stepOne
	rest := b.data
	for i, array := range arrays {
		*array, rest = rest[:games*widths[i]], rest[games*widths[i]:]
	}
	for _, level := range r.opponents {
		if _, listens := level.New().(bot.Listener); listens {
			b.share = 1
		}
	}
	return b, nil
}

func row(array []byte, i, width int) []byte { return array[i*width : (i+1)*width] }

var errNotDealt = errors.New("the games have not been dealt: reset them first")

// reset deals every game. Without a seed, each goes on to the next of its series.
func (b *batch) reset(ctx context.Context, c *crew, seed *uint64) error {
	if seed == nil && !b.dealt {
		seed = new(game.Secure{}.Seed())
	}
	err := c.run(ctx, len(b.slots), b.share, func(ctx context.Context, i int) (err error) {
		if b.slots[i] == nil {
			b.slots[i] = b.newSlot(b.NewTable())
		}
		if seed != nil {
			err = b.slots[i].restart(ctx, *seed, i)
		} else {
			err = b.slots[i].deal(ctx)
		}
		if err == nil {
			b.show(i)
		}
		return err
	})
	b.dealt = err == nil
	return err
}

// An illegalError is an action that the mask did not allow.
type illegalError struct{ error }

// step takes an action in every game or, if one is refused, in none.
func (b *batch) step(ctx context.Context, c *crew, actions []byte) error {
	switch {
	case !b.dealt:
		return errNotDealt
	case len(actions) != 4*len(b.slots):
		return fmt.Errorf("a step takes 4 bytes for each of %s, not %d in all", text.Count(len(b.slots), "game"), len(actions))
	}
	b.actions = actions
	for i := range b.slots {
		if action := b.action(i); !b.allows(i, action) && !b.slots[i].result.Over() && (!b.forfeits || !b.exists(action)) {
			return illegalError{b.refusal(i, action)}
		}
	}
	err := c.run(ctx, len(b.slots), b.share, b.stepSlot)
	b.dealt = err == nil
	return err
}

func (b *batch) action(i int) int       { return int(int32(little.Uint32(b.actions[4*i:]))) }
func (b *batch) exists(action int) bool { return action >= 0 && action < len(b.Actions) }

func (b *batch) allows(i, action int) bool {
	return b.exists(action) && b.mask[i*len(b.Actions)+action] != 0
}

func (b *batch) refusal(i, action int) error {
	if !b.exists(action) {
		return fmt.Errorf("game %d: there is no action %d: they go from 0 to %d", i, action, len(b.Actions)-1)
	}
	const most = 6
	var legal []string
	for other, name := range b.Actions {
		if b.allows(i, other) {
			legal = append(legal, fmt.Sprintf("%d (%s)", other, name))
		}
	}
	if len(legal) > most {
		legal = append(legal[:most], fmt.Sprintf("and %d more", len(legal)-most))
	}
	return fmt.Errorf("game %d: action %d (%s) is not legal now: the mask allows %s", i, action, b.Actions[action], strings.Join(legal, ", "))
}

func (b *batch) stepOne(ctx context.Context, i int) error {
	s := b.slots[i]
	if s.result.Over() {
		if b.autoreset == nextStep {
			if err := s.deal(ctx); err != nil {
				return err
			}
		}
		b.show(i)
		return nil
	}
	actor := s.seat
	if action := b.action(i); !b.allows(i, action) {
		s.forfeit()
	} else if err := s.act(ctx, action); err != nil {
		return err
	}
	b.showResult(i)
	copy(row(b.reward, i, 4), b.payoffs[4*(i*b.Setup.Players+int(actor)-1):])
	if s.result.Over() && b.autoreset == sameStep {
		if err := s.deal(ctx); err != nil {
			return err
		}
	}
	b.showChoice(i)
	return nil
}

// show writes a game's rows as it stands, with no reward.
func (b *batch) show(i int) {
	clear(row(b.reward, i, 4))
	b.showResult(i)
	b.showChoice(i)
}

func (b *batch) showResult(i int) {
	result, players := &b.slots[i].result, b.Setup.Players
	if !result.Over() && b.end[i] == 0 {
		return
	}
	payoffs, scores := row(b.payoffs, i, 4*players), row(b.scores, i, 4*players)
	for n := range players {
		seat, score := game.Seat(n+1), 0
		if result.Scores.Len() > 0 {
			score = result.Scores.Of(seat)
		} else if result.Winners.Has(seat) {
			score = result.Points
		}
		little.PutUint32(payoffs[4*n:], math.Float32bits(float32(b.Setup.Payoff(*result, seat))))
		little.PutUint32(scores[4*n:], math.Float32bits(float32(score)))
	}
	b.end[i], b.terminated[i], b.truncated[i] = byte(slices.Index(b.ends, result.End)), 0, 0
	if result.End == game.OutOfTurns.Name || result.End == game.Faulted.Name {
		b.truncated[i] = 1
	} else if result.Over() {
		b.terminated[i] = 1
	}
}

func (b *batch) showChoice(i int) {
	s, mask := b.slots[i], row(b.mask, i, len(b.Actions))
	b.seat[i] = byte(s.seat)
	if s.table.Observe(s.seat, row(b.observation, i, b.Size)); s.result.Over() {
		clear(mask)
	} else {
		s.table.Mask(mask)
	}
}

func (b *batch) slotAt(i int) (*slot, error) {
	switch {
	case !b.dealt:
		return nil, errNotDealt
	case i < 0 || i >= len(b.slots):
		return nil, fmt.Errorf("there is no game %d: the batch has 0 to %d", i, len(b.slots)-1)
	}
	return b.slots[i], nil
}

// derive returns a batch for search, whose finished games stay finished.
func (b *batch) derive(indices []int, r rules, from func(r *rules, s *slot, n int) (*slot, error)) (*batch, error) {
	r.autoreset = never
	derived, err := r.newBatch(len(indices))
	if err != nil {
		return nil, err
	}
	for n, i := range indices {
		s, err := b.slotAt(i)
		if err != nil {
			return nil, err
		}
		if derived.slots[n], err = from(&r, s, n); err != nil {
			return nil, fmt.Errorf("game %d: %w", i, err)
		}
		derived.show(n)
	}
	derived.dealt = true
	return derived, nil
}

func (b *batch) clone(indices []int) (*batch, error) {
	return b.derive(indices, *b.rules, func(r *rules, s *slot, _ int) (*slot, error) { return s.clone(r), nil })
}

// guess returns a batch in self-play, and whether each guess is known to fit all that its seat saw.
func (b *batch) guess(indices []int, seed uint64) (_ *batch, exact []bool, err error) {
	alone, guessers := *b.rules, map[*slot]func(*game.Rand) game.Position{}
	alone.opponents, alone.agentSeat = nil, game.Nobody
	guesses, err := b.derive(indices, alone, func(r *rules, s *slot, n int) (_ *slot, err error) {
		if guessers[s] == nil {
			if guessers[s], err = s.guesser(); err != nil {
				return nil, err
			}
		}
		p := guessers[s](game.NewRand(seed, guessKey, uint64(n)))
		doubtful, ok := p.(interface{ Exact() bool })
		exact = append(exact, !ok || doubtful.Exact())
		guess := r.newSlot(s.table.Guess(p))
		guess.seed, guess.index, guess.dealt, guess.seat, guess.guessed = seed, uint64(n), 1, s.seat, true
		guess.dealer.Seed(seed, dealerKey, uint64(n), 0)
		return guess, nil
	})
	return guesses, exact, err
}
