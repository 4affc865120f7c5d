package nockwood

import "github.com/baize-cards/baize/internal/say"

var suitNames = []say.Message{
	// Translators: a suit of the Nockwood deck.
	say.New("suit.hearts", "Hearts"),
	// Translators: a suit of the Nockwood deck.
	say.New("suit.coins", "Coins"),
	// Translators: a suit of the Nockwood deck.
	say.New("suit.diamonds", "Diamonds"),
	// Translators: a suit of the Nockwood deck.
	say.New("suit.shields", "Shields"),
	// Translators: a suit of the Nockwood deck.
	say.New("suit.spades", "Spades"),
	// Translators: a suit of the Nockwood deck.
	say.New("suit.flags", "Flags"),
	// Translators: a suit of the Nockwood deck.
	say.New("suit.none", "none"),
}

func init() {
	say.Register(func(c Card) any { return say.Card(c.String()) })
	say.RegisterName(Card.name)
	say.RegisterName(Suit.name)
}

func (s Suit) String() string { return s.name().Text }

func (s Suit) name() say.Message { return suitNames[min(s, NoSuit)] }

// Name says the card in words, such as "Diamonds with Coins".
func (c Card) Name() string { return c.name().Text }

func (c Card) name() say.Message {
	switch {
	case c == Sigil:
		return say.New("card.sigil", "Sigil")
	case c.Primary() == c.Secondary():
		// Translators: the name of a card whose large and small symbols are the same.
		return say.New("card.double", "Double {suit}", c.Primary())
	}
	// Translators: a card's name, such as "Diamonds with Coins".
	return say.New("card.suits", "{largeSuit} with {smallSuit}", c.Primary(), c.Secondary())
}
