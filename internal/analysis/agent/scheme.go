// Package agent presents a game as a learning agent meets it: an array of what
// its seat sees, and numbered actions. The training environment and the bot
// protocol share it, so an agent plays on just what it learnt from.
package agent

import (
	"fmt"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/observe"
)

// Version changes whenever a protocol, the meaning of an entry or the number of an action does.
const Version = 1

// A Scheme is the observations and actions of one setup. It is safe for concurrent use.
//
// A move's first action names its verb and its first argument, and each further
// argument is one more. Those further actions are shared by all verbs, and their text starts with +.
type Scheme struct {
	Setup game.Setup
	Parts []observe.Part
	// Size is the length of an observation.
	Size int
	// Actions has the text of each action.
	Actions []string

	verbs [2 * game.Interruption]*verb
	// done is the action that closes a group of cards.
	done  int
	blank observe.Observer
	// These are where parts start.
	seat, turns, pending int
}

type verb struct {
	steps []step
	// alone is the action of a verb that has no arguments, or whose only argument is an empty group.
	alone int
	// pending is its entry in an observation, if it may take several actions.
	pending int
}

type step struct {
	observe.Step
	// first and later are where its actions start, as a move's first action and as a later one.
	first, later int
	// chosen is where its values start in an observation, once it is taken.
	chosen int
}

// NewScheme fails for a game that has no turns.
func NewScheme(setup game.Setup) (*Scheme, error) {
	p, ok := setup.Position().(observe.Position)
	if !ok {
		return nil, fmt.Errorf("%s has no turns for an agent to take: choose another game", setup.Game.Title)
	}
	l := observe.NewLayout(setup.Players)
	s := &Scheme{Setup: setup, blank: p.NewObserver(l)}
	s.seat = l.Add("seat", "How far the seat is to the left of the dealer.", 1, observe.Numbered("dealer+", 0, setup.Players))
	s.turns = l.Add("turns", "The turns played, as the turn limit counts them.", 100, []string{"units", "hundreds"})
	s.numberFirstActions(l)
	s.numberLaterActions(l)
	s.Parts, s.Size = l.Parts, l.Size
	return s, nil
}

// name numbers an action for each label, and returns the first.
func (s *Scheme) name(prefix string, labels ...string) int {
	for _, label := range labels {
		s.Actions = append(s.Actions, strings.TrimSpace(prefix+" "+label))
	}
	return len(s.Actions) - len(labels)
}

func (s *Scheme) numberFirstActions(l *observe.Layout) {
	var long []string
	for _, declared := range s.Setup.Game.Verbs {
		steps, usable := l.Verbs[declared.Name]
		if !usable {
			continue
		}
		v := &verb{steps: make([]step, len(steps)), pending: len(long)}
		s.verbs[declared.Kind] = v
		for i := range steps {
			v.steps[i].Step = steps[i]
		}
		if len(steps) > 0 {
			v.steps[0].first = s.name(declared.Name, steps[0].Sort.Labels...)
		}
		if len(steps) == 0 || steps[0].Group {
			v.alone = s.name(declared.Name, "")
		}
		if len(steps) > 1 || len(steps) == 1 && steps[0].Group {
			long = append(long, declared.Name)
		}
	}
	s.pending = l.Add("move-verb", "The verb of a move that is begun and needs more actions.", 1, long)
}

func (s *Scheme) numberLaterActions(l *observe.Layout) {
	later, chosen, grouped := map[*observe.Sort]int{}, map[*observe.Sort]int{}, false
	for _, v := range s.verbs {
		for i := 0; v != nil && i < len(v.steps); i++ {
			step := &v.steps[i]
			sort := step.Sort
			if _, named := later[sort]; !named && (i > 0 || step.Group) {
				later[sort] = s.name("+"+sort.Name, sort.Labels...)
			}
			if _, added := chosen[sort]; !added && (i < len(v.steps)-1 || step.Group) {
				chosen[sort] = l.Add("move-"+sort.Name, fmt.Sprintf("How often that move has named each %s so far.", sort.Name), game.GroupRoom(0), sort.Labels)
			}
			step.later, step.chosen, grouped = later[sort], chosen[sort], grouped || step.Group
		}
	}
	if grouped {
		listSmallGroups()
		s.done = s.name("+done", "")
	}
}
