package nockwood

import (
	"strings"

	"github.com/baize-cards/baize/internal/say"
)

var cardNames = func() (names [Size + 1]string) {
	for c := range Sigil {
		names[c] = c.Primary().String()[:2] + "/" + c.Secondary().String()[:2]
	}
	names[Sigil] = "Sigil"
	return names
}()

// String returns the card's notation, such as Di/Co or Sigil.
func (c Card) String() string {
	if c > Sigil {
		return "none"
	}
	return cardNames[c]
}

// Parse reads a card in any letter case.
func Parse(word string) (Card, error) {
	for c, name := range cardNames {
		if strings.EqualFold(word, name) {
			return Card(c), nil
		}
	}
	return 0, say.Error("card.not-nockwood", "{word} is not a Nockwood card: they are written like Di/Co, "+
		"from He, Co, Di, Sh, Sp and Fl, or Sigil", say.Quoted(word, 20))
}

// MarshalText writes the card's notation.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what Parse reads.
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = Parse(string(text))
	return err
}
