package guide

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/say"
)

const (
	maxCards = deck.MaxTwins * nogame.Size
	// maxTyped, in bytes, holds maxCards with room for any punctuation.
	maxTyped = 16 * maxCards
)

// Hand is some cards of one deck, in the order given. One of its lists is empty.
type Hand struct {
	nogame   []nogame.Card
	nockwood []nockwood.Card
}

// Deck returns NoGame or Nockwood.
func (h Hand) Deck() string {
	if len(h.nockwood) > 0 {
		return Nockwood
	}
	return NoGame
}

// Cards returns the notation of each card.
func (h Hand) Cards() []string { return append(written(h.nogame), written(h.nockwood)...) }

// likeNockwood tells which deck's notation a word was aiming at.
var likeNockwood = regexp.MustCompile(`^(?i)([a-z]{2,}/[a-z]|sig)`)

// Read reads cards as people type or paste them, with spaces, commas, brackets
// or quotes between them.
func Read(typed string) (Hand, error) {
	tooMany := say.Error("guide.too-many", "that is too long: the limit is {n} cards", maxCards)
	if len(typed) > maxTyped {
		return Hand{}, tooMany
	}
	words := strings.FieldsFunc(norm.NFKC.String(typed), func(r rune) bool {
		return unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Quotation_Mark) || strings.ContainsRune(",;.+&|()[]{}`、", r)
	})
	if len(words) > maxCards {
		return Hand{}, tooMany
	}
	var h Hand
	for _, word := range words {
		if err := h.add(word); err != nil {
			return Hand{}, err
		}
	}
	switch {
	case len(words) == 0:
		return Hand{}, say.Error("guide.no-cards", "name at least one card, such as LN1 or Di/Co")
	case len(h.nogame) > 0 && len(h.nockwood) > 0:
		return Hand{}, say.Error("guide.two-decks", "{card} is a NoGame card and {otherCard} a Nockwood card: keep to one deck", h.nogame[0].String(), h.nockwood[0].String())
	}
	return h, nil
}

func (h *Hand) add(word string) error {
	// File names write Di-Co, and JSON doubles a backslash.
	word = strings.NewReplacer("-", "/", `\\`, `\`).Replace(word)
	if likeNockwood.MatchString(word) && !strings.ContainsAny(word, "1234") {
		c, err := nockwood.Parse(word)
		h.nockwood = append(h.nockwood, c)
		return err
	}
	c, err := nogame.Parse(word)
	if err != nil && len(h.nockwood) > 0 {
		_, err = nockwood.Parse(word)
	}
	h.nogame = append(h.nogame, c)
	return err
}
