package own

import (
	"hash/crc32"
	"slices"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/baize-cards/baize/internal/cards/art/emblem"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// A look tells a suit twice over: by its colour and by its emblem.
type look struct {
	colour vec.Colour
	emblem vec.Path
}

type named[T any] struct {
	word  string
	thing T
}

// colours are the colour words. The first spareColours are handed out to other words too.
var colours = []named[uint32]{
	{"red", 0xcf2e35}, {"blue", 0x1f62c4}, {"green", 0x1d8044}, {"yellow", 0xf7cd38}, {"purple", 0x74399e}, {"orange", 0xf2882b},
	{"teal", 0x0b7f86}, {"pink", 0xf590b8}, {"brown", 0x74482b}, {"lime", 0xaed545}, {"navy", 0x1e2c5e}, {"cyan", 0x74d0ec},
	{"black", 0x22232b}, {"white", 0xf1eee6}, {"grey", 0x6b7079}, {"gray", 0x6b7079}, {"gold", 0xdcab33},
	{"cherry", 0xbe1e3c}, {"plum", 0x70307f}, {"lemon", 0xf9e04c},
}

const spareColours = 12

// emblems go first to the words that name them, then to the colours in the same order.
var emblems = []named[vec.Path]{
	{"circle", emblem.Circle}, {"square", emblem.Square}, {"triangle", emblem.Triangle}, {"sun", emblem.Sun}, {"moon", emblem.Moon},
	{"star", emblem.Star}, {"drop", emblem.Drop}, {"cross", emblem.Cross}, {"hourglass", emblem.Glass}, {"leaf", emblem.Leaf},
	{"crown", emblem.Crown}, {"bolt", emblem.Bolt}, {"ring", emblem.Ring},
	{"diamond", emblem.Diamond}, {"heart", emblem.Heart}, {"club", emblem.Club}, {"spade", emblem.Spade},
}

// spareEmblems leaves out the standard suits, which would mislead.
const spareEmblems = 13

// hints are the colours and emblems that people expect of some other words.
var hints = map[string][2]string{
	"fire": {"red", "triangle"}, "water": {"blue", "drop"}, "earth": {"brown", "square"}, "air": {"cyan", "ring"}, "wild": {"black", "star"},
	"sun": {"yellow"}, "moon": {"navy"}, "star": {"purple"}, "leaf": {"green"},
	"heart": {"red"}, "diamond": {"orange"}, "club": {"green"}, "spade": {"black"},
}

func find[T any](list []named[T], word string) int {
	return slices.IndexFunc(list, func(n named[T]) bool { return n.word == word })
}

// nearestSpare is the colour that a colour word takes from other words, or -1.
func nearestSpare(word string) int {
	colour, known := colourOf(word)
	nearest, least := -1, 100*100
	for i, spare := range colours[:spareColours] {
		if d := distance(colour, vec.Hex(spare.thing)); known && d < least {
			nearest, least = i, d
		}
	}
	return nearest
}

// distance is the square of that between two colours in sRGB.
func distance(a, b vec.Colour) int {
	r, g, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + g*g + blue*blue
}

func singular(word string) string { return strings.TrimSuffix(word, "s") }

func emblemOf(word string) int { return max(find(emblems, word), find(emblems, singular(word))) }

// colourOf knows our colours, and then those of CSS.
func colourOf(word string) (vec.Colour, bool) {
	if i := find(colours, word); i >= 0 {
		return vec.Hex(colours[i].thing), true
	}
	c, known := colornames.Map[strings.NewReplacer("-", "", "_", "").Replace(word)]
	return vec.Colour{R: c.R, G: c.G, B: c.B}, known
}

// looks gives each suit of a deck its look. No two share a colour or an emblem while there are any to spare.
func looks(cards []string) map[string]look {
	var suits []string
	for _, card := range cards {
		if suit := read(card).suit; suit != "" && !slices.Contains(suits, suit) {
			suits = append(suits, suit)
		}
	}
	tints := share(suits, spareColours,
		nearestSpare,
		func(suit string) int { return find(colours, hints[singular(suit)][0]) })
	marks := share(suits, spareEmblems,
		emblemOf,
		func(suit string) int { return find(emblems, hints[suit][1]) },
		func(suit string) int { return find(colours[:spareEmblems], suit) })
	all := map[string]look{"": {colour: vec.Hex(0x2c4a73)}}
	for _, suit := range suits {
		colour, known := colourOf(suit)
		if !known {
			colour = vec.Hex(colours[tints[suit]].thing)
		}
		all[suit] = look{colour, emblems[marks[suit]].thing}
	}
	return all
}

// share gives each suit a number: the first of its wishes that is free, or else one below spare.
// Those are taken from the front, where they differ most; but a card that is drawn
// without its deck goes by its word, or all such cards would look alike.
func share(suits []string, spare int, wishes ...func(string) int) map[string]int {
	given, uses := map[string]int{}, map[int]int{}
	for _, wish := range wishes {
		for _, suit := range suits {
			if _, has := given[suit]; !has && wish(suit) >= 0 && uses[wish(suit)] == 0 {
				given[suit], uses[wish(suit)] = wish(suit), 1
			}
		}
	}
	for _, suit := range suits {
		if _, has := given[suit]; has {
			continue
		}
		best := 0
		if len(suits) == 1 {
			best = int(crc32.ChecksumIEEE([]byte(suit)) % uint32(spare))
		}
		for i := range spare {
			if uses[i] < uses[best] {
				best = i
			}
		}
		given[suit] = best
		uses[best]++
	}
	return given
}
