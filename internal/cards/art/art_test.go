package art

import (
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"image"
	"image/color"
	"regexp"
	"strings"
	"testing"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/game"
	"github.com/baize-cards/baize/internal/cards/art/lettering"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
	"github.com/baize-cards/baize/internal/cards/scan"
	"github.com/baize-cards/baize/internal/library"
)

func picture(t *testing.T, d Deck, card string, width int) *image.RGBA {
	t.Helper()
	drawn, err := d.Image(card, width)
	if err != nil {
		t.Fatal(err)
	}
	return drawn
}

func opaque(c vec.Colour) color.RGBA { return color.RGBA{c.R, c.G, c.B, 255} }

func TestNotesAreFilledInTheirKeysByPhase(t *testing.T) {
	spec := theme.Default(theme.NoGame).Spec
	spec.Mid = &theme.LookSpec{Name: "Pink", Colour: spec.Mid.Colour}
	plain, err := theme.Compile(spec, nil)
	if err != nil {
		t.Fatal(err)
	}
	for c := range (nogame.Phases | nogame.Transitions).All() {
		drawn := picture(t, New(plain), c.String(), PokerWidth)
		leading, trailing := c.Keys()
		upper, lower := leading, trailing
		if c.Phase() == nogame.New || c.Phase() == nogame.Partial {
			upper = c.Harmony()
		}
		if c.Phase() == nogame.New {
			lower = c.Harmony()
		}
		for at, h := range map[image.Point]nogame.Harmony{{-8, -30}: upper, {8, 30}: lower, {-62, 2}: leading, {62, 2}: trailing} {
			if got := drawn.RGBAAt(PokerWidth/2+at.X, Height/2+noteDrop+at.Y); got != opaque(plain.Harmonies[h].Colour) {
				t.Errorf("%s at %v is %v, not %s", c, at, got, h)
			}
		}
	}
}

func TestAFannedHandTellsEveryCardApart(t *testing.T) {
	const width, showing = 66, 22
	for _, design := range theme.All() {
		d, seen := Deck{Theme: design, Width: PokerWidth, Screen: true}, map[string]string{}
		for _, face := range d.Faces() {
			corner := d.Trim()
			corner.W, corner.H = corner.W*showing/width, corner.H/2
			pixels := string(vec.Raster(face.Node, corner, showing, 46).Pix)
			if other, twice := seen[pixels]; twice {
				t.Errorf("%s: %s looks like %s", design.ID, face.Name, other)
			}
			seen[pixels] = face.Name
		}
	}
}

func TestEveryDesignScans(t *testing.T) {
	samples := map[string][]string{theme.NoGame: {"LN1", "MP2", "HT4", `HL\`, "DB"}, theme.Nockwood: {"Sp/Fl", "Sigil"}}
	for _, design := range theme.All() {
		for _, d := range []Deck{New(design), {Theme: design, Width: BridgeWidth, LowInk: true}} {
			for _, card := range samples[design.Deck] {
				if found := scan.Find(picture(t, d, card, 200)).Cards; len(found) != 1 || found[0].Card != card {
					t.Errorf("%s in %s (low ink: %t) is read as %+v", card, design.ID, d.LowInk, found)
				}
			}
		}
	}
}

func TestDoubleBackIsPrintedAsTheBack(t *testing.T) {
	d := New(theme.Default(theme.NoGame))
	if !bytes.Equal(picture(t, d, "DB", 100).Pix, picture(t, d, Back, 100).Pix) {
		t.Error("its two faces differ")
	}
}

func TestSpritesAreWholeSmallAndSelfContained(t *testing.T) {
	for _, design := range theme.All() {
		d := Deck{Theme: design, Width: PokerWidth, Screen: true}
		sprite := d.Sprite("x-")
		if err := xml.Unmarshal(sprite, new(struct{})); err != nil {
			t.Fatalf("%s: %v", design.ID, err)
		}
		ids := map[string]int{}
		for _, id := range regexp.MustCompile(` id="([^"]+)"`).FindAllSubmatch(sprite, -1) {
			ids[string(id[1])]++
		}
		var wanted []string
		for _, card := range append(d.Cards(), Back) {
			wanted = append(wanted, "x-"+Slug(card))
		}
		for _, reference := range regexp.MustCompile(`(?:href="|url\()#?([^")]+)`).FindAllSubmatch(sprite, -1) {
			wanted = append(wanted, string(reference[1]))
		}
		for _, id := range wanted {
			if ids[id] != 1 {
				t.Errorf("%s defines %s %d times", design.ID, id, ids[id])
			}
		}
		var packed bytes.Buffer
		z := gzip.NewWriter(&packed)
		if _, err := z.Write(sprite); err != nil || z.Close() != nil || packed.Len() > 20_000 {
			t.Errorf("%s compresses to %d bytes: %v", design.ID, packed.Len(), err)
		}
	}
}

func TestEveryGamesRulesFitOneCard(t *testing.T) {
	for _, g := range library.BuiltIn() {
		if cards := New(theme.Default(g.Deck.Name)).RuleCards(g); len(cards) != 1 {
			t.Errorf("%s takes %d cards", g.Name, len(cards))
		}
		if words := strings.Join(g.Brief, " ") + g.Title + g.Credit; !lettering.CanSet(words) {
			t.Errorf("the typeface lacks a character of %q", words)
		}
	}
}

func TestLongRulesGoOnToAnotherCard(t *testing.T) {
	long := &game.Game{Title: "Long", Brief: []string{strings.Repeat("Play a card. ", 150)}}
	if cards := New(theme.Default(theme.NoGame)).RuleCards(long); len(cards) != 2 {
		t.Errorf("got %d cards", len(cards))
	}
}

func BenchmarkSprite(b *testing.B) {
	d := Deck{Theme: theme.Default(theme.NoGame), Width: PokerWidth, Screen: true}
	for b.Loop() {
		d.Sprite("x-")
	}
}
