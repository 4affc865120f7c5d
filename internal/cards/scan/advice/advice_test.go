package advice

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/cards/guide/groups"
	"github.com/baize-cards/baize/internal/cards/scan"
	"github.com/baize-cards/baize/internal/cards/scan/geom"
	"github.com/baize-cards/baize/internal/tools/staged"
)

func cardsOf(t *testing.T, words string) (cards []nogame.Card) {
	t.Helper()
	for word := range strings.FieldsSeq(words) {
		c, err := nogame.Parse(word)
		if err != nil {
			t.Fatal(err)
		}
		cards = append(cards, c)
	}
	return cards
}

func same(t *testing.T, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s:\n got %v\nwant %s", what, got, want)
	}
}

func TestGroupsAreNamed(t *testing.T) {
	for words, want := range map[string]string{
		"DB LS MP2":       `[]`,
		"HN1 LN1 MN1":     `[{[Phase Chord] [LN1 MN1 HN1]}]`,
		"LN1 LN1 MN1":     `[{[Phase Chord] [LN1 LN1 MN1]} {[Key Group Harmonic Chord (wide)] [LN1 LN1]}]`,
		"LF2 LN2 LP2":     `[{[Harmonic Quadrant Harmonic Scale Scale Key Group Harmonic Chord (wide)] [LN2 LP2 LF2]}]`,
		"HT2 MF1 LN2":     `[{[Scale] [MF1 HT2 LN2]}]`,
		"LS HL HF4":       `[{[Split Harmonic Scale Scale] [HF4 HL\ LS]} {[Harmonic Chord (wide)] [LS HL\]} {[Harmonic Chord (wide)] [HF4 HL\]}]`,
		"MF1 MF2 MF3 MF4": `[{[Harmonic Chord (of four) Harmonic Chord (wide)] [MF1 MF2 MF3 MF4]} {[Key Group] [MF1 MF3]} {[Key Group] [MF2 MF4]}]`,
	} {
		hand, err := OnHand(cardsOf(t, words))
		if err != nil {
			t.Fatal(err)
		}
		same(t, words, hand.Groups, want)
	}
}

func TestPointsAddUp(t *testing.T) {
	hand, _ := OnHand(cardsOf(t, "DB LN1 LN1 MS HT2 MH"))
	same(t, "points", []any{hand.Points, hand.Scores}, `[23 [{1 [LN1 LN1 HT2] 3} {5 [MS MH\] 10} {10 [DB] 10}]]`)
	_, err := OnHand(cardsOf(t, "DB DB DB DB DB"))
	same(t, "five twins", err, "there are more than 4 of DB, and no game has more than 4 decks")
}

func BenchmarkWholeDeck(b *testing.B) {
	for b.Loop() {
		groups.Within(nogame.Bag{nogame.All})
	}
}

func TestWhatCanGoOnAPile(t *testing.T) {
	for _, c := range []struct{ hand, tops, want string }{
		{"HP1 HF1 LS MT1", "LN1 MF2", `[[MT1 HP1 HF1] []] []`},
		{"LN3 MN3 HN3 LF2", "LN1", `[[]] [{A Phase Chord, on any pile [LN3 MN3 HN3] []}]`},
		{"LM MP2 HP2 DB", "LN1", `[[]] [{The power to split [LM\] [MP2]} {The power to split [DB] [MP2 HP2]}]`},
		{"LS LP3 HP3", "LN1 MF2 HF2", `[[] [] []] [{The power to join piles [LS] [LP3]}]`},
		{"LS HF3", "MS", `[[LS]] []`},
		{"LS", "MS", `[[]] []`}, // not as the last card
		{"He/Co Sp/Fl Sigil", "Di/Co", `[[He/Co Sigil]] []`},
	} {
		discards, err := OnPiles(strings.Fields(c.hand), strings.Fields(c.tops))
		if err != nil {
			t.Fatal(err)
		}
		var singles [][]string
		for _, pile := range discards.Piles {
			singles = append(singles, pile.FromHand)
		}
		same(t, c.hand+" on "+c.tops, fmt.Sprint(singles, discards.Others), c.want)
	}
	alone, _ := OnPiles(nil, []string{"MS"})
	same(t, "the deck on MS", alone.Piles[0].FromDeck, `[LS LT1 LM\ MT1 MH\ HS HT1 HL\]`)
}

