// Package observer shows any written game to a learning agent. Its parts follow
// from the places and markers, and its steps from the verbs, with no help from the author.
package observer

import (
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/internal/observe"
)

// An Observer implements observe.Observer. It takes the place of its machine's Watcher.
type Observer struct {
	*plan
	memory
	m     *machine.Machine
	cards []game.Card
}

// A plan is what the Observers of one setup share.
type plan struct {
	*sorts
	// copies is the most that there are of any card.
	copies   int
	families []family
	// familyOf has the family of each place.
	familyOf []*family
	markers  []marker
	// argsOf has the sorts of each verb's arguments, lists aside, and args is the most that one has.
	argsOf [][]*observe.Sort
	args   int
	// These are where parts start.
	due, played, playedOrder, choosers, verbs, arguments int
}

// New declares a game's parts and verbs, and returns an Observer of the machine.
func New(m *machine.Machine, l *observe.Layout) *Observer {
	p := &plan{sorts: newSorts(m.Program, l), copies: m.MostCopies()}
	for i := range m.Verbs {
		l.Verbs[m.Verbs[i].Name] = p.stepsOf(&m.Verbs[i])
	}
	p.declarePlaces(l)
	p.declareMarkers(l)
	p.declareMemory(l)
	p.due = l.Add("due", "The players who have yet to choose.", 1, l.Players)
	return (&Observer{plan: p}).Copy(m)
}

// Copy returns an Observer of another machine, with the same memory.
func (o *Observer) Copy(m *machine.Machine) *Observer {
	other := &Observer{plan: o.plan, memory: o.memory, m: m}
	other.leaving = make([]int16, len(m.Places))
	copy(other.leaving, o.leaving)
	m.Watcher = other
	return other
}

// Observe implements observe.Observer.
func (o *Observer) Observe(seat int, a observe.Array) {
	for i := range o.families {
		o.observePlaces(&o.families[i], seat, a)
	}
	for _, marker := range o.markers {
		marker.write(o.m, o.m.Register(marker.register), seat, a[marker.start:])
	}
	o.observeMemory(seat, a)
	for due := range o.m.DueSeats().All() {
		a.Count(o.due + observe.From(seat, int(due), o.Players))
	}
}
