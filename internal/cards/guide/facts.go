// Package guide explains the decks: what each card is, what some cards are
// called, and how likely they are. It only chooses what to ask: every rule is
// that of the deck's or the game's own package.
package guide

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
)

// The decks, as routes and themes name them.
const (
	NoGame   = "nogame"
	Nockwood = "nockwood"
)

// Facts is what there is to say of one card.
type Facts struct {
	Card      string     `json:"card"`
	Name      string     `json:"name"`
	About     string     `json:"about,omitempty"`
	Traits    []Trait    `json:"traits"`
	Relations []Relation `json:"relations"`
}

// Trait is one part of a card, such as its Key.
type Trait struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Relation is the other cards that go with a card in one way.
type Relation struct {
	Name  string   `json:"name"`
	Cards []string `json:"cards"`
}

// Cards returns the facts of a deck's cards in deck order.
func Cards(deckName string) ([]Facts, error) {
	var all []Facts
	switch deckName {
	case NoGame:
		for c := range nogame.All.All() {
			all = append(all, nogameFacts(c))
		}
	case Nockwood:
		for c := range nockwood.All.All() {
			all = append(all, nockwoodFacts(c))
		}
	default:
		return nil, noSuchDeck(deckName)
	}
	return all, nil
}

func noSuchDeck(name string) error {
	return fmt.Errorf("there is no deck %.30q: use %s or %s", name, NoGame, Nockwood)
}

// card is a card of either deck, or a part of one.
type card interface {
	~uint8
	fmt.Stringer
}

func written[C card](cards []C) []string {
	words := make([]string, len(cards))
	for i, c := range cards {
		words[i] = c.String()
	}
	return words
}

func listed[C card](cards deck.Set[C]) []string { return written(slices.Collect(cards.All())) }

// relate adds a relation, unless no other card is in it.
func relate[C card](f *Facts, self C, name string, cards deck.Set[C]) {
	if others := cards &^ deck.SetOf(self); others != 0 {
		f.Relations = append(f.Relations, Relation{name, listed(others)})
	}
}

func nogameFacts(c nogame.Card) Facts {
	f := Facts{Card: c.String(), Name: c.Name(), About: aboutNoGame(c), Traits: traitsOf(c), Relations: []Relation{}}
	relate(&f, c, "In Scale", c.InScale())
	relate(&f, c, "Next to it in a Harmonic Scale", c.HarmonicSteps())
	if c.Type() == nogame.PhaseType {
		relate(&f, c, "Phase Chord", c.Rank().Cards())
		relate(&f, c, "Key Group", c.Key().KeyGroup())
	}
	relate(&f, c, "Shares a Note", c.SharingNote())
	return f
}

func traitsOf(c nogame.Card) []Trait {
	quadrant := "none"
	if c.Quadrant() > 0 {
		quadrant = strconv.Itoa(c.Quadrant())
	}
	return []Trait{
		{"Harmony", both(c.Harmonies())}, {"Note", both(c.Notes())}, {"Key", both(c.Keys())},
		{"Quadrant", quadrant}, {"Phase", c.Phase().String()},
	}
}

func both[T card](first, second T) string {
	if first == second {
		return first.String()
	}
	return first.String() + " and " + second.String()
}

func aboutNoGame(c nogame.Card) string {
	first, second := c.Harmonies()
	left, right := c.Keys()
	switch c.Type() {
	case nogame.PhaseType:
		return fmt.Sprintf("A Phase card of Quadrant %d. Its Harmony is %s and its Key is %s.", c.Quadrant(), first, c.Key())
	case nogame.TransitionType:
		return fmt.Sprintf("The Transition into Quadrant %d. Its Harmony is %s; its halves have the Keys %s and %s.",
			c.Quadrant(), first, left, right)
	case nogame.SolidType:
		return fmt.Sprintf("A Quantum card: the Harmony %s, with no Note or Key.", first)
	case nogame.SplitType:
		return fmt.Sprintf("A Quantum card: both Harmonies %s and %s, with no Note or Key.", first, second)
	}
	return "A Quantum card with no Harmony, Note or Key. It is never in Scale."
}

func nockwoodFacts(c nockwood.Card) Facts {
	f := Facts{Card: c.String(), Name: c.Name(), Traits: []Trait{}, Relations: []Relation{}}
	if c == nockwood.Sigil {
		f.About = "The Sigil has no suit, and connects with every card."
		return f
	}
	large, small := c.Primary(), c.Secondary()
	f.About = fmt.Sprintf("Its primary suit, the large one, is %s. Its secondary suit is %s.", large, small)
	f.Traits = []Trait{{"Primary suit", large.String()}, {"Secondary suit", small.String()}}
	relate(&f, c, "Same primary suit", large.Cards())
	relate(&f, c, "Connects through "+large.String(), large.Showing())
	if small != large {
		relate(&f, c, "Connects through "+small.String(), small.Showing())
	}
	return f
}
