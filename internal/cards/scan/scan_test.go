package scan_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/baize-cards/baize/internal/cards/art"
	"github.com/baize-cards/baize/internal/cards/art/matrix"
	"github.com/baize-cards/baize/internal/cards/art/theme"
	"github.com/baize-cards/baize/internal/cards/scan"
	"github.com/baize-cards/baize/internal/cards/scan/geom"
	"github.com/baize-cards/baize/internal/tools/staged"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 7)) }

func photograph(t testing.TB, scene staged.Scene) image.Image {
	t.Helper()
	picture, err := jpeg.Decode(bytes.NewReader(scene.JPEG()))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// read scans a scene and fails on any wrong card. It returns the cards by their place in the scene.
func read(t *testing.T, scene staged.Scene) map[int]scan.Card {
	t.Helper()
	found := map[int]scan.Card{}
cards:
	for _, card := range scan.Find(photograph(t, scene)).Cards {
		for i, truth := range scene.Cards {
			_, twice := found[i]
			if !twice && truth.Name == card.Card && scene.Outline(i, scan.MatrixShape).Contains(card.Matrix.Centre()) {
				found[i] = card
				continue cards
			}
		}
		t.Errorf("there is no %s at %v", card.Card, card.Matrix.Centre())
	}
	return found
}

func table(seed int, names ...string) staged.Scene {
	cards := staged.NoGame(names...)
	staged.Spread(seeded(seed), cards)
	return staged.Scene{Cards: cards, Seed: uint64(seed), Width: 1100, Height: 640, Slack: 0.03, Blur: 0.7, Noise: 3}
}

var eight = []string{"LS", "LT2", "LN3", `LM\`, "MP2", "MF4", "HT1", "HF3"}

func TestCardsAreNamedAsTheirCodesAre(t *testing.T) {
	for id, name := range scan.Cards() {
		if want := matrix.Codes()[id].Card; name.Card != want {
			t.Errorf("code %d is named %s, want %s", id, name.Card, want)
		}
	}
}

func TestEveryDesignIsRead(t *testing.T) {
	for n, builtin := range theme.All() {
		deck := art.New(builtin)
		deck.LowInk = n%2 == 1
		scene := table(n)
		for _, i := range seeded(n).Perm(len(deck.Cards()))[:4] {
			scene.Cards = append(scene.Cards, staged.Printed(deck, deck.Cards()[i]))
		}
		staged.Spread(seeded(n), scene.Cards)
		scene.Height = 320
		if found := read(t, scene); len(found) != 4 {
			t.Errorf("theme %d: read %d of 4 cards", n, len(found))
		}
	}
}

func TestCornersAndRotationFollowTheCard(t *testing.T) {
	for _, tilt := range []float64{0, 45} {
		scene := table(1, eight...)
		scene.Tilt = tilt
		found := read(t, scene)
		if len(found) != len(eight) {
			t.Errorf("tilt %v: read %d cards", tilt, len(found))
		}
		for i, card := range found {
			want := scene.Outline(i, scan.CardShape)
			for corner := range want {
				if miss := want[corner].Sub(card.Corners[corner]).Len() / want.Side(0).Len(); miss > 0.08 {
					t.Errorf("tilt %v, %s: corner %d is out by %.2f of the card's width", tilt, card.Card, corner, miss)
				}
			}
			if off := math.Remainder(card.Rotation-scene.Cards[i].Angle, 360); tilt == 0 && math.Abs(off) > 2 {
				t.Errorf("%s is turned %.1f, not %.1f", card.Card, scene.Cards[i].Angle, card.Rotation)
			}
		}
	}
}

// Every Matrix has a streak across it, and a few are all but whited out.
func TestSleevesAndGlareDoNotDefeatIt(t *testing.T) {
	total := 0
	for seed := range 4 {
		scene := table(seed, eight...)
		scene.Sleeves, scene.Glare, scene.Shadow, scene.Tilt, scene.Cloth = true, 0.7, 0.5, 20, staged.Cloth(seed)
		total += len(read(t, scene))
	}
	if total < 30 {
		t.Errorf("read only %d of 32 cards", total)
	}
}

func TestTwinsAndBacksAreEachReported(t *testing.T) {
	scene := table(2, "MN1", "MN1", "DB", art.Back)
	scene.Cards[3].Name = "DB"
	if found := read(t, scene); len(found) != 4 {
		t.Errorf("read %v", found)
	}
}

func TestAFannedHandIsRead(t *testing.T) {
	scene := table(3, eight...)
	for i := range scene.Cards {
		angle := 42 - 12*float64(i)
		scene.Cards[i].Angle = angle
		scene.Cards[i].Centre = geom.Point{0, -350}.Turn(angle * math.Pi / 180).Add(geom.Point{0, 300})
	}
	if found := read(t, scene); len(found) != len(eight) {
		t.Errorf("read %d of %d cards", len(found), len(eight))
	}
}

func TestPoorPhotosGiveNoWrongCard(t *testing.T) {
	total := 0
	for seed := range 6 {
		random := seeded(seed)
		total += len(read(t, staged.Random(random, staged.NoGame(slices.Concat(eight, eight[:4])...), 900, 675)))
	}
	if total < 36 {
		t.Errorf("read only %d of 72 cards", total)
	}
}

func TestNothingIsFoundWithoutCards(t *testing.T) {
	for seed := range 5 {
		scene := staged.Random(seeded(seed), staged.Decoys(seeded(seed), 4), 800, 400)
		scene.Cloth = staged.Cloth(seed)
		if cards := scan.Find(photograph(t, scene)).Cards; cards == nil || len(cards) != 0 {
			t.Errorf("seed %d: found %v, want an empty list", seed, cards)
		}
	}
}
