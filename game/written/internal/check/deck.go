package check

import (
	"slices"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/game/written/internal/decks"
	"github.com/baize-cards/baize/game/written/internal/machine"
	"github.com/baize-cards/baize/game/written/internal/syntax"
	"github.com/baize-cards/baize/internal/text"
)

func (c *checker) readDeck(e syntax.Expr) *decks.Deck {
	switch e.(type) {
	case *syntax.Word, *syntax.Name:
		return decks.Named(c.oneOf(e, "The deck", decks.Names...))
	}
	d, err := decks.Own(ownCards(e))
	if err != nil {
		panic(syntax.Errorf(e.At(), "%s", text.Sentence(err.Error())).Try("Declare each different card once. For twins, write holds=deck * 2."))
	}
	return d
}

// ownCards reads cards(…) + cards(…), each of which is every mix of its attributes' values.
func ownCards(e syntax.Expr) [][]decks.Trait {
	tooMany := syntax.Errorf(e.At(), "A deck has from 1 to %d different cards.", decks.MaxCards).Try("For twins, declare each card once and write holds=deck * 2.")
	if sum, ok := e.(*syntax.Binary); ok && sum.Op == "+" {
		cards := append(ownCards(sum.X), ownCards(sum.Y)...)
		if len(cards) > decks.MaxCards {
			panic(tooMany)
		}
		return cards
	}
	call := callOf(e, "cards")
	if call == nil || len(call.Args) > 0 || len(call.Keywords) == 0 || len(call.Keywords) > maxTraits {
		panic(syntax.Errorf(e.At(), "The deck is a name in quotes, or cards(…) with up to %d attributes.", maxTraits).
			Try(`Write deck="standard", or deck=cards(colour=["red", "blue"], number=range(1, 10)).`))
	}
	cards := [][]decks.Trait{nil}
	for _, attribute := range call.Keywords {
		if attribute.Name == "name" {
			panic(syntax.Errorf(attribute.Pos, "Every card has a name already, made of its other attributes.").Try("Call this one kind, or title."))
		}
		values := writtenItems(attribute.Value)
		if n := len(cards) * len(values); n == 0 || n > decks.MaxCards {
			panic(tooMany)
		}
		var mixed [][]decks.Trait
		for _, card := range cards {
			for _, value := range values {
				mixed = append(mixed, append(slices.Clip(card), decks.Trait{Name: attribute.Name, Value: traitValue(value)}))
			}
		}
		cards = mixed
	}
	return cards
}

const maxTraits = 6

func traitValue(e syntax.Expr) any {
	if _, isNumber := e.(*syntax.Number); isNumber {
		return writtenNumber(e, "A card's number", -game.MaxArg, game.MaxArg)
	}
	const longest = 20
	word := writtenWord(e, "A card's attribute")
	if !machine.IsPlain(word) || len(word) > longest {
		panic(syntax.Errorf(e.At(), "%.30q cannot be part of a card's name.", word).Try(`Use up to %d small letters, with - for a space, as in "draw-two".`, longest))
	}
	return word
}
