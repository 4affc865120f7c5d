package groups

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nockwood"
	"github.com/baize-cards/baize/deck/nogame"
)

type sized struct {
	kind nogame.Group
	size int
}

func sizesOf(kind nogame.Group) (least, most int) {
	switch kind {
	case nogame.PhaseChord, nogame.HarmonicQuadrant:
		return 3, 3
	case nogame.HarmonicChordOfFour:
		return 4, 4
	case nogame.HarmonicScale:
		return 2, line
	}
	return 2, MaxSize
}

// eachHand calls visit with every hand of a deal.
func eachHand[C ~uint8](d Deal, visit func([]C)) {
	var grow func(hand []C, from int)
	grow = func(hand []C, from int) {
		if len(hand) == d.Hand {
			visit(hand)
			return
		}
		for i := from; i < d.DeckSize*d.Decks; i++ {
			grow(append(hand, C(i%d.DeckSize)), i+1)
		}
	}
	grow(nil, 0)
}

func TestChancesAgreeWithEveryHand(t *testing.T) {
	for _, d := range []Deal{{nogame.Size, 1, 4}, {nogame.Size, 2, 3}, {nogame.Size, 4, 2}} {
		counts := map[sized]int64{}
		var part []nogame.Card
		eachHand(d, func(hand []nogame.Card) {
			var found [5]uint
			for mask := range 1 << len(hand) {
				part = part[:0]
				for i, c := range hand {
					if mask>>i&1 == 1 {
						part = append(part, c)
					}
				}
				for _, kind := range nogame.Groups(part...) {
					if found[len(part)]>>kind&1 == 0 {
						found[len(part)] |= 1 << kind
						counts[sized{kind, len(part)}]++
					}
				}
			}
		})
		for _, kind := range Telling {
			least, most := sizesOf(kind)
			for size := least; size <= min(most, 5); size++ {
				if got, want := d.Holding(kind, size), counts[sized{kind, size}]; got.Int64() != want {
					t.Errorf("%v, %s of %d: got %s hands, want %d", d, kind, size, got, want)
				}
			}
		}
	}
}

// Large hands are too many to list, so they are dealt at random and read by Within.
func TestChancesAgreeWithDealing(t *testing.T) {
	const deals = 500
	random := rand.New(rand.NewPCG(9, 9))
	for _, d := range []Deal{{nogame.Size, 1, 7}, {nogame.Size, 1, 25}, {nogame.Size, 1, 46}, {nogame.Size, 3, 30}} {
		counts := map[sized]float64{}
		for range deals {
			var hand nogame.Bag
			for _, i := range random.Perm(d.DeckSize * d.Decks)[:d.Hand] {
				hand.Add(nogame.Card(i % d.DeckSize))
			}
			longest := map[string]int{}
			for _, g := range Within(hand) {
				for _, name := range g.Names {
					longest[name] = max(longest[name], len(g.Cards))
				}
			}
			for _, kind := range Telling {
				for size := range longest[kind.String()] + 1 {
					counts[sized{kind, size}]++
				}
			}
		}
		for _, kind := range Telling {
			least, most := sizesOf(kind)
			for size := least; size <= most; size++ {
				p, _ := new(big.Rat).SetFrac(d.Holding(kind, size), d.Hands()).Float64()
				if got := counts[sized{kind, size}]; math.Abs(got-p*deals) > 1+4*math.Sqrt(deals*p*(1-p)) {
					t.Errorf("%v, %s of %d: dealt %.0f times, against %.1f", d, kind, size, got, p*deals)
				}
			}
		}
	}
}

// A hand no larger than the group holds it only by being it, so the hands are the groups.
func TestGroupsInOneDeck(t *testing.T) {
	check := func(kind nogame.Group, size int, want int64) {
		if got := (Deal{nogame.Size, 1, size}).Holding(kind, size); got.Int64() != want {
			t.Errorf("%s of %d: got %s, want %d", kind, size, got, want)
		}
	}
	check(nogame.PhaseChord, 3, 12)
	check(nogame.HarmonicQuadrant, 3, 12)
	check(nogame.HarmonicChordOfFour, 4, 9)
	check(nogame.KeyGroup, 12, 3)
	check(nogame.KeyGroup, 13, 0)
	check(nogame.HarmonicScale, 17, 3)
	check(nogame.Scale, 18, 387420489) // 3¹⁸
	check(nogame.WideHarmonicChord, 18, 3*19)
	for size := 2; size < MaxSize; size++ {
		check(nogame.SplitHarmonicScale, size, int64(6*size))
	}
	check(nogame.SplitHarmonicScale, MaxSize, 6*18-6) // a whole Harmony and a Split is one hand, whichever end it is at
}

// Every line of 17 cards must fall under exactly one case.
func TestEndsCoverEveryLineOnce(t *testing.T) {
	for enough := 1; enough < MaxSize; enough++ {
		lines := 0
		for _, e := range allEnds(enough) {
			lines += 1 << (line - e.held - e.missing)
		}
		if lines != 1<<line {
			t.Errorf("up to %d: %d lines, want %d", enough, lines, 1<<line)
		}
	}
}

func TestNockwoodChancesAgreeWithEveryHand(t *testing.T) {
	for _, d := range []Deal{{nockwood.Size, 1, 5}, {nockwood.Size + 1, 2, 3}} {
		var suited [7]int64
		var both int64
		wanted := deck.BagOf[nockwood.Card](0, 7)
		if d.Decks > 1 {
			wanted = deck.BagOf[nockwood.Card](7, 7)
		}
		eachHand(d, func(hand []nockwood.Card) {
			bag, most := deck.BagOf(hand...), 0
			for s := range nockwood.NoSuit {
				most = max(most, (bag.Set() & s.Cards()).Len())
			}
			for size := range most + 1 {
				suited[size]++
			}
			if !slices.ContainsFunc(wanted.Append(nil), func(c nockwood.Card) bool { return bag.Copies(c) < wanted.Copies(c) }) {
				both++
			}
		})
		for size := 2; size <= 6; size++ {
			if got := d.HoldingSuit(size); got.Int64() != suited[size] {
				t.Errorf("%v, %d of a suit: got %s, want %d", d, size, got, suited[size])
			}
		}
		if got := HoldingAll(d, wanted); got.Int64() != both {
			t.Errorf("%v, two given cards: got %s, want %d", d, got, both)
		}
	}
}

func BenchmarkTheHardestChance(b *testing.B) {
	for b.Loop() {
		Deal{nogame.Size, 4, MaxHand}.Holding(nogame.SplitHarmonicScale, MaxSize)
	}
}
