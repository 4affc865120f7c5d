package decks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/types"
)

// OwnName is the name of every deck that a game declares for itself.
const OwnName = "own"

// A Trait is one attribute of a declared card, with its int or string.
type Trait struct {
	Name  string
	Value any
}

// Own returns a deck of an author's cards. A card is written as its values with
// slashes between them, such as red/3, so its name is enough to draw it.
func Own(cards [][]Trait) (*Deck, error) {
	d := &Deck{Size: len(cards), Listed: len(cards)}
	names := make([]string, len(cards))
	for c, traits := range cards {
		var parts []string
		for _, trait := range traits {
			parts = append(parts, fmt.Sprint(trait.Value))
			if err := d.addAttribute(trait, cards); err != nil {
				return nil, err
			}
		}
		if names[c] = strings.Join(parts, "/"); slices.Contains(names[:c], names[c]) {
			return nil, fmt.Errorf("the card %s is declared twice", names[c])
		}
	}
	d.Deck = byNames(OwnName, names[0], names)
	return d.withName(), nil
}

func (d *Deck) addAttribute(trait Trait, cards [][]Trait) error {
	t := types.NumberType
	if _, isWord := trait.Value.(string); isWord {
		t = types.WordType
	}
	if i := d.Attribute(trait.Name); i >= 0 {
		if d.Attributes[i].Type != t {
			return fmt.Errorf("%s is a word on some cards and a number on others", trait.Name)
		}
		return nil
	}
	if t == types.WordType && d.Suit == "" {
		d.Suit = trait.Name
	}
	d.Attributes = append(d.Attributes, Attribute{trait.Name, t, func(c game.Card) any {
		if i := slices.IndexFunc(cards[c], func(t Trait) bool { return t.Name == trait.Name }); i >= 0 {
			return cards[c][i].Value
		}
		return nil
	}})
	return nil
}
