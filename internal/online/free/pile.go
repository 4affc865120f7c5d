package free

import (
	"slices"
	"strings"

	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/online/wire"
)

// The table is square. A card is 100 by 140.
const (
	size       = 3000
	middle     = size / 2
	cardWidth  = 100
	cardHeight = 140
)

// A card is its notation, after a "+" if it lies face up.
type card string

func laid(face string, up bool) card {
	if up {
		return card("+" + face)
	}
	return card(face)
}

func (c card) up() bool { return strings.HasPrefix(string(c), "+") }

func (c card) face() string { return strings.TrimPrefix(string(c), "+") }

func (c card) flipped() card { return laid(c.face(), !c.up()) }

func faces(cards []card) []string {
	all := make([]string, len(cards))
	for i, c := range cards {
		all[i] = c.face()
	}
	return all
}

func allLaid(faces []string, up bool) []card {
	cards := make([]card, len(faces))
	for i, face := range faces {
		cards[i] = laid(face, up)
	}
	return cards
}

type pile struct {
	ID int `json:"id"`
	// Version is one more than the step that last changed it, and By who did.
	Version int       `json:"version"`
	By      game.Seat `json:"by,omitempty"`
	X       int       `json:"x"`
	Y       int       `json:"y"`
	Angle   int       `json:"angle,omitempty"`
	Spread  bool      `json:"spread,omitempty"`
	Cards   []card    `json:"cards"` // from the bottom
}

// putAt puts a pile as near to a place as the table's edge allows.
func (p *pile) putAt(x, y int) { p.X, p.Y = onTable(x), onTable(y) }

func onTable(length int) int { return within(length, cardHeight, size-cardHeight) }

func within(n, least, most int) int { return min(max(n, least), most) }

func degrees(angle int) int { return (angle%360 + 360) % 360 }

func (p *position) indexOf(id int) int {
	return slices.IndexFunc(p.Piles, func(one pile) bool { return one.ID == id })
}

// areaOf returns the smallest area in which a pile lies, or the zero one.
func (p *position) areaOf(one *pile) (smallest wire.FreeArea) {
	for _, a := range p.Areas {
		inside := 2*max(one.X-a.X, a.X-one.X) <= a.Width && 2*max(one.Y-a.Y, a.Y-one.Y) <= a.Height
		if inside && (smallest.ID == 0 || a.Width*a.Height < smallest.Width*smallest.Height) {
			smallest = a
		}
	}
	return smallest
}
