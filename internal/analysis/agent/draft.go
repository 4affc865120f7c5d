package agent

import (
	"math/bits"
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/observe"
)

// A draft is a move that is being chosen. Its actions are drawn from the legal
// moves that are left, so there is no dead end.
type draft struct {
	*Scheme
	seat int
	// options is the legal moves that agree with the actions so far.
	options []game.Move
	// chosen has the entry in an observation of each of those actions.
	chosen []int
	// named has the cards of a group among them, and namedSet the different ones.
	named    []game.Card
	namedSet uint64
}

func (d *draft) drop() {
	d.options, d.chosen, d.named, d.namedSet = d.options[:0], d.chosen[:0], d.named[:0], 0
}

func (d *draft) copy() draft {
	other := *d
	other.options, other.chosen, other.named = slices.Clone(d.options), slices.Clone(d.chosen), slices.Clone(d.named)
	return other
}

func (d *draft) begin(moves []game.Move) {
	d.drop()
	d.seat, d.options = int(moves[0].Seat()), append(d.options, moves...)
}

// A run is some options in a row that have one verb, and the step that they have come to.
type run struct {
	options []game.Move
	// step is nil for a verb without arguments.
	*step
	// start is where the step's actions start, and closing is that of an option with nothing more to name.
	start, closing int
}

// runOf returns the run with which some options begin.
func (d *draft) runOf(options []game.Move) run {
	kind, n := options[0].Kind(), 1
	if len(d.chosen) > 0 {
		n = len(options) // The first action named the verb.
	}
	for n < len(options) && options[n].Kind() == kind {
		n++
	}
	v, taken := d.verbs[kind], len(d.chosen)
	switch {
	case len(v.steps) == 0:
		return run{options[:n], nil, 0, v.alone}
	case taken == 0:
		return run{options[:n], &v.steps[0], v.steps[0].first, v.alone}
	}
	s := &v.steps[min(taken, len(v.steps)-1)]
	return run{options[:n], s, s.later, d.done}
}

// legal yields each legal action, perhaps more than once.
func (d *draft) legal(yield func(action int) bool) {
	for options := d.options; len(options) > 0; {
		r := d.runOf(options)
		options = options[len(r.options):]
		var cards uint64
		closes := r.step == nil
		switch {
		case closes:
		case r.Group:
			cards, closes = d.nextCards(r.options, r.Arg)
		default:
			for _, m := range r.options {
				if !yield(r.start + r.Sort.Index(d.seat, m.Arg(r.Arg))) {
					return
				}
			}
		}
		for ; cards != 0; cards &= cards - 1 {
			if !yield(r.start + bits.TrailingZeros64(cards)) {
				return
			}
		}
		if closes && !yield(r.closing) {
			return
		}
	}
}

// forced returns the only legal action, if there is only one.
func (d *draft) forced() (only int, ok bool) {
	// This spares a look at each of a long list of groups.
	if r := d.runOf(d.options[:1]); r.step != nil && r.Group && bits.OnesCount64(d.rest(d.options[0], r.Arg)) > 1 {
		return 0, false
	}
	only = -1
	for action := range d.legal {
		if only >= 0 && action != only {
			return 0, false
		}
		only = action
	}
	return only, true
}

// take narrows the options by a legal action, and by any that are then forced.
// It returns the move once only one is left.
func (d *draft) take(action int) game.Move {
	for forced := true; forced; action, forced = d.forced() {
		if d.narrow(action); len(d.options) == 1 {
			return d.options[0]
		}
		r := d.runOf(d.options[:1])
		if d.chosen = append(d.chosen, r.chosen+action-r.start); r.Group {
			card := game.Card(action - r.start)
			d.named, d.namedSet = append(d.named, card), d.namedSet|1<<card
		}
	}
	return 0
}

func (d *draft) narrow(action int) {
	kept := d.options[:0]
	for options := d.options; len(options) > 0; {
		r := d.runOf(options)
		options = options[len(r.options):]
		switch {
		case r.step == nil:
			if action == r.closing {
				kept = append(kept, r.options...)
			}
		case r.Group && action == r.closing:
			for _, m := range r.options {
				if d.rest(m, r.Arg) == 0 {
					kept = append(kept, m)
				}
			}
		case action < r.start || action >= r.start+len(r.Sort.Labels):
		case r.Group:
			kept = d.keepWith(kept, r.options, r.Arg, game.Card(action-r.start))
		default:
			for _, m := range r.options {
				if action == r.start+r.Sort.Index(d.seat, m.Arg(r.Arg)) {
					kept = append(kept, m)
				}
			}
		}
	}
	d.options = kept
}

func (d *draft) observe(a observe.Array) {
	if len(d.chosen) > 0 {
		a.Count(d.pending + d.verbs[d.options[0].Kind()].pending)
		for _, at := range d.chosen {
			a.Count(at)
		}
	}
}
