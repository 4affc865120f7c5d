// Package theme reads and checks designs of the two decks.
//
// A theme is data: colours, names, path geometry and pixels. Each is parsed and written anew, so no
// text of a theme ever reaches a drawing as markup.
package theme

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/baize-cards/baize/internal/cards/art/vec"
	"github.com/baize-cards/baize/internal/text"
)

// The decks that a theme can design.
const (
	NoGame   = "nogame"
	Nockwood = "nockwood"
)

// The keys of a theme's tables, in deck order.
var (
	harmonyKeys = []string{"low", "mid", "high"}
	noteKeys    = []string{"circle", "square", "hexagon", "cross"}
	suitKeys    = []string{"hearts", "coins", "diamonds", "shields", "spades", "flags"}
)

// Theme is a design that can be drawn.
type Theme struct {
	// ID is the short name of a theme that comes with Baize, and empty for any other.
	ID         string
	Name, Deck string
	// Paper is the bare card and Ink its opposite: lettering takes whichever stands out more.
	Paper, Ink vec.Colour
	Harmonies  [3]Look  // NoGame only
	Notes      [4]Shape // NoGame only
	Suits      [6]Suit  // Nockwood and the standard deck
	Back       Look
	Cards      []string // a declared deck only
	// Spec is the whole design, with defaults filled in and pictures embedded.
	Spec Spec
}

// Suit is the design of a Nockwood suit.
type Suit struct {
	Shape
	Colour vec.Colour
}

// On returns the colour for lettering on a ground.
func (t *Theme) On(ground vec.Colour) vec.Colour {
	if worstContrast(t.Paper, ground) > worstContrast(t.Ink, ground) {
		return t.Paper
	}
	return t.Ink
}

// Compile turns a spec into a theme. Pictures named by file are read from folder; if that is nil,
// only embedded pictures are allowed.
func Compile(spec Spec, folder fs.FS) (*Theme, error) {
	return compile(spec, compiler{folder: folder})
}

func compile(spec Spec, c compiler) (*Theme, error) {
	deck, err := ParseDeck(spec.deckName())
	if err != nil {
		return nil, blame(spec.lines, "deck", err)
	}
	c.defaults, c.lines, spec.lines = defaultSpec(deck), spec.lines, nil
	spec.Deck, spec.Name = deck, c.name("name", cmp.Or(strings.TrimSpace(spec.Name), "Untitled"))
	spec.Paper, spec.Ink = cmp.Or(spec.Paper, c.defaults.Paper), cmp.Or(spec.Ink, c.defaults.Ink)
	t := &Theme{Name: spec.Name, Deck: deck, Spec: spec}
	t.Paper, t.Ink = c.colour("paper", &t.Spec.Paper), c.colour("ink", &t.Spec.Ink)
	if deck == NoGame {
		c.harmonies(t)
		c.notes(t)
	} else {
		c.suits(t)
	}
	t.Back, t.Spec.Back = c.look("back", *cmp.Or(spec.Back, &LookSpec{Colour: t.Spec.Ink, Pattern: Symbols}))
	if c.err != nil {
		return nil, c.err
	}
	return t, nil
}

// deckName is the deck that the spec names, or else the one that its tables belong to.
func (s Spec) deckName() string {
	if len(s.Suits) > 0 {
		return cmp.Or(s.Deck, Nockwood)
	}
	return cmp.Or(s.Deck, NoGame)
}

// ParseDeck reads a deck's name in any letter case.
func ParseDeck(name string) (string, error) {
	deck := strings.ToLower(strings.TrimSpace(name))
	if deck != NoGame && deck != Nockwood {
		return "", fmt.Errorf("unknown deck %.40q; %s", name, text.Suggest(deck, []string{NoGame, Nockwood}))
	}
	return deck, nil
}

// compiler keeps the first fault that it meets, with the key at which it stands.
type compiler struct {
	folder       fs.FS
	withoutFiles bool
	defaults     Spec
	lines        map[string]int
	err          error
}

func (c *compiler) fail(key string, err error) {
	if c.err == nil && err != nil {
		c.err = blame(c.lines, key, err)
	}
}

const maxName = 24

func (c *compiler) name(key, name string) string {
	name = strings.Join(strings.Fields(name), " ")
	plain := norm.NFC.String(text.Plain(name))
	if utf8.RuneCountInString(plain) > maxName || strings.ContainsFunc(name, unicode.IsControl) {
		c.fail(key, fmt.Errorf("a name has at most %d characters, all printable", maxName))
	}
	return plain
}

// colour reads a colour, and rewrites it in its usual form.
func (c *compiler) colour(key string, written *string) vec.Colour {
	colour, err := parseColour(*written)
	c.fail(key, err)
	*written = colour.String()
	return colour
}

func (c *compiler) harmonies(t *Theme) {
	if len(t.Spec.Suits) > 0 {
		c.fail("suits", errors.New(`only a theme with deck = "nockwood" has suits`))
	}
	for h, table := range []**LookSpec{&t.Spec.Low, &t.Spec.Mid, &t.Spec.High} {
		key := harmonyKeys[h]
		if *table == nil {
			c.fail(key, fmt.Errorf("the table [%s] is missing; it gives that Harmony's name and colour", key))
			return
		}
		t.Harmonies[h], *table = c.look(key, **table)
		if t.Harmonies[h].Name == "" {
			c.fail(key+".name", errors.New(`name the colour as players will call it, such as "Pink"`))
		}
	}
}

func (c *compiler) notes(t *Theme) {
	given := byKey(c, "notes", t.Spec.Notes, noteKeys)
	t.Spec.Notes = map[string]NoteSpec{}
	for i, key := range noteKeys {
		note, usual := given[key], c.defaults.Notes[key]
		note.Name = c.name("notes."+key+".name", cmp.Or(note.Name, usual.Name))
		note.Path = cmp.Or(note.Path, usual.Path)
		t.Notes[i] = c.shape("notes."+key+".path", note.Name, &note.Path)
		t.Spec.Notes[key] = note
	}
}

func (c *compiler) suits(t *Theme) {
	if cmp.Or(t.Spec.Low, t.Spec.Mid, t.Spec.High) != nil || len(t.Spec.Notes) > 0 {
		c.fail("deck", errors.New(`a Nockwood theme has suits, and no Harmonies or Notes: remove those, or write deck = "nogame"`))
	}
	given := byKey(c, "suits", t.Spec.Suits, suitKeys)
	t.Spec.Suits = map[string]SuitSpec{}
	for i, key := range suitKeys {
		usual := c.defaults.Suits[key]
		suit := SuitSpec{cmp.Or(given[key].Colour, usual.Colour), cmp.Or(given[key].Path, usual.Path)}
		t.Suits[i].Colour = c.colour("suits."+key+".colour", &suit.Colour)
		t.Suits[i].Shape = c.shape("suits."+key+".path", strings.ToUpper(key[:1])+key[1:], &suit.Path)
		t.Spec.Suits[key] = suit
	}
}
