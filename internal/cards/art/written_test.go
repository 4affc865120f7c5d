package art

import (
	"bytes"
	"compress/gzip"
	"image"
	"slices"
	"testing"

	"github.com/baize-cards/baize/game/written"
	"github.com/baize-cards/baize/internal/cards/art/own"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/art/vec"
	"github.com/baize-cards/baize/internal/library"
)

func deckOfGame(t *testing.T, name string) Deck {
	t.Helper()
	g, err := library.Standard.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	d := New(ThemeOf(g))
	if !slices.Equal(d.Cards(), written.Cards(g)) {
		t.Fatalf("%s has the cards %v, and its art %v", name, written.Cards(g), d.Cards())
	}
	d.Screen = true
	return d
}

func TestTheLongestNamesThatAGameMayDeclareAreDrawn(t *testing.T) {
	g, err := written.Compile("", []byte(`game("T", players=2, deck=cards(a="a_cdefghijklmnopqr-9", b=[-4095, 4095], c="c", d="d", e="e", f=range(32)))
def play():
    finish(players[0])`))
	if err != nil {
		t.Fatal(err)
	}
	if err := own.Check(written.Cards(g)); err != nil {
		t.Error(err)
	}
}

// Thirteen cards on a phone show about 22 pixels of each.
func TestTheStripThatShowsInAFanTellsEachCardWithoutColour(t *testing.T) {
	for _, name := range []string{"hearts", "windfall"} {
		d := deckOfGame(t, name)
		strip := d.Trim()
		strip.W, strip.H = 76, 160
		seen := map[string]string{}
		for _, face := range d.Faces() {
			key := outlineOf(vec.Raster(face.Node, strip, 22, 46))
			if other, twice := seen[key]; twice {
				t.Errorf("%s and %s look alike", face.Name, other)
			}
			seen[key] = face.Name
		}
	}
}

// outlineOf marks the pixels that stand out from the ground.
func outlineOf(picture *image.RGBA) string {
	var marks []byte
	for i := 0; i < len(picture.Pix); i += 4 {
		mark := byte('.')
		if step := int(picture.Pix[i+1]) - int(picture.Pix[1]); max(step, -step) > 60 {
			mark = '#'
		}
		marks = append(marks, mark)
	}
	return string(marks)
}

func TestWrittenBacksAreTheSameEitherWayUp(t *testing.T) {
	for _, name := range []string{"hearts", "windfall"} {
		d := deckOfGame(t, name)
		upright, turned := vec.Raster(d.back(), d.Trim(), 100, 140), vec.Raster(vec.Rotate(180).Draw(d.back()), d.Trim(), 100, 140)
		for i, level := range upright.Pix {
			if step := int(level) - int(turned.Pix[i]); max(step, -step) > 40 {
				t.Fatalf("the back of %s differs at pixel %d", name, i/4)
			}
		}
	}
}

func TestWrittenSpritesAreSmall(t *testing.T) {
	for _, name := range []string{"hearts", "windfall"} {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		if _, err := w.Write(deckOfGame(t, name).Sprite("art-")); err != nil || w.Close() != nil || packed.Len() > 24_000 {
			t.Errorf("the cards of %s take %d bytes: %v", name, packed.Len(), err)
		}
	}
}

func TestWrittenCardsInATerminal(t *testing.T) {
	classic, declared := New(theme.Standards()[0]), New(theme.Declared("", []string{"red/3", "yellow/3"}))
	for got, want := range map[string]string{
		classic.Tinted("QH"):        "\x1b[48;5;231;38;5;160mQH\x1b[0m",
		classic.Tinted("QS"):        "\x1b[48;5;231;38;5;16mQS\x1b[0m",
		classic.Tinted("play"):      "play",
		declared.Tinted("red/3"):    "\x1b[48;5;161;38;5;231mred/3\x1b[0m",
		declared.Tinted("yellow/3"): "\x1b[48;5;221;38;5;16myellow/3\x1b[0m",
		declared.Tinted("red"):      "red",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
