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
	"github.com/baize-cards/baize/internal/say"
	"github.com/baize-cards/baize/languages"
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
func Cards(l *languages.Language, deckName string) ([]Facts, error) {
	var all []Facts
	switch deckName {
	case NoGame:
		for c := range nogame.All.All() {
			all = append(all, nogameFacts(l, c))
		}
	case Nockwood:
		for c := range nockwood.All.All() {
			all = append(all, nockwoodFacts(l, c))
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

func nogameFacts(l *languages.Language, c nogame.Card) Facts {
	f := Facts{Card: c.String(), Name: l.Say(say.Name(c)), About: l.Say(aboutNoGame(c)), Traits: traitsOf(l, c), Relations: []Relation{}}
	relate(&f, c, l.Say(say.Prose("In Scale")), c.InScale())
	relate(&f, c, l.Say(say.Prose("Next to it in a Harmonic Scale")), c.HarmonicSteps())
	if c.Type() == nogame.PhaseType {
		relate(&f, c, l.Say(say.Name(nogame.PhaseChord)), c.Rank().Cards())
		relate(&f, c, l.Say(say.Name(nogame.KeyGroup)), c.Key().KeyGroup())
	}
	relate(&f, c, l.Say(say.Prose("Shares a Note")), c.SharingNote())
	return f
}

func traitsOf(l *languages.Language, c nogame.Card) []Trait {
	// Translators: the Quadrant of a card that has none.
	quadrant := say.Prose("none")
	if c.Quadrant() > 0 {
		quadrant = say.Message{Text: strconv.Itoa(c.Quadrant())}
	}
	trait := func(name, value say.Message) Trait { return Trait{l.Say(name), l.Say(value)} }
	return []Trait{
		trait(say.Prose("Harmony"), both(c.Harmonies())), trait(say.Prose("Note"), both(c.Notes())), trait(say.Prose("Key"), both(c.Keys())),
		trait(say.Prose("Quadrant"), quadrant), trait(say.Prose("Phase"), say.Name(c.Phase())),
	}
}

func both[T card](first, second T) say.Message {
	if first == second {
		return say.Name(first)
	}
	return say.Prose("{first} and {last}", first, second)
}

func aboutNoGame(c nogame.Card) say.Message {
	first, second := c.Harmonies()
	left, right := c.Keys()
	switch c.Type() {
	case nogame.PhaseType:
		return say.Prose("A Phase card of Quadrant {quadrant}. Its Harmony is {harmony} and its Key is {key}.", c.Quadrant(), first, c.Key())
	case nogame.TransitionType:
		return say.Prose("The Transition into Quadrant {quadrant}. Its Harmony is {harmony}; its halves have the Keys {key} and {otherKey}.",
			c.Quadrant(), first, left, right)
	case nogame.SolidType:
		return say.Prose("A Quantum card: the Harmony {harmony}, with no Note or Key.", first)
	case nogame.SplitType:
		return say.Prose("A Quantum card: both Harmonies {harmony} and {otherHarmony}, with no Note or Key.", first, second)
	}
	return say.Prose("A Quantum card with no Harmony, Note or Key. It is never in Scale.")
}

func nockwoodFacts(l *languages.Language, c nockwood.Card) Facts {
	f := Facts{Card: c.String(), Name: l.Say(say.Name(c)), Traits: []Trait{}, Relations: []Relation{}}
	if c == nockwood.Sigil {
		f.About = l.Say(say.Prose("The Sigil has no suit, and connects with every card."))
		return f
	}
	large, small := c.Primary(), c.Secondary()
	f.About = l.Say(say.Prose("Its primary suit, the large one, is {suit}. Its secondary suit is {otherSuit}.", large, small))
	f.Traits = []Trait{
		{l.Say(say.Prose("Primary suit")), l.Say(say.Name(large))}, {l.Say(say.Prose("Secondary suit")), l.Say(say.Name(small))},
	}
	relate(&f, c, l.Say(say.Prose("Same primary suit")), large.Cards())
	for _, suit := range slices.Compact([]nockwood.Suit{large, small}) {
		relate(&f, c, l.Say(say.Prose("Connects through {suit}", suit)), suit.Showing())
	}
	return f
}