func TestNockwoodsAdviceHasTheSwap(t *testing.T) {
	discards, err := OnPiles(strings.Fields("He/He Sp/Fl Di/Co Sigil"), []string{"Di/Co"})
	if err != nil {
		t.Fatal(err)
	}
	// The top card's twin is not among them.
	same(t, "swaps", discards.Piles[0].Swaps, `[{He/He [Hearts]} {Sp/Fl [Spades Flags]} {Sigil []}]`)
}

// laid returns rows of cards as a camera sees them.
func laid(t *testing.T, tilt, roll float64, rows ...string) []Laid {
	t.Helper()
	scene := staged.Scene{Cards: staged.Rows(rand.New(rand.NewPCG(3, 3)), rows...), Width: 1600, Height: 1200, Tilt: tilt, Roll: roll}
	cards := make([]Laid, len(scene.Cards))
	for i, card := range scene.Cards {
		cards[i] = Laid{Card: cardsOf(t, card.Name)[0], Corners: new(scene.Outline(i, scan.CardShape))}
	}
	return cards
}

func misfitsOf(t *testing.T, cards []Laid) string {
	t.Helper()
	verdict, err := OnLayout(cards)
	if err != nil {
		t.Fatal(err)
	}
	var pairs [][]int
	for _, m := range verdict.Misfits {
		pairs = append(pairs, slices.Sorted(slices.Values(m.Cards[:])))
	}
	slices.SortFunc(pairs, slices.Compare)
	return fmt.Sprintf("%d pairs, misfits %v, apart %v, askew %v", verdict.Pairs, pairs, verdict.Apart, verdict.Askew)
}

func TestALayoutIsCheckedFromAnySideOfTheTable(t *testing.T) {
	for _, tilt := range []float64{0, 45} {
		for roll := 0.0; roll < 360; roll += 30 {
			view := fmt.Sprintf("tilt %v, roll %v", tilt, roll)
			same(t, view, misfitsOf(t, laid(t, tilt, roll, "LF1 MT2 HN2", ". LP1 DB", "HS . .")), "5 pairs, misfits [], apart [5], askew []")
			same(t, view, misfitsOf(t, laid(t, tilt, roll, "LF1 ~MT2 HN2", "~HP1 . MF4")), "4 pairs, misfits [[0 1] [1 2] [2 4]], apart [], askew []")
		}
	}
}

func TestACardAddedByHandTakesItsPlace(t *testing.T) {
	for _, roll := range []float64{-40, 0, 40} {
		cards := laid(t, 30, roll, "~LF1 MT2 HN2")
		cards[1].At, cards[1].Corners = new(cards[1].Corners.Centre()), nil
		same(t, "upright", misfitsOf(t, cards), "2 pairs, misfits [], apart [], askew []")
		cards[1].Turned = true
		same(t, "turned", misfitsOf(t, cards), "2 pairs, misfits [[0 1] [1 2]], apart [], askew []")
	}
}

func TestACardLyingSidewaysIsLeftUnchecked(t *testing.T) {
	cards := laid(t, 0, 0, "LF1 LP1 LN1 HF4")
	centre := cards[3].Corners.Centre()
	cards[3].Corners = new(cards[3].Corners.Map(func(p geom.Point) geom.Point { return p.Sub(centre).Turn(1.5).Add(centre) }))
	same(t, "sideways", misfitsOf(t, cards), "2 pairs, misfits [], apart [], askew [3]")
}
