package nockwood

import (
	"fmt"
	"strings"
)

var (
	suitNames = [...]string{"Hearts", "Coins", "Diamonds", "Shields", "Spades", "Flags", "none"}
	cardNames = func() (names [Size + 1]string) {
		for c := range Sigil {
			names[c] = c.Primary().String()[:2] + "/" + c.Secondary().String()[:2]
		}
		names[Sigil] = "Sigil"
		return names
	}()
)

func (s Suit) String() string { return suitNames[min(s, NoSuit)] }

// String returns the card's notation, such as Di/Co or Sigil.
func (c Card) String() string {
	if c > Sigil {
		return "none"
	}
	return cardNames[c]
}

// Name says the card in words, such as "Diamonds with Coins".
func (c Card) Name() string {
	switch {
	case c == Sigil:
		return "Sigil"
	case c.Primary() == c.Secondary():
		return "Double " + c.Primary().String()
	}
	return c.Primary().String() + " with " + c.Secondary().String()
}

// Parse reads a card in any letter case.
func Parse(word string) (Card, error) {
	for c, name := range cardNames {
		if strings.EqualFold(word, name) {
			return Card(c), nil
		}
	}
	return 0, fmt.Errorf("%.20q is not a Nockwood card: they are written like Di/Co, "+
		"from He, Co, Di, Sh, Sp and Fl, or Sigil", word)
}

// MarshalText writes the card's notation.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what Parse reads.
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = Parse(string(text))
	return err
}
