package free

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
	"github.com/baize-cards/baize/internal/say"
)

const maxDecks = 4

// boxes lists what one box of each deck holds, in deck order.
var boxes = map[string][]string{
	"nogame":   facesOf[nogame.Card](nogame.Size),
	"nockwood": facesOf[nockwood.Card](int(nockwood.Sigil) + 1),
	"standard": standardFaces(),
}

func facesOf[C game.DeckCard](size int) (faces []string) {
	for c := range size {
		faces = append(faces, C(c).String())
	}
	return faces
}

func standardFaces() (faces []string) {
	for _, suit := range "CDHS" {
		for _, rank := range "23456789TJQKA" {
			faces = append(faces, string(rank)+string(suit))
		}
	}
	return append(faces, "Joker", "Joker")
}

// A Deck says which cards are on a table.
type Deck struct {
	Name   string `json:"name"`
	Copies int    `json:"copies"`
	// Without lists the cards that are left in the box, in deck order.
	Without []string `json:"without,omitempty"`
}

// DeckOf reads a setup's options: deck, decks and without.
func DeckOf(options map[string]string) (Deck, error) {
	for _, name := range slices.Sorted(maps.Keys(options)) {
		if name != "deck" && name != "decks" && name != "without" {
			return Deck{}, refuse(wire.CodeInvalid, say.New("free.no-option",
				"A free table has no option “{name}”: it takes deck, decks and without.", brief(name)))
		}
	}
	d := Deck{Name: strings.ToLower(strings.TrimSpace(cmp.Or(options["deck"], "nogame")))}
	if boxes[d.Name] == nil {
		return d, refuse(wire.CodeInvalid, say.New("free.no-deck", "There is no deck “{name}”: it is nogame, nockwood or standard.", brief(d.Name)))
	}
	if d.Copies, _ = strconv.Atoi(strings.TrimSpace(cmp.Or(options["decks"], "1"))); d.Copies < 1 || d.Copies > maxDecks {
		return d, refuse(wire.CodeInvalid, say.New("free.decks", "A free table takes from 1 to {most} decks.", maxDecks))
	}
	for word := range strings.FieldsSeq(strings.ReplaceAll(options["without"], ",", " ")) {
		i := slices.IndexFunc(boxes[d.Name], func(face string) bool { return strings.EqualFold(face, word) })
		if i < 0 {
			return d, errNoCard(word)
		}
		d.Without = append(d.Without, boxes[d.Name][i])
	}
	if d.Without = slices.Compact(d.sorted(d.Without)); len(d.faces()) == 0 {
		return d, refuse(wire.CodeInvalid, say.New("free.no-cards", "Leave at least one card in the deck."))
	}
	return d, nil
}

func errNoCard(word string) error {
	return refuse(wire.CodeInvalid, say.New("free.no-card", "This deck has no card “{card}”, or not so many of it.", brief(word)))
}

// brief shortens what was typed, for a refusal to quote.
func brief(typed string) string {
	runes := []rune(typed)
	return string(runes[:min(len(runes), 20)])
}

// Options returns the options that give this deck, all filled in.
func (d Deck) Options() map[string]string {
	return map[string]string{"deck": d.Name, "decks": strconv.Itoa(d.Copies), "without": strings.Join(d.Without, ",")}
}

func (d Deck) faces() []string {
	box := slices.DeleteFunc(slices.Clone(boxes[d.Name]), func(face string) bool { return slices.Contains(d.Without, face) })
	return slices.Repeat(box, d.Copies)
}

func (d Deck) compare(a, b string) int {
	return slices.Index(boxes[d.Name], a) - slices.Index(boxes[d.Name], b)
}

func (d Deck) sorted(faces []string) []string {
	return slices.SortedFunc(slices.Values(faces), d.compare)
}
