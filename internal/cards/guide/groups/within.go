// Package groups finds the named groups in a hand, and the exact chance of being dealt one.
package groups

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/baize-cards/baize/deck"
	"github.com/baize-cards/baize/deck/nogame"
	"github.com/baize-cards/baize/internal/say"
)

// Group is some cards of a hand, and the names that the designers give them.
type Group struct {
	Names []string      `json:"names"` // the most telling first
	Cards []nogame.Card `json:"cards"` // a Scale's in order
}

// Telling orders the groups from those that win games to those that any hand has.
var Telling = []nogame.Group{
	nogame.PhaseChord, nogame.HarmonicQuadrant, nogame.HarmonicChordOfFour, nogame.HarmonicScale,
	nogame.SplitHarmonicScale, nogame.Scale, nogame.KeyGroup, nogame.WideHarmonicChord,
}

// BagOf refuses more twins than a bag holds, which it would otherwise drop unseen.
func BagOf[C ~uint8](cards []C) (bag deck.Bag[C], err error) {
	for _, c := range cards {
		if bag.Copies(c) == deck.MaxTwins {
			return bag, say.Error("guide.twins", "there are more than {n} of {card}, and no game has more than {n} decks", deck.MaxTwins, fmt.Sprint(c))
		}
		bag.Add(c)
	}
	return bag, nil
}

// Within returns the Scales, Chords and Key Groups in a hand, each as long as it
// can be. Where several cards could fill one place in a plain Scale, one stands for all.
func Within(hand nogame.Bag) []Group {
	groups := []Group{}
	for _, kind := range Telling {
		found := candidates(kind, hand)
		slices.SortStableFunc(found, func(a, b []nogame.Card) int { return cmp.Compare(len(b), len(a)) })
		for _, cards := range found {
			if !kind.Is(cards...) {
				continue
			}
			i := slices.IndexFunc(groups, func(g Group) bool { return deck.BagOf(g.Cards...) == deck.BagOf(cards...) })
			if i < 0 {
				i, groups = len(groups), append(groups, Group{Cards: cards})
			}
			if !slices.Contains(groups[i].Names, kind.String()) {
				groups[i].Names = append(groups[i].Names, kind.String())
			}
		}
	}
	return groups
}

// candidates returns the parts of a hand that might be a group of one kind.
func candidates(kind nogame.Group, hand nogame.Bag) [][]nogame.Card {
	cards, distinct := hand.Append(nil), slices.Collect(hand.Set().All())
	switch kind {
	case nogame.Scale:
		return scales(hand)
	case nogame.HarmonicScale:
		return runs(hand.Set() &^ nogame.Splits)
	case nogame.SplitHarmonicScale:
		return runs(hand.Set())
	case nogame.PhaseChord:
		chords := Heaps(cards, nogame.Card.Rank)
		for i, alike := range chords {
			chords[i] = alike[:min(len(alike), 3)]
		}
		return chords
	case nogame.HarmonicQuadrant:
		phases := slices.Collect((hand.Set() & nogame.Phases).All())
		return Heaps(phases, func(c nogame.Card) [2]int { return [2]int{int(c.Harmony()), c.Quadrant()} })
	case nogame.HarmonicChordOfFour:
		return Heaps(distinct, func(c nogame.Card) [2]int { return [2]int{int(c.Harmony()), int(c.Phase())} })
	case nogame.KeyGroup:
		return Heaps(cards, nogame.Card.Key)
	default:
		var chords [][]nogame.Card
		for h := range nogame.NoHarmony {
			chords = append(chords, among(cards, h.Cards()))
		}
		return chords
	}
}

func among(cards []nogame.Card, set nogame.Set) []nogame.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c nogame.Card) bool { return !set.Has(c) })
}

// Heaps sorts cards into heaps that have the same key.
func Heaps[K comparable](cards []nogame.Card, key func(nogame.Card) K) (heaps [][]nogame.Card) {
	for _, c := range cards {
		i := slices.IndexFunc(heaps, func(heap []nogame.Card) bool { return key(heap[0]) == key(c) })
		if i < 0 {
			i, heaps = len(heaps), append(heaps, nil)
		}
		heaps[i] = append(heaps[i], c)
	}
	return heaps
}

// scales returns the plain Scales that are no part of a longer one. With every
// rank in the hand that is one Scale, which may go round more than once.
func scales(hand nogame.Bag) [][]nogame.Card {
	var all [][]nogame.Card
	var longest []nogame.Card
	for start := range nogame.NoRank {
		var run []nogame.Card
		for rest, rank := hand, start; rest.Set()&rank.Cards() != 0; rank = (rank + 1) % nogame.Ranks {
			run = append(run, (rest.Set() & rank.Cards()).First())
			rest.Remove(run[len(run)-1])
		}
		if len(run) > len(longest) {
			longest = run
		}
		if below := (start + nogame.Ranks - 1) % nogame.Ranks; hand.Set()&below.Cards() == 0 {
			all = append(all, run)
		}
	}
	if all == nil {
		return [][]nogame.Card{longest}
	}
	return all
}

// runs returns the rising runs of different cards that are no part of a longer
// one. They keep to one Harmony, but for crossing any Splits among the cards.
func runs(cards nogame.Set) [][]nogame.Card {
	var all [][]nogame.Card
	var climb func(run []nogame.Card)
	climb = func(run []nogame.Card) {
		top := true
		above := (run[len(run)-1].Rank() + 1) % nogame.Ranks
		for next := range (cards & above.Cards() &^ deck.SetOf(run...)).All() {
			// Only a Split and both its neighbours can be wrong together, so the last three decide.
			longer := append(slices.Clip(run), next)
			if end := longer[max(len(longer)-3, 0):]; nogame.HarmonicScale.Is(end...) || nogame.SplitHarmonicScale.Is(end...) {
				top = false
				climb(longer)
			}
		}
		if top {
			all = append(all, run)
		}
	}
	for first := range (cards &^ deck.SetOf(nogame.DoubleBack)).All() {
		climb([]nogame.Card{first})
	}
	slices.SortStableFunc(all, func(a, b []nogame.Card) int { return cmp.Compare(len(b), len(a)) })
	var longest [][]nogame.Card
	for _, run := range all {
		set := deck.SetOf(run...)
		if !slices.ContainsFunc(longest, func(l []nogame.Card) bool { return set&^deck.SetOf(l...) == 0 }) {
			longest = append(longest, run)
		}
	}
	return longest
}
