package bot

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/text"
)

// A ReflexLevel is a model of one sort of player of a real-time game. Its
// figures were chosen to make a ladder; they were not measured on people.
type ReflexLevel struct {
	Name string
	// Typical is the median time from a card to its call, and Tricky the same
	// under a rule that is harder to apply, such as Stagger.
	Typical, Tricky time.Duration
	// overlook is the chance of letting a match go by, and slip that of making
	// a wrong call on any card.
	overlook, slip float64
	// blind reports whether it calls without looking. Optional.
	blind func(game.Cue) bool
}

const (
	// trickyMistakes multiplies the chance of each mistake under a tricky rule.
	trickyMistakes = 1.6
	// spread is the standard deviation of the logarithm of a reaction time.
	spread = 0.22
	// ownCall is how long after its own call a bot leaves the card on show.
	ownCall = 150 * time.Millisecond
)

// ReflexLevels returns the levels that people play against, slowest first.
func ReflexLevels() []ReflexLevel {
	const ms = time.Millisecond
	return []ReflexLevel{
		{Name: "random", Typical: 1700 * ms, Tricky: 2100 * ms, overlook: 0.40, slip: 0.10},
		{Name: "easy", Typical: 1350 * ms, Tricky: 1700 * ms, overlook: 0.22, slip: 0.06},
		{Name: "medium", Typical: 900 * ms, Tricky: 1150 * ms, overlook: 0.10, slip: 0.035},
		{Name: "hard", Typical: 600 * ms, Tricky: 780 * ms, overlook: 0.04, slip: 0.015},
	}
}

// guessers returns the bots with which the lab asks whether calling blind pays.
// Both are medium when they do look.
func guessers(medium ReflexLevel) []ReflexLevel {
	blind, chancer := medium, medium
	blind.Name, blind.blind = "blind", func(game.Cue) bool { return true }
	chancer.Name, chancer.blind = "chancer", func(cue game.Cue) bool { return cue.Safe }
	return []ReflexLevel{blind, chancer}
}

// A Reflex plays a real-time game. It does not search: it reads the card on
// show, takes its time, and is sometimes wrong. It is not safe for concurrent use.
type Reflex struct {
	level  ReflexLevel
	rand   game.Rand
	tricky bool
	// callAt is when it calls on the card on show, or 0.
	callAt time.Duration
}

// NewReflex returns a bot of one of the ReflexLevels; or "blind", which calls at
// once on every card without looking; or "chancer", which does so only while it
// has nothing to lose.
func NewReflex(name string, seed uint64) (*Reflex, error) {
	levels := ReflexLevels()
	var names []string
	for _, level := range append(levels, guessers(levels[2])...) {
		if strings.EqualFold(level.Name, name) {
			r := &Reflex{level: level}
			r.Seed(seed)
			return r, nil
		}
		names = append(names, level.Name)
	}
	if strings.Contains(name, ":") {
		return nil, fmt.Errorf("%.30q cannot play a real-time game, whose bots have reaction times instead: use %s",
			name, text.List(names, "or"))
	}
	return nil, fmt.Errorf("there is no bot %.30q: %s", name, text.Suggest(name, names))
}

// Seed restarts the bot, as game.Rand's Seed does a generator.
func (r *Reflex) Seed(keys ...uint64) {
	r.rand.Seed(keys...)
	r.tricky, r.callAt = false, 0
}

// React looks at a card that has just been shown. It returns the bot's call and
// how long after the showing it is made, or no move. It allocates nothing.
func (r *Reflex) React(sight game.Sight) (call game.Move, after time.Duration) {
	cue := sight.Cue()
	r.tricky, r.callAt = cue.Tricky, 0
	if r.level.blind != nil && r.level.blind(cue) {
		// Not quite at once, or between two such bots the lower seat would always win.
		return cue.Blind, time.Duration((0.1 + 0.05*r.rand.Float64()) * float64(time.Second))
	}
	if call = r.choose(cue); call != 0 {
		r.callAt = time.Duration(float64(r.typical()) * math.Exp(spread*r.normal()))
	}
	return call, r.callAt
}

func (r *Reflex) choose(cue game.Cue) game.Move {
	luck := r.rand.Float64()
	if cue.Tricky {
		luck /= trickyMistakes
	}
	switch {
	case luck < r.level.slip:
		return cue.Lure
	case luck < r.level.slip+r.level.overlook:
		return 0
	}
	return cue.Right
}

// Pause returns how long after a card was shown the bot, if it is due, covers
// it: once it has had a good look, and made any call that React gave.
func (r *Reflex) Pause() time.Duration {
	look := time.Duration(float64(r.typical()) * (1 + 0.3*r.rand.Float64()))
	return max(look+700*time.Millisecond, r.callAt+ownCall)
}

func (r *Reflex) typical() time.Duration {
	if r.tricky {
		return r.level.Tricky
	}
	return r.level.Typical
}

// normal is close to a standard normal deviate, and never past 3.
func (r *Reflex) normal() float64 {
	return 2 * (r.rand.Float64() + r.rand.Float64() + r.rand.Float64() - 1.5)
}
